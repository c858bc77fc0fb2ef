//! Wishes being made, met and turned down.

use ivyholm_grid::{Cell, sort_by_number};

use super::draft::Draft;
use super::spot::Spot;
use super::{FRESH_AFTER, Happening, WishKind};
use crate::cell_flags::{HOUSE, PLAYERS_HOUSE};
use crate::{Day, Inhabitant, Island, Moment, Name, Work};

const MOST_OPEN: usize = 3;
/// On a day with room for one, a wish is made once in so many.
const DAYS_TO_A_WISH: usize = 2;
/// So many pairs of a kind and a person are looked into in a day, which bounds the work of a turn.
const MOST_TRIES: usize = 24;

/// Something that someone would like built near their home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    /// Tells it from every other on its island.
    pub id: u32,
    /// What it is for.
    pub kind: WishKind,
    /// Whose it is.
    pub who: Name,
    /// Their house. Once it is met, that is where its token stands.
    pub home: Cell,
    /// The Round in which it was made.
    pub round: u32,
}

/// A wish that was met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Granted {
    /// The wish.
    pub wish: Wish,
    /// The cell that met it.
    pub by: Cell,
    /// When, in days since 1970.
    pub date: i64,
}

/// One way to meet a wish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// The cell that would meet it.
    pub cell: Cell,
    /// The work, in order.
    pub steps: Vec<(Cell, Work)>,
}

impl Island {
    /// The open wishes of those who still live where they made them.
    #[doc(hidden)]
    pub fn open_wishes(&self) -> impl Iterator<Item = &Wish> {
        self.town.wishes.iter().filter(|wish| self.household(wish.home).any(|person| person.name == wish.who))
    }

    /// One way for each cell where a wish could be met, with the least work first.
    #[doc(hidden)]
    pub fn ways_to_meet(&self, wish: &Wish) -> Vec<Way> {
        let mut island = self.clone();
        let cells = self.grid().within(wish.home, wish.kind.terms().reach);
        let mut ways: Vec<Way> = cells.filter_map(|cell| island.way_at(wish.kind, wish.home, cell)).collect();
        sort_by_number(&mut ways, |way| way.steps.len() as i64);
        ways
    }

    /// Lets a wish go, and says whether there was one with this id.
    #[doc(hidden)]
    pub fn turn_down(&mut self, id: u32) -> bool {
        self.town.wishes.extract_if(.., |wish| wish.id == id).count() > 0
    }

    /// The wish that was met last, until a post has told of it. Its owner is out to look.
    #[doc(hidden)]
    pub fn just_granted(&self) -> Option<&Granted> {
        self.town
            .granted
            .last()
            .filter(|_| self.town.untold.iter().any(|news| matches!(news, Happening::WishMet { .. })))
    }

    fn met_by(&self, kind: WishKind, home: Cell) -> Option<Cell> {
        let (terms, home) = (kind.terms(), Spot { island: self, cell: home });
        self.grid().within(home.cell, terms.reach).find(|&cell| (terms.is_met)(home.at(cell), home))
    }

    /// The work is done and taken back again, which is far quicker than copying the island.
    fn way_at(&mut self, kind: WishKind, home: Cell, cell: Cell) -> Option<Way> {
        let (terms, mut last) = (kind.terms(), Vec::new());
        for side in 0..4 {
            let mut draft = Draft::default();
            if (terms.way)(&mut draft, Spot { island: self, cell }, side).is_none() || draft.0 == last {
                continue;
            }
            let mut before = Vec::new();
            for &(cell, work) in &draft.0 {
                let Ok((plot, shape)) = self.preview_work(cell, work, Moment::default()) else { break };
                before.push((cell, self.plot(cell).clone(), self.shape(cell)));
                self.put(cell, plot, shape);
            }
            let at = Spot { island: self, cell };
            let is_met = before.len() == draft.0.len() && (terms.is_met)(at, at.at(home));
            while let Some((cell, plot, shape)) = before.pop() {
                self.put(cell, plot, shape);
            }
            if is_met {
                return Some(Way { cell, steps: draft.0 });
            }
            last = draft.0;
        }
        None
    }

    fn is_possible(&mut self, kind: WishKind, home: Cell) -> bool {
        let grid = self.grid().clone();
        grid.within(home, kind.terms().reach).any(|cell| self.way_at(kind, home, cell).is_some())
    }

    pub(super) fn drop_impossible_wishes(&mut self) {
        let mut wishes: Vec<Wish> = self.open_wishes().copied().collect();
        wishes.retain(|wish| self.is_possible(wish.kind, wish.home));
        self.town.wishes = wishes;
    }

    pub(super) fn grant_wishes(&mut self, date: i64, round: u32) -> Vec<Happening> {
        let met = |&wish: &Wish| Some(Granted { wish, by: self.met_by(wish.kind, wish.home)?, date });
        let granted: Vec<Granted> = self.open_wishes().filter_map(met).collect();
        for Granted { wish, .. } in &granted {
            self.turn_down(wish.id);
            self.note_wish(wish.kind, round);
        }
        self.town.granted.extend(&granted);
        // A token goes with its owner when their house does.
        for index in 0..self.town.granted.len() {
            let Wish { who, home, .. } = self.town.granted[index].wish;
            if !self.is(home, HOUSE) {
                let owner = self.life.inhabitants.iter().find(|person| person.name == who);
                self.town.granted[index].wish.home = owner.map_or(home, |person| person.cell);
            }
        }
        granted.iter().map(|granted| Happening::WishMet { kind: granted.wish.kind, who: granted.wish.who }).collect()
    }

    fn note_wish(&mut self, kind: WishKind, round: u32) {
        self.town.last_wished.retain(|&(other, _)| other != kind);
        self.town.last_wished.push((kind, round));
    }

    pub(super) fn maybe_wish(&mut self, day: Day) -> Option<Happening> {
        let is_in_the_mood = self.town.wishes_made == 0 || day.dice(self, "mood").below(DAYS_TO_A_WISH) == 0;
        (is_in_the_mood && self.town.wishes.len() < MOST_OPEN).then(|| self.wish(day))?
    }

    /// Someone wishes for something that is possible and not yet so. Kinds that are new to the island are likeliest.
    pub(super) fn wish(&mut self, day: Day) -> Option<Happening> {
        let (mut dice, town) = (day.dice(self, "wish"), &self.town);
        let mut people: Vec<(i64, Inhabitant)> = Vec::new();
        for &person in self.life.inhabitants.iter().filter(|one| town.wishes.iter().all(|wish| wish.home != one.cell)) {
            let tokens = town.granted.iter().filter(|granted| granted.wish.home == person.cell).count();
            let is_in_town = self.is(person.cell, PLAYERS_HOUSE);
            people.push(((tokens * 40 + usize::from(!is_in_town) * 30 + dice.below(100)) as i64, person));
        }
        sort_by_number(&mut people, |&(lot, _)| lot);
        let mut kinds: Vec<(i64, WishKind)> = Vec::new();
        for &kind in WishKind::ALL.iter().filter(|&&kind| town.wishes.iter().all(|wish| wish.kind != kind)) {
            let penalty = match town.last_wished.iter().find(|&&(other, _)| other == kind) {
                Some(&(_, round)) if round + FRESH_AFTER >= day.round => continue,
                Some(_) => 90,
                None => usize::from(town.wishes_made == 0 && !kind.is_easy()) * 100,
            };
            kinds.push(((penalty + dice.below(100)) as i64, kind));
        }
        sort_by_number(&mut kinds, |&(lot, _)| lot);

        let pairs = kinds.iter().flat_map(|&(_, kind)| {
            let trades = kind.terms().who;
            let fitting = people.iter().filter(move |(_, person)| trades.is_empty() || trades.contains(&person.kind));
            fitting.take(3).map(move |&(_, person)| (kind, person))
        });
        let (kind, person) = pairs
            .take(MOST_TRIES)
            .find(|&(kind, person)| self.met_by(kind, person.cell).is_none() && self.is_possible(kind, person.cell))?;
        self.town.wishes.push(Wish {
            id: self.town.wishes_made,
            kind,
            who: person.name,
            home: person.cell,
            round: day.round,
        });
        self.town.wishes_made += 1;
        self.note_wish(kind, day.round);
        Some(Happening::Wish { kind, who: person.name })
    }
}
