//! The part of a code that makes a town an island: its name, ground, structures, rough ages and life.

use ivyholm_grid::{Cell, Grid};
use ivyholm_world::{
    Age, Ground, Island, Life, Moment, Name, Plot, Resident, Species, Structure, StructureKind, Trade,
};

use super::Names;
use super::predictor::{Clues, Predictor};
use super::town::{Town, blank_map, code_extent};
use crate::coder::Coder;

// The lists are spelled out, so that a kind added to the world cannot renumber them.
const GROUNDS: [Ground; 5] = [Ground::Water, Ground::Sand, Ground::Meadow, Ground::Rock, Ground::Forest];
/// Each structure from 1 up, with how many an island can have. The first is a tree that sowed itself.
const STRUCTURES: [(StructureKind, usize); 14] = {
    use StructureKind::*;
    const ANY: usize = usize::MAX;
    [
        (Tree, ANY),
        (Tree, ANY),
        (Path, ANY),
        (Field, ANY),
        (Garden, ANY),
        (Well, ANY),
        (Harbour, 1),
        (Lighthouse, 1),
        (Library, 1),
        (Windmill, 2),
        (Market, 1),
        (Ruin, 2),
        (Jetty, 3),
        (Boat, ANY),
    ]
};
const AFLOAT: u16 = 0b11 << 13;
const TRADES: [Trade; 16] = {
    use Trade::*;
    [
        Keeper,
        Farmer,
        Miller,
        Fisher,
        Librarian,
        Merchant,
        Boatbuilder,
        Gardener,
        Shepherd,
        Forester,
        Weaver,
        Baker,
        Healer,
        Carpenter,
        Storyteller,
        Child,
    ]
};
const SPECIES: [Species; 9] = {
    use Species::*;
    [Sheep, Rabbit, Goat, Fox, Deer, Gull, Crab, Cat, Dog]
};
/// The least age of each class, and the age that it is read as. The classes are the stages of growth.
pub(crate) const AGES: [(Age, Age); 7] = [
    (Age(0), Age(0)),
    (Age::minutes(10), Age::hours(1)),
    (Age::hours(4), Age::hours(7)),
    (Age::hours(12), Age::hours(30)),
    (Age::days(3), Age::days(6)),
    (Age::days(14), Age::days(40)),
    (Age::days(120), Age::days(270)),
];
/// No island lives to name so many, and the coder's small numbers end here.
const LAST_SERIAL: u32 = (1 << 24) - 1;

/// A person or an animal. `serial` counts the island's names of that sort, and gives the name.
#[derive(Clone, Copy, Default)]
struct Dweller {
    serial: u32,
    cell: usize,
    kind: u8,
    age: u8,
}

/// An island as numbers. Each map has a value for every cell.
#[derive(Clone)]
pub(super) struct IslandMaps {
    names: &'static Names,
    name: Vec<u8>,
    seed: u64,
    ground: Vec<u8>,
    structures: Vec<u8>,
    /// Whether the island built a column, and not its player.
    cottages: Vec<u8>,
    ages: Vec<u8>,
    people: Vec<Dweller>,
    animals: Vec<Dweller>,
}

/// `None` for a kind that came after this version.
fn place_in<T: PartialEq>(list: impl IntoIterator<Item = T>, item: T) -> Option<u8> {
    list.into_iter().position(|other| other == item).map(|place| place as u8)
}

/// An age of less than nothing, which a clock that was set back can give, counts as none.
pub(crate) fn age_class(age: Age) -> u8 {
    AGES[1..].iter().filter(|&&(least, _)| age >= least).count() as u8
}

/// A bit for each structure that can stand on this ground, and for none.
fn fitting(ground: u8) -> u16 {
    if ground == 0 { AFLOAT | 1 } else { !AFLOAT }
}

fn dwellers<Kind: Copy + PartialEq>(
    all: &[Resident<Kind>],
    kinds: &[Kind],
    serial: impl Fn(Name) -> u32,
    now: Moment,
) -> Option<Vec<Dweller>> {
    let dweller = |resident: &Resident<Kind>| {
        Some(Dweller {
            serial: serial(resident.name).min(LAST_SERIAL),
            cell: resident.cell.index(),
            kind: place_in(kinds, &resident.kind)?,
            age: age_class(now.since(resident.since)),
        })
    };
    let mut by_serial = std::collections::BTreeMap::new();
    for one in all.iter().map(dweller) {
        by_serial.insert(one?.serial, one?);
    }
    Some(by_serial.into_values().collect())
}

impl IslandMaps {
    pub(super) fn empty(names: &'static Names) -> Self {
        let [ground, structures, cottages, ages] = [(); 4].map(|()| blank_map());
        Self {
            names,
            name: Vec::new(),
            seed: 0,
            ground,
            structures,
            cottages,
            ages,
            people: Vec::new(),
            animals: Vec::new(),
        }
    }

    /// `None` if the island has something that this version cannot hold.
    pub(super) fn of(names: &'static Names, island: &Island, now: Moment) -> Option<Self> {
        let (seed, life) = (island.seed(), island.life());
        let mut maps = Self {
            name: island.name[..island.name.floor_char_boundary(names.longest_bytes)].into(),
            seed,
            people: dwellers(&life.inhabitants, &TRADES, |name| name.person_serial(seed), now)?,
            animals: dwellers(&life.animals, &SPECIES, |name| name.animal_serial(seed), now)?,
            ..Self::empty(names)
        };
        for cell in Grid::organic().buildable() {
            let (plot, at) = (island.plot(cell), cell.index());
            let structure = match island.structure(cell) {
                None => 0,
                Some(_) if island.is_self_sown(cell) => 1,
                Some(kind) => 2 + place_in(STRUCTURES[1..].iter().map(|&(kind, _)| kind), kind)?,
            };
            maps.ground[at] = place_in(GROUNDS, plot.ground)?;
            maps.structures[at] = structure * (fitting(maps.ground[at]) >> structure & 1) as u8;
            maps.cottages[at] = plot.column.as_ref().is_some_and(|column| column.round.is_some()).into();
            maps.ages[at] = age_class(now.since(plot.growing_since()));
        }
        Some(maps)
    }

    pub(super) fn code(&mut self, coder: &mut dyn Coder, town: &mut Town) {
        self.code_identity(coder);
        let grid = Grid::organic();
        let nature = Island::empty(grid.clone(), String::new(), self.seed);

        // Land rises in an order that follows from the seed, and the old land is the green land.
        let cells = code_extent(coder, &self.ground);
        let mut land: Vec<u8> = self.ground.iter().map(|&ground| ground.min(1)).collect();
        let clues = |cell| Clues::new(nature.rising_rank(cell) / 24, nature.rising_rank(cell) / 120);
        Predictor::new(&[1.0, 1.0]).code_map(coder, &mut land, cells.into_iter(), clues);
        let is_land = |cell: &Cell| land[cell.index()] > 0;
        let water = |cell, steps| grid.within(cell, steps).filter(|near| !is_land(near)).count();
        let is_coast = |cell| usize::from(grid.beside(cell).any(|near| !is_land(&near)));
        let clues =
            |cell| Clues { allowed: !1, ..Clues::new(is_coast(cell) * 9 + water(cell, 1).min(1), water(cell, 2) / 2) };
        Predictor::new(&[0.1, 3.0, 5.0, 0.5, 0.5]).code_map(
            coder,
            &mut self.ground,
            grid.cells().filter(is_land),
            clues,
        );

        town.code(coder, Some(&self.ground));
        let houses = town.columns();
        Predictor::new(&[1.0, 1.0]).code_map(coder, &mut self.cottages, houses.iter().copied(), |_| Clues::new(0, 0));

        let ground = |cell: Cell| usize::from(self.ground[cell.index()]);
        let crowd = |cell, steps| grid.within(cell, steps).filter(|&near| town.has_column(near)).count().min(2);
        let clues = |cell| Clues {
            allowed: fitting(ground(cell) as u8),
            ..Clues::new(
                ground(cell) * 2 + usize::from(nature.is_wooded(cell)),
                (ground(cell) * 3 + crowd(cell, 1)) * 3 + crowd(cell, 3),
            )
        };
        let prior = [8.0, 2.0, 0.5, 1.0, 0.5, 0.3, 0.1, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.1, 0.1];
        let open = grid.buildable().filter(|&cell| !town.has_column(cell));
        Predictor::new(&prior).code_map(coder, &mut self.structures, open, clues);

        let holds = |cell: Cell| match (town.has_column(cell), self.structures[cell.index()]) {
            (true, _) => 20 + usize::from(self.cottages[cell.index()]),
            (false, 0 | 1) => ground(cell),
            (false, structure) => 4 + usize::from(structure),
        };
        let clues = |cell| Clues::new(holds(cell), holds(cell) * 100 + nature.rising_rank(cell) / 40);
        let aged = grid.buildable().filter(|&cell| holds(cell) > 0);
        Predictor::new(&[0.5; AGES.len()]).code_map(coder, &mut self.ages, aged, clues);

        let pasture =
            grid.cells().filter(|&cell| is_land(&cell) && !town.has_column(cell) && self.structures[cell.index()] == 0);
        code_dwellers(coder, &mut self.people, houses.iter().map(|&cell| (cell, 2)).collect(), TRADES.len(), ground);
        code_dwellers(coder, &mut self.animals, pasture.map(|cell| (cell, 1)).collect(), SPECIES.len(), ground);
    }

    fn code_identity(&mut self, coder: &mut dyn Coder) {
        let length = coder.below(self.names.longest_bytes + 1, self.name.len());
        self.name.resize(length, 0);
        let odds: Vec<u32> = (0..=u8::MAX).map(|byte| if byte.is_ascii_lowercase() { 16 } else { 1 }).collect();
        for byte in self.name.iter_mut() {
            *byte = coder.choice(&odds, (*byte).into()) as u8;
        }
        self.seed = u64::from_le_bytes(self.seed.to_le_bytes().map(|byte| coder.below(256, byte.into()) as u8));
    }

    /// `None` if no true island could have given these maps.
    pub(super) fn into_island(self, town: &Town, now: Moment) -> Option<Island> {
        let (grid, seed) = (Grid::organic(), self.seed);
        let name = String::from_utf8(self.name).ok().filter(|name| (self.names.allows)(name))?;
        let since = |class: u8| now.after(Age(-AGES[usize::from(class)].1.0));
        let mut island = Island::empty(grid.clone(), name, seed);
        for cell in grid.buildable() {
            let at = cell.index();
            let (ground, since) = (GROUNDS[usize::from(self.ground[at])], since(self.ages[at]));
            let kind = usize::from(self.structures[at]).checked_sub(1).map(|number| STRUCTURES[number].0);
            let mut column = town.column(cell, since);
            if let Some(column) = &mut column {
                column.round = (self.cottages[at] > 0).then_some(0);
            }
            // A tree counts as self-sown when it is exactly as old as its clearing.
            let is_planted = self.structures[at] > 0 && (self.structures[at] > 1 || !island.is_wooded(cell));
            let cleared = if ground.is_land() { since.after(Age(-i64::from(is_planted))) } else { Moment::default() };
            let structure = kind.map(|kind| Structure { kind, since, round: 0 });
            island.set_plot(cell, Plot { ground, column, structure, cleared, raised: 0 });
        }
        fn residents<Kind: Copy>(
            all: &[Dweller],
            kinds: &[Kind],
            name: impl Fn(u32) -> Name,
            since: impl Fn(u8) -> Moment,
        ) -> Option<Vec<Resident<Kind>>> {
            let resident = |one: &Dweller| {
                let (cell, kind) = (Grid::organic().cell(one.cell)?, kinds[usize::from(one.kind)]);
                (one.serial <= LAST_SERIAL).then(|| Resident {
                    name: name(one.serial),
                    kind,
                    cell,
                    since: since(one.age),
                    round: 0,
                })
            };
            all.iter().map(resident).collect()
        }
        let named = |all: &[Dweller]| all.last().map_or(0, |last| last.serial + 1);
        let life = Life {
            inhabitants: residents(&self.people, &TRADES, |serial| Name::of_person(seed, serial), since)?,
            animals: residents(&self.animals, &SPECIES, |serial| Name::of_animal(seed, serial), since)?,
            people_named: named(&self.people),
            animals_named: named(&self.animals),
        };
        island.set_life(life).ok()?;
        let keeps_limits = STRUCTURES.iter().all(|&(kind, most)| island.structures(kind).count() <= most);
        (keeps_limits && island.land() > 0).then_some(island)
    }
}

/// `homes` has each cell on which one could live, and how many it has room for.
fn code_dwellers(
    coder: &mut dyn Coder,
    all: &mut Vec<Dweller>,
    mut homes: Vec<(Cell, u32)>,
    kinds: usize,
    ground: impl Fn(Cell) -> usize,
) {
    all.retain(|one| homes.iter().any(|(cell, _)| cell.index() == one.cell));
    let room = homes.iter().map(|&(_, room)| room as usize).sum::<usize>();
    let count = coder.below(room + 1, all.len());
    all.resize(count, Dweller::default());
    let (mut kind, mut age) = (Predictor::new(&vec![1.0; kinds]), Predictor::new(&[0.3; AGES.len()]));
    let (mut next_serial, mut last_age) = (0, None);
    for one in all {
        one.serial = next_serial + coder.small(30, one.serial.saturating_sub(next_serial));
        // An empty house is likelier to be moved into than a half-full one.
        let odds: Vec<u32> = homes.iter().map(|&(_, room)| room * room).collect();
        // Only a reader's dwellers, which are still blank, have no home, and a reader ignores what it is given.
        let known = homes.iter().position(|(cell, _)| cell.index() == one.cell);
        let home = coder.choice(&odds, known.unwrap_or_default());
        let (cell, room) = &mut homes[home];
        one.cell = cell.index();
        one.kind = kind.code_alone(coder, Clues::new(ground(*cell), *room as usize), one.kind);
        let before = last_age.map_or(AGES.len(), usize::from);
        one.age = age.code_alone(coder, Clues { hint: last_age, ..Clues::new(before, before) }, one.age);
        *room -= 1;
        next_serial = (one.serial + 1).min(LAST_SERIAL + 1);
        last_age = Some(one.age);
    }
}
