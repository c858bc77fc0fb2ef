//! Trees: a trunk, and a crown of leafy clumps.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::terrain::surface;
use super::undergrowth::{bush, dry_spot};
use crate::atlas::Tile;
use crate::builder::{Builder, Sprite};
use crate::mesh::{Layer, Motion};
use crate::palette::rgb;
use crate::shading_map::ShadingMap;
use crate::site::{Luck, Site};

#[derive(Clone, Copy)]
enum Kind {
    Oak,
    Birch,
    Pine,
    Poplar,
    Cherry,
}

/// A level of a crown: its height, how far its clumps stand from the trunk, their radius and their number.
type Tier = (f32, f32, f32, usize);

impl Kind {
    fn tiers(self) -> &'static [Tier] {
        match self {
            Self::Oak => &[(0.72, 0.33, 0.29, 5), (1.02, 0.2, 0.29, 3), (1.22, 0.04, 0.26, 1)],
            Self::Birch => &[(0.78, 0.19, 0.22, 3), (1.05, 0.16, 0.23, 3), (1.33, 0.05, 0.21, 1)],
            Self::Pine => &[
                (0.46, 0.25, 0.25, 5),
                (0.74, 0.18, 0.22, 4),
                (1.0, 0.11, 0.19, 3),
                (1.22, 0.05, 0.16, 2),
                (1.38, 0.0, 0.125, 1),
                (1.5, 0.0, 0.08, 1),
            ],
            Self::Poplar => &[
                (0.52, 0.08, 0.22, 3),
                (0.82, 0.08, 0.24, 3),
                (1.12, 0.05, 0.22, 2),
                (1.34, 0.0, 0.2, 1),
                (1.48, 0.0, 0.14, 1),
            ],
            Self::Cherry => &[(0.68, 0.3, 0.25, 5), (0.93, 0.14, 0.26, 3)],
        }
    }

    /// The two ends of the range of its leaves, and its bark.
    fn colours(self) -> [Vec3; 3] {
        match self {
            Self::Oak => [0x7ab062, 0xa9c566, 0x8a6a52],
            Self::Birch => [0xa9c966, 0xd3cf6a, 0xf0eadc],
            Self::Pine => [0x55956f, 0x74ab78, 0x7d5c4c],
            Self::Poplar => [0x5f9c5e, 0x86b45e, 0x8a6a52],
            Self::Cherry => [0xf3b5bd, 0xf8cfc8, 0x7d5c54],
        }
        .map(rgb)
    }
}

pub(super) fn planted(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("planted", 0);
    let kind = luck.pick(&[Kind::Oak, Kind::Oak, Kind::Poplar, Kind::Cherry, Kind::Birch]);
    tree(site, ground, Vec2::splat(0.5), kind, 1.1, &mut luck, out);
}

pub(super) fn wild(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("wild", 0);
    let stand = (site.centre() / 4.0).floor() + 64.0;
    let common =
        Luck::new("stand", (stand.x * 128.0 + stand.y) as usize).pick(&[Kind::Oak, Kind::Oak, Kind::Birch, Kind::Pine]);
    let kind = luck.pick(&[common, common, common, Kind::Oak, Kind::Birch, Kind::Poplar]);
    let at = Vec2::new(luck.range(0.25, 0.75), luck.range(0.25, 0.75));
    let size = luck.range(0.8, 1.08);
    tree(site, ground, at, kind, size, &mut luck, out);
    if let Some(root) = dry_spot(site, ground, &mut luck).filter(|_| luck.chance(0.6)) {
        let appears = Stage(luck.range(3.3, 5.0));
        bush(root, &mut luck, &mut out.with(Motion::Sprout, appears));
    }
}

pub(super) fn forest(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("forest", 0);
    for (at, size, appears) in [((0.3, 0.3), 1.2, 0.0), ((0.75, 0.6), 1.0, 0.0), ((0.3, 0.8), 0.75, 3.0)] {
        let kind = luck.pick(&[Kind::Pine, Kind::Pine, Kind::Oak]);
        let size = size * luck.range(0.9, 1.1);
        tree(site, ground, at.into(), kind, size, &mut luck, &mut out.with(Motion::Tree, Stage(appears)));
    }
}

fn tree(site: Site, ground: &ShadingMap, at: Vec2, kind: Kind, size: f32, luck: &mut Luck, out: &mut Builder) {
    // Beside a house a tree stays small and central, so that it neither hides the wall nor grows through it.
    let (at, size) = if site.is_cramped() { (at.lerp(Vec2::splat(0.5), 0.7), size.min(0.62)) } else { (at, size) };
    let root = surface(ground, site.point(at)) - Vec3::Z * 0.02;
    let [dark, light, bark] = kind.colours();
    let leaves = dark.lerp(light, luck.unit());
    let tiers = kind.tiers();
    let (low, high) = (tiers[0].0, tiers[tiers.len() - 1].0);
    let lean = luck.direction() * 0.06;
    let axis = |height: f32| (lean * height).extend(height) * size;

    let out = &mut out.with(Motion::Tree, out.appears);
    out.sprite(Layer::Crowns, &Sprite::standing(root, axis(low + 0.15), 0.2 * size, Tile::Trunk, bark));
    for &(height, reach, radius, count) in tiers {
        let first = luck.direction();
        for clump in 0..count {
            let outward = first.rotate(Vec2::from_angle(clump as f32 / count as f32 * std::f32::consts::TAU));
            let offset = axis(height + luck.range(-0.2, 0.2) * reach)
                + (outward * reach * size * luck.range(0.8, 1.15)).extend(0.0);
            let up = (height - low) / (high - low);
            let tile = match kind {
                Kind::Pine => Tile::Needles,
                _ => luck.pick(&[Tile::Leafy, Tile::Lobed]),
            };
            let colour = leaves * (0.94 + 0.12 * up + luck.range(-0.03, 0.03));
            let ball = Sprite::ball(root, offset, radius * size * luck.range(1.05, 1.25), tile, colour);
            let normal = (outward * (1.0 - up * 0.7)).extend(0.2 + up).normalize();
            out.sprite(Layer::Crowns, &Sprite { normal, sky: 0.78 + 0.22 * up, ..ball });
        }
    }
}
