//! Building: a tap, or the keyboard's cursor, uses the tool in hand.

use glam::Vec2;
use ivyholm_grid::Cell;
use ivyholm_scene::{Hit, Marks};

use super::placing::Placing;
use super::{Behaviour, ModeName, Next};
use crate::camera::SPANS;
use crate::cursor::{follow_cursor, say_cell, way};
use crate::document::EDITS_BEFORE_TURNS;
use crate::editing::{travel, usable, use_tool};
use crate::input::Press;
use crate::play::Play;
use crate::{Button, Command, Tool, tools};

#[derive(Default)]
pub(crate) struct Building {
    /// The cell that the arrow keys are on, until a pointer is used.
    cursor: Option<Cell>,
}

impl Behaviour for Building {
    fn enter(_: &mut Play) -> Option<Self> {
        Some(Self::default())
    }

    fn tap(&mut self, play: &mut Play, press: Press, button: Button) -> Next {
        use_tool(play, if button == Button::Other { Tool::Erase } else { play.tool }, press);
        Next::Stay
    }

    fn long_press(&mut self, play: &mut Play, press: Press) -> bool {
        play.inspect(press);
        true
    }

    fn back(&mut self, play: &mut Play) -> Next {
        if !(play.pages.close_card() || play.pages.close_page() || self.cursor.take().is_some()) {
            play.end_visit();
        }
        Next::Stay
    }

    fn command(&mut self, play: &mut Play, command: &Command) -> Option<Next> {
        match command {
            Command::Cursor(direction) => self.move_cursor(play, (*direction).into()),
            Command::Press(tool) => match self.cursor_hit(play) {
                Some(hit) => {
                    use_tool(play, tool.unwrap_or(play.tool), Press::on(hit));
                    say_cell(play, hit.cell);
                }
                None => self.move_cursor(play, Vec2::ZERO),
            },
            Command::Undo | Command::Redo if !play.is_visiting() => travel(play, command),
            Command::Choose(name) => return Some(Placing::take_up(play, name.as_deref())),
            Command::Pointer(_) => {
                self.cursor = None;
                return None;
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    /// Zooming all the way out leads to the Great Sea.
    fn advance(&mut self, play: &mut Play, _: f64) -> Next {
        let camera = &play.viewport.camera;
        let is_far = camera.goal().span >= SPANS.1 && !camera.is_flying();
        match is_far && play.pages.open().is_none() && !play.is_visiting() {
            true => Next::Enter(ModeName::GreatSea),
            false => Next::Stay,
        }
    }

    fn marks(&self, play: &Play) -> Marks {
        let (island, input) = (play.island(), &play.input);
        let hit = match input.gestures.may_tap() {
            true => input.press.target(play.tool),
            false => self.cursor_hit(play).or_else(|| input.hovered(play.tool, island, &play.viewport.camera)),
        };
        let edit = |hit| tools::edit(usable(play, play.tool), play.document.settings, island, hit);
        let pointer = hit.map(|hit| tools::highlight(island, hit, edit(hit)));
        Marks { pointer, offered: Vec::new(), chosen: play.pages.spotlight }
    }

    fn hint(&self, play: &Play) -> Option<&'static str> {
        let is_busy = play.is_visiting() || play.pages.has_card() || play.pages.open().is_some();
        if is_busy || play.tool != Tool::Build || play.sea().clock.day > 0 {
            return None;
        }
        match play.document.edits_at_home() {
            0 => Some("hint-first"),
            1..3 => Some("hint-second"),
            5..8 => Some("hint-third"),
            EDITS_BEFORE_TURNS..13 if play.document.waiting_island().is_some() => Some("hint-turn"),
            _ => None,
        }
    }
}

impl Building {
    /// The first key only shows the cursor, in the middle of the view.
    fn move_cursor(&mut self, play: &mut Play, direction: Vec2) {
        let (island, viewport) = (play.island(), &play.viewport);
        let (grid, wanted) = (island.grid(), viewport.on_ground(direction));
        let is_inside = |&cell: &Cell| !grid.in_margin(cell);
        let next = match self.cursor.filter(|&from| viewport.is_in_sight(island, from)) {
            Some(from) => {
                let straightness = |to| way(island, from, to).normalize().dot(wanted);
                grid.beside(from).max_by(|&a, &b| straightness(a).total_cmp(&straightness(b))).filter(is_inside)
            }
            None => grid.cell_at(viewport.camera.goal().target.truncate().into()).filter(is_inside).or(grid.cell(0)),
        };
        if let Some(cell) = next {
            self.cursor = Some(cell);
            follow_cursor(play, cell);
        }
    }

    fn cursor_hit(&self, play: &Play) -> Option<Hit> {
        self.cursor.map(|cell| Hit { cell, floor: play.island().height(cell).checked_sub(1) })
    }
}
