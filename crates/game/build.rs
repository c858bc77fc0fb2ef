//! Gathers each folder of `locales/` into the program, so that a translation needs no code.

use std::path::{Path, PathBuf};

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    // The web build has no use for the app's own words.
    let is_for_web = std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let is_the_apps = |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("app-"));
    let mut locales = Vec::new();
    for folder in entries("locales".as_ref())?.into_iter().filter(|path| path.is_dir()) {
        let files = entries(&folder)?.into_iter().filter(|path| path.extension().is_some_and(|ending| ending == "ftl"));
        let files = files.filter(|path| !(is_for_web && is_the_apps(path)));
        let source = files.map(std::fs::read_to_string).collect::<Result<Vec<_>, _>>()?.join("\n");
        // Comments and blank lines would take room in the web page.
        let source: String = source.split_inclusive('\n').filter(|line| !line.starts_with(['#', '\n'])).collect();
        locales.push((folder.file_name().unwrap_or_default().to_string_lossy().into_owned(), source));
    }
    let out = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    std::fs::write(out.join("locales.rs"), format!("&{locales:?}"))
}
