//! Index buffers, which make two triangles of each quad that they name.

use crate::Gpu;

pub(crate) struct Indices {
    pub buffer: wgpu::Buffer,
    pub quads: usize,
}

impl Indices {
    /// `None` if there are no quads.
    pub(crate) fn of(gpu: &Gpu, quads: &[u32]) -> Option<Self> {
        const QUAD_BYTES: usize = size_of::<[u32; 6]>();
        let size = wgpu::BufferSize::new((quads.len() * QUAD_BYTES) as u64)?;
        let buffer = gpu.buffer("quad indices", quads.len() * QUAD_BYTES, wgpu::BufferUsages::INDEX);
        let corners = |quad: &u32| bytemuck::cast([0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner));
        let mut bytes = gpu.queue.write_buffer_with(&buffer, 0, size)?;
        bytes.slice(..).into_chunks::<QUAD_BYTES>().0.write_iter(quads.iter().map(corners));
        drop(bytes);
        Some(Self { buffer, quads: quads.len() })
    }
}
