//! Boulders.

use glam::{Vec2, Vec3};

use crate::mesh::{Builder, Layer, Material, Paint};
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
    const SIDES: usize = 6;
    let paint =
        Paint { layer: Layer::Trim, material: Material::Rock, colour: rgb(0xbdb8b0).lerp(rgb(0xd8cdb9), luck.unit()) };
    let (first, tilt) = (luck.direction(), luck.direction() * 0.38);
    let arms: [Vec2; SIDES] = std::array::from_fn(|i| {
        let angle = (i as f32 + luck.range(-0.25, 0.25)) / SIDES as f32 * std::f32::consts::TAU;
        first.rotate(Vec2::from_angle(angle)) * radius * luck.range(0.75, 1.2)
    });
    let rings = [(1.0, 0.0), (0.9, 0.8), (0.66, 1.0)]
        .map(|(width, up)| arms.map(|arm| foot + (arm * width).extend((height + arm.dot(tilt) * width) * up)));
    out.tube(paint, &rings[0], &rings[1]);
    out.tube(paint, &rings[1], &rings[2]);
    let top = rings[2];
    out.face(paint, [top[0], top[1], top[2], top[3]], 0b0111);
    out.face(paint, [top[3], top[4], top[5], top[0]], 0b0111);
}
