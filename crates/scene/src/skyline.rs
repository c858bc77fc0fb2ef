//! A coarse map of how high the land and the town stand, from which the shaders tell how much of the sky reaches a point.

use glam::UVec2;
use ivyholm_world::Ground;

use crate::shading_map::{Patch, ShadingMap};
use crate::site::{INLAND, STREET, Site, level};

const SIZE: usize = Skyline::SIZE as usize;
/// Texels of a [`ShadingMap`] to the side of one of these.
const FINE: usize = (ShadingMap::SIZE / Skyline::SIZE) as usize;
/// The weights of the texels in a row, from the middle outward.
const NEAR: [f32; 2] = [0.5, 0.25];
const FAR: [f32; 6] = [0.18, 0.155, 0.115, 0.075, 0.045, 0.02];
const REACH: usize = FAR.len() - 1;
/// The far channel stands this many deviations over the mean, so that houses count for more than the streets between them.
const OVER_THE_MEAN: f32 = 0.4;

/// A square RGBA map over the same ground as a [`ShadingMap`]. Red is the height of what stands within half a cell, and
/// green of what stands within two.
pub struct Skyline {
    /// Whole numbers, so that many edits come to the same as one look at the result.
    sums: Vec<u16>,
    heights: Vec<u8>,
    texels: Vec<[u8; 4]>,
    stale: Option<Patch>,
}

/// A house with gaps counts only its floors, since light comes through the rest.
fn stature(site: Site) -> f32 {
    let above_its_level = match site.island.height(site.cell) {
        0 if site.is_paved() => STREET,
        0 if site.is_open_water() => 0.0,
        0 if site.island.ground(site.cell) == Ground::Forest => 0.6,
        0 => INLAND,
        floors => level(floors) + 0.2,
    };
    site.lift() + above_its_level
}

impl Skyline {
    /// Texels to a side.
    pub const SIZE: u32 = 128;
    /// The height that a full byte stands for, in cell widths.
    pub const TALLEST: f32 = 15.0;

    pub(crate) fn flat() -> Self {
        Self { sums: vec![0; SIZE * SIZE], heights: Vec::new(), texels: vec![[0; 4]; SIZE * SIZE], stale: None }
    }

    /// The texels, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.texels.as_flattened()
    }

    /// Takes in one cell's height. `texels` are the cell's on a [`ShadingMap`].
    pub(crate) fn measure(&mut self, site: Site, texels: &[u32]) {
        self.heights.resize(site.grid().cell_count(), 0);
        let height = (stature(site) / Self::TALLEST * 255.0 + 0.5) as u8;
        let before = std::mem::replace(&mut self.heights[site.cell.index()], height);
        if before == height {
            return;
        }
        for &index in texels {
            let start = UVec2::new(index % ShadingMap::SIZE, index / ShadingMap::SIZE) / FINE as u32;
            let sum = &mut self.sums[start.y as usize * SIZE + start.x as usize];
            *sum = *sum + u16::from(height) - u16::from(before);
            Patch { start, end: start + 1 }.add_to(&mut self.stale);
        }
    }

    /// Blurs what has been measured since the last call, and returns the patch that changed.
    pub(crate) fn blur(&mut self) -> Option<Patch> {
        let Patch { start, end } = self.stale.take()?;
        // The map's border is always open sea, and is left flat.
        let (least, most) = (UVec2::splat(REACH as u32), UVec2::splat((SIZE - REACH) as u32));
        let (start, end) = (start.saturating_sub(least).clamp(least, most), (end + least).clamp(least, most));
        let (columns, width) = (start.x as usize..end.x as usize, (end.x - start.x) as usize);
        let height = |index: usize| f32::from(self.sums[index]) / (FINE * FINE) as f32;
        let mut across = Vec::new();
        for y in start.y as usize - REACH..end.y as usize + REACH {
            across.extend(columns.clone().map(|x| {
                let at = |step: isize| height((y * SIZE + x).wrapping_add_signed(step));
                [weighed(&NEAR, at), weighed(&FAR, at), weighed(&FAR, |step| at(step) * at(step))]
            }));
        }
        for (row, y) in (start.y as usize..end.y as usize).enumerate() {
            for (column, x) in columns.clone().enumerate() {
                let at = |step: isize| across[(row + REACH).wrapping_add_signed(step) * width + column];
                let (near, far) = (weighed(&NEAR, |step| at(step)[0]), weighed(&FAR, |step| at(step)[1]));
                let deviation = (weighed(&FAR, |step| at(step)[2]) - far * far).max(0.0).sqrt();
                self.texels[y * SIZE + x] = [(near + 0.5) as u8, (far + deviation * OVER_THE_MEAN + 0.5) as u8, 0, 0];
            }
        }
        Some(Patch { start, end })
    }
}

fn weighed(weights: &[f32], at: impl Fn(isize) -> f32) -> f32 {
    (1..).zip(&weights[1..]).fold(at(0) * weights[0], |sum, (step, weight)| sum + (at(-step) + at(step)) * weight)
}
