//! An island's drawing, kept up to date a few cells at a time.

use std::collections::{BTreeMap, VecDeque};
use std::ops::{Deref, DerefMut};

use glam::{Vec2, Vec3};
use ivyholm_grid::{Cell, sort_by_number};
use ivyholm_world::{Island, Moment, Plot};

use crate::builder::Builder;
use crate::cells::{CellState, Spring};
use crate::life::{Figures, MOST_FIGURES, Who};
use crate::marks::{self, Marks};
use crate::mesh::{Layer, Mesh, Quad};
use crate::shading_map::{ShadingMap, texels_by_cell};
use crate::site::{Site, level, smoothstep};
use crate::town::House;
use crate::{Drawing, discoveries, nature, structures, town};

/// The width of a chunk, in cell widths. A changed cell sends its whole chunk to the GPU, so chunks are small.
const CHUNK_WIDTH: f32 = 3.0;
/// No cell's look depends on a column or a structure further away than this many rings.
const REACH: usize = 3;
const SPLASH_SECONDS: f64 = 1.3;
const RISING_SECONDS: f64 = 1.6;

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
    /// The house whose fittings each cell has. Most of those near an edit stay the same, and are not meshed again.
    houses: Vec<Option<Box<House>>>,
    queue: VecDeque<Cell>,
    is_queued: Vec<bool>,
    texels: Vec<Vec<u32>>,
    /// The ground as it is. The drawing's lags behind it while land is rising.
    ground: ShadingMap,
    /// The ground that was shown when it last changed, and the time of that.
    rising: Option<(ShadingMap, f64)>,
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
        let ground = ShadingMap::of_ground(island, &texels);
        let mut scene = Self {
            drawing: Drawing::new(
                by_square.into_values().chain(extras).collect(),
                ground.clone(),
                count + 1 + MOST_FIGURES,
            ),
            plots: island.plots().map(|(_, plot)| plot.clone()).collect(),
            houses: grid.cells().map(|_| None).collect(),
            queue: VecDeque::new(),
            is_queued: vec![false; count],
            texels,
            ground,
            rising: None,
            figures: Figures::default(),
            springs: Vec::new(),
            splashes: Vec::new(),
        };
        scene.drawing.bounds = bounds(island);
        scene.drawing.replace_mesh(count + Extra::Scenery as usize, |mesh| {
            nature::underside::build(grid, &mut Builder::new(mesh, count))
        });
        for cell in grid.cells() {
            scene.rebuild(island, cell);
        }
        scene.grow(island, now);
        scene.remake_figures(island);
        scene.figures.find_routes(island, &scene.ground, true);
        scene.animate(island, &Marks::default(), 0.0);
        scene
    }

    /// Finds the cells that changed. Each, with its first ring, is rebuilt at once; the next two rings are queued for
    /// [`Scene::rebuild_queued`]. `seconds` is the animation clock.
    pub fn follow(&mut self, island: &Island, now: Moment, seconds: f64) {
        let grid = island.grid();
        let mut urgent = Vec::new();
        let mut ground_changed = false;
        for (cell, plot) in island.plots() {
            if *plot == self.plots[cell.index()] {
                continue;
            }
            let before = std::mem::replace(&mut self.plots[cell.index()], plot.clone());
            ground_changed |= before.ground != plot.ground;
            self.drawing.states[cell.index()] = CellState::of(island, cell, now);
            self.start_motion(Site { island, cell }, &before, seconds);
            for (near, distance) in grid.rings(cell, REACH) {
                if distance <= 1 { urgent.push(near) } else { self.enqueue(near) }
            }
        }
        self.remake_figures(island);
        if urgent.is_empty() {
            return;
        }
        if ground_changed {
            self.ground = ShadingMap::of_ground(island, &self.texels);
            self.rising = Some((self.drawing.ground.clone(), seconds));
            for cell in grid.cells() {
                self.enqueue(cell);
            }
        }
        sort_by_number(&mut urgent, |cell| cell.index() as i64);
        urgent.dedup();
        for cell in urgent {
            self.rebuild(island, cell);
        }
        self.drawing.bounds = bounds(island);
        self.drawing.changes.states = true;
    }

    /// Rebuilds queued cells for as long as `has_time` says so, and at least one.
    pub fn rebuild_queued(&mut self, island: &Island, mut has_time: impl FnMut() -> bool) {
        while let Some(cell) = self.queue.pop_front() {
            self.is_queued[cell.index()] = false;
            self.rebuild(island, cell);
            if !has_time() {
                break;
            }
        }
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
        if let Some((before, began)) = &self.rising {
            drawing.ground.blend(
                before,
                &self.ground,
                smoothstep(0.0, 1.0, ((seconds - began) / RISING_SECONDS) as f32),
            );
            drawing.changes.ground = true;
            self.rising.take_if(|(_, began)| seconds - *began >= RISING_SECONDS);
        }
        self.figures.find_routes(island, &self.ground, false);
        self.figures.place(island, &self.ground, seconds, &mut drawing.states[count + 1..]);
        drawing.changes.poses = true;
        self.splashes.retain(|(_, began)| seconds - began < SPLASH_SECONDS);
        drawing.replace_mesh(count + Extra::Marks as usize, |mesh| {
            let out = &mut Builder::new(mesh, count);
            for &(centre, began) in &self.splashes {
                marks::splash(centre, ((seconds - began) / SPLASH_SECONDS) as f32, out);
            }
            for &cell in marks.offered.iter() {
                marks::offer(Site { island, cell }, out);
            }
            if let Some(cell) = marks.chosen {
                marks::chosen(Site { island, cell }, out);
            }
            if let Some(pointer) = &marks.pointer {
                marks::highlight(Site { island, cell: pointer.cell }, pointer, out);
            }
        });
    }

    /// Each person, animal, boat and set of sails that can be seen, with its place.
    pub fn figures(&self) -> impl Iterator<Item = (Who, Vec3)> {
        self.figures.seen(&self.drawing.states[self.plots.len() + 1..])
    }

    /// Whether cells wait to be rebuilt, or something that a change set moving has yet to rest.
    pub fn is_busy(&self) -> bool {
        !(self.queue.is_empty() && self.springs.is_empty() && self.splashes.is_empty() && self.rising.is_none())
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

    fn start_motion(&mut self, site: Site, before: &Plot, seconds: f64) {
        // A structure springs up as a first floor does.
        let stature = |plot: &Plot| plot.floors().len().max(usize::from(plot.structure.is_some()));
        let (cell, plot) = (site.cell, site.island.plot(site.cell));
        let (height, height_before) =
            (stature(plot), if plot.structure == before.structure { stature(before) } else { 0 });
        self.springs.retain(|spring| spring.cell != cell);
        if height != height_before && height > 0 {
            self.springs.push(Spring { cell, began: seconds, from: if height > height_before { -1.0 } else { 0.6 } });
        }
        if !before.ground.is_land() && (plot.ground.is_land() || plot.is_free() != before.is_free()) {
            self.splashes.push((site.centre(), seconds));
        }
    }

    fn enqueue(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_queued[cell.index()], true) {
            self.queue.push_back(cell);
        }
    }

    fn rebuild(&mut self, island: &Island, cell: Cell) {
        let (site, drawing) = (Site { island, cell }, &mut self.drawing);
        let house = House::on(site);
        drawing.replace_mesh(cell.index(), |mesh| {
            let out = &mut Builder::new(mesh, cell.index());
            town::build_masonry(site, house.as_ref(), out);
            nature::build(site, &self.ground, out);
            structures::build(site, &self.ground, out);
            discoveries::build(site, out);
        });
        if house.as_ref() != self.houses[cell.index()].as_deref() {
            drawing.replace_mesh(fittings_of(cell, self.plots.len()), |mesh| {
                if let Some(house) = &house {
                    town::build_fittings(house, &mut Builder::new(mesh, cell.index()));
                }
            });
            self.houses[cell.index()] = house.map(Box::new);
        }
        if let Some(patch) = drawing.town.paint_town(site, &self.texels[cell.index()]) {
            drawing.changes.town = Some(drawing.changes.town.map_or(patch, |earlier| earlier.union(patch)));
        }
    }
}

/// The number of the mesh that holds the fittings of a cell's house.
fn fittings_of(cell: Cell, cell_count: usize) -> usize {
    cell_count + EXTRAS.len() + cell.index()
}

/// Whole numbers, so that most edits leave the box, and with it the shadows' texels, where they were.
fn bounds(island: &Island) -> (Vec3, Vec3) {
    let used = island.plots().filter(|(_, plot)| plot.ground.is_land() || !plot.is_free());
    let tops = used
        .map(|(cell, plot)| Vec2::from(island.grid().centre(cell)).extend(level(plot.floors().len()).max(1.5) + 2.0));
    let (low, high) = tops.fold((Vec3::ZERO, Vec3::ZERO), |(low, high), top| (low.min(top), high.max(top)));
    ((low - 1.0).floor().with_z(0.0), (high + 1.0).ceil())
}
