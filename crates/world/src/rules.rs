//! The changes by which an island shapes its own ground, and when each is legal.

use ivyholm_grid::Cell;

use crate::{Ground, Island, Moment, Plot, Structure, StructureKind};

/// A change that an island makes to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Water with land or a column beside it becomes sand.
    Land,
    /// Inland sand beside meadow or forest becomes meadow. The first needs sand on all four sides.
    Meadow,
    /// Sand or meadow, on the coast or beside rock, becomes rock: at most a twelfth of the land.
    Rock,
    /// Meadow with two or more trees or forest cells around it becomes forest: at most a quarter of the land.
    Forest,
    /// A tree is planted on meadow.
    Tree,
}

impl Change {
    /// Every cell where this change is legal now.
    pub fn legal_cells(self, island: &Island) -> Vec<Cell> {
        let grid = island.grid();
        let count = |ground| island.plots().filter(|(_, plot)| plot.ground == ground).count();
        let is_green = |cell| matches!(island.ground(cell), Ground::Meadow | Ground::Forest);
        let has_green = self == Self::Meadow && grid.cells().any(is_green);
        let has_room = match self {
            Self::Rock => (count(Ground::Rock) + 1) * 12 <= island.land(),
            Self::Forest => (count(Ground::Forest) + 1) * 4 <= island.land(),
            Self::Land | Self::Meadow | Self::Tree => true,
        };
        let is_woody = |cell: &&Cell| {
            let plot = island.plot(**cell);
            plot.ground == Ground::Forest || plot.structure.is_some_and(|found| found.kind == StructureKind::Tree)
        };
        let fits = |&cell: &Cell| match (self, island.ground(cell)) {
            (Self::Land, Ground::Water) => {
                grid.beside(cell).any(|near| island.ground(near).is_land() || island.height(near) > 0)
            }
            (Self::Meadow, Ground::Sand) if has_green => !island.is_coast(cell) && grid.beside(cell).any(is_green),
            (Self::Meadow, Ground::Sand) => grid.beside(cell).all(|near| island.ground(near) == Ground::Sand),
            (Self::Rock, Ground::Sand | Ground::Meadow) => {
                island.is_coast(cell) || grid.beside(cell).any(|near| island.ground(near) == Ground::Rock)
            }
            (Self::Forest, Ground::Meadow) => grid.around(cell).iter().filter(is_woody).count() >= 2,
            (Self::Tree, Ground::Meadow) => true,
            _ => false,
        };
        grid.buildable().filter(|&cell| has_room && island.plot(cell).is_free()).filter(fits).collect()
    }

    /// Makes the change on one of its [`Change::legal_cells`].
    pub(crate) fn make(self, island: &mut Island, cell: Cell, now: Moment) {
        let fresh = |ground| Plot { ground, cleared: now, ..Plot::default() };
        let plot = match self {
            Self::Land => fresh(Ground::Sand),
            Self::Meadow => fresh(Ground::Meadow),
            Self::Rock => fresh(Ground::Rock),
            Self::Forest => fresh(Ground::Forest),
            Self::Tree => Plot {
                structure: Some(Structure { kind: StructureKind::Tree, since: now }),
                ..island.plot(cell).clone()
            },
        };
        island.set_plot(cell, plot);
    }
}
