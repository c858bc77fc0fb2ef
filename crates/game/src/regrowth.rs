//! On a return, the growth since the last look plays again before the card tells of it.

use ivyholm_world::{Age, Moment};

const SECONDS: f32 = 3.0;
/// Growth slows with age, so the replay spends as long on the first so many seconds as on each doubling after them.
const FIRST_STEP: f32 = 600.0;

pub(crate) struct Regrowth {
    from: Moment,
    /// How far it has played, from 0 to 1.
    played: f32,
}

impl Regrowth {
    pub(crate) fn since(from: Moment) -> Self {
        Self { from, played: 0.0 }
    }

    /// Says whether it has ended.
    pub(crate) fn advance(&mut self, elapsed: f32) -> bool {
        self.played += elapsed / SECONDS;
        self.played >= 1.0
    }

    pub(crate) fn moment(&self, now: Moment) -> Moment {
        let steps = now.since(self.from).0 as f32 / FIRST_STEP;
        self.from.after(Age((((1.0 + steps).powf(self.played) - 1.0) * FIRST_STEP) as i64)).min(now)
    }
}
