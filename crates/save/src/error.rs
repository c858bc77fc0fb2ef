//! Why a save is not read, and the limit on its size.

use std::io;
use std::path::PathBuf;

/// The most bytes that a save may have apart from the pages of its logbook, and the most for any one page. There may be
/// any number of pages.
pub const LARGEST_SAVE: u64 = if cfg!(test) { 4 << 20 } else { 1 << 30 };

/// Why some bytes are not a sea.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It does not start as a save does.
    #[error("it is not an Ivyholm save")]
    NotASave,
    /// It is a save, but not a whole one.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// It is a save from a home, without the pages that it names.
    #[error(
        "the `logbook` folder that belongs beside it is missing, or for a backup `older-pages`. Copy that too, or use an exported sea"
    )]
    NoLogbook,
    /// It is in this later version of the format.
    #[error("it was saved by a newer Ivyholm (format {0}). Update the game to open it")]
    Newer(u32),
    /// It is over [`LARGEST_SAVE`].
    #[error("it is larger than {} MiB, which only a long logbook can make a save", LARGEST_SAVE >> 20)]
    TooLarge,
}

pub(crate) fn damaged(cause: impl ToString) -> ReadError {
    ReadError::Damaged(cause.to_string())
}

/// A file that the system will not hand over is not damaged, and must not be treated so.
pub(crate) enum Failure {
    Unreadable(ReadError),
    /// With the path of the page, if it was not the save itself.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser has no files"))]
    Io(io::Error, Option<PathBuf>),
}

impl From<ReadError> for Failure {
    fn from(cause: ReadError) -> Self {
        Self::Unreadable(cause)
    }
}

/// For bytes in memory, whose reading cannot fail.
impl From<Failure> for ReadError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Unreadable(cause) => cause,
            Failure::Io(cause, _) => damaged(cause),
        }
    }
}
