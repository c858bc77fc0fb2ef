//! Index buffers, which make two triangles of each quad that they name.

use crate::Gpu;

pub(crate) struct Indices {
    pub buffer: wgpu::Buffer,
    pub quads: usize,
}

impl Indices {
    pub(crate) fn of(gpu: &Gpu, quads: impl ExactSizeIterator<Item = u32>) -> Self {
        const QUAD_BYTES: usize = size_of::<[u32; 6]>();
        let count = quads.len();
        let buffer = gpu.buffer("quad indices", count * QUAD_BYTES, wgpu::BufferUsages::INDEX);
        let size = wgpu::BufferSize::new((count * QUAD_BYTES) as u64);
        if let Some(mut bytes) = size.and_then(|size| gpu.queue.write_buffer_with(&buffer, 0, size)) {
            let corners = |quad: u32| bytemuck::cast([0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner));
            bytes.slice(..).into_chunks::<QUAD_BYTES>().0.write_iter(quads.map(corners));
        }
        Self { buffer, quads: count }
    }
}
