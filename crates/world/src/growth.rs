//! Growth as a function of age. Nothing here is stored, so it cannot depend on the game having been open.

use ivyholm_grid::Cell;

use crate::{Age, Ground, Island, Moment, StructureKind};

/// The age at which each whole stage is reached.
const MARKS: [Age; 7] =
    [Age(0), Age::minutes(10), Age::hours(4), Age::hours(12), Age::days(3), Age::days(14), Age::days(365)];

/// How far something has grown, from 0 to 6. It runs smoothly, and ever more slowly, through the named stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Stage(pub f32);

impl Stage {
    /// First ivy leaves, and tufts of grass.
    pub const TEN_MINUTES: Self = Self(1.0);
    /// Ivy at the ground-floor windows, flower boxes, and meadow flowers.
    pub const FOUR_HOURS: Self = Self(2.0);
    /// First moss, and saplings.
    pub(crate) const TWELVE_HOURS: Self = Self(3.0);
    /// Ivy on the second floor, and woods.
    pub const THREE_DAYS: Self = Self(4.0);
    /// Ivy at the eaves, mossy roofs, and full crowns.
    pub const TWO_WEEKS: Self = Self(5.0);
    /// Wisteria.
    pub const ONE_MONTH: Self = Self(5.23);
    /// Climbing roses.
    pub const ONE_SEASON: Self = Self(5.57);
    /// Swallows' nests.
    pub const HALF_A_YEAR: Self = Self(5.78);
    /// A small tree in a gutter. Growth ends.
    pub const ONE_YEAR: Self = Self(6.0);

    /// The stage of anything this old.
    pub fn at(age: Age) -> Self {
        let Some(next) = MARKS.iter().position(|&mark| age < mark) else { return Self::ONE_YEAR };
        let Some(reached) = next.checked_sub(1) else { return Self(0.0) };
        let (from, to, age) = (MARKS[reached].0 as f64, MARKS[next].0 as f64, age.0 as f64);
        let share = if reached == 0 { age / to } else { libm::log(age / from) / libm::log(to / from) };
        // Rounding must not carry an age over a mark that it has not reached.
        Self(((reached as f64 + share) as f32).min((next as f32).next_down()))
    }

    /// How much of its final ivy a building has, from 0 to 1.
    pub fn ivy(self) -> f32 {
        self.between([0.0, 0.03, 0.2, 0.33, 0.55, 0.85, 1.0])
    }

    /// How much of its final moss a roof has, from 0 to 1.
    pub fn moss(self) -> f32 {
        if self < Self::TWELVE_HOURS { 0.0 } else { self.between([0.0, 0.0, 0.0, 0.05, 0.3, 0.7, 1.0]) }
    }

    fn between(self, at_marks: [f32; 7]) -> f32 {
        let reached = (self.0 as usize).min(5);
        at_marks[reached] + (at_marks[reached + 1] - at_marks[reached]) * (self.0 - reached as f32)
    }
}

/// The tallest thing that has come up by itself on a free cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wild {
    /// Tufts on meadow, dune grass on sand.
    Grass,
    /// Meadow flowers.
    Flowers,
    /// A young tree.
    Sapling,
    /// A tree.
    Tree,
}

impl Wild {
    /// The name used in JSON and in message keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grass => "grass",
            Self::Flowers => "flowers",
            Self::Sapling => "sapling",
            Self::Tree => "tree",
        }
    }
}

impl Island {
    /// The stage of whatever grows on a cell: a column's ivy, a structure, the ivy on paving's walls, or the wild.
    pub fn stage(&self, cell: Cell, now: Moment) -> Stage {
        let (plot, shape) = (self.plot(cell), self.shape(cell));
        let paved = shape.since().filter(|_| shape.is_paved() && plot.is_free());
        Stage::at(now.since(paved.unwrap_or(plot.growing_since())))
    }

    /// Whether a cell holds a tree that came up by itself, and has gone on counting its age from the bare meadow.
    pub fn is_self_sown(&self, cell: Cell) -> bool {
        let plot = self.plot(cell);
        self.is_wooded(cell)
            && plot.structure.is_some_and(|tree| tree.kind == StructureKind::Tree && tree.since == plot.cleared)
    }

    /// What grows wild on a cell.
    pub fn wild(&self, cell: Cell, now: Moment) -> Option<Wild> {
        let succession: &[(Stage, Wild)] = &[
            (Stage::TEN_MINUTES, Wild::Grass),
            (Stage::FOUR_HOURS, Wild::Flowers),
            (Stage::TWELVE_HOURS, Wild::Sapling),
            (Stage::THREE_DAYS, Wild::Tree),
        ];
        let reach = match self.ground(cell) {
            _ if !self.is_free(cell) && !self.is_self_sown(cell) => 0,
            Ground::Meadow if self.is_self_sown(cell) || self.takes_saplings(cell) => 4,
            Ground::Meadow => 2,
            Ground::Sand => 1,
            Ground::Water | Ground::Rock | Ground::Forest => 0,
        };
        let stage = self.stage(cell, now);
        succession[..reach].iter().rev().find(|(needed, _)| stage >= *needed).map(|&(_, wild)| wild)
    }
}
