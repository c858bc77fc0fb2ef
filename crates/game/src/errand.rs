//! A page or a card may take the camera somewhere. Once all are closed, it comes back.

use ivyholm_world::IslandId;

use crate::modes::ModeName;
use crate::play::Play;
use crate::viewport::Aim;

/// Where the player was.
pub(crate) struct Errand {
    island: IslandId,
    from: Aim,
}

/// Call it before the camera sets off. An errand that is under way keeps its way back.
pub(crate) fn begin(play: &mut Play) {
    let from = if play.viewport.is_arriving() { Aim::Home(None) } else { Aim::Exactly(play.viewport.camera.goal()) };
    let island = play.sea().island().id;
    play.errand.get_or_insert(Errand { island, from });
}

/// The player has asked to see a place. If that is on the island that they came from, they stay there.
pub(crate) fn stay(play: &mut Play) {
    let island = play.sea().island().id;
    play.errand.take_if(|errand| errand.island == island);
}

/// Call it after anything that may have closed a page or a card.
pub(crate) fn end_if_done(play: &mut Play, mode: ModeName) {
    let is_open = play.pages.has_card() || play.pages.open().is_some();
    if play.is_visiting() || !matches!(mode, ModeName::Building | ModeName::Placing) {
        play.errand = None;
    }
    let Some(Errand { island, from }) = play.errand.take_if(|_| !is_open) else { return };
    match play.sea().index_of(island) {
        Some(index) if index != play.sea().current() => {
            play.show_island(index);
            play.look(|viewport, island| viewport.descend_to(from, island));
        }
        Some(_) if play.viewport.is_where_it_was_sent() => {
            play.look(|viewport, island| viewport.fly_back(from, island))
        }
        _ => {}
    }
}
