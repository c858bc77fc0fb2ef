//! The way from a door to work, and where on it someone is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::{Ground, StructureKind, Trade};

use super::Pose;
use crate::shading_map::ShadingMap;
use crate::site::{Luck, Site, level, smoothstep};
use crate::structures::DECK;
use crate::town::{DOCK_DECK, dock_side, way_out};

/// Nobody goes further than this, where a cell of path costs 1.
const LONGEST_WALK: u32 = 45;

pub(super) struct Route {
    /// From the threshold onward, each with its distance along the way.
    points: Vec<(Vec3, f32)>,
    speed: f32,
    /// Seconds spent indoors, and at work.
    rests: [f32; 2],
}

/// What it costs to cross a cell, or `None` if it cannot be crossed.
fn effort(site: Site) -> Option<u32> {
    use StructureKind::*;
    match (site.island.structure(site.cell), site.island.ground(site.cell)) {
        _ if site.has_ground_floor() || site.has_fountain() => None,
        (None, _) if site.paving().is_some() => Some(1),
        _ if site.height() > 0 || site.is_canal() => None,
        (Some(Path | Jetty), _) => Some(1),
        (None, Ground::Sand | Ground::Meadow) => Some(3),
        (Some(Tree), _) | (None, Ground::Forest) => Some(6),
        (Some(Field | Garden), _) => Some(12),
        _ => None,
    }
}

/// Whether one can walk over a side: on the level, or by steps.
fn is_passable(site: Site, side: usize) -> bool {
    site.facing(side)
        .is_some_and(|(next, back)| next.base() == site.base() || site.has_flight(side) || next.has_flight(back))
}

fn is_workplace(site: Site, trade: Trade) -> bool {
    use StructureKind::*;
    let is_on = |kind| site.island.structure(site.cell) == Some(kind);
    let is_by = |kind| site.grid().beside(site.cell).any(|cell| site.island.structure(cell) == Some(kind));
    match trade {
        Trade::Keeper => is_by(Lighthouse),
        Trade::Farmer => is_on(Field),
        Trade::Miller => is_by(Windmill),
        Trade::Fisher => is_on(Jetty) || site.beside().any(Site::is_open_water) && !is_on(Path),
        Trade::Librarian => is_by(Library),
        Trade::Merchant | Trade::Weaver => is_by(Market),
        Trade::Boatbuilder => is_by(Harbour) || is_on(Jetty),
        Trade::Gardener | Trade::Healer => is_on(Garden),
        Trade::Shepherd => site
            .island
            .life()
            .animals
            .iter()
            .any(|animal| animal.cell == site.cell && animal.kind == ivyholm_world::Species::Sheep),
        Trade::Forester => site.island.ground(site.cell) == Ground::Forest,
        Trade::Baker | Trade::Storyteller => is_by(Well),
        Trade::Carpenter | Trade::Child => false,
    }
}

/// The cells from `start` to the nearest goal, or failing that to wherever a stroll ends.
fn walk(start: Site, is_goal: &dyn Fn(Site) -> bool, stroll: u32) -> Vec<Cell> {
    let mut came_from = BTreeMap::new();
    let mut frontier = BinaryHeap::from([Reverse((0, start.cell, start.cell))]);
    let mut goal = start.cell;
    while let Some(Reverse((cost, cell, from))) = frontier.pop().filter(|Reverse((cost, ..))| *cost <= LONGEST_WALK) {
        if came_from.contains_key(&cell) {
            continue;
        }
        came_from.insert(cell, from);
        let has_arrived = is_goal(start.at(cell));
        if has_arrived || cost <= stroll {
            goal = cell;
        }
        if has_arrived {
            break;
        }
        let here = start.at(cell);
        let onward = (0..4).filter(|&side| is_passable(here, side)).filter_map(|side| here.across(side));
        frontier.extend(onward.filter_map(|next| Some(Reverse((cost + effort(next)?, next.cell, cell)))));
    }
    let mut cells: Vec<Cell> =
        std::iter::successors(Some(goal), |cell| (*cell != start.cell).then(|| came_from[cell])).collect();
    cells.reverse();
    cells
}

impl Route {
    /// The way to work, or to a sight if there is one to see. `None` for a house with no way out.
    pub(super) fn out(
        home: Site,
        (trade, sight): (Trade, Option<Cell>),
        ground: &ShadingMap,
        luck: &mut Luck,
    ) -> Option<Self> {
        let is_goal = |site: Site| match sight {
            Some(sight) => site.grid().around(sight).contains(&site.cell),
            None => is_workplace(site, trade),
        };
        let street = way_out(home).and_then(|(side, floor)| {
            Some((side, floor, home.across(side).filter(|&street| effort(street).is_some())?))
        });
        let places: Vec<Vec3> = match street {
            Some((side, floor, street)) => {
                let cells = walk(street, &is_goal, luck.range(4.0, 12.0) as u32);
                let (lane, spot) = (luck.direction() * 0.09, Vec2::new(luck.range(0.25, 0.75), luck.range(0.25, 0.75)));
                let last = home.at(cells[cells.len() - 1]);
                let end = if last.is_land() { last.safe_point(spot) } else { last.centre() + lane };
                let through = cells[..cells.len() - 1].iter().map(|&cell| home.at(cell).centre() + lane);
                let corners: Vec<Vec2> = [home.middle(side)].into_iter().chain(through).chain([end]).collect();
                let on_foot = |point: Vec2| {
                    let under = cells
                        .iter()
                        .map(|&cell| home.at(cell))
                        .find(|site| site.grid().contains(site.cell, point.into()));
                    let site = under.unwrap_or(street);
                    if site.structure() == Some(StructureKind::Jetty) {
                        point.extend(DECK)
                    } else {
                        site.footing(ground, point)
                    }
                };
                let mut places: Vec<Vec3> = rounded(&rounded(&corners)).into_iter().map(on_foot).collect();
                if home.base() + floor > street.base() {
                    // The way starts down a ladder.
                    let door = places[0].truncate();
                    for place in places.iter_mut().take_while(|place| place.truncate().distance(door) < 0.58) {
                        let down = smoothstep(0.2, 0.58, place.truncate().distance(door));
                        place.z += (home.lift() + level(floor) - place.z) * (1.0 - down);
                    }
                }
                places
            }
            None => {
                let (wall, x) = (home.edge(dock_side(home)?), luck.range(-0.1, 0.1));
                vec![wall.at(0.0, 0.1, DOCK_DECK), wall.at(x, 0.36, DOCK_DECK)]
            }
        };
        let mut along = 0.0;
        let points = (0..places.len()).map(|i| {
            along += places[i].distance(places[i.saturating_sub(1)]);
            (places[i], along)
        });
        Some(Self {
            points: points.collect(),
            speed: luck.range(0.22, 0.32),
            rests: if sight.is_some() { [0.5, 240.0] } else { [luck.range(8.0, 30.0), luck.range(15.0, 40.0)] },
        })
    }

    /// A step or two out from the threshold, and facing away from it.
    pub(super) fn at_the_door(&self) -> Pose {
        let (last, first) = (self.points[self.points.len() - 1], self.points[0].0);
        let (at, _) = self.points.iter().copied().find(|&(_, along)| along >= 0.25).unwrap_or(last);
        Pose::standing(at, (at - first).truncate().normalize_or(Vec2::Y))
    }

    pub(super) fn pose(&self, seconds: f64) -> Pose {
        let length = self.points[self.points.len() - 1].1;
        let (walking, [indoors, working]) = (length / self.speed, self.rests);
        let time = seconds.rem_euclid(f64::from(2.0 * walking + working + indoors)) as f32;
        let along = (time.min(2.0 * walking + working - time) * self.speed).clamp(0.0, length);
        let next = self.points.partition_point(|&(_, reached)| reached < along).clamp(1, self.points.len() - 1);
        let ((from, before), (to, after)) = (self.points[next - 1], self.points[next]);
        let is_walking = along > 0.0 && along < length;
        let stride = if is_walking { (along * 34.0).sin() } else { 0.0 };
        // At work they look about, and end by facing home.
        let worked = ((time - walking) / working).clamp(0.0, 1.0);
        let turn =
            smoothstep(0.85, 1.0, worked) * std::f32::consts::PI + (worked * std::f32::consts::TAU * 2.0).sin() * 0.8;
        Pose {
            at: from.lerp(to, (along - before) / (after - before).max(1e-4)) + Vec3::Z * stride.abs() * 0.012,
            heading: (to - from).truncate().normalize_or(Vec2::Y).rotate(Vec2::from_angle(turn)),
            size: smoothstep(0.0, 0.1, along),
            stride,
            roll: stride * 0.05,
        }
    }
}

/// Cuts the corners off a line, and keeps its ends.
fn rounded(points: &[Vec2]) -> Vec<Vec2> {
    let cuts = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|t| pair[0].lerp(pair[1], t)));
    [points[0]].into_iter().chain(cuts).chain([points[points.len() - 1]]).collect()
}
