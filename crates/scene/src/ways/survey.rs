//! Finds a cell's open spots, from the same quads that are drawn. What has yet to grow counts as grown.

use glam::{Vec2, Vec3, Vec4};
use ivyholm_grid::Cell;
use ivyholm_world::{Ground, StructureKind};

use super::floor::Floor;
use super::spots::{self, ACROSS, COUNT, Patchwork, Spots};
use crate::ShadingMap;
use crate::atlas::Tile;
use crate::mesh::{Layer, Mesh, Quad};
use crate::shading_map::coast_distance;
use crate::site::{BASE, FLOOR, STREET, Site};
use crate::streets::Paving;
use crate::structures::DECK;

/// Nothing solid comes this near to an open spot.
const ELBOW_ROOM: f32 = 0.04;
const HEADROOM: f32 = 0.48;
/// What is lower than this is stepped over, and so are kerbs and doorsteps, which all end below [`BASE`].
const ANKLE: f32 = 0.06;
/// On a flight, the steps ahead are no obstacle up to here.
const WAIST: f32 = 0.33;

/// What it costs to cross a cell, or `None` if it has nowhere to stand.
fn effort(site: Site) -> Option<u16> {
    use StructureKind::*;
    match (site.structure(), site.island.ground(site.cell)) {
        _ if site.has_ground_floor() => site.gateway_side().map(|_| 2),
        (Some(Well | Market), _) => Some(4),
        (None, _) if site.paving().is_some() => Some(2),
        (Some(Jetty), _) => Some(2),
        _ if !site.is_land() => None,
        (Some(Path), _) => Some(2),
        (None, Ground::Sand | Ground::Meadow) => Some(4),
        (Some(Tree), _) | (None, Ground::Forest) => Some(5),
        (Some(Field | Garden), _) => Some(7),
        _ => None,
    }
}

fn corners(quad: &Quad) -> [Vec3; 4] {
    [quad[0].position.into(), quad[1].position.into(), quad[2].position.into(), quad[3].position.into()]
}

fn faces_up(quad: &Quad) -> bool {
    quad[0].normal[2] > 80
}

/// Of the crowns, only the trunks are.
fn is_solid(layer: Layer) -> bool {
    matches!(layer, Layer::Walls | Layer::Trim | Layer::Roofs | Layer::Terrain | Layer::Crowns)
}

/// The corners of a quad, if it is solid and reaches into a box. A tree's trunk is a line up from its root.
#[inline]
pub(super) fn in_room([low, high]: [Vec3; 2], layer: Layer, quad: &Quad) -> Option<[Vec3; 4]> {
    // Nearly all that is asked about is overhead or underfoot.
    let heights = Vec4::new(quad[0].position[2], quad[1].position[2], quad[2].position[2], quad[3].position[2]);
    if heights.cmpgt(Vec4::splat(high.z)).all() || !is_solid(layer) {
        return None;
    }
    let face @ [a, b, c, d] = match (layer, corners(quad)) {
        (Layer::Crowns, _) if quad[0].colour[3] != Tile::Trunk as u8 => return None,
        (Layer::Crowns, [root, ..]) => [root, root, root + Vec3::Z * HEADROOM, root + Vec3::Z * HEADROOM],
        (_, face) => face,
    };
    (a.max(b).max(c).max(d).cmpge(low).all() && a.min(b).min(c).min(d).cmple(high).all()).then_some(face)
}

pub(super) fn floor<'a>(site: Site, ground: &ShadingMap, meshes: &dyn Fn(Cell) -> [&'a Mesh; 2]) -> Option<Floor> {
    let (effort, patchwork) = (effort(site)?, Patchwork::of(site.outline()));
    let (paving, mut heights) = (site.paving(), [0.0; COUNT]);
    let is_bridge = matches!(paving, Some(Paving::Footbridge(_)));
    let height_over = site.floor_over(ground);
    for (spot, height) in heights.iter_mut().enumerate() {
        *height = height_over(patchwork.outward(spots::middle(spot)));
    }
    let mut floor =
        Floor { patchwork, open: Spots::ALL, standing_room: Spots::NONE, heights, room: [Vec3::ZERO; 2], effort };
    if !site.has_ground_floor() && (!site.is_land() || paving.is_none() && site.is_on_a_brink()) {
        floor.open = borne(&floor, meshes(site.cell)[0], if is_bridge { 0.1 } else { 0.01 });
    } else if paving.is_none() && site.base() == 0 && !site.has_ground_floor() {
        keep_dry(site, ground, &mut floor);
    }
    let on_steps = lay_steps(site, &mut floor);

    let lowest = |spot: usize| match on_steps.has(spot) {
        true => floor.heights[spot] + WAIST,
        false => (floor.heights[spot] + ANKLE).max(site.lift() + BASE + 0.02),
    };
    let (lowest, [a, b, c, d]): ([f32; COUNT], _) = (std::array::from_fn(lowest), site.outline());
    floor.room = [
        (a.min(b).min(c).min(d) - ELBOW_ROOM).extend(lowest.into_iter().fold(f32::MAX, f32::min)),
        (a.max(b).max(c).max(d) + ELBOW_ROOM).extend(floor.heights.into_iter().fold(0.0, f32::max) + HEADROOM),
    ];
    let mut obstacles = Obstacles { floor: &floor, lowest, closed: Spots::NONE };
    for &cell in site.grid().near(site.cell, 1) {
        // The hump of a bridge rises faster than an ankle allows.
        let is_deck = cell == site.cell && is_bridge;
        for mesh in meshes(cell) {
            for layer in Layer::ALL {
                for quad in if is_solid(layer) { mesh.layer(layer) } else { &[] } {
                    let Some(face) = in_room(floor.room, layer, quad) else { continue };
                    // A fallen trunk must not bar a street for the year before it is there. It lies well below the eyes.
                    let is_log = quad[0].appears > 0 && face.iter().all(|corner| corner.z <= site.lift() + BASE + 0.14);
                    if !(is_log || is_deck && faces_up(quad)) {
                        obstacles.trace(face);
                    }
                }
            }
        }
    }
    floor.open = main_part(floor.open - obstacles.closed);
    floor.standing_room = floor.open - Spots::BORDER - ((Spots::ALL - floor.open) | on_steps).spread();
    Some(floor)
}

/// Of spots that fall into several parts, the part with the most ways out. The rest may be the inside of something.
fn main_part(mut rest: Spots) -> Spots {
    let mut best = (0, Spots::NONE);
    while let Some(spot) = (rest & Spots::BORDER).each().next() {
        let part = rest.joined_to(spot);
        let worth = (part & Spots::BORDER).count() * 64 + part.count();
        best = if worth > best.0 { (worth, part) } else { best };
        rest = rest - part;
    }
    best.1
}

/// The spots that have a deck or a turf under all four corners.
fn borne(floor: &Floor, mesh: &Mesh, unevenness: f32) -> Spots {
    const CORNERS: usize = ACROSS + 1;
    /// It bridges the cracks between planks.
    const SLACK: f32 = 0.02;
    let lattice: [Vec3; CORNERS * CORNERS] = std::array::from_fn(|corner| {
        let place = Vec2::new((corner % CORNERS) as f32, (corner / CORNERS) as f32);
        floor.patchwork.outward(place).extend(floor.heights[spots::holding(place)])
    });
    let mut bearing = 0_u64;
    for layer in [Layer::Walls, Layer::Trim, Layer::Terrain] {
        for quad in mesh.layer(layer).iter().filter(|quad| faces_up(quad)) {
            let [a, b, c, d] = corners(quad);
            let room = Vec3::new(SLACK, SLACK, unevenness);
            let (low, high) = (a.min(b).min(c).min(d) - room, a.max(b).max(c).max(d) + room);
            for (corner, &point) in lattice.iter().enumerate() {
                let is_within = |(from, to): (Vec3, Vec3)| {
                    let along = (to - from).truncate();
                    along.perp_dot((point - from).truncate()) >= -SLACK * along.length()
                };
                let is_near = point.cmpge(low).all() && point.cmple(high).all();
                bearing |= u64::from(is_near && [(a, b), (b, c), (c, d), (d, a)].into_iter().all(is_within)) << corner;
            }
        }
    }
    let all_four = 0b11 | 0b11 << CORNERS;
    let is_borne = |spot: &usize| bearing >> (spot / ACROSS * CORNERS + spot % ACROSS) & all_four == all_four;
    (0..COUNT).filter(is_borne).fold(Spots::NONE, |spots, spot| spots | Spots::one(spot))
}

/// Closes the spots where the sea comes up the beach. A jetty's root reaches over those, and a quay is stepped up to.
fn keep_dry(site: Site, ground: &ShadingMap, floor: &mut Floor) {
    let inland = |floor: &Floor, spot| coast_distance(ground.sample(floor.middle_of(spot).truncate()).x);
    let is_coastal = site.near(1).any(|other| !other.is_land());
    for spot in 0..if is_coastal { COUNT } else { 0 } {
        if inland(floor, spot) < 0.12 {
            floor.open = floor.open - Spots::one(spot);
        }
    }
    for side in 0..4 {
        let Some((other, back)) = site.facing(side).filter(|(other, _)| !other.is_land()) else { continue };
        let is_jetty = other.jetty_root() == Some(back);
        for inward in 0..3 {
            let spot = spots::from_side(side, ACROSS / 2, inward);
            if is_jetty {
                floor.heights[spot] = DECK;
            }
            if is_jetty || other.paving().is_some() && inland(floor, spot) > -0.1 {
                floor.open = floor.open | Spots::one(spot);
            }
        }
    }
}

/// Raises the spots that lie between the rails of each flight that comes down into the cell, and returns them.
fn lay_steps(site: Site, floor: &mut Floor) -> Spots {
    let mut on_steps = Spots::NONE;
    for side in 0..4 {
        let Some([half, depth]) = site.flight_from(side) else { continue };
        let aside = ((half - 0.06) * ACROSS as f32 - 0.5) as usize;
        let rows = (depth * ACROSS as f32).ceil() as usize;
        // In a short cell the last step comes close to the row after it, which must stay open.
        for inward in 0..rows + usize::from(depth > 0.5) {
            // Half a riser is added, since the treads lie on top of the slope.
            let rise = (1.055 - (inward as f32 + 0.5) / ACROSS as f32 / depth).clamp(0.0, 1.0) * FLOOR;
            for along in ACROSS / 2 - aside..=ACROSS / 2 + aside {
                let spot = spots::from_side(side, along, inward);
                if inward < rows {
                    floor.heights[spot] = site.lift() + STREET + rise;
                    floor.open = floor.open | Spots::one(spot);
                }
                on_steps = on_steps | Spots::one(spot);
            }
        }
    }
    on_steps
}

/// Gathers the spots that faces stand in. Only their outlines are traced, since what those enclose is cut off anyway.
struct Obstacles<'a> {
    floor: &'a Floor,
    /// For each spot, the height from which a thing is in the way.
    lowest: [f32; COUNT],
    closed: Spots,
}

impl Obstacles<'_> {
    fn trace(&mut self, face @ [a, b, c, d]: [Vec3; 4]) {
        const SPACING: f32 = 0.05;
        let ([low, high], foot, top) = (self.floor.room, a.min(b).min(c).min(d).z, a.max(b).max(c).max(d).z);
        // Its edges, cut to the heights that matter. Where two are cut at the same height, the cut is an edge too.
        let (mut outline, mut count) = ([Vec2::ZERO; 8], 0);
        for corner in 0..4 {
            let (from, to) = (face[corner], face[(corner + 1) % 4]);
            if from.z.max(to.z) >= low.z && from.z.min(to.z) <= high.z {
                for end in [from, to] {
                    let moved = end.z.clamp(low.z, high.z) - end.z;
                    let share = if moved == 0.0 { 0.0 } else { moved / (to.z - from.z) };
                    outline[count] = (end + (to - from) * share).truncate();
                    count += 1;
                }
            }
        }
        let mut touched = Spots::NONE;
        let mut traced = None;
        for corner in 0..count {
            let (from, to) = (outline[corner], outline[(corner + 1) % count]);
            // The outline of an upright face goes there and back.
            if from == to && corner > 0 || traced == Some((to, from)) {
                continue;
            }
            traced = Some((from, to));
            let samples = (from.distance(to) / SPACING).ceil();
            for sample in 0..=samples as usize {
                let point = from.lerp(to, sample as f32 / samples.max(1.0));
                if point.cmpge(low.truncate()).all() && point.cmple(high.truncate()).all() {
                    touched = touched | self.floor.patchwork.around(point, ELBOW_ROOM);
                }
            }
        }
        for spot in (touched - self.closed).each() {
            if top >= self.lowest[spot] && foot <= self.floor.heights[spot] + HEADROOM {
                self.closed = self.closed | Spots::one(spot);
            }
        }
    }
}
