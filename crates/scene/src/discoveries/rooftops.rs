//! Discoveries on top of a house: dormers, terraces, a nest and a kite.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::Discovery;
use super::yards::pot;
use crate::builder::{ALL_EDGES, Builder, Paint};
use crate::building_parts::{gabled, railing};
use crate::edge::Edge;
use crate::mesh::Motion;
use crate::openings::{Filling, Opening};
use crate::palette::{BLOSSOMS, DARK_WOOD, IRON, PALE_STONE, WOOD, rgb, scheme};
use crate::site::{Site, level};
use crate::town::RISE;

const WHITE: Vec3 = rgb(0xfffaf0);

pub(super) fn build(site: Site, out: &mut Builder) {
    let out = &mut out.with(Motion::Detail(site.height() as u8 - 1), Stage(0.0));
    let eaves = level(site.height());
    for side in site.dormer_side().into_iter().flat_map(|side| [side, side + 2]) {
        dormer(site, site.edge(side), eaves, out);
    }
    if site.shows(Discovery::Terrace) {
        terrace(site, eaves + RISE[2], out);
    }
    if site.shows(Discovery::Nest) {
        nest(site.centre().extend(eaves + RISE[1]), out);
    }
    if site.shows(Discovery::Kite) {
        kite(site, site.centre().extend(eaves), out);
    }
}

fn dormer(site: Site, wall: Edge, eaves: f32, out: &mut Builder) {
    let colours = scheme(site.floors()[site.floors().len() - 1]);
    let depth = (wall.at(0.0, 0.0, 0.0).truncate() - site.centre()).dot(wall.out);
    let (front, walls) = (wall.moved(-0.05), Paint::plain(colours.wall.lerp(WHITE, 0.35)));
    out.block(walls, front.rectangle([-0.125, 0.125], [-depth * 0.7, 0.0], eaves + 0.05), 0.3);
    let tiles = Paint::plain(colours.roof * 1.04);
    let half = Vec2::new(0.17, depth / 2.0);
    gabled([tiles, walls], front, Vec3::new(0.0, 0.04 - half.y, eaves + 0.33), half, 0.14, out);
    let window = Opening { filling: Filling::Glass, half_width: 0.06, height: 0.14, round: false, shutters: false };
    window.build(front, 0.0, eaves + 0.17, colours.trim, out);
}

fn terrace(site: Site, z: f32, out: &mut Builder) {
    let (mut luck, outline) = (site.luck("terrace", 0), site.outline());
    for side in (0..4).filter(|&side| !site.across(side).is_some_and(|other| other.shows(Discovery::Terrace))) {
        let [from, to] = [side, (side + 1) % 4].map(|corner| outline[corner].extend(z));
        railing(&[from, from.midpoint(to), to], WHITE, out);
    }
    // A wide roof would be a forest of parasols if every cell had one.
    let middle = site.centre().extend(z);
    if site.wins("parasol", |other| other.height() > 0 && other.shows(Discovery::Terrace)) {
        let cloth = rgb(luck.pick(&[0xe8705f, 0x62a5c4, 0xf3c25c]));
        out.rod(Paint::plain(DARK_WOOD), middle, middle + Vec3::Z * 0.5, 0.012);
        out.lathe(WOOD, middle, 6, &[(0.02, 0.14), (0.12, 0.15), (0.12, 0.17), (0.0, 0.17)]);
        let rim = |rib: usize| middle + (Vec2::from_angle(rib as f32 * std::f32::consts::FRAC_PI_4) * 0.3).extend(0.41);
        for rib in 0..8 {
            out.triangle(
                Paint::plain([cloth, WHITE][rib % 2]),
                [rim(rib), rim(rib + 1), middle + Vec3::Z * 0.54],
                0b001,
            );
        }
        pot(site.point(Vec2::splat(0.83)).extend(z), luck.pick(&BLOSSOMS), out);
    } else if luck.chance(0.45) {
        pot(site.point(Vec2::new(0.7, 0.35)).extend(z), luck.pick(&BLOSSOMS), out);
    }
}

fn nest(ridge: Vec3, out: &mut Builder) {
    out.lathe(rgb(0xb08d5e), ridge, 7, &[(0.1, -0.05), (0.2, 0.09), (0.15, 0.12), (0.0, 0.07)]);
    let (red, at) = (Paint::plain(rgb(0xe8704f)), |x: f32, z: f32| ridge + Vec3::new(x, 0.0, z));
    for x in [-0.015, 0.025] {
        out.rod(red, at(x, 0.07), at(0.0, 0.3), 0.008);
    }
    out.egg(WHITE, at(0.0, 0.33), Vec3::new(0.11, 0.06, 0.062));
    out.egg(IRON, at(-0.09, 0.315), Vec3::new(0.07, 0.045, 0.035));
    out.rod(Paint::plain(WHITE), at(0.07, 0.34), at(0.1, 0.5), 0.02);
    out.egg(WHITE, at(0.105, 0.51), Vec3::splat(0.034));
    out.rod(red, at(0.12, 0.51), at(0.24, 0.47), 0.011);
}

/// It flies downwind, in the house's own colours.
fn kite(site: Site, ridge: Vec3, out: &mut Builder) {
    let middle = ridge + Vec3::new(0.95, 0.35, 1.8);
    let slack = ridge.midpoint(middle) - Vec3::Z * 0.14;
    for (from, to) in [(ridge, slack), (slack, middle)] {
        out.rod(Paint::plain(PALE_STONE), from, to, 0.007);
    }
    let tips = [(0.07, 0.24), (-0.2, 0.06), (-0.1, -0.36), (0.2, -0.06)]
        .map(|(x, z)| middle + Vec3::new(x, -z * 0.35 - x * 0.3, z));
    for (corner, &colour) in site.floors()[..4].iter().enumerate() {
        let (paint, [from, to]) = (Paint::plain(scheme(colour).wall * 1.05), [tips[corner], tips[(corner + 1) % 4]]);
        out.triangle(paint, [middle, from, to], ALL_EDGES);
        out.triangle(paint, [middle, to, from], ALL_EDGES);
        let bow = |knot: usize| {
            tips[2] + Vec3::new(knot as f32 * 0.09 + (knot as f32 * 2.0).sin() * 0.05, 0.0, knot as f32 * -0.11)
        };
        out.rod(Paint::plain(PALE_STONE), bow(corner), bow(corner + 1), 0.006);
        out.egg(paint.colour, bow(corner + 1), Vec3::new(0.038, 0.02, 0.022));
    }
}
