//! The page of discoveries, and the remark when a tap makes a new one.

use ivyholm_grid::Cell;
use ivyholm_scene::Discovery;
use ivyholm_world::{Island, Keeper};

use super::Game;
use crate::text::{plain, with};
use crate::{Card, Cue, Event, Line};

fn place_of(discovery: Discovery, island: &Island) -> Option<Cell> {
    island.grid().buildable().find(|&cell| discovery.is_on(island, cell))
}

fn words(discovery: Discovery, part: &str) -> String {
    plain(&format!("discovery-{}{part}", discovery.name()))
}

impl Game {
    /// Nothing of a discovery is stored, so those found are those that stand, and those made since the game started.
    pub(super) fn count_discoveries(&mut self) {
        let own = || self.sea.islands().iter().filter(|island| island.keeper == Keeper::Player);
        let earlier = self.found.take().unwrap_or_default();
        let is_found = |discovery: &Discovery| {
            earlier.contains(discovery) || own().any(|island| place_of(*discovery, island).is_some())
        };
        self.found = Some(Discovery::ALL.iter().copied().filter(is_found).collect());
    }

    /// Call it after an edit. They must have been counted before that.
    pub(super) fn notice_discoveries(&mut self, edited: Cell) {
        let (island, found) = (self.sea.island(), self.found.get_or_insert_default());
        let is_new = |discovery: &Discovery| {
            !found.contains(discovery) && island.grid().within(edited, 3).any(|cell| discovery.is_on(island, cell))
        };
        let new: Vec<Discovery> = Discovery::ALL.iter().copied().filter(is_new).collect();
        found.extend(&new);
        if let Some(&last) = new.last() {
            self.remark(with("discovered", [("discovery", words(last, "").into())]));
            self.events.push(Event::Cue(Cue::Chime));
        }
    }

    pub(super) fn discoveries_page(&mut self) -> Vec<Card> {
        self.count_discoveries();
        let is_found = |discovery: &&Discovery| self.found.iter().flatten().any(|found| found == *discovery);
        let (found, missing): (Vec<Discovery>, Vec<Discovery>) = Discovery::ALL.iter().partition(is_found);
        let card = |&discovery: &Discovery| {
            let mut card = Card::of_text(words(discovery, ""), [words(discovery, "-about")]);
            card.lines.extend(
                place_of(discovery, self.shown_sea().island()).map(|cell| Line::at(plain("discovery-see"), cell)),
            );
            card
        };
        let count = with("discoveries-count", [("found", found.len().into()), ("all", Discovery::ALL.len().into())]);
        let hints =
            Card::of_text(plain("discoveries-missing"), missing.iter().map(|&discovery| words(discovery, "-hint")));
        let heading = Card::of_text(count, [plain("discoveries-about")]);
        [heading].into_iter().chain(found.iter().map(card)).chain(Some(hints).filter(|_| !missing.is_empty())).collect()
    }
}
