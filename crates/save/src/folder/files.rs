//! Files that the player names: imports, exports and pictures.

use std::fs;
use std::path::Path;

use ivyholm_world::{Logbook, Sea};

use super::error::failed;
use super::{disk, pages};
use crate::envelope::{decode_page, unseal};
use crate::{HomeError, LARGEST_SAVE, ReadError};

/// Reads a sea from any file. [`LARGEST_SAVE`] bounds it and its pages together.
pub fn import(path: &Path) -> Result<Sea, HomeError> {
    let unreadable = |cause| HomeError::Unreadable { path: path.to_owned(), cause };
    let bytes = disk::read(path, LARGEST_SAVE).map_err(failed("read", path))?;
    let bytes = bytes.ok_or_else(|| unreadable(ReadError::TooLarge))?;
    let (body, mut room) = (unseal(&bytes).map_err(unreadable)?, LARGEST_SAVE - bytes.len() as u64);
    let mut logbook = Logbook::default();
    for &name in &body.pages {
        let page = pages::read(path, name, room)?.map_err(unreadable)?;
        room -= page.len() as u64;
        decode_page(&page, &mut logbook).map_err(unreadable)?;
    }
    body.restore(logbook).map_err(unreadable)
}

/// Replaces a file whole or not at all. A link is followed, and a pipe or a device is written to and not replaced.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), HomeError> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes).map_err(failed("write", path));
    }
    let target = path.is_symlink().then(|| fs::canonicalize(path).ok()).flatten();
    disk::write(target.as_deref().unwrap_or(path), bytes)
}
