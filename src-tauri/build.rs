//! Builds the interface if that has not been done, and generates Tauri's context and permissions.

use std::path::Path;
use std::process::Command;

const COMMANDS: &[&str] = &[
    "connect",
    "send",
    "import_sea",
    "earlier_seas",
    "go_back_to_sea",
    "delete_earlier_sea",
    "copy",
    "describe_system",
    "try_saving",
    "save_log",
    "log_fault",
    "watch_keeper",
    "tell_keeper",
    "share",
    "buzz",
    "load_sea",
    "load_page",
    "load_setup",
    "save_sea",
    "keep_backup",
    "store_settings",
    "keep_file",
    "fallback_failed",
];

fn main() {
    // `cargo xtask` keeps the interface fresh. This is for `cargo install`, which has only the sources.
    println!("cargo:rerun-if-changed=../ui/dist");
    if !Path::new("../ui/dist/index.html").exists() {
        if !Path::new("../node_modules/vite").exists() {
            npm(&["ci", "--include=dev", "--no-audit", "--no-fund"]);
        }
        npm(&["run", "build"]);
    }
    let manifest = tauri_build::AppManifest::new().commands(COMMANDS);
    tauri_build::try_build(tauri_build::Attributes::new().app_manifest(manifest))
        .expect("the Tauri configuration is valid");
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    // Cargo reads a build script's standard output for instructions.
    let cause = match Command::new(program).args(arguments).current_dir("..").stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => return,
        Ok(status) => status.to_string(),
        Err(error) => error.to_string(),
    };
    eprintln!("The interface needs npm, and Node 20.19 or later. `npm {}` failed: {cause}", arguments.join(" "));
    std::process::exit(1);
}
