//! Passing marks on the scene: what the pointer is over, and splashes.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::Ground;

use crate::builder::{ALL_EDGES, Builder, Paint, SQUARE};
use crate::mesh::{Layer, Material};
use crate::site::{INLAND, STREET, Site, level, smoothstep};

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
    /// The cell around which the grid is drawn on the ground.
    pub grid_around: Option<Cell>,
    /// Where a stroll will end.
    pub footfall: Option<Vec3>,
}

/// The height at which a cell is marked: on its ground, or over its roof.
fn mark_height(site: Site) -> f32 {
    match site.height() {
        0 => ground_height(site) + 0.01,
        height => site.lift() + level(height) + 0.55,
    }
}

fn ground_height(site: Site) -> f32 {
    let ground = if site.is_land() { INLAND } else { 0.0 };
    site.lift() + 0.02 + if site.is_paved() { STREET } else { ground }
}

pub(crate) fn offer(site: Site, out: &mut Builder) {
    let paint = Paint { layer: Layer::Translucent, material: Material::Offer, colour: Vec3::new(1.0, 0.62, 0.08) };
    // Boulders would hide a mark on the ground.
    let height = mark_height(site) + if site.island.ground(site.cell) == Ground::Rock { 0.5 } else { 0.0 };
    out.face(paint, site.outline().map(|corner| site.centre().lerp(corner, 0.86).extend(height)), 0).uv(SQUARE);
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
        return out.block(paint, ring(site, 1.04, site.lift() + from), to - from);
    }
    let z = ground_height(site);
    out.face(paint, ring(site, 0.97, z), ALL_EDGES);
    // A hint of the grid nearby shows how a street would bend.
    for other in site.near(1).filter(|other| other.height() == 0 && other.base() == site.base()) {
        let points = ring(other, 1.0, z);
        let strength = points.map(|point| (0.6 - point.truncate().distance(site.centre()) * 0.35).max(0.0));
        out.face(Paint { colour: Vec3::ONE, ..paint }, points, ALL_EDGES).sky(strength);
    }
}

/// The cells that a stroke would follow. They fade out toward the edge of the view.
pub(crate) fn grid(middle: Site, out: &mut Builder) {
    const REACH: f32 = 8.0;
    let paint = Paint { layer: Layer::Translucent, material: Material::Highlight, colour: Vec3::ONE };
    let is_shown = |site: &Site| site.centre().distance(middle.centre()) < REACH && !site.has_ground_floor();
    for site in middle.grid().cells().map(|cell| middle.at(cell)).filter(is_shown) {
        let corners = site.outline();
        let strength = corners.map(|corner| smoothstep(REACH, REACH / 2.0, corner.distance(middle.centre())) * 0.3);
        out.face(paint, corners.map(|corner| corner.extend(ground_height(site))), ALL_EDGES).sky(strength);
    }
}

pub(crate) fn footfall(at: Vec3, out: &mut Builder) {
    let paint = Paint { layer: Layer::Translucent, material: Material::Offer, colour: Vec3::new(1.0, 0.93, 0.75) };
    out.face(paint, SQUARE.map(|corner| at + (corner * 0.08).extend(0.02)), 0).uv(SQUARE);
}

/// `progress` runs from 0 to 1.
pub(crate) fn splash(centre: Vec2, progress: f32, out: &mut Builder) {
    let paint = Paint { layer: Layer::Translucent, material: Material::Splash, colour: Vec3::ONE };
    out.face(paint, SQUARE.map(|corner| (centre + corner * 2.0).extend(0.015)), 0).uv(SQUARE).sky([progress; 4]);
}
