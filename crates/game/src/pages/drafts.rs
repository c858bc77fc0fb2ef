//! What the player has filled in of a turn that they have not taken yet.

use ivyholm_world::{Change, Choice, IslandId, Sea};

use crate::Turn;
use crate::counsel::Counsel;
use crate::text::{plain, with};

struct Lore {
    island: IslandId,
    /// The change that it was written for, where that was left.
    choice: Choice,
    text: String,
}

/// Lore belongs to its change, and waits for it from day to day. The rest belongs to one turn.
#[derive(Default)]
pub(crate) struct Drafts {
    options: Option<((u32, u32), Turn)>,
    lore: Vec<Lore>,
    /// At most one for each island.
    counsels: Vec<Counsel>,
    /// Why a chat's reply about a turn was of no use.
    pub bad_answer: Option<((u32, u32), String)>,
}

/// The current island's id, and the Round of its coming turn.
pub(crate) fn occasion(sea: &Sea) -> (u32, u32) {
    (sea.island().id.0, sea.coming_day(sea.current()).round)
}

impl Drafts {
    pub(crate) fn keep(&mut self, sea: &Sea, mut turn: Turn, in_hand: Option<Choice>) {
        let (island, text) = (sea.island().id, std::mem::take(&mut turn.lore));
        self.options = Some((occasion(sea), turn));
        if let Some(choice) = in_hand {
            self.forget(island, choice.change);
            self.lore.extend((!text.is_empty()).then_some(Lore { island, choice, text }));
        }
    }

    pub(crate) fn advise(&mut self, counsel: Counsel) {
        self.drop_counsel(counsel.island);
        self.counsels.push(counsel);
        self.bad_answer = None;
    }

    pub(crate) fn counsel(&self, island: IslandId) -> Option<&Counsel> {
        self.counsels.iter().find(|counsel| counsel.island == island)
    }

    pub(crate) fn counsel_mut(&mut self, island: IslandId) -> Option<&mut Counsel> {
        self.counsels.iter_mut().find(|counsel| counsel.island == island)
    }

    pub(crate) fn drop_counsel(&mut self, island: IslandId) {
        self.counsels.retain(|counsel| counsel.island != island);
    }

    pub(crate) fn move_to(&mut self, island: IslandId, choice: Choice) {
        if let Some(index) = self.position(island, choice.change) {
            self.lore[index].choice = choice;
        }
    }

    pub(crate) fn forget(&mut self, island: IslandId, change: Change) {
        if let Some(index) = self.position(island, change) {
            self.lore.remove(index);
        }
    }

    /// Where a change that has lore was left.
    pub(crate) fn choice(&self, island: IslandId, change: Change) -> Option<Choice> {
        Some(self.lore[self.position(island, change)?].choice)
    }

    pub(super) fn lore(&self, island: IslandId, change: Change) -> Option<&str> {
        Some(&self.lore[self.position(island, change)?].text)
    }

    /// A reminder of each line that waits on an island.
    pub(super) fn reminders(&self, island: IslandId) -> impl Iterator<Item = String> {
        self.lore.iter().filter(move |lore| lore.island == island).map(|Lore { choice, text, .. }| {
            let change = plain(&format!("change-{}", choice.change.name()));
            with("turn-lore-kept", [("change", change.into()), ("lore", text.as_str().into())])
        })
    }

    pub(super) fn turn(&self, sea: &Sea, in_hand: Option<Change>) -> Turn {
        let options = self.options.as_ref().filter(|(then, _)| *then == occasion(sea));
        let lore = in_hand.and_then(|change| self.lore(sea.island().id, change)).unwrap_or_default().into();
        Turn { lore, ..options.map(|(_, turn)| turn.clone()).unwrap_or_default() }
    }

    fn position(&self, island: IslandId, change: Change) -> Option<usize> {
        self.lore.iter().position(|lore| (lore.island, lore.choice.change) == (island, change))
    }
}
