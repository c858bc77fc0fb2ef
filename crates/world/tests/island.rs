//! Building, undoing and growing.

use std::sync::Arc;

use ivyholm_grid::{Cell, Grid};
use ivyholm_world::growth::{Stage, Wild};
use ivyholm_world::*;
use proptest::prelude::*;

const READING: Reading = Reading { unix: 1_800_000_000, offset: 0 };

fn founded(seed: u64) -> Island {
    Sea::found(&Founding { seed, ..Founding::default() }, READING).unwrap().island().clone()
}

fn colour(number: u8) -> Colour {
    Colour::new(number).unwrap()
}

/// The middle of a square grid, from rows of `.` water, `s` sand, `m` meadow, and `t` tree.
fn drawn(rows: &[&str]) -> (Island, impl Fn(usize, usize) -> Cell + use<>) {
    let grid = Arc::new(Grid::square(11));
    let mut island = Island::empty(grid.clone(), String::new(), 0);
    let cell = move |x: usize, y: usize| grid.cell((y + 2) * 11 + x + 2).unwrap();
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            let ground = match letter {
                's' => Ground::Sand,
                'm' | 't' => Ground::Meadow,
                _ => Ground::Water,
            };
            let structure =
                (letter == 't').then_some(Structure { kind: StructureKind::Tree, since: Moment(-5), round: 0 });
            island.set_plot(cell(x, y), Plot { ground, structure, ..Plot::default() });
        }
    }
    (island, cell)
}

#[test]
fn a_refused_edit_changes_nothing() {
    let (mut island, at) = drawn(&[]);
    for _ in 0..8 {
        island.edit(at(0, 0), Edit::Build(colour(1)), Moment(0)).unwrap();
    }
    let before = island.clone();
    for (cell, edit, refusal) in [
        (at(0, 0), Edit::Build(colour(1)), Refusal::TooTall),
        (at(7, 0), Edit::Build(colour(1)), Refusal::Margin),
        (at(1, 0), Edit::Erase, Refusal::NothingToErase),
        (at(1, 0), Edit::PaintColumn(colour(1)), Refusal::NothingToPaint),
        (at(0, 0), Edit::PaintFloor(8, colour(1)), Refusal::NothingToPaint),
    ] {
        assert_eq!(island.edit(cell, edit, Moment(9)), Err(refusal));
    }
    assert_eq!(island, before);
}

#[test]
fn a_column_keeps_its_first_brick_and_clears_the_ground_when_it_goes() {
    let (mut island, at) = drawn(&["t"]);
    let cell = at(0, 0);
    island.edit(cell, Edit::Build(colour(1)), Moment(10)).unwrap();
    island.edit(cell, Edit::Build(colour(2)), Moment(20)).unwrap();
    island.edit(cell, Edit::PaintFloor(0, colour(3)), Moment(30)).unwrap();
    assert_eq!(island.plot(cell).column, Column::new(vec![colour(3), colour(2)], Moment(10)));
    assert_eq!(island.plot(cell).structure, None);
    island.edit(cell, Edit::PaintColumn(colour(4)), Moment(30)).unwrap();
    assert_eq!(island.plot(cell).floors(), [colour(4); 2]);
    island.edit(cell, Edit::Erase, Moment(40)).unwrap();
    island.edit(cell, Edit::Erase, Moment(50)).unwrap();
    assert_eq!(*island.plot(cell), Plot { ground: Ground::Meadow, cleared: Moment(50), ..Plot::default() });
}

#[test]
fn undo_skips_a_step_that_no_longer_fits() {
    let (mut island, at) = drawn(&["..t"]);
    island.edit(at(0, 0), Edit::Build(colour(0)), Moment(0)).unwrap();
    island.edit(at(2, 0), Edit::Erase, Moment(0)).unwrap();
    island.set_plot(at(2, 0), Plot { ground: Ground::Rock, ..Plot::default() });
    assert_eq!(island.undo(), Travel { cell: Some(at(0, 0)), skipped: 1 });
    assert_eq!(island.ground(at(2, 0)), Ground::Rock);
    assert_eq!(island.undo(), Travel { cell: None, skipped: 0 });
}

#[test]
fn the_meadow_passes_each_mark_on_time() {
    let island = founded(3);
    let meadow = |wooded| {
        let fits = |(cell, plot): &(Cell, &Plot)| {
            plot.ground == Ground::Meadow && plot.is_free() && island.is_wooded(*cell) == wooded
        };
        island.plots().find(fits).unwrap().0
    };
    let mut before = None;
    for (age, wild) in [
        (Age::minutes(10), Wild::Grass),
        (Age::hours(4), Wild::Flowers),
        (Age::hours(12), Wild::Sapling),
        (Age::days(3), Wild::Tree),
    ] {
        assert_eq!(island.wild(meadow(true), Moment(age.0 - 1)), before);
        assert_eq!(island.wild(meadow(true), Moment(age.0)), Some(wild));
        before = Some(wild);
    }
    assert_eq!(island.wild(meadow(false), Moment(Age::days(900).0)), Some(Wild::Flowers));
}

#[test]
fn ivy_and_moss_grow_for_a_year() {
    let ages = [Age::hours(12), Age::days(1), Age::days(3), Age::days(14), Age::days(200), Age::days(365)];
    for [young, old] in ages.windows(2).map(|pair| [pair[0], pair[1]].map(Stage::at)) {
        assert!(young.ivy() < old.ivy() && young.moss() < old.moss());
    }
    assert_eq!((Stage::at(Age(0)).ivy(), Stage::at(Age::hours(11)).moss()), (0.0, 0.0));
    assert!(Stage::at(Age::minutes(10)).ivy() > 0.0 && Stage::at(Age::hours(12)).moss() > 0.0);
    assert_eq!((Stage::at(Age::days(9000)).ivy(), Stage::at(Age::days(9000)).moss()), (1.0, 1.0));
}

proptest! {
    #[test]
    fn undo_and_redo_restore_every_state(edits in prop::collection::vec((0..4usize, 0..4u8, 0..16u8), 1..300)) {
        let (mut island, at) = drawn(&["tms."]);
        let plots = |island: &Island| island.plots().map(|(_, plot)| plot.clone()).collect::<Vec<_>>();
        let mut states = vec![plots(&island)];
        for (time, (x, tool, paint)) in edits.into_iter().enumerate() {
            let paint = colour(paint);
            let edit = [Edit::Build(paint), Edit::Erase, Edit::PaintFloor(1, paint), Edit::PaintColumn(paint)];
            let _ = island.edit(at(x, 0), edit[usize::from(tool)], Moment(time as i64));
            states.push(plots(&island));
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            island.undo();
            prop_assert_eq!(&plots(&island), state);
        }
        for state in &states[1..] {
            island.redo();
            prop_assert_eq!(&plots(&island), state);
        }
    }
}
