//! An island's drawing, kept up to date a few cells at a time.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use glam::{Vec2, Vec3};
use ivyholm_grid::{Cell, sort_by_number};
use ivyholm_world::{Island, Moment, Plot, Shape};

use crate::backlog::Backlog;
use crate::builder::Builder;
use crate::cells::{CellState, PoseState, Spring};
use crate::ground::Ground;
use crate::keepsakes::{self, Keepsakes};
use crate::life::{Figures, MOST_FIGURES, TimeOfDay, Watcher, Whereabouts, Who};
use crate::marks::{self, Marks};
use crate::mesh::{Layer, Mesh, Quad};
use crate::shading_map::texels_by_cell;
use crate::site::{Site, level};
use crate::town::House;
use crate::ways::Ways;
use crate::{Drawing, Light, Skyline, View, discoveries, nature, streets, structures, town};

/// The width of a chunk, in cell widths. A changed cell sends its whole chunk to the GPU, so chunks are small.
const CHUNK_WIDTH: f32 = 3.0;
/// No cell's look depends on a column, a shape or a structure further away than this many rings.
const REACH: usize = 3;
const SPLASH_SECONDS: f64 = 1.3;

/// The meshes that follow those of the cells. After these come the fittings of each cell's house.
#[derive(Clone, Copy)]
enum Extra {
    Scenery,
    Marks,
    Figures,
}

const EXTRAS: [Extra; 3] = [Extra::Scenery, Extra::Marks, Extra::Figures];

/// The [`Drawing`] of one island, with what it takes to keep that up to date.
///
/// It has a state for each cell, then one for all that belongs to no cell, then room for the figures.
pub struct Scene {
    drawing: Drawing,
    /// What each cell held when last seen, to tell what has changed since.
    plots: Vec<Plot>,
    shapes: Vec<Shape>,
    keepsakes: Keepsakes,
    /// The house whose fittings each cell has. Most of those near an edit stay the same, and are not meshed again.
    houses: Vec<Option<Box<House>>>,
    unmeshed: Backlog,
    ways: Ways,
    /// The graph is read off the meshes, so these wait until all of those are done.
    unsurveyed: Backlog,
    texels: Vec<Vec<u32>>,
    ground: Ground,
    figures: Figures,
    springs: Vec<Spring>,
    splashes: Vec<(Vec2, f64)>,
}

impl Deref for Scene {
    type Target = Drawing;

    fn deref(&self) -> &Drawing {
        &self.drawing
    }
}

impl DerefMut for Scene {
    fn deref_mut(&mut self) -> &mut Drawing {
        &mut self.drawing
    }
}

impl Scene {
    /// Meshes a whole island.
    pub fn new(island: &Island, now: Moment) -> Self {
        let grid = island.grid();
        let count = grid.cell_count();
        let mut by_square = BTreeMap::<_, Vec<usize>>::new();
        for cell in grid.cells() {
            by_square
                .entry(grid.centre(cell).map(|axis| (axis / CHUNK_WIDTH).floor() as i32))
                .or_default()
                .extend([cell.index(), fittings_of(cell, count)]);
        }
        let extras = EXTRAS.map(|extra| vec![count + extra as usize]);
        let texels = texels_by_cell(grid);
        let ground = Ground::of(island, &texels);
        let mut scene = Self {
            drawing: Drawing::new(
                by_square.into_values().chain(extras).collect(),
                ground.map.clone(),
                count + 1 + MOST_FIGURES,
            ),
            plots: island.plots().map(|(_, plot)| plot.clone()).collect(),
            shapes: grid.cells().map(|cell| island.shape(cell)).collect(),
            keepsakes: Keepsakes::of(island),
            houses: grid.cells().map(|_| None).collect(),
            unmeshed: Backlog::new(count),
            ways: Ways::none(grid),
            unsurveyed: Backlog::new(count),
            texels,
            ground,
            figures: Figures::default(),
            springs: Vec::new(),
            splashes: Vec::new(),
        };
        scene.drawing.bounds = bounds(island);
        scene.drawing.replace_mesh(count + Extra::Scenery as usize, |mesh| {
            nature::underside::build(island, &mut Builder::new(mesh, count))
        });
        for cell in grid.cells() {
            scene.carve(Site { island, cell });
        }
        for cell in grid.cells() {
            scene.rebuild(island, cell);
            scene.unsurveyed.add(cell);
        }
        scene.measure_skyline(island, &grid.cells().collect::<Vec<_>>());
        scene.grow(island, now);
        scene.remake_figures(island);
        scene.keep_hour(island, TimeOfDay::held_at(Light::USUAL_HOUR));
        scene
    }

    /// Finds the cells that changed. Each, with its first ring, is rebuilt at once; the next two rings are queued for
    /// [`Scene::rebuild_queued`]. `seconds` is the animation clock.
    pub fn follow(&mut self, island: &Island, now: Moment, seconds: f64) {
        let grid = island.grid();
        let (mut urgent, mut changed) = (Vec::new(), Vec::new());
        let mut ground_changed = false;
        for (cell, plot) in island.plots() {
            if *plot == self.plots[cell.index()] && island.shape(cell) == self.shapes[cell.index()] {
                continue;
            }
            changed.push(cell);
            let shape = std::mem::replace(&mut self.shapes[cell.index()], island.shape(cell));
            let before = std::mem::replace(&mut self.plots[cell.index()], plot.clone());
            // A floor may change though no quad does: at a brink, or where a beach meets a quay or a jetty.
            let is_ashore = Site { island, cell }.is_land();
            let is_landing = !is_ashore && (before.structure != plot.structure || shape.is_paved());
            for near in grid.within(cell, usize::from(shape != island.shape(cell) || is_landing)) {
                self.unsurveyed.add(near);
            }
            ground_changed |= before.ground != plot.ground;
            self.drawing.states[cell.index()] = CellState::of(island, cell, now);
            self.start_motion(Site { island, cell }, (&before, shape), seconds);
            for (near, distance) in grid.rings(cell, REACH) {
                if distance <= 1 { urgent.push(near) } else { self.unmeshed.add(near) }
            }
        }
        self.remake_figures(island);
        let keepsakes = std::mem::replace(&mut self.keepsakes, Keepsakes::of(island));
        for cell in keepsakes.differences(&self.keepsakes, island) {
            self.unmeshed.add(cell);
        }
        if urgent.is_empty() {
            return;
        }
        if ground_changed {
            self.ground = Ground::of(island, &self.texels).rising_from(&self.drawing, seconds);
            for cell in grid.cells() {
                self.carve(Site { island, cell });
                self.unmeshed.add(cell);
                self.unsurveyed.add(cell);
            }
        } else {
            // A mesh reads its neighbours' texels, so all are carved before any is rebuilt.
            let mut near: Vec<Cell> = changed.iter().flat_map(|&cell| grid.within(cell, REACH - 1)).collect();
            sort_by_number(&mut near, |cell| cell.index() as i64);
            near.dedup();
            for cell in near {
                self.carve(Site { island, cell });
            }
        }
        sort_by_number(&mut urgent, |cell| cell.index() as i64);
        urgent.dedup();
        for cell in urgent {
            self.rebuild(island, cell);
        }
        self.measure_skyline(island, &changed);
        self.drawing.bounds = bounds(island);
        self.drawing.changes.states = true;
    }

    /// Rebuilds queued cells, and then mends the walking graph, for as long as `has_time` says so, and at least one cell.
    pub fn rebuild_queued(&mut self, island: &Island, mut has_time: impl FnMut() -> bool) {
        while self.work_on_one(island) && has_time() {}
    }

    /// Puts people where they are at a time, for a picture. The animation clock is then at zero.
    pub fn keep_hour(&mut self, island: &Island, time: TimeOfDay) {
        while self.work_on_one(island) {}
        self.figures.set_epoch(time);
        self.figures.settle(island, &self.ways, 0.0);
        self.animate(island, &Marks::default(), 0.0);
    }

    /// Brings growth up to a moment. No mesh changes.
    pub fn grow(&mut self, island: &Island, now: Moment) {
        for cell in island.grid().cells() {
            self.drawing.states[cell.index()] = CellState::of(island, cell, now);
        }
        self.drawing.changes.states = true;
    }

    /// Moves springs, splashes, rising land and figures on to a time of the animation clock, and lays the marks.
    pub fn animate(&mut self, island: &Island, marks: &Marks, seconds: f64) {
        let (count, drawing) = (self.plots.len(), &mut self.drawing);
        drawing.changes.states |= !self.springs.is_empty();
        self.springs.retain(|spring| {
            spring.apply(&mut drawing.states[spring.cell.index()], seconds);
            seconds - spring.began < Spring::SECONDS
        });
        self.ground.rise(drawing, seconds);
        self.figures.move_people(island, &self.ways, self.unmeshed.is_empty() && self.unsurveyed.is_empty(), seconds);
        self.figures.place(island, &self.ground.map, seconds, &mut drawing.states[count + 1..]);
        drawing.changes.poses = true;
        self.splashes.retain(|(_, began)| seconds - began < SPLASH_SECONDS);
        drawing.replace_mesh(count + Extra::Marks as usize, |mesh| {
            let out = &mut Builder::new(mesh, count);
            for &(centre, began) in &self.splashes {
                marks::splash(centre, ((seconds - began) / SPLASH_SECONDS) as f32, out);
            }
            if let Some(cell) = marks.grid_around {
                marks::grid(Site { island, cell }, out);
            }
            for &cell in marks.offered.iter() {
                marks::offer(Site { island, cell }, out);
            }
            if let Some(cell) = marks.chosen {
                marks::chosen(Site { island, cell }, out);
            }
            if let Some(at) = marks.footfall {
                marks::footfall(at, out);
            }
            if let Some(pointer) = &marks.pointer {
                marks::highlight(Site { island, cell: pointer.cell }, pointer, out);
            }
        });
    }

    /// Says that a player is watching, at a time of the animation clock. Their first look finds everyone in place.
    pub fn watch(&mut self, island: &Island, watcher: Watcher, seconds: f64) {
        let is_first_look = !self.figures.is_watched();
        self.figures.watch(watcher, seconds);
        if is_first_look && self.ways().is_some() {
            self.figures.settle(island, &self.ways, seconds);
        }
    }

    /// Where one can walk, unless an edit has yet to be taken in.
    pub fn ways(&self) -> Option<&Ways> {
        (self.unmeshed.is_empty() && self.unsurveyed.is_empty()).then_some(&self.ways)
    }

    /// Where each person is. Those of a town too large to draw stay indoors, and are left out.
    pub fn people(&self) -> impl Iterator<Item = Whereabouts> {
        self.figures.whereabouts()
    }

    /// The lowest and highest corner of a box round as much of the day's guests as is out of the water.
    pub(crate) fn bounds_of_guests(&self) -> Option<(Vec3, Vec3)> {
        let first = self.plots.len() + 1;
        let vertices =
            self.drawing.mesh_at(self.plots.len() + Extra::Figures as usize).layer(Layer::Figures).as_flattened();
        let guests = vertices.iter().filter(|vertex| self.figures.is_guest(usize::from(vertex.cell) - first));
        let points = guests.map(|vertex| {
            PoseState::in_slot(&self.drawing.states[usize::from(vertex.cell)]).place(vertex.position.into())
        });
        points
            .filter(|point| point.z >= 0.0)
            .map(|point| (point, point))
            .reduce(|(low, high), (point, _)| (low.min(point), high.max(point)))
    }

    /// Where a house's first token stands, and the way that it faces.
    pub(crate) fn token_stand(&self, island: &Island, home: Cell) -> (Vec3, Vec2) {
        let (at, facing, _) = keepsakes::stands(Site { island, cell: home }, &self.ground.map)[0];
        (at, facing)
    }

    /// Has someone stand near their home and face the view that it gives, until the scene is next animated.
    /// `None` if there is no open ground for that.
    pub fn pose_for_portrait(&mut self, island: &Island, who: Who, home: Cell, now: Moment) -> Option<View> {
        let view = View::of_sitter(island, home, now)?;
        let cell = island.grid().cell_at(view.target.truncate().into())?;
        let feet = Site { island, cell }.footing(&self.ground.map, view.target.truncate());
        let heading = Vec2::from_angle(view.yaw + 0.3 - std::f32::consts::FRAC_PI_2);
        self.figures.stand(who, feet, heading, &mut self.drawing.states[self.plots.len() + 1..]);
        Some(match who {
            Who::Person(..) => View { target: feet + Vec3::Z * 0.27, pitch: 0.2, span: 0.62, ..view },
            _ => View { target: feet + Vec3::Z * 0.2, ..view },
        })
    }

    /// Lets the sky into every street and yard until the next edit, for a small picture that would otherwise be dark.
    pub fn let_the_sky_in(&mut self) {
        self.drawing.skyline = Skyline::flat();
    }

    /// Each person, animal, boat and set of sails that can be seen, with its place.
    pub fn figures(&self) -> impl Iterator<Item = (Who, Vec3)> {
        self.figures.seen(&self.drawing.states[self.plots.len() + 1..])
    }

    /// Whether cells wait to be rebuilt, or something that a change set moving has yet to rest.
    pub fn is_busy(&self) -> bool {
        let is_at_rest = self.springs.is_empty() && self.splashes.is_empty() && !self.ground.is_rising();
        self.ways().is_none() || self.figures.is_busy() || !is_at_rest
    }

    /// The meshes of one cell.
    pub fn meshes(&self, cell: Cell) -> [&Mesh; 2] {
        [cell.index(), fittings_of(cell, self.plots.len())].map(|index| self.drawing.mesh_at(index))
    }

    /// One layer of them.
    pub fn quads(&self, cell: Cell, layer: Layer) -> impl Iterator<Item = &Quad> {
        self.meshes(cell).into_iter().flat_map(move |mesh| mesh.layer(layer))
    }

    fn remake_figures(&mut self, island: &Island) {
        let count = self.plots.len();
        if self.figures.follow(island) {
            self.drawing.replace_mesh(count + Extra::Figures as usize, |mesh| {
                self.figures.build(count + 1, &mut Builder::new(mesh, count))
            });
        }
    }

    fn start_motion(&mut self, site: Site, (before, shape): (&Plot, Shape), seconds: f64) {
        // A structure springs up as a first floor does.
        let stature = |plot: &Plot| plot.storeys().len().max(usize::from(plot.structure.is_some()));
        let (cell, plot) = (site.cell, site.island.plot(site.cell));
        let (height, height_before) =
            (stature(plot), if plot.structure == before.structure { stature(before) } else { 0 });
        let (top, top_before) = (site.base() + height, shape.base() + height_before);
        self.springs.retain(|spring| spring.cell != cell);
        if top != top_before && height > 0 {
            self.springs.push(Spring { cell, began: seconds, from: if top > top_before { -1.0 } else { 0.6 } });
        }
        let was_open_water = (!before.ground.is_land() || shape.is_canal()) && !shape.is_paved() && before.is_free();
        if was_open_water != site.is_open_water() {
            self.splashes.push((site.centre(), seconds));
        }
    }

    fn carve(&mut self, site: Site) {
        self.ground.carve(site, &self.texels[site.cell.index()], &mut self.drawing);
    }

    fn measure_skyline(&mut self, island: &Island, cells: &[Cell]) {
        for &cell in cells {
            self.drawing.skyline.measure(Site { island, cell }, &self.texels[cell.index()]);
        }
        if let Some(patch) = self.drawing.skyline.blur() {
            patch.add_to(&mut self.drawing.changes.skyline);
        }
    }

    /// Says whether any cell was waiting.
    fn work_on_one(&mut self, island: &Island) -> bool {
        if let Some(cell) = self.unmeshed.take() {
            self.rebuild(island, cell);
            return true;
        }
        let Some(cell) = self.unsurveyed.take() else { return false };
        let (drawing, count) = (&self.drawing, self.plots.len());
        let meshes = |cell: Cell| [cell.index(), fittings_of(cell, count)].map(|index| drawing.mesh_at(index));
        self.ways.survey(Site { island, cell }, &self.ground.map, &meshes);
        true
    }

    fn rebuild(&mut self, island: &Island, cell: Cell) {
        let (site, drawing) = (Site { island, cell }, &mut self.drawing);
        let house = House::on(site);
        let disturb = &mut |layer, quads: &[Quad]| {
            for &near in island.grid().near(cell, 1) {
                if !self.unsurveyed.has(near) && (near == cell || self.ways.is_disturbed(near, layer, quads)) {
                    self.unsurveyed.add(near);
                }
            }
        };
        let on_the_ground = |mesh: &mut Mesh| {
            let out = &mut Builder::new(mesh, cell.index());
            nature::build_ground(site, &self.ground.map, out);
            let out = &mut out.on_level(site.base());
            town::build_masonry(site, house.as_ref(), out);
            streets::build(site, out);
            nature::build(site, &self.ground.map, out);
            structures::build(site, &self.ground.map, out);
            discoveries::build(site, out);
            keepsakes::build(site, &self.ground.map, out);
        };
        drawing.replace_mesh_and_tell(cell.index(), on_the_ground, disturb);
        if house.as_ref() != self.houses[cell.index()].as_deref() {
            let fittings = |mesh: &mut Mesh| {
                if let Some(house) = &house {
                    town::build_fittings(house, &mut Builder::new(mesh, cell.index()).on_level(site.base()));
                }
            };
            drawing.replace_mesh_and_tell(fittings_of(cell, self.plots.len()), fittings, disturb);
            self.houses[cell.index()] = house.map(Box::new);
        }
        if let Some(patch) = drawing.town.paint_town(site, &self.texels[cell.index()]) {
            patch.add_to(&mut drawing.changes.town);
        }
    }
}

/// The number of the mesh that holds the fittings of a cell's house.
fn fittings_of(cell: Cell, cell_count: usize) -> usize {
    cell_count + EXTRAS.len() + cell.index()
}

/// Whole numbers, so that most edits leave the box, and with it the shadows' texels, where they were.
fn bounds(island: &Island) -> (Vec3, Vec3) {
    let used = island.grid().cells().filter(|&cell| !island.is_bare_water(cell)).map(|cell| Site { island, cell });
    let tops = used.map(|site| site.centre().extend(site.lift() + level(site.height()).max(1.5) + 2.0));
    let (low, high) = tops.fold((Vec3::ZERO, Vec3::ZERO), |(low, high), top| (low.min(top), high.max(top)));
    ((low - 1.0).floor().with_z(0.0), (high + 1.0).ceil())
}
