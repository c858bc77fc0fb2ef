//! Grass, flowers, bushes, and what lies under old trees.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use crate::atlas::Tile;
use crate::builder::{Builder, Paint, Sprite};
use crate::luck::Luck;
use crate::mesh::{Layer, Motion};
use crate::palette::{BLOSSOMS, DARK_WOOD, WOOD, rgb};
use crate::shading_map::{ShadingMap, coast_distance};
use crate::site::Site;

/// A spot in the cell, unless the rounded coast has put it on the wet sand.
pub(super) fn dry_spot(site: Site, ground: &ShadingMap, luck: &mut Luck) -> Option<Vec3> {
    let point = site.safe_point(Vec2::new(luck.range(0.12, 0.88), luck.range(0.12, 0.88)));
    (site.base() > 0 || coast_distance(ground.sample(point).x) > 0.3).then(|| site.surface(ground, point))
}

fn tuft(root: Vec3, height: f32, tile: Tile, colour: Vec3, appears: f32, out: &mut Builder) {
    let sprite = Sprite::standing(root, Vec3::Z * height * 1.15, height / 2.0, tile, colour);
    out.with(Motion::Sprout, Stage(appears)).sprite(Layer::Leaves, &sprite);
}

pub(super) fn meadow(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("meadow", 0);
    for appears in [0.7, 0.8, 1.5, 2.8, 4.4] {
        let Some(root) = dry_spot(site, ground, &mut luck) else { continue };
        tuft(root, luck.range(0.13, 0.21), Tile::Grass, rgb(0x4f8456).lerp(rgb(0x6c9a5a), luck.unit()), appears, out);
    }
    // Neighbours tend to share a colour, so flowers come in drifts.
    let drift = (site.centre() / 2.5).floor() + 64.0;
    let mut drift = Luck::new("drift", (drift.x * 128.0 + drift.y) as usize);
    let (blossom, is_in_flower) = (drift.pick(&BLOSSOMS), drift.chance(0.35));
    for appears in [1.75, 2.6, 3.5, 5.0].into_iter().take(if is_in_flower { luck.pick(&[1, 2, 4]) } else { 0 }) {
        let Some(root) = dry_spot(site, ground, &mut luck) else { continue };
        tuft(root, luck.range(0.17, 0.23), Tile::Flowers, blossom, appears, out);
    }
    let by_a_house = site.grid().beside(site.cell).any(|cell| site.island.height(cell) > 0);
    if let Some(root) = dry_spot(site, ground, &mut luck).filter(|_| !by_a_house && luck.chance(0.12)) {
        bush(root, &mut luck, &mut out.with(Motion::Sprout, Stage(3.2)));
    }
}

pub(super) fn dune(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("dune", 0);
    for appears in [0.75, 4.2].into_iter().take(luck.pick(&[0, 1, 2])) {
        let Some(root) = dry_spot(site, ground, &mut luck) else { continue };
        tuft(root, luck.range(0.16, 0.26), Tile::Grass, rgb(0xa8a874), appears, out);
    }
}

pub(super) fn bush(root: Vec3, luck: &mut Luck, out: &mut Builder) {
    let colour = rgb(0x487f5a).lerp(rgb(0x6c9c5a), luck.unit());
    for _ in 0..3 {
        let radius = luck.range(0.13, 0.2);
        let offset = (luck.direction() * 0.11).extend(radius * 0.5);
        out.sprite(Layer::Crowns, &Sprite::ball(root, offset, radius, Tile::Leafy, colour));
    }
}

/// Mushrooms after a month, and a fallen trunk after a season.
pub(super) fn woodland_floor(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("woodland", 0);
    let Some(root) = dry_spot(site, ground, &mut luck) else { return };
    match luck.unit() {
        ..0.16 => {
            let out = &mut out.with(Motion::Still, Stage::ONE_MONTH);
            for size in [0.07, 0.05] {
                let foot = root + (luck.direction() * 0.08).extend(0.0);
                out.rod(Paint::plain(BLOSSOMS[1]), foot, foot + Vec3::Z * size * 1.3, size * 0.35);
                out.lathe(rgb(0xe2483c), foot, 5, &[(size, size * 1.1), (0.0, size * 1.9)]);
            }
        }
        ..0.26 => {
            let (out, along) = (&mut out.with(Motion::Still, Stage::ONE_SEASON), luck.direction().extend(0.05) * 0.3);
            let middle = site.surface(ground, site.centre().midpoint(root.truncate())) + Vec3::Z * 0.04;
            out.rod(Paint::plain(DARK_WOOD * 0.85), middle - along, middle + along, 0.085);
            for end in [middle - along, middle + along] {
                out.egg(WOOD, end, Vec3::splat(0.039));
            }
        }
        _ => {}
    }
}
