//! What the player's tools do to an island.

use ivyholm_grid::{Cell, mix};

use crate::growth::Wild;
use crate::{Colour, Column, Island, MAX_FLOORS, Moment, Plot, Shape, Shaping, Step};

/// One use of a tool on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds a floor.
    Build(Colour),
    /// Takes off the top floor, or removes a structure, a sapling or at last the paving.
    Erase,
    /// Recolours one floor, counted from 0.
    PaintFloor(usize, Colour),
    /// Recolours every floor.
    PaintColumn(Colour),
}

/// An [`Edit`], or any other use of a tool on one cell. Floors are counted from 0, gaps included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Work {
    /// That edit.
    Edit(Edit),
    /// Puts a floor in this place, and leaves gaps under it if need be.
    BuildFloor(usize, Colour),
    /// Takes out this floor. What is above stays up.
    EraseFloor(usize),
    /// Paves, raises or digs.
    Shape(Shaping),
}

/// Why an [`Edit`] or other [`Work`] changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The margin stays empty sea.
    Margin,
    /// The column already has all its floors.
    TooTall,
    /// A structure that does not give way stands there.
    Occupied,
    /// The cell is free, and no sapling grows on it.
    NothingToErase,
    /// There is no such floor.
    NothingToPaint,
    /// There is no such floor to take out.
    NoSuchFloor,
    /// There is a floor in that place already.
    FloorTaken,
    /// A canal is filled by raising it.
    Canal,
    /// Bare water cannot be raised.
    PaveFirst,
    /// The cell is at the highest level.
    TooHigh,
    /// It is water already.
    TooLow,
    /// It is a quay at sea level, which goes by being erased.
    LowestQuay,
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
            Self::NoSuchFloor => "refusal-no-such-floor",
            Self::FloorTaken => "refusal-floor-taken",
            Self::Canal => "refusal-canal",
            Self::PaveFirst => "refusal-pave-first",
            Self::TooHigh => "refusal-too-high",
            Self::TooLow => "refusal-too-low",
            Self::LowestQuay => "refusal-lowest-quay",
        }
    }
}

impl Island {
    /// Applies an edit and records it for undo.
    pub fn edit(&mut self, cell: Cell, edit: Edit, now: Moment) -> Result<(), Refusal> {
        self.work(cell, Work::Edit(edit), now)
    }

    /// The same for any work.
    pub fn work(&mut self, cell: Cell, work: Work, now: Moment) -> Result<(), Refusal> {
        self.take_step(cell, work, now, false).map(drop)
    }

    /// Says whether anything changed. A step that `joins` is undone with the one before it.
    pub(crate) fn take_step(&mut self, cell: Cell, work: Work, at: Moment, joins: bool) -> Result<bool, Refusal> {
        let (after, before) = (self.preview_work(cell, work, at)?, (self.plot(cell).clone(), self.shape(cell)));
        let has_changed = before != after;
        if has_changed {
            self.put(cell, after.0.clone(), after.1);
            let displaced = self.make_way(cell);
            self.identity.note_change();
            self.history.record(Step { cell, before, after, at, joins, displaced });
        }
        Ok(has_changed)
    }

    /// The colour of a new floor when the player has chosen none: the column's own, or else a warm one for the cell.
    pub fn natural_colour(&self, cell: Cell) -> Colour {
        const WARM: [u8; 12] = [0, 0, 0, 1, 1, 2, 2, 14, 14, 14, 11, 8];
        let pick = WARM[(mix(0, cell.index() as u64) % WARM.len() as u64) as usize];
        self.plot(cell).floors().last().copied().or(Colour::new(pick)).unwrap_or_default()
    }

    /// What the cell would hold after an edit.
    pub fn preview(&self, cell: Cell, edit: Edit, now: Moment) -> Result<Plot, Refusal> {
        self.preview_work(cell, Work::Edit(edit), now).map(|(plot, _)| plot)
    }

    /// What the cell would hold after any work, and its shape.
    pub fn preview_work(&self, cell: Cell, work: Work, now: Moment) -> Result<(Plot, Shape), Refusal> {
        let (plot, shape) = (self.plot(cell), self.shape(cell));
        let mut storeys = plot.storeys();
        match work {
            Work::Shape(shaping) => return self.shaped(cell, shaping, now),
            Work::Edit(Edit::Erase) if storeys.is_empty() => return self.cleared(cell, now),
            Work::Edit(Edit::Erase) => drop(storeys.pop()),
            Work::Edit(Edit::Build(colour)) => {
                return self.preview_work(cell, Work::BuildFloor(storeys.len(), colour), now);
            }
            Work::BuildFloor(..) if self.grid().in_margin(cell) => return Err(Refusal::Margin),
            Work::BuildFloor(MAX_FLOORS.., _) => return Err(Refusal::TooTall),
            Work::BuildFloor(..) if plot.structure.is_some_and(|structure| !structure.kind.gives_way()) => {
                return Err(Refusal::Occupied);
            }
            Work::BuildFloor(floor, colour) => {
                storeys.resize(storeys.len().max(floor + 1), None);
                if storeys[floor].replace(colour).is_some() {
                    return Err(Refusal::FloorTaken);
                }
            }
            Work::EraseFloor(0) if storeys.first() == Some(&None) && shape.is_paved() => {
                return Ok((plot.clone(), self.unpaved(cell, now)));
            }
            Work::EraseFloor(floor) => drop(storeys.get_mut(floor).and_then(Option::take).ok_or(Refusal::NoSuchFloor)?),
            Work::Edit(Edit::PaintFloor(floor, colour)) => {
                *storeys.get_mut(floor).and_then(Option::as_mut).ok_or(Refusal::NothingToPaint)? = colour;
            }
            Work::Edit(Edit::PaintColumn(_)) if storeys.is_empty() => return Err(Refusal::NothingToPaint),
            Work::Edit(Edit::PaintColumn(colour)) => {
                for floor in storeys.iter_mut().flatten() {
                    *floor = colour;
                }
            }
        }
        let mut column =
            plot.column.as_ref().map_or_else(|| Column::with_gaps(&storeys, now), |old| old.rebuilt(&storeys));
        // A cottage that the player builds on or paints is theirs.
        if let Some(column) = column.as_mut().filter(|_| !matches!(work, Work::Edit(Edit::Erase) | Work::EraseFloor(_)))
        {
            column.round = None;
        }
        let plot = Plot { column, structure: None, ..*plot };
        Ok((if plot.column.is_some() { plot } else { plot.cleared_at(now) }, shape))
    }

    /// What Erase leaves of a cell without a column.
    fn cleared(&self, cell: Cell, now: Moment) -> Result<(Plot, Shape), Refusal> {
        let (plot, shape) = (self.plot(cell), self.shape(cell));
        let shape = match plot.structure {
            Some(_) => shape,
            None if shape.is_paved() => self.unpaved(cell, now),
            None if shape.is_canal() => return Err(Refusal::Canal),
            None if self.wild(cell, now) < Some(Wild::Sapling) => return Err(Refusal::NothingToErase),
            None => shape,
        };
        Ok((Plot { column: None, structure: None, ..*plot }.cleared_at(now), shape))
    }
}
