//! The logbook beside a save: one file for each page, named after its contents and never changed.
//!
//! A save lists its pages, and is written after them. So it is whole at every instant, and a tap writes no page.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ivyholm_world::{Logbook, Post};

use super::damaged::Damaged;
use super::disk;
use super::error::failed;
use crate::envelope::{encode_page, fingerprint};
use crate::{HomeError, LARGEST_SAVE, ReadError, Snapshot};

pub(super) fn folder_beside(save: &Path) -> PathBuf {
    save.with_file_name("logbook")
}

fn file_name(page: u64) -> String {
    format!("{page:016x}.json")
}

/// A page that is missing, altered or longer than `most` is damage; one that the system will not hand over is not.
pub(super) fn read(save: &Path, page: u64, most: u64) -> Result<Result<Vec<u8>, ReadError>, HomeError> {
    let path = folder_beside(save).join(file_name(page));
    match disk::read(&path, most) {
        Ok(Some(bytes)) if fingerprint(&bytes) == page => Ok(Ok(bytes)),
        Ok(None) => Ok(Err(ReadError::TooLarge)),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(failed("read", &path)(error)),
        _ if !folder_beside(save).exists() => Ok(Err(ReadError::NoLogbook)),
        _ => Ok(Err(ReadError::Damaged(format!("the page {} of its logbook is missing or altered", file_name(page))))),
    }
}

/// One save, and the pages beside it.
pub(super) struct Shelf {
    save: PathBuf,
    /// The pages that this program knows to be safely on disk, with their names.
    known: Vec<(Arc<Vec<Post>>, u64)>,
}

impl Shelf {
    pub(super) fn beside(save: PathBuf) -> Self {
        Self { save, known: Vec::new() }
    }

    pub(super) fn save(&self) -> &Path {
        &self.save
    }

    /// Writes the new pages, then the save, and only then removes the pages that it no longer lists.
    pub(super) fn put(&mut self, snapshot: &Snapshot, damaged: &mut Damaged) -> Result<(), HomeError> {
        let names = self.stock(&snapshot.logbook, damaged)?;
        damaged.rescue(&self.save)?;
        disk::write(&self.save, &snapshot.encode_with_pages(names))?;
        self.tidy(damaged);
        Ok(())
    }

    fn path(&self, page: u64) -> PathBuf {
        folder_beside(&self.save).join(file_name(page))
    }

    /// Whether a page is on disk and whole. One that is there and not whole is set aside.
    fn check(&self, page: u64, damaged: &mut Damaged) -> Result<bool, HomeError> {
        let is_whole = matches!(read(&self.save, page, LARGEST_SAVE), Ok(Ok(_)));
        if !is_whole && self.path(page).exists() {
            damaged.set_aside(&self.path(page))?;
        }
        Ok(is_whole)
    }

    /// Writes the pages that are not there yet, and returns the names of all.
    fn stock(&mut self, logbook: &Logbook, damaged: &mut Damaged) -> Result<Vec<u64>, HomeError> {
        disk::make_folder(&folder_beside(&self.save))?;
        let place = |(index, page): (usize, &Arc<Vec<Post>>)| {
            let is_there = |(known, name): &&(_, u64)| Arc::ptr_eq(known, page) && self.path(*name).exists();
            if let Some(known) = self.known.get(index).filter(is_there) {
                return Ok(known.clone());
            }
            let bytes = encode_page(page);
            let name = fingerprint(&bytes);
            if !self.check(name, damaged)? {
                disk::write(&self.path(name), &bytes)?;
            }
            Ok((page.clone(), name))
        };
        self.known = logbook.pages().iter().enumerate().map(place).collect::<Result<_, HomeError>>()?;
        Ok(self.known.iter().map(|&(_, name)| name).collect())
    }

    fn tidy(&self, damaged: &mut Damaged) {
        let page_in = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            u64::from_str_radix(name.strip_suffix(".json")?, 16).ok().filter(|&page| file_name(page) == name)
        };
        for page in fs::read_dir(folder_beside(&self.save)).into_iter().flatten().flatten().filter_map(page_in) {
            let is_stale = self.known.iter().all(|&(_, name)| name != page);
            if is_stale && matches!(self.check(page, damaged), Ok(true)) {
                disk::discard(&self.path(page));
            }
        }
    }
}
