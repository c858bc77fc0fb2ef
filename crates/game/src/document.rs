//! What is kept from one sitting to the next: the sea and the settings.

use ivyholm_save::{Occasion, Snapshot};
use ivyholm_scene::{Light, Outdoors, TimeOfDay};
use ivyholm_world::{Age, Island, Keeper, Reading, Sea};

use crate::Settings;
use crate::outdoors::Sky;

/// A shorter absence is not worth a save or a greeting.
pub(crate) const AWAY: Age = Age::minutes(10);
/// Turns are offered after so many edits, or on the second day.
pub(crate) const EDITS_BEFORE_TURNS: usize = 10;

/// The sea can be changed only through this, so no change goes unsaved, and nothing else calls for a save.
pub(crate) struct Document {
    sea: Sea,
    pub settings: Settings,
    pub sky: Sky,
    /// The clock, as it was last read.
    reading: Option<Reading>,
    /// How many days the present catch-up began with.
    days_to_catch_up: u32,
    revision: u64,
    backups: Vec<(Occasion, Snapshot)>,
}

/// A sitting that ended at a neighbour's goes on where the player has built most lately.
fn where_to_begin(sea: &Sea) -> usize {
    let newest_house =
        |island: &Island| island.plots().filter_map(|(_, plot)| Some(plot.column.as_ref()?.laid())).max();
    let own = sea.islands().iter().enumerate().rev().filter(|(_, island)| island.keeper == Keeper::Player);
    let latest = own.max_by_key(|(_, island)| newest_house(island)).filter(|_| sea.island().keeper == Keeper::Wild);
    latest.map_or(sea.home(), |(index, _)| index)
}

impl Document {
    pub(crate) fn new(mut sea: Sea) -> Self {
        sea.visit(where_to_begin(&sea));
        Self {
            sea,
            settings: Settings::default(),
            sky: Sky::default(),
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
        sea.visit(where_to_begin(&sea));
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
        if let Some(is_southern) = self.sky.hemisphere(self.settings).filter(|&is_so| is_so != self.sea.is_southern) {
            self.change().is_southern = is_southern;
        }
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

    /// How many edits stand on the player's islands.
    pub(crate) fn edits(&self) -> usize {
        let own = self.sea.islands().iter().filter(|island| island.keeper == Keeper::Player);
        own.map(|island| island.history.edits()).sum()
    }

    /// The Great Sea is for the second day.
    pub(crate) fn offers_sea(&self) -> bool {
        self.sea.clock.day > 0
    }

    /// The player's island that holds the turn.
    pub(crate) fn waiting_island(&self) -> Option<usize> {
        Some(self.sea.turn()).filter(|&index| self.sea.may_take_turn(index).is_ok())
    }

    /// People keep the hour of the light, be that the real one or not.
    pub(crate) fn time_of_day(&self) -> TimeOfDay {
        let held = TimeOfDay::held_at(self.outdoors().hour);
        match self.reading.map(TimeOfDay::at) {
            Some(real) if self.sky.is_real_hour(self.settings, &self.sea.clock) => real,
            real => TimeOfDay { seconds: real.map_or(0.0, |real| real.seconds), ..held },
        }
    }

    pub(crate) fn outdoors(&self) -> Outdoors {
        let at = |reading| self.sky.outdoors(self.settings, &self.sea.clock, reading);
        self.reading.map_or(Outdoors::fair(Light::USUAL_HOUR), at)
    }
}
