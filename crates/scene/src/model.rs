//! An island as plain coloured triangles, for other programs. What the shaders paint is here made of shapes.

use glam::{Vec2, Vec3, Vec3Swizzles};
use ivyholm_world::{Island, Moment};

use crate::atlas::Tile;
use crate::cells::PoseState;
use crate::mesh::{FIXED_POINT, Layer, Material, Motion, Quad, STAGE_STEPS, Vertex};
use crate::openings::Filling;
use crate::palette::{PALE_STONE, rgb};
use crate::shading_map::coast_distance;
use crate::site::smoothstep;
use crate::{CellState, Scene};

/// Triangles with z up, counter-clockwise as seen from outside.
#[derive(Default)]
pub struct Model {
    /// Each vertex's place, and its colour in sRGB.
    pub vertices: Vec<(Vec3, Vec3)>,
    /// Each triangle's vertices.
    pub triangles: Vec<[u32; 3]>,
}

fn colour(vertex: &Vertex) -> Vec3 {
    Vec3::from([0, 1, 2].map(|channel| f32::from(vertex.colour[channel]))) / 255.0
}

fn unfixed<const COUNT: usize>(values: [i16; COUNT]) -> [f32; COUNT] {
    values.map(|value| f32::from(value) / FIXED_POINT)
}

impl Model {
    /// An island as it is at a moment.
    pub fn of(island: &Island, now: Moment) -> Self {
        let (scene, mut model) = (Scene::new(island, now), Self::default());
        for (chunk, layer) in (0..scene.chunk_count()).flat_map(|chunk| Layer::ALL.map(|layer| (chunk, layer))) {
            for quad in scene.chunk(chunk, layer).flatten() {
                let state = &scene.states()[usize::from(quad[0].cell)];
                if state.stage >= f32::from(quad[0].appears) / STAGE_STEPS {
                    model.add(&scene, layer, quad, state);
                }
            }
        }
        model
    }

    fn add(&mut self, scene: &Scene, layer: Layer, quad: &Quad, state: &CellState) {
        let corners = quad.map(|vertex| (Vec3::from(vertex.position), colour(&vertex)));
        match layer {
            Layer::Roofs | Layer::Walls | Layer::Trim | Layer::Water => self.polygon(&corners),
            Layer::Figures => {
                self.polygon(&corners.map(|(local, colour)| (PoseState::in_slot(state).place(local), colour)))
            }
            Layer::Terrain if quad[0].colour[3] >= Material::Setts as u8 => self.polygon(&corners),
            Layer::Terrain => self.polygon(&corners.map(|(place, _)| ground(scene, place))),
            Layer::Crowns | Layer::Leaves => self.plant(quad, state),
            Layer::Openings => self.opening(quad),
            Layer::Translucent => {}
        }
    }

    /// A convex polygon. Triangles of no size are left out.
    fn polygon(&mut self, corners: &[(Vec3, Vec3)]) {
        let (first, count) = (self.vertices.len() as u32, self.triangles.len());
        let has_size =
            |&last: &usize| (corners[last - 1].0 - corners[0].0).cross(corners[last].0 - corners[0].0).length() > 1e-8;
        self.triangles.extend(
            (2..corners.len())
                .filter(has_size)
                .map(|last| [0, last as u32 - 1, last as u32].map(|corner| first + corner)),
        );
        if self.triangles.len() > count {
            self.vertices.extend(corners);
        }
    }

    fn plant(&mut self, quad: &Quad, state: &CellState) {
        let size = if quad[0].motion == Motion::Tree.code() { state.tree_size } else { 1.0 };
        let places = quad.map(|vertex| Vec3::from(vertex.position) + Vec3::from_slice(&unfixed(vertex.extra)) * size);
        let (spread, colour) = (Vec2::from(unfixed(quad[2].uv)) * size, colour(&quad[0]));
        let is = |tile: Tile| quad[0].colour[3] == tile as u8;
        if is(Tile::Stem) {
            self.polygon(&places.map(|place| (place, colour)));
        } else if is(Tile::Ivy) || is(Tile::Posy) && spread == Vec2::ZERO {
            self.polygon(&[0, 1, 2, 3].map(|corner| (places[corner].midpoint(places[(corner + 1) % 4]), colour)));
        } else if spread.y > 0.0 {
            self.ball(places[0], spread.y * 0.9, colour);
        } else if is(Tile::Flowers) {
            self.ball(places[0].midpoint(places[2]), spread.x * 0.4, colour);
        } else {
            let arms =
                [0.0_f32, 2.1, 4.2].map(|angle| places[0] + (Vec2::from_angle(angle) * spread.x * 0.4).extend(0.0));
            for arm in 0..3 {
                self.polygon(&[arms[arm], arms[(arm + 1) % 3], places[2]].map(|place| (place, colour)));
            }
        }
    }

    /// An icosahedron, lighter on top.
    fn ball(&mut self, centre: Vec3, radius: f32, colour: Vec3) {
        let first = self.vertices.len() as u32;
        let waist =
            (0..10).map(|step| (Vec2::from_angle(step as f32 * 0.628_32) * 0.894).extend([0.447, -0.447][step % 2]));
        let point = |unit: Vec3| (centre + unit * radius, colour * (0.94 + unit.z * 0.1));
        self.vertices.extend(waist.chain([Vec3::Z, Vec3::NEG_Z]).map(point));
        for upper in (0..10).step_by(2) {
            let [lower, next_upper, next_lower] = [1, 2, 3].map(|step| (upper + step) % 10);
            let faces = [
                [10, upper, next_upper],
                [upper, lower, next_upper],
                [lower, next_lower, next_upper],
                [11, next_lower, lower],
            ];
            self.triangles.extend(faces.map(|face| face.map(|corner| first + corner)));
        }
    }

    fn opening(&mut self, quad: &Quad) {
        let [left, right, ..] = quad.map(|vertex| Vec3::from(vertex.position));
        let ([half_width, height, round, shutters], along) = (unfixed(quad[0].extra), (right - left).normalize());
        let sill = left.midpoint(right) - Vec3::Z * unfixed(quad[0].uv)[1];
        let mut panel = |x: f32, half: f32, rise: f32, out: f32, round: f32, colour: Vec3| {
            let head = (0..5).map(|step| Vec2::from_angle(step as f32 * std::f32::consts::FRAC_PI_4) * half);
            let head = head.map(|arm| Vec2::new(arm.x, rise + (arm.y - half) * round));
            let outline = [Vec2::new(-half, 0.0), Vec2::new(half, 0.0)].into_iter().chain(head);
            let place = |at: Vec2| (sill + along * (x + at.x) + Vec3::Z * at.y + along.cross(Vec3::Z) * out, colour);
            self.polygon(&outline.map(place).collect::<Vec<_>>());
        };
        let filling = match quad[0].colour[3] {
            kind if kind == Filling::Glass as u8 => rgb(0x4c6580),
            kind if kind == Filling::Door as u8 => colour(&quad[0]),
            kind if kind == Filling::Clock as u8 => rgb(0xfffaf0),
            _ => rgb(0x383c58),
        };
        panel(0.0, half_width + 0.03, height + 0.03, 0.002, round, PALE_STONE);
        panel(0.0, half_width, height, 0.008, round, filling);
        for side in [-1.0, 1.0].into_iter().filter(|_| shutters > 0.5) {
            panel(side * (half_width * 1.5 + 0.03), half_width * 0.48, height, 0.008, 0.0, colour(&quad[0]));
        }
    }
}

/// The ground goes well under the sea offshore, where no shader hides it.
fn ground(scene: &Scene, place: Vec3) -> (Vec3, Vec3) {
    let (ground, town) = (scene.ground_map().sample(place.xy()), scene.town_map().sample(place.xy()));
    // As in the shader, high ground has no beach.
    let is_high = place.z > 0.4;
    let (inland, green) = if is_high { (1.0, ground.y * 2.4) } else { (coast_distance(ground.x), ground.y) };
    let washes = [
        (0xc2b8a8, ground.w),
        (0xa5c47a, green.min(inland)),
        (0x709961, ground.z),
        (0xebd1a6, town.w),
        (0xe0d1b8, town.z),
    ];
    let colour = washes
        .into_iter()
        .fold(rgb(0xf2e3bd), |under, (over, share)| under.lerp(rgb(over), smoothstep(0.3, 0.55, share)));
    (place + Vec3::Z * if is_high { 0.0 } else { (inland * 0.2).min(0.03) }, colour)
}
