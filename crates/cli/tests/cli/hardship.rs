//! A full disk, a read-only folder, and a crowd of programs.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::home::{Home, Outcome, PROGRAM, START, THEN, finish, frozen};

const LATER: &str = "2027-03-05T09:00:00+01:00";

/// No file can grow past so many blocks of 512 bytes, and a write beyond that fails as on a full disk.
fn with_room_for(blocks: u32, home: &Home, now: &str, line: &str) -> Outcome {
    // The `sh` of macOS is an old bash, whose blocks are twice that size.
    let mut shell = Command::new(if cfg!(target_os = "macos") { "dash" } else { "sh" });
    shell.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\""), PROGRAM]);
    finish(&mut home.prepare(shell, now, line), "")
}

#[test]
fn on_a_full_disk_a_change_is_refused_and_the_sea_can_still_be_seen() {
    let home = Home::founded().furnished();
    fs::write(home.path("sea.txt"), "an earlier export").unwrap();
    let before = home.files("");
    for blocks in [0, 1, 40] {
        for (now, line) in [
            (START, "build 900"),
            (LATER, "auto"),
            ("2028-01-01T00:00:00Z", "build 900"),
            (START, "export-sea sea.txt"),
            (START, "export sea.txt"),
        ] {
            with_room_for(blocks, &home, now, line).assert_refused("Make room");
        }
        let outcome = with_room_for(blocks, &home, LATER, "sea --json");
        assert!(outcome.json()["round"] == 186 && outcome.error.contains("was not saved"));
        assert!(home.files("") == before);
    }
    home.json(LATER, "build 900");
}

#[test]
fn on_a_full_disk_a_migration_leaves_the_old_sea_and_goes_through_once_there_is_room() {
    let (home, copy) = (Home::of_version_1(), fs::read(frozen("exported.save")).unwrap());
    fs::write(home.path("home/lock"), "").unwrap();
    let is_refused = |blocks| {
        let before = home.files("home");
        with_room_for(blocks, &home, THEN, "shape pave 1100").assert_refused("Make room");
        let outcome = with_room_for(blocks, &home, THEN, "sea --json");
        assert!(outcome.json()["round"] == 208 && outcome.error.contains("was not saved"));
        assert!(home.files("home") == before, "{blocks}");
    };
    // At the last of these all would fit but the copy in the old format.
    for blocks in [0, 40, copy.len() as u32 / 512 - 1] {
        is_refused(blocks);
    }
    // The disk may as well fill up after that copy is made.
    fs::write(home.path("home/backups/00001-upgrade-day-205.save"), &copy).unwrap();
    for blocks in [0, 40] {
        is_refused(blocks);
    }

    home.json(THEN, "shape pave 1100");
    assert!(home.save().starts_with(b"ivyholm-save 2 ") && home.old_copies() == [copy]);
}

#[test]
fn a_backup_that_does_not_fit_is_reported_and_the_change_stands() {
    let home = Home::founded();
    let blocks = fs::metadata(home.path("home/backups/00001-daily-day-0.save")).unwrap().len() / 512;
    let outcome = with_room_for(blocks as u32 - 8, &home, LATER, "build 900:3");
    assert!(outcome.status == 0 && outcome.error.contains("backup"), "{}", outcome.error);
    assert_eq!(home.cell(LATER, 900)["floors"], json!([3]));
}

#[test]
fn a_read_only_home_can_be_seen_and_exported_even_when_its_save_is_damaged() {
    let home = Home::founded();
    let hash = home.json(START, "show")["hash"].clone();
    let chmod =
        |mode| assert!(Command::new("chmod").args(["-R", mode]).arg(home.path("home")).status().unwrap().success());
    // Root may write anywhere, so it runs a copy of the program as nobody.
    let is_root = fs::metadata(home.path("home")).unwrap().uid() == 0;
    assert!(Command::new("cp").arg(PROGRAM).arg(home.path("program")).status().unwrap().success());
    for path in ["", "program"] {
        fs::set_permissions(home.path(path), Permissions::from_mode(0o777)).unwrap();
    }
    let run = |line| {
        let mut command = home.prepare(Command::new(home.path("program")), START, line);
        finish(if is_root { command.uid(65534).gid(65534) } else { &mut command }, "")
    };
    for is_damaged in [false, true] {
        if is_damaged {
            fs::write(home.path("home/sea.save"), "garbage").unwrap();
        }
        let before = home.files("home");
        chmod("a=rX");
        let (refused, shown, exported) = (run("build 900"), run("show --json"), run("export-sea sea.txt --json"));
        chmod("u+w");
        refused.assert_refused("Check that you may");
        assert_eq!((&shown.json()["hash"], shown.error.contains("backup was opened")), (&hash, is_damaged));
        let sea = ivyholm_save::import(&home.path(exported.json()["file"].as_str().unwrap())).unwrap();
        assert!(ivyholm_save::island_hash(sea.island()) == hash && home.files("home") == before);
    }
}

#[test]
fn of_many_programs_at_once_each_is_either_saved_or_told() {
    let home = Home::founded();
    let start = |line: String| home.command(START, &line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let crowd: Vec<_> = (900..912).map(|cell| (cell, start(format!("build {cell}:3")), start("show".into()))).collect();
    let mut built = Vec::new();
    for (cell, builder, onlooker) in crowd {
        let (builder, onlooker) = (builder.wait_with_output().unwrap(), onlooker.wait_with_output().unwrap());
        assert!(onlooker.status.success() && onlooker.stderr.is_empty(), "{onlooker:?}");
        match builder.status.code() {
            Some(0) => built.push(json!(cell)),
            code => assert!(code == Some(1) && String::from_utf8_lossy(&builder.stderr).contains("another Ivyholm")),
        }
    }
    let island = home.json(START, "show");
    let houses = island["cells"].as_array().unwrap().iter().filter(|cell| cell["floors"] == json!([3]));
    assert_eq!(houses.map(|cell| cell["cell"].clone()).collect::<Vec<_>>(), built);
}

#[test]
fn an_export_goes_through_a_link_and_into_a_pipe() {
    let home = Home::founded();
    fs::write(home.path("real.txt"), "old").unwrap();
    std::os::unix::fs::symlink("real.txt", home.path("link.txt")).unwrap();
    home.json(START, "export-sea link.txt");
    let exported = fs::read_to_string(home.path("real.txt")).unwrap();
    assert!(home.path("link.txt").is_symlink() && exported.starts_with("ivyholm-save"));

    std::os::unix::fs::symlink("/dev/fd/1", home.path("pipe")).unwrap();
    let piped = home.run(START, "export-sea pipe").out;
    assert!(
        piped.starts_with(&exported) && ivyholm_save::decode(piped.as_bytes()).is_ok(),
        "the report after it does no harm"
    );
}
