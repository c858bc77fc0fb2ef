//! Gives each column a cell of its own, so that neighbours stay neighbours and streets stay open.
//!
//! It tries the town at many turns and offsets, keeps the one that lies best, and then anneals that by swaps. The random
//! numbers are seeded and the arithmetic is exact or `libm`'s, so a town comes out the same everywhere.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;
use ivyholm_grid::{Cell, Dice, Grid, sort_by_number};
use ivyholm_world::Moment;

use crate::frame::reach;
use crate::settling::{Fitted, settle};
use crate::town::Stack;
use crate::{Frame, Town};

/// The town is drawn so much larger, since a few free cells among its columns let the others move.
const STRETCH: f32 = 1.03;
/// Columns closer than this, in cells, are neighbours.
const NEAR: f32 = 1.2 * STRETCH;
/// Those further apart than this have something between them, and should not come to share a wall.
const APART: f32 = 1.65 * STRETCH;
/// What two neighbours gain by sharing a wall or only a corner, and what two strangers lose by the same.
const BONDS: [f32; 2] = [1.15, 1.0];
const CROWDING: [f32; 2] = [0.25, 0.05];
/// What a column loses for each square cell that it strays from its anchor. It keeps the town's lines straight.
const STRAYING: f32 = 0.25;
/// An anchor follows the moves of the columns so many cells around, and is drawn back to its true place by this weight.
const SMOOTHINGS: usize = 4;
const HOMING: f32 = 0.1;
const STEPS: usize = 16;
const STEPS_OF_TRYING: usize = 3;
/// So many columns are laid in each such step, so a small town is tried in more ways.
const LAID_IN_A_STEP: usize = 12_000;
const MOST_TRIES_IN_A_STEP: usize = 200;
const ROUNDS_IN_A_STEP: usize = 4;
/// For each column.
const SWAPS_IN_A_ROUND: usize = 40;
const FIRST_HEAT: f32 = 0.65;
/// Cells that stay free for the sandbank.
const SPARE_CELLS: usize = 5;
/// Points are looked up in squares, so many to a cell, of a sheet that covers the map.
const SQUARES_TO_A_CELL: f32 = 3.0;
const SHEET: usize = 168;
const NOBODY: u16 = u16::MAX;

/// The grid, in the form that is quickest to ask.
struct Map {
    grid: Arc<Grid>,
    centres: Vec<Vec2>,
    /// The buildable cells around each cell, each with 0 if they share a wall and 1 if only a corner.
    around: Vec<Vec<(Cell, usize)>>,
    /// The buildable cell that is nearest to each square.
    nearest: Vec<Option<Cell>>,
}

fn square_at(point: Vec2) -> [usize; 2] {
    (point * SQUARES_TO_A_CELL + SHEET as f32 / 2.0).to_array().map(|axis| (axis as usize).min(SHEET - 1))
}

impl Map {
    fn new() -> Self {
        let grid = Grid::organic();
        let centres: Vec<Vec2> = grid.cells().map(|cell| grid.centre(cell).into()).collect();
        let around = |cell| {
            let inside = grid.around(cell).iter().filter(|&&other| !grid.in_margin(other));
            inside.map(|&other| (other, usize::from(grid.side_toward(cell, other).is_none()))).collect()
        };
        let (mut nearest, mut distances) = (vec![None; SHEET * SHEET], vec![f32::MAX; SHEET * SHEET]);
        for cell in grid.buildable() {
            let centre = centres[cell.index()];
            let ([left, top], [right, bottom]) = (square_at(centre - 1.0), square_at(centre + 1.0));
            for (x, y) in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
                let middle = (Vec2::new(x as f32, y as f32) + 0.5 - SHEET as f32 / 2.0) / SQUARES_TO_A_CELL;
                let (square, distance) = (y * SHEET + x, middle.distance_squared(centre));
                if distance < distances[square] {
                    (nearest[square], distances[square]) = (Some(cell), distance);
                }
            }
        }
        Self { around: grid.cells().map(around).collect(), centres, nearest, grid }
    }

    /// What is won if the column of one place takes a cell from that of another.
    fn gain(&self, places: &[Vec2], cell: Cell, leaving: Vec2, coming: Vec2) -> f32 {
        let mut gain = 0.0;
        for &(other, touch) in &self.around[cell.index()] {
            let [old, new] = [leaving, coming].map(|place| place.distance_squared(places[other.index()]));
            let bonds = i8::from(new < NEAR * NEAR) - i8::from(old < NEAR * NEAR);
            let strangers = i8::from(new > APART * APART) - i8::from(old > APART * APART);
            gain += f32::from(bonds) * BONDS[touch] - f32::from(strangers) * CROWDING[touch];
        }
        gain
    }

    fn straying(&self, cell: Cell, from: Vec2) -> f32 {
        STRAYING * from.distance_squared(self.centres[cell.index()])
    }

    /// A point beyond the map is drawn in towards the middle.
    fn cell_near(&self, mut point: Vec2) -> Cell {
        loop {
            let [x, y] = square_at(point);
            match self.nearest[y * SHEET + x] {
                Some(cell) => return cell,
                None => point *= 0.97,
            }
        }
    }
}

/// One way to lay the town on the map.
struct Layout {
    /// Where each column would stand if there were no cells.
    places: Vec<Vec2>,
    cells: Vec<Cell>,
    /// The column on each cell, or [`NOBODY`].
    holders: Vec<u16>,
}

impl Layout {
    /// Each column takes the cell under it, and whoever is there makes room by shifting a line of others to a free cell.
    fn of(map: &Map, places: Vec<Vec2>) -> Self {
        let cell_count = map.centres.len();
        let mut layout = Self { cells: Vec::new(), holders: vec![NOBODY; cell_count], places };
        let (mut reached, mut queue) = (vec![(NOBODY, None); cell_count], VecDeque::new());
        for column in 0..layout.places.len() as u16 {
            let mut cell = map.cell_near(layout.places[usize::from(column)]);
            layout.cells.push(cell);
            reached[cell.index()] = (column, None);
            queue.clear();
            while layout.holders[cell.index()] != NOBODY {
                for &(next, _) in &map.around[cell.index()] {
                    if reached[next.index()].0 != column {
                        reached[next.index()] = (column, Some(cell));
                        queue.push_back(next);
                    }
                }
                cell = queue.pop_front().expect("there are more cells than columns");
            }
            while let Some(from) = reached[cell.index()].1 {
                layout.put(layout.holders[from.index()], cell);
                cell = from;
            }
            layout.put(column, cell);
        }
        layout
    }

    fn put(&mut self, column: u16, cell: Cell) {
        self.holders[cell.index()] = column;
        if let Some(own) = self.cells.get_mut(usize::from(column)) {
            *own = cell;
        }
    }

    /// The place of the column on each cell. That of an empty cell is not a number, and so is neither near nor apart.
    fn places_by_cell(&self) -> Vec<Vec2> {
        self.holders.iter().map(|&column| self.places.get(usize::from(column)).copied().unwrap_or(Vec2::NAN)).collect()
    }

    /// How well the whole town stands.
    fn ease(&self, map: &Map) -> f32 {
        let places = self.places_by_cell();
        let of_column = |(&cell, &place)| map.gain(&places, cell, Vec2::NAN, place) - map.straying(cell, place);
        self.cells.iter().zip(&self.places).map(of_column).sum()
    }

    /// Where each column belongs, given how far those around it have had to move. A crowded quarter can then spread as one.
    fn anchors(&self, map: &Map) -> Vec<Vec2> {
        let moved = |(cell, &place): (&Cell, &Vec2)| map.centres[cell.index()] - place;
        let mut moves: Vec<Vec2> = self.cells.iter().zip(&self.places).map(moved).collect();
        for _ in 0..SMOOTHINGS {
            let mean = |(cell, &own): (&Cell, &Vec2)| {
                let others = map.around[cell.index()]
                    .iter()
                    .filter_map(|(other, _)| moves.get(usize::from(self.holders[other.index()])));
                let (sum, count) = others.fold((own, 1.0 + HOMING), |(sum, count), &other| (sum + other, count + 1.0));
                sum / count
            };
            moves = self.cells.iter().zip(&moves).map(mean).collect();
        }
        self.places.iter().zip(moves).map(|(&place, moved)| place + moved).collect()
    }

    /// One round of swaps. With more heat, it takes more of those that make things worse.
    fn anneal(&mut self, map: &Map, dice: &mut Dice, heat: f32) {
        let (mut places, anchors) = (self.places_by_cell(), self.anchors(map));
        let mut luck = dice.word();
        for _ in 0..SWAPS_IN_A_ROUND {
            for column in 0..self.cells.len() {
                // The dice are too slow for this loop.
                luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                let from = self.cells[column];
                let around = &map.around[from.index()];
                let to = around[((luck >> 48) as usize * around.len()) >> 16].0;
                let other = self.holders[to.index()];
                // The two are around each other either way, so they are weighed as if the other were not there.
                let [own, others] = [from, to].map(|cell| std::mem::replace(&mut places[cell.index()], Vec2::NAN));
                let pull = |anchor: &Vec2| map.straying(from, *anchor) - map.straying(to, *anchor);
                let gain =
                    map.gain(&places, to, others, own) + map.gain(&places, from, own, others) + pull(&anchors[column])
                        - anchors.get(usize::from(other)).map_or(0.0, pull);
                let chance = f32::from((luck >> 32) as u16) / 65536.0;
                let swaps = gain >= 0.0 || gain > -8.0 * heat && libm::expf(gain / heat) > chance;
                (places[from.index()], places[to.index()]) = if swaps { (others, own) } else { (own, others) };
                if swaps {
                    self.put(column as u16, to);
                    self.put(other, from);
                }
            }
        }
    }
}

/// The work of fitting a town, in steps that are short enough to draw a frame between.
pub struct Fitting {
    map: Map,
    stacks: Vec<Stack>,
    /// Where each of those lies from the frame's middle.
    offsets: Vec<Vec2>,
    columns_in_town: usize,
    best: Option<(f32, Layout)>,
    dice: Dice,
    steps_taken: usize,
}

impl Fitting {
    /// Begins to fit the columns in a frame. If those are more than there are cells, the outermost are left out.
    pub fn new(town: &Town, frame: Frame) -> Self {
        let map = Map::new();
        let mut stacks: Vec<Stack> = frame.stacks(town).copied().collect();
        sort_by_number(&mut stacks, |stack| reach(stack.position() - frame.centre).to_bits().into());
        stacks.truncate(map.grid.buildable().count() - SPARE_CELLS);
        let offsets = stacks.iter().map(|stack| stack.position() - frame.centre).collect();
        Self {
            map,
            stacks,
            offsets,
            columns_in_town: town.column_count(),
            best: None,
            dice: Dice::new(0),
            steps_taken: 0,
        }
    }

    /// How far it has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.steps_taken as f32 / STEPS as f32
    }

    /// Takes a step, and says whether any is left.
    pub fn advance(&mut self) -> bool {
        match (self.steps_taken, &mut self.best) {
            (STEPS.., _) => return false,
            (STEPS_OF_TRYING.., Some((_, layout))) => {
                let heat = FIRST_HEAT * (STEPS - 1 - self.steps_taken) as f32 / (STEPS - 1 - STEPS_OF_TRYING) as f32;
                for _ in 0..ROUNDS_IN_A_STEP {
                    layout.anneal(&self.map, &mut self.dice, heat);
                }
            }
            _ => {
                for _ in 0..(LAID_IN_A_STEP / self.stacks.len().max(1)).min(MOST_TRIES_IN_A_STEP) {
                    self.try_a_pose();
                }
            }
        }
        self.steps_taken += 1;
        self.steps_taken < STEPS
    }

    /// Takes any steps that are left, and gives the island, newly built at `now`.
    pub fn finish(&mut self, now: Moment) -> Fitted {
        while self.advance() {}
        let cells = self.best.as_ref().map_or(&[][..], |(_, layout)| &layout.cells);
        settle(&self.stacks, cells, self.columns_in_town, now)
    }

    /// Only a sixth of a turn keeps a full frame on the map. A smaller town can lie any way, and further off the middle.
    fn try_a_pose(&mut self) {
        let room = Frame::REACH - self.offsets.iter().map(|offset| offset.length()).fold(0.0, f32::max);
        let degrees = if room > 0.0 { self.dice.below(360) } else { self.dice.below(6) * 60 };
        let (sine, cosine) = libm::sincosf((degrees as f32).to_radians());
        let shift =
            Vec2::from([(); 2].map(|()| self.dice.below(201) as f32 / 100.0 - 1.0)) * (room * 0.7).clamp(0.5, 3.0);
        let places = self.offsets.iter().map(|&offset| Vec2::new(cosine, sine).rotate(offset) * STRETCH + shift);
        let layout = Layout::of(&self.map, places.collect());
        let ease = layout.ease(&self.map);
        if self.best.as_ref().is_none_or(|(best, _)| ease > *best) {
            self.best = Some((ease, layout));
        }
    }
}
