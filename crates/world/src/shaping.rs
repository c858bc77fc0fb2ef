//! Pave, Raise and Dig, and the strokes that are drawn with them.

use ivyholm_grid::Cell;

use crate::{Island, Moment, Plot, Refusal, Shape, Work};

named_enum! {
    /// A tool that shapes the land. None changes a cell's ground.
    pub enum Shaping { Pave = "pave", Raise = "raise", Dig = "dig" }
}

/// What came of a stroke.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stroke {
    /// The cells that changed.
    pub changed: Vec<Cell>,
    /// The first cell that refused and was passed over, with the reason.
    pub passed_over: Option<(Cell, Refusal)>,
}

impl Island {
    /// Uses a tool once on each cell, however often it is named, as one step of undo. Cells that refuse are passed over.
    /// If nothing else changed, the first of them is the error.
    pub fn stroke(&mut self, shaping: Shaping, cells: &[Cell], now: Moment) -> Result<Stroke, (Cell, Refusal)> {
        let mut stroke = Stroke { changed: Vec::new(), passed_over: None };
        for &cell in cells {
            if stroke.changed.contains(&cell) {
                continue;
            }
            match self.take_step(cell, Work::Shape(shaping), now, !stroke.changed.is_empty()) {
                Ok(has_changed) => stroke.changed.extend(has_changed.then_some(cell)),
                Err(refusal) => stroke.passed_over = stroke.passed_over.or(Some((cell, refusal))),
            }
        }
        match stroke.passed_over {
            Some(refused) if stroke.changed.is_empty() => Err(refused),
            _ => Ok(stroke),
        }
    }

    pub(crate) fn shaped(&self, cell: Cell, shaping: Shaping, now: Moment) -> Result<(Plot, Shape), Refusal> {
        let (plot, shape) = (self.plot(cell).clone(), self.shape(cell));
        let (is_land, level, is_paved) = (plot.ground.is_land(), shape.level(), shape.is_paved());
        let (level, is_paved) = match shaping {
            _ if self.grid().in_margin(cell) => return Err(Refusal::Margin),
            Shaping::Pave if is_paved => return Ok((plot, shape)),
            Shaping::Pave => (level, true),
            Shaping::Raise if !is_land && !is_paved => return Err(Refusal::PaveFirst),
            Shaping::Raise if level == Shape::HIGHEST => return Err(Refusal::TooHigh),
            Shaping::Raise => (level + 1, is_paved),
            Shaping::Dig if !is_land && level == 0 && is_paved => return Err(Refusal::LowestQuay),
            Shaping::Dig if !is_land && level == 0 || shape.is_canal() => return Err(Refusal::TooLow),
            // A canal that is dug through a street is meant to be seen.
            Shaping::Dig => (level - 1, is_paved && level > 0),
        };
        let after = self.worked(cell, level, is_paved, now);
        let is_resurfaced = (after.is_paved(), after.is_canal()) != (shape.is_paved(), shape.is_canal());
        match plot.structure {
            _ if !is_resurfaced => Ok((plot, after)),
            Some(structure) if !structure.kind.gives_way() => Err(Refusal::Occupied),
            _ => Ok((Plot { structure: None, ..plot.cleared_at(now) }, after)),
        }
    }

    pub(crate) fn unpaved(&self, cell: Cell, now: Moment) -> Shape {
        let level = if self.ground(cell).is_land() { self.shape(cell).level() } else { 0 };
        self.worked(cell, level, false, now)
    }

    /// Flat, bare ground keeps the player's mark only where the island would otherwise lift it again.
    fn worked(&self, cell: Cell, level: i8, is_paved: bool, now: Moment) -> Shape {
        let would_stay = !self.ground(cell).is_land() || self.relief().levels[cell.index()] == 0;
        Shape::worked(level, is_paved, now).filter(|_| level != 0 || is_paved || !would_stay).unwrap_or_default()
    }
}
