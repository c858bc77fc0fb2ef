//! The hour, the season and the weather, which follow the player's own clock.

use ivyholm_scene::{Light, Outdoors};

use super::Game;

impl Game {
    /// The time of day and of year at which the island is shown, and its weather.
    pub fn outdoors(&self) -> Outdoors {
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
