//! The outline and the hills that an island grows toward. They follow from its seed, in whole numbers.

use ivyholm_grid::{Cell, Dice, Grid, mix};

use crate::landscape::ranks;

/// Lengths are counted in so many parts of a cell's width.
const PARTS: i64 = 16;

named_enum! {
    /// The kind of island that a seed gives.
    pub enum Form {
        Crescent = "crescent", Ridge = "ridge", Twins = "twins", Table = "table", Islets = "islets", Peak = "peak",
    }
}

/// A line from one point to another, in cell widths. South is down y, and every island starts at the origin.
type Line = [i8; 4];

struct Design {
    /// Land spreads evenly from these. Each has a head start, in parts.
    spines: &'static [(Line, i64)],
    /// Each crest's level, how far it stays level in parts, and the parts from there to each step down.
    hills: &'static [(Line, i64, i64, i64)],
    /// The middle of the low ground by the southern shore that is left for a town.
    haven: [i8; 2],
}

impl Form {
    /// The form of the island with this seed.
    pub fn of(seed: u64) -> Self {
        Self::ALL[(mix(seed, 20) % Self::ALL.len() as u64) as usize]
    }

    fn design(self) -> Design {
        match self {
            Self::Crescent => Design {
                spines: &[
                    ([-2, 3, 2, 3], 34),
                    ([-4, 3, -9, -1], 12),
                    ([4, 3, 9, -1], 12),
                    ([-10, -2, -8, -9], 0),
                    ([10, -2, 9, -7], 0),
                ],
                hills: &[([-3, 5, 2, 5], 3, 20, 16), ([-9, -2, -5, 4], 2, 14, 18), ([9, -1, 5, 4], 1, 22, 16)],
                haven: [0, -1],
            },
            Self::Ridge => Design {
                spines: &[([-14, 2, 14, 2], 0), ([-1, 0, 1, 0], 14)],
                hills: &[([-5, 3, 6, 3], 4, 14, 13), ([-13, 2, 13, 2], 2, 16, 14)],
                haven: [0, -3],
            },
            Self::Twins => Design {
                spines: &[([-7, 2, -7, 3], 52), ([7, 4, 7, 4], 46), ([-6, -2, 5, 1], 8)],
                hills: &[([-7, 4, -7, 4], 5, 16, 15), ([7, 4, 7, 4], 4, 16, 16)],
                haven: [-4, -3],
            },
            Self::Table => Design {
                spines: &[([-2, 3, 2, 3], 40), ([0, -4, 0, 0], 0)],
                hills: &[([-2, 4, 2, 4], 3, 130, 3), ([2, 6, 3, 6], 4, 22, 8)],
                haven: [0, -5],
            },
            Self::Islets => Design {
                spines: &[
                    ([0, 0, 0, 2], 52),
                    ([-11, -5, -11, -4], 4),
                    ([11, -5, 11, -5], 2),
                    ([-10, 9, -9, 10], 6),
                    ([12, 5, 12, 6], 0),
                    ([4, 14, 4, 14], -4),
                ],
                hills: &[([0, 4, 1, 4], 4, 14, 13), ([-10, 9, -10, 9], 2, 18, 16), ([12, 5, 12, 5], 2, 16, 16)],
                haven: [0, -2],
            },
            Self::Peak => Design {
                spines: &[([0, 2, 0, 2], 16), ([0, -2, 0, 2], 0)],
                hills: &[([0, 4, 0, 4], 5, 20, 20)],
                haven: [0, -4],
            },
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Relief {
    /// How readily each cell rises from the sea, as its place in a queue of all cells. The first is 0.
    pub rises: Vec<i32>,
    /// The level that each cell would like.
    pub levels: Vec<i8>,
    /// Where land begins apart from the rest, on a sea with a history.
    pub islets: Vec<Cell>,
}

impl Relief {
    /// `in_bay` says how far a place lies in the water that is kept for a harbour.
    pub(crate) fn new(grid: &Grid, seed: u64, in_bay: &dyn Fn([i64; 2]) -> i64, [broad, fine]: [&[i64]; 2]) -> Self {
        let (form, mut dice) = (Form::of(seed), Dice::new(mix(seed, 21)));
        let Design { spines, hills, haven } = form.design();
        // Each island is turned a little, and half of them are mirrored.
        let (sine, mirror) = (dice.below(57) as i64 - 28, [1, -1][dice.below(2)]);
        let cosine = (64 * 64 - sine * sine).isqrt();
        let place = |cell| grid.centre(cell).map(|axis| (axis * PARTS as f32) as i64);
        let turned = |cell| {
            let [x, y] = place(cell);
            [(x * cosine - y * sine) / 64 * mirror, (x * sine + y * cosine) / 64]
        };

        let rises = ranks(grid, &|cell| {
            let (at, index) = (turned(cell), cell.index());
            let nearest_two = spines.iter().fold([i64::MAX; 2], |[first, second], &(line, start)| {
                let away = distance(at, line) - start;
                [first.min(away), second.min(first.max(away))]
            });
            let in_strait = if form == Form::Islets { (36 - (nearest_two[1] - nearest_two[0])).max(0) } else { 0 };
            // The bay opens later on an island whose town lies further south.
            let [x, y] = place(cell);
            let bay = in_bay([x, y - (i64::from(haven[1]) + 1) * PARTS]);
            nearest_two[0] + in_strait * 5 + bay * 9 + broad[index] / 3000 + fine[index] / 7000
        });

        let level = |cell: Cell| {
            let (at, index) = (turned(cell), cell.index());
            let on_hill = |&(line, top, flat, step): &(Line, i64, i64, i64)| {
                top - ((distance(at, line) + fine[index] / 9000 - flat).max(0) + step - 1) / step
            };
            // Land that comes in later years has knolls of its own.
            let knoll = (broad[index] / 22_000).min((distance(at, [0; 4]) - 12 * PARTS) / PARTS).min(3);
            let out_of_haven = (distance(at, [haven[0], haven[1], haven[0], haven[1]]) - 3 * PARTS) / 5;
            hills.iter().map(on_hill).fold(knoll, i64::max).min(out_of_haven).max(0) as i8
        };
        let middle = |&(line, _): &(Line, i64)| grid.buildable().min_by_key(|&cell| distance(turned(cell), line));
        let islets = spines[1..].iter().filter(|_| form == Form::Islets).filter_map(middle).collect();
        Self { rises, levels: grid.cells().map(level).collect(), islets }
    }
}

/// From a point to a line, in parts.
fn distance([x, y]: [i64; 2], line: Line) -> i64 {
    let [from_x, from_y, to_x, to_y] = line.map(|axis| i64::from(axis) * PARTS);
    let ([x, y], [dx, dy]) = ([x - from_x, y - from_y], [to_x - from_x, to_y - from_y]);
    let whole = (dx * dx + dy * dy).max(1);
    let along = (x * dx + y * dy).clamp(0, whole);
    ((x - dx * along / whole).pow(2) + (y - dy * along / whole).pow(2)).isqrt()
}
