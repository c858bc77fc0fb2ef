//! Every processor and system must compute the same island. `cargo xtask arm` runs this on a phone's kind.

use std::path::{Path, PathBuf};

use ivyholm_save::{Snapshot, decode, import, island_hash};
use ivyholm_world::{Age, Founding, Island, Reading, Sea};

/// When the frozen sea was last saved.
const THEN: &str = "2027-09-22T09:00:00+02:00";

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen").join(name)
}

fn read(name: &str) -> String {
    std::fs::read_to_string(frozen(name)).unwrap()
}

/// The cells that have floors, as a file of facts gives them: the cell, and the colours from the ground up.
fn columns_in(facts: &str) -> Vec<String> {
    let cells = facts.lines().filter(|line| line.starts_with("cell ") && !line.ends_with("[]"));
    cells.map(|line| line.split(' ').collect::<Vec<_>>()).map(|words| format!("{} {}", words[1], words[4])).collect()
}

fn columns_of(island: &Island) -> Vec<String> {
    let colours = |cell| Vec::from_iter(island.plot(cell).floors().iter().map(|colour| colour.number()));
    island.houses().map(|cell| format!("{} {}", cell.index(), serde_json::json!(colours(cell)))).collect()
}

fn hashes_a_year_on(mut sea: Sea, from: Reading) -> Vec<String> {
    sea.catch_up(from.after(Age::days(365)));
    sea.islands().iter().map(island_hash).collect()
}

#[test]
fn the_frozen_codes_open_and_are_written_again_letter_for_letter() {
    let now = ivyholm_world::Moment(0);
    let [island, town] = ["island", "town"].map(|kind| {
        let island = ivyholm_code::read(&read(&format!("{kind}.code.txt")), now).unwrap();
        assert_eq!(columns_of(&island), columns_in(&read(&format!("{kind}.facts.txt"))));
        island
    });
    assert!(island.houses().count() > 30);
    assert_eq!(ivyholm_code::of_island(&island, now), read("island.code.txt").trim());
    assert_eq!(ivyholm_code::of_town(&town), read("town.code.txt").trim());
}

#[test]
fn the_frozen_saves_open_as_one_sea() {
    let exported = decode(&std::fs::read(frozen("exported.save")).unwrap()).unwrap();
    let in_a_home = import(&frozen("home/sea.save")).unwrap();
    assert!(Snapshot::of(&exported).encode() == Snapshot::of(&in_a_home).encode());
    let recorded = columns_in(&read("sea.facts.txt"));
    let found: Vec<_> = exported.islands().iter().flat_map(columns_of).collect();
    assert!(!found.is_empty() && recorded.starts_with(&found), "{found:?}");
}

/// These hashes move when the rules do, and then on every machine alike. On one machine alone they must never move.
#[test]
fn a_year_gives_the_same_islands() {
    let then: Reading = THEN.parse().unwrap();
    let frozen = import(&frozen("exported.save")).unwrap();
    assert_eq!(hashes_a_year_on(frozen, then), ["dfbbfff5da4e9dcb", "6c37ffbf92200ccf"]);
    let founded = Sea::found(&Founding { seed: 2, ..Founding::default() }, then).unwrap();
    assert_eq!(
        hashes_a_year_on(founded, then),
        ["d30f9f736b9aaf60", "143ec17de93d86a6", "ab1e7b9a81ca569a", "3d2940576e42c3ba"]
    );
}
