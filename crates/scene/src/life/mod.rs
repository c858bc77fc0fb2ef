//! All that moves about: people, animals, boats, a windmill's sails, and the day's guests.
//!
//! Each figure is meshed once, about the origin. A frame changes only its [`PoseState`], which the shader places it by.

mod animals;
mod dress;
mod guests;
mod haunts;
mod hours;
mod people;
mod trips;

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::growth::Stage;
use ivyholm_world::{Island, Name, Species, StructureKind, Trade};

pub use self::guests::Guest;
pub use self::hours::TimeOfDay;
pub use self::people::{Doing, Whereabouts};
use self::people::{People, STATURE};
use crate::builder::{Builder, Paint, SQUARE};
use crate::cells::PoseState;
use crate::edge::Edge;
use crate::luck::Luck;
use crate::mesh::{Layer, Material, Motion};
use crate::shading_map::ShadingMap;
use crate::site::{Site, level};
use crate::town::roof_top;
use crate::ways::Ways;
use crate::{CellState, Light, models, streets, structures};

/// More figures than this would be a crowd too small to see. The newest people of a larger town stay indoors.
pub(crate) const MOST_FIGURES: usize = 384;
/// After an edit, so many people choose their places again in each frame, and so many routes are found.
const SEARCHES_A_FRAME: usize = 2;
/// The hours at which a visitor of the night is in hiding.
const DAYLIGHT: std::ops::Range<f32> = 7.0..17.5;

/// Who a figure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// An inhabitant.
    Person(Name, Trade),
    /// An animal.
    Animal(Name, Species),
    /// The boat on a cell.
    Boat(Cell),
    /// The boat of the fisher with this name.
    Skiff(Name),
    /// The sails of the windmill on a cell.
    Sails(Cell),
    /// One figure of a visitor or a festival.
    Guest(Guest, u8),
    /// The bubble of the wish with this id.
    Wish(u32),
}

/// What the figures need to know of a player who is watching. A picture has none: it shows no bubbles, and shows a
/// visitor at any hour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Watcher {
    /// The hour of the light.
    pub hour: f32,
    /// The time that people go by.
    pub time: TimeOfDay,
    /// The camera's yaw, unless bubbles are to be hidden.
    pub yaw: Option<f32>,
}

impl Who {
    fn luck(self) -> Luck {
        match self {
            Self::Person(name, _) | Self::Skiff(name) => Luck::new("person", name.0 as usize),
            Self::Animal(name, _) => Luck::new("animal", name.0 as usize),
            Self::Boat(cell) | Self::Sails(cell) => Luck::new("rigging", cell.index()),
            Self::Guest(..) | Self::Wish(_) => Luck::new("guest", 0),
        }
    }
}

/// Where a figure is at one instant.
#[derive(Clone, Copy)]
struct Pose {
    at: Vec3,
    heading: Vec2,
    /// Zero while it is indoors.
    size: f32,
    /// How far its legs or wings are swung, from -1 to 1. At 2 it sits, with both legs forward.
    stride: f32,
    /// Its turn about its own heading.
    roll: f32,
}

impl Pose {
    const HIDDEN: Self = Self { at: Vec3::ZERO, heading: Vec2::Y, size: 0.0, stride: 0.0, roll: 0.0 };

    fn seated(at: Vec3, heading: Vec2) -> Self {
        Self { stride: 2.0, ..Self::standing(at, heading) }
    }

    fn standing(at: Vec3, heading: Vec2) -> Self {
        Self { at, heading, size: 1.0, stride: 0.0, roll: 0.0 }
    }
}

#[derive(Default)]
pub(crate) struct Figures {
    /// Each figure, and the cell that it belongs to. People come last, and each fisher's boat right after them.
    members: Vec<(Who, Cell)>,
    people: People,
    /// The time that people go by when the animation clock is at zero.
    epoch: Option<TimeOfDay>,
    watcher: Option<Watcher>,
}

impl Figures {
    /// Takes in a changed island. Returns whether the figures must be meshed again.
    pub(crate) fn follow(&mut self, island: &Island) -> bool {
        let life = island.life();
        let boats = island.structures(StructureKind::Boat).map(|cell| (Who::Boat(cell), cell));
        let sails = island.structures(StructureKind::Windmill).map(|cell| (Who::Sails(cell), cell));
        let animals = life.animals.iter().map(|animal| (Who::Animal(animal.name, animal.kind), animal.cell));
        let visit = island.town.visit.map(|(visitor, cell)| (Guest::Visitor(visitor), cell));
        let guests = visit.into_iter().chain(island.town.festival.map(|(what, cell)| (Guest::Festival(what), cell)));
        let mut members: Vec<_> = island.open_wishes().map(|wish| (Who::Wish(wish.id), wish.home)).collect();
        for (guest, cell) in guests {
            members.extend((0..guest.count()).map(|member| (Who::Guest(guest, member), cell)));
        }
        members.extend(boats.chain(sails).chain(animals));
        members.truncate(MOST_FIGURES);
        let mut drawn = 0;
        for person in &life.inhabitants {
            if members.len() + 2 > MOST_FIGURES {
                break;
            }
            members.push((Who::Person(person.name, person.kind), person.cell));
            members.extend((person.kind == Trade::Fisher).then_some((Who::Skiff(person.name), person.cell)));
            drawn += 1;
        }
        self.people.follow(island, &life.inhabitants[..drawn]);
        let is_recast = !members.iter().map(|(who, _)| who).eq(self.members.iter().map(|(who, _)| who));
        self.members = members;
        is_recast
    }

    /// A clock is read in whole seconds, so people go by the animation clock for as long as the two agree.
    pub(crate) fn watch(&mut self, watcher: Watcher, seconds: f64) {
        let epoch = watcher.time.seconds + 0.5 - seconds;
        let steady = self.epoch.map(|known| known.seconds).filter(|known| (known - epoch).abs() < 2.0);
        self.epoch = Some(TimeOfDay { seconds: steady.unwrap_or(epoch), ..watcher.time });
        self.watcher = Some(watcher);
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.watcher.is_some()
    }

    /// Makes the time at which the animation clock is at zero one for a picture.
    pub(crate) fn set_epoch(&mut self, time: TimeOfDay) {
        self.epoch = Some(time);
    }

    fn time(&self, seconds: f64) -> TimeOfDay {
        let epoch = self.epoch.unwrap_or(TimeOfDay::held_at(Light::USUAL_HOUR));
        TimeOfDay { seconds: epoch.seconds + seconds, ..epoch }
    }

    /// Puts everyone in their place at once.
    pub(crate) fn settle(&mut self, island: &Island, ways: &Ways, seconds: f64) {
        self.people.settle(island, ways, self.time(seconds));
    }

    /// Moves people on, and does one frame's share of what an edit has left to do, once the graph is up to date.
    pub(crate) fn move_people(&mut self, island: &Island, ways: &Ways, is_graph_ready: bool, seconds: f64) {
        let share = if is_graph_ready { SEARCHES_A_FRAME } else { 0 };
        self.people.choose_places(island, ways, share);
        self.people.place(ways, self.time(seconds), share);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.people.is_busy()
    }

    pub(crate) fn whereabouts(&self) -> impl Iterator<Item = Whereabouts> {
        self.people.whereabouts()
    }

    /// `first_state` is the number of the first figure's state.
    pub(crate) fn build(&self, first_state: usize, out: &mut Builder) {
        for (index, &(who, _)) in self.members.iter().enumerate() {
            let (out, luck) = (&mut out.with(Motion::Figure, Stage(0.0)), &mut who.luck());
            out.cell = first_state + index;
            match who {
                Who::Person(_, trade) => dress::build(trade, luck, out),
                Who::Skiff(_) => streets::skiff(Edge::centred(Vec2::ZERO, Vec2::X), luck, out),
                Who::Animal(_, species) => animals::build(species, luck, out),
                Who::Boat(_) => structures::boat(luck, out),
                Who::Sails(_) => structures::sails(out),
                Who::Guest(guest, member) => guest.build(member, out),
                Who::Wish(_) => models::build(models::tokens::BUBBLE, glam::Affine3A::IDENTITY, out),
            }
            // Figures are not in the shadow map, which is kept from frame to frame. A dab of shade seats them.
            if matches!(who, Who::Person(..) | Who::Animal(..)) && !matches!(who, Who::Animal(_, Species::Gull)) {
                let shade = Paint { layer: Layer::Translucent, material: Material::Shade, colour: Vec3::ONE };
                out.face(shade, SQUARE.map(|corner| (corner * Vec2::new(0.13, 0.15)).extend(0.015)), 0).uv(SQUARE);
            }
        }
    }

    pub(crate) fn place(&self, island: &Island, ground: &ShadingMap, seconds: f64, states: &mut [CellState]) {
        let (wishes, mut people): (Vec<_>, _) = (island.open_wishes().collect(), 0);
        let is_day = self.watcher.is_some_and(|watcher| DAYLIGHT.contains(&watcher.hour));
        for (&(who, cell), state) in self.members.iter().zip(states) {
            let (site, luck) = (Site { island, cell }, &mut who.luck());
            let is_in_step = matches!(who, Who::Guest(..));
            let seconds = seconds + if is_in_step { 0.0 } else { f64::from(luck.range(0.0, 500.0)) };
            let wave = |per_second: f64| (seconds * per_second).sin() as f32;
            let pose = match who {
                Who::Person(..) => {
                    people += 1;
                    self.people.pose(people - 1)
                }
                Who::Skiff(_) => self.people.boat(people - 1),
                Who::Wish(id) => match (wishes.iter().find(|wish| wish.id == id), self.watcher.and_then(|one| one.yaw))
                {
                    (Some(wish), Some(yaw)) => {
                        let over = self.people.pose_of(wish.who).map_or(site.centre(), |pose| pose.at.truncate());
                        let roofs = site.beside().map(Site::top).fold(site.top(), usize::max).min(site.top() + 1);
                        let height = (level(roofs) + 0.62).max(site.lift() + roof_top(site).z + 0.15);
                        let at = over.extend(height + wave(2.0) * 0.03);
                        Pose { size: 1.35, ..Pose::standing(at, Vec2::NEG_Y.rotate(Vec2::from_angle(yaw))) }
                    }
                    _ => Pose::HIDDEN,
                },
                Who::Guest(Guest::Visitor(visitor), _) if is_day && visitor.is_nocturnal() => Pose::HIDDEN,
                Who::Guest(guest, member) => guest.pose(member, site, ground, seconds),
                Who::Animal(_, species) => animals::pose(site, species, ground, seconds),
                Who::Boat(_) => {
                    let heading = structures::boat_heading(site).rotate(Vec2::from_angle(wave(0.31) * 0.07));
                    Pose { roll: wave(1.1) * 0.07, ..Pose::standing(site.centre().extend(wave(1.5) * 0.015), heading) }
                }
                Who::Sails(_) => {
                    let (hub, heading) = structures::sails_hub(site);
                    Pose {
                        roll: (seconds * 0.55).rem_euclid(std::f64::consts::TAU) as f32,
                        ..Pose::standing(hub + Vec3::Z * site.lift(), heading)
                    }
                }
            };
            *state = PoseState::new(pose.at, pose.heading, pose.size, pose.stride, pose.roll).into_slot();
        }
    }

    /// Stands one figure somewhere, with nobody else about, until they are all next placed.
    pub(crate) fn stand(&self, who: Who, at: Vec3, heading: Vec2, states: &mut [CellState]) {
        for (&(member, _), state) in self.members.iter().zip(states.iter_mut()) {
            if matches!(member, Who::Person(..)) {
                *state = PoseState::new(at, heading, 0.0, 0.0, 0.0).into_slot();
            }
        }
        if let Some(index) = self.members.iter().position(|&(member, _)| member == who) {
            let size = if matches!(who, Who::Person(..)) { STATURE } else { 1.0 };
            states[index] = PoseState::new(at, heading, size, 0.0, 0.0).into_slot();
        }
    }

    /// Whether the figure with this number is of a guest.
    pub(crate) fn is_guest(&self, index: usize) -> bool {
        matches!(self.members.get(index), Some((Who::Guest(..), _)))
    }

    /// Each figure that can be seen, with the middle of its body.
    pub(crate) fn seen<'a>(&'a self, states: &'a [CellState]) -> impl Iterator<Item = (Who, Vec3)> {
        self.members
            .iter()
            .zip(states)
            .filter_map(|(&(who, _), state)| Some((who, PoseState::in_slot(state).feet()? + Vec3::Z * 0.17)))
    }
}
