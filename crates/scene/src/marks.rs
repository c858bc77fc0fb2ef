//! Passing marks on the scene: what the pointer is over, and splashes.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;

use crate::builder::{ALL_EDGES, Builder, Paint, SQUARE};
use crate::mesh::{Layer, Material};
use crate::site::{INLAND, Site, level};

/// What a tap would act on.
#[derive(Clone, Debug, PartialEq)]
pub struct Highlight {
    /// The cell.
    pub cell: Cell,
    /// The floors to box in. With none, the ground is marked.
    pub floors: std::ops::Range<usize>,
    /// The mark's colour, in sRGB.
    pub colour: Vec3,
}

/// All that the game lays over the island.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// What a tap would act on.
    pub pointer: Option<Highlight>,
    /// The cells on which the change in hand is legal.
    pub offered: Vec<Cell>,
    /// The cell that is chosen, or that a card speaks of.
    pub chosen: Option<Cell>,
}

/// The height at which a cell is marked: on its ground, or over its roof.
fn mark_height(site: Site) -> f32 {
    match site.height() {
        0 if site.is_land() => INLAND + 0.03,
        0 => 0.03,
        height => level(height) + 0.55,
    }
}

pub(crate) fn offer(site: Site, out: &mut Builder) {
    let paint = Paint { layer: Layer::Translucent, material: Material::Offer, colour: Vec3::new(1.0, 0.9, 0.5) };
    out.face(paint, site.outline().map(|corner| site.centre().lerp(corner, 0.86).extend(mark_height(site))), 0)
        .uv(SQUARE);
}

/// A ring on the ground, and a marker in the air above whatever stands there.
pub(crate) fn chosen(site: Site, out: &mut Builder) {
    let paint = Paint { layer: Layer::Translucent, material: Material::Highlight, colour: Vec3::new(0.9, 0.35, 0.25) };
    out.face(paint, site.outline().map(|corner| corner.extend(mark_height(site) + 0.01)), ALL_EDGES);
    let stature = site.island.structure(site.cell).and_then(crate::structures::stature).unwrap_or(0.5);
    let tip = site.centre().extend(mark_height(site) + stature);
    let top = SQUARE.map(|corner| tip + (corner * 0.13).extend(0.32));
    out.tube(Paint { layer: Layer::Figures, ..Paint::plain(paint.colour) }, &[tip; 4], &top);
    out.face(Paint { layer: Layer::Figures, ..Paint::plain(paint.colour * 1.1) }, top, ALL_EDGES);
}

pub(crate) fn highlight(site: Site, highlight: &Highlight, out: &mut Builder) {
    let paint = Paint { layer: Layer::Translucent, material: Material::Highlight, colour: highlight.colour };
    let ring =
        |site: Site, scale: f32, z: f32| site.outline().map(|corner| site.centre().lerp(corner, scale).extend(z));
    if !highlight.floors.is_empty() {
        let (from, to) = (level(highlight.floors.start), level(highlight.floors.end));
        return out.block(paint, ring(site, 1.04, from), to - from);
    }
    let z = if site.is_land() { INLAND + 0.02 } else { 0.03 };
    out.face(paint, ring(site, 0.97, z), ALL_EDGES);
    // A hint of the grid nearby shows how a street would bend.
    for other in site.grid().around(site.cell).iter().map(|&cell| site.at(cell)).filter(|other| other.height() == 0) {
        let points = ring(other, 1.0, z);
        let strength = points.map(|point| (0.6 - point.truncate().distance(site.centre()) * 0.35).max(0.0));
        out.face(Paint { colour: Vec3::ONE, ..paint }, points, ALL_EDGES).sky(strength);
    }
}

/// `progress` runs from 0 to 1.
pub(crate) fn splash(centre: Vec2, progress: f32, out: &mut Builder) {
    let paint = Paint { layer: Layer::Translucent, material: Material::Splash, colour: Vec3::ONE };
    out.face(paint, SQUARE.map(|corner| (centre + corner * 2.0).extend(0.015)), 0).uv(SQUARE).sky([progress; 4]);
}
