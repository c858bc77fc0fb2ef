//! Makes each step of a save fail in turn: once, as a passing error does, or from then on, as a crash does.

use std::cell::Cell;
use std::path::Path;
use std::{fs, io};

use ivyholm_world::town::Exhibit;
use ivyholm_world::{Age, Colour, Founding, Reading, Sea, Shaping, Work};

use crate::{Home, Mishap, Occasion, Snapshot};

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

thread_local! {
    static STEPS_TAKEN: Cell<usize> = const { Cell::new(0) };
    /// The first step that fails, and the first after it that works again.
    static FAILING: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

pub(super) fn step() -> io::Result<()> {
    let (step, (first, end)) = (STEPS_TAKEN.replace(STEPS_TAKEN.get() + 1), FAILING.get());
    if (first..end).contains(&step) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
}

/// Gives a sea what only version 2 can hold. The town's first wish, and the tidings of it, come with its next turns.
fn furnish(sea: &mut Sea) {
    let (now, today, island) = (sea.clock.now, sea.clock.today(), sea.island_mut());
    let (clearing, quay) = (island.clearing(), island.grid().cell(1100).unwrap());
    for floor in [0, 2] {
        island.work(clearing, Work::BuildFloor(floor, Colour::default()), now).unwrap();
    }
    for shaping in [Shaping::Pave, Shaping::Raise] {
        island.stroke(shaping, &[quay], now).unwrap();
    }
    assert!(island.set_standing_wish("More woods"));
    sea.album_mut().record(Exhibit::Discovery, "lamp", today);
}

fn sea_on_day(day: i64) -> Sea {
    let mut sea = Sea::found(&Founding { sandbank: true, neighbours: 0, ..Founding::default() }, START).unwrap();
    furnish(&mut sea);
    sea.catch_up(START.after(Age::days(day)));
    sea
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.any(|entry| holds(&entry.unwrap().path(), bytes)),
        Err(_) => fs::read(path).unwrap() == bytes,
    }
}

fn backup_failure(mishaps: Vec<Mishap>) -> Option<String> {
    mishaps.into_iter().find_map(|mishap| if let Mishap::NoBackup(cause) = mishap { Some(cause) } else { None })
}

/// Opens a copy of a home and saves the next day's sea in it, with each step failing in turn. Returns how many steps
/// there are.
fn fail_each_step(original: &Path, old: Option<&Sea>, new: &Sea, garbage: &[&str]) -> usize {
    fail_each_step_and(original, old, new, garbage, |_| {})
}

/// `check` is shown the home after the failure, and again after the save that follows it.
fn fail_each_step_and(original: &Path, old: Option<&Sea>, new: &Sea, garbage: &[&str], check: impl Fn(&Path)) -> usize {
    let text = String::from_utf8(Snapshot::of(new).encode()).unwrap();
    for field in ["level", "paved", "gaps", "former", "town", "album", "tidings", "standing_wish"] {
        assert!(text.contains(&format!("\"{field}\":")), "the trial has no {field}");
    }
    for first in 0.. {
        for end in [first + 1, usize::MAX] {
            let folder = tempfile::tempdir().unwrap();
            copy(original, folder.path());
            let mut home = Home::lock(folder.path()).unwrap();
            STEPS_TAKEN.set(0);
            FAILING.set((first, end));
            let saved = home.open().and_then(|_| home.save(&Snapshot::of(new)));
            FAILING.set((0, 0));
            if STEPS_TAKEN.get() <= first {
                return first;
            }

            let found = Home::peek(folder.path()).unwrap().sea;
            assert!(found.as_ref() == if saved.is_ok() { Some(new) } else { old }, "steps {first}..{end}: {saved:?}");
            let complaint = saved.map_or_else(|error| Some(error.to_string()), backup_failure);
            assert!(complaint.is_none_or(|said| said.ends_with("room on that disk")));

            check(folder.path());

            // A program that lives on tries again, and one that died is started again.
            if end == usize::MAX {
                drop(home);
                home = Home::lock(folder.path()).unwrap();
                home.open().unwrap();
            }
            assert_eq!(backup_failure(home.save(&Snapshot::of(new)).unwrap()), None);
            for copy in ["sea.save", "backups/latest.save"] {
                assert!(crate::import(&folder.path().join(copy)).unwrap() == *new, "steps {first}..{end}: {copy}");
            }
            assert!(garbage.iter().all(|text| holds(folder.path(), text.as_bytes())), "steps {first}..{end}");
            check(folder.path());
        }
    }
    unreachable!("a save has only so many steps")
}

/// With a week of daily backups, so that the next day's pushes one out.
fn week_old_home() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut home = Home::lock(folder.path()).unwrap();
    for day in 1..=7 {
        drop(home.save(&Snapshot::of(&sea_on_day(day))).unwrap());
    }
    folder
}

#[test]
fn any_step_of_a_first_save_may_fail() {
    assert_eq!(fail_each_step(tempfile::tempdir().unwrap().path(), None, &sea_on_day(3), &[]), 23);
}

#[test]
fn any_step_of_a_new_days_save_may_fail() {
    assert_eq!(fail_each_step(week_old_home().path(), Some(&sea_on_day(7)), &sea_on_day(8), &[]), 26);
}

#[test]
fn any_step_of_a_recovery_may_fail() {
    let folder = week_old_home();
    let page = fs::read_dir(folder.path().join("logbook")).unwrap().next().unwrap().unwrap().path();
    let garbage = ["a save", "a page", "a backup"];
    for (file, text) in [Path::new("sea.save"), &page, Path::new("backups/00001-daily-day-1.save")].iter().zip(garbage)
    {
        fs::write(folder.path().join(file), text).unwrap();
    }
    assert_eq!(fail_each_step(folder.path(), Some(&sea_on_day(7)), &sea_on_day(8), &garbage), 30);
}

#[test]
fn any_step_of_a_migration_may_fail() {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen");
    let old = crate::import(&frozen.join("home/sea.save")).unwrap();
    let mut new = old.clone();
    furnish(&mut new);
    new.catch_up(Reading { unix: old.clock.last_reading.unwrap(), offset: 0 }.after(Age::days(3)));
    // A home that has been played in has a twin and a daily backup too.
    let home = tempfile::tempdir().unwrap();
    let backups = home.path().join("backups");
    copy(&frozen.join("home"), home.path());
    copy(&frozen.join("home"), &backups);
    fs::rename(backups.join("sea.save"), backups.join("latest.save")).unwrap();
    fs::copy(frozen.join("exported.save"), backups.join("00001-daily-day-205.save")).unwrap();
    let [old_save, old_export] = ["home/sea.save", "exported.save"].map(|name| fs::read(frozen.join(name)).unwrap());
    let is_backed_up_once_or_untouched = |home: &Path| {
        let backups = Home::backups(home).into_iter().filter(|backup| backup.occasion == Occasion::Upgrade);
        let copies: Vec<_> = backups.map(|backup| fs::read(backup.path).unwrap()).collect();
        let is_untouched = fs::read(home.join("sea.save")).unwrap() == old_save;
        assert!(copies == [old_export.clone()] || is_untouched && copies.is_empty());
    };
    let steps = fail_each_step_and(home.path(), Some(&old), &new, &[], is_backed_up_once_or_untouched);
    assert_eq!(steps, 40);
}
