//! The part of a town that is brought.

use glam::Vec2;

use crate::Town;
use crate::town::{Stack, position};

/// So many places are tried for a start, whatever the size of the town.
const STARTS: usize = 96;

/// A hexagon over a town's plan, with corners to the left and right, as an island's map has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Where its middle lies, in cells.
    pub centre: Vec2,
}

/// How far a point is from the origin, as the distance to the sides of the hexagon that it lies on.
pub(crate) fn reach(point: Vec2) -> f32 {
    point.y.abs().max(point.x.abs() * 3f32.sqrt() / 2.0 + point.y.abs() / 2.0)
}

impl Frame {
    /// From its middle to a side, in cells. The map has two more, which a crowded town needs to spread into: with a frame
    /// of 20.5, one pair of neighbours in eleven is parted where now it is one in twenty.
    pub const REACH: f32 = 19.0;

    /// The frame around a place, as Townscaper counts those.
    pub fn around(place: [f32; 2]) -> Self {
        Self { centre: position(place) }
    }

    /// The frame on the part of a town with the most houses, and of those the one with the most columns.
    pub fn best_for(town: &Town) -> Self {
        let columns: Vec<(Vec2, u64)> =
            town.stacks.iter().map(|stack| (stack.position(), 1 + (u64::from(stack.is_house()) << 24))).collect();
        let rated = |centre: Vec2| {
            let (mut worth, mut furthest) = (0, 0_f32);
            for &(at, weight) in &columns {
                let reach = reach(at - centre);
                if reach <= Self::REACH {
                    (worth, furthest) = (worth + weight, furthest.max(reach));
                }
            }
            // A town that fits with room to spare comes to lie in the middle.
            ((worth, -furthest), centre)
        };
        let better = |best: ((u64, f32), Vec2), centre: Vec2| {
            Some(rated(centre)).filter(|other| other.0 > best.0).unwrap_or(best)
        };
        let [least, most] = town.bounds();
        let starts = columns.iter().step_by(columns.len().div_ceil(STARTS)).map(|&(at, _)| at);
        let mut best = starts.fold(rated(least.midpoint(most)), better);
        for step in [8.0, 4.0, 4.0, 2.0, 2.0, 1.0, 1.0, 0.5, 0.5, 0.25] {
            let from = best.1;
            best = (0..9)
                .map(|way| from + Vec2::new((way % 3 - 1) as f32, (way / 3 - 1) as f32) * step)
                .fold(best, better);
        }
        Self { centre: best.1 }
    }

    /// How many of a town's columns it holds.
    pub fn count(self, town: &Town) -> usize {
        self.stacks(town).count()
    }

    pub(crate) fn stacks(self, town: &Town) -> impl Iterator<Item = &Stack> {
        town.stacks.iter().filter(move |stack| reach(stack.position() - self.centre) <= Self::REACH)
    }
}
