//! `cargo xtask`: sets up, runs, checks and measures the project.

mod cross;
mod setup;
mod shell;
mod toolchain;
mod web;

use std::process::ExitCode;

use shell::{cargo, run, tool};

const USAGE: &str = "\
cargo xtask run        build the game, optimised, and play it
cargo xtask cli ARGS   the same for ivyholm-cli
cargo xtask test       run every test, those of the real app too
cargo xtask lint       rustfmt, clippy, ESLint and tsc
cargo xtask cross      clippy for Android, iOS, macOS and Windows
cargo xtask web        build the game for browsers, into dist/web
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
    run(&mut cargo(&["build", "--workspace", "--locked", "--exclude", "xtask"]))?;
    web::build()?;
    let programs = shell::target_folder().join("debug");
    run(tool(
        "node",
        &["--test", "--test-reporter=spec", "--test-concurrency=1", "tests/web.test.js", "tests/access.test.js"],
    )
    .env("IVYHOLM_PROGRAMS", &programs))?;
    // A session bus of its own keeps the app's file dialogs off the desktop that the tests are run from.
    run(tool(
        "dbus-run-session",
        &[
            "--",
            "node",
            "--test",
            "--test-reporter=spec",
            "--test-concurrency=1",
            "tests/app.test.js",
            "tests/shell.test.js",
        ],
    )
    .env("IVYHOLM_PROGRAMS", programs))
}

fn lint() -> anyhow::Result<()> {
    setup::app(&[])?;
    run(&mut cargo(&["fmt", "--all", "--check"]))?;
    run(&mut cargo(&["clippy", "--workspace", "--all-targets", "--locked", "--", "--deny", "warnings"]))?;
    web::lint()?;
    run(&mut tool("npm", &["run", "--silent", "lint"]))
}
