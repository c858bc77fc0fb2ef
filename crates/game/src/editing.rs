//! Using a tool on the island, and taking that back.

use ivyholm_world::{Edit, Island, Travel};

use crate::input::Press;
use crate::play::Play;
use crate::{Command, Cue, Tool, text, tools};

/// A visit changes nothing, so there every tool only looks.
pub(crate) fn usable(play: &Play, tool: Tool) -> Tool {
    if play.is_visiting() { Tool::Inspect } else { tool }
}

pub(crate) fn use_tool(play: &mut Play, tool: Tool, press: Press) {
    if usable(play, tool) == Tool::Inspect {
        return play.inspect(press);
    }
    let Some(hit) = press.target(tool).filter(|_| !play.document.is_catching_up()) else { return };
    let (island, cell) = (play.island(), hit.cell);
    let Some(edit) = tools::edit(tool, play.document.settings, island, hit) else { return };
    let (height, is_afloat) = (island.height(cell), !island.ground(cell).is_land());
    play.pages.discoveries.count_once(play.document.sea());
    let edited = play.document.try_change(|sea| {
        let now = sea.clock.now;
        sea.island_mut().edit(cell, edit, now)
    });
    if let Err(refusal) = edited {
        play.outbox.remark(text::plain(refusal.key()));
        return play.outbox.cue(Cue::Refuse);
    }
    play.outbox.cue(match edit {
        _ if is_afloat && height.min(play.island().height(cell)) == 0 => Cue::Splash,
        Edit::Build(_) => Cue::Build(height as u8),
        Edit::Erase => Cue::Erase,
        Edit::PaintFloor(..) | Edit::PaintColumn(_) => Cue::Paint,
    });
    if let Some(remark) = play.pages.discoveries.notice(play.document.sea().island(), cell) {
        play.outbox.remark(remark);
        play.outbox.cue(Cue::Chime);
    }
    play.pages.drop_card_and_spotlight();
}

/// Undoes a step, or for [`Command::Redo`] makes it again.
pub(crate) fn travel(play: &mut Play, command: &Command) {
    let step = if *command == Command::Redo { Island::redo } else { Island::undo };
    let Travel { cell, skipped } = step(play.document.change().island_mut());
    if skipped > 0 {
        play.outbox.remark(text::with("steps-skipped", [("count", skipped.into())]));
    }
    // A change that cannot be seen would look like nothing having happened.
    if let Some(cell) = cell {
        play.look(|viewport, island| viewport.bring_into_sight(island, cell));
    }
}
