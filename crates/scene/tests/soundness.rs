//! Any town is closed and right side out, and meshing by parts gives what meshing the whole does.

mod common;

use std::collections::BTreeMap;

use common::{flat, founded, lay, set_height};
use glam::{Vec2, Vec3};
use ivyholm_grid::{Cell, Dice, Grid};
use ivyholm_scene::mesh::{Layer, Material, Quad};
use ivyholm_scene::{BASE, FLOOR, Marks, Piece, Ray, Scene, pieces};
use ivyholm_world::{Colour, Edit, Ground, Island, Moment, Plot, Shaping, Structure, StructureKind, Work};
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
    // Equal tops that stand on different levels are sums of different terms, and may differ in the last bit.
    let place = |point: Vec3| [point.x + 0.0, point.y + 0.0, (point.z * 1024.0).round()].map(f32::to_bits);
    let mut edges = BTreeMap::<_, (i32, bool)>::new();
    for &cell in cells {
        let mut vertices = Layer::ALL.iter().flat_map(|&layer| scene.quads(cell, layer)).flatten();
        assert!(vertices.all(|vertex| Vec3::from(vertex.position).is_finite()));
        let is_spire = pieces(island, cell, NOW).iter().any(|piece| matches!(piece, Piece::Spire | Piece::Turret));
        for quad in scene.quads(cell, Layer::Roofs) {
            let is_tiled = quad[0].colour[3] == Material::Tiles as u8;
            for triangle in triangles(quad) {
                assert!(
                    !is_tiled || normal(triangle).z > if is_spire { 0.0 } else { 0.3 },
                    "cell {cell}: {triangle:?} {}",
                    normal(triangle)
                );
                for i in 0..3 {
                    let [from, to] = [triangle[i], triangle[(i + 1) % 3]].map(place);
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

/// A ray that ends inside raised ground or inside a floor has met the front of some face on its way.
fn assert_solids_are_covered(scene: &Scene, island: &Island, cells: &[Cell], rays: usize, dice: &mut Dice) {
    let grid = island.grid();
    let mut around: Vec<Cell> = cells.iter().flat_map(|&cell| grid.within(cell, 1)).collect();
    around.sort();
    around.dedup();
    let layers = [Layer::Roofs, Layer::Walls, Layer::Trim, Layer::Terrain];
    let faces = around.iter().flat_map(|&cell| layers.map(|layer| scene.quads(cell, layer)));
    let faces: Vec<_> = faces.flatten().flat_map(triangles).collect();
    assert!(faces.iter().flatten().all(|point| point.is_finite()));
    let solid_storeys = |cell: Cell| {
        let (shape, storeys) = (island.shape(cell), island.plot(cell).storeys());
        let is_on_arches =
            pieces(island, cell, NOW).iter().any(|piece| matches!(piece, Piece::Footbridge | Piece::Boardwalk));
        let floors = (0..storeys.len()).filter(|&floor| storeys[floor].is_some()).map(|floor| floor + shape.base());
        (0..if is_on_arches { 0 } else { shape.base() }).chain(floors).map(|storey| (cell, storey)).collect::<Vec<_>>()
    };
    let solids: Vec<(Cell, usize)> = cells.iter().flat_map(|&cell| solid_storeys(cell)).collect();
    let mut unit = || dice.below(100_000) as f32 / 50_000.0 - 1.0;
    for &(cell, storey) in solids.iter().cycle().take(rays) {
        let end = Vec2::from(grid.centre(cell)).extend(BASE + (storey as f32 + 0.5 + unit() * 0.2) * FLOOR);
        let direction = Vec3::new(unit(), unit(), unit() * 0.45 - 0.45).normalize();
        let ray = Ray { origin: end - direction * 14.0, direction };
        let is_met = |&[a, b, c]: &[Vec3; 3]| {
            (b - a).cross(c - a).dot(direction) < 0.0 && ray.meets([a, b, c]).is_some_and(|distance| distance < 14.0)
        };
        let words =
            || Vec::from_iter(cells.iter().map(|&cell| (cell, island.shape(cell).level(), island.height(cell))));
        assert!(faces.iter().any(is_met), "{ray:?} gets into storey {storey} of cell {cell}, among {:?}", words());
    }
}

/// The cells round one corner of each kind.
fn corners_of_each_kind(grid: &Grid) -> impl Iterator<Item = &[Cell]> {
    let all = || grid.cells().flat_map(|cell| grid.corners(cell)).map(|corner| grid.cells_at(corner));
    (3..=6).map(move |meeting| all().find(|cells| cells.len() == meeting).unwrap())
}

/// Tries every way of putting four of [`lay`]'s words round each kind of corner. They share one ground, since a change
/// of that remakes the whole map. Random towns mix the grounds.
fn assert_every_pattern_closes(words: [&str; 4]) {
    let mut island = flat();
    let (grid, mut scene, mut dice) = (island.grid().clone(), Scene::new(&island, NOW), Dice::new(0));
    for cells in corners_of_each_kind(&grid) {
        // The last pattern leaves the first word everywhere.
        for pattern in (0..4_usize.pow(cells.len() as u32)).rev() {
            for (i, &cell) in cells.iter().enumerate() {
                lay(&mut island, cell, words[pattern >> (2 * i) & 3]);
            }
            scene.follow(&island, NOW, 0.0);
            assert_roofs_close(&scene, &island, cells);
            assert_solids_are_covered(&scene, &island, cells, 8, &mut dice);
        }
    }
}

#[test]
fn every_pattern_of_levels_closes() {
    assert_every_pattern_closes([".", ".1", ".3", ".c"]);
}

#[test]
fn every_pattern_of_paving_and_levels_closes() {
    assert_every_pattern_closes([".cp", ".1p", ".2p", ".2"]);
}

#[test]
fn every_pattern_of_quays_and_stilts_closes() {
    assert_every_pattern_closes(["~", "~p", "~2p", "~_H"]);
}

#[test]
fn every_pattern_of_gaps_and_levels_closes() {
    assert_every_pattern_closes([".", "._H", ".H_H", ".1H"]);
}

#[test]
fn roofs_close_for_every_pattern_of_heights_round_every_kind_of_corner() {
    let mut island = flat();
    let grid = island.grid().clone();
    let mut scene = Scene::new(&island, NOW);
    let mut dice = Dice::new(0);
    for cells in corners_of_each_kind(&grid) {
        // None, lower, equal and taller are all that a roof can tell apart. The last pattern clears the place.
        for pattern in (0..4_usize.pow(cells.len() as u32)).rev() {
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
        let mut island = flat();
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
    fn random_shaped_land_has_no_hole(middle in 0..1400usize, seed: u64) {
        const LIES: [&str; 14] = ["~", "~p", "~1p", "~3p", ".c", ".cp", ".", ".p", ".1", ".1p", ".2", ".2p", ".4", ".5p"];
        const COLUMNS: [&str; 14] = ["", "", "", "", "", "", "H", "HHH", "_H", "H_H", "__H", "SS", "_S", "SSSS"];
        let (mut island, mut dice) = (flat(), Dice::new(seed));
        let grid = island.grid().clone();
        let cells: Vec<_> = grid.within(grid.cell(middle).unwrap(), 3).filter(|&cell| !grid.in_margin(cell)).collect();
        for &cell in &cells {
            lay(&mut island, cell, &[LIES, COLUMNS].map(|words| words[dice.below(words.len())]).concat());
        }
        let scene = Scene::new(&island, NOW);
        assert_roofs_close(&scene, &island, &cells);
        assert_solids_are_covered(&scene, &island, &cells, 1200, &mut dice);
    }

    #[test]
    fn meshing_by_parts_equals_a_full_rebuild(middle in 0..400usize, steps in prop::collection::vec((0..80usize, 0..84u8, 0..30usize), 1..150)) {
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
                48..72 => drop(island.stroke(Shaping::ALL[usize::from(action % 3)], grid.near(cell, budget % 5 / 4), NOW)),
                72..78 => drop(island.work(cell, Work::EraseFloor(budget % 2), NOW)),
                78.. => drop(island.work(cell, Work::BuildFloor(budget % 4, Colour::new(15).unwrap()), NOW)),
                _ if !island.shape(cell).is_open() => {}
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
        prop_assert!(scene.ways().is_some() && scene.ways() == whole.ways());
        prop_assert!(scene.town_map() == whole.town_map() && scene.ground_map() == whole.ground_map());
        prop_assert!(scene.states() == whole.states() && scene.bounds() == whole.bounds() && !scene.is_busy());
    }
}
