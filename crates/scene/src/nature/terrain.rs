//! The surface of the land at sea level. Its colours come from the ground map, in the shader.

use glam::{Vec2, Vec3};

use crate::builder::{Builder, Paint};
use crate::mesh::{Layer, Material};
use crate::shading_map::{ShadingMap, coast_distance};
use crate::site::{INLAND, Site, smoothstep};

const STEPS: usize = 3;
/// Further offshore than this the sea hides its bed.
const CLEAR_SHALLOWS: f32 = 0.5;

/// The point of the ground over `point`. Offshore it lies just under the sea, which fades out over it.
fn surface(ground: &ShadingMap, point: Vec2) -> Vec3 {
    let sample = ground.sample(point);
    let inland = coast_distance(sample.x);
    let beach = smoothstep(0.1, 0.9, inland) * 0.11;
    let turf = smoothstep(0.2, 0.8, sample.y + sample.w) * smoothstep(0.1, 0.6, inland) * (INLAND - 0.1);
    point.extend(beach + turf - 0.01)
}

impl Site<'_> {
    /// The point of its ground over `point`, measured from its own level.
    pub(crate) fn surface(self, ground: &ShadingMap, point: Vec2) -> Vec3 {
        if self.base() > 0 { point.extend(INLAND) } else { surface(ground, point) }
    }

    /// A point of the cell, as [`Site::point`] counts them, kept back from any brink.
    pub(crate) fn safe_point(self, at: Vec2) -> Vec2 {
        self.point(if self.is_on_a_brink() { at.lerp(Vec2::splat(0.5), 0.3) } else { at })
    }
}

pub(super) fn build(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let is_hidden = if site.is_land() { site.paving().is_some() } else { !site.near(1).any(Site::is_land) };
    if is_hidden {
        return;
    }
    if site.is_town_canal() {
        let bed = Paint { layer: Layer::Terrain, material: Material::Plain, colour: Vec3::ONE };
        out.face(bed, site.outline().map(|corner| corner.extend(-0.01)), 0);
        return;
    }
    let lattice: [[(Vec3, Vec3); STEPS + 1]; STEPS + 1] = std::array::from_fn(|y| {
        std::array::from_fn(|x| {
            let point = site.point(Vec2::new(x as f32, y as f32) / STEPS as f32);
            let [here, east, north] = [Vec2::ZERO, Vec2::X, Vec2::Y].map(|step| surface(ground, point + step * 0.1));
            (here, (east - here).cross(north - here).normalize())
        })
    });
    let material = if site.has_ground_floor() { Material::Paving } else { Material::Plain };
    let paint = Paint { layer: Layer::Terrain, material, colour: Vec3::ONE };
    for (x, y) in (0..STEPS * STEPS).map(|i| (i % STEPS, i / STEPS)) {
        let corners = [lattice[y][x], lattice[y][x + 1], lattice[y + 1][x + 1], lattice[y + 1][x]];
        if corners.iter().any(|(point, _)| coast_distance(ground.sample(point.truncate()).x) > -CLEAR_SHALLOWS) {
            out.face(paint, corners.map(|(point, _)| point), 0).normals(corners.map(|(_, normal)| normal));
        }
    }
}
