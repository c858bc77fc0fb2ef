//! The page of discoveries, and the remark when a tap makes a new one.

use ivyholm_grid::Cell;
use ivyholm_scene::Discovery;
use ivyholm_world::{Island, Keeper, Sea};

use crate::text::{plain, with};
use crate::{Card, Line};

fn place_of(discovery: Discovery, island: &Island) -> Option<Cell> {
    island.grid().buildable().find(|&cell| discovery.is_on(island, cell))
}

fn words(discovery: Discovery, part: &str) -> String {
    plain(&format!("discovery-{}{part}", discovery.name()))
}

/// The discoveries that the player has made, once they have been counted. Nothing of one is stored, so they are those that
/// stand, and those made since the game started.
#[derive(Default)]
pub(crate) struct Found(Option<Vec<Discovery>>);

impl Found {
    pub(crate) fn count(&mut self, sea: &Sea) {
        let own = || sea.islands().iter().filter(|island| island.keeper == Keeper::Player);
        let is_found =
            |discovery: &Discovery| self.has(discovery) || own().any(|island| place_of(*discovery, island).is_some());
        self.0 = Some(Discovery::ALL.iter().copied().filter(is_found).collect());
    }

    /// Call it before an edit, so that what stood already is not taken for new.
    pub(crate) fn count_once(&mut self, sea: &Sea) {
        if self.0.is_none() {
            self.count(sea);
        }
    }

    /// Call it after an edit. It gives the remark, if that made a discovery.
    pub(crate) fn notice(&mut self, island: &Island, edited: Cell) -> Option<String> {
        let is_new = |discovery: &Discovery| {
            !self.has(discovery) && island.grid().within(edited, 3).any(|cell| discovery.is_on(island, cell))
        };
        let new: Vec<Discovery> = Discovery::ALL.iter().copied().filter(is_new).collect();
        self.0.get_or_insert_default().extend(&new);
        new.last().map(|&last| with("discovered", [("discovery", words(last, "").into())]))
    }

    pub(super) fn cards(&self, shown: &Island) -> Vec<Card> {
        let (found, missing): (Vec<Discovery>, Vec<Discovery>) = Discovery::ALL.iter().partition(|one| self.has(one));
        let card = |&discovery: &Discovery| {
            let mut card = Card::of_text(words(discovery, ""), [words(discovery, "-about")]);
            card.lines.extend(place_of(discovery, shown).map(|cell| Line::at(plain("discovery-see"), cell)));
            card
        };
        let count = with("discoveries-count", [("found", found.len().into()), ("all", Discovery::ALL.len().into())]);
        let hints =
            Card::of_text(plain("discoveries-missing"), missing.iter().map(|&discovery| words(discovery, "-hint")));
        let heading = Card::of_text(count, [plain("discoveries-about")]);
        [heading].into_iter().chain(found.iter().map(card)).chain(Some(hints).filter(|_| !missing.is_empty())).collect()
    }

    fn has(&self, discovery: &Discovery) -> bool {
        self.0.as_ref().is_some_and(|found| found.contains(discovery))
    }
}
