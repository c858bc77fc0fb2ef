//! The commands that write a file: `render`, `timelapse`, `export` and `export-sea`.

use std::io::IsTerminal;
use std::path::Path;

use anyhow::{Context, ensure};
use ivyholm_render::{Gpu, Tier};
use ivyholm_runtime::{Picture, Shot, glb, timelapse_gif};
use ivyholm_save::internal::check_destination;
use ivyholm_save::{Snapshot, write_file};
use ivyholm_scene::{Outdoors, Scene, TimeOfDay, View};
use serde_json::json;

use crate::arguments::{self, Options, Render};
use crate::reports::Report;
use crate::session::{Session, tell_of_lost_posts};

/// With four samples of colour and depth, a larger picture can exhaust a device's memory.
const MOST_PIXELS: u64 = 40_000_000;

pub(crate) fn render(options: &Options, request: &Render) -> anyhow::Result<Report> {
    let cell = request.cell.map(arguments::cell).transpose()?;
    let eye = request.eye.map(arguments::cell).transpose()?;
    if eye.is_none() && request.pitch.is_some_and(|pitch| pitch < 1.0) {
        return Err(arguments::Usage("--pitch is from 1 to 89, unless --eye is given".to_owned()).into());
    }
    check_destination(&options.folder()?, &request.out)?;
    // The device comes first, so that without one the save is not touched.
    let gpu = pollster::block_on(Gpu::open())?;
    let (size, longest) = (request.size, gpu.largest_texture());
    ensure!(
        size.max_element() <= longest && size.as_u64vec2().element_product() <= MOST_PIXELS,
        "a picture has at most {longest} pixels to a side on this device, and {} million in all",
        MOST_PIXELS / 1_000_000
    );

    let session = Session::look(options)?;
    let (island, yaw) = (session.island(), request.yaw.unwrap_or(15.0).to_radians());
    let view = match cell {
        Some(cell) => View { yaw, ..View::of_cell(island, cell) },
        None => View::of_island(island, yaw, size.as_vec2()),
    };
    let season = request.season.unwrap_or_else(|| Outdoors::at(options.reading(), request.southern).season);
    let outdoors = Outdoors { season, ..Outdoors::fair(request.hour) };
    let view =
        View { span: view.span / request.zoom, pitch: request.pitch.map_or(view.pitch, f32::to_radians), ..view };
    let mut scene = Scene::new(island, session.now());
    scene.keep_hour(island, TimeOfDay::held_at(request.hour));
    let view = match eye {
        Some(cell) => {
            let ways = scene.ways().context("the island's ways are not known")?;
            let stance = ways
                .heart_of(cell)
                .with_context(|| format!("nobody can stand on cell {cell}: it is water, rock or built up"))?;
            let yaw = request.yaw.map_or_else(|| View::yaw_facing(ways.outlook(island, stance)), f32::to_radians);
            View::on_foot(stance.at, yaw, request.pitch.map_or(View::STREET_PITCH, f32::to_radians))
        }
        None => view.clear_of_hills(island),
    };
    let picture = Picture::of(&gpu, &mut scene, Shot { view, outdoors, size, tier: Tier::High })?;
    write_file(&request.out, &picture.to_png())?;

    let (calls, triangles) = (picture.stats.draw_calls, picture.stats.triangles);
    Ok(Report {
        text: format!(
            "Wrote {}: {calls} draw calls and {triangles} triangles on {}.",
            request.out.display(),
            gpu.name()
        ),
        json: json!({ "draw_calls": calls, "triangles": triangles }),
    })
}

pub(crate) fn timelapse(options: &Options, out: &Path) -> anyhow::Result<Report> {
    check_destination(&options.folder()?, out)?;
    let gpu = pollster::block_on(Gpu::open())?;
    let session = Session::look(options)?;
    let shows_progress = std::io::stderr().is_terminal();
    let gif = timelapse_gif(&gpu, &session.sea, session.island, |share| {
        if shows_progress {
            eprint!("\rFilming: {:.0}%{}", share * 100.0, if share >= 1.0 { "\n" } else { "" });
        }
    });
    write(out, &gif?)
}

pub(crate) fn model(options: &Options, out: &Path) -> anyhow::Result<Report> {
    check_destination(&options.folder()?, out)?;
    let session = Session::look(options)?;
    write(out, &glb(session.island(), session.now()))
}

pub(crate) fn sea(options: &Options, out: &Path) -> anyhow::Result<Report> {
    check_destination(&options.folder()?, out)?;
    let export = Snapshot::of(&Session::look(options)?.sea).export()?;
    tell_of_lost_posts(export.lost_posts);
    write(out, &export.bytes)
}

fn write(out: &Path, bytes: &[u8]) -> anyhow::Result<Report> {
    write_file(out, bytes)?;
    Ok(Report {
        text: format!("Wrote {}.", out.display()),
        json: json!({ "file": out.to_string_lossy(), "bytes": bytes.len() }),
    })
}
