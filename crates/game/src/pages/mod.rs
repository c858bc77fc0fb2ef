//! Cards, pages and the state of the controls. Only what they are about is held. Their words are worked out from the
//! document, so they cannot go stale.

mod album;
mod away;
mod cards;
mod drafts;
mod guests;
mod logbook;
mod origins;
mod plan;
mod query;
mod share;
mod topic;
mod town;

use ivyholm_grid::Cell;
use ivyholm_scene::Whereabouts;
use ivyholm_world::{Name, Sea};

pub(crate) use self::away::Absence;
pub(crate) use self::cards::{cell_in_words, cell_title};
pub(crate) use self::drafts::occasion;
pub(crate) use self::guests::Unopened;
pub(crate) use self::logbook::entry;
pub(crate) use self::plan::{offered_place, plan};
pub(crate) use self::topic::Topic;
pub(crate) use self::town::guest;
use crate::document::Document;
use crate::guide::Guide;
use crate::{Card, Page, Recovery, Search, words};

/// A page that lies beside the island. A mode may show one of its own instead.
pub(crate) enum SidePage {
    Plan,
    Logbook(Search),
    Rulebook,
    Share,
    Album,
}

#[derive(Default)]
pub(crate) struct Pages {
    open: Option<SidePage>,
    topic: Option<Topic>,
    /// The topic's card, with the revision at which it was worked out.
    card: Option<(u64, Card)>,
    /// Where everyone was in the last frame.
    people: Vec<Whereabouts>,
    /// Goes up whenever the page may differ though the picture does not.
    revision: u64,
    /// The cell that a post was about.
    pub spotlight: Option<Cell>,
    /// The cells where a friend's island differs from the neighbour that came from it.
    pub changed: Vec<Cell>,
    /// It lies under any other card, until the player has closed it.
    pub recovery: Option<Recovery>,
    pub warning: Option<String>,
    /// How far a file has come.
    pub making: Option<f32>,
    /// The latest absence of which there was news.
    pub absence: Option<Absence>,
    pub has_shown_plan: bool,
    pub drafts: drafts::Drafts,
    pub sharing: share::Sharing,
    /// Whether the album is known to hold every discovery that stands.
    pub has_counted: bool,
    pub guide: Option<Guide>,
    search_index: logbook::Index,
}

impl Pages {
    pub(crate) fn open(&self) -> Option<&SidePage> {
        self.open.as_ref()
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn show_page(&mut self, page: Option<SidePage>) {
        self.has_shown_plan |= matches!(page, Some(SidePage::Plan));
        (self.open, self.guide) = (page, None);
        self.revision += 1;
        self.drop_card_and_spotlight();
    }

    /// Says whether there was one.
    pub(crate) fn close_page(&mut self) -> bool {
        let was_open = self.open.is_some();
        if was_open {
            self.show_page(None);
        }
        was_open
    }

    /// The open page. `shown` is the sea whose current island is on show.
    pub(crate) fn page(&mut self, sea: &Sea, shown: &Sea, is_guest: bool) -> Option<Page> {
        Some(match self.open.as_ref()? {
            SidePage::Plan => plan(sea, &self.drafts, None, None),
            SidePage::Logbook(search) => Page::Logbook(self.search_index.page(sea, search)),
            SidePage::Rulebook => Page::Rulebook(words::rulebook()),
            SidePage::Share => Page::Share(self.sharing.page(shown, is_guest)),
            SidePage::Album => Page::Album(album::page(sea, shown.island())),
        })
    }

    pub(crate) fn show_card(&mut self, topic: Topic) {
        self.topic = Some(topic);
        self.card = None;
    }

    pub(crate) fn show_news(&mut self) {
        if let Some(absence) = self.absence {
            self.show_card(Topic::Away(absence));
        }
    }

    pub(crate) fn has_card(&self) -> bool {
        self.topic.is_some() || self.recovery.is_some()
    }

    /// The topic's card, as [`Pages::refresh_card`] left it.
    pub(crate) fn card(&self) -> Option<&Card> {
        self.card.as_ref().map(|(_, card)| card)
    }

    /// Closes the uppermost card, and says whether there was one.
    pub(crate) fn close_card(&mut self) -> bool {
        self.drop_card() || self.recovery.take().is_some()
    }

    /// The same, but word of a recovery stays.
    pub(crate) fn drop_card(&mut self) -> bool {
        self.card = None;
        self.topic.take().is_some()
    }

    pub(crate) fn drop_card_and_spotlight(&mut self) {
        self.drop_card();
        self.spotlight = None;
    }

    /// Takes in where everyone is. A person's card follows what they do.
    pub(crate) fn see_people(&mut self, people: impl Iterator<Item = Whereabouts>) {
        let doing = |pages: &Self| pages.subject_of_card().map(|one| (one.doing, one.is_on_the_way));
        let before = doing(self);
        self.people.clear();
        self.people.extend(people);
        if doing(self) != before {
            self.card = None;
        }
    }

    /// The inhabitant whose card is open.
    pub(crate) fn person_met(&self) -> Option<Name> {
        if let Some(Topic::Person(name)) = self.topic { Some(name) } else { None }
    }

    fn subject_of_card(&self) -> Option<Whereabouts> {
        let name = self.person_met()?;
        self.people.iter().find(|one| one.name == name).copied()
    }

    /// Works the card out again if `revision` is a new one. A card whose topic is gone closes for good.
    pub(crate) fn refresh_card(
        &mut self,
        revision: u64,
        document: &Document,
        shown: &Sea,
        is_own: bool,
        has_replay: bool,
    ) {
        if document.is_catching_up() || self.card.as_ref().is_some_and(|&(known, _)| known == revision) {
            return;
        }
        self.card = self
            .topic
            .and_then(|topic| topic.card(document, shown, &self.drafts, has_replay, self.subject_of_card()))
            .map(|card| (revision, Card { renames: card.renames.filter(|_| is_own), ..card }));
        self.topic.take_if(|_| self.card.is_none());
    }

    pub(crate) fn work_out_again(&mut self) {
        self.card = None;
        self.revision += 1;
    }

    /// For another language, or another name of an island.
    pub(crate) fn forget_words(&mut self) {
        self.search_index = logbook::Index::default();
        self.work_out_again();
    }

    /// For another sea.
    pub(crate) fn forget_sea(&mut self) {
        let (warning, sharing) = (self.warning.take(), std::mem::take(&mut self.sharing));
        *self = Self { warning, sharing, revision: self.revision + 1, ..Self::default() };
    }
}
