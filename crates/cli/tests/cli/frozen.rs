//! What version 0.1.0 wrote, in `tests/frozen/`, opens as it did then.

use std::fs;

use ivyholm_world::{Age, Sea};
use serde_json::json;

use crate::facts::{assert_codes_open, assert_facts, assert_settings_are_understood, facts, island_facts};
use crate::home::{Home, THEN, finish, frozen};

const OF_CELLS: &str = "cell ground structure floors";

fn assert_is_the_frozen_sea(home: &Home) {
    let mut sea = ivyholm_save::Home::peek(&home.path("home")).unwrap().sea.unwrap();
    let (now, island) = (sea.clock.now, sea.island_mut());
    let [tower, erased] = [1200, 1202].map(|number| island.grid().cell(number).unwrap());
    assert_eq!(now.since(island.plot(tower).growing_since()), Age::days(2));
    let undone: Vec<_> = std::iter::from_fn(|| island.undo().cell.map(|cell| (cell, island.height(cell)))).collect();
    assert_eq!((undone.len(), undone[0], undone[5]), (6, (erased, 1), (tower, 0)));

    let (table, log) = (home.json(THEN, "sea"), home.json(THEN, "log --all"));
    let own = log.as_array().unwrap().iter().find(|post| post["title"] == "A day of \"our\" own").unwrap();
    assert_eq!(json!([own["date"], own["lore"]]), json!(["2027-09-20", "Мы сами это написали. 🌿"]));
    let mut found = [
        facts("round", &table, "round turn open"),
        facts("on-sea", &table["islands"], "name keeper timer lists"),
        facts("post", &log, "round date island timer drew placed change cell as by next"),
    ]
    .concat();
    // Bringing the removed island back would give it today's turn, so it is looked at on a sea that has it afloat as it is.
    let saved = ivyholm_save::Home::peek(&home.path("home")).unwrap().sea.unwrap();
    let mut parts = saved.parts().clone();
    let removed = parts.removed.pop().unwrap();
    assert_eq!(table["removed"], json!([removed.name]));
    parts.islands.push(removed);
    parts.islands.last_mut().unwrap().timer = Some(1);
    let (all_afloat, other) = (Sea::from_parts(saved.clock, parts).unwrap(), Home::empty());
    fs::write(other.path("all.save"), ivyholm_save::Snapshot::of(&all_afloat).encode()).unwrap();
    other.json(THEN, "import-sea all.save");
    for island in all_afloat.islands() {
        found.extend(island_facts(
            &finish(other.command(THEN, "show --json --island").arg(&island.name), "").json(),
            OF_CELLS,
        ));
    }
    assert_facts(&found, "sea.facts.txt");
    assert_eq!(home.json(THEN, "restore Amberhaven")["islands"][2]["name"], "Amberhaven");
    assert_eq!(home.json("2027-10-02T09:00:00+02:00", "sea")["round"], 217, "it plays on");
}

#[test]
fn the_home_opens() {
    assert_is_the_frozen_sea(&Home::of_version_1());
}

#[test]
fn the_home_is_backed_up_as_it_was_and_that_backup_outlasts_all_others() {
    let home = Home::of_version_1();
    // The first command writes a backup of the jump before it writes the save.
    for month in 0..24 {
        home.json(&format!("{}-{:02}-01T09:00:00+02:00", 2028 + month / 6, 1 + month % 6 * 2), "sea");
    }
    assert!(home.save().starts_with(b"ivyholm-save 2 "));
    let backups = ivyholm_save::Home::backups(&home.path("home"));
    let oldest = backups.last().unwrap();
    assert_eq!((backups.len(), oldest.path.file_name().unwrap()), (1 + 20 + 7, "00001-upgrade-day-205.save".as_ref()));
    assert!(fs::read(&oldest.path).unwrap() == fs::read(frozen("exported.save")).unwrap());
}

#[test]
fn the_exported_sea_imports() {
    let home = Home::empty();
    finish(home.command(THEN, "import-sea --json").arg(frozen("exported.save")), "").json();
    assert_is_the_frozen_sea(&home);
}

#[test]
fn both_codes_open() {
    assert_codes_open("", THEN, OF_CELLS);
}

#[test]
fn every_setting_is_still_understood() {
    assert_settings_are_understood("settings.json");
}
