//! Sets the figures that one build's benchmark printed against another's.

use std::collections::HashMap;

/// `ours`, with each figure that `theirs` has too followed by its ratio to that one.
///
/// A table's figures are matched by their row and column. A sentence is matched by its words, and its last number is its figure.
pub(crate) fn with_ratios(ours: &str, theirs: &str) -> String {
    let known: HashMap<_, _> = cells(theirs).into_iter().flatten().map(|(key, text)| (key, numbers(text))).collect();
    let compared = |(key, text): (String, &str), is_in_table: bool| {
        let (own, other) = (numbers(text), known.get(&key).map_or(&[][..], Vec::as_slice));
        let first = if is_in_table { 0 } else { own.len().saturating_sub(1) };
        let ratios: Vec<_> = own.iter().zip(other).skip(first).map(|(own, other)| ratio(*own, *other)).collect();
        if key.is_empty() || ratios.is_empty() || own.len() != other.len() {
            text.to_owned()
        } else {
            format!("{text} (×{})", ratios.join(" / "))
        }
    };
    let lines = ours.lines().zip(cells(ours)).map(|(line, cells)| {
        let texts: Vec<_> = cells.into_iter().map(|cell| compared(cell, line.starts_with("| "))).collect();
        if line.starts_with("| ") { format!("| {} |\n", texts.join(" | ")) } else { texts.concat() + "\n" }
    });
    lines.collect()
}

/// The first of several runs' reports, with each figure replaced by the median of those in its place.
pub(crate) fn medians(reports: &[String]) -> String {
    let runs: Vec<Vec<&[u8]>> = reports
        .iter()
        .map(|report| report.as_bytes().chunk_by(|&a, &b| is_in_number(a.into()) == is_in_number(b.into())).collect())
        .collect();
    let value = |piece: &[u8]| numbers(&String::from_utf8_lossy(piece)).first().copied().unwrap_or_default();
    let median = |place: usize| {
        let mut pieces: Vec<&[u8]> = runs.iter().filter_map(|run| run.get(place).copied()).collect();
        pieces.sort_by(|a, b| value(a).total_cmp(&value(b)));
        String::from_utf8_lossy(pieces[pieces.len() / 2])
    };
    (0..runs[0].len()).map(median).collect()
}

fn ratio(own: f64, other: f64) -> String {
    if other == 0.0 { "–".to_owned() } else { format!("{:.2}", own / other) }
}

/// For each line, its cells and what they are known by. That is empty for those which hold no figure.
fn cells(report: &str) -> Vec<Vec<(String, &str)>> {
    let mut heading: Option<Vec<&str>> = None;
    let mut lines = Vec::new();
    for line in report.lines() {
        let row: Option<Vec<&str>> =
            line.strip_prefix("| ").map(|row| row.trim_end_matches(" |").split(" | ").collect());
        lines.push(match (row, &heading) {
            (Some(row), Some(heading)) => {
                let key = |column: usize| {
                    if column > 0 { format!("{} | {}", row[0], heading[column]) } else { String::new() }
                };
                (0..row.len().min(heading.len())).map(|column| (key(column), row[column])).collect()
            }
            (Some(row), None) => heading.insert(row).iter().map(|&text| (String::new(), text)).collect(),
            (None, _) => {
                heading.take_if(|_| !line.starts_with('|'));
                // Only a result has a colon. The other sentences give a table's method.
                vec![(if line.contains(": ") { line.replace(is_in_number, "") } else { String::new() }, line)]
            }
        });
    }
    lines
}

fn is_in_number(letter: char) -> bool {
    letter.is_ascii_digit() || letter == '.'
}

fn numbers(text: &str) -> Vec<f64> {
    text.split(|letter| !is_in_number(letter)).filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_figure_has_its_own_median() {
        let reports =
            ["| a × b | 9.5 / 30 |\n", "| a × b | 12.0 / 10 |\n", "| a × b | 10.1 / 40 |\n"].map(String::from);
        assert_eq!(medians(&reports), "| a × b | 10.1 / 30 |\n");
    }

    #[test]
    fn figures_are_matched_by_row_and_column_and_sentences_by_their_words() {
        let theirs = "30 frames.\n| Island | Tap | Calls |\n|---|---|---|\n| 75 taps | 0.50 / 2.00 | 20 |\n\nMemory of 19: 60 MB.\n";
        let ours = "30 frames.\n| Island | Calls | Stroke | Tap |\n|---|---|---|---|\n| new | 1 | 2 | 3 |\n\
                    | 75 taps | 16 | 0.7 | 1.00 / 1.00 |\n\nMemory of 19: 45 MB.\n";
        let expected = ours.replace("| 16 |", "| 16 (×0.80) |").replace("1.00 |", "1.00 (×2.00 / 0.50) |");
        assert_eq!(with_ratios(ours, theirs), expected.replace("MB.", "MB. (×0.75)"));
    }
}
