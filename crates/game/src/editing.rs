//! Using a tool on the island, and taking that back.

use ivyholm_grid::Cell;
use ivyholm_world::{Age, Edit, Island, Refusal, Shape, Shaping, Travel, Work};

use crate::input::Press;
use crate::play::Play;
use crate::{Command, Cue, Tool, guide, noticing, text, tools, words};

/// A player no longer knows what Undo will take back once their last edit is this old.
const FORGOTTEN_AFTER: Age = Age::hours(6);

/// Away from home every tool only looks.
pub(crate) fn usable(play: &Play, tool: Tool) -> Tool {
    if play.is_at_home() { tool } else { Tool::Inspect }
}

pub(crate) fn use_tool(play: &mut Play, tool: Tool, press: Press) {
    if usable(play, tool) == Tool::Inspect {
        return play.inspect(press);
    }
    let Some(hit) = press.target(tool).filter(|_| !play.document.is_catching_up()) else { return };
    let Some(work) = tools::work(tool, play.document.settings, play.island(), hit) else { return };
    let cell = hit.cell;
    if let Work::Shape(shaping) = work {
        return shape(play, shaping, &[cell]);
    }
    let (height, cue) = (play.island().storey_count(cell), cue_for(play.island(), cell, work));
    noticing::count_what_stands(play);
    let now = play.sea().clock.now;
    if let Err(refusal) = play.document.try_change(|sea| sea.island_mut().work(cell, work, now)) {
        return refuse(play, cell, refusal);
    }
    play.outbox.cue(cue);
    finish(play, work, &[cell]);
    if matches!(work, Work::Edit(Edit::Build(_))) && height > 0 {
        play.look(|viewport, island| viewport.follow_growth(island, cell));
    }
}

/// Makes a stroke over these cells.
pub(crate) fn shape(play: &mut Play, shaping: Shaping, cells: &[Cell]) {
    let (now, cue) = (play.sea().clock.now, cue_for(play.island(), cells[0], Work::Shape(shaping)));
    noticing::count_what_stands(play);
    match play.document.try_change(|sea| sea.island_mut().stroke(shaping, cells, now)) {
        Err((cell, refusal)) => refuse(play, cell, refusal),
        Ok(stroke) => {
            // A longer stroke was heard as it was drawn.
            if cells.len() == 1 {
                play.outbox.cue(cue);
            }
            if let Some((cell, refusal)) = stroke.passed_over {
                let why = words::refused_edit(play.island().ground(cell), refusal);
                play.outbox.refuse(text::with("stroke-passed-over", [("why", why.into())]));
            }
            finish(play, Work::Shape(shaping), &stroke.changed);
        }
    }
}

/// What is heard of work that is about to be done.
pub(crate) fn cue_for(island: &Island, cell: Cell, work: Work) -> Cue {
    let is_wet = |shape: Shape| (!island.ground(cell).is_land() || shape.is_canal()) && !shape.is_paved();
    let was_open_water = is_wet(island.shape(cell)) && island.plot(cell).is_free();
    let after = island.preview_work(cell, work, Default::default());
    match work {
        _ if after.is_ok_and(|(plot, shape)| (is_wet(shape) && plot.is_free()) != was_open_water) => Cue::Splash,
        Work::Edit(Edit::Build(_)) => Cue::Build(island.storey_count(cell) as u8),
        Work::BuildFloor(floor, _) => Cue::Build(floor as u8),
        Work::Shape(Shaping::Raise) => Cue::Build(island.shape(cell).base() as u8),
        Work::Edit(Edit::Erase) | Work::EraseFloor(_) | Work::Shape(Shaping::Dig) => Cue::Erase,
        _ => Cue::Paint,
    }
}

fn refuse(play: &mut Play, cell: Cell, refusal: Refusal) {
    play.outbox.refuse(words::refused_edit(play.island().ground(cell), refusal));
    play.outbox.cue(Cue::Refuse);
}

fn finish(play: &mut Play, work: Work, changed: &[Cell]) {
    play.pages.drop_card_and_spotlight();
    play.errand = None;
    noticing::after_edit(play, changed);
    guide::go_on(play, Some((work, changed)));
}

/// Undoes a step, or for [`Command::Redo`] makes it again.
pub(crate) fn travel(play: &mut Play, command: &Command) {
    let step = if *command == Command::Redo { Island::redo } else { Island::undo };
    noticing::count_what_stands(play);
    let taken = |play: &Play| {
        let history = &play.island().history;
        if *command == Command::Redo { &history.done } else { &history.undone }
            .iter()
            .map(|step| step.cell)
            .collect::<Vec<_>>()
    };
    let before = taken(play).len();
    let undone = play.island().history.done.last().filter(|_| *command == Command::Undo);
    let old_age = undone.map(|step| play.sea().clock.now.since(step.at)).filter(|&age| age >= FORGOTTEN_AFTER);
    let Travel { cell, skipped } = step(play.document.change().island_mut());
    noticing::after_edit(play, &taken(play)[before..]);
    guide::go_on(play, None);
    if skipped > 0 {
        play.outbox.remark(text::with("steps-skipped", [("count", skipped.into())]));
    } else if let Some(age) = old_age {
        play.outbox.remark(text::with("undone-old", [("age", text::duration(age).into())]));
    }
    // A change that cannot be seen would look like nothing having happened.
    if let Some(cell) = cell.filter(|&cell| !play.viewport.is_in_sight(play.island(), cell)) {
        if skipped == 0 && old_age.is_none() {
            play.outbox.remark(text::plain(if *command == Command::Redo { "redone-here" } else { "undone-here" }));
        }
        play.look(|viewport, island| viewport.fly_to(island, cell));
    }
}
