//! A vertex as the device holds it. `unpacked` in `place.wgsl` is the other end.

use bytemuck::{Pod, Zeroable};
use glam::{IVec4, UVec4, Vec3, Vec4};
use ivyholm_scene::mesh::{FIXED_POINT, Layer, Vertex};

/// Steps of a position in one cell width. Corners that were the same stay the same, so no crack opens between faces.
pub(crate) const POSITION_STEPS: f32 = 4096.0;
/// Heights are counted from here, since the rock under the sea goes deeper than any tower goes high.
pub(crate) const MIDDLE_HEIGHT: f32 = -10.0;
/// Translucent things have steps this much longer, since clouds lie far beyond the rim.
pub(crate) const TRANSLUCENT_STEP: f32 = 2.0;
/// [`Vertex::extra`] is held by its root, in so many steps to one, since its small values must be the finest.
pub(crate) const ROOT_STEPS: f32 = 512.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Packed {
    /// From the highest bit down:
    ///
    /// | x 19 | on a roof 1 | cell 12 |
    /// |---|---|---|
    /// | y 19 | motion 5 | appears 8 |
    /// | z 18 | normal z 8 | sky 6 |
    place: [u32; 3],
    /// Each has two lanes of `extra` in 12 bits, and then x or y of the normal in 8.
    extra: [u32; 2],
    colour: [u8; 4],
    uv: [i16; 2],
}

pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 4] =
    wgpu::vertex_attr_array![0 => Sint32x3, 1 => Sint32x2, 2 => Unorm8x4, 3 => Sint16x2];

impl Packed {
    #[inline]
    pub(crate) fn of(vertex: &Vertex, layer: Layer) -> Self {
        const FURTHEST: Vec4 = Vec4::new(63.9, 63.9, 31.9, 0.0);
        let position =
            Vec3::from(vertex.position).extend(0.0) / if layer == Layer::Translucent { TRANSLUCENT_STEP } else { 1.0 };
        let position = position - Vec4::Z * MIDDLE_HEIGHT;
        debug_assert!(position.abs().cmple(FURTHEST).all() && vertex.motion < 32, "{vertex:?} does not fit");
        let at = whole(position.clamp(-FURTHEST, FURTHEST) * POSITION_STEPS);
        let extra = IVec4::from(vertex.extra.map(i32::from)).as_vec4() / FIXED_POINT;
        let roots = whole((extra.abs().sqrt() * ROOT_STEPS).min(Vec4::splat(2047.0)).copysign(extra)) & 0xfff;
        let [normal_x, normal_y, normal_z, sky] = vertex.normal.map(|lane| u32::from(lane as u8));
        Self {
            place: [
                at.x << 13 | u32::from(layer == Layer::Roofs) << 12 | u32::from(vertex.cell),
                at.y << 13 | u32::from(vertex.motion) << 8 | u32::from(vertex.appears),
                at.z << 14 | normal_z << 6 | sky >> 1 & 63,
            ],
            extra: [roots.x << 20 | roots.y << 8 | normal_x, roots.z << 20 | roots.w << 8 | normal_y],
            colour: vertex.colour,
            uv: vertex.uv,
        }
    }
}

/// Rounds all four lanes at once. Adding 1.5 × 2²³ leaves the whole number, signed, in a float's lowest 22 bits.
fn whole(value: Vec4) -> UVec4 {
    bytemuck::cast((value + 12_582_912.0).to_array())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_field_comes_back_at_both_ends_of_its_range() {
        for (sign, motion, cell, appears, sky) in [(1, 31, 4095, 255, 127), (-1, 0, 0, 0, 0)] {
            let vertex = Vertex {
                position: (Vec3::new(63.5, -0.25, 31.5) * f32::from(sign) + Vec3::Z * MIDDLE_HEIGHT).into(),
                normal: [127 * sign, -127 * sign, 5 * sign, sky],
                extra: [2048, -512, 0, 9 * 2048].map(|lane| lane * i16::from(sign)),
                motion,
                cell,
                appears,
                ..Vertex::zeroed()
            };
            let Packed { place: [x, y, z], extra: [first, second], .. } = Packed::of(&vertex, Layer::Roofs);
            let signed = |word: u32, above: u32, bits: u32| ((word << above) as i32 >> (32 - bits)) as f32;
            assert_eq!(
                [signed(x, 0, 19), signed(y, 0, 19), signed(z, 0, 18)].map(|n| n / 4096.0),
                [63.5, -0.25, 31.5].map(|axis| axis * f32::from(sign))
            );
            assert_eq!([x >> 12 & 1, x & 4095, y >> 8 & 31, y & 255], [1, cell.into(), motion.into(), appears.into()]);
            assert_eq!(
                [first as i8, second as i8, (z >> 6) as i8, z as i8 & 63],
                [127 * sign, -127 * sign, 5 * sign, sky / 2]
            );
            let roots =
                [(first, 0), (first, 12), (second, 0), (second, 12)].map(|(word, above)| signed(word, above, 12));
            assert_eq!(roots.map(|root| root / 512.0 * f32::from(sign)), [1.0, -0.5, 0.0, 3.0]);
        }
    }
}
