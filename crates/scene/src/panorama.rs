//! The Great Sea: every island in miniature, afloat in one sky.

use std::f32::consts::{FRAC_PI_3, TAU};
use std::ops::{Deref, DerefMut};

use glam::{Vec2, Vec3};
use ivyholm_grid::Corner;
use ivyholm_world::growth::Wild;
use ivyholm_world::{Colour, Ground, Island, Moment, Sea, StructureKind};

use crate::atlas::Tile;
use crate::builder::{Builder, Paint, Sprite};
use crate::building_parts::gabled;
use crate::edge::Edge;
use crate::mesh::{Layer, Material};
use crate::nature::{Bedrock, canopy, underside};
use crate::palette::{DARK_WOOD, PALE_STONE, STONE, rgb, scheme};
use crate::site::{FLOOR, Site, level};
use crate::{Drawing, ShadingMap, View, structures};

const SPACING: f32 = 11.0;
const SHORE: f32 = 0.2;

/// The [`Drawing`] of a whole sea. It has one mesh for each berth, then the clouds, then the mark of whose turn it is.
pub struct Panorama {
    drawing: Drawing,
    shown: Vec<Island>,
}

impl Deref for Panorama {
    type Target = Drawing;

    fn deref(&self) -> &Drawing {
        &self.drawing
    }
}

impl DerefMut for Panorama {
    fn deref_mut(&mut self) -> &mut Drawing {
        &mut self.drawing
    }
}

impl Default for Panorama {
    fn default() -> Self {
        let ground = ShadingMap::without_town();
        let mut drawing = Drawing::new((0..Sea::MOST_ISLANDS + 2).map(|mesh| vec![mesh]).collect(), ground, 1);
        drawing.replace_mesh(Sea::MOST_ISLANDS, |mesh| {
            underside::clouds(34.0, 0.0, &mut Builder::new(mesh, 0));
            mesh.shrink(0.5, Vec3::ZERO);
        });
        drawing.scale = Self::SCALE;
        Self { drawing, shown: Vec::new() }
    }
}

impl Panorama {
    /// The size of a miniature against its island.
    pub const SCALE: f32 = 1.0 / 7.0;

    /// Where the middle of the island with this index floats: the first in the centre, and the rest in two rings.
    pub fn berth(index: usize) -> Vec3 {
        let spoke = |step: usize| Vec2::from_angle(step as f32 * FRAC_PI_3 + 0.2) * SPACING;
        let place = match index {
            0 => Vec2::ZERO,
            1..7 => spoke([2, 0, 1, 3, 5, 4][index - 1]),
            7..13 => spoke(index) + spoke(index + 1),
            _ => spoke(index) * 2.0,
        };
        place.extend(2.0 + (index as f32 * 2.4).sin() * 0.9)
    }

    /// The points that bound so many islands, and the names over them.
    pub fn outline(islands: usize) -> Vec<Vec3> {
        let rim = (0..6).map(|step| (Vec2::from_angle(step as f32 * FRAC_PI_3) * 3.8).extend(0.0));
        let arms = rim.chain([Vec3::Z * 3.0, Vec3::NEG_Z * 3.5]);
        (0..islands).flat_map(|index| arms.clone().map(move |arm| Self::berth(index) + arm)).collect()
    }

    /// A view that holds so many islands, in a picture of this size.
    pub fn view(islands: usize, yaw: f32, size: Vec2) -> View {
        View::holding(&Self::outline(islands), yaw, size)
    }

    /// Meshes again the islands that changed, and rings the one whose turn it is.
    pub fn follow(&mut self, islands: &[&Island], turn: usize, now: Moment) {
        for index in 0..Sea::MOST_ISLANDS {
            let island = islands.get(index).copied();
            if island != self.shown.get(index) {
                self.drawing.replace_mesh(index, |mesh| {
                    if let Some(island) = island {
                        miniature(island, now, &mut Builder::new(mesh, 0));
                    }
                    mesh.shrink(Self::SCALE, Self::berth(index));
                });
            }
        }
        self.shown = islands.iter().copied().cloned().collect();
        let berths = (0..islands.len()).map(Self::berth);
        self.drawing.bounds =
            berths.fold((Vec3::ZERO, Vec3::ZERO), |(low, high), berth| (low.min(berth - 4.5), high.max(berth + 4.5)));
        self.drawing.replace_mesh(Sea::MOST_ISLANDS + 1, |mesh| halo(Self::berth(turn), &mut Builder::new(mesh, 0)));
    }
}

fn halo(centre: Vec3, out: &mut Builder) {
    const STEPS: usize = 48;
    let paint = Paint { layer: Layer::Figures, material: Material::Lamp, colour: rgb(0xf7b955) };
    let point =
        |step: usize, radius: f32| centre + (Vec2::from_angle(step as f32 / STEPS as f32 * TAU) * radius).extend(0.0);
    for step in (0..STEPS).step_by(2) {
        out.face(paint, [point(step, 4.6), point(step + 1, 4.6), point(step + 1, 4.38), point(step, 4.38)], 0);
    }
}

/// An island at its true size, in few quads and without its maps of colour.
fn miniature(island: &Island, now: Moment, out: &mut Builder) {
    underside::from_afar(island, out);
    ground(island, out);
    let leaves = canopy(island);
    for (cell, plot) in island.plots() {
        let site = Site { island, cell };
        let (mut luck, out) = (site.luck("miniature", 0), &mut out.on_level(site.base()));
        let mut crown = |size: f32, colours: [Vec3; 2], out: &mut Builder| {
            let (root, colour) =
                ((site.centre() + luck.direction() * 0.2).extend(SHORE), colours[0].lerp(colours[1], luck.unit()));
            out.sprite(
                Layer::Crowns,
                &Sprite::ball(root, Vec3::Z * size * 1.3, size * luck.range(0.85, 1.15), Tile::Lobed, colour),
            );
        };
        match (island.structure(cell), plot.floors().last()) {
            (_, Some(&colour)) => house(site, colour, out),
            (Some(StructureKind::Tree), _) => crown(0.62, leaves, out),
            (Some(kind), _) => structures::from_afar(site, kind, out),
            _ if !island.is_free(cell) => {}
            _ if plot.ground == Ground::Forest => {
                for _ in 0..2 {
                    crown(0.72, [0x55956f, 0x7ab062].map(rgb), out);
                }
            }
            _ if plot.ground == Ground::Rock && !site.is_on_a_brink() => out.prism(
                Paint::plain(PALE_STONE * 0.86),
                site.centre().extend(0.0),
                site.edge(0).out,
                4,
                &[(0.7, 0.0), (0.5, 0.7), (0.0, 0.85)],
            ),
            _ if island.wild(cell, now) >= Some(Wild::Sapling) => crown(0.45, leaves, out),
            _ => {}
        }
    }
}

fn house(site: Site, colour: Colour, out: &mut Builder) {
    let (top, outline, colours) = (level(site.height()), site.outline(), scheme(colour));
    let ring = |width: f32, z: f32| outline.map(|corner| site.centre().lerp(corner, width).extend(z));
    // Runs of floors, and of gaps, which show as a thin post.
    let storeys = site.island.plot(site.cell).storeys();
    let mut from = 0;
    for run in storeys.chunk_by(|below, above| below.is_some() == above.is_some()) {
        let (width, colour) = if run[0].is_some() { (1.0, colours.wall) } else { (0.4, DARK_WOOD) };
        let foot = if from == 0 { 0.0 } else { level(from) };
        from += run.len();
        out.tube(Paint::plain(colour), &ring(width, foot), &ring(width, level(from)));
    }
    if site.is_castle() {
        out.face(Paint::plain(colours.wall.lerp(STONE, 0.5)), ring(1.0, top), 0);
    } else {
        let frame = Edge::centred(site.centre(), site.edge(0).out);
        gabled([colours.roof, colours.wall].map(Paint::plain), frame, Vec3::Z * top, Vec2::splat(0.6), 0.5, out);
    }
}

/// Cells coloured at their corners, with the coast's corners drawn toward their neighbours to round it.
fn ground(island: &Island, out: &mut Builder) {
    let grid = island.grid();
    let (is_land, rock) = (|cell| Site { island, cell }.has_footing(), Bedrock::of(island).bed(0.5));
    let place = |corner: Corner| Vec2::from(grid.positions()[corner.index()]);
    let mut pulls: Vec<Vec3> =
        grid.positions().iter().map(|&position| Vec2::from(position).extend(1.0) * 2.0).collect();
    for cell in grid.cells().filter(|&cell| is_land(cell)) {
        for side in (0..4).filter(|&side| !grid.across(cell, side).is_some_and(is_land)) {
            let [from, to] = [side, (side + 1) % 4].map(|corner| grid.corners(cell)[corner]);
            pulls[from.index()] += place(to).extend(1.0);
            pulls[to.index()] += place(from).extend(1.0);
        }
    }
    let tint = |cell| match (island.ground(cell), island.structure(cell)) {
        _ if island.shape(cell).is_paved() => STONE * 0.95,
        (_, Some(StructureKind::Field)) => rgb(0xe8c46e),
        (Ground::Water | Ground::Sand, _) | (_, Some(StructureKind::Path)) => rgb(0xf2e3bd),
        (Ground::Meadow, _) => rgb(0xa6c47a),
        (Ground::Forest, _) => rgb(0x709961),
        (Ground::Rock, _) => rgb(0xc2b8a8),
    };
    for cell in grid.cells().filter(|&cell| grid.within(cell, 2).any(is_land)) {
        let (site, corners) = (Site { island, cell }, grid.corners(cell));
        let points = |z| corners.map(|corner| (pulls[corner.index()].truncate() / pulls[corner.index()].z).extend(z));
        let mean = |colour: &dyn Fn(_) -> Vec3| {
            corners.map(|corner| {
                grid.cells_at(corner).iter().map(|&cell| colour(cell)).sum::<Vec3>()
                    / grid.cells_at(corner).len() as f32
            })
        };
        let shallows = |cell| if grid.within(cell, 1).any(is_land) { rgb(0x7cc4b0) } else { Bedrock::of(island).sea };
        match is_land(cell) {
            true => out.face(Paint::plain(Vec3::ONE), points(SHORE + site.lift()), 0).colours(mean(&tint)),
            false => out.face(Paint::plain(Vec3::ONE), points(SHORE / 2.0), 0).colours(mean(&shallows)),
        };
        for side in 0..4 {
            let below = site.across(side).map_or(0, Site::base);
            if below < site.base() {
                let ([low, high], next) = ([below as f32 * FLOOR, SHORE + site.lift()].map(points), (side + 1) % 4);
                out.face(
                    Paint::plain(if site.is_built() { STONE } else { rock }),
                    [low[side], low[next], high[next], high[side]],
                    0,
                );
            }
        }
    }
}
