//! Gathers the notices of the font and of every library that ships, on any platform.

use std::path::PathBuf;

use crate::setup::{cargo_tool, is_stale};
use crate::shell::{cargo, run, target_folder, tool};

const CARGO_ABOUT: &str = "0.9.3";

/// Writes the notices as text, and returns the file. The npm packages must be installed.
pub(crate) fn write() -> anyhow::Result<PathBuf> {
    let folder = target_folder().join("notices");
    let (crates, notices) = (folder.join("crates.json"), folder.join("notices.txt"));
    std::fs::create_dir_all(&folder)?;
    if is_stale(&crates, &["Cargo.lock", "about.toml"]) {
        let program = cargo_tool("cargo-about", CARGO_ABOUT, &["--features", "cli"], "1")?;
        run(&mut cargo(&["fetch", "--locked"]))?;
        let arguments = ["generate", "--workspace", "--frozen", "--fail", "--format", "json", "--output-file"];
        run(tool(&program.to_string_lossy(), &arguments).arg(&crates))?;
    }
    run(tool("node", &["ui/notices.js"]).arg(crates).arg(&notices))?;
    Ok(notices)
}
