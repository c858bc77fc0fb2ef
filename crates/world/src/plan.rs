//! The daily plan: what an island could do, what its director would, and what the rest waits for.

use ivyholm_grid::{Cell, sort_by_number};

use crate::{Change, Choice, Day, Island, director};

/// Why a change has no legal cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// The condition with this key needs so many more of something.
    More(&'static str, usize),
    /// No cell meets all the conditions with these keys.
    Place(Vec<&'static str>),
}

/// An island's choices for one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Each legal change with its cells, the suggestion's first.
    pub changes: Vec<(Change, Vec<Cell>)>,
    /// Every other change.
    pub waiting: Vec<(Change, Waiting)>,
    /// What the director would do. `None` means a quiet day.
    pub suggestion: Option<Choice>,
}

impl Island {
    /// The plan for a turn on `day`, with its actions in the usual order.
    pub fn plan(&self, day: Day) -> Plan {
        let mut plan = Plan {
            changes: Vec::new(),
            waiting: Vec::new(),
            suggestion: director::suggest(self, day, director::Brief::Whole),
        };
        for &change in Change::ALL {
            match change.rule().cells(self) {
                cells if cells.is_empty() => plan.waiting.push((change, self.waiting(change))),
                cells => plan.changes.push((change, cells)),
            }
        }
        let suggested = plan.suggestion.map(|choice| choice.change);
        sort_by_number(&mut plan.changes, |&(change, _)| (Some(change) != suggested).into());
        plan
    }

    /// Where the director would put a change, if it has a place for it.
    pub fn best_place(&self, change: Change, day: Day) -> Option<Cell> {
        director::place(self, change, day, &mut day.dice(self, "place"))
    }

    fn waiting(&self, change: Change) -> Waiting {
        let rule = change.rule();
        // A limit that has been reached is listed last in a rule, and matters most.
        let lacking = rule
            .conditions
            .iter()
            .rev()
            .find_map(|condition| Some((condition.key, condition.lack(self).filter(|&lack| lack > 0)?)));
        if let Some((key, count)) = lacking {
            return Waiting::More(key, count);
        }
        let count = (1..rule.conditions.len())
            .find(|&count| rule.cells_passing(self, count).is_empty())
            .unwrap_or(rule.conditions.len());
        Waiting::Place(
            rule.conditions[..count]
                .iter()
                .filter(|condition| condition.lack(self).is_none())
                .map(|condition| condition.key)
                .collect(),
        )
    }
}
