//! Round and many-sided solids.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3};

use crate::atlas::Tile;
use crate::builder::{Builder, Paint, Sprite};
use crate::mesh::{Layer, Material};

/// Rings of a solid of revolution from the bottom up, each as its radius and its height.
pub(crate) type Profile<'a> = &'a [(f32, f32)];

/// The corners of each quad of a solid of revolution, as a direction from the axis and an index into the profile.
fn bands(rings: usize, sides: usize, first: Vec2) -> impl Iterator<Item = [(Vec2, usize); 4]> {
    let arm = move |side: usize| first.rotate(Vec2::from_angle((side as f32 - 0.5) / sides as f32 * TAU));
    (1..rings).flat_map(move |ring| {
        (0..sides).map(move |side| {
            [(arm(side), ring - 1), (arm(side + 1), ring - 1), (arm(side + 1), ring), (arm(side), ring)]
        })
    })
}

impl Builder<'_> {
    /// A solid of revolution with flat faces and lined edges. One face looks along `front`.
    pub(crate) fn prism(&mut self, paint: Paint, foot: Vec3, front: Vec2, sides: usize, profile: Profile) {
        // Roof tiles are counted, and masonry is measured.
        let scale = if paint.material == Material::Tiles { 6.5 } else { 1.0 };
        for corners in bands(profile.len(), sides, front) {
            let points = corners.map(|(arm, ring)| foot + (arm * profile[ring].0).extend(profile[ring].1));
            let (below, above) = (points[0].distance(points[1]) / 2.0, points[2].distance(points[3]) / 2.0);
            let (from, to) = (profile[corners[0].1].1, profile[corners[0].1].1 + points[0].distance(points[3]));
            let uv = [(-below, from), (below, from), (above, to), (-above, to)];
            self.face(paint, points, 0b1010).uv(uv.map(|(u, v)| Vec2::new(u + 0.7, v) * scale));
        }
    }

    /// A smooth solid of revolution.
    pub(crate) fn lathe(&mut self, colour: Vec3, foot: Vec3, sides: usize, profile: Profile) {
        for corners in bands(profile.len(), sides, Vec2::X) {
            let ((wide, low), (narrow, high)) = (profile[corners[0].1], profile[corners[2].1]);
            self.face(
                Paint::round(colour),
                corners.map(|(arm, ring)| foot + (arm * profile[ring].0).extend(profile[ring].1)),
                0,
            )
            .normals(corners.map(|(arm, _)| (arm * (high - low)).extend(wide - narrow).normalize_or(Vec3::Z)));
        }
    }

    /// An egg with these half widths.
    pub(crate) fn egg(&mut self, colour: Vec3, centre: Vec3, size: Vec3) {
        self.tilted_egg(colour, centre, size, Quat::IDENTITY);
    }

    pub(crate) fn tilted_egg(&mut self, colour: Vec3, centre: Vec3, size: Vec3, tilt: Quat) {
        self.ellipsoid(colour, centre, size, tilt, if size.max_element() < 0.04 { (3, 4) } else { (5, 7) });
    }

    /// A ball that is round enough to be seen from close by.
    pub(crate) fn ball(&mut self, colour: Vec3, centre: Vec3, radius: f32) {
        self.ellipsoid(colour, centre, Vec3::splat(radius), Quat::IDENTITY, (6, 9));
    }

    pub(crate) fn ellipsoid(
        &mut self,
        colour: Vec3,
        centre: Vec3,
        size: Vec3,
        tilt: Quat,
        (rings, sides): (usize, usize),
    ) {
        for corners in bands(rings, sides, Vec2::X) {
            let units = corners.map(|(arm, ring)| {
                let (sine, cosine) = (ring as f32 / (rings - 1) as f32 * PI).sin_cos();
                (arm * sine).extend(-cosine)
            });
            self.face(Paint::round(colour), units.map(|unit| centre + tilt * (unit * size)), 0)
                .normals(units.map(|unit| tilt * (unit / size).normalize()));
        }
    }

    /// A halo that shows after dark.
    pub(crate) fn glow(&mut self, centre: Vec3, radius: f32) {
        self.sprite(Layer::Translucent, &Sprite::ball(centre, Vec3::ZERO, radius, Tile::Cloud, Vec3::ONE))
            .kind(Material::Glow as u8);
    }

    /// Two opposite beams that show after dark. The shader turns them, and opens each to face the eye by its spread.
    pub(crate) fn beam(&mut self, source: Vec3, length: f32) {
        for tip in [-length, length].map(|x| Vec3::new(x, 0.0, length * -0.04)) {
            let spread = [-0.1, 0.1, length * 0.11, length * -0.11].map(|across| Vec2::new(across, 0.0));
            let beam = Sprite { spread, ..Sprite::standing(source, tip, 0.0, Tile::Cloud, Vec3::ONE) };
            self.sprite(Layer::Translucent, &beam).kind(Material::Beam as u8);
        }
    }

    /// A face that is seen from both sides, such as cloth.
    pub(crate) fn sheet(&mut self, colour: Vec3, points: [Vec3; 4], creases: u8) {
        let [a, b, c, d] = points;
        self.face(Paint::plain(colour), points, creases);
        self.face(Paint::plain(colour), [a, d, c, b], creases.reverse_bits() >> 4);
    }
}
