//! Finds what lies under the pointer: houses, landmarks, trees and the ground, never ornaments.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::StructureKind::{Harbour, Library, Lighthouse, Market, Windmill};
use ivyholm_world::growth::Wild;
use ivyholm_world::{Ground, Island, Moment};

use crate::builder::Builder;
use crate::mesh::{Layer, Mesh};
use crate::site::{BASE, FLOOR, INLAND, STREET, Site, level};
use crate::town::roof_triangles;
use crate::{nature, structures};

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
    /// The floor of its column, counted from 0. It may be a gap. A roof belongs to the top floor.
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

/// What stops a ray, besides houses, landmarks and the ground.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    /// Nothing: it passes through whatever would give way to a house.
    PastNature,
    /// Boulders too, and trees as tall as they are at this moment.
    Everything(Moment),
}

/// How far along a ray meets what stands on a cell without a house.
fn meets_body(site: Site, ray: Ray, reach: Reach) -> Option<f32> {
    const TREE: f32 = 1.7;
    let pillar = |top: f32| {
        let balls =
            (0..=(top / 0.4) as usize).map(|ball| site.centre().extend((top - 0.4 - ball as f32 * 0.4).max(0.3)));
        balls.filter_map(|centre| ray.meets_ball(centre, 0.42)).reduce(f32::min)
    };
    let shape = |build: &dyn Fn(&mut Builder)| {
        ray.meets_ball(site.centre().extend(1.5), 2.5)?;
        let mut mesh = Mesh::default();
        build(&mut Builder::new(&mut mesh, 0));
        let quads = [Layer::Roofs, Layer::Walls, Layer::Trim].into_iter().flat_map(|layer| mesh.layer(layer));
        let corners = quads.map(|quad| quad.map(|vertex| Vec3::from(vertex.position)));
        corners.flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).filter_map(|half| ray.meets(half)).reduce(f32::min)
    };
    let (island, cell) = (site.island, site.cell);
    match (island.structure(cell), reach) {
        (Some(kind @ (Harbour | Library | Lighthouse | Market | Windmill)), _) => {
            shape(&|out| structures::from_afar(site, kind, out))
        }
        (Some(kind), Reach::PastNature) if kind.gives_way() => None,
        (Some(kind), _) => pillar(structures::stature(kind)?),
        (None, Reach::PastNature) => None,
        (None, _) if !island.is_free(cell) => None,
        (None, Reach::Everything(now)) => match (island.ground(cell), island.wild(cell, now)) {
            (Ground::Rock, _) => shape(&|out| nature::outcrop(site, out)),
            (Ground::Forest, _) | (_, Some(Wild::Tree)) => pillar(TREE),
            (_, Some(Wild::Sapling)) => pillar(TREE / 2.0),
            _ => None,
        },
    }
}

/// The sides of a cell between two heights.
fn sides(site: Site, [low, high]: [f32; 2]) -> impl Iterator<Item = [Vec3; 3]> {
    let outline = site.outline();
    (0..4).flat_map(move |side| {
        let [a, b] = [outline[side], outline[(side + 1) % 4]];
        [[a.extend(low), b.extend(low), b.extend(high)], [a.extend(low), b.extend(high), a.extend(high)]]
    })
}

/// What a ray meets first.
pub fn pick(island: &Island, ray: Ray, reach: Reach) -> Option<Hit> {
    let grid = island.grid();
    let mut hits: Vec<(f32, Hit)> = Vec::new();
    for cell in grid.cells().filter(|&cell| !island.is_bare_water(cell)) {
        let site = Site { island, cell };
        let (height, middle) = (site.height(), (site.lift() + level(site.height())) / 2.0 + 1.7);
        if ray.meets_ball(site.centre().extend(middle), middle + 1.0).is_none() {
            continue;
        }
        // From here on heights are measured from the cell's own level.
        let ray = Ray { origin: ray.origin - Vec3::Z * site.lift(), ..ray };
        if height > 0 {
            // The whole of a gap counts as its supports, which are too thin for a finger.
            let shell = sides(site, [-site.lift(), level(height)]).chain(roof_triangles(site));
            hits.extend(shell.filter_map(|triangle| ray.meets(triangle)).map(|distance| {
                let floor = ((ray.origin.z + ray.direction.z * distance - BASE) / FLOOR) as usize;
                (distance, Hit { cell, floor: Some(floor.min(height - 1)) })
            }));
            continue;
        }
        let top = if site.is_paved() { STREET } else { INLAND };
        let [a, b, c, d] = site.outline().map(|corner| corner.extend(top));
        let terrace = sides(site, [-site.lift(), top]).chain([[a, b, c], [a, c, d]]);
        let on_terrace =
            terrace.filter(|_| site.base() > 0 || site.is_paved()).filter_map(|triangle| ray.meets(triangle));
        hits.extend(
            on_terrace.chain(meets_body(site, ray, reach)).map(|distance| (distance, Hit { cell, floor: None })),
        );
    }
    let nearest = hits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, hit)| hit);
    nearest.or_else(|| {
        let cell_at = |z| grid.cell_at(ray.on_plane(z)?.into());
        let cell = cell_at(INLAND).filter(|&cell| Site { island, cell }.is_land()).or_else(|| cell_at(0.0))?;
        Some(Hit { cell, floor: None })
    })
}
