//! Towns from Townscaper: reading its strings and files, and giving each column a cell. `docs/townscaper.md` describes it.

mod file;
mod fitting;
mod frame;
mod search;
mod settling;
mod string;
mod town;
#[cfg(feature = "writing")]
pub mod writing;

pub use fitting::Fitting;
pub use frame::Frame;
pub use settling::{Fitted, LeftOut};
pub use town::{Place, Town};

/// A longer text is refused unread, unless it is a file.
pub const LONGEST_STRING: usize = 256 << 10;
/// A longer file is refused unread.
pub const LONGEST_FILE: usize = 16 << 20;

/// Why a text is not a town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TownError {
    /// Nothing in it looks like one.
    #[error("there is no Townscaper town in this text. Give its string, its link or its .scape file")]
    NoTown,
    /// It holds an Ivyholm code, whole or damaged.
    #[error("this is an Ivyholm code, and not a Townscaper string")]
    IvyholmCode,
    /// The string ends in the middle of a column.
    #[error("the Townscaper string is cut short: it ends in the middle of a column. Copy all of it")]
    CutShort,
    /// It begins as a town does, and then says what cannot be.
    #[error("the Townscaper string is damaged: some of it is missing or mistyped. Copy it again")]
    Damaged,
    /// It is over [`LONGEST_STRING`].
    #[error("the text is longer than {} KiB. Give just the string or its link", LONGEST_STRING >> 10)]
    TooLong,
    /// It is over [`LONGEST_FILE`].
    #[error("this is too large: a .scape file has at most {} MiB, and a string {} KiB", LONGEST_FILE >> 20, LONGEST_STRING >> 10)]
    FileTooLarge,
    /// The file ends before its last tag.
    #[error("the .scape file is cut short")]
    FileCutShort,
    /// The file is not good XML, or holds a wrong number, at this line.
    #[error("the .scape file is damaged at line {0}")]
    FileDamaged(u32),
    /// The file's columns do not count the blocks that it holds.
    #[error("the .scape file is damaged: its columns count more or fewer blocks than it holds")]
    FileMiscounted,
    /// There is not one block in it.
    #[error("this Townscaper town is empty")]
    Empty,
}

impl Town {
    /// Reads a `.scape` file, or the string or link that is somewhere in a text, however it has been wrapped or quoted.
    pub fn read(text: &str) -> Result<Self, TownError> {
        if text.len() > LONGEST_FILE {
            return Err(TownError::FileTooLarge);
        }
        let start = text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        if file::is_one(start) { file::read(start) } else { search::town_in(text) }
    }
}
