//! What the graph holds of one cell.

use glam::{Vec2, Vec3};

use super::spots::{self, ACROSS, COUNT, Patchwork, Spots};

#[derive(Clone, PartialEq)]
pub(super) struct Floor {
    pub patchwork: Patchwork,
    pub open: Spots,
    pub standing_room: Spots,
    /// At the middle of each spot.
    pub heights: [f32; COUNT],
    /// A box round all the room in which anything could be in the way.
    pub room: [Vec3; 2],
    /// What it costs to cross. A street costs 2.
    pub effort: u16,
}

impl Floor {
    pub(super) fn height(&self, spot: usize) -> Option<f32> {
        self.open.has(spot).then(|| self.heights[spot])
    }

    pub(super) fn middle_of(&self, spot: usize) -> Vec3 {
        self.patchwork.outward(spots::middle(spot)).extend(self.heights[spot])
    }

    pub(super) fn spot_at(&self, point: Vec2) -> usize {
        spots::holding(self.patchwork.inward(point))
    }

    /// It slopes from spot to spot, so that steps are climbed without a jolt.
    pub(super) fn height_at(&self, point: Vec2) -> Option<f32> {
        let place = self.patchwork.inward(point).clamp(Vec2::ZERO, Vec2::splat(ACROSS as f32));
        let spot = spots::holding(place);
        let (own, off_middle) = (self.height(spot)?, place - spots::middle(spot));
        let rise = |axis: Vec2, off: f32| {
            let next = self.height(spots::holding(spots::middle(spot) + axis * off.signum()));
            next.map_or(0.0, |next| (next - own) * off.abs())
        };
        Some(own + rise(Vec2::X, off_middle.x) + rise(Vec2::Y, off_middle.y))
    }
}
