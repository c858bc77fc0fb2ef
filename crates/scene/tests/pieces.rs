//! Each piece appears in its own situation, and in no other.

mod common;

use common::{drawn, set_height};
use glam::{Vec2, Vec3};
use ivyholm_scene::mesh::{FIXED_POINT, Layer, Motion, STAGE_STEPS};
use ivyholm_scene::{BASE, FLOOR, Hit, Piece, Ray, Reach, Scene, View, atlas::Tile, pick, pieces};
use ivyholm_world::growth::Stage;
use ivyholm_world::{Age, Ground, Moment, Plot};

/// For each place of the drawing, `x` where the piece is and `.` where it is not.
fn places(piece: Piece, ground: Ground, rows: &[&str]) -> Vec<String> {
    let (island, at) = drawn(ground, rows);
    let mark = |x, y| if pieces(&island, at(x, y), Moment(0)).contains(&piece) { 'x' } else { '.' };
    rows.iter().enumerate().map(|(y, row)| (0..row.len()).map(|x| mark(x, y)).collect()).collect()
}

#[test]
fn a_cottage_has_a_door_windows_a_roof_and_in_four_hours_flowers() {
    use Piece::*;
    let (island, at) = drawn(Ground::Meadow, &["1"]);
    assert_eq!(pieces(&island, at(0, 0), Moment(Age::hours(4).0 - 1)), [Door, Window, Roof, Chimney]);
    assert_eq!(pieces(&island, at(0, 0), Moment(Age::hours(4).0)), [Door, Window, FlowerBox, Roof, Chimney]);
    assert_eq!(pieces(&island, at(1, 0), Moment(0)), []);
}

#[test]
fn ground_floors_answer_to_what_they_face() {
    let block = ["111", "111", "111"];
    let outside = ["xxx", "x.x", "xxx"];
    assert_eq!(places(Piece::Door, Ground::Sand, &block), outside);
    assert_eq!(places(Piece::Window, Ground::Water, &["222", "222", "222"])[1].chars().nth(1), Some('.'));
    assert_eq!(places(Piece::Arch, Ground::Sand, &block), ["..."; 3]);
    assert_eq!(places(Piece::Door, Ground::Water, &block), ["..."; 3]);
}

#[test]
fn about_one_house_in_four_on_a_waterfront_has_a_dock_and_few_more_an_arch() {
    let rows = ["11111111", "........", "........"].repeat(3);
    let count = |piece| places(piece, Ground::Water, &rows).concat().matches('x').count();
    assert!((3..=9).contains(&count(Piece::Dock)), "{}", count(Piece::Dock));
    assert!((count(Piece::Dock)..=15).contains(&count(Piece::Arch)), "{}", count(Piece::Arch));
}

#[test]
fn a_water_cell_takes_one_dock() {
    let docks = (0..5).flat_map(|x| (0..5).map(move |y| (x, y))).map(|(x, y)| {
        let rows = [".1.", "1.1", ".1."].map(|row| ".".repeat(x) + row);
        let (mut island, at) = drawn(Ground::Sand, &[vec![""; y], rows.iter().map(String::as_str).collect()].concat());
        island.set_plot(at(x + 1, y + 1), Plot::default());
        island.houses().filter(|&cell| pieces(&island, cell, Moment(0)).contains(&Piece::Dock)).count()
    });
    assert_eq!(docks.max(), Some(1));
}

#[test]
fn a_roof_stands_apart_from_its_wall_in_lightness() {
    let lightness = |colour: glam::Vec3| {
        let linear = colour.map(|channel| ((channel + 0.055) / 1.055).powf(2.4));
        116.0 * linear.dot(glam::Vec3::new(0.2126, 0.7152, 0.0722)).cbrt() - 16.0
    };
    for scheme in ivyholm_world::Colour::all().map(ivyholm_scene::palette::scheme) {
        assert!((lightness(scheme.wall) - lightness(scheme.roof)).abs() >= 15.0, "{scheme:?}");
    }
}

#[test]
fn the_skyline_after_many_edits_is_that_of_a_fresh_look_and_is_high_only_by_houses() {
    let (mut island, at) = drawn(Ground::Meadow, &["3.5", "121"]);
    let mut scene = Scene::new(&island, Moment(0));
    let highest = |scene: &Scene| scene.skyline().bytes().iter().copied().max().unwrap();
    let before = highest(&scene);
    for (x, y) in [(2, 0), (0, 0), (1, 1)] {
        island.set_plot(at(x, y), Plot::default());
        scene.follow(&island, Moment(0), 0.0);
    }
    assert!(scene.skyline().bytes() == Scene::new(&island, Moment(0)).skyline().bytes());
    assert!(highest(&scene) < before / 2, "{} of {before}", highest(&scene));
}

#[test]
fn heights_make_ridges_bridges_stairs_and_spires() {
    let on_land = |piece, rows: &[&str]| places(piece, Ground::Meadow, rows);
    assert_eq!(on_land(Piece::Ridge, &["2231", "1..1"]), ["xx.x", "...x"]);
    assert_eq!(on_land(Piece::Bridge, &["3.5.2.3..3"]), ["x.x......."]);
    assert_eq!(on_land(Piece::Bridge, &["313"]), ["..."]);
    assert_eq!(on_land(Piece::Stair, &["12.13.54.22"]), [".x....x...."]);
    assert_eq!(on_land(Piece::Spire, &["3.2.81", ".4...."]), ["x.....", ".x...."]);
}

#[test]
fn balconies_come_now_and_then() {
    let count = |rows| places(Piece::Balcony, Ground::Meadow, rows).concat().matches('x').count();
    assert!((1..16).contains(&count(&["2.2.2.2", "", "2.2.2.2", "", "2.2.2.2", "", "2.2.2.2"])));
    assert_eq!(count(&["1.1.1.1", "", "1.1.1.1"]), 0);
}

#[test]
fn ivy_leaves_every_door_clear() {
    let (island, _) = drawn(Ground::Meadow, &["2.2.2.2", ".......", "2.2.2.2"]);
    let (scene, mut sprigs_beside) = (Scene::new(&island, Moment(0)), 0);
    for cell in island.houses() {
        for door in scene.quads(cell, Layer::Openings).filter(|quad| quad[0].colour[3] == 1) {
            let sill = Vec3::from(door[0].position).midpoint(door[1].position.into());
            let ivy = scene.quads(cell, Layer::Leaves).filter(|quad| quad[0].colour[3] == Tile::Ivy as u8);
            for root in ivy.map(|quad| Vec3::from(quad[0].position)).filter(|root| root.z < sill.z + 0.5) {
                let aside = (root - sill).truncate().length();
                assert!(aside > 0.22, "{cell:?}: {aside}");
                sprigs_beside += usize::from(aside < 0.4);
            }
        }
    }
    assert!(sprigs_beside > 10, "{sprigs_beside}");
}

#[test]
fn ivy_climbs_on_time_and_never_hides_half_a_wall() {
    let mut island = common::flat();
    let grid = island.grid().clone();
    let houses: Vec<_> = grid.buildable().step_by(37).collect();
    for &cell in houses.iter() {
        set_height(&mut island, cell, 4);
    }
    let scene = Scene::new(&island, Moment(0));
    for &cell in houses.iter().filter(|&&cell| grid.beside(cell).all(|near| island.height(near) == 0)) {
        let is_ivy = |quad: &&ivyholm_scene::mesh::Quad| {
            quad[0].motion == Motion::Ivy.code() && quad[0].colour[3] == Tile::Ivy as u8
        };
        let sprigs: Vec<_> = scene.quads(cell, Layer::Leaves).filter(is_ivy).map(|quad| quad[0]).collect();
        let floors_climbed = |stage: Stage| {
            let open = sprigs.iter().filter(|sprig| f32::from(sprig.appears) / STAGE_STEPS < stage.0);
            open.map(|sprig| (sprig.position[2] - BASE) / FLOOR).fold(-1.0, f32::max)
        };
        assert!(floors_climbed(Stage(0.1)) < 0.0);
        assert!((0.0..0.3).contains(&floors_climbed(Stage::TEN_MINUTES)));
        assert!((0.35..0.8).contains(&floors_climbed(Stage::FOUR_HOURS)));
        assert!((1.3..2.5).contains(&floors_climbed(Stage::THREE_DAYS)));
        assert!(floors_climbed(Stage::TWO_WEEKS) > 3.75);

        // Each sprig is counted as the whole disc that its leaves lie in.
        let radius = |extra: [i16; 4]| {
            Vec3::new(extra[0].into(), extra[1].into(), extra[2].into()).length() / FIXED_POINT / 2f32.sqrt()
        };
        let outline = grid.outline(cell).map(Vec2::from);
        for side in 0..4 {
            let (from, to) = (outline[side], outline[(side + 1) % 4]);
            let faces = |sprig: &&ivyholm_scene::mesh::Vertex| {
                Vec2::new(sprig.normal[0].into(), sprig.normal[1].into())
                    .normalize()
                    .perp()
                    .dot((to - from).normalize())
                    > 0.99
            };
            let on_wall: Vec<_> = sprigs.iter().filter(faces).collect();
            let points = (0..2000)
                .map(|i| from.lerp(to, ((i % 20) as f32 + 0.5) / 20.0).extend(BASE + (i / 20) as f32 * FLOOR * 0.04));
            let hidden = points.filter(|point| {
                on_wall.iter().any(|sprig| point.distance(sprig.position.into()) < radius(sprig.extra))
            });
            assert!((200..=1000).contains(&hidden.count()), "cell {cell}, side {side}");
        }
    }
}

#[test]
fn the_pointer_finds_roofs_floors_and_ground() {
    let (island, at) = drawn(Ground::Meadow, &["2", "5"]);
    let centre = |cell| Vec2::from(island.grid().centre(cell));
    let from_above = |cell| Ray { origin: centre(cell).extend(30.0), direction: Vec3::NEG_Z };
    let from_south = |floors: f32| Ray {
        origin: (centre(at(0, 0)) - Vec2::Y * 20.0).extend(BASE + floors * FLOOR),
        direction: Vec3::Y,
    };
    assert_eq!(pick(&island, from_above(at(0, 0)), Reach::PastNature), Some(Hit { cell: at(0, 0), floor: Some(1) }));
    assert_eq!(pick(&island, from_above(at(3, 3)), Reach::PastNature), Some(Hit { cell: at(3, 3), floor: None }));
    assert_eq!(pick(&island, from_south(0.5), Reach::PastNature), Some(Hit { cell: at(0, 0), floor: Some(0) }));
    assert_eq!(pick(&island, from_south(3.5), Reach::PastNature), Some(Hit { cell: at(0, 1), floor: Some(3) }));
    assert_eq!(pick(&island, from_south(9.0), Reach::PastNature), None);

    let (view, size) = (View { yaw: 2.0, ..View::of_cell(&island, at(3, 3)) }, Vec2::new(360.0, 640.0));
    let on_screen = view.project(centre(at(4, 3)).extend(0.18), size);
    assert_eq!(pick(&island, view.ray(on_screen, size), Reach::PastNature), Some(Hit { cell: at(4, 3), floor: None }));
}
