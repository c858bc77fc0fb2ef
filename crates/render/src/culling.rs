//! Leaves out the quads that a view cannot show, for devices on which every vertex is dear.
//!
//! A culling holds for all views near the one that it was made for, so most frames of a moving picture need none.

use ivyholm_grid::sort_by_number;
use ivyholm_scene::mesh::{Layer, STAGE_STEPS};
use ivyholm_scene::{Changes, Drawing};

use crate::Gpu;
use crate::arena::Arena;
use crate::indices::Indices;
use crate::outline::{Outlines, Presence, Shapes};
use crate::visibility::{Viewpoint, VisibilityTest};

/// Figures and translucent things are placed by their shaders, and the sea is always in sight.
const CULLED: [Layer; 7] =
    [Layer::Roofs, Layer::Walls, Layer::Trim, Layer::Crowns, Layer::Leaves, Layer::Terrain, Layer::Openings];
/// These lie over something else, so a speck of them that is left out makes no hole.
const DETAILS: [Layer; 3] = [Layer::Trim, Layer::Leaves, Layer::Openings];

/// One layer's outlines by chunk, and the quads that passed.
#[derive(Default)]
struct CulledLayer {
    chunks: Vec<Outlines>,
    /// `None` when the layer has changed since.
    passed: Option<Indices>,
}

#[derive(Default)]
pub(crate) struct Culler {
    layers: [CulledLayer; Layer::ALL.len()],
    viewpoint: Option<Viewpoint>,
    /// For each cell, the last step of growth that may have appeared.
    stages: Vec<u8>,
    /// For each cell, whether its house is at rest.
    at_rest: Vec<bool>,
}

impl Culler {
    pub(crate) fn follow(&mut self, scene: &Drawing, changes: &Changes) {
        for layer in CULLED {
            let culled = &mut self.layers[layer as usize];
            culled.chunks.resize_with(scene.chunk_count(), Outlines::default);
            for &chunk in &changes.chunks[layer as usize] {
                culled.chunks[chunk].clear();
                for run in scene.chunk(chunk, layer) {
                    culled.chunks[chunk].push(run, layer);
                }
                culled.passed = None;
            }
        }
        let stages = scene.states().iter().map(|state| (state.stage * STAGE_STEPS).ceil() as u8);
        if changes.states && !stages.clone().eq(self.stages.iter().copied()) {
            self.stages = stages.collect();
            self.viewpoint = None;
        }
        let at_rest = scene.states().iter().map(|state| state.lift == 0.0);
        if changes.states && !at_rest.clone().eq(self.at_rest.iter().copied()) {
            self.at_rest = at_rest.collect();
            self.layers[Layer::Terrain as usize].passed = None;
        }
    }

    /// Brings [`Culler::passed`] up to date.
    pub(crate) fn cull(&mut self, gpu: &Gpu, arenas: &[Arena], wanted: Viewpoint) {
        if !self.viewpoint.is_some_and(|viewpoint| viewpoint.holds_for(&wanted)) {
            self.viewpoint = self.viewpoint.map(|stale| wanted.led_on_from(&stale.view));
            for culled in self.layers.iter_mut() {
                culled.passed = None;
            }
        }
        let viewpoint = *self.viewpoint.get_or_insert(wanted);
        let (test, eye) = (VisibilityTest::of(&viewpoint), viewpoint.view.eye());
        let is_present = |quad: &Presence| {
            let cell = usize::from(quad.cell);
            (quad.appears <= self.stages[cell])
                & !(quad.is_spare & viewpoint.is_afar)
                & !(quad.is_built_on & self.at_rest[cell])
        };
        for layer in CULLED {
            let CulledLayer { chunks, passed: passed @ None } = &mut self.layers[layer as usize] else { continue };
            let are_details = DETAILS.contains(&layer);
            // Nearest first, so that what they hide is not shaded.
            let distance = |chunk: usize| Some((chunks[chunk].place()?.distance_squared(eye) as u32, chunk));
            let mut order: Vec<_> = (0..chunks.len()).filter_map(distance).collect();
            sort_by_number(&mut order, |&(distance, _)| distance.into());
            // Every quad is written down, and only the count says which stay: a branch here would be guessed wrong half the time.
            let mut quads = vec![0; chunks.iter().map(|outlines| outlines.presences.len()).sum()];
            let mut count = 0;
            for (_, chunk) in order {
                let Outlines { shapes, presences } = &chunks[chunk];
                let firsts = (arenas[layer as usize].first_quad(chunk)..).step_by(Shapes::LANES);
                for ((shapes, presences), first) in shapes.iter().zip(presences.chunks(Shapes::LANES)).zip(firsts) {
                    let shown @ 1.. = test.may_show(shapes, are_details) else { continue };
                    for (lane, presence) in (0..).zip(presences) {
                        quads[count] = first + lane;
                        count += usize::from((shown >> lane & 1 == 1) & is_present(presence));
                    }
                }
            }
            quads.truncate(count);
            *passed = Some(Indices::of(gpu, quads.into_iter()));
        }
    }

    /// The quads of a layer that are worth drawing, unless all are.
    pub(crate) fn passed(&self, layer: Layer) -> Option<&Indices> {
        self.layers[layer as usize].passed.as_ref()
    }
}
