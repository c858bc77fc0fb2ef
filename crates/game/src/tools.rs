//! What each tool does to the thing under the pointer, and how that is shown beforehand.

use glam::Vec3;
use ivyholm_scene::palette::scheme;
use ivyholm_scene::{Highlight, Hit};
use ivyholm_world::{Colour, Edit, Island, Moment};

use crate::{Settings, Swatch, Tool, text};

const NEUTRAL: Vec3 = Vec3::new(1.0, 0.98, 0.9);
const ERASING: Vec3 = Vec3::new(0.85, 0.25, 0.25);
const REFUSED: Vec3 = Vec3::new(0.35, 0.35, 0.45);

/// The edit that a tap would make, or `None` for a tool that only looks.
pub(crate) fn edit(tool: Tool, settings: Settings, island: &Island, hit: Hit) -> Option<Edit> {
    let chosen = settings.colour.and_then(Colour::new);
    let floor = hit.floor.unwrap_or(0);
    // With no colour in hand, each stroke of the brush tries the next scheme.
    let next = island.plot(hit.cell).floors().get(floor).and_then(|colour| Colour::new(colour.number() + 1));
    let paint = chosen.or(next).unwrap_or_default();
    match tool {
        Tool::Build => Some(Edit::Build(chosen.unwrap_or(island.natural_colour(hit.cell)))),
        Tool::Erase => Some(Edit::Erase),
        Tool::Paint if settings.paint_whole_column => Some(Edit::PaintColumn(paint)),
        Tool::Paint => Some(Edit::PaintFloor(floor, paint)),
        Tool::Inspect => None,
    }
}

pub(crate) fn highlight(island: &Island, hit: Hit, edit: Option<Edit>) -> Highlight {
    let (cell, height) = (hit.cell, island.height(hit.cell));
    let (floors, colour) = match edit {
        None => (0..height, NEUTRAL),
        Some(edit) if island.preview(cell, edit, Moment::default()).is_err() => (0..height, REFUSED),
        Some(Edit::Build(_)) if height == 0 => (0..0, NEUTRAL),
        Some(Edit::Build(colour)) => (height..height + 1, scheme(colour).wall),
        Some(Edit::Erase) => (height.saturating_sub(1)..height, ERASING),
        Some(Edit::PaintFloor(floor, colour)) => (floor..floor + 1, scheme(colour).wall),
        Some(Edit::PaintColumn(colour)) => (0..height, scheme(colour).wall),
    };
    Highlight { cell, floors, colour }
}

pub(crate) fn swatches() -> Vec<Swatch> {
    let css = |colour: Vec3| format!("rgb({:.0} {:.0} {:.0})", colour.x * 255.0, colour.y * 255.0, colour.z * 255.0);
    let swatch = |colour: Colour| Swatch {
        name: text::plain(&format!("colour-{}", colour.number())),
        wall: css(scheme(colour).wall),
        roof: css(scheme(colour).roof),
    };
    Colour::all().map(swatch).collect()
}
