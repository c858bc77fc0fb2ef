//! Islands joining the sea and leaving it, and new seas.

use ivyholm_grid::mix;
use ivyholm_world::{Founding, FoundingError, IslandId, Keeper, Sea};

use crate::Command;
use crate::play::Play;
use crate::text::{plain, with};

fn keeper(is_wild: bool) -> Keeper {
    if is_wild { Keeper::Wild } else { Keeper::Player }
}

/// Founds, renames, removes or brings back an island, in the view of the Great Sea.
pub(crate) fn reshape(play: &mut Play, command: &Command) {
    let outcome = play.document.try_change(|sea| match *command {
        Command::Found(ref name, is_wild) => {
            sea.found_island(Some(name.trim()).filter(|name| !name.is_empty()), keeper(is_wild)).map(drop)
        }
        Command::Rename(id, ref name) => sea.index_of(IslandId(id)).map_or(Ok(()), |index| sea.rename(index, name)),
        Command::Remove(id) => sea.index_of(IslandId(id)).map_or(Ok(()), |index| sea.remove(index)),
        Command::BringBack(id) => {
            let removed = sea.parts().removed.iter().position(|island| island.id == IslandId(id));
            removed.map_or(Ok(()), |index| sea.bring_back(index).map(drop))
        }
        _ => Ok(()),
    });
    match outcome {
        Ok(()) => {
            play.replay = None;
            play.viewport.frame_sea(play.document.sea().islands());
        }
        Err(error) => play.outbox.remark(refusal(error)),
    }
}

/// Adds a copy of the visited island to the sea and shows that, and says whether it did.
pub(crate) fn adopt(play: &mut Play, is_wild: bool) -> bool {
    if !play.is_visiting() {
        return false;
    }
    let copy = play.island().clone();
    match play.document.try_change(|sea| sea.adopt(copy, keeper(is_wild))) {
        Ok(index) => {
            play.show_island(index);
            play.replay = None;
            play.pages.discoveries.count(play.document.sea());
            let key = if is_wild { "adopted-wild" } else { "adopted-own" };
            play.outbox.remark(with(key, [("island", play.island().name.clone().into())]));
            true
        }
        Err(error) => {
            play.outbox.remark(refusal(error));
            false
        }
    }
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
