//! Small models, written as lists of simple solids: visitors, festivals and tokens.
//!
//! Lengths are in hundredths of a cell, so a person is 37 tall. A model stands on the origin and faces along y.

pub(crate) mod beasts;
pub(crate) mod birds;
pub(crate) mod craft;
pub(crate) mod festive;
pub(crate) mod folk;
pub(crate) mod swimmers;
pub(crate) mod tokens;

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3};

use crate::builder::{ALL_EDGES, Builder, Paint, SQUARE};
use crate::palette::rgb;

pub(crate) type Model = &'static [Part];
type Point = [i8; 3];

const WHITE: u32 = 0xfdf8ee;
const BLACK: u32 = 0x3a3648;
const GREY: u32 = 0xa9adbd;
const RED: u32 = 0xe2504c;
const ORANGE: u32 = 0xf58f3c;
const YELLOW: u32 = 0xfbd04e;
const GREEN: u32 = 0x58a068;
const BLUE: u32 = 0x4f86d0;
const PINK: u32 = 0xf98fac;
const WOOD: u32 = 0xd3a370;
const BROWN: u32 = 0x8a6048;
const BRASS: u32 = 0xf0bd50;
const SKIN: u32 = 0xeebf98;

#[derive(Clone, Copy)]
enum Form {
    /// Its middle and its half widths.
    Egg,
    /// An egg from one point to another, and its half width.
    Limb,
    /// From one point to another, and its radius at each.
    Pole,
    /// A box: its middle and its half widths.
    Slab,
    /// Three corners, seen from both sides.
    Sail,
    /// Its middle, the way its axle points, and its radius and thickness.
    Hoop,
    /// A curve from its first point, toward its second, to its third, that narrows to a tip.
    Curl(i8),
    /// Where someone stands, in a coat of the part's colour. Their arms are the model's to add.
    Person,
}

#[derive(Clone, Copy)]
pub(crate) struct Part {
    form: Form,
    points: [Point; 3],
    colour: u32,
    /// The colour of every second stripe round it.
    stripes: u32,
    is_paired: bool,
    is_lit: bool,
    /// How far its last point moves forward and up with each stride.
    swing: [i8; 2],
}

const fn part(form: Form, colour: u32, points: [Point; 3]) -> Part {
    Part { form, points, colour, stripes: colour, is_paired: false, is_lit: false, swing: [0; 2] }
}

const fn egg(colour: u32, middle: Point, size: Point) -> Part {
    part(Form::Egg, colour, [middle, size, [0; 3]])
}

const fn ball(colour: u32, middle: Point, radius: i8) -> Part {
    egg(colour, middle, [radius; 3])
}

const fn limb(colour: u32, from: Point, to: Point, radius: i8) -> Part {
    part(Form::Limb, colour, [from, to, [radius, radius, 0]])
}

const fn cone(colour: u32, from: Point, to: Point, [first, last]: [i8; 2]) -> Part {
    part(Form::Pole, colour, [from, to, [first, last, 0]])
}

const fn pole(colour: u32, from: Point, to: Point, radius: i8) -> Part {
    cone(colour, from, to, [radius; 2])
}

const fn slab(colour: u32, middle: Point, size: Point) -> Part {
    part(Form::Slab, colour, [middle, size, [0; 3]])
}

const fn sail(colour: u32, a: Point, b: Point, c: Point) -> Part {
    part(Form::Sail, colour, [a, b, c])
}

const fn hoop(colour: u32, middle: Point, axle: Point, [radius, thickness]: [i8; 2]) -> Part {
    part(Form::Hoop, colour, [middle, axle, [radius, thickness, 0]])
}

const fn curl(colour: u32, points: [Point; 3], radius: i8) -> Part {
    part(Form::Curl(radius), colour, points)
}

const fn person(coat: u32, feet: Point) -> Part {
    part(Form::Person, coat, [feet, [0; 3], [0; 3]])
}

const fn eyes(at: Point) -> Part {
    ball(BLACK, at, 1).paired()
}

impl Part {
    /// With its mirror image on the other side.
    const fn paired(self) -> Self {
        Self { is_paired: true, ..self }
    }

    const fn striped(self, stripes: u32) -> Self {
        Self { stripes, ..self }
    }

    /// It shines after dark.
    const fn lit(self) -> Self {
        Self { is_lit: true, ..self }
    }

    /// A pair swing forward in turn, and up together.
    const fn swinging(self, forward: i8, up: i8) -> Self {
        Self { swing: [forward, up], ..self }
    }
}

/// Stands a model of so many times its own size on a point, facing a way.
pub(crate) fn placed(at: Vec3, facing: Vec2, size: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_z(Vec2::Y.angle_to(facing)), at)
}

pub(crate) fn build(model: Model, place: Affine3A, out: &mut Builder) {
    for part in model {
        for side in [1.0, -1.0].into_iter().take(1 + usize::from(part.is_paired)) {
            let points = part.points.map(|[x, y, z]| Vec3::new(x.into(), y.into(), z.into()) / 100.0);
            let swing =
                Vec2::new(f32::from(part.swing[0]) * side, part.swing[1].into()) * place.x_axis.length() / 100.0;
            Solid { part, place, swing }.build(points, Vec3::new(side, 1.0, 1.0), out);
        }
    }
}

/// One part, on its way into a mesh.
struct Solid<'a> {
    part: &'a Part,
    place: Affine3A,
    swing: Vec2,
}

impl Solid<'_> {
    fn build(&self, [a, b, c]: [Vec3; 3], mirror: Vec3, out: &mut Builder) {
        let (from, to) = (a * mirror, b * mirror);
        let frame = |from: Vec3, to: Vec3, radius: f32| {
            let (turn, length) = (Quat::from_rotation_arc(Vec3::Z, (to - from).normalize()), from.distance(to));
            Affine3A::from_scale_rotation_translation(Vec3::new(radius, radius, length), turn, from)
        };
        let plain = Paint::plain(rgb(self.part.colour));
        match self.part.form {
            Form::Egg => {
                let scale = Affine3A::from_scale(b * Vec3::new(1.0, 1.0, 2.0));
                self.round(Affine3A::from_translation(from - Vec3::Z * b.z) * scale, b.max_element(), None, out);
            }
            Form::Limb => self.round(frame(from, to, c.x), c.x, None, out),
            Form::Pole => self.taper(frame(from, to, 0.01), [c.x, c.y], out),
            Form::Hoop => {
                let (right, up) = b.normalize().any_orthonormal_pair();
                let rim = |step: usize| {
                    let arm = Vec2::from_angle(step as f32 / 12.0 * TAU) * c.x;
                    from + right * arm.x + up * arm.y
                };
                for step in 0..12 {
                    self.taper(frame(rim(step), rim(step).lerp(rim(step + 1), 1.2), 0.01), [c.y; 2], out);
                }
            }
            Form::Curl(radius) => {
                let at = |share: f32| from.lerp(to, share).lerp(to.lerp(c * mirror, share), share);
                for [start, end] in [0.0, 0.2, 0.4, 0.6, 0.8].map(|share| [share, share + 0.23]) {
                    let radii = [start, end].map(|share| f32::from(radius) / 100.0 * (1.0 - share * 0.75));
                    let swing = if end > 1.0 { self.swing } else { Vec2::ZERO };
                    Solid { swing, ..*self }.taper(frame(at(start), at(end), 0.01), radii, out);
                }
            }
            Form::Slab => {
                let ring = |z: f32| SQUARE.map(|at| self.place.transform_point3(from + at.extend(z) * b));
                out.tube(plain, &ring(-1.0), &ring(1.0));
                out.face(plain, ring(1.0), ALL_EDGES);
            }
            Form::Sail => {
                let [a, b, c] = [from, to, c * mirror].map(|corner| self.place.transform_point3(corner));
                for corners in [[a, b, c], [b, a, c]] {
                    out.triangle(plain, corners, 0).uv([Vec2::ZERO, Vec2::ZERO, self.swing, self.swing]);
                }
            }
            Form::Person => {
                let place = self.place * Affine3A::from_translation(from);
                build(folk::BODY, place, out);
                let coat = Solid { place, swing: Vec2::ZERO, ..*self };
                coat.taper(frame(Vec3::Z * 0.08, Vec3::Z * 0.27, 0.01), [0.072, 0.04], out);
            }
        }
    }

    fn taper(&self, frame: Affine3A, radii: [f32; 2], out: &mut Builder) {
        // No thread is quite without thickness, and no tip.
        self.round(frame, radii[0].max(radii[1]), Some(radii.map(|radius| (radius * 100.0).max(0.35))), out);
    }

    /// A solid of revolution about the frame's z, from 0 to 1: a ball, or with `radii` a pole that is closed at both ends.
    fn round(&self, frame: Affine3A, girth: f32, radii: Option<[f32; 2]>, out: &mut Builder) {
        let frame = self.place * frame;
        let is_striped = self.part.stripes != self.part.colour;
        let (sides, bands) = match girth * self.place.x_axis.length() {
            girth if girth >= 0.12 || is_striped => (12, 7),
            0.03.. => (7, 4),
            _ => (4, 3),
        };
        // Each ring's radius and height, and its normal likewise.
        let ring = |band: usize, end: usize| match (radii, band) {
            (None, _) => {
                let (sine, cosine) = ((band + end) as f32 / bands as f32 * PI).sin_cos();
                [sine, 0.5 - cosine / 2.0, sine, -2.0 * cosine]
            }
            (Some([first, _]), 0) => [first * end as f32, 0.0, 0.0, -1.0],
            (Some(radii), 1) => [radii[end], end as f32, 1.0, radii[0] - radii[1]],
            (Some([_, last]), _) => [last * (1 - end) as f32, 1.0, 0.0, 1.0],
        };
        let turn_normal = frame.matrix3.inverse().transpose();
        let is_thin = sides == 4;
        for band in if radii.is_none() {
            0..bands
        } else if is_thin {
            1..2
        } else {
            0..3
        } {
            for side in 0..sides {
                let corners = [(side, 0), (side + 1, 0), (side + 1, 1), (side, 1)]
                    .map(|(side, end)| (Vec2::from_angle(side as f32 / sides as f32 * TAU), ring(band, end)));
                let colour = rgb(if side % 2 == 0 { self.part.colour } else { self.part.stripes });
                let paint = if self.part.is_lit { Paint { colour, ..Paint::LAMP } } else { Paint::round(colour) };
                let is_whole = matches!(self.part.form, Form::Egg);
                out.face(paint, corners.map(|(arm, ring)| frame.transform_point3((arm * ring[0]).extend(ring[1]))), 0)
                    .normals(
                        corners
                            .map(|(arm, ring)| (turn_normal * (arm * ring[2]).extend(ring[3])).normalize_or(Vec3::Z)),
                    )
                    .uv(corners.map(|(_, ring)| self.swing * if is_whole { 1.0 } else { ring[1] }));
            }
        }
    }
}
