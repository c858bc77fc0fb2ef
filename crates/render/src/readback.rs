//! A target whose pixels can be read by the processor.

use std::sync::{Arc, Mutex};

use glam::UVec2;
use wgpu::TextureUsages;

use crate::gpu::TextureShape;
use crate::{Gpu, GpuError};

/// The order of a pixel's four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelOrder {
    /// As in a PNG.
    Rgba,
    /// As cairo wants them.
    Bgra,
}

impl PixelOrder {
    /// The texture format with this order.
    pub fn format(self) -> wgpu::TextureFormat {
        match self {
            Self::Rgba => wgpu::TextureFormat::Rgba8Unorm,
            Self::Bgra => wgpu::TextureFormat::Bgra8Unorm,
        }
    }
}

/// An off-screen target.
pub struct Canvas {
    gpu: Gpu,
    view: wgpu::TextureView,
    buffer: wgpu::Buffer,
    size: UVec2,
    /// How the latest request to read went, once that is known.
    mapping: Arc<Mutex<Option<Result<(), wgpu::BufferAsyncError>>>>,
}

impl Canvas {
    /// A canvas of this size, or of the nearest that the device allows.
    pub fn new(gpu: &Gpu, size: UVec2, order: PixelOrder) -> Self {
        let size = size.clamp(UVec2::ONE, UVec2::splat(gpu.largest_texture()));
        let texture = gpu.texture(
            "canvas",
            TextureShape::new(size, order.format()),
            TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
        );
        let buffer = gpu.buffer("readback", padded_row(size) * size.y as usize, wgpu::BufferUsages::MAP_READ);
        Self { gpu: gpu.clone(), view: texture.create_view(&Default::default()), buffer, size, mapping: Arc::default() }
    }

    /// Its size in pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// What to draw into.
    pub fn view(&self) -> &wgpu::TextureView {
        &self.view
    }

    /// Waits for all drawing, and replaces `pixels` with the picture, row by row from the top.
    pub fn read(&self, pixels: &mut Vec<u8>) -> Result<(), GpuError> {
        self.begin_read();
        self.gpu.finish()?;
        self.try_read(pixels)?.then_some(()).ok_or_else(|| GpuError::Failed("it did not hand over the picture".into()))
    }

    /// Asks for the picture, where waiting is not possible. Nothing may be drawn until [`Canvas::try_read`] has had it.
    pub fn begin_read(&self) {
        let (texture, row) = (self.view.texture(), padded_row(self.size));
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row as u32), rows_per_image: None };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &self.buffer, layout },
            texture.size(),
        );
        self.gpu.queue.submit([encoder.finish()]);
        let mapping = self.mapping.clone();
        self.buffer.map_async(wgpu::MapMode::Read, .., move |outcome| {
            if let Ok(mut slot) = mapping.lock() {
                *slot = Some(outcome.clone());
            }
        });
    }

    /// If the picture that was asked for has come, replaces `pixels` with it and returns true.
    pub fn try_read(&self, pixels: &mut Vec<u8>) -> Result<bool, GpuError> {
        self.gpu.poll()?;
        let Some(outcome) = self.mapping.lock().ok().and_then(|mut slot| slot.take()) else { return Ok(false) };
        outcome.map_err(|error| GpuError::Failed(error.to_string()))?;
        let mapped = self.buffer.get_mapped_range(..).map_err(|error| GpuError::Failed(error.to_string()))?;
        pixels.clear();
        for padded in mapped.chunks(padded_row(self.size)) {
            pixels.extend_from_slice(&padded[..self.size.x as usize * 4]);
        }
        drop(mapped);
        self.buffer.unmap();
        Ok(true)
    }
}

fn padded_row(size: UVec2) -> usize {
    (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT) as usize
}
