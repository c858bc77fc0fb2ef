//! The few numbers for each cell that change with time, and from which the shaders grow and spring its mesh.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::growth::Stage;
use ivyholm_world::{Ground, Island, Moment};

use crate::site::{level, smoothstep};

/// How a cell looks now. Dates never reach the GPU, where an `f32` could not hold them.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct CellState {
    /// The stage of what grows there.
    pub stage: f32,
    /// How far its roof stands above its resting place, in floors.
    pub lift: f32,
    /// How far the details of its top floor have come out, from 0 to 1.
    pub details: f32,
    /// The height at which its top floor starts.
    pub top_floor: f32,
    /// The middle of the cell.
    pub centre: [f32; 2],
    /// How mossy its roof is, from 0 to 1.
    pub moss: f32,
    /// The size of its trees, against a full-grown one.
    pub tree_size: f32,
}

impl CellState {
    /// The state of all that belongs to no cell.
    pub(crate) const AT_REST: Self = Self {
        stage: Stage::ONE_YEAR.0,
        lift: 0.0,
        details: 1.0,
        top_floor: 0.0,
        centre: [0.0; 2],
        moss: 0.0,
        tree_size: 1.0,
    };

    /// A figure's pose takes the same room as a cell's state. `place_figure` in the shaders reads it back.
    pub(crate) fn of_figure(at: Vec3, heading: Vec2, size: f32, stride: f32, roll: f32) -> Self {
        Self {
            centre: at.truncate().into(),
            top_floor: at.z,
            lift: Vec2::Y.angle_to(heading),
            details: size,
            moss: stride,
            tree_size: roll,
            ..Self::AT_REST
        }
    }

    /// Where a point of a figure lies in its pose, as `place_figure` in the shaders has it.
    pub(crate) fn posed(&self, local: Vec3) -> Vec3 {
        let rolled = Vec2::from_angle(self.tree_size).rotate(Vec2::new(local.x, local.z));
        let turned = Vec2::from_angle(self.lift).rotate(Vec2::new(rolled.x, local.y)).extend(rolled.y);
        turned * self.details + Vec2::from(self.centre).extend(self.top_floor)
    }

    /// Where a figure stands, unless it is indoors.
    pub(crate) fn figure_place(&self) -> Option<Vec3> {
        (self.details > 0.5).then(|| Vec2::from(self.centre).extend(self.top_floor))
    }

    pub(crate) fn of(island: &Island, cell: Cell, now: Moment) -> Self {
        let (plot, stage) = (island.plot(cell), island.stage(cell, now));
        let tree_stage = match plot.ground {
            _ if plot.structure.is_some() => stage.0.max(3.6),
            Ground::Forest => 4.5 + stage.0 / 4.0,
            _ => stage.0,
        };
        Self {
            stage: stage.0,
            top_floor: level(island.height(cell).saturating_sub(1)),
            centre: island.grid().centre(cell),
            moss: stage.moss(),
            tree_size: tree_size(tree_stage),
            ..Self::AT_REST
        }
    }
}

fn tree_size(stage: f32) -> f32 {
    let part = |from: f32, to: f32| ((stage - from) / (to - from)).clamp(0.0, 1.0);
    0.3 * part(2.8, 3.0) + 0.55 * part(3.0, 4.0) + 0.15 * part(4.0, 5.0) + 0.12 * part(5.0, 6.0)
}

/// A column on its way to a new height.
pub(crate) struct Spring {
    pub cell: Cell,
    pub began: f64,
    /// Where the roof starts, in floors from its resting place.
    pub from: f32,
}

impl Spring {
    pub(crate) const SECONDS: f64 = 0.8;

    pub(crate) fn apply(&self, state: &mut CellState, seconds: f64) {
        let time = (seconds - self.began) as f32;
        let is_over = seconds - self.began >= Self::SECONDS;
        state.lift = if is_over { 0.0 } else { self.from * (-time * 9.0).exp() * (time * 15.0).cos() };
        // Only a new floor has new details.
        state.details = if self.from < 0.0 { smoothstep(0.14, 0.36, time) } else { 1.0 };
    }
}
