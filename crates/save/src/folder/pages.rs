//! Folders of logbook pages: one file for each, named after its contents and never changed.
//!
//! A save lists its pages, and is written after them. So it is whole at every instant, and a tap writes no page.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::damaged::Damaged;
use super::{disk, layout};
use crate::error::Failure;
use crate::pages::{NamedPages, PageStore, key, name_of};
use crate::reading::checked;
use crate::{HomeError, LARGEST_SAVE, ReadError};

fn path(folder: &Path, name: u64) -> PathBuf {
    folder.join(format!("{}.json", key(name)))
}

/// A page that is missing, altered or too long is damage; one that the system will not hand over is not.
fn read(folder: &Path, name: u64) -> Result<Vec<u8>, Failure> {
    match disk::read(&path(folder, name), LARGEST_SAVE) {
        Ok(None) => Err(ReadError::TooLarge.into()),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Failure::Io(error, Some(path(folder, name)))),
        Err(_) if !folder.exists() => Err(ReadError::NoLogbook.into()),
        page => checked(name, page.ok().flatten()),
    }
}

/// A page that a save names. A numbered backup's are in a folder of their own.
pub(super) fn read_beside(save: &Path, name: u64) -> Result<Vec<u8>, Failure> {
    read(&save.with_file_name(layout::LOGBOOK), name)
        .or_else(|failure| read(&save.with_file_name(layout::SHARED_PAGES), name).or(Err(failure)))
}

/// The older pages of a home, each from the first of its copies that is whole.
pub(super) struct HomePages(pub PathBuf);

impl PageStore for HomePages {
    fn page(&self, key: &str) -> Option<Vec<u8>> {
        let name = name_of(key)?;
        layout::page_folders(&self.0).iter().find_map(|folder| read(folder, name).ok())
    }
}

/// One folder of pages, as its writer sees it.
pub(super) struct PageFolder {
    pub folder: PathBuf,
    /// The pages that this program has written or found whole.
    known: BTreeSet<u64>,
}

impl PageFolder {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder, known: BTreeSet::new() }
    }

    /// Writes the first `count` pages, unless they are there, and returns how many of them are lost. Of the older
    /// ones only those in `to_check` are read, so that the work does not grow with the logbook.
    pub(super) fn fill(
        &mut self,
        pages: &NamedPages,
        count: usize,
        to_check: &Range<usize>,
        damaged: &mut Damaged,
    ) -> Result<usize, HomeError> {
        disk::make_folder(&self.folder)?;
        let (mut present, mut lost) = (self.list(), 0);
        for (index, &name) in pages.names[..count].iter().enumerate() {
            let is_trusted = !to_check.contains(&index) && (index < pages.stored() || self.known.contains(&name));
            if !(present.contains(&name) && (is_trusted || self.check(name, damaged)?)) {
                let Some(bytes) = pages.bytes(index) else {
                    lost += 1;
                    continue;
                };
                disk::write_part_of_sea(&path(&self.folder, name), &bytes)?;
                present.insert(name);
            }
            if !is_trusted {
                self.known.insert(name);
            }
        }
        Ok(lost)
    }

    /// Removes every page but these.
    pub(super) fn keep_only(&mut self, names: &BTreeSet<u64>, damaged: &mut Damaged) {
        for &stale in self.list().difference(names) {
            self.known.remove(&stale);
            if matches!(self.check(stale, damaged), Ok(true)) {
                disk::discard(&path(&self.folder, stale));
            }
        }
    }

    fn list(&self) -> BTreeSet<u64> {
        let name = |entry: fs::DirEntry| name_of(entry.file_name().to_str()?.strip_suffix(".json")?);
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(name).collect()
    }

    /// Whether a page that is there is whole. If not, it is set aside.
    fn check(&self, name: u64, damaged: &mut Damaged) -> Result<bool, HomeError> {
        let is_whole = read(&self.folder, name).is_ok();
        if !is_whole {
            damaged.set_aside(&path(&self.folder, name))?;
        }
        Ok(is_whole)
    }
}
