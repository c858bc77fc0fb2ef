//! Windows, doors and arches. Each is one quad on the wall, and the shader paints its frame and recess.

use glam::{Vec2, Vec3, Vec4};

use crate::builder::{Builder, Paint};
use crate::edge::Edge;
use crate::mesh::{Layer, Material};

/// What fills an opening. The shader knows these by number.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Filling {
    Glass,
    Door,
    Darkness,
    Bell,
    Clock,
}

#[derive(Clone, Copy)]
pub(crate) struct Opening {
    pub filling: Filling,
    pub half_width: f32,
    pub height: f32,
    /// A half-circle head. With a height of twice the half width, the whole is a circle.
    pub round: bool,
    pub shutters: bool,
}

impl Opening {
    pub(crate) const PORTHOLE: Self =
        Self { filling: Filling::Glass, half_width: 0.062, height: 0.124, round: true, shutters: false };

    pub(crate) const SLIT: Self =
        Self { filling: Filling::Darkness, half_width: 0.022, height: 0.3, round: false, shutters: false };

    pub(crate) fn door(round: bool) -> Self {
        Self { filling: Filling::Door, half_width: 0.125, height: 0.52, round, shutters: false }
    }

    /// Paints it on a wall, with the middle of its sill `x` right of the wall's middle, at height `z`.
    pub(crate) fn build(self, wall: Edge, x: f32, z: f32, colour: Vec3, out: &mut Builder) {
        // There is room round the frame for the glow of a lit window.
        const FRAME: f32 = 0.11;
        let reach = self.half_width + if self.shutters { self.half_width + FRAME / 2.0 } else { FRAME };
        let below = if matches!(self.filling, Filling::Glass | Filling::Clock) { -FRAME } else { 0.0 };
        let uv = [(-reach, below), (reach, below), (reach, self.height + FRAME), (-reach, self.height + FRAME)]
            .map(Vec2::from);
        let paint = Paint { layer: Layer::Openings, material: Material::Plain, colour };
        let flag = |set: bool| f32::from(u8::from(set));
        out.face(paint, uv.map(|at| wall.at(x + at.x, 0.004, z + at.y)), 0)
            .uv(uv)
            .extra(Vec4::new(self.half_width, self.height, flag(self.round), flag(self.shutters)))
            .kind(self.filling as u8);
    }
}
