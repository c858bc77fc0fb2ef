//! What a sitting costs the whole loop: its start, its frames and its memory.

use std::time::Instant;

use ivyholm_game::Command;
use ivyholm_render::{Canvas, Gpu, PixelOrder};
use ivyholm_runtime::{DeviceClock, Runtime, open_home};
use ivyholm_save::{BackgroundStorage, Home, Snapshot};
use ivyholm_scene::Scene;
use ivyholm_world::{Age, Founding, Reading, Sea};

use super::{WINDOW, milliseconds, percentile};
use crate::islands::START;

fn aged(neighbours: usize, days: i64) -> anyhow::Result<(Sea, Reading)> {
    let (mut sea, now) =
        (Sea::found(&Founding { seed: 1, neighbours, ..Founding::default() }, START)?, START.after(Age::days(days)));
    sea.catch_up(now);
    Ok((sea, now))
}

/// The most memory that this process has held, where Linux says so.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: f64 =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB").trim().parse().ok()?;
    Some(kilobytes / 1e3)
}

pub(super) fn memory() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let (sea, _) = aged(Sea::MOST_ISLANDS - 1, 3650)?;
    let scene = Scene::new(sea.island(), sea.clock.now);
    let mut home = Home::lock(folder.path())?;
    home.save(&Snapshot::of(&sea))?;
    drop((sea, scene));
    home.open()?;
    if let Some(peak) = peak_megabytes() {
        println!(
            "Peak memory with 19 ten-year-old islands, one meshed, through a save, a backup and an opening: {peak:.0} MB."
        );
    }
    Ok(())
}

pub(super) fn start_and_frames() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let (sea, now) = aged(3, 365)?;
    Home::lock(folder.path())?.save(&Snapshot::of(&sea))?;

    let start = Instant::now();
    let gpu = pollster::block_on(Gpu::open())?;
    let mut home = Home::lock(folder.path())?;
    let game = open_home(&mut home, 0, now)?;
    let storage = Box::new(BackgroundStorage::new(home));
    let mut runtime = Runtime::new(gpu.clone(), PixelOrder::Bgra.format(), game, storage, DeviceClock::new(Some(now)));
    runtime.command(Command::Resize(WINDOW.as_vec2().into()));
    let (canvas, mut pixels) = (Canvas::new(&gpu, runtime.useful_size(WINDOW), PixelOrder::Bgra), Vec::new());
    let mut times = Vec::new();
    for frame in 0..100 {
        let began = Instant::now();
        runtime.tick();
        runtime.next_frame_in();
        runtime.frame(canvas.view(), canvas.size());
        times.push(milliseconds(began));
        canvas.read(&mut pixels)?;
        // The first frame is a sketch.
        if frame == 1 {
            println!("Start to first picture, a year-old sea, without the window: {:.0} ms.", milliseconds(start));
        }
    }
    println!("The processor's part of a frame, median of 100: {:.2} ms.", percentile(&mut times, 50));
    runtime.save_now().map_err(anyhow::Error::msg)
}
