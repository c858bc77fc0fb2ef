//! The director makes the day's change when nobody else does. It has taste, which the rules do not enforce.
//!
//! `needs` weighs what to make, and the other modules say where.

mod coast;
mod hamlets;
mod needs;
mod paths;
mod places;
mod seafront;

use std::collections::VecDeque;

use ivyholm_grid::{Cell, Dice};
pub(crate) use places::{place, place_except};

use crate::cell_flags::PLAYERS_HOUSE;
use crate::{Change, Choice, Day, Island, Trade, Variety};

/// The director raises no more land than this, which leaves two fifths of the cells inside the margin as sea.
pub(crate) const MOST_LAND: usize = 900;
/// Things that need the sea are held back until there is this much land, or they would pin the coast to the middle.
const LAND_BEFORE_SEAFARING: usize = 150;
/// No kind is the daily change more than this often in so many days.
const VARIETY: (usize, usize) = (20, 60);
/// So many days without anything notable are a dull stretch, which a notable change should end.
const DULL_STRETCH: usize = 9;
const REMEMBERED_DAYS: usize = 365;
const LANDMARKS: [Change; 5] = Change::LANDMARKS;

/// What the director may make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Brief {
    Whole,
    /// Only ground and a few trees, for an island that waits for its player.
    Unsettled,
}

/// One past day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remembered {
    /// Its change.
    pub change: Option<Change>,
    /// Whether it broke a dull stretch.
    pub is_notable: bool,
    /// A fingerprint of its line of lore.
    pub line: u32,
}

/// What an island's director keeps in mind, so that a turn never has to search the logbook.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// The last year, oldest first.
    pub days: VecDeque<Remembered>,
    /// A landmark that the lore is hinting at, and the Round in which it is due.
    pub omen: Option<(Change, u32)>,
    /// The Round of the first daily change of each kind, for the lore to recall.
    pub firsts: Vec<(Change, u32)>,
    /// The wordings of the opening and the aside on each day of the last year, oldest first.
    pub heard: VecDeque<[u16; 2]>,
}

impl Memory {
    fn latest(&self, days: usize) -> impl Iterator<Item = &Remembered> {
        self.days.iter().rev().take(days)
    }

    fn times(&self, change: Change, days: usize) -> usize {
        self.latest(days).filter(|day| day.change == Some(change)).count()
    }

    /// How many days it has been since anything notable.
    pub(crate) fn dull_days(&self) -> usize {
        self.latest(REMEMBERED_DAYS).take_while(|day| !day.is_notable).count()
    }

    pub(crate) fn has_made(&self, change: Change) -> bool {
        self.firsts.iter().any(|&(first, _)| first == change)
    }

    pub(crate) fn record(&mut self, day: Remembered, heard: [u16; 2], round: u32) {
        if self.days.len() >= REMEMBERED_DAYS {
            self.days.pop_front();
        }
        if self.heard.len() >= REMEMBERED_DAYS {
            self.heard.pop_front();
        }
        self.days.push_back(day);
        self.heard.push_back(heard);
        self.firsts.extend(day.change.filter(|&change| !self.has_made(change)).map(|change| (change, round)));
    }
}

impl Change {
    /// Changes that the lore hints at before they come.
    pub const LANDMARKS: [Self; 5] = [Self::Harbour, Self::Lighthouse, Self::Library, Self::Windmill, Self::Market];

    /// Whether a day that brings it is out of the ordinary.
    pub fn is_notable(self) -> bool {
        use Change::*;
        LANDMARKS.contains(&self) || matches!(self, Well | Jetty | Boat | Ruin | Animal)
    }
}

impl Island {
    /// Whether the island has all its land and most of its days are quiet.
    pub fn is_grown(&self) -> bool {
        self.land() >= MOST_LAND / 2 && self.memory.latest(30).filter(|day| day.change.is_none()).count() > 20
    }
}

/// Whether the player has built a house, and nobody has ever come to live on the island.
fn awaits_first_person(island: &Island) -> bool {
    island.life().people_named == 0 && island.count(PLAYERS_HOUSE) > 0
}

/// The director's choice for the day, or `None` for a quiet one.
pub(crate) fn suggest(island: &Island, day: Day, brief: Brief) -> Option<Choice> {
    let (memory, mut dice) = (&island.memory, day.dice(island, "suggest"));
    let placed = |change, dice: &mut Dice| {
        let cell = place(island, change, day, dice)?;
        Some(Choice { change, cell, variety: variety(island, change, cell, day) })
    };
    let foretold = memory.omen.filter(|&(_, due)| due <= day.round).map(|(landmark, _)| landmark);
    let certain = foretold.or(awaits_first_person(island).then_some(Change::Inhabitant));
    if let Some(choice) = certain.and_then(|change| placed(change, &mut dice)) {
        return Some(choice);
    }

    let is_dull = memory.dull_days() >= DULL_STRETCH;
    let weigh = |&change: &Change| {
        let need = needs::weight(island, change, brief);
        let is_barred = need == 0
            || memory.times(change, VARIETY.1 - 1) >= VARIETY.0
            || change == Change::House && memory.times(change, 2) == 2;
        let surprise = if is_dull && change.is_notable() { 200 } else { 1 };
        (!is_barred).then(|| (change, need * surprise * 12 / (1 + 2 * memory.times(change, 4))))
    };
    // A kind is drawn before it is given a place, since searching the map is what a turn spends its time on.
    let mut wanted: Vec<(Change, usize)> = Change::ALL.iter().filter_map(weigh).collect();
    while let Some(index) = draw(wanted.iter().map(|&(_, weight)| weight), &mut dice) {
        if let Some(choice) = placed(wanted.remove(index).0, &mut dice) {
            return Some(choice);
        }
    }
    None
}

/// Looks ahead for a landmark to hint at. It tries one kind a day, to keep a turn short.
pub(crate) fn foresee(island: &mut Island, day: Day, todays: Option<Change>) {
    island.memory.omen.take_if(|&mut (landmark, due)| due <= day.round || todays == Some(landmark));
    let (landmark, mut dice) = (LANDMARKS[day.round as usize % LANDMARKS.len()], day.dice(island, "omen"));
    let has_settled = LANDMARKS.iter().all(|&other| todays != Some(other) && island.memory.times(other, 12) == 0);
    if island.memory.omen.is_none()
        && has_settled
        && needs::is_ready_for(island, landmark)
        && place(island, landmark, day, &mut dice).is_some()
    {
        island.memory.omen = Some((landmark, day.round + 2 + dice.below(2) as u32));
    }
}

/// The trade or species that the island is shortest of, among those that fit.
pub(crate) fn variety(island: &Island, change: Change, cell: Cell, day: Day) -> Option<Variety> {
    scarcest(island, change.varieties(), cell, day)
}

/// The same for a child who has grown up.
pub(crate) fn trade_for(island: &Island, home: Cell, day: Day) -> Option<Trade> {
    let mut trades = Change::Inhabitant.varieties();
    trades.retain(|&trade| trade != Variety::Trade(Trade::Child));
    if let Variety::Trade(trade) = scarcest(island, trades, home, day)? { Some(trade) } else { None }
}

fn scarcest(island: &Island, mut fitting: Vec<Variety>, cell: Cell, day: Day) -> Option<Variety> {
    fitting.retain(|variety| variety.fits(island, cell));
    let life = island.life();
    let weight = |&variety: &Variety| {
        let (present, wish) = match variety {
            Variety::Trade(trade) => {
                let wish = match trade {
                    Trade::Keeper | Trade::Miller | Trade::Librarian => 4000,
                    Trade::Child => 60,
                    Trade::Farmer | Trade::Fisher => 12,
                    _ => 2,
                };
                (life.inhabitants.iter().filter(|person| person.kind == trade).count(), wish)
            }
            Variety::Species(species) => {
                let wish = if species == crate::Species::Sheep { 16 } else { 2 };
                (life.animals.iter().filter(|animal| animal.kind == species).count(), wish)
            }
        };
        wish * 10_000 / (1 + present).pow(2) + 1
    };
    draw(fitting.iter().map(weight), &mut day.dice(island, "variety")).map(|index| fitting[index])
}

/// An index, as likely as its weight is large.
pub(crate) fn draw(weights: impl Iterator<Item = usize> + Clone, dice: &mut Dice) -> Option<usize> {
    let mut lot = dice.below(weights.clone().sum());
    weights.into_iter().position(|weight| lot.checked_sub(weight).map(|rest| lot = rest).is_none())
}
