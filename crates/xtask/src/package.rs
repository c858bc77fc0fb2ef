//! Builds what players install, into `dist/`.

mod phones;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{bail, ensure};

use self::phones::Device;
use crate::files::{copy, find, fresh_folder};
use crate::shell::{cargo, root, run, target_folder, tauri, tool};
use crate::{setup, web};

/// What a packaged build changes in `tauri.conf.json`.
const CONFIG: &str = "src-tauri/packaged.conf.json";
/// One program for both Apple silicon and Intel.
const EVERY_MAC: &str = "universal-apple-darwin";
const LARGEST_DEB: u64 = 12_000_000;
/// Each kind of package, and the system that builds it if only one can. A system's first kind is its usual one.
const KINDS: [(&str, Option<&str>); 8] = [
    ("deb", Some("linux")),
    ("appimage", Some("linux")),
    ("dmg", Some("macos")),
    ("ios", Some("macos")),
    ("ios-simulator", Some("macos")),
    ("msi", Some("windows")),
    ("android", None),
    ("android-emulator", None),
];

/// Builds the kinds that are named, or else this system's usual one.
pub(crate) fn build(arguments: &[String]) -> anyhow::Result<()> {
    let usual = KINDS.iter().find(|(_, system)| *system == Some(std::env::consts::OS)).map(|(kind, _)| *kind);
    let kinds: Vec<&str> =
        if arguments.is_empty() { Vec::from_iter(usual) } else { arguments.iter().map(String::as_str).collect() };
    kinds.iter().try_for_each(|kind| check_kind(kind, std::env::consts::OS))?;
    setup::app(&[])?;
    // With a finished web build of the same sources, only one machine needs the tools for it.
    let web = std::env::var_os("IVYHOLM_WEB_BUILD").map(PathBuf::from);
    gather_interface(&web.map_or_else(|| web::build().map(|()| root().join("dist/web")), Ok)?)?;
    for kind in kinds {
        let made = match kind {
            "android" => phones::android(Device::Phone)?,
            "android-emulator" => phones::android(Device::Emulator)?,
            "ios" => phones::ios(Device::Phone)?,
            "ios-simulator" => phones::ios(Device::Emulator)?,
            _ => desktop(kind)?,
        };
        ensure!(!made.is_empty(), "Tauri's build ended well, but left no {kind} package where one was expected");
        made.iter().try_for_each(|package| deliver(package))?;
    }
    Ok(())
}

/// A debug build of the app as it is packaged, with the last web build inside, at `ivyholm-packaged` among the programs.
pub(crate) fn build_for_tests() -> anyhow::Result<()> {
    gather_interface(&root().join("dist/web"))?;
    let config = std::fs::read_to_string(root().join(CONFIG))?;
    run(cargo(&crate::testing::BUILD_PROGRAMS).env("TAURI_CONFIG", config))?;
    let programs = target_folder().join("debug");
    copy(&programs.join("ivyholm"), &programs.join("ivyholm-packaged"))
}

fn check_kind(kind: &str, this_system: &str) -> anyhow::Result<()> {
    match KINDS.iter().find(|(name, _)| *name == kind) {
        None => bail!("no package is called `{kind}`; there are {}", KINDS.map(|(name, _)| name).join(", ")),
        Some((_, Some(system))) if *system != this_system => bail!("the {kind} package can be built only on {system}"),
        Some(_) => Ok(()),
    }
}

/// The interface, with the WebGL 2 module of a web build beside it as the fallback, and the notices.
fn gather_interface(web: &Path) -> anyhow::Result<()> {
    let interface = fresh_folder(root().join("dist/interface"))?;
    copy(&root().join("ui/dist"), &interface)?;
    ["webgl.js", "webgl.pack", "notices.txt"].iter().try_for_each(|name| copy(&web.join(name), &interface.join(name)))
}

fn packaging(arguments: &[&str]) -> Command {
    let mut command = tauri(arguments);
    command.args(["--ci", "--config"]).arg(root().join(CONFIG));
    command
}

fn desktop(kind: &str) -> anyhow::Result<Vec<PathBuf>> {
    let release = if kind == "dmg" { target_folder().join(EVERY_MAC) } else { target_folder() }.join("release");
    let bundles = fresh_folder(release.join("bundle").join(kind))?;
    let mut build = packaging(&["build", "--bundles", kind]);
    if kind == "deb" {
        let files = format!(r#"{{"/usr/bin/ivyholm-cli": {:?}}}"#, release.join("ivyholm-cli"));
        // The notices go where Debian keeps such things, and need not be among the resources as well.
        let bundle = format!(r#"{{"resources": [], "linux": {{"deb": {{"files": {files}}}}}}}"#);
        build.args(["--config", &format!(r#"{{"bundle": {bundle}}}"#)]);
    }
    if kind == "dmg" {
        if setup::is_on_path("rustup") {
            run(&mut tool("rustup", &["target", "add", "aarch64-apple-darwin", "x86_64-apple-darwin"]))?;
        }
        build.args(["--target", EVERY_MAC]);
    }
    build.args(["--", "--locked"]);
    if cfg!(target_os = "linux") {
        // One build of both shares every crate between them.
        build.args(["--package", "ivyholm", "--package", "ivyholm-cli"]);
    }
    run(&mut build)?;
    find(&bundles, &["deb"])?.iter().try_for_each(|deb| squeeze(deb))?;
    find(&bundles, &["deb", "AppImage", "dmg", "msi"])
}

/// Tauri packs a `.deb` with gzip, which leaves it over the limit. Level 9 sees far enough back to pack only once
/// the code that the two programs share.
fn squeeze(deb: &Path) -> anyhow::Result<()> {
    let contents = fresh_folder(target_folder().join("deb"))?.join("contents");
    run(tool("dpkg-deb", &["--raw-extract"]).arg(deb).arg(&contents))?;
    run(tool("dpkg-deb", &["--root-owner-group", "-Zxz", "-z9", "--build"]).arg(&contents).arg(deb))
}

fn deliver(package: &Path) -> anyhow::Result<()> {
    let name = package.file_name().unwrap_or_default();
    let place = root().join("dist").join(name);
    if package.is_dir() {
        copy(package, &fresh_folder(place)?)?;
        println!("dist/{}", name.display());
        return Ok(());
    }
    copy(package, &place)?;
    let size = package.metadata()?.len();
    println!("dist/{}: {:.2} MB", name.display(), size as f64 / 1e6);
    let is_deb = package.extension().is_some_and(|extension| extension == "deb");
    ensure!(!is_deb || size <= LARGEST_DEB, "the .deb has {size} bytes, and may have {LARGEST_DEB}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_that_cannot_be_built_here_is_refused_with_the_reason() {
        let refusal = |kind, system| check_kind(kind, system).unwrap_err().to_string();
        assert_eq!(refusal("ios", "linux"), "the ios package can be built only on macos");
        assert!(refusal("rpm", "linux").starts_with("no package is called `rpm`; there are deb, appimage"));
        assert!(check_kind("android", "windows").and(check_kind("deb", "linux")).is_ok());
    }
}
