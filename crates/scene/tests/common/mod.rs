//! Islands for tests.
#![allow(dead_code, reason = "each test program uses its own part")]

use std::sync::Arc;

use ivyholm_grid::{Cell, Grid};
use ivyholm_world::{Colour, Column, Founding, Ground, Island, Moment, Plot, Reading, Sea};

pub(crate) fn founded() -> Island {
    Sea::found(&Founding { neighbours: 0, ..Founding::default() }, Reading { unix: 0, offset: 0 })
        .unwrap()
        .island()
        .clone()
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
