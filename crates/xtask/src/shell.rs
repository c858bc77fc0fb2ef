//! Runs other programs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};

/// The workspace. It is asked of cargo at run time, since one build of this program may serve several clones.
pub(crate) fn root() -> PathBuf {
    let manifest = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).join("../..")
}

pub(crate) fn target_folder() -> PathBuf {
    let program = std::env::current_exe().unwrap_or_default();
    program.ancestors().nth(2).map_or_else(|| root().join("target"), Path::to_owned)
}

/// A program to be run in the workspace's root.
pub(crate) fn tool(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(if cfg!(windows) && program == "npm" { "npm.cmd" } else { program });
    command.args(arguments).current_dir(root());
    command
}

/// Tauri's command line. It goes through npm, since the Gradle and Xcode projects call it back the way it was called.
pub(crate) fn tauri(arguments: &[&str]) -> Command {
    without_package_variables(tool("npm", &[&["run", "--silent", "tauri", "--"], arguments].concat()))
}

/// Cargo, in the caller's own folder, so that paths among the arguments mean what they say.
pub(crate) fn cargo(arguments: &[&str]) -> Command {
    cargo_at(std::env::var_os("CARGO").unwrap_or("cargo".into()).into(), arguments)
}

pub(crate) fn cargo_at(program: PathBuf, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    without_package_variables(command)
}

/// `cargo run` describes this package in the environment, and build scripts that watch those names would run again.
fn without_package_variables(mut command: Command) -> Command {
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

pub(crate) fn run(command: &mut Command) -> anyhow::Result<()> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` ended with {status}");
    Ok(())
}

/// What a program prints, if it runs and succeeds.
pub(crate) fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = tool(program, arguments).stderr(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
