//! Predicts a value for each cell from the cells already coded, and learns as it goes.
//!
//! Each possible value is scored by a weighted sum of its evidence, and the scores become odds by softmax. The weights
//! start at what suits towns in general and take a Newton step after each cell, so a town's own habits are soon cheap.
//! Only IEEE arithmetic and `libm` are used, so the odds are the same everywhere.

use std::collections::BTreeMap;

use ivyholm_grid::{Cell, Grid, mix};

use crate::coder::Coder;

const MOST_VALUES: usize = 16;
const COUNT: usize = 12;
/// Learning takes nearly all of a reader's time and has no branch for a fuzzer to find, so a fuzzer's build goes without.
const FOR_FUZZER: bool = cfg!(feature = "fuzzing");

/// The first weight of each piece of evidence, and how far it is expected to move. `Predictor::evidence` has the pieces.
pub(crate) type Habits = [(f64, f64); COUNT];

/// Like lies by like.
pub(super) const USUAL: Habits = [
    (0.1, 0.3),
    (0.0, 0.2),
    (0.5, 0.3),
    (0.1, 0.3),
    (0.5, 0.3),
    (3.5, 1.0),
    (0.7, 0.1),
    (0.1, 0.2),
    (0.3, 0.3),
    (0.1, 0.3),
    (0.0, 0.3),
    (0.3, 0.3),
];
/// A house wants a neighbour, but streets keep it from having many.
pub(super) const FOOTPRINTS: Habits = [
    (-0.3, 0.15),
    (-0.1, 0.15),
    (0.7, 0.3),
    (0.0, 0.3),
    (0.5, 0.3),
    (0.0, 1.0),
    (1.05, 0.1),
    (0.1, 0.2),
    (0.3, 0.3),
    (0.3, 0.3),
    (0.8, 0.3),
    (0.0, 0.3),
];
/// A colour is most often one that is already around.
pub(super) const COLOURS: Habits = [
    (0.1, 0.3),
    (-0.2, 0.2),
    (1.4, 0.3),
    (0.3, 0.3),
    (0.3, 0.3),
    (0.0, 1.0),
    (0.75, 0.1),
    (0.4, 0.2),
    (0.1, 0.3),
    (0.0, 0.2),
    (0.0, 0.3),
    (1.2, 0.4),
];

/// The distances, in cell widths, over which a neighbourhood is felt.
const REACHES: [f64; 2] = [1.3, 3.0];

type Tally = [f64; MOST_VALUES];
type Evidence = [f64; COUNT];

/// What else is known of a cell.
#[derive(Clone, Copy)]
pub(crate) struct Clues {
    /// Numbers for its circumstances. Values that came in the same ones before are likelier.
    pub contexts: [usize; 2],
    /// A value that it is likely to repeat.
    pub hint: Option<u8>,
    /// A measure, about zero, that makes any value but 0 likelier.
    pub lean: f64,
    /// A bit for each value that it may have.
    pub allowed: u16,
}

impl Clues {
    pub(crate) fn new(first: usize, second: usize) -> Self {
        Self { contexts: [first, second], hint: None, lean: 0.0, allowed: u16::MAX }
    }
}

/// The values of the cells nearby that are already known.
#[derive(Default)]
struct Neighbourhood {
    beside: Tally,
    at_corners: Tally,
    /// For each of the [`REACHES`], weighted by nearness.
    felt: [Tally; 2],
    /// Stands for the values beside it, in any order.
    pattern: u64,
}

impl Neighbourhood {
    fn of(grid: &Grid, cell: Cell, known: &[Option<u8>]) -> Self {
        let mut near = Self::default();
        for (other, rings) in grid.rings(cell, 5) {
            let Some(value) = known[other.index()].map(usize::from) else { continue };
            if rings == 1 && grid.side_toward(cell, other).is_some() {
                near.beside[value] += 1.0;

                near.pattern = near.pattern.wrapping_add(mix(0, value as u64));
            } else if rings == 1 {
                near.at_corners[value] += 1.0;
            }
            let [x, y] = [0, 1].map(|axis| f64::from(grid.centre(cell)[axis] - grid.centre(other)[axis]));
            for (felt, reach) in near.felt.iter_mut().zip(REACHES) {
                let falling = 1.0 / (1.0 + (x * x + y * y) / (3.0 * reach * reach));
                felt[value] += falling * falling * falling * falling;
            }
        }
        near
    }
}

pub(crate) struct Predictor {
    values: usize,
    weights: Evidence,
    /// How sure it is of the weights: the prior's precision, plus the covariance of all the evidence so far.
    certainty: [Evidence; COUNT],
    overall: Tally,
    by_context: BTreeMap<(usize, u64), Tally>,
}

impl Predictor {
    /// `prior` has an imagined count for each value.
    pub(crate) fn new(prior: &[f64]) -> Self {
        Self::with_habits(prior, USUAL)
    }

    pub(super) fn with_habits(prior: &[f64], habits: Habits) -> Self {
        let precision =
            |row: usize, column: usize| if row == column { 1.0 / (habits[row].1 * habits[row].1) } else { 0.0 };
        Self {
            values: prior.len(),
            weights: habits.map(|(weight, _)| weight),
            certainty: std::array::from_fn(|row| std::array::from_fn(|column| precision(row, column))),
            overall: std::array::from_fn(|value| prior.get(value).copied().unwrap_or(0.0)),
            by_context: BTreeMap::new(),
        }
    }

    /// Codes the values of these cells in turn. `map` has a value for every cell of the grid.
    pub(crate) fn code_map(
        &mut self,
        coder: &mut dyn Coder,
        map: &mut [u8],
        cells: impl Iterator<Item = Cell>,
        clues: impl Fn(Cell) -> Clues,
    ) {
        let grid = Grid::organic();
        let mut known = vec![None; map.len()];
        for cell in cells {
            let near = if FOR_FUZZER { Neighbourhood::default() } else { Neighbourhood::of(&grid, cell, &known) };
            map[cell.index()] = self.code(coder, &near, clues(cell), map[cell.index()]);
            known[cell.index()] = Some(map[cell.index()]);
        }
    }

    /// Codes a value that has no place on the map.
    pub(super) fn code_alone(&mut self, coder: &mut dyn Coder, clues: Clues, value: u8) -> u8 {
        self.code(coder, &Neighbourhood::default(), clues, value)
    }

    fn code(&mut self, coder: &mut dyn Coder, near: &Neighbourhood, clues: Clues, value: u8) -> u8 {
        if FOR_FUZZER {
            return self.code_unlearned(coder, clues, value);
        }
        let keys = [(0, near.pattern), (1, clues.contexts[0] as u64), (2, clues.contexts[1] as u64)];
        let tallies = keys.map(|key| self.by_context.get(&key).copied().unwrap_or_default());
        let evidence: Vec<Evidence> =
            (0..self.values).map(|value| self.evidence(value, near, &tallies, clues)).collect();
        let is_allowed = |value: usize| clues.allowed >> value & 1 == 1;
        let power = |value: usize| {
            let score: f64 = evidence[value].iter().zip(&self.weights).map(|(piece, weight)| piece * weight).sum();
            if is_allowed(value) { libm::exp(score.clamp(-80.0, 80.0)) } else { 0.0 }
        };
        let powers: Vec<f64> = (0..self.values).map(power).collect();
        let all: f64 = powers.iter().sum();
        let chances: Vec<f64> = powers.iter().map(|power| power / all).collect();
        let odds = |value: usize| (chances[value] * 65536.0) as u32 + 2 * u32::from(is_allowed(value));
        let value = coder.choice(&(0..self.values).map(odds).collect::<Vec<_>>(), value.into());
        self.learn(&evidence, &chances, value);
        self.overall[value] += 1.0;
        for key in keys {
            self.by_context.entry(key).or_default()[value] += 1.0;
        }
        value as u8
    }

    /// The first allowed value is much the likeliest, so a short payload is a sparse island.
    fn code_unlearned(&self, coder: &mut dyn Coder, clues: Clues, value: u8) -> u8 {
        let mut odds: [u32; MOST_VALUES] = std::array::from_fn(|value| u32::from(clues.allowed >> value & 1));
        odds[clues.allowed.trailing_zeros() as usize] = 4 * self.values as u32;
        coder.choice(&odds[..self.values], value.into()) as u8
    }

    fn evidence(&self, value: usize, near: &Neighbourhood, tallies: &[Tally; 3], clues: Clues) -> Evidence {
        let total = |tally: &Tally| tally.iter().sum::<f64>();
        let common = self.overall[value] / total(&self.overall);
        // How much commoner the value is in a tally than overall, with so many imagined counts to steady it.
        let lift =
            |tally: &Tally, steadying: f64| libm::log((tally[value] / common + steadying) / (total(tally) + steadying));
        let around = |value: usize| near.beside.get(value).map_or(0.0, |beside| beside + near.at_corners[value]);
        [
            near.beside[value],
            near.at_corners[value],
            around(value).min(1.0),
            lift(&near.felt[0], 0.5),
            lift(&near.felt[1], 1.0),
            f64::from(clues.hint == Some(value as u8)),
            libm::log(common),
            lift(&tallies[0], 8.0),
            lift(&tallies[1], 5.0),
            lift(&tallies[2], 5.0),
            if value > 0 { clues.lean } else { 0.0 },
            // Heights and ages that are one apart go together, and so do neighbours on the palette.
            if self.values > 2 { (around(value + 1) + around(value.wrapping_sub(1))).min(1.0) } else { 0.0 },
        ]
    }

    fn learn(&mut self, evidence: &[Evidence], chances: &[f64], value: usize) {
        let expected: Evidence =
            std::array::from_fn(|piece| evidence.iter().zip(chances).map(|(one, chance)| one[piece] * chance).sum());
        let surprise =
            |value: usize| -> Evidence { std::array::from_fn(|piece| evidence[value][piece] - expected[piece]) };
        for (other, chance) in chances.iter().enumerate() {
            // What did come counts for a part, which keeps the step short after a value that was thought impossible.
            let (apart, share) = (surprise(other), 0.8 * chance + 0.2 * f64::from(other == value));
            for (row, first) in self.certainty.iter_mut().zip(apart) {
                for (entry, second) in row.iter_mut().zip(apart) {
                    *entry += share * first * second;
                }
            }
        }
        let step = solve(self.certainty, surprise(value));
        for (weight, step) in self.weights.iter_mut().zip(step) {
            *weight += step;
        }
    }
}

/// Gaussian elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [Evidence; COUNT], mut vector: Evidence) -> Evidence {
    for pivot in 0..COUNT {
        let pivot_row = matrix[pivot];
        for row in (0..COUNT).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            for (entry, above) in matrix[row].iter_mut().zip(pivot_row) {
                *entry -= factor * above;
            }
            vector[row] -= factor * vector[pivot];
        }
    }
    std::array::from_fn(|row| vector[row] / matrix[row][row])
}
