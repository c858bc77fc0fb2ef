//! The hills that an island makes for itself.

use std::cmp::Reverse;

use ivyholm_grid::{Cell, sort_by_number};

use crate::cell_flags::*;
use crate::{Ground, Island, Plot, Shape};

/// Overgrowth lifts so many cells in a turn.
pub(crate) const LIFTS_A_TURN: usize = 4;
/// Nothing is lifted within so many cells of the player's work.
const LEFT_ALONE: usize = 2;
const HEADLAND_LEVEL: i8 = 2;

impl Island {
    /// Lifts up to `most` cells by one level toward the relief, and says how many it found. Those furthest below it go
    /// first, so a hill grows from its crest.
    pub(crate) fn lift_hills(&mut self, most: usize) -> usize {
        let lack = |cell: Cell| self.relief().levels[cell.index()] - self.shape(cell).level();
        let mut cells: Vec<Cell> = self.flagged(MEADOW | FOREST | ROCK).filter(|&cell| lack(cell) > 0).collect();
        sort_by_number(&mut cells, |&cell| (-lack(cell)).into());
        let may_rise = |&cell: &Cell| {
            (self.is(cell, ROCK) || !self.is_coast(cell))
                && !self.is(cell, PLAYERS_WORK)
                && !self.has_within(cell, LEFT_ALONE, PLAYERS_WORK)
        };
        let lifted: Vec<Cell> = cells.into_iter().filter(may_rise).take(most).collect();
        for &cell in &lifted {
            let shape = Shape::natural(self.shape(cell).level() + 1).expect("the relief keeps to the levels");
            self.put(cell, self.plot(cell).clone(), shape);
        }
        lifted.len()
    }

    /// What the ages before a sea's history did: the hills are whole, and one stretch of the coast is a cliff.
    pub(crate) fn weather(&mut self) {
        while self.lift_hills(usize::MAX) > 0 {}
        let (grid, clearing) = (self.grid().clone(), self.clearing());
        let is_spare = |&cell: &Cell| {
            self.is(cell, FREE)
                && self.is(cell, LAND)
                && !self.is(cell, ANIMAL)
                && !self.has_within(cell, 1, DESTINATION)
        };
        // It juts into water that will stay sea, and leaves the clearing its beach.
        let prominence = |&cell: &Cell| {
            let water = grid.within(cell, 2).filter(|&near| self.is(near, OPEN_WATER));
            let lasting: i32 = water.map(|near| self.relief().rises[near.index()].min(900)).sum();
            (grid.within(cell, 1).filter(is_spare).count().min(6), lasting, Reverse(cell))
        };
        let hides_clearing = |cell: Cell| {
            let ([x, y], [clearing_x, clearing_y]) = (grid.centre(cell), grid.centre(clearing));
            grid.near(clearing, 4).contains(&cell) || y < clearing_y && (x - clearing_x).abs() < 5.0
        };
        let coast = self.flagged(LAND).filter(|&cell| self.is_coast(cell) && !hides_clearing(cell));
        let Some(tip) = coast.filter(is_spare).max_by_key(prominence) else { return };
        for cell in grid.within(tip, 1).filter(is_spare).collect::<Vec<_>>() {
            let shape = Shape::natural(self.shape(cell).level().max(HEADLAND_LEVEL)).unwrap_or_default();
            let ground = if cell == tip || self.is(cell, ROCK) { Ground::Rock } else { Ground::Meadow };
            self.put(cell, Plot { ground, ..self.plot(cell).clone() }, shape);
        }
    }

    /// How many of the cells beside one lie at another level, or will.
    pub(crate) fn unevenness(&self, cell: Cell) -> usize {
        let lie = |cell: Cell| (self.shape(cell).base(), self.relief().levels[cell.index()]);
        let is_settled = self.has_within(cell, LEFT_ALONE, PLAYERS_WORK);
        let differs = |&near: &Cell| if is_settled { lie(near).0 != lie(cell).0 } else { lie(near) != lie(cell) };
        self.grid().beside(cell).filter(differs).count()
    }

    /// How many levels one cell lies above or below another.
    pub(crate) fn climb(&self, from: Cell, to: Cell) -> usize {
        self.shape(from).base().abs_diff(self.shape(to).base())
    }
}
