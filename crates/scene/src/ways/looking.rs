//! What someone on foot asks of the graph: where to begin, which way to face, and where a tap leads.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use ivyholm_grid::{Cell, sort_by_number};
use ivyholm_world::{Ground, Island};

use super::{Spots, Stance, Ways};
use crate::Ray;
use crate::site::{BASE, FLOOR, Site};

/// Whether it has trees or boulders, which a line of sight does not know of.
fn is_overgrown(site: Site) -> bool {
    let is_wild = matches!(site.island.ground(site.cell), Ground::Forest | Ground::Rock);
    !site.is_built() && (is_wild || site.island.is_wooded(site.cell))
}

impl Ways {
    /// Near the middle of a cell, and clear of walls if it has such room.
    pub fn heart_of(&self, cell: Cell) -> Option<Stance> {
        let centre = self.grid.centre(cell).into();
        let clear = self.stance_among(cell, self.standing_room(cell), centre);
        clear.map(|(stance, _)| stance).or_else(|| self.stance_in(cell, centre))
    }

    /// Where a walk near a point should begin. A street is worth a few more steps, and so are a good view,
    /// not being shut in, and not being face to face with one of the crowd.
    pub fn start_near(&self, island: &Island, point: Vec2, crowd: &[Vec3]) -> Option<Stance> {
        const CANDIDATES: usize = 16;
        const ROOMY: usize = 8;
        let detour = |cell: Cell| {
            let site = Site { island, cell };
            // From a hilltop beside a town one sees only its roofs.
            let walls =
                site.near(if site.is_paved() { 3 } else { 1 }).filter(|other| other.has_floor(site.base())).count();
            let drawbacks = [
                (!site.is_way(), 1.5),
                (walls == 0, 5.0),
                (walls < 2, 1.5),
                (site.height() > 0 || is_overgrown(site), 2.0),
            ];
            site.centre().distance(point)
                + drawbacks.map(|(is_so, cells)| if is_so { cells } else { 0.0 }).iter().sum::<f32>()
        };
        let mut cells: Vec<(Cell, i64)> = Vec::new();
        for cell in self.grid.cells().filter(|&cell| self.floor(cell).is_some()) {
            cells.push((cell, (detour(cell) * 100.0) as i64));
        }
        sort_by_number(&mut cells, |&(_, detour)| detour);
        let shut_in = |cell| ROOMY.saturating_sub(self.reach(cell, &|_, cost| cost > 40).cells.len()) as i64;
        let rated = cells.into_iter().take(CANDIDATES).filter_map(|(cell, detour)| {
            let (here, is_cramped) = (self.heart_of(cell)?, self.standing_room(cell) == Spots::NONE);
            let jostlers = crowd.iter().filter(|other| other.distance(here.at) < 0.75).count() as i64;
            Some((
                here,
                detour + shut_in(cell) * 40 + i64::from(is_cramped) * 200 + jostlers * 250
                    - i64::from(self.best_look(island, here).0) / 2,
            ))
        });
        Some(rated.min_by_key(|&(_, flaws)| flaws)?.0)
    }

    /// The way to face for a good first look: down a street, and at houses.
    pub fn outlook(&self, island: &Island, from: Stance) -> Vec2 {
        self.best_look(island, from).1
    }

    /// How good that look is, and its way.
    fn best_look(&self, island: &Island, from: Stance) -> (i32, Vec2) {
        const WAYS: usize = 16;
        const FIRST_STROLL: f32 = 1.5;
        let worth = |way: &Vec2| {
            let depth = |turn: f32| {
                let direction = way.rotate(Vec2::from_angle(turn)).extend(0.0);
                self.sight(island, from, Ray { origin: from.at.with_z(from.at.z + 0.4), direction }, 4.0).1
            };
            let sight = (depth(0.0) * 2.0 + depth(-0.35) + depth(0.35)) / 4.0;
            let is_ahead =
                |&cell: &Cell| (Vec2::from(self.grid.centre(cell)) - from.point()).normalize_or_zero().dot(*way) > 0.75;
            let here = Site { island, cell: from.cell };
            let ahead = |rings| here.near(rings).filter(|other| is_ahead(&other.cell));
            let houses = ahead(5).filter(|other| other.height() > 0 && other.top() > here.base()).count();
            let thickets = ahead(2).filter(|&other| is_overgrown(other)).count().min(3) as f32;
            let clear = self.straight(from, *way * 3.0, 0.1).0.point().distance(from.point());
            // However fine the view, a first tap ahead must lead somewhere.
            let dead_end = (FIRST_STROLL - clear).max(0.0) * 8.0;
            ((sight * 1.3 + clear * 0.5 + (houses as f32).sqrt().min(3.0) * 1.4 - thickets - dead_end) * 100.0) as i32
        };
        (0..WAYS)
            .map(|way| Vec2::from_angle(way as f32 / WAYS as f32 * TAU))
            .map(|way| (worth(&way), way))
            .max_by_key(|&(worth, _)| worth)
            .unwrap_or((0, Vec2::Y))
    }

    /// Whether nothing built, and no hill, stands between someone's eyes and a point.
    pub fn sees(&self, island: &Island, from: Stance, point: Vec3) -> bool {
        let origin = from.at.with_z(from.at.z + crate::View::EYE_HEIGHT);
        let (direction, distance) = (point - origin).normalize_and_length();
        self.sight(island, from, Ray { origin, direction }, distance).1 >= distance
    }

    /// The stances that a ray passes over, and how far it gets before it meets a floor, a house or a hill.
    fn sight(&self, island: &Island, from: Stance, ray: Ray, furthest: f32) -> (Vec<Stance>, f32) {
        const STRIDE: f32 = 0.05;
        let (mut cell, mut passed, mut gone) = (from.cell, Vec::new(), 0.0);
        while gone < furthest {
            let point = ray.origin + ray.direction * gone;
            let Some(under) = self.cell_under(cell, point.truncate()) else { return (passed, furthest) };
            let (site, stance) = (Site { island, cell: under }, self.stance_at(under, point.truncate()));
            let storey = (((point.z - BASE) / FLOOR).max(0.0) as usize).min(15);
            let is_in_gateway = storey == site.base() && self.floor(under).is_some();
            if point.z < site.ground_level() as f32 * FLOOR || site.has_floor(storey) && !is_in_gateway {
                break;
            }
            passed.extend(stance);
            if stance.is_some_and(|stance| point.z <= stance.at.z) {
                break;
            }
            (cell, gone) = (under, gone + STRIDE);
        }
        (passed, gone)
    }

    /// Where a tap along a ray leads: the last place under it that can be walked to, a little short of any wall.
    pub fn aim(&self, island: &Island, from: Stance, ray: Ray) -> Option<Stance> {
        let (reach, (mut passed, _)) =
            (self.reach(from.cell, &|_, cost| cost > 160), self.sight(island, from, ray, 14.0));
        passed.retain(|stance| reach.has(stance.cell));
        let last = *passed.last()?;
        let has_room =
            |stance: &&Stance| self.straight(**stance, ray.direction.truncate().normalize_or_zero() * 0.3, 0.1).1;
        Some(*passed.iter().rev().take(8).find(has_room).unwrap_or(&last))
    }

    /// The heart of the next cell in a direction, if one can step into it.
    pub fn next_place(&self, from: Stance, way: Vec2) -> Option<Stance> {
        let straightness = |cell: Cell| {
            let onward = Vec2::from(self.grid.centre(cell)) - Vec2::from(self.grid.centre(from.cell));
            (onward.normalize().dot(way) * 100.0) as i32
        };
        self.heart_of(
            self.exits(from.cell).max_by_key(|&cell| straightness(cell)).filter(|&cell| straightness(cell) > 45)?,
        )
    }

    /// A place from which someone is seen from about a cell away. For someone indoors, it is their house that is.
    pub fn vantage(&self, island: &Island, of: Stance) -> Option<Stance> {
        let flaws = |here: &Stance| {
            let is_hidden = !self.sees(island, *here, of.at.with_z(of.at.z + 0.3));
            ((here.at.distance(of.at) - 1.1).abs() * 100.0) as i32 + i32::from(is_hidden) * 300
        };
        self.grid.within(of.cell, 3).filter_map(|cell| self.heart_of(cell)).min_by_key(flaws)
    }

    /// The stance nearest to a point that can be walked to.
    pub fn nearest_to(&self, from: Stance, point: Vec2) -> Option<Stance> {
        let cells = self.reach(from.cell, &|_, _| false).cells.into_iter();
        let distance = |&(cell, _): &(Cell, u16)| point.distance_squared(self.grid.centre(cell).into()).to_bits();
        self.heart_of(cells.min_by_key(distance)?.0)
    }
}
