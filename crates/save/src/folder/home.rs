//! The folder in which a sea is kept.

use std::fs::File;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ivyholm_world::{Logbook, Sea};

use super::backups::{self, Backup, Backups};
use super::damaged::Damaged;
use super::pages::{PageFolder, PagesInMemory, PagesOnDisk};
use super::{disk, files, layout, lock};
use crate::pages::{NamedPages, Namer, PageStore};
use crate::{HomeError, Mishap, Occasion, ReadError, Snapshot};

const PAGES_CHECKED_IN_A_DAY: usize = 4;

/// What was found in a home.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The sea, unless there has never been one or nothing was readable.
    pub sea: Option<Sea>,
    /// Whether it came from a backup.
    pub from_backup: bool,
    /// The folder to which unreadable files were moved, if there were any.
    pub set_aside_in: Option<PathBuf>,
}

/// A home that this program alone may write, for as long as this value lives.
pub struct Home {
    folder: PathBuf,
    backups: Backups,
    damaged: Damaged,
    copies: [SaveCopy; 2],
    namer: Namer,
    has_kept_old_format: bool,
    /// The next save tells of these.
    pages_lost_from_backup: usize,
    /// The system lets go of the lock when the program ends, however it ends.
    _lock: File,
}

impl Home {
    /// Where the sea is kept unless the player says otherwise.
    pub fn default_folder() -> Result<PathBuf, HomeError> {
        Ok(dirs::data_dir().ok_or(HomeError::NoDefault)?.join("ivyholm"))
    }

    /// Takes a folder, making it if need be.
    pub fn lock(folder: &Path) -> Result<Self, HomeError> {
        disk::make_folder(folder)?;
        let lock = lock::take(folder)?;
        for folder in [folder.to_owned(), layout::backups(folder)].into_iter().chain(layout::page_folders(folder)) {
            disk::discard_unfinished_writes(&folder);
        }
        let copy = |save: PathBuf| SaveCopy {
            pages: PageFolder::new(save.with_file_name(layout::LOGBOOK)),
            save,
            pages_in_place: Vec::new(),
        };
        Ok(Self {
            folder: folder.to_owned(),
            backups: Backups::in_home(folder),
            damaged: Damaged::in_home(folder),
            copies: layout::save_and_twin(folder).map(copy),
            namer: Namer::default(),
            has_kept_old_format: false,
            pages_lost_from_backup: 0,
            _lock: lock,
        })
    }

    /// The same, but another program is given some time to let go. A command holds a home only for a moment.
    pub fn lock_within(folder: &Path, patience: Duration) -> Result<Self, HomeError> {
        let start = Instant::now();
        loop {
            match Self::lock(folder) {
                Err(HomeError::Busy(_)) if start.elapsed() < patience => std::thread::sleep(Duration::from_millis(10)),
                outcome => return outcome,
            }
        }
    }

    /// The numbered backups in a home, newest first.
    pub fn backups(folder: &Path) -> Vec<Backup> {
        backups::list(folder)
    }

    /// Reads a home that another program holds, or that cannot be written. Nothing is moved, so if nothing is readable
    /// that is an error.
    pub fn peek(folder: &Path) -> Result<Opened, HomeError> {
        Self::peek_with(folder, OlderPages::Read)
    }

    /// [`Home::peek`], as [`Home::open_lazily`] is [`Home::open`].
    #[doc(hidden)]
    pub fn peek_lazily(folder: &Path) -> Result<Opened, HomeError> {
        Self::peek_with(folder, OlderPages::Left)
    }

    fn peek_with(folder: &Path, older: OlderPages) -> Result<Opened, HomeError> {
        // The other program may remove a page just as the save that listed it is replaced, so a bad read is tried again.
        let mut search = SeaSearch::of(folder, older)?;
        for _ in 0..3 {
            if search.from_backup || !search.unreadable.is_empty() {
                search = SeaSearch::of(folder, older)?;
            }
        }
        match (search.sea, search.unreadable.into_iter().next()) {
            (None, Some((path, cause))) => Err(HomeError::Unreadable { path, cause }),
            (sea, _) => Ok(Opened { sea, from_backup: search.from_backup, set_aside_in: None }),
        }
    }

    /// Opens the save, or else the newest good backup. Whatever is damaged on the way is moved aside.
    pub fn open(&mut self) -> Result<Opened, HomeError> {
        self.open_with(OlderPages::Read)
    }

    /// The same in a time that does not grow with the logbook. Its older pages are read when they are first asked for,
    /// so the sea needs the folder for as long as it lives.
    #[doc(hidden)]
    pub fn open_lazily(&mut self) -> Result<Opened, HomeError> {
        self.open_with(OlderPages::Left)
    }

    fn open_with(&mut self, older: OlderPages) -> Result<Opened, HomeError> {
        let SeaSearch { sea, from_backup, unreadable } = SeaSearch::of(&self.folder, older)?;
        // Pages go before their saves. Otherwise a crash in between would leave them to be cleared out as stale.
        let shared_pages = &self.backups.shared_pages.folder;
        if sea.is_none() && !unreadable.is_empty() && shared_pages.exists() {
            self.damaged.set_aside(shared_pages)?;
        }
        for (path, _) in &unreadable {
            if let Some(copy) = self.copies.iter().find(|copy| copy.save == *path && copy.pages.folder.exists()) {
                self.damaged.set_aside(&copy.pages.folder)?;
            }
            self.damaged.set_aside(path)?;
        }
        self.damaged.untold.clear();
        Ok(Opened { sea, from_backup, set_aside_in: (!unreadable.is_empty()).then(|| self.damaged.folder.clone()) })
    }

    /// Replaces the save. At every instant it is the old state or the new one, and after an error it is the old.
    pub fn save(&mut self, snapshot: &Snapshot) -> Result<Vec<Mishap>, HomeError> {
        self.keep_old_format()?;
        let (pages, is_new_day) = (self.namer.name(&snapshot.logbook), self.backups.is_daily_due(snapshot.day()));
        let to_check = if is_new_day { pages_to_check(&pages, snapshot.day()) } else { 0..0 };
        let (bytes, [first, twin]) = (snapshot.naming(&pages), &mut self.copies);
        let lost_pages = first.replace(&bytes, &pages, &to_check, &mut self.damaged)?;
        // The change is now safe, so a backup that fails must not be reported as a change that failed.
        let twinned = twin.replace(&bytes, &pages, &to_check, &mut self.damaged);
        drop(bytes);
        let daily = match is_new_day {
            true => self.backups.keep(Occasion::Daily, snapshot, &pages, &to_check, &mut self.damaged),
            false => Ok(0),
        };
        let no_backup = twinned.and(daily).err().map(|cause| Mishap::NoBackup(cause.to_string()));
        let lost_pages = lost_pages.max(std::mem::take(&mut self.pages_lost_from_backup));
        let lost = (lost_pages > 0).then_some(Mishap::LostPosts(lost_pages * Logbook::POSTS_TO_A_PAGE));
        Ok(self.damaged.untold.drain(..).map(Mishap::SetAside).chain(no_backup).chain(lost).collect())
    }

    /// Keeps a backup that ordinary saving does not push out.
    pub fn keep_backup(&mut self, occasion: Occasion, snapshot: &Snapshot) -> Result<(), HomeError> {
        self.keep_old_format()?;
        let pages = self.namer.name(&snapshot.logbook);
        self.pages_lost_from_backup = self.backups.keep(occasion, snapshot, &pages, &(0..0), &mut self.damaged)?;
        Ok(())
    }

    /// The pages of this home, for a game that is played elsewhere and saved here.
    #[doc(hidden)]
    pub fn page_store(&self) -> Arc<dyn PageStore> {
        Arc::new(PagesOnDisk::of_home(&self.folder))
    }

    fn keep_old_format(&mut self) -> Result<(), HomeError> {
        if !self.has_kept_old_format {
            self.backups.keep_old_format()?;
            self.has_kept_old_format = true;
        }
        Ok(())
    }
}

/// Nothing else reads most of the older pages, so each day a few are looked at in turn, and a damaged copy is replaced
/// while the others are still whole.
fn pages_to_check(pages: &NamedPages, day: u32) -> Range<usize> {
    let turns = pages.first_of_newest().div_ceil(PAGES_CHECKED_IN_A_DAY).max(1);
    let first = day as usize % turns * PAGES_CHECKED_IN_A_DAY;
    first..first + PAGES_CHECKED_IN_A_DAY
}

/// The save or its twin, and the pages beside it.
struct SaveCopy {
    save: PathBuf,
    pages: PageFolder,
    /// The pages that this program last saved it with, if all were there.
    pages_in_place: Vec<u64>,
}

impl SaveCopy {
    /// Writes the new pages, then the save, and only then removes the pages that it no longer lists. Returns how many
    /// pages are lost.
    fn replace(
        &mut self,
        bytes: &[u8],
        pages: &NamedPages,
        to_check: &Range<usize>,
        damaged: &mut Damaged,
    ) -> Result<usize, HomeError> {
        // A tap changes no page, and then only the newest are looked for.
        let is_in_place = std::mem::take(&mut self.pages_in_place) == pages.names
            && !pages.names.is_empty()
            && to_check.is_empty()
            && pages.names[pages.first_of_newest()..].iter().all(|&name| self.pages.has(name));
        let lost = if is_in_place { 0 } else { self.pages.fill(pages, pages.names.len(), to_check, damaged)? };
        damaged.rescue(&self.save)?;
        disk::write_part_of_sea(&self.save, bytes)?;
        if !is_in_place {
            self.pages.keep_only(&pages.names.iter().copied().collect(), damaged);
        }
        if lost == 0 {
            self.pages_in_place.clone_from(&pages.names);
        }
        Ok(lost)
    }
}

#[derive(Clone, Copy)]
enum OlderPages {
    Read,
    Left,
}

/// The newest sea that can be read in a home, and the files before it that cannot.
#[derive(Default)]
struct SeaSearch {
    sea: Option<Sea>,
    from_backup: bool,
    unreadable: Vec<(PathBuf, ReadError)>,
}

impl SeaSearch {
    /// A newer version's file, or one that the system will not hand over, is not damaged, so it ends the search.
    fn of(folder: &Path, older: OlderPages) -> Result<Self, HomeError> {
        let (save, mut search) = (folder.join(layout::SAVE), Self::default());
        let store_for = |names: &[u64]| -> Result<Arc<dyn PageStore>, _> {
            Ok(match older {
                OlderPages::Read => Arc::new(PagesInMemory::read(names, &PagesOnDisk::of_home(folder))),
                OlderPages::Left => Arc::new(PagesOnDisk::of_home(folder)),
            })
        };
        for path in backups::all_saves(folder) {
            match files::read_sea(&path, store_for) {
                Ok(sea) => return Ok(Self { sea: Some(sea), from_backup: path != save, ..search }),
                Err(HomeError::Io { cause, .. }) if cause.kind() == ErrorKind::NotFound => {}
                Err(HomeError::Unreadable { path, cause }) if !matches!(cause, ReadError::Newer(_)) => {
                    search.unreadable.push((path, cause));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(search)
    }
}
