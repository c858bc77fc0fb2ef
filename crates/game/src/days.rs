//! Days passing, and the greeting for a player who has been away.

use ivyholm_world::Age;

use crate::document::AWAY;
use crate::pages::{Absence, Topic, guest};
use crate::play::Play;
use crate::regrowth::Regrowth;
use crate::viewport::{Aim, own_houses, thickest};
use crate::{Command, errand};

/// After this long, a player's own town is more of a sight than any news from elsewhere on its island.
const LONG_ABSENCE: Age = Age::days(3);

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
    play.pages.absence =
        Some(absence).filter(|&absence| Topic::has_news(&play.document, absence)).or(play.pages.absence);
    // Word of a recovered save, or of a link that did not open, matters more than news.
    let may_show = play.pages.recovery.is_none() && !(play.viewport.is_arriving() && play.pages.has_card());
    if may_show {
        play.pages.show_card(Topic::Away(absence));
    }
    play.refresh_card();
    let is_still = play.document.settings.still_picture || play.viewport.has_reduced_motion;
    let is_greeted = may_show && may_fly && play.pages.card().is_some() && play.pages.open().is_none();
    play.regrowth = (is_greeted && !is_still).then(|| Regrowth::since(absence.left));
    let place = play.pages.card().iter().flat_map(|card| &card.lines).find_map(|line| match line.action {
        // Woods and meadows grow every day, and are not worth leaving the town for.
        Some(Command::FlyTo(number)) => play
            .island()
            .grid()
            .cell(number.into())
            .filter(|&cell| play.island().height(cell) > 0 || play.island().houses().next().is_none()),
        Some(Command::ShowGuest) => Some(guest(play.island())?.2),
        Some(Command::ShowPost(number)) => Some(play.sea().logbook().get(number as usize)?.change?.cell),
        _ => None,
    });
    let is_long = absence.back.since(absence.left) >= LONG_ABSENCE;
    let own: Vec<_> = own_houses(play.island()).filter(|_| is_long && play.pages.card().is_some()).collect();
    let heart = thickest(play.island(), &own);
    let place = heart.or(place);
    if play.viewport.is_arriving() {
        // The opening flight ends over the town, which may have come while the player was away.
        errand::begin(play);
        play.look(|viewport, island| viewport.arrive_at(Aim::Home(place), island));
    } else if let Some(cell) = place.filter(|_| may_fly && play.pages.open().is_none()) {
        errand::begin(play);
        match heart {
            Some(_) => play.look(|viewport, island| viewport.fly_back(Aim::Home(heart), island)),
            None => play.fly_to(cell),
        }
    }
    play.errand.take_if(|_| !play.pages.has_card() && play.pages.open().is_none());
}
