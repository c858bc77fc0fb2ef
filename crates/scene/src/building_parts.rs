//! Parts that houses, structures and discoveries are all made of.

use glam::{Vec2, Vec3};

use crate::builder::{Builder, Paint};
use crate::mesh::{Layer, Material};
use crate::site::Edge;

pub(crate) fn masonry(material: Material, colour: Vec3) -> Paint {
    Paint { layer: Layer::Walls, material, colour }
}

/// A handrail over a line of points, with a post at each.
pub(crate) fn railing(feet: &[Vec3], colour: Vec3, out: &mut Builder) {
    let (paint, up) = (Paint::plain(colour), Vec3::Z * 0.19);
    for &foot in feet {
        out.rod(paint, foot, foot + up, 0.014);
    }
    for pair in feet.windows(2) {
        out.rod(paint, pair[0] + up, pair[1] + up, 0.018);
    }
}

/// A pitched roof whose ridge runs from the back of the frame to its front, with its gables.
pub(crate) fn gabled(paints: [Paint; 2], frame: Edge, at: Vec3, half: Vec2, rise: f32, out: &mut Builder) {
    let [tiles, gable] = paints;
    let [front_left, front_right, back_right, back_left] =
        frame.rectangle([at.x - half.x, at.x + half.x], [at.y - half.y, at.y + half.y], at.z);
    let [front, back] = [half.y, -half.y].map(|depth| frame.at(at.x, at.y + depth, at.z + rise));
    let (columns, rows) = ((half.y * 13.0).round(), (half.x * 10.0).round());
    let uv = [Vec2::ZERO, Vec2::X * columns, Vec2::new(columns, rows), Vec2::Y * rows];
    out.face(tiles, [front_right, back_right, back, front], 0b1111).uv(uv);
    out.face(tiles, [back_left, front_left, front, back], 0b1111).uv(uv);
    out.triangle(gable, [front_left, front_right, front], 0b111);
    out.triangle(gable, [back_right, back_left, back], 0b111);
}
