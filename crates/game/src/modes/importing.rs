//! Bringing a town from Townscaper: the player frames the part to bring, if it is too large, and it is fitted to the grid.

use glam::Vec2;
use ivyholm_townscaper::{Fitting, Frame, Town};

use super::{Behaviour, ModeName, Next};
use crate::pages::Topic;
use crate::play::Play;
use crate::text::{plain, with};
use crate::{Command, Event, Page, TownPage};

/// A plan is so many dots across, at most. That bounds what the interface is sent, however large the town.
const DOTS: usize = 256;
/// The cells of open water around a plan.
const BORDER: f32 = 3.0;

pub(crate) struct Importing {
    town: Town,
    frame: Frame,
    /// The middle of the square that the plan shows, and its side, in cells.
    middle: Vec2,
    side: f32,
    needs_frame: bool,
    fitting: Option<Box<Fitting>>,
}

impl Importing {
    pub(crate) fn of(town: Town, play: &mut Play) -> Self {
        let ([least, most], frame) = (town.bounds(), Frame::best_for(&town));
        let needs_frame = frame.count(&town) < town.column_count();
        let fitting = (!needs_frame).then(|| Box::new(Fitting::new(&town, frame)));
        let side = (most - least).max_element().max(Frame::REACH * 2.4) + 2.0 * BORDER;
        let importing = Self { town, frame, middle: least.midpoint(most), side, needs_frame, fitting };
        importing.send_plan(play);
        importing
    }

    fn on_plan(&self, point: Vec2) -> Vec2 {
        (point - self.middle) / self.side + 0.5
    }

    fn send_plan(&self, play: &mut Play) {
        let (mut is_taken, mut dots) = (vec![false; DOTS * DOTS], Vec::new());
        for (point, colour) in self.town.plan().filter(|_| self.needs_frame) {
            let at = self.on_plan(point);
            let [x, y] = at.to_array().map(|share| ((share * DOTS as f32) as usize).min(DOTS - 1));
            if !std::mem::replace(&mut is_taken[y * DOTS + x], true) {
                dots.push(((at.x * 1000.0) as u16, (at.y * 1000.0) as u16, colour.map(|colour| colour.number())));
            }
        }
        play.outbox.send(Event::TownPlan(dots));
    }
}

impl Behaviour for Importing {
    /// It needs a town, and so begins with [`Importing::of`].
    fn enter(_: &mut Play) -> Option<Self> {
        None
    }

    fn command(&mut self, play: &mut Play, command: &Command) -> Option<Next> {
        match command {
            Command::Hello => {
                self.send_plan(play);
                return None;
            }
            Command::MoveFrame(to) if self.fitting.is_none() => {
                self.frame.centre = self.middle + (Vec2::from(*to).clamp(Vec2::ZERO, Vec2::ONE) - 0.5) * self.side;
            }
            Command::BringTown if self.fitting.is_none() && self.frame.count(&self.town) > 0 => {
                self.fitting = Some(Box::new(Fitting::new(&self.town, self.frame)));
            }
            _ => return None,
        }
        play.pages.work_out_again();
        Some(Next::Stay)
    }

    fn advance(&mut self, play: &mut Play, _: f64) -> Next {
        let Some(fitting) = &mut self.fitting else { return Next::Stay };
        play.pages.work_out_again();
        if fitting.advance() {
            return Next::Stay;
        }
        let fitted = fitting.finish(play.sea().clock.now);
        play.begin_visit(fitted.island);
        play.pages.show_card(Topic::Brought(fitted.sources.len(), fitted.left_out));
        Next::Enter(ModeName::Building)
    }

    fn is_expectant(&self, _: &Play) -> bool {
        self.fitting.is_some()
    }

    fn page(&self, _: &mut Play) -> Option<Page> {
        let (inside, all) = (self.frame.count(&self.town), self.town.column_count());
        let count = match inside {
            0 => plain("town-frame-empty"),
            _ => with("town-frame-count", [("inside", inside.into()), ("all", all.into())]),
        };
        Some(Page::Town(TownPage {
            frame: self.needs_frame.then(|| self.on_plan(self.frame.centre).into()),
            reach: Frame::REACH / self.side,
            cell: 1.0 / self.side,
            count,
            may_bring: inside > 0,
            progress: self.fitting.as_ref().map(|fitting| fitting.progress()),
        }))
    }
}
