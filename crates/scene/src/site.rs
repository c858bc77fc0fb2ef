//! A cell as the mesher sees it: its shape, its neighbours and its own variation.

use glam::Vec2;
use ivyholm_grid::{Cell, Grid};
use ivyholm_world::{Column, Island, StructureKind};

use crate::edge::Edge;
use crate::luck::Luck;

/// The height of one floor.
pub const FLOOR: f32 = 0.8;
/// Where every ground floor starts, on land and on water, so that equal columns have equal eaves.
pub const BASE: f32 = 0.26;
/// The height of inland ground.
pub(crate) const INLAND: f32 = 0.18;
/// The height of paving.
pub(crate) const STREET: f32 = BASE - 0.03;
/// Walls go down to here, where neither ground nor water can show a gap under them.
pub(crate) const SEA_BED: f32 = -0.06;

/// The height at which a floor starts.
pub(crate) fn level(floor: usize) -> f32 {
    BASE + floor as f32 * FLOOR
}

pub(crate) fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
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

    /// How many storeys its column has, gaps included.
    pub(crate) fn height(self) -> usize {
        self.island.storey_count(self.cell)
    }

    /// The level of its ground floor.
    pub(crate) fn base(self) -> usize {
        self.island.shape(self.cell).base()
    }

    /// How far that lies above one at sea level.
    pub(crate) fn lift(self) -> f32 {
        self.base() as f32 * FLOOR
    }

    /// Its level and its storeys together.
    pub(crate) fn top(self) -> usize {
        self.base() + self.height()
    }

    /// A bit for each storey above the sea on which it has a floor.
    pub(crate) fn filled(self) -> u16 {
        u16::from(self.island.plot(self.cell).column.as_ref().map_or(0, Column::filled)) << self.base()
    }

    /// `storey` is counted from the sea.
    pub(crate) fn has_floor(self, storey: usize) -> bool {
        self.filled() >> storey & 1 == 1
    }

    pub(crate) fn has_ground_floor(self) -> bool {
        self.has_floor(self.base())
    }

    pub(crate) fn has_gaps(self) -> bool {
        self.height() > self.island.height(self.cell)
    }

    /// To all that is drawn, a canal is water.
    pub(crate) fn is_land(self) -> bool {
        self.island.ground(self.cell).is_land() && !self.is_canal()
    }

    pub(crate) fn is_canal(self) -> bool {
        self.island.shape(self.cell).is_canal()
    }

    pub(crate) fn is_paved(self) -> bool {
        self.island.shape(self.cell).is_paved()
    }

    pub(crate) fn has_footing(self) -> bool {
        self.is_land() || self.is_paved()
    }

    /// Whether it is the sea or a canal, with nothing on it.
    pub(crate) fn is_open_water(self) -> bool {
        !self.has_footing() && self.island.plot(self.cell).is_free()
    }

    /// Whether it has a house or paving.
    pub(crate) fn is_built(self) -> bool {
        self.height() > 0 || self.is_paved()
    }

    /// Whether it is paving or a path.
    pub(crate) fn is_way(self) -> bool {
        self.is_paved() || self.structure() == Some(StructureKind::Path)
    }

    pub(crate) fn structure(self) -> Option<StructureKind> {
        self.island.structure(self.cell)
    }

    /// The level up to which it is sure to be solid. Paving on water may stand on arches or posts.
    pub(crate) fn ground_level(self) -> usize {
        if self.is_land() { self.base() } else { 0 }
    }

    /// The height to which a wall of its own must go down to meet ground of this level.
    pub(crate) fn depth_to(self, level: usize) -> f32 {
        SEA_BED - self.base().saturating_sub(level) as f32 * FLOOR
    }

    /// Whether the ground falls away at a side or a corner.
    pub(crate) fn is_on_a_brink(self) -> bool {
        self.base() > 0 && self.near(1).any(|other| other.base() < self.base())
    }

    pub(crate) fn beside(self) -> impl Iterator<Item = Self> {
        self.grid().beside(self.cell).map(move |cell| self.at(cell))
    }

    /// The other cells within so many rings.
    pub(crate) fn near(self, rings: usize) -> impl Iterator<Item = Self> {
        self.grid().near(self.cell, rings)[1..].iter().map(move |&cell| self.at(cell))
    }

    /// All the cells that meet at one of its corners, itself included.
    pub(crate) fn at_corner(self, corner: usize) -> impl Iterator<Item = Self> {
        self.grid().cells_at(self.grid().corners(self.cell)[corner % 4]).iter().map(move |&cell| self.at(cell))
    }

    /// Whether a house or a structure around it needs the room, and the view.
    pub(crate) fn is_cramped(self) -> bool {
        use StructureKind::{Path, Tree};
        let is_built = |&cell: &Cell| {
            self.island.height(cell) > 0 || !matches!(self.island.structure(cell), None | Some(Tree | Path))
        };
        self.grid().around(self.cell).iter().any(is_built)
    }

    pub(crate) fn across(self, side: usize) -> Option<Self> {
        self.grid().across(self.cell, side).map(|cell| self.at(cell))
    }

    /// How many storeys above this cell's level the column over a side reaches. It is 0 if there is none.
    pub(crate) fn height_across(self, side: usize) -> usize {
        let column = self.across(side).filter(|other| other.height() > 0);
        column.map_or(0, |other| other.top().saturating_sub(self.base()))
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

    /// The point a share `along` one side, and a share `inward` from there to the opposite side.
    pub(crate) fn point_from(self, side: usize, along: f32, inward: f32) -> Vec2 {
        point_from(&self.outline(), side, along, inward)
    }

    /// The middle of a side. Both of its cells get it to the last bit.
    pub(crate) fn middle(self, side: usize) -> Vec2 {
        let outline = self.outline();
        outline[side % 4].midpoint(outline[(side + 1) % 4])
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

    /// The two sides that bound the run of members round a corner, each with its cell: the one that leaves the corner and
    /// the one that comes to it. Every cell of the run gets the same two. `None` if the run goes all the way round.
    pub(crate) fn run_ends(self, corner: usize, is_member: &dyn Fn(Self) -> bool) -> Option<[(Self, usize); 2]> {
        let end = |first_side: usize, turn: usize| {
            let (mut site, mut side) = (self, first_side);
            while let Some((next, shared)) = site.facing(side).filter(|&(next, _)| is_member(next)) {
                if next.cell == self.cell {
                    return None;
                }
                site = next;
                side = shared + turn;
            }
            Some((site, side % 4))
        };
        Some([end(corner, 1)?, end(corner + 3, 3)?])
    }

    /// Where a corner moves when the outline of a group of cells is pushed out by 1.
    pub(crate) fn mitre(self, corner: usize, is_member: impl Fn(Self) -> bool) -> Vec2 {
        let Some(ends) = self.run_ends(corner, &is_member) else { return Vec2::ZERO };
        let [a, b] = ends.map(|(site, side)| site.edge(side).out);
        ((a + b) / (1.0 + a.dot(b)).max(0.1)).clamp_length_max(1.6)
    }
}

/// [`Site::point_from`], for any outline.
pub(crate) fn point_from(outline: &[Vec2; 4], side: usize, along: f32, inward: f32) -> Vec2 {
    let [a, b, c, d] = [0, 1, 2, 3].map(|step| outline[(side + step) % 4]);
    a.lerp(b, along).lerp(d.lerp(c, along), inward)
}

/// The part of an outline between two shares along a side and two shares inward from it, counter-clockwise.
pub(crate) fn part_of(outline: &[Vec2; 4], side: usize, [left, right]: [f32; 2], [near, far]: [f32; 2]) -> [Vec2; 4] {
    [(left, near), (right, near), (right, far), (left, far)]
        .map(|(along, inward)| point_from(outline, side, along, inward))
}
