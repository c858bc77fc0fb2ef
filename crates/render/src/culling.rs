//! Lists the quads that each draw call is given, and leaves out those that a view cannot show.
//!
//! A culling holds for all views near the one that it was made for, so most frames of a moving picture need none.

use ivyholm_grid::sort_by_number;
use ivyholm_scene::mesh::{Layer, STAGE_STEPS};
use ivyholm_scene::{Changes, Drawing};

use crate::Gpu;
use crate::arena::Arena;
use crate::indices::Indices;
use crate::outline::{Outlines, Presence, Shapes};
use crate::tier::Remoteness;
use crate::visibility::{Viewpoint, VisibilityTest};

/// The quads of one draw call.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Batch {
    /// That of trim has the figures too, which have none of their own.
    Of(Layer),
    /// Masonry and trim that is too narrow or too far off to show a pattern, on a tier that draws such things more plainly.
    Slivers,
    /// All solids that are large enough to be missed in a shadow or a reflection, whatever the view.
    SolidShells,
    CrownShells,
}

impl Batch {
    const COUNT: usize = Layer::ALL.len() + 3;

    fn number(self) -> usize {
        match self {
            Self::Of(layer) => layer as usize,
            Self::Slivers => Layer::ALL.len(),
            Self::SolidShells => Layer::ALL.len() + 1,
            Self::CrownShells => Layer::ALL.len() + 2,
        }
    }
}

const SOLIDS: [Layer; 3] = [Layer::Roofs, Layer::Walls, Layer::Trim];
const OTHERS_CULLED: [Layer; 4] = [Layer::Crowns, Layer::Leaves, Layer::Terrain, Layer::Openings];
/// The sea is always in sight, and translucent things are placed by their shader.
const NEVER_CULLED: [Layer; 2] = [Layer::Water, Layer::Translucent];
/// These lie over something else, so a speck of them that is left out makes no hole.
const DETAILS: [Layer; 3] = [Layer::Trim, Layer::Leaves, Layer::Openings];

#[derive(Default)]
pub(crate) struct Culler {
    /// By layer and chunk.
    outlines: [Vec<Outlines>; Layer::ALL.len()],
    /// For each layer, whether its quads have changed since the last culling.
    has_changed: [bool; Layer::ALL.len()],
    batches: [Option<Indices>; Batch::COUNT],
    /// How many of the solid shells stand still. The figures follow them.
    still_shells: usize,
    viewpoint: Option<Viewpoint>,
    /// For each cell, the last step of growth that may have appeared.
    stages: Vec<u8>,
    /// For each cell, whether its house is at rest.
    at_rest: Vec<bool>,
}

impl Culler {
    pub(crate) fn follow(&mut self, scene: &Drawing, changes: &Changes) {
        for (layer, chunk) in changes.slots() {
            let outlines = &mut self.outlines[layer as usize];
            outlines.resize_with(scene.chunk_count(), Outlines::default);
            outlines[chunk].clear();
            for run in scene.chunk(chunk, layer) {
                outlines[chunk].push(run, layer, scene.scale());
            }
            self.has_changed[layer as usize] = true;
        }
        let stages = scene.states().iter().map(|state| (state.stage * STAGE_STEPS).ceil() as u8);
        if changes.states && !stages.clone().eq(self.stages.iter().copied()) {
            self.stages = stages.collect();
            self.viewpoint = None;
        }
        let at_rest = scene.states().iter().map(|state| state.lift == 0.0);
        if changes.states && !at_rest.clone().eq(self.at_rest.iter().copied()) {
            self.at_rest = at_rest.collect();
            self.has_changed[Layer::Terrain as usize] = true;
        }
    }

    /// Brings every batch up to date.
    pub(crate) fn cull(&mut self, gpu: &Gpu, arena: &Arena, wanted: Viewpoint) {
        let has_moved = !self.viewpoint.is_some_and(|viewpoint| viewpoint.holds_for(&wanted));
        if has_moved {
            self.viewpoint = self.viewpoint.map(|stale| wanted.led_on_from(&stale.view));
        }
        let viewpoint = *self.viewpoint.get_or_insert(wanted);
        let changed = std::mem::take(&mut self.has_changed);
        let has_changed = |layer: Layer| changed[layer as usize];
        let solids_have_changed = SOLIDS.into_iter().chain([Layer::Figures]).any(has_changed);

        if has_moved || solids_have_changed {
            let mut slivers = Vec::new();
            for layer in SOLIDS {
                let mut quads = self.in_sight(arena, layer, &viewpoint, &mut slivers);
                if layer == Layer::Trim {
                    self.list(arena, Layer::Figures, &mut quads, |_| true);
                }
                self.batches[layer as usize] = Indices::of(gpu, &quads);
            }
            self.batches[Batch::Slivers.number()] = Indices::of(gpu, &slivers);
        }
        for layer in OTHERS_CULLED.into_iter().filter(|&layer| has_moved || has_changed(layer)) {
            self.batches[layer as usize] = Indices::of(gpu, &self.in_sight(arena, layer, &viewpoint, &mut Vec::new()));
        }
        if solids_have_changed {
            let mut quads = Vec::new();
            for layer in SOLIDS {
                self.list(arena, layer, &mut quads, |quad| quad.has_shell);
            }
            self.still_shells = quads.len();
            self.list(arena, Layer::Figures, &mut quads, |quad| quad.has_shell);
            self.batches[Batch::SolidShells.number()] = Indices::of(gpu, &quads);
        }
        let whole = NEVER_CULLED.map(|layer| (layer, Batch::Of(layer))).into_iter();
        for (layer, batch) in whole.chain([(Layer::Crowns, Batch::CrownShells)]) {
            if has_changed(layer) {
                let mut quads = Vec::new();
                self.list(arena, layer, &mut quads, |_| true);
                self.batches[batch.number()] = Indices::of(gpu, &quads);
            }
        }
    }

    /// `None` if it has no quads.
    pub(crate) fn batch(&self, batch: Batch) -> Option<&Indices> {
        self.batches[batch.number()].as_ref()
    }

    /// How many of a batch of shells cast shadows. The shadow map is kept from frame to frame, so no figure does.
    pub(crate) fn casters(&self, batch: Batch) -> usize {
        if batch == Batch::SolidShells { self.still_shells } else { usize::MAX }
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.batches.iter().flatten().map(|indices| indices.buffer.size()).sum()
    }

    /// Adds those of a layer's quads that are wanted, in their order.
    fn list(&self, arena: &Arena, layer: Layer, quads: &mut Vec<u32>, is_wanted: fn(&Presence) -> bool) {
        for (chunk, outlines) in self.outlines[layer as usize].iter().enumerate() {
            let numbered = (arena.first_quad(layer, chunk)..).zip(&outlines.presences);
            quads.extend(numbered.filter(|(_, quad)| is_wanted(quad)).map(|(number, _)| number));
        }
    }

    /// The quads of a layer that may show, nearest first so that what they hide is not shaded. Slivers go to their own list.
    fn in_sight(&self, arena: &Arena, layer: Layer, viewpoint: &Viewpoint, slivers: &mut Vec<u32>) -> Vec<u32> {
        let (test, eye) = (VisibilityTest::of(viewpoint), viewpoint.view.eye());
        let (chunks, is_remote) = (&self.outlines[layer as usize], viewpoint.remoteness() > Remoteness::Near);
        let is_solid = SOLIDS.contains(&layer);
        // From some way off, the ends of a ridge and the notches of a corner are specks too.
        let are_details = DETAILS.contains(&layer) || is_remote && is_solid;
        let is_present = |quad: &Presence| {
            let cell = usize::from(quad.cell);
            (quad.appears <= self.stages[cell])
                & !(quad.is_spare & is_remote)
                & !(quad.is_built_on & self.at_rest[cell])
        };
        let distance = |chunk: usize| Some((chunks[chunk].place()?.distance(eye), chunk));
        let mut order: Vec<_> = (0..chunks.len()).filter_map(distance).collect();
        sort_by_number(&mut order, |&(distance, _)| (distance * 16.0) as i64);

        // Every quad is written down, and only the counts say which stay: a branch here would be guessed wrong half the time.
        let room = chunks.iter().map(|outlines| outlines.presences.len()).sum();
        let (mut broad, mut narrow) = (0, slivers.len());
        let mut quads = vec![0; room];
        slivers.resize(narrow + if is_solid { room } else { 1 }, 0);
        for (distance, chunk) in order {
            let Outlines { shapes, presences } = &chunks[chunk];
            let narrowest = if is_solid { viewpoint.narrowest_pattern(distance) } else { 0.0 };
            let firsts = (arena.first_quad(layer, chunk)..).step_by(Shapes::LANES);
            for ((shapes, presences), first) in shapes.iter().zip(presences.chunks(Shapes::LANES)).zip(firsts) {
                let shown @ 1.. = test.may_show(shapes, are_details) else { continue };
                for (lane, presence) in (0..).zip(presences) {
                    let stays = (shown >> lane & 1 == 1) & is_present(presence);
                    let is_sliver = (presence.width < narrowest) | (presence.is_even & is_remote);
                    (quads[broad], slivers[narrow]) = (first + lane, first + lane);
                    broad += usize::from(stays & !is_sliver);
                    narrow += usize::from(stays & is_sliver);
                }
            }
        }
        quads.truncate(broad);
        slivers.truncate(narrow);
        quads
    }
}
