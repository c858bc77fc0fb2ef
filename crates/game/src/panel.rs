//! The state of the controls.

use ivyholm_world::{Column, Keeper, Sea};

use crate::document::EDITS_BEFORE_TURNS;
use crate::modes::{Mode, ModeName};
use crate::play::Play;
use crate::{Panel, Recovery, text};

/// So many floors of the player's own are a town. It is a few more than the first hints last, so that one thing is said at a time.
const FLOORS_OF_A_TOWN: usize = 15;

fn has_town(sea: &Sea) -> bool {
    let islands = sea.islands().iter().filter(|island| island.keeper != Keeper::Wild);
    let columns = islands.flat_map(|island| island.houses().filter_map(|cell| island.plot(cell).column.as_ref()));
    let mut floors = columns.filter(|column| column.round.is_none()).flat_map(Column::floors);
    floors.nth(FLOORS_OF_A_TOWN - 1).is_some()
}

pub(crate) fn panel(play: &Play, mode: &Mode) -> Panel {
    let (island, day, outdoors) = (play.island(), play.sea().clock.day, play.document.outdoors());
    let is_at_sea = mode.name() == ModeName::GreatSea;
    let offers_turns = day > 0 || play.document.edits_at_home() >= EDITS_BEFORE_TURNS;
    Panel {
        mode: mode.name(),
        island: if is_at_sea { text::plain("page-sea") } else { island.name.clone() },
        day: if play.is_visiting() {
            text::plain("visiting")
        } else if island.keeper == Keeper::Wild && !is_at_sea {
            text::plain("at-a-neighbours")
        } else {
            text::with("day", [("day", (day + 1).into())])
        },
        has_town: has_town(play.sea()),
        is_visiting: play.is_visiting(),
        hour: (outdoors.hour * 10.0).round() / 10.0,
        rain: (outdoors.rain * 10.0).round() / 10.0,
        making: play.pages.making,
        turn_waits: offers_turns.then(|| play.document.waiting_island().is_some()),
        offers_sea: day > 0 || is_at_sea || island.keeper == Keeper::Wild,
        tool: play.tool,
        settings: play.document.settings,
        can_undo: !is_at_sea && !island.history.done.is_empty(),
        can_redo: !is_at_sea && !island.history.undone.is_empty(),
        hint: mode.get().hint(play).map(text::plain),
        card: play.pages.card().cloned().or_else(|| play.pages.recovery.as_ref().map(Recovery::card)),
        progress: play.document.progress(),
        warning: play.pages.warning.clone(),
    }
}
