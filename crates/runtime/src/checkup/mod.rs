//! The check of how a device draws: a known scene is drawn, judged and timed. A browser cannot wait for its device, so
//! this goes a step at a time.

mod sample;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::UVec2;
use ivyholm_game::{DrawingCheck, Quality, text};
use ivyholm_render::{Canvas, Frame, Gpu, GpuError, PixelOrder, Renderer, Stats, Tier};
use ivyholm_scene::{Light, Outdoors, Scene, View};
use ivyholm_world::{Age, Island, Moment};
pub use sample::sample_sea;
use sample::{BLOCKS, SIZE};

use crate::{Clock, Picture};

const GROWN_FOR: Age = Age::days(7);
const THUMBNAIL: UVec2 = UVec2::new(640, 360);
/// Frames are timed in batches, each twice the last, until one takes so many seconds. A look at whether the device
/// is done then adds little to it.
const LONG_ENOUGH: f64 = 0.25;
const LARGEST_BATCH: u32 = 256;

enum Step {
    Reading,
    Timing { frames: u32, began: f64, is_done: Arc<AtomicBool> },
}

pub(crate) struct Checkup {
    gpu: Gpu,
    tier: Tier,
    canvas: Canvas,
    scene: Scene,
    renderer: Renderer,
    frame: Frame,
    step: Step,
    found: DrawingCheck,
}

impl Checkup {
    pub(crate) fn start(gpu: &Gpu, tier: Tier, clock: &impl Clock) -> Self {
        let sea = sample_sea();
        Self::of(gpu, tier, sea.island(), town_view(sea.island()), clock)
    }

    fn of(gpu: &Gpu, tier: Tier, island: &Island, view: View, clock: &impl Clock) -> Self {
        let canvas = Canvas::new(gpu, SIZE, PixelOrder::Rgba);
        let mut scene = Scene::new(island, Moment(GROWN_FOR.0));
        let mut renderer = Renderer::new(gpu, &mut scene, PixelOrder::Rgba.format(), tier);
        let frame =
            Frame { blur: 1.0, view, light: Light::of(Outdoors::fair(12.0)), seconds: 0.0, size: SIZE, moving: false };
        renderer.draw(&mut scene, &frame, canvas.view());
        canvas.begin_read();
        let found = DrawingCheck {
            version: env!("CARGO_PKG_VERSION").into(),
            adapter: gpu.info().name.clone(),
            driver: gpu.driver(),
            back_end: gpu.info().backend.to_string(),
            tier: [Quality::Lowest, Quality::Low, Quality::Medium, Quality::High][tier as usize],
            frame_seconds: None,
            fault: None,
            picture: Vec::new(),
            offset: clock.reading().offset,
        };
        Self { gpu: gpu.clone(), tier, canvas, scene, renderer, frame, step: Step::Reading, found }
    }

    /// Does what can be done now, and hands over what was found if that was the last of it.
    pub(crate) fn step(&mut self, clock: &impl Clock) -> Option<DrawingCheck> {
        match self.advance(clock) {
            Ok(is_finished) => is_finished.then(|| self.found.clone()),
            Err(cause) => Some(self.cut_short(cause.to_string())),
        }
    }

    pub(crate) fn cut_short(&self, cause: String) -> DrawingCheck {
        DrawingCheck { fault: Some(cause), ..self.found.clone() }
    }

    fn advance(&mut self, clock: &impl Clock) -> Result<bool, GpuError> {
        self.gpu.poll()?;
        match &self.step {
            Step::Reading => {
                let mut pixels = Vec::new();
                if self.canvas.try_read(&mut pixels)? {
                    self.judge(&pixels);
                    self.time(1, clock);
                }
            }
            Step::Timing { frames, began, is_done } if is_done.load(Ordering::Relaxed) => {
                let seconds = clock.seconds() - began;
                if seconds >= LONG_ENOUGH || *frames >= LARGEST_BATCH {
                    self.found.frame_seconds = Some(seconds as f32 / *frames as f32);
                    return Ok(true);
                }
                self.time(frames * 2, clock);
            }
            Step::Timing { .. } => {}
        }
        Ok(false)
    }

    fn judge(&mut self, pixels: &[u8]) {
        let wrong = sample::wrong_blocks(pixels, self.tier);
        let percent = (wrong * 100).div_ceil(BLOCKS.element_product() as usize);
        self.found.fault = (wrong > 0).then(|| text::with("check-picture-wrong", [("percent", percent.into())]));
        let pixels = sample::shrunk(pixels, THUMBNAIL);
        self.found.picture = Picture { size: THUMBNAIL, pixels, stats: Stats::default() }.to_png();
    }

    /// The view turns, so that no frame can use what the one before it drew.
    fn time(&mut self, frames: u32, clock: &impl Clock) {
        let (began, is_done) = (clock.seconds(), Arc::new(AtomicBool::new(false)));
        for _ in 0..frames {
            self.frame.view.yaw += 0.002;
            self.frame.seconds += 1.0 / 60.0;
            self.renderer.draw(&mut self.scene, &self.frame, self.canvas.view());
        }
        let flag = is_done.clone();
        self.gpu.when_done(move || flag.store(true, Ordering::Relaxed));
        self.step = Step::Timing { frames, began, is_done };
    }
}

fn town_view(island: &Island) -> View {
    View::framing(island, island.houses(), 0.3, SIZE.as_vec2())
}

#[cfg(test)]
mod tests {
    use ivyholm_world::Edit;

    use super::*;
    use crate::DeviceClock;

    fn first_picture(checkup: &Checkup) -> Vec<u8> {
        let mut pixels = Vec::new();
        checkup.gpu.finish().unwrap();
        assert!(checkup.canvas.try_read(&mut pixels).unwrap());
        pixels
    }

    /// After a change to the look, run this with `IVYHOLM_WRITE_REFERENCES=1`, and then again without.
    #[test]
    fn every_back_end_passes_on_every_tier() {
        let clock = DeviceClock::new(None);
        for (index, &backends) in Gpu::NATIVE_BACKENDS.iter().enumerate() {
            let gpu = pollster::block_on(Gpu::open_on(backends)).unwrap();
            let pictures = Tier::ALL.map(|tier| first_picture(&Checkup::start(&gpu, tier, &clock)));
            if index == 0 && std::env::var_os("IVYHOLM_WRITE_REFERENCES").is_some() {
                let means = pictures.each_ref().map(|pixels| sample::shrunk(pixels, BLOCKS)).concat();
                std::fs::write("src/checkup/means.bin", means).unwrap();
            }
            let wrong = Tier::ALL.map(|tier| sample::wrong_blocks(&pictures[tier as usize], tier));
            assert_eq!(wrong, [0; 4], "on {}", gpu.name());
        }
    }

    #[test]
    fn a_picture_that_is_dark_or_lacks_a_house_fails() {
        let (gpu, clock) = (pollster::block_on(Gpu::open()).unwrap(), DeviceClock::new(None));
        let right = first_picture(&Checkup::start(&gpu, Tier::Low, &clock));
        let dimmed: Vec<u8> = right.iter().map(|value| value - value / 10).collect();
        assert!(sample::wrong_blocks(&dimmed, Tier::Low) > 100);

        let mut sea = sample_sea();
        let view = town_view(sea.island());
        let tallest = sea.island().houses().max_by_key(|&cell| sea.island().plot(cell).floors().len()).unwrap();
        while !sea.island().plot(tallest).floors().is_empty() {
            sea.island_mut().edit(tallest, Edit::Erase, Moment(0)).unwrap();
        }
        let mut checkup = Checkup::of(&gpu, Tier::Low, sea.island(), view, &clock);
        let found = std::iter::repeat_with(|| checkup.step(&clock)).flatten().next().unwrap();
        assert!(found.fault.unwrap().contains("% of it is not as it should be"));
        assert!(found.frame_seconds.unwrap() > 0.0 && found.picture.starts_with(b"\x89PNG"));
    }
}
