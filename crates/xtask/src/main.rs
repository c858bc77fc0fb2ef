//! `cargo xtask`: sets up, runs, checks and measures the project.

mod cross;
mod files;
mod icons;
mod package;
mod setup;
mod shell;
mod toolchain;
mod web;
mod workflows;

use std::process::ExitCode;

use shell::{cargo, run, tool};

const USAGE: &str = "\
cargo xtask run        build the game, optimised, and play it
cargo xtask cli ARGS   the same for ivyholm-cli
cargo xtask test       run every test, those of the real app too
cargo xtask lint       rustfmt, clippy, ESLint, tsc and actionlint
cargo xtask cross      clippy for Android, iOS, macOS and Windows
cargo xtask web        build the game for browsers, into dist/web
cargo xtask package    build an installer into dist/: deb, appimage, dmg, msi, android or ios
cargo xtask icons      draw the icons from icons/icon.svg
cargo xtask gallery    render the gallery (see --help)
cargo xtask bench      measure taps, meshing and frames (see --help)
cargo xtask types      write the interface's types from the Rust ones";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (task, rest) = arguments.split_first().map_or(("", &[][..]), |(task, rest)| (task.as_str(), rest));
    let release =
        |package, arguments| run(cargo(&["run", "--release", "--locked", "--package", package, "--"]).args(arguments));
    let outcome = match task {
        "run" => setup::app(&[setup::DRAWING]).and_then(|()| release("ivyholm", rest)),
        "cli" => release("ivyholm-cli", rest),
        "gallery" | "bench" => setup::packages(&[setup::DRAWING]).and_then(|()| release("ivyholm-studio", &arguments)),
        "test" => test(),
        "lint" => lint(),
        "web" => web::build(),
        "cross" => cross::check(rest),
        "package" => package::build(rest),
        "icons" => icons::for_desktops(),
        "types" => {
            run(cargo(&["test", "--package", "ivyholm-game", "--lib", "typescript"]).env("IVYHOLM_WRITE_TYPES", "1"))
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(if ["help", "--help", "-h"].contains(&task) { 0 } else { 2 });
        }
    };
    outcome.inspect_err(|error| eprintln!("xtask: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn test() -> anyhow::Result<()> {
    setup::app(&[setup::DRAWING, setup::TESTING])?;
    run(&mut cargo(&["test", "--workspace", "--locked"]))?;
    web::build()?;
    package::build_for_tests()?;
    run(&mut cargo(&["build", "--workspace", "--locked", "--exclude", "xtask"]))?;
    let node = ["node", "--test", "--test-reporter=spec", "--test-concurrency=1"];
    let files = |names: &[&str]| names.iter().map(|name| format!("tests/{name}.test.js")).collect::<Vec<_>>();
    let programs = shell::target_folder().join("debug");
    run(tool(node[0], &node[1..]).args(files(&["web", "access"])).env("IVYHOLM_PROGRAMS", &programs))?;
    // A session bus of its own keeps the app's file dialogs off the desktop that the tests are run from.
    let mut on_a_bus = tool("dbus-run-session", &["--"]);
    run(on_a_bus.args(node).args(files(&["app", "shell", "fallback"])).env("IVYHOLM_PROGRAMS", programs))
}

fn lint() -> anyhow::Result<()> {
    setup::app(&[])?;
    run(&mut cargo(&["fmt", "--all", "--check"]))?;
    run(&mut cargo(&["clippy", "--workspace", "--all-targets", "--locked", "--", "--deny", "warnings"]))?;
    web::lint()?;
    workflows::lint()?;
    run(&mut tool("npm", &["run", "--silent", "lint"]))
}
