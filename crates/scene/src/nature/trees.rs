//! Trees: a trunk, and a crown of leafy clumps.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;
use ivyholm_world::{Ground, Island};

use super::character::luck_of;
use super::undergrowth::{bush, dry_spot, woodland_floor};
use crate::atlas::Tile;
use crate::builder::{Builder, Sprite};
use crate::luck::Luck;
use crate::mesh::{Layer, Motion};
use crate::palette::rgb;
use crate::shading_map::ShadingMap;
use crate::site::Site;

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
            Self::Oak => [0x42805a, 0x669c5a, 0x8a6a52],
            Self::Birch => [0x76a860, 0x98b664, 0xf0eadc],
            Self::Pine => [0x2e6862, 0x44806a, 0x7d5c4c],
            Self::Poplar => [0x3f7e5c, 0x5c945c, 0x8a6a52],
            Self::Cherry => [0x488466, 0x6c9e6c, 0x7d5c54],
        }
        .map(rgb)
    }
}

/// The trees of an island's woods, with the commonest first.
fn woods(island: &Island) -> [Kind; 3] {
    use Kind::*;
    luck_of(island, "woods").pick(&[
        [Oak, Oak, Birch],
        [Pine, Pine, Birch],
        [Birch, Birch, Pine],
        [Poplar, Oak, Poplar],
        [Cherry, Oak, Birch],
    ])
}

/// The two ends of the range of an island's leaves, for a miniature.
pub(crate) fn canopy(island: &Island) -> [Vec3; 2] {
    let [commonest, second, _] = woods(island);
    [commonest.colours()[0], second.colours()[1]]
}

/// A small tree for a square.
pub(crate) fn ornamental(root: Vec3, luck: &mut Luck, out: &mut Builder) {
    let kind = luck.pick(&[Kind::Oak, Kind::Oak, Kind::Cherry, Kind::Poplar]);
    crown(root, kind, luck.range(0.7, 0.9), luck, out);
}

pub(super) fn planted(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("planted", 0);
    let kind = luck.pick(&[Kind::Oak, Kind::Oak, Kind::Poplar, Kind::Cherry, Kind::Birch]);
    tree(site, ground, Vec2::splat(0.5), kind, 1.1, &mut luck, out);
}

pub(super) fn wild(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("wild", 0);
    let stand = (site.centre() / 4.0).floor() + 64.0;
    let woods = woods(site.island);
    let common = Luck::new("stand", (stand.x * 128.0 + stand.y) as usize).pick(&woods);
    let kind = luck.pick(&[common, common, common, woods[0], woods[0], Kind::Oak]);
    let at = Vec2::new(luck.range(0.25, 0.75), luck.range(0.25, 0.75));
    let size = luck.range(0.8, 1.08);
    tree(site, ground, at, kind, size, &mut luck, out);
    if let Some(root) = dry_spot(site, ground, &mut luck).filter(|_| luck.chance(0.6)) {
        let appears = Stage(luck.range(3.3, 5.0));
        bush(root, &mut luck, &mut out.with(Motion::Sprout, appears));
    }
    grow_old(site, ground, out);
}

pub(super) fn forest(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let mut luck = site.luck("forest", 0);
    for (at, size, appears) in [((0.3, 0.3), 1.2, 0.0), ((0.75, 0.6), 1.0, 0.0), ((0.3, 0.8), 0.75, 3.0)] {
        let kind = luck.pick(&[Kind::Pine, woods(site.island)[1], Kind::Oak]);
        let size = size * luck.range(0.9, 1.1);
        tree(site, ground, at.into(), kind, size, &mut luck, &mut out.with(Motion::Tree, Stage(appears)));
    }
    grow_old(site, ground, out);
}

/// In the end a wood has a giant, here and there where it has trees all round.
fn grow_old(site: Site, ground: &ShadingMap, out: &mut Builder) {
    woodland_floor(site, ground, out);
    let mut luck = site.luck("giant", 0);
    let is_wood = |other: Site| other.island.is_wooded(other.cell) || other.island.ground(other.cell) == Ground::Forest;
    if luck.chance(0.07) && site.beside().all(is_wood) && site.near(2).all(|other| other.height() == 0) {
        let out = &mut out.with(Motion::Tree, Stage(Stage::ONE_YEAR.0 - 0.3));
        tree(site, ground, Vec2::splat(0.5), Kind::Oak, 2.0, &mut luck, out);
    }
}

fn tree(site: Site, ground: &ShadingMap, at: Vec2, kind: Kind, size: f32, luck: &mut Luck, out: &mut Builder) {
    // Beside a house a tree stays small and central, so that it neither hides the wall nor grows through it.
    let (at, size) = if site.is_cramped() { (at.lerp(Vec2::splat(0.5), 0.7), size.min(0.62)) } else { (at, size) };
    let root = site.surface(ground, site.safe_point(at)) - Vec3::Z * 0.02;
    crown(root, kind, size, luck, &mut out.with(Motion::Tree, out.appears));
}

fn crown(root: Vec3, kind: Kind, size: f32, luck: &mut Luck, out: &mut Builder) {
    let [dark, light, bark] = kind.colours();
    let leaves = dark.lerp(light, luck.unit());
    let tiers = kind.tiers();
    let (low, high) = (tiers[0].0, tiers[tiers.len() - 1].0);
    let lean = luck.direction() * 0.06;
    let axis = |height: f32| (lean * height).extend(height) * size;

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
                Kind::Oak => Tile::Lobed,
                Kind::Cherry => Tile::Fine,
                Kind::Birch | Kind::Poplar => Tile::Leafy,
            };
            let colour = leaves * (0.94 + 0.12 * up + luck.range(-0.03, 0.03));
            let ball = Sprite::ball(root, offset, radius * size * luck.range(1.05, 1.25), tile, colour);
            let normal = (outward * (1.0 - up * 0.7)).extend(0.2 + up).normalize();
            out.sprite(Layer::Crowns, &Sprite { normal, sky: 0.62 + 0.38 * up, ..ball });
        }
    }
}
