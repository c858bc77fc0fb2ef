//! Decides when to save.

use ivyholm_game::{Game, text};
use ivyholm_save::{Snapshot, Storage};

use crate::Mishaps;

/// A burst of taps makes one save, this long after the first.
const AFTER_A_CHANGE: f64 = 0.25;
const AFTER_A_FAILURE: f64 = 5.0;
/// Without any change, only the clock has moved.
const WHILE_IDLE: f64 = 60.0;

pub(crate) struct Autosave {
    storage: Box<dyn Storage>,
    mishaps: Mishaps,
    seen_revision: u64,
    /// The revision at which the last save began.
    started_revision: u64,
    /// When the next save starts.
    pub due: f64,
}

impl Autosave {
    /// The first save is due at once, since the sea may be new or come from a backup.
    pub(crate) fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, mishaps: Mishaps::default(), seen_revision: 0, started_revision: 0, due: f64::MIN }
    }

    pub(crate) fn tick(&mut self, game: &mut Game, seconds: f64) {
        if std::mem::replace(&mut self.seen_revision, game.revision()) != game.revision() {
            self.due = self.due.min(seconds + AFTER_A_CHANGE);
        }
        if seconds >= self.due {
            self.start(game);
            self.due = seconds + WHILE_IDLE;
        }
        if self.report(game).is_err() {
            self.due = self.due.min(seconds + AFTER_A_FAILURE);
        }
    }

    pub(crate) fn is_behind(&self, game: &Game) -> bool {
        self.started_revision != game.revision()
    }

    pub(crate) fn start(&mut self, game: &mut Game) {
        self.started_revision = game.revision();
        for (occasion, backup) in game.take_backups() {
            self.storage.keep_backup(occasion, backup);
        }
        self.storage.save(Snapshot::of(game.sea()));
    }

    pub(crate) fn finish(&mut self, game: &mut Game) -> Result<(), String> {
        self.start(game);
        self.storage.flush();
        // No tick will hear of this failure, so the next must try again.
        self.report(game).inspect_err(|_| self.due = f64::MIN)
    }

    /// Tells the player how the finished saves went, and fails if the newest did.
    fn report(&mut self, game: &mut Game) -> Result<(), String> {
        let mut newest = Ok(());
        while let Some(outcome) = self.storage.outcome() {
            game.warn(
                outcome.as_ref().err().map(|cause| text::with("save-failed", [("cause", cause.as_str().into())])),
            );
            newest = outcome.map(|mishaps| {
                if let Some(remark) = self.mishaps.remark_on(mishaps) {
                    game.remark(remark);
                }
            });
        }
        newest
    }
}
