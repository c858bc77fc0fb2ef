//! What opening and saving cost as the logbook grows. The islands are the same in each row.

use std::path::Path;
use std::time::Instant;

use anyhow::Context;
use ivyholm_save::{Home, Snapshot};
use ivyholm_world::{Age, Edit, Founding, Logbook, Orders, Post, Sea, SeaParts};

use super::{milliseconds, percentile};
use crate::islands::START;

const DAYS: i64 = 25;

/// The sea with a post for every island on every day of so many years, each with the longest title and lore.
fn with_logbook_of(years: usize, sea: &Sea) -> anyhow::Result<Sea> {
    let (own_title, own_lore) = (Some("a".repeat(Orders::LONGEST_TITLE)), Some("é".repeat(Orders::LONGEST_LORE)));
    let posts = sea.logbook().posts().cycle().take(years * 365 * sea.islands().len());
    let mut logbook = Logbook::default();
    logbook.extend(posts.zip(0..).map(|((_, post), serial)| Post {
        round: serial / sea.islands().len() as u32,
        own_title: own_title.clone(),
        own_lore: own_lore.clone(),
        ..post.clone()
    }));
    Sea::from_parts(sea.clock.clone(), SeaParts { logbook, ..sea.parts().clone() }).map_err(anyhow::Error::msg)
}

pub(super) fn run() -> anyhow::Result<()> {
    let mut sea = Sea::found(&Founding { seed: 1, neighbours: Sea::MOST_ISLANDS - 1, ..Founding::default() }, START)?;
    sea.catch_up(START.after(Age::days(1000)));
    let mut rows = Vec::new();
    for years in [1, 10, 40] {
        let (folder, snapshot) = (tempfile::tempdir()?, Snapshot::of(&with_logbook_of(years, &sea)?));
        Home::lock(folder.path())?.save(&snapshot)?;
        rows.push((years, snapshot.encode().len() >> 20, folder, Vec::new()));
    }
    // The rows take turns, so that a slow spell of the machine falls on all alike.
    for day in 1001..1001 + DAYS {
        for (_, _, folder, times) in &mut rows {
            times.push(play_a_day(folder.path(), day)?);
        }
    }
    println!("| Years of logbook | Export, MiB | Opening | A day's first save | A tap's save |\n|---|---|---|---|---|");
    for (years, size, _, times) in rows {
        let [opening, day, tap] =
            [0, 1, 2].map(|part| percentile(&mut Vec::from_iter(times.iter().map(|day| day[part])), 50));
        println!("| {years} | {size} | {opening:.0} | {day:.0} | {tap:.0} |");
    }
    Ok(())
}

/// The milliseconds of the opening, of the day's first save, and of a tap's.
fn play_a_day(folder: &Path, day: i64) -> anyhow::Result<[f64; 3]> {
    let start = Instant::now();
    let mut home = Home::lock(folder)?;
    let mut sea = home.open_lazily()?.sea.context("the sea did not open")?;
    let opening = milliseconds(start);

    sea.catch_up(START.after(Age::days(day)));
    let first_save = time_to_save(&mut home, &sea)?;

    let (now, island) = (sea.clock.now, sea.island_mut());
    let house = island.houses().next().context("the island has no house")?;
    island.edit(house, Edit::Erase, now).ok().context("the house was not erased")?;
    Ok([opening, first_save, time_to_save(&mut home, &sea)?])
}

fn time_to_save(home: &mut Home, sea: &Sea) -> anyhow::Result<f64> {
    let start = Instant::now();
    home.save(&Snapshot::of(sea))?;
    Ok(milliseconds(start))
}
