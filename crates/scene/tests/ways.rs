//! The walking graph knows each kind of way, and keeps up with edits.

mod common;

use common::{drawn, flat, founded, lay, set_height};
use glam::Vec2;
use ivyholm_grid::{Cell, Dice};
use ivyholm_scene::{FLOOR, Piece, Route, Scene, pieces};
use ivyholm_world::{Ground, Island, Moment, Plot, Structure, StructureKind};

const NOW: Moment = Moment(0);

/// Rows of words for [`lay`], in the sea.
fn laid(rows: &[&str]) -> (Island, impl Fn(usize, usize) -> Cell + use<>) {
    let (mut island, at) = drawn(Ground::Water, &[]);
    for (y, row) in rows.iter().enumerate() {
        for (x, word) in row.split_whitespace().enumerate() {
            lay(&mut island, at(x, y), word);
        }
    }
    (island, at)
}

fn route(island: &Island, from: Cell, to: Cell) -> Option<Route> {
    let scene = Scene::new(island, NOW);
    let ways = scene.ways().unwrap();
    ways.route(ways.heart_of(from)?, ways.heart_of(to)?)
}

#[test]
fn one_can_walk_over_and_under_each_piece() {
    let towns: [(Piece, [&str; 3]); 5] = [
        (Piece::Footbridge, [".p ~ .p", ".p ~p .p", ".p ~ .p"]),
        (Piece::Quay, [".p ~p .p", ".p ~p .p", ".p ~ .p"]),
        (Piece::Vault, [".H .HH .H", ".p ._H .p", ".H .HH .H"]),
        (Piece::Arcade, ["~ ~ ~", ".p ._H .p", "~ ~ ~"]),
        (Piece::Boardwalk, ["~ ~_H ~", "~p ~p ~p", "~ ~ ~"]),
    ];
    for (piece, rows) in towns {
        let (island, at) = laid(&rows);
        assert!(pieces(&island, at(1, 1), NOW).contains(&piece), "{piece:?}");
        let route = route(&island, at(0, 1), at(2, 1)).unwrap_or_else(|| panic!("no way by {piece:?}"));
        assert!(route.0.iter().any(|stance| stance.cell == at(1, 1)) && route.length() < 3.0, "{piece:?}");
    }
}

#[test]
fn steps_lead_up_a_hill_and_a_wall_or_a_canal_does_not() {
    let (island, at) = laid(&[".p .p .1p .2p .2p"]);
    let climb = route(&island, at(0, 0), at(4, 0)).unwrap().0;
    assert!((climb[climb.len() - 1].at.z - climb[0].at.z - 2.0 * FLOOR).abs() < 0.01);
    assert!(climb.windows(2).all(|pair| (-0.01..0.16).contains(&(pair[1].at.z - pair[0].at.z))));

    for barrier in [".2p", ".c", "~", ".H"] {
        let (island, at) = laid(&[&format!(".p {barrier} .p")]);
        assert_eq!(route(&island, at(0, 0), at(2, 0)), None, "{barrier}");
    }
}

/// The organic grid has narrow and crooked cells, which a square one would not try.
#[test]
fn steps_bridges_vaults_and_jetties_can_be_walked_wherever_they_lie() {
    let bare = flat();
    let (grid, mut dice) = (bare.grid().clone(), Dice::new(1));
    let kinds = [
        [".p", ".p", ".1p", "~"],
        [".", ".", ".1p", "~"],
        [".p", ".cp", ".p", ".c"],
        [".", "~p", ".", "~"],
        [".p", "._H", ".p", ".HH"],
        [".", ".", "jetty", "~"],
    ];
    for [first, middle, last, flank] in kinds {
        let (mut island, mut trials) = (bare.clone(), Vec::new());
        let mut is_used = vec![false; grid.cell_count()];
        for cell in grid.buildable() {
            let is_free = grid.within(cell, 2).all(|near| !is_used[near.index()] && !grid.in_margin(near));
            if !is_free {
                continue;
            }
            for near in grid.within(cell, 2) {
                is_used[near.index()] = true;
                lay(&mut island, near, ".");
            }
            let side = dice.below(4);
            let [from, left, to, right] = [0, 1, 2, 3].map(|turn| grid.across(cell, (side + turn) % 4).unwrap());
            let flank = if middle == "." { "." } else { flank };
            for (cell, word) in [(from, first), (cell, middle), (to, last), (left, flank), (right, flank)] {
                lay(&mut island, cell, word);
            }
            if last == "jetty" {
                for water in
                    grid.within(to, 1).filter(|near| !grid.within(from, 1).chain([cell]).any(|land| land == *near))
                {
                    lay(&mut island, water, "~");
                }
                let structure = Some(Structure { kind: StructureKind::Jetty, since: NOW, round: 0 });
                island.set_plot(to, Plot { structure, ..Plot::default() });
            }
            trials.push((from, to));
        }
        let scene = Scene::new(&island, NOW);
        let ways = scene.ways().unwrap();
        let fails = |&&(from, to): &&(Cell, Cell)| {
            ways.heart_of(from)
                .zip(ways.heart_of(to))
                .and_then(|(from, to)| ways.route(from, to))
                .is_none_or(|route| route.length() > if first == "." && last == ".1p" { 7.0 } else { 3.6 })
        };
        let failed: Vec<_> = trials.iter().filter(fails).collect();
        assert!(trials.len() > 20 && failed.is_empty(), "{first} {middle} {last}: {failed:?} of {}", trials.len());
    }
}

#[test]
fn a_walker_slides_along_a_wall_and_stops_at_the_water() {
    let (island, at) = laid(&[".H .H .H .H", ".p .p .p .p"]);
    let scene = Scene::new(&island, NOW);
    let ways = scene.ways().unwrap();
    let start = ways.heart_of(at(0, 1)).unwrap();
    let slid = ways.walk(start, Vec2::new(2.5, -1.5));
    assert!(slid.cell == at(2, 1) || slid.cell == at(3, 1), "{slid:?}");
    assert_eq!(ways.walk(start, Vec2::Y * 5.0).cell, at(0, 1));
}

#[test]
fn a_walk_begins_among_walls_and_with_a_way_ahead_wherever_in_a_town_it_is_asked_for() {
    let (mut island, mut dice) = (founded(), Dice::new(3));
    let cells: Vec<Cell> = island.grid().within(island.clearing(), 3).collect();
    for _ in 0..16 {
        let cell = cells[dice.below(cells.len())];
        set_height(&mut island, cell, 2);
    }
    let scene = Scene::new(&island, NOW);
    let ways = scene.ways().unwrap();
    let stroll = |&cell: &Cell| {
        let start = ways.start_near(&island, island.grid().centre(cell).into(), &[]).unwrap();
        let is_level =
            |house: Cell| island.height(house) > 0 && island.shape(house).base() <= island.shape(start.cell).base();
        assert!(island.grid().within(start.cell, 1).any(is_level), "{cell:?}");
        let ahead = ways.outlook(&island, start);
        (ways.walk(start, ahead * 2.0).point() - start.point()).dot(ahead)
    };
    let shortest = cells.iter().map(stroll).fold(f32::MAX, f32::min);
    assert!(shortest > 1.2, "{shortest}");
}
