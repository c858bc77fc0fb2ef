//! The app's entry point on a desktop.

// Otherwise Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::process::ExitCode;

const USAGE: &str = "\
Ivyholm, a calm island game.

Usage: ivyholm [LINK]

LINK is an ivyholm:// link, a share link or a code to visit. If the game is running, it opens there.
IVYHOLM_HOME names the folder in which the sea is kept. `ivyholm-cli` plays without a window.";

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code, reason = "it must run before any thread starts, which only `main` can promise")]
    // SAFETY: this is the program's first act.
    unsafe {
        ivyholm_surface::prepare_environment();
    }
    let arguments: Vec<String> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--help" | "-h"] => println!("{USAGE}"),
        ["--version" | "-V"] => println!("ivyholm {}", env!("CARGO_PKG_VERSION")),
        [option, ..] if option.starts_with("--") => return misuse(&format!("there is no option {option}")),
        [_, _, ..] => return misuse("only one link can be opened at a time"),
        _ => {
            if let Err(error) = ivyholm_app::run(arguments.into_iter().next()) {
                eprintln!("ivyholm: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

fn misuse(cause: &str) -> ExitCode {
    eprintln!("ivyholm: {cause}\n\n{USAGE}");
    ExitCode::from(2)
}
