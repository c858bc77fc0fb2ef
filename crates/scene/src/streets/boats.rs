//! Small boats that lie moored in canals and along quays.

use glam::Vec3;

use crate::builder::{Builder, Paint};
use crate::edge::Edge;
use crate::luck::Luck;
use crate::palette::{BRASS, DARK_WOOD, PALE_STONE, WOOD, rgb};
use crate::site::{SEA_BED, Site};

/// What a cell of water has at one of its sides.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mooring {
    Boat,
    Steps,
}

fn mooring(water: Site) -> Option<(usize, Mooring)> {
    let is_canal = water.is_canal();
    // A house on the sea has its own dock or steps.
    if !water.is_open_water() || !is_canal && water.beside().any(Site::has_ground_floor) {
        return None;
    }
    let is_quay = |other: Site| other.continues(0) && other.bridge_side().is_none();
    let takes_a_boat = |other: Site| {
        other.continues(0) && !is_canal || is_quay(other) || is_canal && other.is_land() && other.base() == 0
    };
    let side = water.choose_side("berth", |side| water.across(side).is_some_and(takes_a_boat))?;
    match water.luck("berth", 4).unit() {
        lot if lot < 0.3 || lot < 0.45 && water.is_town_canal() => Some((side, Mooring::Boat)),
        lot if lot > 0.85 && water.across(side).is_some_and(is_quay) => Some((side, Mooring::Steps)),
        _ => None,
    }
}

impl Site<'_> {
    pub(crate) fn has_mooring(self) -> bool {
        mooring(self).is_some()
    }
}

/// What lies in the water over a side of some paving.
pub(super) fn mooring_at(quay: Site, side: usize) -> Option<Mooring> {
    let (water, back) = quay.facing(side)?;
    mooring(water).filter(|&(side, _)| side == back).map(|(_, mooring)| mooring)
}

pub(super) fn build(water: Site, out: &mut Builder) {
    let Some((side, Mooring::Boat)) = mooring(water) else { return };
    let (mut luck, bank) = (water.luck("skiff", 0), water.edge(side));
    let keel = Edge::centred(
        water.point_from(side, 0.5, 0.34),
        bank.out.rotate(glam::Vec2::from_angle(luck.range(-0.12, 0.12))),
    );
    let is_moat = water.near(1).any(Site::has_slate_top);
    if water.is_town_canal() && !is_moat {
        gondola(keel, &mut luck, out);
        for along in [0.14, 0.86] {
            striped_pole(water.point_from(side, along, 0.17).extend(0.0), luck.pick(&[0xd9604f, 0x4e86b8]), out);
        }
    } else {
        skiff(keel, &mut luck, out);
    }
}

pub(crate) fn skiff(keel: Edge, luck: &mut Luck, out: &mut Builder) {
    let colour = rgb(luck.pick(&[0xd9604f, 0x4e8aa0, 0xf3ece2, 0x6aa877]));
    hull(
        keel,
        &[(-0.3, 0.08, 0.1), (-0.12, 0.125, 0.085), (0.1, 0.12, 0.085), (0.24, 0.07, 0.1), (0.34, 0.0, 0.13)],
        colour,
        out,
    );
    for x in [-0.13, 0.08] {
        out.block(Paint::plain(WOOD * 1.08), keel.rectangle([x - 0.03, x + 0.03], [-0.1, 0.1], 0.055), 0.015);
    }
}

/// Each station is how far along the keel it lies, its half beam, and the height of its gunwale.
fn hull(keel: Edge, stations: &[(f32, f32, f32)], colour: Vec3, out: &mut Builder) {
    // Each strake's lower and upper edge, as its width against the beam and its height against the gunwale's.
    let strakes = [
        ((0.6, -0.2), (1.0, 1.0), colour),
        ((1.0, 1.0), (0.8, 1.0), colour * 1.12),
        ((0.8, 1.0), (0.0, 0.3), DARK_WOOD),
    ];
    let point = |(x, beam, gunwale): (f32, f32, f32), (width, height): (f32, f32), side: f32| {
        keel.at(x, beam * width * side, gunwale * height)
    };
    for ((lower, upper, colour), side) in strakes.into_iter().flat_map(|strake| [(strake, -1.0), (strake, 1.0)]) {
        for pair in stations.windows(2) {
            let corners = [(pair[0], lower), (pair[1], lower), (pair[1], upper), (pair[0], upper)];
            out.sheet(colour, corners.map(|(station, edge)| point(station, edge, side)), 0);
        }
    }
    let (lower, upper, _) = strakes[0];
    out.sheet(
        colour,
        [(lower, -1.0), (lower, 1.0), (upper, 1.0), (upper, -1.0)].map(|(edge, side)| point(stations[0], edge, side)),
        0,
    );
}

fn gondola(keel: Edge, luck: &mut Luck, out: &mut Builder) {
    const STATIONS: [(f32, f32, f32); 6] = [
        (-0.44, 0.0, 0.24),
        (-0.33, 0.055, 0.12),
        (-0.13, 0.105, 0.085),
        (0.13, 0.105, 0.085),
        (0.33, 0.055, 0.12),
        (0.44, 0.0, 0.24),
    ];
    hull(keel, &STATIONS, rgb(0x3f3c52), out);
    out.block(
        Paint::plain(rgb(luck.pick(&[0xc9463f, 0x3f6fb0]))),
        keel.rectangle([-0.12, 0.1], [-0.055, 0.055], 0.03),
        0.05,
    );
    out.rod(Paint::plain(BRASS), keel.at(0.43, 0.0, 0.21), keel.at(0.47, 0.0, 0.35), 0.018);
}

fn striped_pole(foot: Vec3, stripe: u32, out: &mut Builder) {
    for band in 0..6 {
        let [from, to] = [band, band + 1].map(|edge| foot + Vec3::Z * (SEA_BED + edge as f32 * 0.11));
        out.rod(Paint::plain([rgb(stripe), PALE_STONE * 1.06][band % 2]), from, to, 0.026);
    }
    out.egg(BRASS, foot + Vec3::Z * 0.61, Vec3::splat(0.03));
}
