//! All of the game but its mode: the parts that each mode is lent.

use ivyholm_grid::Cell;
use ivyholm_world::{Island, IslandId, Keeper, Kinship, Sea};

use crate::document::Document;
use crate::errand::Errand;
use crate::input::{Input, Press};
use crate::outbox::Outbox;
use crate::pages::{Pages, Topic};
use crate::regrowth::Regrowth;
use crate::replay::Replay;
use crate::subject::Subject;
use crate::viewport::Viewport;
use crate::{Cue, Page, Tool};

pub(crate) struct Play {
    pub document: Document,
    subject: Subject,
    pub viewport: Viewport,
    pub input: Input,
    pub pages: Pages,
    pub outbox: Outbox,
    /// It stays in hand through every mode.
    pub tool: Tool,
    /// The neighbours' turns that the player has yet to watch.
    pub replay: Option<Replay>,
    pub errand: Option<Errand>,
    /// While it plays, the card that greets the player is held back.
    pub regrowth: Option<Regrowth>,
    /// The player's island that they were on last.
    last_home: Option<IslandId>,
    /// How often the picture has changed while the document has not.
    redraws: u64,
}

impl Play {
    pub(crate) fn new(sea: Sea) -> Self {
        let mut play = Self {
            document: Document::new(sea),
            subject: Subject::OnTheSea,
            viewport: Viewport::new(),
            input: Input::default(),
            pages: Pages::default(),
            outbox: Outbox::default(),
            tool: Tool::default(),
            replay: None,
            errand: None,
            regrowth: None,
            last_home: None,
            redraws: 0,
        };
        play.look(Viewport::begin_arrival);
        play
    }

    /// Goes on with another sea, as if the game had started with it.
    pub(crate) fn replace_sea(&mut self, sea: Sea) {
        self.document.replace(sea);
        self.subject = Subject::OnTheSea;
        self.input = Input { holds_taps: self.input.holds_taps, ..Input::default() };
        self.pages.forget_sea();
        self.tool = Tool::default();
        (self.replay, self.errand, self.regrowth, self.last_home) = (None, None, None, None);
        self.look(Viewport::begin_arrival);
    }

    /// The player's own sea.
    pub(crate) fn sea(&self) -> &Sea {
        self.document.sea()
    }

    /// The sea whose current island is on show: the player's, or during a visit one that holds only the guest.
    pub(crate) fn shown_sea(&self) -> &Sea {
        self.subject.sea(&self.document)
    }

    /// The island on show, as it is now.
    pub(crate) fn island(&self) -> &Island {
        self.shown_sea().island()
    }

    pub(crate) fn is_visiting(&self) -> bool {
        self.subject.is_visit()
    }

    /// Whether the island on show is the player's own. No other can be changed.
    pub(crate) fn is_at_home(&self) -> bool {
        !self.is_visiting() && self.island().keeper == Keeper::Player
    }

    /// The island of the player's sea that the visited one is another edition of.
    pub(crate) fn kin(&self) -> Option<(&Island, Kinship)> {
        self.is_visiting().then(|| self.sea().kin_of(self.island()))?
    }

    /// Whether a tap on the scene would put something away.
    pub(crate) fn is_covered(&self) -> bool {
        self.input.holds_taps || self.pages.has_card()
    }

    /// Goes up whenever anything that is shown may have changed.
    pub(crate) fn revision(&self) -> u64 {
        self.sight_revision() + self.pages.revision()
    }

    /// Says that the picture has changed, with nothing to save.
    pub(crate) fn redraw(&mut self) {
        self.redraws += 1;
    }

    /// Goes up whenever the picture changes by more than the passing of seconds.
    pub(crate) fn sight_revision(&self) -> u64 {
        self.document.revision() + self.redraws
    }

    /// Lends the viewport the island on show.
    pub(crate) fn look(&mut self, look: impl FnOnce(&mut Viewport, &Island)) {
        look(&mut self.viewport, self.subject.sea(&self.document).island());
    }

    pub(crate) fn fly_to(&mut self, cell: Cell) {
        self.look(|viewport, island| viewport.fly_to(island, cell));
    }

    /// Shows an island of the player's sea, which ends any visit. The camera is left where it is.
    pub(crate) fn show_island(&mut self, index: usize) {
        if index != self.sea().current() {
            let leaving = self.sea().island();
            self.last_home = (leaving.keeper == Keeper::Player).then_some(leaving.id).or(self.last_home);
            self.document.change().visit(index);
        }
        self.show(Subject::OnTheSea);
    }

    /// The same, and flies down to it.
    pub(crate) fn go_to_island(&mut self, index: usize) {
        self.show_island(index);
        self.look(Viewport::descend);
    }

    /// From a code's island or a neighbour, to the player's own.
    pub(crate) fn go_home(&mut self) {
        let is_at_neighbours = self.sea().island().keeper == Keeper::Wild;
        let last = self.last_home.and_then(|id| self.sea().index_of(id)).filter(|_| is_at_neighbours);
        if !self.is_at_home() {
            self.errand = None;
            self.go_to_island(last.unwrap_or(self.sea().home()));
        }
    }

    pub(crate) fn end_visit(&mut self) {
        if self.is_visiting() {
            self.go_to_island(self.sea().current());
        }
    }

    pub(crate) fn begin_visit(&mut self, island: Island) {
        self.show(Subject::Visit(Box::new(self.sea().of_guest(island))));
        self.look(Viewport::begin_arrival);
    }

    pub(crate) fn keep_time(&mut self) {
        self.subject.keep_time(&self.document);
    }

    /// Opens the card of the figure or the cell that was pressed.
    pub(crate) fn inspect(&mut self, press: Press) {
        let figure = press.figure.and_then(|who| Topic::of_figure(self.island(), who));
        let cell = press.target(Tool::Inspect).map(|hit| hit.cell);
        if let Some(topic) = figure.or(cell.map(|cell| Topic::of_cell(self.island(), cell))) {
            self.errand.take_if(|_| self.pages.open().is_none());
            if let Some(cell) = cell {
                self.viewport.keep_uncovered(cell);
            }
            self.pages.show_card(topic);
            self.outbox.cue(Cue::Inspect);
        }
    }

    /// The page that is open beside the island.
    pub(crate) fn side_page(&mut self) -> Option<Page> {
        self.pages.page(self.document.sea(), self.subject.sea(&self.document), self.subject.is_visit())
    }

    /// Brings the card into step with what it is about.
    pub(crate) fn refresh_card(&mut self) {
        let (revision, is_own) = (self.sight_revision(), self.is_at_home());
        self.pages.refresh_card(
            revision,
            &self.document,
            self.subject.sea(&self.document),
            is_own,
            self.replay.is_some(),
        );
    }

    fn show(&mut self, subject: Subject) {
        if subject.is_visit() || self.is_visiting() {
            self.input.cursor = None;
        }
        self.subject = subject;
        self.pages.changed.clear();
        (self.pages.guide, self.regrowth) = (None, None);
        self.pages.drop_card_and_spotlight();
        self.redraw();
    }
}
