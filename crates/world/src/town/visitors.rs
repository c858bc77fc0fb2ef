//! Who comes for the day, and what draws them.

use ivyholm_grid::{Cell, Dice, sort_by_number};

use super::Season::{self, Autumn, Spring, Summer, Winter};
use super::spot::Spot;
use super::{Almanac, FRESH_AFTER, Happening, NamedPlace, Perch, PlaceKind};
use crate::cell_flags::*;
use crate::{Day, Island};

/// A visitor stays away for so many days, by when the first of its wordings is fresh again.
const REST: u32 = FRESH_AFTER / Happening::WORDINGS as u32 + 1;

named_enum! {
    /// Someone or something that comes for a day.
    pub enum Visitor {
        Pedlar = "pedlar", Sweep = "sweep", Balloon = "balloon", Geese = "geese", Butterflies = "butterflies",
        Hedgehog = "hedgehog", Squirrel = "squirrel", Reindeer = "reindeer", Elephant = "elephant", Ducks = "ducks",
        Swans = "swans", Dolphins = "dolphins", Turtle = "turtle", Penguins = "penguins", Steamer = "steamer",
        Whale = "whale", Serpent = "serpent", Flamingos = "flamingos", Octopus = "octopus", Knight = "knight",
        Owl = "owl", Airship = "airship", Seals = "seals", TallShip = "tall-ship", Heron = "heron", Gondola = "gondola",
        Juggler = "juggler", Painter = "painter", Peacock = "peacock", Bats = "bats",
    }
}

/// When a visitor last came to an island, and how often it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub struct LastVisit {
    pub visitor: Visitor,
    pub round: u32,
    pub times: u32,
}

/// What the player has made that draws a visitor. The album's riddles give all of it, and the seasons too.
enum Lure {
    /// A town of so many houses, one of which passes the test.
    Town(usize, fn(Spot) -> bool),
    /// A named place of so many cells, whose middle passes the test.
    Place(PlaceKind, usize, fn(Spot) -> bool),
}

struct Habits {
    lure: Lure,
    perch: Perch,
    seasons: &'static [Season],
}

impl Visitor {
    fn habits(self) -> Habits {
        use Lure::{Place, Town};
        use Perch::{Air, Deep, Ground, Roof, Shallows};
        let all_year = Season::ALL;
        let any: fn(Spot) -> bool = |_| true;
        let by_water: fn(Spot) -> bool = |at| at.is_by_water();
        let (lure, perch, seasons): (_, _, &[Season]) = match self {
            Self::Pedlar => (Town(4, any), Ground, all_year),
            Self::Sweep => (Town(8, any), Roof, all_year),
            Self::Balloon => (Town(12, any), Air, all_year),
            Self::Geese => (Town(3, any), Air, &[Autumn, Winter, Spring]),
            Self::Butterflies => (Town(1, any), Ground, &[Spring, Summer]),
            Self::Hedgehog => (Town(1, any), Ground, &[Summer, Autumn]),
            Self::Squirrel => (Town(1, |at| at.island.has_within(at.cell, 3, TREE | FOREST)), Ground, all_year),
            Self::Reindeer => (Town(1, any), Ground, &[Winter]),
            Self::Elephant => (Town(30, any), Ground, all_year),
            Self::Ducks => (Town(1, by_water), Shallows, &[Spring, Summer]),
            Self::Swans => (Town(6, by_water), Shallows, all_year),
            Self::Dolphins => (Town(10, by_water), Deep, &[Spring, Summer, Autumn]),
            Self::Turtle => (Town(1, by_water), Shallows, &[Summer]),
            Self::Penguins => (Town(1, by_water), Ground, &[Winter]),
            Self::Steamer => (Town(20, by_water), Deep, all_year),
            Self::Whale => (Town(25, by_water), Deep, &[Autumn, Winter]),
            Self::Serpent => (Town(1, |at| at.is(WATER) && at.is_striped()), Deep, all_year),
            Self::Flamingos => (Town(1, |at| at.has_colour(&[11]) && at.is_by_water()), Shallows, all_year),
            Self::Octopus => (Town(1, |at| at.is(WATER) && at.is_on_legs()), Shallows, all_year),
            Self::Knight => (Town(1, |at| at.is_castle()), Ground, all_year),
            Self::Owl => (Place(PlaceKind::Tower, 1, any), Roof, all_year),
            Self::Airship => (Place(PlaceKind::Tower, 1, |at| at.height() >= 6), Air, all_year),
            Self::Seals => (Place(PlaceKind::Quay, 1, any), Ground, all_year),
            Self::TallShip => (Place(PlaceKind::Quay, 6, any), Deep, all_year),
            Self::Heron => (Place(PlaceKind::Canal, 1, any), Shallows, all_year),
            Self::Gondola => (Place(PlaceKind::Canal, 5, any), Shallows, all_year),
            Self::Juggler => (Place(PlaceKind::Square, 1, any), Ground, all_year),
            Self::Painter => (Place(PlaceKind::Hilltop, 1, any), Ground, all_year),
            Self::Peacock => (Place(PlaceKind::Courtyard, 1, any), Ground, all_year),
            Self::Bats => (Place(PlaceKind::Bridge, 1, any), Air, &[Spring, Summer, Autumn]),
        };
        Habits { lure, perch, seasons }
    }

    /// The kind of cell that it keeps to.
    pub fn perch(self) -> Perch {
        self.habits().perch
    }

    /// The seasons in which it comes.
    pub fn seasons(self) -> &'static [Season] {
        self.habits().seasons
    }

    /// The kind of named place that draws it, if one does.
    pub fn haunt(self) -> Option<PlaceKind> {
        if let Lure::Place(kind, ..) = self.habits().lure { Some(kind) } else { None }
    }

    /// How many houses it takes, or cells of its haunt.
    pub fn least(self) -> usize {
        let (Lure::Town(least, _) | Lure::Place(_, least, _)) = self.habits().lure;
        least
    }

    /// Whether it hides until dusk.
    pub fn is_nocturnal(self) -> bool {
        matches!(self, Self::Hedgehog | Self::Bats)
    }

    /// Where it would be today, if anything draws it.
    fn find_perch(self, island: &Island, dice: &mut Dice) -> Option<(Cell, Option<NamedPlace>)> {
        let Habits { lure, perch, .. } = self.habits();
        let (mut lures, test): (Vec<(Cell, Option<NamedPlace>)>, _) = match lure {
            Lure::Town(houses, _) if island.count(PLAYERS_HOUSE) < houses => return None,
            Lure::Town(_, test) => (island.flagged(PLAYERS_HOUSE).map(|cell| (cell, None)).collect(), test),
            Lure::Place(kind, size, test) => {
                let places = island.places().filter(|place| place.named.kind == kind && place.size >= size);
                (places.map(|place| (place.cell, Some(place.named))).collect(), test)
            }
        };
        let first = dice.below(lures.len());
        lures.rotate_left(first);
        lures.retain(|&(cell, _)| test(Spot { island, cell }));
        lures.into_iter().find_map(|(cell, place)| Some((perch.nearest(island, cell)?, place)))
    }
}

impl Island {
    pub(super) fn receive_visitor(&mut self, day: Day, almanac: Almanac) -> Option<Happening> {
        let mut dice = day.dice(self, "visitor");
        // The larger the town, the fewer days pass with nothing.
        let longest_lull = match self.count(PLAYERS_HOUSE) {
            20.. => 1,
            8.. => 2,
            _ => 4,
        };
        if day.round.saturating_sub(self.town.last_lively) <= longest_lull && dice.below(6) > 0 {
            return None;
        }
        let last = |visitor| self.town.last_visits.iter().find(|last| last.visitor == visitor);
        let away = |visitor| last(visitor).map_or(u32::MAX, |last| day.round.saturating_sub(last.round));
        let season = almanac.season()?;
        let is_due = |&visitor: &Visitor| visitor.seasons().contains(&season) && away(visitor) >= REST;
        // Those who have been away longest are likeliest, and so is one that something new has drawn.
        let lot = |visitor| (-(dice.below(away(visitor).min(60).pow(2) as usize) as i64), visitor);
        let mut due: Vec<_> = Visitor::ALL.iter().copied().filter(is_due).map(lot).collect();
        sort_by_number(&mut due, |&(lot, _)| lot);
        let (visitor, (cell, at)) =
            due.into_iter().find_map(|(_, visitor)| Some((visitor, visitor.find_perch(self, &mut dice)?)))?;
        let times = last(visitor).map_or(0, |last| last.times);
        self.town.last_visits.retain(|last| last.visitor != visitor);
        self.town.last_visits.push(LastVisit { visitor, round: day.round, times: times + 1 });
        self.town.visit = Some((visitor, cell));
        Some(Happening::Visit { visitor, at, wording: (times % u32::from(Happening::WORDINGS)) as u8 })
    }
}
