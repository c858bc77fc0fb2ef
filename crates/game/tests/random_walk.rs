//! Wherever a walk goes, the camera stays in the open and on a floor.

mod common;

use common::MIDDLE;
use common::stroller::{Stroller, new_sea};
use glam::{Vec2, Vec3};
use ivyholm_game::*;
use ivyholm_grid::{Cell, Dice};
use ivyholm_scene::mesh::Layer;
use ivyholm_scene::{Ray, Scene, View};
use ivyholm_world::{Colour, Edit, Island, Moment, Shaping, Work};
use proptest::prelude::*;

fn distance_to(point: Vec3, [a, b, c]: [Vec3; 3]) -> f32 {
    let normal = (b - a).cross(c - a).normalize_or_zero();
    let edges = [(a, b), (b, c), (c, a)];
    if normal != Vec3::ZERO && edges.iter().all(|&(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0) {
        return (point - a).dot(normal).abs();
    }
    let to_edge = |(from, to): (Vec3, Vec3)| {
        point.distance(
            from.lerp(to, ((point - from).dot(to - from) / (to - from).length_squared().max(1e-12)).clamp(0.0, 1.0)),
        )
    };
    edges.map(to_edge).into_iter().fold(f32::MAX, f32::min)
}

/// Judges the camera by the triangles that are drawn, and by nothing that the graph says.
fn assert_is_in_the_open(scene: &Scene, island: &Island, eye: Vec3, before: Vec3) {
    /// From the eye to a corner of the nearest that is drawn, on a phone.
    const CLEARANCE: f32 = 0.021;
    let cell = island.grid().cell_at(eye.truncate().into()).unwrap();
    let layers = [Layer::Walls, Layer::Roofs, Layer::Trim, Layer::Terrain];
    let quads = island.grid().within(cell, 1).flat_map(|cell| layers.map(|layer| scene.quads(cell, layer))).flatten();
    let triangles = quads
        .map(|quad| quad.map(|vertex| Vec3::from(vertex.position)))
        .flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
    let (way, gone) = (eye - before).normalize_and_length();
    let mut underfoot = f32::MAX;
    for triangle @ [a, b, c] in triangles {
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        if eye.truncate().clamp(low.truncate(), high.truncate()).distance(eye.truncate()) > 0.15 {
            continue;
        }
        assert!(distance_to(eye, triangle) > CLEARANCE, "the eye at {eye} in cell {cell} is in {triangle:?}");
        let is_crossed = Ray { origin: before, direction: way }.meets(triangle).is_some_and(|along| along < gone);
        assert!(gone > 0.15 || !is_crossed, "the eye at {eye} in cell {cell} has come through {triangle:?}");
        // A foot is wider than the crack between two planks.
        for toe in (0..8).map(|turn| Vec2::from_angle(turn as f32 * 0.785).extend(0.0)) {
            underfoot = underfoot
                .min(Ray { origin: eye + toe * 0.03, direction: Vec3::NEG_Z }.meets(triangle).unwrap_or(f32::MAX));
        }
    }
    assert!(
        (0.08..View::EYE_HEIGHT + 0.35).contains(&underfoot),
        "the eye at {eye} in cell {cell} is {underfoot} over the floor"
    );
    let is_beach = |near: Cell| {
        island.grid().contains(near, eye.truncate().into())
            && island.ground(near).is_land()
            && !island.shape(near).is_canal()
    };
    assert!(
        eye.z - underfoot > 0.15 || island.grid().within(cell, 1).any(is_beach),
        "the eye at {eye} in cell {cell} is over water"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::with_cases(24) })]

    #[test]
    fn a_random_walk_over_a_random_town_is_never_inside_anything_or_off_an_edge(seed in 0..10_000u64) {
        let (mut sea, mut dice) = (new_sea(seed), Dice::new(seed));
        let (island, now) = (sea.island_mut(), Moment(0));
        let (grid, middle) = (island.grid().clone(), island.clearing());
        let cells: Vec<Cell> = grid.within(middle, 5).collect();
        for _ in 0..100 + dice.below(200) {
            let (cell, colour) = (cells[dice.below(cells.len())], Colour::new(dice.below(16) as u8).unwrap());
            match dice.below(12) {
                0..2 => drop(island.work(cell, Work::Edit(Edit::Build(colour)), now)),
                2 => drop([Work::Edit(Edit::Build(colour)), Work::Edit(Edit::Build(colour)), Work::EraseFloor(0)].map(|work| island.work(cell, work, now))),
                3..8 => drop(island.work(cell, Work::Shape(Shaping::Pave), now)),
                8 => drop(island.stroke(Shaping::Raise, grid.near(cell, dice.below(3) / 2), now)),
                9 => drop(island.work(cell, Work::Shape(Shaping::Dig), now)),
                _ => {}
            }
        }
        let mut stroller = Stroller::on(sea);
        let island = stroller.player.game.sea().island().clone();
        for _ in 0..6 {
            stroller.send(Command::Enter(ModeName::Building));
            stroller.player.fly_to(cells[dice.below(cells.len())]);
            stroller.send(Command::Enter(ModeName::Walking));
            for _ in 0..20 {
                let mut unit = || dice.below(2001) as f32 / 1000.0 - 1.0;
                let (go, look) = ([unit(), unit()], [unit(), unit() * 0.2]);
                match dice.below(5) {
                    0 | 1 => stroller.player.send(Command::Sticks(Sticks { go, look, zoom: 0.0 })),
                    2 => stroller.player.send(Command::Cursor(go)),
                    _ => stroller.touch(&[MIDDLE + Vec2::from(go) * MIDDLE * Vec2::new(1.0, 0.5)]),
                }
                for _ in 0..20 + dice.below(60) {
                    let before = stroller.view().eye();
                    stroller.frame();
                    prop_assert!(stroller.view().is_on_foot);
                    if stroller.view().eye() != before {
                        assert_is_in_the_open(&stroller.scene, &island, stroller.view().eye(), before);
                    }
                }
                stroller.send(Command::Sticks(Sticks::default()));
            }
        }
    }
}
