//! Outside stairs.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::plan::{House, Stair};
use crate::builder::{ALL_EDGES, Builder, Paint};
use crate::building_parts::{gabled, railing};
use crate::mesh::Motion;
use crate::openings::Opening;
use crate::palette::{PALE_STONE, STONE, WOOD};
use crate::site::{BASE, Edge, FLOOR, level};

const LANDING: f32 = 0.32;

/// How far from the middle of the wall a street stair's landing, and so its door, lies.
pub(super) fn landing_x(wall: Edge) -> f32 {
    (wall.length - LANDING) / 2.0 - 0.06
}

pub(super) fn build(house: &House, out: &mut Builder) {
    let out = &mut out.with(Motion::Detail(house.height as u8 - 1), Stage(0.0));
    match house.stair {
        Some(Stair::Street { side, climbs }) => street(house.footprint.edge(side), climbs, house.scheme(1).trim, out),
        Some(Stair::Roof { side }) => {
            let climbs = house.footprint.luck("climbs", 0).pick(&[-1.0, 1.0]);
            roof(house.footprint.edge(side), climbs, level(house.height - 1), out);
            hatch(house, side, climbs, out);
        }
        None => {}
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

/// The little door in the roof that the flight leads to.
fn hatch(house: &House, side: usize, climbs: f32, out: &mut Builder) {
    let (wall, colours, foot) =
        (house.footprint.edge(side).moved(0.1), house.scheme(house.height - 1), level(house.height) + 0.04);
    let (x, walls) = ((wall.length / 2.0 - 0.2) * climbs, Paint::plain(colours.wall.lerp(PALE_STONE, 0.3)));
    out.block(walls, wall.rectangle([x - 0.11, x + 0.11], [-0.36, 0.0], foot), 0.3);
    gabled(
        [Paint::plain(colours.roof), walls],
        wall,
        Vec3::new(x, -0.17, foot + 0.29),
        Vec2::new(0.15, 0.21),
        0.11,
        out,
    );
    Opening { half_width: 0.05, height: 0.22, ..Opening::door(true) }.build(wall, x, foot + 0.01, colours.trim, out);
}

/// The flight clears the lower ridge at its middle, and stands outside the upper eaves.
fn roof(wall: Edge, climbs: f32, from: f32, out: &mut Builder) {
    const STEPS: usize = 6;
    const WIDTH: [f32; 2] = [0.12, 0.31];
    let (foot, head) = (-wall.length / 2.0 + 0.06, wall.length / 2.0 - 0.28);
    let x = |step: usize| (foot + (head - foot) * step as f32 / STEPS as f32) * climbs;
    let z = |step: usize| from + 0.2 + (FLOOR - 0.15) * step as f32 / STEPS as f32;
    let end = (head + 0.22) * climbs;
    for step in 0..STEPS {
        out.face(Paint::plain(WOOD * 1.1), wall.rectangle([x(step), x(step + 1)], WIDTH, z(step)), ALL_EDGES);
    }
    out.block(Paint::plain(WOOD * 1.1), wall.rectangle([x(STEPS), end], WIDTH, z(STEPS) - 0.03), 0.03);
    let beam = Paint::plain(WOOD * 0.92);
    for front in WIDTH {
        out.rod(beam, wall.at(x(0), front, z(0) - 0.07), wall.at(x(STEPS), front, z(STEPS) - 0.05), 0.026);
    }
    out.rod(beam, wall.at(end, WIDTH[1], from), wall.at(end, WIDTH[1], z(STEPS)), 0.02);
    let feet = [(x(0), z(0) - 0.05), (x(STEPS), z(STEPS)), (end, z(STEPS))];
    railing(&feet.map(|(x, z)| wall.at(x, WIDTH[1], z)), PALE_STONE, out);
}
