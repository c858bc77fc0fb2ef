//! An island's history as an animated GIF.

use color_quant::NeuQuant;
use glam::UVec2;
use ivyholm_render::{Gpu, GpuError, Tier};
use ivyholm_scene::{Light, Outdoors, Scene, View};
use ivyholm_world::{Sea, Timeline};

use crate::offscreen::OffscreenRenderer;

const SIZE: UVec2 = UVec2::new(720, 450);
const FRAMES: usize = 48;
/// Hundredths of a second for each frame, and for the last.
const DELAYS: (u16, u16) = (12, 250);
/// The entry of the palette that leaves a pixel as it was, which is what keeps the file small.
const UNCHANGED: u8 = 255;

/// The present is drawn first, for a palette that every frame shares, so that no colour flickers.
pub(super) struct TimelapseJob {
    renderer: OffscreenRenderer,
    timeline: Timeline,
    view: View,
    reel: Option<(NeuQuant, gif::Encoder<Vec<u8>>)>,
    shown: Vec<u8>,
    frames_done: usize,
}

fn failed(error: gif::EncodingError) -> GpuError {
    GpuError::Failed(error.to_string())
}

impl TimelapseJob {
    pub(super) fn start(gpu: &Gpu, sea: &Sea, index: usize) -> Self {
        let view = View::of_island(&sea.islands()[index], 0.25, SIZE.as_vec2());
        let mut job = Self {
            renderer: OffscreenRenderer::new(gpu, SIZE, Tier::Medium),
            timeline: Timeline::of(sea, index),
            view: View { span: view.span * 0.92, ..view },
            reel: None,
            shown: vec![UNCHANGED; SIZE.element_product() as usize],
            frames_done: 0,
        };
        job.draw(1.0);
        job
    }

    pub(super) fn progress(&self) -> f32 {
        self.frames_done as f32 / FRAMES as f32
    }

    pub(super) fn step(&mut self) -> Result<Option<Vec<u8>>, GpuError> {
        let Some(pixels) = self.renderer.pixels()? else { return Ok(None) };
        let (width, height) = (SIZE.x as u16, SIZE.y as u16);
        if let Some((palette, encoder)) = &mut self.reel {
            let change = |(pixel, shown): (&[u8], &mut u8)| {
                let entry = palette.index_of(pixel) as u8;
                if std::mem::replace(shown, entry) == entry { UNCHANGED } else { entry }
            };
            let changes: Vec<u8> = pixels.chunks(4).zip(&mut self.shown).map(change).collect();
            self.frames_done += 1;
            let delay = if self.frames_done == FRAMES { DELAYS.1 } else { DELAYS.0 };
            let frame = gif::Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
            encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame }).map_err(failed)?;
        } else {
            let palette = NeuQuant::new(4, UNCHANGED.into(), &pixels);
            let colours = [palette.color_map_rgb(), vec![0; 3]].concat();
            let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours).map_err(failed)?;
            encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
            self.reel = Some((palette, encoder));
        }
        if let Some((_, encoder)) = self.reel.take_if(|_| self.frames_done == FRAMES) {
            return encoder.into_inner().map(Some).map_err(|error| GpuError::Failed(error.to_string()));
        }
        self.draw(self.frames_done as f32 / (FRAMES - 1) as f32);
        Ok(None)
    }

    fn draw(&mut self, share: f32) {
        let (island, then) = self.timeline.at(share);
        self.renderer.draw(&mut Scene::new(&island, then), self.view, Outdoors::fair(Light::USUAL_HOUR));
    }
}

/// Films one of a sea's islands, and waits for it. `progress` hears how far that has come, from 0 to 1.
pub fn timelapse_gif(gpu: &Gpu, sea: &Sea, index: usize, mut progress: impl FnMut(f32)) -> Result<Vec<u8>, GpuError> {
    let mut job = TimelapseJob::start(gpu, sea, index);
    loop {
        gpu.finish()?;
        let gif = job.step()?;
        progress(job.progress());
        if let Some(gif) = gif {
            return Ok(gif);
        }
    }
}
