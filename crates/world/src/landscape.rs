//! An island's nature: maps that follow from its seed and never change, since share codes rely on them.
//! They use whole numbers only.

use ivyholm_grid::{Cell, Dice, Grid, mix, sort_by_number};

#[derive(Debug, PartialEq)]
pub(crate) struct Landscape {
    /// Where saplings come up.
    pub wooded: Vec<bool>,
    /// How readily each cell rises from the sea, as its place in a queue of all cells. The first is 0.
    pub rises: Vec<i32>,
    /// How well each cell suits a village. It is lowest where farms and woods should be.
    pub homely: Vec<i32>,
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

        let reluctance = |cell: Cell| {
            let (at, index) = (place(cell), cell.index());
            let distance = (at[0] * at[0] + at[1] * at[1]).isqrt();
            // A wedge that stays sea keeps the harbour by the village however far the rest of the coast moves out.
            let (out, across) = (along(at, bay) - 16 * 4, along(at, [-bay[1], bay[0]]).abs());
            let in_bay = (out * 2 / 5 + 30 - across).min(out).max(0);
            let roughness = (broad[index] / 250 + fine[index] / 2600) * distance.min(160) / 160;
            distance + along(at, grain).abs() / 4 + in_bay * 9 + roughness
        };
        let mut queue: Vec<Cell> = grid.cells().collect();
        sort_by_number(&mut queue, |&cell| reluctance(cell));
        let mut rises = vec![0; grid.cell_count()];
        for (position, cell) in (0..).zip(queue) {
            rises[cell.index()] = position;
        }

        let homely = |cell: Cell| {
            let [x, y] = [0, 1].map(|axis| place(cell)[axis] - bay[axis] / 2);
            (village[cell.index()] / 900 - (x * x + y * y).isqrt()) as i32
        };
        Self { wooded: wooded_third(grid, seed), rises, homely: grid.cells().map(homely).collect() }
    }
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
