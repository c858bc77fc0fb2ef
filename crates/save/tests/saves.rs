//! A sea survives its files being damaged, and is never overwritten unread.

use std::fs;

use ivyholm_save::*;
use ivyholm_world::{Age, Edit, Founding, Moment, Reading, Sea, Shaping, Work};
use proptest::prelude::*;

const START: Reading = Reading { unix: 1_800_000_000, offset: 3600 };

fn sea(taps: usize) -> Sea {
    let founding = Founding { seed: u64::MAX, name: Some("Ø \"島\"".into()), neighbours: 1, ..Founding::default() };
    let mut sea = Sea::found(&founding, START).unwrap();
    sea.catch_up(START.after(Age::days(2)));
    let island = sea.island_mut();
    for cell in island.grid().cells().take(taps) {
        let _ = island.edit(cell, Edit::Build(island.natural_colour(cell)), Moment(cell.index() as i64));
    }
    sea
}

fn encoded(sea: &Sea) -> Vec<u8> {
    Snapshot::of(sea).encode()
}

fn home_with(sea: &Sea) -> (tempfile::TempDir, Home) {
    let folder = tempfile::Builder::new().prefix("дом 家 ").tempdir().unwrap();
    let mut home = Home::lock(folder.path()).unwrap();
    home.save(&Snapshot::of(sea)).unwrap();
    (folder, home)
}

fn names(folder: std::path::PathBuf) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_sea_comes_back_whole() {
    let mut sea = sea(30);
    sea.island_mut().undo();
    assert_eq!(decode(&encoded(&sea)).unwrap(), sea);
}

#[test]
fn the_last_200_steps_survive() {
    let sea = sea(250);
    let restored = decode(&encoded(&sea)).unwrap();
    let steps = &sea.island().history.done;
    assert_eq!(restored.island().history.done, steps[steps.len() - 200..]);
}

#[test]
fn other_line_ends_and_a_byte_order_mark_do_no_harm() {
    let sea = sea(3);
    let text = String::from_utf8(encoded(&sea)).unwrap();
    for variant in
        [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{text}\n\n"), text.trim().into()]
    {
        assert_eq!(decode(variant.as_bytes()).unwrap(), sea);
    }
}

#[test]
fn nonsense_under_a_true_checksum_is_refused() {
    let text = String::from_utf8(encoded(&sea(3))).unwrap();
    let (body, pages) = text.split_once('\n').unwrap().1.split_once('\n').unwrap();
    for (from, to, cause) in [
        ("\"plots\":[[0,", "\"plots\":[[1841,", "outside the island"),
        ("\"floors\":[", "\"floors\":[16,", "colour"),
        ("\"floors\":[", "\"floors\":[0,0,0,0,0,0,0,0,", "too many"),
        ("\"floors\":[", "\"gaps\":[7],\"floors\":[", "gap"),
        ("\"floors\":[", "\"gaps\":[0,0],\"floors\":[", "gap"),
        ("\"floors\":[", "\"gaps\":[0,1,2,3,4,5,6,7],\"floors\":[", "too many"),
        ("\"level\":1", "\"level\":6", "level"),
        ("\"level\":1", "\"level\":-2", "level"),
        ("\"level\":1", "\"level\":257", "level"),
        ("\"level\":1", "\"level\":-1", "no date"),
        ("\"days_due\":0", "\"days_due\":999999999", "too many days"),
        ("\"current\":0", "\"current\":2", "missing"),
        ("\"last_seen\":0", "\"last_seen\":-9223372036854775808", "out of range"),
    ] {
        let body = body.replacen(from, to, 1);
        let file = format!(
            "ivyholm-save 2 {:08x} {}\n{body}\n{pages}",
            crc32fast::hash(body.as_bytes()),
            pages.lines().count()
        );
        assert!(decode(file.as_bytes()).unwrap_err().to_string().contains(cause), "{to}");
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_nothing_is_lost() {
    let sea = sea(5);
    let (folder, mut home) = home_with(&sea);
    for round in 1..=2 {
        fs::write(folder.path().join("sea.save"), format!("garbage {round}")).unwrap();
        let opened = home.open().unwrap();
        assert_eq!((opened.sea.as_ref(), opened.from_backup), (Some(&sea), true));
        assert_eq!(opened.set_aside_in, Some(folder.path().join("damaged")));
    }
    assert_eq!(fs::read(folder.path().join("damaged/1-sea.save")).unwrap(), b"garbage 1");
    assert_eq!(fs::read(folder.path().join("damaged/2-sea.save")).unwrap(), b"garbage 2");
}

#[test]
fn the_newest_good_backup_opens_and_a_week_of_days_is_kept() {
    let mut sea = sea(0);
    let (folder, mut home) = home_with(&sea);
    home.keep_backup(Occasion::Replaced, &Snapshot::of(&sea)).unwrap();
    for day in 3..=12 {
        sea.catch_up(START.after(Age::days(day)));
        home.save(&Snapshot::of(&sea)).unwrap();
        home.save(&Snapshot::of(&sea)).unwrap();
    }
    let backups = names(folder.path().join("backups"));
    assert_eq!((backups.len(), backups[0].as_str()), (10, "00002-replaced-day-2.save"));
    for name in ["sea.save", "backups/latest.save", "backups/00012-daily-day-12.save"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    assert_eq!(home.open().unwrap().sea.unwrap().clock.day, 11);
    assert_eq!(names(folder.path().join("damaged")).len(), 5);
}

#[test]
fn a_newer_save_is_refused_and_untouched() {
    let (folder, mut home) = home_with(&sea(0));
    let newer = b"ivyholm-save 99 whatever\n\xff\x00";
    fs::write(folder.path().join("sea.save"), newer).unwrap();
    assert!(matches!(home.open(), Err(HomeError::Unreadable { cause: ReadError::Newer(99), .. })));
    assert_eq!(fs::read(folder.path().join("sea.save")).unwrap(), newer);
}

#[test]
fn a_tap_writes_no_page_of_the_logbook_and_a_damaged_page_loses_nothing() {
    let mut sea = sea(0);
    sea.catch_up(START.after(Age::days(400)));
    let (folder, home) = home_with(&sea);
    let pages = || {
        let pages =
            names(folder.path().join("logbook")).into_iter().map(|name| folder.path().join("logbook").join(name));
        pages.map(|page| (page.metadata().unwrap().modified().unwrap(), page)).collect::<Vec<_>>()
    };
    let before = pages();
    drop(home);
    let mut home = Home::lock(folder.path()).unwrap();
    let cell = sea.island().grid().cell(1400).unwrap();
    sea.island_mut().edit(cell, Edit::Build(Default::default()), Moment(0)).unwrap();
    home.save(&Snapshot::of(&sea)).unwrap();
    assert_eq!((pages(), before.len()), (before.clone(), 3));
    assert!(!fs::read_to_string(folder.path().join("sea.save")).unwrap().contains("\"story\""));

    sea.catch_up(START.after(Age::days(401)));
    home.save(&Snapshot::of(&sea)).unwrap();
    assert_eq!((pages().len(), pages().iter().filter(|page| before.contains(page)).count()), (3, 2));
    fs::write(&pages()[0].1, "[]").unwrap();
    let opened = home.open().unwrap();
    assert!(opened.from_backup && opened.sea.unwrap() == sea);
    assert_eq!(names(folder.path().join("damaged")), ["1-logbook", "1-sea.save"]);
}

#[test]
fn reloading_every_day_never_stopping_and_catching_up_at_once_agree() {
    let mut unbroken = Sea::found(&Founding { seed: 9, sandbank: true, ..Founding::default() }, START).unwrap();
    let (mut reloaded, mut at_once) = (unbroken.clone(), unbroken.clone());
    for day in 1..=250 {
        unbroken.catch_up(START.after(Age::days(day)));
        reloaded.catch_up(START.after(Age::days(day)));
        reloaded = decode(&encoded(&reloaded)).unwrap();
    }
    at_once.catch_up(START.after(Age::days(250)));
    assert!(reloaded == unbroken && at_once == unbroken);
}

#[test]
fn after_an_import_no_backup_of_the_old_sea_is_the_newest() {
    let (old, new) = (sea(1), sea(2));
    let (folder, mut home) = home_with(&old);
    home.keep_backup(Occasion::Replaced, &Snapshot::of(&old)).unwrap();
    home.save(&Snapshot::of(&new)).unwrap();
    for name in ["sea.save", "backups/latest.save"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    assert!(home.open().unwrap().sea == Some(new));
}

#[test]
fn a_save_copied_without_its_logbook_says_so() {
    let (folder, _home) = home_with(&sea(1));
    let elsewhere = tempfile::tempdir().unwrap();
    fs::copy(folder.path().join("sea.save"), elsewhere.path().join("copy")).unwrap();
    assert!(import(&elsewhere.path().join("copy")).unwrap_err().to_string().contains("`logbook` folder"));
}

#[test]
fn a_home_has_one_writer_at_a_time() {
    let sea = sea(1);
    let (folder, home) = home_with(&sea);
    fs::write(folder.path().join(".sea.save.Ab12Cd"), "half a save").unwrap();
    assert!(matches!(Home::lock(folder.path()), Err(HomeError::Busy(_))));
    assert_eq!(Home::peek(folder.path()).unwrap().sea.unwrap(), sea);
    drop(home);
    Home::lock(folder.path()).unwrap();
    assert_eq!(names(folder.path().into()), ["backups", "lock", "logbook", "sea.save"]);
}

#[test]
fn no_save_is_written_until_a_backup_that_is_owed_is_safe() {
    let (old, new) = (sea(1), sea(2));
    let (folder, home) = home_with(&old);
    let mut storage = BackgroundStorage::new(home);
    fs::remove_dir_all(folder.path().join("backups")).unwrap();
    fs::write(folder.path().join("backups"), "in the way").unwrap();
    storage.keep_backup(Occasion::Replaced, Snapshot::of(&old));
    storage.save(Snapshot::of(&new));
    storage.flush();
    assert!(storage.outcome().unwrap().unwrap_err().contains("cannot make"));
    assert_eq!(Home::peek(folder.path()).unwrap().sea.unwrap(), old);

    fs::remove_file(folder.path().join("backups")).unwrap();
    storage.save(Snapshot::of(&new));
    storage.flush();
    assert_eq!(storage.outcome(), Some(Ok(Vec::new())));
    assert_eq!(Home::peek(folder.path()).unwrap().sea.unwrap(), new);
    assert_eq!(import(&folder.path().join("backups/00001-replaced-day-2.save")).unwrap(), old);
}

#[test]
fn no_cut_or_flipped_bit_opens_as_some_other_sea() {
    let sea = sea(10);
    let bytes = encoded(&sea);
    proptest!(ProptestConfig::with_cases(128), |(place in prop_oneof![0..30usize, 0..bytes.len() - 1], bit in 0..8u8)| {
        prop_assert!(decode(&bytes[..place]).is_err());
        let mut flipped = bytes.clone();
        flipped[place] ^= 1u8 << bit;
        prop_assert!(decode(&flipped).ok().is_none_or(|read| read == sea));
    });
}

#[test]
fn no_number_of_jumps_pushes_out_a_replaced_sea() {
    let (folder, mut home) = home_with(&sea(1));
    let snapshot = Snapshot::of(&sea(2));
    home.keep_backup(Occasion::Replaced, &snapshot).unwrap();
    for _ in 0..25 {
        home.keep_backup(Occasion::Jump, &snapshot).unwrap();
    }
    let count = |occasion| Home::backups(folder.path()).iter().filter(|backup| backup.occasion == occasion).count();
    assert_eq!([Occasion::Replaced, Occasion::Jump].map(count), [1, 20]);
}

#[test]
fn a_replaced_sea_is_kept_however_many_follow_it() {
    let (folder, mut home) = home_with(&sea(0));
    for _ in 0..25 {
        home.keep_backup(Occasion::Replaced, &Snapshot::of(&sea(3))).unwrap();
    }
    home.save(&Snapshot::of(&sea(1))).unwrap();
    let kept: Vec<_> =
        Home::backups(folder.path()).into_iter().filter(|one| one.occasion == Occasion::Replaced).collect();
    assert!(kept.len() == 25 && kept[24].glimpse().unwrap().island() == sea(3).island());
}

#[test]
fn a_deleted_islands_name_stays_with_its_posts() {
    let mut sea = sea(0);
    let (id, name) = (sea.islands()[1].id, sea.islands()[1].name.clone());
    sea.remove(1).unwrap();
    sea.delete(0);
    let opened = decode(&encoded(&sea)).unwrap();
    assert!(opened == sea && opened.name_of(id) == name);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn shaped_land_comes_back_whole_and_can_still_be_undone(
        steps in prop::collection::vec((0..6usize, 0..300usize, 0..8usize), 1..60),
    ) {
        let mut sea = sea(0);
        let (grid, island) = (sea.island().grid().clone(), sea.island_mut());
        for (time, (tool, place, floor)) in (0..).zip(steps) {
            let (cell, now) = (grid.cell(place).unwrap(), Moment(time));
            match tool {
                0..3 => drop(island.stroke(Shaping::ALL[tool], grid.near(cell, floor % 3), now)),
                3 => drop(island.work(cell, Work::BuildFloor(floor, island.natural_colour(cell)), now)),
                4 => drop(island.edit(cell, Edit::Erase, now)),
                _ => drop(island.undo()),
            }
        }
        let mut restored = decode(&encoded(&sea)).unwrap();
        prop_assert!(restored == sea);
        while sea.island_mut().undo().cell.is_some() {
            restored.island_mut().undo();
            prop_assert!(restored == sea);
        }
    }
}
