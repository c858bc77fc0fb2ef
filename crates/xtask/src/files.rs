//! Copies and clears files, with errors that name them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

/// Copies a file, or all that is in a folder.
pub(crate) fn copy(from: &Path, to: &Path) -> anyhow::Result<()> {
    if from.is_dir() {
        return entries(from)?.iter().try_for_each(|path| copy(path, &to.join(path.file_name().unwrap_or_default())));
    }
    let made = to.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::copy(from, to))
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))?;
    Ok(())
}

/// Makes a folder that is empty, whatever was in it.
pub(crate) fn fresh_folder(folder: PathBuf) -> anyhow::Result<PathBuf> {
    let cleared = if folder.exists() { fs::remove_dir_all(&folder) } else { Ok(()) };
    cleared.and_then(|()| fs::create_dir_all(&folder)).with_context(|| format!("cannot clear {}", folder.display()))?;
    Ok(folder)
}

/// The files with one of these extensions, however deep in a folder.
pub(crate) fn find(folder: &Path, extensions: &[&str]) -> anyhow::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in entries(folder)? {
        if path.extension().is_some_and(|extension| extensions.iter().any(|wanted| extension == *wanted)) {
            found.push(path);
        } else if path.is_dir() && !path.is_symlink() {
            found.extend(find(&path, extensions)?);
        }
    }
    Ok(found)
}

fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    paths.with_context(|| format!("cannot read {}", folder.display()))
}
