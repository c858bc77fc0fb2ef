//! Where the scene is seen from.

use std::f32::consts::FRAC_PI_2;

use glam::camera::rh;
use glam::{Mat4, Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::{Island, Shape};

use crate::Ray;
use crate::site::{FLOOR, Site, level};

/// The eye's distance from its target for each unit of [`View::span`]. A long lens makes the town a model.
const LENS: f32 = 2.1;
/// On foot the lens is a wide one.
const STREET_LENS: f32 = 0.9;
/// How far ahead the target then lies. Details are drawn as finely as suits that distance.
const STREET_FOCUS: f32 = 3.0;
/// And the distance from which things are drawn, which is well within the room that the walking graph leaves.
const STREET_NEAREST: f32 = 0.012;
/// The share of the eye's distance from which things are drawn.
const NEAREST: f32 = 0.15;

/// The height of a cell's structure, or of the eaves of its house, from its own level.
fn top_of(island: &Island, cell: Cell) -> f32 {
    island.structure(cell).and_then(crate::structures::stature).unwrap_or(level(island.storey_count(cell)))
}

/// The highest level at or around a point, unless all is flat there.
fn highest_level_at(island: &Island, point: Vec2) -> Option<usize> {
    let cell = island.grid().cell_at(point.into())?;
    island.grid().within(cell, 1).map(|near| island.shape(near).base()).max().filter(|&level| level > 0)
}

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

    /// A close view of one cell and its column.
    pub fn of_cell(island: &Island, cell: Cell) -> Self {
        let (site, top) = (Site { island, cell }, top_of(island, cell));
        Self {
            target: site.centre().extend(site.lift() + top * 0.6),
            yaw: 0.0,
            pitch: Self::PITCH,
            span: 5.5 + top * 0.7,
            is_on_foot: false,
        }
    }

    /// The corners of a box around all that stands on a cell, up to the tip of any spire.
    pub fn box_around(island: &Island, cell: Cell) -> Vec<Vec3> {
        let site = Site { island, cell };
        let tip = crate::town::roof_triangles(site).into_iter().flatten().map(|corner| corner.z);
        let top = tip.fold(top_of(island, cell), f32::max) + 0.3;
        site.outline().into_iter().flat_map(|corner| [0.0, top].map(|z| corner.extend(site.lift() + z))).collect()
    }

    /// A cell seen from the sunny side and as far as may be from the water, so close that each cell is wide enough for a finger.
    /// `size` is in CSS pixels.
    pub fn from_the_sea(island: &Island, cell: Cell, size: Vec2) -> Self {
        const PIXELS_TO_A_CELL: f32 = 60.0;
        let site = Site { island, cell };
        let water = island.grid().within(cell, 4).map(|cell| site.at(cell)).filter(|near| !near.is_land());
        let seaward: Vec2 = water.map(|near| near.centre() - site.centre()).sum();
        Self {
            target: site.centre().extend(site.lift() + level(0) + 0.3),
            yaw: seaward.try_normalize().map_or(0.0, |seaward| seaward.perp().to_angle()).clamp(-0.5, 0.35),
            pitch: Self::PITCH,
            span: (size.min_element() / PIXELS_TO_A_CELL).clamp(4.0, 8.0),
            is_on_foot: false,
        }
    }

    /// A view from `yaw` that just holds these cells and their columns, in a picture of this size.
    pub fn framing(island: &Island, cells: impl IntoIterator<Item = Cell>, yaw: f32, size: Vec2) -> Self {
        let ends = |cell| {
            let site = Site { island, cell };
            [0.0, level(site.height()) + 1.0].map(|z| site.centre().extend(site.lift() + z))
        };
        Self::holding(&cells.into_iter().flat_map(ends).collect::<Vec<_>>(), yaw, size)
    }

    /// A view from `yaw` that just holds all of an island's land and buildings.
    pub fn of_island(island: &Island, yaw: f32, size: Vec2) -> Self {
        Self::framing(island, island.grid().cells().filter(|&cell| !island.is_bare_water(cell)), yaw, size)
    }

    pub(crate) fn holding(points: &[Vec3], yaw: f32, size: Vec2) -> Self {
        let middle = points.iter().sum::<Vec3>() / points.len().max(1) as f32;
        let mut view = Self { target: middle, yaw, pitch: Self::PITCH, span: 60.0, is_on_foot: false };
        // Perspective makes the fit depend on the distance, so it is found by successive approximation.
        for _ in 0..if points.is_empty() { 0 } else { 12 } {
            let placed = points.iter().map(|&point| view.project(point, size));
            let (low, high) = placed.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
            let centre = view.ray(low.midpoint(high), size).on_plane(middle.z);
            view.target = centre.map_or(view.target, |centre| centre.extend(middle.z));
            view.span = (view.span + view.span * ((high - low) / size).max_element() + 3.0) / 2.0;
        }
        view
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

    /// The same view, looking down as much more steeply as it takes to keep the eye out of the island's hills.
    pub fn clear_of_hills(mut self, island: &Island) -> Self {
        const HEADROOM: f32 = 0.7;
        let is_buried = |view: &Self| {
            // Nothing nearer than this is drawn, so it must be in the open too.
            [0.0, NEAREST, 2.0 * NEAREST].map(|share| view.eye().lerp(view.target, share)).into_iter().any(|point| {
                let is_low = point.z < f32::from(Shape::HIGHEST) * FLOOR + HEADROOM;
                is_low
                    && highest_level_at(island, point.truncate())
                        .is_some_and(|top| point.z < top as f32 * FLOOR + HEADROOM)
            })
        };
        while self.pitch < FRAC_PI_2 - 0.1 && is_buried(&self) {
            self.pitch += 0.01;
        }
        self
    }

    /// The mean height of the levels around a point, which a camera follows as it moves over hills.
    pub fn height_of_land(island: &Island, point: Vec2) -> f32 {
        let near = island.grid().cell_at(point.into()).map_or(&[][..], |cell| island.grid().near(cell, 1));
        near.iter().map(|&cell| Site { island, cell }.lift()).sum::<f32>() / near.len().max(1) as f32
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
