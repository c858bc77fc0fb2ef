//! Houses: which pieces a column has, and their triangles.

mod ageing;
mod bridge;
mod crown;
mod details;
mod doors;
mod flat_roofs;
mod footprint;
mod gables;
mod gaps;
mod ivy;
mod lean_to;
mod pieces;
mod plan;
mod roof;
mod roof_shape;
mod spire;
mod stairs;
mod walls;

pub(crate) use details::DOCK_DECK;
pub(crate) use doors::{dock_side, door_side, way_out};
pub(crate) use ivy::{OLD_LEAF, YOUNG_LEAF, ivy_sprig};
use ivyholm_world::growth::Stage;
pub(crate) use plan::House;
pub(crate) use roof_shape::RISE;

use self::crown::Crown;
use crate::builder::Builder;
use crate::edge::Edge;
use crate::mesh::Motion;
use crate::site::{Site, level};

/// Adds a house's masonry, or the bridge over a cell without one. These depend on more than a [`House`] holds.
pub(crate) fn build_masonry(site: Site, house: Option<&House>, out: &mut Builder) {
    match house {
        Some(house) => walls::build(site, house, &mut out.with(Motion::Shell, Stage(0.0))),
        None => bridge::build(site, out),
    }
}

/// Adds the rest of a house: its roof, what holds up its gaps, its openings, its stairs, and all that grows on it.
pub(crate) fn build_fittings(house: &House, out: &mut Builder) {
    let out = &mut out.with(Motion::Shell, Stage(0.0));
    match house.crown {
        Crown::Pitched => roof::build(house, out),
        Crown::Spire | Crown::Turret => spire::build(house, out),
        Crown::LeanTo(side) => lean_to::build(house, side, out),
        Crown::Battlements | Crown::Terrace(_) => flat_roofs::build(house, out),
    }
    gables::build(house, out);
    gaps::build(house, out);
    details::build(house, out);
    stairs::build(house, out);
    ivy::build(house, out);
    ageing::build(house, out);
}

/// The triangles of a column's roof, measured from its own level, for picking.
pub(crate) fn roof_triangles(site: Site) -> Vec<[glam::Vec3; 3]> {
    let Some(house) = House::on(site) else { return Vec::new() };
    let [a, b, c, d] = match house.crown {
        Crown::Pitched => return house.surface.triangles().to_vec(),
        Crown::Spire | Crown::Turret => return spire::hull(&house),
        Crown::LeanTo(side) => lean_to::slope(&house, side),
        Crown::Battlements | Crown::Terrace(_) => site.outline().map(|corner| corner.extend(level(house.height))),
    };
    vec![[a, b, c], [a, c, d]]
}

/// The side of a house up which a stair climbs from the street.
pub(crate) fn stair_side(site: Site) -> Option<usize> {
    stairs::stair(site).map(|stair| stair.side)
}

/// The wall of a house's lowest balcony, and the true height of that.
pub(crate) fn balcony(site: Site) -> Option<(Edge, f32)> {
    let house = House::on(site)?;
    let balconies = house.fronts().filter(|&(.., front)| front == plan::Front::Balcony);
    let (side, floor, _) = balconies.min_by_key(|&(_, floor, _)| floor)?;
    Some((site.edge(side), site.lift() + level(floor) + details::BALCONY))
}

/// The highest point of a column's roof, measured from its own level.
pub(crate) fn roof_top(site: Site) -> glam::Vec3 {
    let middle = site.centre().extend(level(site.height()));
    let rise = |point: &glam::Vec3| ((point.z - point.truncate().distance(site.centre()) * 0.05) * 1e3) as i32;
    roof_triangles(site).into_iter().flatten().chain([middle]).max_by_key(rise).unwrap_or(middle)
}
