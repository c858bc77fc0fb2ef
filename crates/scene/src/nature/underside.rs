//! What never changes: the sea's surface, the rock that carries it, its waterfalls, and the clouds below.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use ivyholm_grid::Grid;
use ivyholm_world::Island;

use super::character::{Bedrock, luck_of};
use crate::atlas::Tile;
use crate::builder::{Builder, Paint, Sprite};
use crate::luck::Luck;
use crate::mesh::{Layer, Material};
use crate::palette::rgb;
use crate::town::{OLD_LEAF, YOUNG_LEAF};

/// Beds of rock from the top down: the depth of each one's foot, its width against the rim's, and its colour.
const STRATA: [(f32, f32, u32); 10] = [
    (1.3, 1.008, 0xe2cfa4),
    (2.5, 1.002, 0xdcb48e),
    (3.3, 0.99, 0xe6c9a4),
    (5.0, 0.965, 0xcfa488),
    (6.4, 0.92, 0xd8b89e),
    (8.8, 0.88, 0xbf9f94),
    (12.0, 0.79, 0xc4aba4),
    (16.0, 0.65, 0xb09fa8),
    (21.0, 0.45, 0x9590a6),
    (27.0, 0.17, 0x8f8ea9),
];
const LEDGE: f32 = -0.45;
/// Rim corners from one waterfall to the next.
const FALL_SPACING: usize = 12;

pub(crate) fn build(island: &Island, out: &mut Builder) {
    let rim = rim(island.grid());
    sea(&rim, Bedrock::of(island).sea, out);
    strata(&rim, Bedrock::of(island), out);
    edge(&rim, island, ledge_life, out);
    clouds(rim[0].length(), rim.iter().map(|point| point.length()).fold(f32::MAX, f32::min), out);
}

/// The same without the clouds, with plain water, and with only scrub on the ledge.
pub(crate) fn from_afar(island: &Island, out: &mut Builder) {
    let rim = rim(island.grid());
    let ring = |width: f32, z: f32| rim.iter().step_by(2).map(|&point| (point * width).extend(z)).collect::<Vec<_>>();
    out.unlined_tube(Paint::plain(Bedrock::of(island).sea), &ring(1.0, 0.0), &ring(0.0, 0.0));
    out.unlined_tube(Paint::plain(rgb(0x7cc4b0)), &ring(1.011, LEDGE), &ring(1.0, 0.0));
    strata(&rim.iter().copied().step_by(2).collect::<Vec<_>>(), Bedrock::of(island), out);
    edge(
        &rim,
        island,
        |point, luck, out| clump((point * 1.02).extend(LEDGE - 0.6), luck.range(0.2, 0.9), luck, out),
        out,
    );
}

/// The grid's own edge is ragged. The sea's is a smooth curve a little outside it.
fn rim(grid: &Grid) -> Vec<Vec2> {
    let mut rim: Vec<Vec2> =
        grid.rim().iter().map(|corner| Vec2::from(grid.positions()[corner.index()]) * 1.07).collect();
    for _ in 0..24 {
        let at = |i: usize| rim[i % rim.len()];
        rim = (0..rim.len()).map(|i| (at(i + rim.len() - 1) + at(i) + at(i + 1)) / 3.0).collect();
    }
    rim
}

/// The waterfalls. `dress` adds what stands on the ledge between them.
fn edge(rim: &[Vec2], island: &Island, dress: fn(Vec2, &mut Luck, &mut Builder), out: &mut Builder) {
    let own = (luck_of(island, "falls").unit() * 1000.0) as usize;
    for start in (0..rim.len()).step_by(FALL_SPACING) {
        let mut luck = Luck::new("fall", own + start);
        let (first, width) = (start + luck.pick(&[2, 3, 4, 5]), luck.pick(&[1, 2, 3]));
        let at = |i: usize| rim[i % rim.len()];
        waterfall(at(first), at(first + width), luck.range(8.0, 13.0), out);
        for i in (start..start + FALL_SPACING).filter(|i| !(first..=first + width).contains(i)) {
            dress(at(i), &mut luck, out);
        }
    }
}

/// The first `uv` coordinate rises to 1 at the rim, and on to 2 where the water meets the ledge.
fn sea(rim: &[Vec2], colour: Vec3, out: &mut Builder) {
    let paint = Paint { layer: Layer::Water, material: Material::Plain, colour };
    // A pixel near an edge is shaded for both its triangles, so the open sea is a few wide ones and no fan of slivers.
    let inner = |i: usize| (rim[i % rim.len() / FALL_SPACING * FALL_SPACING] * 0.75).extend(0.0);
    let outer = |i: usize| (rim[i % rim.len()] * 0.86).extend(0.0);
    for i in 0..rim.len() {
        let pivot = inner(i + FALL_SPACING / 2);
        out.triangle(paint, [pivot, outer(i), outer(i + 1)], 0);
        let next = inner(i + 1 + FALL_SPACING / 2);
        if next != pivot {
            out.face(paint, [pivot, outer(i + 1), next, Vec3::ZERO], 0);
        }
    }
    let profile = [(0.86, 0.0, 0.86), (1.0, 0.0, 1.0), (1.007, -0.1, 1.4), (1.011, LEDGE, 2.0)];
    for (i, &a) in rim.iter().enumerate() {
        let b = rim[(i + 1) % rim.len()];
        for pair in profile.windows(2) {
            let corners = [(a, pair[1]), (b, pair[1]), (b, pair[0]), (a, pair[0])];
            out.face(paint, corners.map(|(point, (width, z, _))| (point * width).extend(z)), 0)
                .uv(corners.map(|(_, (.., outward))| Vec2::new(outward, 0.0)));
        }
    }
}

fn strata(rim: &[Vec2], bedrock: Bedrock, out: &mut Builder) {
    let mut above: Vec<Vec3> = rim.iter().map(|&point| (point * 0.99).extend(LEDGE)).collect();
    for (bed, &(depth, width, colour)) in STRATA.iter().enumerate() {
        let mut luck = Luck::new("bed", bed);
        // The island's own rock fades into the blue of distance.
        let colour = bedrock.bed((bed % 2) as f32).lerp(rgb(colour), 0.15 + bed as f32 * 0.07);
        let depth = depth * bedrock.depth;
        let (width, phase) = (width.min(1.0).powf(bedrock.taper) + (width - 1.0).max(0.0), luck.range(0.0, TAU));
        let (mut top, mut foot) = (Vec::new(), Vec::new());
        for (i, &point) in rim.iter().enumerate() {
            let angle = i as f32 / rim.len() as f32 * TAU;
            let buttress = (angle * 7.0).sin() * 0.6 + (angle * 12.0 + 1.0).sin() * 0.4;
            let width = width * (1.0 + buttress * depth * 0.005 + (angle * 17.0 + phase).sin() * depth * 0.0015);
            let sag =
                depth * (1.0 + 0.06 * (angle * 5.0 + bed as f32 * 0.4).sin() + 0.02 * (angle * 11.0 + phase).sin());
            // The rock forgets the rim's corners as it goes down.
            let point = point.lerp(point.normalize() * rim[0].length() * 0.92, (bed as f32 * 0.12).min(1.0));
            top.push((point * (width + 0.004 + depth * 0.005)).extend(above[i].z));
            foot.push((point * width).extend(-sag));
        }
        for i in 0..rim.len() {
            let next = (i + 1) % rim.len();
            let rock = Paint { layer: Layer::Trim, material: Material::Rock, colour };
            let shelf = if bed == 0 { Paint::plain(rgb(0x86ab62)) } else { rock };
            // Neighbouring faces share their normals, so that a bed winds round the rock as one.
            let outward = |i: usize| {
                let along = foot[(i + 1) % rim.len()] - foot[(i + rim.len() - 1) % rim.len()];
                along.cross(top[i] - foot[i]).normalize()
            };
            out.face(shelf, [top[i], top[next], above[next], above[i]], 0b0001);
            out.face(rock, [foot[i], foot[next], top[next], top[i]], 0b0101)
                .normals([i, next, next, i].map(outward))
                .sky([1.0, 1.0, 0.75, 0.75]);
        }
        above = foot;
    }
    let tip = Vec3::Z * (above[0].z - 3.0);
    out.tube(Paint::plain(rgb(STRATA[9].2)), &vec![tip; above.len()], &above);
}

/// The roots and creepers that hang from the ledge. All keep below the brim, so that from the town the sea runs on to the sky.
fn ledge_life(point: Vec2, luck: &mut Luck, out: &mut Builder) {
    let along = point.perp().normalize();
    let lushness = (point.to_angle() * 9.0).sin() + luck.range(-0.4, 0.4);
    let on_ledge = |luck: &mut Luck| point * luck.range(1.022, 1.03) + along * luck.range(-0.6, 0.6);
    for _ in 0..if lushness > -0.1 { 4 } else { 0 } {
        let (top, sprigs) = (on_ledge(luck), (luck.range(3.0, 9.0) * (0.9 + lushness * 0.6)) as usize);
        for sprig in 0..sprigs {
            let down = sprig as f32 / sprigs as f32;
            let root = (top + along * luck.range(-0.09, 0.09)).extend(LEDGE - 0.2 - sprig as f32 * 0.2);
            let colour = OLD_LEAF.lerp(YOUNG_LEAF * 1.15, down * 0.7 + luck.range(0.0, 0.3));
            out.sprite(Layer::Leaves, &Sprite::ball(root, Vec3::ZERO, 0.34 - 0.2 * down.sqrt(), Tile::Ivy, colour));
        }
    }
    if lushness < -0.1 && luck.chance(0.3) {
        let (top, length, phase) = (on_ledge(luck), luck.range(0.35, 0.8), luck.range(0.0, TAU));
        let at = |joint: f32| (top + along * (joint * 0.7 + phase).sin() * 0.16).extend(LEDGE - joint * length);
        for joint in (0..8).map(|joint| joint as f32) {
            out.rod(Paint::plain(rgb(0x7a5e52)), at(joint - 0.05), at(joint + 1.0), 0.085 - joint * 0.009);
        }
    }
}

fn clump(centre: Vec3, radius: f32, luck: &mut Luck, out: &mut Builder) {
    let colour = rgb(0x4c8660).lerp(rgb(0x7aa660), luck.unit());
    out.sprite(Layer::Crowns, &Sprite::ball(centre, Vec3::Z * 0.15, radius, Tile::Leafy, colour));
}

/// `uv` runs from -1 to 1 across the fall, and from 0 at its lip to 1 where it has turned to mist.
fn waterfall(left: Vec2, right: Vec2, drop: f32, out: &mut Builder) {
    const STEPS: usize = 8;
    let paint = Paint { layer: Layer::Translucent, material: Material::Waterfall, colour: Vec3::ONE };
    let outward = (left - right).perp().normalize();
    for step in 0..STEPS {
        let corners = [(left, -1.0, step + 1), (right, 1.0, step + 1), (right, 1.0, step), (left, -1.0, step)];
        let time = |step: usize| step as f32 / STEPS as f32;
        let point = |(lip, _, step): (Vec2, f32, usize)| {
            (lip + outward * (time(step).sqrt() * 2.6 - 0.3)).extend(0.03 - drop * time(step).powi(2))
        };
        out.face(paint, corners.map(point), 0)
            .uv(corners.map(|(_, across, step)| Vec2::new(across, time(step).powi(2))));
    }
}

/// Each is told the radius of the open sea above it, so that the shader can leave it out while the sea hides it.
pub(crate) fn clouds(radius: f32, sea_radius: f32, out: &mut Builder) {
    for bank in 0..22 {
        let mut luck = Luck::new("cloud", bank);
        let direction = Vec2::from_angle((bank as f32 + luck.range(-0.3, 0.3)) / 11.0 * TAU);
        let (distance, depth) = if bank < 11 {
            (luck.range(1.0, 1.35), luck.range(11.0, 17.0))
        } else {
            (luck.range(1.7, 2.8), luck.range(8.0, 26.0))
        };
        let middle = (direction * radius * distance).extend(-depth);
        for puff in [-1.0, 1.0, 0.0] {
            let size = luck.range(3.5, 5.5) * if puff == 0.0 { 1.3 } else { 1.0 };
            let root = middle + (direction.perp() * puff * 4.5 + luck.direction()).extend(0.0);
            out.sprite(
                Layer::Translucent,
                &Sprite::ball(root, Vec3::X * sea_radius / 4.0, size, Tile::Cloud, Vec3::ONE),
            )
            .kind(Material::Cloud as u8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mesh::Mesh;

    #[test]
    fn the_sea_has_no_gap_and_no_overlap_on_any_grid() {
        let area = |points: &[Vec2]| {
            (0..points.len()).map(|i| points[i].perp_dot(points[(i + 1) % points.len()])).sum::<f32>() / 2.0
        };
        for rim in [rim(&Grid::organic()), rim(&Grid::square(20)), rim(&Grid::square(22))] {
            let mut mesh = Mesh::default();
            sea(&rim, Vec3::ONE, &mut Builder::new(&mut mesh, 0));
            let level =
                mesh.layer(Layer::Water).iter().filter(|quad| quad.iter().all(|vertex| vertex.position[2] == 0.0));
            let covered: f32 =
                level.map(|quad| area(&quad.map(|vertex| Vec3::from(vertex.position).truncate())).abs()).sum();
            assert!((covered / area(&rim) - 1.0).abs() < 1e-3, "{covered} of {}", area(&rim));
        }
    }
}
