//! The hour, the season and the weather. All follow from the clock, and none is stored.

use ivyholm_world::Reading;

use crate::luck::Luck;
use crate::site::smoothstep;

const DAYS_IN_A_YEAR: f64 = 365.2425;
/// The weather is drawn afresh for every so many minutes.
const SPELL_MINUTES: i64 = 40;

/// What it is like outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outdoors {
    /// The hour, from 0 to 24.
    pub hour: f32,
    /// How far the year has come, from 0 in the middle of January in the north, to 1.
    pub season: f32,
    /// How misty it is, from 0 to 1.
    pub mist: f32,
    /// How hard it rains, or in winter snows, from 0 to 1.
    pub rain: f32,
}

impl Outdoors {
    /// A fine day in high summer.
    pub fn fair(hour: f32) -> Self {
        Self { hour, season: 0.5, mist: 0.0, rain: 0.0 }
    }

    /// The same season, with fine weather at this hour.
    pub fn cleared_at(self, hour: f32) -> Self {
        Self { season: self.season, ..Self::fair(hour) }
    }

    /// Whether the ground is under snow.
    pub fn is_snowy(&self) -> bool {
        self.seasons()[2] > 0.5
    }

    /// As it is when a clock reads this. It moves on by whole minutes, so that shadows need not be drawn every frame.
    pub fn at(reading: Reading, is_southern: bool) -> Self {
        let minutes = (reading.unix + i64::from(reading.offset)).div_euclid(60);
        let hour = minutes.rem_euclid(24 * 60) as f32 / 60.0;
        let years = (reading.date() - 14) as f64 / DAYS_IN_A_YEAR + if is_southern { 0.5 } else { 0.0 };
        let lot = Luck::new("weather", minutes.div_euclid(SPELL_MINUTES) as usize).unit();
        let through = minutes.rem_euclid(SPELL_MINUTES) as f32 / SPELL_MINUTES as f32;
        let spell = smoothstep(0.0, 0.25, through.min(1.0 - through));
        let chance_of_mist = if (6.0..10.0).contains(&hour) { 0.3 } else { 0.03 };
        Self {
            hour,
            season: years.rem_euclid(1.0) as f32,
            mist: if lot > 1.0 - chance_of_mist { spell } else { 0.0 },
            rain: if lot < 0.08 { spell } else { 0.0 },
        }
    }

    /// How much it is spring, autumn and winter, each from 0 to 1. The rest is summer.
    pub fn seasons(&self) -> [f32; 3] {
        let near = |middle: f32, from: f32, to: f32| {
            smoothstep(to, from, ((self.season - middle + 0.5).rem_euclid(1.0) - 0.5).abs())
        };
        [near(0.25, 0.08, 0.15), near(0.77, 0.07, 0.14), near(0.0, 0.09, 0.15)]
    }
}
