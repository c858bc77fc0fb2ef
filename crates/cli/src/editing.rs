//! `build` and `erase`.

use std::io::Read;

use anyhow::{Context, anyhow};
use ivyholm_game::text;
use ivyholm_grid::Cell;
use ivyholm_world::{Colour, Edit, Island};
use serde_json::json;

use crate::arguments::{Options, Usage, cell};
use crate::reports::Report;
use crate::session::Session;

fn parse_cell(word: &str) -> anyhow::Result<Cell> {
    cell(word.parse().map_err(|_| Usage(format!("{word:?} is not a cell's number")))?)
}

fn standard_input() -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes).context("cannot read standard input")?;
    String::from_utf8(ivyholm_save::as_utf8(&bytes).into_owned()).context("standard input is not text")
}

/// The arguments, with `-` replaced by the words on standard input.
fn words(arguments: &[String]) -> anyhow::Result<Vec<String>> {
    let mut words = Vec::new();
    for argument in arguments {
        let text = match argument.as_str() {
            "-" => standard_input()?,
            "" => return Err(Usage("an argument is empty".into()).into()),
            _ => argument.clone(),
        };
        let is_gap = |letter: char| letter.is_whitespace() || ",\u{feff}".contains(letter);
        words.extend(text.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned));
    }
    Ok(words)
}

pub(crate) fn build(options: &Options, arguments: &[String]) -> anyhow::Result<Report> {
    let parse = |word: &String| {
        let Some((cell, colour)) = word.split_once(':') else { return Ok((parse_cell(word)?, None)) };
        let colour = colour.parse().ok().and_then(Colour::new);
        let colour = colour.ok_or_else(|| Usage(format!("the colour in {word:?} is not a number from 0 to 15")))?;
        Ok((parse_cell(cell)?, Some(colour)))
    };
    let taps = words(arguments)?.iter().map(parse).collect::<anyhow::Result<_>>()?;
    let count =
        apply(options, taps, |island, cell, colour| Edit::Build(colour.unwrap_or(island.natural_colour(cell))))?;
    Ok(Report { text: format!("Floors built: {count}."), json: json!({ "built": count }) })
}

pub(crate) fn erase(options: &Options, arguments: &[String]) -> anyhow::Result<Report> {
    let taps = words(arguments)?.iter().map(|word| Ok((parse_cell(word)?, ()))).collect::<anyhow::Result<_>>()?;
    let count = apply(options, taps, |_, _, ()| Edit::Erase)?;
    Ok(Report { text: format!("Erased: {count}."), json: json!({ "erased": count }) })
}

fn apply<T>(options: &Options, taps: Vec<(Cell, T)>, edit: impl Fn(&Island, Cell, T) -> Edit) -> anyhow::Result<usize> {
    let mut session = Session::open(options)?;
    let (now, count) = (session.now(), taps.len());
    for (position, (cell, detail)) in (1..).zip(taps) {
        let edit = edit(session.island(), cell, detail);
        session.island_mut().edit(cell, edit, now).map_err(|refusal| {
            anyhow!("tap {position}, on cell {cell}: {} Nothing was changed.", text::plain(refusal.key()))
        })?;
    }
    session.save()?;
    Ok(count)
}
