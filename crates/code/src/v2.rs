//! Version 2 of codes: version 1 with room for any name, and after it the gaps, the levels, the paving and
//! who the island is.

use ivyholm_grid::{Cell, Grid};
use ivyholm_world::{Age, Column, Ground, Island, MAX_FLOORS, Moment, Origin, Plot, Shape};

use crate::coder::{Coder, Decoder};
use crate::v1::island::{AGES, age_class};
use crate::v1::predictor::{Clues, Predictor};
use crate::v1::town::{blank_map, code_extent};
use crate::v1::{self, Names};
use crate::{Contents, Format};

const NAMES: Names = Names { longest_bytes: Island::LONGEST_NAME_BYTES, allows: Island::may_keep_name };
/// A town code holds the ground so many rings out from the player's work and from any house.
const SETTING: usize = 2;
/// A canal, and the levels from 0 to 5.
const LEVELS: usize = 7;
/// The values of [`Shaping::work`].
const WORKED: u8 = 1;
const PAVED: u8 = 2;

pub(crate) const FORMAT: Format = Format {
    write: |island, contents| {
        let shaping = Shaping::of(island, contents);
        v1::write(&NAMES, island, contents, &|coder| {
            shaping.clone().code(coder, island, contents);
            code_origin(coder, island.origin, contents);
        })
    },
    read: |payload, now| {
        let (mut coder, mut shaping) = (Decoder::new(payload), Shaping::empty());
        let (mut island, contents) = v1::read(&NAMES, &mut coder, now)?;
        let cells = shaping.code(&mut coder, &island, contents);
        island.origin = code_origin(&mut coder, None, contents);
        shaping.lay_over(island, &cells, contents, now)
    },
};

/// A town code is a pattern that anyone may build on, and is nobody.
fn code_origin(coder: &mut dyn Coder, origin: Option<Origin>, contents: Contents) -> Option<Origin> {
    if matches!(contents, Contents::Town) || !coder.flag(origin.is_some()) {
        return None;
    }
    let Origin { who, edition } = origin.unwrap_or(Origin { who: 0, edition: 0 });
    let length = 1 + coder.below(4, (edition.max(1).ilog2() / 8) as usize);
    let mut number = |number: u32, length: usize| {
        let mut bytes = number.to_le_bytes();
        for byte in &mut bytes[..length] {
            *byte = coder.below(256, (*byte).into()) as u8;
        }
        u32::from_le_bytes(bytes)
    };
    Some(Origin { who: number(who, 4), edition: number(edition, length) })
}

fn has_gaps(island: &Island, cell: Cell) -> bool {
    island.storey_count(cell) > island.height(cell)
}

/// Whether version 1 holds all of a town. Hills that no house stands on are no part of it.
pub(crate) fn is_plain_town(island: &Island) -> bool {
    let is_plain = |cell| island.shape(cell).level() == 0 && !has_gaps(island, cell);
    island.houses().all(is_plain) && island.grid().cells().all(|cell| island.shape(cell).since().is_none())
}

/// Whether it holds all of an island's shape.
pub(crate) fn is_plain_island(island: &Island) -> bool {
    island.grid().cells().all(|cell| island.shape(cell) == Shape::default() && !has_gaps(island, cell))
}

/// Each map has a value for every cell.
#[derive(Clone)]
struct Shaping {
    /// How many empty storeys lie right under each floor, from the lowest floor up.
    gaps: [Vec<u8>; MAX_FLOORS],
    /// 0 for ground as nature left it, [`WORKED`] or [`PAVED`].
    work: Vec<u8>,
    land: Vec<u8>,
    /// One more than the level.
    levels: Vec<u8>,
    ages: Vec<u8>,
}

impl Shaping {
    fn empty() -> Self {
        let [work, land, levels, ages] = [(); 4].map(|()| blank_map());
        Self { gaps: std::array::from_fn(|_| blank_map()), work, land, levels, ages }
    }

    fn of(island: &Island, contents: Contents) -> Self {
        let mut maps = Self::empty();
        for cell in Grid::organic().buildable() {
            let (at, shape) = (cell.index(), island.shape(cell));
            let mut floor = 0;
            for storey in island.plot(cell).storeys() {
                match storey {
                    Some(_) => floor += 1,
                    None => maps.gaps[floor][at] += 1,
                }
            }
            maps.work[at] = if shape.is_paved() { PAVED } else { shape.since().map_or(0, |_| WORKED) };
            maps.land[at] = island.ground(cell).is_land().into();
            maps.levels[at] = (shape.level() + 1) as u8;
            if let (Contents::Island(now), Some(since)) = (contents, shape.since()) {
                maps.ages[at] = age_class(now.since(since));
            }
        }
        maps
    }

    /// Returns the cells whose ground the code holds. It reads no more of `island` than version 1 has given by now: the
    /// number of each column's floors, and unless it is a town, where the land is.
    fn code(&mut self, coder: &mut dyn Coder, island: &Island, contents: Contents) -> Vec<Cell> {
        let grid = Grid::organic();
        self.code_gaps(coder, island);
        let is_house = |cell| usize::from(island.height(cell) > 0);
        let crowd = |cell, steps| grid.within(cell, steps).map(is_house).sum::<usize>().min(3);
        let extent = code_extent(coder, &self.work);
        let clues = |cell| Clues::new(is_house(cell) * 4 + crowd(cell, 1), is_house(cell) * 4 + crowd(cell, 3));
        Predictor::new(&[4.0, 1.0, 1.0]).code_map(coder, &mut self.work, extent.into_iter(), clues);

        let work = |cell: Cell| self.work[cell.index()];
        let mut cells: Vec<Cell> = grid.buildable().collect();
        if let Contents::Town = contents {
            cells.retain(|&cell| grid.within(cell, SETTING).any(|near| is_house(near) > 0 || work(near) > 0));
            for cell in grid.buildable().filter(|cell| cells.binary_search(cell).is_err()) {
                self.land[cell.index()] = 0;
            }
            let clues = |cell| Clues {
                allowed: if work(cell) == WORKED { 0b10 } else { 0b11 },
                ..Clues::new(is_house(cell), work(cell).into())
            };
            Predictor::new(&[1.0, 2.0]).code_map(coder, &mut self.land, cells.iter().copied(), clues);
        } else {
            for &cell in &cells {
                self.land[cell.index()] = island.ground(cell).is_land().into();
            }
        }

        let is_land = |cell: Cell| self.land[cell.index()] > 0;
        let water = |cell, steps| grid.within(cell, steps).filter(|&near| !is_land(near)).count().min(2);
        let clues = |cell| Clues {
            allowed: if is_land(cell) && work(cell) > 0 { u16::MAX } else { !1 },
            ..Clues::new(usize::from(work(cell)) * 2 + is_house(cell), water(cell, 1) * 3 + water(cell, 2))
        };
        let raisable = cells.iter().copied().filter(|&cell| is_land(cell) || work(cell) == PAVED);
        let prior: [f64; LEVELS] = [0.5, 5.0, 1.0, 0.8, 0.6, 0.3, 0.2];
        Predictor::new(&prior).code_map(coder, &mut self.levels, raisable, clues);

        if let Contents::Island(_) = contents {
            let worked = grid.buildable().filter(|&cell| work(cell) > 0);
            Predictor::new(&[0.3; AGES.len()]).code_map(coder, &mut self.ages, worked, |_| Clues::new(0, 0));
        }
        cells
    }

    fn code_gaps(&mut self, coder: &mut dyn Coder, island: &Island) {
        if !coder.flag(self.gaps.iter().flatten().any(|&count| count > 0)) {
            return;
        }
        let grid = Grid::organic();
        let mut predictor = Predictor::new(&[8.0, 1.0, 0.3, 0.1, 0.05, 0.05, 0.05, 0.05]);
        for floor in 0..MAX_FLOORS {
            let (lower, rest) = self.gaps.split_at_mut(floor);
            let room = |cell: Cell| {
                MAX_FLOORS - island.height(cell) - lower.iter().map(|map| usize::from(map[cell.index()])).sum::<usize>()
            };
            let clues =
                |cell| Clues { allowed: (2 << room(cell)) - 1, ..Clues::new(floor, floor * 9 + island.height(cell)) };
            predictor.code_map(
                coder,
                &mut rest[0],
                grid.buildable().filter(|&cell| island.height(cell) > floor),
                clues,
            );
        }
    }

    /// `None` if no true island could have given these maps.
    fn lay_over(&self, mut island: Island, cells: &[Cell], contents: Contents, now: Moment) -> Option<Island> {
        let grid = Grid::organic();
        for &cell in cells {
            let (at, mut plot) = (cell.index(), island.plot(cell).clone());
            if let Some(column) = &mut plot.column {
                let storeys = column.floors().iter().zip(&self.gaps);
                let storeys = storeys.flat_map(|(&colour, gaps)| (0..gaps[at]).map(|_| None).chain([Some(colour)]));
                let round = column.round;
                *column = Column::with_gaps(&storeys.collect::<Vec<_>>(), column.laid())?;
                column.round = round;
            }
            let is_land = self.land[at] > 0;
            let level = if is_land || self.work[at] == PAVED { self.levels[at] as i8 - 1 } else { 0 };
            if let Contents::Town = contents {
                let is_beach = level == 0 && grid.beside(cell).any(|near| self.land[near.index()] == 0);
                plot = match is_land {
                    true => Plot { ground: if is_beach { Ground::Sand } else { Ground::Meadow }, cleared: now, ..plot },
                    false => Plot { column: plot.column, ..Plot::default() },
                };
            }
            let since = now.after(Age(-AGES[usize::from(self.ages[at])].1.0));
            let shape = match self.work[at] {
                0 => Shape::natural(level),
                work => Shape::worked(level, work == PAVED, since),
            };
            island.set_plot(cell, plot);
            island.set_shape(cell, shape?).ok()?;
        }
        // An island needs some land to be adopted. A town in the open sea gets a sandbank outside its setting.
        if island.land() == 0 {
            let spare = grid.buildable().find(|cell| !cells.contains(cell));
            let cell = spare.or_else(|| grid.buildable().filter(|&cell| island.is_bare_water(cell)).last());
            let cell = cell.or(grid.cell(0))?;
            island.set_plot(cell, Plot { ground: Ground::Sand, cleared: now, ..island.plot(cell).clone() });
        }
        Some(island)
    }
}
