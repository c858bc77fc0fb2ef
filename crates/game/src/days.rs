//! Days passing, and the greeting for a player who has been away.

use crate::Command;
use crate::document::AWAY;
use crate::pages::{Absence, Topic};
use crate::play::Play;

pub(crate) fn play_one(play: &mut Play) {
    play.replay = None;
    play.document.change().play_days(1);
}

/// Notes that the player is here, and tells them what they have missed. `may_fly` lets the camera go to it.
pub(crate) fn greet(play: &mut Play, may_fly: bool) {
    let sea = play.sea();
    let absence = Absence {
        left: sea.last_seen,
        back: sea.clock.now,
        posts_seen: sea.posts_seen,
        posts_on_return: sea.logbook().len(),
    };
    play.document.mark_seen();
    if absence.back.since(absence.left) < AWAY {
        return;
    }
    let is_arriving = play.viewport.is_arriving();
    // Word of a recovered save, or of a link that did not open, matters more than news.
    if play.pages.recovery.is_none() && !(is_arriving && play.pages.has_card()) {
        play.pages.show_card(Topic::Away(absence));
    }
    play.refresh_card();
    let place = play.pages.card().iter().flat_map(|card| &card.lines).find_map(|line| match line.action {
        Some(Command::FlyTo(number)) => play.island().grid().cell(number.into()),
        Some(Command::ShowPost(number)) => Some(play.sea().logbook().get(number as usize)?.change?.cell),
        _ => None,
    });
    if is_arriving {
        // The opening flight ends over the town, which may have come while the player was away.
        play.look(|viewport, island| {
            viewport.begin_arrival(island);
            if let Some(cell) = place {
                viewport.bring_into_sight(island, cell);
            }
        });
    } else if let Some(cell) = place.filter(|_| may_fly && play.pages.open().is_none()) {
        play.fly_to(cell);
    }
}
