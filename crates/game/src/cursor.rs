//! The keyboard's cursor, which the arrow keys move from cell to cell.

use glam::Vec2;
use ivyholm_grid::Cell;
use ivyholm_scene::Hit;
use ivyholm_world::Island;

use crate::play::Play;
use crate::{Event, pages};

/// From the middle of one cell to that of another.
pub(crate) fn way(island: &Island, from: Cell, to: Cell) -> Vec2 {
    Vec2::from(island.grid().centre(to)) - Vec2::from(island.grid().centre(from))
}

/// The first key only shows the cursor, in the middle of the view.
pub(crate) fn move_cursor(play: &mut Play, direction: Vec2) {
    let (island, viewport) = (play.island(), &play.viewport);
    let (grid, wanted) = (island.grid(), viewport.on_ground(direction));
    let is_inside = |&cell: &Cell| !grid.in_margin(cell);
    let next = match play.input.cursor.filter(|&from| viewport.is_in_sight(island, from)) {
        Some(from) => {
            let straightness = |to| way(island, from, to).normalize().dot(wanted);
            grid.beside(from).max_by(|&a, &b| straightness(a).total_cmp(&straightness(b))).filter(is_inside)
        }
        None => grid.cell_at(viewport.camera.goal().target.truncate().into()).filter(is_inside).or(grid.cell(0)),
    };
    if let Some(cell) = next {
        put_cursor(play, cell);
    }
}

pub(crate) fn cursor_hit(play: &Play) -> Option<Hit> {
    let cell = play.input.cursor?;
    let top = play.island().storey_count(cell).checked_sub(1);
    Some(Hit { cell, floor: top.map(|top| play.input.cursor_floor.map_or(top, |floor| floor.min(top))) })
}

/// Moves the cursor up or down its column.
pub(crate) fn climb(play: &mut Play, floors: i8) {
    let Some(Hit { cell, floor }) = cursor_hit(play) else { return move_cursor(play, Vec2::ZERO) };
    let wanted = floor.map(|floor| floor.saturating_add_signed(floors.into()));
    play.input.cursor_floor = wanted.filter(|floor| floor + 1 < play.island().storey_count(cell));
    say_cell(play, cell);
}

/// Puts the cursor on a cell, keeps that in sight, and says what is there.
pub(crate) fn put_cursor(play: &mut Play, cell: Cell) {
    (play.input.cursor, play.input.cursor_floor) = (Some(cell), None);
    play.look(|viewport, island| viewport.keep_in_sight(island, cell));
    say_cell(play, cell);
}

pub(crate) fn say_cell(play: &mut Play, cell: Cell) {
    let floor = play.input.cursor_floor.and(cursor_hit(play)).and_then(|hit| hit.floor);
    play.outbox.send(Event::Said(pages::cell_in_words(play.shown_sea(), cell, floor)));
}
