//! Every kind of wish. Each is one value, like a rule: who may have it, when it is met, and a way to meet it. Its name
//! is the key of its words.

use super::draft::Draft;
use super::spot::Spot;
use crate::Trade::{self, *};
use crate::cell_flags::*;
use crate::{Colour, Edit, Work};

const YELLOWS: [u8; 2] = [2, 3];
const GREENS: [u8; 3] = [4, 5, 6];
const BLUES: [u8; 3] = [7, 8, 9];
const CORAL: u8 = 0;
const CREAM: u8 = 14;
const SLATE: u8 = 15;
/// Most wishes are for something within so many cells of home.
const NEAR_HOME: usize = 4;

named_enum! {
    /// What stays by the house of someone whose wish was met.
    pub enum Token {
        Letterbox = "letterbox", Wheelbarrow = "wheelbarrow", Birdhouse = "birdhouse", Sundial = "sundial",
        Anchor = "anchor", Beehive = "beehive", Telescope = "telescope", Bell = "bell", Pinwheel = "pinwheel",
        Sign = "sign", Bicycle = "bicycle", Parasol = "parasol", RockingHorse = "rocking-horse", Swing = "swing",
    }
}

named_enum! {
    /// What someone can wish for.
    pub enum WishKind {
        Neighbour = "neighbour", Doorstep = "doorstep", Attic = "attic", SunnyWalls = "sunny-walls",
        BlueHouse = "blue-house", GreenHouse = "green-house", ShoreHouse = "shore-house", Lookout = "lookout",
        Clock = "clock", Belfry = "belfry", Beacon = "beacon", Kite = "kite", Timbers = "timbers", Nest = "nest",
        Row = "row", Gateway = "gateway", Lamp = "lamp", Washing = "washing", Bunting = "bunting",
        Courtyard = "courtyard", Pond = "pond", Terrace = "terrace", Stair = "stair", Bridge = "bridge",
        Castle = "castle", Buttress = "buttress", Archway = "archway", Stilts = "stilts", Sunlight = "sunlight",
        Lane = "lane", Square = "square", Quay = "quay", Footbridge = "footbridge", Hill = "hill", Steps = "steps",
        HillHouse = "hill-house", Canal = "canal",
    }
}

pub(super) struct Terms {
    /// The trades that may have it. With none, anyone may.
    pub who: &'static [Trade],
    token: Token,
    /// How far from home it can be met.
    pub reach: usize,
    /// Whether what is on the first cell meets it, for someone who lives on the second.
    pub is_met: fn(Spot, Spot) -> bool,
    /// Work that might make that so, laid out toward one side of the cell. It is tried before it is offered.
    pub way: fn(&mut Draft, Spot, usize) -> Option<()>,
}

const fn wish(
    who: &'static [Trade],
    token: Token,
    is_met: fn(Spot, Spot) -> bool,
    way: fn(&mut Draft, Spot, usize) -> Option<()>,
) -> Terms {
    Terms { who, token, reach: NEAR_HOME, is_met, way }
}

impl Terms {
    const fn within(self, reach: usize) -> Self {
        Self { reach, ..self }
    }
}

fn is_next_door(at: Spot, home: Spot) -> bool {
    at.any_beside(&|other| other.cell == home.cell)
}

/// The floors that a column needs to top all within so many rings by so many.
fn floors_to_top(at: Spot, rings: usize, by: usize) -> usize {
    let others = at.island.grid().within(at.cell, rings).skip(1).map(|cell| at.at(cell).top());
    (others.max().unwrap_or(0) + by).saturating_sub(at.level())
}

/// Whether it is the middle of a straight row with so many cells on each side, all of which pass a test.
fn is_in_row(at: Spot, reach: usize, test: &dyn Fn(Spot) -> bool) -> bool {
    let runs_on = |side| (1..=reach).all(|steps| at.along(side, steps).is_some_and(test));
    test(at) && (0..2).any(|side| runs_on(side) && runs_on(side + 2))
}

/// Whether upstairs windows face each other over it, in one colour or in two.
fn has_upstairs_neighbours(at: Spot, are_alike: bool) -> bool {
    let upstairs = |house: Spot| house.colour_on(at.level() + 1);
    !at.is(HOUSE)
        && !at.is_under_bridge()
        && at.lies_between(&|a, b, _| upstairs(a).zip(upstairs(b)).is_some_and(|(a, b)| (a == b) == are_alike))
}

fn is_run_of(least: usize, at: Spot, is_member: &dyn Fn(Spot) -> bool) -> bool {
    at.run(least, is_member).len() >= least
}

fn is_raised(at: Spot) -> bool {
    at.level() > 0 && at.island.shape(at.cell).since().is_some()
}

fn house_on_legs(draft: &mut Draft, at: Spot, _: usize) -> Option<()> {
    (!at.is(HOUSE)).then_some(())?;
    draft.house(at, 2)?;
    draft.work(at, Work::EraseFloor(0), 1)
}

impl WishKind {
    /// What is left by the house when it is met.
    pub fn token(self) -> Token {
        self.terms().token
    }

    /// Whether the colours of a way to meet it matter.
    #[doc(hidden)]
    pub fn is_about_colour(self) -> bool {
        use WishKind::*;
        matches!(self, SunnyWalls | BlueHouse | GreenHouse | Beacon | Kite | Timbers | Washing | Bunting | Castle)
    }

    /// Whether it takes only a tap or two, as a first wish should.
    pub(super) fn is_easy(self) -> bool {
        matches!(self, Self::Neighbour | Self::Attic | Self::SunnyWalls | Self::BlueHouse | Self::Lookout)
    }

    pub(super) fn terms(self) -> Terms {
        match self {
            Self::Neighbour => wish(
                &[],
                Token::Letterbox,
                |at, home| at.is(HOUSE) && is_next_door(at, home),
                |draft, at, _| draft.house(at, 1),
            )
            .within(1),
            Self::Doorstep => wish(
                &[],
                Token::Wheelbarrow,
                |at, home| at.is_street() && is_next_door(at, home),
                |draft, at, _| draft.pave(at),
            )
            .within(1),
            Self::Attic => {
                wish(&[], Token::Birdhouse, |at, _| at.floors().len() >= 3, |draft, at, _| draft.build_up(at, 3))
                    .within(0)
            }
            Self::SunnyWalls => wish(
                &[Baker, Child, Gardener, Weaver, Healer],
                Token::Sundial,
                |at, _| at.floors().iter().all(|colour| YELLOWS.contains(&colour.number())),
                |draft, at, _| draft.work(at, Work::Edit(Edit::PaintColumn(Colour::new(YELLOWS[0])?)), 1),
            )
            .within(0),
            Self::BlueHouse => wish(
                &[Fisher, Boatbuilder, Keeper, Storyteller, Carpenter],
                Token::Anchor,
                |at, _| at.is_players() && at.has_colour(&BLUES) && (at.is_wet() || at.is_by_water()),
                |draft, at, _| draft.painted_house(at, &[BLUES[1]; 2]),
            ),
            Self::GreenHouse => wish(
                &[Forester, Gardener, Healer, Shepherd],
                Token::Beehive,
                |at, _| at.is_players() && at.has_colour(&GREENS) && at.island.has_within(at.cell, 2, TREE | FOREST),
                |draft, at, _| draft.painted_house(at, &[GREENS[1]]),
            ),
            Self::ShoreHouse => wish(
                &[Fisher, Healer, Child, Boatbuilder],
                Token::Parasol,
                |at, _| {
                    let is_beach = |other: Spot| other.is(LAND) && !other.is(HOUSE) && other.level() == 0;
                    at.is_players()
                        && at.level() == 0
                        && at.island.beside(at.cell, OPEN_WATER) >= 2
                        && at.any_beside(&is_beach)
                },
                |draft, at, _| draft.house(at, 1),
            ),
            Self::Lookout => wish(
                &[Keeper, Fisher, Storyteller, Child, Carpenter],
                Token::Telescope,
                |at, _| at.floors().len() >= 4 && at.stands_alone(),
                |draft, at, _| draft.house(at, 4),
            ),
            Self::Clock => wish(
                &[Baker, Merchant, Librarian, Miller],
                Token::Sundial,
                |at, _| at.height() >= 5 && at.stands_alone() && at.all_near(3, &|other| other.top() < at.top()),
                |draft, at, _| draft.house(at, floors_to_top(at, 3, 1).max(5)).filter(|()| at.stands_alone()),
            ),
            Self::Belfry => wish(
                &[Healer, Storyteller, Shepherd, Farmer, Librarian],
                Token::Bell,
                |at, _| at.height() >= 5 && !at.stands_alone() && at.all_near(2, &|other| other.top() + 2 <= at.top()),
                |draft, at, _| draft.house(at, floors_to_top(at, 2, 2).max(5)).filter(|()| !at.stands_alone()),
            ),
            Self::Beacon => wish(
                &[Keeper, Fisher, Boatbuilder, Merchant],
                Token::Telescope,
                |at, _| at.is_wet() && at.is_striped() && at.stands_alone(),
                |draft, at, _| draft.painted_house(at, &[CORAL, CREAM, CORAL, CREAM]).filter(|()| at.is_wet()),
            ),
            Self::Kite => wish(
                &[Child, Weaver, Storyteller],
                Token::Pinwheel,
                |at, _| {
                    let floors = at.floors();
                    floors.len() >= 5 && (1..floors.len()).all(|floor| !floors[..floor].contains(&floors[floor]))
                },
                |draft, at, _| draft.painted_house(at, &[0, 1, 2, 4, 8]),
            ),
            Self::Timbers => wish(
                &[Carpenter, Forester, Boatbuilder],
                Token::Sign,
                |at, _| at.has_colour(&[CREAM]) && at.floors()[0].number() != CREAM,
                |draft, at, _| match at.is_players() {
                    true => draft.floors(at, &[CREAM]),
                    false => draft.painted_house(at, &[CORAL, CREAM]),
                },
            ),
            Self::Nest => wish(
                &[Healer, Child, Storyteller, Fisher],
                Token::Birdhouse,
                |at, _| at.floors().len() == 2 && at.is(WATER) && at.all_near(2, &|other| !other.is(LAND | HOUSE)),
                |draft, at, _| draft.house(at, 2).filter(|()| at.is(WATER)),
            ),
            Self::Row => wish(
                &[Weaver, Carpenter, Librarian, Farmer],
                Token::Bicycle,
                |at, _| is_in_row(at, 1, &|other| other.is(HOUSE) && other.top() == at.top()),
                |draft, at, side| draft.line(at, (side, 1), &|draft, each| draft.house(each, 2)),
            ),
            Self::Gateway => wish(
                &[Merchant, Carpenter, Miller, Farmer],
                Token::Bell,
                |at, _| is_in_row(at, 2, &|other| other.floors().len() >= 2 && other.level() == at.level()),
                |draft, at, side| draft.line(at, (side, 2), &|draft, each| draft.house(each, 2)),
            ),
            Self::Lamp => wish(
                &[Storyteller, Librarian, Baker, Keeper],
                Token::Letterbox,
                |at, _| {
                    let has_door = |house: Spot| house.is_players() && house.colour_on(at.level()).is_some();
                    !at.is(HOUSE) && !at.is_wet() && at.lies_between(&|a, b, _| has_door(a) && has_door(b))
                },
                |draft, at, side| [side, side + 2].into_iter().try_for_each(|side| draft.house(at.across(side)?, 1)),
            ),
            Self::Washing => wish(
                &[Weaver, Healer, Baker, Shepherd],
                Token::Parasol,
                |at, _| has_upstairs_neighbours(at, false),
                |draft, at, side| draft.facing(at, side, [&[CORAL; 2], &[BLUES[1]; 2]]),
            ),
            Self::Bunting => wish(
                &[Child, Weaver, Merchant, Storyteller],
                Token::Pinwheel,
                |at, _| has_upstairs_neighbours(at, true),
                |draft, at, side| draft.facing(at, side, [&[YELLOWS[0]; 2]; 2]),
            ),
            Self::Courtyard => wish(
                &[Gardener, Healer, Librarian, Baker],
                Token::Beehive,
                |at, _| !at.is_wet() && at.yard().is_some(),
                |draft, at, _| draft.enclose(at).filter(|()| at.is(FREE) && at.is(LAND)),
            ),
            Self::Pond => wish(
                &[Gardener, Child, Healer, Fisher],
                Token::Parasol,
                |at, _| at.is_wet() && at.yard().is_some(),
                |draft, at, _| draft.enclose(at).filter(|()| at.is_open_water()),
            ),
            Self::Terrace => wish(
                &[Gardener, Merchant, Baker, Weaver],
                Token::Parasol,
                |at, _| at.is(HOUSE) && at.all_near(1, &|other| other.is(HOUSE) && other.top() == at.top()),
                |draft, at, _| draft.each(at, at.island.grid().near(at.cell, 1), &|draft, each| draft.house(each, 2)),
            ),
            Self::Stair => wish(
                &[Carpenter, Child, Miller],
                Token::RockingHorse,
                |at, _| at.is_players() && at.any_beside(&|other| other.is(HOUSE) && other.top() + 1 == at.top()),
                |draft, at, side| draft.house(at, 2).and(draft.house(at.across(side)?, 1)),
            ),
            Self::Bridge => wish(
                &[],
                Token::Swing,
                |at, _| at.is_under_bridge(),
                |draft, at, side| [side, side + 2].into_iter().try_for_each(|side| draft.house(at.across(side)?, 3)),
            ),
            Self::Castle => wish(
                &[Child, Storyteller, Carpenter, Keeper],
                Token::RockingHorse,
                |at, _| at.is_castle(),
                |draft, at, side| draft.line(at, (side, 1), &|draft, each| draft.painted_house(each, &[SLATE; 2])),
            ),
            Self::Buttress => wish(
                &[Carpenter, Librarian, Miller, Farmer],
                Token::Wheelbarrow,
                |at, _| at.floors().len() >= 4 && !at.stands_alone() && at.any_beside(&|other| !other.is(HOUSE)),
                |draft, at, _| draft.house(at, 4),
            ),
            Self::Archway => wish(
                &[Baker, Merchant, Shepherd, Farmer, Weaver],
                Token::Sign,
                |at, _| at.is_on_legs() && (!at.is_wet() || at.is(PAVED)),
                house_on_legs,
            ),
            Self::Stilts => wish(
                &[Fisher, Boatbuilder, Storyteller, Child],
                Token::Anchor,
                |at, _| at.is_on_legs() && at.is_wet() && !at.is(PAVED),
                house_on_legs,
            ),
            Self::Sunlight => wish(
                &[Gardener, Weaver, Librarian, Farmer, Baker],
                Token::Sundial,
                |_, home| home.all_near(1, &|other| !other.is(TREE)),
                |draft, at, _| draft.work(at, Work::Edit(Edit::Erase), 1).filter(|()| at.is(TREE)),
            )
            .within(1),
            Self::Lane => wish(
                &[],
                Token::Bicycle,
                |at, _| is_run_of(5, at, &|other| other.is_street() && !other.is_wet()),
                |draft, at, side| draft.line(at, (side, 2), &Draft::pave),
            ),
            Self::Square => wish(
                &[Merchant, Baker, Storyteller, Farmer, Weaver],
                Token::Sign,
                |at, _| at.is_in_square(),
                |draft, at, side| {
                    let grid = at.island.grid();
                    draft.each(at, grid.cells_at(grid.corners(at.cell)[side]), &Draft::pave).filter(|()| at.is(LAND))
                },
            ),
            Self::Quay => wish(
                &[Fisher, Boatbuilder, Merchant, Keeper, Carpenter],
                Token::Anchor,
                |at, _| is_run_of(3, at, &|other| other.is_street() && other.is(WATER)),
                |draft, at, side| {
                    draft.line(at, (side, 1), &Draft::pave).filter(|()| at.any_beside(&|other| other.is(LAND | HOUSE)))
                },
            ),
            Self::Footbridge => wish(
                &[Shepherd, Child, Healer, Forester, Carpenter],
                Token::Letterbox,
                |at, _| at.is_span(),
                |draft, at, side| {
                    draft.line(at, (side, 1), &|draft, each| {
                        if each.is_open_water() { Some(()) } else { draft.dig(each) }
                    })?;
                    draft.work(at, Work::Shape(crate::Shaping::Pave), 1)
                },
            ),
            Self::Hill => wish(
                &[Shepherd, Child, Miller, Storyteller, Farmer],
                Token::Swing,
                |at, _| is_raised(at) && at.level() >= 2,
                |draft, at, _| draft.raise(at, 2_usize.saturating_sub(at.level()).max(1)),
            ),
            Self::Steps => wish(
                &[Healer, Baker, Shepherd, Librarian, Miller],
                Token::Wheelbarrow,
                |at, _| at.is_street() && at.any_beside(&|other| other.is_street() && other.level() + 1 == at.level()),
                |draft, at, side| {
                    let foot = at.across(side)?;
                    draft.raise(at, (foot.level() + 1).checked_sub(at.level())?)?;
                    draft.pave(at).and(draft.pave(foot))
                },
            ),
            Self::HillHouse => wish(
                &[Miller, Keeper, Forester, Librarian, Weaver],
                Token::Telescope,
                |at, home| at.is_players() && at.level() > home.level(),
                |draft, at, _| draft.raise(at, 1).and(draft.house(at, 1)),
            ),
            Self::Canal => wish(
                &[Boatbuilder, Merchant, Miller, Gardener, Farmer],
                Token::Bell,
                |at, _| is_run_of(3, at, &|other| other.is_canal()),
                |draft, at, side| draft.line(at, (side, 1), &Draft::dig),
            ),
        }
    }
}
