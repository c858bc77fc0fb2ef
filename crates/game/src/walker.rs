//! The player's feet and eyes in the street. Every move is made on the walking graph, so none leads into a wall.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};
use ivyholm_scene::{Route, Stance, View, Ways};

/// Cell widths a second, and radians a second.
const PACE: f32 = 0.8;
const TURNING: f32 = 1.7;
const PITCHES: (f32, f32) = (-1.1, 1.0);

#[derive(Clone)]
pub(crate) struct Walker {
    pub stance: Stance,
    /// The height of the feet, without the jolt of a kerb.
    height: f32,
    yaw: f32,
    pitch: f32,
    /// These two are where the head is turning to.
    goal_yaw: f32,
    goal_pitch: f32,
    /// The way that is being strolled, and how far along it.
    stroll: Option<(Route, f32)>,
    /// Whether the head turns with that way. It does until the player looks elsewhere.
    looks_ahead: bool,
}

impl Walker {
    pub(crate) fn new(stance: Stance, facing: Vec2) -> Self {
        let yaw = View::yaw_facing(facing);
        Self {
            stance,
            height: stance.at.z,
            yaw,
            pitch: View::STREET_PITCH,
            goal_yaw: yaw,
            goal_pitch: View::STREET_PITCH,
            stroll: None,
            looks_ahead: true,
        }
    }

    pub(crate) fn view(&self) -> View {
        View::on_foot(self.stance.at.with_z(self.height), self.yaw, self.pitch)
    }

    /// The way that the head will face once it has turned.
    pub(crate) fn facing(&self) -> Vec2 {
        Vec2::from_angle(self.goal_yaw).perp()
    }

    pub(crate) fn is_strolling(&self) -> bool {
        self.stroll.is_some()
    }

    pub(crate) fn is_turning(&self) -> bool {
        (self.goal_yaw - self.yaw).abs() > 0.2
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.stroll.is_none()
            && (self.goal_yaw, self.goal_pitch) == (self.yaw, self.pitch)
            && self.height == self.stance.at.z
    }

    /// Where the stroll ends.
    pub(crate) fn goal(&self) -> Option<Stance> {
        self.stroll.as_ref()?.0.0.last().copied()
    }

    /// Turns the head at once, by so many radians to the right and down.
    pub(crate) fn look(&mut self, by: Vec2) {
        if by.is_finite() && by != Vec2::ZERO {
            self.yaw = (self.yaw - by.x).rem_euclid(TAU);
            self.pitch = (self.pitch + by.y).clamp(PITCHES.0, PITCHES.1);
            (self.goal_yaw, self.goal_pitch, self.looks_ahead) = (self.yaw, self.pitch, false);
        }
    }

    /// The same for a stick that is held for so many seconds.
    pub(crate) fn swivel(&mut self, stick: Vec2, seconds: f32) {
        self.look(stick * Vec2::new(TURNING, TURNING * 0.6) * seconds);
    }

    /// Begins to turn the head to a direction.
    pub(crate) fn face(&mut self, way: Vec2) {
        if way != Vec2::ZERO {
            self.goal_yaw = self.yaw + (View::yaw_facing(way) - self.yaw + PI).rem_euclid(TAU) - PI;
        }
    }

    /// Begins to turn the head so that a point is seen so many radians right of the middle, and below it.
    pub(crate) fn regard(&mut self, point: Vec3, bearing: Vec2) {
        let way = point - self.eye();
        self.face(way.truncate().rotate(Vec2::from_angle(bearing.x)));
        self.goal_pitch = ((-way.z).atan2(way.truncate().length()) - bearing.y).clamp(PITCHES.0, PITCHES.1);
    }

    pub(crate) fn level(&mut self) {
        self.goal_pitch = View::STREET_PITCH;
    }

    pub(crate) fn turn(&mut self, to_the_right: f32) {
        (self.goal_yaw, self.looks_ahead) = (self.goal_yaw - to_the_right, false);
    }

    /// Says whether there is a way.
    pub(crate) fn stroll_to(&mut self, ways: &Ways, goal: Stance, looks_ahead: bool) -> bool {
        self.stroll = ways.route(self.stance, goal).map(|route| (route, 0.0));
        self.looks_ahead = looks_ahead;
        self.stroll.is_some()
    }

    pub(crate) fn stop(&mut self) {
        self.stroll = None;
    }

    /// Walks as a stick says for so many seconds: right, and back.
    pub(crate) fn push(&mut self, ways: &Ways, stick: Vec2, seconds: f32) {
        let ahead = Vec2::from_angle(self.yaw).perp();
        self.stroll = None;
        self.stance =
            ways.walk(self.stance, (ahead * -stick.y - ahead.perp() * stick.x).clamp_length_max(1.0) * PACE * seconds);
    }

    /// Ends any stroll or turn in one step, and does not turn the head for the stroll.
    pub(crate) fn arrive(&mut self) {
        self.stance = self.goal().unwrap_or(self.stance);
        (self.stroll, self.yaw, self.pitch, self.height) = (None, self.goal_yaw, self.goal_pitch, self.stance.at.z);
    }

    /// `haste` is a share of the usual pace.
    pub(crate) fn advance(&mut self, ways: &Ways, seconds: f32, haste: f32) {
        if let Some((route, along)) = &mut self.stroll {
            let left = route.length() - *along;
            // It sets off gently and slows to a stop, and a long way is walked a little faster.
            *along += seconds * PACE * haste * (0.35 + along.min(left) * 1.6).min(1.0 + (left * 0.06).min(0.5));
            let (next, has_arrived) = (route.at(*along), *along >= route.length());
            let heading = route.heading(*along + 0.35, 0.45).filter(|_| self.looks_ahead && left > 0.5);
            // A route may cut the corner of a closed spot by a hair, and the feet then wait for the next open one.
            match ways.stance_at(next.cell, next.point()) {
                Some(stance) => self.stance = stance,
                None if next.point().distance(self.stance.point()) > 0.2 + PACE * 2.0 * seconds => self.stroll = None,
                None => {}
            }
            self.stroll.take_if(|_| has_arrived);
            if let Some(heading) = heading {
                self.face(heading);
                self.level();
            }
        }
        let ease = |from: f32, to: f32, rate: f32| {
            if (to - from).abs() < 0.003 { to } else { to + (from - to) * (-rate * seconds).exp() }
        };
        let rate = if self.stroll.is_some() { 3.0 } else { 7.0 };
        (self.yaw, self.pitch) = (ease(self.yaw, self.goal_yaw, rate), ease(self.pitch, self.goal_pitch, rate));
        let floor = self.stance.at.z;
        self.height = ease(self.height, floor, 12.0).clamp(floor - 0.03, floor + 0.05);
    }

    /// Where the eyes are.
    pub(crate) fn eye(&self) -> Vec3 {
        self.view().eye()
    }
}
