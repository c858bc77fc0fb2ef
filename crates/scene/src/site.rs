//! A cell as the mesher sees it: its shape, its neighbours and its own variation.

use glam::{Vec2, Vec3};
use ivyholm_grid::{Cell, Grid, mix};
use ivyholm_world::Island;

/// The height of one floor.
pub const FLOOR: f32 = 0.8;
/// Where every ground floor starts, on land and on water, so that equal columns have equal eaves.
pub const BASE: f32 = 0.26;
/// The height of inland ground.
pub(crate) const INLAND: f32 = 0.18;

/// The height at which a floor starts.
pub(crate) fn level(floor: usize) -> f32 {
    BASE + floor as f32 * FLOOR
}

pub(crate) fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Repeatable variation. Each decision starts its own run, so that one never shifts another.
pub(crate) struct Luck(u64);

impl Luck {
    pub(crate) fn new(topic: &str, number: usize) -> Self {
        Self(mix(topic.bytes().fold(0, |sum: u64, byte| sum.wrapping_mul(31) + u64::from(byte)), number as u64))
    }

    pub(crate) fn of_cell(cell: Cell, topic: &str, number: usize) -> Self {
        Self::new(topic, cell.index() << 8 | number)
    }

    /// A number from 0 to 1.
    pub(crate) fn unit(&mut self) -> f32 {
        self.0 = mix(self.0, 0);
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    pub(crate) fn range(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.unit()
    }

    pub(crate) fn chance(&mut self, share: f32) -> bool {
        self.unit() < share
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[(self.unit() * items.len() as f32) as usize]
    }

    pub(crate) fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.range(0.0, std::f32::consts::TAU))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub island: &'a Island,
    pub cell: Cell,
}

impl<'a> Site<'a> {
    pub(crate) fn grid(self) -> &'a Grid {
        self.island.grid()
    }

    pub(crate) fn at(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }

    pub(crate) fn height(self) -> usize {
        self.island.height(self.cell)
    }

    pub(crate) fn is_land(self) -> bool {
        self.island.ground(self.cell).is_land()
    }

    /// Whether a house or a structure around it needs the room, and the view.
    pub(crate) fn is_cramped(self) -> bool {
        use ivyholm_world::StructureKind::{Path, Tree};
        let is_built = |&cell: &Cell| {
            self.island.height(cell) > 0 || !matches!(self.island.structure(cell), None | Some(Tree | Path))
        };
        self.grid().around(self.cell).iter().any(is_built)
    }

    pub(crate) fn across(self, side: usize) -> Option<Self> {
        self.grid().across(self.cell, side).map(|cell| self.at(cell))
    }

    pub(crate) fn height_across(self, side: usize) -> usize {
        self.across(side).map_or(0, Self::height)
    }

    /// The neighbour over a side, with the number that it gives the same edge.
    pub(crate) fn facing(self, side: usize) -> Option<(Self, usize)> {
        let other = self.across(side)?;
        Some((other, self.grid().side_toward(other.cell, self.cell)?))
    }

    pub(crate) fn outline(self) -> [Vec2; 4] {
        self.grid().outline(self.cell).map(Vec2::from)
    }

    pub(crate) fn centre(self) -> Vec2 {
        self.grid().centre(self.cell).into()
    }

    /// A point of the cell, from (0, 0) at corner 0 to (1, 1) at corner 2.
    pub(crate) fn point(self, at: Vec2) -> Vec2 {
        let [a, b, c, d] = self.outline();
        a.lerp(b, at.x).lerp(d.lerp(c, at.x), at.y)
    }

    pub(crate) fn edge(self, side: usize) -> Edge {
        let outline = self.outline();
        Edge::new(outline[side % 4], outline[(side + 1) % 4])
    }

    pub(crate) fn luck(self, topic: &str, number: usize) -> Luck {
        Luck::of_cell(self.cell, topic, number)
    }

    /// One of the sides that pass a test. The choice does not move when some other side starts or stops failing.
    pub(crate) fn choose_side(self, topic: &str, fits: impl Fn(usize) -> bool) -> Option<usize> {
        (0..4).filter(|&side| fits(side)).min_by_key(|&side| self.luck(topic, side).unit().to_bits())
    }

    /// Where a corner moves when the outline of a group of cells is pushed out by 1. It follows from the two edges that
    /// bound the run of members round that corner, so every cell of the run gets the same point.
    pub(crate) fn mitre(self, corner: usize, is_member: impl Fn(Self) -> bool) -> Vec2 {
        let bounding_normal = |first_side: usize, turn: usize| {
            let (mut site, mut side) = (self, first_side);
            while let Some((next, shared)) = site.facing(side).filter(|&(next, _)| is_member(next)) {
                if next.cell == self.cell {
                    return None;
                }
                site = next;
                side = shared + turn;
            }
            Some(site.edge(side).out)
        };
        match (bounding_normal(corner, 1), bounding_normal(corner + 3, 3)) {
            (Some(a), Some(b)) => ((a + b) / (1.0 + a.dot(b)).max(0.1)).clamp_length_max(1.6),
            _ => Vec2::ZERO,
        }
    }
}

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
