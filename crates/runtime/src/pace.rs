//! How soon the next frame is wanted while only water, smoke, leaves and people move.

/// Seconds between such frames while the player is at hand.
pub(crate) const AMBIENT_INTERVAL: f64 = 1.0 / 30.0;
/// From so many seconds after the last touch, frames are so many seconds apart.
const SLOWING: [(f64, f64); 3] = [(0.0, AMBIENT_INTERVAL), (20.0, 1.0 / 15.0), (45.0, 1.0 / 4.0)];
/// The longest that a slow device rests between frames, unless the game is left alone.
const LONGEST_REST: f64 = 0.15;

pub(crate) struct Pace {
    touched: f64,
    /// What the last frame cost, once that is known.
    cost: f64,
}

impl Pace {
    /// A start counts as a touch.
    pub(crate) fn new(started: f64) -> Self {
        Self { touched: started, cost: 0.0 }
    }

    pub(crate) fn note_touch(&mut self, seconds: f64) {
        self.touched = seconds;
    }

    pub(crate) fn note_frame(&mut self) {
        self.cost = 0.0;
    }

    pub(crate) fn note_cost(&mut self, cost: f64) {
        self.cost = cost;
    }

    pub(crate) fn frame_after(&self, began: f64) -> f64 {
        let alone = began - self.touched;
        let interval = SLOWING.iter().rfind(|(after, _)| alone >= *after).map_or(AMBIENT_INTERVAL, |step| step.1);
        // A slow device rests for as long as it worked, which leaves it free to answer the next tap.
        began + interval.max(self.cost + self.cost.min(LONGEST_REST.max(interval)))
    }
}
