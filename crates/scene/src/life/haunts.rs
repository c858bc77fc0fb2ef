//! Gives each person their places. They choose in the order of their coming, and nobody takes another's.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::{Ground, Inhabitant, Species, StructureKind, Trade};

use super::Doing;
use super::hours::Haunt;
use crate::edge::Edge;
use crate::luck::Luck;
use crate::site::{BASE, FLOOR, STREET, Site, level};
use crate::streets::Paving;
use crate::town::{DOCK_DECK, balcony, dock_side, door_side, way_out};
use crate::ways::{Reach, Spots, Stance, Ways};

/// Nobody goes further than this from their door. A cell of street costs 2.
const FURTHEST: u16 = 36;
/// So many share a cell for one purpose.
const COMPANY: u8 = 3;
/// How far below their seat the soles of someone who sits would be if they stood.
const HIP: f32 = 0.1;
/// The height of a bench.
const SEAT: f32 = 0.09;

/// A place to be.
#[derive(Clone)]
pub(super) struct Place {
    /// Where it is reached from, on the graph.
    pub approach: Option<Stance>,
    /// The last steps, which leave the graph: over a threshold, on to a bench, or out in a boat.
    pub beyond: Vec<Stance>,
    /// Where they then are. That may lie behind the door that they went in by.
    pub stance: Stance,
    pub facing: Vec2,
    pub doing: Doing,
}

impl Place {
    fn standing(stance: Stance, facing: Vec2, doing: Doing) -> Self {
        Self { approach: Some(stance), beyond: Vec::new(), stance, facing, doing }
    }

    pub(super) fn indoors(home: Site) -> Self {
        let stance = Stance { cell: home.cell, at: home.centre().extend(home.lift() + level(0)) };
        Self { approach: None, beyond: Vec::new(), stance, facing: Vec2::Y, doing: Doing::AtHome }
    }
}

#[derive(Clone, Copy)]
struct Uses {
    /// A bit for each trade that works there.
    trades: u32,
    /// How much of a meeting place it is.
    draw: i16,
    /// How much it lies behind houses, as the sun and the usual camera see it.
    shade: i16,
}

/// What a cell is good for, and who has it so far.
#[derive(Clone, Default)]
struct Lot {
    /// They are found when first asked for.
    uses: Option<Uses>,
    taken: Spots,
    company: [u8; 5],
    seats: u8,
    has_boat: bool,
}

#[derive(Default)]
pub(super) struct Lots(Vec<Lot>);

fn trades_at(site: Site) -> u32 {
    use StructureKind::*;
    let beside = site.beside().filter_map(Site::structure).fold(0, |kinds, kind| kinds | 1 << kind as u32);
    let (is_on, is_by) = (|kind| site.structure() == Some(kind), |kind| beside >> kind as u32 & 1 == 1);
    let works_here = |trade: &&Trade| match trade {
        Trade::Keeper => is_by(Lighthouse),
        Trade::Farmer => is_on(Field),
        Trade::Miller => is_by(Windmill),
        Trade::Fisher => site.base() == 0 && site.beside().any(Site::is_open_water),
        Trade::Librarian => is_by(Library),
        Trade::Merchant | Trade::Weaver => is_by(Market),
        Trade::Boatbuilder => is_by(Harbour) || is_by(Jetty),
        Trade::Gardener | Trade::Healer => is_on(Garden),
        Trade::Shepherd => {
            site.island.life().animals.iter().any(|one| one.cell == site.cell && one.kind == Species::Sheep)
        }
        Trade::Forester => site.island.ground(site.cell) == Ground::Forest || is_on(Tree),
        Trade::Baker | Trade::Storyteller => is_by(Well),
        Trade::Carpenter | Trade::Child => false,
    };
    Trade::ALL.iter().filter(works_here).fold(0, |trades, &trade| trades | 1 << trade as u32)
}

/// A square is best, then a well or a market, and failing those any open place among many houses.
fn draw_of(site: Site) -> i16 {
    let is_public = |other: Site| matches!(other.structure(), Some(StructureKind::Well | StructureKind::Market));
    let kind = match site.paving() {
        _ if site.height() > 0 => 0,
        Some(Paving::Square) => 40,
        _ if site.beside().any(is_public) => 24,
        _ if site.is_way() => 6,
        _ => 0,
    };
    kind + site.near(2).filter(|other| other.height() > 0).count().min(8) as i16 * 2
}

fn shade_of(site: Site) -> i16 {
    let hides = |other: &Site| {
        let offset = other.centre() - site.centre();
        let rise = (other.top() as f32 - site.base() as f32 + 0.5) * FLOOR;
        other.height() > 0 && offset.x.abs() < 0.7 && (0.0..rise + 0.4).contains(&-offset.y)
    };
    if site.height() > 0 || site.near(2).any(|other| hides(&other)) { 14 } else { 0 }
}

/// The door that someone leaves by: their own, or in a block of houses the nearest. One that leads nowhere will not do.
/// It gives the steps from the street to the threshold.
fn way_in(home: Site, ways: &Ways) -> Option<Place> {
    const HOUSES_SEARCHED: usize = 24;
    let mut block = vec![home.cell];
    for index in 0..HOUSES_SEARCHED {
        let house = home.at(*block.get(index)?);
        let door = way_out(house).and_then(|(side, floor)| {
            let (wall, street, sill) = (house.edge(side), house.across(side)?, house.lift() + level(floor));
            let is_ladder = house.base() + floor > street.base();
            let outside =
                ways.stance_in(street.cell, wall.at(0.0, if is_ladder { 0.65 } else { 0.2 }, 0.0).truncate())?;
            ways.exits(street.cell).next()?;
            let steps = [if is_ladder { 0.2 } else { 0.12 }, 0.02];
            let beyond = steps.map(|out| Stance { cell: street.cell, at: wall.at(0.0, out, sill) }).into();
            Some(Place { approach: Some(outside), beyond, facing: wall.out, ..Place::indoors(home) })
        });
        if door.is_some() {
            return door;
        }
        for next in house.beside().filter(|next| next.filled() & house.filled() != 0) {
            if !block.contains(&next.cell) {
                block.push(next.cell);
            }
        }
    }
    None
}

/// The sunniest wall of a house in the water whose footing can be sat on.
fn ledge(home: Site) -> Option<Edge> {
    let is_over_water = |&side: &usize| home.has_floor(0) && home.across(side).is_some_and(Site::is_open_water);
    let shade = |&side: &usize| home.across(side).map_or(0, shade_of) * 10 + (home.edge(side).out.y * 100.0) as i16;
    (0..4).filter(is_over_water).min_by_key(shade).map(|side| home.edge(side))
}

/// One person's choosing.
struct Chooser<'a> {
    home: Site<'a>,
    ways: &'a Ways,
    reach: Reach,
    lots: &'a mut [Lot],
    luck: Luck,
}

impl Lots {
    pub(super) fn free_all(&mut self, cell_count: usize) {
        self.0.clear();
        self.0.resize(cell_count, Lot::default());
    }

    /// Someone's places, by [`Haunt`].
    pub(super) fn choose(&mut self, home: Site, person: &Inhabitant, ways: &Ways) -> [Place; 5] {
        let (island, mut luck) = (home.island, Luck::new("haunts", person.name.0 as usize));
        let side =
            if island.household(home.cell).next().is_some_and(|first| first.name == person.name) { -0.1 } else { 0.1 };
        let house = way_in(home, ways).unwrap_or_else(|| Place::indoors(home));
        let through_the_house =
            |at: Vec3, facing, doing| Place { stance: Stance { cell: home.cell, at }, facing, doing, ..house.clone() };
        let on_balcony =
            balcony(home).map(|(wall, z)| through_the_house(wall.at(side, 0.1, z), wall.out, Doing::OnBalcony));
        let has_wish = island.open_wishes().any(|wish| wish.who == person.name);

        let on_dock = dock_side(home)
            .map(|side| home.edge(side))
            .map(|wall| through_the_house(wall.at(0.0, 0.42 + side * 1.4, DOCK_DECK), wall.out, Doing::OnDock));
        let on_ledge =
            ledge(home).map(|wall| through_the_house(wall.at(side * 2.2, 0.085, BASE - HIP), wall.out, Doing::OnLedge));
        let on_step = door_side(home).map(|side| home.edge(side)).map(|wall| {
            through_the_house(wall.at(side * 0.85, 0.12, home.lift() + BASE - HIP), wall.out, Doing::OnStep)
        });
        // For whoever has no street, or finds no room in it.
        let about_the_house = on_dock.or(on_ledge).or(on_step).or(on_balcony.clone()).unwrap_or(house.clone());
        let Some(door) = house.approach else {
            let (by_day, by_night) = (&about_the_house, if has_wish { &about_the_house } else { &house });
            return [by_night, by_day, by_day, by_day, on_balcony.as_ref().unwrap_or(by_day)].map(Place::clone);
        };
        let likes_balcony = luck.chance(0.7);
        let reach = ways.reach(door.cell, &|_, cost| cost > FURTHEST);
        let mut chooser = Chooser { home, ways, reach, lots: &mut self.0, luck };
        if has_wish {
            let outside = chooser.stand(Haunt::Work, &|_, _, cost| -cost * 8, Some(door.point()));
            let waiting =
                outside.map_or(about_the_house, |stance| Place::standing(stance, house.facing, Doing::Wishing));
            return [(); 5].map(|()| waiting.clone());
        }
        let sight = island.just_granted().filter(|granted| granted.wish.who == person.name).map(|granted| granted.by);
        let admiring = sight.and_then(|sight| chooser.admire(home.at(sight)));
        let work = admiring.clone().or_else(|| chooser.work(person.kind));
        let errand = admiring.clone().or_else(|| chooser.errand());
        let meeting = admiring.clone().or_else(|| chooser.meeting());
        let evening = admiring.or(on_balcony.filter(|_| likes_balcony)).or_else(|| chooser.evening(&house));
        [Some(house), work, errand, meeting, evening].map(|place| place.unwrap_or_else(|| about_the_house.clone()))
    }
}

/// How good a cell is, from what it is good for and what it costs to get there.
type Worth<'a> = &'a dyn Fn(Site, Uses, i16) -> i16;

impl Chooser<'_> {
    /// Takes a spot in the best cell that has room: near a point, or else in a ring round the middle.
    fn stand(&mut self, haunt: Haunt, worth: Worth, near: Option<Vec2>) -> Option<Stance> {
        let mut best: Option<(i16, Cell)> = None;
        for &(cell, cost) in &self.reach.cells {
            let (site, lot) = (self.home.at(cell), &mut self.lots[cell.index()]);
            let company = lot.company[haunt as usize];
            if company < COMPANY && self.ways.standing_room(cell) - lot.taken != Spots::NONE {
                let uses = *lot.uses.get_or_insert_with(|| Uses {
                    trades: trades_at(site),
                    draw: draw_of(site),
                    shade: shade_of(site),
                });
                // At noon people look for company, and at other times for room.
                let crowding = i16::from(company) * if haunt == Haunt::Meeting { -3 } else { 5 };
                best = best.max(Some((worth(site, uses, cost as i16) - crowding - uses.shade, cell)));
            }
        }
        let site = self.home.at(best?.1);
        let company = f32::from(self.lots[site.cell.index()].company[haunt as usize]);
        let turn = site.luck("ring", haunt as usize).range(0.0, 6.3) + company * 2.1;
        self.take(site.cell, haunt, near.unwrap_or(site.centre() + Vec2::from_angle(turn) * 0.2))
    }

    fn take(&mut self, cell: Cell, haunt: Haunt, near: Vec2) -> Option<Stance> {
        let lot = &mut self.lots[cell.index()];
        let (stance, around) = self.ways.stance_among(cell, self.ways.standing_room(cell) - lot.taken, near)?;
        lot.taken = lot.taken | around;
        lot.company[haunt as usize] += 1;
        Some(stance)
    }

    fn toward(&self, stance: Stance, point: Vec2) -> Vec2 {
        (point - stance.point()).normalize_or(Vec2::Y)
    }

    /// Toward water or a landmark if there is one, and else wherever one could walk on.
    fn prospect(&mut self, stance: Stance) -> Vec2 {
        let site = self.home.at(stance.cell);
        let is_a_sight =
            |other: &Site| other.is_open_water() || other.structure().is_some_and(|kind| !kind.gives_way());
        let onward: Vec<Cell> = self.ways.exits(stance.cell).chain([stance.cell]).collect();
        let cell = site.beside().find(is_a_sight).map_or(self.luck.pick(&onward), |other| other.cell);
        self.toward(stance, site.at(cell).centre())
    }

    fn admire(&mut self, sight: Site) -> Option<Place> {
        let worth = |site: Site, _, _| -((site.centre().distance(sight.centre()) - 1.3).abs() * 10.0) as i16;
        let stance = self.stand(Haunt::Work, &worth, None)?;
        Some(Place::standing(stance, self.toward(stance, sight.centre()), Doing::Admiring))
    }

    /// A trade with no workplace in reach is plied in the street.
    fn work(&mut self, trade: Trade) -> Option<Place> {
        let worth = |_: Site, uses: Uses, cost: i16| (uses.trades >> trade as u32 & 1) as i16 * 100 - cost;
        let stance = self.stand(Haunt::Work, &worth, None)?;
        let is_workplace = trades_at(self.home.at(stance.cell)) >> trade as u32 & 1 == 1;
        let needs_one = matches!(
            trade,
            Trade::Keeper | Trade::Farmer | Trade::Gardener | Trade::Shepherd | Trade::Forester | Trade::Healer
        );
        let doing = if needs_one && !is_workplace { Doing::Pottering } else { Doing::Working };
        let boat = (trade == Trade::Fisher).then(|| self.boat(stance)).flatten();
        boat.or_else(|| Some(Place::standing(stance, self.prospect(stance), doing)))
    }

    /// A boat has a lane of open water to itself, straight out from the shore.
    fn boat(&mut self, shore: Stance) -> Option<Place> {
        let site = self.home.at(shore.cell);
        let is_clear = |water: &(Site, usize)| {
            let is_busy = |other: Site| other.height() > 0 || other.structure() == Some(StructureKind::Boat);
            let Site { island, cell } = water.0;
            island.is_bare_water(cell)
                && !island.grid().in_margin(cell)
                && !self.lots[cell.index()].has_boat
                && !water.0.beside().any(is_busy)
                && !water.0.has_mooring()
        };
        let lane = |side: usize| -> Vec<(Site, usize)> {
            std::iter::successors(site.facing(side), |(water, back)| water.facing(back + 2))
                .take_while(is_clear)
                .take(3)
                .collect()
        };
        let lane = (0..4).map(lane).max_by_key(Vec::len).filter(|lane| lane.len() > 1 && site.base() == 0)?;
        let afloat = |water: Site, point: Vec2| Stance { cell: water.cell, at: point.extend(0.0) };
        let (first, back) = lane[0];
        let approach = self.ways.stance_in(shore.cell, first.middle(back))?;
        let mut beyond = vec![afloat(first, first.point_from(back, 0.5, 0.45))];
        beyond.extend(lane[1..].iter().map(|&(water, _)| afloat(water, water.centre())));
        for (water, _) in &lane {
            self.lots[water.cell.index()].has_boat = true;
        }
        let (stance, before) = (beyond[beyond.len() - 1], beyond[beyond.len() - 2]);
        Some(Place {
            approach: Some(approach),
            beyond,
            stance,
            facing: self.toward(before, stance.point()),
            doing: Doing::Fishing,
        })
    }

    fn errand(&mut self) -> Option<Place> {
        let (distance, salt) = (self.luck.range(5.0, 16.0) as i16, (self.luck.unit() * 1e3) as usize);
        let worth = |site: Site, Uses { draw, .. }, cost: i16| {
            draw.min(22) - (cost - distance).abs() + (site.cell.index() * (salt | 1) % 11) as i16
        };
        let stance = self.stand(Haunt::Errand, &worth, None)?;
        Some(Place::standing(stance, self.prospect(stance), Doing::Strolling))
    }

    fn meeting(&mut self) -> Option<Place> {
        let stance = self.stand(Haunt::Meeting, &|_, uses, cost| uses.draw - cost / 3, None)?;
        let site = self.home.at(stance.cell);
        let doing = if site.paving() == Some(Paving::Square) { Doing::InSquare } else { Doing::Chatting };
        Some(Place::standing(stance, self.toward(stance, site.centre()), doing))
    }

    /// A seat on a bench, or else a place near the door.
    fn evening(&mut self, house: &Place) -> Option<Place> {
        for &(cell, _) in &self.reach.cells {
            let (site, lot) = (self.home.at(cell), &mut self.lots[cell.index()]);
            // Once it is known to have no bench, it counts as full.
            let Some(bench) = (lot.seats < 2).then(|| site.bench()).flatten() else {
                lot.seats = 2;
                continue;
            };
            let (x, z) = (if lot.seats == 0 { -0.085 } else { 0.085 }, site.lift() + STREET);
            lot.seats += 1;
            let stance = Stance { cell, at: bench.at(x, -0.025, z + SEAT - HIP) };
            let approach = self.ways.stance_in(cell, bench.at(x, -0.22, z).truncate());
            return Some(Place { approach, beyond: vec![stance], stance, facing: -bench.out, doing: Doing::Sitting });
        }
        let stance = self.stand(Haunt::Evening, &|_, _, cost| -cost, Some(house.approach?.point()))?;
        Some(Place::standing(stance, self.prospect(stance), Doing::Resting))
    }
}
