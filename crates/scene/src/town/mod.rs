//! Houses: which pieces a column has, and their triangles.

mod bridge;
mod details;
mod ivy;
mod openings;
mod plan;
mod roof;
mod roof_shape;
mod spire;
mod stairs;
mod walls;

pub(crate) use details::{DOCK_DECK, railing};
use ivyholm_world::growth::Stage;
pub(crate) use openings::{Filling, Opening};
pub use plan::{Piece, pieces};
pub(crate) use plan::{dock_side, door_side};
pub(crate) use roof_shape::RISE;
pub(crate) use walls::masonry;

use crate::builder::Builder;
use crate::mesh::Motion;
use crate::site::Site;
use plan::House;

/// Adds a cell's house, or the bridge over it.
pub(crate) fn build(site: Site, out: &mut Builder) {
    let Some(house) = House::on(site) else { return bridge::build(site, out) };
    let out = &mut out.with(Motion::Shell, Stage(0.0));
    walls::build(&house, out);
    if house.is_tower {
        spire::build(&house, out);
    } else {
        roof::build(&house, out);
    }
    details::build(&house, out);
    stairs::build(&house, out);
    ivy::build(&house, out);
}

/// The triangles of a column's roof, for picking.
pub(crate) fn roof_triangles(site: Site) -> Vec<[glam::Vec3; 3]> {
    match House::on(site) {
        Some(house) if house.is_tower => spire::hull(&house),
        Some(house) => house.roof.surface(site).triangles().to_vec(),
        None => Vec::new(),
    }
}
