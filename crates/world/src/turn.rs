//! One island's turn: its Mandatory Actions, then any Optional ones.

use ivyholm_grid::{Cell, Dice};

use crate::cell_flags::*;
use crate::director::{self, Brief};
use crate::hills::LIFTS_A_TURN;
use crate::plain_text::one_line;
use crate::rules::Unmet;
use crate::story::{Aside, Telling};
use crate::town::{Almanac, Tidings};
use crate::{
    Age, Author, Change, Choice, Day, Effect, Ground, Island, IslandId, Moment, Plot, Post, Remembered, Structure,
    StructureKind,
};

/// Rounds that sand must lie inland before it turns to meadow.
pub(crate) const OVERGROWTH_ROUNDS: u32 = 14;
const SAPLING_AGE: Age = Age::days(3);
const EMPTY_HOUSES_FOR_SETTLERS: usize = 5;
const SETTLERS_A_TURN: usize = 3;
/// If so many places would all spoil the chosen change, the rest will too.
const PLACES_TRIED: usize = 24;

named_enum! {
    /// An action that every turn carries out. `ALL` is the usual order.
    pub enum Mandatory { Change = "change", Lists = "lists", Overgrowth = "overgrowth", Settlers = "settlers" }
}

/// An action that a turn may add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optional {
    /// Swaps one effect of a List.
    Rewrite {
        /// Which List, from 0.
        list: usize,
        /// The effect that goes.
        old: Effect,
        /// The effect that comes.
        new: Effect,
    },
    /// Brings something to another island.
    Sail {
        /// The other island.
        to: IslandId,
        /// A tree or an animal.
        gift: Change,
    },
}

/// How a turn is to be taken. The default leaves it all to the director, in the usual order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Orders {
    /// The daily change. Without one the director decides, and the post is marked `auto`.
    pub choice: Option<Choice>,
    /// Who made the choice.
    pub by: Author,
    /// A title in someone's own words.
    pub title: Option<String>,
    /// Lore in someone's own words.
    pub lore: Option<String>,
    /// Each Mandatory Action once.
    pub order: Vec<Mandatory>,
    /// Which List to draw from, counted from 0. Without one the island picks.
    pub list: Option<usize>,
    /// At most one of each Optional Action.
    pub optional: Vec<Optional>,
}

impl Orders {
    /// The most characters in a post's title.
    pub const LONGEST_TITLE: usize = 80;
    /// The most characters of lore that a post holds.
    pub const LONGEST_LORE: usize = 500;
}

impl Default for Orders {
    fn default() -> Self {
        Self {
            choice: None,
            by: Author::Player,
            title: None,
            lore: None,
            order: Mandatory::ALL.to_vec(),
            list: None,
            optional: Vec::new(),
        }
    }
}

/// Why a turn was refused. Nothing of it has happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TurnError {
    /// The island has had its turn today.
    Taken,
    /// It joined after time was last generated. Its first turn is in this Round.
    NotYetRolled(u32),
    /// This island goes first.
    OutOfOrder(IslandId),
    /// The change is not legal.
    Illegal(Change, Unmet),
    /// The title is too long.
    LongTitle,
    /// The lore is too long.
    LongLore,
    /// The order does not name each Mandatory Action once.
    BadOrder,
    /// There is no such List, or it does not hold that effect.
    NoSuchEffect,
    /// The Rewrite would change nothing.
    SameEffect,
    /// The next Rewrite is allowed in so many Rounds.
    RewriteTooSoon(u32),
    /// The island has no boat, or has already sailed this turn.
    NoBoat,
    /// The voyage does not bring a tree or an animal to another island of the sea.
    BadVoyage,
    /// The other island has no legal cell for the gift.
    NoRoomForGift(Change),
}

impl Island {
    /// Carries out the Mandatory Actions. On an error the island is left half changed, so the caller works on a copy
    /// unless the orders are the default. The post's date and `next` are the caller's to fill in.
    ///
    /// A change that someone chose is as old as `now`. All else dates from dawn, so that it is the same whenever it is computed.
    pub(crate) fn act(
        &mut self,
        orders: &Orders,
        (day, almanac): (Day, Almanac),
        now: Moment,
        brief: Brief,
    ) -> Result<(Post, Tidings), TurnError> {
        self.take_notice(almanac.date, day.round);
        let timer = self.timer.take().unwrap_or_default();
        let list = orders.list.unwrap_or_else(|| day.dice(self, "list").below(self.lists.held.len()));
        let effects = self.lists.held.get(list).ok_or(TurnError::NoSuchEffect)?.effects();
        let drew = effects[day.dice(self, "draw").below(effects.len())];
        let (mut change, mut placed, mut overgrown, mut settled) = (None, 0, [0; 2], [0; 2]);
        let mut told = None;
        // Until it is made, no other action may spoil a choice that was legal when the turn began.
        let mut spared = orders.choice.filter(|&choice| self.allows(choice));
        for action in &orders.order {
            match action {
                Mandatory::Change => {
                    let choice = orders.choice.or_else(|| director::suggest(self, day, brief));
                    let made = Day { dawn: if orders.choice.is_some() { now } else { day.dawn }, ..day };
                    change = choice
                        .map(|choice| self.make(choice, made).map_err(|unmet| TurnError::Illegal(choice.change, unmet)))
                        .transpose()?;
                    spared = None;
                    if brief == Brief::Whole {
                        director::foresee(self, day, change.map(|choice| choice.change));
                    }
                    // Told at once, while the newest arrival is still the day's own.
                    told = Some(Telling::of(self, change, day, almanac));
                }
                Mandatory::Lists => {
                    let ((kind, times), mut dice) = (drew.changes(), day.dice(self, "effect"));
                    placed = (0..times).filter(|_| self.make_with_taste(kind, day, &mut dice, spared)).count() as u8;
                }
                Mandatory::Overgrowth => overgrown = self.overgrow(day, brief, spared),
                Mandatory::Settlers => settled = self.settle(day, spared),
            }
        }
        let Telling { story, setting, line, heard } = told.ok_or(TurnError::BadOrder)?;
        let kind = change.map(|choice| choice.change);
        let is_notable = kind.is_some_and(Change::is_notable) || story.aside == Aside::Marvel;
        self.memory.record(Remembered { change: kind, is_notable, line }, heard, day.round);
        let tidings = Tidings { happenings: self.take_happenings(day), setting };
        let post = Post {
            round: day.round,
            date: 0,
            island: self.id,
            timer,
            change,
            by: if orders.choice.is_some() { orders.by } else { Author::Auto },
            drew,
            placed,
            overgrown,
            settled,
            optional: Vec::new(),
            story,
            own_title: orders.title.as_deref().and_then(one_line),
            own_lore: orders.lore.as_deref().and_then(one_line),
            next: self.id,
        };
        Ok((post, tidings))
    }

    fn allows(&self, choice: Choice) -> bool {
        choice.change.rule().check(self, choice.cell, choice.variety).is_ok()
    }

    /// Changes a cell, unless that is the cell of the `spared` choice or would make it illegal. Says whether it did.
    fn alter(&mut self, cell: Cell, spared: Option<Choice>, alter: &dyn Fn(&mut Self)) -> bool {
        let Some(spared) = spared else {
            alter(self);
            return true;
        };
        let mut altered = self.clone();
        alter(&mut altered);
        let is_harmless = cell != spared.cell && altered.allows(spared);
        if is_harmless {
            *self = altered;
        }
        is_harmless
    }

    /// Makes a change where the director would, and says whether it found a place.
    fn make_with_taste(&mut self, change: Change, day: Day, dice: &mut Dice, spared: Option<Choice>) -> bool {
        let mut tried = Vec::new();
        while tried.len() < PLACES_TRIED
            && let Some(cell) = director::place_except(self, change, day, dice, &tried)
        {
            let make = |island: &mut Self| {
                island.make(Choice::new(change, cell), day).expect("the director picks among legal cells");
            };
            if self.alter(cell, spared, &make) {
                return true;
            }
            tried.push(cell);
        }
        false
    }

    pub(crate) fn rewrite(&mut self, list: usize, old: Effect, new: Effect, round: u32) -> Result<(), TurnError> {
        if let wait @ 1.. = self.lists.rewrite_wait(round) {
            return Err(TurnError::RewriteTooSoon(wait));
        }
        if old == new {
            return Err(TurnError::SameEffect);
        }
        let effects = self.lists.held.get_mut(list).map(|list| &mut list.effects);
        *effects
            .and_then(|effects| effects.iter_mut().find(|effect| **effect == old))
            .ok_or(TurnError::NoSuchEffect)? = new;
        self.lists.rewritten = Some(round);
        Ok(())
    }

    fn overgrow(&mut self, day: Day, brief: Brief, spared: Option<Choice>) -> [u16; 2] {
        // A cell has been inland since the last of it and its neighbours rose.
        let has_lain_inland = |&cell: &_| {
            !self.is_coast(cell)
                && self
                    .grid()
                    .beside(cell)
                    .chain([cell])
                    .all(|near| self.plot(near).raised + OVERGROWTH_ROUNDS <= day.round)
        };
        let greening: Vec<_> = self.flagged(SAND).filter(has_lain_inland).collect();
        let is_grown = |&cell: &_| {
            brief == Brief::Whole && day.dawn.since(self.plot(cell).cleared) >= SAPLING_AGE && self.takes_saplings(cell)
        };
        let saplings: Vec<_> = self.flagged(SEEDBED).filter(is_grown).collect();
        let mut grown = [0; 2];
        for cell in greening {
            let meadow = Plot { ground: Ground::Meadow, cleared: day.dawn, ..self.plot(cell).clone() };
            grown[0] += u16::from(self.alter(cell, spared, &|island| island.set_plot(cell, meadow.clone())));
        }
        for cell in saplings {
            let tree = Structure { kind: StructureKind::Tree, since: self.plot(cell).cleared, round: day.round };
            grown[1] += u16::from(self.alter(cell, spared, &|island| {
                island.set_plot(cell, Plot { structure: Some(tree), ..island.plot(cell).clone() });
                island.make_way(cell);
            }));
        }
        // Levels bind no rule, so this spoils no choice.
        self.lift_hills(LIFTS_A_TURN);
        grown
    }

    fn settle(&mut self, day: Day, spared: Option<Choice>) -> [u8; 2] {
        let mut settled = [0; 2];
        for turn in 0..SETTLERS_A_TURN {
            if self.count(HOUSE) - self.count(LIVED_IN) < EMPTY_HOUSES_FOR_SETTLERS {
                break;
            }
            let mut dice = day.dice(self, &format!("settlers {turn}"));
            for (count, change) in settled.iter_mut().zip([Change::Inhabitant, Change::Path]) {
                *count += u8::from(self.make_with_taste(change, day, &mut dice, spared));
            }
        }
        settled
    }
}
