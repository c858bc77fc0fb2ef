//! A column's masonry: the plinth, the walls, their softened corners and the gables.

use glam::Vec2;

use super::crown::Crown;
use super::plan::{Front, House};
use super::roof::gable_apex;
use crate::builder::{Builder, Creases, Paint};
use crate::building_parts::masonry;
use crate::mesh::{Material, PARTY_WALL, UNDER_EAVES};
use crate::palette::{FOOTING, STONE};
use crate::site::{BASE, Site, level};

/// How far a footing reaches out from the wall in the water.
pub(super) const QUAY: f32 = 0.1;
const PLINTH: f32 = 0.035;

/// How much of each end of a side a softened corner takes.
pub(super) fn cut_length(house: &House, side: usize) -> f32 {
    // A regular octagon, smoothly shaded, reads as round.
    let share = if house.is_castle { 0.29 } else { 0.19 };
    if house.crown.is_pointed() { house.footprint.edge(side).length * share } else { 0.075 }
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
    if site.has_ground_floor() {
        plinth(site, out);
    }
    let outline = house.footprint.outline();
    let cuts = [0, 1, 2, 3].map(|corner| corner_cut(house, corner));
    // A corner is softened on each floor that has a wall on both sides of it.
    let soft = [0, 1, 2, 3].map(|corner| u16::from(house.walls[corner] & house.walls[(corner + 3) % 4]));
    let is_soft = |corner: usize, floor: usize| soft[corner] >> floor & 1 == 1;
    let is_pointed = house.crown.is_pointed();
    let round_tower = |ends: [Vec2; 2]| {
        (is_pointed && house.is_castle).then(|| ends.map(|end| (end - house.footprint.centre).normalize()))
    };
    let has_eaves = !matches!(house.crown, Crown::Battlements | Crown::Terrace(_));

    for (side, floor, front) in house.fronts().filter(|(.., front)| !matches!(front, Front::Gateway { .. })) {
        let next = (side + 1) % 4;
        let left = if is_soft(side, floor) { cuts[side][1] } else { outline[side] };
        let right = if is_soft(next, floor) { cuts[next][0] } else { outline[next] };
        let scheme = house.scheme(floor);
        let paint = match front {
            Front::Arch => masonry(Material::Stone, scheme.wall),
            _ if site.is_timbered(floor) => masonry(Material::Timbered, scheme.wall),
            _ => masonry(house.material(floor), scheme.wall),
        };
        let starts_anew =
            floor == 0 || house.walls[side] >> (floor - 1) & 1 == 0 || house.scheme(floor - 1).wall != scheme.wall;
        let colour_of = |column: Site| column.colour_on(site.base() + floor);
        let [on_left, on_right] = [(side + 3) % 4, next].map(|side| site.across(side).and_then(colour_of));
        // A wall of one colour has no seam between its cells, unless a post stands there.
        let ends_at = |beside| u8::from(beside != colour_of(site) || paint.material == Material::Timbered);
        let panel = Panel {
            ends: [left, right],
            inset: left.distance(outline[side]),
            floor,
            under_eaves: has_eaves && floor + 1 == house.height && !house.is_gable(side),
            meets_another_house: on_left.is_some() && on_left != colour_of(site),
            facing: round_tower([left, right]),
        };
        panel.build(paint, ends_at(on_left) << 3 | ends_at(on_right) << 1 | u8::from(starts_anew), out);
    }

    for corner in (0..4).filter(|&corner| soft[corner] != 0) {
        let [left, right] = cuts[corner];
        // The notch that the cut leaves is closed below and above.
        let notch = |floor| [left, outline[corner], right].map(|point| point.extend(level(floor)));
        for floor in (0..house.height).filter(|&floor| is_soft(corner, floor)) {
            let (scheme, is_top) = (house.scheme(floor), floor + 1 == house.height);
            let (ends, under_eaves) = ([left, right], has_eaves && is_top);
            let facing =
                round_tower(ends).or(Some([corner + 3, corner].map(|side| -house.footprint.edge(side).along.perp())));
            Panel { ends, inset: 0.1, floor, under_eaves, meets_another_house: false, facing }.build(
                masonry(house.material(floor), scheme.wall),
                0b1010,
                out,
            );
            if floor == 0 || !is_soft(corner, floor - 1) {
                out.triangle(masonry(Material::Plain, STONE), notch(floor), 0);
            }
            if !(is_soft(corner, floor + 1) || is_top && is_pointed) {
                let [a, b, c] = notch(floor + 1);
                out.triangle(masonry(Material::Plain, STONE), [c, b, a], 0).sky([0.3; 4]);
            }
        }
    }

    for side in (0..4).filter(|&side| house.is_gable(side)) {
        let (edge, top, next) = (house.footprint.edge(side), level(house.height), (side + 1) % 4);
        let points = [outline[side].extend(top), outline[next].extend(top), gable_apex(house, side)];
        let [a, b, c] = points.map(|point| Vec2::new(edge.start.distance(point.truncate()), point.z - BASE));
        let scheme = house.scheme(house.height - 1);
        out.triangle(masonry(house.material(house.height - 1), scheme.wall), points, 0b110)
            .uv([a, b, c, c])
            .sky([1.0, 1.0, 0.8, 0.8]);
    }
}

/// One floor of a flat stretch of wall.
struct Panel {
    ends: [Vec2; 2],
    /// Where its pattern starts, so that bricks line up from floor to floor.
    inset: f32,
    floor: usize,
    under_eaves: bool,
    /// At its left edge.
    meets_another_house: bool,
    /// The way that each end faces, if it is to look round.
    facing: Option<[Vec2; 2]>,
}

impl Panel {
    fn build(&self, paint: Paint, creases: Creases, out: &mut Builder) {
        let corners = [(0, self.floor), (1, self.floor), (1, self.floor + 1), (0, self.floor + 1)];
        let along = [self.inset, self.inset + self.ends[0].distance(self.ends[1])];
        let points = corners.map(|(end, floor)| self.ends[end].extend(level(floor)));
        let face = out
            .face(paint, points, creases | u8::from(self.under_eaves) << 2)
            .uv(corners.map(|(end, floor)| Vec2::new(along[end], level(floor) - BASE)))
            .kind(
                paint.material as u8
                    | (UNDER_EAVES * u8::from(self.under_eaves))
                    | (PARTY_WALL * u8::from(self.meets_another_house)),
            );
        if let Some(facing) = self.facing {
            face.normals(corners.map(|(end, _)| facing[end].extend(0.0)));
        }
    }
}

/// It goes down to the lowest ground that it touches, and so is the retaining wall of a house on a slope.
fn plinth(site: Site, out: &mut Builder) {
    let outline = site.outline();
    let shares_plinth = |other: Site| other.has_ground_floor() && other.base() == site.base();
    let pushed_out = |corner: usize| {
        let reach = if site.base() > 0 || site.at_corner(corner).all(Site::has_footing) { PLINTH } else { QUAY };
        outline[corner] + site.mitre(corner, shares_plinth) * reach
    };
    let bed = site.depth_to(if site.base() > 0 {
        site.near(1).chain([site]).map(Site::ground_level).min().unwrap_or(0)
    } else {
        0
    });
    for side in (0..4).filter(|&side| !site.across(side).is_some_and(shares_plinth)) {
        let next = (side + 1) % 4;
        let (left, right) = (pushed_out(side), pushed_out(next));
        let corners = [(left, bed), (right, bed), (right, BASE), (left, BASE)];
        out.face(masonry(Material::Stone, FOOTING), corners.map(|(point, z)| point.extend(z)), 0b1110)
            .uv(corners.map(|(point, z)| Vec2::new(point.distance(left), z - BASE + 0.8)))
            .sky([0.7, 0.7, 1.0, 1.0]);
        let ledge = [left, right, outline[next], outline[side]].map(|point| point.extend(BASE));
        out.face(masonry(Material::Plain, STONE), ledge, 0b0001).sky([1.0, 1.0, 0.7, 0.7]);
    }
}
