//! Views that suit an island: those that hold some of it, and keep clear of its hills.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::{Island, Shape};

use crate::View;
use crate::site::{FLOOR, Site, level};
use crate::view::NEAREST;

/// The height of a cell's structure, or of the eaves of its house, from its own level.
fn top_of(island: &Island, cell: Cell) -> f32 {
    island.structure(cell).and_then(crate::structures::stature).unwrap_or(level(island.storey_count(cell)))
}

/// The highest level at or around a point, unless all is flat there.
fn highest_level_at(island: &Island, point: Vec2) -> Option<usize> {
    let cell = island.grid().cell_at(point.into())?;
    island.grid().within(cell, 1).map(|near| island.shape(near).base()).max().filter(|&level| level > 0)
}

impl View {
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
}
