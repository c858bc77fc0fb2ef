//! Towns that need the land shaped, each made with the strokes and taps that a player has.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;
use ivyholm_grid::{Cell, Dice, Grid, mix};
use ivyholm_world::{Age, Colour, Form, Founding, Island, Moment, Sea, Shaping, Work};

use crate::islands::{START, tap};

const SLATE: u8 = 15;

/// A player at work on a new sea.
pub(crate) struct Town {
    pub sea: Sea,
    grid: Arc<Grid>,
    dice: Dice,
}

/// The first seed that gives the player's island this form.
pub(crate) fn seed_of(form: Form) -> u64 {
    (1..).find(|&seed| Form::of(mix(seed, 0)) == form).expect("every form has seeds")
}

fn nearest(grid: &Grid, point: Vec2) -> Cell {
    let distance = |&cell: &Cell| Vec2::from(grid.centre(cell)).distance(point).to_bits();
    grid.cells().min_by_key(distance).expect("the grid has cells")
}

impl Town {
    fn on(form: Form) -> Self {
        let sea = Sea::found(&Founding { seed: seed_of(form), neighbours: 0, ..Founding::default() }, START);
        Self { sea: sea.expect("the founding is valid"), grid: Grid::organic(), dice: Dice::new(1) }
    }

    /// One with nothing but a sandbank.
    fn at_sea(seed: u64) -> Self {
        let sea = Sea::found(&Founding { seed, neighbours: 0, sandbank: true, ..Founding::default() }, START);
        Self { sea: sea.expect("the founding is valid"), grid: Grid::organic(), dice: Dice::new(1) }
    }

    pub(crate) fn island(&self) -> &Island {
        self.sea.island()
    }

    /// The same town, left to its director for a year.
    pub(crate) fn a_year_on(&self) -> Sea {
        let mut sea = self.sea.clone();
        sea.catch_up(START.after(Age::days(365)));
        sea
    }

    fn place(&self, cell: Cell) -> Vec2 {
        self.grid.centre(cell).into()
    }

    fn level(&self, cell: Cell) -> i8 {
        self.island().shape(cell).level()
    }

    fn is_land(&self, cell: Cell) -> bool {
        self.island().ground(cell).is_land()
    }

    /// Whether it has no house, paving or canal.
    fn is_spare(&self, cell: Cell) -> bool {
        self.island().height(cell) == 0 && self.island().shape(cell).is_open()
    }

    /// A refused stroke does nothing, as in the game.
    fn stroke(&mut self, shaping: Shaping, cells: &[Cell]) {
        let _ = self.sea.island_mut().stroke(shaping, cells, Moment(0));
    }

    /// Strokes of Raise and Dig, until the land among these cells is at one level.
    fn grade(&mut self, cells: &[Cell], level: i8) {
        for shaping in [Shaping::Raise, Shaping::Dig].repeat(6) {
            let is_off =
                |cell: Cell| if shaping == Shaping::Dig { self.level(cell) > level } else { self.level(cell) < level };
            let off: Vec<Cell> = cells.iter().copied().filter(|&cell| self.is_land(cell) && is_off(cell)).collect();
            self.stroke(shaping, &off);
        }
    }

    fn build(&mut self, cell: Cell, floors: usize, colours: &[u8]) {
        let colour = Colour::new(colours[self.dice.below(colours.len())]);
        tap(self.sea.island_mut(), cell, floors, colour);
    }

    fn open_ground_floor(&mut self, cell: Cell) {
        let _ = self.sea.island_mut().work(cell, Work::EraseFloor(0), Moment(0));
    }

    /// So many cells straight on along the grid, from `start` toward a direction.
    fn line(&self, start: Cell, toward: Vec2, length: usize) -> Vec<Cell> {
        let worth = |side| {
            self.grid
                .across(start, side)
                .map_or(f32::MIN, |next| (self.place(next) - self.place(start)).normalize().dot(toward))
        };
        let side = (0..4).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(0);
        let step = |&(cell, side): &(Cell, usize)| {
            let next = self.grid.across(cell, side)?;
            Some((next, self.grid.side_toward(next, cell)? + 2))
        };
        std::iter::successors(Some((start, side)), step).map(|(cell, _)| cell).take(length).collect()
    }

    fn line_through(&self, middle: Cell, toward: Vec2, reach: usize) -> Vec<Cell> {
        let onward = self.line(middle, toward, reach + 1);
        let back = self.line(middle, self.place(middle) - self.place(onward[1]), reach + 1);
        back.into_iter().rev().chain(onward.into_iter().skip(1)).collect()
    }

    fn ring(&self, middle: Cell, distance: usize) -> Vec<Cell> {
        self.grid.rings(middle, distance).filter(|&(_, ring)| ring == distance).map(|(cell, _)| cell).collect()
    }

    /// Of the cells with the most land so many rings round them, the nearest to the clearing.
    fn inland(&self, rings: usize) -> Cell {
        let clearing = self.place(self.island().clearing());
        let water = |cell| self.grid.within(cell, rings).filter(|&near| !self.is_land(near)).count();
        let land = self.grid.buildable().filter(|&cell| self.is_land(cell));
        land.min_by_key(|&cell| (water(cell), (self.place(cell).distance(clearing) * 100.0) as u32))
            .expect("a new island has land")
    }
}

pub(crate) fn venice() -> Town {
    let mut town = Town::on(Form::Crescent);
    let grid = town.grid.clone();
    let crossing = town.line(town.island().clearing(), Vec2::NEG_Y, 2)[1];
    let (grand, cross) =
        (town.line_through(crossing, Vec2::Y, 6)[..11].to_vec(), town.line_through(crossing, Vec2::X, 5));
    let canals = [&grand[..], &cross].concat();
    let is_near = |cells: &[Cell], cell, rings| grid.within(cell, rings).any(|near| cells.contains(&near));
    let quarter: Vec<Cell> = grid.cells().filter(|&cell| is_near(&canals, cell, 2)).collect();
    town.grade(&quarter, 0);
    town.stroke(Shaping::Dig, &canals);

    let offset = |cell| Vec2::from(grid.centre(cell)) - Vec2::from(grid.centre(crossing));
    let spare = |town: &Town, fits: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
        grid.cells().filter(|&cell| !canals.contains(&cell) && town.is_spare(cell) && fits(cell)).collect()
    };
    let is_square = |cell| offset(cell).x > 0.0 && offset(cell).y < 0.0 && is_near(&grand[2..6], cell, 3);
    let is_inshore = |cell| offset(cell).y > offset(grand[2]).y - 1.0;
    town.stroke(
        Shaping::Pave,
        &spare(&town, &|cell| is_inshore(cell) && (is_near(&grand, cell, 1) || is_square(cell))),
    );
    for bridge in [grand[3], grand[8], cross[4], cross[6]] {
        town.stroke(Shaping::Pave, &[bridge]);
    }
    let is_waterside = |cell| is_near(&grand[2..], cell, 2) || offset(cell).y > 0.0 && is_near(&cross, cell, 1);
    for cell in spare(&town, &|cell| is_waterside(cell) && offset(cell).y > -4.5) {
        let floors = 2 + town.dice.below(2) + usize::from(offset(cell).y > 2.0);
        town.build(cell, floors, &[0, 1, 1, 2, 11, 13, 14]);
    }
    town.build(town.line(grand[4], Vec2::X, 5)[4], 6, &[0]);
    town
}

pub(crate) fn hill_village() -> Town {
    let mut town = Town::on(Form::Peak);
    let (grid, foot) = (town.grid.clone(), town.island().clearing());
    let height =
        |cell| grid.within(cell, 1).map(|near| town.level(near)).sum::<i8>() as f32 / grid.near(cell, 1).len() as f32;
    let summit = grid.cells().max_by(|&a, &b| height(a).total_cmp(&height(b))).expect("the grid has cells");
    let mut lanes = Vec::new();
    for start in [foot, town.line(foot, Vec2::X, 4)[3], town.line(foot, Vec2::NEG_X, 4)[3]] {
        let lane = way_up(&town, start, summit);
        // Each cell is at most one level above the last, so that steps can join them.
        for pair in lane.windows(2) {
            let level = town.level(pair[1]).min(town.level(pair[0]) + 1);
            town.grade(&pair[1..], level);
        }
        town.stroke(Shaping::Pave, &lane);
        lanes.extend(lane);
    }
    town.build(summit, 5, &[14]);
    let is_behind = |town: &Town, cell: Cell, lane: Cell| town.place(cell).y > town.place(lane).y - 0.3;
    for (lane, cell) in lanes.into_iter().flat_map(|lane| grid.around(lane).iter().map(move |&cell| (lane, cell))) {
        let hides_steps =
            grid.beside(cell).any(|near| town.island().shape(near).is_paved() && !is_behind(&town, cell, near));
        if town.is_spare(cell)
            && town.is_land(cell)
            && is_behind(&town, cell, lane)
            && !hides_steps
            && !grid.near(summit, 1).contains(&cell)
        {
            let floors = 1 + town.dice.below(3) / 2;
            town.build(cell, floors, &[14, 14, 1, 2, 13]);
        }
    }
    town
}

/// The shortest way over land, edge to edge.
fn way_up(town: &Town, from: Cell, to: Cell) -> Vec<Cell> {
    let (mut next, mut frontier) = (vec![None; town.grid.cell_count()], VecDeque::from([to]));
    while let Some(cell) = frontier.pop_front() {
        for near in town.grid.beside(cell).filter(|&near| near != to && town.is_land(near)) {
            if next[near.index()].is_none() {
                next[near.index()] = Some(cell);
                frontier.push_back(near);
            }
        }
    }
    std::iter::successors(Some(from), |cell| next[cell.index()]).collect()
}

pub(crate) fn castle() -> Town {
    let mut town = Town::on(Form::Twins);
    let middle = town.inland(4);
    let (grounds, walls) = (town.grid.within(middle, 6).collect::<Vec<_>>(), town.ring(middle, 2));
    town.grade(&grounds, 0);
    town.stroke(Shaping::Dig, &town.ring(middle, 3));
    let approach = town.line(middle, Vec2::NEG_Y, 6);
    town.stroke(Shaping::Pave, &[&town.ring(middle, 1), &approach[..]].concat());
    let gate = approach[2];
    for &cell in &walls {
        let is_corner = town.grid.beside(cell).filter(|&near| town.island().shape(near).is_canal()).count() >= 2;
        town.build(cell, if is_corner && cell != gate { 4 } else { 2 }, &[SLATE]);
    }
    town.open_ground_floor(gate);
    let keep = town.line(middle, Vec2::Y, 2)[1];
    town.build(keep, 6, &[SLATE]);
    town
}

pub(crate) fn stilt_village() -> Town {
    let mut town = Town::on(Form::Crescent);
    let out = town.line(town.island().clearing(), Vec2::NEG_Y, 14);
    let shore = out.iter().position(|&cell| !town.is_land(cell)).expect("the sea lies south of a clearing");
    let spine = out[shore - 1..shore + 7].to_vec();
    let walks = [spine.clone(), town.line_through(spine[3], Vec2::X, 3), town.line_through(spine[7], Vec2::X, 3)];
    for walk in &walks {
        town.stroke(Shaping::Pave, walk);
    }
    for cell in walks.concat() {
        let is_behind = |&near: &Cell| town.place(near).y > town.place(cell).y + 0.4;
        let has_room = |near: &Cell| {
            town.is_spare(*near)
                && !town.is_land(*near)
                && town.grid.beside(*near).all(|other| town.island().height(other) == 0)
        };
        if let Some(hut) = town.grid.beside(cell).filter(is_behind).find(has_room) {
            town.build(hut, 2, &[3, 5, 7, 9, 12, 12]);
            town.open_ground_floor(hut);
        }
    }
    town
}

/// A town of every colour that climbs from its quays to one tower, off a wooded shore.
pub(crate) fn port() -> Town {
    use Shaping::{Pave, Raise};
    let mut town = Town::on(Form::Crescent);
    let grid = town.grid.clone();
    let middle = town.line(town.island().clearing(), Vec2::NEG_Y, 6)[5];
    let offset = |cell| (Vec2::from(grid.centre(cell)) - Vec2::from(grid.centre(middle))) * Vec2::new(0.72, 1.0);
    let within = |reach: f32| -> Vec<Cell> { grid.buildable().filter(|&cell| offset(cell).length() < reach).collect() };
    town.grade(&within(4.2), 0);
    town.stroke(Pave, &within(3.9));
    town.stroke(Raise, &within(2.4));
    let mole = town.line(town.line(middle, Vec2::X, 5)[4], Vec2::new(0.8, -0.6), 5);
    town.stroke(Pave, &mole);
    town.build(mole[4], 3, &[14]);
    let lane = town.line(middle, Vec2::new(-0.2, -1.0), 5);
    for cell in within(3.7) {
        let distance = offset(cell).length();
        let is_open =
            lane[2..].contains(&cell) || distance > 2.0 && town.dice.below(9) < 3 + usize::from(distance > 3.0) * 2;
        let floors = match distance {
            _ if cell == middle => 8,
            ..1.1 => 3 + town.dice.below(3),
            ..2.0 => 1 + town.dice.below(2) * 2,
            _ => [1, 1, 1, 2, 2, 3][town.dice.below(6)],
        };
        let is_level_with = |other| town.island().height(other) == floors && town.level(other) == town.level(cell);
        let floors = floors + usize::from(grid.beside(cell).any(is_level_with) && town.dice.below(4) > 0);
        if !is_open {
            town.build(cell, floors, if distance < 1.1 { &[14, 14, 2] } else { &[0, 0, 2, 6, 7, 8, 11, 14, 14] });
        }
    }
    town.open_ground_floor(lane[1]);
    town
}

/// A steep town on quays in the open sea, with a chapel rock beside it.
pub(crate) fn citadel() -> Town {
    // Where each house stands, its floors and its colour.
    const HOUSES: [(f32, f32, usize, u8); 24] = [
        (0.3, 1.6, 7, 14),
        (-0.7, 1.5, 5, 14),
        (1.3, 1.6, 4, 11),
        (-0.6, 0.6, 2, 2),
        (0.4, 0.6, 2, 2),
        (-1.7, 1.6, 3, 6),
        (-2.6, 1.2, 2, 6),
        (2.4, 1.8, 3, 14),
        (2.6, 0.6, 2, 14),
        (3.3, 1.2, 1, 14),
        (-2.2, -0.5, 1, 11),
        (-1.3, -0.7, 1, 11),
        (1.8, -0.6, 1, 0),
        (-4.2, 0.2, 4, 0),
        (-3.9, -1.2, 1, 2),
        (-3.0, -2.0, 1, 8),
        (-3.2, 2.0, 2, 14),
        (2.2, -2.0, 1, 14),
        (3.1, -1.6, 1, 6),
        (4.4, 0.0, 3, 2),
        (4.2, 1.2, 1, 8),
        (8.9, 4.6, 3, 14),
        (8.0, 4.1, 1, 0),
        (0.4, 2.6, 3, 14),
    ];
    let mut town = Town::at_sea(4);
    let grid = town.grid.clone();
    let oval = |middle: [f32; 2], radii: [f32; 2]| -> Vec<Cell> {
        let is_inside =
            |&cell: &Cell| ((Vec2::from(grid.centre(cell)) - Vec2::from(middle)) / Vec2::from(radii)).length() < 1.0;
        grid.cells().filter(is_inside).collect()
    };
    let sand: Vec<Cell> = grid.cells().filter(|&cell| town.is_land(cell)).collect();
    town.stroke(Shaping::Pave, &[oval([0.0, -0.2], [5.6, 3.7]), oval([8.7, 4.0], [1.7, 1.5]), sand].concat());
    town.stroke(Shaping::Raise, &oval([0.0, 0.7], [3.7, 2.3]));
    town.stroke(Shaping::Raise, &oval([0.1, 1.3], [2.2, 1.4]));
    for (x, y, floors, colour) in HOUSES {
        let cell = nearest(&grid, Vec2::new(x, y));
        if town.island().height(cell) == 0 {
            town.build(cell, floors, &[colour]);
        }
    }
    town.open_ground_floor(nearest(&grid, Vec2::new(0.4, 0.6)));
    // A slender tower rises behind the shoulder of the keep, and a house closes the quay.
    for (x, y, floors, colour) in [(2.9, 2.8, 6, 14), (-4.9, -0.9, 2, 1)] {
        town.build(nearest(&grid, Vec2::new(x, y)), floors, &[colour]);
    }
    town
}

/// A big white town on a hill in the open sea, with a harbour between two moles.
pub(crate) fn hill_port() -> Town {
    let mut town = Town::at_sea(2);
    let grid = town.grid.clone();
    const SCALE: f32 = 1.3;
    let place = |cell| Vec2::from(grid.centre(cell)) / SCALE;
    // How far inland a cell is, from 1 at the summit or the headland's middle to 0 at the quay.
    let inland = |cell| {
        let (hill, headland) = (place(cell) - Vec2::new(-3.0, 3.0), place(cell) - Vec2::new(6.0, -2.0));
        f32::max(1.0 - (hill / Vec2::new(8.5, 7.0)).length(), 0.55 - (headland / Vec2::new(11.0, 7.5)).length())
    };
    let beyond = |depth: f32| -> Vec<Cell> { grid.buildable().filter(|&cell| inland(cell) > depth).collect() };
    town.stroke(Shaping::Pave, &beyond(0.0));
    for depth in [0.36, 0.55, 0.72] {
        town.stroke(Shaping::Raise, &beyond(depth));
    }
    for (start, toward) in
        [(Vec2::new(-8.0, -2.0), Vec2::new(0.2, -1.0)), (Vec2::new(3.0, -5.0), Vec2::new(-1.0, -0.5))]
    {
        let mole = town.line(nearest(&grid, start * SCALE), toward, 6);
        town.stroke(Shaping::Pave, &mole);
        town.build(mole[5], 3, &[14]);
    }
    let summit = nearest(&grid, Vec2::new(-3.0, 3.0) * SCALE);
    let streets = [Vec2::NEG_Y, Vec2::X, Vec2::NEG_X].map(|toward| town.line(summit, toward, 18)).concat();
    let square: Vec<Cell> = grid.within(nearest(&grid, Vec2::new(5.0, -2.0) * SCALE), 1).collect();
    town.build(summit, 6, &[14]);
    for cell in beyond(0.1).into_iter().filter(|cell| !streets.contains(cell) && !square.contains(cell)) {
        // Houses of one terrace are of one height and colour, and so share a roof. The next terrace differs.
        let [along, row] = (place(cell) / Vec2::new(2.3, 0.95)).floor().as_ivec2().to_array();
        let floors = [1, 2, 1, 3][(along + row).rem_euclid(4) as usize];
        let colour = [14, 14, 14, 1, 14, 13, 2, 14, 0][mix(along as u64, row as u64) as usize % 9];
        if town.dice.below(6) > 0 {
            town.build(cell, floors, &[colour]);
        }
    }
    town
}
