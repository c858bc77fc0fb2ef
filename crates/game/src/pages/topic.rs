//! What a card is about.

use ivyholm_code::CodeError;
use ivyholm_grid::Cell;
use ivyholm_scene::Who;
use ivyholm_world::{Island, Moment, Name, Sea, Structure};

use super::{Absence, away, cards};
use crate::document::Document;
use crate::text::{plain, with};
use crate::{Card, Command, Line, PageName, words};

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
    Away(Absence),
    BadCode(CodeError),
    /// So many posts were left out of an export.
    LostPosts(usize),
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
            Who::Person(name, _) => life.inhabitants.iter().any(|one| one.name == name).then_some(Self::Person(name)),
            Who::Animal(name, _) => life.animals.iter().any(|one| one.name == name).then_some(Self::Animal(name)),
            Who::Boat(cell) | Who::Sails(cell) => Some(Self::of_cell(island, cell)),
        }
    }

    /// `None` if it is gone, or there is nothing to say of it.
    pub(super) fn card(self, document: &Document, shown: &Sea, has_replay: bool) -> Option<Card> {
        match self {
            Self::Cell(cell, occupant) => {
                (Occupant::of(shown.island(), cell) == occupant).then(|| cards::cell(shown, cell))
            }
            Self::Person(name) => cards::person(shown, name),
            Self::Animal(name) => cards::animal(shown, name),
            Self::Turn { post, risen } => turn_card(document, post, risen, has_replay),
            Self::Away(absence) => away::card(document.sea(), absence),
            Self::BadCode(error) => {
                let key = match error {
                    CodeError::NoCode => "code-none",
                    CodeError::Newer => "code-newer",
                    CodeError::TooLong => "code-too-long",
                    _ => "code-damaged",
                };
                Some(Card::of_text(plain("code-refused"), [plain(key)]))
            }
            Self::LostPosts(count) => Some(Card::of_text(plain("logbook-lost-title"), [words::lost_posts(count)])),
        }
    }
}

fn turn_card(document: &Document, post: usize, risen: Option<Cell>, has_replay: bool) -> Option<Card> {
    let sea = document.sea();
    let post = sea.logbook().get(post)?;
    let mut card = Card::of_text(words::title(post), [words::lore(post), words::deeds(sea, post)]);
    card.lines.extend(risen.map(|cell| Line::at(plain("turn-land-rose"), cell)));
    if has_replay {
        card.lines.push(Line::doing(plain("turn-watch"), Command::Open(Some(PageName::Sea))));
    }
    if let Some(next) = document.waiting_island() {
        let text = with("turn-next-island", [("island", sea.islands()[next].name.as_str().into())]);
        card.lines.push(Line::doing(text, Command::Open(Some(PageName::Plan))));
    }
    Some(card)
}
