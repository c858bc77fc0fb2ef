//! The folder in which a sea is kept.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use ivyholm_world::Sea;

use crate::backups::{Backups, Kind};
use crate::envelope::unseal;
use crate::pages::{self, Shelf};
use crate::{LARGEST_SAVE, ReadError, Snapshot};

const SAVE: &str = "sea.save";

/// Why a home, or a file, cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HomeError {
    /// Another program holds the home.
    #[error("another Ivyholm program is using {}. Close it and try again", .0.display())]
    Busy(PathBuf),
    /// The file is not a sea that this version can open.
    #[error("{} was left as it is, because {cause}", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: ReadError,
    },
    /// The system refused.
    #[error("cannot {action} {}: {cause}", path.display())]
    Io {
        /// What was tried.
        action: &'static str,
        /// On what.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The system has no folder for a user's data.
    #[error("this system names no data folder. Set IVYHOLM_HOME to the folder in which the sea should be kept")]
    NoDefault,
}

pub(crate) fn failed(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> HomeError {
    move |cause| HomeError::Io { action, path: path.to_owned(), cause }
}

/// What was found in a home.
#[derive(Debug)]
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
    /// For the save and for its twin. They share no file, so that damage to one leaves the other.
    shelves: [Shelf; 2],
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
        let backups = Backups::in_home(folder);
        fs::create_dir_all(backups.folder()).map_err(failed("make", folder))?;
        let path = folder.join("lock");
        let lock = File::options().create(true).append(true).open(&path).map_err(failed("write", &path))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => HomeError::Busy(folder.to_owned()),
            TryLockError::Error(cause) => failed("lock", &path)(cause),
        })?;
        [folder, backups.folder()].into_iter().for_each(remove_unfinished_writes);
        Ok(Self { folder: folder.to_owned(), backups, shelves: Default::default(), _lock: lock })
    }

    /// Reads the save of a home that another program holds. That program may remove a page just as the save that listed
    /// it is replaced, so a failed read is tried again.
    pub fn peek(folder: &Path) -> Result<Sea, HomeError> {
        let read = || import(&folder.join(SAVE));
        read().or_else(|_| read()).or_else(|_| read())
    }

    /// Opens the save, or else the newest good backup. Whatever is damaged on the way is moved aside.
    pub fn open(&mut self) -> Result<Opened, HomeError> {
        let mut opened = Opened { sea: None, from_backup: false, set_aside_in: None };
        let save = self.folder.join(SAVE);
        for path in [save.clone()].into_iter().chain(self.backups.newest_first()) {
            match import(&path) {
                Ok(sea) => return Ok(Opened { sea: Some(sea), from_backup: path != save, ..opened }),
                Err(HomeError::Io { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => {}
                Err(HomeError::Unreadable { cause, .. }) if !matches!(cause, ReadError::Newer(_)) => {
                    opened.set_aside_in = Some(self.set_aside(&path)?);
                    let logbook = pages::folder_beside(&path);
                    if (path == save || path == self.backups.twin()) && logbook.exists() {
                        self.set_aside(&logbook)?;
                    }
                }
                Err(error) => return Err(error),
            }
        }
        Ok(opened)
    }

    /// Replaces the save. At every instant the file on disk is the old state or the new one.
    pub fn save(&mut self, snapshot: &Snapshot) -> Result<(), HomeError> {
        let write_on = |shelf: &mut Shelf, path: &Path| {
            write(path, &snapshot.encode_with_pages(shelf.stock(path, &snapshot.logbook)?))?;
            shelf.tidy(path);
            Ok(())
        };
        write_on(&mut self.shelves[0], &self.folder.join(SAVE))?;
        // The change is now safe, so a backup that fails must not be reported as a change that failed.
        let _ = write_on(&mut self.shelves[1], &self.backups.twin());
        if !self.backups.has_daily(snapshot.day()) {
            let _ = self.add_backup(Kind::Daily, snapshot);
        }
        Ok(())
    }

    /// Keeps a backup that ordinary saving does not push out.
    pub fn keep_backup(&mut self, snapshot: &Snapshot) -> Result<(), HomeError> {
        self.add_backup(Kind::Kept, snapshot)
    }

    fn add_backup(&self, kind: Kind, snapshot: &Snapshot) -> Result<(), HomeError> {
        write(&self.backups.next_path(kind, snapshot.day()), &snapshot.encode())?;
        self.backups.prune(kind);
        Ok(())
    }

    fn set_aside(&self, path: &Path) -> Result<PathBuf, HomeError> {
        let folder = self.folder.join("damaged");
        fs::create_dir_all(&folder).map_err(failed("make", &folder))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let free = (1..).map(|serial| folder.join(format!("{serial}-{name}"))).find(|place| !place.exists());
        fs::rename(path, free.expect("serials do not run out")).map_err(failed("set aside", path))?;
        Ok(folder)
    }
}

/// Reads a sea from any file.
pub fn import(path: &Path) -> Result<Sea, HomeError> {
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(failed("read", path))?;
    let claimed = file.metadata().map_err(failed("read", path))?.len();
    if claimed <= LARGEST_SAVE {
        file.take(LARGEST_SAVE + 1).read_to_end(&mut bytes).map_err(failed("read", path))?;
    }
    let unreadable = |cause| HomeError::Unreadable { path: path.to_owned(), cause };
    if claimed.max(bytes.len() as u64) > LARGEST_SAVE {
        return Err(unreadable(ReadError::TooLarge));
    }
    let body = unseal(&bytes).map_err(unreadable)?;
    let pages =
        body.pages.iter().map(|&page| pages::read(path, page)?.map_err(unreadable)).collect::<Result<Vec<_>, _>>()?;
    body.restore(&pages).map_err(unreadable)
}

/// Writes a whole sea to one file, which [`import`] reads on any device.
pub fn export(sea: &Sea, path: &Path) -> Result<(), HomeError> {
    write(path, &Snapshot::of(sea).encode())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), HomeError> {
    let attempt = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    attempt().map_err(failed("write", path))
}

/// A crash in mid-write leaves a temporary file, named like `.sea.save.Ab12Cd`.
fn remove_unfinished_writes(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') && name.rsplit_once(".save.").is_some_and(|(_, suffix)| suffix.len() == 6) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
