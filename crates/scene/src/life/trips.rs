//! The way from one of someone's places to another, and where on it they are.

use glam::{Vec2, Vec3};

use super::haunts::Place;
use super::hours::{Haunt, SPELL};
use super::{Doing, Pose};
use crate::site::smoothstep;
use crate::ways::{Route, Stance, Ways};

pub(super) struct Trip {
    pub haunts: [Haunt; 2],
    route: Route,
    /// How far along it the graph begins and ends.
    on_graph: [f32; 2],
    /// What is done at each end.
    ends: [Doing; 2],
}

/// One instant of a trip.
pub(super) struct Passing {
    pub stance: Stance,
    pub pose: Pose,
    pub is_on_graph: bool,
    pub is_afloat: bool,
}

impl Trip {
    /// It is empty if there is no way, or if both places lie behind one door.
    pub(super) fn between(haunts: [Haunt; 2], [from, to]: [&Place; 2], ways: &Ways) -> Self {
        let mut trip = Self { haunts, route: Route::default(), on_graph: [0.0; 2], ends: [from.doing, to.doing] };
        let ends =
            from.approach.zip(to.approach).filter(|_| (from.approach, &from.beyond) != (to.approach, &to.beyond));
        let Some(on_foot) = ends.and_then(|(from, to)| ways.route(from, to)) else { return trip };
        for &stance in from.beyond.iter().rev().chain(&on_foot.0[..1]) {
            trip.route.extend_to(stance);
        }
        trip.on_graph[0] = trip.route.length();
        trip.route.0.extend(&on_foot.0[1..]);
        trip.on_graph[1] = trip.route.length();
        for &stance in &to.beyond {
            trip.route.extend_to(stance);
        }
        trip
    }

    /// `None` once they have arrived. Whoever has far to go walks faster.
    pub(super) fn after(&self, seconds: f32, speed: f32) -> Option<Passing> {
        /// The stretch between a boat's berth and the shore, which is jumped.
        const BOARDING: f32 = 0.55;
        let length = self.route.length();
        let along = seconds * speed.max(length / (SPELL as f32 * 0.9));
        if along >= length {
            return None;
        }
        let stance = self.route.at(along);
        // How far past each end of the graph they are, and how far from each end of the trip.
        let (past, to_end) = ([self.on_graph[0] - along, along - self.on_graph[1]], [along, length - along]);
        let end = usize::from(past[1] > past[0]);
        let is_at_boat = self.ends[end] == Doing::Fishing && past[end] > 0.0;
        let is_afloat = is_at_boat && stance.at.z <= 0.0 && past[end] > BOARDING / 2.0;
        let hop = if is_at_boat && !is_afloat {
            (past[end] / BOARDING * std::f32::consts::PI).sin().max(0.0) * 0.14
        } else {
            0.0
        };
        let through_door =
            |end: usize| if self.ends[end].is_behind_a_door() { smoothstep(0.0, 0.1, to_end[end]) } else { 1.0 };
        let stride = (along * 30.0).sin();
        let walking = Pose {
            at: stance.at + Vec3::Z * (stride.abs() * 0.012 + hop),
            heading: self.route.heading(along, 0.14).unwrap_or(Vec2::Y),
            size: through_door(0) * through_door(1),
            stride,
            roll: stride * 0.05,
        };
        let pose = if is_afloat { Pose::seated(stance.at, walking.heading) } else { walking };
        Some(Passing { stance, pose, is_on_graph: past[end] <= 0.0, is_afloat })
    }
}
