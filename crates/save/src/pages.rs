//! The logbook beside a save: one file for each page, named after its contents and never changed.
//!
//! A save lists its pages, and is written after them. So it is whole at every instant, and a tap writes no page.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ivyholm_world::{Logbook, Post};

use crate::envelope::{fingerprint, page_text};
use crate::home::{failed, write};
use crate::{HomeError, ReadError};

pub(crate) fn folder_beside(save: &Path) -> PathBuf {
    save.with_file_name("logbook")
}

fn file_name(page: u64) -> String {
    format!("{page:016x}.json")
}

/// A page that is missing or altered is damage; one that the system will not hand over is not.
pub(crate) fn read(save: &Path, page: u64) -> Result<Result<Vec<u8>, ReadError>, HomeError> {
    let path = folder_beside(save).join(file_name(page));
    match fs::read(&path) {
        Ok(bytes) if fingerprint(&bytes) == page => Ok(Ok(bytes)),
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(failed("read", &path)(error)),
        _ if !folder_beside(save).exists() => Ok(Err(ReadError::NoLogbook)),
        _ => Ok(Err(ReadError::Damaged(format!("the page {} of its logbook is missing or altered", file_name(page))))),
    }
}

/// The pages beside one save that this program knows to be safely on disk.
#[derive(Default)]
pub(crate) struct Shelf(Vec<(Arc<Vec<Post>>, u64)>);

impl Shelf {
    /// Writes the pages that are not there yet, and returns the names of all.
    pub(crate) fn stock(&mut self, save: &Path, logbook: &Logbook) -> Result<Vec<u64>, HomeError> {
        let folder = folder_beside(save);
        fs::create_dir_all(&folder).map_err(failed("make", &folder))?;
        let place = |(index, page): (usize, &Arc<Vec<Post>>)| {
            let known = self
                .0
                .get(index)
                .filter(|(known, name)| Arc::ptr_eq(known, page) && folder.join(file_name(*name)).exists());
            if let Some(known) = known {
                return Ok(known.clone());
            }
            let bytes = page_text(page).into_bytes();
            let name = fingerprint(&bytes);
            if read(save, name)?.is_err() {
                write(&folder.join(file_name(name)), &bytes)?;
            }
            Ok((page.clone(), name))
        };
        self.0 = logbook.pages().iter().enumerate().map(place).collect::<Result<_, HomeError>>()?;
        Ok(self.0.iter().map(|&(_, name)| name).collect())
    }

    /// Once the save is written, removes the pages that it no longer lists, and any that a crash left unfinished.
    pub(crate) fn tidy(&self, save: &Path) {
        let listed: Vec<String> = self.0.iter().map(|&(_, name)| file_name(name)).collect();
        for entry in fs::read_dir(folder_beside(save)).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_a_page = name
                .trim_start_matches('.')
                .split_once(".json")
                .is_some_and(|(stem, _)| stem.len() == 16 && u64::from_str_radix(stem, 16).is_ok());
            if is_a_page && !listed.contains(&name) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
