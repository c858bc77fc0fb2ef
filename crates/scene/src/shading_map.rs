//! Maps laid over the whole sea, from which the shaders paint coasts, shallows, foam and paving.

use glam::{UVec2, Vec2, Vec4};
use ivyholm_grid::Grid;
use ivyholm_world::{Ground, Island};

use crate::site::Site;
use crate::streets::Channel;
use crate::wear::Wear;

const SIZE: usize = ShadingMap::SIZE as usize;
const TEXEL: f32 = ShadingMap::WIDTH / SIZE as f32;

/// A square RGBA map, centred on the origin.
///
/// The ground map holds the distance inland, then how much a place is green, forest and rock. The town map holds
/// the distance to the nearest column, then the shade that columns cast, the wear of feet around them,
/// and the nearness of a path.
#[derive(Clone, Debug, PartialEq)]
pub struct ShadingMap(Vec<[u8; 4]>);

/// A rectangle of texels. `end` lies just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// The first column and row.
    pub start: UVec2,
    /// The column and row after the last.
    pub end: UVec2,
}

impl Patch {
    pub(crate) const WHOLE: Self = Self { start: UVec2::ZERO, end: UVec2::splat(ShadingMap::SIZE) };

    /// Makes a patch, if there is one yet, hold this one too.
    pub(crate) fn add_to(self, patch: &mut Option<Self>) {
        let other = patch.unwrap_or(self);
        *patch = Some(Self { start: self.start.min(other.start), end: self.end.max(other.end) });
    }

    fn of_texel(index: u32) -> Self {
        let start = UVec2::new(index % ShadingMap::SIZE, index / ShadingMap::SIZE);
        Self { start, end: start + 1 }
    }
}

fn coast_channel(inland: f32) -> u8 {
    ((inland / (1.0 + inland.abs()) / ShadingMap::SQUEEZE + 1.0) * 127.5 + 0.5) as u8
}

/// The distance inland that the first channel of the ground map stands for.
pub(crate) fn coast_distance(channel: f32) -> f32 {
    let squeezed = (channel * 2.0 - 1.0) * ShadingMap::SQUEEZE;
    squeezed / (1.0 - squeezed.abs())
}

fn texel_centre(index: usize) -> Vec2 {
    (Vec2::new((index % SIZE) as f32, (index / SIZE) as f32) + 0.5) * TEXEL - ShadingMap::WIDTH / 2.0
}

/// For each cell, the texels whose centres lie in it. No texel has two cells.
pub(crate) fn texels_by_cell(grid: &Grid) -> Vec<Vec<u32>> {
    let mut taken = vec![false; SIZE * SIZE];
    let texels = |cell| {
        let corners = grid.outline(cell).map(|corner| (Vec2::from(corner) + ShadingMap::WIDTH / 2.0) / TEXEL);
        let low = corners.into_iter().fold(Vec2::MAX, Vec2::min).as_usizevec2();
        let high = corners.into_iter().fold(Vec2::MIN, Vec2::max).as_usizevec2().min(glam::USizeVec2::splat(SIZE - 1));
        (low.y..=high.y)
            .flat_map(|y| (low.x..=high.x).map(move |x| y * SIZE + x))
            .filter(|&index| {
                grid.contains(cell, texel_centre(index).into()) && !std::mem::replace(&mut taken[index], true)
            })
            .map(|index| index as u32)
            .collect()
    };
    grid.cells().map(texels).collect()
}

impl ShadingMap {
    /// Texels to a side.
    pub const SIZE: u32 = 512;
    /// The length of a side, in cell widths.
    pub const WIDTH: f32 = 58.0;
    /// A distance `d` inland is stored as `d / (1 + |d|)` over this, so that a byte is finest at the waterline.
    pub const SQUEEZE: f32 = 0.86;
    /// The furthest distance from a column that the town map tells apart. Two rings of cells are always wider.
    pub const TOWN_REACH: f32 = 1.1;

    pub(crate) const NO_TOWN: [u8; 4] = [255, 0, 0, 0];

    /// The texels, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    pub(crate) fn without_town() -> Self {
        Self(vec![Self::NO_TOWN; SIZE * SIZE])
    }

    /// Becomes a mix of two maps, `share` of the way from one to the other.
    pub(crate) fn blend(&mut self, from: &Self, to: &Self, share: f32) {
        let weight = (share * 256.0) as u16;
        for (mixed, (&from, &to)) in self.0.as_flattened_mut().iter_mut().zip(from.bytes().iter().zip(to.bytes())) {
            *mixed = ((u16::from(from) * (256 - weight) + u16::from(to) * weight) >> 8) as u8;
        }
    }

    pub(crate) fn sample(&self, point: Vec2) -> Vec4 {
        let at = ((point + Self::WIDTH / 2.0) / TEXEL - 0.5).clamp(Vec2::ZERO, Vec2::splat(SIZE as f32 - 1.001));
        let (x, y) = (at.x as usize, at.y as usize);
        let texel = |x: usize, y: usize| Vec4::from(self.0[y * SIZE + x].map(f32::from));
        let row = |y| texel(x, y).lerp(texel(x + 1, y), at.x - x as f32);
        row(y).lerp(row(y + 1), at.y - y as f32) / 255.0
    }

    /// Blurring the cells rounds the coast and blends one ground into the next. Canals are carved afterwards.
    pub(crate) fn of_ground(island: &Island, texels: &[Vec<u32>]) -> Self {
        let mut cover = vec![[0_u8; 4]; SIZE * SIZE];
        for (cell, plot) in island.plots() {
            let kinds = match plot.ground {
                Ground::Water => continue,
                Ground::Sand => [255, 0, 0, 0],
                Ground::Meadow => [255, 255, 0, 0],
                Ground::Forest => [255, 255, 255, 0],
                Ground::Rock => [255, 0, 0, 255],
            };
            for &index in texels[cell.index()].iter() {
                cover[index as usize] = kinds;
            }
        }
        for stride in [1, SIZE, 1, SIZE, 1, SIZE] {
            cover = box_blurred(&cover, stride);
        }
        let inland = signed_distance(&cover);
        for (texel, distance) in cover.iter_mut().zip(inland) {
            texel[0] = coast_channel(distance);
        }
        Self(cover)
    }

    /// Makes some texels of a ground map those of `coast`, with any channel cut into them. Returns the patch that changed.
    pub(crate) fn carve(&mut self, coast: &Self, channel: Option<&Channel>, texels: &[u32]) -> Option<Patch> {
        let mut changed = None;
        for &index in texels {
            let uncut = coast.0[index as usize][0];
            let cut = |channel: &Channel| {
                coast_channel(channel.inland_at(texel_centre(index as usize), coast_distance(f32::from(uncut) / 255.0)))
            };
            let inland = channel.map_or(uncut, cut);
            if std::mem::replace(&mut self.0[index as usize][0], inland) != inland {
                Patch::of_texel(index).add_to(&mut changed);
            }
        }
        changed
    }

    /// Repaints one cell's texels of the town map, and returns the patch that changed.
    pub(crate) fn paint_town(&mut self, site: Site, texels: &[u32]) -> Option<Patch> {
        let (wear, mut changed) = (Wear::on(site), None::<Patch>);
        for four in texels.chunks(4) {
            let points = [0, 1, 2, 3].map(|lane| texel_centre(four[lane.min(four.len() - 1)] as usize));
            for (&index, texel) in four.iter().zip(wear.texels_at(points)) {
                if std::mem::replace(&mut self.0[index as usize], texel) != texel {
                    Patch::of_texel(index).add_to(&mut changed);
                }
            }
        }
        changed
    }
}

/// The mean of seven texels, `stride` apart. The map's border is always sea, so rows may run into one another.
fn box_blurred(texels: &[[u8; 4]], stride: usize) -> Vec<[u8; 4]> {
    let (source, step) = (texels.as_flattened(), stride * 4);
    let inner = source.len() - 6 * step;
    let taps: [&[u8]; 7] = std::array::from_fn(|tap| &source[tap * step..][..inner]);
    let mut blurred = vec![[0; 4]; texels.len()];
    for (i, channel) in blurred.as_flattened_mut()[3 * step..][..inner].iter_mut().enumerate() {
        *channel = ((taps.iter().map(|tap| u16::from(tap[i])).sum::<u16>() + 3) / 7) as u8;
    }
    blurred
}

/// The distance inland from the contour where the first channel crosses the shore's level.
fn signed_distance(cover: &[[u8; 4]]) -> Vec<f32> {
    // Below a half, so that headlands keep their cells.
    const SHORE: f32 = 108.5;
    let above = |index: usize| f32::from(cover[index][0]) - SHORE;
    let inner = SIZE + 1..SIZE * SIZE - SIZE - 1;
    // For each texel, the way to the nearest known point of the shore, in texels.
    let mut to_shore = vec![Vec2::splat(1e3); SIZE * SIZE];
    for index in inner.clone() {
        if [index - 1, index + 1, index - SIZE, index + SIZE].iter().any(|&other| above(other) * above(index) < 0.0) {
            let slope = Vec2::new(above(index + 1) - above(index - 1), above(index + SIZE) - above(index - SIZE)) / 2.0;
            to_shore[index] = (-slope * above(index) / slope.length_squared().max(1.0)).clamp_length_max(1.0);
        }
    }
    let mut relax = |index: usize, sign: isize| {
        for (x, y) in [(-1, 0), (-1, -1), (0, -1), (1, -1)].map(|(x, y)| (x * sign, y * sign)) {
            let through = to_shore[index.wrapping_add_signed(y * SIZE as isize + x)] + Vec2::new(x as f32, y as f32);
            if through.length_squared() < to_shore[index].length_squared() {
                to_shore[index] = through;
            }
        }
    };
    for index in inner.clone() {
        relax(index, 1);
    }
    for index in inner.rev() {
        relax(index, -1);
    }
    to_shore.iter().enumerate().map(|(index, way)| (way.length() * TEXEL).copysign(above(index))).collect()
}
