//! The scene that every device is asked to draw, and what it should look like.

use glam::UVec2;
use ivyholm_grid::Dice;
use ivyholm_render::Tier;
use ivyholm_world::{Colour, Edit, Founding, Reading, Sea};

pub(super) const SIZE: UVec2 = UVec2::new(1280, 720);
/// A picture is judged by its mean colours over so many blocks, which no rasteriser's rounding moves.
pub(super) const BLOCKS: UVec2 = UVec2::new(16, 9);
/// The RGBA means of the right picture, for one tier after another. The tests of `checkup` write this file.
const RIGHT_MEANS: &[u8] = include_bytes!("means.bin");
/// How far, of 255, any block's red, green or blue may be from the right one.
const TOLERANCE: u8 = 14;

/// A sea that is the same everywhere, with a small town on its one island.
pub fn sample_sea() -> Sea {
    let founding = Founding { seed: 1, neighbours: 0, ..Founding::default() };
    let mut sea = Sea::found(&founding, Reading { unix: 0, offset: 0 }).expect("the founding is valid");
    let (now, island, mut dice) = (sea.clock.now, sea.island_mut(), Dice::new(3));
    let cells: Vec<_> = island.grid().within(island.clearing(), 3).collect();
    for _ in 0..45 {
        let (cell, colour) = (cells[dice.below(cells.len())], [0, 2, 8, 14][dice.below(4)]);
        // A cell that takes no house is passed over.
        let _ = island.edit(cell, Edit::Build(Colour::new(colour).expect("the palette has it")), now);
    }
    sea
}

/// The RGBA mean of each block, when a picture of [`SIZE`] is cut into so many.
pub(super) fn shrunk(pixels: &[u8], blocks: UVec2) -> Vec<u8> {
    let (mut sums, block) = (vec![0; blocks.element_product() as usize * 4], SIZE / blocks);
    for (index, pixel) in (0..).zip(pixels.chunks(4)) {
        let at = UVec2::new(index % SIZE.x, index / SIZE.x) / block;
        let sums = &mut sums[(at.y * blocks.x + at.x) as usize * 4..];
        for (sum, &value) in sums.iter_mut().zip(pixel) {
            *sum += u32::from(value);
        }
    }
    sums.into_iter().map(|sum| (sum / block.element_product()) as u8).collect()
}

/// How many blocks of a picture are not as they should be.
pub(super) fn wrong_blocks(pixels: &[u8], tier: Tier) -> usize {
    let means = shrunk(pixels, BLOCKS);
    let right = RIGHT_MEANS.chunks(means.len()).nth(tier as usize).unwrap_or_default();
    let is_right = |(a, b): &(&[u8], &[u8])| (0..3).all(|channel| a[channel].abs_diff(b[channel]) <= TOLERANCE);
    BLOCKS.element_product() as usize - means.chunks(4).zip(right.chunks(4)).filter(is_right).count()
}
