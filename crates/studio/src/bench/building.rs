//! What taps and meshing cost, and how much they give the device to draw.

use std::time::Instant;

use ivyholm_grid::{Cell, Dice};
use ivyholm_render::{Canvas, Frame, Gpu, PixelOrder, Renderer, Tier};
use ivyholm_scene::{Light, Scene, View};
use ivyholm_world::{Edit, Island, Shaping, Work};

use super::{A_YEAR_ON as NOW, WINDOW, milliseconds, percentile};

const TAPS: usize = 2000;

pub(super) fn run(gpu: &Gpu, islands: Vec<Island>) -> anyhow::Result<()> {
    println!("{}. Times are in milliseconds; taps give the median and the 99th percentile of {TAPS}.\n", gpu.name());
    println!(
        "| Island | Tap, first ring | Tap, three rings | A cell of a stroke | Meshing | Tap ÷ meshing | Draw calls | Triangles | In the main pass | Buffers, MB |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    let slowest_taps = islands.into_iter().map(|island| measure(gpu, island)).collect::<anyhow::Result<Vec<_>>>()?;
    println!(
        "\nThree rings on the full island ÷ on a tenth of it, at the 99th percentile: {:.2}.",
        slowest_taps[0] / slowest_taps[1]
    );
    println!("The same sum, timed {TAPS} times: 99th percentile ÷ median {:.2}.", unsteadiness());
    let sea = crate::gallery::sea_picture(gpu, 18, 1100)?.stats;
    println!("The view of 19 grown islands: {} draw calls, {} triangles.", sea.draw_calls, sea.triangles);
    Ok(())
}

/// How much of a tap's 99th percentile is owed to the machine. On a quiet one this is close to 1.
fn unsteadiness() -> f64 {
    let time = |_| {
        let start = Instant::now();
        (0..300_000).fold(0, |sum, term| std::hint::black_box(ivyholm_grid::mix(sum, term)));
        milliseconds(start)
    };
    let mut times: Vec<f64> = (0..TAPS).map(time).collect();
    percentile(&mut times, 99) / percentile(&mut times, 50)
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

    let canvas = Canvas::new(gpu, WINDOW, PixelOrder::Bgra);
    let view = View::framing(&island, island.houses(), 0.3, WINDOW.as_vec2());
    let frame =
        Frame { blur: 1.0, view, light: Light::at(Light::USUAL_HOUR), seconds: 0.0, size: WINDOW, moving: false };
    let mut renderer = Renderer::new(gpu, scene, PixelOrder::Bgra.format(), Tier::High);
    let stats = renderer.draw(scene, &frame, canvas.view());

    let build = |island: &Island, cell, _| Work::Edit(Edit::Build(island.natural_colour(cell)));
    let [mut first_ring, mut three_rings] = taps(gpu, &mut island, scene, &mut renderer, build)?;
    let shape = |_: &Island, _, turn: usize| Work::Shape(Shaping::ALL[turn % Shaping::ALL.len()]);
    let [_, mut strokes] = taps(gpu, &mut island, scene, &mut renderer, shape)?;
    let spread = |times: &mut [f64]| format!("{:.2} / {:.2}", percentile(times, 50), percentile(times, 99));
    println!(
        "| {} | {} | {} | {} | {:.0} | {:.3} | {} | {} | {} | {:.0} |",
        island.name,
        spread(&mut first_ring),
        spread(&mut three_rings),
        spread(&mut strokes),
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
fn taps(
    gpu: &Gpu,
    island: &mut Island,
    scene: &mut Scene,
    renderer: &mut Renderer,
    work: fn(&Island, Cell, usize) -> Work,
) -> anyhow::Result<[Vec<f64>; 2]> {
    let grid = island.grid().clone();
    let is_in_town = |&cell: &Cell| grid.within(cell, 1).any(|near| island.height(near) > 0);
    let cells: Vec<Cell> = grid.buildable().filter(is_in_town).collect();
    let mut dice = Dice::new(0);
    let mut times = [Vec::new(), Vec::new()];
    while times[0].len() < TAPS {
        let cell = cells[dice.below(cells.len())];
        let work = work(island, cell, times[0].len());
        let start = Instant::now();
        if island.work(cell, work, NOW).is_err() {
            continue;
        }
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
