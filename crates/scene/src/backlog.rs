//! Cells that wait for some work, each once, in the order of their coming.

use std::collections::VecDeque;

use ivyholm_grid::Cell;

pub(crate) struct Backlog {
    cells: VecDeque<Cell>,
    is_waiting: Vec<bool>,
}

impl Backlog {
    pub(crate) fn new(cell_count: usize) -> Self {
        Self { cells: VecDeque::new(), is_waiting: vec![false; cell_count] }
    }

    pub(crate) fn add(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_waiting[cell.index()], true) {
            self.cells.push_back(cell);
        }
    }

    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.is_waiting[cell.index()]
    }

    pub(crate) fn take(&mut self) -> Option<Cell> {
        self.cells.pop_front().inspect(|cell| self.is_waiting[cell.index()] = false)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }
}
