//! `open --townscaper`.

use std::io::{IsTerminal, stderr};

use anyhow::ensure;
use ivyholm_townscaper::{Fitted, Fitting, Frame, LeftOut, Town};
use serde_json::json;

use crate::reports::Report;

/// A town, fitted but for the last touch, which needs the time.
pub(crate) fn fit(text: &str, centre: Option<[f32; 2]>) -> anyhow::Result<Fitting> {
    let town = Town::read(text)?;
    let frame = centre.map_or_else(|| Frame::best_for(&town), Frame::around);
    ensure!(
        frame.count(&town) > 0,
        "no column of the town is near that centre. Without --centre, its busiest part is brought"
    );
    let (mut fitting, is_watched) = (Fitting::new(&town, frame), stderr().is_terminal());
    while fitting.advance() {
        if is_watched {
            eprint!("\rFitting the town: {:.0}%", fitting.progress() * 100.0);
        }
    }
    if is_watched {
        eprintln!("\rFitting the town: 100%");
    }
    Ok(fitting)
}

/// Adds where each column came from, and what was left out.
pub(crate) fn tell_of(fitted: &Fitted, report: &mut Report) {
    let LeftOut { columns, floors } = fitted.left_out;
    report.json["left_out"] = json!({ "columns": columns, "floors": floors });
    for cell in report.json["cells"].as_array_mut().into_iter().flatten() {
        let source = fitted.sources.iter().find(|(other, _)| cell["cell"] == other.index());
        cell["from"] = json!(source.map(|(_, place)| place));
    }
    report.text += &format!(
        "\nColumns brought: {}. Left out: {columns} outside the frame. Floors too high: {floors}.",
        fitted.sources.len()
    );
}
