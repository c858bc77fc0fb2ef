//! Raised ground: its top, and the cliffs and banks round it.
//!
//! Each level is a slab over all the cells that reach it. Where every cell at a corner is wild, the slab's outline
//! curves from the middle of one side to the middle of the next. A slab stands on whole ground, so no outline can leave
//! a hole, and each point of it follows only from what the cells that share it can all see.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;
use ivyholm_world::{Ground, StructureKind};

use super::character::Bedrock;
use crate::atlas::Tile;
use crate::builder::{Builder, Paint, Sprite};
use crate::mesh::{Layer, Material, Motion};
use crate::palette::rgb;
use crate::site::{FLOOR, INLAND, SEA_BED, Site};

const TURF: Paint = Paint { layer: Layer::Terrain, material: Material::Plain, colour: Vec3::ONE };
/// Rings from the brink down: how far below it each lies, how far out on a cliff, how rough it is there, and how far out
/// on a bank. The last sinks into the lip of the slab below.
const PROFILE: [[f32; 4]; 6] = [
    [0.0, 0.0, 0.0, 0.0],
    [0.05, 0.06, 0.0, 0.07],
    [0.14, 0.045, 0.1, 0.14],
    [0.34, 0.03, 1.0, 0.23],
    [0.6, 0.08, 1.0, 0.32],
    [0.85, 0.05, 0.0, 0.45],
];
/// So many bands under the brink are turf.
const LIP: usize = 2;

/// A point of a slab's outline.
#[derive(Clone, Copy)]
struct Brink {
    at: Vec2,
    /// Zero at a sharp corner, where the cliff must meet a wall.
    out: Vec2,
}

fn is_round(site: Site, corner: usize) -> bool {
    let is_wild = |other: Site| {
        !other.is_built() && matches!(other.structure(), None | Some(StructureKind::Tree | StructureKind::Path))
    };
    site.at_corner(corner).all(is_wild)
}

/// Whether a curve cuts the cell's corner off all the way down to the ground at sea level.
pub(super) fn bares_sea_level(site: Site) -> bool {
    (0..4).any(|corner| site.at_corner(corner).any(|other| other.ground_level() == 0) && is_round(site, corner))
}

/// A slab's outline just before a corner, at it, and just after it.
fn bend(site: Site, corner: usize, slab: usize) -> [Brink; 3] {
    let at = site.outline()[corner % 4];
    let Some(ends) = site.run_ends(corner, &|other| other.ground_level() >= slab) else {
        return [Brink { at, out: Vec2::ZERO }; 3];
    };
    let [to, from] = ends.map(|(site, side)| site.middle(side));
    let outward = |along: Vec2| -along.perp().normalize_or_zero();
    if is_round(site, corner) {
        [0.25, 0.5, 0.75]
            .map(|t| Brink { at: from.lerp(at, t).lerp(at.lerp(to, t), t), out: outward((at - from).lerp(to - at, t)) })
    } else {
        [(from.midpoint(at), at - from), (at, Vec2::ZERO), (at.midpoint(to), to - at)]
            .map(|(at, along)| Brink { at, out: outward(along) })
    }
}

/// 1 at a corner where a single step in soft ground is a grassy bank, and otherwise 0. Banks come in stretches.
fn bankness(site: Site, corner: usize) -> f32 {
    let at = site.outline()[corner % 4];
    let lowest = site.at_corner(corner).map(Site::ground_level).min().unwrap_or(0);
    let is_gentle =
        |other: Site| other.is_land() && other.base() <= lowest + 1 && other.island.ground(other.cell) != Ground::Rock;
    let is_in_stretch = (at.x * 0.7 + 1.0).sin() + (at.y * 0.8 + at.x * 0.3 + lowest as f32 * 2.0).sin() > 0.35;
    f32::from(u8::from(is_in_stretch && site.at_corner(corner).all(is_gentle) && is_round(site, corner)))
}

fn height_of(slab: usize) -> f32 {
    INLAND + slab as f32 * FLOOR
}

pub(super) fn build(site: Site, out: &mut Builder) {
    let level = site.ground_level();
    let lowest = site.near(1).map(Site::ground_level).min().unwrap_or(0).clamp(1, level);
    // The highest comes first, so that the ledges under it are not shaded in vain.
    for slab in (lowest..=level).rev() {
        let bends = [0, 1, 2, 3].map(|corner| bend(site, corner, slab));
        let drops = [0, 1, 2, 3].map(|side| site.across(side).filter(|other| other.ground_level() < slab));
        for corner in 0..4 {
            let is_ledge =
                || site.at_corner(corner).any(|other| other.ground_level() == slab) && is_round(site, corner);
            if slab == level || is_ledge() {
                quarter(
                    site,
                    corner,
                    bends[corner],
                    [corner + 3, corner].map(|side| drops[side % 4].is_some()),
                    slab,
                    out,
                );
            }
            // A step at a house or at paving has a retaining wall instead.
            if drops[corner].is_some_and(|below| !below.is_built()) {
                let ([_, first, second], [fourth, last, _]) = (bends[corner], bends[(corner + 1) % 4]);
                let middle = Brink { at: site.middle(corner), out: site.edge(corner).out };
                face(site, corner, [first, second, middle, fourth, last], slab, out);
            }
        }
    }
}

/// The top of a slab, from the cell's centre to one corner. `drops` are for the sides before and after that.
fn quarter(site: Site, corner: usize, bend: [Brink; 3], drops: [bool; 2], slab: usize, out: &mut Builder) {
    let (centre, before, after) = (site.centre(), site.middle(corner + 3), site.middle(corner));
    let mut add = |points: [Vec2; 4]| {
        out.face(TURF, points.map(|point| point.extend(height_of(slab))), 0);
    };
    if drops == [false; 2] {
        return add([centre, before, bend[1].at, after]);
    }
    add([centre, before, if drops[0] { bend[0].at } else { before }, bend[1].at]);
    add([centre, bend[1].at, if drops[1] { bend[2].at } else { after }, after]);
}

/// One slab's cliff or bank along one side.
fn face(site: Site, side: usize, brinks: [Brink; 5], slab: usize, out: &mut Builder) {
    let (rock, banks) = (Bedrock::of(site.island), [side, side + 1].map(|corner| bankness(site, corner)));
    let bank = |step: usize| banks[0] + (banks[1] - banks[0]) * step as f32 / 4.0;
    let point = |step: usize, ring: usize| {
        let (Brink { at, out }, [below, on_cliff, roughness, on_bank]) = (brinks[step], PROFILE[ring]);
        let bed = (slab * 3 + ring) as f32 * 2.3;
        let bulge = (at.x * 5.1 + bed).sin() * (at.y * 4.3 - bed * 1.7).sin() * roughness * (1.0 - bank(step));
        let sag = (at.x * 1.3 + at.y * 0.9 + bed).sin() * 0.05 * roughness;
        let reach = on_cliff + (on_bank - on_cliff) * bank(step) + bulge * 0.07;
        let z = if slab == 1 && ring + 1 == PROFILE.len() { SEA_BED } else { height_of(slab) - below + sag };
        (at + out * reach).extend(z)
    };
    let points: [[Vec3; PROFILE.len()]; 5] = std::array::from_fn(|step| std::array::from_fn(|ring| point(step, ring)));
    for (step, band) in (0..4).flat_map(|step| (0..PROFILE.len() - 1).map(move |band| (step, band))) {
        let corners = [(step, band + 1), (step + 1, band + 1), (step + 1, band), (step, band)];
        let quad = corners.map(|(step, ring)| points[step][ring]);
        let is_bank = bank(step) + bank(step + 1) > 1.0;
        if is_bank || band < LIP && slab == site.ground_level() {
            let steepness =
                |ring: usize| if is_bank { [0.1, 0.4, 0.7, 0.9, 0.9, 0.4][ring] } else { ring as f32 * 0.7 };
            out.face(TURF, quad, 0)
                .normals(corners.map(|(step, ring)| (brinks[step].out * steepness(ring)).extend(1.0).normalize()));
        } else {
            let colour = rock.bed([0.4, 0.4, 0.6, 0.25, 0.45][band] + [0.0, 0.15, 0.05][slab % 3]);
            let shaded = if band == LIP && slab == site.ground_level() { 0.6 } else { 1.0 };
            out.face(Paint { layer: Layer::Trim, material: Material::Rock, colour }, quad, u8::from(band == LIP + 1))
                .sky([0.9, 0.9, shaded, shaded]);
        }
    }
    let mut luck = site.luck("ferns", side * 8 + slab);
    for _ in 0..if banks == [0.0; 2] { luck.pick(&[0, 0, 0, 0, 0, 2]) } else { 0 } {
        let root = points[luck.pick(&[1, 2, 3])][luck.pick(&[2, 4, 4])] + brinks[2].out.extend(0.0) * 0.05;
        let fern = Sprite::ball(
            root,
            Vec3::Z * 0.03,
            luck.range(0.08, 0.14),
            Tile::Lobed,
            rgb(0x487f5a).lerp(rgb(0x6c9c5a), luck.unit()),
        );
        out.with(Motion::Sprout, Stage(0.0)).sprite(Layer::Leaves, &fern);
    }
}
