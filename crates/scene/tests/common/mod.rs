//! Islands for tests.
#![allow(dead_code, reason = "each test program uses its own part")]

use std::sync::Arc;

use ivyholm_grid::{Cell, Grid};
use ivyholm_world::{Colour, Column, Founding, Ground, Island, Moment, Plot, Reading, Sea, Shape};

pub(crate) fn founded() -> Island {
    Sea::found(&Founding { neighbours: 0, ..Founding::default() }, Reading { unix: 0, offset: 0 })
        .unwrap()
        .island()
        .clone()
}

/// A new island without its hills.
pub(crate) fn flat() -> Island {
    let mut island = founded();
    for cell in island.grid().clone().cells() {
        island.set_shape(cell, Shape::default()).unwrap();
    }
    island
}

pub(crate) fn set_height(island: &mut Island, cell: Cell, height: usize) {
    let column = Column::new(vec![Colour::default(); height], Moment(0));
    island.set_plot(cell, Plot { ground: island.ground(cell), column, ..Plot::default() });
}

/// Columns from rows of digits on a square grid of one ground, and the cell at each place of the drawing.
pub(crate) fn drawn(ground: Ground, rows: &[&str]) -> (Island, impl Fn(usize, usize) -> Cell + use<>) {
    let grid = Arc::new(Grid::square(15));
    let mut island = Island::empty(grid.clone(), String::new(), 0);
    for cell in grid.buildable() {
        island.set_plot(cell, Plot { ground, ..Plot::default() });
    }
    let at = move |x: usize, y: usize| grid.cell((y + 4) * 15 + x + 4).unwrap();
    for (y, row) in rows.iter().enumerate() {
        for (x, digit) in row.chars().enumerate() {
            set_height(&mut island, at(x, y), digit.to_digit(10).unwrap_or(0) as usize);
        }
    }
    (island, at)
}

/// Makes a cell what a word says. It starts with `~` for water or `.` for meadow. Then come any of a digit for its level,
/// `c` for a canal and `p` for paving, and last its storeys from the ground up: `H` a floor, `S` a Slate one, `_` a gap.
pub(crate) fn lay(island: &mut Island, cell: Cell, word: &str) {
    let ground = if word.starts_with('~') { Ground::Water } else { Ground::Meadow };
    let digit = word.chars().find_map(|letter| letter.to_digit(10)).unwrap_or(0) as i8;
    let level = if word.contains('c') { Shape::CANAL } else { digit };
    let storey = |letter| match letter {
        'H' => Some(Colour::new(0)),
        'S' => Some(Colour::new(15)),
        '_' => Some(None),
        _ => None,
    };
    let column = Column::with_gaps(&word.chars().filter_map(storey).collect::<Vec<_>>(), Moment(0));
    island.set_plot(cell, Plot { ground, column, ..Plot::default() });
    let shape = Shape::worked(level, word.contains('p'), Moment(0)).filter(|shape| level != 0 || shape.is_paved());
    island.set_shape(cell, shape.unwrap_or_default()).unwrap();
}
