//! The land, what grows on it, and the rock that carries it all.

mod rocks;
mod terrain;
mod trees;
mod undergrowth;
pub(crate) mod underside;

use ivyholm_world::{Ground, StructureKind};

pub(crate) use rocks::{boulder, outcrop_top};
pub(crate) use terrain::surface;

use crate::builder::Builder;
use crate::shading_map::ShadingMap;
use crate::site::Site;

/// Adds a cell's ground, and all that will ever grow there while it stays as it is.
pub(crate) fn build(site: Site, ground: &ShadingMap, out: &mut Builder) {
    terrain::build(site, ground, out);
    let plot = site.island.plot(site.cell);
    if plot.column.is_some() || site.shows(crate::Discovery::Courtyard) {
        return;
    }
    match (plot.structure.map(|structure| structure.kind), plot.ground) {
        (Some(StructureKind::Tree), _) if !site.island.is_self_sown(site.cell) => trees::planted(site, ground, out),
        (Some(StructureKind::Tree), _) => wild_meadow(site, ground, out),
        (Some(_), _) => {}
        (None, Ground::Water) => {}
        (None, Ground::Sand) => undergrowth::dune(site, ground, out),
        (None, Ground::Rock) => rocks::outcrop(site, out),
        (None, Ground::Forest) => trees::forest(site, ground, out),
        (None, Ground::Meadow) => wild_meadow(site, ground, out),
    }
}

fn wild_meadow(site: Site, ground: &ShadingMap, out: &mut Builder) {
    undergrowth::meadow(site, ground, out);
    if site.island.is_wooded(site.cell) {
        trees::wild(site, ground, out);
    }
}
