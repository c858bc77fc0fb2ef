//! Placing the day's change: the player sees it where it would stand, and nothing is saved until they confirm it.

use glam::Vec2;
use ivyholm_grid::Cell;
use ivyholm_scene::Marks;
use ivyholm_world::{Change, Choice, Day, Island, Variety};

use super::{Behaviour, Mode, ModeName, Next, Sight};
use crate::counsel::Counsel;
use crate::cursor::{put_cursor, way};
use crate::editing::travel;
use crate::input::Press;
use crate::pages::{self, SidePage, Topic};
use crate::play::Play;
use crate::{Button, Command, Page, Tool, errand, turns, words};

const PUT_DOWN: Next = Next::Enter(ModeName::Building);

pub(crate) struct Placing {
    choice: Choice,
    /// The variety that the player asked for, as against the one that the island would give.
    wanted: Option<Variety>,
    /// Where the change is legal.
    cells: Vec<Cell>,
    /// The island as it would be.
    preview: Box<Island>,
    /// Whether it is Claude's choice, and so has Claude's words.
    pub is_counsel: bool,
}

/// Where a change is legal, as its variety if it has one.
fn places(island: &Island, wanted: Choice) -> Vec<Cell> {
    let mut cells = wanted.change.rule().cells(island);
    cells.retain(|&cell| wanted.variety.is_none_or(|variety| variety.fits(island, cell)));
    cells
}

impl Placing {
    /// Takes up a change from the plan by its name, at its best place, or tells the player why not.
    pub(super) fn take_up(play: &mut Play, name: Option<&str>) -> Next {
        let Some(change) = name.and_then(Change::from_name) else { return PUT_DOWN };
        Self::begin(play, change, play.pages.drafts.choice(play.sea().island().id, change), false)
    }

    /// The same for Claude's choice. It starts at Claude's place, unless that has gone.
    pub(crate) fn take_up_counsel(play: &mut Play) -> Next {
        let Some(counsel) = play.pages.drafts.counsel(play.sea().island().id) else { return PUT_DOWN };
        Self::begin(play, counsel.choice.change, Some(counsel.choice), true)
    }

    fn begin(play: &mut Play, change: Change, left: Option<Choice>, is_counsel: bool) -> Next {
        let is_on_plan = matches!(play.pages.open(), Some(SidePage::Plan));
        let Some(placing) = is_on_plan.then(|| Self::at_best_place(play, change, left)).flatten() else {
            return PUT_DOWN;
        };
        errand::begin(play);
        play.fly_to(placing.choice.cell);
        Next::Become(Box::new(Mode::Placing(Self { is_counsel, ..placing })))
    }

    fn at_best_place(play: &mut Play, change: Change, left: Option<Choice>) -> Option<Self> {
        let sea = play.document.sea();
        let (index, island) = (sea.current(), sea.island());
        if let Err(error) = sea.may_take_turn(index) {
            play.outbox.refuse(words::refusal_in_days(sea, &error));
            return None;
        }
        let plan = sea.plan(index);
        if let Some((_, waiting)) = plan.waiting.iter().find(|(other, _)| *other == change) {
            play.outbox.refuse(words::waiting(change, waiting));
            return None;
        }
        let is_legal = |left: &Choice| change.rule().check(island, left.cell, left.variety).is_ok();
        let left = left.filter(is_legal);
        Self::of(play, left.or_else(|| Some(Choice::new(change, pages::offered_place(sea, &plan, change)?)))?)
    }

    fn of(play: &mut Play, wanted: Choice) -> Option<Self> {
        let sea = play.document.sea();
        let mut preview = Box::new(sea.island().clone());
        match preview.make(wanted, Day { dawn: sea.clock.now, ..sea.coming_day(sea.current()) }) {
            Ok(choice) => {
                let cells = places(sea.island(), wanted);
                play.pages.drop_card();
                play.redraw();
                Some(Self { choice, wanted: wanted.variety, cells, preview, is_counsel: false })
            }
            Err(unmet) => {
                play.outbox.refuse(words::illegal(wanted.change, unmet));
                None
            }
        }
    }

    fn counsel<'a>(&self, play: &'a Play) -> Option<&'a Counsel> {
        play.pages.drafts.counsel(self.preview.id).filter(|_| self.is_counsel)
    }

    /// A choice that is not legal leaves the change where it was.
    fn try_out(&mut self, play: &mut Play, wanted: Choice) {
        if let Some(placing) = Self::of(play, wanted) {
            *self = Self { is_counsel: self.is_counsel, ..placing };
        }
    }

    fn move_to(&mut self, play: &mut Play, cell: Cell) {
        self.try_out(play, Choice { cell, variety: self.wanted, ..self.choice });
    }

    /// It moves to the nearest cell that suits the variety, if this one does not.
    fn come_as(&mut self, play: &mut Play, variety: Option<Variety>) {
        let (wanted, from) = (Choice { variety, ..self.choice }, self.choice.cell);
        let distance = |&cell: &Cell| way(play.island(), from, cell).length().to_bits();
        let cell = places(play.island(), wanted).into_iter().min_by_key(distance).unwrap_or(from);
        self.try_out(play, Choice { cell, ..wanted });
        if self.choice.cell != from {
            play.fly_to(self.choice.cell);
        }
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

    fn leave(&mut self, play: &mut Play) {
        let (drafts, choice) = (&mut play.pages.drafts, Choice { variety: self.wanted, ..self.choice });
        match drafts.counsel_mut(self.preview.id) {
            Some(counsel) if self.is_counsel => counsel.choice = choice,
            _ if self.is_counsel => {}
            _ => drafts.move_to(self.preview.id, choice),
        }
    }

    fn tap(&mut self, play: &mut Play, press: Press, _: Button) -> Next {
        // A boulder or a tree may stand on a lit cell, or in front of one.
        let on_offer = press.target(Tool::Inspect).filter(|hit| self.cells.contains(&hit.cell));
        let past_nature = press.target(Tool::Build);
        let hit = past_nature.filter(|hit| self.cells.contains(&hit.cell)).or(on_offer).or(past_nature);
        if let Some(hit) = hit.filter(|_| !play.pages.close_card()) {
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
            Command::ChooseVariety(name) => self.come_as(play, name.as_deref().and_then(Variety::from_name)),
            Command::Prepare(turn) => {
                let drafts = &mut play.pages.drafts;
                drafts.keep(play.document.sea(), turn.clone(), Some(self.choice).filter(|_| !self.is_counsel));
                if let Some(counsel) = drafts.counsel_mut(self.preview.id).filter(|_| self.is_counsel) {
                    counsel.lore.clone_from(&turn.lore);
                }
            }
            Command::Cursor(direction) => self.step(play, (*direction).into()),
            Command::TakeTurn(turn) => {
                let counsel = self.counsel(play).cloned();
                if let Some(taken) = turns::take(play, turn.clone(), Some(self.choice), counsel.as_ref()) {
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
        play.pages.show_page(None);
        play.pages.show_card(Topic::Overtaken);
        PUT_DOWN
    }

    fn sight<'a>(&'a self, _: &'a Play) -> Sight<'a> {
        Sight::Island(&self.preview)
    }

    fn marks(&self, _: &Play) -> Marks {
        Marks { offered: self.cells.clone(), chosen: Some(self.choice.cell), ..Marks::default() }
    }

    fn page(&self, play: &mut Play) -> Option<Page> {
        Some(pages::plan(play.sea(), &play.pages.drafts, Some(self.choice), self.counsel(play)))
    }

    fn hint(&self, play: &Play) -> Option<&'static str> {
        let others = || self.cells.iter().filter(|&&cell| cell != self.choice.cell);
        Some(match others().next() {
            None => "hint-place-only",
            Some(_) if others().any(|&cell| play.viewport.shows(play.island(), cell)) => "hint-place",
            Some(_) => "hint-place-further",
        })
    }
}
