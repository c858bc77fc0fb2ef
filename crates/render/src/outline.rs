//! As much of each quad as decides whether it can be seen.

use glam::{Vec2, Vec3, Vec4};
use ivyholm_scene::atlas::Tile;
use ivyholm_scene::mesh::{FIXED_POINT, Layer, Material, Motion, Quad, Vertex};

/// How far a spring or the wind can carry a quad.
const SWAY: f32 = 0.8;

/// The shapes of four quads, one in each lane, so that they are tested at once.
#[derive(Default)]
pub(crate) struct Shapes {
    pub centre: [Vec4; 3],
    /// Zero if it is seen from every side.
    pub normal: [Vec4; 3],
    pub radius: Vec4,
    pub area: Vec4,
}

impl Shapes {
    pub(crate) const LANES: usize = 4;

    fn set(&mut self, lane: usize, quad: &Quad, layer: Layer) {
        let is_sprite = matches!(layer, Layer::Crowns | Layer::Leaves);
        let offset = |vertex: &Vertex| Vec3::from([0, 1, 2].map(|axis| f32::from(vertex.extra[axis]))) / FIXED_POINT;
        let [a, b, c, d] = quad
            .each_ref()
            .map(|vertex| Vec3::from(vertex.position) + if is_sprite { offset(vertex) } else { Vec3::ZERO });
        let (centre, across) = ((a + b + c + d) / 4.0, (c - a).cross(d - b));
        let radius = [a, b, c, d].map(|corner| corner.distance_squared(centre)).into_iter().fold(0.0, f32::max).sqrt();
        let Vertex { normal: [x, y, ..], uv, motion, .. } = quad[0];
        let spread = if is_sprite { Vec2::from(uv.map(f32::from)).abs() / FIXED_POINT } else { Vec2::ZERO };
        let normal = match is_sprite {
            true if motion == Motion::Ivy.code() => Vec2::new(x.into(), y.into()).extend(0.0),
            true => Vec3::ZERO,
            false if is_twisted([a, b, c, d]) => Vec3::ZERO,
            false => across,
        };
        let normal = normal.normalize_or_zero();
        for axis in 0..3 {
            self.centre[axis][lane] = centre[axis];
            self.normal[axis][lane] = normal[axis];
        }
        self.radius[lane] = radius + spread.length() + SWAY;
        self.area[lane] = across.length() / 2.0 + 4.0 * spread.x * (spread.y + radius);
    }
}

/// Whether its two triangles face different ways, as on a cliff. One may then show while the whole is seen edge-on.
fn is_twisted([a, b, c, d]: [Vec3; 4]) -> bool {
    let (first, second) = ((b - a).cross(c - a), (c - a).cross(d - a));
    first.dot(second) < 0.98 * (first.length_squared() * second.length_squared()).sqrt()
}

/// What decides whether a quad is there to be seen.
pub(crate) struct Presence {
    pub cell: u16,
    pub appears: u8,
    /// Whether it is one of the sprigs of ivy that are thinned out.
    pub is_spare: bool,
    /// Whether it is ground that shows only while the house on it springs up.
    pub is_built_on: bool,
}

/// The quads of one layer in one chunk, in their order.
#[derive(Default)]
pub(crate) struct Outlines {
    /// Lanes past the last quad hold nothing of use.
    pub shapes: Vec<Shapes>,
    pub presences: Vec<Presence>,
}

impl Outlines {
    pub(crate) fn push(&mut self, run: &[Quad], layer: Layer) {
        self.shapes.resize_with((self.presences.len() + run.len()).div_ceil(Shapes::LANES), Shapes::default);
        for (number, quad) in run.iter().enumerate() {
            let index = self.presences.len();
            self.shapes[index / Shapes::LANES].set(index % Shapes::LANES, quad, layer);
            let Vertex { colour: [.., kind], cell, appears, .. } = quad[0];
            self.presences.push(Presence {
                cell,
                appears,
                is_spare: !number.is_multiple_of(3) && layer == Layer::Leaves && kind == Tile::Ivy as u8,
                is_built_on: layer == Layer::Terrain && kind == Material::Paving as u8,
            });
        }
    }

    pub(crate) fn clear(&mut self) {
        self.shapes.clear();
        self.presences.clear();
    }

    /// The middle of the first quad, unless there is none.
    pub(crate) fn place(&self) -> Option<Vec3> {
        self.shapes.first().map(|shapes| Vec3::from(shapes.centre.map(|axis| axis.x)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_twisted_quad_is_seen_from_every_side_and_a_flat_one_from_its_front() {
        let normal = |last: [f32; 3]| {
            let corners = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0], last];
            let mut shapes = Shapes::default();
            shapes.set(2, &corners.map(|position| Vertex { position, ..bytemuck::Zeroable::zeroed() }), Layer::Trim);
            shapes.normal.map(|axis| axis.z)
        };
        assert_eq!(normal([0.0, 1.0, 0.0]), [0.0, 0.0, 1.0]);
        assert_eq!(normal([1.0, 1.0, 0.0]), [0.0, 0.0, 1.0], "a triangle");
        assert_eq!(normal([0.0, 1.0, 0.4]), [0.0; 3]);
    }
}
