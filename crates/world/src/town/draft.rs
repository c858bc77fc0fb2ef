//! The steps of one way to meet a wish. A draft takes down nothing that the player or the island has built.

use ivyholm_grid::Cell;

use super::spot::Spot;
use crate::cell_flags::*;
use crate::{Colour, Edit, MAX_FLOORS, Shaping, Work};

/// Each method gives `None` if its cell will not do.
#[derive(Default)]
pub(super) struct Draft(pub Vec<(Cell, Work)>);

fn is_vacant(at: Spot) -> bool {
    at.is(FREE | TREE) && !at.island.grid().in_margin(at.cell)
}

impl Draft {
    pub(super) fn work(&mut self, at: Spot, work: Work, times: usize) -> Option<()> {
        self.0.extend(std::iter::repeat_n((at.cell, work), times));
        Some(())
    }

    /// A house with floors of the schemes with these numbers: a new one, or one that the player has begun so.
    pub(super) fn painted_house(&mut self, at: Spot, colours: &[u8]) -> Option<()> {
        (is_vacant(at) || at.is_players()).then_some(())?;
        let begun: Vec<u8> = at.floors().iter().map(|colour| colour.number()).collect();
        self.floors(at, colours.strip_prefix(&begun[..])?)
    }

    /// Adds floors of the schemes with these numbers.
    pub(super) fn floors(&mut self, at: Spot, colours: &[u8]) -> Option<()> {
        colours.iter().try_for_each(|&number| self.work(at, Work::Edit(Edit::Build(Colour::new(number)?)), 1))
    }

    /// Brings a vacant cell, or a house of the player's, up to so many floors.
    pub(super) fn house(&mut self, at: Spot, floors: usize) -> Option<()> {
        (is_vacant(at) || at.is_players()).then_some(())?;
        self.build_up(at, floors)
    }

    /// The same for any house.
    pub(super) fn build_up(&mut self, at: Spot, floors: usize) -> Option<()> {
        let colour = at.island.natural_colour(at.cell);
        (floors <= MAX_FLOORS).then_some(())?;
        self.work(at, Work::Edit(Edit::Build(colour)), floors.saturating_sub(at.height()))
    }

    pub(super) fn pave(&mut self, at: Spot) -> Option<()> {
        (is_vacant(at) || at.is(PATH) || at.is_street()).then_some(())?;
        self.work(at, Work::Shape(Shaping::Pave), usize::from(!at.is(PAVED)))
    }

    pub(super) fn raise(&mut self, at: Spot, levels: usize) -> Option<()> {
        (levels == 0 || is_vacant(at) && at.is(LAND)).then_some(())?;
        self.work(at, Work::Shape(Shaping::Raise), levels)
    }

    /// Digs a low cell down to a canal.
    pub(super) fn dig(&mut self, at: Spot) -> Option<()> {
        (is_vacant(at) && at.is(LAND) && at.level() <= 1).then_some(())?;
        self.work(at, Work::Shape(Shaping::Dig), at.level() + 1)
    }

    /// Does something to a cell, and to so many more on each side of it in a straight line.
    pub(super) fn line(
        &mut self,
        at: Spot,
        (side, reach): (usize, usize),
        work: &dyn Fn(&mut Self, Spot) -> Option<()>,
    ) -> Option<()> {
        work(self, at)?;
        (1..=reach).try_for_each(|steps| {
            work(self, at.along(side, steps)?)?;
            work(self, at.along(side + 2, steps)?)
        })
    }

    /// Does something to each of some cells.
    pub(super) fn each(
        &mut self,
        at: Spot,
        cells: &[Cell],
        work: &dyn Fn(&mut Self, Spot) -> Option<()>,
    ) -> Option<()> {
        cells.iter().try_for_each(|&cell| work(self, at.at(cell)))
    }

    /// Two new houses that face each other over a cell.
    pub(super) fn facing(&mut self, at: Spot, side: usize, [one, other]: [&[u8]; 2]) -> Option<()> {
        self.painted_house(at.across(side)?, one)?;
        self.painted_house(at.across(side + 2)?, other)
    }

    /// A house on each side of a cell that has none.
    pub(super) fn enclose(&mut self, at: Spot) -> Option<()> {
        (!at.is(HOUSE | PAVED)).then_some(())?;
        at.beside().filter(|other| !other.is(HOUSE)).try_for_each(|other| self.house(other, 1))
    }
}
