//! One island: a plot for every cell of a grid, and those who live there.

use std::sync::Arc;

use ivyholm_grid::{Cell, Grid};

use crate::cell_flags::{ANIMAL, CellFlags, FREE, HOUSE, LAND, LIFE, OPEN_WATER, PLAYERS_HOUSE, WATER};
use crate::landscape::Landscape;
use crate::relief::Relief;
use crate::town::Town;
use crate::{Column, Ground, History, Identity, Life, Lists, Memory, Origin, Plot, Shape, StructureKind};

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
    /// Whose island it is a copy of, if it came from a code that says so and has not become the player's.
    pub origin: Option<Origin>,
    #[doc(hidden)]
    pub identity: Identity,
    #[doc(hidden)]
    pub town: Town,
    pub(crate) life: Life,
    pub(crate) landscape: Arc<Landscape>,
    seed: u64,
    grid: Arc<Grid>,
    plots: Vec<Plot>,
    shapes: Vec<Shape>,
    /// These three follow from the plots, the shapes and the life.
    flags: Vec<CellFlags>,
    /// For each cell, all the flags of the cells beside it.
    flags_beside: Vec<CellFlags>,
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
            origin: None,
            identity: Identity::default(),
            town: Town::default(),
            life: Life::default(),
            landscape: Arc::new(Landscape::new(&grid, seed)),
            seed,
            plots: vec![Plot::default(); grid.cell_count()],
            shapes: vec![Shape::default(); grid.cell_count()],
            flags: vec![CellFlags::default(); grid.cell_count()],
            flags_beside: vec![CellFlags::default(); grid.cell_count()],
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

    /// Replaces a cell, past every rule and outside the history. Nobody who lives there is moved. The cell keeps its
    /// shape, if that suits the new plot.
    pub fn set_plot(&mut self, cell: Cell, plot: Plot) {
        self.put(cell, plot, self.shape(cell));
    }

    /// A cell's level and paving.
    #[inline]
    pub fn shape(&self, cell: Cell) -> Shape {
        self.shapes[cell.index()]
    }

    /// Replaces those, past every rule and outside the history. Fails, and changes nothing, if what is on the cell could
    /// not be there.
    pub fn set_shape(&mut self, cell: Cell, shape: Shape) -> Result<(), &'static str> {
        shape.check(self.plot(cell))?;
        if !shape.is_open() && self.is(cell, ANIMAL) {
            return Err("an animal is not on free land of its own");
        }
        self.put(cell, self.plot(cell).clone(), shape);
        Ok(())
    }

    /// Whether a cell has no column, no structure, no paving and no canal.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.is(cell, FREE)
    }

    /// Whether a cell is open sea with nothing on it.
    pub fn is_bare_water(&self, cell: Cell) -> bool {
        self.is(cell, OPEN_WATER)
    }

    pub(crate) fn put(&mut self, cell: Cell, plot: Plot, shape: Shape) {
        let shape = if shape.check(&plot).is_ok() { shape } else { Shape::default() };
        let flags = CellFlags::of(&plot, shape, self.landscape.sprouts(cell));
        self.set_flags(cell, flags.replacing(LIFE, self.flags[cell.index()]));
        (self.plots[cell.index()], self.shapes[cell.index()]) = (plot, shape);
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

    /// How many storeys a cell's column has, gaps included.
    #[inline]
    pub fn storey_count(&self, cell: Cell) -> usize {
        self.plot(cell).column.as_ref().map_or(0, Column::storey_count)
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
        self.is(cell, LAND) && self.is_beside(cell, WATER)
    }

    /// Whether a cell is of the third on which saplings may come up. It never changes, so codes go by it.
    pub fn is_wooded(&self, cell: Cell) -> bool {
        self.landscape.wooded[cell.index()]
    }

    /// Whether saplings do come up on this cell when it is empty meadow. None does beside a player's house.
    pub fn takes_saplings(&self, cell: Cell) -> bool {
        self.landscape.sprouts(cell) && !self.is_beside(cell, PLAYERS_HOUSE)
    }

    pub(crate) fn is_in_deep_woods(&self, cell: Cell) -> bool {
        self.landscape.deep_woods[cell.index()]
    }

    /// A cell's place, from 0, in the order in which a round island's land would rise. It never changes, so codes go by it.
    pub fn rising_rank(&self, cell: Cell) -> usize {
        self.landscape.rises[cell.index()] as usize
    }

    pub(crate) fn relief(&self) -> &Relief {
        &self.landscape.relief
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
        for near in self.grid.beside(cell) {
            self.flags_beside[near.index()] = self.grid.beside(near).map(|other| self.flags[other.index()]).collect();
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

    /// The same as a list. Every cell is written down and only some are kept, which spares a branch that is hard to foresee.
    pub(crate) fn all_flagged(&self, flags: CellFlags) -> Vec<Cell> {
        let (mut cells, mut kept): (Vec<Cell>, _) = (self.grid.cells().collect(), 0);
        for (cell, found) in self.grid.cells().zip(&self.flags) {
            cells[kept] = cell;
            kept += usize::from(found.intersects(flags));
        }
        cells.truncate(kept);
        cells
    }

    pub(crate) fn is_beside(&self, cell: Cell, flags: CellFlags) -> bool {
        self.flags_beside[cell.index()].intersects(flags)
    }

    /// How many of the cells beside one have the flags.
    #[inline]
    pub(crate) fn beside(&self, cell: Cell, flags: CellFlags) -> usize {
        self.grid.beside(cell).map(|near| usize::from(self.is(near, flags))).sum()
    }

    /// How many other cells within so many steps have the flags.
    pub(crate) fn count_within(&self, cell: Cell, steps: usize, flags: CellFlags) -> usize {
        self.grid.near(cell, steps)[1..].iter().filter(|&&near| self.is(near, flags)).count()
    }

    pub(crate) fn has_within(&self, cell: Cell, steps: usize, flags: CellFlags) -> bool {
        self.count(flags) > 0 && self.grid.near(cell, steps)[1..].iter().any(|&near| self.is(near, flags))
    }
}
