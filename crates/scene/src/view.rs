//! Where the scene is seen from.

use glam::camera::rh;
use glam::{Mat4, Vec2, Vec3};

use crate::Ray;

/// The eye's distance from its target for each unit of [`View::span`]. A long lens makes the town a model.
const LENS: f32 = 2.1;
/// On foot the lens is a wide one.
const STREET_LENS: f32 = 0.9;
/// How far ahead the target then lies. Details are drawn as finely as suits that distance.
const STREET_FOCUS: f32 = 3.0;
/// And the distance from which things are drawn, which is well within the room that the walking graph leaves.
const STREET_NEAREST: f32 = 0.012;
/// The share of the eye's distance from which things are drawn.
pub(crate) const NEAREST: f32 = 0.15;

/// A camera that circles a point, or the eyes of someone in the street.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    /// The point in the middle of the picture.
    pub target: Vec3,
    /// The direction of the eye from the target, in radians counter-clockwise from due south.
    pub yaw: f32,
    /// How far it looks down, in radians.
    pub pitch: f32,
    /// How many cell widths the picture's shorter side covers at the target.
    pub span: f32,
    /// Whether it is from the street.
    pub is_on_foot: bool,
}

impl View {
    /// The usual pitch.
    pub const PITCH: f32 = 0.58;

    /// How high someone's eyes are.
    pub const EYE_HEIGHT: f32 = 0.38;
    /// Someone who strolls looks up a little, at the houses.
    pub const STREET_PITCH: f32 = -0.1;

    /// What someone sees whose feet are at a point.
    pub fn on_foot(feet: Vec3, yaw: f32, pitch: f32) -> Self {
        let view = Self { target: Vec3::ZERO, yaw, pitch, span: STREET_FOCUS / STREET_LENS, is_on_foot: true };
        Self { target: feet + Vec3::Z * Self::EYE_HEIGHT - view.eye(), ..view }
    }

    /// The yaw at which one faces a way.
    pub fn yaw_facing(way: Vec2) -> f32 {
        Vec2::Y.angle_to(way)
    }

    /// The level direction in which it looks.
    pub fn ahead(&self) -> Vec2 {
        self.right().perp()
    }

    fn lens(&self) -> f32 {
        if self.is_on_foot { STREET_LENS } else { LENS }
    }

    /// The view a share `t` of the way from one to another. Past 1, the way goes on.
    pub fn between(from: Self, to: Self, t: f32) -> Self {
        let span = from.span * (to.span / from.span).powf(t);
        // The target keeps pace with the span, so that a long zoom heads straight for its place.
        let travelled = if (to.span - from.span).abs() > 1.0 { (span - from.span) / (to.span - from.span) } else { t };
        Self {
            target: from.target.lerp(to.target, travelled),
            yaw: from.yaw + (to.yaw - from.yaw) * t,
            pitch: from.pitch + (to.pitch - from.pitch) * t,
            span,
            is_on_foot: to.is_on_foot,
        }
    }

    /// How far the eye is from the target.
    pub fn distance(&self) -> f32 {
        self.span * self.lens()
    }

    /// The level direction to the right of the picture.
    pub fn right(&self) -> Vec2 {
        Vec2::from_angle(self.yaw)
    }

    /// Where the eye is.
    pub fn eye(&self) -> Vec3 {
        self.target + (-self.right().perp() * self.pitch.cos()).extend(self.pitch.sin()) * self.distance()
    }

    /// The transform from the world to clip space, with depth from 0 to 1.
    pub fn clip_from_world(&self, size: Vec2) -> Mat4 {
        let field_of_view = 2.0 * (size.y / size.min_element() / (2.0 * self.lens())).atan();
        let distance = self.distance();
        let nearest = if self.is_on_foot { STREET_NEAREST } else { distance * NEAREST };
        rh::proj::directx::perspective(field_of_view, size.x / size.y, nearest, distance + 160.0)
            * rh::view::look_at_mat4(self.eye(), self.target, Vec3::Z)
    }

    /// The ray through a point of the picture, measured from its top left.
    pub fn ray(&self, point: Vec2, size: Vec2) -> Ray {
        let (forward, right) = ((self.target - self.eye()).normalize(), self.right().extend(0.0));
        let offset = (point - size / 2.0) / size.min_element() / self.lens();
        Ray {
            origin: self.eye(),
            direction: (forward + right * offset.x - right.cross(forward) * offset.y).normalize(),
        }
    }

    /// Where a point of the world lies in the picture.
    pub fn project(&self, point: Vec3, size: Vec2) -> Vec2 {
        let clip = self.clip_from_world(size).project_point3(point);
        Vec2::new(1.0 + clip.x, 1.0 - clip.y) / 2.0 * size
    }
}
