//! The days of the year on which a town dresses up.

use ivyholm_grid::sort_by_number;

use super::{Almanac, Happening, Perch, PlaceKind};
use crate::cell_flags::PLAYERS_HOUSE;
use crate::{Day, Island};

named_enum! {
    /// A festival.
    pub enum Festival {
        Snowmen = "snowmen", Kites = "kites", Maypole = "maypole", Bonfire = "bonfire", Regatta = "regatta",
        Harvest = "harvest", Lanterns = "lanterns", Anniversary = "anniversary",
    }
}

impl Festival {
    /// A town holds them once the player has built so many houses.
    pub const LEAST_HOUSES: usize = 5;

    /// Its month and day in the north. In the south it is six months later. The anniversary has none.
    pub fn date(self) -> Option<(i8, i8)> {
        Some(match self {
            Self::Snowmen => (1, 18),
            Self::Kites => (3, 21),
            Self::Maypole => (5, 1),
            Self::Bonfire => (6, 21),
            Self::Regatta => (8, 6),
            Self::Harvest => (9, 23),
            Self::Lanterns => (11, 11),
            Self::Anniversary => return None,
        })
    }

    /// Where it is held.
    pub fn perch(self) -> Perch {
        match self {
            Self::Regatta => Perch::Deep,
            Self::Kites | Self::Lanterns => Perch::Air,
            _ => Perch::Ground,
        }
    }
}

impl Island {
    /// `founded` is the Round whose anniversary is kept. If that is another festival's day too, they take turns.
    pub(super) fn hold_festival(&mut self, day: Day, almanac: Almanac, founded: u32) -> Option<Happening> {
        let age = day.round.saturating_sub(founded);
        let anniversary = almanac.years_since(almanac.date - i64::from(age));
        let today = almanac.month.map(|month| (month, almanac.day_of_month));
        let dated =
            Festival::ALL.iter().copied().find(|festival| festival.date().is_some() && festival.date() == today);
        let (festival, years) = match (anniversary, dated) {
            (Some(years), _) if dated.is_none() || years % 2 == 1 => (Festival::Anniversary, years as u16),
            _ => (dated.filter(|_| self.count(PLAYERS_HOUSE) >= Festival::LEAST_HOUSES)?, (age / 365) as u16),
        };
        // In a square if there is one, and else where the houses are thickest.
        let mut houses: Vec<_> = self.houses().collect();
        sort_by_number(&mut houses, |&cell| -(self.count_within(cell, 3, PLAYERS_HOUSE) as i64));
        let squares = self.places().filter(|place| place.named.kind == PlaceKind::Square).map(|place| place.cell);
        let cell = squares.chain(houses).find_map(|cell| festival.perch().nearest(self, cell))?;
        self.town.festival = Some((festival, cell));
        Some(Happening::Festival { festival, years })
    }
}
