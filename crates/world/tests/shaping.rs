//! Pave, Raise and Dig, gaps in columns, and the hills that an island makes for itself.

use std::sync::Arc;

use ivyholm_grid::{Cell, Grid};
use ivyholm_world::Shaping::{Dig, Pave, Raise};
use ivyholm_world::*;
use proptest::prelude::*;

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };
const NOW: Moment = Moment(7);

fn founded(seed: u64) -> Sea {
    Sea::found(&Founding { seed, neighbours: 0, ..Founding::default() }, START).unwrap()
}

/// A row of cells: `.` water, `m` meadow, `t` a tree and `w` a windmill.
fn row(letters: &str) -> (Island, Vec<Cell>) {
    let grid = Arc::new(Grid::square(13));
    let mut island = Island::empty(grid.clone(), String::new(), 0);
    let cells: Vec<Cell> = (0..letters.len()).map(|x| grid.cell(6 * 13 + 2 + x).unwrap()).collect();
    for (&cell, letter) in cells.iter().zip(letters.chars()).filter(|&(_, letter)| letter != '.') {
        let kind = [('t', StructureKind::Tree), ('w', StructureKind::Windmill)].into_iter().find(|one| one.0 == letter);
        let structure = kind.map(|(_, kind)| Structure { kind, since: Moment(0), round: 0 });
        island.set_plot(cell, Plot { ground: Ground::Meadow, structure, ..Plot::default() });
    }
    (island, cells)
}

fn lie(island: &Island, cell: Cell) -> (i8, bool) {
    (island.shape(cell).level(), island.shape(cell).is_paved())
}

fn land_and_town(island: &Island) -> Vec<(Plot, Shape)> {
    island.plots().map(|(cell, plot)| (plot.clone(), island.shape(cell))).collect()
}

#[test]
fn each_tool_does_its_own_thing_on_land_and_on_water_and_none_makes_land() {
    let erase = Work::Edit(Edit::Erase);
    let [pave, raise, dig] = [Pave, Raise, Dig].map(Work::Shape);
    for (ground, works, after) in [
        ("m", vec![raise, raise, dig], (1, false)),
        ("m", vec![dig], (-1, false)),
        ("m", vec![dig, raise], (0, false)),
        ("m", vec![pave, dig], (-1, false)),
        ("m", vec![dig, pave], (-1, true)),
        ("m", vec![raise, pave, erase], (1, false)),
        (".", vec![pave, raise, raise, dig], (1, true)),
        (".", vec![pave, raise, erase], (0, false)),
    ] {
        let (mut island, cells) = row(ground);
        let before = (island.land(), island.ground(cells[0]));
        for &work in &works {
            island.work(cells[0], work, NOW).unwrap();
        }
        assert_eq!(lie(&island, cells[0]), after, "{ground} {works:?}");
        assert_eq!((island.land(), island.ground(cells[0])), before);
    }
}

#[test]
fn a_refused_stroke_says_why_and_changes_nothing() {
    for (ground, earlier, tool, refusal) in [
        (".", vec![], Raise, Refusal::PaveFirst),
        (".", vec![], Dig, Refusal::TooLow),
        (".", vec![Pave], Dig, Refusal::LowestQuay),
        ("m", vec![Dig], Dig, Refusal::TooLow),
        ("m", vec![Raise; 5], Raise, Refusal::TooHigh),
        ("w", vec![], Pave, Refusal::Occupied),
        ("w", vec![], Dig, Refusal::Occupied),
    ] {
        let (mut island, cells) = row(&ground.repeat(2));
        for tool in earlier {
            island.stroke(tool, &cells, NOW).unwrap();
        }
        let before = island.clone();
        assert_eq!(island.stroke(tool, &cells, NOW), Err((cells[0], refusal)));
        assert_eq!(island, before);
    }
    let (mut island, _) = row("");
    let margin = island.grid().cell(0).unwrap();
    assert_eq!(island.stroke(Pave, &[margin], NOW), Err((margin, Refusal::Margin)));
}

#[test]
fn a_stroke_changes_each_cell_once_passes_over_what_refuses_and_is_one_step() {
    let (mut island, cells) = row("m.tw");
    let before = land_and_town(&island);
    let stroke = island.stroke(Raise, &[&cells[..], &cells[..]].concat(), NOW).unwrap();
    assert_eq!(stroke.changed, [cells[0], cells[2], cells[3]]);
    assert_eq!(stroke.passed_over, Some((cells[1], Refusal::PaveFirst)));
    assert!(cells.iter().map(|&cell| island.shape(cell).level()).eq([1, 0, 1, 1]));
    assert_eq!(island.structure(cells[2]), Some(StructureKind::Tree), "what stands on a cell rises with it");
    island.undo();
    assert_eq!((land_and_town(&island), island.undo().cell), (before, None));
}

#[test]
fn a_house_stays_in_a_canal_and_a_tree_gives_way() {
    let (mut island, cells) = row("mt");
    island.edit(cells[0], Edit::Build(Colour::default()), NOW).unwrap();
    island.stroke(Dig, &cells, NOW).unwrap();
    assert_eq!((island.height(cells[0]), island.structure(cells[1])), (1, None));
    assert!(cells.iter().all(|&cell| island.shape(cell).is_canal() && !island.is_free(cell)));
}

#[test]
fn what_is_above_a_gap_stays_up_and_the_top_is_never_a_gap() {
    let (mut island, cells) = row("m");
    let (cell, [a, b]) = (cells[0], [3, 4].map(|number| Colour::new(number).unwrap()));
    for (work, outcome) in [
        (Work::BuildFloor(2, a), Ok(vec![None, None, Some(a)])),
        (Work::BuildFloor(2, b), Err(Refusal::FloorTaken)),
        (Work::BuildFloor(8, b), Err(Refusal::TooTall)),
        (Work::EraseFloor(1), Err(Refusal::NoSuchFloor)),
        (Work::EraseFloor(usize::MAX), Err(Refusal::NoSuchFloor)),
        (Work::Edit(Edit::PaintFloor(0, b)), Err(Refusal::NothingToPaint)),
        (Work::BuildFloor(0, a), Ok(vec![Some(a), None, Some(a)])),
        (Work::Edit(Edit::PaintColumn(b)), Ok(vec![Some(b), None, Some(b)])),
        (Work::Edit(Edit::Build(a)), Ok(vec![Some(b), None, Some(b), Some(a)])),
        (Work::EraseFloor(2), Ok(vec![Some(b), None, None, Some(a)])),
        (Work::Edit(Edit::Erase), Ok(vec![Some(b)])),
    ] {
        assert_eq!(island.work(cell, work, NOW).map(|()| island.plot(cell).storeys()), outcome, "{work:?}");
    }
}

#[test]
fn a_new_island_has_a_hill_behind_a_low_clearing_a_headland_and_low_beaches() {
    let mut forms = Vec::new();
    for seed in 0..60 {
        let sea = founded(seed);
        let (island, grid) = (sea.island(), sea.island().grid());
        let (level, clearing) = (|cell| island.shape(cell).level(), island.clearing());
        assert!(grid.within(clearing, 1).all(|cell| level(cell) == 0), "seed {seed}");
        let is_behind = |cell| {
            let ([x, y], [clearing_x, clearing_y]) = (grid.centre(cell), grid.centre(clearing));
            y > clearing_y && (x - clearing_x).abs() < y - clearing_y
        };
        assert!(grid.cells().any(|cell| level(cell) >= 3 && is_behind(cell)), "seed {seed}");
        let is_sea_cliff = |cell| level(cell) >= 2 && island.is_coast(cell);
        assert!(grid.cells().any(is_sea_cliff), "seed {seed}");
        assert!(grid.cells().all(|cell| island.ground(cell) != Ground::Sand || level(cell) == 0), "seed {seed}");
        forms.push(Form::of(island.seed()));
    }
    assert!(Form::ALL.iter().all(|form| forms.contains(form)));
}

#[test]
fn a_flat_island_gains_hills_a_few_cells_a_day_but_never_near_the_players_work() {
    let mut sea = founded(2);
    let grid = sea.island().grid().clone();
    let summit = grid.cells().max_by_key(|&cell| sea.island().shape(cell).level()).unwrap();
    for cell in grid.cells() {
        sea.island_mut().set_shape(cell, Shape::default()).unwrap();
    }
    sea.island_mut().stroke(Pave, &[summit], NOW).unwrap();
    let levels = |sea: &Sea| grid.cells().map(|cell| sea.island().shape(cell).level()).collect::<Vec<_>>();
    for day in 1..=40 {
        let before = levels(&sea);
        sea.catch_up(START.after(Age::days(day)));
        let rises: Vec<i8> = levels(&sea).iter().zip(before).map(|(now, then)| now - then).collect();
        assert!(rises.iter().all(|rise| (0..=1).contains(rise)) && rises.iter().sum::<i8>() <= 4, "day {day}");
    }
    assert!(grid.within(summit, 2).all(|cell| sea.island().shape(cell).level() == 0));
    assert!(levels(&sea).iter().any(|&level| level >= 2));
}

#[test]
fn the_timelapse_shows_what_was_later_erased_or_dug_away() {
    let mut sea = founded(1);
    let cell = sea.island().clearing();
    let (build, erase) = (Work::Edit(Edit::Build(Colour::default())), Work::Edit(Edit::Erase));
    let [raise, dig] = [Raise, Dig].map(Work::Shape);
    for (minute, work) in (1..).zip([raise, build, build, erase, erase, dig, dig]) {
        sea.catch_up(START.after(Age::minutes(minute * 10)));
        let now = sea.clock.now;
        sea.island_mut().work(cell, work, now).unwrap();
    }
    let timeline = Timeline::of(&sea, sea.current());
    let frames = (0..=600).map(|step| timeline.at(step as f32 / 600.0).0);
    let mut seen: Vec<_> = frames.map(|island| (island.shape(cell).level(), island.height(cell))).collect();
    seen.dedup();
    assert!(seen[0] == (0, 0) && seen.contains(&(1, 2)) && seen.last() == Some(&(-1, 0)), "{seen:?}");
}

proptest! {
    #[test]
    fn undo_and_redo_restore_every_state_among_strokes_and_gaps(
        steps in prop::collection::vec((0..6usize, prop::collection::vec(0..6usize, 1..9), 0..8usize), 1..120),
    ) {
        let (mut island, cells) = row("mmt.w.");
        let mut states = vec![land_and_town(&island)];
        for (time, (tool, places, floor)) in (0..).zip(steps) {
            let (stroke, now) = (places.iter().map(|&place| cells[place]).collect::<Vec<_>>(), Moment(time));
            match tool {
                0..3 => drop(island.stroke(Shaping::ALL[tool], &stroke, now)),
                3 => drop(island.work(stroke[0], Work::BuildFloor(floor, Colour::default()), now)),
                4 => drop(island.work(stroke[0], Work::EraseFloor(floor), now)),
                _ => drop(island.edit(stroke[0], Edit::Erase, now)),
            }
            prop_assert!(cells.iter().all(|&cell| island.shape(cell).check(island.plot(cell)).is_ok()));
            states.push(land_and_town(&island));
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            island.undo();
            prop_assert_eq!(&land_and_town(&island), state);
        }
        for state in &states[1..] {
            island.redo();
            prop_assert_eq!(&land_and_town(&island), state);
        }
    }
}

#[test]
fn erasing_in_an_open_ground_floor_takes_up_its_paving_and_leaves_the_house() {
    let (mut island, cells) = row("m.");
    for cell in cells {
        island.work(cell, Work::BuildFloor(1, Colour::default()), NOW).unwrap();
        island.work(cell, Work::Shape(Pave), NOW).unwrap();
        island.work(cell, Work::EraseFloor(0), NOW).unwrap();
        assert_eq!(
            (lie(&island, cell), island.plot(cell).storeys()),
            ((0, false), vec![None, Some(Colour::default())])
        );
        assert_eq!(island.work(cell, Work::EraseFloor(0), NOW), Err(Refusal::NoSuchFloor));
    }
}
