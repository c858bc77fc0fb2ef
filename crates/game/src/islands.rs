//! Islands joining the sea and leaving it, and new seas.

use ivyholm_grid::mix;
use ivyholm_world::{Founding, FoundingError, Island, IslandId, Keeper, Kinship, Moment, Sea};

use crate::play::Play;
use crate::text::{plain, with};

fn keeper(is_wild: bool) -> Keeper {
    if is_wild { Keeper::Wild } else { Keeper::Player }
}

pub(crate) fn found(play: &mut Play, name: &str, is_wild: bool) {
    let name = Some(name.trim()).filter(|name| !name.is_empty());
    let count = play.sea().islands().len();
    reshape(play, &|sea| sea.found_island(name, keeper(is_wild)).map(drop));
    if let Some(name) = play.sea().islands().get(count).map(|island| island.name.clone()) {
        play.outbox.remark(with("island-founded", [("island", name.into())]));
    }
}

pub(crate) fn rename(play: &mut Play, id: IslandId, name: &str) {
    reshape(play, &|sea| sea.index_of(id).map_or(Ok(()), |index| sea.rename(index, name)));
}

pub(crate) fn remove(play: &mut Play, id: IslandId) {
    reshape(play, &|sea| sea.index_of(id).map_or(Ok(()), |index| sea.remove(index)));
}

pub(crate) fn bring_back(play: &mut Play, id: IslandId) {
    reshape(play, &|sea| among_removed(sea, id).map_or(Ok(()), |index| sea.bring_back(index).map(drop)));
}

pub(crate) fn delete(play: &mut Play, id: IslandId) {
    if let Some(index) = among_removed(play.sea(), id) {
        play.document.change().delete(index);
    }
}

fn among_removed(sea: &Sea, id: IslandId) -> Option<usize> {
    sea.parts().removed.iter().position(|island| island.id == id)
}

/// Changes which islands there are, in the view of the Great Sea.
fn reshape(play: &mut Play, change: &dyn Fn(&mut Sea) -> Result<(), FoundingError>) {
    match play.document.try_change(change) {
        Ok(()) => {
            play.replay = None;
            play.pages.forget_words();
            play.viewport.frame_sea(play.document.sea().islands());
        }
        Err(error) => play.outbox.refuse(refusal(error)),
    }
}

/// Whether the sea was founded only to receive a friend's link, so that the player has never seen their own island.
fn is_unseen(sea: &Sea) -> bool {
    let is_untouched = |island: &Island| island.history == Default::default();
    let own = sea.islands().iter().filter(|island| island.keeper == Keeper::Player).count();
    (sea.clock.day, sea.last_seen, own) == (0, Moment::default(), 1) && sea.islands().iter().all(is_untouched)
}

/// A copy of the player's own has its first turn at once, and takes the place of an island that they never saw.
fn join(sea: &mut Sea, copy: Island, is_wild: bool) -> Result<usize, FoundingError> {
    let unseen = is_unseen(sea).then(|| sea.home());
    let index = sea.adopt(copy, keeper(is_wild))?;
    if !is_wild {
        if let Some(unseen) = unseen {
            sea.islands_mut()[unseen].keeper = Keeper::Wild;
        }
        sea.give_first_turn(index);
    }
    Ok(index)
}

/// Adds a copy of the visited island or neighbour to the sea and shows that, and says whether it did.
pub(crate) fn adopt(play: &mut Play, is_wild: bool) -> bool {
    if play.is_at_home() || is_wild && !play.is_visiting() {
        return false;
    }
    let mut copy = play.island().clone();
    copy.history = Default::default();
    let outcome = play.document.try_change(|sea| join(sea, copy, is_wild));
    welcome(play, outcome, if is_wild { "adopted-wild" } else { "adopted-own" })
}

/// Makes the neighbour that came from the visited island as that is now and shows it, and says whether it did.
pub(crate) fn bring_up_to_date(play: &mut Play) -> bool {
    if play.kin().is_none_or(|(_, kinship)| kinship == Kinship::Own) {
        return false;
    }
    let guest = play.island().clone();
    let outcome = play.document.try_change(|sea| sea.bring_up_to_date(guest));
    welcome(play, outcome, "kin-updated")
}

/// Shows the island that has come, with the remark of this key, or tells why none did. Says whether one did.
fn welcome(play: &mut Play, outcome: Result<usize, FoundingError>, key: &str) -> bool {
    let Ok(index) = outcome.map_err(|error| play.outbox.refuse(refusal(error))) else { return false };
    play.show_island(index);
    play.replay = None;
    play.pages.forget_words();
    play.pages.has_counted = false;
    play.outbox.remark(with(key, [("island", play.island().name.clone().into())]));
    true
}

pub(crate) fn new_sea(play: &Play, sandbank: bool) -> Option<Sea> {
    let seed = mix(play.sea().parts().seed, play.sea().clock.now.0 as u64) >> 32;
    Sea::found(&Founding { seed, sandbank, ..Founding::default() }, play.document.reading()?).ok()
}

fn refusal(error: FoundingError) -> String {
    match error {
        FoundingError::NameTaken(name) => with("founding-name-taken", [("island", name.into())]),
        FoundingError::TooManyIslands => with("founding-too-many", [("most", Sea::MOST_ISLANDS.into())]),
        FoundingError::NoMoreIslands => plain("founding-no-more"),
        FoundingError::LastIsland => plain("founding-last-island"),
        _ => plain("founding-bad-name"),
    }
}
