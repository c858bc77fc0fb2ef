//! Discoveries that stand against a wall: steps, buttresses and awnings.

use glam::Vec3;
use ivyholm_world::growth::Stage;

use super::Discovery;
use crate::builder::{ALL_EDGES, Builder, Paint};
use crate::edge::Edge;
use crate::mesh::Motion;
use crate::palette::{DARK_WOOD, PALE_STONE, STONE, WOOD, rgb};
use crate::site::{BASE, Site, level};
use crate::town::door_side;

pub(super) fn build(site: Site, out: &mut Builder) {
    let out = &mut out.with(Motion::Detail(0), Stage(0.0));
    if let Some(side) = site.steps_side() {
        water_steps(site.edge(side), out);
    }
    if site.shows(Discovery::Buttress) {
        for side in (0..4).filter(|&side| site.takes_buttresses(side)) {
            buttresses(site, side, out);
        }
    }
    if let Some(side) = door_side(site).filter(|_| site.shows(Discovery::Awning)) {
        let colour = site.luck("awning", 0).pick(&[0xe2685c, 0x5b9bbd, 0xf0b84f, 0x6aa877]);
        awning(site.edge(side), rgb(colour), out);
    }
}

fn water_steps(wall: Edge, out: &mut Builder) {
    for step in 0..4 {
        let (reach, front) = (0.17 + step as f32 * 0.035, 0.17 + step as f32 * 0.085);
        // The lowest are green with weed.
        let stone = PALE_STONE.lerp(rgb(0x93a88c), step as f32 * 0.22);
        out.block(
            Paint::plain(stone),
            wall.rectangle([-reach, reach], [0.0, front], -0.03),
            BASE + 0.035 - step as f32 * 0.072,
        );
    }
    out.lathe(DARK_WOOD, wall.at(0.32, 0.4, -0.03), 5, &[(0.026, 0.0), (0.024, 0.36), (0.0, 0.38)]);
}

/// One at the wall's left end, and one at its right unless the next house has its own there.
fn buttresses(site: Site, side: usize, out: &mut Builder) {
    let wall = site.edge(side);
    let profile = [
        (0.24, -0.04),
        (0.24, level(1) - 0.2),
        (0.13, level(1) + 0.05),
        (0.13, level(2) - 0.25),
        (0.0, level(2) + 0.05),
    ];
    let ends: &[f32] = if site.height_across(side + 1) >= 4 { &[-1.0] } else { &[-1.0, 1.0] };
    for middle in ends.iter().map(|end| end * (wall.length / 2.0 - 0.11)) {
        for (index, pair) in profile.windows(2).enumerate() {
            let [lower, upper] =
                [pair[0], pair[1]].map(|(front, z)| wall.rectangle([middle - 0.055, middle + 0.055], [0.0, front], z));
            let paint = Paint::plain(if index % 2 == 0 { STONE } else { PALE_STONE });
            for (from, to, creases) in [(3, 0, 0b0010), (0, 1, ALL_EDGES), (1, 2, 0b1000)] {
                out.face(paint, [lower[from], lower[to], upper[to], upper[from]], creases);
            }
        }
    }
}

fn awning(wall: Edge, colour: Vec3, out: &mut Builder) {
    const STRIPES: usize = 7;
    let width = (wall.length - 0.2).min(0.75);
    for stripe in 0..STRIPES {
        let [left, right] = [stripe, stripe + 1].map(|edge| (edge as f32 / STRIPES as f32 - 0.5) * width);
        for pair in [(0.3, 0.49), (0.3, 0.55), (0.0, 0.73)].windows(2) {
            let point = |x, (front, z): (f32, f32)| wall.at(x, front, BASE + z);
            let cloth = if stripe % 2 == 0 { colour } else { rgb(0xfdf7ea) };
            out.sheet(
                cloth,
                [point(left, pair[0]), point(right, pair[0]), point(right, pair[1]), point(left, pair[1])],
                0b0101,
            );
        }
    }
    for (x, produce) in [(-0.27, 0xe5604f), (0.27, 0xa9cb5f)] {
        out.block(Paint::plain(WOOD), wall.rectangle([x - 0.07, x + 0.07], [0.05, 0.19], 0.0), BASE + 0.06);
        out.lathe(rgb(produce), wall.at(x, 0.12, BASE + 0.06), 5, &[(0.07, 0.0), (0.04, 0.045), (0.0, 0.055)]);
    }
}
