//! The one vertex format, and the layers that a renderer draws.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

/// Steps of [`Vertex::uv`] and [`Vertex::extra`] in one unit.
pub const FIXED_POINT: f32 = 2048.0;
/// Steps of [`Vertex::appears`] in one growth stage.
pub const STAGE_STEPS: f32 = 40.0;

/// A corner of a face or a sprite.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    /// Where it is. For a sprite, the root that it grows from.
    pub position: [f32; 3],
    /// The normal, then how much of the sky reaches it.
    pub normal: [i8; 4],
    /// sRGB, then a material or an atlas tile.
    pub colour: [u8; 4],
    /// Pattern coordinates. For a sprite, its offset across and up the screen.
    pub uv: [i16; 2],
    /// The distance to each of a face's creases. For a sprite, its offset from the root. For an opening, its shape.
    pub extra: [i16; 4],
    /// Which [`crate::CellState`] moves it.
    pub cell: u16,
    /// How that state moves it.
    pub motion: u8,
    /// The growth stage from which it is drawn.
    pub appears: u8,
}

/// Two counter-clockwise triangles, 0 1 2 and 0 2 3. A lone triangle repeats its last corner.
pub type Quad = [Vertex; 4];

/// Quads that are shaded alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Tiled slopes and their eaves.
    Roofs,
    /// Masonry: walls, footings and bridges.
    Walls,
    /// Plain solids: woodwork, chimneys and rock.
    Trim,
    /// People, animals, boats and sails. They are shaded like trim, but move, and so cast no shadow.
    Figures,
    /// Sprites with depth: trees and bushes.
    Crowns,
    /// Flat sprites: ivy, grass and flowers.
    Leaves,
    /// The land.
    Terrain,
    /// The sea's surface.
    Water,
    /// Windows, doors and arches, painted over the walls.
    Openings,
    /// All that is see-through: clouds, smoke, waterfalls and the pointer's marks.
    Translucent,
}

impl Layer {
    /// Every layer.
    pub const ALL: [Self; 10] = [
        Self::Roofs,
        Self::Walls,
        Self::Trim,
        Self::Figures,
        Self::Crowns,
        Self::Leaves,
        Self::Terrain,
        Self::Water,
        Self::Openings,
        Self::Translucent,
    ];
}

/// The quads of one cell, by layer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh([Vec<Quad>; Layer::ALL.len()]);

impl Mesh {
    /// The quads of one layer.
    pub fn layer(&self, layer: Layer) -> &[Quad] {
        &self.0[layer as usize]
    }

    pub(crate) fn layer_mut(&mut self, layer: Layer) -> &mut Vec<Quad> {
        &mut self.0[layer as usize]
    }

    pub(crate) fn clear(&mut self) {
        for quads in self.0.iter_mut() {
            quads.clear();
        }
    }

    /// Scales everything about the origin, then moves it.
    pub(crate) fn shrink(&mut self, scale: f32, to: Vec3) {
        let scaled = |length: i16| (f32::from(length) * scale) as i16;
        for (quads, layer) in self.0.iter_mut().zip(Layer::ALL) {
            for vertex in quads.as_flattened_mut() {
                vertex.position = (Vec3::from(vertex.position) * scale + to).into();
                // At this size a face's lines would be all there was to see of it.
                if matches!(layer, Layer::Roofs | Layer::Walls | Layer::Trim) {
                    vertex.extra = [i16::MAX; 4];
                }
                if matches!(layer, Layer::Crowns | Layer::Leaves)
                    || layer == Layer::Translucent && vertex.colour[3] != Material::Waterfall as u8
                {
                    vertex.uv = vertex.uv.map(scaled);
                    vertex.extra = vertex.extra.map(scaled);
                }
            }
        }
    }

    /// Becomes a copy of `other`, and reports each layer that this changed, with the run of quads that went and
    /// the one that came.
    pub(crate) fn take_on(&mut self, other: &Self, changed: &mut dyn FnMut(Layer, [&[Quad]; 2])) {
        for ((mine, theirs), layer) in self.0.iter_mut().zip(&other.0).zip(Layer::ALL) {
            if bytemuck::cast_slice::<Quad, u8>(mine) != bytemuck::cast_slice::<Quad, u8>(theirs) {
                let is_same = |(old, new): &(&Quad, &Quad)| bytemuck::bytes_of(*old) == bytemuck::bytes_of(*new);
                let first = mine.iter().zip(theirs).take_while(is_same).count();
                let (old, new) = (&mine[first..], &theirs[first..]);
                let kept = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
                changed(layer, [&old[..old.len() - kept], &new[..new.len() - kept]]);
                mine.clone_from(theirs);
            }
        }
    }
}

/// The pattern on a face. The shaders know these by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// No pattern.
    Plain,
    /// Painted brick.
    Brick,
    /// Painted boards.
    Planks,
    /// Large dressed blocks.
    Stone,
    /// Roof tiles.
    Tiles,
    /// The slabs of a flat roof. As terrain, the ground under a house.
    Paving,
    /// Natural rock, on which lichen grows.
    Rock,
    /// A smooth solid, darker at its outline.
    Round,
    /// Glass with a light behind it.
    Lamp,
    /// The shade under a figure.
    Shade,
    /// A cell on which a change is legal.
    Offer,
    /// A falling sheet of water.
    Waterfall,
    /// The pointer's mark.
    Highlight,
    /// A ring that spreads on the water.
    Splash,
    /// A puff from a chimney.
    Smoke,
    /// A cloud.
    Cloud,
    /// Plaster between dark timbers.
    Timbered,
    /// The halo of a lamp, after dark.
    Glow,
    /// The turning beam of a light, after dark.
    Beam,
    /// As terrain, the cobbles of a street.
    Setts,
    /// As terrain, the flagstones of a quay.
    Slabs,
    /// As terrain, the flagstones of a square, with a pale pattern laid in them.
    Inlay,
    /// Combed straw.
    Thatch,
}

/// Added to a wall's material when its top edge lies under eaves.
pub const UNDER_EAVES: u8 = 0x80;
/// Added to a wall's material where its left edge meets a house of another colour.
pub const PARTY_WALL: u8 = 0x40;

/// How a cell's state moves a vertex. The shaders know these by [`Motion::code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Not at all.
    Still,
    /// It stretches as the top floor springs in.
    Shell,
    /// It swells from its root once its stage is reached, and nods in the wind.
    Sprout,
    /// It takes the size of the cell's trees, and sways.
    Tree,
    /// It swells like a sprout, but holds to a wall.
    Ivy,
    /// Its state is a figure's pose. Its `uv` is how far it swings forward and up with each stride.
    Figure,
    /// It follows the floor so many storeys above the sea, a beat later.
    Detail(u8),
}

impl Motion {
    /// The value of [`Vertex::motion`].
    pub fn code(self) -> u8 {
        match self {
            Self::Still => 0,
            Self::Shell => 1,
            Self::Sprout => 2,
            Self::Tree => 3,
            Self::Ivy => 4,
            Self::Figure => 5,
            Self::Detail(floor) => 8 + floor,
        }
    }
}
