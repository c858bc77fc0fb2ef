//! Undo and redo, and the record of what edits did away with.

use ivyholm_grid::Cell;

use crate::{Change, Displaced, Island, Moment, Plot, Shape};

/// One edit of one cell, as all that it held before and after, so that undoing it brings back ages too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cell that changed.
    pub cell: Cell,
    /// What it held.
    pub before: (Plot, Shape),
    /// What it came to hold.
    pub after: (Plot, Shape),
    /// When it was first taken.
    pub at: Moment,
    /// Whether it is of one stroke with the step that lies before it in its list.
    pub joins: bool,
    /// Those who had to leave the cell when the step was last taken, in either direction, as they were before.
    pub displaced: Displaced,
}

/// What a cell held until an edit did away with some of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Former {
    /// The cell.
    pub cell: Cell,
    /// What it held.
    pub held: (Plot, Shape),
    /// When that ended.
    pub until: Moment,
}

/// An island's edits. In both lists of steps the last is the next to be taken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Steps that can be undone.
    pub done: Vec<Step>,
    /// Steps that can be redone.
    pub undone: Vec<Step>,
    /// For the timelapse, oldest first. What still stands tells its own age, and is not in here.
    pub former: Vec<Former>,
}

impl Step {
    fn loss(&self) -> Option<Former> {
        let ((before, shape), (after, new_shape)) = (&self.before, &self.after);
        let is_loss = after.floors().len() < before.floors().len()
            || before.structure.is_some() && after.structure.is_none()
            || shape != new_shape && *shape != Shape::default();
        is_loss.then(|| Former { cell: self.cell, held: self.before.clone(), until: self.at })
    }
}

impl History {
    /// Every save holds them all, so beyond so many the oldest are forgotten.
    pub const MOST_FORMER: usize = 2000;

    /// How many steps there are to undo, with a stroke as one.
    pub fn edits(&self) -> usize {
        self.done.iter().filter(|step| !step.joins).count()
    }

    pub(crate) fn record(&mut self, step: Step) {
        self.remember(&step);
        self.done.push(step);
        self.undone.clear();
    }

    fn remember(&mut self, step: &Step) {
        self.former.extend(step.loss());
        self.former.drain(..self.former.len().saturating_sub(Self::MOST_FORMER));
    }

    /// What was undone never happened.
    fn forget(&mut self, step: &Step) {
        if let Some(loss) = step.loss() {
            self.former.pop_if(|last| *last == loss);
        }
    }

    /// The list that steps are taken from, and the one that they go to.
    fn lists(&mut self, way: Way) -> (&mut Vec<Step>, &mut Vec<Step>) {
        match way {
            Way::Back => (&mut self.done, &mut self.undone),
            Way::Forward => (&mut self.undone, &mut self.done),
        }
    }
}

#[derive(Clone, Copy)]
enum Way {
    Back,
    Forward,
}

/// What an undo or a redo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    /// The cell that changed, or one of a stroke's, or `None` if no step was left.
    pub cell: Option<Cell>,
    /// Steps dropped on the way, because the island has since changed their cells, or replaced what they would bring back.
    pub skipped: usize,
}

impl Island {
    /// Takes back the newest edit or stroke that still fits.
    pub fn undo(&mut self) -> Travel {
        self.travel(Way::Back)
    }

    /// Makes again the last undone edit or stroke that still fits.
    pub fn redo(&mut self) -> Travel {
        self.travel(Way::Forward)
    }

    fn travel(&mut self, way: Way) -> Travel {
        let (mut travel, mut is_partial) = (Travel { cell: None, skipped: 0 }, false);
        while let Some(mut step) = self.history.lists(way).0.pop() {
            let ends_stroke = !std::mem::replace(&mut step.joins, travel.cell.is_some());
            if self.retake(&mut step, way) {
                travel.cell = Some(step.cell);
                self.history.lists(way).1.push(step);
            } else {
                is_partial = true;
            }
            if ends_stroke {
                travel.skipped += usize::from(std::mem::take(&mut is_partial));
                if travel.cell.is_some() {
                    break;
                }
            }
        }
        travel
    }

    /// Takes a step either way, if it still fits its cell.
    fn retake(&mut self, step: &mut Step, way: Way) -> bool {
        let ((expected, expected_shape), (wanted, wanted_shape)) = match way {
            Way::Back => (&step.after, &step.before),
            Way::Forward => (&step.before, &step.after),
        };
        let (cell, present) = (step.cell, self.plot(step.cell));
        let cleared = if present.ground == expected.ground { wanted.cleared } else { present.cleared };
        let plot = Plot { ground: present.ground, raised: present.raised, cleared, ..wanted.clone() };
        // A step that left the shape alone does not mind that the island has lifted the cell since.
        let reshapes = expected_shape != wanted_shape;
        let shape = if reshapes { *wanted_shape } else { self.shape(cell) };
        // A column stands on any ground, so it does not mind that the sand under it has turned to meadow.
        let ground_will_do = present.ground == expected.ground || wanted.structure.is_none();
        let restored = wanted.structure.filter(|_| present.structure.is_none());
        let restored = restored.and_then(|structure| Change::from_name(structure.kind.name()));
        let fits = (&present.column, present.structure) == (&expected.column, expected.structure)
            && (!reshapes || self.shape(cell) == *expected_shape)
            && shape.check(&plot).is_ok()
            && ground_will_do
            && !restored.is_some_and(|change| change.rule().is_at_limit(self));
        if fits {
            self.put(cell, plot, shape);
            self.identity.note_change();
            self.bring_back(std::mem::take(&mut step.displaced));
            step.displaced = self.make_way(cell);
            match way {
                Way::Back => self.history.forget(step),
                Way::Forward => self.history.remember(step),
            }
        }
        fits
    }
}
