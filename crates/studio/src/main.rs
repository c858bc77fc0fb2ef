//! The gallery and the benchmarks. Run them through `cargo xtask`.

mod bench;
mod gallery;
mod islands;
mod samples;
mod shaped;
mod streets;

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
    /// Further towns to fit: files that each hold a Townscaper string, or .scape files
    #[arg(long, global = true, value_name = "FILE", num_args = 1..)]
    townscaper: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Renders a fixed set of scenes
    Gallery {
        /// Where the pictures go
        #[arg(long, default_value = "dist/gallery", value_name = "DIR")]
        out: PathBuf,
        /// Only the scenes whose names start with one of these; a full stop ends a name
        only: Vec<String>,
    },
    /// Measures speed, memory and sizes
    Bench {
        /// Only these parts
        parts: Vec<bench::Part>,
    },
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let towns = arguments.towns.as_deref().map(islands::read_towns).transpose()?.unwrap_or_default();
    match arguments.task {
        Task::Gallery { out, only } => {
            let fitted = arguments.townscaper.iter().map(|path| islands::fitted(path));
            let towns = towns.into_iter().map(Ok).chain(fitted).collect::<anyhow::Result<_>>()?;
            gallery::render(&pollster::block_on(Gpu::open())?, towns, &out, &only)
        }
        Task::Bench { parts } => bench::run(&parts, &towns, &arguments.townscaper),
    }
}
