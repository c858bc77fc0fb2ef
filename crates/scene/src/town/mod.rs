//! Houses: which pieces a column has, and their triangles.

mod bridge;
mod details;
mod footprint;
mod ivy;
mod pieces;
mod plan;
mod roof;
mod roof_shape;
mod spire;
mod stairs;
mod walls;

pub(crate) use details::DOCK_DECK;
use ivyholm_world::growth::Stage;
pub use pieces::{Piece, pieces};
pub(crate) use plan::{House, dock_side, door_side};
pub(crate) use roof_shape::RISE;

use crate::builder::Builder;
use crate::mesh::Motion;
use crate::site::Site;

/// Adds a house's masonry, or the bridge over a cell without one. These depend on more than a [`House`] holds.
pub(crate) fn build_masonry(site: Site, house: Option<&House>, out: &mut Builder) {
    match house {
        Some(house) => walls::build(site, house, &mut out.with(Motion::Shell, Stage(0.0))),
        None => bridge::build(site, out),
    }
}

/// Adds the rest of a house: its roof, its openings, its stairs and its ivy.
pub(crate) fn build_fittings(house: &House, out: &mut Builder) {
    let out = &mut out.with(Motion::Shell, Stage(0.0));
    if house.is_tower {
        spire::build(house, out);
    } else {
        roof::build(house, out);
    }
    details::build(house, out);
    stairs::build(house, out);
    ivy::build(house, out);
}

/// The triangles of a column's roof, for picking.
pub(crate) fn roof_triangles(site: Site) -> Vec<[glam::Vec3; 3]> {
    match House::on(site) {
        Some(house) if house.is_tower => spire::hull(&house),
        Some(house) => house.surface.triangles().to_vec(),
        None => Vec::new(),
    }
}
