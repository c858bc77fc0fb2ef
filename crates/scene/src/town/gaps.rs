//! What holds up the floors over a gap: a vault, brackets, pillars or stilts.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::plan::House;
use crate::builder::{Builder, Paint};
use crate::building_parts::{masonry, pier};
use crate::mesh::Material;
use crate::palette::{DARK_WOOD, PALE_STONE, STONE, WOOD};
use crate::site::{BASE, FLOOR, SEA_BED, STREET, Site, level, part_of, point_from};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Support {
    /// One can pass from this side to the opposite one.
    Vault(usize),
    /// On brackets from the wall over this side.
    Overhang(usize),
    /// With an arch on each of these sides.
    Arcade([bool; 4]),
    Stilts,
}

/// One or more empty storeys.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gap {
    /// The lowest, and the floor above the highest.
    storeys: [usize; 2],
    /// The height at which its supports stand.
    foot: f32,
    pub support: Support,
}

impl Gap {
    pub(super) fn all_in(site: Site) -> Vec<Self> {
        let is_gap = |floor: usize| !site.has_floor(site.base() + floor);
        let starts = (0..site.height()).filter(|&floor| is_gap(floor) && (floor == 0 || !is_gap(floor - 1)));
        starts.map(|from| Self::from(site, from)).collect()
    }

    fn from(site: Site, from: usize) -> Self {
        let to = from + (site.filled() >> (site.base() + from)).trailing_zeros() as usize;
        let (above, is_over_water) = (site.base() + to, from == 0 && !site.has_footing());
        let on_storey =
            |storey: usize| [0, 1, 2, 3].map(|side| site.across(side).is_some_and(|other| other.has_floor(storey)));
        let (walls, floors) = (on_storey(above - 1), on_storey(above));
        let lone_floor = (0..4).find(|&side| floors == [0, 1, 2, 3].map(|other| other == side));
        let support = match ((0..2).find(|&side| walls[1 - side] && walls[3 - side]), lone_floor) {
            (Some(side), _) => Support::Vault(side),
            (_, Some(side)) if walls[side] => Support::Overhang(side),
            _ if is_over_water || to - from >= 2 => Support::Stilts,
            _ => Support::Arcade(walls.map(|is_wall| !is_wall)),
        };
        let foot = match from {
            0 if is_over_water => SEA_BED,
            0 => STREET,
            _ => level(from),
        };
        Self { storeys: [from, to], foot, support }
    }
}

impl Site<'_> {
    /// Whether the lowest floor of its column does.
    pub(crate) fn stands_on_stilts(self) -> bool {
        self.height() > 0 && !self.has_ground_floor() && Gap::from(self, 0).support == Support::Stilts
    }
}

pub(super) fn build(house: &House, out: &mut Builder) {
    let outline = house.footprint.outline();
    for &Gap { storeys: [from, to], foot, support } in &house.gaps {
        let (top, wall) = (level(to), house.scheme(to).wall);
        let is_timber = matches!(support, Support::Stilts | Support::Overhang(_));
        let boards = masonry(Material::Planks, if is_timber { DARK_WOOD } else { WOOD });
        let on_boards = |corner: usize| {
            (outline[corner] - outline[0]).rotate(house.footprint.edge(0).along * Vec2::new(1.0, -1.0)) + 3.0
        };
        out.face(boards, [3, 2, 1, 0].map(|corner| outline[corner].extend(top)), 0)
            .uv([3, 2, 1, 0].map(on_boards))
            .sky([0.5; 4]);
        if from > 0 {
            out.face(masonry(Material::Plain, STONE), outline.map(|corner| corner.extend(foot)), 0b1111).sky([0.7; 4]);
        }
        let stone = masonry(Material::Stone, if house.is_castle { wall } else { wall.lerp(PALE_STONE, 0.65) });
        match support {
            Support::Vault(side) => vault(&outline, side, [foot, top], stone, out),
            Support::Arcade(arches) => arcade(&outline, arches, [foot, top], stone, out),
            Support::Overhang(side) => brackets(&outline, side, top, out),
            Support::Stilts => stilts(&outline, [foot, top], out),
        }
    }
    if let Some(side) = house.gateway {
        out.face(masonry(Material::Plain, STONE), outline.map(|corner| corner.extend(BASE)), 0).sky([0.6; 4]);
        vault(
            &outline,
            side,
            [BASE, level(1)],
            masonry(Material::Stone, house.scheme(0).wall.lerp(PALE_STONE, 0.6)),
            out,
        );
    }
}

fn vault(outline: &[Vec2; 4], side: usize, heights: [f32; 2], stone: Paint, out: &mut Builder) {
    const PIER: f32 = 0.13;
    for along in [[0.0, PIER], [1.0 - PIER, 1.0]] {
        pier(stone, part_of(outline, side, along, [0.0, 1.0]), heights, out);
    }
    arch(&part_of(outline, side, [PIER, 1.0 - PIER], [0.0, 1.0]), heights[1], stone, out);
}

fn arcade(outline: &[Vec2; 4], arches: [bool; 4], heights: [f32; 2], stone: Paint, out: &mut Builder) {
    const PILLAR: f32 = 0.11;
    for (side, has_arch) in arches.into_iter().enumerate() {
        pier(stone, part_of(outline, side, [0.0, PILLAR], [0.0, PILLAR]), heights, out);
        if has_arch {
            arch(&part_of(outline, side, [PILLAR, 1.0 - PILLAR], [0.0, PILLAR]), heights[1], stone, out);
        }
    }
}

/// The stone between an arch and the floor at `top`. The arch spans side 0 of `plan`, and runs through to side 2.
fn arch(plan: &[Vec2; 4], top: f32, stone: Paint, out: &mut Builder) {
    const SEGMENTS: usize = 12;
    let curve = |step: usize| {
        let (sine, cosine) = (step as f32 / SEGMENTS as f32 * PI).sin_cos();
        (0.5 - cosine / 2.0, top - 0.4 + 0.34 * sine)
    };
    for step in 0..SEGMENTS {
        let ((left, low_left), (right, low_right)) = (curve(step), curve(step + 1));
        let corners = [(left, low_left), (right, low_right), (right, top), (left, top)];
        for side in [0, 2] {
            out.face(stone, corners.map(|(along, z)| point_from(plan, side, along, 0.0).extend(z)), 0b0001)
                .uv(corners.map(|(along, z)| Vec2::new(along * 0.75 + 0.13, z - BASE)));
        }
        let soffit = [(left, 0.0, low_left), (left, 1.0, low_left), (right, 1.0, low_right), (right, 0.0, low_right)];
        let soffit = soffit.map(|(along, inward, z)| point_from(plan, 0, along, inward).extend(z));
        // Its courses run through the arch, one to a segment.
        let (depth, course) = (soffit[0].distance(soffit[1]), FLOOR / 6.0);
        let uv = [(0.0, step), (depth, step), (depth, step + 1), (0.0, step + 1)];
        out.face(stone, soffit, 0b1010).uv(uv.map(|(x, row)| Vec2::new(x, (row + 18) as f32 * course))).sky([0.6; 4]);
    }
}

fn brackets(outline: &[Vec2; 4], side: usize, top: f32, out: &mut Builder) {
    let timber = Paint::plain(DARK_WOOD);
    for along in [0.12, 0.5, 0.88] {
        let at = |inward: f32, below: f32| point_from(outline, side, along, inward).extend(top - below);
        out.rod(timber, at(-0.02, 0.03), at(0.99, 0.03), 0.045);
        out.rod(timber, at(-0.03, 0.62), at(0.72, 0.03), 0.042);
    }
}

fn stilts(outline: &[Vec2; 4], [foot, top]: [f32; 2], out: &mut Builder) {
    let posts = part_of(outline, 0, [0.1, 0.9], [0.1, 0.9]);
    let bays = ((top - foot) / FLOOR).round().max(1.0);
    let height = |share: f32| foot + 0.2 + (top - foot - 0.3) * share / bays;
    for (corner, post) in posts.into_iter().enumerate() {
        out.lathe(DARK_WOOD, post.extend(0.0), 6, &[(0.05, foot), (0.042, top)]);
        let next = posts[(corner + 1) % 4];
        let sill = |corner: usize| outline[corner % 4].extend(top) - Vec3::Z * 0.025;
        out.rod(Paint::plain(DARK_WOOD), sill(corner), sill(corner + 1), 0.045);
        for bay in 0..bays as usize {
            let [low, high] = [0.0, 1.0].map(|end| height(bay as f32 + end));
            out.rod(Paint::plain(WOOD * 0.9), post.extend(low), next.extend(high), 0.022);
            out.rod(Paint::plain(WOOD * 0.9), post.extend(high), next.extend(low), 0.022);
        }
    }
}
