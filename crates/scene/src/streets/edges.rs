//! The edges of paving, and the walls that hold up a step in level: coping, parapets, railings, bollards, lamps and hanging ivy.

use glam::Vec2;
use ivyholm_world::growth::Stage;

use super::boats::{Mooring, mooring_at};
use crate::builder::{Builder, Paint};
use crate::building_parts::{masonry, pier, railing};
use crate::edge::Edge;
use crate::luck::Luck;
use crate::mesh::{Layer, Material, Motion};
use crate::openings::{Filling, Opening};
use crate::palette::{FOOTING, IRON, PALE_STONE, STONE, rgb};
use crate::site::{BASE, FLOOR, INLAND, SEA_BED, STREET, Site, part_of};
use crate::structures::lamp;
use crate::town::{OLD_LEAF, YOUNG_LEAF, ivy_sprig};

const COPING: f32 = 0.09;
/// The height of the low wall that keeps the sea off a quay.
const PARAPET: f32 = 0.085;

/// Whether one could fall from a side: what lies over it is lower, and has no wall that comes up to here.
fn is_a_drop(site: Site, side: usize) -> bool {
    site.across(side).is_some_and(|other| other.base() < site.base() && other.top() <= site.base())
}

fn wall(site: Site, side: usize, top: f32, out: &mut Builder) {
    let foot = site.depth_to(site.across(side).map_or(0, Site::ground_level));
    let (stone, mut run) = (masonry(Material::Stone, FOOTING.lerp(STONE, 0.3)), 0.0);
    for piece in site.brink_edges(side) {
        let corners = [(0.0, foot), (piece.length, foot), (piece.length, top), (0.0, top)];
        // A quay's wall is one curve, with no lines between its pieces.
        let creases = if site.is_land() { 0b1110 } else { 0b0100 };
        out.face(stone, corners.map(|(x, z)| (piece.start + piece.along * x).extend(z)), creases)
            .uv(corners.map(|(x, z)| Vec2::new(run + x, z - BASE)))
            .sky([0.7, 0.7, 1.0, 1.0]);
        run += piece.length;
    }
}

/// The sides of solid paving.
pub(super) fn build(site: Site, out: &mut Builder) {
    for side in 0..4 {
        let is_water = site.across(side).is_some_and(|other| !other.has_footing() && !other.has_ground_floor());
        let is_drop = is_a_drop(site, side);
        let is_walled = is_water
            && !is_drop
            && !site.across(side).is_some_and(Site::is_canal)
            && mooring_at(site, side) != Some(Mooring::Steps);
        let top = STREET + if is_walled { PARAPET } else { 0.0 };
        let hides = |other: Site| {
            other.is_land() && other.base() > site.base() || other.continues(site.base()) && other.breaks_the_water()
        };
        if !site.across(side).is_some_and(hides) {
            wall(site, side, top, out);
        }
        if is_water || is_drop {
            coping(site, side, top, out);
        }
        if is_drop {
            guard(site, side, out);
            hang_ivy(site, side, STREET, out);
        } else if is_water {
            waterside(site, side, top, out);
        }
        if is_water && !site.is_land() && mooring_at(site, side).is_none() && site.luck("culvert", side).chance(0.6) {
            culvert(site, side, out);
        }
    }
}

/// The pale top of a wall, and the back and ends of it where it stands over the paving.
fn coping(site: Site, side: usize, top: f32, out: &mut Builder) {
    let (outer, mut inner) = (site.brink(side, 0.0), site.brink(side, COPING));
    let last = outer.len() - 1;
    // It is mitred to the next cell's, so that one line runs round the whole town.
    let is_level = |other: Site| other.base() >= site.base() && other.has_footing() || other.top() > site.base();
    for (end, corner) in [(0, side), (last, (side + 1) % 4)] {
        if !site.is_rounded_at(corner) {
            inner[end] = outer[end] - site.mitre(corner, is_level) * COPING;
        }
    }
    let stone = Paint::plain(PALE_STONE);
    for piece in 0..last {
        let corners = [outer[piece], outer[piece + 1], inner[piece + 1], inner[piece]];
        out.face(stone, corners.map(|corner| corner.extend(top + 0.006)), 0b0101);
    }
    if top > STREET {
        let back = [outer[last]].into_iter().chain(inner.into_iter().rev()).chain([outer[0]]).collect::<Vec<_>>();
        for ends in back.windows(2) {
            let corners = [(ends[0], STREET), (ends[1], STREET), (ends[1], top + 0.006), (ends[0], top + 0.006)];
            out.face(Paint::plain(STONE), corners.map(|(point, z)| point.extend(z)), 0);
        }
    }
}

/// A low arch, where the tide runs in under a quay. It is on the straight of the wall.
fn culvert(site: Site, side: usize, out: &mut Builder) {
    let (half_width, height) = if site.base() == 0 { (0.13, 0.28) } else { (0.17, 0.62) };
    let arch = Opening { filling: Filling::Darkness, half_width, height, round: true, shutters: false };
    let straight = site.brink_edges(side).into_iter().find(|piece| piece.length > half_width * 2.0 + 0.14);
    if let Some(wall) = straight {
        arch.build(wall, 0.0, -0.11 - site.lift(), STONE, out);
    }
}

/// The walls of raised ground that has no paving: over a house or a street below it, or under a house of its own.
pub(super) fn retain(site: Site, out: &mut Builder) {
    for side in 0..4 {
        let Some(other) = site.across(side).filter(|other| other.ground_level() < site.base()) else { continue };
        if !site.is_built() && other.is_built() {
            wall(site, side, INLAND, out);
            if is_a_drop(site, side) && !site.has_flight(side) {
                // Each coping stops short of the corner, which is the next one's.
                let coping = part_of(
                    &site.outline(),
                    side,
                    [0.0, 1.0 - COPING * f32::from(u8::from(is_a_drop(site, side + 1)))],
                    [-0.02, COPING],
                );
                pier(masonry(Material::Plain, PALE_STONE), coping, [INLAND - 0.02, INLAND + 0.06], out);
            }
        }
        if (site.is_built() || other.is_built()) && other.top() < site.base() {
            hang_ivy(site, side, INLAND, out);
        }
    }
}

/// A railing along a side, which opens at the head of any steps.
pub(super) fn guard(site: Site, side: usize, out: &mut Builder) {
    let post = |along: f32| site.point_from(side, along, 0.045).extend(STREET);
    if let Some(half) = site.flight_width(side) {
        railing(&[0.03, 0.5 - half].map(post), IRON, out);
        railing(&[0.5 + half, 0.97].map(post), IRON, out);
    } else if site.is_rounded_at(side) || site.is_rounded_at(side + 1) {
        railing(&site.brink(side, 0.045).into_iter().map(|foot| foot.extend(STREET)).collect::<Vec<_>>(), IRON, out);
    } else {
        railing(&[0.03, 0.27, 0.5, 0.73, 0.97].map(post), IRON, out);
    }
}

fn waterside(site: Site, side: usize, top: f32, out: &mut Builder) {
    let on_edge = site.point_from(side, 0.5, COPING / 2.0).extend(top);
    match mooring_at(site, side) {
        Some(Mooring::Steps) => water_steps(site.edge(side), out),
        Some(Mooring::Boat) => out.lathe(IRON, on_edge, 5, &[(0.026, 0.0), (0.022, 0.06), (0.036, 0.08), (0.0, 0.1)]),
        None if site.height() == 0 && site.luck("waterside", side).chance(0.16) => lamp(on_edge, out),
        None => {}
    }
}

/// Steps down along the wall, of which the lowest are green with weed.
fn water_steps(wall: Edge, out: &mut Builder) {
    for step in 0..4 {
        let (from, stone) = (-0.3 + step as f32 * 0.15, PALE_STONE.lerp(rgb(0x93a88c), step as f32 * 0.22));
        let base = wall.rectangle([from, from + 0.15], [-0.06, 0.2], SEA_BED);
        out.block(Paint::plain(stone), base, STREET - SEA_BED - 0.02 - step as f32 * 0.06);
    }
}

fn hang_ivy(site: Site, side: usize, top: f32, out: &mut Builder) {
    let (wall, mut luck) = (site.edge(side).moved(0.04), site.luck("hanging", side));
    let below = site.across(side).map_or(0, Site::top);
    let drop = (site.base().saturating_sub(below) as f32 * FLOOR - 0.2).min(1.3);
    let reach = |corner| if site.is_rounded_at(corner) { 0.12 } else { 0.36 };
    let (left, right) = (-reach(side), reach(side + 1));
    for _ in 0..if site.has_flight(side) { 0 } else { luck.pick(&[0, 1, 2, 3]) } {
        let (x, length) = (luck.range(left, right) * wall.length, drop * luck.range(0.4, 1.0));
        trail(wall, x, top, length, &mut luck, out);
    }
}

fn trail(wall: Edge, x: f32, top: f32, length: f32, luck: &mut Luck, out: &mut Builder) {
    for sprig in 0..(length / 0.1) as usize {
        let (fallen, root) = (sprig as f32 * 0.1, x + luck.range(-0.06, 0.06));
        let turn = Vec2::from_angle(luck.range(-0.7, 0.7)) * (0.13 - 0.05 * fallen / length);
        let root = wall.at(root, luck.range(0.0, 0.025), top - 0.04 - fallen);
        out.with(Motion::Ivy, Stage(2.6 + 2.8 * fallen / length))
            .sprite(Layer::Leaves, &ivy_sprig(wall, root, turn, OLD_LEAF.lerp(YOUNG_LEAF, luck.unit())));
    }
}
