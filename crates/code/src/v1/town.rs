//! The part of a code that holds the columns: where they stand, how tall they are, then their colours floor by floor.

use ivyholm_grid::{Cell, Grid, mix};
use ivyholm_world::{Colour, Column, Ground, Island, MAX_FLOORS, Moment, Plot};

use super::predictor::{COLOURS, Clues, FOOTPRINTS, Predictor, USUAL};
use crate::coder::Coder;

/// A hamlet has at most so many columns, within so many rings of one cell.
const HAMLET: (usize, usize) = (24, 6);

/// Each map has a value for every cell.
#[derive(Clone)]
pub(super) struct Town {
    heights: Vec<u8>,
    colours: [Vec<u8>; MAX_FLOORS],
    /// A cell, and the rings around it that hold every column. A few columns are cheaper to place that way.
    hamlet: Option<(Cell, usize)>,
}

pub(crate) fn blank_map() -> Vec<u8> {
    vec![0; Grid::organic().cell_count()]
}

/// Codes how many of the cells inside the margin matter, since cells are numbered outward, and returns those.
pub(crate) fn code_extent(coder: &mut dyn Coder, map: &[u8]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Grid::organic().buildable().collect();
    let used = cells.iter().rposition(|cell| map[cell.index()] > 0).map_or(0, |last| last + 1);
    cells.truncate(coder.below(cells.len() + 1, used));
    cells
}

/// The logarithm of a cell's area. A larger cell is likelier to be hit by a tap.
fn roominess(grid: &Grid, cell: Cell) -> f64 {
    let [a, b, c, d] = grid.outline(cell).map(|corner| corner.map(f64::from));
    libm::log(((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2.0)
}

impl Town {
    pub(super) fn empty() -> Self {
        Self { heights: blank_map(), colours: std::array::from_fn(|_| blank_map()), hamlet: None }
    }

    pub(super) fn of(island: &Island) -> Self {
        let mut town = Self::empty();
        for cell in Grid::organic().buildable() {
            town.heights[cell.index()] = island.height(cell) as u8;
            for (map, colour) in town.colours.iter_mut().zip(island.plot(cell).floors()) {
                map[cell.index()] = colour.number();
            }
        }
        town
    }

    pub(super) fn has_column(&self, cell: Cell) -> bool {
        self.heights[cell.index()] > 0
    }

    pub(super) fn columns(&self) -> Vec<Cell> {
        Grid::organic().cells().filter(|&cell| self.has_column(cell)).collect()
    }

    pub(super) fn column(&self, cell: Cell, laid: Moment) -> Option<Column> {
        let floors = self.colours.iter().take(self.heights[cell.index()].into());
        Column::new(floors.filter_map(|map| Colour::new(map[cell.index()])).collect(), laid)
    }

    /// The same town, to be written as a hamlet, if it is one.
    pub(super) fn as_hamlet(&self) -> Option<Self> {
        let (grid, columns) = (Grid::organic(), self.columns());
        let first = *columns.first().filter(|_| columns.len() <= HAMLET.0)?;
        let holds_all =
            |&(middle, rings): &(Cell, usize)| columns.iter().all(|cell| grid.near(middle, rings).contains(cell));
        let hamlet = (1..=HAMLET.1)
            .flat_map(|rings| grid.within(first, rings).map(move |middle| (middle, rings)))
            .find(holds_all)?;
        Some(Self { hamlet: Some(hamlet), ..self.clone() })
    }

    /// `ground` is the island's, if that has been coded.
    pub(super) fn code(&mut self, coder: &mut dyn Coder, ground: Option<&[u8]>) {
        let grid = Grid::organic();
        let ground = |cell: Cell| ground.map_or(0, |map| map[cell.index()].into());
        let mut built: Vec<u8> = self.heights.iter().map(|&height| height.min(1)).collect();
        if coder.flag(self.hamlet.is_some()) {
            self.code_hamlet(coder, &mut built);
        } else {
            let cells = code_extent(coder, &built);
            let outskirts = cells.len() * 7 / 8;
            let clues = |cell: Cell| Clues {
                lean: roominess(&grid, cell) * 2.0,
                ..Clues::new(ground(cell), usize::from(cell.index() > outskirts))
            };
            Predictor::with_habits(&[4.0, 2.0], FOOTPRINTS).code_map(coder, &mut built, cells.into_iter(), clues);
        }

        let columns = || grid.cells().filter(|cell| built[cell.index()] > 0);
        let crowd = |cell, steps| grid.within(cell, steps).filter(|near| built[near.index()] > 0).count();
        let mut upper: Vec<u8> = self.heights.iter().map(|height| height.saturating_sub(1)).collect();
        let clues = |cell| Clues::new(crowd(cell, 1) / 2, crowd(cell, 2) / 5);
        Predictor::new(&[4.0, 2.5, 0.8, 0.4, 0.2, 0.15, 0.1, 0.1]).code_map(coder, &mut upper, columns(), clues);
        for cell in columns() {
            self.heights[cell.index()] = upper[cell.index()] + 1;
        }

        let height = |cell: Cell| usize::from(self.heights[cell.index()]);
        let mut predictors =
            [COLOURS, USUAL].map(|habits| Predictor::with_habits(&[0.3; Colour::COUNT as usize], habits));
        let is_plain = |cell: Cell| {
            self.colours[..height(cell)].iter().all(|map| map[cell.index()] == self.colours[0][cell.index()])
        };
        let has_plain_columns = coder.flag(columns().all(is_plain));
        for floor in 0..MAX_FLOORS {
            let (lower, rest) = self.colours.split_at_mut(floor);
            if has_plain_columns && floor > 0 {
                rest[0].clone_from(&lower[0]);
                continue;
            }
            let clues = |cell: Cell| {
                let below = |floors| floor.checked_sub(floors).map(|floor| lower[floor][cell.index()]);
                let number = |floors| below(floors).map_or(16, usize::from);
                let is_top = usize::from(height(cell) == floor + 1);
                match floor {
                    0 => Clues::new(height(cell), crowd(cell, 1)),
                    _ => Clues {
                        hint: below(1),
                        ..Clues::new(number(1) * 17 + number(2), (number(1) * 2 + is_top) * 8 + floor)
                    },
                }
            };
            predictors[floor.min(1)].code_map(
                coder,
                &mut rest[0],
                columns().filter(|&cell| height(cell) > floor),
                clues,
            );
        }
    }

    /// With the number of columns known, every way to place them is alike.
    fn code_hamlet(&self, coder: &mut dyn Coder, built: &mut [u8]) {
        let grid = Grid::organic();
        let (middle, rings) = self.hamlet.map_or((0, 1), |(middle, rings)| (middle.index(), rings));
        let middle = grid.cell(coder.below(grid.cell_count(), middle)).expect("it is below the count");
        let rings = 1 + coder.below(HAMLET.1, rings - 1);
        let cells: Vec<Cell> = grid.within(middle, rings).filter(|&cell| !grid.in_margin(cell)).collect();
        let mut left = coder.below(HAMLET.0.min(cells.len()) + 1, self.columns().len()) as u32;
        for (cell, remaining) in cells.iter().zip((1..=cells.len() as u32).rev()) {
            built[cell.index()] = coder.choice(&[remaining - left, left], built[cell.index()].into()) as u8;
            left -= u32::from(built[cell.index()]);
        }
    }

    /// Meadow under and around the columns, and a beach around that.
    pub(super) fn on_plain_island(&self, now: Moment) -> Island {
        let (grid, mut columns) = (Grid::organic(), self.columns());
        let seed = columns.iter().fold(0, |seed, cell| mix(seed, cell.index() as u64));
        let mut island = Island::empty(grid.clone(), Island::name_from(seed), seed);
        if columns.is_empty() {
            columns.extend(grid.cell(0));
        }
        for (rings, ground) in [(2, Ground::Sand), (1, Ground::Meadow)] {
            for cell in columns.iter().flat_map(|&cell| grid.within(cell, rings)).filter(|&cell| !grid.in_margin(cell))
            {
                island.set_plot(cell, Plot { ground, column: self.column(cell, now), cleared: now, ..Plot::default() });
            }
        }
        island
    }
}
