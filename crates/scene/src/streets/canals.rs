//! Canals: how they are cut into the ground map, and their banks.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use crate::atlas::Tile;
use crate::builder::{Builder, Sprite};
use crate::building_parts::{masonry, pier};
use crate::edge::Edge;
use crate::mesh::{Layer, Material, Motion};
use crate::palette::{STONE, rgb};
use crate::site::{SEA_BED, STREET, Site, part_of, smoothstep};

impl Site<'_> {
    /// Whether it is a canal with a house or paving at it. Its banks are then of stone.
    pub(crate) fn is_town_canal(self) -> bool {
        self.is_canal() && (self.is_built() || self.near(1).any(Site::is_built))
    }

    /// Whether it is bare ground at sea level, which can slope into the water.
    fn is_soft_bank(self) -> bool {
        self.is_land() && self.base() == 0 && !self.is_built()
    }
}

/// What the canals at a cell do to the distance inland there. It looks two rings out.
pub(crate) struct Channel {
    /// How far from a canal the cut reaches in full, and where it has faded out.
    reach: [f32; 2],
    is_open_ground: bool,
    /// The sides of the canals near, unless the cell is one itself.
    canals: Option<Vec<Edge>>,
    soft_banks: Vec<Edge>,
}

impl Channel {
    pub(crate) fn near(site: Site) -> Option<Self> {
        let around = || site.near(1).chain([site]);
        around().find(|other| other.is_canal())?;
        let canals =
            around().filter(|other| other.is_canal()).flat_map(|canal| [0, 1, 2, 3].map(|side| canal.edge(side)));
        let waters = around().filter(|other| !other.is_land() && !other.is_town_canal());
        let sides = waters.flat_map(|water| [0, 1, 2, 3].map(|side| (water, side)));
        let soft = sides.filter(|&(water, side)| water.across(side).is_some_and(Site::is_soft_bank));
        Some(Self {
            // The water runs a little way in under a wall, so that no shore shows at its foot.
            reach: if site.is_land() && !site.is_soft_bank() { [0.15, 0.25] } else { [0.25, 0.65] },
            is_open_ground: site.is_soft_bank(),
            canals: (!site.is_canal()).then(|| canals.collect()),
            soft_banks: soft.map(|(water, side)| water.edge(side)).collect(),
        })
    }

    pub(crate) fn inland_at(&self, point: Vec2, uncut: f32) -> f32 {
        let distance =
            |edges: &[Edge]| edges.iter().map(|edge| edge.distance_squared(point)).fold(100.0, f32::min).sqrt();
        let to_bank = distance(&self.soft_banks);
        let cut = if self.is_open_ground { 0.1 + to_bank * 3.0 } else { (0.1 - to_bank * 1.8).max(-1.2) };
        let share = smoothstep(self.reach[1], self.reach[0], self.canals.as_deref().map_or(0.0, distance));
        uncut + (cut - uncut).min(0.0) * share
    }
}

/// A kerb along open ground in town, and reeds outside it.
pub(super) fn banks(site: Site, out: &mut Builder) {
    let is_bank = |side: usize| site.across(side).is_some_and(Site::is_soft_bank);
    let (mut luck, is_in_town) = (site.luck("reeds", 0), site.is_town_canal());
    for side in (0..4).filter(|&side| is_bank(side)) {
        if is_in_town {
            // Kerbs overlap at a corner, so no two that can meet there are equally high.
            let top = STREET - 0.01 - luck.range(0.0, 0.015);
            let base = part_of(&site.outline(), side, [-0.04, 1.04], [-0.1, 0.1]);
            pier(masonry(Material::Stone, STONE), base, [SEA_BED, top], out);
            continue;
        }
        for _ in 0..7 {
            let root = site.point_from(side, luck.unit(), luck.range(0.0, 0.14)).extend(0.0);
            let (height, colour) = (luck.range(0.26, 0.42), rgb(0x7fa85c).lerp(rgb(0xc2c27a), luck.unit()));
            let reed = Sprite::standing(root, Vec3::Z * height, 0.085, Tile::Grass, colour);
            out.with(Motion::Sprout, Stage(0.0)).sprite(Layer::Leaves, &reed);
        }
    }
}
