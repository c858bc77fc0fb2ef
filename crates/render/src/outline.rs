//! As much of each quad as decides whether it can be seen.

use glam::{Vec2, Vec3, Vec4};
use ivyholm_scene::atlas::Tile;
use ivyholm_scene::mesh::{FIXED_POINT, Layer, Material, Motion, PARTY_WALL, Quad, UNDER_EAVES, Vertex};

/// How far a spring or the wind can carry a quad.
pub(crate) const SWAY: f32 = 0.8;

/// In cell areas. Smaller parts of a house, such as the end of a sill, are not missed in a shadow or a reflection.
const SMALLEST_FITTING: f32 = 0.003;
/// The same for what stands by itself, such as a token or a figure, which may have no larger faces.
const SMALLEST_FACET: f32 = 0.0005;

/// The roundness of a posy in a window box, which shows until its wall has turned this far away.
const ON_A_WALL: f32 = 0.35;

/// The shapes of four quads, one in each lane, so that they are tested at once.
#[derive(Default)]
pub(crate) struct Shapes {
    pub centre: [Vec4; 3],
    /// Zero if it is seen from every side.
    pub normal: [Vec4; 3],
    /// How much of it shows edge-on: 0 if it is flat, and 1 if it is seen from every side.
    pub roundness: Vec4,
    pub radius: Vec4,
    pub area: Vec4,
}

impl Shapes {
    pub(crate) const LANES: usize = 4;

    /// Returns how wide the quad is, across its length.
    fn set(&mut self, lane: usize, quad: &Quad, layer: Layer) -> f32 {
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
        self.roundness[lane] = match (normal == Vec3::ZERO, spread.y > 0.0) {
            (true, _) => 1.0,
            (false, true) => ON_A_WALL,
            (false, false) => 0.0,
        };
        self.radius[lane] = radius + spread.length() + SWAY;
        self.area[lane] = across.length() / 2.0 + 4.0 * spread.x * (spread.y + radius);
        self.area[lane] / (2.0 * radius + 1e-6)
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
    /// How much of a pattern it has room for, in cell widths. Rows of tiles run on from face to face, however narrow.
    pub width: f32,
    /// Whether all that it shows from some way off is its colour and its lines.
    pub is_even: bool,
    pub has_shell: bool,
    /// Whether it is a stem of ivy, or one of the sprigs that are thinned out.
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
    /// `scale` is the width of a cell.
    pub(crate) fn push(&mut self, run: &[Quad], layer: Layer, scale: f32) {
        self.shapes.resize_with((self.presences.len() + run.len()).div_ceil(Shapes::LANES), Shapes::default);
        for (number, quad) in run.iter().enumerate() {
            let index = self.presences.len();
            let (shapes, lane) = (&mut self.shapes[index / Shapes::LANES], index % Shapes::LANES);
            let width = shapes.set(lane, quad, layer);
            let Vertex { colour: [.., kind], cell, appears, motion, .. } = quad[0];
            let area = shapes.area[lane] / (scale * scale);
            let material = kind & !(UNDER_EAVES | PARTY_WALL);
            let is_tiled = layer == Layer::Roofs && [Material::Tiles as u8, Material::Thatch as u8].contains(&material);
            self.presences.push(Presence {
                cell,
                appears,
                width: if is_tiled { 1.0 } else { width },
                is_even: layer == Layer::Walls && material != Material::Timbered as u8,
                has_shell: match layer {
                    // These are the caps, which lie close on the ridges.
                    Layer::Roofs => kind != Material::Round as u8,
                    Layer::Trim if motion != Motion::Still.code() => area >= SMALLEST_FITTING,
                    Layer::Trim | Layer::Figures => area >= SMALLEST_FACET,
                    _ => true,
                },
                is_spare: layer == Layer::Leaves
                    && (kind == Tile::Stem as u8 || kind == Tile::Ivy as u8 && !number.is_multiple_of(3)),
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
