//! Looking back through an island's history. What is shown is past, so nothing in it can be touched.

use ivyholm_world::{Age, Island, Moment, Timeline};

use super::{Behaviour, Next, Sight};
use crate::play::Play;
use crate::text::{duration, plain, with};
use crate::viewport::Viewport;
use crate::{Command, Page, TimelapsePage};

pub(crate) struct Timelapse {
    timeline: Box<Timeline>,
    /// The island as it was, and when.
    island: Box<Island>,
    moment: Moment,
}

impl Behaviour for Timelapse {
    fn enter(play: &mut Play) -> Option<Self> {
        play.look(Viewport::frame_island);
        let timeline = Timeline::of(play.shown_sea(), play.shown_sea().current());
        let (island, moment) = timeline.at(1.0);
        Some(Self { timeline: Box::new(timeline), island: Box::new(island), moment })
    }

    fn command(&mut self, play: &mut Play, command: &Command) -> Option<Next> {
        let Command::Rewind(share) = command else { return None };
        let (island, moment) = self.timeline.at(share.clamp(0.0, 1.0));
        *self.island = island;
        self.moment = moment;
        play.redraw();
        Some(Next::Stay)
    }

    fn sight<'a>(&'a self, _: &'a Play) -> Sight<'a> {
        Sight::Island(&self.island)
    }

    fn moment(&self, _: &Play) -> Moment {
        self.moment
    }

    fn page(&self, play: &mut Play) -> Option<Page> {
        let when = match play.sea().clock.now.since(self.moment) {
            age if age < Age::minutes(1) => plain("timelapse-now"),
            age => with("timelapse-ago", [("age", duration(age).into())]),
        };
        Some(Page::Timelapse(TimelapsePage { when }))
    }
}
