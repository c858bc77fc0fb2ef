//! What a renderer draws: meshes gathered into chunks, three maps, and the states that move the meshes.

use glam::{UVec2, Vec3};

use crate::mesh::{Layer, Mesh, Quad};
use crate::shading_map::{Patch, ShadingMap};
use crate::{CellState, Skyline};

/// What a renderer has yet to upload.
#[derive(Debug, Default)]
pub struct Changes {
    /// For each [`Layer`], the chunks whose quads changed.
    pub chunks: [Vec<usize>; Layer::ALL.len()],
    /// The part of the ground map that changed.
    pub ground: Option<Patch>,
    /// The part of the town map that changed.
    pub town: Option<Patch>,
    /// The part of the skyline that changed.
    pub skyline: Option<Patch>,
    /// Whether any cell's [`CellState`] changed.
    pub states: bool,
    /// Whether any figure's did.
    pub poses: bool,
}

impl Changes {
    /// Each layer of a chunk whose quads changed.
    pub fn slots(&self) -> impl Iterator<Item = (Layer, usize)> {
        Layer::ALL
            .into_iter()
            .zip(&self.chunks)
            .flat_map(|(layer, chunks)| chunks.iter().map(move |&chunk| (layer, chunk)))
    }
}

/// All that a renderer needs. A [`crate::Scene`] keeps one up to date with an island, and a [`crate::Panorama`] with a sea.
pub struct Drawing {
    meshes: Vec<Mesh>,
    chunk_of: Vec<usize>,
    chunks: Vec<Vec<usize>>,
    scratch: Mesh,
    pub(crate) ground: ShadingMap,
    pub(crate) town: ShadingMap,
    pub(crate) skyline: Skyline,
    pub(crate) states: Vec<CellState>,
    pub(crate) bounds: (Vec3, Vec3),
    pub(crate) scale: f32,
    pub(crate) changes: Changes,
}

impl Drawing {
    /// `chunks` lists the numbers of the meshes in each chunk. Every number from 0 up is in exactly one.
    pub(crate) fn new(chunks: Vec<Vec<usize>>, ground: ShadingMap, states: usize) -> Self {
        let mut chunk_of = vec![0; chunks.iter().map(Vec::len).sum()];
        for (chunk, members) in chunks.iter().enumerate() {
            for &member in members.iter() {
                chunk_of[member] = chunk;
            }
        }
        Self {
            meshes: vec![Mesh::default(); chunk_of.len()],
            chunk_of,
            chunks,
            scratch: Mesh::default(),
            ground,
            town: ShadingMap::without_town(),
            skyline: Skyline::flat(),
            states: vec![CellState::AT_REST; states],
            bounds: (Vec3::ZERO, Vec3::ONE),
            scale: 1.0,
            changes: Changes::default(),
        }
    }

    /// Hands over what has changed since the last call.
    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    /// Counts everything as changed, for a renderer that has none of it.
    pub fn change_all(&mut self) {
        let chunks = Layer::ALL.map(|_| (0..self.chunks.len()).collect());
        let (whole, skyline) =
            (Some(Patch::WHOLE), Some(Patch { start: UVec2::ZERO, end: UVec2::splat(Skyline::SIZE) }));
        self.changes = Changes { chunks, ground: whole, town: whole, skyline, states: true, poses: true };
    }

    /// How many chunks there are.
    pub fn chunk_count(&self) -> usize {
        self.chunks.len()
    }

    /// The quads of one layer of a chunk, in runs.
    pub fn chunk(&self, chunk: usize, layer: Layer) -> impl Iterator<Item = &[Quad]> {
        self.chunks[chunk].iter().map(move |&member| self.meshes[member].layer(layer))
    }

    /// The map of the ground.
    pub fn ground_map(&self) -> &ShadingMap {
        &self.ground
    }

    /// The map of columns and paths.
    pub fn town_map(&self) -> &ShadingMap {
        &self.town
    }

    /// How high the land and the town stand.
    pub fn skyline(&self) -> &Skyline {
        &self.skyline
    }

    /// The states that vertices name by number.
    pub fn states(&self) -> &[CellState] {
        &self.states
    }

    /// The lowest and highest corner of a box round all that casts shadows.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.bounds
    }

    /// The width of a cell in it, which is 1 unless its islands are miniatures.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    pub(crate) fn mesh_at(&self, index: usize) -> &Mesh {
        &self.meshes[index]
    }

    /// Builds a mesh anew, and notes only the layers that came out different.
    pub(crate) fn replace_mesh(&mut self, index: usize, build: impl FnOnce(&mut Mesh)) {
        self.replace_mesh_and_tell(index, build, &mut |_, _| {});
    }

    /// The same, and tells of the quads that went and of those that came.
    pub(crate) fn replace_mesh_and_tell(
        &mut self,
        index: usize,
        build: impl FnOnce(&mut Mesh),
        tell: &mut dyn FnMut(Layer, &[Quad]),
    ) {
        self.scratch.clear();
        build(&mut self.scratch);
        self.take_on_scratch(index, tell);
    }

    fn take_on_scratch(&mut self, index: usize, tell: &mut dyn FnMut(Layer, &[Quad])) {
        self.meshes[index].take_on(&self.scratch, &mut |layer, [old, new]| {
            let changed = &mut self.changes.chunks[layer as usize];
            if !changed.contains(&self.chunk_of[index]) {
                changed.push(self.chunk_of[index]);
            }
            tell(layer, old);
            tell(layer, new);
        });
    }
}
