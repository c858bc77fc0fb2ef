//! All that this crate does to the disk. Each change is made in steps that tests can fail one by one.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::error::failed;
#[cfg(test)]
use super::faults::step;
use super::layout::{LOGBOOK, SHARED_PAGES};
use crate::envelope::{self, Envelope, Lines};
use crate::error::Failure;
use crate::{HomeError, LARGEST_SAVE, ReadError, as_utf8};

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

/// Whether a file is there, and is these bytes.
pub(super) fn holds(path: &Path, bytes: &[u8]) -> bool {
    read(path, bytes.len() as u64).is_ok_and(|found| found.as_deref() == Some(bytes))
}

pub(super) fn envelope(path: &Path) -> Result<Envelope<'static>, Failure> {
    envelope_in(File::open(path).map_err(|cause| Failure::Io(cause, None))?)
}

/// A save in UTF-8 is read a line at a time, so it may be of any length. One in UTF-16 is converted whole.
pub(super) fn envelope_in(mut file: File) -> Result<Envelope<'static>, Failure> {
    let io = |cause| Failure::Io(cause, None);
    let (size, mut bytes) = (file.metadata().map_err(io)?.len(), Vec::new());
    (&mut file).take(64).read_to_end(&mut bytes).map_err(io)?;
    if let Cow::Borrowed(start) = as_utf8(&bytes) {
        let text = Cursor::new(start.to_vec()).chain(BufReader::with_capacity(1 << 16, file));
        return Envelope::open(Lines::new(text), size);
    }
    if size > LARGEST_SAVE || file.take(LARGEST_SAVE).read_to_end(&mut bytes).map_err(io)? as u64 == LARGEST_SAVE {
        return Err(ReadError::TooLarge.into());
    }
    Envelope::open(Lines::new(Cursor::new(as_utf8(&bytes).into_owned())), size)
}

/// [`write`] for a save or a page, which must not be written if it could not be read again.
pub(super) fn write_part_of_sea(path: &Path, bytes: &[u8]) -> Result<(), HomeError> {
    if envelope::fits(bytes) { write(path, bytes) } else { Err(HomeError::TooLarge(path.to_owned())) }
}

/// At every instant the file is the old one or the new. After an error it is the old.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), HomeError> {
    let attempt = || {
        let mut file = step().and_then(|()| AtomicWriteFile::open(path))?;
        step().and_then(|()| file.write_all(bytes))?;
        let committed = step().and_then(|()| file.commit()).and_then(|()| step());
        // The folder is flushed after the rename, and some file systems cannot do that. The file is in place all the same.
        committed.or_else(|error| if holds(path, bytes) { Ok(()) } else { Err(error) })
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
    let is_page = |stem: &str| stem.ends_with(".json") && (folder.ends_with(LOGBOOK) || folder.ends_with(SHARED_PAGES));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_ours = |(stem, serial): (&str, &str)| serial.len() == 6 && (stem.ends_with(".save") || is_page(stem));
        if name.starts_with('.') && name.rsplit_once('.').is_some_and(is_ours) {
            discard(&entry.path());
        }
    }
}
