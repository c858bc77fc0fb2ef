//! Finds what lies under the pointer: columns, roofs and the ground, never ornaments.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::Island;

use crate::site::{BASE, FLOOR, INLAND, Site, level};
use crate::structures::stature;
use crate::town::roof_triangles;

/// A half line.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// Its direction, of length 1.
    pub direction: Vec3,
}

/// What a ray met first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The cell.
    pub cell: Cell,
    /// The floor of its column, counted from 0. A roof belongs to the top floor.
    pub floor: Option<usize>,
}

impl Ray {
    /// Where it crosses the level plane at height `z`.
    pub fn on_plane(self, z: f32) -> Option<Vec2> {
        let distance = (z - self.origin.z) / self.direction.z;
        (distance > 0.0 && distance.is_finite()).then(|| (self.origin + self.direction * distance).truncate())
    }

    /// How far along it meets a triangle, from either side.
    pub fn meets(self, [a, b, c]: [Vec3; 3]) -> Option<f32> {
        const SLACK: f32 = 1e-4;
        let (ab, ac, from_a) = (b - a, c - a, self.origin - a);
        let (p, q) = (self.direction.cross(ac), from_a.cross(ab));
        let [u, v, distance] = [from_a.dot(p), self.direction.dot(q), ac.dot(q)].map(|part| part / ab.dot(p));
        (u >= -SLACK && v >= -SLACK && u + v <= 1.0 + SLACK && distance > 0.0).then_some(distance)
    }

    fn meets_ball(self, centre: Vec3, radius: f32) -> Option<f32> {
        let along = (centre - self.origin).dot(self.direction);
        (along > 0.0 && (self.origin + self.direction * along).distance(centre) < radius).then_some(along)
    }
}

/// What a ray meets first. With `structures`, the body of a tree or a landmark counts as its cell.
pub fn pick(island: &Island, ray: Ray, structures: bool) -> Option<Hit> {
    let grid = island.grid();
    let mut hits: Vec<(f32, Hit)> = Vec::new();
    for (cell, plot) in island.plots() {
        let (site, height) = (Site { island, cell }, plot.floors().len());
        if let Some(top) = plot.structure.filter(|_| structures).and_then(|structure| stature(structure.kind)) {
            let balls =
                (0..=(top / 0.4) as usize).map(|ball| site.centre().extend((top - 0.4 - ball as f32 * 0.4).max(0.3)));
            hits.extend(
                balls
                    .filter_map(|centre| ray.meets_ball(centre, 0.42))
                    .map(|distance| (distance, Hit { cell, floor: None })),
            );
        }
        let reach = level(height) / 2.0 + 1.0;
        if height == 0 || ray.meets_ball(site.centre().extend(reach), reach + 1.0).is_none() {
            continue;
        }
        let outline = site.outline();
        let walls = (0..4).flat_map(|side| {
            let [a, b] = [outline[side], outline[(side + 1) % 4]];
            let top = level(height);
            [[a.extend(0.0), b.extend(0.0), b.extend(top)], [a.extend(0.0), b.extend(top), a.extend(top)]]
        });
        hits.extend(walls.chain(roof_triangles(site)).filter_map(|triangle| ray.meets(triangle)).map(|distance| {
            let floor = ((ray.origin.z + ray.direction.z * distance - BASE) / FLOOR) as usize;
            (distance, Hit { cell, floor: Some(floor.min(height - 1)) })
        }));
    }
    let nearest = hits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, hit)| hit);
    nearest.or_else(|| {
        let cell_at = |z| grid.cell_at(ray.on_plane(z)?.into());
        let cell = cell_at(INLAND).filter(|&cell| island.ground(cell).is_land()).or_else(|| cell_at(0.0))?;
        Some(Hit { cell, floor: None })
    })
}
