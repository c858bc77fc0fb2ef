//! The card that tells a player what happened while they were away.

use ivyholm_grid::{Cell, sort_by_number};
use ivyholm_world::growth::{Stage, Wild};
use ivyholm_world::town::Happening;
use ivyholm_world::{Change, Island, Moment, Post, Sea};

use super::cards::{grown, open_turn, season};
use super::drafts::Drafts;
use super::town;
use crate::counsel::todays_post;
use crate::outdoors::SEASON_EASES;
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
pub(super) fn card(
    sea: &Sea,
    Absence { left, back, posts_seen, posts_on_return }: Absence,
    is_snowy: bool,
    drafts: &Drafts,
) -> Option<Card> {
    let island = sea.island();
    let first_missed = sea.logbook().get(posts_seen).filter(|_| posts_on_return > posts_seen);
    let since = first_missed.map_or(u32::MAX, |post| post.round);
    let growth = [
        cottage_news(island, since),
        ivy_news(island, left, back, is_snowy),
        meadow_news(island, left, back, is_snowy),
    ];
    let mut lines: Vec<Line> = growth.into_iter().flatten().collect();
    let wishes = island.open_wishes().filter(|wish| wish.round >= since).map(|wish| town::wish_line(island, wish));
    lines.splice(..0, town::guest_line(island).filter(|_| posts_on_return > posts_seen).into_iter().chain(wishes));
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
    let news = |post: &Post| match sea.logbook().tidings(post).map(|tidings| &tidings.happenings[..]) {
        Some([.., Happening::Festival { .. }]) => 4,
        Some([.., Happening::Visit { .. }]) => 3,
        _ => 0,
    };
    sort_by_number(&mut posts, |(_, post)| {
        -i64::from(post.change.map_or(0, |choice| weight(choice.change)).max(news(post)))
    });
    let unnamed = posts.drain(HEADLINES.min(posts.len())..).count();
    sort_by_number(&mut posts, |&(number, _)| number as i64);
    lines.extend(posts.into_iter().map(|(number, post)| {
        let when = words::days_ago(sea.todays_round().saturating_sub(post.round));
        let text = text::with("away-post", [("title", words::title(sea, post).into()), ("when", when.into())]);
        Line::doing(text, Command::ShowPost(number as u32))
    }));
    if unnamed > 0 {
        lines.push(Line::doing(
            text::with("away-more", [("count", unnamed.into())]),
            Command::Open(Some(PageName::Logbook)),
        ));
    }
    if lines.is_empty() {
        return None;
    }
    let length = text::with("away-for", [("age", text::duration(back.since(left)).into())]);
    // The first sitting was in leaf, so snow wants explaining.
    let winter = (is_snowy && left.since(Moment::default()) < SEASON_EASES.end).then(|| text::plain("away-winter"));
    let preface = [length].into_iter().chain(winter).chain(drafts.reminders(island.id));
    let mut card = Card::of_text(text::plain("away-title"), preface);
    card.lines.extend(todays_post(sea).into_iter().chain(lines).chain(grown(island)));
    card.lines.extend(open_turn(sea).filter(|_| sea.clock.day > 0));
    Some(card)
}

/// The houses that the island has built from a Round on. A lone one is likely to have a headline of its own.
fn cottage_news(island: &Island, since: u32) -> Option<Line> {
    let is_new = |&cell: &Cell| island.plot(cell).column.as_ref().is_some_and(|column| column.round >= Some(since));
    let cottages: Vec<Cell> = island.houses().filter(is_new).collect();
    let heart = thickest(island, &cottages).filter(|_| cottages.len() > 1)?;
    Some(Line::at(text::with("away-cottages", [("count", cottages.len().into())]), heart))
}

fn has_grown(island: &Island, cell: Cell, left: Moment, now: Moment) -> bool {
    island.stage(cell, now).0 - island.stage(cell, left).0 >= NOTICEABLE
}

fn ivy_news(island: &Island, left: Moment, now: Moment, is_snowy: bool) -> Option<Line> {
    // The mark that a house has passed, or 0 if it has only grown between marks.
    let mark = |cell| {
        let [before, after] = [left, now].map(|moment| island.stage(cell, moment).0.min(Stage::TWO_WEEKS.0) as u8);
        if after > before { after } else { 0 }
    };
    let grown = || island.houses().filter(|&cell| mark(cell) > 0 || has_grown(island, cell, left, now));
    let best = grown().map(mark).max()?;
    let houses: Vec<Cell> = grown().filter(|&cell| mark(cell) == best).collect();
    Some(Line::at(
        text::with("away-ivy", [("stage", best.into()), ("count", houses.len().into()), season(is_snowy)]),
        thickest(island, &houses)?,
    ))
}

fn meadow_news(island: &Island, left: Moment, now: Moment, is_snowy: bool) -> Option<Line> {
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
    let trees = cells().filter(|&cell| island.wild(cell, now) == Some(Wild::Tree)).count();
    let counts = [("count", places.len()), ("all", trees), ("older", trees.saturating_sub(places.len()))];
    let arguments = counts.map(|(name, count)| (name, count.into())).into_iter().chain([season(is_snowy)]);
    Some(Line::at(text::with(&format!("away-{key}"), arguments), thickest(island, &places)?))
}
