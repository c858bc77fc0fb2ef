//! Boulders.

use glam::{Vec2, Vec3};

use crate::builder::{Builder, Paint};
use crate::mesh::{Layer, Material};
use crate::palette::rgb;
use crate::site::{Luck, Site};

/// The middle of the top of a cell's largest boulder.
pub(crate) fn outcrop_top(site: Site) -> Vec3 {
    site.centre().extend(if site.is_cramped() { 0.4 } else { site.luck("outcrop", 0).range(0.35, 0.9) })
}

pub(super) fn outcrop(site: Site, out: &mut Builder) {
    let (mut luck, is_cramped, height) = (site.luck("rock", 0), site.is_cramped(), outcrop_top(site).z + 0.05);
    boulder(site.centre().extend(-0.05), if is_cramped { 0.4 } else { 0.56 }, height, &mut luck, out);
    for _ in 0..3 {
        let radius = luck.range(0.14, 0.3);
        let foot = site.centre() + luck.direction() * if is_cramped { 0.3 } else { luck.range(0.45, 0.65) };
        boulder(foot.extend(-0.05), radius, radius * luck.range(0.7, 1.2) + 0.14, &mut luck, out);
    }
}

pub(crate) fn boulder(foot: Vec3, radius: f32, height: f32, luck: &mut Luck, out: &mut Builder) {
    const SIDES: usize = 7;
    let paint =
        Paint { layer: Layer::Trim, material: Material::Rock, colour: rgb(0xbfbcb4).lerp(rgb(0xdbd3c0), luck.unit()) };
    let (first, tilt) = (luck.direction(), luck.direction() * 0.38);
    let arms: [Vec2; SIDES] = std::array::from_fn(|i| {
        let angle = (i as f32 + luck.range(-0.25, 0.25)) / SIDES as f32 * std::f32::consts::TAU;
        first.rotate(Vec2::from_angle(angle)) * radius * luck.range(0.8, 1.15)
    });
    let rings = [(1.0, 0.0), (1.02, 0.5), (0.84, 0.84), (0.5, 1.0), (0.0, 1.03)]
        .map(|(width, up)| arms.map(|arm| foot + (arm * width).extend((height + arm.dot(tilt) * width) * up)));
    // Normals half way between a ball's and each face's own give stone that the weather has rounded.
    for (pair, side) in rings.windows(2).flat_map(|pair| (0..SIDES).map(move |side| (pair, side))) {
        let next = (side + 1) % SIDES;
        let points = [pair[0][side], pair[0][next], pair[1][next], pair[1][side]];
        let flat = (points[2] - points[0]).cross(points[3] - points[1]).normalize_or(Vec3::Z);
        let round =
            |point: Vec3| ((point - foot) / Vec3::new(radius, radius, height) - Vec3::Z * 0.3).normalize_or(Vec3::Z);
        out.face(paint, points, 0).normals(points.map(|point| (round(point) + flat * 0.7).normalize_or(Vec3::Z)));
    }
}
