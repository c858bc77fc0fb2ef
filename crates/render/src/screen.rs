//! A target that is shown: a window's surface, or a canvas on a page.

use glam::UVec2;
use wgpu::CurrentSurfaceTexture as Current;

use crate::{Gpu, GpuError};

/// What became of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presented {
    /// It was drawn and shown.
    Shown,
    /// It was not drawn, because the surface is hidden, busy or of no size. A later one may be.
    Skipped,
    /// It was not drawn, and the surface must be made anew.
    Lost,
}

/// A surface, kept configured for the size that is asked of it.
pub struct Screen {
    gpu: Gpu,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

impl Screen {
    /// Fails if the device cannot show anything on the surface.
    pub fn new(gpu: &Gpu, surface: wgpu::Surface<'static>) -> Result<Self, GpuError> {
        use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        let format = formats.into_iter().find(|format| matches!(format, Bgra8Unorm | Rgba8Unorm));
        let (format, usual) = format
            .zip(surface.get_default_config(&gpu.adapter, 1, 1))
            .ok_or_else(|| GpuError::Failed("it cannot draw on this window".into()))?;
        let configuration = wgpu::SurfaceConfiguration { format, present_mode: wgpu::PresentMode::AutoVsync, ..usual };
        Ok(Self { gpu: gpu.clone(), surface, configuration, is_configured: false })
    }

    /// The format of its frames.
    pub fn format(&self) -> wgpu::TextureFormat {
        self.configuration.format
    }

    /// Has `draw` fill a frame, and shows it. The size that it is given is `size`, scaled to what the device allows.
    pub fn draw(&mut self, size: UVec2, draw: impl FnOnce(&wgpu::TextureView, UVec2)) -> Result<Presented, GpuError> {
        self.gpu.check()?;
        if size.min_element() == 0 {
            return Ok(Presented::Skipped);
        }
        let longest = size.max_element().min(self.gpu.largest_texture());
        let size = (size.as_u64vec2() * u64::from(longest) / u64::from(size.max_element())).as_uvec2().max(UVec2::ONE);
        if !self.is_configured || size != UVec2::new(self.configuration.width, self.configuration.height) {
            self.configuration.width = size.x;
            self.configuration.height = size.y;
            self.is_configured = true;
            self.surface.configure(&self.gpu.device, &self.configuration);
        }
        let texture = match self.surface.get_current_texture() {
            // Android calls every frame of a turned screen suboptimal, so that is no reason to configure again.
            Current::Success(texture) | Current::Suboptimal(texture) => texture,
            Current::Timeout | Current::Occluded => return Ok(Presented::Skipped),
            Current::Outdated => {
                self.is_configured = false;
                return Ok(Presented::Skipped);
            }
            Current::Lost | Current::Validation => return self.gpu.check().map(|()| Presented::Lost),
        };
        draw(&texture.texture.create_view(&Default::default()), size);
        self.gpu.queue.present(texture);
        self.gpu.check().map(|()| Presented::Shown)
    }
}
