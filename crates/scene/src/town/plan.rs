//! Decides a column's pieces from its neighbours. Nothing here looks further than three rings.

use ivyholm_world::growth::Stage;
use ivyholm_world::{Colour, MAX_FLOORS};

use super::bridge::Bridge;
use super::crown::Crown;
use super::doors::{dock_side, door_floor, ladder_side, way_out};
use super::flat_roofs::Parapet;
use super::footprint::Footprint;
use super::gaps::Gap;
use super::roof_shape::{RoofShape, Surface};
use super::stairs::{Stair, stair};
use crate::Discovery;
use crate::mesh::Material;
use crate::palette::{Scheme, scheme};
use crate::site::Site;

/// The share of walls in the water that have an arch with no dock or steps at it.
const ARCHES: f32 = 0.15;

/// What one floor of one wall carries.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Front {
    Arch,
    Door,
    /// `flowers` is the stage at which it gets a flower box.
    Window {
        flowers: Option<Stage>,
    },
    /// A small, high window, clear of what stands against the wall.
    Porthole,
    Slit,
    Balcony,
    /// A door over stilts, with a way down to footing or else to the water.
    Ladder {
        is_afloat: bool,
    },
    /// A door to a terrace, or to the walk behind battlements.
    RoofDoor,
    Gateway {
        is_afloat: bool,
    },
    Bell,
    Clock,
    BridgeDoor,
    StairDoor,
    Blank,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Chimney {
    Stack,
    Flue,
    /// A flue near a corner, because the middle of the roof has another use.
    Aside,
}

/// A column as it is to be drawn. It holds all that its fittings depend on, so equal houses have equal fittings.
/// Its floors are counted from its own level, gaps included.
#[derive(PartialEq)]
pub(crate) struct House {
    pub(super) footprint: Footprint,
    base: usize,
    pub(super) height: usize,
    colours: [Colour; MAX_FLOORS],
    /// For each side, a bit for each floor that has a wall there: one with no floor over that side.
    pub(super) walls: [u8; 4],
    /// How far up the column or the ground over each side reaches.
    pub(super) covered: [usize; 4],
    pub(super) gaps: Vec<Gap>,
    pub(super) crown: Crown,
    pub(super) is_castle: bool,
    pub(super) is_thatched: bool,
    is_of_boards: bool,
    /// These three are those of a pitched roof.
    pub(super) roof: RoofShape,
    pub(super) surface: Surface,
    /// The sides along which it caps a crease that it shares with a neighbour.
    pub(super) caps: [bool; 4],
    /// The sides on which it covers the joint with a roof of another colour.
    pub(super) party_walls: [bool; 4],
    pub(super) parapet: Parapet,
    pub(super) chimney: Chimney,
    pub(super) dock: Option<usize>,
    pub(super) water_steps: Option<usize>,
    pub(super) stair: Option<Stair>,
    /// One of the two sides between which a way leads through its ground floor.
    pub(super) gateway: Option<usize>,
    pub(super) has_awning: bool,
    pub(super) has_beacon: bool,
    fronts: [[Front; MAX_FLOORS]; 4],
}

impl House {
    pub(crate) fn on(site: Site) -> Option<Self> {
        let column = site.island.plot(site.cell).column.as_ref()?;
        let (base, height, crown, roof) = (site.base(), site.height(), Crown::of(site), RoofShape::of(site));
        let beside = [0, 1, 2, 3].map(|side| site.across(side));
        let top_colour = |site: Site| site.island.plot(site.cell).floors().last().map(|colour| colour.number());
        let is_another_house = |other: Site| top_colour(other) > top_colour(site);
        let mut house = Self {
            footprint: Footprint::of(site),
            base,
            height,
            colours: std::array::from_fn(|floor| column.floor(floor).unwrap_or_default()),
            walls: beside.map(|other| column.filled() & !(other.map_or(0, Site::filled) >> base) as u8),
            covered: beside.map(|other| other.map_or(0, Site::top).saturating_sub(base)),
            gaps: if site.has_gaps() { Gap::all_in(site) } else { Vec::new() },
            crown,
            is_castle: site.is_castle(),
            is_thatched: column.is_thatched(),
            is_of_boards: site.stands_on_stilts(),
            surface: roof.surface(site),
            caps: [0, 1, 2, 3].map(|side| roof.caps_shared_crease(site, side)),
            party_walls: [0, 1, 2, 3].map(|side| roof.joined[side] && beside[side].is_some_and(is_another_house)),
            parapet: Parapet::of(site, crown),
            chimney: chimney(site, &roof),
            roof,
            dock: dock_side(site),
            water_steps: site.steps_side(),
            stair: stair(site),
            gateway: site.gateway_side(),
            has_awning: site.shows(Discovery::Awning),
            has_beacon: site.shows(Discovery::Beacon),
            fronts: [[Front::Blank; MAX_FLOORS]; 4],
        };
        let topmost = [(Discovery::Clock, Front::Clock), (Discovery::Belfry, Front::Bell)]
            .into_iter()
            .find(|&(discovery, _)| !house.is_castle && site.shows(discovery));
        let door = way_out(site).map(|(side, _)| side);
        for side in 0..4 {
            for floor in (house.covered[side]..height).filter(|floor| house.walls[side] >> floor & 1 == 1) {
                house.fronts[side][floor] = match (house.choose_front(site, side, floor, door), topmost) {
                    (front, _) if floor == 0 && house.gateway == Some(side % 2) => {
                        Front::Gateway { is_afloat: front == Front::Arch }
                    }
                    (front @ (Front::BridgeDoor | Front::StairDoor | Front::Blank), _) => front,
                    (_, Some((_, topmost))) if floor + 1 == height => topmost,
                    (front, _) => front,
                };
            }
        }
        house.plant_first_flower_box();
        Some(house)
    }

    pub(super) fn scheme(&self, floor: usize) -> Scheme {
        scheme(self.colours[floor])
    }

    pub(super) fn material(&self, floor: usize) -> Material {
        match (self.is_castle, self.is_of_boards) {
            (true, _) => Material::Stone,
            (_, true) => Material::Planks,
            _ if self.is_thatched => Material::Plain,
            _ => self.scheme(floor).material,
        }
    }

    /// Every stretch of wall, as side, floor and front. One that faces earth or a neighbour's gap is blank.
    pub(super) fn fronts(&self) -> impl Iterator<Item = (usize, usize, Front)> {
        (0..4).flat_map(move |side| {
            let floors = (self.walls[side].trailing_zeros() as usize..self.height)
                .filter(move |floor| self.walls[side] >> floor & 1 == 1);
            floors.map(move |floor| (side, floor, self.fronts[side][floor]))
        })
    }

    pub(super) fn front(&self, side: usize, floor: usize) -> Front {
        self.fronts[side][floor]
    }

    /// The floor from which a side is wall in the open all the way up.
    pub(super) fn open_from(&self, side: usize) -> usize {
        let last_break = (0..self.height).rfind(|floor| self.walls[side] >> floor & 1 == 0);
        last_break.map_or(0, |floor| floor + 1).max(self.covered[side])
    }

    pub(super) fn is_gable(&self, side: usize) -> bool {
        self.crown == Crown::Pitched && self.roof.is_gable(side)
    }

    /// Some of the sides whose gable is in the open.
    pub(super) fn attic_windows(&self) -> impl Iterator<Item = usize> {
        self.open_gables(0.0..0.3).filter(|&side| self.fronts[side][self.height - 1] != Front::Porthole)
    }

    /// Others of them, on a house of brick.
    pub(super) fn stepped_gables(&self) -> impl Iterator<Item = usize> {
        let is_brick = self.material(self.height - 1) == Material::Brick;
        self.open_gables(0.91..1.0).filter(move |_| is_brick)
    }

    /// The sides whose gable is in the open, if the house's lot falls in this range.
    fn open_gables(&self, lots: std::ops::Range<f32>) -> impl Iterator<Item = usize> {
        let is_drawn = lots.contains(&self.footprint.luck("gable", 0).unit());
        (0..4).filter(move |&side| is_drawn && self.is_gable(side) && self.covered[side] < self.height)
    }

    fn choose_front(&self, site: Site, side: usize, floor: usize, door: Option<usize>) -> Front {
        let Some((neighbour, shared)) = site.facing(side) else { return Front::Blank };
        let (mut luck, storey) = (site.luck("front", side * MAX_FLOORS + floor), self.base + floor);
        if self.stair.is_some_and(|stair| stair.side == side) && floor < 2 {
            return [Front::Blank, Front::StairDoor][floor];
        }
        match Bridge::over(neighbour).filter(|bridge| bridge.side % 2 == shared % 2) {
            Some(bridge) if bridge.storey == storey => return Front::BridgeDoor,
            Some(bridge) if bridge.storey == storey + 1 => return Front::Blank,
            _ => {}
        }
        let is_lowest = floor == self.covered[side] && storey == neighbour.top();
        let on_a_roof = is_lowest && neighbour.height() > 0;
        // A top floor needs its window.
        let over_a_roof = if floor + 1 == self.height { Front::Porthole } else { Front::Blank };
        match on_a_roof.then(|| Crown::of(neighbour)) {
            Some(Crown::Battlements) => return Front::RoofDoor,
            Some(Crown::Terrace(wall)) if wall == shared => return Front::RoofDoor,
            Some(_) if self.is_castle => return Front::Blank,
            Some(Crown::LeanTo(_)) => return over_a_roof,
            Some(Crown::Pitched) if RoofShape::by_tops(neighbour).is_gable(shared) => return over_a_roof,
            _ => {}
        }
        let could_be_door = is_lowest && door_floor(site, side).is_some();
        if self.is_castle {
            return match luck.unit() {
                lot if could_be_door && door == Some(side) && lot < 0.2 => Front::Door,
                lot if floor > 0 && lot < 0.7 => Front::Slit,
                _ => Front::Blank,
            };
        }
        if storey == 0 && !neighbour.has_footing() {
            let is_landing =
                self.dock == Some(side) || self.water_steps == Some(side) || self.gateway == Some(side % 2);
            if is_landing || luck.chance(ARCHES) { Front::Arch } else { Front::Window { flowers: None } }
        } else if could_be_door
            && (door == Some(side) || neighbour.is_way() || site.looks_across_a_street(side) || luck.chance(0.2))
        {
            Front::Door
        } else if floor == 1 && self.is_of_boards && ladder_side(site) == Some(side) {
            Front::Ladder { is_afloat: !neighbour.has_footing() }
        } else if floor > 0 && !is_lowest && luck.chance(0.13) {
            Front::Balcony
        } else {
            Front::Window { flowers: (!on_a_roof && luck.chance(0.25)).then(|| Stage(luck.range(2.3, 5.5))) }
        }
    }

    /// Someone back after four hours must find flowers, so one window of every house has them by then.
    fn plant_first_flower_box(&mut self) {
        let windows = self.fronts().filter(|(.., front)| matches!(front, Front::Window { .. }));
        let first =
            windows.min_by_key(|&(side, floor, _)| (floor, self.footprint.luck("flowers", side).unit().to_bits()));
        if let Some((side, floor, _)) = first {
            self.fronts[side][floor] = Front::Window { flowers: Some(Stage::FOUR_HOURS) };
        }
    }
}

/// A stack on every cell would be clutter, so cells of one roof draw lots, as do houses in the thick of a town.
/// The losers get a small flue.
fn chimney(site: Site, roof: &RoofShape) -> Chimney {
    let lot = |site: Site| site.luck("stack", 0).unit();
    let mut joined = (0..4).filter(|&side| roof.joined[side]).filter_map(|side| site.across(side));
    let is_crowded = || site.near(1).filter(|other| other.height() > 0 || other.is_paved()).count() >= 5;
    if [Discovery::Terrace, Discovery::Dormer, Discovery::Nest].into_iter().any(|discovery| site.shows(discovery)) {
        Chimney::Aside
    } else if joined.all(|other| lot(site) < lot(other)) && (lot(site) < 0.4 || !is_crowded()) {
        Chimney::Stack
    } else {
        Chimney::Flue
    }
}
