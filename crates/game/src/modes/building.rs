//! Building: a tap, or the keyboard's cursor, uses the tool in hand. With a tool that shapes the land, a drag is a stroke.

use glam::Vec2;
use ivyholm_grid::Cell;
use ivyholm_scene::{Marks, Who};
use ivyholm_world::Island;

use super::placing::Placing;
use super::{Behaviour, ModeName, Next, Sight};
use crate::camera::SPANS;
use crate::commands::changes_the_sea;
use crate::cursor::{climb, cursor_hit, move_cursor, say_cell};
use crate::document::EDITS_BEFORE_TURNS;
use crate::editing::{travel, usable, use_tool};
use crate::gestures::{Drag, DragMotion};
use crate::guide::Guide;
use crate::input::{Press, hit_at};
use crate::play::Play;
use crate::stroke::Stroke;
use crate::{Button, Command, Event, Tool, tools};

/// All hints but the first are for so many days. After those, a player who stopped at two taps has not stopped by mistake.
const DAYS_OF_HINTS: u32 = 3;

#[derive(Default)]
pub(crate) struct Building {
    stroke: Option<Box<Stroke>>,
}

impl Building {
    /// Drops any stroke, and says whether there was one. The rest of its drag does nothing.
    fn cancel_stroke(&mut self, play: &mut Play) -> bool {
        let was_drawing = self.stroke.take().is_some();
        if was_drawing {
            play.input.press.is_spent = true;
            play.redraw();
        }
        was_drawing
    }
}

/// Whether a tap with this tool would put something away, and leave the island alone. Inspect goes from card to card.
fn only_dismisses(play: &Play, tool: Tool, was_covered: bool) -> bool {
    play.input.holds_taps || (was_covered || play.is_covered()) && usable(play, tool) != Tool::Inspect
}

/// Whether a tap with this tool would change something too small to be seen. It brings the camera down instead.
fn is_too_far(play: &Play, tool: Tool) -> bool {
    play.viewport.is_far() && usable(play, tool) != Tool::Inspect
}

/// What a tool makes, until the island shows some of it.
fn lesson(tool: Tool, island: &Island, day: u32) -> Option<&'static str> {
    let has = |test: &dyn Fn(Cell) -> bool| island.grid().cells().any(test);
    let is_raised = |cell| island.shape(cell).since().is_some() && island.shape(cell).level() > 0;
    match tool {
        Tool::Pave if !has(&|cell| island.shape(cell).is_paved()) => Some("hint-pave"),
        Tool::Raise if !has(&is_raised) => Some("hint-raise"),
        Tool::Dig if !has(&|cell| island.shape(cell).is_canal()) => Some("hint-dig"),
        Tool::Erase if day < DAYS_OF_HINTS && !has(&|cell| island.storey_count(cell) > island.height(cell)) => {
            has(&|cell| island.height(cell) > 1).then_some("hint-gap")
        }
        _ => None,
    }
}

impl Behaviour for Building {
    fn enter(_: &mut Play) -> Option<Self> {
        Some(Self::default())
    }

    fn leave(&mut self, play: &mut Play) {
        self.cancel_stroke(play);
    }

    fn tap(&mut self, play: &mut Play, press: Press, button: Button) -> Next {
        let tool = if button == Button::Other { Tool::Erase } else { play.tool };
        if !only_dismisses(play, tool, press.was_covered) {
            match press.target(tool) {
                _ if matches!(press.figure, Some(Who::Wish(_))) => play.inspect(press),
                Some(hit) if is_too_far(play, tool) => play.fly_to(hit.cell),
                _ => use_tool(play, tool, press),
            }
            return Next::Stay;
        }
        play.input.dismissal = Some(press);
        if !play.pages.close_card() {
            play.outbox.send(Event::TappedAway);
        }
        Next::Stay
    }

    fn long_press(&mut self, play: &mut Play, press: Press) -> bool {
        // A finger often rests before it starts to draw.
        let inspects = usable(play, play.tool).shaping().is_none();
        if inspects {
            play.inspect(press);
        }
        inspects
    }

    fn drag(&mut self, play: &mut Play, drag: Drag) {
        let (tool, press) = (usable(play, play.tool), play.input.press);
        let draws = drag.is_main && (self.stroke.is_some() || !only_dismisses(play, tool, press.was_covered));
        let Some(shaping) = tool.shaping().filter(|_| draws) else { return play.viewport.camera.follow_drag(drag) };
        match drag.motion {
            DragMotion::By(_) if press.is_spent => {}
            DragMotion::By(_) => {
                self.stroke.get_or_insert_with(|| Box::new(Stroke::begin(play, shaping))).draw_to(play, drag.at);
            }
            DragMotion::Flung(_) | DragMotion::Dropped => {
                if let Some(stroke) = self.stroke.take() {
                    play.redraw();
                    stroke.finish(play);
                }
            }
            DragMotion::Cancelled => drop(self.cancel_stroke(play)),
        }
    }

    fn back(&mut self, play: &mut Play) -> Next {
        if !(self.cancel_stroke(play)
            || play.pages.close_card()
            || play.pages.close_page()
            || play.pages.guide.take().is_some()
            || play.input.cursor.take().is_some())
        {
            play.go_home();
        }
        Next::Stay
    }

    fn command(&mut self, play: &mut Play, command: &Command) -> Option<Next> {
        // A stroke cannot go on with another tool, or on another island than the one that it shows.
        let leads_away = matches!(
            command,
            Command::Visit(_) | Command::OpenCode(_) | Command::OpenFile(_) | Command::GoToTurn | Command::ShowPost(_)
        );
        if leads_away
            || changes_the_sea(command)
            || matches!(command, Command::Hello | Command::Tool(_) | Command::Press(_))
        {
            self.cancel_stroke(play);
        }
        match command {
            Command::Climb(floors) => climb(play, *floors),
            Command::Cursor(direction) => move_cursor(play, (*direction).into()),
            Command::Press(tool) => match cursor_hit(play) {
                Some(hit) => {
                    use_tool(play, tool.unwrap_or(play.tool), Press::on(hit));
                    say_cell(play, hit.cell);
                }
                None => move_cursor(play, Vec2::ZERO),
            },
            Command::Undo | Command::Redo if play.is_at_home() => travel(play, command),
            Command::Choose(name) => return Some(Placing::take_up(play, name.as_deref())),
            _ => return None,
        }
        Some(Next::Stay)
    }

    /// Zooming all the way out leads to the Great Sea, once that is offered.
    fn advance(&mut self, play: &mut Play, _: f64) -> Next {
        let camera = &play.viewport.camera;
        // A gamepad has no pointer, so its stick slides the island under the cursor.
        if camera.is_slid_by_stick() {
            let middle = hit_at(camera.size / 2.0, play.tool, play.shown_sea(), camera).map(|hit| hit.cell);
            (play.input.cursor, play.input.cursor_floor) =
                (middle.filter(|&cell| !play.island().grid().in_margin(cell)), None);
        }
        let is_far = camera.goal().span >= SPANS.1 && !camera.is_flying();
        match is_far && play.document.offers_sea() && play.pages.open().is_none() && !play.is_visiting() {
            true => Next::Enter(ModeName::GreatSea),
            false => Next::Stay,
        }
    }

    fn sight<'a>(&'a self, play: &'a Play) -> Sight<'a> {
        Sight::Island(self.stroke.as_ref().map_or(play.island(), |stroke| &stroke.preview))
    }

    fn marks(&self, play: &Play) -> Marks {
        let (island, input) = (play.island(), &play.input);
        let tool = usable(play, play.tool);
        let pointed = match input.gestures.may_tap() {
            _ if only_dismisses(play, tool, false) || is_too_far(play, tool) => None,
            true => input.press.target(tool),
            false => input.hovered(tool, play.shown_sea(), &play.viewport.camera),
        };
        let work = |hit| tools::work(tool, play.document.settings, island, hit);
        let pointer =
            cursor_hit(play).or(pointed).map(|hit| tools::highlight(island, hit, work(hit), play.sea().clock.now));
        let middle = || island.grid().cell_at(play.viewport.camera.goal().target.truncate().into());
        let grid_around = tool.shaping().filter(|_| !is_too_far(play, tool)).and_then(|_| middle());
        let offered = play.pages.guide.as_ref().map_or_else(|| play.pages.changed.clone(), Guide::lit);
        Marks { pointer, offered, chosen: play.pages.spotlight, grid_around, footfall: None }
    }

    fn hint(&self, play: &Play) -> Option<&'static str> {
        if play.is_visiting() || play.is_covered() || play.pages.open().is_some() {
            return None;
        }
        if !play.is_at_home() {
            return (play.sea().clock.day < DAYS_OF_HINTS).then_some("hint-neighbour");
        }
        if play.tool != Tool::Build {
            return lesson(play.tool, play.island(), play.sea().clock.day);
        }
        match play.document.edits() {
            0 => Some("hint-first"),
            _ if play.sea().clock.day >= DAYS_OF_HINTS => None,
            1..3 => Some("hint-second"),
            5..8 => Some("hint-third"),
            EDITS_BEFORE_TURNS..13 if play.document.waiting_island().is_some() => Some("hint-turn"),
            _ => None,
        }
    }
}
