//! A roof of one slope, against a taller wall.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::plan::House;
use super::roof::{eave, flue, tiles};
use super::roof_shape::{RISE, THICKNESS};
use crate::builder::{ALL_EDGES, Builder, Paint};
use crate::building_parts::masonry;
use crate::mesh::{Layer, Material, Motion};
use crate::palette::PALE_STONE;
use crate::site::{BASE, level, part_of};

/// How far each corner rises, counted from the side that it leans on.
const RISES: [f32; 4] = [RISE[1], RISE[1], 0.0, 0.0];

/// The corners of the slope, counted from that side.
pub(super) fn slope(house: &House, side: usize) -> [Vec3; 4] {
    let plan = part_of(&house.footprint.outline(), side, [-0.08, 1.08], [0.0, 1.11]);
    [0, 1, 2, 3].map(|corner| plan[corner].extend(level(house.height) + RISES[corner] + RISE[0]))
}

pub(super) fn build(house: &House, side: usize, out: &mut Builder) {
    let (scheme, top, slope) = (house.scheme(house.height - 1), level(house.height), slope(house, side));
    out.face(Paint { layer: Layer::Roofs, material: Material::Tiles, colour: scheme.roof }, slope, ALL_EDGES)
        .uv([(6.0, 7.0), (0.0, 7.0), (0.0, 0.0), (6.0, 0.0)].map(Vec2::from))
        .sky([0.6, 0.6, 0.95, 0.95]);
    let corner = |turn: usize| house.footprint.outline()[(side + turn) % 4];
    let wall_top = |turn: usize| corner(turn).extend(top + (RISES[turn % 4] - THICKNESS).max(0.0));
    for turn in 0..4 {
        let ends = [turn, turn + 1].map(|turn| (slope[turn % 4], wall_top(turn)));
        eave(ends[0], ends[1], scheme.roof.lerp(PALE_STONE, 0.5), out);
        if turn != 2 {
            let points = [corner(turn).extend(top), corner(turn + 1).extend(top), ends[1].1, ends[0].1];
            out.face(masonry(house.material(house.height - 1), scheme.wall), points, 0b1110)
                .uv(points.map(|point| Vec2::new(corner(turn).distance(point.truncate()), point.z - BASE)));
        }
    }
    let foot = slope[0].lerp(slope[2], 0.3);
    flue(foot, tiles(house), &mut out.with(Motion::Detail(house.height as u8 - 1), Stage(0.0)));
}
