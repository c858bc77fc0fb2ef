//! The frame in which all that stands along a wall or a quay is placed.

use glam::{Vec2, Vec3};

/// One side of a cell as seen from outside: `along` runs left to right, and `out` points at the viewer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Edge {
    pub start: Vec2,
    pub along: Vec2,
    pub out: Vec2,
    pub length: f32,
}

impl Edge {
    pub(crate) fn new(start: Vec2, end: Vec2) -> Self {
        let (along, length) = (end - start).normalize_and_length();
        Self { start, along, out: -along.perp(), length }
    }

    /// An edge of no length, as a frame to build on.
    pub(crate) fn centred(start: Vec2, out: Vec2) -> Self {
        Self { start, along: out.perp(), out, length: 0.0 }
    }

    /// The same edge, further out.
    pub(crate) fn moved(self, out: f32) -> Self {
        Self { start: self.start + self.out * out, ..self }
    }

    /// The same edge as seen in a mirror. Faces built on it wind the wrong way; rods and sprites do not mind.
    pub(crate) fn mirrored(self) -> Self {
        Self { start: self.start + self.along * self.length, along: -self.along, ..self }
    }

    /// The point `x` to the right of the middle and `out` in front, at height `z`.
    pub(crate) fn at(self, x: f32, out: f32, z: f32) -> Vec3 {
        (self.start + self.along * (self.length / 2.0 + x) + self.out * out).extend(z)
    }

    /// A level rectangle, counter-clockwise from its front left corner. The ends of `x` may come in either order.
    pub(crate) fn rectangle(self, [a, b]: [f32; 2], [back, front]: [f32; 2], z: f32) -> [Vec3; 4] {
        let (left, right) = (a.min(b), a.max(b));
        [self.at(left, front, z), self.at(right, front, z), self.at(right, back, z), self.at(left, back, z)]
    }

    pub(crate) fn distance_squared(self, point: Vec2) -> f32 {
        let offset = point - self.start;
        (offset - self.along * offset.dot(self.along).clamp(0.0, self.length)).length_squared()
    }
}
