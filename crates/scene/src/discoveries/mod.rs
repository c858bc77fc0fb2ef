//! What a player can find by building in certain ways. All of it follows from heights and colours, and none is stored.
//!
//! This file says where each is. `yards`, `facades` and `rooftops` draw them. Nothing looks further than three rings.

mod facades;
mod rooftops;
mod yards;

use ivyholm_grid::Cell;
use ivyholm_world::{Colour, Island, StructureKind};

use crate::builder::Builder;
use crate::site::Site;
use crate::town::{dock_side, door_side};

const CREAM: u8 = 14;

macro_rules! discoveries {
    ($($(#[$doc:meta])* $variant:ident = $name:literal),+ $(,)?) => {
        /// Something to find.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Discovery { $($(#[$doc])* $variant),+ }

        impl Discovery {
            /// Every one, roughly from the easiest.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in JSON and in message keys.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }
    };
}

discoveries! {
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
        let near = |steps| self.grid().near(self.cell, steps)[1..].iter().map(move |&cell| self.at(cell));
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
            Discovery::Terrace => near(1).all(|other| other.height() == height),
            Discovery::Gateway => self.gateway_side().is_some(),
            Discovery::Buttress => height >= 4 && !is_alone && covered.contains(&0),
            Discovery::Belfry => height >= 5 && !is_alone && near(2).all(|other| other.height() + 2 <= height),
            Discovery::Clock => height >= 5 && is_alone && near(3).all(|other| other.height() < height),
            Discovery::Timbers => {
                (0..height).any(|floor| self.is_timbered(floor) && covered.iter().any(|&top| top <= floor))
            }
            Discovery::Awning => {
                door_side(self).is_some()
                    && near(3).any(|other| self.island.structure(other.cell) == Some(StructureKind::Market))
            }
            Discovery::Nest => {
                height == 2 && !self.is_land() && near(2).all(|other| !other.is_land() && other.height() == 0)
            }
            Discovery::Beacon => height >= 4 && is_alone && !self.is_land() && is_striped(),
            Discovery::Kite => height >= 5 && (1..height).all(|floor| !floors[..floor].contains(&floors[floor])),
        }
    }

    pub(crate) fn is_timbered(self, floor: usize) -> bool {
        let is_cream = |colour: &Colour| colour.number() == CREAM;
        is_cream(&self.floors()[floor]) && !is_cream(&self.floors()[0])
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
        if !self.is_open() || grid.within(self.cell, 2).filter(|&cell| self.island.height(cell) > 0).count() < 4 {
            return None;
        }
        let (mut yard, mut next) = (vec![self.cell], 0);
        while let Some(&from) = yard.get(next) {
            for cell in grid.beside(from).filter(|&cell| self.island.height(cell) == 0) {
                if !yard.iter().all(|other| grid.near(cell, 2).contains(other)) {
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
            self.facing(side).is_some_and(|(house, back)| house.height() > 0 && house.looks_across_a_street(back))
        };
        (0..2).find(|&side| self.is_land() && self.is_open() && has_door(side) && has_door(side + 2))
    }

    /// Whether a side looks across a street at another house, and so has a door.
    pub(crate) fn looks_across_a_street(self, side: usize) -> bool {
        self.facing(side).is_some_and(|(street, back)| {
            street.is_land() && street.height() == 0 && street.height_across(back + 2) > 0
        })
    }

    /// The side from which a line crosses a narrow street, and whether its two ends have one colour.
    fn line(self) -> Option<(usize, bool)> {
        // Between houses of three floors there is a bridge in its way.
        let could = |site: Self| {
            let spans = |&side: &usize| matches!(site.height_across(side).min(site.height_across(side + 2)), 2 | 4..);
            (0..2).find(spans).filter(|_| site.is_open())
        };
        let side = could(self).filter(|_| self.wins("line", |site| could(site).is_some()))?;
        Some((side, self.across(side)?.floors()[1] == self.across(side + 2)?.floors()[1]))
    }

    /// One of the two sides to which the roof slopes, in the middle of a ridge.
    fn dormer_side(self) -> Option<usize> {
        let could = |site: Self| {
            let is_level = |side| site.height_across(side) == site.height();
            let is_lower = |side| site.height_across(side) < site.height();
            (0..2).find(|&side| is_lower(side) && is_lower(side + 2) && is_level(side + 1) && is_level(side + 3))
        };
        could(self).filter(|_| self.wins("dormer", |site| could(site).is_some()))
    }

    /// One of the two sides that a gateway opens on, in the middle of five tall houses in a row.
    pub(crate) fn gateway_side(self) -> Option<usize> {
        let could = |site: Self| {
            let runs_on = |side| {
                site.facing(side).is_some_and(|(next, back)| next.height() >= 2 && next.height_across(back + 2) >= 2)
            };
            let is_through = |side| site.height_across(side) == 0 && site.height_across(side + 2) == 0;
            (0..2).find(|&side| site.height() >= 2 && is_through(side) && runs_on(side + 1) && runs_on(side + 3))
        };
        could(self).filter(|_| self.wins("gateway", |site| could(site).is_some()))
    }

    /// A house with a door on the land has steps to the water on one side that has no dock.
    pub(crate) fn steps_side(self) -> Option<usize> {
        let is_water =
            |side| self.across(side).is_some_and(|other| !other.is_land() && other.island.plot(other.cell).is_free());
        if !(0..4).any(is_water) || door_side(self).is_none() {
            return None;
        }
        let dock = dock_side(self);
        self.choose_side("steps", |side| is_water(side) && dock != Some(side))
    }

    fn floors(self) -> &'a [Colour] {
        self.island.plot(self.cell).floors()
    }
}
