//! Looking back through an island's history.

use ivyholm_world::{Age, Island, Moment, Timeline};

use super::Game;
use crate::text::{duration, plain, with};
use crate::{PageName, TimelapsePage};

/// The island as it was.
pub(super) struct Rewound {
    timeline: Timeline,
    pub island: Island,
    pub moment: Moment,
}

impl Game {
    /// The moment at which the island is shown.
    pub fn shown_moment(&self) -> Moment {
        self.rewound.as_ref().map_or(self.sea.clock.now, |rewound| rewound.moment)
    }

    pub(super) fn rewind(&mut self, share: f32) {
        if self.page == Some(PageName::Timelapse) {
            let sea = self.guest.as_ref().unwrap_or(&self.sea);
            let timeline =
                self.rewound.take().map_or_else(|| Timeline::of(sea, sea.current()), |rewound| rewound.timeline);
            let (island, moment) = timeline.at(share.clamp(0.0, 1.0));
            (self.rewound, self.heard.page) = (Some(Rewound { timeline, island, moment }), None);
            self.rewinds += 1;
        }
    }

    pub(super) fn timelapse_page(&self) -> TimelapsePage {
        let when = match self.sea.clock.now.since(self.shown_moment()) {
            age if age < Age::minutes(1) => plain("timelapse-now"),
            age => with("timelapse-ago", [("age", duration(age).into())]),
        };
        TimelapsePage { when }
    }
}
