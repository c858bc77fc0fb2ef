//! An island's meshes, kept up to date a few cells at a time.

use std::collections::{BTreeMap, VecDeque};

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::{Island, Moment, Plot};

use crate::cells::{CellState, Spring};
use crate::field::{Field, Patch, texels_by_cell};
use crate::marks::{self, Highlight};
use crate::mesh::{Builder, Layer, Mesh, Quad};
use crate::site::{Site, level};
use crate::{nature, town};

/// The width of a chunk, in cell widths. A changed cell sends its whole chunk to the GPU, so chunks are small.
const CHUNK_WIDTH: f32 = 3.0;
/// No cell's look depends on anything further away than this many rings.
const REACH: usize = 3;
const SPLASH_SECONDS: f64 = 1.3;

/// What a renderer has yet to upload.
#[derive(Debug, Default)]
pub struct Changes {
    /// For each [`Layer`], the chunks whose quads changed. A chunk may be named twice.
    pub chunks: [Vec<usize>; Layer::ALL.len()],
    /// Whether the ground field changed.
    pub ground: bool,
    /// The part of the town field that changed.
    pub town: Option<Patch>,
    /// Whether any [`CellState`] changed.
    pub states: bool,
}

/// Everything that a renderer needs to draw one island.
pub struct Scene {
    /// What each cell held when last seen, to tell what has changed since.
    plots: Vec<Plot>,
    /// One for each cell, then the scenery, then the marks.
    meshes: Vec<Mesh>,
    chunk_of: Vec<usize>,
    chunks: Vec<Vec<usize>>,
    scratch: Mesh,
    queue: VecDeque<Cell>,
    is_queued: Vec<bool>,
    texels: Vec<Vec<u32>>,
    ground: Field,
    town: Field,
    /// One for each cell, then one for all that belongs to no cell.
    states: Vec<CellState>,
    springs: Vec<Spring>,
    splashes: Vec<(Vec2, f64)>,
    bounds: (Vec3, Vec3),
    changes: Changes,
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
                .push(cell.index());
        }
        let chunks: Vec<_> = by_square.into_values().chain([vec![count], vec![count + 1]]).collect();
        let mut chunk_of = vec![0; count + 2];
        for (chunk, members) in chunks.iter().enumerate() {
            members.iter().for_each(|&member| chunk_of[member] = chunk);
        }
        let texels = texels_by_cell(grid);
        let mut scene = Self {
            plots: island.plots().map(|(_, plot)| plot.clone()).collect(),
            meshes: vec![Mesh::default(); count + 2],
            chunk_of,
            chunks,
            scratch: Mesh::default(),
            queue: VecDeque::new(),
            is_queued: vec![false; count],
            ground: Field::of_ground(island, &texels),
            town: Field::without_town(),
            texels,
            states: vec![CellState::AT_REST; count + 1],
            springs: Vec::new(),
            splashes: Vec::new(),
            bounds: bounds(island),
            changes: Changes { ground: true, town: Some(Patch::WHOLE), ..Changes::default() },
        };
        scene.replace_mesh(count, count, |out, _| nature::underside::build(grid, out));
        grid.cells().for_each(|cell| scene.rebuild(island, cell));
        scene.grow(island, now);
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
            self.states[cell.index()] = CellState::of(island, cell, now);
            self.start_motion(Site { island, cell }, before.floors().len(), seconds);
            for (near, distance) in grid.rings(cell, REACH) {
                if distance <= 1 { urgent.push(near) } else { self.enqueue(near) }
            }
        }
        if urgent.is_empty() {
            return;
        }
        if ground_changed {
            self.ground = Field::of_ground(island, &self.texels);
            self.changes.ground = true;
            grid.cells().for_each(|cell| self.enqueue(cell));
        }
        urgent.sort();
        urgent.dedup();
        urgent.into_iter().for_each(|cell| self.rebuild(island, cell));
        self.bounds = bounds(island);
        self.changes.states = true;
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
            self.states[cell.index()] = CellState::of(island, cell, now);
        }
        self.changes.states = true;
    }

    /// Moves springs and splashes on to a time of the animation clock, and marks what the pointer is over.
    pub fn animate(&mut self, island: &Island, highlight: Option<&Highlight>, seconds: f64) {
        self.changes.states |= !self.springs.is_empty();
        self.springs.retain(|spring| {
            spring.apply(&mut self.states[spring.cell.index()], seconds);
            seconds - spring.began < Spring::SECONDS
        });
        self.splashes.retain(|(_, began)| seconds - began < SPLASH_SECONDS);
        let (count, splashes) = (self.plots.len(), self.splashes.clone());
        self.replace_mesh(count + 1, count, |out, _| {
            for (centre, began) in splashes {
                marks::splash(centre, ((seconds - began) / SPLASH_SECONDS) as f32, out);
            }
            if let Some(highlight) = highlight {
                marks::highlight(Site { island, cell: highlight.cell }, highlight, out);
            }
        });
    }

    /// Whether cells wait to be rebuilt, or something that an edit set moving has yet to rest.
    pub fn is_busy(&self) -> bool {
        !(self.queue.is_empty() && self.springs.is_empty() && self.splashes.is_empty())
    }

    /// Hands over what has changed since the last call.
    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    /// How many chunks there are.
    pub fn chunk_count(&self) -> usize {
        self.chunks.len()
    }

    /// The quads of one layer of a chunk, in runs.
    pub fn chunk(&self, chunk: usize, layer: Layer) -> impl Iterator<Item = &[Quad]> {
        self.chunks[chunk].iter().map(move |&member| self.meshes[member].layer(layer))
    }

    /// The quads of one cell.
    pub fn mesh(&self, cell: Cell) -> &Mesh {
        &self.meshes[cell.index()]
    }

    /// The map of the ground.
    pub fn ground_field(&self) -> &Field {
        &self.ground
    }

    /// The map of where columns stand.
    pub fn town_field(&self) -> &Field {
        &self.town
    }

    /// The states that vertices name by number.
    pub fn states(&self) -> &[CellState] {
        &self.states
    }

    /// The lowest and highest corner of a box round all the land and all that stands.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.bounds
    }

    fn start_motion(&mut self, site: Site, height_before: usize, seconds: f64) {
        let (cell, height) = (site.cell, site.height());
        self.springs.retain(|spring| spring.cell != cell);
        if height != height_before && height > 0 {
            self.springs.push(Spring { cell, began: seconds, from: if height > height_before { -1.0 } else { 0.6 } });
        }
        if !site.is_land() && (height == 0) != (height_before == 0) {
            self.splashes.push((site.centre(), seconds));
        }
    }

    fn enqueue(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_queued[cell.index()], true) {
            self.queue.push_back(cell);
        }
    }

    fn rebuild(&mut self, island: &Island, cell: Cell) {
        let site = Site { island, cell };
        self.replace_mesh(cell.index(), cell.index(), |out, ground| {
            town::build(site, out);
            nature::build(site, ground, out);
        });
        if let Some(patch) = self.town.paint_town(site, &self.texels[cell.index()]) {
            self.changes.town = Some(self.changes.town.map_or(patch, |earlier| earlier.union(patch)));
        }
    }

    /// Builds a mesh anew, and notes only the layers that came out different.
    fn replace_mesh(&mut self, index: usize, state: usize, build: impl FnOnce(&mut Builder, &Field)) {
        self.scratch.clear();
        build(&mut Builder::new(&mut self.scratch, state), &self.ground);
        self.meshes[index]
            .take_on(&self.scratch, |layer| self.changes.chunks[layer as usize].push(self.chunk_of[index]));
    }
}

/// Whole numbers, so that most edits leave the box, and with it the shadows' texels, where they were.
fn bounds(island: &Island) -> (Vec3, Vec3) {
    let used = island.plots().filter(|(_, plot)| plot.ground.is_land() || plot.column.is_some());
    let tops = used.map(|(cell, plot)| Vec2::from(island.grid().centre(cell)).extend(level(plot.floors().len()) + 2.0));
    let (low, high) = tops.fold((Vec3::ZERO, Vec3::ZERO), |(low, high), top| (low.min(top), high.max(top)));
    ((low - 1.0).floor().with_z(0.0), (high + 1.0).ceil())
}
