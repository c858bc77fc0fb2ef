//! Makes an island of columns that have their cells.

use ivyholm_grid::{Cell, Grid, mix, sort_by_number};
use ivyholm_world::{Column, Ground, Island, MAX_FLOORS, Moment, Plot, Shape};

use crate::Place;
use crate::town::Stack;

/// The sandbank keeps so many cells from the town, where it can.
const CLEARANCE: usize = 4;

/// What did not come over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    /// Columns that have no cell: those outside the frame, and any that is all too high or found no room.
    pub columns: usize,
    /// Floors that were too high, of the columns inside the frame.
    pub floors: usize,
}

/// A town on our grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Fitted {
    /// The town, in open water, with a sandbank.
    pub island: Island,
    /// Each cell that has a column, and where that came from.
    pub sources: Vec<(Cell, Place)>,
    /// What did not come over.
    pub left_out: LeftOut,
}

pub(crate) fn settle(stacks: &[Stack], cells: &[Cell], columns_in_town: usize, now: Moment) -> Fitted {
    let seed = stacks.iter().flat_map(|stack| stack.place).fold(0, |seed, axis| mix(seed, axis as u64));
    let mut island = Island::empty(Grid::organic(), Island::name_from(seed), seed);
    let mut sources = Vec::new();
    for (stack, &cell) in stacks.iter().zip(cells).filter(|(stack, _)| stack.has_quay || stack.is_house()) {
        build(&mut island, cell, stack, now);
        sources.push((cell, stack.place));
    }
    raise_sandbank(&mut island, now);
    let floors = stacks.iter().map(|stack| usize::from(stack.too_high)).sum();
    Fitted { island, left_out: LeftOut { columns: columns_in_town - sources.len(), floors }, sources }
}

/// Under a column that is too tall, the lowest blocks become levels: of a quay if it has one, and else of rock.
fn build(island: &mut Island, cell: Cell, stack: &Stack, now: Moment) {
    let storeys = stack.storeys();
    let level = storeys.len().saturating_sub(MAX_FLOORS);
    let plot = Plot { column: Column::with_gaps(&storeys[level..], now), ..Plot::default() };
    let is_rock = level > 0 && !stack.has_quay;
    island.set_plot(cell, if is_rock { Plot { ground: Ground::Rock, cleared: now, ..plot } } else { plot });
    if let Some(shape) = Shape::worked(level as i8, stack.has_quay, now).filter(|_| is_rock || stack.has_quay) {
        island.set_shape(cell, shape).expect("a quay or a rock can be at any level");
    }
}

/// New land rises beside old, so the sandbank goes where it has most room, and will not silt up the town's water.
fn raise_sandbank(island: &mut Island, now: Moment) {
    let grid = island.grid().clone();
    let is_free = |&cell: &Cell| island.is_bare_water(cell) && !grid.in_margin(cell);
    let mut cells: Vec<Cell> = grid.cells().filter(is_free).collect();
    sort_by_number(&mut cells, |&cell| {
        let taken = grid.rings(cell, CLEARANCE).filter(|&(other, _)| !island.is_bare_water(other));
        let clearance = taken.map(|(_, steps)| steps).min().unwrap_or(CLEARANCE + 1);
        -((clearance * 8 + grid.beside(cell).filter(is_free).count().min(4)) as i64)
    });
    let bank: Vec<Cell> = grid.beside(cells[0]).filter(is_free).chain([cells[0]]).collect();
    for cell in bank {
        island.set_plot(cell, Plot { ground: Ground::Sand, cleared: now, ..Plot::default() });
    }
}
