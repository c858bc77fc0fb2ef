//! Paths lead from door to door: each new cell is the next step from the network to the nearest door that it lacks.

use std::collections::VecDeque;

use ivyholm_grid::{Cell, sort_by_number};

use crate::Island;
use crate::cell_flags::*;

/// A door further than this from every path starts a path of its own.
const LONGEST_LANE: u8 = 9;

/// `legal` is sorted.
pub(super) fn next_step(island: &Island, legal: &[Cell]) -> Option<Cell> {
    if let Some(step) = corner_for_a_market(island, legal) {
        return Some(step);
    }
    let grid = island.grid();
    let is_unserved = |cell| island.is(cell, DESTINATION) && island.beside(cell, PATH) == 0;
    let doors_served = |cell| grid.beside(cell).filter(|&near| is_unserved(near)).count();
    let doorstep = legal
        .iter()
        .copied()
        .filter(|&cell| doors_served(cell) > 0)
        .max_by_key(|&cell| (doors_served(cell), island.landscape.homely[cell.index()]))?;

    // Each route remembers its first step and its length.
    let mut routes: VecDeque<(Cell, Cell, u8)> =
        legal.iter().filter(|&&cell| island.beside(cell, PATH) > 0).map(|&cell| (cell, cell, 1)).collect();
    // A step that touches one path makes a lane, and one that touches several would thicken it.
    sort_by_number(routes.make_contiguous(), |&(cell, ..)| island.count_within(cell, 1, PATH) as i64);
    let mut seen = vec![false; grid.cell_count()];
    for (cell, ..) in routes.iter() {
        seen[cell.index()] = true;
    }
    while let Some((cell, first, length)) = routes.pop_front() {
        if doors_served(cell) > 0 {
            return Some(first);
        }
        let is_open = |near| {
            length < LONGEST_LANE
                && island.is(near, FREE)
                && island.is(near, SAND | MEADOW)
                && island.beside(near, PATH) == 0
        };
        let onward =
            grid.beside(cell).filter(|&near| is_open(near) && !std::mem::replace(&mut seen[near.index()], true));
        routes.extend(onward.map(|near| (near, first, length + 1)));
    }
    // A doorstep with no way on from it would be a path to nowhere.
    let leads_on =
        |&cell: &Cell| doors_served(cell) > 1 || doors_served(cell) > 0 && island.count_within(cell, 1, FREE) >= 4;
    Some(doorstep).filter(leads_on).or_else(|| legal.iter().copied().find(leads_on))
}

/// A market needs a free cell between two paths. Where there is none, one more step can make such a corner.
fn corner_for_a_market(island: &Island, legal: &[Cell]) -> Option<Cell> {
    if island.count(MARKET) > 0 || island.count(PATH) < 8 || !crate::Change::Market.rule().cells(island).is_empty() {
        return None;
    }
    let is_by_a_path = |cell| island.is(cell, FREE) && island.is(cell, SAND | MEADOW) && island.beside(cell, PATH) > 0;
    legal.iter().copied().find(|&cell| is_by_a_path(cell) && island.grid().beside(cell).any(is_by_a_path))
}
