//! One vertex buffer for each layer, in which every chunk has a slot.
//!
//! Room that no chunk uses holds zeros, which are quads of no size. So one call draws the whole layer, and an edit
//! uploads only its own chunks.

use std::ops::Range;

use ivyholm_grid::sort_by_number;
use ivyholm_scene::Drawing;
use ivyholm_scene::mesh::{Layer, Quad};

use crate::Gpu;

const QUAD_BYTES: usize = size_of::<Quad>();

pub(crate) struct Arena {
    layer: Layer,
    buffer: Option<wgpu::Buffer>,
    /// In quads, by chunk.
    slots: Vec<Range<usize>>,
    /// Where the last slot ends.
    end: usize,
}

impl Arena {
    pub(crate) fn new(layer: Layer) -> Self {
        Self { layer, buffer: None, slots: Vec::new(), end: 0 }
    }

    pub(crate) fn capacity(&self) -> usize {
        self.buffer.as_ref().map_or(0, |buffer| buffer.size() as usize / QUAD_BYTES)
    }

    /// The buffer and how many quads to draw from it.
    pub(crate) fn contents(&self) -> Option<(&wgpu::Buffer, usize)> {
        self.buffer.as_ref().filter(|_| self.end > 0).map(|buffer| (buffer, self.end))
    }

    pub(crate) fn first_quad(&self, chunk: usize) -> u32 {
        self.slots[chunk].start as u32
    }

    pub(crate) fn update(&mut self, gpu: &Gpu, scene: &Drawing, mut chunks: Vec<usize>) {
        if chunks.is_empty() {
            return;
        }
        sort_by_number(&mut chunks, |&chunk| chunk as i64);
        chunks.dedup();
        self.slots.resize(scene.chunk_count(), 0..0);
        let mut vacated = Vec::new();
        for &chunk in &chunks {
            let quads: usize = scene.chunk(chunk, self.layer).map(<[Quad]>::len).sum();
            let slot = self.slots[chunk].clone();
            if quads > slot.len() || quads * 3 < slot.len() {
                self.slots[chunk] = 0..0;
                // Slack costs vertex work in every frame, so only a chunk that has had to move gets any.
                self.slots[chunk] = self.find_room(if slot.is_empty() { quads } else { quads + quads / 4 });
                vacated.push(slot);
            }
        }
        self.end = self.slots.iter().map(|slot| slot.end).max().unwrap_or(0);
        if self.end > self.capacity() {
            self.enlarge(gpu);
        }
        let Some(buffer) = &self.buffer else { return };
        // Vacated slots are blanked first, since a new slot may lie over one.
        for slot in vacated {
            write(gpu, buffer, slot, std::iter::empty());
        }
        for chunk in chunks {
            write(gpu, buffer, self.slots[chunk].clone(), scene.chunk(chunk, self.layer));
        }
    }

    /// The first gap that is large enough.
    fn find_room(&self, quads: usize) -> Range<usize> {
        let mut taken: Vec<_> = self.slots.iter().filter(|slot| !slot.is_empty()).collect();
        sort_by_number(&mut taken, |slot| slot.start as i64);
        let mut start = 0;
        for slot in taken {
            if slot.start - start >= quads {
                break;
            }
            start = slot.end;
        }
        start..start + quads
    }

    /// Moves to a larger buffer. The device does the copying, so a tap that causes this costs no more than another.
    fn enlarge(&mut self, gpu: &Gpu) {
        let capacity = self.end + self.end / 4 + 2048;
        let larger =
            gpu.buffer("layer", capacity * QUAD_BYTES, wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_SRC);
        if let Some(smaller) = &self.buffer {
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            encoder.copy_buffer_to_buffer(smaller, 0, &larger, 0, smaller.size());
            // Submitted at once, because queued writes run before the commands that they are submitted with.
            gpu.queue.submit([encoder.finish()]);
        }
        self.buffer = Some(larger);
    }
}

/// Fills a slot with runs of quads, and the rest of it with zeros.
fn write<'a>(gpu: &Gpu, buffer: &wgpu::Buffer, slot: Range<usize>, runs: impl Iterator<Item = &'a [Quad]>) {
    let Some(size) = wgpu::BufferSize::new((slot.len() * QUAD_BYTES) as u64) else { return };
    let Some(mut staged) = gpu.queue.write_buffer_with(buffer, (slot.start * QUAD_BYTES) as u64, size) else { return };
    let mut filled = 0;
    for bytes in runs.map(bytemuck::cast_slice::<Quad, u8>) {
        staged.slice(filled..filled + bytes.len()).copy_from_slice(bytes);
        filled += bytes.len();
    }
    staged.slice(filled..).fill(0);
}
