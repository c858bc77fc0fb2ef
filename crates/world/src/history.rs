//! Undo and redo.

use ivyholm_grid::Cell;

use crate::{Change, Displaced, Island, Plot};

/// One edit, as the whole plot before and after, so that undoing it brings back ages too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cell that changed.
    pub cell: Cell,
    /// What it held.
    pub before: Plot,
    /// What it came to hold.
    pub after: Plot,
    /// Those who had to leave the cell when the step was last taken, in either direction, as they were before.
    pub displaced: Displaced,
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
    /// Steps dropped on the way, because the island has since changed their cells, or replaced what they would bring back.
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
        while let Some(mut step) = lists(&mut self.history).0.pop() {
            let (cell, (expected, wanted)) = (step.cell, plots(&step));
            let present = self.plot(cell);
            // A column stands on any ground, so it does not mind that the sand under it has turned to meadow.
            let ground_will_do = present.ground == expected.ground || wanted.structure.is_none();
            let restored = wanted.structure.and_then(|structure| Change::from_name(structure.kind.name()));
            let is_one_too_many = restored.is_some_and(|change| change.rule().is_at_limit(self));
            if (&present.column, present.structure) == (&expected.column, expected.structure)
                && ground_will_do
                && !is_one_too_many
            {
                let cleared = if present.ground == expected.ground { wanted.cleared } else { present.cleared };
                self.set_plot(cell, Plot { ground: present.ground, raised: present.raised, cleared, ..wanted.clone() });
                self.bring_back(std::mem::take(&mut step.displaced));
                step.displaced = self.make_way(cell);
                lists(&mut self.history).1.push(step);
                return Travel { cell: Some(cell), skipped };
            }
            skipped += 1;
        }
        Travel { cell: None, skipped }
    }
}
