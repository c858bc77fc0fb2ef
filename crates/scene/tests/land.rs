//! The pieces that levels, paving and gaps make, and what a finger finds among them.

mod common;

use common::{drawn, founded, lay};
use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_scene::mesh::Layer;
use ivyholm_scene::{BASE, FLOOR, Hit, Ray, Reach, Scene, View, pick, pieces};
use ivyholm_world::{Ground, Island, Moment};

/// Rows of [`lay`]'s words, divided by `/`, on meadow. The cell is the one whose word ends in `*`.
fn laid(drawing: &str) -> (Island, Cell) {
    let (mut island, at) = drawn(Ground::Meadow, &[]);
    let mut marked = None;
    for (y, row) in drawing.split('/').enumerate() {
        for (x, word) in row.split_whitespace().enumerate() {
            lay(&mut island, at(x, y), word);
            marked = marked.or(word.ends_with('*').then(|| at(x, y)));
        }
    }
    (island, marked.unwrap())
}

fn names(drawing: &str) -> Vec<&'static str> {
    let (island, cell) = laid(drawing);
    pieces(&island, cell, Moment(0)).into_iter().map(|piece| piece.name()).collect()
}

#[test]
fn each_piece_comes_in_its_situation_and_not_in_a_near_miss() {
    for (piece, situation, miss) in [
        ("cliff", ".1*", ".1p*"),
        ("retaining-wall", ".2* .p", ".2* ."),
        ("retaining-wall", ".1H*", ".H*"),
        ("street", ".p .p* .p", ".p .p* / .p .p"),
        ("square", ".p .p* / .p .p", ".p .p* / .p .1p"),
        ("quay", ". ~p* ~", ". .p* ~"),
        ("footbridge", ". ~ . / . ~p* . / . ~ .", ". ~ . / . ~p* . / . . ."),
        ("footbridge", ". .c . / .p .cp* .p / . .c .", ". .c . / .p .p* .p / . .c ."),
        ("footbridge", ". ~ ~ ~ . / . ~p ~p* ~p . / . ~ ~ ~ .", ". ~ ~ ~ . / . ~p ~p* ~ . / . ~ ~ ~ ."),
        ("boardwalk", "~ ~ ~ / ~ ~_H ~ / ~ ~p* ~", "~ ~ ~ / ~ ~HH ~ / ~ ~p* ~"),
        ("steps", ".1 .1 .1 / .p .1p* .1 / .1 .1 .1", ".2 .2 .2 / .p .2p* .2 / .2 .2 .2"),
        ("canal", ".c*", "~*"),
        ("vault", ".HH ._H* .HH", ".HH ._H* ."),
        ("vault", ".1HH .H_H* .1HH", ".2HH .H_H* .2HH"),
        ("arcade", "._H*", ".__H*"),
        ("arcade", "~p_H*", "~_H*"),
        ("stilts", "~_H*", "._H*"),
        ("stilts", ".__H*", ".HHH*"),
        ("overhang", ".HH ._H*", ".H ._H*"),
        ("turret", ".H .HHH*", ".HH .HHH*"),
        ("turret", ".H .2HHH*", ".3H .2HHH*"),
        ("battlements", ".S .S .S*", ".H .S .S*"),
        ("ridge", ".1H .HH*", ".1HH .HH*"),
    ] {
        assert!(names(situation).contains(&piece), "{situation} has {:?}", names(situation));
        assert!(!names(miss).contains(&piece), "{miss} has a {piece}");
    }
}

#[test]
fn a_quay_is_round_at_each_corner_that_touches_nothing() {
    for (drawing, square_corners) in [
        ("~ ~ ~ / ~ ~p* ~ / ~ ~ ~", 0),
        ("~p ~ ~ / ~ ~p* ~ / ~ ~ ~", 1),
        ("~ ~ ~ / ~H ~p* ~ / ~ ~ ~", 2),
        ("~ ~ ~ / ~ .p* ~ / ~ ~ ~", 4),
    ] {
        let (island, cell) = laid(drawing);
        let scene = Scene::new(&island, Moment(0));
        let paving = || scene.meshes(cell).into_iter().flat_map(|mesh| mesh.layer(Layer::Terrain)).flatten();
        let is_paved = |&corner: &[f32; 2]| {
            paving().any(|vertex| Vec3::from(vertex.position).distance(Vec2::from(corner).extend(BASE)) < 0.05)
        };
        assert_eq!(island.grid().outline(cell).into_iter().filter(is_paved).count(), square_corners, "{drawing}");
    }
}

#[test]
fn a_run_of_edge_has_one_flight_of_steps() {
    let (island, _) = laid(".2 .2 .2 .2 .2 .2 / .2 .1p* .1p .1p .1p .2 / .2 .p .p .p .p .2");
    let has_steps = |&cell: &Cell| pieces(&island, cell, Moment(0)).iter().any(|piece| piece.name() == "steps");
    assert_eq!(island.grid().cells().filter(has_steps).count(), 1);
}

#[test]
fn a_top_against_a_taller_wall_is_often_a_lean_to_or_a_terrace_and_a_castle_has_no_balcony() {
    let shifted = |drawing: &str| -> Vec<Vec<&str>> {
        let places = (0..6).flat_map(|y| (0..6).map(move |x| (x, y)));
        places.map(|(x, y)| names(&format!("{}{}{drawing}", "/".repeat(y), ". ".repeat(x)))).collect()
    };
    let count = |all: &[Vec<&str>], piece| all.iter().filter(|names| names.contains(&piece)).count();
    let annexes = shifted(".HHH .H*");
    assert!(count(&annexes, "lean-to") >= 4 && count(&annexes, "terrace") >= 4);
    assert!(count(&shifted(".HHH .HHH* .HHH"), "balcony") > 0);
    assert_eq!(count(&shifted(".SSS .SSS* .SSS"), "balcony"), 0);
}

#[test]
fn a_finger_finds_the_terrace_the_cliff_and_the_floor_that_it_points_at() {
    let found = |drawing: &str, height: f32, direction: Vec3| {
        let (island, cell) = laid(drawing);
        let aim = Vec2::from(island.grid().centre(cell)).extend(height);
        let hit = pick(&island, Ray { origin: aim - direction * 20.0, direction }, Reach::PastNature);
        hit.filter(|hit| hit.cell == cell).map(|Hit { floor, .. }| floor)
    };
    let (slanting, level) = (Vec3::new(0.0, 0.8, -0.6), Vec3::new(0.0, 1.0, -0.01).normalize());
    assert_eq!(found(".4*", 4.0 * FLOOR + 0.18, slanting), Some(None));
    assert_eq!(found(".4*", 2.0 * FLOOR, level), Some(None));
    assert_eq!(found("~2p*", 2.0 * FLOOR + 0.2, slanting), Some(None));
    for floor in 0..4 {
        assert_eq!(found(".3H_HH*", BASE + (3.5 + floor as f32) * FLOOR, level), Some(Some(floor)));
    }
    assert_eq!(found(".5 / .H*", BASE + FLOOR / 2.0, slanting), None, "a hill hides what is behind it");
}

#[test]
fn the_camera_never_goes_into_a_hill() {
    let island = founded();
    let grid = island.grid();
    let depth = |view: View| {
        let cell = grid.cell_at(view.eye().truncate().into());
        cell.map_or(0.0, |cell| island.shape(cell).base() as f32 * FLOOR) - view.eye().z
    };
    let mut lifted = 0;
    for (cell, turn) in grid.cells().take(300).flat_map(|cell| (0..8).map(move |turn| (cell, turn))) {
        let target = Vec2::from(grid.centre(cell)).extend(island.shape(cell).base() as f32 * FLOOR);
        let view = View { target, yaw: turn as f32 * 0.8, pitch: 0.15, span: 2.5, is_on_foot: false };
        lifted += usize::from(depth(view) > 0.0);
        assert!(depth(view.clear_of_hills(&island)) < -0.3, "{view:?}");
    }
    assert!(lifted > 0);
}
