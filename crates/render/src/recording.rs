//! Render passes that count what they draw.

use crate::indices::Indices;
use crate::{Gpu, Stats};

pub(crate) struct Recording {
    pub encoder: wgpu::CommandEncoder,
    pub stats: Stats,
}

pub(crate) struct Pass<'a> {
    inner: wgpu::RenderPass<'a>,
    stats: &'a mut Stats,
}

impl Recording {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self { encoder: gpu.device.create_command_encoder(&Default::default()), stats: Stats::default() }
    }

    /// `colour` is a target, and the texture that its samples resolve to if it has several.
    pub(crate) fn pass(
        &mut self,
        colour: Option<(&wgpu::TextureView, Option<&wgpu::TextureView>)>,
        depth: Option<(&wgpu::TextureView, wgpu::StoreOp)>,
        groups: &[&wgpu::BindGroup],
    ) -> Pass<'_> {
        let colour = colour.map(|(view, resolve_target)| {
            let store = if resolve_target.is_some() { wgpu::StoreOp::Discard } else { wgpu::StoreOp::Store };
            let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT), store };
            Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops })
        });
        let mut inner = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: colour.as_slice(),
            depth_stencil_attachment: depth.map(|(view, store)| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        for (index, &group) in (0..).zip(groups) {
            inner.set_bind_group(index, group, &[]);
        }
        Pass { inner, stats: &mut self.stats }
    }
}

impl Pass<'_> {
    fn begin_draw(&mut self, pipeline: &wgpu::RenderPipeline, triangles: u32) {
        self.inner.set_pipeline(pipeline);
        self.stats.draw_calls += 1;
        self.stats.triangles += triangles;
    }

    /// Draws the first so many quads that `indices` names.
    pub(crate) fn quads(
        &mut self,
        pipeline: &wgpu::RenderPipeline,
        vertices: &wgpu::Buffer,
        indices: &Indices,
        count: usize,
    ) {
        self.begin_draw(pipeline, count as u32 * 2);
        self.inner.set_vertex_buffer(0, vertices.slice(..));
        self.inner.set_index_buffer(indices.buffer.slice(..), wgpu::IndexFormat::Uint32);
        self.inner.draw_indexed(0..count as u32 * 6, 0, 0..1);
    }

    /// Draws triangles that the vertex shader places by itself.
    pub(crate) fn cover(&mut self, pipeline: &wgpu::RenderPipeline, triangles: u32) {
        self.begin_draw(pipeline, triangles);
        self.inner.draw(0..triangles * 3, 0..1);
    }
}
