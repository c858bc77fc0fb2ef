//! How high a cell lies, and whether it is paved.

use crate::{Moment, Plot, StructureKind};

/// A cell's level and paving. The default is sea level, as nature left it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    level: i8,
    is_paved: bool,
    worked: Option<Moment>,
}

impl Shape {
    /// The level of a canal.
    pub const CANAL: i8 = -1;
    /// The highest level. Each is one storey above the last.
    pub const HIGHEST: i8 = 5;

    /// Ground that the island lifted by itself, or `None` if there is no such level.
    pub fn natural(level: i8) -> Option<Self> {
        (0..=Self::HIGHEST).contains(&level).then_some(Self { level, ..Self::default() })
    }

    /// Ground that the player last shaped at `since`, or `None` if there is no such level.
    pub fn worked(level: i8, is_paved: bool, since: Moment) -> Option<Self> {
        (Self::CANAL..=Self::HIGHEST).contains(&level).then_some(Self { level, is_paved, worked: Some(since) })
    }

    /// From [`Shape::CANAL`] to [`Shape::HIGHEST`].
    pub fn level(self) -> i8 {
        self.level
    }

    /// The level of a ground floor here. A canal's water lies at 0, as the sea's does.
    pub fn base(self) -> usize {
        self.level.max(0) as usize
    }

    /// Whether it is dug below the sea.
    pub fn is_canal(self) -> bool {
        self.level == Self::CANAL
    }

    /// Whether it is paved.
    pub fn is_paved(self) -> bool {
        self.is_paved
    }

    /// When the player last shaped it, or `None` if it is as nature left it.
    pub fn since(self) -> Option<Moment> {
        self.worked
    }

    /// Whether neither paving nor a canal takes up the cell.
    pub fn is_open(self) -> bool {
        !self.is_paved && !self.is_canal()
    }

    /// Whether a cell that holds this plot can have the shape, and if not, why.
    pub fn check(self, plot: &Plot) -> Result<(), &'static str> {
        let is_land = plot.ground.is_land();
        let suits_a_street = |kind| matches!(kind, StructureKind::Well | StructureKind::Market) && is_land;
        match plot.structure {
            _ if !is_land && self.is_canal() => Err("a canal is dug in water"),
            _ if !is_land && !self.is_paved && self != Self::default() => Err("water is raised without paving"),
            Some(_) if self.is_canal() => Err("a structure stands in a canal"),
            Some(structure) if self.is_paved && !suits_a_street(structure.kind) => Err("a structure is paved over"),
            _ => Ok(()),
        }
    }
}
