//! Finding the way: from cell to cell, then from spot to spot, and at last pulled straight.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec2;
use ivyholm_grid::Cell;

use super::spots::{self, ACROSS, Spots};
use super::{Stance, Ways};

/// The cells that can be walked to from one.
pub(crate) struct Reach {
    /// Each with what it costs to get there, the nearest first.
    pub cells: Vec<(Cell, u16)>,
    came_from: Vec<Option<Cell>>,
}

impl Reach {
    pub(super) fn has(&self, cell: Cell) -> bool {
        self.came_from[cell.index()].is_some()
    }
}

/// A way on foot, as stances that lie [`Route::PACE`] apart or a little less.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route(pub Vec<Stance>);

impl Route {
    /// The distance between two of its stances.
    pub const PACE: f32 = 0.07;

    /// How long it is.
    pub fn length(&self) -> f32 {
        self.0.len().saturating_sub(1) as f32 * Self::PACE
    }

    /// The stance so far along it. It must have one.
    pub fn at(&self, along: f32) -> Stance {
        let (paces, last) = (along.max(0.0) / Self::PACE, self.0.len() - 1);
        let [from, to] = [0, 1].map(|ahead| self.0[(paces as usize + ahead).min(last)]);
        Stance { at: from.at.lerp(to.at, paces.fract()), ..from }
    }

    /// The way that it runs there, with its corners rounded off.
    pub fn heading(&self, along: f32, rounding: f32) -> Option<Vec2> {
        (self.at(along + rounding).point() - self.at(along - rounding).point()).try_normalize()
    }

    /// Adds a straight piece, whatever is under it.
    pub(crate) fn extend_to(&mut self, to: Stance) {
        let Some(&from) = self.0.last() else { return self.0.push(to) };
        let paces = (from.point().distance(to.point()) / Self::PACE).ceil();
        for pace in 1..=paces as usize {
            let share = pace as f32 / paces;
            self.0.push(Stance { cell: if share < 0.5 { from.cell } else { to.cell }, at: from.at.lerp(to.at, share) });
        }
    }
}

impl Ways {
    /// Spreads from a cell, the cheapest first, until `is_enough` says so of the one just reached and its cost.
    pub(crate) fn reach(&self, start: Cell, is_enough: &dyn Fn(Cell, u16) -> bool) -> Reach {
        let mut reach = Reach { cells: Vec::new(), came_from: vec![None; self.floors.len()] };
        // A cell costs the same from any side, so the first way that is found to it is the best.
        reach.came_from[start.index()] = Some(start);
        let mut frontier = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((cost, cell))) = frontier.pop() {
            reach.cells.push((cell, cost));
            if is_enough(cell, cost) {
                break;
            }
            for next in self.exits(cell) {
                if let (false, Some(floor)) = (reach.has(next), self.floor(next)) {
                    reach.came_from[next.index()] = Some(cell);
                    frontier.push(Reverse((cost + floor.effort, next)));
                }
            }
        }
        reach
    }

    /// The way from one stance to another, if there is one.
    pub fn route(&self, from: Stance, to: Stance) -> Option<Route> {
        // It is searched from the far end, so that it can be read off from the near one.
        let onward = self.reach(to.cell, &|cell, _| cell == from.cell).came_from;
        let (mut cell, mut spot) = (from.cell, self.floor(from.cell)?.spot_at(from.point()));
        let mut corners = vec![from];
        while cell != to.cell {
            let next = onward[cell.index()]?;
            let (side, back) = (self.grid.side_toward(cell, next)?, self.grid.side_toward(next, cell)?);
            // Everyone keeps to the right, so that few meet head on.
            let gate = self.gates[cell.index()][side];
            let along = [2, 3, 4, 1, 5, 0, 6].into_iter().find(|along| gate >> along & 1 == 1)?;
            self.cross(cell, [spot, spots::from_side(side, along, 0)], &mut corners)?;
            (cell, spot) = (next, spots::from_side(back, ACROSS - 1 - along, 0));
        }
        self.cross(cell, [spot, self.floor(cell)?.spot_at(to.point())], &mut corners)?;
        corners.push(to);
        Some(self.pulled_straight(&corners))
    }

    /// Adds the spots of a shortest way through one cell, keeping off walls where it can.
    fn cross(&self, cell: Cell, [mut spot, goal]: [usize; 2], corners: &mut Vec<Stance>) -> Option<()> {
        let floor = self.floor(cell)?;
        let mut waves = vec![Spots::one(goal) & floor.open];
        while let Some(&wave) = waves.last().filter(|wave| !wave.has(spot)) {
            waves.push(Some(wave.spread() & floor.open).filter(|&wider| wider != wave)?);
        }
        let cramped = (Spots::ALL - floor.open).spread();
        while let Some(wave) = waves.pop() {
            let onward = Spots::one(spot).spread() & wave;
            spot = (onward - cramped).nearest(spots::middle(goal)).or(onward.nearest(spots::middle(goal)))?;
            corners.push(Stance { cell, at: floor.middle_of(spot) });
        }
        Some(())
    }

    fn pulled_straight(&self, corners: &[Stance]) -> Route {
        /// Half the width of someone's shoulders, less the room that open spots already have.
        const SHOULDER: f32 = 0.04;
        let (mut route, mut reached) = (Route(vec![corners[0]]), 0);
        // Follows a line, and leaves the route as it was unless there is room all along it.
        let follow = |route: &mut Route, to: Stance| {
            let (known, mut here) = (route.0.len(), route.0[route.0.len() - 1]);
            let (way, length) = (to.point() - here.point()).normalize_and_length();
            let paces = (length / Route::PACE).ceil();
            for pace in 0..paces as usize {
                let has_room = |next: &Stance| {
                    let side = if pace % 2 == 0 { SHOULDER } else { -SHOULDER };
                    self.shuffle(*next, way.perp() * side).is_some()
                };
                let Some(next) = self.shuffle(here, way * length / paces).filter(has_room) else {
                    route.0.truncate(known);
                    return false;
                };
                route.0.push(next);
                here = next;
            }
            true
        };
        while reached + 1 < corners.len() {
            let last = corners.len() - 1;
            let leap = [12, 7, 4, 2].map(|leap| (reached + leap).min(last));
            reached = leap.into_iter().find(|&far| follow(&mut route, corners[far])).unwrap_or_else(|| {
                route.extend_to(corners[reached + 1]);
                reached + 1
            });
        }
        route
    }
}
