//! One island: a plot for every cell of a grid, and those who live there.

use std::sync::Arc;

use ivyholm_grid::{Cell, Grid};

use crate::cell_flags::{CellFlags, HOUSE, LAND, LIFE, WATER};
use crate::landscape::Landscape;
use crate::{Ground, History, Life, Lists, Memory, Plot, StructureKind};

/// Tells an island from every other that its sea has ever held, whatever it is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IslandId(pub u32);

named_enum! {
    /// Who takes an island's turns: the player, or the director for a wild one.
    pub enum Keeper { Player = "player", Wild = "wild" }
}

/// A hexagon of sea and all that stands in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Island {
    /// Its number on its sea.
    pub id: IslandId,
    /// What it is called. This is a player's text, to be shown as text only.
    pub name: String,
    /// Who takes its turns.
    pub keeper: Keeper,
    /// Its Turn Timer. `None` is written `-`.
    pub timer: Option<u8>,
    /// Its Lists.
    pub lists: Lists,
    /// What its director remembers.
    pub memory: Memory,
    /// The player's edits, for undo and redo.
    pub history: History,
    pub(crate) life: Life,
    pub(crate) landscape: Arc<Landscape>,
    seed: u64,
    grid: Arc<Grid>,
    plots: Vec<Plot>,
    /// These two follow from the plots and the life.
    flags: Vec<CellFlags>,
    census: [usize; 32],
}

impl Island {
    /// Nothing but water.
    pub fn empty(grid: Arc<Grid>, name: String, seed: u64) -> Self {
        let mut island = Self {
            id: IslandId::default(),
            name,
            keeper: Keeper::Player,
            timer: None,
            lists: Lists::default(),
            memory: Memory::default(),
            history: History::default(),
            life: Life::default(),
            landscape: Arc::new(Landscape::new(&grid, seed)),
            seed,
            plots: vec![Plot::default(); grid.cell_count()],
            flags: vec![CellFlags::default(); grid.cell_count()],
            census: [0; 32],
            grid,
        };
        for cell in island.grid.cells() {
            island.set_plot(cell, Plot::default());
        }
        island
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

    /// Replaces a cell, past every rule and outside the history. Nobody who lives there is moved.
    pub fn set_plot(&mut self, cell: Cell, plot: Plot) {
        self.set_flags(cell, CellFlags::of(&plot, self.is_wooded(cell)).replacing(LIFE, self.flags[cell.index()]));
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

    /// The kind of structure on a cell.
    pub fn structure(&self, cell: Cell) -> Option<StructureKind> {
        self.plot(cell).structure.map(|structure| structure.kind)
    }

    /// How many floors stand on a cell.
    #[inline]
    pub fn height(&self, cell: Cell) -> usize {
        self.plot(cell).floors().len()
    }

    /// Every cell with a column.
    pub fn houses(&self) -> impl Iterator<Item = Cell> {
        self.flagged(HOUSE)
    }

    /// Every cell with a structure of this kind.
    pub fn structures(&self, kind: StructureKind) -> impl Iterator<Item = Cell> {
        self.flagged(CellFlags::structure(kind))
    }

    /// The number of land cells.
    pub fn land(&self) -> usize {
        self.count(LAND)
    }

    /// Whether a cell is land with water beside it.
    pub fn is_coast(&self, cell: Cell) -> bool {
        self.is(cell, LAND) && self.beside(cell, WATER) > 0
    }

    /// Whether saplings come up on this cell when it is empty meadow.
    pub fn is_wooded(&self, cell: Cell) -> bool {
        self.landscape.wooded[cell.index()]
    }

    /// A cell's place in the order in which the island's land tends to rise, from 0.
    pub fn rising_rank(&self, cell: Cell) -> usize {
        self.landscape.rises[cell.index()] as usize
    }

    pub(crate) fn set_life_flags(&mut self, cell: Cell, life: CellFlags) {
        self.set_flags(cell, self.flags[cell.index()].replacing(LIFE, life));
    }

    fn set_flags(&mut self, cell: Cell, flags: CellFlags) {
        for bit in std::mem::replace(&mut self.flags[cell.index()], flags).places() {
            self.census[bit] -= 1;
        }
        for bit in flags.places() {
            self.census[bit] += 1;
        }
    }

    /// Whether a cell has any of these flags. The methods below read `flags` likewise.
    pub(crate) fn is(&self, cell: Cell, flags: CellFlags) -> bool {
        self.flags[cell.index()].intersects(flags)
    }

    /// The flags must be ones that no cell has two of.
    pub(crate) fn count(&self, flags: CellFlags) -> usize {
        flags.places().map(|bit| self.census[bit]).sum()
    }

    pub(crate) fn flagged(&self, flags: CellFlags) -> impl Iterator<Item = Cell> {
        self.grid.cells().zip(&self.flags).filter(move |(_, found)| found.intersects(flags)).map(|(cell, _)| cell)
    }

    pub(crate) fn beside(&self, cell: Cell, flags: CellFlags) -> usize {
        self.grid.beside(cell).filter(|&near| self.is(near, flags)).count()
    }

    /// How many other cells within so many steps have the flags.
    pub(crate) fn count_within(&self, cell: Cell, steps: usize, flags: CellFlags) -> usize {
        self.grid.near(cell, steps)[1..].iter().filter(|&&near| self.is(near, flags)).count()
    }

    pub(crate) fn has_within(&self, cell: Cell, steps: usize, flags: CellFlags) -> bool {
        self.count(flags) > 0 && self.grid.near(cell, steps)[1..].iter().any(|&near| self.is(near, flags))
    }
}
