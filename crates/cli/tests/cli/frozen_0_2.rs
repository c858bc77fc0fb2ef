//! What version 0.2.0 wrote, in `tests/frozen/0.2.0/`, opens as it did then.

use ivyholm_world::Island;
use serde_json::{Value, json};

use crate::facts::{assert_codes_open, assert_facts, assert_settings_are_understood, facts, island_facts};
use crate::home::{Home, finish, frozen};

/// When the sea was last saved.
const THEN: &str = "2027-09-19T09:00:00+01:00";
const OF_CELLS: &str = "cell ground structure level paved storeys builder";

fn assert_is_the_frozen_sea(home: &Home) {
    let [table, log, own, wishes, album] =
        ["sea", "log --all", "show", "wishes", "album"].map(|line| home.json(THEN, line));
    let written = log.as_array().unwrap().iter().find(|post| post["title"] == "A day of \"our\" own").unwrap();
    assert_eq!(json!([written["date"], written["lore"]]), json!(["2027-09-17", "Мы сами это написали. 🌿"]));
    let islands = table["islands"].as_array().unwrap().iter().flat_map(|island| {
        let shown = finish(home.command(THEN, "show --json --island").arg(island["name"].as_str().unwrap()), "");
        island_facts(&shown.json(), OF_CELLS)
    });
    let seen: Value = album.as_array().unwrap().iter().filter(|entry| !entry["date"].is_null()).cloned().collect();
    let found = [
        facts("round", &table, "round turn open"),
        facts("on-sea", &table["islands"], "name keeper timer lists"),
        facts("post", &log, "round date island timer drew placed change cell as by next events"),
        islands.collect(),
        facts("cottages", &own, "cottages"),
        facts("place", &own["places"], "name kind cell"),
        facts("wish", &wishes["open"], "id kind who cell"),
        facts("met", &wishes["met"], "id kind who date token"),
        facts("seen", &seen, "kind name date"),
        facts("standing", &home.json(THEN, "standing-wish"), "standing_wish"),
    ];
    assert_facts(&found.concat(), "0.2.0/sea.facts.txt");
    assert_eq!(home.json("2027-09-29T09:00:00+01:00", "sea")["round"], 394, "it plays on");
}

#[test]
fn the_home_opens() {
    let home = Home::empty();
    home.put_frozen("0.2.0/home", "home/sea.save");
    assert_is_the_frozen_sea(&home);
}

#[test]
fn the_exported_sea_imports() {
    let home = Home::empty();
    finish(home.command(THEN, "import-sea --json").arg(frozen("0.2.0/exported.save")), "").json();
    assert_is_the_frozen_sea(&home);
}

#[test]
fn both_codes_open() {
    assert_codes_open("0.2.0/", THEN, OF_CELLS);
}

#[test]
fn every_setting_is_still_understood() {
    assert_settings_are_understood("0.2.0/settings.json");
}

#[test]
fn a_stroke_is_still_one_step_either_way() {
    let home = Home::empty();
    finish(home.command(THEN, "import-sea --json").arg(frozen("0.2.0/strokes.save")), "").json();
    let mut sea = ivyholm_save::Home::peek(&home.path("home")).unwrap().sea.unwrap();
    let island = sea.island_mut();
    let paved = [Island::redo, Island::undo, Island::undo].map(|travel| {
        travel(island);
        island.grid().cells().filter(|&cell| island.shape(cell).is_paved()).count()
    });
    assert_eq!(paved, [7, 3, 0]);
}
