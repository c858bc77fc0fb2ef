//! The textures that code computes: a sheet of leaves and clouds, and a tile of noise.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4};

use crate::luck::Luck;
use crate::site::smoothstep;

/// Tiles to a side of the sheet.
pub const TILES_ACROSS: usize = 4;
const TILE: usize = 256;

/// A picture on the sheet, numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A clump of small pointed leaves.
    Leafy,
    /// A clump of round lobes.
    Lobed,
    /// A clump of a fruit tree's small leaves, which is blossom in spring.
    Fine,
    /// A clump of drooping needles.
    Needles,
    /// A forked trunk.
    Trunk,
    /// A sprig of ivy.
    Ivy,
    /// A length of ivy stem.
    Stem,
    /// A tuft of grass.
    Grass,
    /// Meadow flowers on their stalks.
    Flowers,
    /// A round bunch of flowers.
    Posy,
    /// A cloud.
    Cloud,
    /// What is left of a clump in winter.
    Twigs,
}

/// A square RGBA picture.
pub struct Image {
    /// Texels to a side.
    pub size: usize,
    /// The texels, row by row.
    pub texels: Vec<[u8; 4]>,
}

impl Image {
    /// The next smaller mip level.
    pub fn halved(&self) -> Self {
        let size = self.size / 2;
        let mean = |index: usize| {
            let first = index / size * 2 * self.size + index % size * 2;
            let block = [0, 1, self.size, self.size + 1].map(|step| self.texels[first + step]);
            [0, 1, 2, 3].map(|channel| (block.iter().map(|texel| u16::from(texel[channel])).sum::<u16>() / 4) as u8)
        };
        Self { size, texels: (0..size * size).map(mean).collect() }
    }
}

/// Noise that tiles: broad blotches, finer blotches, brush strokes, and the grain of paper.
pub fn noise() -> Image {
    const SIZE: usize = 256;
    let mut luck = Luck::new("noise", 0);
    let lattice: Vec<f32> = (0..SIZE * SIZE).map(|_| luck.unit()).collect();
    let octave = |at: Vec2, across: usize, down: usize| {
        let at = at * Vec2::new(across as f32, down as f32);
        let (x, y) = (at.x as usize, at.y as usize);
        let value = |x: usize, y: usize| lattice[(y % down * SIZE + x % across + across * 977) % lattice.len()];
        let mix = |a: f32, b: f32, t: f32| a + (b - a) * smoothstep(0.0, 1.0, t);
        let row = |y| mix(value(x, y), value(x + 1, y), at.x - x as f32);
        mix(row(y), row(y + 1), at.y - y as f32)
    };
    let texel = |index: usize| {
        let at = Vec2::new((index % SIZE) as f32, (index / SIZE) as f32) / SIZE as f32;
        let [broad, middling, fine, finest] = [6, 13, 29, 61].map(|cells| octave(at, cells, cells));
        let channels = [
            broad * 0.55 + middling * 0.3 + fine * 0.15,
            octave(at, 17, 17) * 0.5 + fine * 0.3 + finest * 0.2,
            octave(at, 9, 40),
            lattice[index] * 0.55 + octave(at, 120, 120) * 0.45,
        ];
        channels.map(|channel| (channel * 255.0) as u8)
    };
    Image { size: SIZE, texels: (0..SIZE * SIZE).map(texel).collect() }
}

/// The sheet. Its channels are tone, height toward the eye, how far the sprite's colour replaces leaf green, and cover.
pub fn sheet() -> Image {
    let size = TILE * TILES_ACROSS;
    let mut image = Image { size, texels: vec![[90, 0, 255, 0]; size * size] };
    let mut paint = |tile: Tile, draw: fn(&mut Canvas)| {
        draw(&mut Canvas { image: &mut image, tile: tile as usize, luck: Luck::new("tile", tile as usize) });
    };
    paint(Tile::Leafy, |canvas| canvas.clump(90, Vec2::new(0.2, 0.135), 0.5));
    paint(Tile::Lobed, |canvas| canvas.clump(60, Vec2::new(0.2, 0.18), 0.0));
    paint(Tile::Needles, |canvas| canvas.clump(110, Vec2::new(0.27, 0.09), 1.0));
    paint(Tile::Fine, |canvas| canvas.clump(130, Vec2::new(0.14, 0.12), 0.2));
    paint(Tile::Twigs, twigs);
    paint(Tile::Trunk, trunk);
    paint(Tile::Ivy, ivy);
    paint(Tile::Stem, |canvas| canvas.dab(Dab { tone: 0.5, ..Dab::round(Vec2::ZERO, 2.0) }));
    paint(Tile::Grass, grass);
    paint(Tile::Flowers, flowers);
    paint(Tile::Posy, posy);
    paint(Tile::Cloud, cloud);
    image
}

/// One stroke of the brush: an oval, on a tile that runs from -1 to 1.
#[derive(Clone, Copy)]
struct Dab {
    centre: Vec2,
    direction: Vec2,
    /// Half its length and half its width.
    size: Vec2,
    /// How far it narrows to a point at its tip, from 0 to 1.
    taper: f32,
    tone: f32,
    /// How much darker its edge is.
    rim: f32,
    height: f32,
    tinted: bool,
}

impl Dab {
    fn round(centre: Vec2, radius: f32) -> Self {
        Self {
            centre,
            direction: Vec2::Y,
            size: Vec2::splat(radius),
            taper: 0.0,
            tone: 0.5,
            rim: 0.0,
            height: 0.0,
            tinted: true,
        }
    }

    fn stroke(from: Vec2, to: Vec2, half_width: f32, taper: f32) -> Self {
        let (direction, length) = (to - from).normalize_and_length();
        Self { direction, size: Vec2::new(length / 2.0, half_width), taper, ..Self::round(from.midpoint(to), 0.0) }
    }
}

struct Canvas<'a> {
    image: &'a mut Image,
    tile: usize,
    luck: Luck,
}

impl Canvas<'_> {
    fn dab(&mut self, dab: Dab) {
        const SCALE: f32 = TILE as f32 / 2.0;
        let reach = dab.size.max_element() + 0.02;
        let texels = |middle: f32| {
            ((middle - reach + 1.0) * SCALE) as usize..(((middle + reach + 1.0) * SCALE) as usize).min(TILE)
        };
        for (x, y) in texels(dab.centre.y).flat_map(|y| texels(dab.centre.x).map(move |x| (x, y))) {
            let offset = (Vec2::new(x as f32, y as f32) + 0.5) / SCALE - 1.0 - dab.centre;
            let mut local = Vec2::new(offset.dot(dab.direction), offset.perp_dot(dab.direction)) / dab.size;
            local.y /= (1.0 - dab.taper * 0.5 * (local.x + 0.4)).max(0.05);
            let inside = (1.0 - local.length()) * dab.size.min_element();
            let cover = (inside * SCALE / 1.5 + 0.5).clamp(0.0, 1.0);
            if cover > 0.0 {
                let tone = dab.tone - dab.rim * smoothstep(0.045, 0.01, inside) * smoothstep(-0.7, 0.2, local.x);
                let fresh = Vec4::new(tone, dab.height, f32::from(u8::from(dab.tinted)), 1.0) * 255.0;
                let index =
                    (self.tile / TILES_ACROSS * TILE + y) * self.image.size + self.tile % TILES_ACROSS * TILE + x;
                let texel = &mut self.image.texels[index];
                *texel = Vec4::from(texel.map(f32::from)).lerp(fresh, cover).to_array().map(|channel| channel as u8);
            }
        }
    }

    /// Leaves laid on a ball from its outline inward, so that nearer ones overlap those behind.
    fn clump(&mut self, count: usize, size: Vec2, taper: f32) {
        let extent = 0.95 - size.x;
        self.dab(Dab { tone: 0.4, ..Dab::round(Vec2::ZERO, extent) });
        for leaf in (0..count).rev() {
            let out = (leaf as f32 / count as f32).sqrt();
            let centre = Vec2::from_angle(leaf as f32 * 2.399_963) * out * extent;
            let direction = (centre + Vec2::new(0.0, -0.45) + self.luck.direction() * 0.2).normalize_or(Vec2::Y);
            let (tone, height) = (self.luck.range(0.46, 0.56), (1.0 - out * out).sqrt());
            let rim = 0.06 + 0.13 * smoothstep(0.75, 0.95, out);
            self.dab(Dab { centre, direction, size, taper, tone, rim, height, tinted: true });
        }
    }

    fn blossom(&mut self, centre: Vec2, radius: f32) {
        let first = self.luck.direction();
        for petal in 0..5 {
            let direction = first.rotate(Vec2::from_angle(petal as f32 / 5.0 * TAU));
            self.dab(Dab {
                direction,
                tone: 0.54,
                rim: 0.08,
                ..Dab::round(centre + direction * radius * 0.55, radius * 0.5)
            });
        }
        self.dab(Dab { tone: 0.8, tinted: false, ..Dab::round(centre, radius * 0.25) });
    }
}

fn twigs(canvas: &mut Canvas) {
    fn fork(canvas: &mut Canvas, from: Vec2, reach: Vec2, half_width: f32) {
        let to = (from + reach).clamp_length_max(0.93);
        canvas.dab(Dab { height: 0.5, ..Dab::stroke(from - reach * 0.15, to, half_width, 0.3) });
        if half_width > 0.03 {
            for turn in [-0.55, 0.5] {
                let turn = Vec2::from_angle(turn + canvas.luck.range(-0.2, 0.2));
                fork(canvas, from + reach * 0.85, reach.rotate(turn) * 0.74, half_width * 0.76);
            }
        }
    }
    for lean in [-0.55, 0.0, 0.55] {
        fork(canvas, Vec2::NEG_Y * 0.85, Vec2::from_angle(lean).rotate(Vec2::Y) * 0.66, 0.06);
    }
}

fn trunk(canvas: &mut Canvas) {
    for (from, to, half_width) in
        [((0.0, -0.1), (-0.75, 1.0), 0.12), ((0.0, 0.05), (0.7, 1.0), 0.11), ((0.0, -2.4), (0.03, 1.6), 0.27)]
    {
        canvas.dab(Dab { rim: 0.16, ..Dab::stroke(from.into(), to.into(), half_width, 0.7) });
    }
}

fn ivy(canvas: &mut Canvas) {
    for (x, y) in [(0.05, -0.5), (-0.5, -0.2), (0.52, -0.12), (-0.02, 0.08), (-0.36, 0.55), (0.36, 0.58)] {
        let direction = Vec2::new(x * 0.9 + canvas.luck.range(-0.3, 0.3), -1.0).normalize();
        let (stalk, tone) = (Vec2::new(x, y) - direction * 0.2, canvas.luck.range(0.43, 0.62));
        // Three lobes, first large and dark for the leaf's outline.
        for (swell, tone) in [(0.035, tone - 0.2), (0.0, tone)] {
            for (turn, length) in [(-1.05, 0.36), (1.05, 0.36), (0.0, 0.56)] {
                let lobe = direction.rotate(Vec2::from_angle(turn));
                let dab =
                    Dab::stroke(stalk - lobe * (0.08 + swell), stalk + lobe * (length + swell), 0.165 + swell, 0.8);
                canvas.dab(Dab { tone, ..dab });
            }
        }
    }
}

fn grass(canvas: &mut Canvas) {
    for (x, y) in [(-0.85, 0.05), (0.85, 0.15), (-0.45, 0.65), (0.5, 0.55), (0.05, 0.95)] {
        let tone = canvas.luck.range(0.42, 0.56);
        canvas.dab(Dab { tone, rim: 0.06, ..Dab::stroke(Vec2::new(x * 0.1, -1.0), Vec2::new(x, y), 0.13, 1.0) });
    }
}

fn flowers(canvas: &mut Canvas) {
    let heads = [Vec2::new(-0.58, 0.1), Vec2::new(0.58, 0.22), Vec2::new(-0.02, 0.62)];
    for tip in heads.into_iter().chain([Vec2::new(-0.6, -0.5), Vec2::new(0.65, -0.45)]) {
        canvas.dab(Dab { tinted: false, ..Dab::stroke(Vec2::NEG_Y, tip, if tip.y < 0.0 { 0.12 } else { 0.055 }, 0.4) });
    }
    for head in heads {
        canvas.blossom(head, 0.3);
    }
}

fn posy(canvas: &mut Canvas) {
    for leaf in 0..11 {
        let tip = Vec2::from_angle(leaf as f32 / 11.0 * TAU) * canvas.luck.range(0.75, 0.95);
        let tone = canvas.luck.range(0.38, 0.52);
        canvas.dab(Dab { tone, rim: 0.12, tinted: false, ..Dab::stroke(tip * -0.1, tip, 0.24, 0.6) });
    }
    for (x, y) in [(-0.42, 0.25), (0.4, 0.35), (0.05, -0.2), (-0.05, 0.58)] {
        canvas.blossom(Vec2::new(x, y), 0.3);
    }
}

/// A flat foot, and a heap of small billows that lighten toward the top.
fn cloud(canvas: &mut Canvas) {
    for billow in 0..46 {
        let (x, up) = (canvas.luck.range(-0.74, 0.74), 1.0 - billow as f32 / 46.0);
        let swell = 1.0 - x * x * 1.6;
        let (y, radius) = (up * swell * 0.5 - 0.2, canvas.luck.range(0.09, 0.15) + swell * 0.1);
        let size = Vec2::new(radius * (0.55 + up * 0.45), radius * 1.15);
        canvas.dab(Dab { tone: 0.52 + y * 0.5, size, ..Dab::round(Vec2::new(x, y), radius) });
    }
}
