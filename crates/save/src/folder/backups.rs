//! The numbered backups of a home.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use ivyholm_world::Sea;

use super::damaged::Damaged;
use super::error::reading;
use super::pages::{PageFolder, PagesOnDisk, read_beside};
use super::{disk, layout};
use crate::error::Failure;
use crate::format::VERSION;
use crate::pages::NamedPages;
use crate::reading::Unsealed;
use crate::retention::{is_daily_due, surplus_backups};
use crate::{HomeError, Occasion, Snapshot};

/// A numbered backup, which [`import`](crate::import) reads where it lies. It stands alone, unless it is a daily or a jump
/// of a sea with a long logbook: those share their older pages, in a folder beside them.
#[derive(Debug)]
#[non_exhaustive]
pub struct Backup {
    /// Backups are ordered by this, because neither the clock nor a file's date can be trusted.
    pub serial: u64,
    /// Why it was kept.
    pub occasion: Occasion,
    /// How many days the player had had the sea.
    pub day: u32,
    /// Its file.
    pub path: PathBuf,
}

impl Backup {
    /// Its sea without the logbook, which is quick to read.
    #[doc(hidden)]
    pub fn glimpse(&self) -> Result<Sea, HomeError> {
        let read = || Ok(Unsealed::in_envelope(disk::envelope(&self.path)?)?.without_logbook()?);
        read().map_err(reading(&self.path))
    }
}

/// Newest first.
pub(super) fn list(home: &Path) -> Vec<Backup> {
    let parse = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let [serial, word, "day", day] = name.strip_suffix(".save")?.split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let occasion = Occasion::from_name(word)?;
        Some(Backup { serial: serial.parse().ok()?, occasion, day: day.parse().ok()?, path: entry.path() })
    };
    let mut backups: Vec<_> =
        fs::read_dir(layout::backups(home)).into_iter().flatten().flatten().filter_map(parse).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.serial));
    backups
}

/// Every file from which a home's sea could open, best first.
pub(super) fn all_saves(home: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    layout::save_and_twin(home).into_iter().chain(list(home).into_iter().map(|backup| backup.path))
}

pub(super) struct Backups {
    home: PathBuf,
    pub shared_pages: PageFolder,
}

impl Backups {
    pub(super) fn in_home(home: &Path) -> Self {
        let [.., shared_pages] = layout::page_folders(home);
        Self { home: home.to_owned(), shared_pages: PageFolder::new(shared_pages) }
    }

    pub(super) fn is_daily_due(&self, day: u32) -> bool {
        is_daily_due(list(&self.home).first().map(|newest| (newest.occasion, newest.day)), day)
    }

    /// Returns how many pages the backup had to go without.
    pub(super) fn keep(
        &mut self,
        occasion: Occasion,
        snapshot: &Snapshot,
        pages: &NamedPages,
        to_check: &Range<usize>,
        damaged: &mut Damaged,
    ) -> Result<usize, HomeError> {
        // A sea that is replaced is kept in one piece, since that may be all that is left of it.
        let shared = if matches!(occasion, Occasion::Daily | Occasion::Jump) { pages.first_of_newest() } else { 0 };
        if shared > 0 {
            self.shared_pages.fill(pages, shared, to_check, damaged)?;
        }
        let (bytes, lost) = snapshot.holding(pages, shared);
        self.write(occasion, snapshot.day(), &bytes)?;
        self.clear_out(&pages.names[..shared], damaged);
        Ok(lost)
    }

    /// If the home's sea is in an older format, copies it in that format. A copy that an attempt before this one made is
    /// not made again.
    pub(super) fn keep_old_format(&self) -> Result<(), HomeError> {
        for path in all_saves(&self.home) {
            let (day, copy) = match old_copy(&path, &PagesOnDisk::of_home(&self.home)) {
                Ok(Some(found)) => found,
                Ok(None) => break,
                Err(Failure::Unreadable(_)) => continue,
                Err(Failure::Io(cause, _)) if cause.kind() == ErrorKind::NotFound => continue,
                Err(failure) => return Err(reading(&path)(failure)),
            };
            let is_the_same = |backup: &Backup| {
                (backup.occasion, backup.day) == (Occasion::Upgrade, day) && disk::holds(&backup.path, &copy)
            };
            if !list(&self.home).iter().any(is_the_same) {
                self.write(Occasion::Upgrade, day, &copy)?;
            }
            break;
        }
        Ok(())
    }

    fn write(&self, occasion: Occasion, day: u32, bytes: &[u8]) -> Result<(), HomeError> {
        let serial = list(&self.home).first().map_or(1, |newest| newest.serial.saturating_add(1));
        let folder = layout::backups(&self.home);
        disk::make_folder(&folder)?;
        disk::write_part_of_sea(&folder.join(format!("{serial:05}-{}-day-{day}.save", occasion.name())), bytes)
    }

    /// Removes the backups that the newest has pushed out, and the shared pages that only they named.
    fn clear_out(&mut self, named_by_newest: &[u64], damaged: &mut Damaged) {
        let backups = list(&self.home);
        let mut frees_pages = false;
        for index in surplus_backups(&Vec::from_iter(backups.iter().map(|backup| Some(backup.occasion)))) {
            match pages_named_by(&backups[index].path, true) {
                Some(names) => {
                    frees_pages |= !named_by_newest.starts_with(&names);
                    disk::discard(&backups[index].path);
                }
                // It is tried again with the next backup.
                None => drop(damaged.set_aside(&backups[index].path)),
            }
        }
        if frees_pages {
            let named: Option<Vec<_>> = list(&self.home).iter().map(|kept| pages_named_by(&kept.path, false)).collect();
            if let Some(named) = named {
                self.shared_pages.keep_only(&BTreeSet::from_iter(named.concat()), damaged);
            }
        }
    }
}

/// The day of a save and a copy of it that stands alone, if it is in an older format.
fn old_copy(path: &Path, store: &PagesOnDisk) -> Result<Option<(u32, Vec<u8>)>, Failure> {
    let envelope = disk::envelope(path)?;
    if envelope.version == VERSION {
        return Ok(None);
    }
    let save = Unsealed::in_envelope(envelope)?;
    Ok(Some((save.day(), save.old_copy(&mut |name| read_beside(path, name), store)?)))
}

/// The shared pages that a backup needs, or `None` if it is damaged. `checks_held` looks for damage in its own pages too.
fn pages_named_by(backup: &Path, checks_held: bool) -> Option<Vec<u64>> {
    let mut save = disk::envelope(backup).and_then(Unsealed::in_envelope).ok()?;
    let names = save.pages_beside().to_vec();
    if checks_held {
        save.each_page(names.len(), &mut |name| read_beside(backup, name), &mut |_| Ok(())).ok()?;
    }
    Some(names)
}
