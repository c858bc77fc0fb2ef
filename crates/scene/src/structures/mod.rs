//! All that the island builds, apart from houses and trees.

mod farm;
mod harbour;
mod landmarks;
mod village;

pub(crate) use farm::BED as FIELD_BED;
use glam::{Vec2, Vec3};
pub(crate) use harbour::{DECK, boat, boat_heading};
use ivyholm_world::StructureKind;
use ivyholm_world::growth::Stage;
pub(crate) use landmarks::{sails, sails_hub};
pub(crate) use village::lamp;

use crate::builder::{Builder, Paint};
use crate::edge::Edge;
use crate::mesh::Motion;
use crate::palette::{DARK_WOOD, WOOD};
use crate::shading_map::ShadingMap;
use crate::site::Site;

pub(crate) fn build(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let Some(kind) = site.island.structure(site.cell) else { return };
    let out = &mut out.with(Motion::Shell, Stage(0.0));
    match kind {
        // Trees belong to nature, and a boat moves, so it is one of the figures.
        StructureKind::Tree | StructureKind::Boat => {}
        StructureKind::Path => village::wayside(site, ground, out),
        StructureKind::Field => farm::field(site, out),
        StructureKind::Garden => farm::garden(site, ground, out),
        StructureKind::Well => village::well(site, out),
        StructureKind::Market => village::market(site, out),
        StructureKind::Library => landmarks::library(site, out),
        StructureKind::Windmill => landmarks::windmill(site, out),
        StructureKind::Ruin => landmarks::ruin(site, out),
        StructureKind::Lighthouse => landmarks::lighthouse(site, out),
        StructureKind::Jetty => harbour::jetty(site, out),
        StructureKind::Harbour => harbour::harbour(site, out),
    }
}

/// What shows of a structure in a miniature, where nothing moves and low things are only a colour on the ground.
pub(crate) fn from_afar(site: Site, kind: StructureKind, out: &mut Builder) {
    let canvas = crate::palette::PALE_STONE * 1.06;
    match kind {
        StructureKind::Lighthouse => landmarks::lighthouse(site, out),
        StructureKind::Library => landmarks::library(site, out),
        StructureKind::Harbour => harbour::harbour(site, out),
        StructureKind::Market => village::market(site, out),
        StructureKind::Jetty => cuboid(
            Paint::plain(WOOD),
            facing(site, |other| other.is_land()),
            Vec3::ZERO,
            Vec2::new(0.25, 0.7),
            0.3,
            out,
        ),
        StructureKind::Boat => out.lathe(canvas, site.centre().extend(0.1), 3, &[(0.45, 0.0), (0.0, 1.2)]),
        StructureKind::Windmill => {
            landmarks::windmill(site, out);
            let hub = sails_hub(site).0;
            for arm in [Vec3::new(0.75, 0.0, 0.75), Vec3::new(-0.75, 0.0, 0.75)] {
                out.rod(Paint::plain(canvas), hub - arm, hub + arm, 0.16);
            }
        }
        _ => {}
    }
}

/// The height of the top of a structure, for picking it and framing it. Flat ones have none.
pub(crate) fn stature(kind: StructureKind) -> Option<f32> {
    match kind {
        StructureKind::Path | StructureKind::Field | StructureKind::Garden | StructureKind::Jetty => None,
        StructureKind::Well | StructureKind::Market | StructureKind::Boat => Some(1.0),
        StructureKind::Tree | StructureKind::Ruin | StructureKind::Harbour | StructureKind::Library => Some(1.7),
        StructureKind::Windmill => Some(2.2),
        StructureKind::Lighthouse => Some(3.4),
    }
}

/// A frame at the middle of a cell that faces one of its sides: one that `prefers`, or else an open one toward the south.
fn facing(site: Site, prefers: impl Fn(Site) -> bool) -> Edge {
    let worth = |side: usize| {
        let other = site.across(side);
        let is_open = other.is_some_and(|other| other.island.plot(other.cell).is_free());
        f32::from(u8::from(other.is_some_and(&prefers))) * 10.0 + f32::from(u8::from(is_open)) - site.edge(side).out.y
    };
    let side = (0..4).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(0);
    Edge::centred(site.centre(), site.edge(side).out)
}

/// A box on a frame, `half` wide and deep each way from `at`.
fn cuboid(paint: Paint, frame: Edge, at: Vec3, half: Vec2, height: f32, out: &mut Builder) {
    out.block(paint, frame.rectangle([at.x - half.x, at.x + half.x], [at.y - half.y, at.y + half.y], at.z), height);
}

pub(crate) fn barrel(foot: Vec3, out: &mut Builder) {
    out.lathe(WOOD * 0.92, foot, 7, &[(0.045, 0.0), (0.058, 0.06), (0.045, 0.13)]);
    out.lathe(DARK_WOOD, foot, 7, &[(0.045, 0.13), (0.0, 0.13)]);
}
