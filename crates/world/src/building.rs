//! What the player's tools do to an island.

use ivyholm_grid::{Cell, mix};

use crate::{Colour, Column, Island, MAX_FLOORS, Moment, Plot, Step};

/// One use of a tool on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds a floor.
    Build(Colour),
    /// Takes off the top floor, or removes a structure.
    Erase,
    /// Recolours one floor, counted from 0.
    PaintFloor(usize, Colour),
    /// Recolours every floor.
    PaintColumn(Colour),
}

/// Why an [`Edit`] changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The margin stays empty sea.
    Margin,
    /// The column already has all its floors.
    TooTall,
    /// A structure that does not give way stands there.
    Occupied,
    /// The cell is free.
    NothingToErase,
    /// There is no such floor.
    NothingToPaint,
}

impl Refusal {
    /// The key of the message that explains it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Margin => "refusal-margin",
            Self::TooTall => "refusal-too-tall",
            Self::Occupied => "refusal-occupied",
            Self::NothingToErase => "refusal-nothing-to-erase",
            Self::NothingToPaint => "refusal-nothing-to-paint",
        }
    }
}

impl Island {
    /// Applies an edit and records it for undo.
    pub fn edit(&mut self, cell: Cell, edit: Edit, now: Moment) -> Result<(), Refusal> {
        let after = self.preview(cell, edit, now)?;
        let before = self.plot(cell).clone();
        if before != after {
            self.set_plot(cell, after.clone());
            let displaced = self.make_way(cell);
            self.history.record(Step { cell, before, after, displaced });
        }
        Ok(())
    }

    /// The colour of a new floor when the player has chosen none: the column's own, or else a warm one for the cell.
    pub fn natural_colour(&self, cell: Cell) -> Colour {
        const WARM: [u8; 12] = [0, 0, 0, 1, 1, 2, 2, 14, 14, 14, 11, 8];
        let pick = WARM[(mix(0, cell.index() as u64) % WARM.len() as u64) as usize];
        self.plot(cell).floors().last().copied().or(Colour::new(pick)).unwrap_or_default()
    }

    /// What the cell would hold after an edit.
    pub fn preview(&self, cell: Cell, edit: Edit, now: Moment) -> Result<Plot, Refusal> {
        let mut plot = self.plot(cell).clone();
        match (edit, &mut plot.column) {
            (Edit::Build(_), _) if self.grid().in_margin(cell) => return Err(Refusal::Margin),
            (Edit::Build(_), Some(column)) if column.floors.len() == MAX_FLOORS => return Err(Refusal::TooTall),
            (Edit::Build(colour), Some(column)) => column.floors.push(colour),
            (Edit::Build(_), None) if plot.structure.is_some_and(|structure| !structure.kind.gives_way()) => {
                return Err(Refusal::Occupied);
            }
            (Edit::Build(colour), None) => {
                plot.column = Column::new(vec![colour], now);
                plot.structure = None;
            }
            (Edit::Erase, Some(column)) if column.floors.len() > 1 => drop(column.floors.pop()),
            (Edit::Erase, None) if plot.structure.is_none() => return Err(Refusal::NothingToErase),
            (Edit::Erase, _) => {
                let cleared = if plot.ground.is_land() { now } else { Moment::default() };
                plot = Plot { column: None, structure: None, cleared, ..plot };
            }
            (Edit::PaintFloor(floor, colour), Some(column)) => {
                *column.floors.get_mut(floor).ok_or(Refusal::NothingToPaint)? = colour;
            }
            (Edit::PaintColumn(colour), Some(column)) => column.floors.fill(colour),
            (Edit::PaintFloor(..) | Edit::PaintColumn(_), None) => return Err(Refusal::NothingToPaint),
        }
        Ok(plot)
    }
}
