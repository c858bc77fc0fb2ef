//! Where a visitor or a festival can be.

use ivyholm_grid::Cell;

use super::spot::Spot;
use crate::Island;
use crate::cell_flags::*;

/// The kind of cell that something keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perch {
    /// Paving, a path, or open ground.
    Ground,
    /// Any open water.
    Shallows,
    /// Sea with nothing but sea round it.
    Deep,
    /// The top of a player's house.
    Roof,
    /// The air over any cell.
    Air,
}

impl Perch {
    fn suits(self, at: Spot) -> bool {
        match self {
            Self::Ground => {
                let is_clear = at.is(FREE) && at.is(SAND | MEADOW) && !at.island.takes_saplings(at.cell);
                (is_clear || at.is(PATH) || at.is(PAVED) && at.island.plot(at.cell).is_free()) && !at.is(ANIMAL)
            }
            Self::Shallows => at.is_open_water() && !at.island.grid().in_margin(at.cell),
            Self::Deep => {
                let is_sea = |other: Spot| other.is(OPEN_WATER);
                is_sea(at) && at.all_near(1, &is_sea) && !at.island.grid().in_margin(at.cell)
            }
            Self::Roof => at.is_players(),
            Self::Air => true,
        }
    }

    /// The nearest such cell, if there is one close enough to be said to be there.
    pub(super) fn nearest(self, island: &Island, cell: Cell) -> Option<Cell> {
        let reach = if self == Self::Deep { 4 } else { 2 };
        island.grid().within(cell, reach).find(|&cell| self.suits(Spot { island, cell }))
    }
}
