//! Building: a tap, or the keyboard's cursor, uses the tool in hand.

use glam::Vec2;
use ivyholm_scene::Marks;

use super::placing::Placing;
use super::{Behaviour, ModeName, Next};
use crate::camera::SPANS;
use crate::cursor::{cursor_hit, move_cursor, say_cell};
use crate::document::EDITS_BEFORE_TURNS;
use crate::editing::{travel, usable, use_tool};
use crate::input::Press;
use crate::play::Play;
use crate::{Button, Command, Tool, tools};

pub(crate) struct Building;

impl Behaviour for Building {
    fn enter(_: &mut Play) -> Option<Self> {
        Some(Self)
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
        if !(play.pages.close_card() || play.pages.close_page() || play.input.cursor.take().is_some()) {
            play.end_visit();
        }
        Next::Stay
    }

    fn command(&mut self, play: &mut Play, command: &Command) -> Option<Next> {
        match command {
            Command::Cursor(direction) => move_cursor(play, (*direction).into()),
            Command::Press(tool) => match cursor_hit(play) {
                Some(hit) => {
                    use_tool(play, tool.unwrap_or(play.tool), Press::on(hit));
                    say_cell(play, hit.cell);
                }
                None => move_cursor(play, Vec2::ZERO),
            },
            Command::Undo | Command::Redo if !play.is_visiting() => travel(play, command),
            Command::Choose(name) => return Some(Placing::take_up(play, name.as_deref())),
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
            false => cursor_hit(play).or_else(|| input.hovered(play.tool, island, &play.viewport.camera)),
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
