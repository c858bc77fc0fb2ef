//! What must be so for a wording to be true. One that is not listed here is true on any day and any island.

use ivyholm_grid::mix;

use super::Aside;
use super::wordings::Family;
use crate::cell_flags::{FIELD, GARDEN, HOUSE};
use crate::town::Almanac;
use crate::{Change, Island, Keeper, Name, Species, Trade};

/// What is so today, or what a wording needs to be: any of its seasons, and all of the rest.
#[derive(Clone, Copy)]
pub(super) struct Facts(u16);

const WINTER: Facts = Facts(1);
const SPRING: Facts = Facts(1 << 1);
const SUMMER: Facts = Facts(1 << 2);
const AUTUMN: Facts = Facts(1 << 3);
const PEOPLE: Facts = Facts(1 << 4);
/// Three or more.
const HOUSES: Facts = Facts(1 << 5);
const FIELDS: Facts = Facts(1 << 6);
const GARDENS: Facts = Facts(1 << 7);
/// People have lived on the island for a year.
const OLD_DAYS: Facts = Facts(1 << 8);
/// It is that of the person whom the line is about.
const BIRTHDAY: Facts = Facts(1 << 9);
/// A wild island's cottages are tiled, and a player's are whitewashed.
const WILD: Facts = Facts(1 << 10);
const PLAYERS: Facts = Facts(1 << 11);

const WARM: Facts = SPRING.and(SUMMER);
const RIPE: Facts = SUMMER.and(AUTUMN);
const COLD: Facts = AUTUMN.and(WINTER);
const GREEN: Facts = WARM.and(AUTUMN);
const SEASONS: Facts = GREEN.and(WINTER);
const WARM_GARDENS: Facts = WARM.and(GARDENS);

impl Facts {
    const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn of(island: &Island, almanac: Almanac, who: Option<Name>) -> Self {
        let people = &island.life().inhabitants;
        let span = people.first().zip(people.last()).map_or(0, |(first, last)| last.round.saturating_sub(first.round));
        let facts = [
            (PEOPLE, !people.is_empty()),
            (HOUSES, island.count(HOUSE) >= 3),
            (FIELDS, island.count(FIELD) > 0),
            (GARDENS, island.count(GARDEN) > 0),
            (OLD_DAYS, span >= 365),
            (BIRTHDAY, who.is_some_and(|name| is_birthday(name, almanac))),
            (WILD, island.keeper == Keeper::Wild),
            (PLAYERS, island.keeper == Keeper::Player),
        ];
        let season = Self(almanac.season().map_or(0, |season| 1 << season as u16));
        facts.into_iter().filter(|&(_, holds)| holds).fold(season, |all, (fact, _)| all.and(fact))
    }

    pub(super) fn allow(self, needs: Self) -> bool {
        let (seasons, rest) = (needs.0 & SEASONS.0, needs.0 & !SEASONS.0);
        (seasons == 0 || self.0 & seasons != 0) && self.0 & rest == rest
    }

    /// How much likelier a wording with these needs is, on a day that meets them.
    pub(super) fn rarity(self) -> usize {
        match (self.0 & SEASONS.0).count_ones() {
            _ if self.0 & BIRTHDAY.0 != 0 => 100,
            1 => 4,
            2 => 2,
            _ => 1,
        }
    }
}

pub(super) fn is_birthday(name: Name, almanac: Almanac) -> bool {
    let lot = mix(name.0.into(), 30);
    (almanac.calendar_month, almanac.day_of_month) == ((lot % 12) as i8 + 1, (lot / 12 % 28) as i8 + 1)
}

/// Each need, with the numbers of the wordings that have it.
pub(super) fn needs(family: Family) -> &'static [(Facts, &'static [u8])] {
    match family {
        Family::Opening(Change::Land) => &[(PEOPLE, &[3])],
        Family::Opening(Change::Meadow) => {
            &[(GREEN, &[1, 3, 5]), (WARM, &[2, 7]), (SPRING, &[6]), (WINTER, &[10]), (SUMMER, &[12]), (AUTUMN, &[14])]
        }
        Family::Opening(Change::Rock) => &[(PEOPLE, &[1]), (GREEN, &[3]), (WINTER, &[10])],
        Family::Opening(Change::Forest) => {
            &[(GREEN, &[1, 2]), (RIPE, &[5]), (WINTER, &[10]), (SPRING, &[12]), (AUTUMN, &[14])]
        }
        Family::Opening(Change::Tree) => {
            &[(GREEN, &[1, 2, 5, 6]), (WARM, &[3]), (WINTER, &[10]), (SPRING, &[11]), (AUTUMN, &[13])]
        }
        Family::Opening(Change::House) => &[(GREEN, &[0]), (WILD, &[3]), (PLAYERS, &[10])],
        Family::Opening(Change::Path) => &[(PEOPLE, &[0, 2, 7]), (WINTER, &[11])],
        Family::Opening(Change::Field) => &[(GREEN, &[0, 1, 2, 7]), (WARM, &[4]), (WINTER, &[10]), (AUTUMN, &[12])],
        Family::Opening(Change::Garden) => &[
            (SUMMER, &[1, 4]),
            (HOUSES, &[3]),
            (RIPE, &[5]),
            (WARM, &[6]),
            (WINTER, &[9]),
            (SPRING, &[11]),
            (AUTUMN, &[13]),
        ],
        Family::Opening(Change::Inhabitant) => &[(HOUSES, &[6]), (WINTER, &[20])],
        Family::Quiet => &[
            (GREEN, &[3, 6, 15]),
            (FIELDS, &[9]),
            (RIPE, &[12]),
            (BIRTHDAY, &[23]),
            (WARM, &[25]),
            (SPRING, &[26, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101]),
            (AUTUMN, &[28, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127]),
            (WINTER, &[76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88]),
            (SUMMER, &[102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114]),
        ],
        Family::Empty => &[(GREEN, &[5]), (WARM, &[6])],
        Family::Aside(Aside::Weather) => &[
            (GREEN, &[1, 6, 10, 19]),
            (WARM, &[2, 9, 14]),
            (SUMMER, &[16, 18, 55, 56, 57, 58]),
            (RIPE, &[21]),
            (WINTER, &[44, 45, 46, 47, 48, 49]),
            (SPRING, &[50, 51, 52, 53, 54]),
            (AUTUMN, &[59, 60, 61, 62, 63]),
        ],
        Family::Aside(Aside::Remark(_)) => &[(OLD_DAYS, &[4]), (GREEN, &[19])],
        Family::Aside(Aside::Marvel) => &[(GREEN, &[2, 5])],
        Family::Aside(Aside::Work(_, Trade::Farmer)) => &[(COLD, &[2])],
        Family::Aside(Aside::Work(_, Trade::Gardener)) => &[(GREEN, &[0]), (WARM, &[1]), (RIPE, &[2])],
        Family::Aside(Aside::Work(_, Trade::Forester)) => &[(RIPE, &[1, 2])],
        Family::Aside(Aside::Work(_, Trade::Healer)) => &[(RIPE, &[1, 2])],
        Family::Aside(Aside::Creature(_, Species::Rabbit)) => &[(WARM_GARDENS, &[2])],
        Family::Aside(Aside::Creature(_, Species::Deer)) => &[(GREEN, &[2])],
        Family::Aside(Aside::Creature(_, Species::Cat)) => &[(GREEN, &[1]), (HOUSES, &[2])],
        _ => &[],
    }
}
