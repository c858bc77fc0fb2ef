//! The small things of a village: what stands by a path, the well and the market.

use glam::{Vec2, Vec3};

use super::{barrel, cuboid, facing};
use crate::builder::{Builder, Paint};
use crate::building_parts::{gabled, masonry};
use crate::edge::Edge;
use crate::mesh::{Layer, Material};
use crate::palette::{DARK_WOOD, IRON, PALE_STONE, STONE, TERRACOTTA, WOOD, rgb};
use crate::shading_map::ShadingMap;
use crate::site::{INLAND, Site};

/// The path itself is painted on the ground. Now and then a lamp stands by it.
pub(super) fn wayside(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("wayside", 0);
    if luck.chance(0.22) {
        lamp(site.surface(ground, site.safe_point(Vec2::new(luck.pick(&[0.17, 0.83]), luck.pick(&[0.17, 0.83])))), out);
    }
}

pub(crate) fn lamp(foot: Vec3, out: &mut Builder) {
    out.rod(Paint::plain(IRON), foot, foot + Vec3::Z * 0.5, 0.014);
    out.prism(Paint::LAMP, foot, Vec2::X, 4, &[(0.028, 0.47), (0.05, 0.57)]);
    out.glow(foot + Vec3::Z * 0.52, 0.3);
    out.lathe(IRON, foot, 4, &[(0.06, 0.57), (0.0, 0.63)]);
}

pub(super) fn well(site: Site, out: &mut Builder) {
    let frame = facing(site, |other| other.is_way());
    let foot = frame.at(0.0, 0.0, 0.0);
    out.prism(masonry(Material::Stone, STONE), foot, frame.out, 8, &[(0.22, 0.0), (0.22, 0.38)]);
    out.prism(Paint::plain(PALE_STONE), foot, frame.out, 8, &[(0.24, 0.36), (0.24, 0.41), (0.16, 0.41), (0.16, 0.33)]);
    out.lathe(rgb(0x4f93a8), foot, 8, &[(0.17, 0.35), (0.0, 0.35)]);
    for x in [-0.2, 0.2] {
        cuboid(Paint::plain(DARK_WOOD), frame, Vec3::new(x, 0.0, 0.4), Vec2::splat(0.02), 0.38, out);
    }
    out.rod(Paint::plain(WOOD), frame.at(-0.27, 0.0, 0.66), frame.at(0.27, 0.0, 0.66), 0.025);
    out.rod(Paint::plain(IRON), frame.at(0.0, 0.0, 0.66), frame.at(0.0, 0.0, 0.54), 0.007);
    out.lathe(WOOD, foot, 6, &[(0.035, 0.47), (0.05, 0.55), (0.0, 0.54)]);
    let tiles = Paint { layer: Layer::Roofs, material: Material::Tiles, colour: TERRACOTTA };
    gabled(
        [tiles, Paint::plain(WOOD)],
        Edge::centred(site.centre(), frame.along),
        Vec3::Z * 0.77,
        Vec2::new(0.19, 0.28),
        0.17,
        out,
    );
}

pub(super) fn market(site: Site, out: &mut Builder) {
    let frame = facing(site, |other| other.is_way());
    let stalls = [(-0.27, 0.2, 0.35, 0xe2685c), (0.29, 0.16, -0.35, 0x5b9bbd), (0.0, -0.29, 0.0, 0xf0b84f)];
    for (index, (x, depth, turn, colour)) in stalls.into_iter().enumerate() {
        let stall_frame = Edge::centred(frame.at(x, depth, 0.0).truncate(), frame.out.rotate(Vec2::from_angle(turn)));
        stall(stall_frame, rgb(colour), index, out);
    }
    barrel(frame.at(0.36, -0.3, INLAND - 0.04), out);
    cuboid(Paint::plain(WOOD), frame, Vec3::new(-0.36, -0.28, 0.0), Vec2::splat(0.065), INLAND + 0.1, out);
}

fn stall(frame: Edge, colour: Vec3, index: usize, out: &mut Builder) {
    const STRIPES: usize = 5;
    const COUNTER: f32 = INLAND + 0.16;
    cuboid(Paint::plain(WOOD), frame, Vec3::new(0.0, 0.08, 0.0), Vec2::new(0.19, 0.09), COUNTER, out);
    for (heap, x) in [-0.12, 0.0, 0.12].into_iter().enumerate() {
        let produce = [0xe5604f, 0x9cc65f, 0xf5c04e, 0xa477c0, 0xf08f4a][(heap + index * 2) % 5];
        out.egg(rgb(produce), frame.at(x, 0.1, COUNTER), Vec3::new(0.055, 0.055, 0.05));
    }
    let eaves = INLAND + 0.5 + index as f32 * 0.035;
    for corner in frame.rectangle([-0.19, 0.19], [-0.15, 0.13], 0.0) {
        out.rod(Paint::plain(DARK_WOOD), corner, corner + Vec3::Z * (eaves + 0.02), 0.013);
    }
    let section = [(0.17, -0.05), (0.17, 0.0), (-0.02, 0.13), (-0.19, 0.0), (-0.19, -0.05)];
    for stripe in 0..STRIPES {
        let [left, right] = [stripe, stripe + 1].map(|edge| (edge as f32 / STRIPES as f32 - 0.5) * 0.46);
        for pair in section.windows(2) {
            let point = |x: f32, (depth, rise): (f32, f32)| frame.at(x, depth, eaves + rise);
            let points = [point(left, pair[0]), point(right, pair[0]), point(right, pair[1]), point(left, pair[1])];
            out.sheet(if stripe % 2 == 0 { colour } else { rgb(0xfdf7ea) }, points, 0b0101);
        }
    }
}
