//! The lighthouse, the windmill, the library and the ruin.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::{cuboid, facing};
use crate::atlas::Tile;
use crate::builder::{ALL_EDGES, Builder, Paint, Sprite};
use crate::building_parts::{gabled, masonry, railing};
use crate::edge::Edge;
use crate::luck::Luck;
use crate::mesh::{Layer, Material, Motion};
use crate::nature::boulder;
use crate::openings::{Filling, Opening};
use crate::palette::{BRASS, DARK_WOOD, IRON, PALE_STONE, STONE, WOOD, rgb};
use crate::site::{BASE, Site};

const WHITEWASH: Vec3 = rgb(0xfcf5e4);
const SIGNAL_RED: Vec3 = rgb(0xdf6557);
const VERDIGRIS: Vec3 = rgb(0x74b8a6);
/// The distance from the middle of an octagon to a side, for each unit of its radius.
const APOTHEM: f32 = 0.925;

pub(super) fn lighthouse(site: Site, out: &mut Builder) {
    const GALLERY: f32 = 2.65;
    let (frame, mut luck) = (facing(site, |other| other.is_land()), site.luck("lighthouse", 0));
    let foot = frame.at(0.0, 0.0, 0.0);
    for rock in 0..5 {
        let arm = frame.out.rotate(Vec2::from_angle(1.0 + rock as f32 * 1.07)) * 0.42;
        boulder(foot + arm.extend(-0.05), luck.range(0.2, 0.3), luck.range(0.3, 0.5), &mut luck, out);
    }
    out.prism(masonry(Material::Stone, STONE), foot, frame.out, 8, &[(0.42, -0.05), (0.42, 0.85), (0.37, 0.9)]);
    Opening::door(true).build(frame.moved(0.42 * APOTHEM), 0.0, 0.22, rgb(0x3f7f86), out);
    let radius = |z: f32| 0.37 - (z - 0.9) * 0.075;
    for band in 0..4 {
        let [low, high] = [band, band + 1].map(|edge| 0.9 + (GALLERY - 0.9) * edge as f32 / 4.0);
        out.lathe(
            if band % 2 == 0 { WHITEWASH } else { SIGNAL_RED },
            foot,
            14,
            &[(radius(low), low), (radius(high), high)],
        );
        let window = Edge::centred(site.centre(), frame.out.rotate(Vec2::from_angle(band as f32 * 2.2)))
            .moved(radius(low + 0.15));
        Opening::PORTHOLE.build(window, 0.0, low + 0.15, IRON, out);
    }
    out.prism(
        Paint::plain(PALE_STONE),
        foot,
        frame.out,
        8,
        &[(0.24, GALLERY - 0.12), (0.39, GALLERY), (0.39, GALLERY + 0.04), (0.0, GALLERY + 0.04)],
    );
    let ring = |radius: f32, z: f32| -> [Vec3; 9] {
        std::array::from_fn(|i| {
            foot + (frame.out.rotate(Vec2::from_angle((i as f32 + 0.5) * FRAC_PI_2 / 2.0)) * radius).extend(z)
        })
    };
    railing(&ring(0.37, GALLERY + 0.02), IRON, out);
    out.prism(Paint::LAMP, foot, frame.out, 8, &[(0.19, GALLERY), (0.19, GALLERY + 0.42)]);
    for &bar in ring(0.195, GALLERY).iter() {
        out.rod(Paint::plain(IRON), bar, bar + Vec3::Z * 0.42, 0.011);
    }
    out.prism(
        Paint::plain(SIGNAL_RED),
        foot + Vec3::Z * GALLERY,
        frame.out,
        8,
        &[(0.19, 0.4), (0.27, 0.42), (0.16, 0.58), (0.0, 0.68)],
    );
    out.egg(BRASS, foot + Vec3::Z * (GALLERY + 0.72), Vec3::splat(0.045));
    out.glow(foot + Vec3::Z * (GALLERY + 0.22), 0.8);
    out.beam(foot + Vec3::Z * (GALLERY + 0.22), 13.0);
}

/// Sails face into the wind, which is from the south-west, whichever way the door does.
const WINDWARD: Vec2 = Vec2::new(-0.28, -0.96);

/// Where the sails turn, and the way that they face.
pub(crate) fn sails_hub(site: Site) -> (Vec3, Vec2) {
    ((site.centre() + WINDWARD * 0.47).extend(1.8), WINDWARD)
}

pub(super) fn windmill(site: Site, out: &mut Builder) {
    let frame = facing(site, |other| other.is_way());
    let foot = frame.at(0.0, 0.0, 0.0);
    out.prism(masonry(Material::Stone, STONE), foot, frame.out, 8, &[(0.43, -0.05), (0.43, 0.8)]);
    out.prism(Paint::plain(DARK_WOOD), foot, frame.out, 8, &[(0.46, 0.78), (0.46, 0.83), (0.3, 0.83)]);
    out.prism(masonry(Material::Planks, WHITEWASH), foot, frame.out, 8, &[(0.41, 0.8), (0.28, 1.7)]);
    let cap = Paint { layer: Layer::Roofs, material: Material::Tiles, colour: rgb(0xbf6c55) };
    out.prism(cap, foot + Vec3::Z * 1.66, frame.out, 8, &[(0.36, 0.0), (0.31, 0.22), (0.17, 0.42), (0.0, 0.54)]);
    Opening::door(true).build(frame.moved(0.43 * APOTHEM), 0.0, 0.2, rgb(0x4e8aa0), out);
    for turn in [0.0, 2.0, 4.0, 6.0] {
        let wall = Edge::centred(site.centre(), frame.out.rotate(Vec2::from_angle(turn * FRAC_PI_2 / 2.0)));
        Opening::PORTHOLE.build(wall.moved(0.372 * APOTHEM), 0.0, 1.13, IRON, out);
    }
    out.rod(Paint::plain(DARK_WOOD), foot + Vec3::Z * 1.8, sails_hub(site).0, 0.05);
}

/// Four sails about the origin, facing along y.
pub(crate) fn sails(out: &mut Builder) {
    out.egg(DARK_WOOD, Vec3::ZERO, Vec3::splat(0.075));
    for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|arm| arm.rotate(Vec2::from_angle(0.6))) {
        let point = |along: f32, across: f32| {
            let flat = arm * along + arm.perp() * across;
            Vec3::new(flat.x, 0.02 - across * 0.12, flat.y)
        };
        out.rod(Paint::plain(DARK_WOOD), Vec3::Y * 0.03, point(1.05, 0.0), 0.024);
        for bay in 0..4 {
            let [near, far] = [bay, bay + 1].map(|bar| 0.24 + bar as f32 * 0.195);
            out.sheet(WHITEWASH, [point(near, 0.0), point(far, 0.0), point(far, 0.26), point(near, 0.26)], ALL_EDGES);
        }
        out.rod(Paint::plain(WOOD), point(0.24, 0.26), point(1.02, 0.26), 0.012);
    }
}

pub(super) fn library(site: Site, out: &mut Builder) {
    const CORNICE: f32 = 1.15;
    let frame = facing(site, |other| other.is_way());
    let hall = Edge::centred(frame.at(0.0, -0.09, 0.0).truncate(), frame.out);
    let middle = hall.at(0.0, 0.0, 0.0);
    for (step, reach) in [0.58, 0.51, 0.44].into_iter().enumerate() {
        out.block(
            Paint::plain(STONE * 1.04),
            frame.rectangle([-0.41, 0.41], [-0.48, reach], 0.0),
            BASE - 0.045 + step as f32 * 0.04,
        );
    }
    out.prism(masonry(Material::Stone, PALE_STONE * 1.03), middle, hall.out, 4, &[(0.5, BASE), (0.5, CORNICE)]);
    out.block(Paint::plain(PALE_STONE), hall.rectangle([-0.4, 0.4], [-0.4, 0.4], CORNICE), 0.07);
    out.prism(masonry(Material::Stone, PALE_STONE), middle, hall.out, 8, &[(0.31, CORNICE), (0.31, CORNICE + 0.27)]);
    out.prism(
        Paint::plain(VERDIGRIS),
        middle + Vec3::Z * (CORNICE + 0.26),
        hall.out,
        12,
        &[(0.35, 0.0), (0.32, 0.05), (0.29, 0.18), (0.2, 0.31), (0.07, 0.38), (0.05, 0.48), (0.0, 0.52)],
    );
    out.egg(BRASS, middle + Vec3::Z * (CORNICE + 0.82), Vec3::splat(0.045));

    for x in [-0.33, -0.15, 0.15, 0.33] {
        out.lathe(WHITEWASH, frame.at(x, 0.39, BASE), 8, &[(0.05, 0.03), (0.036, 0.07), (0.032, 0.64), (0.05, 0.68)]);
    }
    out.block(Paint::plain(PALE_STONE), frame.rectangle([-0.39, 0.39], [0.26, 0.45], BASE + 0.68), 0.07);
    gabled(
        [Paint::plain(VERDIGRIS), Paint::plain(WHITEWASH)],
        frame,
        Vec3::new(0.0, 0.33, BASE + 0.75),
        Vec2::new(0.42, 0.14),
        0.24,
        out,
    );
    // An open book over the door.
    for page in [-1.0, 1.0] {
        let corners = [(0.0, 0.03), (0.085, 0.045), (0.085, 0.13), (0.0, 0.115)];
        out.sheet(BRASS, corners.map(|(x, z)| frame.at(x * page, 0.476, BASE + 0.75 + z)), ALL_EDGES);
    }
    Opening::door(true).build(hall.moved(0.355), 0.0, BASE + 0.03, rgb(0xa8604c), out);
    for wall in [hall.along, -hall.along, -hall.out].map(|normal| Edge::centred(middle.truncate(), normal).moved(0.355))
    {
        for x in [-0.16, 0.16] {
            Opening { filling: Filling::Glass, half_width: 0.08, height: 0.46, round: true, shutters: false }.build(
                wall,
                x,
                BASE + 0.24,
                IRON,
                out,
            );
        }
    }
}

pub(super) fn ruin(site: Site, out: &mut Builder) {
    let (frame, mut luck) = (Edge::centred(site.centre(), Vec2::NEG_Y), site.luck("ruin", 0));
    let stone = |luck: &mut Luck| Paint::plain(PALE_STONE * luck.range(0.92, 1.04));
    cuboid(stone(&mut luck), frame, Vec3::ZERO, Vec2::splat(0.4), 0.22, out);
    // Stacks of blocks: the two piers of the arch, then a wall that falls away behind them.
    for (x, depth, courses) in [
        (-0.27, 0.24, 6),
        (0.27, 0.24, 6),
        (-0.3, 0.04, 4),
        (-0.3, -0.14, 2),
        (-0.3, -0.32, 5),
        (-0.11, -0.32, 3),
        (0.08, -0.32, 1),
    ] {
        for course in 0..courses {
            let at = Vec3::new(
                x + luck.range(-0.012, 0.012),
                depth + luck.range(-0.012, 0.012),
                0.22 + course as f32 * 0.15,
            );
            cuboid(stone(&mut luck), frame, at, Vec2::splat(0.088), 0.15, out);
        }
    }
    let joint = |index: usize| {
        let arm = Vec2::from_angle(index as f32 / 7.0 * std::f32::consts::PI);
        [(0.19, 0.32), (0.36, 0.32), (0.36, 0.16), (0.19, 0.16)]
            .map(|(radius, depth)| frame.at(arm.x * radius, depth, 1.12 + arm.y * radius))
    };
    for index in 0..7 {
        out.tube(stone(&mut luck), &joint(index), &joint(index + 1));
    }
    out.lathe(PALE_STONE, frame.at(0.29, -0.25, 0.22), 8, &[(0.085, 0.0), (0.06, 0.06), (0.058, 0.34), (0.0, 0.38)]);
    cuboid(
        stone(&mut luck),
        Edge::centred(site.centre(), luck.direction()),
        Vec3::new(0.03, 0.0, 0.22),
        Vec2::new(0.11, 0.07),
        0.1,
        out,
    );
    for (x, depth, z) in [
        (-0.36, 0.3, 0.3),
        (-0.33, 0.3, 0.5),
        (-0.3, 0.3, 0.75),
        (-0.2, 0.27, 1.4),
        (-0.3, -0.3, 0.98),
        (0.4, 0.1, 0.25),
        (-0.33, -0.08, 0.6),
    ] {
        let ivy = Sprite::ball(frame.at(x, depth, z), Vec3::ZERO, luck.range(0.1, 0.15), Tile::Leafy, rgb(0x77ab5e));
        out.with(Motion::Still, Stage(0.0)).sprite(Layer::Crowns, &ivy);
    }
}
