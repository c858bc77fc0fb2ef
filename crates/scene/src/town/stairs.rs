//! Outside stairs.

use glam::Vec3;
use ivyholm_world::growth::Stage;

use super::doors::{door_floor, door_side};
use super::plan::House;
use crate::builder::{Builder, Paint};
use crate::building_parts::railing;
use crate::edge::Edge;
use crate::mesh::Motion;
use crate::palette::{DARK_WOOD, IRON, PALE_STONE, STONE, WOOD};
use crate::site::{BASE, FLOOR, STREET, Site, level};

const LANDING: f32 = 0.32;

/// Stone steps along a side, from the street to a door upstairs.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stair {
    pub side: usize,
    /// 1 to the right and -1 to the left.
    pub climbs: f32,
}

/// It looks one ring out, and so keeps off all Slate tops, which may be battlements.
pub(super) fn stair(site: Site) -> Option<Stair> {
    if site.height() < 2 || site.has_gaps() || site.has_slate_top() {
        return None;
    }
    let is_one_lower = |other: Site| other.height() > 0 && other.top() + 1 == site.top() && !other.has_slate_top();
    let lower = site.choose_side("stair", |side| site.across(side).is_some_and(is_one_lower))?;
    // The steps start at the corner shared with the lower house.
    let is_clear = |side| site.across(side).is_some_and(|other| other.structure().is_none());
    let (side, climbs) = [((lower + 1) % 4, 1.0), ((lower + 3) % 4, -1.0)]
        .into_iter()
        .find(|&(side, _)| door_floor(site, side) == Some(0) && door_side(site) != Some(side) && is_clear(side))?;
    Some(Stair { side, climbs })
}

/// A landing at a first-floor door, and wooden steps from it down to a boardwalk, or a ladder down to the water.
pub(super) fn ladder(wall: Edge, is_afloat: bool, out: &mut Builder) {
    const RUNGS: usize = 6;
    let (top, (foot, reach)) = (level(1), if is_afloat { (0.0, 0.26) } else { (STREET, 0.58) });
    out.block(Paint::plain(WOOD), wall.rectangle([-0.3, 0.3], [0.0, 0.2], top - 0.04), 0.04);
    let on_ladder = |x: f32, down: f32| wall.at(x, 0.2 + (reach - 0.2) * down, top + (foot - top) * down - 0.02);
    for x in [-0.13, 0.13] {
        out.rod(Paint::plain(DARK_WOOD), on_ladder(x, 0.0), on_ladder(x, 1.0), 0.024);
        let outer = x / 0.13 * 0.28;
        railing(&[(outer, 0.0), (outer, 0.18), (x, 0.18)].map(|(x, front)| wall.at(x, front, top)), DARK_WOOD, out);
    }
    for rung in 1..RUNGS {
        let down = rung as f32 / RUNGS as f32;
        out.rod(Paint::plain(WOOD * 1.08), on_ladder(-0.13, down), on_ladder(0.13, down), 0.026);
    }
}

/// How far from the middle of the wall a street stair's landing, and so its door, lies.
pub(super) fn landing_x(wall: Edge) -> f32 {
    (wall.length - LANDING) / 2.0 - 0.06
}

pub(super) fn build(house: &House, out: &mut Builder) {
    let out = &mut out.with(Motion::Detail(1), Stage(0.0));
    if let Some(Stair { side, climbs }) = house.stair {
        street(house.footprint.edge(side), climbs, IRON, out);
    }
}

fn street(wall: Edge, climbs: f32, rail: Vec3, out: &mut Builder) {
    const STEPS: usize = 7;
    const WIDTH: [f32; 2] = [0.0, 0.25];
    let stone = Paint::plain(STONE.lerp(PALE_STONE, 0.4));
    let (foot, head) = (-wall.length / 2.0 - 0.04, landing_x(wall) - LANDING / 2.0);
    let x = |step: usize| (foot + (head - foot) * step as f32 / STEPS as f32) * climbs;
    let z = |step: usize| BASE + FLOOR * step as f32 / STEPS as f32;
    let end = (head + LANDING) * climbs;
    // Each step is a course of stone that runs back under those above it.
    for step in 0..=STEPS {
        let below = if step == 0 { 0.0 } else { z(step - 1) };
        let course = Paint::plain(stone.colour * [1.0, 0.96, 1.02][step % 3]);
        out.block(course, wall.rectangle([x(step), end], WIDTH, below), z(step) - below);
    }
    let feet = [
        (x(1), 0.23, z(1)),
        (x(4), 0.23, z(4)),
        (x(STEPS), 0.23, z(STEPS)),
        (end, 0.23, z(STEPS)),
        (end, 0.0, z(STEPS)),
    ];
    railing(&feet.map(|(x, front, z)| wall.at(x, front, z)), rail, out);
}
