//! A humped footbridge. Several in a row stay at the height of the hump, and so make a viaduct.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use crate::builder::Builder;
use crate::building_parts::masonry;
use crate::mesh::Material;
use crate::palette::{PALE_STONE, STONE};
use crate::site::{BASE, STREET, Site};

const HUMP: f32 = 0.3;
const SEGMENTS: usize = 10;
/// The share of the cell's length that each pier takes, and of its width that is left clear on each side.
const PIER: f32 = 0.07;
const MARGIN: f32 = 0.17;

/// The height of the deck a share `t` of the way over from a side.
fn deck(site: Site, side: usize, t: f32) -> f32 {
    let nearer_end = site.facing(if t < 0.5 { side } else { side + 2 });
    let runs_on =
        nearer_end.is_some_and(|(next, back)| next.base() == site.base() && next.bridge_side() == Some(back % 2));
    STREET + HUMP * if runs_on { 1.0 } else { (t * PI).sin() }
}

pub(super) fn deck_over(site: Site, side: usize, point: Vec2) -> f32 {
    let [near, far] = [side, side + 2].map(|side| site.edge(side).distance_squared(point).sqrt());
    deck(site, side, near / (near + far))
}

pub(super) fn build(site: Site, side: usize, out: &mut Builder) {
    const RISE: f32 = 0.42;
    let (bed, crown) = (site.depth_to(0), STREET + HUMP - 0.09);
    // Each cut across the bridge, as how far over it is and the height of its underside.
    let arch = (0..=SEGMENTS).map(|step| {
        let (sine, cosine) = (step as f32 / SEGMENTS as f32 * PI).sin_cos();
        (0.5 - cosine * (0.5 - PIER), crown - RISE * (1.0 - sine))
    });
    let cuts = [(0.0, bed), (PIER, bed)].into_iter().chain(arch).chain([(1.0 - PIER, bed), (1.0, bed)]);
    let section = |(t, under): (f32, f32)| -> [Vec3; 8] {
        let deck = deck(site, side, t);
        let profile = [(MARGIN, under), (MARGIN, deck + 0.14), (MARGIN + 0.06, deck + 0.14), (MARGIN + 0.06, deck)];
        std::array::from_fn(|i| {
            let (along, z) = profile[i.min(7 - i)];
            site.point_from(side, if i < 4 { 1.0 - along } else { along }, t).extend(z)
        })
    };
    let sections: Vec<_> = cuts.map(section).collect();
    let edge = site.edge(side);
    for (pair, i) in sections.windows(2).flat_map(|pair| (0..8).map(move |i| (pair, i))) {
        let points = [pair[0][i], pair[1][i], pair[1][(i + 1) % 8], pair[0][(i + 1) % 8]];
        let (paint, creases) = match i {
            0 | 6 => (masonry(Material::Stone, PALE_STONE), 0b0101),
            // A line across each stretch of the deck reads as a step.
            3 => (masonry(Material::Plain, STONE), 0b1111),
            7 => (masonry(Material::Plain, STONE), 0b0101),
            _ => (masonry(Material::Plain, PALE_STONE * 1.04), 0b0101),
        };
        out.face(paint, points, creases)
            .uv(points.map(|point| Vec2::new((edge.start - point.truncate()).dot(edge.out) + 1.0, point.z - BASE)))
            .sky([if i == 7 { 0.45 } else { 1.0 }; 4]);
    }
    let stone = masonry(Material::Plain, PALE_STONE);
    for (ring, is_far) in [(sections[0], false), (sections[sections.len() - 1], true)] {
        let foot = |i: usize| ring[i].with_z(bed);
        for mut end in [
            [foot(3), ring[0], ring[1], ring[2]],
            [foot(4), foot(3), ring[3], ring[4]],
            [ring[7], foot(4), ring[5], ring[6]],
        ] {
            if is_far {
                end.reverse();
            }
            out.face(stone, end, 0);
        }
    }
}
