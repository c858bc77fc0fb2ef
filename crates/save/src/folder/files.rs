//! Saves as files, and files that the player names: imports, exports and pictures.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use atomic_write_file::AtomicWriteFile;
use ivyholm_world::Sea;

use super::error::{failed, reading};
use super::pages::{PagesInMemory, PagesOnDisk, read_beside};
use super::{disk, layout};
use crate::pages::PageStore;
use crate::reading::Unsealed;
use crate::{HomeError, ReadError};

/// Reads a sea from any file, with all of its logbook.
pub fn import(path: &Path) -> Result<Sea, HomeError> {
    read_sea(path, |older| {
        let pages = PagesInMemory::read(older, &PagesOnDisk::near(path));
        if pages.0.is_empty() && !older.is_empty() { Err(ReadError::NoLogbook) } else { Ok(Arc::new(pages)) }
    })
}

/// The same for an export that has no path, as on a phone.
pub fn import_open_file(file: File) -> Result<Sea, ReadError> {
    let save = Unsealed::in_envelope(disk::envelope_in(file)?)?;
    Ok(save.restore(&mut |_| Err(ReadError::NoLogbook.into()), None)?)
}

/// `store_for` is given the names of the older pages, which are left in the store that it gives.
pub(super) fn read_sea(
    path: &Path,
    store_for: impl FnOnce(&[u64]) -> Result<Arc<dyn PageStore>, ReadError>,
) -> Result<Sea, HomeError> {
    let read = || {
        let save = Unsealed::in_envelope(disk::envelope(path)?)?;
        let store = store_for(save.older_pages())?;
        save.restore(&mut |name| read_beside(path, name), Some(store))
    };
    read().map_err(reading(path))
}

/// Says beforehand why a file that the player has named should not or cannot be written. No part of a home may be
/// replaced, whether it is this one or another.
pub fn check_destination(home: &Path, path: &Path) -> Result<(), HomeError> {
    let refuse = |cause| Err(failed("write", path)(cause));
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return refuse(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Ok(()),
        _ => {}
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let in_folder = |_| Ok(fs::canonicalize(folder)?.join(path.file_name().unwrap_or_default()));
    let target = fs::canonicalize(path).or_else(in_folder).map_err(failed("write", path))?;
    let own = fs::canonicalize(home).ok();
    let is_home = |folder: &&Path| Some(*folder) == own.as_deref() || layout::save_and_twin(folder)[1].exists();
    if target.ancestors().filter(is_home).any(|home| layout::is_kept_in(home, &target)) {
        return Err(HomeError::PartOfHome(path.to_owned()));
    }
    AtomicWriteFile::open(&target).and_then(AtomicWriteFile::discard).or_else(refuse)
}

/// Replaces a file whole or not at all. A link is followed, and a pipe or a device is written to and not replaced.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), HomeError> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes).map_err(failed("write", path));
    }
    let target = path.is_symlink().then(|| fs::canonicalize(path).ok()).flatten();
    disk::write(target.as_deref().unwrap_or(path), bytes)
}
