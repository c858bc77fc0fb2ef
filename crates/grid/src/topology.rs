//! A mesh of quads, with its neighbourhoods worked out once.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use crate::sort_by_number;

/// A cell's number on its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The number, as an index into a list of all cells.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A point where cells meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corner(u16);

impl Corner {
    /// The number, as an index into [`Grid::positions`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Why a mesh is not a grid.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MeshError {
    /// Cells and corners are numbered in 16 bits.
    #[error("a grid holds at most 65,535 cells and as many corners")]
    TooLarge,
    /// The quad with this index names a corner that has no position.
    #[error("quad {0} names a corner that does not exist")]
    MissingCorner(usize),
    /// The quad with this index is concave, flat or clockwise.
    #[error("quad {0} is not convex and counter-clockwise")]
    NotConvex(usize),
    /// The quad with this index lies on the same side of an edge as an earlier one.
    #[error("quad {0} overlaps another")]
    Overlap(usize),
}

/// Convex quads that share whole edges. Side `i` of a cell runs counter-clockwise from its corner `i` to the next.
#[derive(Debug, PartialEq)]
pub struct Grid {
    positions: Vec<[f32; 2]>,
    quads: Vec<[Corner; 4]>,
    across: Vec<[Option<Cell>; 4]>,
    around: Vec<Vec<Cell>>,
    at_corner: Vec<Vec<Cell>>,
    margin: Vec<bool>,
    rings: Vec<Rings>,
}

/// The cells near one cell, nearest first, and where each ring ends among them.
#[derive(Debug, PartialEq)]
struct Rings {
    cells: Vec<Cell>,
    ends: [u16; Grid::FURTHEST + 1],
}

impl Grid {
    /// The most steps that [`Grid::near`] can look.
    pub(crate) const FURTHEST: usize = 6;

    /// The grid of every island: centred on the origin, mean cell area 1, cells numbered outward from the middle.
    pub fn organic() -> Arc<Self> {
        static GRID: LazyLock<Arc<Grid>> = LazyLock::new(|| {
            let (positions, quads) = crate::organic::generate(crate::organic::SEED);
            Arc::new(Grid::from_quads(positions, &quads).expect("the frozen seed gives a sound mesh"))
        });
        GRID.clone()
    }

    /// Unit squares, `size` to a side, centred on the origin and numbered row by row.
    pub fn square(size: u8) -> Self {
        let (cells, corners) = (usize::from(size), usize::from(size) + 1);
        let half = f32::from(size) / 2.0;
        let positions = (0..corners * corners).map(|i| [(i % corners) as f32 - half, (i / corners) as f32 - half]);
        let quads: Vec<_> = (0..cells * cells)
            .map(|i| i / cells * corners + i % cells)
            .map(|first| [first, first + 1, first + corners + 1, first + corners])
            .collect();
        Self::from_quads(positions.collect(), &quads).expect("squares make a sound mesh")
    }

    /// A grid from any mesh of counter-clockwise quads.
    pub fn from_quads(positions: Vec<[f32; 2]>, quads: &[[usize; 4]]) -> Result<Self, MeshError> {
        if positions.len() > 1 << 16 || quads.len() >= 1 << 16 {
            return Err(MeshError::TooLarge);
        }
        let mut left_of_edge = BTreeMap::new();
        let mut at_corner = vec![Vec::new(); positions.len()];
        for (index, quad) in quads.iter().enumerate() {
            if quad.iter().any(|&corner| corner >= positions.len()) {
                return Err(MeshError::MissingCorner(index));
            }
            for side in 0..4 {
                let [from, to, next] = [0, 1, 2].map(|step| quad[(side + step) % 4]);
                let turns_left = leftness(positions[from], positions[to], positions[next]) > 0.0;
                if !turns_left {
                    return Err(MeshError::NotConvex(index));
                }
                if left_of_edge.insert((from, to), Cell(index as u16)).is_some() {
                    return Err(MeshError::Overlap(index));
                }
                at_corner[from].push(Cell(index as u16));
            }
        }
        let across = quads
            .iter()
            .map(|quad| [0, 1, 2, 3].map(|side| left_of_edge.get(&(quad[(side + 1) % 4], quad[side])).copied()))
            .collect();
        let around = quads.iter().enumerate().map(|(index, quad)| {
            let mut cells: Vec<Cell> = quad.iter().flat_map(|&corner| at_corner[corner].iter().copied()).collect();
            sort_by_number(&mut cells, |cell| cell.index() as i64);
            cells.dedup();
            cells.retain(|cell| cell.index() != index);
            cells
        });
        let around = around.collect();
        let quads: Vec<_> = quads.iter().map(|quad| quad.map(|corner| Corner(corner as u16))).collect();
        let mut grid = Self { margin: Vec::new(), rings: Vec::new(), positions, quads, across, around, at_corner };
        grid.margin = grid.find_margin();
        grid.rings = grid.cells().map(|cell| grid.find_rings(cell)).collect();
        Ok(grid)
    }

    fn find_margin(&self) -> Vec<bool> {
        let mut margin = vec![false; self.cell_count()];
        for &cell in self.rim_edges().flat_map(|(corner, _)| self.cells_at(corner)) {
            margin[cell.index()] = true;
            for near in self.around(cell).iter() {
                margin[near.index()] = true;
            }
        }
        margin
    }

    fn rim_edges(&self) -> impl Iterator<Item = (Corner, Corner)> {
        self.cells().flat_map(move |cell| {
            let corners = self.corners(cell);
            (0..4)
                .filter(move |&side| self.across(cell, side).is_none())
                .map(move |i| (corners[i], corners[(i + 1) % 4]))
        })
    }

    /// How many cells there are.
    pub fn cell_count(&self) -> usize {
        self.quads.len()
    }

    /// The cell with this number, if there is one.
    pub fn cell(&self, number: usize) -> Option<Cell> {
        (number < self.cell_count()).then_some(Cell(number as u16))
    }

    /// Every cell, by number.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.cell_count() as u16).map(Cell)
    }

    /// Every cell inside the margin.
    pub fn buildable(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| !self.in_margin(cell))
    }

    /// Whether the cell touches the rim, or is around one that does.
    pub fn in_margin(&self, cell: Cell) -> bool {
        self.margin[cell.index()]
    }

    /// Where every corner lies.
    pub fn positions(&self) -> &[[f32; 2]] {
        &self.positions
    }

    /// A cell's corners, counter-clockwise.
    pub fn corners(&self, cell: Cell) -> [Corner; 4] {
        self.quads[cell.index()]
    }

    /// Where a cell's corners lie.
    #[inline]
    pub fn outline(&self, cell: Cell) -> [[f32; 2]; 4] {
        self.corners(cell).map(|corner| self.positions[corner.index()])
    }

    /// The mean of a cell's corners.
    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        let [a, b, c, d] = self.outline(cell);
        [0, 1].map(|axis| (a[axis] + b[axis] + c[axis] + d[axis]) / 4.0)
    }

    /// The cell over one side, or `None` at the rim. Sides count on past 3, so `side + 2` is the opposite one.
    pub fn across(&self, cell: Cell, side: usize) -> Option<Cell> {
        self.across[cell.index()][side % 4]
    }

    /// The side of `cell` that `other` lies over.
    pub fn side_toward(&self, cell: Cell, other: Cell) -> Option<usize> {
        self.across[cell.index()].iter().position(|&near| near == Some(other))
    }

    /// The cells that share an edge with this one.
    #[inline]
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.across[cell.index()].into_iter().flatten()
    }

    /// The cells that share an edge or a corner with this one.
    pub fn around(&self, cell: Cell) -> &[Cell] {
        &self.around[cell.index()]
    }

    /// The cells that meet at a corner.
    pub fn cells_at(&self, corner: Corner) -> &[Cell] {
        &self.at_corner[corner.index()]
    }

    /// The cells at most `steps` away: the cell itself, then ring by ring.
    ///
    /// # Panics
    ///
    /// If `steps` is above [`Grid::FURTHEST`].
    #[inline]
    pub fn near(&self, cell: Cell, steps: usize) -> &[Cell] {
        let rings = &self.rings[cell.index()];
        &rings.cells[..rings.ends[steps].into()]
    }

    /// The same cells, one by one.
    pub fn within(&self, cell: Cell, steps: usize) -> impl Iterator<Item = Cell> {
        self.near(cell, steps).iter().copied()
    }

    /// The same cells, each with its distance.
    pub fn rings(&self, cell: Cell, steps: usize) -> impl Iterator<Item = (Cell, usize)> {
        let ends = &self.rings[cell.index()].ends;
        (0..).zip(self.within(cell, steps)).map(|(place, near)| (near, ends.partition_point(|&end| end <= place)))
    }

    fn find_rings(&self, cell: Cell) -> Rings {
        let mut seen = vec![false; self.cell_count()];
        seen[cell.index()] = true;
        let (mut cells, mut ends, mut next) = (vec![cell], [1; Self::FURTHEST + 1], 0);
        for end in &mut ends[1..] {
            for from in std::mem::replace(&mut next, cells.len())..cells.len() {
                let fresh =
                    self.around(cells[from]).iter().filter(|near| !std::mem::replace(&mut seen[near.index()], true));
                cells.extend(fresh);
            }
            *end = cells.len() as u16;
        }
        Rings { cells, ends }
    }

    /// The outer boundary, counter-clockwise.
    pub fn rim(&self) -> Vec<Corner> {
        let mut next = BTreeMap::new();
        next.extend(self.rim_edges());
        let start = next.keys().next().copied();
        let mut rim: Vec<_> = std::iter::successors(start, |corner| next.remove(corner)).collect();
        rim.pop();
        rim
    }

    /// Whether a point lies in a cell or on its border.
    pub fn contains(&self, cell: Cell, point: [f32; 2]) -> bool {
        let outline = self.outline(cell);
        // The slack keeps rounding from opening cracks between neighbours.
        (0..4).all(|side| leftness(outline[side], outline[(side + 1) % 4], point) >= -1e-5)
    }

    /// The cell under a point.
    pub fn cell_at(&self, point: [f32; 2]) -> Option<Cell> {
        self.cells().find(|&cell| self.contains(cell, point))
    }
}

/// Positive when `point` lies left of the line from `a` to `b`.
fn leftness(a: [f32; 2], b: [f32; 2], point: [f32; 2]) -> f32 {
    (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
}
