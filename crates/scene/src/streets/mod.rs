//! Paving and canals: which piece a cell is, and its triangles. Nothing here looks further than three rings.

mod boardwalk;
mod boats;
mod brink;
mod canals;
mod edges;
mod footbridge;
mod squares;
mod steps;

pub(crate) use boats::skiff;
pub(crate) use canals::Channel;
use glam::{Vec2, Vec3};
use ivyholm_world::StructureKind;

use crate::ShadingMap;
use crate::builder::{Builder, Paint};
use crate::mesh::{Layer, Material};
use crate::palette::rgb;
use crate::site::{BASE, STREET, Site};
use crate::structures::{DECK, FIELD_BED};

/// Timber spreads so many rings from a house on stilts.
const BOARDWALK_REACH: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Paving {
    Street,
    Square,
    Quay,
    /// It leads from this side to the opposite one.
    Footbridge(usize),
    Boardwalk,
}

impl Site<'_> {
    /// The paving that shows on a cell. A house on pillars paves the ground under it.
    pub(crate) fn paving(self) -> Option<Paving> {
        if !(self.is_built() && self.has_footing()) || self.has_ground_floor() {
            return None;
        }
        Some(match self.bridge_side() {
            _ if !self.is_land() && self.is_near_stilts() => Paving::Boardwalk,
            Some(side) => Paving::Footbridge(side),
            None if self.is_in_square() => Paving::Square,
            None if self.is_land() => Paving::Street,
            None => Paving::Quay,
        })
    }

    /// Whether it is paving with a wall down into any water beside it. It looks only two rings out.
    pub(crate) fn breaks_the_water(self) -> bool {
        let may_be_timber = || self.near(BOARDWALK_REACH).any(Site::hangs_over_the_sea);
        self.is_paved()
            && !self.has_ground_floor()
            && (self.is_land() || self.bridge_side().is_none() && !may_be_timber())
    }

    /// Where feet are over a point of the cell, at the true height.
    pub(crate) fn footing(self, ground: &ShadingMap, point: Vec2) -> Vec3 {
        point.extend(self.floor_over(ground)(point) + steps::rise_over(self, point))
    }

    /// The true height of the floor over each of its points, under any steps.
    pub(crate) fn floor_over(self, ground: &ShadingMap) -> impl Fn(Vec2) -> f32 {
        let kind = (self.paving(), self.structure(), self.has_ground_floor());
        move |point| {
            self.lift()
                + match kind {
                    (Some(Paving::Footbridge(side)), ..) => footbridge::deck_over(self, side, point),
                    (Some(_), ..) => STREET,
                    (.., true) => BASE,
                    (_, Some(StructureKind::Jetty), _) => DECK,
                    (_, Some(StructureKind::Field), _) => FIELD_BED,
                    _ => self.surface(ground, point).z.max(0.0),
                }
        }
    }

    fn is_near_stilts(self) -> bool {
        self.near(BOARDWALK_REACH).any(|other| other.hangs_over_the_sea() && other.stands_on_stilts())
    }

    fn hangs_over_the_sea(self) -> bool {
        self.height() > 0 && !self.has_ground_floor() && !self.has_footing() && !self.is_canal()
    }

    /// One of two opposite sides with footing, if it is paving on water with water on the other two.
    fn bridge_side(self) -> Option<usize> {
        if !self.is_paved() || self.is_land() || self.height() > 0 {
            return None;
        }
        let bears = [0, 1, 2, 3]
            .map(|side| self.across(side).is_some_and(|other| other.has_footing() || other.has_ground_floor()));
        (0..2).find(|&side| bears[side] && bears[side + 2] && !bears[1 - side] && !bears[3 - side])
    }

    /// Whether it is open paving on this level.
    fn continues(self, level: usize) -> bool {
        self.is_paved() && self.base() == level && !self.has_ground_floor()
    }

    fn is_in_square(self) -> bool {
        (0..4).any(|corner| self.at_corner(corner).all(|other| other.continues(self.base())))
    }
}

pub(crate) fn build(site: Site, out: &mut Builder) {
    let paving = site.paving();
    match paving {
        Some(Paving::Footbridge(side)) => footbridge::build(site, side, out),
        Some(Paving::Boardwalk) => boardwalk::build(site, out),
        Some(paving) => {
            deck(site, paving, out);
            edges::build(site, out);
        }
        None if site.base() > 0 => edges::retain(site, out),
        None => {}
    }
    if paving == Some(Paving::Square) {
        squares::furnish(site, out);
    }
    steps::build(site, paving == Some(Paving::Boardwalk), out);
    if site.is_canal() {
        canals::banks(site, out);
    }
    boats::build(site, out);
}

fn deck(site: Site, paving: Paving, out: &mut Builder) {
    let (material, colour) = match paving {
        Paving::Square => (Material::Inlay, rgb(0x9a8a80)),
        Paving::Quay => (Material::Slabs, rgb(0x8c807a)),
        _ => (Material::Setts, rgb(0x7e7474)),
    };
    let paint = Paint { layer: Layer::Terrain, material, colour };
    let mut lay = |corners: [Vec2; 4]| {
        out.face(paint, corners.map(|at| site.point(at).extend(STREET)), 0).uv(corners);
    };
    if !(0..4).any(|corner| site.is_rounded_at(corner)) {
        return lay(brink::CORNERS);
    }
    for side in 0..4 {
        for ends in site.brink_in_cell(side, 0.0).windows(2) {
            lay([Vec2::splat(0.5), ends[0], ends[1], ends[1]]);
        }
    }
}
