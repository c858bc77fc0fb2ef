//! Keeps the sea open: to jetties, boats, the harbour and the lighthouse always, and to the player's work while it can.

use ivyholm_grid::{Cell, sort_by_number};

use crate::Island;
use crate::cell_flags::*;

/// What each cell is worth as water to the things that need the sea. They are few and the shore is long, so it is
/// reckoned outward from them.
pub(super) fn sea_room(island: &Island) -> Vec<i32> {
    let mut worth = vec![0; island.grid().cell_count()];
    let seafaring: Vec<Cell> = island.flagged(SEAFARING).collect();
    for (steps, amount) in [(4, 120), (2, 620)] {
        for near in seafaring.iter().flat_map(|&cell| island.grid().within(cell, steps)) {
            worth[near.index()] = amount;
        }
    }
    worth
}

/// The first of the cells on which land would do no harm, or failing that the least harm.
pub(super) fn new_land(island: &Island, ranked: impl Iterator<Item = Cell> + Clone) -> Option<Cell> {
    let ranked = ranked.filter(|&cell| !island.is_beside(cell, SEAFARING));
    let clear_of_player = || ranked.clone().filter(|&cell| !island.is_beside(cell, PLAYERS_WORK));
    if let Some(cell) = clear_of_player().find(|&cell| !divides_water(island, cell)) {
        return Some(cell);
    }
    let sea = open_sea(island, None);
    if let Some(cell) = clear_of_player().find(|&cell| !cuts_off(island, &sea, cell, SEAFARING | PLAYERS_WORK)) {
        return Some(cell);
    }
    // The player has the whole shore. One cell is taken, where it leads out to the most new room.
    let room = |cell| {
        let is_room = |&near: &Cell| {
            island.is(near, OPEN_WATER) && !island.grid().in_margin(near) && !island.is_beside(near, PLAYERS_WORK)
        };
        i64::from(sea[Cell::index(cell)]) * 2 + island.grid().beside(cell).filter(is_room).count().min(1) as i64
    };
    let mut last_resorts: Vec<Cell> = ranked.collect();
    sort_by_number(&mut last_resorts, |&cell| -room(cell));
    let sparing = |flags| last_resorts.iter().copied().find(|&cell| !cuts_off(island, &sea, cell, flags));
    sparing(SEAFARING | PLAYERS_WORK).or_else(|| sparing(SEAFARING))
}

/// The first of the cells from which the open sea can be reached, and where a structure would block nobody's way.
pub(super) fn berth(island: &Island, mut ranked: impl Iterator<Item = Cell>) -> Option<Cell> {
    let mut sea = None;
    ranked.find(|&cell| {
        let sea = sea.get_or_insert_with(|| open_sea(island, None));
        let is_afloat = island.is(cell, WATER);
        touches(island, sea, cell)
            && !(is_afloat && (divides_water(island, cell) || cuts_off(island, sea, cell, SEAFARING | PLAYERS_WORK)))
    })
}

/// Whether the free water beside a cell would no longer join up round it. If it does, no route anywhere is broken.
fn divides_water(island: &Island, cell: Cell) -> bool {
    let grid = island.grid();
    let mut shores = grid.beside(cell).filter(|&near| island.is(near, OPEN_WATER));
    let mut joined: Vec<Cell> = shores.next().into_iter().collect();
    let mut next = 0;
    while let Some(&from) = joined.get(next) {
        for near in grid.beside(from) {
            if island.is(near, OPEN_WATER) && grid.around(cell).contains(&near) && !joined.contains(&near) {
                joined.push(near);
            }
        }
        next += 1;
    }
    shores.any(|shore| !joined.contains(&shore))
}

/// For each cell, whether it is free water that joins the margin without passing through `blocked`.
fn open_sea(island: &Island, blocked: Option<Cell>) -> Vec<bool> {
    let grid = island.grid();
    let mut reached: Vec<bool> = grid.cells().map(|cell| grid.in_margin(cell)).collect();
    let mut frontier: Vec<Cell> = grid.cells().filter(|&cell| grid.in_margin(cell)).collect();
    while let Some(from) = frontier.pop() {
        for near in grid.beside(from) {
            if !reached[near.index()] && island.is(near, OPEN_WATER) && Some(near) != blocked {
                reached[near.index()] = true;
                frontier.push(near);
            }
        }
    }
    reached
}

fn touches(island: &Island, sea: &[bool], cell: Cell) -> bool {
    island.grid().beside(cell).any(|near| sea[near.index()])
}

/// Whether filling a cell would part anything with these flags from the open sea.
fn cuts_off(island: &Island, sea: &[bool], cell: Cell, flags: CellFlags) -> bool {
    sea[cell.index()] && {
        let after = if divides_water(island, cell) {
            open_sea(island, Some(cell))
        } else {
            let mut all_but_it = sea.to_vec();
            all_but_it[cell.index()] = false;
            all_but_it
        };
        island.flagged(flags).any(|other| touches(island, sea, other) && !touches(island, &after, other))
    }
}
