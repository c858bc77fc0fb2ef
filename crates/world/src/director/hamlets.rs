//! On a player's island the director's cottages keep to a few hamlets, with open country round each.

use ivyholm_grid::Cell;

use crate::cell_flags::*;
use crate::{Island, Keeper};

const MOST_COTTAGES: usize = 24;
const MOST_HAMLETS: usize = 4;
/// A hamlet has at most so many cottages, or on an island with much land and too few hamlets, half as many again.
const LARGEST_HAMLET: usize = 8;
const MUCH_LAND: usize = 680;
/// Cottages within so many cells of each other are of one hamlet.
const NEIGHBOURS: usize = 2;
/// No cottage of another hamlet comes within so many.
const OPEN_COUNTRY: usize = 4;
/// A hamlet begins where so many cells within two could take a cottage or its garden.
const ROOM_TO_GROW: usize = 10;

fn is_cottage(island: &Island, cell: Cell) -> bool {
    island.is(cell, HOUSE) && !island.is(cell, PLAYERS_HOUSE)
}

/// Whether the director may build one more cottage, wherever that might be.
pub(super) fn may_build(island: &Island) -> bool {
    let cottages = island.count(HOUSE) - island.count(PLAYERS_HOUSE);
    island.keeper == Keeper::Wild || !island.town.bans_cottages && cottages < MOST_COTTAGES
}

pub(super) struct Hamlets<'a> {
    island: &'a Island,
    /// Each cottage, with the number of its hamlet.
    cottages: Vec<(Cell, usize)>,
    sizes: Vec<usize>,
}

impl<'a> Hamlets<'a> {
    /// `None` on a wild island, which is one village.
    pub(super) fn of(island: &'a Island) -> Option<Self> {
        let mut left: Vec<Cell> = island.houses().filter(|&cell| is_cottage(island, cell)).collect();
        let mut hamlets =
            (island.keeper == Keeper::Player).then_some(Self { island, cottages: vec![], sizes: vec![] })?;
        while let Some(first) = left.pop() {
            let (mut frontier, number, before) = (vec![first], hamlets.sizes.len(), hamlets.cottages.len());
            while let Some(cell) = frontier.pop() {
                hamlets.cottages.push((cell, number));
                frontier.extend(left.extract_if(.., |other| island.grid().near(cell, NEIGHBOURS).contains(other)));
            }
            hamlets.sizes.push(hamlets.cottages.len() - before);
        }
        Some(hamlets)
    }

    /// How well a cottage would stand here. It is better to join a hamlet than to begin one.
    pub(super) fn appeal(&self, cell: Cell) -> Option<i32> {
        let near = |steps| {
            let cottages = self.island.grid().within(cell, steps).filter(|&near| is_cottage(self.island, near));
            cottages.filter_map(|near| Some(self.cottages.iter().find(|&&(cottage, _)| cottage == near)?.1))
        };
        let is_cramped = self.island.land() >= MUCH_LAND && self.sizes.len() < MOST_COTTAGES / LARGEST_HAMLET;
        let largest = if is_cramped { LARGEST_HAMLET * 3 / 2 } else { LARGEST_HAMLET };
        match near(NEIGHBOURS).next() {
            Some(own) if self.sizes[own] < largest && near(OPEN_COUNTRY).all(|other| other == own) => {
                let (is_on_a_lane, is_near_town) =
                    (self.island.is_beside(cell, WAY), self.island.has_within(cell, 3, PLAYERS_WORK));
                Some(1000 + 80 * i32::from(is_on_a_lane) - 60 * i32::from(is_near_town))
            }
            _ => self.may_begin_at(cell).then_some(0),
        }
    }

    pub(super) fn may_begin_at(&self, cell: Cell) -> bool {
        let (island, grid) = (self.island, self.island.grid());
        let is_room = |&near: &Cell| island.is(near, FREE) && island.is(near, SAND | PASTURE);
        // No path can lead out into the country until there are two houses.
        let from_town = if island.count(HOUSE) < 2 { 2 } else { 3 };
        island.count(HOUSE) == 0
            || self.sizes.len() < MOST_HAMLETS
                && !island.has_within(cell, from_town, PLAYERS_WORK)
                && !grid.within(cell, OPEN_COUNTRY).any(|near| is_cottage(island, near))
                && grid.within(cell, 2).filter(is_room).count() >= ROOM_TO_GROW
    }
}
