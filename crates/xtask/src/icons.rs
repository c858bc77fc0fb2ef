//! Draws every icon from `icons/icon.svg`, with Tauri's command line.

use std::fs;
use std::path::PathBuf;

use anyhow::ensure;

use crate::files::{copy, fresh_folder};
use crate::setup;
use crate::shell::{root, run, target_folder, tauri};

const VIEW: &str = r#"viewBox="0 0 64 64""#;
const TILE: &str = r#" clip-path="url(#tile)""#;

/// How a system wants the picture framed.
struct Frame {
    name: &'static str,
    /// On each side, of a tile that is 64 wide.
    margin: i32,
    /// Whether the system cuts its own shape, from a picture that fills the square.
    is_cut: bool,
}

const PLAIN: Frame = Frame { name: "plain", margin: 0, is_cut: false };
const MACOS: Frame = Frame { name: "macos", margin: 8, is_cut: false };
const IOS: Frame = Frame { name: "ios", margin: 0, is_cut: true };
/// A launcher shows the middle two thirds.
const ANDROID: Frame = Frame { name: "android", margin: 16, is_cut: true };

/// Rewrites the icons that are committed.
pub(crate) fn for_desktops() -> anyhow::Result<()> {
    setup::npm_packages()?;
    let (plain, icons) = (draw(&PLAIN)?, root().join("icons"));
    for name in ["32x32.png", "64x64.png", "128x128.png", "icon.ico"] {
        copy(&plain.join(name), &icons.join(name))?;
    }
    copy(&plain.join("128x128@2x.png"), &icons.join("icon.png"))?;
    copy(&plain.join("icon.png"), &icons.join("512x512.png"))?;
    copy(&draw(&MACOS)?.join("icon.icns"), &icons.join("icon.icns"))
}

/// Replaces Tauri's icons in the generated Gradle project.
pub(crate) fn for_android() -> anyhow::Result<()> {
    copy(&draw(&ANDROID)?.join("android"), &root().join("src-tauri/gen/android/app/src/main/res"))
}

/// Replaces Tauri's icons in the generated Xcode project.
pub(crate) fn for_ios() -> anyhow::Result<()> {
    copy(&draw(&IOS)?.join("ios"), &root().join("src-tauri/gen/apple/Assets.xcassets/AppIcon.appiconset"))
}

/// Returns a folder with every size of every platform.
fn draw(frame: &Frame) -> anyhow::Result<PathBuf> {
    let source = fs::read_to_string(root().join("icons/icon.svg"))?;
    ensure!(source.contains(VIEW) && source.contains(TILE), "icons/icon.svg must keep `{VIEW}` and `{TILE}`");
    let (corner, side) = (-frame.margin, 64 + 2 * frame.margin);
    let framed = source.replace(VIEW, &format!(r#"viewBox="{corner} {corner} {side} {side}""#));
    let folder = fresh_folder(target_folder().join("icons").join(frame.name))?;
    let picture = folder.join("source.svg");
    fs::write(&picture, if frame.is_cut { framed.replace(TILE, "") } else { framed })?;
    run(tauri(&["icon", "--output"]).arg(&folder).arg(picture))?;
    Ok(folder)
}
