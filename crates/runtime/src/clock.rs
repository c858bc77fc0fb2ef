//! Where time comes from.

use std::time::Instant;

use ivyholm_world::Reading;
use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The two times that the loop needs.
pub trait Clock {
    /// The date and time, as the device has them.
    fn reading(&self) -> Reading;
    /// Seconds from any fixed start. It never goes back.
    fn seconds(&self) -> f64;
}

/// The system's clock, or one that runs on from a given reading.
pub struct DeviceClock {
    started: Instant,
    /// The given reading, and the system's time when it was given.
    pretence: Option<(Reading, Timestamp)>,
}

impl DeviceClock {
    /// With `start`, the clock reads that now.
    pub fn new(start: Option<Reading>) -> Self {
        Self { started: Instant::now(), pretence: start.map(|reading| (reading, Timestamp::now())) }
    }
}

impl Clock for DeviceClock {
    fn reading(&self) -> Reading {
        let now = Timestamp::now();
        match self.pretence {
            Some((start, then)) => Reading { unix: start.unix + now.duration_since(then).as_secs(), ..start },
            None => Reading::in_zone(now, &TimeZone::system()),
        }
    }

    fn seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}
