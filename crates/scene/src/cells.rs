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

    pub(crate) fn of(island: &Island, cell: Cell, now: Moment) -> Self {
        let (plot, stage) = (island.plot(cell), island.stage(cell, now));
        let tree_stage = match plot.ground {
            _ if plot.structure.is_some() && !island.is_self_sown(cell) => stage.0.max(3.6),
            Ground::Forest => 4.5 + stage.0 / 4.0,
            _ => stage.0,
        };
        Self {
            stage: stage.0,
            top_floor: level(island.shape(cell).base() + island.storey_count(cell).saturating_sub(1)),
            centre: island.grid().centre(cell),
            moss: stage.moss(),
            tree_size: tree_size(tree_stage),
            ..Self::AT_REST
        }
    }
}

/// Where a figure is at one instant. It lies in the table of [`CellState`]s, and `Pose` in the shaders is its other end.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PoseState {
    /// Where a cell has its stage, so that the shaders that grow things find a figure fully grown.
    stage: f32,
    /// In radians from north.
    heading: f32,
    size: f32,
    height: f32,
    place: [f32; 2],
    stride: f32,
    roll: f32,
}

impl PoseState {
    pub(crate) fn new(at: Vec3, heading: Vec2, size: f32, stride: f32, roll: f32) -> Self {
        let (stage, heading) = (CellState::AT_REST.stage, Vec2::Y.angle_to(heading));
        Self { stage, heading, size, height: at.z, place: at.truncate().into(), stride, roll }
    }

    pub(crate) fn in_slot(slot: &CellState) -> Self {
        bytemuck::cast(*slot)
    }

    pub(crate) fn into_slot(self) -> CellState {
        bytemuck::cast(self)
    }

    /// Where a point of the figure lies, as `place_figure` in the shaders has it.
    pub(crate) fn place(&self, local: Vec3) -> Vec3 {
        let rolled = Vec2::from_angle(self.roll).rotate(Vec2::new(local.x, local.z));
        let turned = Vec2::from_angle(self.heading).rotate(Vec2::new(rolled.x, local.y)).extend(rolled.y);
        turned * self.size + Vec2::from(self.place).extend(self.height)
    }

    /// Where the figure stands, unless it is indoors.
    pub(crate) fn feet(&self) -> Option<Vec3> {
        (self.size > 0.5).then(|| Vec2::from(self.place).extend(self.height))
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
