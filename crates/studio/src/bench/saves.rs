//! What opening and saving cost as the logbook grows. The islands are the same in each row.

use std::time::Instant;

use ivyholm_save::{Home, Snapshot};
use ivyholm_world::{Age, Edit, Founding, Logbook, Orders, Post, Sea, SeaParts};

use super::{milliseconds, percentile};
use crate::islands::START;

const RUNS: usize = 9;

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
    println!("| Years of logbook | Export, MiB | Opening | A tap's save | A day's first save |\n|---|---|---|---|---|");
    for years in [1, 10, 40] {
        let (folder, snapshot) = (tempfile::tempdir()?, Snapshot::of(&with_logbook_of(years, &sea)?));
        Home::lock(folder.path())?.save(&snapshot)?;
        let mut times = [Vec::new(), Vec::new(), Vec::new()];
        for day in 1..=RUNS {
            let start = Instant::now();
            let mut home = Home::lock(folder.path())?;
            let mut sea = home.open_lazily()?.sea.ok_or_else(|| anyhow::anyhow!("the sea did not open"))?;
            times[0].push(milliseconds(start));

            sea.catch_up(START.after(Age::days(1000 + day as i64)));
            times[2].push(time_to_save(&mut home, &sea)?);

            let (now, island) = (sea.clock.now, sea.island_mut());
            let house = island.houses().next().ok_or_else(|| anyhow::anyhow!("the island has no house"))?;
            island.edit(house, Edit::Erase, now).map_err(|refusal| anyhow::anyhow!(refusal.key()))?;
            times[1].push(time_to_save(&mut home, &sea)?);
        }
        let [opening, tap, day] = times.map(|mut times| percentile(&mut times, 50));
        println!("| {years} | {} | {opening:.0} | {tap:.0} | {day:.0} |", snapshot.encode().len() >> 20);
    }
    Ok(())
}

fn time_to_save(home: &mut Home, sea: &Sea) -> anyhow::Result<f64> {
    let start = Instant::now();
    home.save(&Snapshot::of(sea))?;
    Ok(milliseconds(start))
}
