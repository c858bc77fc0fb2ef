//! Levels, paving and gaps in both kinds of code.

use ivyholm_code::*;
use ivyholm_grid::{Cell, Grid};
use ivyholm_world::*;
use proptest::prelude::*;

fn founded(seed: u64) -> Island {
    let founding = Founding { seed, neighbours: 0, ..Founding::default() };
    Sea::found(&founding, Reading { unix: 1_800_000_000, offset: 0 }).unwrap().island().clone()
}

fn seen(island: &Island, cell: Cell) -> (bool, i8, bool, Vec<Option<Colour>>) {
    let shape = island.shape(cell);
    (island.ground(cell).is_land(), shape.level(), shape.is_paved(), island.plot(cell).storeys())
}

#[test]
fn a_town_that_shapes_nothing_has_the_code_that_it_would_on_a_flat_island() {
    let (mut hilly, mut flat) = (founded(1), Island::empty(Grid::organic(), String::new(), 0));
    for cell in Grid::organic().within(hilly.clearing(), 1) {
        for island in [&mut hilly, &mut flat] {
            island.edit(cell, Edit::Build(Colour::default()), Moment(0)).unwrap();
        }
    }
    assert!(of_town(&hilly) == of_town(&flat) && of_town(&hilly).starts_with("ivy1"));
    hilly.stroke(Shaping::Pave, &[hilly.clearing()], Moment(0)).unwrap();
    assert!(of_town(&hilly).starts_with("ivy2"));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn both_kinds_of_code_keep_what_was_shaped(
        seed in 0..12u64,
        steps in prop::collection::vec((0..5usize, 0..500usize, 0..8usize), 1..60),
    ) {
        let (mut island, grid, now) = (founded(seed), Grid::organic(), Moment(0));
        island.stroke(Shaping::Pave, &[island.clearing()], now).unwrap();
        for (tool, place, floor) in steps {
            let cell = grid.cell(place).unwrap();
            match tool {
                0..3 => drop(island.stroke(Shaping::ALL[tool], grid.near(cell, floor % 3), now)),
                _ => drop(island.work(cell, Work::BuildFloor(floor, island.natural_colour(cell)), now)),
            }
        }
        let code = of_island(&island, now);
        let copy = read(&code, Moment(99)).unwrap();
        prop_assert_eq!(grid.cells().find(|&cell| seen(&copy, cell) != seen(&island, cell)), None);
        prop_assert_eq!(of_island(&copy, Moment(99)), code);

        let town = read(&of_town(&island), now).unwrap();
        let is_worked = |&cell: &Cell| island.height(cell) > 0 || island.shape(cell).since().is_some();
        let mut setting = grid.cells().filter(is_worked).flat_map(|cell| grid.within(cell, 2));
        prop_assert_eq!(setting.find(|&cell| seen(&town, cell) != seen(&island, cell)), None);
    }
}
