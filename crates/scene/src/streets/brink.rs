//! The line that the edge of paving follows. Where a quay juts into open water, its corner is rounded.

use glam::Vec2;

use crate::edge::Edge;
use crate::site::{Site, point_from};

/// A cell's corners in its own coordinates.
pub(super) const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
/// The share of each side that a rounded corner takes.
const ROUNDING: f32 = 0.44;
/// Pieces in half of a rounded corner.
const PIECES: usize = 2;

impl Site<'_> {
    pub(super) fn is_rounded_at(self, corner: usize) -> bool {
        // Paving that touches only at the corner stays joined.
        let is_clear = |other: Self| other.cell == self.cell || !other.has_footing() && other.height() == 0;
        self.is_paved() && !self.is_land() && self.height() == 0 && self.at_corner(corner % 4).all(is_clear)
    }

    /// The points along a side, from the middle of one corner to the middle of the next, a share of the cell in from the edge.
    pub(super) fn brink(self, side: usize, inset: f32) -> Vec<Vec2> {
        self.brink_in_cell(side, inset).into_iter().map(|at| self.point(at)).collect()
    }

    /// The same, between [`CORNERS`].
    pub(super) fn brink_in_cell(self, side: usize, inset: f32) -> Vec<Vec2> {
        let half_corner = |corner: usize| -> Vec<Vec2> {
            let on_curve = |piece: usize| {
                let turned = 0.5 + 0.5 * piece as f32 / PIECES as f32;
                inset + (ROUNDING - inset) * Vec2::new(turned, 1.0 - turned).powf(2.0)
            };
            if self.is_rounded_at(corner) { (0..=PIECES).map(on_curve).collect() } else { vec![Vec2::Y * inset] }
        };
        let left = half_corner(side).into_iter();
        let right = half_corner(side + 1).into_iter().rev().map(|at| at.with_x(1.0 - at.x));
        left.chain(right).map(|at| point_from(&CORNERS, side, at.x, at.y)).collect()
    }

    /// The straight pieces of the brink along a side.
    pub(crate) fn brink_edges(self, side: usize) -> Vec<Edge> {
        self.brink(side, 0.0).windows(2).map(|ends| Edge::new(ends[0], ends[1])).collect()
    }
}
