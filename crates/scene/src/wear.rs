//! What houses, paths and squares do to the ground around them: the texels of the town map.

use glam::{Vec2, Vec4};
use ivyholm_world::StructureKind::{self, Harbour, Library, Market, Path, Well, Windmill};

use crate::site::{Edge, Site};
use crate::{ShadingMap, lanes};

/// All that wears one cell.
pub(crate) struct Wear {
    is_built_on: bool,
    /// The walls in reach, column by column, and how much shade each column casts.
    columns: Vec<(Vec<Edge>, f32)>,
    lanes: Vec<Edge>,
    squares: Vec<Vec2>,
}

impl Wear {
    pub(crate) fn on(site: Site) -> Self {
        let near = |steps| site.grid().within(site.cell, steps).map(move |cell| site.at(cell));
        let has = |site: &Site, kinds: &[StructureKind]| {
            site.island.structure(site.cell).is_some_and(|kind| kinds.contains(&kind))
        };
        let (is_built_on, centre) = (site.height() > 0, site.centre());
        let radius = site.outline().map(|corner| corner.distance(centre)).into_iter().fold(0.0, f32::max);
        let is_in_reach = |wall: &Edge| wall.distance_squared(centre) < (radius + ShadingMap::TOWN_REACH).powi(2);
        let column = |other: Site| {
            let open = (0..4).filter(|&side| other.height_across(side) == 0).map(|side| other.edge(side));
            let walls: Vec<_> = open.filter(is_in_reach).collect();
            (!walls.is_empty()).then(|| (walls, 0.3 + 0.06 * other.height().min(4) as f32))
        };
        Self {
            is_built_on,
            columns: near(2).filter(|other| !is_built_on && other.height() > 0).filter_map(column).collect(),
            lanes: near(1).filter(|other| has(other, &[Path])).flat_map(lanes::course).collect(),
            squares: near(2)
                .filter(|other| has(other, &[Well, Market, Library, Harbour, Windmill]))
                .map(Site::centre)
                .collect(),
        }
    }

    /// Four points are worked out side by side, one in each lane of a vector.
    pub(crate) fn texels_at(&self, points: [Vec2; 4]) -> [[u8; 4]; 4] {
        let bare = if self.is_built_on { [0, 140, 255, 0] } else { ShadingMap::NO_TOWN };
        if self.columns.is_empty() && self.lanes.is_empty() && self.squares.is_empty() {
            return [bare; 4];
        }
        let [x, y] = [0, 1].map(|axis| Vec4::from(points.map(|point| point[axis])));
        let nearest = |edges: &[Edge], limit: f32| {
            let squared = |edge: &Edge| {
                let (x, y) = (x - edge.start.x, y - edge.start.y);
                let along = (x * edge.along.x + y * edge.along.y).max(Vec4::ZERO).min(Vec4::splat(edge.length));
                length_squared(x - along * edge.along.x, y - along * edge.along.y)
            };
            (edges.iter().map(squared).fold(Vec4::MAX, Vec4::min).sqrt() / limit).min(Vec4::ONE)
        };
        let [mut to_column, mut shade, mut worn, _] = bare.map(|channel| Vec4::splat(f32::from(channel) / 255.0));
        for (walls, cast) in &self.columns {
            let distance = nearest(walls, ShadingMap::TOWN_REACH);
            let nearness = (1.0 - distance) * (1.0 - distance);
            to_column = to_column.min(distance);
            shade += nearness * cast;
            worn += nearness * 0.7;
        }
        for square in &self.squares {
            worn += (1.15 - length_squared(x - square.x, y - square.y).sqrt()).max(Vec4::ZERO) * 0.75;
        }
        let channels = [to_column, shade, worn, 1.0 - nearest(&self.lanes, 0.5)].map(|channel| channel * 255.0 + 0.5);
        [0, 1, 2, 3].map(|lane| channels.map(|channel| channel[lane] as u8))
    }
}

fn length_squared(x: Vec4, y: Vec4) -> Vec4 {
    x * x + y * y
}
