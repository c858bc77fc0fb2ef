//! Passing marks on the scene: what the pointer is over, and splashes.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;

use crate::mesh::{ALL_EDGES, Builder, Layer, Material, Paint, SQUARE};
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

pub(crate) fn highlight(site: Site, highlight: &Highlight, out: &mut Builder) {
    let paint = Paint { layer: Layer::Veils, material: Material::Highlight, colour: highlight.colour };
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
    let paint = Paint { layer: Layer::Veils, material: Material::Splash, colour: Vec3::ONE };
    out.face(paint, SQUARE.map(|corner| (centre + corner * 2.0).extend(0.015)), 0).uv(SQUARE).sky([progress; 4]);
}
