//! Visitors and festivals: which models each is made of, and how they move.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3};
use ivyholm_world::town::{Festival, Perch, Visitor};

use super::Pose;
use crate::builder::Builder;
use crate::models::{self, Model, beasts, birds, craft, festive, folk, swimmers};
use crate::shading_map::ShadingMap;
use crate::site::{Site, level};
use crate::town::roof_top;

/// At the start of the clock a guest faces this way, which shows its side and its face from the south.
const FIRST_HEADING: Vec2 = Vec2::new(-0.8, -0.6);

/// Who is in town for the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guest {
    /// A visitor.
    Visitor(Visitor),
    /// A festival.
    Festival(Festival),
}

#[derive(Clone, Copy)]
enum Gait {
    /// In a row so far apart, looking about.
    Stand(f32),
    /// The same, but with its front to the south.
    Show(f32),
    /// Round and round in file: the radius, cells a second, the angle from one to the next, and the height.
    Circle(f32, f32, f32, f32),
    /// The same with no order to it, and no one height.
    Flit(f32, f32),
    /// In a V.
    Skein,
    /// In and out of the water.
    Leap,
    /// Turning like a wheel, at this height over someone who has their front to the south.
    Whirl(f32),
    /// Turning where it stands, as fast as dancers go round.
    Turn,
    /// From the nearest roofs: held there, or if true let go.
    Aloft(bool),
}

/// A model, its size, how many there are, and how they move.
type Act = (Model, f32, u8, Gait);

const DANCING: Gait = Gait::Circle(0.44, 0.22, TAU / 6.0, 0.0);
const LEAP: f32 = 0.42;

impl Guest {
    fn acts(self) -> &'static [Act] {
        use Gait::*;
        match self {
            Self::Visitor(visitor) => match visitor {
                Visitor::Pedlar => &[(folk::PEDLAR, 1.0, 1, Circle(0.16, 0.05, 0.0, 0.0))],
                Visitor::Sweep => &[(folk::SWEEP, 1.1, 1, Show(0.0))],
                Visitor::Balloon => &[(craft::BALLOON, 2.0, 1, Circle(1.0, 0.08, 0.0, 0.4))],
                Visitor::Geese => &[(birds::GOOSE, 1.2, 5, Skein)],
                Visitor::Butterflies => &[(birds::BUTTERFLY, 0.8, 6, Flit(0.36, 0.3))],
                Visitor::Hedgehog => &[(beasts::HEDGEHOG, 1.0, 1, Circle(0.22, 0.07, 0.0, 0.0))],
                Visitor::Squirrel => &[(beasts::SQUIRREL, 1.0, 1, Stand(0.0))],
                Visitor::Reindeer => &[(beasts::REINDEER, 1.0, 1, Circle(0.16, 0.05, 0.0, 0.0))],
                Visitor::Elephant => &[(beasts::ELEPHANT, 1.1, 1, Stand(0.0))],
                Visitor::Ducks => &[
                    (birds::DUCK, 1.1, 1, Circle(0.3, 0.08, 0.0, 0.0)),
                    (birds::DUCKLING, 1.0, 4, Circle(0.3, 0.08, 0.62, 0.0)),
                ],
                Visitor::Swans => &[(birds::SWAN, 1.1, 2, Circle(0.27, 0.05, 1.9, 0.0))],
                Visitor::Dolphins => &[(swimmers::DOLPHIN, 1.3, 3, Leap)],
                Visitor::Turtle => &[(swimmers::TURTLE, 1.0, 1, Circle(0.18, 0.04, 0.0, 0.0))],
                Visitor::Penguins => &[(birds::PENGUIN, 1.0, 3, Show(0.26))],
                Visitor::Steamer => &[(craft::STEAMER, 1.8, 1, Circle(0.4, 0.05, 0.0, 0.0))],
                Visitor::Whale => &[(swimmers::WHALE, 1.7, 1, Circle(0.3, 0.03, 0.0, 0.0))],
                Visitor::Serpent => &[(swimmers::SERPENT, 1.7, 1, Circle(0.35, 0.06, 0.0, 0.0))],
                Visitor::Flamingos => &[(birds::FLAMINGO, 1.0, 2, Stand(0.36))],
                Visitor::Octopus => &[(swimmers::OCTOPUS, 1.15, 1, Show(0.0))],
                Visitor::Knight => &[(folk::KNIGHT, 1.0, 1, Circle(0.16, 0.06, 0.0, 0.0))],
                Visitor::Owl => &[(birds::OWL, 1.1, 1, Show(0.0))],
                Visitor::Airship => &[(craft::AIRSHIP, 2.3, 1, Circle(1.6, 0.15, 0.0, 0.2))],
                Visitor::Seals => &[(beasts::SEAL, 1.0, 2, Stand(0.38))],
                Visitor::TallShip => &[(craft::TALL_SHIP, 2.3, 1, Stand(0.0))],
                Visitor::Heron => &[(birds::HERON, 1.1, 1, Stand(0.0))],
                Visitor::Gondola => &[(craft::GONDOLA, 1.0, 1, Stand(0.0))],
                Visitor::Juggler => &[(folk::JUGGLER, 1.1, 1, Show(0.0)), (folk::JUGGLED, 1.1, 1, Whirl(0.52))],
                Visitor::Painter => &[(folk::PAINTER, 1.1, 1, Show(0.0))],
                Visitor::Peacock => &[(birds::PEACOCK, 1.1, 1, Show(0.0))],
                Visitor::Bats => &[(beasts::BAT, 1.0, 4, Flit(0.5, 0.1))],
            },
            Self::Festival(festival) => match festival {
                Festival::Snowmen => &[(festive::SNOWMAN, 1.9, 1, Show(0.0))],
                Festival::Kites => &[(festive::KITE, 1.7, 9, Aloft(false))],
                Festival::Maypole => &[(festive::MAYPOLE, 1.15, 1, Turn), (folk::DANCER, 1.0, 6, DANCING)],
                Festival::Bonfire => &[(festive::BONFIRE, 1.3, 1, Show(0.0)), (folk::DANCER, 0.9, 6, DANCING)],
                Festival::Regatta => {
                    &[(festive::BUOY, 1.2, 1, Stand(0.0)), (craft::DINGHY, 1.3, 6, Circle(1.05, 0.25, 0.95, 0.0))]
                }
                Festival::Harvest => &[(festive::HAY_CART, 1.2, 1, Stand(0.0))],
                Festival::Lanterns => &[(festive::SKY_LANTERN, 1.5, 20, Aloft(true))],
                Festival::Anniversary => &[(festive::CAKE, 0.95, 1, Show(0.0)), (folk::DANCER, 0.9, 6, DANCING)],
            },
        }
    }

    /// Each of its figures as its act, and its place among those that share the act.
    fn members(self) -> impl Iterator<Item = (&'static Act, u8)> {
        self.acts().iter().flat_map(|act| (0..act.2).map(move |place| (act, place)))
    }

    /// How many figures it has.
    pub(super) fn count(self) -> u8 {
        self.members().count() as u8
    }

    fn perch(self) -> Perch {
        match self {
            Self::Visitor(visitor) => visitor.perch(),
            Self::Festival(festival) => festival.perch(),
        }
    }

    pub(super) fn build(self, member: u8, out: &mut Builder) {
        let Some((&(model, size, _, gait), _)) = self.members().nth(member.into()) else { return };
        // A pose can roll and cannot pitch, so a leaper is built side on, at the top of a wheel.
        let (at, facing) =
            if matches!(gait, Gait::Leap) { (Vec3::Z * LEAP, Vec2::NEG_X) } else { (Vec3::ZERO, Vec2::Y) };
        models::build(model, models::placed(at, facing, size), out);
    }

    pub(super) fn pose(self, member: u8, site: Site, ground: &ShadingMap, seconds: f64) -> Pose {
        let (&(_, _, count, gait), place) = self.members().nth(member.into()).expect("it has that many figures");
        let (number, is_afloat) = (f32::from(place), matches!(self.perch(), Perch::Shallows | Perch::Deep));
        let angle = |per_second: f32| (seconds * f64::from(per_second)).rem_euclid(std::f64::consts::TAU) as f32;
        let wave = |per_second: f32| (angle(per_second) + number * 2.1).sin();
        let middle = seat(site, self.perch(), ground) + Vec3::Z * if is_afloat { wave(1.3) * 0.008 } else { 0.0 };
        let turned = |angle: f32| FIRST_HEADING.rotate(Vec2::from_angle(angle));
        let round = |radius: f32, angle: f32, height: f32| {
            Pose::standing(middle - (turned(angle).perp() * radius).extend(-height), turned(angle))
        };
        let in_row = |apart: f32, facing: Vec2| {
            let at = middle + (facing.perp() * (number - f32::from(count - 1) / 2.0) * apart).extend(0.0);
            Pose { stride: wave(3.1), ..Pose::standing(at, facing.rotate(Vec2::from_angle(wave(0.4) * 0.22))) }
        };
        match gait {
            Gait::Stand(apart) => in_row(apart, if is_afloat { along_the_water(site) } else { FIRST_HEADING }),
            Gait::Show(apart) => in_row(apart, Vec2::NEG_Y),
            Gait::Circle(radius, pace, gap, height) => {
                let behind =
                    if matches!(self, Self::Visitor(Visitor::Ducks)) && member > 0 { number + 1.2 } else { number };
                Pose { stride: wave(5.0), ..round(radius, angle(pace / radius) - behind * gap, height) }
            }
            Gait::Flit(radius, height) => {
                let (reach, pace) = (radius * (0.75 + 0.25 * wave(0.9)), 0.8 + number * 0.13);
                let pose = round(reach, angle(pace) + number * 2.4, height + number * 0.05 + wave(1.7) * 0.08);
                Pose { stride: wave(17.0), roll: 0.35, ..pose }
            }
            Gait::Skein => {
                let (leader, rank) = (round(2.2, angle(0.25), 0.5), f32::from(place.div_ceil(2)));
                let wing = if place % 2 == 0 { 1.0 } else { -1.0 };
                let behind = (leader.heading.perp() * wing * 0.42 - leader.heading * 0.42) * rank;
                Pose { at: leader.at + behind.extend(0.0), stride: wave(6.0), roll: 0.1, ..leader }
            }
            Gait::Leap => {
                let pose = round(0.25 + number * 0.3, angle(0.3) - number * 0.12, -0.06);
                let roll = angle(1.7) + 0.5 - number * 0.55;
                Pose { heading: pose.heading.rotate(Vec2::from_angle(-FRAC_PI_2)), roll, ..pose }
            }
            Gait::Whirl(height) => Pose { roll: angle(2.6), ..Pose::standing(middle + Vec3::Z * height, Vec2::NEG_Y) },
            Gait::Turn => Pose::standing(middle, turned(angle(0.5))),
            Gait::Aloft(is_let_go) => {
                let houses: Vec<Site> = site.near(3).chain([site]).filter(|other| other.height() > 0).collect();
                let house = houses.get(usize::from(place) * 7 % houses.len().max(1)).copied().unwrap_or(site);
                let top = house.centre().extend(house.lift() + level(house.height()) + 0.3);
                let risen = (angle(0.25) / TAU + number * 0.382).fract();
                let (rise, size) =
                    if is_let_go { (risen * 3.0, (risen.min(1.0 - risen) * 10.0).min(1.0)) } else { (0.0, 1.0) };
                let at = top
                    + (Vec2::from_angle(number * 2.4) * (0.3 + rise * 0.25)).extend(rise)
                        * f32::from(u8::from(is_let_go));
                Pose { size, stride: wave(4.0), roll: wave(0.7) * 0.18, ..Pose::standing(at, Vec2::NEG_Y) }
            }
        }
    }
}

/// The point that a guest keeps to.
fn seat(site: Site, perch: Perch, ground: &ShadingMap) -> Vec3 {
    match perch {
        Perch::Ground if site.has_fountain() => site.footing(ground, site.point(Vec2::splat(0.12))),
        Perch::Ground => site.footing(ground, site.safe_point(Vec2::splat(0.5))),
        Perch::Shallows | Perch::Deep => site.centre().extend(0.0),
        Perch::Roof => roof_top(site) + Vec3::Z * site.lift(),
        Perch::Air if site.height() == 0 => site.centre().extend(site.lift() + 0.9),
        Perch::Air => site.centre().extend(level(site.near(3).map(Site::top).fold(site.top(), usize::max)) + 0.9),
    }
}

/// Something long lies along a canal, and not across it.
fn along_the_water(site: Site) -> Vec2 {
    let side = (0..4).find(|&side| site.is_canal() && site.across(side).is_some_and(Site::is_open_water));
    side.map_or(FIRST_HEADING, |side| site.edge(side).out)
}
