//! What can go wrong with files, and what the player can do about it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::layout::SAVE;
use crate::ReadError;
use crate::error::Failure;
use crate::snapshot::TooLargeToWrite;

/// Why a home, or a file, cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HomeError {
    /// Another program holds the home.
    #[error("another Ivyholm program is using {}. Close it and try again", .0.display())]
    Busy(PathBuf),
    /// The file is not a sea that this version can open.
    #[error("{} was left as it is, because {cause}{}", path.display(), way_round(path, cause))]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: ReadError,
    },
    /// The system refused.
    #[error("cannot {action} {}: {cause}{}", path.display(), remedy(cause))]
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
    /// The file would be past [`LARGEST_SAVE`](crate::LARGEST_SAVE), and so was not written.
    #[error("cannot write {}: {TooLargeToWrite}", .0.display())]
    TooLarge(PathBuf),
    /// An export would have replaced a save, a backup or another of the game's own files.
    #[error("{} is where the game keeps a sea, so nothing was written. Choose another place", .0.display())]
    PartOfHome(PathBuf),
}

pub(super) fn failed(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> HomeError {
    move |cause| HomeError::Io { action, path: path.to_owned(), cause }
}

pub(super) fn reading(save: &Path) -> impl FnOnce(Failure) -> HomeError {
    move |failure| match failure {
        Failure::Unreadable(cause) => HomeError::Unreadable { path: save.to_owned(), cause },
        Failure::Io(cause, page) => failed("read", page.as_deref().unwrap_or(save))(cause),
    }
}

fn remedy(cause: &io::Error) -> &'static str {
    match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => ". Make room on that disk",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => ". Check that you may read and write there",
        _ => "",
    }
}

/// One flipped bit can make a save's version look newer, and only the player knows whether it is.
fn way_round(path: &Path, cause: &ReadError) -> &'static str {
    match cause {
        ReadError::Newer(_) if path.ends_with(SAVE) => {
            ". If no newer Ivyholm has had it, it is damaged: move it out of its folder, and the newest backup opens"
        }
        _ => "",
    }
}
