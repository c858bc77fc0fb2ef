//! An island's nature: maps that follow from its seed. Share codes rely on `wooded` and `rises`, so those never change.
//! They use whole numbers only.

use ivyholm_grid::{Cell, Dice, Grid, mix, sort_by_number};

use crate::relief::Relief;

/// About so many cells have risen when a player arrives.
const FIRST_LAND: i32 = 250;

#[derive(Debug, PartialEq)]
pub(crate) struct Landscape {
    /// Where saplings may come up.
    pub wooded: Vec<bool>,
    /// The two parts of the later land that are left to the woods.
    pub deep_woods: Vec<bool>,
    /// How readily each cell of a round island rises from the sea, as its place in a queue of all cells. The first is 0.
    pub rises: Vec<i32>,
    /// How well each cell suits a village. It is lowest where farms and woods should be.
    pub homely: Vec<i32>,
    pub relief: Relief,
}

impl Landscape {
    pub(crate) fn new(grid: &Grid, seed: u64) -> Self {
        let mut dice = Dice::new(mix(seed, 1));
        // Directions, as vectors of length about 64.
        let mut bearing = || loop {
            let [x, y] = [(); 2].map(|()| dice.below(129) as i64 - 64);
            if (60 * 60..=64 * 64).contains(&(x * x + y * y)) {
                break [x, y];
            }
        };
        let (bay, grain) = (bearing(), bearing());
        // The bay opens to the south, where the first view is from.
        let bay = [bay[0] * 3 / 4, -bay[1].abs().max(42)];
        let (broad, fine, village) = (
            smooth_noise(grid, mix(seed, 2), 14),
            smooth_noise(grid, mix(seed, 3), 3),
            smooth_noise(grid, mix(seed, 4), 8),
        );
        let place = |cell| grid.centre(cell).map(|axis| (axis * 16.0) as i64);
        let along = |[x, y]: [i64; 2], [dx, dy]: [i64; 2]| (x * dx + y * dy) / 64;

        // A wedge that stays sea keeps the harbour by the village however far the rest of the coast moves out.
        let in_bay = |at: [i64; 2]| {
            let (out, across) = (along(at, bay) - 16 * 4, along(at, [-bay[1], bay[0]]).abs());
            (out * 2 / 5 + 30 - across).min(out).max(0)
        };
        let rises = ranks(grid, &|cell| {
            let (at, index) = (place(cell), cell.index());
            let distance = (at[0] * at[0] + at[1] * at[1]).isqrt();
            let roughness = (broad[index] / 250 + fine[index] / 2600) * distance.min(160) / 160;
            distance + along(at, grain).abs() / 4 + in_bay(at) * 9 + roughness
        });
        let relief = Relief::new(grid, seed, &in_bay, [&broad, &fine]);

        let homely = |cell: Cell| {
            let [x, y] = [0, 1].map(|axis| place(cell)[axis] - bay[axis] / 2);
            (village[cell.index()] / 900 - (x * x + y * y).isqrt()) as i32
        };
        let homely: Vec<i32> = grid.cells().map(homely).collect();
        let deep_woods = deep_woods(grid, &relief, &homely);
        Self { wooded: wooded_third(grid, seed), deep_woods, rises, homely, relief }
    }

    /// Whether saplings do come up on a cell. The first land has them in clumps all over, for a new player to see. Later
    /// land has them only in the deep woods, so that an old island keeps open meadow.
    pub(crate) fn sprouts(&self, cell: Cell) -> bool {
        let index = cell.index();
        self.wooded[index] && (self.relief.rises[index] < FIRST_LAND || self.deep_woods[index])
    }
}

/// One lies where a village would be least at home, and the other as far from that as can be.
fn deep_woods(grid: &Grid, relief: &Relief, homely: &[i32]) -> Vec<bool> {
    const RADIUS: i64 = 5 * 16;
    let distance = |a: Cell, b: Cell| {
        let [x, y] = [0, 1].map(|axis| (grid.centre(a)[axis] * 16.0) as i64 - (grid.centre(b)[axis] * 16.0) as i64);
        (x * x + y * y).isqrt()
    };
    let ring = || grid.cells().filter(|cell| (FIRST_LAND..2 * FIRST_LAND).contains(&relief.rises[cell.index()]));
    let first = ring().min_by_key(|cell| homely[cell.index()]);
    let hearts = [first, first.and_then(|first| ring().max_by_key(|&cell| distance(cell, first)))];
    grid.cells().map(|cell| hearts.iter().flatten().any(|&heart| distance(cell, heart) < RADIUS)).collect()
}

/// Each cell's place in a queue of all cells, with the least reluctant first.
pub(crate) fn ranks(grid: &Grid, reluctance: &dyn Fn(Cell) -> i64) -> Vec<i32> {
    let mut queue: Vec<Cell> = grid.cells().collect();
    sort_by_number(&mut queue, |&cell| reluctance(cell));
    let mut ranks = vec![0; grid.cell_count()];
    for (position, cell) in (0..).zip(queue) {
        ranks[cell.index()] = position;
    }
    ranks
}

/// A whole number for each cell that varies gently from place to place, more so with each round of `smoothing`.
fn smooth_noise(grid: &Grid, seed: u64, smoothing: usize) -> Vec<i64> {
    let mut noise: Vec<i64> =
        grid.cells().map(|cell| (mix(seed, cell.index() as u64) >> 44) as i64 - (1 << 19)).collect();
    for _ in 0..smoothing {
        let mean = |cell: Cell| {
            let around = grid.around(cell);
            (noise[cell.index()] + around.iter().map(|near| noise[near.index()]).sum::<i64>())
                / (around.len() as i64 + 1)
        };
        noise = grid.cells().map(mean).collect();
    }
    noise
}

/// Smooth noise makes the clumps. Ranking it among the cells nearby, and not over the map, gives every meadow its third.
fn wooded_third(grid: &Grid, seed: u64) -> Vec<bool> {
    let noise = smooth_noise(grid, seed, 1);
    let stands_out = |cell: Cell| {
        let (higher, all) = grid.within(cell, 3).fold((0, 0), |(higher, all), near| {
            (higher + usize::from(noise[near.index()] > noise[cell.index()]), all + 1)
        });
        higher * 3 < all
    };
    grid.cells().map(stands_out).collect()
}
