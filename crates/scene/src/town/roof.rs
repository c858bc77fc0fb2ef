//! A pitched roof: tiles, eaves, ridge caps and the chimney.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::plan::{Chimney, House};
use super::roof_shape::{RISE, THICKNESS};
use crate::atlas::Tile;
use crate::builder::{ALL_EDGES, Builder, Paint, SQUARE, Sprite};
use crate::mesh::{Layer, Material, Motion};
use crate::palette::{IRON, PALE_STONE, STONE, TERRACOTTA};
use crate::site::{Edge, level};

const TILES_ACROSS_A_CELL: f32 = 6.0;
const ROWS_TO_A_LEVEL: f32 = 4.0;

pub(super) fn build(house: &House, out: &mut Builder) {
    let colour = house.scheme(house.height - 1).roof * house.footprint.luck("roof", 0).range(0.94, 1.05);
    slopes(house, colour, out);
    for side in (0..4).filter(|&side| !house.roof.joined[side]) {
        eaves(house, side, colour, out);
    }
    ridge_caps(house, Paint::plain(colour.lerp(PALE_STONE, 0.22)), out);
    chimney(house, &mut out.with(Motion::Detail(house.height as u8 - 1), Stage(0.0)));
}

fn slopes(house: &House, colour: Vec3, out: &mut Builder) {
    let (shape, surface) = (&house.roof, &house.surface);
    let triangles = surface.triangles();
    // Each point in the cell's own square, with its level. There every slope runs along an axis.
    let rim = |i: usize| {
        let (side, next) = (i / 2 % 4, (i / 2 + 1) % 4);
        if i.is_multiple_of(2) {
            SQUARE[side].extend(shape.corners[side] as f32)
        } else {
            SQUARE[side].midpoint(SQUARE[next]).extend(shape.mids[side] as f32)
        }
    };
    let schematic: [[Vec3; 3]; 8] = std::array::from_fn(|i| [Vec3::Z * shape.centre as f32, rim(i), rim(i + 1)]);
    let normal = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a);
    let downhill = schematic.map(|triangle| normal(triangle).truncate());
    // A taller neighbour shades the roof at its foot.
    let sky_at = |i: usize| {
        let is_taller = |side: usize| house.covered[side % 4] > house.height;
        let shaded = is_taller(i / 2) || i.is_multiple_of(2) && is_taller(i / 2 + 3);
        // So does the next slope, in a valley. Elsewhere the roof darkens a little toward its eaves.
        match rim(i).z {
            _ if shaded => 0.45,
            0.0 if i.is_multiple_of(2) && shape.joined[i / 2 % 4] && shape.joined[(i / 2 + 3) % 4] => 0.6,
            0.0 => 0.88,
            _ => 1.0,
        }
    };
    for i in 0..8 {
        let [a, b, c] = schematic[i].map(|point| match downhill[i] {
            Vec2::ZERO => point.truncate() * 1.5 + 1.5,
            downhill => {
                let across = if downhill.x == 0.0 { point.x } else { point.y };
                Vec2::new((across + 1.0) / 2.0 * TILES_ACROSS_A_CELL, point.z * ROWS_TO_A_LEVEL)
            }
        });
        let paint = match downhill[i] {
            Vec2::ZERO => Paint { layer: Layer::Roofs, material: Material::Paving, colour: STONE.lerp(colour, 0.4) },
            _ => Paint { layer: Layer::Roofs, material: Material::Tiles, colour },
        };
        let bends = |other: usize| u8::from(downhill[other % 8] != downhill[i]);
        let creases = bends(i + 7) | u8::from(!shape.joined[i / 2]) << 1 | bends(i + 1) << 2;
        // One normal for all triangles of a slope hides the fan.
        let slope: Vec3 =
            (0..8).filter(|&other| downhill[other] == downhill[i]).map(|other| normal(triangles[other])).sum();
        out.triangle(paint, triangles[i], creases).uv([a, b, c, c]).normals([slope.normalize(); 4]).sky([
            1.0,
            sky_at(i),
            sky_at(i + 1),
            sky_at(i + 1),
        ]);
    }
}

/// The board along the roof's edge, and the soffit from there back to the wall.
fn eaves(house: &House, side: usize, colour: Vec3, out: &mut Builder) {
    let (outline, top, next) = (house.footprint.outline(), level(house.height), (side + 1) % 4);
    let surface = &house.surface;
    let start = (surface.corners[side], outline[side].extend(top));
    let end = (surface.corners[next], outline[next].extend(top));
    let (wall_top, board) = match house.roof.is_gable(side) {
        true => (gable_apex(house, side), colour.lerp(PALE_STONE, 0.75)),
        false => (start.1.midpoint(end.1), colour * 0.9),
    };
    eave(start, (surface.mids[side], wall_top), board, out);
    eave((surface.mids[side], wall_top), end, board, out);
}

/// One stretch of eaves. Each end is a point on the roof's edge and the top of the wall behind it.
pub(super) fn eave(left: (Vec3, Vec3), right: (Vec3, Vec3), colour: Vec3, out: &mut Builder) {
    let paint = Paint { layer: Layer::Roofs, material: Material::Plain, colour };
    let [left_under, right_under] = [left.0, right.0].map(|point| point - Vec3::Z * THICKNESS);
    out.face(paint, [left_under, right_under, right.0, left.0], 0b0101);
    out.face(paint, [left.1, right.1, right_under, left_under], 0).sky([0.3; 4]);
}

pub(super) fn gable_apex(house: &House, side: usize) -> Vec3 {
    house.footprint.edge(side).at(0.0, 0.0, level(house.height) + RISE[1] - THICKNESS)
}

/// Caps every convex crease.
fn ridge_caps(house: &House, paint: Paint, out: &mut Builder) {
    let (shape, surface) = (&house.roof, &house.surface);
    for side in 0..4 {
        let (next, previous) = ((side + 1) % 4, (side + 3) % 4);
        if 2 * shape.mids[side] > shape.corners[side] + shape.corners[next] {
            cap(surface.centre, surface.mids[side], paint, out);
        }
        if shape.centre + shape.corners[side] > shape.mids[side] + shape.mids[previous] {
            cap(surface.centre, surface.corners[side], paint, out);
        }
        if house.caps[side] {
            cap(surface.corners[side], surface.corners[next], paint, out);
        }
    }
}

fn cap(from: Vec3, to: Vec3, paint: Paint, out: &mut Builder) {
    let along = (to - from).normalize();
    let left = Vec3::Z.cross(along).normalize() * 0.048;
    let section = |at: Vec3| {
        let (foot, crown) = (at - Vec3::Z * 0.035, at + Vec3::Z * 0.028);
        [foot - left, crown - left * 0.55, crown + left * 0.55, foot + left]
    };
    let (a, b) = (section(from - along * 0.012), section(to + along * 0.012));
    for (i, creases) in [0b0001, 0b0000, 0b0100].into_iter().enumerate() {
        out.face(paint, [a[i], b[i], b[i + 1], a[i + 1]], creases);
    }
    out.face(paint, a, 0);
    out.face(paint, [b[3], b[2], b[1], b[0]], ALL_EDGES);
}

fn chimney(house: &House, out: &mut Builder) {
    let (footprint, surface) = (&house.footprint, &house.surface);
    let mut luck = footprint.luck("chimney", 0);
    let [centre, a, b] = luck.pick(&surface.triangles());
    let foot = centre * 0.55 + a * 0.225 + b * 0.225;
    match house.chimney {
        Chimney::Aside => return flue(centre.lerp(surface.corners[0], 0.62), out),
        Chimney::Flue => return flue(foot, out),
        Chimney::Stack => {}
    }
    let along = footprint.edge(0).along * 0.5;
    let frame = Edge::new(foot.truncate() - along, foot.truncate() + along);
    let square = |half: f32, z: f32| frame.rectangle([-half, half], [-half, half], z);
    let (bottom, top) = (foot.z - 0.15, foot.z.max(centre.z) + luck.range(0.03, 0.1));
    let brick = Paint::plain(house.scheme(house.height - 1).wall.lerp(STONE, 0.25));
    out.tube(brick, &square(0.082, bottom), &square(0.076, top));
    out.block(Paint::plain(PALE_STONE), square(0.096, top), 0.04);
    flue(foot.with_z(top), out);
    if luck.chance(0.35) {
        for puff in 0..7 {
            // The shader reads each puff's place in the plume from its offset.
            let phase = Vec3::new(puff as f32 / 7.0, footprint.luck("stack", 0).unit(), 0.0);
            let smoke = Sprite::ball(foot.with_z(top + 0.12), phase, 0.17, Tile::Cloud, Vec3::ONE);
            out.sprite(Layer::Translucent, &smoke).kind(Material::Smoke as u8);
        }
    }
}

pub(super) fn flue(foot: Vec3, out: &mut Builder) {
    let ring = |half: f32, z: f32| SQUARE.map(|corner| foot + (corner * half).extend(z));
    out.unlined_tube(Paint::plain(TERRACOTTA), &ring(0.04, -0.05), &ring(0.033, 0.11));
    out.face(Paint::plain(TERRACOTTA * 1.1), ring(0.033, 0.11), 0);
    out.face(Paint::plain(IRON), ring(0.02, 0.112), 0);
}
