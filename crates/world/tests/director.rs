//! The director's taste, over years, alone and with awkward players.

use ivyholm_grid::{Cell, Dice};
use ivyholm_world::story::Aside;
use ivyholm_world::*;
use proptest::prelude::*;

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };
const SEAFARING: [StructureKind; 4] =
    [StructureKind::Jetty, StructureKind::Boat, StructureKind::Harbour, StructureKind::Lighthouse];

fn alone(seed: u64, sandbank: bool) -> Sea {
    Sea::found(&Founding { seed, name: None, sandbank, neighbours: 0 }, START).unwrap()
}

fn pass(sea: &mut Sea, days: u32) {
    sea.catch_up(START.after(Age::days((sea.clock.day + days).into())));
}

fn changes(sea: &Sea) -> Vec<Option<Change>> {
    sea.logbook().posts().map(|(_, post)| post.change.map(|choice| choice.change)).collect()
}

fn build(sea: &mut Sea, cells: &[Cell]) {
    let now = sea.clock.now;
    for &cell in cells.iter() {
        sea.island_mut().edit(cell, Edit::Build(Colour::default()), now).unwrap();
    }
}

/// Those of the cells that have free water beside them which joins the margin.
fn with_sea_access(island: &Island, cells: &[Cell]) -> Vec<Cell> {
    let grid = island.grid();
    let mut sea: Vec<Cell> = grid.cells().filter(|&cell| grid.in_margin(cell)).collect();
    let mut is_sea: Vec<bool> = grid.cells().map(|cell| grid.in_margin(cell)).collect();
    while let Some(cell) = sea.pop() {
        sea.extend(grid.beside(cell).filter(|&near| {
            *island.plot(near) == Plot::default() && !std::mem::replace(&mut is_sea[near.index()], true)
        }));
    }
    cells.iter().copied().filter(|&cell| grid.beside(cell).any(|near| is_sea[near.index()])).collect()
}

fn assert_variety(sea: &Sea) {
    let changes = changes(sea);
    assert!(!changes.windows(3).any(|days| days == [Some(Change::House); 3]));
    for &change in Change::ALL {
        assert!(
            changes.windows(60).all(|days| days.iter().filter(|&&day| day == Some(change)).count() <= 20),
            "{change:?}"
        );
    }
}

#[test]
fn a_sandbank_keeps_pace_on_nine_seeds_in_ten() {
    let keeps_pace = |seed| {
        let mut sea = alone(seed, true);
        pass(&mut sea, 730);
        let by =
            |day: usize, wanted: &[Change]| wanted.iter().all(|&change| changes(&sea)[..day].contains(&Some(change)));
        by(30, &[Change::House]) && by(365, &Change::LANDMARKS) && by(730, Change::ALL)
    };
    assert!((100..130).filter(|&seed| keeps_pace(seed)).count() >= 27);
}

#[test]
fn an_island_left_alone_grows_with_taste() {
    let mut served = Vec::new();
    for seed in 0..8 {
        let mut sea = alone(seed, true);
        let seafaring =
            |island: &Island| SEAFARING.iter().flat_map(|&kind| island.structures(kind)).collect::<Vec<_>>();
        while sea.island().land() < 150 {
            assert_eq!(seafaring(sea.island()), []);
            pass(&mut sea, 1);
        }
        pass(&mut sea, 500);
        assert!(!sea.island().is_grown());
        pass(&mut sea, 900);
        let (island, grid) = (sea.island(), sea.island().grid());
        assert_variety(&sea);
        assert!(island.is_grown() && island.land() * 5 <= grid.buildable().count() * 3, "seed {seed}");
        assert!(
            seafaring(island).len() >= 6 && with_sea_access(island, &seafaring(island)) == seafaring(island),
            "seed {seed}"
        );
        let pasture = island.plots().filter(|(_, plot)| plot.ground == Ground::Meadow && plot.is_free()).count();
        assert!(pasture * 10 >= island.land(), "seed {seed}");

        // Cells are numbered outward, so the first so many are a disc of the same area.
        let round = grid
            .cells()
            .take(island.land())
            .filter(|&cell| grid.beside(cell).any(|near| near.index() >= island.land()))
            .count();
        let coast = grid.cells().filter(|&cell| island.is_coast(cell)).count();
        assert!(coast * 4 >= round * 5, "seed {seed}: {coast} cells of coast, and a disc has {round}");
        let share = |cells: Vec<Cell>, kind| {
            cells.iter().filter(|&&cell| grid.beside(cell).any(|near| island.structure(near) == Some(kind))).count()
                * 100
                / cells.len()
        };
        served.push(share(island.houses().collect(), StructureKind::Path));
        assert!(share(island.structures(StructureKind::Field).collect(), StructureKind::Field) >= 70, "seed {seed}");

        let posts: Vec<&Post> = sea.logbook().posts().map(|(_, post)| post).collect();
        for (day, landmark) in changes(&sea)
            .into_iter()
            .enumerate()
            .filter_map(|(day, change)| Some((day, change.filter(|change| Change::LANDMARKS.contains(change))?)))
        {
            assert!(
                posts[day - 2..day].iter().all(|post| post.story.aside == Aside::Omen(landmark)),
                "seed {seed}, day {day}"
            );
        }
        let is_surprise = |post: &&Post| {
            matches!(post.story.aside, Aside::Marvel | Aside::Omen(_))
                || post.change.is_some_and(|choice| choice.change.is_notable())
        };
        assert!(posts.windows(22).all(|days| days.iter().any(is_surprise)), "seed {seed}");
    }
    assert!(served.iter().sum::<usize>() >= 75 * served.len() && served.iter().all(|&share| share >= 50), "{served:?}");
}

#[test]
fn the_first_island_has_a_clearing_and_woods_to_come_and_its_neighbours_are_villages() {
    for seed in 0..12 {
        let mut sea = Sea::found(&Founding { seed, ..Founding::default() }, START).unwrap();
        let (island, grid) = (sea.island().clone(), sea.island().grid().clone());
        let own = sea.logbook().posts().filter(|(_, post)| post.island == island.id);
        assert_eq!(own.clone().count(), 180);
        assert!(own.filter_map(|(_, post)| post.change).all(|choice| choice.change <= Change::Tree));
        assert!(
            sea.islands()[1..].iter().all(|other| other.houses().count() >= 10 && other.life().inhabitants.len() >= 10)
        );

        let woods =
            island.plots().filter(|(_, plot)| plot.structure.is_some() || plot.ground == Ground::Forest).count();
        assert!(
            island.land() > 180 && woods > 0 && woods * 8 <= island.land() && island.life().animals.is_empty(),
            "seed {seed}"
        );
        assert!(grid.cells().all(|cell| island.wild(cell, sea.clock.now).is_none()));
        assert!(
            grid.within(island.clearing(), 1).all(|cell| island.plot(cell).is_free() && island.ground(cell).is_land()),
            "seed {seed}"
        );
        assert!(grid.within(island.clearing(), 2).any(|cell| island.is_coast(cell)), "seed {seed}");

        let meadow: Vec<_> =
            grid.cells().filter(|&cell| island.ground(cell) == Ground::Meadow && island.plot(cell).is_free()).collect();
        pass(&mut sea, 6);
        let trees: Vec<_> = meadow.iter().filter(|&&cell| sea.island().is_self_sown(cell)).collect();
        assert!((0.2..0.45).contains(&(trees.len() as f32 / meadow.len() as f32)), "seed {seed}");
        assert!(
            trees.iter().filter(|&&&cell| grid.around(cell).iter().any(|&near| island.is_wooded(near))).count() * 10
                >= trees.len() * 9
        );
    }
}

#[test]
fn awkward_players_neither_stall_the_island_nor_are_buried() {
    type Player = fn(&Island) -> Vec<Cell>;
    let founding_cells: Player = |island| island.grid().cells().filter(|&cell| island.ground(cell).is_land()).collect();
    let fence: Player = |island| {
        let is_offshore = |&cell: &Cell| {
            !island.ground(cell).is_land()
                && island.grid().around(cell).iter().any(|&near| island.ground(near).is_land())
        };
        island.grid().cells().filter(is_offshore).collect()
    };
    let every_meadow: Player =
        |island| island.grid().cells().filter(|&cell| island.ground(cell) == Ground::Meadow).collect();
    let waterfront: Player = |island| {
        island.grid().cells().filter(|&cell| island.is_coast(cell) && island.grid().centre(cell)[1] < 0.0).collect()
    };
    for (name, player, sandbank) in [
        ("cross", founding_cells, true),
        ("fence", fence, false),
        ("meadows", every_meadow, false),
        ("waterfront", waterfront, false),
    ] {
        for seed in 0..4 {
            let mut sea = alone(seed, sandbank);
            let cells = player(sea.island());
            build(&mut sea, &cells);
            let (before, open) = (sea.island().clone(), with_sea_access(sea.island(), &cells));
            pass(&mut sea, 500);
            let island = sea.island();
            assert!(cells.iter().all(|&cell| island.plot(cell).column == before.plot(cell).column), "{name} {seed}");
            assert!(island.life().inhabitants.len() >= 30, "{name} {seed}");
            if name == "fence" {
                // All its shore is the player's waterfront.
                assert_eq!(island.land(), before.land());
                continue;
            }
            assert!(island.land() >= before.land() + 400, "{name} {seed}");
            assert!(with_sea_access(island, &open).len() >= open.len(), "{name} {seed}");
            let rose_beside = |&cell: &Cell| {
                island.ground(cell).is_land()
                    && !before.ground(cell).is_land()
                    && island.grid().beside(cell).any(|near| cells.contains(&near))
            };
            assert!(
                island.grid().cells().filter(rose_beside).count() <= if name == "cross" { 2 } else { 0 },
                "{name} {seed}"
            );
            assert!(
                Change::LANDMARKS.iter().all(|&landmark| changes(&sea).contains(&Some(landmark))),
                "{name} {seed}: {:?}",
                island.memory.firsts
            );
        }
    }
}

#[test]
fn five_hundred_empty_houses_fill_with_settlers_and_the_days_stay_varied() {
    let mut sea = alone(1, false);
    let cells: Vec<_> = sea.island().grid().buildable().step_by(2).take(500).collect();
    build(&mut sea, &cells);
    pass(&mut sea, 30);
    assert!(sea.logbook().posts().skip(180).all(|(_, post)| post.settled[0] == 3 && post.settled[1] <= 3));
    pass(&mut sea, 300);
    assert_variety(&sea);
    let island = sea.island();
    assert!(island.houses().filter(|&cell| island.household(cell).count() == 0).count() < 5);
    let names: std::collections::BTreeSet<_> =
        island.life().inhabitants.iter().map(|person| person.name.person()).collect();
    assert_eq!(names.len(), island.life().inhabitants.len());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, max_shrink_iters: 0, ..ProptestConfig::default() })]

    /// Each turn's daily change is judged on the island as it was. What else the turn made is judged by what it left.
    #[test]
    fn years_of_days_taps_and_erases_make_only_legal_changes(seed: u64, sandbank: bool) {
        let mut sea = alone(seed, sandbank);
        let mut dice = Dice::new(seed);
        for _ in 0..900 {
            let now = sea.clock.now;
            let island = sea.island_mut();
            let grid = island.grid().clone();
            for _ in 0..dice.below(4) {
                let cell = grid.cell(dice.below(island.land() + 40)).unwrap();
                match dice.below(8) {
                    0..3 => drop(island.edit(cell, Edit::Build(Colour::default()), now)),
                    3..6 => drop(island.edit(cell, Edit::Erase, now)),
                    6 => drop(island.undo()),
                    _ => drop(island.redo()),
                }
            }
            let (before, plan) = (sea.island().clone(), sea.plan(0));
            let chosen = plan.changes.get(dice.below(60)).map(|(change, cells)| Choice::new(*change, cells[dice.below(cells.len())]));
            let post = sea.take_turn(0, &Orders { choice: chosen, ..Orders::default() }).unwrap();
            prop_assert!(chosen.is_some() || post.change == plan.suggestion);
            prop_assert!(post.change.is_none_or(|choice| choice.change.rule().check(&before, choice.cell, choice.variety).is_ok()));

            let island = sea.island();
            prop_assert_eq!(island.clone().set_life(island.life().clone()), Ok(()));
            for (cell, plot) in island.plots().filter(|&(cell, plot)| plot != before.plot(cell) && post.change.is_none_or(|choice| choice.cell != cell)) {
                let was = before.plot(cell);
                prop_assert!(!grid.in_margin(cell) && plot.column == was.column && (was.is_free() || plot.structure == was.structure));
                prop_assert!(was.ground.is_land() || was.is_free() && grid.beside(cell).any(|near| island.ground(near).is_land() || island.height(near) > 0));
                let is_square = |&corner: &_| grid.cells_at(corner).iter().all(|&near| island.structure(near) == Some(StructureKind::Path));
                prop_assert!(plot.structure == was.structure || !grid.corners(cell).iter().any(is_square));
            }
            pass(&mut sea, 1);
        }
    }
}
