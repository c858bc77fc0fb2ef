//! What a player can find by building in certain ways. All of it follows from heights and colours.
//!
//! This file says where each is. `yards`, `facades` and `rooftops` draw them. Nothing looks further than three rings.

mod facades;
mod rooftops;
mod yards;

use glam::Vec2;
use ivyholm_grid::Cell;
use ivyholm_world::{Colour, Island, StructureKind};
pub(crate) use yards::pot;

use crate::builder::Builder;
use crate::site::{Site, level};
use crate::town::{dock_side, door_side};

const CREAM: u8 = 14;

named_enum! {
    /// Something to find, roughly from the easiest.
    #[non_exhaustive]
    pub enum Discovery {
        /// A lamp on the cobbles between two doors that face each other.
        Lamp = "lamp",
        /// Dormers on a long ridge.
        Dormer = "dormer",
        /// Steps from a house on the shore down into the water.
        WaterSteps = "water-steps",
        /// A washing line between houses of different colours.
        Washing = "washing",
        /// Bunting between houses of one colour.
        Bunting = "bunting",
        /// A garden in an enclosed courtyard.
        Courtyard = "courtyard",
        /// Lilies on enclosed water.
        Pond = "pond",
        /// A terrace on top of a big block.
        Terrace = "terrace",
        /// A gateway through a long row.
        Gateway = "gateway",
        /// Buttresses under a tall wall.
        Buttress = "buttress",
        /// A bell in a tower that rises from a lower house.
        Belfry = "belfry",
        /// A clock on the highest tower.
        Clock = "clock",
        /// Timbers on a cream floor over one of another colour.
        Timbers = "timbers",
        /// Awnings near the market.
        Awning = "awning",
        /// A stork's nest on a lonely house at sea.
        Nest = "nest",
        /// A light on a striped tower in the water.
        Beacon = "beacon",
        /// A kite over a house of many colours.
        Kite = "kite",
    }
}

impl Discovery {
    /// Whether a cell shows it.
    pub fn is_on(self, island: &Island, cell: Cell) -> bool {
        Site { island, cell }.shows(self)
    }
}

/// Adds all that a cell shows, apart from what is painted on its walls.
pub(crate) fn build(site: Site, out: &mut Builder) {
    if site.height() == 0 {
        yards::build(site, out);
    } else {
        facades::build(site, out);
        rooftops::build(site, out);
    }
}

impl<'a> Site<'a> {
    pub(crate) fn shows(self, discovery: Discovery) -> bool {
        let (height, floors) = (self.height(), self.floors());
        let covered = [0, 1, 2, 3].map(|side| self.height_across(side));
        let is_alone = covered == [0; 4];
        let (near, top) = (|steps| self.near(steps), self.top());
        let is_striped = || floors[0] != floors[1] && floors.windows(3).all(|three| three[0] == three[2]);
        match discovery {
            Discovery::Lamp => self.wins("lamp", |site| site.facing_doors().is_some()),
            Discovery::Washing => self.line().is_some_and(|(_, is_one_colour)| !is_one_colour),
            Discovery::Bunting => self.line().is_some_and(|(_, is_one_colour)| is_one_colour),
            Discovery::Courtyard => self.is_land() && self.yard().is_some(),
            Discovery::Pond => !self.is_land() && self.yard().is_some(),
            _ if height == 0 => false,
            Discovery::Dormer => self.dormer_side().is_some(),
            Discovery::WaterSteps => self.steps_side().is_some(),
            Discovery::Terrace => !self.has_slate_top() && near(1).all(|other| self.may_share_roof(other)),
            Discovery::Gateway => self.gateway_side().is_some(),
            Discovery::Buttress => height >= 4 && !is_alone && (0..4).any(|side| self.takes_buttresses(side)),
            Discovery::Belfry => {
                height >= 5 && !is_alone && near(2).all(|other| other.top() + 2 <= top) && !self.is_castle()
            }
            Discovery::Clock => height >= 5 && is_alone && near(3).all(|other| other.top() < top),
            Discovery::Timbers => {
                (0..height).any(|floor| self.is_timbered(floor) && covered.iter().any(|&top| top <= floor))
            }
            Discovery::Awning => {
                door_side(self).is_some()
                    && near(3).any(|other| self.island.structure(other.cell) == Some(StructureKind::Market))
            }
            Discovery::Nest => {
                let is_far_out = || near(2).all(|other| !other.is_land() && other.height() == 0);
                height == 2 && !self.has_gaps() && !self.is_land() && is_far_out()
            }
            Discovery::Beacon => {
                height >= 4
                    && is_alone
                    && !self.is_land()
                    && !self.has_gaps()
                    && is_striped()
                    && near(1).all(|other| other.base() + 2 <= top)
            }
            Discovery::Kite => {
                floors.len() >= 5 && (1..floors.len()).all(|floor| !floors[..floor].contains(&floors[floor]))
            }
        }
    }

    /// For one that it shows: how high that is, how wide a view it needs, and the way it faces if it is on one side only.
    pub(crate) fn aspect_of(self, discovery: Discovery) -> (f32, f32, Option<Vec2>) {
        let top = level(self.height());
        let sunniest = |fits: &dyn Fn(usize) -> bool| {
            (0..4).filter(|&side| fits(side)).min_by_key(|&side| (self.edge(side).out.y * 100.0) as i32)
        };
        let either = |side: Option<usize>| sunniest(&|other| side.is_some_and(|side| other % 2 == side % 2));
        let timbered = (0..self.height()).rfind(|&floor| self.is_timbered(floor)).unwrap_or(0);
        let (height, span, side) = match discovery {
            Discovery::Lamp => (0.6, 2.6, either(self.facing_doors().map(|side| side + 1))),
            Discovery::Washing | Discovery::Bunting => (1.3, 2.8, either(self.line().map(|(side, _)| side + 1))),
            Discovery::Courtyard | Discovery::Pond => (0.3, 4.2, None),
            Discovery::Dormer => (top + 0.2, 2.6, either(self.dormer_side())),
            Discovery::WaterSteps => (0.4, 2.4, self.steps_side()),
            Discovery::Gateway => (0.7, 3.0, either(self.gateway_side())),
            Discovery::Buttress => (1.2, 3.6, sunniest(&|side| self.takes_buttresses(side))),
            Discovery::Timbers => (level(timbered) + 0.3, 2.6, sunniest(&|side| self.height_across(side) <= timbered)),
            Discovery::Awning => (0.7, 2.4, door_side(self)),
            Discovery::Belfry | Discovery::Clock => (top - 0.2, 3.2, None),
            Discovery::Terrace | Discovery::Nest => (top + 0.4, 2.8, None),
            Discovery::Beacon | Discovery::Kite => (top + 0.6, 5.0, None),
        };
        (height, span, side.map(|side| self.edge(side).out))
    }

    pub(crate) fn is_timbered(self, floor: usize) -> bool {
        let is_cream = |colour: Colour| colour.number() == CREAM;
        self.colour_on(self.base() + floor).is_some_and(is_cream) && !is_cream(self.floors()[0])
    }

    /// `storey` is counted from the sea.
    pub(crate) fn colour_on(self, storey: usize) -> Option<Colour> {
        self.island.plot(self.cell).column.as_ref()?.floor(storey.checked_sub(self.base())?)
    }

    /// To tell battlements from other Slate tops would take two more rings.
    fn may_share_roof(self, other: Self) -> bool {
        self.is_as_tall_as(other) && !other.has_slate_top()
    }

    /// Whether a side has two whole floors of wall, with open ground or water level with their foot.
    fn takes_buttresses(self, side: usize) -> bool {
        let is_open =
            |other: Self| other.height() == 0 && other.ground_level() == self.base() && other.base() == self.base();
        self.filled() >> self.base() & 0b111 == 0b111 && self.across(side).is_some_and(is_open) && !self.is_castle()
    }

    /// Ornament is sparse: of the cells side by side that could have a thing, only the luckiest do.
    fn wins(self, topic: &str, could: impl Fn(Self) -> bool) -> bool {
        let lot = |site: Self| site.luck(topic, 0).unit();
        could(self)
            && self
                .grid()
                .beside(self.cell)
                .map(|cell| self.at(cell))
                .all(|other| lot(self) < lot(other) || !could(other))
    }

    /// Whether nothing stands on it but what came up by itself, or a path.
    fn is_open(self) -> bool {
        self.height() == 0
            && (matches!(self.island.structure(self.cell), None | Some(StructureKind::Path))
                || self.island.is_self_sown(self.cell))
    }

    /// The cells of the courtyard that it lies in: open cells walled in on every side, and at most three across.
    fn yard(self) -> Option<Vec<Cell>> {
        let grid = self.grid();
        if !self.is_open()
            || self.is_paved()
            || grid.within(self.cell, 2).filter(|&cell| self.island.height(cell) > 0).count() < 4
        {
            return None;
        }
        let (mut yard, mut next) = (vec![self.cell], 0);
        while let Some(&from) = yard.get(next) {
            for cell in grid.beside(from).filter(|&cell| self.island.height(cell) == 0) {
                let is_alike = !self.at(cell).is_paved() && self.at(cell).base() == self.base();
                if !is_alike || !yard.iter().all(|other| grid.near(cell, 2).contains(other)) {
                    return None;
                }
                yard.extend(Some(cell).filter(|cell| !yard.contains(cell)));
            }
            next += 1;
        }
        Some(yard)
    }

    /// One of two opposite sides whose houses both have their front doors on it.
    fn facing_doors(self) -> Option<usize> {
        let has_door = |side| {
            self.facing(side)
                .is_some_and(|(house, back)| house.has_floor(self.base()) && house.looks_across_a_street(back))
        };
        let is_level = self.beside().all(|other| other.height() > 0 || other.base() == self.base());
        (0..2).find(|&side| is_level && self.is_land() && self.is_open() && has_door(side) && has_door(side + 2))
    }

    /// Whether a side looks across a street at another house, and so has a door.
    pub(crate) fn looks_across_a_street(self, side: usize) -> bool {
        self.facing(side).is_some_and(|(street, back)| {
            street.is_land()
                && street.height() == 0
                && street.across(back + 2).is_some_and(|house| house.has_floor(street.base()))
        })
    }

    /// The side from which a line crosses a narrow street, and whether its two ends have one colour.
    fn line(self) -> Option<(usize, bool)> {
        // Between houses of three floors there is a bridge in its way.
        let could = |site: Self| {
            let spans = |&side: &usize| matches!(site.height_across(side).min(site.height_across(side + 2)), 2 | 4..);
            let has_hooks = |&side: &usize| {
                [side, side + 2].map(|side| site.across(side).is_some_and(|end| end.has_floor(site.base() + 1)))
                    == [true; 2]
            };
            (0..2).filter(spans).find(has_hooks).filter(|_| site.is_open())
        };
        // Lines catch the eye more than other ornament does, so they draw lots over two rings.
        let lot = |site: Self| site.luck("line", 0).unit();
        let side =
            could(self).filter(|_| self.near(2).all(|other| lot(self) <= lot(other) || could(other).is_none()))?;
        let colour = |side| self.across(side)?.colour_on(self.base() + 1);
        Some((side, colour(side) == colour(side + 2)))
    }

    /// One of the two sides to which the roof slopes, in the middle of a ridge.
    fn dormer_side(self) -> Option<usize> {
        let could = |site: Self| {
            let is_level =
                |side| !site.has_slate_top() && site.across(side).is_some_and(|other| site.may_share_roof(other));
            let is_lower = |side| site.height_across(side) < site.height();
            (0..2).find(|&side| is_lower(side) && is_lower(side + 2) && is_level(side + 1) && is_level(side + 3))
        };
        could(self).filter(|_| self.wins("dormer", |site| could(site).is_some()))
    }

    /// One of the two sides that a gateway opens on, in the middle of five tall houses in a row.
    pub(crate) fn gateway_side(self) -> Option<usize> {
        let could = |site: Self| {
            let is_tall = |other: Self| other.base() == site.base() && other.height() >= 2 && !other.has_gaps();
            let runs_on = |side| {
                site.facing(side)
                    .is_some_and(|(next, back)| is_tall(next) && next.across(back + 2).is_some_and(is_tall))
            };
            let is_through =
                |side| site.across(side).is_some_and(|other| other.height() == 0 && other.base() == site.base());
            // A castle has only the gates that its builder opens.
            let is_house = is_tall(site) && !site.has_slate_top();
            (0..2).find(|&side| {
                is_house && is_through(side) && is_through(side + 2) && runs_on(side + 1) && runs_on(side + 3)
            })
        };
        could(self).filter(|_| self.wins("gateway", |site| could(site).is_some()))
    }

    /// A house with a door on the land has steps to the water on one side that has no dock.
    pub(crate) fn steps_side(self) -> Option<usize> {
        let is_water = |side| self.across(side).is_some_and(|other| other.island.is_bare_water(other.cell));
        if !(0..4).any(is_water) || self.base() > 0 || self.has_slate_top() || door_side(self).is_none() {
            return None;
        }
        let dock = dock_side(self);
        self.choose_side("steps", |side| is_water(side) && dock != Some(side))
    }

    fn floors(self) -> &'a [Colour] {
        self.island.plot(self.cell).floors()
    }
}
