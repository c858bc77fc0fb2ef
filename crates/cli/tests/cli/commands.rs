//! Building, turns, islands and pictures.

use std::fs;

use serde_json::{Value, json};

use crate::home::{ABSENT_BACKEND, Home, NO_DEVICE, START, finish};

#[test]
fn the_grid_needs_no_sea() {
    let grid = Home::empty().json(START, "grid");
    assert_eq!((grid["cells"].as_array().unwrap().len(), grid["buildable"].as_array().unwrap().len()), (1842, 1509));
    assert_eq!(grid["vertices"][grid["cells"][0][0].as_u64().unwrap() as usize].as_array().unwrap().len(), 2);
}

#[test]
fn a_town_is_built_and_grows() {
    let home = Home::founded();
    assert_eq!(finish(&mut home.command(START, "build 900:3 -"), "\u{feff}900:4\r\n900\n\n 901 \n").status, 0);
    home.json(START, "erase 901");
    let (house, hash) = (home.cell(START, 900), home.json(START, "show")["hash"].clone());
    assert_eq!((&house["floors"], &house["ground"], &house["ivy"]), (&json!([3, 4, 4]), &json!("water"), &json!(0.0)));
    assert!(house["pieces"].as_array().unwrap().contains(&json!("spire")));
    assert_eq!(home.cell(START, 901), Value::Null);

    assert_eq!(home.json("2027-03-01T23:00:00+01:00", "show")["hash"], hash);
    let later = "2027-03-04T09:00:00+01:00";
    assert_eq!(home.cell(later, 900)["ivy"], 0.55);
    let island = home.json(later, "show");
    assert!(island["cells"].as_array().unwrap().iter().filter(|cell| cell["wild"] == "tree").count() > 25);
    assert_eq!(island["name"], "Fernholm");
    assert_ne!(hash, Home::founded().json(START, "show")["hash"]);
}

#[test]
fn bad_requests_name_their_cause_and_change_nothing() {
    let home = Home::founded();
    fs::write(home.path("empty.txt"), "").unwrap();
    let before = home.save();
    for (line, status, cause) in [
        ("build 5 5 5 5 5 5 5 5 5", 1, "tap 9, on cell 5: Eight floors"),
        ("build 5 1841", 1, "edge of the sea"),
        ("build 1842", 1, "no cell 1842"),
        ("erase 900", 1, "no house, tree, path or paving here"),
        ("new", 1, "already a sea"),
        ("show --island Atlantis", 1, "This sea has: Fernholm"),
        ("render x.png --size 99999x9", 1, "pixels to a side"),
        ("import-sea empty.txt --replace", 1, "not an Ivyholm save"),
        ("import-sea home/sea.save", 1, "--replace"),
        ("apply library 5", 1, "The library can come only if"),
        ("apply land 1841", 1, "New land can come only if"),
        ("apply tree 5 --as fox", 1, "cannot come as a fox"),
        ("auto --order lists,change", 2, "each of change, lists"),
        ("auto --rewrite Land+0 Land+7", 2, "not an effect"),
        ("auto --sail Fernholm tree", 1, "needs a boat"),
        ("auto --sail Fernholm banana", 2, "a tree or an animal"),
        ("export-sea -", 2, "Name a file"),
        ("render x.png --season monsoon", 2, "winter, spring"),
        ("rename ab\u{202e}c", 1, "one line of"),
        ("rename \u{200b}", 1, "one line of"),
        ("found fernholm", 1, "already an island called Fernholm"),
        ("remove Fernholm", 1, "only island"),
        ("apply castle 5", 2, "land, meadow"),
        ("build 5:16", 2, "0 to 15"),
        ("build five", 2, "\"five\""),
        ("render x.png --eye 3 --cell 3", 2, "cannot be used with"),
        ("render x.png --pitch -5", 2, "unless --eye"),
        ("render x.png --size 0x9", 2, "above zero"),
        ("render x.png --zoom NaN", 2, "from 0.02 to 50"),
        ("show --now tomorrow", 2, "2027-03-14T09:30:00+01:00"),
    ] {
        let outcome = home.run("2027-03-01T10:00:00+01:00", line);
        assert!(
            outcome.status == status && outcome.error.contains(cause) && outcome.out.is_empty(),
            "{line}: {}",
            outcome.error
        );
    }
    assert_eq!(home.save(), before);
    assert!(Home::empty().run(START, "show").error.contains("ivyholm-cli new"));
}

#[test]
fn a_picture_is_drawn_and_without_a_device_the_save_is_untouched() {
    let home = Home::founded();
    let stats = home.json(START, "render a.png --size 201x99 --cell 7 --hour 22 --yaw -40 --zoom 2");
    assert!(stats["draw_calls"].as_u64().unwrap() <= 24 && stats["triangles"].as_u64().unwrap() > 1000);
    assert_eq!(fs::read(home.path("a.png")).unwrap()[12..24], *b"IHDR\0\0\0\xc9\0\0\0\x63");

    let clearing = home.json(START, "show")["clearing"].clone();
    let [ahead, skyward] = ["--pitch 10", "--pitch -60"].map(|pitch| {
        home.json(START, &format!("render a.png --size 64x64 --eye {clearing} {pitch}"));
        fs::read(home.path("a.png")).unwrap()
    });
    home.run(START, "render a.png --eye 1500").assert_refused("nobody can stand on cell 1500");
    assert!(ahead.len() > skyward.len(), "there is more to see on the ground than in the sky");

    let [winter, summer] = ["winter", "Summer"].map(|season| {
        home.json(START, &format!("render a.png --size 64x64 --season {season}"));
        fs::read(home.path("a.png")).unwrap()
    });
    assert!(winter != summer);

    let before = home.save();
    let outcome = finish(home.command("2027-03-09T09:00:00Z", "render b.png").env("WGPU_BACKEND", ABSENT_BACKEND), "");
    assert!(outcome.status == 1 && outcome.error.contains(NO_DEVICE), "{}", outcome.error);
    assert_eq!(home.save(), before);
}

#[test]
fn a_jump_ahead_keeps_a_backup_that_can_be_gone_back_to() {
    let home = Home::founded();
    home.json(START, "build 900:2");
    assert_eq!(home.cell("2029-01-01T00:00:00Z", 900)["ivy"], 1.0);
    home.json(START, "import-sea home/backups/00002-jump-day-0.save --replace");
    assert_eq!(home.cell(START, 900)["ivy"], 0.0);
}

#[test]
fn a_sea_moves_to_another_device() {
    let (old, new) = (Home::empty(), Home::empty());
    old.json(START, "new --seed 4 --sandbank --neighbours 1 --name Ærø");
    old.json(START, "build 900:2 --island ærø");
    old.json(START, "export-sea sea.txt");
    fs::copy(old.path("sea.txt"), new.path("sea.txt")).unwrap();
    assert_eq!(new.json(START, "import-sea sea.txt")["land"], 5);
    assert_eq!(new.save(), old.save());
}

#[test]
fn a_day_is_planned_taken_once_and_logged() {
    let home = Home::founded();
    let plan = home.json(START, "plan");
    assert_eq!((&plan["changes"][0]["change"], &plan), (&plan["suggestion"]["change"], &home.json(START, "plan")));
    assert!(
        plan["waiting"]
            .as_array()
            .unwrap()
            .contains(&json!({ "change": "library", "reason": "The library waits for 3 more houses." }))
    );
    let cell =
        &plan["changes"].as_array().unwrap().iter().find(|change| change["change"] == "animal").unwrap()["cells"][0];
    let post = home.json(
        START,
        &format!(
            "apply animal {cell} --title -Wool\u{202e} --lore <b>羊</b> --order change,settlers,overgrowth,lists --rewrite land+0 TREE+1"
        ),
    );
    assert_eq!(
        (&post["round"], &post["date"], &post["by"], &post["lore"]),
        (&json!(182), &json!("2027-03-01"), &json!("player"), &json!("<b>羊</b>"))
    );
    assert_eq!(home.json(START, "log")[180]["title"], "-Wool");
    assert_eq!(home.json(START, "show")["animals"][0]["cell"], *cell);
    let before = home.save();
    assert!(home.run(START, "auto").error.contains("has been taken") && home.save() == before);

    let later = "2027-03-03T00:00:00+01:00";
    let suggestion = home.json(later, "plan")["suggestion"].clone();
    let post = home.json(later, "auto");
    assert_eq!((&post["change"], &post["cell"]), (&suggestion["change"], &suggestion["cell"]));
    let log = home.json(later, "log");
    assert_eq!(
        log.as_array().unwrap()[180..].iter().map(|post| post["by"].as_str().unwrap()).collect::<Vec<_>>(),
        ["player", "auto", "auto"]
    );
    assert_eq!((&log[182], home.json(later, "log --all").as_array().unwrap().len()), (&post, 183 * 4));
    assert_eq!(
        home.json(later, "sea")["islands"][0]["lists"],
        json!(["Brown: {Tree+1, Land+1, Land+1, Land+1, Land+2}"])
    );
}

#[test]
fn islands_are_founded_renamed_removed_and_restored() {
    let home = Home::founded();
    let sea = home.json(START, "found Second");
    assert_eq!(
        (&sea["round"], &sea["turn"], &sea["islands"][4]["timer"], &sea["islands"][4]["land"]),
        (&json!(182), &json!("Fernholm"), &Value::Null, &json!(5))
    );
    assert!(
        home.run(START, &format!("visit {}", sea["islands"][1]["name"].as_str().unwrap()))
            .error
            .contains("wild island")
    );
    home.json(START, "visit second");
    home.json(START, "rename Zweite");
    assert_eq!(home.json(START, "show")["name"], "Zweite");
    let hash = home.json(START, "show --island Fernholm")["hash"].clone();
    assert_eq!(home.json(START, "remove Fernholm")["removed"], json!(["Fernholm"]));
    home.json(START, "restore fernholm");
    assert_eq!(home.json(START, "show --island Fernholm")["hash"], hash);
}

#[test]
fn a_second_program_may_look_but_not_write() {
    let home = Home::founded();
    let _first = ivyholm_save::Home::lock(&home.path("home")).unwrap();
    let before = home.save();
    let outcome = home.run(START, "build 5");
    assert!(outcome.status == 1 && outcome.error.contains("another Ivyholm program"));
    assert_eq!(home.json("2027-03-09T09:00:00Z", "show")["name"], "Fernholm");
    assert_eq!(home.save(), before);
}
