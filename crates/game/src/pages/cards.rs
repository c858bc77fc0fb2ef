//! The words on cards: what is on a cell, and who someone is.

use ivyholm_grid::Cell;
use ivyholm_scene::{Piece, pieces};
use ivyholm_world::{Age, Change, Island, Keeper, Moment, Name, Plot, Post, Resident, Sea};

use crate::{Card, Command, Line, PageName, text, words};

impl Card {
    /// A card whose lines do nothing.
    pub fn of_text(title: String, lines: impl IntoIterator<Item = String>) -> Self {
        Self { title, lines: lines.into_iter().map(|text| Line { text, action: None }).collect() }
    }
}

impl Line {
    pub(crate) fn doing(text: String, action: Command) -> Self {
        Self { text, action: Some(action) }
    }

    pub(crate) fn at(text: String, cell: Cell) -> Self {
        Self::doing(text, Command::FlyTo(cell.index() as u16))
    }
}

fn dated(sea: &Sea, key: &str, since: Moment) -> String {
    text::with(key, [("age", text::duration(sea.clock.now.since(since)).into())])
}

/// The logbook's entry for the Round in which something came: its lore if it was the day's change, or else the rest.
fn from_logbook(sea: &Sea, round: u32, is_the_days_change: impl Fn(&Post) -> bool) -> Option<Line> {
    let post = sea.logbook().find(sea.island().id, round)?;
    let entry = if is_the_days_change(post) { words::lore(post) } else { words::deeds(sea, post) };
    Some(Line {
        text: text::with("card-entry", [("when", words::when(post).into()), ("entry", entry.into())]),
        action: None,
    })
}

/// Where to look for the making of a plot's ground, newest first, without reading a long logbook through: the recent posts,
/// that of the dawn on which it was cleared, and for ground that was there when the player came, the time before that.
fn posts_that_may_have_made<'a>(sea: &'a Sea, plot: &'a Plot) -> impl Iterator<Item = &'a Post> {
    let (logbook, today) = (sea.logbook(), sea.todays_round());
    let when_cleared = std::iter::once_with(move || {
        let days = sea.clock.dawn().since(plot.cleared).0 / Age::days(1).0;
        logbook.find(sea.island().id, today.checked_sub(days as u32)?)
    });
    let before_arrival = std::iter::once_with(move || {
        let posts = logbook.posts().take_while(|(_, post)| post.round <= today.saturating_sub(sea.clock.day));
        if plot.cleared == Moment::default() && plot.ground.is_land() { posts.collect() } else { Vec::new() }
    });
    let recent = logbook.recent_posts().rev().map(|(_, post)| post);
    recent
        .chain(when_cleared.flatten())
        .chain(before_arrival.flat_map(|posts| posts.into_iter().rev().map(|(_, post)| post)))
}

pub(crate) fn cell(sea: &Sea, cell: Cell) -> Card {
    let (island, now) = (sea.island(), sea.clock.now);
    let plot = island.plot(cell);
    let age = |key| dated(sea, key, plot.growing_since());
    let made_here = |post: &Post| post.change.is_some_and(|choice| choice.cell == cell && choice.variety.is_none());
    let (mut card, round) = if let Some(column) = &plot.column {
        let kind = if pieces(island, cell, now).contains(&Piece::Spire) { "card-tower" } else { "card-house" };
        let ivy = text::with("card-ivy", [("stage", (island.stage(cell, now).0 as u8).into())]);
        (
            Card::of_text(text::with(kind, [("floors", column.floors().len().into())]), [age("card-laid"), ivy]),
            column.round,
        )
    } else if let Some(structure) = plot.structure {
        (
            Card::of_text(text::plain(&format!("subject-{}", structure.kind.name())), [age("card-since")]),
            Some(structure.round),
        )
    } else {
        let wild = island.wild(cell, now).map(|wild| text::plain(&format!("wild-{}", wild.name())));
        let about = match plot.ground.is_land() {
            true => age("card-undisturbed"),
            false => text::plain(if island.grid().in_margin(cell) { "refusal-margin" } else { "card-footing" }),
        };
        let is_its_making = |post: &&Post| {
            post.island == island.id
                && made_here(post)
                && post.change.is_some_and(|choice| choice.change.name() == plot.ground.name())
        };
        let round = posts_that_may_have_made(sea, plot).find(is_its_making).map_or(plot.raised, |post| post.round);
        (
            Card::of_text(text::plain(&format!("ground-{}", plot.ground.name())), wild.into_iter().chain([about])),
            Some(round),
        )
    };
    card.lines.extend(round.and_then(|round| from_logbook(sea, round, made_here)));
    card.lines.extend(island.household(cell).map(|person| {
        let text = text::with(
            "card-lives-here",
            [("name", person.name.person().into()), ("kind", words::noun(person.kind.name()).into())],
        );
        Line::doing(text, Command::Meet(person.name.0))
    }));
    card
}

fn resident<Kind>(sea: &Sea, resident: &Resident<Kind>, name: String, kind: &str, change: Change) -> Card {
    let title = text::with("card-resident", [("name", name.into()), ("kind", words::noun(kind).into())]);
    let mut card = Card::of_text(title, [dated(sea, "card-came", resident.since)]);
    let is_theirs = |post: &Post| {
        post.story.who == Some(resident.name) && post.change.is_some_and(|choice| choice.change == change)
    };
    card.lines.extend(from_logbook(sea, resident.round, is_theirs));
    card.lines.push(Line::at(text::plain("card-go-home"), resident.cell));
    card
}

pub(super) fn person(sea: &Sea, name: Name) -> Option<Card> {
    let person = sea.island().life().inhabitants.iter().find(|person| person.name == name)?;
    Some(resident(sea, person, name.person(), person.kind.name(), Change::Inhabitant))
}

pub(super) fn animal(sea: &Sea, name: Name) -> Option<Card> {
    let animal = sea.island().life().animals.iter().find(|animal| animal.name == name)?;
    Some(resident(sea, animal, name.animal(), animal.kind.name(), Change::Animal))
}

/// The suggestion to found another island, once this one is grown.
pub(super) fn grown(island: &Island) -> Option<Line> {
    (island.is_grown() && island.keeper == Keeper::Player)
        .then(|| Line::doing(text::plain("island-grown"), Command::Open(Some(PageName::Sea))))
}
