//! Where one can walk. People and the player's camera keep to this one graph.
//!
//! Each cell is cut into seven by seven spots. A spot is open if it has a floor and nothing that is drawn stands in it, so
//! the graph knows every step, pier and bench without being told of them. A cell's open spots all hang together, which
//! lets a search go from cell to cell and never be wrong.

mod floor;
mod looking;
mod routes;
mod spots;
mod survey;

use std::sync::Arc;

use glam::{Vec2, Vec3};
use ivyholm_grid::{Cell, Grid};

use self::floor::Floor;
pub(crate) use self::routes::Reach;
pub use self::routes::Route;
use self::spots::ACROSS;
pub(crate) use self::spots::Spots;
use crate::ShadingMap;
use crate::mesh::{Layer, Mesh, Quad};
use crate::site::Site;

/// The most by which two spots side by side may differ in height: from a beach up to the foot of a bridge.
const STEP: f32 = 0.32;
/// A move is checked so often. That is less than the room around any open spot, so none can jump a wall.
const SHUFFLE: f32 = 0.03;

/// Where a pair of feet is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    /// The cell.
    pub cell: Cell,
    /// The point of its floor.
    pub at: Vec3,
}

impl Stance {
    /// The same point, seen from above.
    pub fn point(self) -> Vec2 {
        self.at.truncate()
    }
}

/// The walking graph of one island.
#[derive(PartialEq)]
pub struct Ways {
    grid: Arc<Grid>,
    floors: Vec<Option<Box<Floor>>>,
    /// For each side of each cell, a bit for each spot along it from which one can step over.
    gates: Vec<[u8; 4]>,
}

impl Ways {
    pub(crate) fn none(grid: &Arc<Grid>) -> Self {
        let count = grid.cell_count();
        Self { grid: grid.clone(), floors: vec![None; count], gates: vec![[0; 4]; count] }
    }

    /// Looks at a cell afresh. `meshes` gives those of any cell.
    pub(crate) fn survey<'a>(&mut self, site: Site, ground: &ShadingMap, meshes: &dyn Fn(Cell) -> [&'a Mesh; 2]) {
        self.floors[site.cell.index()] = survey::floor(site, ground, meshes).map(Box::new);
        for side in 0..4 {
            let Some((other, back)) = site.facing(side) else { continue };
            let height = |cell, side, along| self.floor(cell)?.height(spots::from_side(side, along, 0));
            let mut gate = 0_u8;
            for along in 0..ACROSS {
                let heights = height(site.cell, side, along).zip(height(other.cell, back, ACROSS - 1 - along));
                gate |= u8::from(heights.is_some_and(|(here, there)| (here - there).abs() <= STEP)) << along;
            }
            self.gates[site.cell.index()][side] = gate;
            self.gates[other.cell.index()][back] = gate.reverse_bits() >> 1;
        }
    }

    /// Whether a cell must be surveyed again, now that these quads have come or gone.
    pub(crate) fn is_disturbed(&self, cell: Cell, layer: Layer, quads: &[Quad]) -> bool {
        let floor = self.floors[cell.index()].as_deref();
        floor.is_some_and(|floor| quads.iter().any(|quad| survey::in_room(floor.room, layer, quad).is_some()))
    }

    fn floor(&self, cell: Cell) -> Option<&Floor> {
        self.floors[cell.index()].as_deref().filter(|floor| floor.open != Spots::NONE)
    }

    /// The cell under a point that lies in or next to `near`.
    fn cell_under(&self, near: Cell, point: Vec2) -> Option<Cell> {
        self.grid.near(near, 1).iter().copied().find(|&cell| self.grid.contains(cell, point.into()))
    }

    /// Where feet would be at a point in or next to a cell, if one can stand there.
    pub fn stance_at(&self, near: Cell, point: Vec2) -> Option<Stance> {
        let cell = self.cell_under(near, point)?;
        Some(Stance { cell, at: point.extend(self.floor(cell)?.height_at(point)?) })
    }

    /// Whether one can still stand there.
    pub fn holds(&self, stance: Stance) -> bool {
        self.stance_at(stance.cell, stance.point()).is_some_and(|now| (now.at.z - stance.at.z).abs() < STEP)
    }

    /// The same for a point of a route, which may cut the corner of a closed spot by a hair.
    pub(crate) fn holds_near(&self, stance: Stance) -> bool {
        let is_by_an_open_spot = |floor: &Floor| {
            let mut near = (floor.patchwork.around(stance.point(), SHUFFLE) & floor.open).each();
            near.any(|spot| (floor.heights[spot] - stance.at.z).abs() < STEP)
        };
        self.floor(stance.cell).is_some_and(is_by_an_open_spot) || self.holds(stance)
    }

    /// The open spot of a cell that is nearest to a point.
    pub fn stance_in(&self, cell: Cell, near: Vec2) -> Option<Stance> {
        Some(self.stance_among(cell, self.floor(cell)?.open, near)?.0)
    }

    /// The one of some open spots that is nearest to a point, and the spots around it.
    pub(crate) fn stance_among(&self, cell: Cell, spots: Spots, near: Vec2) -> Option<(Stance, Spots)> {
        let floor = self.floor(cell)?;
        let spot = spots.nearest(floor.patchwork.inward(near))?;
        Some((Stance { cell, at: floor.middle_of(spot) }, Spots::one(spot).swollen()))
    }

    /// The spots of a cell where someone can linger: level, clear of walls, and back from its sides.
    pub(crate) fn standing_room(&self, cell: Cell) -> Spots {
        self.floor(cell).map_or(Spots::NONE, |floor| floor.standing_room)
    }

    /// The cells that one can step into from a cell.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        (0..4)
            .filter(move |&side| self.gates[cell.index()][side] != 0)
            .filter_map(move |side| self.grid.across(cell, side))
    }

    /// A short move, unless it ends where one cannot step.
    fn shuffle(&self, from: Stance, by: Vec2) -> Option<Stance> {
        self.stance_at(from.cell, from.point() + by).filter(|to| (to.at.z - from.at.z).abs() <= STEP)
    }

    /// As far along a straight line as one can go, and whether that is all of it.
    fn straight(&self, mut from: Stance, by: Vec2, stride: f32) -> (Stance, bool) {
        let count = (by.length() / stride).ceil();
        for _ in 0..count as usize {
            let Some(next) = self.shuffle(from, by / count) else { return (from, false) };
            from = next;
        }
        (from, true)
    }

    /// Goes as far to one side as there is room for.
    pub(crate) fn sidestep(&self, from: Stance, by: Vec2) -> Stance {
        self.straight(from, by, SHUFFLE).0
    }

    /// Walks on by so much, and slides along whatever is in the way.
    pub fn walk(&self, mut from: Stance, by: Vec2) -> Stance {
        const SWERVES: [f32; 9] = [0.0, 0.35, -0.35, 0.7, -0.7, 1.0, -1.0, 1.3, -1.3];
        let count = (by.length() / SHUFFLE).ceil();
        for _ in 0..count as usize {
            let swerve = |turn: f32| self.shuffle(from, (by / count * turn.cos()).rotate(Vec2::from_angle(turn)));
            from = SWERVES.into_iter().find_map(swerve).unwrap_or(from);
        }
        from
    }
}
