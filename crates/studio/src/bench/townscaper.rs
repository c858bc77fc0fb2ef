//! How well, and how fast, towns from Townscaper are fitted.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use ivyholm_townscaper::writing::{Sample, made_up, neighbours_kept, string};
use ivyholm_townscaper::{Fitted, Fitting, Frame, Town};
use ivyholm_world::Moment;

/// The columns that came over, as Townscaper would hold them. Each scheme stands for a colour, which is as long to write.
fn as_samples(Fitted { island, sources, .. }: &Fitted) -> Vec<Sample> {
    let sample = |&(cell, place)| {
        let storeys = island.plot(cell).storeys().into_iter();
        let storeys =
            storeys.map(|storey| storey.map(|colour| if colour.number() == 15 { 12 } else { colour.number() }));
        let blocks = std::iter::repeat_n(None, island.shape(cell).base()).chain(storeys).collect();
        Sample { place, has_quay: island.shape(cell).is_paved(), blocks }
    };
    sources.iter().map(sample).collect()
}

pub(super) fn run(files: &[PathBuf]) -> anyhow::Result<()> {
    let mut texts = vec![("made up".to_owned(), string(&made_up(100, 1)))];
    for path in files {
        let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        texts.push((path.file_stem().unwrap_or_default().display().to_string(), text));
    }
    println!(
        "| Townscaper town | Columns | In the frame | Given a cell | Neighbours kept | Its string, our town code | Read and fitted |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (name, text) in texts {
        let start = Instant::now();
        let town = Town::read(&text).with_context(|| name.clone())?;
        let frame = Frame::best_for(&town);
        let fitted = Fitting::new(&town, frame).finish(Moment(0));
        let seconds = start.elapsed().as_secs_f32();
        let (theirs, ours) = (string(&as_samples(&fitted)).len(), ivyholm_code::of_town(&fitted.island).len());
        println!(
            "| {name} | {} | {} | {} | {:.1}% | {theirs}, {ours}: {:.1} times | {seconds:.2} s |",
            town.column_count(),
            frame.count(&town),
            fitted.sources.len(),
            100.0 * neighbours_kept(&fitted),
            theirs as f32 / ours as f32,
        );
    }
    Ok(())
}
