//! The words on cards: what is on a cell, who someone is, and what happened while the player was away.

use ivyholm_grid::Cell;
use ivyholm_scene::{Piece, Who, pieces};
use ivyholm_world::growth::{Stage, Wild};
use ivyholm_world::{Age, Change, Island, Keeper, Moment, Resident, Sea};

use crate::{Card, Command, Line, PageName, text, words};

/// Less growth than this, in stages, would not be noticed.
const NOTICEABLE: f32 = 0.1;
/// The greeting names so many posts, and leaves the rest to the logbook.
const HEADLINES: usize = 3;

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
fn from_logbook(sea: &Sea, round: u32, is_the_days_change: impl Fn(&ivyholm_world::Post) -> bool) -> Option<Line> {
    let post = sea.logbook().find(sea.island().id, round)?;
    let entry = if is_the_days_change(post) { words::lore(post) } else { words::deeds(sea, post) };
    Some(Line {
        text: text::with("card-entry", [("when", words::when(post).into()), ("entry", entry.into())]),
        action: None,
    })
}

pub(crate) fn cell(sea: &Sea, cell: Cell) -> Card {
    let (island, now) = (sea.island(), sea.clock.now);
    let plot = island.plot(cell);
    let age = |key| dated(sea, key, plot.growing_since());
    let made_here =
        |post: &ivyholm_world::Post| post.change.is_some_and(|choice| choice.cell == cell && choice.variety.is_none());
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
        let is_its_making = |post: &ivyholm_world::Post| {
            post.island == island.id
                && made_here(post)
                && post.change.is_some_and(|choice| choice.change.name() == plot.ground.name())
        };
        let round = sea
            .logbook()
            .posts()
            .rev()
            .find(|(_, post)| is_its_making(post))
            .map_or(plot.raised, |(_, post)| post.round);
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

/// `None` if they have left since they were last drawn.
pub(crate) fn figure(sea: &Sea, who: Who) -> Option<Card> {
    fn resident<Kind>(sea: &Sea, resident: &Resident<Kind>, name: String, kind: &str, change: Change) -> Card {
        let title = text::with("card-resident", [("name", name.into()), ("kind", words::noun(kind).into())]);
        let mut card = Card::of_text(title, [dated(sea, "card-came", resident.since)]);
        let is_theirs = |post: &ivyholm_world::Post| {
            post.story.who == Some(resident.name) && post.change.is_some_and(|choice| choice.change == change)
        };
        card.lines.extend(from_logbook(sea, resident.round, is_theirs));
        card.lines.push(Line::at(text::plain("card-go-home"), resident.cell));
        card
    }
    let life = sea.island().life();
    Some(match who {
        Who::Person(name, trade) => resident(
            sea,
            life.inhabitants.iter().find(|person| person.name == name)?,
            name.person(),
            trade.name(),
            Change::Inhabitant,
        ),
        Who::Animal(name, species) => resident(
            sea,
            life.animals.iter().find(|animal| animal.name == name)?,
            name.animal(),
            species.name(),
            Change::Animal,
        ),
        Who::Boat(place) | Who::Sails(place) => cell(sea, place),
    })
}

/// The suggestion to found another island, once this one is grown.
pub(crate) fn grown(island: &Island) -> Option<Line> {
    (island.is_grown() && island.keeper == Keeper::Player)
        .then(|| Line::doing(text::plain("island-grown"), Command::Open(Some(PageName::Sea))))
}

/// What happened since the player left, or `None` if nothing did that they would see.
pub(crate) fn away(sea: &Sea, left: Moment, posts_seen: usize) -> Option<Card> {
    let (island, now) = (sea.island(), sea.clock.now);
    let mut lines: Vec<Line> =
        [ivy_news(island, left, now), meadow_news(island, left, now)].into_iter().flatten().collect();
    let mut posts: Vec<_> =
        sea.logbook().posts().skip(posts_seen).filter(|(_, post)| post.island == island.id).collect();
    let weight = |change: Change| {
        u8::from(Change::LANDMARKS.contains(&change)) * 4
            + u8::from(change.is_notable() || matches!(change, Change::House | Change::Inhabitant))
            + 1
    };
    posts.sort_by_key(|&(number, post)| {
        std::cmp::Reverse((post.change.map_or(0, |choice| weight(choice.change)), number))
    });
    lines.extend(posts.iter().take(HEADLINES).map(|&(number, post)| {
        Line::doing(
            text::with(
                "away-post",
                [
                    ("title", words::title(post).into()),
                    ("age", text::duration(Age::days((sea.clock.today() - post.date).max(1))).into()),
                ],
            ),
            Command::ShowPost(number as u32),
        )
    }));
    if posts.len() > HEADLINES {
        lines.push(Line::doing(
            text::with("away-more", [("count", (posts.len() - HEADLINES).into())]),
            Command::Open(Some(PageName::Logbook)),
        ));
    }
    if lines.is_empty() {
        return None;
    }
    let mut card = Card::of_text(text::plain("away-title"), [dated(sea, "away-for", left)]);
    card.lines.extend(lines.into_iter().chain(grown(island)));
    if sea.may_take_turn(sea.turn()).is_ok() && sea.clock.day > 0 {
        card.lines.push(Line::doing(text::plain("away-turn"), Command::Open(Some(PageName::Plan))));
    }
    Some(card)
}

fn has_grown(island: &Island, cell: Cell, left: Moment, now: Moment) -> bool {
    island.stage(cell, now).0 - island.stage(cell, left).0 >= NOTICEABLE
}

fn ivy_news(island: &Island, left: Moment, now: Moment) -> Option<Line> {
    // The mark that a house has passed, or 0 if it has only grown between marks.
    let mark = |cell| {
        let [before, after] = [left, now].map(|moment| island.stage(cell, moment).0.min(Stage::TWO_WEEKS.0) as u8);
        if after > before { after } else { 0 }
    };
    let grown = || island.houses().filter(|&cell| mark(cell) > 0 || has_grown(island, cell, left, now));
    let best = grown().map(mark).max()?;
    let houses: Vec<Cell> = grown().filter(|&cell| mark(cell) == best).collect();
    Some(Line::at(
        text::with("away-ivy", [("stage", best.into()), ("count", houses.len().into())]),
        thickest(island, &houses)?,
    ))
}

fn meadow_news(island: &Island, left: Moment, now: Moment) -> Option<Line> {
    let cells = || island.grid().cells();
    let newly = |cell| island.wild(cell, now).filter(|&wild| Some(wild) != island.wild(cell, left));
    let (key, places): (_, Vec<Cell>) = match cells().filter_map(newly).max() {
        Some(best) => (best.name(), cells().filter(|&cell| newly(cell) == Some(best)).collect()),
        None => {
            let is_fuller =
                |&cell: &Cell| island.wild(cell, now) >= Some(Wild::Sapling) && has_grown(island, cell, left, now);
            ("crowns", cells().filter(is_fuller).collect())
        }
    };
    Some(Line::at(text::with(&format!("away-{key}"), [("count", places.len().into())]), thickest(island, &places)?))
}

/// The one of `cells`, which are sorted, with the most of the others near it.
pub(crate) fn thickest(island: &Island, cells: &[Cell]) -> Option<Cell> {
    cells
        .iter()
        .copied()
        .max_by_key(|&cell| island.grid().within(cell, 2).filter(|near| cells.binary_search(near).is_ok()).count())
}
