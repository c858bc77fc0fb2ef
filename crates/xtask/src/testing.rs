//! Builds what the tests need, and runs them.

use std::path::Path;
use std::process::Command;

use anyhow::ensure;

use crate::shell::{cargo, output, root, run, target_folder, tool};
use crate::{package, setup, web};

const WEB_TESTS: &[&str] = &[
    "web",
    "layout",
    "taps",
    "land",
    "town",
    "walk",
    "chat",
    "guests",
    "access",
    "browsers",
    "storage",
    "formats",
    "device",
    "return-web",
];
const APP_TESTS: &[&str] = &["app", "shell", "fallback", "trouble", "keeper"];
/// With `--tests` the dependencies have the features that `cargo test` gave them, so wgpu and Tauri are compiled once.
pub(crate) const BUILD_PROGRAMS: [&str; 5] = ["build", "--workspace", "--locked", "--bins", "--tests"];

pub(crate) fn everything() -> anyhow::Result<()> {
    setup::app(&[setup::DRAWING, setup::TESTING, setup::CHECKING_SHADERS])?;
    run(&mut cargo(&["test", "--workspace", "--locked"]))?;
    // The tests of the page and of the real app bring up a Linux desktop of their own.
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    run(&mut tool("node", &["--test", ".github/start/watch.test.js"]))?;
    web::build()?;
    package::build_for_tests()?;
    build_programs()?;
    run(&mut node_tests(WEB_TESTS))?;
    run(&mut node_tests(APP_TESTS))
}

pub(crate) fn in_firefox() -> anyhow::Result<()> {
    set_up(setup::FIREFOX)?;
    web::build()?;
    build_programs()?;
    run(node_tests(WEB_TESTS).env("IVYHOLM_BROWSER", "firefox"))
}

pub(crate) fn on_wayland() -> anyhow::Result<()> {
    set_up(setup::WAYLAND)?;
    build_programs()?;
    run(node_tests(&["return-app"]).env("IVYHOLM_DISPLAYS", "wayland"))
}

/// The game as people get it: optimised, and with nothing of the checkout beside it. Git gives what is committed.
pub(crate) fn installed() -> anyhow::Result<()> {
    set_up(setup::WAYLAND)?;
    let scratch = std::env::temp_dir().join(format!("ivyholm-installed-{}", std::process::id()));
    let outcome = install_and_play(&scratch);
    let _ = std::fs::remove_dir_all(scratch);
    outcome
}

fn install_and_play(scratch: &Path) -> anyhow::Result<()> {
    let (from_package, from_git) = (scratch.join("package"), scratch.join("git"));
    std::fs::create_dir_all(&from_package)?;
    package::build(&["deb".to_owned()])?;
    let processor = output("dpkg", &["--print-architecture"]).unwrap_or_default();
    let deb = format!("dist/Ivyholm_{}_{processor}.deb", env!("CARGO_PKG_VERSION"));
    run(tool("dpkg-deb", &["--extract", &deb]).arg(&from_package))?;

    let address = format!("file://{}", root().canonicalize()?.display());
    let mut install = cargo(&["install", "--locked", "--git", &address, "ivyholm", "ivyholm-cli", "--root"]);
    run(install.arg(&from_git).arg("--target-dir").arg(target_folder()).current_dir(scratch))?;

    for programs in [from_package.join("usr/bin"), from_git.join("bin")] {
        eprintln!("Playing the game in {}.", programs.display());
        run(node_tests(&["return-app"]).env("IVYHOLM_PROGRAMS", programs).env("IVYHOLM_DISPLAYS", "x11,wayland"))?;
    }
    Ok(())
}

fn set_up(besides: &[setup::Need]) -> anyhow::Result<()> {
    ensure!(cfg!(target_os = "linux"), "these tests run on Linux only");
    setup::app(&[setup::DRAWING, setup::TESTING, besides])
}

fn build_programs() -> anyhow::Result<()> {
    run(&mut cargo(&BUILD_PROGRAMS))
}

/// A session bus of its own keeps the app's file dialogs off the desktop that the tests are run from.
fn node_tests(names: &[&str]) -> Command {
    let mut node = tool("dbus-run-session", &["--", "node", "--test", "--test-reporter=spec", "--test-concurrency=1"]);
    node.args(names.iter().map(|name| format!("tests/{name}.test.js")));
    node.env("IVYHOLM_PROGRAMS", target_folder().join("debug"));
    node
}
