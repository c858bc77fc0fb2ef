//! The one vertex buffer, in which each layer of each chunk has a slot. An edit uploads only its own slots.
//!
//! Index lists name the quads that are drawn, so what lies in unused room is never read.

use std::ops::Range;

use ivyholm_scene::mesh::Layer;
use ivyholm_scene::{Changes, Drawing};

use crate::Gpu;
use crate::packing::Packed;
use crate::room::Room;

const QUAD_BYTES: usize = size_of::<[Packed; 4]>();

#[derive(Default)]
pub(crate) struct Arena {
    buffer: Option<wgpu::Buffer>,
    /// In quads, by layer and chunk.
    slots: [Vec<Range<usize>>; Layer::ALL.len()],
    room: Room,
}

impl Arena {
    pub(crate) fn buffer(&self) -> Option<&wgpu::Buffer> {
        self.buffer.as_ref()
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.buffer.as_ref().map_or(0, wgpu::Buffer::size)
    }

    pub(crate) fn first_quad(&self, layer: Layer, chunk: usize) -> u32 {
        self.slots[layer as usize][chunk].start as u32
    }

    pub(crate) fn update(&mut self, gpu: &Gpu, scene: &Drawing, changes: &Changes) {
        let count = |layer, chunk| scene.chunk(chunk, layer).map(<[_]>::len).sum::<usize>();
        for (layer, chunk) in changes.slots() {
            let (slots, quads) = (&mut self.slots[layer as usize], count(layer, chunk));
            slots.resize(scene.chunk_count(), 0..0);
            let slot = slots[chunk].clone();
            if quads > slot.len() || quads * 3 < slot.len() {
                // Most chunks never change, so only one that has had to move gets room to grow.
                let wanted = if slot.is_empty() { quads } else { quads + quads / 4 };
                self.room.give_back(slot);
                slots[chunk] = self.room.take(wanted);
            }
        }
        if (self.room.end() * QUAD_BYTES) as u64 > self.bytes() {
            self.enlarge(gpu);
        }
        let Some(buffer) = &self.buffer else { return };
        for (layer, chunk) in changes.slots() {
            let start = u64::from(self.first_quad(layer, chunk)) * QUAD_BYTES as u64;
            let size = wgpu::BufferSize::new((count(layer, chunk) * QUAD_BYTES) as u64);
            let Some(mut staged) = size.and_then(|size| gpu.queue.write_buffer_with(buffer, start, size)) else {
                continue;
            };
            let mut filled = 0;
            for run in scene.chunk(chunk, layer) {
                let packed = run.as_flattened().iter().map(|vertex| bytemuck::cast(Packed::of(vertex, layer)));
                let bytes = staged.slice(filled..filled + run.len() * QUAD_BYTES);
                bytes.into_chunks::<{ size_of::<Packed>() }>().0.write_iter(packed);
                filled += run.len() * QUAD_BYTES;
            }
        }
    }

    /// Moves to a larger buffer. The device does the copying, so a tap that causes this costs no more than another.
    fn enlarge(&mut self, gpu: &Gpu) {
        // An island that is only looked at needs little spare room, and one that is built on needs more.
        let spare = 2048 + if self.buffer.is_some() { self.room.end() / 16 } else { 0 };
        let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_SRC;
        let larger = gpu.buffer("vertices", (self.room.end() + spare) * QUAD_BYTES, usage);
        if let Some(smaller) = &self.buffer {
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            encoder.copy_buffer_to_buffer(smaller, 0, &larger, 0, smaller.size());
            // Submitted at once, because queued writes run before the commands that they are submitted with.
            gpu.queue.submit([encoder.finish()]);
        }
        self.buffer = Some(larger);
    }
}
