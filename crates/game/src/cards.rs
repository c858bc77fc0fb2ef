//! The words on cards: what is on a cell, and what happened while the player was away.

use ivyholm_grid::Cell;
use ivyholm_scene::{Piece, pieces};
use ivyholm_world::growth::{Stage, Wild};
use ivyholm_world::{Island, Moment};

use crate::{Card, Line, text};

/// Less growth than this, in stages, would not be noticed.
const NOTICEABLE: f32 = 0.1;

impl Card {
    /// A card whose lines name no place.
    pub fn of_text(title: String, lines: impl IntoIterator<Item = String>) -> Self {
        Self { title, lines: lines.into_iter().map(|text| Line { text, place: None }).collect() }
    }
}

impl Line {
    pub(crate) fn at(text: String, cell: Cell) -> Self {
        Self { text, place: Some(cell.index() as u16) }
    }
}

pub(crate) fn inspect(island: &Island, cell: Cell, now: Moment) -> Card {
    let plot = island.plot(cell);
    let dated = |key| text::with(key, [("age", text::duration(now.since(plot.growing_since())).into())]);
    if let Some(column) = &plot.column {
        let kind = if pieces(island, cell, now).contains(&Piece::Spire) { "card-tower" } else { "card-house" };
        let ivy = text::with("card-ivy", [("stage", (island.stage(cell, now).0 as u8).into())]);
        return Card::of_text(text::with(kind, [("floors", column.floors().len().into())]), [dated("card-laid"), ivy]);
    }
    if let Some(structure) = plot.structure {
        return Card::of_text(text::plain(&format!("structure-{}", structure.kind.name())), [dated("card-since")]);
    }
    let wild = island.wild(cell, now).map(|wild| text::plain(&format!("wild-{}", wild.name())));
    let about = match plot.ground.is_land() {
        true => dated("card-undisturbed"),
        false => text::plain(if island.grid().in_margin(cell) { "refusal-margin" } else { "card-footing" }),
    };
    Card::of_text(text::plain(&format!("ground-{}", plot.ground.name())), wild.into_iter().chain([about]))
}

/// What grew between two moments, or `None` if nothing did that a player would see.
pub(crate) fn away(island: &Island, left: Moment, now: Moment) -> Option<Card> {
    let lines: Vec<Line> =
        [ivy_news(island, left, now), meadow_news(island, left, now)].into_iter().flatten().collect();
    let mut card = Card::of_text(
        text::plain("away-title"),
        [text::with("away-for", [("age", text::duration(now.since(left)).into())])],
    );
    (!lines.is_empty()).then(|| {
        card.lines.extend(lines);
        card
    })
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
