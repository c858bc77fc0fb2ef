//! The benchmarks. Each part prints its figures as `docs/performance.md` has them.

mod building;
mod codes;
mod frames;
mod pacing;
mod people;
mod saves;
mod sitting;
mod townscaper;

use std::path::PathBuf;
use std::time::Instant;

use glam::UVec2;
use ivyholm_render::Gpu;
use ivyholm_world::{Age, Island, Moment};

use crate::islands;

const WINDOW: UVec2 = UVec2::new(1280, 720);
const A_YEAR_ON: Moment = Moment(Age::days(365).0);

/// They run in this order: memory is measured before a device has taken any, and the start before one has been opened.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Part {
    Memory,
    Start,
    Taps,
    Frames,
    Tiers,
    People,
    Codes,
    Townscaper,
    Turns,
    Saves,
}

/// Runs these parts, or all if none is named.
pub(crate) fn run(parts: &[Part], towns: &[Island], townscaper: &[PathBuf]) -> anyhow::Result<()> {
    let gpu = || pollster::block_on(Gpu::open());
    for part in
        <Part as clap::ValueEnum>::value_variants().iter().filter(|part| parts.is_empty() || parts.contains(part))
    {
        match part {
            Part::Memory => sitting::memory()?,
            Part::Start => sitting::start_and_frames()?,
            Part::Taps => {
                let peopled = [("full island", islands::full()), ("full of streets", islands::full_of_streets())];
                let peopled = peopled
                    .map(|(name, island)| named(&format!("{name}, with 300 people"), islands::peopled(island, 300)));
                building::run(&gpu()?, [subjects(towns), peopled.into()].concat())?
            }
            Part::Frames => frames::run(&gpu()?, &subjects(towns))?,
            Part::Tiers => frames::on_each_tier(&gpu()?, &subjects(towns))?,
            Part::People => people::run(),
            Part::Codes => codes::run(towns),
            Part::Townscaper => townscaper::run(townscaper)?,
            Part::Turns => pacing::run(),
            Part::Saves => saves::run()?,
        }
        println!();
    }
    Ok(())
}

fn named(name: &str, mut island: Island) -> Island {
    island.name = name.to_owned();
    island
}

/// The full island comes first, and a tenth of it second.
fn subjects(towns: &[Island]) -> Vec<Island> {
    let own = [
        islands::full(),
        named("a tenth of it", islands::dense(10)),
        named("75 taps", islands::village(5, 75, 4)),
        named("grown by its director", islands::left_alone(1, 1100).island().clone()),
    ];
    own.into_iter().chain(towns.iter().cloned()).collect()
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}
