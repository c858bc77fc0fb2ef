//! The roof of a tower or a turret.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::crown::Crown;
use super::plan::House;
use super::roof::{burnt, eave, flue, tiles};
use super::walls::corner_cut;
use crate::builder::{Builder, Paint, SQUARE};
use crate::mesh::{Layer, Material, Motion};
use crate::palette::{BRASS, IRON};
use crate::site::{FLOOR, level};

/// Rings from the eaves to the tip, each as its width against the tower's and its height.
type Profile = &'static [(f32, f32)];
const NEEDLE: Profile = &[(1.2, 0.03), (0.72, 0.27), (0.36, 0.78), (0.0, 1.8)];
const BELL: Profile = &[(1.24, 0.03), (0.95, 0.18), (0.84, 0.46), (0.58, 0.7), (0.22, 0.9), (0.0, 1.35)];
const CAP: Profile = &[(1.2, 0.03), (0.66, 0.3), (0.26, 0.72), (0.0, 1.3)];
const CONE: Profile = &[(1.26, 0.03), (0.8, 0.4), (0.0, 1.35)];

fn profile(house: &House) -> Profile {
    match house.crown {
        Crown::Turret if house.is_castle => CONE,
        Crown::Turret => house.footprint.luck("spire", 0).pick(&[CAP, CAP, NEEDLE, BELL]),
        _ => house.footprint.luck("spire", 0).pick(&[NEEDLE, NEEDLE, BELL]),
    }
}

/// The tower's eight corners, scaled about its centre.
fn ring(house: &House, (width, rise): (f32, f32)) -> [Vec3; 8] {
    let centre = house.footprint.centre;
    std::array::from_fn(|i| {
        let corner = corner_cut(house, i / 2)[i % 2];
        // Exact at both ends, so that the foot meets the walls and the tip is one point.
        (centre * (1.0 - width) + corner * width).extend(level(house.height) + rise)
    })
}

pub(super) fn build(house: &House, out: &mut Builder) {
    let (colour, profile) = (tiles(house), profile(house));
    let tiles = Paint { layer: Layer::Roofs, material: Material::Tiles, colour };
    let (walls, edge) = (ring(house, (1.0, 0.0)), ring(house, profile[0]));
    for i in 0..8 {
        eave((edge[i], walls[i]), (edge[(i + 1) % 8], walls[(i + 1) % 8]), colour * 0.88, out);
    }
    if !house.is_castle {
        string_course(house, out);
    }
    let mut row = 0.0;
    for pair in profile.windows(2) {
        let (lower, upper) = (ring(house, pair[0]), ring(house, pair[1]));
        let next_row = row + (lower[0].distance(upper[0]) / 0.15).round();
        for i in 0..8 {
            let points = [lower[i], lower[(i + 1) % 8], upper[(i + 1) % 8], upper[i]];
            let [below, above] =
                [points[0].distance(points[1]), points[2].distance(points[3])].map(|width| width * 3.3);
            let uv = [(-below, row), (below, row), (above, next_row), (-above, next_row)];
            let ribs = if house.is_castle { 0 } else { 0b1010 };
            let face = out.face(tiles, points, ribs | u8::from(row == 0.0)).uv(uv.map(|(u, v)| Vec2::new(u + 4.5, v)));
            if house.is_castle {
                let outward = |corner: usize| (lower[corner % 8].truncate() - house.footprint.centre).normalize();
                face.normals([i, i + 1, i + 1, i].map(|corner| outward(corner).extend(0.55).normalize()));
            }
        }
        row = next_row;
    }

    let out = &mut out.with(Motion::Detail(house.height as u8 - 1), Stage(0.0));
    let tip = ring(house, profile[profile.len() - 1])[0];
    if !house.is_castle {
        let shoulder = ring(house, profile[1]);
        flue(shoulder[1].midpoint(shoulder[2]), colour, out);
    }
    if house.has_beacon {
        return beacon(tip - Vec3::Z * 0.45, out);
    }
    out.rod(Paint::plain(IRON), tip - Vec3::Z * 0.1, tip + Vec3::Z * 0.34, 0.014);
    let ball = |radius: f32, z: f32| SQUARE.map(|corner| tip + (corner * radius).extend(z));
    out.tube(Paint::plain(BRASS), &ball(0.0, -0.03), &ball(0.04, 0.04));
    out.tube(Paint::plain(BRASS), &ball(0.04, 0.04), &ball(0.0, 0.11));
    let [low, high] = [0.2, 0.33].map(|z| tip + Vec3::Z * z);
    let fly = low.midpoint(high) + Vec3::new(0.24, 0.1, -0.02);
    let pennant = Paint::plain(crate::palette::BLOSSOMS[0]);
    out.triangle(pennant, [low, fly, high], 0b111);
    out.triangle(pennant, [high, fly, low], 0b111);
}

/// A ledge under the top floor, which sets the tower's head off from its shaft.
fn string_course(house: &House, out: &mut Builder) {
    let profile = [(1.0, -0.09), (1.13, -0.02), (1.0, 0.04)];
    let rings = profile.map(|(width, rise)| ring(house, (width, rise - FLOOR)));
    for pair in rings.windows(2) {
        out.tube(Paint::plain(burnt(tiles(house), 0.45)), &pair[0], &pair[1]);
    }
}

/// A lantern that swallows the spire's tip.
fn beacon(foot: Vec3, out: &mut Builder) {
    out.prism(Paint::plain(IRON), foot, Vec2::X, 6, &[(0.1, -0.06), (0.23, 0.04), (0.23, 0.08), (0.0, 0.08)]);
    out.prism(Paint::LAMP, foot, Vec2::X, 6, &[(0.15, 0.08), (0.17, 0.38)]);
    out.prism(Paint::plain(IRON), foot, Vec2::X, 6, &[(0.23, 0.37), (0.06, 0.54), (0.0, 0.68)]);
    out.glow(foot + Vec3::Z * 0.24, 0.7);
    out.beam(foot + Vec3::Z * 0.24, 7.0);
}

/// The spire's slopes, for picking.
pub(super) fn hull(house: &House) -> Vec<[Vec3; 3]> {
    let band = |pair: &[(f32, f32)]| {
        let (lower, upper) = (ring(house, pair[0]), ring(house, pair[1]));
        (0..8).flat_map(move |i| {
            [[lower[i], lower[(i + 1) % 8], upper[i]], [lower[(i + 1) % 8], upper[(i + 1) % 8], upper[i]]]
        })
    };
    profile(house).windows(2).flat_map(band).collect()
}
