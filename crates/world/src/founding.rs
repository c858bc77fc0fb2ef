//! Raises a new island: a cross of sand, grown by legal changes alone.

use ivyholm_grid::{Cell, Dice, Grid, mix};

use crate::island::smooth_noise;
use crate::{Age, Change, Ground, Island, Moment};

const LAND: usize = 230;
const ROCKS: usize = 9;
const TREES: usize = 10;
const FORESTS: usize = 6;

/// Five cells of sand in the middle of the grid.
pub(crate) fn sandbank(name: String, seed: u64, now: Moment) -> Island {
    let grid = Grid::organic();
    let mut island = Island::empty(grid.clone(), name, seed);
    let middle = grid.cell(0).expect("the grid has cells");
    for cell in grid.beside(middle).chain([middle]) {
        Change::Land.make(&mut island, cell, now);
    }
    island
}

/// An island to build on. Its planted trees are grown, but its wild growth starts at `now`.
pub(crate) fn grown(name: String, seed: u64, now: Moment) -> Island {
    let mut island = sandbank(name, seed, now);
    let grid = island.grid().clone();
    let lie_of_the_land = smooth_noise(&grid, mix(seed, 1), 7);
    let beaches = smooth_noise(&grid, mix(seed, 2), 3);
    let mut dice = Dice::new(seed);
    let mut grow = |island: &mut Island, change: Change, times, when, appeal: &dyn Fn(&Island, Cell) -> Option<i64>| {
        for _ in 0..times {
            let scored = change
                .legal_cells(island)
                .into_iter()
                .filter_map(|cell| appeal(island, cell).map(|appeal| (appeal + dice.below(1000) as i64, cell)));
            let Some((_, cell)) = scored.max() else { break };
            change.make(island, cell, when);
        }
    };
    let count_around = |island: &Island, cell, wanted: &dyn Fn(Cell) -> bool| {
        island.grid().around(cell).iter().filter(|&&near| wanted(near)).count() as i64
    };
    let land_around = |island: &Island, cell| count_around(island, cell, &|near| island.ground(near).is_land());

    // Cells are numbered outward, so the number pulls land to the middle while the noise makes bays and headlands.
    grow(&mut island, Change::Land, LAND - 5, now, &|island, cell| {
        Some(lie_of_the_land[cell.index()] + land_around(island, cell) * 9000 - cell.index() as i64 * 230)
    });
    grow(&mut island, Change::Meadow, LAND, now, &|island, cell| {
        let by_the_sea = land_around(island, cell) < grid.around(cell).len() as i64;
        (!by_the_sea || beaches[cell.index()] < 0).then_some(0)
    });

    let clearing: Vec<Cell> = grid.within(island.clearing(), 3).collect();
    let is_spare = |cell| !clearing.contains(&cell);
    grow(&mut island, Change::Rock, ROCKS, now, &|island, cell| {
        let rocks = count_around(island, cell, &|near| island.ground(near) == Ground::Rock);
        let company = if rocks < 3 { rocks.min(1) * 1200 } else { -5000 };
        (is_spare(cell) && island.is_coast(cell)).then(|| company - land_around(island, cell) * 700)
    });
    let long_ago = now.after(Age::days(-180));
    grow(&mut island, Change::Tree, TREES, long_ago, &|island, cell| {
        let trees = count_around(island, cell, &|near| island.plot(near).structure.is_some());
        is_spare(cell).then(|| i64::from(island.is_wooded(cell)) * 300 + i64::from(trees == 1) * 60)
    });
    grow(&mut island, Change::Forest, FORESTS, now, &|island, cell| {
        is_spare(cell).then(|| count_around(island, cell, &|near| island.ground(near) == Ground::Forest) * 600)
    });
    island
}

/// Every name that the sea gives an island, in an order that follows from the seed.
pub(crate) fn names(seed: u64) -> Vec<String> {
    const STEMS: [&str; 24] = [
        "Fern", "Alder", "Bram", "Tern", "Moss", "Heather", "Gull", "Rowan", "Sorrel", "Wren", "Clover", "Otter",
        "Hazel", "Thistle", "Lark", "Willow", "Amber", "Puffin", "Sedge", "Linden", "Yarrow", "Plover", "Aspen",
        "Marram",
    ];
    const ENDINGS: [&str; 5] = ["holm", "wick", "haven", "mere", "ness"];
    let mut dice = Dice::new(mix(seed, 3));
    let mut names: Vec<_> = STEMS.iter().map(|stem| format!("{stem}{}", ENDINGS[dice.below(ENDINGS.len())])).collect();
    dice.shuffle(&mut names);
    names
}
