//! Fields and gardens.

use glam::{Vec2, Vec3};
use ivyholm_world::StructureKind;
use ivyholm_world::growth::Stage;

use crate::atlas::Tile;
use crate::builder::{Builder, Paint, Sprite};
use crate::mesh::{Layer, Motion};
use crate::palette::{BLOSSOMS, DARK_WOOD, WOOD, rgb};
use crate::shading_map::ShadingMap;
use crate::site::{INLAND, Site};

const SOIL: Vec3 = rgb(0xb08a66);
pub(crate) const BED: f32 = INLAND + 0.025;

/// The side on which a fence has its gate: toward a way if there is one, and else toward any open ground.
fn gate_side(site: Site) -> Option<usize> {
    let leads_to = |test: &dyn Fn(Site) -> bool| {
        site.choose_side("gate", |side| {
            site.across(side).is_some_and(|other| other.base() == site.base() && test(other))
        })
    };
    leads_to(&|other| other.is_way()).or_else(|| leads_to(&|other| other.is_land() && other.island.is_free(other.cell)))
}

pub(super) fn field(site: Site, out: &mut Builder) {
    const ROWS: usize = 5;
    let mut luck = site.luck("field", 0);
    const WHEAT: (u32, Tile) = (0xf0cd6e, Tile::Grass);
    let (crop, tile) = luck.pick(&[WHEAT, WHEAT, WHEAT, (0x8fc070, Tile::Lobed), (0xb49ae0, Tile::Grass)]);
    let is_turned = luck.chance(0.5);
    let point = |across: f32, along: f32| {
        site.point(if is_turned { Vec2::new(1.0 - along, across) } else { Vec2::new(across, along) })
    };
    let bed = [(0.03, 0.03), (0.97, 0.03), (0.97, 0.97), (0.03, 0.97)].map(|(x, y)| point(x, y).extend(0.0));
    out.block(Paint::plain(SOIL), bed, BED);

    for row in 0..ROWS {
        let middle = 0.14 + row as f32 * 0.18;
        let line = |offset: f32, z: f32| [0.07, 0.93].map(|along| point(middle + offset, along).extend(BED + z));
        let (left, top, right) = (line(-0.075, 0.0), line(0.0, 0.05), line(0.075, 0.0));
        let ridge = Paint::plain(if tile == Tile::Grass { rgb(crop) * 0.95 } else { SOIL * 1.08 });
        out.face(ridge, [left[0], top[0], top[1], left[1]], 0);
        out.face(ridge, [top[0], right[0], right[1], top[1]], 0);
        let plants = if tile == Tile::Grass { 8 } else { 5 };
        for plant in 0..plants {
            let root = point(middle, 0.08 + 0.84 * (plant as f32 + 0.5) / plants as f32).extend(BED + 0.03);
            let colour = rgb(crop) * luck.range(0.95, 1.06);
            let sprite = match tile {
                Tile::Grass => Sprite::standing(root, Vec3::Z * luck.range(0.15, 0.2), 0.075, tile, colour),
                _ => Sprite::ball(root, Vec3::Z * 0.05, 0.07, tile, colour),
            };
            out.with(Motion::Sprout, Stage(0.0)).sprite(Layer::Leaves, &sprite);
        }
    }
    let is_shared = |side| {
        site.across(side)
            .is_some_and(|other| other.island.structure(other.cell) == Some(StructureKind::Field) || other.height() > 0)
    };
    let gate = gate_side(site);
    for side in (0..4).filter(|&side| !is_shared(side)) {
        let runs: &[&[f32]] =
            if gate == Some(side) { &[&[-0.48, -0.22], &[0.22, 0.48]] } else { &[&[-0.48, 0.0, 0.48]] };
        let post = |share: f32, z: f32| site.edge(side).at(site.edge(side).length * share, -0.02, z);
        for run in runs {
            for &share in *run {
                out.rod(Paint::plain(DARK_WOOD), post(share, 0.0), post(share, BED + 0.15), 0.018);
            }
            out.rod(Paint::plain(WOOD), post(run[0], BED + 0.11), post(run[run.len() - 1], BED + 0.11), 0.014);
        }
    }
    if luck.chance(0.15) {
        scarecrow(site.centre().extend(BED), out);
    }
}

fn scarecrow(foot: Vec3, out: &mut Builder) {
    let (coat, up) = (rgb(0x6f8fc0), |z: f32| foot + Vec3::Z * z);
    out.rod(Paint::plain(DARK_WOOD), foot, up(0.3), 0.012);
    out.lathe(coat, foot, 6, &[(0.06, 0.2), (0.035, 0.36)]);
    out.rod(Paint::plain(coat), up(0.33) - Vec3::X * 0.15, up(0.33) + Vec3::X * 0.15, 0.022);
    out.egg(rgb(0xf0cd6e), up(0.4), Vec3::splat(0.042));
    out.lathe(DARK_WOOD, foot, 7, &[(0.085, 0.42), (0.0, 0.5)]);
}

pub(super) fn garden(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("garden", 0);
    let on_ground = |x: f32, y: f32| site.surface(ground, site.point(Vec2::new(x, y)));
    for (x, y) in [(0.29, 0.29), (0.71, 0.29), (0.29, 0.71), (0.71, 0.71)] {
        let bed = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(dx, dy)| on_ground(x + dx * 0.15, y + dy * 0.15) - Vec3::Z * 0.02);
        out.block(Paint::plain(SOIL), bed, 0.04);
        let blossom = luck.pick(&BLOSSOMS);
        for (dx, dy) in [(-0.07, -0.07), (0.07, -0.06), (-0.06, 0.07), (0.07, 0.07)] {
            let radius = luck.range(0.075, 0.105);
            let posy = Sprite::ball(on_ground(x + dx, y + dy), Vec3::Z * (radius + 0.02), radius, Tile::Posy, blossom);
            out.with(Motion::Sprout, Stage(0.0)).sprite(Layer::Leaves, &posy);
        }
    }
    const PAINT: Vec3 = rgb(0xfcf6e8);
    let gate = gate_side(site);
    for side in (0..4).filter(|&side| site.height_across(side) == 0) {
        let (edge, has_gate) = (site.edge(side), gate == Some(side));
        let foot = |share: f32| site.surface(ground, edge.at((edge.length - 0.1) * share, -0.05, 0.0).truncate());
        for &[from, to] in if has_gate { &[[-0.5, -0.25], [0.25, 0.5]][..] } else { &[[-0.5, 0.5]] } {
            out.rod(Paint::plain(PAINT), foot(from) + Vec3::Z * 0.09, foot(to) + Vec3::Z * 0.09, 0.012);
        }
        for picket in (0..=8).filter(|picket| !(has_gate && (3..=5).contains(picket))) {
            let (at, half) = (foot(picket as f32 / 8.0 - 0.5), edge.along.extend(0.0) * 0.02);
            out.sheet(PAINT, [at - half, at + half, at + half + Vec3::Z * 0.16, at - half + Vec3::Z * 0.16], 0);
        }
    }
}
