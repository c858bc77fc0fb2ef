//! Building without a pointer: a cursor that the arrow keys move from cell to cell.

use glam::Vec2;
use ivyholm_grid::Cell;
use ivyholm_scene::Hit;

use super::Game;
use crate::{Event, PageName, Tool, cards};

impl Game {
    /// The first key only shows the cursor, in the middle of the view.
    pub(super) fn move_cursor(&mut self, direction: Vec2) {
        if self.page == Some(PageName::Sea) {
            return;
        }
        let (grid, view) = (self.shown_sea().island().grid().clone(), self.camera.goal());
        let wanted = view.right() * direction.x - view.right().perp() * direction.y;
        let way = |from: Cell, to: Cell| Vec2::from(grid.centre(to)) - Vec2::from(grid.centre(from));
        let best = |from: Cell, cells: &mut dyn Iterator<Item = Cell>, worth: &dyn Fn(Vec2) -> f32| {
            cells.max_by(|&a, &b| worth(way(from, a)).total_cmp(&worth(way(from, b))))
        };
        let next = match (&self.in_hand, self.cursor) {
            // A change in hand goes only where it is legal, however far that is.
            (Some(placing), _) => {
                let from = placing.choice.cell;
                let mut ahead = placing.cells.iter().copied().filter(|&cell| way(from, cell).dot(wanted) > 0.05);
                best(from, &mut ahead, &|way| -way.length() - way.perp_dot(wanted).abs())
            }
            (None, Some(from)) if self.is_in_sight(from) => {
                best(from, &mut grid.beside(from), &|way| way.normalize().dot(wanted))
                    .filter(|&cell| !grid.in_margin(cell))
            }
            (None, _) => {
                grid.cell_at(view.target.truncate().into()).filter(|&cell| !grid.in_margin(cell)).or(grid.cell(0))
            }
        };
        let Some(cell) = next else { return };
        self.cursor = Some(cell);
        self.place(cell);
        self.keep_in_sight(cell);
        self.say_cell(cell);
    }

    pub(super) fn cursor_hit(&self) -> Option<Hit> {
        let cell = self.cursor.filter(|_| self.page != Some(PageName::Sea))?;
        Some(Hit { cell, floor: self.shown_sea().island().height(cell).checked_sub(1) })
    }

    pub(super) fn press_cursor(&mut self, tool: Option<Tool>) {
        match self.cursor_hit() {
            _ if self.in_hand.is_some() => {}
            Some(hit) => {
                self.pressed = super::hands::Pressed::on(hit);
                self.tap(tool.unwrap_or(self.tool));
                self.say_cell(hit.cell);
            }
            None => self.move_cursor(Vec2::ZERO),
        }
    }

    fn say_cell(&mut self, cell: Cell) {
        self.events.push(Event::Said(cards::cell(self.shown_sea(), cell).title));
    }
}
