//! Lists of cells, as people type them and as spreadsheets save them.

use anyhow::{Context, bail};
use ivyholm_world::Colour;

use crate::arguments::Usage;
use crate::input::standard_text;

/// What a spreadsheet puts between the fields of a row.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Bytes. Every floor of every cell, in UTF-16, takes less than a fiftieth of this.
const LONGEST_LIST: usize = 16 << 20;

/// Each cell, with any floor and colour, in the arguments, with `-` standing for those on standard input.
pub(crate) fn words(arguments: &[String]) -> anyhow::Result<Vec<String>> {
    let mut words = Vec::new();
    for argument in arguments {
        match argument.as_str() {
            "-" => words.extend(words_of_file(&standard_input()?)?),
            "" => bail!(Usage("an argument is empty".into())),
            _ => words.extend(words_of_list(argument)),
        }
    }
    Ok(words)
}

fn standard_input() -> anyhow::Result<String> {
    standard_text(LONGEST_LIST)?.with_context(|| format!("a list of cells is at most {} MiB", LONGEST_LIST >> 20))
}

fn words_of_list(text: &str) -> Vec<String> {
    let is_gap = |letter: char| letter.is_whitespace() || SEPARATORS.contains(&letter) || "\"\u{feff}".contains(letter);
    text.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn words_of_file(text: &str) -> Result<Vec<String>, Usage> {
    let lines = text.split(['\n', '\r']).map(|line| (line.trim(), words_of_list(line)));
    let rows: Vec<_> = lines.filter(|(_, words)| !words.is_empty()).collect();
    let Some((_, first)) = rows.first() else { return Ok(Vec::new()) };
    let could_be_pair = |(line, words): &&(&str, Vec<String>)| match &words[..] {
        [cell, second] => {
            line.contains(SEPARATORS) && !cell.contains(':') && second.parse().ok().and_then(Colour::new).is_some()
        }
        _ => false,
    };
    let rows = match first.join(" ").to_lowercase().as_str() {
        "cell colour" | "cell color" => return Ok(rows[1..].iter().map(|(_, words)| words.join(":")).collect()),
        "cell" | "cells" => &rows[1..],
        _ => &rows[..],
    };
    let is_table = rows.iter().all(|row| row.1.len() == 1 || could_be_pair(&row));
    match rows.iter().find(could_be_pair).filter(|_| is_table) {
        Some((line, words)) => Err(Usage(format!(
            "the row {line:?} is ambiguous: it could be two cells, or a cell and its colour. For colours write {}, or \
             begin with the heading \"cell,colour\". For cells, put each on a line of its own",
            words.join(":")
        ))),
        None => Ok(rows.iter().flat_map(|(_, words)| words.clone()).collect()),
    }
}
