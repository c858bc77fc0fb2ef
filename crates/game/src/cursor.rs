//! What the keyboard's cursor needs in any mode that has one.

use glam::Vec2;
use ivyholm_grid::Cell;
use ivyholm_world::Island;

use crate::play::Play;
use crate::{Event, pages};

/// From the middle of one cell to that of another.
pub(crate) fn way(island: &Island, from: Cell, to: Cell) -> Vec2 {
    Vec2::from(island.grid().centre(to)) - Vec2::from(island.grid().centre(from))
}

/// Keeps the cell that the keyboard is on in sight, and says what is there.
pub(crate) fn follow_cursor(play: &mut Play, cell: Cell) {
    play.look(|viewport, island| viewport.keep_in_sight(island, cell));
    say_cell(play, cell);
}

pub(crate) fn say_cell(play: &mut Play, cell: Cell) {
    play.outbox.send(Event::Said(pages::cell_card(play.shown_sea(), cell).title));
}
