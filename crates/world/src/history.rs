//! Undo and redo.

use ivyholm_grid::Cell;

use crate::{Island, Plot};

/// One edit, as the whole plot before and after, so that undoing it brings back ages too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cell that changed.
    pub cell: Cell,
    /// What it held.
    pub before: Plot,
    /// What it came to hold.
    pub after: Plot,
}

/// An island's edits. In both lists the last step is the next to be taken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Steps that can be undone.
    pub done: Vec<Step>,
    /// Steps that can be redone.
    pub undone: Vec<Step>,
}

impl History {
    pub(crate) fn record(&mut self, step: Step) {
        self.done.push(step);
        self.undone.clear();
    }
}

/// What an undo or a redo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    /// The cell that changed, or `None` if no step was left.
    pub cell: Option<Cell>,
    /// Steps dropped on the way, because the island has since changed their cells.
    pub skipped: usize,
}

impl Island {
    /// Takes back the newest edit that still fits.
    pub fn undo(&mut self) -> Travel {
        self.travel(|history| (&mut history.done, &mut history.undone), |step| (&step.after, &step.before))
    }

    /// Makes again the last undone edit that still fits.
    pub fn redo(&mut self) -> Travel {
        self.travel(|history| (&mut history.undone, &mut history.done), |step| (&step.before, &step.after))
    }

    fn travel(
        &mut self,
        lists: fn(&mut History) -> (&mut Vec<Step>, &mut Vec<Step>),
        plots: fn(&Step) -> (&Plot, &Plot),
    ) -> Travel {
        let mut skipped = 0;
        while let Some(step) = lists(&mut self.history).0.pop() {
            let (cell, (expected, wanted)) = (step.cell, plots(&step));
            if self.plot(cell) == expected {
                self.set_plot(cell, wanted.clone());
                lists(&mut self.history).1.push(step);
                return Travel { cell: Some(cell), skipped };
            }
            skipped += 1;
        }
        Travel { cell: None, skipped }
    }
}
