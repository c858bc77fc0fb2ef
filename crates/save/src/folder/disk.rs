//! Every change that this crate makes to the disk, in steps that tests can fail one by one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::error::failed;
#[cfg(test)]
use super::faults::step;
use crate::HomeError;

#[cfg(not(test))]
fn step() -> io::Result<()> {
    Ok(())
}

/// A file's bytes, or `None` if there are more than `most`. A file that admits to more is not read at all.
pub(super) fn read(path: &Path, most: u64) -> io::Result<Option<Vec<u8>>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > most {
        return Ok(None);
    }
    file.take(most + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= most))
}

/// At every instant the file is the old one or the new. After an error it is the old.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), HomeError> {
    let attempt = || {
        let mut file = step().and_then(|()| AtomicWriteFile::open(path))?;
        step().and_then(|()| file.write_all(bytes))?;
        let committed = step().and_then(|()| file.commit()).and_then(|()| step());
        // The folder is flushed after the rename, and some file systems cannot do that. The file is in place all the same.
        let is_in_place = || read(path, bytes.len() as u64).is_ok_and(|found| found.as_deref() == Some(bytes));
        committed.or_else(|error| if is_in_place() { Ok(()) } else { Err(error) })
    };
    attempt().map_err(failed("write", path))
}

pub(super) fn make_folder(path: &Path) -> Result<(), HomeError> {
    step().and_then(|()| fs::create_dir_all(path)).map_err(failed("make", path))
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    step().and_then(|()| fs::rename(from, to))
}

/// A file that cannot be removed does no harm, so failure is ignored.
pub(super) fn discard(path: &Path) {
    let _ = step().and_then(|()| fs::remove_file(path));
}

/// A crash in mid-write leaves a temporary file, named like `.sea.save.Ab12Cd`.
pub(super) fn discard_unfinished_writes(folder: &Path) {
    let is_page = |stem: &str| stem.ends_with(".json") && folder.ends_with("logbook");
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_ours = |(stem, serial): (&str, &str)| serial.len() == 6 && (stem.ends_with(".save") || is_page(stem));
        if name.starts_with('.') && name.rsplit_once('.').is_some_and(is_ours) {
            discard(&entry.path());
        }
    }
}
