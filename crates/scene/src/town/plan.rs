//! Decides a column's pieces from its neighbours. Nothing here looks further than three rings.

use ivyholm_world::growth::Stage;
use ivyholm_world::{Colour, MAX_FLOORS, StructureKind};

use super::footprint::Footprint;
use super::roof_shape::{RoofShape, Surface};
use crate::Discovery;
use crate::palette::{Scheme, scheme};
use crate::site::Site;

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
    Balcony,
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
pub(super) enum Stair {
    /// Stone steps along this side, from the street to a door upstairs. `climbs` is 1 to the right and -1 to the left.
    Street { side: usize, climbs: f32 },
    /// Wooden steps along this side, from the lower neighbour's roof to the eaves.
    Roof { side: usize },
}

/// A bridge over an empty cell, from the column over `side` to the one opposite.
#[derive(Clone, Copy)]
pub(super) struct Bridge {
    pub side: usize,
    pub floor: usize,
}

impl Bridge {
    pub(super) fn over(site: Site) -> Option<Self> {
        let span = |side| (site.height_across(side).min(site.height_across(side + 2)), side);
        let (height, side) = span(0).max(span(1));
        (site.height() == 0 && height >= 3).then(|| Self { side, floor: height - 1 })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Chimney {
    Stack,
    Flue,
    /// A flue near a corner, because the middle of the roof has another use.
    Aside,
}

/// A column as it is to be drawn. It holds all that its fittings depend on, so equal houses have equal fittings.
#[derive(PartialEq)]
pub(crate) struct House {
    pub(super) footprint: Footprint,
    pub(super) height: usize,
    colours: [Colour; MAX_FLOORS],
    /// The height of the column over each side. Floors from there up are in the open.
    pub(super) covered: [usize; 4],
    pub(super) is_tower: bool,
    pub(super) roof: RoofShape,
    pub(super) surface: Surface,
    /// The sides along which it caps a crease that it shares with a neighbour.
    pub(super) caps: [bool; 4],
    pub(super) chimney: Chimney,
    pub(super) dock: Option<usize>,
    pub(super) water_steps: Option<usize>,
    pub(super) stair: Option<Stair>,
    pub(super) has_awning: bool,
    pub(super) has_beacon: bool,
    fronts: [[Front; MAX_FLOORS]; 4],
}

impl House {
    pub(crate) fn on(site: Site) -> Option<Self> {
        let height = site.height();
        if height == 0 {
            return None;
        }
        let covered = [0, 1, 2, 3].map(|side| site.height_across(side));
        let (door, roof, floors) = (door_side(site), RoofShape::of(site), site.island.plot(site.cell).floors());
        let mut house = Self {
            footprint: Footprint::of(site),
            height,
            colours: std::array::from_fn(|floor| floors.get(floor).copied().unwrap_or_default()),
            covered,
            is_tower: height >= 3 && covered == [0; 4],
            surface: roof.surface(site),
            caps: [0, 1, 2, 3].map(|side| roof.caps_shared_crease(site, side)),
            chimney: chimney(site, &roof),
            roof,
            dock: dock_side(site),
            water_steps: site.steps_side(),
            stair: stair(site, covered, door),
            has_awning: site.shows(Discovery::Awning),
            has_beacon: site.shows(Discovery::Beacon),
            fronts: [[Front::Blank; MAX_FLOORS]; 4],
        };
        let crown = [(Discovery::Clock, Front::Clock), (Discovery::Belfry, Front::Bell)]
            .into_iter()
            .find(|&(discovery, _)| site.shows(discovery));
        let gateway = site.gateway_side();
        for (side, &lowest) in covered.iter().enumerate() {
            for floor in lowest..height {
                house.fronts[side][floor] = match (house.choose_front(site, side, floor, door), crown) {
                    (front @ (Front::BridgeDoor | Front::StairDoor | Front::Blank), _) => front,
                    (_, Some((_, crown))) if floor + 1 == height => crown,
                    (front, _) if floor == 0 && gateway == Some(side % 2) => {
                        Front::Gateway { is_afloat: front == Front::Arch }
                    }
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

    /// Every stretch of wall in the open, as side, floor and front.
    pub(super) fn fronts(&self) -> impl Iterator<Item = (usize, usize, Front)> {
        (0..4).flat_map(move |side| {
            (self.covered[side]..self.height).map(move |floor| (side, floor, self.fronts[side][floor]))
        })
    }

    pub(super) fn front(&self, side: usize, floor: usize) -> Front {
        self.fronts[side][floor]
    }

    /// The sides whose gable is in the open.
    pub(super) fn attic_windows(&self) -> impl Iterator<Item = usize> {
        (0..4).filter(|&side| !self.is_tower && self.roof.is_gable(side) && self.covered[side] < self.height)
    }

    fn choose_front(&self, site: Site, side: usize, floor: usize, door: Option<usize>) -> Front {
        let Some((neighbour, shared)) = site.facing(side) else { return Front::Blank };
        let mut luck = site.luck("front", side * MAX_FLOORS + floor);
        let bridge = Bridge::over(neighbour).filter(|bridge| bridge.side % 2 == shared % 2).map(|bridge| bridge.floor);
        let on_a_roof = floor > 0 && floor == self.covered[side];
        match self.stair {
            Some(Stair::Street { side: on, .. }) if on == side => return [Front::Blank, Front::StairDoor][floor],
            Some(Stair::Roof { side: on }) if on == side => return Front::Blank,
            _ => {}
        }
        if bridge == Some(floor) {
            Front::BridgeDoor
        } else if bridge == Some(floor + 1) {
            Front::Blank
        } else if floor == 0 && !neighbour.is_land() {
            Front::Arch
        } else if floor == 0
            && (door == Some(side) || faces_path(site, side) || site.looks_across_a_street(side) || luck.chance(0.2))
        {
            Front::Door
        } else if on_a_roof && RoofShape::of(neighbour).is_gable(shared) {
            Front::Porthole
        } else if floor > 0 && !on_a_roof && luck.chance(0.13) {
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

/// The front door opens on a path if there is one, or else on free ground, or else on any land.
pub(crate) fn door_side(site: Site) -> Option<usize> {
    let is_free = |side| site.across(side).is_some_and(|other| other.island.plot(other.cell).is_free());
    let door = |fits: &dyn Fn(usize) -> bool| site.choose_side("door", |side| faces_street(site, side) && fits(side));
    door(&|side| faces_path(site, side)).or_else(|| door(&is_free)).or_else(|| door(&|_| true))
}

fn faces_path(site: Site, side: usize) -> bool {
    site.across(side).is_some_and(|other| other.island.structure(other.cell) == Some(StructureKind::Path))
}

fn faces_street(site: Site, side: usize) -> bool {
    site.across(side).is_some_and(|other| other.is_land() && other.height() == 0)
}

/// Each column asks for one water cell, and each water cell takes one of those that ask.
pub(crate) fn dock_side(site: Site) -> Option<usize> {
    let wish = |site: Site| {
        let is_open_water = |other: Site| {
            !other.is_land() && other.island.plot(other.cell).is_free() && !other.grid().in_margin(other.cell)
        };
        site.choose_side("dock", |side| site.across(side).is_some_and(is_open_water))
    };
    let side = wish(site)?;
    let (water, shared) = site.facing(side)?;
    let asks = |side| water.facing(side).is_some_and(|(other, back)| other.height() > 0 && wish(other) == Some(back));
    (water.choose_side("mooring", asks) == Some(shared)).then_some(side)
}

/// A stack on every cell would be clutter, so cells of one roof draw lots, and the losers get a small flue.
fn chimney(site: Site, roof: &RoofShape) -> Chimney {
    let lot = |site: Site| site.luck("stack", 0).unit();
    let mut joined = (0..4).filter(|&side| roof.joined[side]).filter_map(|side| site.across(side));
    if [Discovery::Terrace, Discovery::Dormer, Discovery::Nest].into_iter().any(|discovery| site.shows(discovery)) {
        Chimney::Aside
    } else if joined.all(|other| lot(site) < lot(other)) {
        Chimney::Stack
    } else {
        Chimney::Flue
    }
}

fn stair(site: Site, covered: [usize; 4], door: Option<usize>) -> Option<Stair> {
    let lower = site.choose_side("stair", |side| covered[side] > 0 && covered[side] + 1 == site.height())?;
    // The steps start at the corner shared with the lower house.
    let street = [((lower + 1) % 4, 1.0), ((lower + 3) % 4, -1.0)]
        .into_iter()
        .find(|&(side, _)| site.height() == 2 && door != Some(side) && faces_street(site, side));
    Some(street.map_or(Stair::Roof { side: lower }, |(side, climbs)| Stair::Street { side, climbs }))
}
