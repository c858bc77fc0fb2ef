//! The tool that Claude chooses with, and its schema for today.

use std::collections::BTreeSet;

use ivyholm_grid::Cell;
use ivyholm_world::{Island, Orders, Plan};
use serde_json::{Value, json};

use crate::choice::fitting;

pub(crate) const NAME: &str = "choose_change";

/// The API takes no `oneOf` at the top of a schema, so which cells go with which change is said in words.
pub(crate) fn definition(island: &Island, plan: &Plan) -> Value {
    let changes: Vec<_> = plan.changes.iter().map(|(change, _)| change.name()).collect();
    let by_change: Vec<_> =
        plan.changes.iter().map(|(change, cells)| format!("{}: {}", change.name(), runs(cells))).collect();
    let cells: BTreeSet<_> = plan.changes.iter().flat_map(|(_, cells)| cells).map(|cell| cell.index()).collect();
    let mut cells = Vec::from_iter(cells);
    cells.sort_by_key(|&cell| Some(cell) != plan.suggestion.map(|choice| choice.cell.index()));
    let varieties: Vec<_> = plan.changes.iter().flat_map(|(change, cells)| fitting(island, *change, cells)).collect();

    let mut properties = json!({
        "change": { "type": "string", "enum": changes, "description": "The changes that are legal today." },
        "cell": {
            "type": "integer",
            "enum": cells,
            "description": format!("Where to make it. The legal cells of each change are these. {}.", by_change.join("; ")),
        },
        "title": {
            "type": "string",
            "maxLength": Orders::LONGEST_TITLE,
            "description": "The logbook entry's title: a few words of plain text.",
        },
        "lore": {
            "type": "string",
            "maxLength": Orders::LONGEST_LORE,
            "description": "The logbook entry: one to three sentences of plain text.",
        },
    });
    if !varieties.is_empty() {
        properties["as"] = json!({
            "type": "string",
            "enum": varieties,
            "description": "Only for an inhabitant, its trade, or for an animal, its species. It must fit the cell.",
        });
    }
    json!({
        "name": NAME,
        "description": "Makes today's one change to the island, and posts its entry in the logbook. The rules check \
            the choice first. One that they refuse changes nothing, and comes back once with the reason.",
        "input_schema": {
            "type": "object",
            "properties": properties,
            "required": ["change", "cell", "title", "lore"],
            "additionalProperties": false,
        },
    })
}

/// Rising numbers, written like `3 7-10 12`.
fn runs(cells: &[Cell]) -> String {
    let run = |run: &[Cell]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    cells.chunk_by(|a, b| a.index() + 1 == b.index()).map(run).collect::<Vec<_>>().join(" ")
}
