//! Adds faces and sprites to a mesh.

use bytemuck::Zeroable;
use glam::{BVec4A, Vec2, Vec3, Vec4, Vec4Swizzles};
use ivyholm_world::growth::Stage;

use crate::atlas::Tile;
use crate::mesh::{FIXED_POINT, Layer, Material, Mesh, Motion, Quad, STAGE_STEPS, Vertex};
use crate::site::FLOOR;

/// Which edges of a face get a line: bit `i` is the edge from corner `i` to the next.
pub(crate) type Creases = u8;
pub(crate) const ALL_EDGES: Creases = 0b1111;

/// The distance to an edge that has no line.
const NO_CREASE: Vec4 = Vec4::splat(15.0);

/// What a face is made of.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    pub layer: Layer,
    pub material: Material,
    pub colour: Vec3,
}

impl Paint {
    pub(crate) const LAMP: Self =
        Self { layer: Layer::Trim, material: Material::Lamp, colour: Vec3::new(1.0, 0.91, 0.63) };

    pub(crate) fn plain(colour: Vec3) -> Self {
        Self { layer: Layer::Trim, material: Material::Plain, colour }
    }

    pub(crate) fn round(colour: Vec3) -> Self {
        Self { material: Material::Round, ..Self::plain(colour) }
    }
}

/// A picture from the atlas. Each corner lies at `root + offset`, then `spread` across and up the screen.
pub(crate) struct Sprite {
    pub root: Vec3,
    pub offsets: [Vec3; 4],
    pub spread: [Vec2; 4],
    pub tile: Tile,
    pub colour: Vec3,
    pub normal: Vec3,
    pub sky: f32,
}

pub(crate) const SQUARE: [Vec2; 4] =
    [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];

impl Sprite {
    /// A disc that faces the eye.
    pub(crate) fn ball(root: Vec3, offset: Vec3, radius: f32, tile: Tile, colour: Vec3) -> Self {
        let spread = SQUARE.map(|corner| corner * radius);
        Self { root, offsets: [offset; 4], spread, tile, colour, normal: Vec3::Z, sky: 1.0 }
    }

    /// A card that stands on its root and turns about its own axis to face the eye.
    pub(crate) fn standing(root: Vec3, tip: Vec3, half_width: f32, tile: Tile, colour: Vec3) -> Self {
        let spread = SQUARE.map(|corner| Vec2::new(corner.x * half_width, 0.0));
        Self { root, offsets: [Vec3::ZERO, Vec3::ZERO, tip, tip], spread, tile, colour, normal: Vec3::Z, sky: 1.0 }
    }
}

/// Adds quads to a [`Mesh`]. Its fields are stamped on all that it adds.
pub(crate) struct Builder<'a> {
    mesh: &'a mut Mesh,
    pub cell: usize,
    pub motion: Motion,
    pub appears: Stage,
    /// The level by which it raises what it adds.
    base: usize,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(mesh: &'a mut Mesh, cell: usize) -> Self {
        Self { mesh, cell, motion: Motion::Still, appears: Stage(0.0), base: 0 }
    }

    /// A builder for the same mesh and cell, with another stamp.
    pub(crate) fn with(&mut self, motion: Motion, appears: Stage) -> Builder<'_> {
        Builder { mesh: self.mesh, cell: self.cell, motion, appears, base: self.base }
    }

    /// The same, for what stands on this level.
    pub(crate) fn on_level(&mut self, base: usize) -> Builder<'_> {
        Builder { base, ..self.with(self.motion, self.appears) }
    }

    /// Adds a flat face, counter-clockwise as seen from outside.
    pub(crate) fn face(&mut self, paint: Paint, points: [Vec3; 4], creases: Creases) -> Face<'_> {
        // Most of a tap's time is spent here, so the four corners, and then the four edges, are worked out side by side.
        let [x, y, z] =
            [0, 1, 2].map(|axis| Vec4::new(points[0][axis], points[1][axis], points[2][axis], points[3][axis]));
        let normal = (points[2] - points[0]).cross(points[3] - points[1]).normalize_or(Vec3::Z);
        let mut quad = [self.vertex(normal, 1.0, paint.colour, paint.material as u8); 4];
        let (along_x, along_y, along_z) = (x.yzwx() - x, y.yzwx() - y, z.yzwx() - z);
        let inward_x = along_z * normal.y - along_y * normal.z;
        let inward_y = along_x * normal.z - along_z * normal.x;
        let inward_z = along_y * normal.x - along_x * normal.y;
        let lengths = (inward_x * inward_x + inward_y * inward_y + inward_z * inward_z).sqrt();
        let is_creased = BVec4A::new(creases & 1 != 0, creases & 2 != 0, creases & 4 != 0, creases & 8 != 0);
        let (is_lined, scale) = (is_creased & lengths.cmpgt(Vec4::ZERO), lengths.recip());
        for (vertex, point) in quad.iter_mut().zip(points) {
            let distances = ((point.x - x) * inward_x + (point.y - y) * inward_y + (point.z - z) * inward_z) * scale;
            vertex.position = point.into();
            vertex.extra = fixed(Vec4::select(is_lined, distances.abs(), NO_CREASE));
        }
        self.push(paint.layer, quad)
    }

    /// Adds a triangle. Bit 2 of `creases` is its closing edge.
    pub(crate) fn triangle(&mut self, paint: Paint, [a, b, c]: [Vec3; 3], creases: Creases) -> Face<'_> {
        self.face(paint, [a, b, c, c], creases & 0b011 | (creases & 0b100) << 1)
    }

    /// Adds the sides between two counter-clockwise rings of points.
    pub(crate) fn tube(&mut self, paint: Paint, lower: &[Vec3], upper: &[Vec3]) {
        self.sides(paint, lower, upper, ALL_EDGES);
    }

    /// A tube for things so thin that lines would be all there was to see.
    pub(crate) fn unlined_tube(&mut self, paint: Paint, lower: &[Vec3], upper: &[Vec3]) {
        self.sides(paint, lower, upper, 0);
    }

    fn sides(&mut self, paint: Paint, lower: &[Vec3], upper: &[Vec3], creases: Creases) {
        for i in 0..lower.len() {
            let next = (i + 1) % lower.len();
            self.face(paint, [lower[i], lower[next], upper[next], upper[i]], creases);
        }
    }

    /// Adds a box without a bottom, standing on a counter-clockwise base.
    pub(crate) fn block(&mut self, paint: Paint, base: [Vec3; 4], height: f32) {
        let top = base.map(|corner| corner + Vec3::Z * height);
        self.tube(paint, &base, &top);
        self.face(paint, top, ALL_EDGES);
    }

    /// The same without its third side, for a base from [`crate::edge::Edge::rectangle`] that starts at the wall.
    pub(crate) fn block_on_wall(&mut self, paint: Paint, base: [Vec3; 4], height: f32) {
        let top = base.map(|corner| corner + Vec3::Z * height);
        for (from, to) in [(3, 0), (0, 1), (1, 2)] {
            self.face(paint, [base[from], base[to], top[to], top[from]], ALL_EDGES);
        }
        self.face(paint, top, ALL_EDGES);
    }

    /// Adds a three-sided rod, which at this size reads as a round one.
    pub(crate) fn rod(&mut self, paint: Paint, from: Vec3, to: Vec3, radius: f32) {
        let (right, up) = (to - from).normalize_or(Vec3::Z).any_orthonormal_pair();
        let ring = [right, up * 0.866 - right * 0.5, up * -0.866 - right * 0.5].map(|arm| arm * radius);
        self.unlined_tube(paint, &ring.map(|arm| from + arm), &ring.map(|arm| to + arm));
    }

    pub(crate) fn sprite(&mut self, layer: Layer, sprite: &Sprite) -> Face<'_> {
        let base = self.vertex(sprite.normal, sprite.sky, sprite.colour, sprite.tile as u8);
        let mut quad = [Vertex { position: sprite.root.into(), ..base }; 4];
        for (corner, vertex) in quad.iter_mut().enumerate() {
            vertex.uv = fixed_pair(sprite.spread[corner]);
            vertex.extra = fixed(sprite.offsets[corner].extend(0.0));
        }
        self.push(layer, quad)
    }

    fn vertex(&self, normal: Vec3, sky: f32, colour: Vec3, material: u8) -> Vertex {
        let [red, green, blue, _] = whole(colour.extend(0.0) * 255.0, 0.0, 255.0);
        Vertex {
            normal: packed(normal, sky),
            colour: [red as u8, green as u8, blue as u8, material],
            cell: self.cell as u16,
            motion: self.motion.code(),
            appears: (self.appears.0 * STAGE_STEPS) as u8,
            ..Vertex::zeroed()
        }
    }

    fn push(&mut self, layer: Layer, mut quad: Quad) -> Face<'_> {
        if self.base > 0 {
            for vertex in &mut quad {
                vertex.position[2] += self.base as f32 * FLOOR;
                vertex.motion += if let Motion::Detail(_) = self.motion { self.base as u8 } else { 0 };
            }
        }
        let layer = if self.motion == Motion::Figure && layer != Layer::Translucent { Layer::Figures } else { layer };
        let quads = self.mesh.layer_mut(layer);
        quads.push(quad);
        Face(quads.last_mut().expect("a quad was just pushed"))
    }
}

/// A quad that was just added, for finishing touches.
pub(crate) struct Face<'a>(&'a mut Quad);

impl Face<'_> {
    fn each<T>(self, values: [T; 4], set: impl Fn(&mut Vertex, T)) -> Self {
        for (vertex, value) in self.0.iter_mut().zip(values) {
            set(vertex, value);
        }
        self
    }

    pub(crate) fn uv(self, uv: [Vec2; 4]) -> Self {
        self.each(uv, |vertex, uv| vertex.uv = fixed_pair(uv))
    }

    pub(crate) fn sky(self, sky: [f32; 4]) -> Self {
        self.each(sky, |vertex, sky| vertex.normal[3] = (sky * 127.0) as i8)
    }

    pub(crate) fn colours(self, colours: [Vec3; 4]) -> Self {
        self.each(colours, |vertex, colour| {
            vertex.colour[..3].copy_from_slice(&(colour * 255.0).as_u8vec3().to_array())
        })
    }

    pub(crate) fn normals(self, normals: [Vec3; 4]) -> Self {
        self.each(normals, |vertex, normal| vertex.normal[..3].copy_from_slice(&packed(normal, 0.0)[..3]))
    }

    pub(crate) fn extra(self, extra: Vec4) -> Self {
        self.each([fixed(extra); 4], |vertex, extra| vertex.extra = extra)
    }

    /// Replaces the material or tile with another number that the layer's shader knows.
    pub(crate) fn kind(self, kind: u8) -> Self {
        self.each([kind; 4], |vertex, kind| vertex.colour[3] = kind)
    }
}

/// Rounds into a range that an `i16` holds. Adding 1.5 × 2²³ leaves the whole number in a float's low bits, four lanes at
/// once, where `as` would take them one by one.
fn whole(value: Vec4, least: f32, most: f32) -> [i16; 4] {
    let [x, y, z, w] = (value.max(Vec4::splat(least)).min(Vec4::splat(most)) + 12_582_912.0).to_array();
    [x.to_bits() as i16, y.to_bits() as i16, z.to_bits() as i16, w.to_bits() as i16]
}

fn packed(normal: Vec3, sky: f32) -> [i8; 4] {
    let [x, y, z, sky] = whole(normal.extend(sky) * 127.0, -127.0, 127.0);
    [x as i8, y as i8, z as i8, sky as i8]
}

fn fixed(value: Vec4) -> [i16; 4] {
    whole(value * FIXED_POINT, i16::MIN.into(), i16::MAX.into())
}

fn fixed_pair(value: Vec2) -> [i16; 2] {
    let [x, y, ..] = fixed(value.extend(0.0).extend(0.0));
    [x, y]
}
