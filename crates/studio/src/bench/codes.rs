//! The lengths of share codes.

use ivyholm_world::{Age, Founding, Island, Moment, Sea};

use crate::islands;

pub(super) fn run(towns: &[Island]) {
    println!("| Share code | Characters |\n|---|---|");
    let ten_taps = (1..=20).map(|seed| ivyholm_code::of_town(&islands::village(seed, 10, 2)).len());
    println!("| town of ten taps, the longest of 20 | {} |", ten_taps.max().unwrap_or(0));
    for town in towns.iter().chain([&islands::full()]) {
        let (of_town, of_island) = (ivyholm_code::of_town(town), ivyholm_code::of_island(town, Moment(0)));
        println!("| {}: town, island | {}, {} |", town.name, of_town.len(), of_island.len());
    }
    for days in [0, 365, 3650] {
        let length = |seed| {
            let mut sea = Sea::found(&Founding { seed, neighbours: 0, ..Founding::default() }, islands::START).ok()?;
            sea.catch_up(islands::START.after(Age::days(days)));
            Some(ivyholm_code::of_island(&sea.to_share(sea.current()), sea.clock.now).len())
        };
        println!(
            "| island after {days} days, the longest of 10 | {} |",
            (1..=10).filter_map(length).max().unwrap_or(0)
        );
    }
}
