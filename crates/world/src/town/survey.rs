//! Finds the places in what a player has built.

use ivyholm_grid::Cell;

use super::PlaceKind;
use super::spot::Spot;
use crate::Island;
use crate::cell_flags::*;

/// A place as it lies now. Its first cell is the one that it was found from.
pub(super) struct Found {
    pub kind: PlaceKind,
    pub cells: Vec<Cell>,
}

/// Each cell is in at most one place of each kind.
pub(super) fn survey(island: &Island) -> Vec<Found> {
    let (mut found, mut claimed) = (Vec::new(), vec![0_u16; island.grid().cell_count()]);
    let mut is_tried = vec![false; island.grid().cell_count()];
    for work in island.flagged(PLAYERS_WORK) {
        // Courtyards and arched bridges lie beside the player's work, and not on it.
        for cell in [work].into_iter().chain(island.grid().beside(work)) {
            if std::mem::replace(&mut is_tried[cell.index()], true) {
                continue;
            }
            for &kind in PlaceKind::ALL {
                let bit = 1 << kind as u16;
                if claimed[cell.index()] & bit != 0 {
                    continue;
                }
                let (cells, is_place) = extent(kind, Spot { island, cell });
                for cell in &cells {
                    claimed[cell.index()] |= bit;
                }
                found.extend(is_place.then_some(Found { kind, cells }));
            }
        }
    }
    found
}

/// The cells that would make one place of this kind with a cell, and whether they do.
fn extent(kind: PlaceKind, at: Spot) -> (Vec<Cell>, bool) {
    let run = |is_member: &dyn Fn(Spot) -> bool| at.run(usize::MAX, is_member);
    let at_least = |least: usize, cells: Vec<Cell>| {
        let is_enough = cells.len() >= least;
        (cells, is_enough)
    };
    match kind {
        PlaceKind::Tower => at_least(1, Vec::from_iter(is_tower(at).then_some(at.cell))),
        PlaceKind::Square => at_least(3, run(&|other| other.is_in_square() && other.level() == at.level())),
        PlaceKind::Lane => at_least(3, run(&|other| other.is_street() && !other.is_wet() && !other.is_in_square())),
        PlaceKind::Bridge if at.is_under_bridge() => (vec![at.cell], true),
        PlaceKind::Bridge => at_least(1, run(&is_footbridge)),
        PlaceKind::Canal => at_least(2, run(&|other| other.is_canal())),
        PlaceKind::Quay => at_least(2, run(&|other| other.is_street() && other.is(WATER) && !is_footbridge(other))),
        PlaceKind::Gate => at_least(1, run(&is_gate)),
        PlaceKind::Courtyard => at_least(1, (!at.is_wet()).then(|| at.yard()).flatten().unwrap_or_default()),
        PlaceKind::Hilltop if at.is(PLAYERS_WORK) && at.level() >= 2 && !at.is_wet() => {
            let top = run(&|other| other.level() == at.level());
            let is_highest = top.iter().all(|&cell| at.at(cell).all_beside(&|other| other.level() <= at.level()));
            (top, is_highest)
        }
        PlaceKind::Hilltop => (Vec::new(), false),
    }
}

/// It stands clear of its neighbours, and is the highest thing for two cells round.
fn is_tower(at: Spot) -> bool {
    let outranks = |other: Spot| !other.is(HOUSE) || (at.top(), other.cell) > (other.top(), at.cell);
    at.is_players()
        && at.floors().len() >= if at.stands_alone() { 3 } else { 4 }
        && at.all_beside(&|other| other.top() + 2 <= at.top())
        && at.all_near(2, &outranks)
}

/// A pier's middle is built as a bridge is, but leads nowhere.
fn is_footbridge(at: Spot) -> bool {
    let is_dead_end = |end: Spot| {
        end.is(PAVED)
            && end.is_wet()
            && !end.is(HOUSE)
            && end.beside().filter(|other| other.is_open_water()).count() >= 3
    };
    at.is_span() && !at.run(usize::MAX, &Spot::is_span).into_iter().any(|cell| at.at(cell).any_beside(&is_dead_end))
}

/// A way leads under it, between two walls.
fn is_gate(at: Spot) -> bool {
    let is_wall = |other: Spot| other.colour_on(at.level()).is_some();
    let is_through = |side| at.across(side).is_some_and(|other| !is_wall(other));
    at.is_on_legs()
        && at.lies_between(&|a, b, side| is_wall(a) && is_wall(b) && is_through(side + 1) && is_through(side + 3))
}
