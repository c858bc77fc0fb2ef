//! Decides a column's pieces from its neighbours. Nothing here looks further than three rings.

use ivyholm_grid::Cell;
use ivyholm_world::growth::Stage;
use ivyholm_world::{Island, MAX_FLOORS, Moment, StructureKind};

use super::roof_shape::RoofShape;
use crate::Discovery;
use crate::palette::{Scheme, scheme};
use crate::site::Site;

/// Something that a column shows. Pieces are worked out, never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Piece {
    /// A stone arch toward the sea.
    Arch,
    /// A front door on open land.
    Door,
    /// A wooden landing in the water beside it.
    Dock,
    /// A window.
    Window,
    /// A balcony.
    Balcony,
    /// Flowers under a window.
    FlowerBox,
    /// A roof of any shape.
    Roof,
    /// A chimney stack or a flue.
    Chimney,
    /// A roof joined to a neighbour's.
    Ridge,
    /// One end of a bridge.
    Bridge,
    /// An outside stair by a neighbour one floor lower.
    Stair,
    /// A tower's pointed roof.
    Spire,
}

impl Piece {
    /// The name used in JSON and in message keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arch => "arch",
            Self::Door => "door",
            Self::Dock => "dock",
            Self::Window => "window",
            Self::Balcony => "balcony",
            Self::FlowerBox => "flower-box",
            Self::Roof => "roof",
            Self::Chimney => "chimney",
            Self::Ridge => "ridge",
            Self::Bridge => "bridge",
            Self::Stair => "stair",
            Self::Spire => "spire",
        }
    }
}

/// The kinds of piece that a cell's column shows at a moment, read from the plan that is drawn.
pub fn pieces(island: &Island, cell: Cell, now: Moment) -> Vec<Piece> {
    let Some(house) = House::on(Site { island, cell }) else { return Vec::new() };
    let stage = island.stage(cell, now);
    let mut found = vec![Piece::Roof, Piece::Chimney];
    for (_, _, front) in house.fronts() {
        found.extend_from_slice(match front {
            Front::Arch => &[Piece::Arch],
            Front::Door | Front::Gateway { is_afloat: false } => &[Piece::Door],
            Front::Gateway { is_afloat: true } => &[Piece::Arch],
            Front::Window { flowers: Some(from) } if stage >= from => &[Piece::Window, Piece::FlowerBox],
            Front::Window { .. } | Front::Porthole | Front::Bell | Front::Clock => &[Piece::Window],
            Front::Balcony => &[Piece::Balcony],
            Front::BridgeDoor => &[Piece::Bridge],
            Front::StairDoor | Front::Blank => &[],
        });
    }
    let others = [
        (Piece::Window, house.attic_windows().next().is_some()),
        (Piece::Dock, house.dock.is_some()),
        (Piece::Ridge, house.roof.joined.contains(&true)),
        (Piece::Stair, house.stair.is_some()),
        (Piece::Spire, house.is_tower),
    ];
    found.extend(others.into_iter().filter(|&(_, present)| present).map(|(piece, _)| piece));
    found.sort();
    found.dedup();
    found
}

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

pub(super) struct House<'a> {
    pub site: Site<'a>,
    pub height: usize,
    /// The height of the column over each side. Floors from there up are in the open.
    pub covered: [usize; 4],
    pub is_tower: bool,
    pub roof: RoofShape,
    pub dock: Option<usize>,
    pub stair: Option<Stair>,
    fronts: [[Front; MAX_FLOORS]; 4],
}

impl<'a> House<'a> {
    pub(super) fn on(site: Site<'a>) -> Option<Self> {
        let height = site.height();
        if height == 0 {
            return None;
        }
        let covered = [0, 1, 2, 3].map(|side| site.height_across(side));
        let door = door_side(site);
        let mut house = Self {
            site,
            height,
            covered,
            is_tower: height >= 3 && covered == [0; 4],
            roof: RoofShape::of(site),
            dock: dock_side(site),
            stair: stair(site, covered, door),
            fronts: [[Front::Blank; MAX_FLOORS]; 4],
        };
        let crown = [(Discovery::Clock, Front::Clock), (Discovery::Belfry, Front::Bell)]
            .into_iter()
            .find(|&(discovery, _)| site.shows(discovery));
        let gateway = site.gateway_side();
        for (side, &lowest) in covered.iter().enumerate() {
            for floor in lowest..height {
                house.fronts[side][floor] = match (house.choose_front(side, floor, door), crown) {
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
        scheme(self.site.island.plot(self.site.cell).floors()[floor])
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

    fn choose_front(&self, side: usize, floor: usize, door: Option<usize>) -> Front {
        let Some((neighbour, shared)) = self.site.facing(side) else { return Front::Blank };
        let mut luck = self.site.luck("front", side * MAX_FLOORS + floor);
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
            && (door == Some(side)
                || faces_path(self.site, side)
                || self.site.looks_across_a_street(side)
                || luck.chance(0.2))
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
        let first = windows.min_by_key(|&(side, floor, _)| (floor, self.site.luck("flowers", side).unit().to_bits()));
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

fn stair(site: Site, covered: [usize; 4], door: Option<usize>) -> Option<Stair> {
    let lower = site.choose_side("stair", |side| covered[side] > 0 && covered[side] + 1 == site.height())?;
    // The steps start at the corner shared with the lower house.
    let street = [((lower + 1) % 4, 1.0), ((lower + 3) % 4, -1.0)]
        .into_iter()
        .find(|&(side, _)| site.height() == 2 && door != Some(side) && faces_street(site, side));
    Some(street.map_or(Stair::Roof { side: lower }, |(side, climbs)| Stair::Street { side, climbs }))
}
