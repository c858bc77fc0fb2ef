//! Repeatable variation.

use glam::Vec2;
use ivyholm_grid::{Cell, mix};

/// Each decision starts its own run, so that one never shifts another.
pub(crate) struct Luck(u64);

impl Luck {
    pub(crate) fn new(topic: &str, number: usize) -> Self {
        Self(mix(topic.bytes().fold(0, |sum: u64, byte| sum.wrapping_mul(31) + u64::from(byte)), number as u64))
    }

    pub(crate) fn of_cell(cell: Cell, topic: &str, number: usize) -> Self {
        Self::new(topic, cell.index() << 8 | number)
    }

    /// A number from 0 to 1.
    pub(crate) fn unit(&mut self) -> f32 {
        self.0 = mix(self.0, 0);
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    pub(crate) fn range(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.unit()
    }

    pub(crate) fn chance(&mut self, share: f32) -> bool {
        self.unit() < share
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[(self.unit() * items.len() as f32) as usize]
    }

    pub(crate) fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.range(0.0, std::f32::consts::TAU))
    }
}
