//! Small towns that each show one thing of the album, and the views that show it.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use ivyholm_grid::{Cell, Grid};
use ivyholm_world::town::{Exhibit, Festival, Granted, Perch, PlaceKind, Season, Token, Visitor, Wish, WishKind};
use ivyholm_world::{Age, Colour, Column, Ground, Island, Moment, Name, Plot, Shape, Structure, StructureKind};

use crate::{Discovery, Light, Outdoors, Scene, View};

const SIDE: usize = 22;
/// The rows of a plan run north from here.
const CORNER: usize = 9;

/// One thing of the album, ready to be drawn.
pub struct Showing {
    /// Its town.
    pub scene: Scene,
    /// A view that it fills.
    pub view: View,
    /// The hour and the season that suit it.
    pub outdoors: Outdoors,
}

/// A town from rows of letters, with the nearest first: a digit for a house of so many floors, `~` for water, `c` for a
/// canal, `p` for paving and `q` for a quay. All else is `around`. It comes with the first row's first cell.
fn town(around: Ground, rows: &[&str], colour: &dyn Fn(usize, u8) -> u8) -> (Island, Cell) {
    let grid = Arc::new(Grid::square(SIDE as u8));
    let mut island = Island::empty(grid.clone(), String::new(), 0);
    let at = |x: usize, y: usize| grid.cell((y + CORNER) * SIDE + x + CORNER).expect("it lies on the grid");
    // The meadow is too young for saplings.
    let bare = |ground: Ground| Plot { ground, cleared: Moment(i64::from(ground.is_land()) * 3600), ..Plot::default() };
    for cell in grid.buildable() {
        island.set_plot(cell, bare(around));
    }
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            let floors = (0..letter.to_digit(10).unwrap_or(0) as u8).filter_map(|floor| Colour::new(colour(x, floor)));
            let ground = if "~q".contains(letter) {
                Ground::Water
            } else if letter == 'c' {
                Ground::Meadow
            } else {
                around
            };
            island.set_plot(at(x, y), Plot { column: Column::new(floors.collect(), Moment(0)), ..bare(ground) });
            let shape =
                Shape::worked(-i8::from(letter == 'c'), letter != 'c', Moment(0)).filter(|_| "cpq".contains(letter));
            island.set_shape(at(x, y), shape.unwrap_or_default()).expect("the shape suits the plot");
        }
    }
    (island, at(0, 0))
}

fn in_many_colours(x: usize, _: u8) -> u8 {
    [14, 8, 0, 2, 11, 6][x % 6]
}

/// A small town that shows a discovery, and the cell on which it does.
pub fn town_with(discovery: Discovery) -> (Island, Cell) {
    let (ground, rows): (Ground, &[&str]) = match discovery {
        Discovery::Lamp => (Ground::Meadow, &["1.1"]),
        Discovery::Washing | Discovery::Bunting => (Ground::Meadow, &["2.2"]),
        Discovery::Courtyard => (Ground::Meadow, &["1111", "1..1", "1..1", "2222"]),
        Discovery::Pond => (Ground::Water, &["1111", "1..1", "1..1", "2222"]),
        Discovery::Terrace => (Ground::Meadow, &["222", "222", "222"]),
        Discovery::Dormer | Discovery::Gateway => (Ground::Meadow, &["22222"]),
        Discovery::Buttress | Discovery::Belfry => (Ground::Meadow, &["522"]),
        Discovery::Clock | Discovery::Kite => (Ground::Meadow, &["5"]),
        Discovery::Beacon => (Ground::Water, &["4"]),
        Discovery::Nest => (Ground::Water, &["2"]),
        Discovery::WaterSteps => (Ground::Sand, &["~~~~~", "~~~~~", "..2~~", "...~~"]),
        _ => (Ground::Sand, &["22"]),
    };
    let (mut island, first) = town(ground, rows, &|x, floor| match discovery {
        Discovery::Washing => x as u8 * 4,
        Discovery::Timbers => 14 * floor,
        Discovery::Beacon => 14 * (floor % 2),
        Discovery::Kite => floor * 2,
        _ => 2,
    });
    if let Some(cell) = island.grid().cell(first.index() + 3).filter(|_| discovery == Discovery::Awning) {
        let structure = Some(Structure { kind: StructureKind::Market, since: Moment(0), round: 0 });
        island.set_plot(cell, Plot { ground, structure, ..Plot::default() });
    }
    let cell = island.grid().cells().find(|&cell| discovery.is_on(&island, cell)).expect("each discovery has its town");
    (island, cell)
}

/// A town for a guest, who is on the third cell of its first row.
fn town_for(perch: Perch, haunt: Option<PlaceKind>) -> (Island, Cell) {
    let (ground, rows): (Ground, &[&str]) = match (perch, haunt) {
        (Perch::Ground, Some(PlaceKind::Quay)) => (Ground::Water, &[".qqq.", "22122"]),
        (Perch::Ground, Some(PlaceKind::Square)) => (Ground::Meadow, &[".ppp.", "22122"]),
        (Perch::Ground, _) => (Ground::Meadow, &["", "1...1", "22122"]),
        (Perch::Shallows, Some(_)) => (Ground::Meadow, &["cccccc", "pppppp", "221221"]),
        (Perch::Shallows, _) => (Ground::Water, &["", "", "22122"]),
        (Perch::Deep, _) => (Ground::Water, &["", "", "", "221231"]),
        (Perch::Roof | Perch::Air, Some(PlaceKind::Tower)) => (Ground::Meadow, &["..3..", "", "11.11"]),
        (_, Some(_)) => (Ground::Water, &["", "", ".3.3."]),
        (Perch::Air, None) => (Ground::Water, &["..1..", "", "22122"]),
        (_, None) => (Ground::Meadow, &["1.1.1", "", "22122"]),
    };
    let (island, first) = town(ground, rows, &in_many_colours);
    let cell = island.grid().cell(first.index() + 2).expect("it lies on the grid");
    (island, cell)
}

impl Showing {
    /// `None` if there is no such thing.
    pub fn of(kind: Exhibit, name: &str) -> Option<Self> {
        let (now, mut outdoors) = (Moment(Age::hours(5).0), Outdoors::fair(Light::USUAL_HOUR));
        let island = match kind {
            Exhibit::Discovery => {
                let discovery = Discovery::ALL.iter().copied().find(|discovery| discovery.name() == name)?;
                let (island, cell) = town_with(discovery);
                let view = View::of_discovery(&island, cell, discovery, now);
                return Some(Self { scene: Scene::new(&island, now), view, outdoors });
            }
            Exhibit::Token => return Some(Self::of_token(Token::from_name(name)?, outdoors)),
            Exhibit::Visitor => {
                let visitor = Visitor::from_name(name)?;
                let (mut island, cell) = town_for(visitor.perch(), visitor.haunt());
                island.town.visit = Some((visitor, cell));
                outdoors.season = if visitor.seasons() == [Season::Winter] { 0.0 } else { 0.5 };
                outdoors.hour = if visitor.is_nocturnal() { 17.0 } else { outdoors.hour };
                island
            }
            Exhibit::Festival => {
                let festival = Festival::from_name(name)?;
                let (mut island, cell) = town_for(festival.perch(), None);
                island.town.festival = Some((festival, cell));
                outdoors.season = festival
                    .date()
                    .map_or(0.5, |(month, day)| (f32::from(month - 1) + f32::from(day - 15) / 30.0) / 12.0);
                outdoors.hour =
                    if matches!(festival, Festival::Lanterns | Festival::Bonfire) { 19.6 } else { outdoors.hour };
                island
            }
        };
        let scene = Scene::new(&island, now);
        let (low, high) = scene.bounds_of_guests()?;
        let (room, pitch) = match island.town.visit {
            None => (1.6, 0.4),
            Some((Visitor::Geese | Visitor::Bats | Visitor::Butterflies, _)) => (1.05, 0.8),
            Some((Visitor::Gondola, _)) => (1.15, 0.65),
            Some(_) => (1.3, 0.32),
        };
        let span = ((high - low).max_element() * room).clamp(0.7, 4.6);
        let target = low.midpoint(high);
        Some(Self { scene, view: View { target, yaw: 0.12, pitch, span, is_on_foot: false }, outdoors })
    }

    fn of_token(token: Token, outdoors: Outdoors) -> Self {
        let (mut island, home) = town(Ground::Meadow, &["1"], &|_, _| 14);
        let kind = WishKind::ALL.iter().copied().find(|kind| kind.token() == token).expect("each token has its wishes");
        island.town.granted.push(Granted {
            wish: Wish { id: 0, kind, who: Name(0), home, round: 0 },
            by: home,
            date: 0,
        });
        // Ivy would come between the token and the wall.
        let scene = Scene::new(&island, Moment(0));
        let (at, facing) = scene.token_stand(&island, home);
        let yaw = Vec2::NEG_Y.angle_to(facing) - 0.25;
        Self {
            scene,
            view: View { target: at + Vec3::Z * 0.24, yaw, pitch: 0.35, span: 0.78, is_on_foot: false },
            outdoors,
        }
    }
}
