//! The card that tells a player what happened while they were away.

use ivyholm_grid::{Cell, sort_by_number};
use ivyholm_world::growth::{Stage, Wild};
use ivyholm_world::{Age, Change, Island, Moment, Sea};

use super::cards::grown;
use crate::viewport::thickest;
use crate::{Card, Command, Line, PageName, text, words};

/// Less growth than this, in stages, would not be noticed.
const NOTICEABLE: f32 = 0.1;
/// The greeting names so many posts, and leaves the rest to the logbook.
const HEADLINES: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Absence {
    pub left: Moment,
    pub back: Moment,
    /// How many posts there were when the player left.
    pub posts_seen: usize,
    /// And when they came back.
    pub posts_on_return: usize,
}

/// What happened since the player left, or `None` if nothing did that they would see.
pub(super) fn card(sea: &Sea, Absence { left, back, posts_seen, posts_on_return }: Absence) -> Option<Card> {
    let island = sea.island();
    let mut lines: Vec<Line> =
        [ivy_news(island, left, back), meadow_news(island, left, back)].into_iter().flatten().collect();
    let mut posts: Vec<_> = sea
        .logbook()
        .posts_from(posts_seen)
        .rev()
        .filter(|&(number, post)| number < posts_on_return && post.island == island.id)
        .collect();
    let weight = |change: Change| {
        u8::from(Change::LANDMARKS.contains(&change)) * 4
            + u8::from(change.is_notable() || matches!(change, Change::House | Change::Inhabitant))
            + 1
    };
    sort_by_number(&mut posts, |(_, post)| -i64::from(post.change.map_or(0, |choice| weight(choice.change))));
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
    let length = text::with("away-for", [("age", text::duration(back.since(left)).into())]);
    let mut card = Card::of_text(text::plain("away-title"), [length]);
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
