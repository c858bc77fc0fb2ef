//! The land, what grows on it, and the rock that carries it all.

mod character;
mod cliffs;
mod rocks;
mod terrain;
mod trees;
mod undergrowth;
pub(crate) mod underside;

use ivyholm_world::{Ground, StructureKind};

pub(crate) use character::Bedrock;
pub(crate) use rocks::{boulder, outcrop, outcrop_top};
pub(crate) use trees::{canopy, ornamental};

use crate::builder::Builder;
use crate::shading_map::ShadingMap;
use crate::site::Site;

/// Adds a cell's ground, at its true height.
pub(crate) fn build_ground(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let is_raised = site.ground_level() > 0;
    if is_raised && !site.is_built() {
        cliffs::build(site, out);
    }
    if !is_raised || cliffs::bares_sea_level(site) {
        terrain::build(site, ground, out);
    }
}

/// Adds all that will ever grow on a cell while it stays as it is.
pub(crate) fn build(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let plot = site.island.plot(site.cell);
    if site.is_built() || !site.is_land() || site.flight_into().is_some() || site.shows(crate::Discovery::Courtyard) {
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
    if site.island.is_self_sown(site.cell) || site.island.takes_saplings(site.cell) {
        trees::wild(site, ground, out);
    }
}
