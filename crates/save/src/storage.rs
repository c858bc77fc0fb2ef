//! Saving without holding up a frame.

use std::path::PathBuf;

use crate::{Occasion, Snapshot};

/// What went amiss around a save that was itself written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mishap {
    /// An unreadable file was moved here, that would otherwise have been overwritten or removed.
    SetAside(PathBuf),
    /// A backup could not be written. The cause is for people.
    NoBackup(String),
    /// No copy of so many old posts can be read. The logbook goes on without them.
    LostPosts(usize),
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
