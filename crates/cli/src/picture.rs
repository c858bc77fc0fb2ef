//! `render`.

use anyhow::ensure;
use ivyholm_render::{Gpu, Tier};
use ivyholm_runtime::{Picture, Shot};
use ivyholm_scene::View;
use serde_json::json;

use crate::arguments::{Options, Render};
use crate::editing;
use crate::reports::Report;
use crate::session::Session;

/// With four samples of colour and depth, a larger picture can exhaust a device's memory.
const MOST_PIXELS: u64 = 40_000_000;

pub(crate) fn render(options: &Options, request: &Render) -> anyhow::Result<Report> {
    let cell = request.cell.map(editing::cell).transpose()?;
    // The device comes first, so that without one the save is not touched.
    let gpu = pollster::block_on(Gpu::open())?;
    let (size, longest) = (request.size, gpu.largest_texture());
    ensure!(
        size.max_element() <= longest && size.as_u64vec2().element_product() <= MOST_PIXELS,
        "a picture has at most {longest} pixels to a side on this device, and {} million in all",
        MOST_PIXELS / 1_000_000
    );

    let session = Session::look(options)?;
    let (island, yaw) = (session.island(), request.yaw.to_radians());
    let view = match cell {
        Some(cell) => View { yaw, ..View::of_cell(island, cell) },
        None => {
            let used = island.plots().filter(|(_, plot)| plot.ground.is_land() || !plot.is_free());
            View::framing(island, used.map(|(cell, _)| cell), yaw, size.as_vec2())
        }
    };
    let shot =
        Shot { view: View { span: view.span / request.zoom, ..view }, hour: request.hour, size, tier: Tier::High };
    let picture = Picture::take(&gpu, island, session.now(), shot)?;
    ivyholm_save::write_file(&request.out, &picture.to_png())?;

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
