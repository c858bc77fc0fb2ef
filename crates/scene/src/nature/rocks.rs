//! Boulders.

use glam::{Vec2, Vec3};

use crate::builder::{Builder, Paint};
use crate::luck::Luck;
use crate::mesh::{Layer, Material};
use crate::palette::rgb;
use crate::site::Site;

/// A large boulder there would hang over a cliff, or lie in a street.
fn is_hemmed_in(site: Site) -> bool {
    site.is_on_a_brink() || site.is_cramped() || site.near(1).any(Site::is_built)
}

/// The middle of the top of a cell's largest boulder.
pub(crate) fn outcrop_top(site: Site) -> Vec3 {
    site.centre().extend(if is_hemmed_in(site) { 0.4 } else { site.luck("outcrop", 0).range(0.35, 0.9) })
}

pub(crate) fn outcrop(site: Site, out: &mut Builder) {
    if is_hemmed_in(site) {
        return boulder(site.centre().extend(0.1), 0.26, outcrop_top(site).z - 0.1, &mut site.luck("rock", 0), out);
    }
    let (mut luck, height) = (site.luck("rock", 0), outcrop_top(site).z + 0.05);
    boulder(site.centre().extend(-0.05), 0.56, height, &mut luck, out);
    for _ in 0..3 {
        let radius = luck.range(0.14, 0.3);
        let foot = site.centre() + luck.direction() * luck.range(0.45, 0.65);
        boulder(foot.extend(-0.05), radius, radius * luck.range(0.7, 1.2) + 0.14, &mut luck, out);
    }
}

pub(crate) fn boulder(foot: Vec3, radius: f32, height: f32, luck: &mut Luck, out: &mut Builder) {
    const SIDES: usize = 6;
    let paint =
        Paint { layer: Layer::Trim, material: Material::Rock, colour: rgb(0x9a99a4).lerp(rgb(0xbdb5ab), luck.unit()) };
    let (first, tilt) = (luck.direction(), luck.direction() * 0.38);
    let arms: [Vec2; SIDES] = std::array::from_fn(|i| {
        let angle = (i as f32 + luck.range(-0.25, 0.25)) / SIDES as f32 * std::f32::consts::TAU;
        first.rotate(Vec2::from_angle(angle)) * radius * luck.range(0.8, 1.15)
    });
    let rings = [(1.08, 0.0), (0.98, 0.62), (0.62, 1.0), (0.0, 1.0)]
        .map(|(width, up)| arms.map(|arm| foot + (arm * width).extend((height + arm.dot(tilt) * width) * up)));
    for (pair, side) in rings.windows(2).flat_map(|pair| (0..SIDES).map(move |side| (pair, side))) {
        let next = (side + 1) % SIDES;
        let points = [pair[0][side], pair[0][next], pair[1][next], pair[1][side]];
        let is_top = pair[1][0] == pair[1][1];
        out.face(paint, points, if is_top { 0b0001 } else { 0b1110 });
    }
}
