//! A column's masonry: the plinth, the walls, their softened corners and the gables.

use glam::Vec2;
use ivyholm_world::MAX_FLOORS;

use super::plan::{Front, House};
use super::roof::gable_apex;
use crate::builder::{Builder, Creases, Paint};
use crate::building_parts::masonry;
use crate::mesh::{Material, UNDER_EAVES};
use crate::palette::{PALE_STONE, STONE};
use crate::site::{BASE, Site, level};

/// How far a footing reaches out from the wall in the water.
pub(super) const QUAY: f32 = 0.1;
const PLINTH: f32 = 0.035;
const SEA_BED: f32 = -0.06;

/// How much of each end of a side a softened corner takes.
pub(super) fn cut_length(house: &House, side: usize) -> f32 {
    if house.is_tower { house.footprint.edge(side).length * 0.19 } else { 0.055 }
}

/// The two points that replace a softened corner, counter-clockwise.
pub(super) fn corner_cut(house: &House, corner: usize) -> [Vec2; 2] {
    let (point, before) = (house.footprint.outline()[corner % 4], corner + 3);
    [
        point - house.footprint.edge(before).along * cut_length(house, before),
        point + house.footprint.edge(corner).along * cut_length(house, corner),
    ]
}

pub(super) fn build(site: Site, house: &House, out: &mut Builder) {
    plinth(site, house, out);
    let outline = house.footprint.outline();
    let cuts = [0, 1, 2, 3].map(|corner| corner_cut(house, corner));
    let sky = [0, 1, 2, 3].map(|corner| sky_at_corner(site, corner));
    // A corner is softened from the floor on which both its walls are in the open.
    let soft_from = [0, 1, 2, 3].map(|corner| house.covered[corner].max(house.covered[(corner + 3) % 4]));

    for (side, floor, front) in house.fronts() {
        let next = (side + 1) % 4;
        let left = if floor >= soft_from[side] { cuts[side][1] } else { outline[side] };
        let right = if floor >= soft_from[next] { cuts[next][0] } else { outline[next] };
        let scheme = house.scheme(floor);
        let paint = match front {
            Front::Arch => masonry(Material::Stone, scheme.wall.lerp(STONE, 0.35)),
            Front::Gateway { .. } => masonry(Material::Stone, scheme.wall.lerp(PALE_STONE, 0.6)),
            _ if site.is_timbered(floor) => masonry(Material::Timbered, scheme.wall),
            _ => masonry(scheme.material, scheme.wall),
        };
        let is_top = floor + 1 == house.height;
        let is_gable = is_top && !house.is_tower && house.roof.is_gable(side);
        let starts_anew = floor == house.covered[side] || house.scheme(floor - 1).wall != scheme.wall;
        let panel = Panel {
            ends: [left, right],
            inset: left.distance(outline[side]),
            floor,
            sky: [&sky[side], &sky[next]],
            under_eaves: is_top && !is_gable,
        };
        panel.build(paint, 0b1010 | u8::from(starts_anew), out);
    }

    for corner in (0..4).filter(|&corner| soft_from[corner] < house.height) {
        let [left, right] = cuts[corner];
        for floor in soft_from[corner]..house.height {
            let scheme = house.scheme(floor);
            let paint = match house.is_tower {
                true => masonry(scheme.material, scheme.wall),
                false => masonry(Material::Stone, scheme.wall.lerp(PALE_STONE, 0.45)),
            };
            let under_eaves = floor + 1 == house.height;
            Panel { ends: [left, right], inset: 0.1, floor, sky: [&sky[corner]; 2], under_eaves }.build(paint, 0, out);
        }
        // The notch that the cut leaves is closed below and above.
        let notch = |floor| [left, outline[corner], right].map(|point| point.extend(level(floor)));
        out.triangle(masonry(Material::Plain, STONE), notch(soft_from[corner]), 0);
        if !house.is_tower {
            let [a, b, c] = notch(house.height);
            out.triangle(masonry(Material::Plain, STONE), [c, b, a], 0).sky([0.3; 4]);
        }
    }

    for side in (0..4).filter(|&side| !house.is_tower && house.roof.is_gable(side)) {
        let (edge, top, next) = (house.footprint.edge(side), level(house.height), (side + 1) % 4);
        let points = [outline[side].extend(top), outline[next].extend(top), gable_apex(house, side)];
        let [a, b, c] = points.map(|point| Vec2::new(edge.start.distance(point.truncate()), point.z - BASE));
        let scheme = house.scheme(house.height - 1);
        let (left, right) = (sky[side][house.height], sky[next][house.height]);
        out.triangle(masonry(scheme.material, scheme.wall), points, 0b110)
            .uv([a, b, c, c])
            .sky([left, right, 0.65, 0.65]);
    }
}

/// One floor of a flat stretch of wall.
struct Panel<'a> {
    ends: [Vec2; 2],
    /// Where its pattern starts, so that bricks line up from floor to floor.
    inset: f32,
    floor: usize,
    sky: [&'a Sky; 2],
    under_eaves: bool,
}

impl Panel<'_> {
    fn build(&self, paint: Paint, creases: Creases, out: &mut Builder) {
        let corners = [(0, self.floor), (1, self.floor), (1, self.floor + 1), (0, self.floor + 1)];
        let along = [self.inset, self.inset + self.ends[0].distance(self.ends[1])];
        let points = corners.map(|(end, floor)| self.ends[end].extend(level(floor)));
        out.face(paint, points, creases | u8::from(self.under_eaves) << 2)
            .uv(corners.map(|(end, floor)| Vec2::new(along[end], level(floor) - BASE)))
            .sky(corners.map(|(end, floor)| self.sky[end][floor]))
            .kind(paint.material as u8 | if self.under_eaves { UNDER_EAVES } else { 0 });
    }
}

/// How much of the sky reaches a corner at the start of each floor.
type Sky = [f32; MAX_FLOORS + 1];

/// It depends on the corner alone, so walls that meet there agree.
fn sky_at_corner(site: Site, corner: usize) -> Sky {
    let grid = site.grid();
    let touching = grid.cells_at(grid.corners(site.cell)[corner]);
    let (mut near, mut far) = ([0.0; MAX_FLOORS + 1], [0.0; MAX_FLOORS + 1]);
    for &cell in touching {
        near[site.island.height(cell)] += 1.0 / touching.len() as f32;
        let around = grid.around(cell);
        for &other in around {
            far[site.island.height(other)] += 1.0 / (touching.len() * around.len()) as f32;
        }
    }
    let mut sky = [1.0; MAX_FLOORS + 1];
    let (mut near_taller, mut far_taller) = (0.0_f32, 0.0_f32);
    for floor in (0..MAX_FLOORS).rev() {
        near_taller += near[floor + 1];
        far_taller += far[floor + 1];
        let ground = if floor == 0 { 0.2 } else { 0.0 };
        sky[floor] = (1.0 - (near_taller - 0.5).max(0.0) * 0.9 - (far_taller - 0.2).max(0.0) * 1.0 - ground).max(0.15);
    }
    sky
}

fn plinth(site: Site, house: &House, out: &mut Builder) {
    let outline = site.outline();
    let pushed_out = |corner: usize| {
        let cells = site.grid().cells_at(site.grid().corners(site.cell)[corner]);
        let reach = if cells.iter().all(|&cell| site.at(cell).is_land()) { PLINTH } else { QUAY };
        outline[corner] + site.mitre(corner, |other| other.height() > 0) * reach
    };
    for side in (0..4).filter(|&side| house.covered[side] == 0) {
        let next = (side + 1) % 4;
        let (left, right) = (pushed_out(side), pushed_out(next));
        let corners = [(left, SEA_BED), (right, SEA_BED), (right, BASE), (left, BASE)];
        out.face(masonry(Material::Stone, STONE * 0.93), corners.map(|(point, z)| point.extend(z)), 0b1110)
            .uv(corners.map(|(point, z)| Vec2::new(point.distance(left), z - BASE + 0.8)))
            .sky([0.55, 0.55, 0.9, 0.9]);
        let ledge = [left, right, outline[next], outline[side]].map(|point| point.extend(BASE));
        out.face(masonry(Material::Plain, STONE.lerp(PALE_STONE, 0.4)), ledge, 0b0001).sky([1.0, 1.0, 0.7, 0.7]);
    }
}
