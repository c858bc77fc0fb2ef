//! Folders of logbook pages: one file for each, named after its contents and never changed.
//!
//! A save lists its pages, and is written after them. So it is whole at every instant, and a tap writes no page.

use std::collections::{BTreeMap, BTreeSet};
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

/// One of the newest pages that a save names. These must be beside it.
pub(super) fn read_beside(save: &Path, name: u64) -> Result<Vec<u8>, Failure> {
    read(&save.with_file_name(layout::LOGBOOK), name)
}

/// Older pages in some folders, each from the first of its copies that is whole.
pub(super) struct PagesOnDisk(Vec<PathBuf>);

impl PagesOnDisk {
    pub(super) fn of_home(home: &Path) -> Self {
        // The program may change its working folder before a page is read.
        Self(layout::page_folders(&std::path::absolute(home).unwrap_or_else(|_| home.to_owned())).into())
    }

    /// For a save that may be any of a home's, or have been copied out of one with the folder beside it.
    pub(super) fn near(save: &Path) -> Self {
        let folder = save.parent().unwrap_or(save);
        let mut folders = vec![folder.join(layout::SHARED_PAGES)];
        folders.extend(layout::page_folders(folder).into_iter().chain(layout::page_folders(&folder.join(".."))));
        Self(folders)
    }
}

impl PageStore for PagesOnDisk {
    fn page(&self, key: &str) -> Option<Vec<u8>> {
        let name = name_of(key)?;
        self.0.iter().find_map(|folder| read(folder, name).ok())
    }
}

/// Older pages that have been read, so that a sea no longer needs its folder.
pub(super) struct PagesInMemory(pub BTreeMap<String, Vec<u8>>);

impl PagesInMemory {
    pub(super) fn read(names: &[u64], from: &PagesOnDisk) -> Self {
        let keys = BTreeSet::from_iter(names.iter().copied().map(key));
        Self(keys.into_iter().filter_map(|key| from.page(&key).map(|page| (key, page))).collect())
    }
}

impl PageStore for PagesInMemory {
    fn page(&self, key: &str) -> Option<Vec<u8>> {
        self.0.get(key).cloned()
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
            if !(present.contains(&name) && (is_trusted || self.check(name, damaged)? == Some(true))) {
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

    pub(super) fn has(&self, name: u64) -> bool {
        path(&self.folder, name).exists()
    }

    /// Removes every page but these.
    pub(super) fn keep_only(&mut self, names: &BTreeSet<u64>, damaged: &mut Damaged) {
        for &stale in self.list().difference(names) {
            self.known.remove(&stale);
            if matches!(self.check(stale, damaged), Ok(Some(true))) {
                disk::discard(&path(&self.folder, stale));
            }
        }
    }

    fn list(&self) -> BTreeSet<u64> {
        let name = |entry: fs::DirEntry| name_of(entry.file_name().to_str()?.strip_suffix(".json")?);
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(name).collect()
    }

    /// Whether a page that is there is whole. A damaged one is set aside. Of one that the system will not hand over
    /// nothing is known, and it is left alone.
    fn check(&self, name: u64, damaged: &mut Damaged) -> Result<Option<bool>, HomeError> {
        match read(&self.folder, name) {
            Ok(_) => Ok(Some(true)),
            Err(Failure::Io(..)) => Ok(None),
            Err(Failure::Unreadable(_)) => damaged.set_aside(&path(&self.folder, name)).map(|()| Some(false)),
        }
    }
}
