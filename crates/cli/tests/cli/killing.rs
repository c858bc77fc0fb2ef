//! Kills the program while it writes. `IVYHOLM_KILLS` says how many times.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use ivyholm_grid::Dice;
use ivyholm_save::Opened;
use ivyholm_world::{Colour, Edit, Sea};

use crate::home::{Home, START};

const USUAL_KILLS: usize = 40;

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

    let pages = || -> BTreeSet<OsString> {
        fs::read_dir(home.path("home/logbook")).unwrap().map(|entry| entry.unwrap().file_name()).collect()
    };
    let before = pages();
    let mut child = home.command(&now, &format!("build {cell}:0")).stdout(Stdio::null()).spawn().unwrap();
    while pages() == before && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_micros(100));
    }
    (child, sea)
}

/// Only so many steps of undo are saved.
fn as_saved(sea: &Sea) -> Sea {
    ivyholm_save::decode(&ivyholm_save::Snapshot::of(sea).encode()).unwrap()
}

#[test]
fn a_killed_program_leaves_the_old_sea_or_the_new() {
    let kills = std::env::var("IVYHOLM_KILLS").map_or(USUAL_KILLS, |count| count.parse().unwrap());
    let (home, mut dice) = (Home::founded(), Dice::new(9));
    let mut sea = ivyholm_save::import(&home.path("home/sea.save")).unwrap();
    let (mut olds, mut news, mut step) = (0, 0, 0);
    // The span of instants follows how long writing takes: it shrinks when the program gets away, and grows otherwise.
    let mut span = Duration::from_millis(20);
    while olds + news < kills && step < kills * 3 {
        let (mut child, new) = start_writing(&home, &sea, step);
        let instant = Instant::now() + span.mul_f64(dice.below(1000) as f64 / 1000.0);
        while Instant::now() < instant && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(100));
        }
        child.kill().unwrap();
        let code = child.wait().unwrap().code();
        assert!(matches!(code, None | Some(0)), "step {step} failed by itself");

        let Opened { sea: found, from_backup, .. } = ivyholm_save::Home::peek(&home.path("home")).unwrap();
        let found = found.unwrap();
        let is_new = found == as_saved(&new);
        assert!(!from_backup && (is_new || code.is_none() && found == sea), "step {step}");
        let backups = home.files("home/backups").into_keys();
        for backup in backups.filter(|path| path.extension().is_some_and(|ending| ending == "save")) {
            ivyholm_save::import(&backup).unwrap();
        }
        *(if is_new { &mut news } else { &mut olds }) += usize::from(code.is_none());
        span = span.mul_f64(if code.is_none() { 1.03 } else { 0.8 });
        sea = found;
        step += 1;
    }
    println!("Of {step} runs, {olds} were killed before the save was replaced and {news} after.");
    assert!(olds + news > 0);

    home.json(START, "build 1400");
    let is_litter = |path: &std::path::PathBuf| path.file_name().unwrap().to_string_lossy().starts_with('.');
    assert!(!home.path("home/damaged").exists() && !home.files("home").keys().any(is_litter));
}
