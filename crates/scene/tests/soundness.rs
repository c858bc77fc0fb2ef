//! Any town is closed and right side out, and meshing by parts gives what meshing the whole does.

mod common;

use std::collections::BTreeMap;

use common::{founded, set_height};
use glam::{Vec2, Vec3};
use ivyholm_grid::{Cell, Dice};
use ivyholm_scene::mesh::{Layer, Material, Quad};
use ivyholm_scene::{Marks, Piece, Ray, Scene, pieces};
use ivyholm_world::{Colour, Edit, Ground, Island, Moment, Plot, Structure, StructureKind};
use proptest::prelude::*;

const NOW: Moment = Moment(0);

fn triangles(quad: &Quad) -> impl Iterator<Item = [Vec3; 3]> + use<> {
    let [a, b, c, d] = quad.map(|vertex| Vec3::from(vertex.position));
    [[a, b, c], [a, c, d]].into_iter().filter(|[a, b, c]| a != b && b != c && c != a)
}

fn normal([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a).normalize()
}

fn settle(scene: &mut Scene, island: &Island) {
    scene.follow(island, NOW, 0.0);
    scene.rebuild_queued(island, || true);
}

/// No number is NaN, every tile faces up, and each edge of the tiles is shared exactly with more tiles or the eaves.
fn assert_roofs_close(scene: &Scene, island: &Island, cells: &[Cell]) {
    let mut edges = BTreeMap::<_, (i32, bool)>::new();
    for &cell in cells {
        let mut vertices = Layer::ALL.iter().flat_map(|&layer| scene.quads(cell, layer)).flatten();
        assert!(vertices.all(|vertex| Vec3::from(vertex.position).is_finite()));
        let is_spire = pieces(island, cell, NOW).contains(&Piece::Spire);
        for quad in scene.quads(cell, Layer::Roofs) {
            let is_tiled = quad[0].colour[3] != Material::Plain as u8;
            for triangle in triangles(quad) {
                assert!(
                    !is_tiled || normal(triangle).z > if is_spire { 0.0 } else { 0.3 },
                    "cell {cell}: {triangle:?} {}",
                    normal(triangle)
                );
                for i in 0..3 {
                    let [from, to] =
                        [triangle[i], triangle[(i + 1) % 3]].map(|point| (point + 0.0).to_array().map(f32::to_bits));
                    let edge = edges.entry((from.min(to), from.max(to))).or_default();
                    *edge = (edge.0 + if from < to { 1 } else { -1 }, edge.1 || is_tiled);
                }
            }
        }
    }
    assert_eq!(edges.values().filter(|&&(balance, is_tiled)| is_tiled && balance != 0).count(), 0);
}

/// A ray from outside that met the back of a face first would have come in through a hole.
fn assert_no_way_in(scene: &Scene, island: &Island, cells: &[Cell], rays: usize, dice: &mut Dice) {
    let shell = cells.iter().flat_map(|&cell| [Layer::Roofs, Layer::Walls].map(|layer| scene.quads(cell, layer)));
    let shell: Vec<_> = shell.flatten().flat_map(triangles).collect();
    let mut unit = || dice.below(100_000) as f32 / 50_000.0 - 1.0;
    for ray in 0..rays {
        let cell = cells[ray % cells.len()];
        let top = island.height(cell) as f32 * 0.8 + 0.26;
        let height = if ray % 2 == 0 { top + unit() * 0.4 } else { top * unit().abs() };
        let aim = (Vec2::from(island.grid().centre(cell)) + Vec2::new(unit(), unit()) * 0.6).extend(height.max(0.05));
        let direction = Vec3::new(unit(), unit(), unit() * 0.7 - 0.3).normalize();
        let ray = Ray { origin: aim - direction * 14.0, direction };
        let (mut front, mut back) = (f32::INFINITY, (f32::INFINITY, [Vec3::ZERO; 3]));
        for &[a, b, c] in &shell {
            if (b - a).cross(c - a).dot(direction) < 0.0 {
                front = front.min(ray.meets([a, b, c]).unwrap_or(f32::INFINITY));
                continue;
            }
            // Shrunk a hair, since a ray that grazes an outline meets its front and its back alike.
            let inner = [a, b, c].map(|corner| corner.lerp((a + b + c) / 3.0, 0.01));
            back = ray.meets(inner).filter(|&distance| distance < back.0).map_or(back, |distance| (distance, inner));
        }
        assert!(ray.origin.z < 0.0 || front <= back.0 + 2e-3, "{ray:?} gets in near cell {cell}, to {back:?}");
    }
}

#[test]
fn roofs_close_for_every_pattern_of_heights_round_every_kind_of_corner() {
    let mut island = founded();
    let grid = island.grid().clone();
    let mut scene = Scene::new(&island, NOW);
    let mut dice = Dice::new(0);
    for meeting in 3..=6 {
        let corner =
            grid.cells().flat_map(|cell| grid.corners(cell)).find(|&corner| grid.cells_at(corner).len() == meeting);
        let cells = grid.cells_at(corner.unwrap());
        // None, lower, equal and taller are all that a roof can tell apart. The last pattern clears the place.
        for pattern in (0..4_usize.pow(meeting as u32)).rev() {
            for (i, &cell) in cells.iter().enumerate() {
                set_height(&mut island, cell, pattern >> (2 * i) & 3);
            }
            scene.follow(&island, NOW, 0.0);
            assert_roofs_close(&scene, &island, cells);
            assert_no_way_in(&scene, &island, cells, 24, &mut dice);
        }
    }
}

#[test]
fn an_edit_changes_nothing_beyond_three_rings_and_its_first_ring_at_once() {
    let mut island = founded();
    let grid = island.grid().clone();
    let mut dice = Dice::new(5);
    for cell in grid.cells().take(500) {
        set_height(&mut island, cell, dice.below(8).saturating_sub(3));
    }
    let before = Scene::new(&island, NOW);
    let mut followed = Scene::new(&island, NOW);
    let cell = grid.cells().skip(230).find(|&cell| island.height(cell) == 0).unwrap();
    set_height(&mut island, cell, 3);
    followed.follow(&island, NOW, 0.0);
    let after = Scene::new(&island, NOW);
    let near: Vec<_> = grid.within(cell, 3).collect();
    assert!(before.meshes(cell) != after.meshes(cell) && followed.is_busy());
    assert!(grid.within(cell, 1).all(|cell| followed.meshes(cell) == after.meshes(cell)));
    assert!(grid.cells().filter(|cell| !near.contains(cell)).all(|cell| before.meshes(cell) == after.meshes(cell)));
}

#[test]
fn passing_time_rebuilds_nothing() {
    let mut island = founded();
    let cell = island.clearing();
    set_height(&mut island, cell, 2);
    let mut scene = Scene::new(&island, NOW);
    scene.take_changes();
    scene.grow(&island, Moment(1_000_000));
    assert!(scene.take_changes().chunks.iter().all(Vec::is_empty));
    let later = Scene::new(&island, Moment(1_000_000));
    assert!(island.grid().cells().all(|cell| scene.meshes(cell) == later.meshes(cell)));
    assert_eq!(scene.states(), later.states());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, max_shrink_iters: 50, ..ProptestConfig::default() })]

    #[test]
    fn random_towns_have_no_hole_nan_or_flipped_face(middle in 0..1400usize, seed: u64, tallest in 1..=8usize, gaps in 0..4usize) {
        let mut island = founded();
        let grid = island.grid().clone();
        let mut dice = Dice::new(seed);
        let cells: Vec<_> = grid.within(grid.cell(middle).unwrap(), 3).filter(|&cell| !grid.in_margin(cell)).collect();
        for &cell in &cells {
            let height = if dice.below(6) < gaps { 0 } else { 1 + dice.below(tallest) };
            set_height(&mut island, cell, height);
        }
        let scene = Scene::new(&island, NOW);
        assert_roofs_close(&scene, &island, &cells);
        assert_no_way_in(&scene, &island, &cells, 1200, &mut dice);
    }

    #[test]
    fn meshing_by_parts_equals_a_full_rebuild(middle in 0..400usize, steps in prop::collection::vec((0..80usize, 0..48u8, 0..30usize), 1..150)) {
        let mut island = founded();
        let grid = island.grid().clone();
        let cells: Vec<_> = grid.within(grid.cell(middle).unwrap(), 4).collect();
        let mut scene = Scene::new(&island, NOW);
        for (place, action, budget) in steps {
            let (cell, colour) = (cells[place % cells.len()], Colour::new(action % 16).unwrap());
            match action {
                0..24 => drop(island.edit(cell, Edit::Build(colour), NOW)),
                24..30 => drop(island.edit(cell, Edit::Erase, NOW)),
                30..33 => drop(island.edit(cell, Edit::PaintColumn(colour), NOW)),
                33..37 => drop(island.undo()),
                37..39 => drop(island.redo()),
                39 => island.set_plot(cell, Plot { ground: Ground::Sand, ..island.plot(cell).clone() }),
                _ => {
                    let structure = Some(Structure { kind: StructureKind::ALL[if action < 44 { 1 } else { budget % 13 }], since: NOW, round: 0 });
                    island.set_plot(cell, Plot { structure, column: None, ..island.plot(cell).clone() });
                }
            }
            scene.follow(&island, NOW, 0.0);
            let mut turns = 0..budget;
            scene.rebuild_queued(&island, || turns.next().is_some());
        }
        settle(&mut scene, &island);
        let mut whole = Scene::new(&island, NOW);
        for scene in [&mut scene, &mut whole] {
scene.animate(&island, &Marks::default(), 9.0);
}
        prop_assert_eq!(grid.cells().find(|&cell| scene.meshes(cell) != whole.meshes(cell)), None);
        prop_assert!(scene.town_map() == whole.town_map() && scene.ground_map() == whole.ground_map());
        prop_assert!(scene.states() == whole.states() && scene.bounds() == whole.bounds() && !scene.is_busy());
    }
}
