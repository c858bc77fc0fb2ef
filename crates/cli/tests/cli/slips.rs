//! Lists as spreadsheets save them, and slips of the hand or the clock. Each is understood, or refused with its cause.

use serde_json::json;

use crate::home::{Home, START, finish};

#[test]
fn a_list_of_cells_is_read_with_any_separator_unless_it_is_ambiguous() {
    let build = |input: &str| {
        let home = Home::founded();
        (finish(&mut home.command(START, "build - --json"), input), home)
    };
    for input in ["40,41,42", "40;41;42\r\n", "40\t41\t42", "40\n41\n42\n", "\u{feff}cell\r\n\"40\"\r\n41\r\n42"] {
        assert_eq!(build(input).0.json()["built"], 3, "{input:?}");
    }
    for input in ["40;41", "40,41\n", "40 3"] {
        assert_eq!(build(input).0.json()["built"], 2, "{input:?}");
    }
    for input in ["40,3\n41,5\n", "40;3\r\n41;5\r\n", "40\t3\n41\n"] {
        let (outcome, home) = build(input);
        assert!(outcome.status == 2 && outcome.error.contains("ambiguous") && outcome.error.contains("40:3"));
        assert_eq!(home.cell(START, 40)["floors"].as_array().map_or(0, Vec::len), 0);
    }
    let (_, home) = build("Cell;Colour\r\n40;3\r\n40;5\r\n");
    assert_eq!(home.cell(START, 40)["floors"], json!([3, 5]));
}

#[test]
fn a_plan_from_before_midnight_does_not_spend_the_next_days_turn() {
    let (home, before, after) = (Home::founded(), "2027-03-01T23:59:50+01:00", "2027-03-02T00:00:05+01:00");
    let plan = home.json(before, "plan");
    let trees = &plan["changes"].as_array().unwrap().iter().find(|legal| legal["change"] == "tree").unwrap()["cells"];
    for line in [format!("apply tree {}", trees[0]), "auto".into()] {
        home.run(after, &format!("{line} --round {}", plan["round"])).assert_refused("Round 182 has passed");
    }
    home.run(after, "auto --round 184").assert_refused("has not begun");
    assert_eq!(home.json(after, "auto --round 183")["round"], 183);
}

#[test]
fn no_export_replaces_a_part_of_a_home() {
    let (home, other) = (Home::founded(), Home::founded());
    let before = (home.files("home"), other.save());
    for line in [
        "export-sea home/sea.save",
        "export-sea home/backups/../backups/latest.save",
        "export home/lock",
        "export-sea home/claude.json",
        "export-sea home/logs",
    ] {
        home.run(START, line).assert_refused("where the game keeps a sea");
    }
    let into_another = finish(home.command(START, "export-sea").arg(other.path("home/sea.save")), "");
    into_another.assert_refused("where the game keeps a sea");
    assert_eq!(home.run(START, "export home/sea.save").status, 2);
    assert!((home.files("home"), other.save()) == before);
    home.json(START, "export home/island.glb");
}

#[test]
fn a_file_that_cannot_be_what_it_is_called_or_where_is_refused_before_any_work() {
    let home = Home::founded();
    for (line, ending) in [("render x.jpg", ".png"), ("timelapse x.MP4", ".gif"), ("export x.obj", ".glb")] {
        let outcome = home.run(START, line);
        assert!(outcome.status == 2 && outcome.error.contains(&format!("writes a {ending} file")), "{line}");
    }
    // With no device to draw on, only a path that is checked first can be the cause.
    for line in ["timelapse nowhere/x.gif", "render nowhere/x.png", "timelapse home"] {
        let mut command = home.command(START, line);
        finish(command.env("WGPU_BACKEND", crate::home::ABSENT_BACKEND), "").assert_refused("cannot write");
    }
}

#[test]
fn a_mistyped_year_is_told_of_with_a_way_back_that_works() {
    let home = Home::founded();
    let hash = home.json(START, "show")["hash"].clone();
    let told = home.run("2029-03-01T09:00:00+01:00", "build 1200").error;
    assert!(told.contains("731 days have passed") && told.contains("a backup was kept"), "{told}");
    let backup = told.rsplit('"').nth(1).unwrap();
    finish(home.command(START, "import-sea --replace --json").arg(backup), "").json();
    assert_eq!(home.json(START, "show")["hash"], hash);
}

#[test]
fn only_a_removed_island_can_be_deleted() {
    let home = Home::founded();
    home.json(START, "found Straße");
    home.run(START, "delete STRASSE").assert_refused("Only an island that has been removed");
    home.json(START, "remove STRASSE");
    assert_eq!(home.json(START, "delete strasse")["removed"], json!([]));
    home.json(START, "found Straße");
}
