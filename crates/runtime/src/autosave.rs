//! Decides when to save.

use ivyholm_game::{Game, text};
use ivyholm_save::{Snapshot, Storage};

/// A burst of taps makes one save, this long after the first.
const AFTER_A_CHANGE: f64 = 0.25;
const AFTER_A_FAILURE: f64 = 5.0;
/// Without any change, only the clock has moved.
const WHILE_IDLE: f64 = 60.0;

pub(crate) struct Autosave {
    storage: Box<dyn Storage>,
    seen_revision: u64,
    /// When the next save starts.
    pub due: f64,
}

impl Autosave {
    /// The first save is due at once, since the sea may be new or come from a backup.
    pub(crate) fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, seen_revision: 0, due: f64::MIN }
    }

    pub(crate) fn tick(&mut self, game: &mut Game, seconds: f64) {
        if std::mem::replace(&mut self.seen_revision, game.revision()) != game.revision() {
            self.due = self.due.min(seconds + AFTER_A_CHANGE);
        }
        if seconds >= self.due {
            self.start(game);
            self.due = seconds + WHILE_IDLE;
        }
        if let Some(outcome) = self.storage.outcome() {
            if outcome.is_err() {
                self.due = self.due.min(seconds + AFTER_A_FAILURE);
            }
            game.warn(outcome.err().map(|cause| text::with("save-failed", [("cause", cause.into())])));
        }
    }

    pub(crate) fn start(&mut self, game: &mut Game) {
        if let Some(backup) = game.take_backup() {
            self.storage.keep_backup(backup);
        }
        self.storage.save(Snapshot::of(game.sea()));
    }

    pub(crate) fn finish(&mut self, game: &mut Game) -> Result<(), String> {
        self.start(game);
        self.storage.flush();
        self.storage.outcome().unwrap_or(Ok(()))
    }
}
