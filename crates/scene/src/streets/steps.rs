//! Flights of steps. Each belongs to the higher cell, and stands in the lower.

use glam::Vec2;
use ivyholm_world::{Ground, StructureKind};

use crate::builder::{ALL_EDGES, Builder, Paint};
use crate::building_parts::{masonry, railing};
use crate::mesh::Material;
use crate::palette::{DARK_WOOD, IRON, PALE_STONE, STONE, WOOD};
use crate::site::{BASE, FLOOR, SEA_BED, STREET, Site, part_of};

const STEPS: usize = 9;
/// A side looks so many sides each way along its run for one with a better claim.
const RIVALS: usize = 2;

/// What steps over a side would join. A lane has the better claim.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Climb {
    FromOpenGround,
    Lane,
}

type Side<'a> = (Site<'a>, usize);

fn climb((upper, side): Side) -> Option<Climb> {
    let lower = upper.across(side).filter(|lower| lower.base() + 1 == upper.base() && lower.height() == 0)?;
    let is_clear =
        matches!(lower.structure(), None | Some(StructureKind::Path)) || lower.island.is_self_sown(lower.cell);
    let is_soft = lower.is_land() && matches!(lower.island.ground(lower.cell), Ground::Sand | Ground::Meadow);
    match upper.is_way() && !upper.has_ground_floor() && is_clear {
        true if lower.is_way() => Some(Climb::Lane),
        true if upper.is_paved() && is_soft => Some(Climb::FromOpenGround),
        _ => None,
    }
}

impl Site<'_> {
    /// Whether steps go down from a side. A short run of edge has one flight, and a long one has one every few cells.
    pub(crate) fn has_flight(self, side: usize) -> bool {
        let Some(own) = climb((self, side)) else { return false };
        let lot = |(site, side): Side| site.luck("flight", side % 4).unit();
        let loses_to = |rival: Side| climb(rival).is_some_and(|other| (other, lot(rival)) > (own, lot((self, side))));
        let is_outdone_toward = |end: usize| {
            let mut here = (self, side);
            for _ in 0..RIVALS {
                let ends = here.0.run_ends(here.1 + 1 - end, &|other| other.base() >= self.base());
                match ends.map(|ends| ends[end]) {
                    Some(next) if loses_to(next) => return true,
                    Some(next) if climb(next) == Some(own) => here = next,
                    _ => break,
                }
            }
            false
        };
        // Two flights at right angles would run through each other.
        let is_crossed =
            |(lower, back): Side| [1, 3].into_iter().filter_map(|turn| lower.facing(back + turn)).any(loses_to);
        !(is_outdone_toward(0) || is_outdone_toward(1) || self.facing(side).is_some_and(is_crossed))
    }

    /// Half the share of a side that its steps take.
    pub(super) fn flight_width(self, side: usize) -> Option<f32> {
        let is_street = self.is_paved() && self.across(side).is_some_and(Site::is_paved);
        self.has_flight(side).then_some(if is_street { 0.36 } else { 0.22 })
    }

    /// Half the share of a side that steps down into this cell take, and the share of the cell that they reach in by.
    pub(crate) fn flight_from(self, side: usize) -> Option<[f32; 2]> {
        let (upper, back) = self.facing(side)?;
        Some([upper.flight_width(back)?, depth(self, side)])
    }

    /// A side from which steps come down into this cell.
    pub(crate) fn flight_into(self) -> Option<usize> {
        (0..4).find(|&side| self.facing(side).is_some_and(|(upper, back)| upper.has_flight(back)))
    }
}

/// The share of the lower cell that steps from one of its sides take. They leave room to walk past their foot, or for any
/// from the opposite side.
fn depth(lower: Site, side: usize) -> f32 {
    if lower.facing(side + 2).and_then(climb).is_some() { 0.44 } else { 0.64 }
}

/// How far steps raise someone over a point of the cell that they stand in.
pub(super) fn rise_over(lower: Site, point: Vec2) -> f32 {
    let rise = |side: usize| {
        let [near, far] = [side, side + 2].map(|side| lower.edge(side).distance_squared(point).sqrt());
        (1.0 - near / (near + far) / depth(lower, side)).max(0.0) * FLOOR
    };
    (0..4).filter(|&side| lower.facing(side).is_some_and(|(upper, back)| upper.has_flight(back))).map(rise).sum()
}

pub(super) fn build(site: Site, is_timber: bool, out: &mut Builder) {
    for side in 0..if site.base() > 0 { 4 } else { 0 } {
        let Some((half, (lower, back))) = site.flight_width(side).zip(site.facing(side)) else { continue };
        let (colour, rail) = if is_timber { (WOOD, DARK_WOOD) } else { (STONE.lerp(PALE_STONE, 0.55), IRON) };
        let (depth, foot) = (depth(lower, back), if lower.is_paved() { STREET - 0.03 } else { SEA_BED } - FLOOR);
        let flank = masonry(if is_timber { Material::Planks } else { Material::Stone }, colour);
        let inward = |step: usize| depth * step as f32 / STEPS as f32;
        let tread = |step: usize| STREET - FLOOR * step as f32 / STEPS as f32;
        for step in 0..STEPS {
            // A path's top step reaches in over the rounded brink.
            let from = if step == 0 && !site.is_paved() { -0.2 } else { inward(step) };
            let base = part_of(&lower.outline(), back, [0.5 - half, 0.5 + half], [from, inward(step + 1)]);
            let paint = Paint::plain(colour * [1.0, 0.95, 1.02][step % 3]);
            out.face(paint, base.map(|corner| corner.extend(tread(step))), ALL_EDGES);
            // Its flanks are one wall with those of the next step.
            for side in 0..4 {
                let ends = [base[side], base[(side + 1) % 4]];
                let corners = [(0, foot), (1, foot), (1, tread(step)), (0, tread(step))];
                let points = corners.map(|(end, z)| ends[end].extend(z));
                if side % 2 == 0 {
                    out.face(paint, points, ALL_EDGES);
                } else {
                    let from_wall = |end: usize| lower.edge(back).distance_squared(ends[end]).sqrt();
                    out.face(flank, points, 0b0100).uv(corners.map(|(end, z)| Vec2::new(from_wall(end), z - BASE)));
                }
            }
        }
        for along in [0.53 - half, 0.47 + half] {
            let post = |step: usize| lower.point_from(back, along, inward(step) + 0.04).extend(tread(step));
            railing(&[0, 4, STEPS - 1].map(post), rail, out);
        }
    }
}
