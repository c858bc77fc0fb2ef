//! Placing the day's change: the player sees it where it would stand, and nothing is saved until they confirm it.

use glam::Vec2;
use ivyholm_grid::Cell;
use ivyholm_scene::Marks;
use ivyholm_world::{Change, Choice, Island, Variety};

use super::{Behaviour, Mode, ModeName, Next, Sight};
use crate::cursor::{put_cursor, way};
use crate::editing::travel;
use crate::input::Press;
use crate::pages::{self, SidePage};
use crate::play::Play;
use crate::{Button, Command, Page, Tool, text, turns, words};

const PUT_DOWN: Next = Next::Enter(ModeName::Building);

pub(crate) struct Placing {
    choice: Choice,
    /// The variety that the player asked for, as against the one that the island would give.
    wanted: Option<Variety>,
    /// Where the change is legal.
    cells: Vec<Cell>,
    /// The island as it would be.
    preview: Box<Island>,
}

impl Placing {
    /// Takes up a change from the plan by its name, at its best place, or tells the player why not.
    pub(super) fn take_up(play: &mut Play, name: Option<&str>) -> Next {
        let change = name.and_then(Change::from_name).filter(|_| matches!(play.pages.open(), Some(SidePage::Plan)));
        let Some(placing) = change.and_then(|change| Self::at_best_place(play, change)) else { return PUT_DOWN };
        play.fly_to(placing.choice.cell);
        Next::Become(Box::new(Mode::Placing(placing)))
    }

    fn at_best_place(play: &mut Play, change: Change) -> Option<Self> {
        let sea = play.document.sea();
        let (index, island) = (sea.current(), sea.island());
        if let Err(error) = sea.may_take_turn(index) {
            play.outbox.remark(words::refusal(sea, &error));
            return None;
        }
        let plan = sea.plan(index);
        if let Some((_, waiting)) = plan.waiting.iter().find(|(other, _)| *other == change) {
            play.outbox.remark(words::waiting(change, waiting));
            return None;
        }
        let suggested = plan.suggestion.filter(|choice| choice.change == change).map(|choice| choice.cell);
        let cell = suggested
            .or_else(|| island.best_place(change, sea.coming_day(index)))
            .or_else(|| change.rule().cells(island).first().copied())?;
        Self::of(play, Choice::new(change, cell))
    }

    fn of(play: &mut Play, wanted: Choice) -> Option<Self> {
        let sea = play.document.sea();
        let mut preview = Box::new(sea.island().clone());
        match preview.make(wanted, sea.coming_day(sea.current())) {
            Ok(choice) => {
                let cells = wanted.change.rule().cells(sea.island());
                play.pages.drop_card();
                play.redraw();
                Some(Self { choice, wanted: wanted.variety, cells, preview })
            }
            Err(unmet) => {
                play.outbox.remark(words::illegal(wanted.change, unmet));
                None
            }
        }
    }

    /// A choice that is not legal leaves the change where it was.
    fn try_out(&mut self, play: &mut Play, wanted: Choice) {
        if let Some(placing) = Self::of(play, wanted) {
            *self = placing;
        }
    }

    fn move_to(&mut self, play: &mut Play, cell: Cell) {
        let variety = self.wanted.filter(|variety| variety.fits(play.island(), cell));
        self.try_out(play, Choice { cell, variety, ..self.choice });
    }

    /// The change goes only where it is legal, however far that is.
    fn step(&mut self, play: &mut Play, direction: Vec2) {
        let wanted = play.viewport.on_ground(direction);
        let ways = self.cells.iter().map(|&cell| (cell, way(play.island(), self.choice.cell, cell)));
        let detour = |way: Vec2| way.length() + way.perp_dot(wanted).abs();
        let ahead = ways.filter(|(_, way)| way.dot(wanted) > 0.05);
        if let Some((cell, _)) = ahead.min_by(|a, b| detour(a.1).total_cmp(&detour(b.1))) {
            self.move_to(play, cell);
            put_cursor(play, cell);
        }
    }
}

impl Behaviour for Placing {
    /// It needs a change, and so begins with [`Placing::take_up`].
    fn enter(_: &mut Play) -> Option<Self> {
        None
    }

    fn tap(&mut self, play: &mut Play, press: Press, _: Button) -> Next {
        if let Some(hit) = press.target(Tool::Build) {
            self.move_to(play, hit.cell);
        }
        Next::Stay
    }

    fn long_press(&mut self, play: &mut Play, press: Press) -> bool {
        play.inspect(press);
        true
    }

    fn command(&mut self, play: &mut Play, command: &Command) -> Option<Next> {
        match command {
            Command::Choose(name) => return Some(Self::take_up(play, name.as_deref())),
            Command::ChooseVariety(name) => {
                self.try_out(play, Choice { variety: name.as_deref().and_then(Variety::from_name), ..self.choice });
            }
            Command::Cursor(direction) => self.step(play, (*direction).into()),
            Command::TakeTurn(turn) => {
                if let Some(taken) = turns::take(play, turn.clone(), Some(self.choice)) {
                    taken.show(play);
                    return Some(PUT_DOWN);
                }
            }
            Command::Tool(tool) => {
                play.tool = *tool;
                return Some(PUT_DOWN);
            }
            Command::Undo | Command::Redo => {
                travel(play, command);
                return Some(PUT_DOWN);
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn day_ends(&mut self, play: &mut Play) -> Next {
        play.outbox.remark(text::plain("turn-overtaken"));
        PUT_DOWN
    }

    fn sight<'a>(&'a self, _: &'a Play) -> Sight<'a> {
        Sight::Island(&self.preview)
    }

    fn marks(&self, _: &Play) -> Marks {
        Marks { pointer: None, offered: self.cells.clone(), chosen: Some(self.choice.cell) }
    }

    fn page(&self, play: &mut Play) -> Option<Page> {
        Some(pages::plan(play.sea(), Some(self.choice)))
    }

    fn hint(&self, _: &Play) -> Option<&'static str> {
        Some("hint-place")
    }
}
