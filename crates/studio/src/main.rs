//! The gallery and the benchmarks. Run them through `cargo xtask`.

mod bench;
mod codes;
mod gallery;
mod islands;
mod pacing;
mod samples;
mod sitting;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use ivyholm_render::Gpu;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// A folder of further towns: JSON files of {"columns": [{"x", "y", "floors": [colour]}]}
    #[arg(long, global = true, env = "IVYHOLM_TOWNS", value_name = "DIR")]
    towns: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Renders a fixed set of scenes
    Gallery {
        /// Where the pictures go
        #[arg(long, default_value = "dist/gallery", value_name = "DIR")]
        out: PathBuf,
        /// Only the scenes whose names start with one of these
        only: Vec<String>,
    },
    /// Measures taps, meshing and frames, then the director's pacing and the cost of turns
    Bench {
        /// Leave out all that draws
        #[arg(long)]
        turns_only: bool,
    },
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let towns = arguments.towns.as_deref().map(islands::read_towns).transpose()?.unwrap_or_default();
    let gpu = || pollster::block_on(Gpu::open());
    match arguments.task {
        Task::Gallery { out, only } => gallery::render(&gpu()?, towns, &out, &only),
        Task::Bench { turns_only } => {
            sitting::memory()?;
            if !turns_only {
                sitting::start_and_frames()?;
                bench::run(&gpu()?, towns.clone())?;
            }
            codes::run(&towns);
            pacing::run();
            Ok(())
        }
    }
}
