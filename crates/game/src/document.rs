//! What is kept from one sitting to the next: the sea and the settings.

use ivyholm_save::{Occasion, Snapshot};
use ivyholm_scene::{Light, Outdoors};
use ivyholm_world::{Age, Reading, Sea};

use crate::Settings;

/// A shorter absence is not worth a save or a greeting.
pub(crate) const AWAY: Age = Age::minutes(10);
/// Turns are offered after so many edits, or on the second day.
pub(crate) const EDITS_BEFORE_TURNS: usize = 10;

/// The sea can be changed only through this, so no change goes unsaved, and nothing else calls for a save.
pub(crate) struct Document {
    sea: Sea,
    pub settings: Settings,
    /// The clock, as it was last read.
    reading: Option<Reading>,
    /// How many days the present catch-up began with.
    days_to_catch_up: u32,
    revision: u64,
    backups: Vec<(Occasion, Snapshot)>,
}

impl Document {
    pub(crate) fn new(mut sea: Sea) -> Self {
        sea.visit(sea.home());
        Self {
            sea,
            settings: Settings::default(),
            reading: None,
            days_to_catch_up: 0,
            revision: 0,
            backups: Vec::new(),
        }
    }

    pub(crate) fn sea(&self) -> &Sea {
        &self.sea
    }

    /// Goes up with each change that should be saved.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn change(&mut self) -> &mut Sea {
        self.revision += 1;
        &mut self.sea
    }

    /// For a change that the sea may refuse, and is then as it was.
    pub(crate) fn try_change<T, E>(&mut self, change: impl FnOnce(&mut Sea) -> Result<T, E>) -> Result<T, E> {
        change(&mut self.sea).inspect(|_| self.revision += 1)
    }

    /// Goes on with another sea, and offers the present one as a backup.
    pub(crate) fn replace(&mut self, mut sea: Sea) {
        sea.visit(sea.home());
        let old = std::mem::replace(self.change(), sea);
        self.backups.push((Occasion::Replaced, Snapshot::of(&old)));
        self.days_to_catch_up = 0;
    }

    pub(crate) fn take_backups(&mut self) -> Vec<(Occasion, Snapshot)> {
        std::mem::take(&mut self.backups)
    }

    pub(crate) fn reading(&self) -> Option<Reading> {
        self.reading
    }

    /// The passing of seconds is no change: the idle save is soon enough for it.
    pub(crate) fn read_clock(&mut self, reading: Reading) {
        if self.sea.clock.would_jump(reading) {
            self.backups.push((Occasion::Jump, Snapshot::of(&self.sea)));
        }
        self.reading = Some(reading);
        let passage = self.sea.clock.read(reading);
        if passage.days > 0 || passage.age >= AWAY {
            self.days_to_catch_up = self.sea.clock.days_due;
            self.revision += 1;
        }
    }

    /// Notes that the player has seen the sea as it is now. That is no change either.
    pub(crate) fn mark_seen(&mut self) {
        self.sea.last_seen = self.sea.clock.now;
        self.sea.posts_seen = self.sea.logbook().len();
    }

    /// Whether days are still to be played. Any other change to the sea would then land in the past.
    pub(crate) fn is_catching_up(&self) -> bool {
        self.sea.clock.days_due > 0
    }

    /// How far the catch-up has come, from 0 to 1.
    pub(crate) fn progress(&self) -> Option<f32> {
        let due = self.sea.clock.days_due;
        self.is_catching_up().then(|| 1.0 - due as f32 / self.days_to_catch_up.max(due) as f32)
    }

    pub(crate) fn edits_at_home(&self) -> usize {
        self.sea.islands()[self.sea.home()].history.done.len()
    }

    /// The player's island that holds the turn.
    pub(crate) fn waiting_island(&self) -> Option<usize> {
        Some(self.sea.turn()).filter(|&index| self.sea.may_take_turn(index).is_ok())
    }

    /// The hour, the season and the weather, which follow the player's own clock.
    pub(crate) fn outdoors(&self) -> Outdoors {
        let Some(reading) = self.reading else { return Outdoors::fair(Light::USUAL_HOUR) };
        let real = Outdoors::at(reading, self.settings.southern);
        match self.settings.hour.filter(|hour| hour.is_finite()) {
            // Someone who moves the sun wants to see it.
            Some(hour) => real.cleared_at(hour.clamp(0.0, 24.0)),
            // The first look at an island is never through rain.
            None if self.sea.clock.day == 0 => real.cleared_at(real.hour),
            None => real,
        }
    }
}
