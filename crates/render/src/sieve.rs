//! Leaves out the quads that a view cannot show, for devices on which every vertex is dear.
//!
//! A sifting holds for all views near the one that it was made for, so most frames of a moving picture need none.

use ivyholm_scene::mesh::{Layer, STAGE_STEPS};
use ivyholm_scene::{Changes, Drawing};

use crate::Gpu;
use crate::arena::Arena;
use crate::indices::Indices;
use crate::lens::{Lens, Sight};
use crate::outline::{Outlines, Presence, Shapes};

/// Figures and veils are placed by their shaders, and the sea is always in sight.
const SIFTED: [Layer; 7] =
    [Layer::Roofs, Layer::Walls, Layer::Trim, Layer::Crowns, Layer::Leaves, Layer::Terrain, Layer::Openings];
/// These lie over something else, so a speck of them that is left out makes no hole.
const DETAILS: [Layer; 3] = [Layer::Trim, Layer::Leaves, Layer::Openings];

/// One layer's outlines by chunk, and the quads that passed.
#[derive(Default)]
struct Sifted {
    chunks: Vec<Outlines>,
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
            sifted.chunks.resize_with(scene.chunk_count(), Outlines::default);
            for &chunk in &changes.chunks[layer as usize] {
                sifted.chunks[chunk].clear();
                scene.chunk(chunk, layer).for_each(|run| sifted.chunks[chunk].push(run, layer));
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
            self.sight = self.sight.map(|stale| wanted.led_on_from(&stale.view));
            self.layers.iter_mut().for_each(|sifted| sifted.passed = None);
        }
        let sight = *self.sight.get_or_insert(wanted);
        let (lens, eye) = (Lens::of(&sight), sight.view.eye());
        let is_present = |quad: &Presence| {
            let cell = usize::from(quad.cell);
            (quad.appears <= self.stages[cell])
                & !(quad.is_spare & sight.is_afar)
                & !(quad.is_built_on & self.at_rest[cell])
        };
        for layer in SIFTED {
            let Sifted { chunks, passed: passed @ None } = &mut self.layers[layer as usize] else { continue };
            let are_details = DETAILS.contains(&layer);
            // Nearest first, so that what they hide is not shaded.
            let distance = |chunk: usize| Some((chunks[chunk].place()?.distance_squared(eye) as u32, chunk));
            let mut order: Vec<_> = (0..chunks.len()).filter_map(distance).collect();
            order.sort_unstable();
            // Every quad is written down, and only the count says which stay: a branch here would be guessed wrong half the time.
            let mut quads = vec![0; chunks.iter().map(|outlines| outlines.presences.len()).sum()];
            let mut count = 0;
            for (_, chunk) in order {
                let Outlines { shapes, presences } = &chunks[chunk];
                let firsts = (arenas[layer as usize].first_quad(chunk)..).step_by(Shapes::LANES);
                for ((shapes, presences), first) in shapes.iter().zip(presences.chunks(Shapes::LANES)).zip(firsts) {
                    let shown @ 1.. = lens.may_show(shapes, are_details) else { continue };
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
