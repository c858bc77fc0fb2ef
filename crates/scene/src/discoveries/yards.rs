//! Discoveries between houses: gardens, ponds, lamps and lines.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::Discovery;
use crate::atlas::Tile;
use crate::builder::{Builder, Paint, Sprite};
use crate::edge::Edge;
use crate::mesh::{Layer, Motion};
use crate::palette::{BLOSSOMS, DARK_WOOD, IRON, PALE_STONE, STONE, TERRACOTTA, WOOD, rgb};
use crate::site::{INLAND, STREET, Site, level};
use crate::structures::lamp;

const LAWN: f32 = INLAND + 0.035;
const LINEN: [u32; 6] = [0xfffaf0, 0xa9cfe6, 0xfffaf0, 0xf4b3b0, 0xf7dc8e, 0xb9d8b0];
const FLAGS: [u32; 5] = [0xe8645a, 0xfbd55e, 0x5b9bd0, 0xfff8ea, 0x72b783];

pub(super) fn build(site: Site, out: &mut Builder) {
    match site.yard() {
        Some(yard) if site.is_land() => garden(site, &yard, out),
        Some(_) => lilies(site, out),
        None => {}
    }
    if let Some(side) = site.facing_doors().filter(|_| site.shows(Discovery::Lamp)) {
        let (wall, foot) = (site.edge(side), if site.is_paved() { STREET } else { INLAND - 0.06 });
        lamp(wall.at(wall.length * 0.46 * southward(wall), -0.3, foot - 0.02), out);
        let far = site.edge(side + 2);
        pot(far.at(far.length * 0.32, -0.14, foot), site.luck("pot", 0).pick(&BLOSSOMS), out);
    }
    if let Some((side, is_one_colour)) = site.line() {
        line(site, side, is_one_colour, out);
    }
}

/// 1 or -1 along an edge. The first view is from the south, so small things go at that end of a street.
fn southward(edge: Edge) -> f32 {
    -edge.along.y.signum()
}

pub(crate) fn pot(foot: Vec3, blossom: Vec3, out: &mut Builder) {
    out.lathe(TERRACOTTA, foot, 5, &[(0.04, 0.0), (0.062, 0.13)]);
    let posy = Sprite::ball(foot + Vec3::Z * 0.17, Vec3::ZERO, 0.1, Tile::Posy, blossom);
    out.sprite(Layer::Leaves, &posy);
}

/// A lawn inside a hedge, with a fountain in the middle of a large one and a fruit tree in a small one.
fn garden(site: Site, yard: &[ivyholm_grid::Cell], out: &mut Builder) {
    let mut luck = site.luck("courtyard", 0);
    let is_wall = |side: usize| site.height_across(side) > 0;
    let margin = |side| if is_wall(side) { 0.13 } else { 0.0 };
    let (low, high) = (Vec2::new(margin(3), margin(0)), 1.0 - Vec2::new(margin(1), margin(2)));
    let lawn = [low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)].map(|at| site.point(at).extend(LAWN));
    out.face(Paint::plain(rgb(0x9cc673)), lawn, 0);
    for side in (0..4).filter(|&side| is_wall(side)) {
        let (from, to) = (lawn[side], lawn[(side + 1) % 4]);
        out.face(Paint::plain(PALE_STONE), [to, from, from.with_z(0.0), to.with_z(0.0)], 0);
        for share in [0.08, 0.24, 0.76, 0.92] {
            let green = rgb(0x5f9e5c).lerp(rgb(0x8db962), luck.unit());
            let clump = Sprite::ball(from.lerp(to, share), Vec3::Z * 0.06, luck.range(0.1, 0.13), Tile::Needles, green);
            out.sprite(Layer::Crowns, &clump);
        }
    }
    let middle = site.centre().extend(LAWN);
    let blossom = luck.pick(&BLOSSOMS);
    for _ in 0..4 {
        let root = middle + (luck.direction() * luck.range(0.2, 0.33)).extend(0.05);
        out.sprite(Layer::Leaves, &Sprite::ball(root, Vec3::ZERO, 0.085, Tile::Posy, blossom));
    }
    let openness =
        |&&cell: &&ivyholm_grid::Cell| (site.grid().beside(cell).filter(|near| yard.contains(near)).count(), cell);
    if yard.len() > 1 && yard.iter().max_by_key(openness) == Some(&site.cell) {
        out.prism(Paint::plain(PALE_STONE), middle, Vec2::X, 8, &[(0.24, 0.0), (0.24, 0.1), (0.19, 0.1), (0.19, 0.05)]);
        out.lathe(rgb(0x8ed0d4), middle, 8, &[(0.2, 0.07), (0.0, 0.07)]);
        out.lathe(STONE, middle, 7, &[(0.04, 0.0), (0.03, 0.22), (0.11, 0.28), (0.0, 0.27)]);
        out.lathe(rgb(0xe4f6f4), middle, 5, &[(0.015, 0.27), (0.04, 0.38), (0.0, 0.43)]);
    } else if yard.len() == 1 || luck.chance(0.4) {
        let leaves = luck.pick(&[rgb(0xf3b5bd), rgb(0x9cc463), rgb(0x7ab062)]);
        out.sprite(Layer::Crowns, &Sprite::standing(middle, Vec3::Z * 0.6, 0.12, Tile::Trunk, DARK_WOOD));
        for (reach, height) in [(0.12, 0.6), (0.12, 0.66), (0.13, 0.62), (0.02, 0.82)] {
            let offset = (luck.direction() * reach).extend(height);
            out.sprite(Layer::Crowns, &Sprite::ball(middle, offset, 0.2, Tile::Lobed, leaves));
        }
    } else {
        let frame = Edge::centred(site.centre(), site.edge(0).out);
        out.block(Paint::plain(WOOD), frame.rectangle([-0.14, 0.14], [-0.04, 0.05], LAWN + 0.05), 0.025);
        out.block(Paint::plain(WOOD), frame.rectangle([-0.14, 0.14], [-0.06, -0.04], LAWN), 0.16);
    }
}

fn lilies(site: Site, out: &mut Builder) {
    let mut luck = site.luck("lilies", 0);
    for pad in 0..7 {
        let at =
            site.point(Vec2::new(luck.range(0.22, 0.78), luck.range(0.22, 0.78))).extend(0.012 + pad as f32 * 0.002);
        let green = rgb(0x6fae66).lerp(rgb(0xa9cc74), luck.unit());
        let arm = luck.direction() * luck.range(0.08, 0.13);
        // The last slice is left out, for the notch.
        let rim = |slice: usize| at + arm.rotate(Vec2::from_angle(slice as f32 * 0.72)).extend(0.0);
        for slice in 0..8 {
            out.triangle(Paint::plain(green), [at, rim(slice), rim(slice + 1)], 0);
        }
        if pad % 3 == 0 {
            out.lathe(rgb(0xfbc0d0), at, 5, &[(0.015, 0.0), (0.055, 0.06), (0.0, 0.035)]);
        }
    }
}

fn line(site: Site, side: usize, is_bunting: bool, out: &mut Builder) {
    let (mut luck, out) = (site.luck("linen", 0), &mut out.with(Motion::Still, Stage(0.0)));
    let (near, far) = (site.edge(side), site.edge(side + 2));
    let ends: &[(f32, f32)] =
        if is_bunting { &[(-0.38, 0.05), (0.38, -0.05)] } else { &[(0.36 * southward(near), -0.36 * southward(near))] };
    for &(start, end) in ends {
        let (from, to) =
            (near.at(start * near.length, 0.0, level(2) - 0.1), far.at(end * far.length, 0.0, level(2) - 0.1));
        let point = |share: f32| from.lerp(to, share) - Vec3::Z * 0.55 * share * (1.0 - share);
        for part in 0..4 {
            out.rod(Paint::plain(IRON), point(part as f32 / 4.0), point((part + 1) as f32 / 4.0), 0.006);
        }
        let (count, first) = (if is_bunting { 7 } else { 4 }, luck.pick(&[0, 1, 2, 3, 4]));
        for piece in 0..count {
            let [left, right] = [0.08, 0.88].map(|edge| point(0.08 + 0.84 * (piece as f32 + edge) / count as f32));
            if is_bunting {
                let (tip, paint) =
                    (left.midpoint(right) - Vec3::Z * 0.13, Paint::plain(rgb(FLAGS[(first + piece) % FLAGS.len()])));
                out.triangle(paint, [left, tip, right], 0);
                out.triangle(paint, [right, tip, left], 0);
            } else {
                let drop = (near.along * luck.range(0.0, 0.06)).extend(-luck.range(0.15, 0.3));
                out.sheet(rgb(LINEN[(first + piece) % LINEN.len()]), [left + drop, right + drop, right, left], 0b1011);
            }
        }
    }
}
