//! Kills the program while it writes. `IVYHOLM_KILLS` says how many times.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use ivyholm_grid::Dice;
use ivyholm_save::Opened;
use ivyholm_world::{Colour, Edit, Sea};

use crate::home::{Home, START, THEN, frozen};

const USUAL_KILLS: usize = 20;

/// Kills each program at a random instant of its writing.
struct Killer {
    dice: Dice,
    /// It follows how long writing takes: it shrinks when a program gets away, and grows otherwise.
    span: Duration,
    wanted: usize,
    runs: usize,
    /// How many were killed before the save was replaced, and how many after.
    kills: [usize; 2],
}

impl Killer {
    fn new() -> Self {
        let wanted = std::env::var("IVYHOLM_KILLS").map_or(USUAL_KILLS, |count| count.parse().unwrap());
        Self { dice: Dice::new(9), span: Duration::from_millis(20), wanted, runs: 0, kills: [0; 2] }
    }

    fn wants_more(&self) -> bool {
        self.kills.iter().sum::<usize>() < self.wanted && self.runs < self.wanted * 3
    }

    /// Kills a program that is taking a home from one sea to another. One of them must be left, and every backup whole.
    fn kill(&mut self, mut child: Child, home: &Home, old: &Sea, new: &Sea) -> Sea {
        let instant = Instant::now() + self.span.mul_f64(self.dice.below(1000) as f64 / 1000.0);
        wait_for(&mut child, || Instant::now() >= instant);
        child.kill().unwrap();
        let (code, run) = (child.wait().unwrap().code(), self.runs);
        assert!(matches!(code, None | Some(0)), "run {run} failed by itself");

        let Opened { sea: found, from_backup, .. } = ivyholm_save::Home::peek(&home.path("home")).unwrap();
        let (found, was_killed) = (found.unwrap(), code.is_none());
        let is_new = found == *new;
        assert!(!from_backup && (is_new || was_killed && found == *old), "run {run}");
        let backups = home.files("home/backups").into_keys();
        for backup in backups.filter(|path| path.extension().is_some_and(|ending| ending == "save")) {
            ivyholm_save::import(&backup).unwrap();
        }
        self.kills[usize::from(is_new)] += usize::from(was_killed);
        self.span = self.span.mul_f64(if was_killed { 1.03 } else { 0.8 });
        self.runs += 1;
        found
    }

    fn finish(self) {
        let [before, after] = self.kills;
        println!("Of {} runs, {before} were killed before the save was replaced and {after} after.", self.runs);
        assert!(before + after > 0);
    }
}

fn wait_for(child: &mut Child, has_come: impl Fn() -> bool) {
    while !has_come() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_micros(100));
    }
}

fn assert_is_tidy(home: &Home) {
    let is_litter = |path: &std::path::PathBuf| path.file_name().unwrap().to_string_lossy().starts_with('.');
    assert!(!home.path("home/damaged").exists() && !home.files("home").keys().any(is_litter));
}

/// Starts a tap on a new day, which writes pages, the save, its twin and a daily backup, and clears out old ones.
/// Returns when the first of those has begun, with the sea that the tap leads to.
fn start_writing(home: &Home, sea: &Sea, step: usize) -> (Child, Sea) {
    let now = jiff::civil::date(2027, 3, 2) + jiff::Span::new().days(step as i64);
    let (now, mut sea) = (format!("{now}T09:00:00+01:00"), sea.clone());
    sea.catch_up(now.parse().unwrap());
    let (time, island) = (sea.clock.now, sea.island_mut());
    let cell = island.grid().buildable().find(|&cell| island.plot(cell).is_free()).unwrap();
    island.edit(cell, Edit::Build(Colour::default()), time).unwrap();
    sea.take_notice(0);
    let discoveries = ivyholm_game::album::new_near(&sea, 0, &[cell]);
    ivyholm_game::album::add(&mut sea, &discoveries);
    // Only so many steps of undo are saved.
    let sea = ivyholm_save::decode(&ivyholm_save::Snapshot::of(&sea).encode()).unwrap();

    let pages = || -> BTreeSet<OsString> {
        fs::read_dir(home.path("home/logbook")).unwrap().map(|entry| entry.unwrap().file_name()).collect()
    };
    let before = pages();
    let mut child = home.command(&now, &format!("build {cell}:0")).stdout(Stdio::null()).spawn().unwrap();
    wait_for(&mut child, || pages() != before);
    (child, sea)
}

#[test]
fn a_killed_program_leaves_the_old_sea_or_the_new() {
    let (home, mut killer) = (Home::founded().furnished(), Killer::new());
    let mut sea = ivyholm_save::import(&home.path("home/sea.save")).unwrap();
    while killer.wants_more() {
        let (child, new) = start_writing(&home, &sea, killer.runs);
        sea = killer.kill(child, &home, &sea, &new);
    }
    killer.finish();
    home.json(START, "build 1400");
    assert_is_tidy(&home);
}

#[test]
fn a_killed_migration_leaves_the_old_sea_or_the_new_and_always_a_way_back() {
    const LINE: &str = "standing-wish woods";
    let (whole, copy, mut killer) = (Home::of_version_1(), fs::read(frozen("exported.save")).unwrap(), Killer::new());
    let sea_in = |home: &Home| ivyholm_save::import(&home.path("home/sea.save")).unwrap();
    let (old, old_save) = (sea_in(&whole), whole.save());
    whole.json(THEN, LINE);
    let new = sea_in(&whole);
    while killer.wants_more() {
        let home = Home::of_version_1();
        let mut child = home.command(THEN, LINE).stdout(Stdio::null()).spawn().unwrap();
        // The first that is written is the copy in the old format.
        wait_for(&mut child, || home.path("home/backups").exists());
        killer.kill(child, &home, &old, &new);
        assert!(home.save() == old_save || home.old_copies() == [copy.clone()]);

        home.json(THEN, LINE);
        assert!(home.save() == whole.save() && home.old_copies() == [copy.clone()]);
        assert_is_tidy(&home);
    }
    killer.finish();
}
