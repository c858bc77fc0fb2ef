//! What houses, paths and squares do to the ground around them: the texels of the town map.

use glam::{Vec2, Vec4};
use ivyholm_world::StructureKind::{self, Harbour, Library, Market, Path, Well, Windmill};

use crate::edge::Edge;
use crate::site::Site;
use crate::{ShadingMap, lanes};

/// The water feels a quay only in the ring of cells round it.
const QUAY_REACH: f32 = 0.7;

/// All that wears one cell.
pub(crate) struct Wear {
    is_built_on: bool,
    /// The walls in reach, cell by cell, with how much shade each cell's cast and how far they are felt.
    columns: Vec<(Vec<Edge>, f32, f32)>,
    lanes: Vec<Edge>,
    squares: Vec<Vec2>,
}

impl Wear {
    pub(crate) fn on(site: Site) -> Self {
        let near = |steps| site.grid().within(site.cell, steps).map(move |cell| site.at(cell));
        let has = |site: &Site, kinds: &[StructureKind]| {
            site.island.structure(site.cell).is_some_and(|kind| kinds.contains(&kind))
        };
        let (is_built_on, centre) = (site.has_ground_floor(), site.centre());
        let radius = site.outline().map(|corner| corner.distance(centre)).into_iter().fold(0.0, f32::max);
        let is_in_reach = |wall: &Edge| wall.distance_squared(centre) < (radius + ShadingMap::TOWN_REACH).powi(2);
        let walls = |other: Site, is_exposed: fn(Site) -> bool| -> Vec<Edge> {
            let open = (0..4).filter(|&side| other.across(side).is_none_or(is_exposed));
            open.flat_map(|side| other.brink_edges(side)).filter(is_in_reach).collect()
        };
        // Feet wear only their own level, and all water lies at the lowest.
        let is_level = |other: &Site| other.base() == site.base();
        let is_wet = !site.is_land();
        let houses = near(2).filter(|other| !is_built_on && other.has_ground_floor() && (is_wet || is_level(other)));
        let houses = houses.map(|other| {
            let shade = 0.3 + 0.06 * other.height().min(4) as f32;
            (walls(other, |next| !next.has_ground_floor()), shade, ShadingMap::TOWN_REACH)
        });
        // Under a quay the distance goes on, or the texels at its wall would fray the foam.
        let meets_quays = (is_wet || site.is_paved()) && !is_built_on;
        let quays = near(1).filter(|other| meets_quays && other.breaks_the_water());
        let quays = quays.map(|other| (walls(other, |next| !next.has_footing()), 0.15, QUAY_REACH));
        Self {
            is_built_on,
            columns: houses.chain(quays).filter(|(walls, ..)| !walls.is_empty()).collect(),
            lanes: near(1).filter(|other| has(other, &[Path]) && is_level(other)).flat_map(lanes::course).collect(),
            squares: near(2)
                .filter(|other| has(other, &[Well, Market, Library, Harbour, Windmill]) && is_level(other))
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
        for (walls, cast, reach) in &self.columns {
            let distance = nearest(walls, *reach);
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
