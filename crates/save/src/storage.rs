//! Saving without holding up a frame.

use crate::Snapshot;

/// Somewhere to put saves. No method but [`Storage::flush`] may wait.
pub trait Storage {
    /// Starts to save.
    fn save(&mut self, snapshot: Snapshot);
    /// Keeps a backup. No later save is written until it is safe.
    fn keep_backup(&mut self, snapshot: Snapshot);
    /// How the newest finished save went, if one has finished since the last call. The error is for people.
    fn outcome(&mut self) -> Option<Result<(), String>>;
    /// Waits for all that was started.
    fn flush(&mut self);
}
