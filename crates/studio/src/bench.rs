//! What taps, meshing and frames cost on this machine.

use std::time::Instant;

use glam::UVec2;
use ivyholm_grid::{Cell, Dice};
use ivyholm_render::{Canvas, Frame, Gpu, PixelOrder, Renderer, Tier};
use ivyholm_scene::{Light, Scene, View};
use ivyholm_world::{Age, Edit, Island, Moment};

use crate::islands;

const NOW: Moment = Moment(Age::days(365).0);
const SIZE: UVec2 = UVec2::new(1280, 720);
const TAPS: usize = 2000;

pub(crate) fn run(gpu: &Gpu, towns: Vec<Island>) -> anyhow::Result<()> {
    println!("{}. Times are in milliseconds; taps give the median and the 99th percentile of {TAPS}.\n", gpu.name());
    println!(
        "| Island | Tap, first ring | Tap, three rings | Meshing | Tap ÷ meshing | Draw calls | Triangles | In the main pass | Buffers, MB | Frame, moving | Frame, at rest |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|");
    let named = |name: &str, mut island: Island| {
        island.name = name.to_owned();
        island
    };
    let mut slowest_taps = Vec::new();
    for island in [
        islands::full(),
        named("a tenth of it", islands::dense(10)),
        named("75 taps", islands::village(5, 75, 4)),
        named("grown by its director", islands::left_alone(1, 1100).island().clone()),
    ]
    .into_iter()
    .chain(towns)
    {
        slowest_taps.push(measure(gpu, island)?);
    }
    println!(
        "\nThree rings on the full island ÷ on a tenth of it, at the 99th percentile: {:.2}.",
        slowest_taps[0] / slowest_taps[1]
    );
    let sea = crate::gallery::sea_picture(gpu, 18, 1100)?.stats;
    println!("\nThe view of 19 grown islands: {} draw calls, {} triangles.", sea.draw_calls, sea.triangles);
    println!("Draw calls and triangles count every pass of the highest tier, shadows included.");
    println!("Frames are for a window of {} × {} on the lowest tier, with readback.", SIZE.x, SIZE.y);
    Ok(())
}

pub(crate) fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

pub(crate) fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}

/// Prints an island's row, and returns the 99th percentile of its taps.
fn measure(gpu: &Gpu, mut island: Island) -> anyhow::Result<f64> {
    // All are kept, so that none is made in memory that an earlier one has already touched.
    let (mut scenes, mut meshing): (Vec<_>, Vec<_>) = (0..5)
        .map(|_| {
            let start = Instant::now();
            (Scene::new(&island, NOW), milliseconds(start))
        })
        .unzip();
    let scene = &mut scenes[0];

    let canvas = Canvas::new(gpu, SIZE, PixelOrder::Bgra);
    let view = View::framing(&island, island.houses(), 0.3, SIZE.as_vec2());
    let frame = Frame { view, light: Light::at(Light::USUAL_HOUR), seconds: 0.0, size: SIZE, moving: false };
    let mut renderer = Renderer::new(gpu, scene, PixelOrder::Bgra.format(), Tier::High);
    let stats = renderer.draw(scene, &frame, canvas.view());

    renderer.set_tier(Tier::Lowest);
    let mut pixels = Vec::new();
    let mut frame_time = |moving| -> anyhow::Result<f64> {
        let canvas = Canvas::new(gpu, Tier::Lowest.scene_size(SIZE, moving), PixelOrder::Bgra);
        let mut times = Vec::new();
        for _ in 0..15 {
            let start = Instant::now();
            renderer.draw(scene, &Frame { moving, size: canvas.size(), ..frame }, canvas.view());
            canvas.read(&mut pixels)?;
            times.push(milliseconds(start));
        }
        Ok(percentile(&mut times, 50))
    };
    let (moving, at_rest) = (frame_time(true)?, frame_time(false)?);

    let [mut first_ring, mut three_rings] = taps(gpu, &mut island, scene, &mut renderer)?;
    let spread = |times: &mut [f64]| format!("{:.2} / {:.2}", percentile(times, 50), percentile(times, 99));
    println!(
        "| {} | {} | {} | {:.0} | {:.3} | {} | {} | {} | {:.0} | {moving:.0} | {at_rest:.0} |",
        island.name,
        spread(&mut first_ring),
        spread(&mut three_rings),
        percentile(&mut meshing, 50),
        percentile(&mut three_rings, 50) / percentile(&mut meshing, 50),
        stats.draw_calls,
        stats.triangles,
        stats.main_triangles,
        stats.buffer_bytes as f64 / 1e6,
    );
    Ok(percentile(&mut three_rings, 99))
}

/// Times from the edit until its first ring, and then all three, are handed to the device's queue.
/// Taps fall on and around the houses. Each is undone off the clock, so that the town stays the one named.
fn taps(gpu: &Gpu, island: &mut Island, scene: &mut Scene, renderer: &mut Renderer) -> anyhow::Result<[Vec<f64>; 2]> {
    let grid = island.grid().clone();
    let is_in_town = |&cell: &Cell| grid.within(cell, 1).any(|near| island.height(near) > 0);
    let cells: Vec<Cell> = grid
        .buildable()
        .filter(is_in_town)
        .filter(|&cell| island.preview(cell, Edit::Build(island.natural_colour(cell)), NOW).is_ok())
        .collect();
    let mut dice = Dice::new(0);
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..TAPS {
        let cell = cells[dice.below(cells.len())];
        let start = Instant::now();
        island
            .edit(cell, Edit::Build(island.natural_colour(cell)), NOW)
            .map_err(|refusal| anyhow::anyhow!("{refusal:?}"))?;
        scene.follow(island, NOW, 0.0);
        renderer.upload(scene);
        times[0].push(milliseconds(start));
        scene.rebuild_queued(island, || true);
        renderer.upload(scene);
        times[1].push(milliseconds(start));

        island.undo();
        scene.follow(island, NOW, 0.0);
        scene.rebuild_queued(island, || true);
        renderer.upload(scene);
        gpu.finish()?;
    }
    Ok(times)
}
