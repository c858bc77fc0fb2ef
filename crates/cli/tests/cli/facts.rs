//! What a release printed of its frozen files, one record to a line.

use std::fs;

use ivyholm_game::{Settings, SettingsFile};
use serde_json::{Value, json};

use crate::home::{Home, finish, frozen};

fn read(name: &str) -> String {
    fs::read_to_string(frozen(name)).unwrap()
}

/// A line for each record: a label, then the fields that `names` lists.
pub(crate) fn facts(label: &str, records: &Value, names: &str) -> Vec<String> {
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let line = |record: &Value| names.split(' ').fold(label.to_owned(), |line, name| line + " " + &word(&record[name]));
    records.as_array().map_or(std::slice::from_ref(records), Vec::as_slice).iter().map(line).collect()
}

/// `of_cells` names the fields of a cell that the release had.
pub(crate) fn island_facts(island: &Value, of_cells: &str) -> Vec<String> {
    [
        facts("island", island, "name land"),
        facts("cell", &island["cells"], of_cells),
        facts("inhabitant", &island["inhabitants"], "name trade cell"),
        facts("animal", &island["animals"], "name species cell"),
    ]
    .concat()
}

pub(crate) fn assert_facts(found: &[String], file: &str) {
    let recorded = read(file);
    for (found, recorded) in found.iter().zip(recorded.lines()) {
        assert_eq!(found, recorded, "{file}");
    }
    assert_eq!(found.len(), recorded.lines().count(), "{file}");
}

/// `folder` is a release's within the frozen files: nothing, or a name and a slash.
pub(crate) fn assert_codes_open(folder: &str, now: &str, of_cells: &str) {
    for kind in ["island", "town"] {
        let (home, code) = (Home::empty(), read(&format!("{folder}{kind}.code.txt")));
        let island = finish(&mut home.command(now, "open - --json"), code).json();
        assert_facts(&island_facts(&island, of_cells), &format!("{folder}{kind}.facts.txt"));
    }
}

/// No setting in the file is at its default, so none can pass by being ignored.
pub(crate) fn assert_settings_are_understood(file: &str) {
    let (kept, usual) = (json!(SettingsFile::read(read(file).as_bytes()).settings()), json!(Settings::default()));
    for (name, value) in serde_json::from_str::<serde_json::Map<_, _>>(&read(file)).unwrap() {
        assert!(name == "version" || kept[&name] == value && usual[&name] != value, "{name}");
    }
}
