//! The water that the director leaves to the player: the sea before their waterfront, and a fairway out from there.

use std::collections::VecDeque;

use ivyholm_grid::Cell;

use super::LAND_BEFORE_SEAFARING;
use crate::Island;
use crate::cell_flags::*;

/// No land rises within so many cells of the waterfront.
const SEA_ROOM: usize = 4;

/// For each cell, whether it must stay water. `None` while the island is too small to spare any, or has no waterfront.
pub(super) fn kept_water(island: &Island) -> Option<Vec<bool>> {
    if island.land() < LAND_BEFORE_SEAFARING || island.count(PLAYERS_WORK) == 0 {
        return None;
    }
    let grid = island.grid();
    let mut is_seafront = vec![false; grid.cell_count()];
    for cell in island.flagged(PLAYERS_WORK).filter(|&cell| island.is(cell, WATER) || island.is_beside(cell, WATER)) {
        mark(&mut is_seafront, grid.near(cell, SEA_ROOM));
    }
    let (reached, seaward) = deep_water(island);
    let mut kept = is_seafront.clone();
    // Each stretch of deep water before the town gets one fairway, from its end that is nearest to the open sea.
    for start in reached {
        if !is_seafront[start.index()] {
            continue;
        }
        let mut stretch = vec![start];
        while let Some(cell) = stretch.pop() {
            let is_deep = |near: &Cell| seaward[near.index()].is_some();
            stretch.extend(
                grid.beside(cell).filter(is_deep).filter(|near| std::mem::take(&mut is_seafront[near.index()])),
            );
        }
        for cell in std::iter::successors(Some(start), |cell| seaward[cell.index()].filter(|next| next != cell)) {
            mark(&mut kept, grid.near(cell, 1));
        }
    }
    Some(kept)
}

fn mark(map: &mut [bool], cells: &[Cell]) {
    for cell in cells {
        map[cell.index()] = true;
    }
}

/// The cells that a way three cells wide can reach from the margin, nearest first, and for each the next one back.
fn deep_water(island: &Island) -> (Vec<Cell>, Vec<Option<Cell>>) {
    let grid = island.grid();
    let mut seaward: Vec<_> = grid.cells().map(|cell| grid.in_margin(cell).then_some(cell)).collect();
    let mut frontier: VecDeque<Cell> = seaward.iter().flatten().copied().collect();
    let mut reached = Vec::new();
    while let Some(from) = frontier.pop_front() {
        reached.push(from);
        for cell in grid.beside(from) {
            let is_clear = |&near: &Cell| !island.is(near, LAND | HOUSE | PAVED);
            if seaward[cell.index()].is_none() && grid.near(cell, 1).iter().all(is_clear) {
                seaward[cell.index()] = Some(from);
                frontier.push_back(cell);
            }
        }
    }
    (reached, seaward)
}
