//! The twenty rules. Each is one value, from which come the plan, every refusal and the rulebook.

use ivyholm_grid::Cell;

use crate::cell_flags::*;
use crate::{Change, Island, Species, Trade, Variety};

/// One thing that must hold. Its key names its sentence.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    /// The key.
    pub key: &'static str,
    test: Test,
}

#[derive(Clone, Copy, Debug)]
enum Test {
    /// The cell has one of these flags. It comes first in a rule, and says which cells are worth trying.
    On(CellFlags),
    /// A cell beside it has one of these.
    Beside(CellFlags),
    /// Of the cell.
    Place(fn(&Island, Cell) -> bool),
    /// Of the whole island: how many more of something it needs.
    Lack(fn(&Island) -> usize),
    /// The island has fewer than so many cells with these flags.
    Limit(CellFlags, usize),
}

impl Condition {
    fn holds(&self, island: &Island, cell: Cell) -> bool {
        match self.test {
            Test::On(flags) => island.is(cell, flags),
            Test::Beside(flags) => island.is_beside(cell, flags),
            Test::Place(holds) => holds(island, cell),
            Test::Lack(_) | Test::Limit(..) => self.lack(island) == Some(0),
        }
    }

    /// How many more of something the island needs, or `None` if the condition is about a cell.
    pub fn lack(&self, island: &Island) -> Option<usize> {
        match self.test {
            Test::On(_) | Test::Beside(_) | Test::Place(_) => None,
            Test::Lack(lack) => Some(lack(island)),
            Test::Limit(flags, most) => Some(usize::from(island.count(flags) >= most)),
        }
    }
}

/// Why a change is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmet {
    /// The condition with this key does not hold.
    Condition(&'static str),
    /// The trade or species does not fit there.
    Variety(Variety),
    /// The change does not come as that trade or species.
    WrongVariety(Variety),
}

/// When one change is legal.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// The change.
    pub change: Change,
    /// All of these must hold.
    pub conditions: &'static [Condition],
}

impl Rule {
    /// The keys of the conditions that do not hold on a cell.
    pub fn unmet(self, island: &Island, cell: Cell) -> impl Iterator<Item = &'static str> {
        self.conditions.iter().filter(move |condition| !condition.holds(island, cell)).map(|condition| condition.key)
    }

    /// Whether the change is legal on a cell, as `variety` if one is given.
    pub fn check(self, island: &Island, cell: Cell, variety: Option<Variety>) -> Result<(), Unmet> {
        match (variety, self.unmet(island, cell).next()) {
            (Some(variety), _) if !self.change.varieties().contains(&variety) => Err(Unmet::WrongVariety(variety)),
            (_, Some(key)) => Err(Unmet::Condition(key)),
            (Some(variety), _) if !variety.fits(island, cell) => Err(Unmet::Variety(variety)),
            _ => Ok(()),
        }
    }

    /// Whether the island has as many of the thing as it may ever hold.
    pub(crate) fn is_at_limit(self, island: &Island) -> bool {
        self.conditions
            .iter()
            .any(|condition| matches!(condition.test, Test::Limit(..)) && condition.lack(island) > Some(0))
    }

    /// Every cell where the change is legal.
    pub fn cells(self, island: &Island) -> Vec<Cell> {
        if self.conditions.iter().any(|condition| condition.lack(island).is_some_and(|lack| lack > 0)) {
            return Vec::new();
        }
        self.cells_passing(island, self.conditions.len())
    }

    /// The cells that pass every condition about a cell among the first `count`.
    pub(crate) fn cells_passing(self, island: &Island, count: usize) -> Vec<Cell> {
        let mut cells = Vec::new();
        for condition in &self.conditions[..count] {
            match condition.test {
                Test::On(flags) => cells = island.all_flagged(flags),
                Test::Beside(flags) => cells.retain(|&cell| island.is_beside(cell, flags)),
                Test::Place(holds) => cells.retain(|&cell| holds(island, cell)),
                Test::Lack(_) | Test::Limit(..) => {}
            }
        }
        cells
    }
}

const fn on(key: &'static str, flags: CellFlags) -> Condition {
    Condition { key, test: Test::On(flags) }
}

const fn beside(key: &'static str, flags: CellFlags) -> Condition {
    Condition { key, test: Test::Beside(flags) }
}

const fn place(key: &'static str, holds: fn(&Island, Cell) -> bool) -> Condition {
    Condition { key, test: Test::Place(holds) }
}

const fn lack(key: &'static str, lack: fn(&Island) -> usize) -> Condition {
    Condition { key, test: Test::Lack(lack) }
}

const fn at_most(most: usize, flags: CellFlags) -> Condition {
    Condition { key: ["only-one", "at-most-two", "at-most-three"][most - 1], test: Test::Limit(flags, most) }
}

/// How much more land there must be for one more of something that may take one cell in `share`.
fn land_lacking(island: &Island, present: usize, share: usize) -> usize {
    ((present + 1) * share).saturating_sub(island.land())
}

fn houses_lacking(island: &Island, wanted: usize) -> usize {
    wanted.saturating_sub(island.count(HOUSE))
}

const VACANT: Condition = place("free", |island, cell| island.is(cell, FREE) && !island.grid().in_margin(cell));
const ON_SOFT_GROUND_OR_STREET: Condition = on("sand-or-meadow", SAND.union(MEADOW).union(STREET));
const VACANT_OR_IN_SQUARE: Condition =
    place("free", |island, cell| VACANT.holds(island, cell) || island.is_in_square(cell));
const ON_WATER: Condition = on("water", WATER);
const ON_SAND: Condition = on("sand", SAND);
const ON_MEADOW: Condition = on("meadow", MEADOW);
const ON_SOFT_GROUND: Condition = on("sand-or-meadow", SAND.union(MEADOW));
const ON_COAST: Condition = place("coast", Island::is_coast);
const NO_ANIMAL: Condition = place("no-animal", |island, cell| !island.is(cell, ANIMAL));
const TWO_HOUSES: Condition = lack("two-houses", |island| houses_lacking(island, 2));
const THREE_HOUSES: Condition = lack("three-houses", |island| houses_lacking(island, 3));

impl Island {
    /// Whether a cell is empty paving on land, with paving and no house all round it.
    pub(crate) fn is_in_square(&self, cell: Cell) -> bool {
        let is_square = |near| self.is(near, PAVED) && !self.is(near, HOUSE);
        self.is(cell, STREET) && self.plot(cell).is_free() && self.grid().within(cell, 1).all(is_square)
    }
}

impl Change {
    /// Its rule.
    pub fn rule(self) -> Rule {
        Rule { change: self, conditions: conditions(self) }
    }
}

fn conditions(change: Change) -> &'static [Condition] {
    match change {
        Change::Land => const { &[ON_WATER, beside("shore-beside", LAND.union(HOUSE)), VACANT] },
        Change::Meadow => {
            const {
                &[
                    ON_SAND,
                    VACANT,
                    place("inland", |island, cell| !island.is_coast(cell)),
                    place("green-beside", |island, cell| match island.count(MEADOW | FOREST) {
                        0 => island.beside(cell, SAND) == 4,
                        _ => island.is_beside(cell, MEADOW | FOREST),
                    }),
                ]
            }
        }
        Change::Rock => {
            const {
                &[
                    ON_SOFT_GROUND,
                    VACANT,
                    NO_ANIMAL,
                    beside("coast-or-rock", WATER.union(ROCK)),
                    lack("rock-share", |island| land_lacking(island, island.count(ROCK), 12)),
                ]
            }
        }
        Change::Forest => {
            const {
                &[
                    ON_MEADOW,
                    VACANT,
                    place("woods-around", |island, cell| island.count_within(cell, 1, TREE | FOREST) >= 2),
                    lack("forest-share", |island| land_lacking(island, island.count(FOREST), 4)),
                ]
            }
        }
        Change::Tree => const { &[ON_MEADOW, VACANT] },
        Change::House => {
            const {
                &[
                    ON_SOFT_GROUND,
                    VACANT,
                    place("three-sides", |island, cell| island.beside(cell, LAND) >= 3),
                    place("no-house-beside", |island, cell| !island.is_beside(cell, HOUSE)),
                    place("village-near", |island, cell| {
                        island.count(HOUSE) == 0 || island.has_within(cell, 3, HOUSE | WAY)
                    }),
                ]
            }
        }
        Change::Path => {
            const {
                &[
                    ON_SOFT_GROUND,
                    VACANT,
                    TWO_HOUSES,
                    beside("leads-somewhere", DESTINATION.union(WAY)),
                    place("no-square", |island, cell| {
                        let is_paved = |corner| {
                            island.grid().cells_at(corner).iter().all(|&other| other == cell || island.is(other, PATH))
                        };
                        !island.grid().corners(cell).into_iter().any(is_paved)
                    }),
                ]
            }
        }
        Change::Field => {
            const {
                &[
                    ON_MEADOW,
                    VACANT,
                    place("house-within-3", |island, cell| island.has_within(cell, 3, HOUSE)),
                    lack("two-inhabitants", |island| 2_usize.saturating_sub(island.life.inhabitants.len())),
                    lack("field-share", |island| houses_lacking(island, (island.count(FIELD) + 1).div_ceil(2))),
                ]
            }
        }
        Change::Garden => {
            const {
                &[
                    ON_MEADOW,
                    VACANT,
                    place("gardenless-house", |island, cell| {
                        island
                            .grid()
                            .beside(cell)
                            .any(|house| island.is(house, HOUSE) && !island.is_beside(house, GARDEN))
                    }),
                ]
            }
        }
        Change::Well => {
            const {
                &[
                    ON_SOFT_GROUND_OR_STREET,
                    VACANT_OR_IN_SQUARE,
                    TWO_HOUSES,
                    place("house-within-2", |island, cell| island.has_within(cell, 2, HOUSE)),
                    place("no-well-near", |island, cell| !island.has_within(cell, 5, WELL)),
                ]
            }
        }
        Change::Jetty => {
            const {
                &[
                    ON_WATER,
                    beside("sand-beside", SAND),
                    VACANT,
                    place("house-within-6", |island, cell| island.has_within(cell, 6, HOUSE)),
                    at_most(3, JETTY),
                ]
            }
        }
        Change::Boat => {
            const {
                &[
                    ON_WATER,
                    lack("a-sailor", |island| usize::from(island.life.inhabitants.is_empty())),
                    place("mooring-beside", |island, cell| {
                        island
                            .grid()
                            .beside(cell)
                            .any(|mooring| island.is(mooring, JETTY | HARBOUR) && !island.is_beside(mooring, BOAT))
                    }),
                    VACANT,
                ]
            }
        }
        Change::Harbour => {
            const {
                &[
                    ON_SAND,
                    VACANT,
                    ON_COAST,
                    THREE_HOUSES,
                    place("jetty-within-3", |island, cell| island.has_within(cell, 3, JETTY)),
                    at_most(1, HARBOUR),
                ]
            }
        }
        Change::Lighthouse => {
            const {
                &[
                    on("rock", ROCK),
                    VACANT,
                    ON_COAST,
                    lack("one-house", |island| houses_lacking(island, 1)),
                    at_most(1, LIGHTHOUSE),
                ]
            }
        }
        Change::Library => {
            const { &[ON_MEADOW, VACANT, beside("path-beside", WAY), THREE_HOUSES, at_most(1, LIBRARY)] }
        }
        Change::Windmill => {
            const {
                &[
                    ON_MEADOW,
                    VACANT,
                    place("two-fields", |island, cell| {
                        island.count(FIELD) >= 2 && island.count_within(cell, 3, FIELD) >= 2
                    }),
                    at_most(2, WINDMILL),
                ]
            }
        }
        Change::Market => {
            const {
                &[
                    ON_SOFT_GROUND_OR_STREET,
                    VACANT_OR_IN_SQUARE,
                    place("two-paths", |island, cell| island.beside(cell, WAY) >= 2),
                    lack("five-houses", |island| houses_lacking(island, 5)),
                    at_most(1, MARKET),
                ]
            }
        }
        Change::Ruin => {
            const {
                &[
                    on("wild-ground", FOREST.union(ROCK).union(MEADOW)),
                    VACANT,
                    place("lonely", |island, cell| !island.has_within(cell, 4, HOUSE)),
                    lack("thirty-land", |island| 30_usize.saturating_sub(island.land())),
                    at_most(2, RUIN),
                ]
            }
        }
        // A carpenter waits for nothing, so some trade always fits.
        Change::Inhabitant => const { &[on("house", HOUSE), place("room", |island, cell| !island.is(cell, FULL))] },
        Change::Animal => {
            const {
                &[
                    on("land", LAND),
                    VACANT,
                    NO_ANIMAL,
                    place("liked", |island, cell| Species::ALL.iter().any(|species| species.likes(island, cell))),
                    lack("animal-share", |island| land_lacking(island, island.life.animals.len(), 8)),
                ]
            }
        }
    }
}

impl Variety {
    /// Whether the trade fits the house on a cell, or the species likes the cell.
    pub fn fits(self, island: &Island, cell: Cell) -> bool {
        match self {
            Self::Trade(trade) => trade.fits(island, cell),
            Self::Species(species) => species.likes(island, cell),
        }
    }
}

impl Trade {
    fn fits(self, island: &Island, house: Cell) -> bool {
        let has = |flags| island.count(flags) > 0;
        let has_vacancy =
            |flags| island.life.inhabitants.iter().filter(|person| person.kind == self).count() < island.count(flags);
        match self {
            Self::Keeper => has_vacancy(LIGHTHOUSE),
            Self::Farmer => has(FIELD),
            Self::Miller => has_vacancy(WINDMILL),
            Self::Fisher => has(JETTY | BOAT | HARBOUR) || island.is(house, SAND),
            Self::Librarian => has_vacancy(LIBRARY),
            Self::Merchant => has(MARKET),
            Self::Boatbuilder => has(JETTY),
            Self::Gardener => has(GARDEN),
            Self::Shepherd => island.life.animals.iter().any(|animal| animal.kind == Species::Sheep),
            Self::Forester => has(FOREST),
            Self::Weaver => island.count(HOUSE) >= 2,
            Self::Baker => island.count(HOUSE) >= 3,
            Self::Healer => island.count(HOUSE) >= 4,
            Self::Carpenter | Self::Storyteller => true,
            Self::Child => island.household(house).any(|person| person.kind != Self::Child),
        }
    }
}

impl Species {
    pub(crate) fn likes(self, island: &Island, cell: Cell) -> bool {
        match self {
            Self::Sheep | Self::Rabbit => island.is(cell, MEADOW),
            Self::Goat => island.is(cell, ROCK) || island.is_beside(cell, ROCK),
            Self::Fox | Self::Deer => island.is(cell, FOREST),
            Self::Gull | Self::Crab => island.is(cell, SAND) && island.is_coast(cell),
            Self::Cat | Self::Dog => island.has_within(cell, 2, HOUSE),
        }
    }
}
