//! Paths lead from door to door, and join up. Each new cell is the next step from the network to the nearest door that
//! it lacks, or else toward another stretch of path, or else out to where a hamlet could be.

use std::collections::VecDeque;

use ivyholm_grid::{Cell, sort_by_number};

use super::hamlets::Hamlets;
use super::{Brief, needs};
use crate::cell_flags::*;
use crate::{Change, Day, Island};

/// No path is begun toward anything further than this.
const LONGEST_LANE: u8 = 16;
/// A door that no path can reach starts one of its own only if there is none within so many cells.
const LONELY: usize = 5;

/// `legal` is sorted.
pub(super) fn next_step(island: &Island, legal: &[Cell], day: Day) -> Option<Cell> {
    if let Some(step) = corner_for_a_market(island, legal) {
        return Some(step);
    }
    let is_unserved = |cell| island.is(cell, DESTINATION) && !island.is_beside(cell, WAY);
    let doors_served =
        |cell| island.grid().beside(cell).filter(|&near| is_unserved(near) && island.climb(cell, near) == 0).count();
    let doorsteps: Vec<Cell> = legal.iter().copied().filter(|&cell| doors_served(cell) > 0).collect();
    let to_a_door = || first_step(island, legal, &|_| 0, &|cell| doorsteps.binary_search(&cell).is_ok());
    let afresh = || {
        // A doorstep with no way on from it would be a path to nowhere.
        let leads_on =
            |&&cell: &&Cell| island.count_within(cell, 1, FREE) >= 4 && !island.has_within(cell, LONELY, WAY);
        let best = |&&cell: &&Cell| (doors_served(cell), island.landscape.homely[cell.index()]);
        doorsteps.iter().filter(leads_on).max_by_key(best).copied()
    };
    // These search the whole island, and on most days find nothing, so they take turns.
    let further = || [toward_another_path, toward_a_new_hamlet][day.round as usize % 2](island, legal);
    (!doorsteps.is_empty()).then(to_a_door).flatten().or_else(further).or_else(afresh)
}

/// Steps take one level at a time.
fn ways_beside(island: &Island, cell: Cell) -> impl Iterator<Item = Cell> {
    island.grid().beside(cell).filter(move |&near| island.is(near, WAY) && island.climb(cell, near) <= 1)
}

/// The first cell of the shortest lane from a way to a goal, or to a way that `network` gives another number.
fn first_step(
    island: &Island,
    legal: &[Cell],
    network: &dyn Fn(Cell) -> usize,
    is_goal: &dyn Fn(Cell) -> bool,
) -> Option<Cell> {
    let grid = island.grid();
    // Each route remembers its first step, its length and the network that it left.
    let start = |&cell: &Cell| Some((cell, cell, 1, network(ways_beside(island, cell).next()?)));
    let mut routes: VecDeque<(Cell, Cell, u8, usize)> = legal.iter().filter_map(start).collect();
    // A step that touches one path makes a lane, and one that touches several would thicken it.
    sort_by_number(routes.make_contiguous(), |&(cell, ..)| island.count_within(cell, 1, PATH) as i64);
    let mut reached_from = vec![None; grid.cell_count()];
    for &(cell, .., own) in &routes {
        if ways_beside(island, cell).any(|way| network(way) != own) {
            return Some(cell);
        }
        reached_from[cell.index()] = Some(own);
    }
    while let Some((cell, first, length, own)) = routes.pop_front() {
        if is_goal(cell) {
            return Some(first);
        }
        let is_open =
            |&near: &Cell| island.is(near, FREE) && island.is(near, SAND | MEADOW) && island.climb(cell, near) <= 1;
        for near in grid.beside(cell).filter(is_open) {
            match reached_from[near.index()] {
                Some(other) if other != own => return Some(first),
                None if length < LONGEST_LANE && ways_beside(island, near).next().is_none() => {
                    reached_from[near.index()] = Some(own);
                    routes.push_back((near, first, length + 1, own));
                }
                _ => {}
            }
        }
    }
    None
}

fn toward_another_path(island: &Island, legal: &[Cell]) -> Option<Cell> {
    let (mut networks, mut count) = (vec![0; island.grid().cell_count()], 0);
    for start in island.flagged(WAY) {
        if networks[start.index()] == 0 {
            count += 1;
            let mut frontier = vec![start];
            while let Some(cell) = frontier.pop() {
                networks[cell.index()] = count;
                frontier.extend(ways_beside(island, cell).filter(|way| networks[way.index()] == 0));
            }
        }
    }
    (count > 1).then(|| first_step(island, legal, &|way| networks[way.index()], &|_| false))?
}

/// A cottage needs a house or a path within three cells, so a lane goes out first.
fn toward_a_new_hamlet(island: &Island, legal: &[Cell]) -> Option<Cell> {
    let hamlets = (needs::weight(island, Change::House, Brief::Whole) > 0).then(|| Hamlets::of(island))??;
    let has_a_place = |cell| !island.has_within(cell, 2, PLAYERS_WORK) && hamlets.appeal(cell).is_some();
    if Change::House.rule().cells(island).into_iter().any(has_a_place) {
        return None;
    }
    let grid = island.grid();
    let mut is_near_a_site = vec![false; grid.cell_count()];
    let sites = island.flagged(PASTURE).filter(|&cell| island.beside(cell, LAND) >= 3 && hamlets.may_begin_at(cell));
    for near in sites.flat_map(|site| grid.within(site, 3)) {
        is_near_a_site[near.index()] = true;
    }
    let is_goal = |cell: Cell| is_near_a_site[cell.index()];
    first_step(island, legal, &|_| 0, &is_goal).or_else(|| legal.iter().copied().find(|&cell| is_goal(cell)))
}

/// A market needs a free cell between two paths. Where there is none, one more step can make such a corner.
fn corner_for_a_market(island: &Island, legal: &[Cell]) -> Option<Cell> {
    if island.count(MARKET) > 0
        || !needs::is_ready_for(island, Change::Market)
        || !Change::Market.rule().cells(island).is_empty()
    {
        return None;
    }
    let is_by_a_path = |cell| island.is(cell, FREE) && island.is(cell, SAND | MEADOW) && island.is_beside(cell, PATH);
    legal.iter().copied().find(|&cell| is_by_a_path(cell) && island.grid().beside(cell).any(is_by_a_path))
}
