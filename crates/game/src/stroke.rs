//! A stroke that is still being drawn. It is shown on a copy of the island, so nothing is saved of it until it is let go.

use glam::Vec2;
use ivyholm_grid::Cell;
use ivyholm_world::{Island, Shaping, Work};

use crate::cursor::way;
use crate::editing::{cue_for, shape};
use crate::input::hit_at;
use crate::play::Play;

pub(crate) struct Stroke {
    shaping: Shaping,
    /// Each cell once, in the order in which the pointer came to them.
    cells: Vec<Cell>,
    /// The cell that the pointer was on last.
    tip: Option<Cell>,
    pub preview: Island,
}

/// The cells after `from` on a way to `to` that goes edge to edge.
fn between(island: &Island, from: Cell, to: Cell) -> Vec<Cell> {
    let (grid, heading) = (island.grid(), way(island, from, to).normalize_or_zero());
    let cost = |cell: Cell| way(island, cell, to).length() + way(island, from, cell).perp_dot(heading).abs() * 0.4;
    let mut cells = vec![from];
    while let Some(&last) = cells.last().filter(|&&last| last != to) {
        let onward = grid.beside(last).filter(|cell| !cells.contains(cell));
        let nearest = onward.min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        cells.push(if grid.side_toward(last, to).is_some() { to } else { nearest.unwrap_or(to) });
    }
    cells.split_off(1)
}

impl Stroke {
    /// It begins where the pointer went down.
    pub(crate) fn begin(play: &mut Play, shaping: Shaping) -> Self {
        let mut stroke = Self { shaping, cells: Vec::new(), tip: None, preview: play.island().clone() };
        if let Some(hit) = play.input.press.target(play.tool) {
            stroke.reach(play, hit.cell);
        }
        stroke
    }

    /// The pointer is found on the island as it was, so that ground which rises under it does not lead it on.
    pub(crate) fn draw_to(&mut self, play: &mut Play, at: Vec2) {
        match hit_at(at, play.tool, play.sea(), &play.viewport.camera) {
            Some(hit) => self.reach(play, hit.cell),
            None => self.tip = None,
        }
    }

    pub(crate) fn finish(self, play: &mut Play) {
        if !self.cells.is_empty() && !play.document.is_catching_up() {
            shape(play, self.shaping, &self.cells);
        }
    }

    fn reach(&mut self, play: &mut Play, cell: Cell) {
        let (work, mut heard) = (Work::Shape(self.shaping), None);
        for cell in self.tip.replace(cell).map_or(vec![cell], |tip| between(play.island(), tip, cell)) {
            if !self.cells.contains(&cell) {
                self.cells.push(cell);
                let cue = cue_for(&self.preview, cell, work);
                heard = self.preview.work(cell, work, play.sea().clock.now).ok().map(|()| cue).or(heard);
            }
        }
        if let Some(cue) = heard {
            play.outbox.cue(cue);
            play.redraw();
        }
    }
}
