//! Where everyone is. That follows from the island and the time alone, and all that is kept here only saves work.

use glam::Vec2;
use ivyholm_world::{Inhabitant, Island, Name};

use super::Pose;
use super::haunts::{Lots, Place};
use super::hours::{Haunt, Spell, TimeOfDay};
use super::trips::Trip;
use crate::luck::Luck;
use crate::site::Site;
use crate::ways::{Stance, Ways};

/// People are modelled a little smaller than suits the doors.
pub(super) const STATURE: f32 = 1.15;
/// Someone who walks steps aside for whoever is nearer than this.
const BERTH: f32 = 0.34;

named_enum! {
    /// What someone does where they are, or where they are going.
    pub enum Doing {
        /// Indoors, at night.
        Asleep = "asleep",
        /// Indoors.
        AtHome = "at-home",
        /// At their trade, or for a child at play.
        Working = "working",
        /// At odd jobs, for want of a place for their trade.
        Pottering = "pottering",
        /// Out in a boat.
        Fishing = "fishing",
        /// About the town.
        Strolling = "strolling",
        /// Meeting others in a square.
        InSquare = "in-square",
        /// Meeting them where there is none.
        Chatting = "chatting",
        /// On a bench.
        Sitting = "sitting",
        /// By their door in the evening.
        Resting = "resting",
        /// On their balcony.
        OnBalcony = "on-balcony",
        /// On the dock of a house with no way to the land.
        OnDock = "on-dock",
        /// Sitting on its footing.
        OnLedge = "on-ledge",
        /// Sitting on their doorstep, for want of anywhere to go.
        OnStep = "on-step",
        /// Waiting under the bubble of a wish.
        Wishing = "wishing",
        /// Looking at what was built for them.
        Admiring = "admiring",
    }
}

impl Doing {
    /// Whether one gets there through the house.
    pub fn is_behind_a_door(self) -> bool {
        matches!(self, Self::Asleep | Self::AtHome | Self::OnBalcony | Self::OnDock | Self::OnLedge | Self::OnStep)
    }

    /// Whether it is out of sight.
    pub fn is_indoors(self) -> bool {
        matches!(self, Self::Asleep | Self::AtHome)
    }
}

/// Where someone is, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whereabouts {
    /// Who.
    pub name: Name,
    /// Their feet. Indoors, that is the middle of their house.
    pub stance: Stance,
    /// What they do, or are going to.
    pub doing: Doing,
    /// Whether they have yet to get there.
    pub is_on_the_way: bool,
    /// Whether they are on the walking graph, and not behind a door, on a seat or in a boat.
    pub is_on_foot: bool,
}

struct Person {
    resident: Inhabitant,
    /// A number from 0 to 1 that is theirs for good.
    own: f32,
    /// By [`Haunt`].
    places: [Place; 5],
    trip: Option<Trip>,
    is_trip_stale: bool,
    now: Whereabouts,
    pose: Pose,
    boat: Option<Pose>,
    /// It grows to 1 after they have been put somewhere else.
    presence: f32,
}

#[derive(Default)]
pub(super) struct People {
    all: Vec<Person>,
    lots: Lots,
    /// So many have chosen their places since the island last changed.
    chosen: usize,
    last_placed: Option<f64>,
    is_settling: bool,
}

impl Person {
    fn new(resident: Inhabitant, island: &Island) -> Self {
        let home = Place::indoors(Site { island, cell: resident.cell });
        let Place { stance, doing, .. } = home;
        Self {
            resident,
            own: Luck::new("hours", resident.name.0 as usize).unit(),
            places: [(); 5].map(|()| home.clone()),
            trip: None,
            is_trip_stale: false,
            now: Whereabouts { name: resident.name, stance, doing, is_on_the_way: false, is_on_foot: false },
            pose: Pose::HIDDEN,
            boat: None,
            presence: 0.0,
        }
    }

    /// `searches` is how many more routes may be found in this frame. Returns whether theirs is still to be.
    fn place(&mut self, ways: &Ways, time: TimeOfDay, searches: &mut usize) -> bool {
        let Spell { haunts, elapsed, hour } = Spell::at(time, self.resident.kind, self.own);
        let [from, to] = haunts.map(|haunt| &self.places[haunt as usize]);
        self.trip.take_if(|trip| trip.haunts != haunts);
        let mut is_waiting = haunts[0] != haunts[1] && (self.trip.is_none() || self.is_trip_stale);
        if is_waiting && *searches > 0 {
            *searches -= 1;
            (self.trip, self.is_trip_stale, is_waiting) = (Some(Trip::between(haunts, [from, to], ways)), false, false);
        }
        let passing = self.trip.as_ref().and_then(|trip| trip.after(elapsed, 0.25 + 0.1 * (self.own * 7.0).fract()));
        let mut place = if is_waiting && self.trip.is_none() && elapsed < 2.0 { from } else { to };
        let (mut stance, mut is_on_foot) = match &passing {
            Some(passing) => (passing.stance, passing.is_on_graph),
            None => (place.stance, place.approach == Some(place.stance)),
        };
        // Whoever has been built over waits at home until their turn comes to choose again.
        let is_displaced = is_on_foot && !ways.holds_near(stance);
        if is_displaced {
            place = &self.places[Haunt::Home as usize];
            (stance, is_on_foot) = (place.stance, false);
        }
        let passing = passing.filter(|_| !is_displaced);
        let is_night = !(6.0..22.5).contains(&hour);
        let doing = match place.doing {
            Doing::AtHome if is_night && passing.is_none() => Doing::Asleep,
            _ if is_displaced => Doing::AtHome,
            doing => doing,
        };
        self.now = Whereabouts { stance, doing, is_on_the_way: passing.is_some(), is_on_foot, ..self.now };

        let wave = |per_second: f64| {
            ((time.seconds * per_second).rem_euclid(std::f64::consts::TAU) as f32 + self.own * 40.0).sin()
        };
        let looking =
            |how_far: f32| place.facing.rotate(Vec2::from_angle((wave(0.23) * 2.0).clamp(-1.0, 1.0) * how_far));
        self.pose = match (&passing, doing) {
            (Some(passing), _) => passing.pose,
            (_, Doing::Asleep | Doing::AtHome) => Pose::HIDDEN,
            (_, Doing::Sitting | Doing::Fishing | Doing::OnLedge | Doing::OnStep) => {
                Pose::seated(stance.at, place.facing)
            }
            (_, Doing::Working | Doing::Pottering) => {
                Pose { roll: wave(2.2) * 0.09 * wave(0.4).max(0.0), ..Pose::standing(stance.at, looking(0.6)) }
            }
            (_, Doing::InSquare | Doing::Chatting) => {
                Pose { roll: wave(3.1) * 0.05 * wave(0.5).max(0.0), ..Pose::standing(stance.at, looking(0.3)) }
            }
            _ => Pose::standing(stance.at, looking(0.5)),
        };
        let work = &self.places[Haunt::Work as usize];
        let is_afloat = passing.map_or(doing == Doing::Fishing, |passing| passing.is_afloat);
        self.boat = work.beyond.first().filter(|_| work.doing == Doing::Fishing).map(|berth| {
            let (at, heading) = if is_afloat { (self.pose.at, self.pose.heading) } else { (berth.at, work.facing) };
            Pose { roll: wave(1.2) * 0.06, ..Pose::standing(at, heading) }
        });
        is_waiting
    }
}

impl People {
    /// Takes in a changed island, and those of its people who are to be drawn. Each keeps their old places for now.
    pub(super) fn follow(&mut self, island: &Island, residents: &[Inhabitant]) {
        if !self.all.iter().map(|person| &person.resident).eq(residents) {
            let mut old = std::mem::take(&mut self.all);
            for &resident in residents {
                let known = old.iter().rposition(|person| person.resident == resident);
                self.all.push(known.map_or_else(|| Person::new(resident, island), |index| old.swap_remove(index)));
            }
        }
        self.chosen = 0;
    }

    /// Lets so many more choose their places. The graph must be up to date.
    pub(super) fn choose_places(&mut self, island: &Island, ways: &Ways, most: usize) {
        if self.chosen == 0 && !self.all.is_empty() {
            self.lots.free_all(island.grid().cell_count());
        }
        for person in self.all.iter_mut().skip(self.chosen).take(most) {
            person.places = self.lots.choose(Site { island, cell: person.resident.cell }, &person.resident, ways);
            person.is_trip_stale = true;
            self.chosen += 1;
        }
    }

    /// Puts everyone where they are at a time, and finds at most so many routes for that.
    pub(super) fn place(&mut self, ways: &Ways, time: TimeOfDay, mut searches: usize) {
        let elapsed = self.last_placed.replace(time.seconds).map_or(1.0, |then| (time.seconds - then).abs() as f32);
        self.is_settling = false;
        for person in &mut self.all {
            let before = person.pose;
            self.is_settling |= person.place(ways, time, &mut searches);
            let has_jumped = before.at.distance(person.pose.at) > 0.3 + elapsed;
            person.presence = (if has_jumped { 0.0 } else { person.presence } + elapsed * 4.0).min(1.0);
            self.is_settling |= person.presence < 1.0 && person.pose.size > 0.0;
        }
        self.step_aside(ways);
    }

    /// The same in one go, however long that takes.
    pub(super) fn settle(&mut self, island: &Island, ways: &Ways, time: TimeOfDay) {
        self.choose_places(island, ways, usize::MAX);
        self.last_placed = None;
        self.place(ways, time, usize::MAX);
    }

    fn step_aside(&mut self, ways: &Ways) {
        let on_foot: Vec<_> =
            self.all.iter().filter(|person| person.now.is_on_foot).map(|person| person.now.stance.at).collect();
        for person in self.all.iter_mut().filter(|person| person.now.is_on_foot && person.now.is_on_the_way) {
            let (own, right) = (person.now.stance, -person.pose.heading.perp());
            let mut aside = 0.0;
            for &other in
                on_foot.iter().filter(|other| other.distance_squared(own.at) < BERTH * BERTH && **other != own.at)
            {
                // Someone dead ahead is passed on the right.
                let offset = (other - own.at).truncate();
                let to_the_left = ((0.03 - offset.dot(right)) * 30.0).clamp(-1.0, 1.0);
                aside += to_the_left * (1.0 - offset.length() / BERTH) * 0.24;
            }
            if aside != 0.0 {
                person.now.stance = ways.sidestep(own, right * aside.clamp(-0.2, 0.2));
                person.pose.at += person.now.stance.at - own.at;
            }
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.chosen < self.all.len() || self.is_settling
    }

    pub(super) fn whereabouts(&self) -> impl Iterator<Item = Whereabouts> {
        self.all.iter().map(|person| person.now)
    }

    pub(super) fn pose(&self, index: usize) -> Pose {
        let Person { pose, presence, .. } = self.all[index];
        Pose { size: pose.size * presence * STATURE, ..pose }
    }

    pub(super) fn boat(&self, index: usize) -> Pose {
        self.all[index].boat.unwrap_or(Pose::HIDDEN)
    }

    pub(super) fn pose_of(&self, name: Name) -> Option<Pose> {
        self.all
            .iter()
            .find(|person| person.resident.name == name)
            .map(|person| person.pose)
            .filter(|pose| pose.size > 0.0)
    }
}
