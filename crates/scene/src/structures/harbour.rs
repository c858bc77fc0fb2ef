//! Jetties, boats and the harbour.

use glam::{Vec2, Vec3};
use ivyholm_world::StructureKind;

use super::village::lamp;
use super::{barrel, cuboid, facing};
use crate::builder::{ALL_EDGES, Builder, Paint};
use crate::building_parts::{gabled, masonry};
use crate::edge::Edge;
use crate::luck::Luck;
use crate::mesh::{Layer, Material};
use crate::openings::Opening;
use crate::palette::{DARK_WOOD, IRON, PALE_STONE, STONE, WOOD, rgb, scheme};
use crate::site::Site;

/// The height of a jetty's planks.
pub(crate) const DECK: f32 = 0.19;

impl Site<'_> {
    /// The side from which its jetty runs straight out: from the shore, and where it can toward open water.
    pub(crate) fn jetty_root(self) -> Option<usize> {
        let is_shore = |side| self.across(side).is_some_and(Site::is_land);
        self.structure().filter(|&kind| kind == StructureKind::Jetty)?;
        (0..4).max_by_key(|&side| (is_shore(side), !is_shore(side + 2)))
    }
}

pub(super) fn jetty(site: Site, out: &mut Builder) {
    let (mut luck, side) = (site.luck("jetty", 0), site.jetty_root().unwrap_or(0));
    let (root, tip) = (site.edge(side).at(0.0, 0.0, 0.0).truncate(), site.edge(side + 2).at(0.0, 0.0, 0.0).truncate());
    let (frame, length) = (Edge::centred(root, (tip - root).normalize()), root.distance(tip) - 0.03);
    let planks = ((length + 0.5) / 0.1) as usize;
    for plank in 0..planks {
        let (depth, half) = (length - 0.05 - plank as f32 * 0.1, if plank < 4 { 0.34 } else { 0.19 });
        let at = Vec3::new(luck.range(-0.012, 0.012), depth, DECK - 0.035);
        cuboid(Paint::plain(WOOD * luck.range(0.9, 1.08)), frame, at, Vec2::new(half, 0.046), 0.035, out);
    }
    for (x, depth) in [(0.34, length - 0.04), (0.34, length - 0.37), (0.2, 0.15), (0.2, -0.3)] {
        for x in [-x, x] {
            out.lathe(
                DARK_WOOD,
                frame.at(x, depth, 0.0),
                6,
                &[(0.035, -0.05), (0.033, DECK + 0.13), (0.0, DECK + 0.14)],
            );
        }
    }
    lamp(frame.at(-0.25, length - 0.1, DECK), out);
    barrel(frame.at(0.22, length - 0.28, DECK), out);
}

pub(super) fn harbour(site: Site, out: &mut Builder) {
    const QUAY: f32 = 0.27;
    let frame = facing(site, |other| !other.is_land());
    let outline = site.outline().map(|corner| site.centre().lerp(corner, 1.08));
    for side in 0..4 {
        let corners = [(side, -0.06), (side + 1, -0.06), (side + 1, QUAY), (side, QUAY)];
        out.face(masonry(Material::Stone, STONE), corners.map(|(corner, z)| outline[corner % 4].extend(z)), ALL_EDGES)
            .uv(corners.map(|(corner, z)| Vec2::new(outline[side].distance(outline[corner % 4]), z + 0.53)));
    }
    out.face(masonry(Material::Stone, PALE_STONE), outline.map(|corner| corner.extend(QUAY)), ALL_EDGES)
        .uv(outline.map(|corner| {
            Vec2::new((corner - site.centre()).dot(frame.along), (corner - site.centre()).dot(frame.out)) + 1.0
        }));

    let red = rgb(0xc4614f);
    let shed = Edge::centred(frame.at(-0.16, -0.18, 0.0).truncate(), frame.out);
    out.prism(masonry(Material::Planks, red), shed.at(0.0, 0.0, QUAY), shed.out, 4, &[(0.36, 0.0), (0.36, 0.62)]);
    let slate = Paint { layer: Layer::Roofs, material: Material::Tiles, colour: rgb(0x7c87a3) };
    gabled([slate, Paint::plain(red)], shed, Vec3::Z * (QUAY + 0.6), Vec2::new(0.32, 0.29), 0.3, out);
    Opening { half_width: 0.14, height: 0.42, ..Opening::door(true) }.build(
        shed.moved(0.256),
        0.0,
        QUAY,
        rgb(0x3f7f86),
        out,
    );

    let (foot, beam) = (frame.at(0.3, 0.14, QUAY), Paint::plain(DARK_WOOD));
    let (head, tip) = (foot + Vec3::Z * 1.25, frame.at(0.42, 0.85, QUAY + 1.4));
    out.lathe(STONE, foot, 8, &[(0.12, 0.0), (0.1, 0.1), (0.0, 0.1)]);
    out.rod(beam, foot, head, 0.05);
    out.rod(Paint::plain(WOOD), foot + Vec3::Z * 0.4, tip, 0.04);
    out.rod(beam, head, tip, 0.018);
    out.rod(Paint::plain(IRON), tip, tip - Vec3::Z * 0.55, 0.009);
    cuboid(Paint::plain(WOOD), frame, Vec3::new(0.42, 0.85, QUAY + 0.68), Vec2::splat(0.09), 0.17, out);
    let fly = head + Vec3::new(0.3, 0.1, 0.18);
    out.rod(Paint::plain(IRON), head, head + Vec3::Z * 0.3, 0.01);
    out.sheet(rgb(0x5b9bbd), [head + Vec3::Z * 0.12, fly, fly, head + Vec3::Z * 0.28], 0);

    for (x, depth, z, half) in [(0.3, -0.25, 0.0, 0.1), (0.29, -0.26, 0.19, 0.07)] {
        cuboid(Paint::plain(WOOD * 1.05), frame, Vec3::new(x, depth, QUAY + z), Vec2::splat(half), half * 1.9, out);
    }
    barrel(frame.at(-0.36, 0.22, QUAY), out);
    for x in [-0.25, 0.08] {
        out.lathe(IRON, frame.at(x, 0.38, QUAY), 6, &[(0.028, 0.0), (0.024, 0.06), (0.04, 0.08), (0.0, 0.1)]);
    }
}

/// A boat lies alongside its mooring.
pub(crate) fn boat_heading(site: Site) -> Vec2 {
    let is_mooring =
        |other: Site| matches!(other.island.structure(other.cell), Some(StructureKind::Jetty | StructureKind::Harbour));
    facing(site, is_mooring).along
}

/// A boat at the origin, with its bow along y.
pub(crate) fn boat(luck: &mut Luck, out: &mut Builder) {
    // Along the hull: how far forward, the half beam, and the height of the gunwale.
    const STATIONS: [(f32, f32, f32); 5] =
        [(-0.42, 0.11, 0.17), (-0.2, 0.18, 0.14), (0.1, 0.185, 0.14), (0.32, 0.12, 0.17), (0.5, 0.0, 0.23)];
    let colour = ivyholm_world::Colour::new(luck.pick(&[0, 9, 12, 7, 2])).map_or(WOOD, |colour| scheme(colour).wall);
    // Each strake as its width against the beam, and its height against the gunwale's.
    let strakes = [
        ((0.6, -0.3), (0.96, 0.7), colour),
        ((0.96, 0.7), (1.0, 1.0), PALE_STONE),
        ((1.0, 1.0), (0.8, 1.0), DARK_WOOD),
        ((0.8, 1.0), (0.0, 0.35), WOOD),
    ];
    for (lower, upper, colour) in strakes {
        for side in [-1.0, 1.0] {
            let point = |(y, beam, gunwale): (f32, f32, f32), (width, height): (f32, f32)| {
                Vec3::new(beam * width * side, y, gunwale * height)
            };
            for pair in STATIONS.windows(2) {
                out.sheet(
                    colour,
                    [point(pair[0], lower), point(pair[1], lower), point(pair[1], upper), point(pair[0], upper)],
                    0b0100,
                );
            }
        }
    }
    out.sheet(
        colour,
        [(-0.066, -0.05), (0.066, -0.05), (0.11, 0.17), (-0.11, 0.17)].map(|(x, z)| Vec3::new(x, -0.42, z)),
        ALL_EDGES,
    );
    let (step, head, clew) = (Vec3::new(0.0, 0.1, 0.05), Vec3::new(0.0, 0.1, 1.1), Vec3::new(0.12, -0.42, 0.32));
    let (tack, belly) = (step.with_z(0.3), Vec3::new(0.14, -0.13, 0.62));
    out.rod(Paint::plain(DARK_WOOD), step, head + Vec3::Z * 0.08, 0.016);
    out.rod(Paint::plain(DARK_WOOD), tack, clew, 0.012);
    let canvas = rgb(0xfdf6e4);
    out.sheet(canvas, [tack, clew, belly, head], 0b0111);
    let (bow, sheet) = (Vec3::new(0.0, 0.48, 0.26), Vec3::new(0.1, 0.14, 0.3));
    out.sheet(canvas.lerp(colour, 0.45), [bow, sheet, head - Vec3::Z * 0.12, head - Vec3::Z * 0.12], 0b1011);
}
