//! Draws pictures that are not for the window.

use glam::UVec2;
use ivyholm_render::{Canvas, Frame, Gpu, GpuError, PixelOrder, Renderer, Tier};
use ivyholm_scene::{Light, Outdoors, Scene, View};

/// Takes one picture after another. A browser cannot wait for its device, so nothing here does.
pub(crate) struct OffscreenRenderer {
    pub blur: f32,
    gpu: Gpu,
    tier: Tier,
    canvas: Canvas,
    renderer: Option<Renderer>,
}

impl OffscreenRenderer {
    pub(crate) fn new(gpu: &Gpu, size: UVec2, tier: Tier) -> Self {
        Self { blur: 1.0, gpu: gpu.clone(), tier, canvas: Canvas::new(gpu, size, PixelOrder::Rgba), renderer: None }
    }

    pub(crate) fn size(&self) -> UVec2 {
        self.canvas.size()
    }

    pub(crate) fn draw(&mut self, scene: &mut Scene, view: View, outdoors: Outdoors) {
        let renderer =
            self.renderer.get_or_insert_with(|| Renderer::new(&self.gpu, scene, PixelOrder::Rgba.format(), self.tier));
        renderer.switch_to(scene);
        let frame = Frame {
            blur: self.blur,
            view,
            light: Light::of(outdoors),
            seconds: 0.0,
            size: self.canvas.size(),
            moving: false,
        };
        renderer.draw(scene, &frame, self.canvas.view());
        self.canvas.begin_read();
    }

    /// The RGBA pixels of the last picture, once the device has them.
    pub(crate) fn pixels(&self) -> Result<Option<Vec<u8>>, GpuError> {
        let mut pixels = Vec::new();
        Ok(self.canvas.try_read(&mut pixels)?.then_some(pixels))
    }
}
