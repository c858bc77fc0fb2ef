//! Saving without holding up a frame.

use std::path::PathBuf;

use crate::Snapshot;

/// What went amiss around a save that was itself written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mishap {
    /// An unreadable file was moved here, that would otherwise have been overwritten or removed.
    SetAside(PathBuf),
    /// A backup could not be written. The cause is for people.
    NoBackup(String),
}

/// Why a backup is kept. Each occasion has room of its own, so that no number of absences can push out a replaced sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    /// It is the first save of a day. A home keeps these by itself.
    Daily,
    /// The clock is about to jump far ahead.
    Jump,
    /// An import or a new sea is about to take its place.
    Replaced,
}

impl Occasion {
    const ALL: [Self; 3] = [Self::Daily, Self::Jump, Self::Replaced];

    /// The word for it in a backup's name.
    pub fn name(self) -> &'static str {
        ["daily", "jump", "replaced"][self as usize]
    }

    /// The occasion with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|occasion| occasion.name() == name)
    }
}

/// How a save went. The error is for people.
pub type Outcome = Result<Vec<Mishap>, String>;

/// Somewhere to put saves. No method but [`Storage::flush`] may wait.
pub trait Storage {
    /// Starts to save.
    fn save(&mut self, snapshot: Snapshot);
    /// Keeps a backup. No later save is written until it is safe.
    fn keep_backup(&mut self, occasion: Occasion, snapshot: Snapshot);
    /// How the next finished save went, oldest first. One that a newer save overtook may have no outcome.
    fn outcome(&mut self) -> Option<Outcome>;
    /// Waits for all that was started.
    fn flush(&mut self);
}
