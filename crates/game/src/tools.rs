//! What each tool does to the thing under the pointer, and how that is shown beforehand.

use glam::Vec3;
use ivyholm_scene::palette::scheme;
use ivyholm_scene::{Highlight, Hit};
use ivyholm_world::{Colour, Edit, Island, Moment, Shaping, Work};

use crate::{Settings, Swatch, Tool, text};

const NEUTRAL: Vec3 = Vec3::new(1.0, 0.98, 0.9);
const ERASING: Vec3 = Vec3::new(0.85, 0.25, 0.25);
const RAISING: Vec3 = Vec3::new(0.62, 0.8, 0.42);
const DIGGING: Vec3 = Vec3::new(0.3, 0.62, 0.8);
const REFUSED: Vec3 = Vec3::new(0.35, 0.35, 0.45);

impl Tool {
    /// The one that does some work.
    pub(crate) fn for_work(work: Work) -> Self {
        match work {
            Work::Edit(Edit::Build(_)) | Work::BuildFloor(..) => Self::Build,
            Work::Edit(Edit::Erase) | Work::EraseFloor(_) => Self::Erase,
            Work::Shape(Shaping::Pave) => Self::Pave,
            Work::Shape(Shaping::Raise) => Self::Raise,
            Work::Shape(Shaping::Dig) => Self::Dig,
            _ => Self::Paint,
        }
    }

    /// What it does to the land, if it is one of those that draw strokes.
    pub(crate) fn shaping(self) -> Option<Shaping> {
        match self {
            Self::Pave => Some(Shaping::Pave),
            Self::Raise => Some(Shaping::Raise),
            Self::Dig => Some(Shaping::Dig),
            Self::Build | Self::Erase | Self::Paint | Self::Inspect => None,
        }
    }
}

/// The work that a tap would do, or `None` for a tool that only looks.
pub(crate) fn work(tool: Tool, settings: Settings, island: &Island, hit: Hit) -> Option<Work> {
    let (chosen, floor) = (settings.colour.and_then(Colour::new), hit.floor.unwrap_or(0));
    let storey = island.plot(hit.cell).storeys().get(floor).copied();
    let new = chosen.unwrap_or(island.natural_colour(hit.cell));
    // With no colour in hand, each stroke of the brush tries the next scheme.
    let paint = chosen.or(storey.flatten().and_then(|colour| Colour::new(colour.number() + 1))).unwrap_or_default();
    Some(match tool {
        Tool::Build if storey == Some(None) => Work::BuildFloor(floor, new),
        Tool::Build => Work::Edit(Edit::Build(new)),
        Tool::Erase => hit.floor.map_or(Work::Edit(Edit::Erase), Work::EraseFloor),
        Tool::Paint if settings.paint_whole_column => Work::Edit(Edit::PaintColumn(paint)),
        Tool::Paint => Work::Edit(Edit::PaintFloor(floor, paint)),
        Tool::Pave | Tool::Raise | Tool::Dig | Tool::Inspect => Work::Shape(tool.shaping()?),
    })
}

pub(crate) fn highlight(island: &Island, hit: Hit, work: Option<Work>, now: Moment) -> Highlight {
    let (cell, height) = (hit.cell, island.storey_count(hit.cell));
    let (floors, colour) = match work {
        Some(work) if island.preview_work(cell, work, now).is_err() => (0..height, REFUSED),
        Some(Work::Edit(Edit::Build(_))) if height == 0 => (0..0, NEUTRAL),
        Some(Work::Edit(Edit::Build(colour))) => (height..height + 1, scheme(colour).wall),
        Some(Work::Edit(Edit::Erase)) => (0..0, ERASING),
        Some(Work::EraseFloor(floor)) => (floor..floor + 1, ERASING),
        Some(Work::BuildFloor(floor, colour) | Work::Edit(Edit::PaintFloor(floor, colour))) => {
            (floor..floor + 1, scheme(colour).wall)
        }
        Some(Work::Edit(Edit::PaintColumn(colour))) => (0..height, scheme(colour).wall),
        Some(Work::Shape(Shaping::Raise)) => (0..height + usize::from(!island.shape(cell).is_canal()), RAISING),
        Some(Work::Shape(Shaping::Dig)) => (0..height, DIGGING),
        _ => (0..height, NEUTRAL),
    };
    Highlight { cell, floors, colour }
}

pub(crate) fn css(colour: Vec3) -> String {
    format!("rgb({:.0} {:.0} {:.0})", colour.x * 255.0, colour.y * 255.0, colour.z * 255.0)
}

pub(crate) fn swatches() -> Vec<Swatch> {
    let swatch = |colour: Colour| Swatch {
        name: text::plain(&format!("colour-{}", colour.number())),
        wall: css(scheme(colour).wall),
        roof: css(scheme(colour).roof),
    };
    Colour::all().map(swatch).collect()
}
