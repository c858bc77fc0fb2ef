//! The state of the controls.

use ivyholm_world::{Column, Keeper, Kinship, Sea};

use crate::document::EDITS_BEFORE_TURNS;
use crate::modes::{Mode, ModeName};
use crate::play::Play;
use crate::{Panel, Recovery, text, words};

/// So many floors of the player's own are a town. It is a few more than the first hints last, so that one thing is said at a time.
const FLOORS_OF_A_TOWN: usize = 15;

fn has_town(sea: &Sea) -> bool {
    let islands = sea.islands().iter().filter(|island| island.keeper != Keeper::Wild);
    let columns = islands.flat_map(|island| island.houses().filter_map(|cell| island.plot(cell).column.as_ref()));
    let mut floors = columns.filter(|column| column.round.is_none()).flat_map(Column::floors);
    floors.nth(FLOORS_OF_A_TOWN - 1).is_some()
}

pub(crate) fn panel(play: &Play, mode: &Mode) -> Panel {
    let document = &play.document;
    let (island, day, outdoors) = (play.island(), play.sea().clock.day, document.outdoors());
    let is_at_sea = mode.name() == ModeName::GreatSea;
    let may_edit = !is_at_sea && play.is_at_home();
    // Whoever has found the plan in the menu, or taken a friend's town, need not tap ten times first.
    let has_begun = play.pages.has_shown_plan || play.sea().home() > 0;
    let offers_turns = day > 0 || has_begun || document.edits() >= EDITS_BEFORE_TURNS;
    let guide = play.pages.guide.as_ref().filter(|_| mode.name() == ModeName::Building && !play.is_covered());
    let lit_wish = guide.and_then(|guide| island.open_wishes().find(|&&wish| wish == guide.wish));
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
        is_newer: play
            .kin()
            .filter(|&(_, kinship)| kinship != Kinship::Own)
            .map(|(_, kinship)| kinship == Kinship::Newer),
        is_at_home: play.is_at_home(),
        has_news: play.pages.absence.is_some(),
        is_southern: document.sky.is_southern(document.settings),
        photo: mode.photo().map(|photo| photo.panel(play)),
        street: mode.walking().map(|walking| walking.panel()),
        is_real_hour: document.sky.is_real_hour(document.settings, &play.sea().clock),
        hour: (outdoors.hour * 10.0).round() / 10.0,
        rain: (outdoors.rain * 10.0).round() / 10.0,
        making: play.pages.making,
        turn_waits: offers_turns.then(|| document.waiting_island().is_some()),
        offers_sea: document.offers_sea(),
        tool: play.tool,
        settings: document.settings,
        can_undo: may_edit && !island.history.done.is_empty(),
        can_redo: may_edit && !island.history.undone.is_empty(),
        hint: lit_wish.map(|wish| words::way_to_meet(wish.kind)).or(mode.get().hint(play).map(text::plain)),
        card: play
            .pages
            .card()
            .filter(|_| play.regrowth.is_none())
            .cloned()
            .or_else(|| play.pages.recovery.as_ref().map(Recovery::card)),
        progress: document.progress(),
        warning: play.pages.warning.clone(),
    }
}
