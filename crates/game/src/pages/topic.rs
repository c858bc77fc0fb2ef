//! What a card is about.

use ivyholm_grid::Cell;
use ivyholm_scene::{Whereabouts, Who};
use ivyholm_townscaper::LeftOut;
use ivyholm_world::town::Happening;
use ivyholm_world::{Change, Island, Moment, Name, Sea, Structure};

use super::drafts::Drafts;
use super::{Absence, Unopened, away, cards, guests, town};
use crate::document::Document;
use crate::text::{plain, with};
use crate::{Card, Command, Line, Motif, PageName, words};

#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// What was on a cell when it was inspected.
    Cell(Cell, Occupant),
    Person(Name),
    Animal(Name),
    /// The turn with this post, and land that rose in it.
    Turn {
        post: usize,
        risen: Option<Cell>,
    },
    /// Midnight came while a change was being placed.
    Overtaken,
    Away(Absence),
    Unopened(Unopened),
    /// So many columns came over from Townscaper.
    Brought(usize, LeftOut),
    /// How the visited island stands to one on the sea.
    Kin,
    /// So many posts were left out of an export.
    LostPosts(usize),
    Island {
        is_own: bool,
    },
    Wish(u32),
    /// So many wishes have just been met.
    Granted(usize),
    Place(u32),
    /// The day's visitor or festival.
    Guest,
}

/// Tells a thing from another that comes to stand in its place.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occupant {
    /// With the time of its first brick.
    Column(Moment),
    Structure(Structure),
    Nothing,
}

impl Occupant {
    fn of(island: &Island, cell: Cell) -> Self {
        let plot = island.plot(cell);
        let column = plot.column.as_ref().map(|column| Self::Column(column.laid()));
        column.or(plot.structure.map(Self::Structure)).unwrap_or(Self::Nothing)
    }
}

impl Topic {
    pub(crate) fn of_cell(island: &Island, cell: Cell) -> Self {
        Self::Cell(cell, Occupant::of(island, cell))
    }

    /// `None` if they have left since they were last drawn.
    pub(crate) fn of_figure(island: &Island, who: Who) -> Option<Self> {
        let life = island.life();
        match who {
            Who::Person(name, _) | Who::Skiff(name) => {
                life.inhabitants.iter().any(|one| one.name == name).then_some(Self::Person(name))
            }
            Who::Animal(name, _) => life.animals.iter().any(|one| one.name == name).then_some(Self::Animal(name)),
            Who::Boat(cell) | Who::Sails(cell) => Some(Self::of_cell(island, cell)),
            Who::Guest(..) => Some(Self::Guest),
            Who::Wish(id) => Some(Self::Wish(id)),
        }
    }

    /// Whether anything happened in an absence that the player would see.
    pub(crate) fn has_news(document: &Document, absence: Absence) -> bool {
        away::card(document.sea(), absence, false, &Drafts::default()).is_some()
    }

    /// `None` if it is gone, or there is nothing to say of it.
    pub(super) fn card(
        self,
        document: &Document,
        shown: &Sea,
        drafts: &Drafts,
        has_replay: bool,
        whereabouts: Option<Whereabouts>,
    ) -> Option<Card> {
        let (sea, is_snowy) = (document.sea(), document.outdoors().is_snowy());
        match self {
            Self::Cell(cell, occupant) => {
                (Occupant::of(shown.island(), cell) == occupant).then(|| cards::cell(shown, cell, is_snowy))
            }
            Self::Person(name) => cards::person(shown, name, whereabouts),
            Self::Animal(name) => cards::animal(shown, name),
            Self::Turn { post, risen } => turn_card(sea, post, risen, has_replay),
            Self::Overtaken => {
                let kept = drafts.reminders(sea.island().id);
                let mut card =
                    Card::of_text(plain("turn-overtaken"), [plain("turn-overtaken-about")].into_iter().chain(kept));
                card.lines.extend(cards::open_turn(sea));
                Some(card)
            }
            Self::Away(absence) => away::card(sea, absence, is_snowy, drafts),
            Self::Unopened(why) => Some(guests::unopened(why)),
            Self::Brought(count, left_out) => Some(guests::brought(count, left_out)),
            Self::Island { is_own } => Some(town::island(shown, is_own)),
            Self::Wish(id) => town::wish(shown, id),
            Self::Granted(count) => town::granted(shown, count),
            Self::Place(id) => town::place(shown, id),
            Self::Guest => town::todays_guest(shown),
            Self::Kin => guests::kin(sea, shown.island()),
            Self::LostPosts(count) => Some(Card::of_text(plain("logbook-lost-title"), [words::lost_posts(count)])),
        }
    }
}

/// It shows whoever it is named for or came that day, or else the change. The rest of the turn is left to the logbook.
fn turn_card(sea: &Sea, post: usize, risen: Option<Cell>, has_replay: bool) -> Option<Card> {
    let post = sea.logbook().get(post)?;
    let mut card = Card::of_text(words::title(sea, post), [words::lore(sea, post)]);
    let change = post.change.map(|choice| (choice.change, choice.cell));
    let is_about_someone = change.is_none_or(|(change, _)| change == Change::Inhabitant);
    let people = || sea.island().life().inhabitants.iter();
    let subject = people().find(|person| is_about_someone && Some(person.name) == post.story.who);
    let newcomer = subject.or_else(|| people().find(|person| person.round == post.round));
    let wisher = match words::headline(sea, post) {
        Some(Happening::Wish { who, .. }) => people().find(|person| person.name == who),
        _ => None,
    };
    let sitter = wisher.or(subject);
    card.picture = sitter
        .map(|person| person.cell)
        .or(change.map(|(_, cell)| cell))
        .map(|cell| Motif { person: sitter.map(|person| person.name.0), ..Motif::of_cell(sea, post.round, cell) });
    card.lines.extend(newcomer.map(|person| {
        let about = [
            ("name", sea.island().person_called(person.name).into()),
            ("kind", words::noun(person.kind.name()).into()),
        ];
        Line::doing(
            with(if subject.is_some() { "turn-meet" } else { "turn-settler" }, about),
            Command::Meet(person.name.0),
        )
    }));
    card.lines.extend(Some(words::optional_deeds(sea, post)).filter(|deeds| !deeds.is_empty()).map(Line::plain));
    card.lines.extend(
        sea.island()
            .open_wishes()
            .filter(|wish| wish.round == post.round)
            .map(|wish| town::wish_line(sea.island(), wish)),
    );
    // The first day has enough in it.
    if sea.clock.day > 0 {
        card.lines.extend(risen.map(|cell| Line::at(plain("turn-land-rose"), cell)));
        card.lines.extend(has_replay.then(|| Line::doing(plain("turn-watch"), Command::Open(Some(PageName::Sea)))));
    }
    card.lines.extend(cards::open_turn(sea));
    Some(card)
}
