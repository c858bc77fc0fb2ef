//! The words on cards: what is on a cell, and who someone is.

use fluent_bundle::FluentValue;
use ivyholm_grid::Cell;
use ivyholm_scene::{Piece, Whereabouts, pieces};
use ivyholm_world::{Change, Island, Keeper, Moment, Name, Post, Resident, Sea};

use super::{origins, town};
use crate::{Card, Command, Line, Motif, Nameable, PageName, text, words};

impl Card {
    /// A card whose lines do nothing.
    pub fn of_text(title: String, lines: impl IntoIterator<Item = String>) -> Self {
        Self { title, picture: None, lines: lines.into_iter().map(Line::plain).collect(), renames: None }
    }
}

impl Line {
    pub(crate) fn plain(text: String) -> Self {
        Self { text, action: None }
    }

    pub(crate) fn doing(text: String, action: Command) -> Self {
        Self { text, action: Some(action) }
    }

    pub(crate) fn at(text: String, cell: Cell) -> Self {
        Self::doing(text, Command::FlyTo(cell.index() as u16))
    }
}

/// The argument by which a message speaks of flowers, or of snow.
pub(super) fn season(is_snowy: bool) -> (&'static str, FluentValue<'static>) {
    ("season", if is_snowy { "snow" } else { "green" }.into())
}

fn dated(sea: &Sea, key: &str, since: Moment) -> String {
    text::with(key, [("when", origins::when(sea, since).into())])
}

/// The pieces that give a cell its name, the most telling first.
const NAMING: [Piece; 6] =
    [Piece::Footbridge, Piece::Boardwalk, Piece::Square, Piece::Quay, Piece::Street, Piece::Canal];
/// Those that are worth a line of their own.
const TOLD: [Piece; 6] =
    [Piece::Battlements, Piece::Vault, Piece::Arcade, Piece::Stilts, Piece::Overhang, Piece::Steps];

pub(crate) fn cell_title(sea: &Sea, cell: Cell) -> String {
    let (plot, pieces) = (sea.island().plot(cell), pieces(sea.island(), cell, sea.clock.now));
    match (plot.floors().len(), plot.structure, NAMING.iter().find(|piece| pieces.contains(piece))) {
        (0, Some(structure), _) => text::plain(&format!("subject-{}", structure.kind.name())),
        (0, None, Some(piece)) => text::plain(&format!("piece-{}", piece.name())),
        (0, None, None) => text::plain(&format!("ground-{}", plot.ground.name())),
        (floors, ..) => {
            let key = match [Piece::Spire, Piece::Turret, Piece::Battlements].map(|piece| pieces.contains(&piece)) {
                [true, ..] | [_, true, _] => "card-tower",
                [.., true] => "card-castle",
                _ => "card-house",
            };
            text::with(key, [("floors", floors.into())])
        }
    }
}

/// Sentences about a cell's level, its gaps and its steps.
fn shape_in_words(sea: &Sea, cell: Cell) -> impl Iterator<Item = String> {
    let (level, pieces) = (sea.island().shape(cell).level(), pieces(sea.island(), cell, sea.clock.now));
    let told = TOLD.into_iter().filter(move |piece| pieces.contains(piece));
    let level = (level > 0).then(|| text::with("card-level", [("level", level.into())]));
    level.into_iter().chain(told.map(|piece| text::plain(&format!("piece-{}", piece.name()))))
}

/// What a screen reader hears of a cell, and of the floor there that the cursor is on.
pub(crate) fn cell_in_words(sea: &Sea, cell: Cell, floor: Option<usize>) -> String {
    let storeys = sea.island().plot(cell).storeys();
    let floor = floor.map(|floor| {
        let key = if storeys[floor].is_some() { "said-floor" } else { "said-gap" };
        text::with(key, [("floor", (floor + 1).into()), ("all", storeys.len().into())])
    });
    let more: Vec<String> = floor.into_iter().chain(shape_in_words(sea, cell)).collect();
    match cell_title(sea, cell) {
        title if more.is_empty() => title,
        title => text::with("said-cell", [("title", title.into()), ("more", more.join(" ").into())]),
    }
}

pub(super) fn cell(sea: &Sea, cell: Cell, is_snowy: bool) -> Card {
    let (island, now) = (sea.island(), sea.clock.now);
    let plot = island.plot(cell);
    let origin = |round, change| {
        origins::of_thing(sea, round, change, &|post| post.change.is_some_and(|choice| choice.cell == cell))
    };
    let lines = match (&plot.column, plot.structure) {
        (Some(column), _) => [
            Some(dated(sea, "card-laid", column.laid())),
            Some(text::with("card-ivy", [("stage", (island.stage(cell, now).0 as u8).into())])),
            column.round.and_then(|round| origin(round, Change::House)),
        ],
        (None, Some(_)) if island.is_self_sown(cell) => [Some(text::plain("card-self-sown")), None, None],
        (None, Some(structure)) => [
            Some(dated(sea, "card-since", structure.since)),
            Change::from_name(structure.kind.name()).and_then(|change| origin(structure.round, change)),
            None,
        ],
        (None, None) if !island.shape(cell).is_open() => {
            let key = if island.shape(cell).is_paved() { "card-paved" } else { "card-dug" };
            [island.shape(cell).since().map(|since| dated(sea, key, since)), None, None]
        }
        (None, None) if plot.ground.is_land() => [
            island.wild(cell, now).map(|wild| text::with(&format!("wild-{}", wild.name()), [season(is_snowy)])),
            Some(text::with("card-undisturbed", [("age", text::duration(now.since(plot.cleared)).into())])),
            origins::of_ground(sea, cell),
        ],
        (None, None) => [
            Some(text::plain(if island.grid().in_margin(cell) { "refusal-margin" } else { "card-footing" })),
            None,
            None,
        ],
    };
    let mut card = Card::of_text(cell_title(sea, cell), lines.into_iter().flatten().chain(shape_in_words(sea, cell)));
    card.lines.extend(island.household(cell).map(|person| {
        let text = text::with(
            "card-lives-here",
            [("name", island.person_called(person.name).into()), ("kind", words::noun(person.kind.name()).into())],
        );
        Line::doing(text, Command::Meet(person.name.0))
    }));
    card.lines.extend(town::on_cell(island, cell));
    card
}

fn resident<Kind>(
    sea: &Sea,
    resident: &Resident<Kind>,
    (name, nameable): (String, Nameable),
    kind: &str,
    change: Change,
) -> Card {
    let title = text::with("card-resident", [("name", name.as_str().into()), ("kind", words::noun(kind).into())]);
    let mut card = Card::of_text(title, [dated(sea, "card-came", resident.since)]);
    let is_theirs = |post: &Post| post.story.who == Some(resident.name);
    card.lines.extend(origins::of_thing(sea, resident.round, change, &is_theirs).map(Line::plain));
    card.lines.push(Line::at(text::plain("card-go-home"), resident.cell));
    let person = (change == Change::Inhabitant).then_some(resident.name.0);
    card.picture = Some(Motif { person, ..Motif::of_cell(sea, resident.round, resident.cell) });
    card.renames = Some((nameable, name));
    card
}

pub(super) fn person(sea: &Sea, name: Name, whereabouts: Option<Whereabouts>) -> Option<Card> {
    let person = sea.island().life().inhabitants.iter().find(|person| person.name == name)?;
    let mut card = resident(
        sea,
        person,
        (sea.island().person_called(name), Nameable::Person(name.0)),
        person.kind.name(),
        Change::Inhabitant,
    );
    if let Some(Whereabouts { doing, is_on_the_way, .. }) = whereabouts {
        let now = text::with("card-doing", [("doing", words::doing(person.kind, doing, is_on_the_way).into())]);
        card.lines
            .splice(0..0, [Line::plain(now), Line::doing(text::plain("card-follow"), Command::Follow(Some(name.0)))]);
    }
    card.lines.extend(
        sea.island().open_wishes().filter(|wish| wish.who == name).map(|wish| town::wish_line(sea.island(), wish)),
    );
    Some(card)
}

pub(super) fn animal(sea: &Sea, name: Name) -> Option<Card> {
    let animal = sea.island().life().animals.iter().find(|animal| animal.name == name)?;
    Some(resident(
        sea,
        animal,
        (sea.island().animal_called(name), Nameable::Animal(name.0)),
        animal.kind.name(),
        Change::Animal,
    ))
}

/// The suggestion to found another island, once this one is grown.
pub(super) fn grown(island: &Island) -> Option<Line> {
    (island.is_grown() && island.keeper == Keeper::Player)
        .then(|| Line::doing(text::plain("island-grown"), Command::Open(Some(PageName::Sea))))
}

/// The way to a turn that is waiting for the player.
pub(super) fn open_turn(sea: &Sea) -> Option<Line> {
    let index = Some(sea.turn()).filter(|&index| sea.may_take_turn(index).is_ok())?;
    let text = match index == sea.current() {
        true => text::plain("away-turn"),
        false => text::with("turn-next-island", [("island", sea.islands()[index].name.as_str().into())]),
    };
    Some(Line::doing(text, Command::GoToTurn))
}
