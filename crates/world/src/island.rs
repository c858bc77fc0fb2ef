//! One island: a plot for every cell of a grid, and those who live there.

use std::sync::Arc;

use ivyholm_grid::{Cell, Grid};

use crate::landscape::Landscape;
use crate::marks::{HOUSE, LAND, LIFE, Marks, WATER};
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
    marks: Vec<Marks>,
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
            marks: vec![Marks::default(); grid.cell_count()],
            census: [0; 32],
            grid,
        };
        island.grid.cells().for_each(|cell| island.set_plot(cell, Plot::default()));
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
        self.set_marks(cell, Marks::of(&plot, self.is_wooded(cell)).replacing(LIFE, self.marks[cell.index()]));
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
        self.marked(HOUSE)
    }

    /// Every cell with a structure of this kind.
    pub fn structures(&self, kind: StructureKind) -> impl Iterator<Item = Cell> {
        self.marked(Marks::structure(kind))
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

    pub(crate) fn set_life_marks(&mut self, cell: Cell, life: Marks) {
        self.set_marks(cell, self.marks[cell.index()].replacing(LIFE, life));
    }

    fn set_marks(&mut self, cell: Cell, marks: Marks) {
        std::mem::replace(&mut self.marks[cell.index()], marks).bits().for_each(|bit| self.census[bit] -= 1);
        marks.bits().for_each(|bit| self.census[bit] += 1);
    }

    /// Whether a cell has any of these marks. The methods below read `marks` likewise.
    pub(crate) fn is(&self, cell: Cell, marks: Marks) -> bool {
        self.marks[cell.index()].any(marks)
    }

    /// The marks must be ones that no cell has two of.
    pub(crate) fn count(&self, marks: Marks) -> usize {
        marks.bits().map(|bit| self.census[bit]).sum()
    }

    pub(crate) fn marked(&self, marks: Marks) -> impl Iterator<Item = Cell> {
        self.grid.cells().zip(&self.marks).filter(move |(_, found)| found.any(marks)).map(|(cell, _)| cell)
    }

    pub(crate) fn beside(&self, cell: Cell, marks: Marks) -> usize {
        self.grid.beside(cell).filter(|&near| self.is(near, marks)).count()
    }

    /// How many other cells within so many steps have the marks.
    pub(crate) fn count_within(&self, cell: Cell, steps: usize, marks: Marks) -> usize {
        self.grid.near(cell, steps)[1..].iter().filter(|&&near| self.is(near, marks)).count()
    }

    pub(crate) fn has_within(&self, cell: Cell, steps: usize, marks: Marks) -> bool {
        self.count(marks) > 0 && self.grid.near(cell, steps)[1..].iter().any(|&near| self.is(near, marks))
    }
}
