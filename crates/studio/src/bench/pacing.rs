//! How the director paces an island, and what its turns cost.

use std::time::Instant;

use ivyholm_game::{Command, Game, Search};
use ivyholm_world::{Age, Change, Founding, Reading, Sea};

use super::{milliseconds, percentile};
use crate::islands;

const SEEDS: u64 = 50;
const START: Reading = islands::START;

pub(super) fn run() {
    milestones();
    costs();
}

fn milestones() {
    let mut days: Vec<(String, Vec<f64>)> = Vec::new();
    for seed in 0..SEEDS {
        let mut sea = islands::sandbank(seed);
        let mut grown = f64::INFINITY;
        for day in 1..=1500 {
            sea.catch_up(START.after(Age::days(day)));
            grown = if sea.island().is_grown() { grown.min(day as f64) } else { grown };
        }
        let first = |change: &Change| {
            let found = sea.island().memory.firsts.iter().find(|(first, _)| first == change);
            found.map_or(f64::INFINITY, |&(_, round)| f64::from(round - 1))
        };
        let last_of = |changes: &[Change]| changes.iter().map(first).fold(0.0, f64::max);
        let singles = [Change::House]
            .iter()
            .chain(&Change::LANDMARKS)
            .map(|change| (format!("first {}", change.name()), first(change)));
        let groups = [
            ("all five landmarks", last_of(&Change::LANDMARKS)),
            ("all twenty changes", last_of(Change::ALL)),
            ("grown", grown),
        ];
        for (row, (name, day)) in singles.chain(groups.map(|(name, day)| (name.to_owned(), day))).enumerate() {
            days.resize(days.len().max(row + 1), (name, Vec::new()));
            days[row].1.push(day);
        }
    }
    println!(
        "| From a sandbank, {SEEDS} seeds | Earliest day | Median | Nine in ten by | Latest |\n|---|---|---|---|---|"
    );
    for (name, days) in &mut days {
        let [earliest, median, most, latest] = [0, 50, 89, 99].map(|percent| percentile(days, percent));
        println!("| {name} | {earliest} | {median} | {most} | {latest} |");
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    milliseconds(start)
}

fn costs() {
    let mut rows = [
        "a turn in an island's first year, mean",
        "a turn in its third year, mean",
        "a turn in its eleventh year, mean",
        "founding a sea of four, with its history",
        "catching up a year on it",
        "the same, with a town of 40 houses",
        "catching up ten years on it",
    ]
    .map(|name| (name, Vec::new()));
    for seed in 0..5 {
        let mut alone = islands::sandbank(seed);
        let years: Vec<f64> =
            (1..=11).map(|year| timed(|| alone.catch_up(START.after(Age::days(365 * year)))) / 365.0).collect();
        let found =
            || Sea::found(&Founding { seed, ..Founding::default() }, START).expect("the default founding is valid");
        let away = |days, houses| {
            let mut sea = found();
            let island = sea.island_mut();
            let lots: Vec<_> = island.grid().within(island.clearing(), 5).filter(|cell| cell.index() % 5 < 3).collect();
            for cell in lots.into_iter().take(houses) {
                islands::tap(island, cell, 1 + cell.index() % 3, None);
            }
            timed(|| sea.catch_up(START.after(Age::days(days))))
        };
        for ((_, times), time) in rows.iter_mut().zip([
            years[0],
            years[2],
            years[10],
            timed(found),
            away(365, 0),
            away(365, 40),
            away(3650, 0),
        ]) {
            times.push(time);
        }
    }
    let searches = logbook_searches();
    println!("\n| Median of 5 seeds | Milliseconds |\n|---|---|");
    for (name, times) in &mut rows {
        println!("| {name} | {:.3} |", percentile(times, 50));
    }
    println!(
        "\nA logbook of 25,000 posts: opened in {:.1} ms, first searched in {:.0} ms, and after that in {:.1} ms.",
        searches[0], searches[1], searches[2]
    );
}

/// The searches find nothing, so they read every post.
fn logbook_searches() -> [f64; 3] {
    let mut sea =
        Sea::found(&Founding { neighbours: 18, ..Founding::default() }, START).expect("the founding is valid");
    sea.catch_up(START.after(Age::days(25_000 / 19 - 179)));
    let mut game = Game::new(sea);
    ["", "unicorn", "dragon"].map(|query| {
        timed(|| {
            game.command(Command::Search(Search { query: query.into(), all_islands: true, page: 0 }), 0.0);
            game.take_events()
        })
    })
}
