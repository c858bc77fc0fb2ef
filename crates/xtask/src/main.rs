//! `cargo xtask`: sets up, runs, checks and measures the project.

mod arm;
mod bench;
mod cross;
mod files;
mod graphics;
mod icons;
mod notices;
mod package;
mod promises;
mod ratios;
mod setup;
mod shell;
mod testing;
mod toolchain;
mod web;
mod workflows;

use std::process::ExitCode;

use shell::{cargo, run, tool};

const USAGE: &str = "\
cargo xtask run        build the game, optimised, and play it
cargo xtask cli ARGS   the same for ivyholm-cli
cargo xtask test       run every test, those of the real app too
cargo xtask firefox    the web tests in Firefox
cargo xtask wayland    the real app on Wayland
cargo xtask arm        the frozen saves and codes, and a year of play, on emulated 64-bit ARM
cargo xtask shaders    translate and check every shader for Metal, Direct3D, GLES and Vulkan
cargo xtask layers     the picture tests under Vulkan's validation layer
cargo xtask installed  install the game from its package and from git, and play it on X11 and Wayland
cargo xtask lint       rustfmt, clippy, ESLint, tsc and actionlint
cargo xtask promises   check the public API against each release's
cargo xtask cross      clippy for Android, iOS, macOS and Windows
cargo xtask platforms  layers, arm, wayland and cross
cargo xtask web        build the game for browsers, into dist/web
cargo xtask package    build an installer into dist/: deb, appimage, dmg, msi, android, android-emulator, ios or ios-simulator
cargo xtask icons      draw the icons from icons/icon.svg
cargo xtask gallery    render the gallery (see --help)
cargo xtask bench      measure taps, meshing and frames (see --help); --against COMMIT adds ratios to that commit,
                       and with it --rounds COUNT takes the median of so many runs
cargo xtask window     measure the real app's first start and an idle minute
cargo xtask types      write the interface's types from the Rust ones";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (task, rest) = arguments.split_first().map_or(("", &[][..]), |(task, rest)| (task.as_str(), rest));
    let release =
        |package, arguments| run(cargo(&["run", "--release", "--locked", "--package", package, "--"]).args(arguments));
    let outcome = match task {
        "run" => setup::app(&[setup::DRAWING]).and_then(|()| release("ivyholm", rest)),
        "cli" => release("ivyholm-cli", rest),
        "bench" => bench::measure(rest),
        "window" => bench::measure_window(),
        "gallery" => setup::packages(&[setup::DRAWING]).and_then(|()| release("ivyholm-studio", &arguments)),
        "test" => testing::everything(),
        "firefox" => testing::in_firefox(),
        "wayland" => testing::on_wayland(),
        "arm" => arm::test(),
        "shaders" => graphics::translate_shaders(),
        "layers" => graphics::validate_pictures(),
        "installed" => testing::installed(),
        "lint" => lint(),
        "promises" => promises::check(),
        "web" => web::build(),
        "cross" => cross::check(rest),
        "platforms" => graphics::validate_pictures()
            .and_then(|()| arm::test())
            .and_then(|()| testing::on_wayland())
            .and_then(|()| cross::check(&[])),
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

fn lint() -> anyhow::Result<()> {
    setup::app(&[])?;
    run(&mut cargo(&["fmt", "--all", "--check"]))?;
    run(&mut cargo(&["clippy", "--workspace", "--all-targets", "--locked", "--", "--deny", "warnings"]))?;
    web::lint()?;
    workflows::lint()?;
    run(&mut tool("npm", &["run", "--silent", "lint"]))
}
