//! Index buffers, which make two triangles of each quad that they name.

use crate::Gpu;

pub(crate) struct Indices {
    pub buffer: wgpu::Buffer,
    pub quads: usize,
}

impl Indices {
    pub(crate) fn of(gpu: &Gpu, quads: impl Iterator<Item = u32>) -> Self {
        let indices: Vec<[u32; 6]> = quads.map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner)).collect();
        let buffer = gpu.buffer("quad indices", size_of_val(&indices[..]), wgpu::BufferUsages::INDEX);
        gpu.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(&indices));
        Self { buffer, quads: indices.len() }
    }
}
