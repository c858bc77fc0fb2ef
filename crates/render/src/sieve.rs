//! Leaves out the quads that a view cannot show, for devices on which every vertex is dear.
//!
//! A sifting holds for all views near the one that it was made for, so most frames of a moving picture need none.

use glam::{Vec2, Vec3};
use ivyholm_scene::atlas::Tile;
use ivyholm_scene::mesh::{FIXED_POINT, Layer, Material, Motion, Quad, STAGE_STEPS, Vertex};
use ivyholm_scene::{Changes, Drawing, View};

use crate::Gpu;
use crate::arena::Arena;
use crate::indices::Indices;

/// How far the eye may move before a sifting is stale, against its distance from its target.
const SLACK: f32 = 0.1;
/// How far a spring or the wind can carry a quad.
const SWAY: f32 = 0.8;
/// Figures and veils are placed by their shaders, and the sea is always in sight.
const SIFTED: [Layer; 7] =
    [Layer::Roofs, Layer::Walls, Layer::Trim, Layer::Crowns, Layer::Leaves, Layer::Terrain, Layer::Openings];
/// These lie over something else, so a speck of them that is left out makes no hole.
const DETAILS: [Layer; 3] = [Layer::Trim, Layer::Leaves, Layer::Openings];

/// Details that cover fewer pixels than this are left out, near by and from afar.
const SPECKS: [f32; 2] = [0.4, 3.5];

/// In cell areas. Larger quads may be the facets of a boulder, which is no speck however small they are.
const LARGEST_SPECK: f32 = 0.016;

/// What a sifting is for.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    pub view: View,
    /// Of the scene, in pixels.
    pub size: Vec2,
    /// Whether larger specks are left out, and two sprigs of ivy in three.
    pub is_afar: bool,
    /// The width of a cell.
    pub scale: f32,
}

impl Sight {
    fn slack(&self) -> f32 {
        self.view.distance() * SLACK
    }

    fn holds_for(&self, other: &Self) -> bool {
        let shift = self.view.target.distance(other.view.target);
        let swing = (self.view.eye() - self.view.target).distance(other.view.eye() - other.view.target);
        // Seen from high above, the picture can turn further than the eye moves.
        let turn = self.view.right().distance(other.view.right());
        (self.size, self.is_afar) == (other.size, other.is_afar) && shift + swing <= self.slack() && turn <= SLACK
    }
}

/// As much of a quad as decides whether it can be seen, in a fifth of the memory.
struct Outline {
    centre: Vec3,
    /// Zero if it is seen from every side.
    normal: [i8; 3],
    appears: u8,
    cell: u16,
    /// Whether it is one of the sprigs of ivy that are thinned out.
    is_spare: bool,
    /// Whether it is ground that shows only while the house on it springs up.
    is_built_on: bool,
    radius: f32,
    area: f32,
}

impl Outline {
    fn of(quad: &Quad, layer: Layer, number: usize) -> Self {
        let is_sprite = matches!(layer, Layer::Crowns | Layer::Leaves);
        let offset = |vertex: &Vertex| Vec3::from([0, 1, 2].map(|axis| f32::from(vertex.extra[axis]))) / FIXED_POINT;
        let [a, b, c, d] = quad
            .each_ref()
            .map(|vertex| Vec3::from(vertex.position) + if is_sprite { offset(vertex) } else { Vec3::ZERO });
        let (centre, across) = ((a + b + c + d) / 4.0, (c - a).cross(d - b));
        let radius = [a, b, c, d].map(|corner| corner.distance_squared(centre)).into_iter().fold(0.0, f32::max).sqrt();
        let Vertex { normal: [x, y, ..], colour: [.., kind], uv, cell, appears, motion, .. } = quad[0];
        let spread = if is_sprite { Vec2::from(uv.map(f32::from)).abs() / FIXED_POINT } else { Vec2::ZERO };
        let normal = match is_sprite {
            true if motion == Motion::Ivy.code() => Vec2::new(x.into(), y.into()).extend(0.0),
            true => Vec3::ZERO,
            false => across,
        };
        Self {
            centre,
            normal: (normal.normalize_or_zero() * 127.0).to_array().map(|axis| axis as i8),
            appears,
            cell,
            is_spare: !number.is_multiple_of(3) && layer == Layer::Leaves && kind == Tile::Ivy as u8,
            is_built_on: layer == Layer::Terrain && kind == Material::Paving as u8,
            radius: radius + spread.length() + SWAY,
            area: across.length() / 2.0 + 4.0 * spread.x * (spread.y + radius),
        }
    }
}

/// One layer's outlines by chunk, and the quads that passed.
#[derive(Default)]
struct Sifted {
    chunks: Vec<Vec<Outline>>,
    /// `None` when the layer has changed since.
    passed: Option<Indices>,
}

#[derive(Default)]
pub(crate) struct Sieve {
    layers: [Sifted; Layer::ALL.len()],
    sight: Option<Sight>,
    /// For each cell, the last step of growth that may have appeared.
    stages: Vec<u8>,
    /// For each cell, whether its house is at rest.
    at_rest: Vec<bool>,
}

impl Sieve {
    pub(crate) fn follow(&mut self, scene: &Drawing, changes: &Changes) {
        for layer in SIFTED {
            let sifted = &mut self.layers[layer as usize];
            sifted.chunks.resize_with(scene.chunk_count(), Vec::new);
            for &chunk in &changes.chunks[layer as usize] {
                let quads = scene.chunk(chunk, layer).flat_map(|run| run.iter().enumerate());
                sifted.chunks[chunk] = quads.map(|(number, quad)| Outline::of(quad, layer, number)).collect();
                sifted.passed = None;
            }
        }
        let stages = scene.states().iter().map(|state| (state.stage * STAGE_STEPS).ceil() as u8);
        if changes.states && !stages.clone().eq(self.stages.iter().copied()) {
            (self.stages, self.sight) = (stages.collect(), None);
        }
        let at_rest = scene.states().iter().map(|state| state.lift == 0.0);
        if changes.states && !at_rest.clone().eq(self.at_rest.iter().copied()) {
            (self.at_rest, self.layers[Layer::Terrain as usize].passed) = (at_rest.collect(), None);
        }
    }

    /// Brings [`Sieve::passed`] up to date.
    pub(crate) fn sift(&mut self, gpu: &Gpu, arenas: &[Arena], wanted: Sight) {
        if !self.sight.is_some_and(|sight| sight.holds_for(&wanted)) {
            self.sight = None;
            self.layers.iter_mut().for_each(|sifted| sifted.passed = None);
        }
        let sight = *self.sight.get_or_insert(wanted);
        let (lens, eye) = (Lens::of(&sight), sight.view.eye());
        for layer in SIFTED {
            let Sifted { chunks, passed: passed @ None } = &mut self.layers[layer as usize] else { continue };
            let speck = if DETAILS.contains(&layer) { lens.speck } else { 0.0 };
            // Nearest first, so that what they hide is not shaded.
            let mut order: Vec<_> = chunks.iter().enumerate().filter(|(_, outlines)| !outlines.is_empty()).collect();
            order.sort_by_key(|(_, outlines)| outlines[0].centre.distance_squared(eye) as u32);
            let mut quads = Vec::new();
            for (chunk, outlines) in order {
                for (quad, outline) in (arenas[layer as usize].first_quad(chunk)..).zip(outlines) {
                    let cell = usize::from(outline.cell);
                    let is_absent = outline.appears > self.stages[cell]
                        || outline.is_spare && sight.is_afar
                        || outline.is_built_on && self.at_rest[cell];
                    if !is_absent && lens.may_show(outline, speck) {
                        quads.push(quad);
                    }
                }
            }
            *passed = Some(Indices::of(gpu, quads.into_iter()));
        }
    }

    /// The quads of a layer that are worth drawing, unless all are.
    pub(crate) fn passed(&self, layer: Layer) -> Option<&Indices> {
        self.layers[layer as usize].passed.as_ref()
    }
}

/// A [`Sight`], worked out for testing many quads.
struct Lens {
    eye: Vec3,
    /// Right, up and ahead.
    axes: [Vec3; 3],
    distance: f32,
    /// Half the picture's width and height, one unit ahead of the eye.
    half_picture: Vec2,
    /// The area there of the smallest detail that is drawn.
    speck: f32,
    slack: f32,
}

impl Lens {
    fn of(sight: &Sight) -> Self {
        let view = &sight.view;
        let (right, ahead) = (view.right().extend(0.0), (view.target - view.eye()).normalize());
        let pixel = view.span / sight.size.min_element() / view.distance();
        Self {
            eye: view.eye(),
            axes: [right, right.cross(ahead), ahead],
            distance: view.distance(),
            half_picture: sight.size / 2.0 * pixel,
            speck: (SPECKS[usize::from(sight.is_afar)] * pixel.powi(2))
                .min(LARGEST_SPECK * (sight.scale / view.distance()).powi(2)),
            slack: sight.slack(),
        }
    }

    fn may_show(&self, outline: &Outline, speck: f32) -> bool {
        let from_eye = outline.centre - self.eye;
        let [x, y, depth] = self.axes.map(|axis| axis.dot(from_eye));
        let facing = match outline.normal {
            [0, 0, 0] => depth,
            normal => Vec3::from(normal.map(f32::from)).dot(from_eye) / -127.0,
        };
        // As the camera circles, a point moves in the picture by more the further it is from the target.
        let aside = Vec2::new(x, y).abs();
        let reach = outline.radius + self.slack + SLACK * (aside.element_sum() + (depth - self.distance).abs());
        let is_in_picture = (aside - reach).cmplt(self.half_picture * (depth + reach)).all();
        is_in_picture
            && facing > -self.slack
            && outline.area * (facing + self.slack / 2.0).max(0.0) >= speck * depth.powi(3)
    }
}
