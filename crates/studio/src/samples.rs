//! Small towns that each show one thing.

use ivyholm_grid::Cell;
use ivyholm_world::{Colour, Island};

use crate::islands;

/// An island with these rows of heights, and the first cell of the front row.
pub(crate) fn row_of_houses(on_water: bool, rows: &[&[usize]]) -> (Island, Cell) {
    let mut island = islands::bare(1);
    let grid = island.grid().clone();
    let first = grid.cell_at(if on_water { [3.0, -16.0] } else { [0.0, -3.0] }).expect("it lies on the grid");
    // A cell, and the side by which to leave it.
    let step = |&(cell, side): &(Cell, usize)| {
        let next = grid.across(cell, side)?;
        Some((next, grid.side_toward(next, cell)? + 2))
    };
    for ((start, back), heights) in std::iter::successors(Some((first, 2)), step).zip(rows) {
        for ((cell, _), &height) in std::iter::successors(Some((start, back + 3)), step).zip(*heights) {
            islands::tap(&mut island, cell, height, None);
        }
    }
    (island, first)
}

/// A pair of houses in each scheme.
pub(crate) fn colour_chart() -> Island {
    let mut island = islands::bare(1);
    let grid = island.grid().clone();
    for colour in Colour::all() {
        let place = [f32::from(colour.number() % 4) * 3.0 - 4.5, f32::from(colour.number() / 4) * 3.0 - 4.5];
        let cells = grid.cell_at(place).into_iter().flat_map(|cell: Cell| [Some(cell), grid.across(cell, 0)]).flatten();
        for cell in cells {
            islands::tap(&mut island, cell, 2, Some(colour));
        }
    }
    island
}
