//! Parts that houses, structures and discoveries are all made of.

use glam::{Vec2, Vec3};

use crate::builder::{ALL_EDGES, Builder, Face, Paint};
use crate::edge::Edge;
use crate::mesh::{Layer, Material};
use crate::site::BASE;

pub(crate) fn masonry(material: Material, colour: Vec3) -> Paint {
    Paint { layer: Layer::Walls, material, colour }
}

/// An upright face of masonry from `left` to `right` as seen from outside, with its courses in line with every wall's.
pub(crate) fn stonework<'a>(
    paint: Paint,
    [left, right]: [Vec2; 2],
    [low, high]: [f32; 2],
    out: &'a mut Builder,
) -> Face<'a> {
    let corners = [(left, low), (right, low), (right, high), (left, high)];
    out.face(paint, corners.map(|(point, z)| point.extend(z)), 0b1110)
        .uv(corners.map(|(point, z)| Vec2::new(point.distance(left), z - BASE)))
}

/// A closed block of masonry on a counter-clockwise base.
pub(crate) fn pier(paint: Paint, base: [Vec2; 4], [low, high]: [f32; 2], out: &mut Builder) {
    for side in 0..4 {
        stonework(paint, [base[side], base[(side + 1) % 4]], [low, high], out);
    }
    let plain = Paint { material: Material::Plain, ..paint };
    out.face(plain, base.map(|corner| corner.extend(high)), ALL_EDGES);
    out.face(plain, [3, 2, 1, 0].map(|corner| base[corner].extend(low)), 0).sky([0.4; 4]);
}

/// A handrail over a line of points, with a post at each.
pub(crate) fn railing(feet: &[Vec3], colour: Vec3, out: &mut Builder) {
    let (paint, up) = (Paint::plain(colour), Vec3::Z * 0.19);
    for &foot in feet {
        out.rod(paint, foot, foot + up, 0.011);
    }
    for pair in feet.windows(2) {
        out.rod(paint, pair[0] + up, pair[1] + up, 0.014);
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
