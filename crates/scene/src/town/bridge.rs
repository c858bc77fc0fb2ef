//! An arched stone bridge over an empty cell.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use crate::builder::Builder;
use crate::building_parts::masonry;
use crate::mesh::{Material, Motion};
use crate::palette::{PALE_STONE, STONE};
use crate::site::{Site, level};

const SEGMENTS: usize = 10;

/// A bridge from the column over `side` to the one opposite, on a storey that is counted from the sea.
#[derive(Clone, Copy)]
pub(super) struct Bridge {
    pub side: usize,
    pub storey: usize,
}

impl Bridge {
    pub(super) fn over(site: Site) -> Option<Self> {
        let span = |side| (site.height_across(side).min(site.height_across(side + 2)), side);
        let (height, side) = span(0).max(span(1));
        let storey = site.base() + height.checked_sub(1).filter(|_| site.height() == 0 && height >= 3)?;
        let bears = |side| site.across(side).is_some_and(|end| end.has_floor(storey) && end.has_floor(storey - 1));
        (bears(side) && bears(side + 2)).then_some(Self { side, storey })
    }
}

pub(super) fn build(site: Site, out: &mut Builder) {
    let Some(Bridge { side, storey }) = Bridge::over(site) else { return };
    let floor = storey - site.base();
    let (near, far) = (site.edge(side), site.edge(side + 2));
    // The lower column sets the bridge's height, so the bridge springs in with that column's top floor.
    let anchor = [side, side + 2].into_iter().filter_map(|side| site.across(side)).min_by_key(|end| end.top());
    let out = &mut out.with(Motion::Shell, Stage(0.0));
    out.cell = anchor.map_or(out.cell, |anchor| anchor.cell.index());

    let half = (near.length.min(far.length) * 0.28).min(0.22);
    let section = |step: usize| {
        let (sine, cosine) = (step as f32 / SEGMENTS as f32 * PI).sin_cos();
        let t = 0.5 - cosine / 2.0;
        let deck = level(floor) + 0.36 * t * (1.0 - t);
        let (under, rail, inner) = (level(floor) - 0.52 + 0.5 * sine, deck + 0.15, half - 0.05);
        let profile = [(half, under), (half, rail), (inner, rail), (inner, deck)];
        let point = |x: f32, z: f32| near.at(x, 0.01, z).lerp(far.at(-x, 0.01, z), t);
        let ring: [Vec3; 8] = std::array::from_fn(|i| match i {
            0..4 => point(profile[i].0, profile[i].1),
            _ => point(-profile[7 - i].0, profile[7 - i].1),
        });
        ring
    };
    let origin = near.at(0.0, 0.0, 0.0).truncate();
    for step in 0..SEGMENTS {
        let (a, b) = (section(step), section(step + 1));
        for i in 0..8 {
            let points = [a[i], b[i], b[(i + 1) % 8], a[(i + 1) % 8]];
            let paint = match i {
                0 | 6 | 7 => masonry(Material::Stone, STONE.lerp(PALE_STONE, 0.5)),
                1 | 5 => masonry(Material::Plain, PALE_STONE),
                _ => masonry(Material::Plain, STONE),
            };
            out.face(paint, points, 0b0101)
                .uv(points.map(|point| {
                    let offset = origin - point.truncate();
                    // Under the arch the courses run across it.
                    let on_soffit = Vec2::new(offset.dot(near.along), offset.dot(near.out)) + 3.0;
                    if i == 7 { on_soffit } else { Vec2::new(offset.dot(near.out) + 1.0, point.z) }
                }))
                .sky([if i == 7 { 0.5 } else { 1.0 }; 4]);
        }
    }
}
