//! A pitched roof: tiles, eaves, ridge caps and the chimney.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::plan::{Chimney, House};
use super::roof_shape::{RISE, THICKNESS};
use crate::atlas::Tile;
use crate::builder::{ALL_EDGES, Builder, Paint, SQUARE, Sprite};
use crate::edge::Edge;
use crate::mesh::{Layer, Material, Motion};
use crate::palette::{IRON, STONE, TERRACOTTA, rgb};
use crate::site::level;

const STRAW: Vec3 = rgb(0xd2b274);
const OLD_STRAW: Vec3 = rgb(0x8c7450);
const TILES_ACROSS_A_CELL: f32 = 9.0;
const ROWS_TO_A_LEVEL: f32 = 5.0;

pub(super) fn build(house: &House, out: &mut Builder) {
    let colour = tiles(house);
    slopes(house, colour, out);
    for side in (0..4).filter(|&side| !house.roof.joined[side]) {
        eaves(house, side, colour, out);
    }
    let colour = if house.is_thatched { colour.lerp(OLD_STRAW, 0.45) } else { burnt(colour, 0.45) };
    ridge_caps(house, Paint { layer: Layer::Roofs, material: Material::Round, colour }, out);
    chimney(house, &mut out.with(Motion::Detail(house.height as u8 - 1), Stage(0.0)));
}

/// The darker shade of a roof's caps and boards.
pub(super) fn burnt(tiles: Vec3, share: f32) -> Vec3 {
    tiles.lerp(tiles * Vec3::new(0.62, 0.52, 0.7), share)
}

/// No two roofs have weathered alike. All weather away from their walls' tone, so that the two never merge.
pub(super) fn tiles(house: &House) -> Vec3 {
    let (scheme, mut luck) = (house.scheme(house.height - 1), house.footprint.luck("roof", 0));
    if house.is_thatched {
        return STRAW.lerp(OLD_STRAW, luck.range(0.0, 0.3));
    }
    // The cells of one roof are of one height, so it changes slowly along a roof and at once from that to the next.
    let at = house.footprint.centre + Vec2::new(4.1, 2.9) * house.height as f32;
    let quarter = (at.x * 0.5 + (at.y * 0.35).sin() * 2.0).sin() * (at.y * 0.55 + 1.0).cos();
    let own = luck.range(-1.0, 1.0) * if house.roof.joined == [false; 4] { 0.8 } else { 0.0 };
    let age = (quarter + own).clamp(-1.0, 1.0);
    let is_pale = scheme.roof.element_sum() > scheme.wall.element_sum();
    let weathering = match (is_pale, age > 0.0) {
        (true, true) => Vec3::new(0.0, 0.14, 0.3),
        (true, false) => Vec3::new(0.0, -0.06, -0.02),
        (false, true) => Vec3::new(-0.08, -0.19, -0.1),
        (false, false) => Vec3::new(0.04, 0.14, 0.06),
    };
    scheme.roof * (1.0 + weathering * age.abs())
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
            _ if shaded => 0.75,
            0.0 if i.is_multiple_of(2) && shape.joined[i / 2 % 4] && shape.joined[(i / 2 + 3) % 4] => 0.84,
            0.0 => 0.95,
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
            _ if house.is_thatched => Paint { layer: Layer::Roofs, material: Material::Thatch, colour },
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
        true => (gable_apex(house, side), burnt(colour, 0.7)),
        false => (start.1.midpoint(end.1), burnt(colour, 0.7) * 0.8),
    };
    if house.is_thatched {
        // Thatch has no board, and ends in a thick, soft roll.
        let paint = Paint { layer: Layer::Roofs, material: Material::Round, colour: colour * 0.9 };
        for (from, to) in [(start.0, surface.mids[side]), (surface.mids[side], end.0)] {
            cap(from - Vec3::Z * 0.045, to - Vec3::Z * 0.045, 2.0, paint, out);
        }
    }
    let board = if house.is_thatched { OLD_STRAW } else { board };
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

/// Caps every convex crease, and the joint between two houses' tiles.
fn ridge_caps(house: &House, paint: Paint, out: &mut Builder) {
    let (shape, surface) = (&house.roof, &house.surface);
    let girth = if house.is_thatched { 2.4 } else { 1.0 };
    let cap = |from, to, paint, out: &mut Builder| cap(from, to, girth, paint, out);
    for side in 0..4 {
        let (next, previous) = ((side + 1) % 4, (side + 3) % 4);
        if 2 * shape.mids[side] > shape.corners[side] + shape.corners[next] {
            cap(surface.centre, surface.mids[side], paint, out);
        }
        if shape.centre + shape.corners[side] > shape.mids[side] + shape.mids[previous] {
            cap(surface.centre, surface.corners[side], paint, out);
        }
        // The top of a block is one roof, and caps running up to it would cut it into slivers.
        if house.party_walls[side] && shape.corners[side] + shape.corners[next] == 0 {
            cap(surface.corners[side], surface.mids[side], paint, out);
            cap(surface.mids[side], surface.corners[next], paint, out);
        } else if house.caps[side] {
            cap(surface.corners[side], surface.corners[next], paint, out);
        }
    }
}

fn cap(from: Vec3, to: Vec3, girth: f32, paint: Paint, out: &mut Builder) {
    let along = (to - from).normalize();
    let left = Vec3::Z.cross(along).normalize() * 0.036 * girth;
    let section = |at: Vec3| {
        let (foot, crown) = (at - Vec3::Z * 0.035 * girth, at + Vec3::Z * 0.028 * girth.sqrt());
        [foot - left, crown - left * 0.55, crown + left * 0.55, foot + left]
    };
    let (a, b) = (section(from - along * 0.012), section(to + along * 0.012));
    for (i, creases) in [0b0001, 0b0101, 0b0100].into_iter().enumerate() {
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
        Chimney::Aside => return flue(centre.lerp(surface.corners[0], 0.62), tiles(house), out),
        Chimney::Flue => return flue(centre.lerp(surface.corners[0], 0.4), tiles(house), out),
        Chimney::Stack => {}
    }
    let along = footprint.edge(0).along * 0.5;
    let frame = Edge::new(foot.truncate() - along, foot.truncate() + along);
    let square = |half: f32, z: f32| frame.rectangle([-half, half], [-half, half], z);
    let (bottom, top) = (foot.z - 0.15, foot.z.max(centre.z) + luck.range(0.12, 0.24));
    let brick = Paint::plain(house.scheme(house.height - 1).wall.lerp(tiles(house), 0.45));
    out.tube(brick, &square(0.082, bottom), &square(0.076, top));
    let (cap, [a, b, c, d]) = (Paint::plain(burnt(tiles(house), 0.4)), square(0.096, top));
    out.block(cap, [a, b, c, d], 0.04);
    out.face(cap, [d, c, b, a], 0);
    flue(foot.with_z(top), TERRACOTTA, out);
    if luck.chance(0.35) {
        for puff in 0..7 {
            // The shader reads each puff's place in the plume from its offset.
            let phase = Vec3::new(puff as f32 / 7.0, footprint.luck("stack", 0).unit(), 0.0);
            let smoke = Sprite::ball(foot.with_z(top + 0.12), phase, 0.17, Tile::Cloud, Vec3::ONE);
            out.sprite(Layer::Translucent, &smoke).kind(Material::Smoke as u8);
        }
    }
}

/// It is small and has no lines, so that on a roof of its own colour it is seen only from close by.
pub(super) fn flue(foot: Vec3, colour: Vec3, out: &mut Builder) {
    let ring = |half: f32, z: f32| SQUARE.map(|corner| foot + (corner * half).extend(z));
    out.unlined_tube(Paint::plain(colour), &ring(0.032, -0.05), &ring(0.026, 0.08));
    out.face(Paint::plain(colour), ring(0.026, 0.08), 0);
    out.face(Paint::plain(IRON), ring(0.014, 0.082), 0);
}
