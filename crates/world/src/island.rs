//! One island: a plot for every cell of a grid.

use std::cmp::Reverse;
use std::sync::Arc;

use ivyholm_grid::{Cell, Grid, mix};

use crate::{Ground, History, Plot};

/// A hexagon of sea and all that stands in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Island {
    /// What it is called. This is a player's text, to be shown as text only.
    pub name: String,
    /// The player's edits, for undo and redo.
    pub history: History,
    seed: u64,
    grid: Arc<Grid>,
    plots: Vec<Plot>,
    /// Follows from the seed.
    wooded: Vec<bool>,
}

impl Island {
    /// Nothing but water.
    pub fn empty(grid: Arc<Grid>, name: String, seed: u64) -> Self {
        let plots = vec![Plot::default(); grid.cell_count()];
        Self { name, history: History::default(), seed, wooded: wooded_third(&grid, seed), grid, plots }
    }

    /// The number from which the island's own variation follows.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The grid that it lies on.
    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// What is on a cell.
    pub fn plot(&self, cell: Cell) -> &Plot {
        &self.plots[cell.index()]
    }

    /// Replaces a cell, past every rule and outside the history.
    pub fn set_plot(&mut self, cell: Cell, plot: Plot) {
        self.plots[cell.index()] = plot;
    }

    /// Every cell with its plot.
    pub fn plots(&self) -> impl Iterator<Item = (Cell, &Plot)> {
        self.grid.cells().zip(&self.plots)
    }

    /// A cell's ground.
    pub fn ground(&self, cell: Cell) -> Ground {
        self.plot(cell).ground
    }

    /// How many floors stand on a cell.
    pub fn height(&self, cell: Cell) -> usize {
        self.plot(cell).floors().len()
    }

    /// Every cell with a column.
    pub fn houses(&self) -> impl Iterator<Item = Cell> {
        self.plots().filter(|(_, plot)| plot.column.is_some()).map(|(cell, _)| cell)
    }

    /// The number of land cells.
    pub fn land(&self) -> usize {
        self.plots.iter().filter(|plot| plot.ground.is_land()).count()
    }

    /// Whether a cell is land with water beside it.
    pub fn is_coast(&self, cell: Cell) -> bool {
        self.ground(cell).is_land() && self.grid.beside(cell).any(|near| !self.ground(near).is_land())
    }

    /// Whether saplings come up on this cell when it is empty meadow.
    pub fn is_wooded(&self, cell: Cell) -> bool {
        self.wooded[cell.index()]
    }

    /// The best place to begin: open ground a step from the southern shore, with woods to come at its edge.
    pub fn clearing(&self) -> Cell {
        let appeal = |&cell: &Cell| -> i32 {
            let worth = |(near, distance): (Cell, usize)| {
                let plot = self.plot(near);
                let is_meadow = plot.ground == Ground::Meadow;
                let is_open = plot.is_free() && (plot.ground == Ground::Sand || is_meadow && !self.is_wooded(near));
                match distance {
                    0 | 1 if is_open => 8 + 3 * i32::from(is_meadow),
                    2 if is_open => 2 + i32::from(is_meadow),
                    3 | 4 if is_meadow && self.is_wooded(near) => 1,
                    _ => 0,
                }
            };
            let rings = self.grid.rings(cell, 4);
            // The first view is from the sea, and from the south the afternoon sun is on the walls.
            let is_south = |near| self.grid.centre(near)[1] < self.grid.centre(cell)[1] - 1.0;
            let is_foreground = |near| !self.ground(near).is_land() && is_south(near);
            let water = rings.iter().filter(|&&(near, distance)| distance <= 3 && is_foreground(near)).count();
            rings.into_iter().map(worth).sum::<i32>() + 6 * water.min(9) as i32
        };
        let land = self.grid.cells().filter(|&cell| self.ground(cell).is_land());
        land.filter(|&cell| self.grid.within(cell, 2).any(|near| self.is_coast(near)))
            .max_by_key(|cell| (appeal(cell), Reverse(*cell)))
            .or(self.grid.cell(0))
            .expect("a grid has cells")
    }
}

/// A whole number for each cell that varies gently from place to place, more so with each round of `smoothing`.
pub(crate) fn smooth_noise(grid: &Grid, seed: u64, smoothing: usize) -> Vec<i64> {
    let mut noise: Vec<i64> =
        grid.cells().map(|cell| (mix(seed, cell.index() as u64) >> 44) as i64 - (1 << 19)).collect();
    for _ in 0..smoothing {
        let mean = |cell: Cell| {
            let around = grid.around(cell);
            (noise[cell.index()] + around.iter().map(|near| noise[near.index()]).sum::<i64>())
                / (around.len() as i64 + 1)
        };
        noise = grid.cells().map(mean).collect();
    }
    noise
}

/// Smooth noise makes the clumps. Ranking it among the cells nearby, and not over the map, gives every meadow its third.
fn wooded_third(grid: &Grid, seed: u64) -> Vec<bool> {
    let noise = smooth_noise(grid, seed, 1);
    let stands_out = |cell: Cell| {
        let (higher, all) = grid.within(cell, 3).fold((0, 0), |(higher, all), near| {
            (higher + usize::from(noise[near.index()] > noise[cell.index()]), all + 1)
        });
        higher * 3 < all
    };
    grid.cells().map(stands_out).collect()
}
