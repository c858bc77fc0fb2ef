//! Builds a pipeline for each thing that is drawn.
//!
//! Most are built when they are first drawn with, so the first picture does not wait for rain's.

use std::cell::RefCell;

use ivyholm_scene::mesh::Layer;

use crate::layouts::Layouts;
use crate::packing::{ATTRIBUTES, Packed};
use crate::recipes::{Height, Job, Recipe, Visibility};
use crate::targets::DEPTH;
use crate::{Gpu, Tier};

const COVERED: wgpu::BlendComponent = wgpu::BlendComponent {
    src_factor: wgpu::BlendFactor::Zero,
    dst_factor: wgpu::BlendFactor::OneMinusSrcAlpha,
    operation: wgpu::BlendOperation::Add,
};

pub(crate) struct Pipelines {
    gpu: Gpu,
    layouts: Layouts,
    tier: Tier,
    /// Of the target that the finish draws into.
    format: wgpu::TextureFormat,
    built: RefCell<Vec<(Job, wgpu::RenderPipeline)>>,
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu, layouts: &Layouts, tier: Tier, format: wgpu::TextureFormat) -> Self {
        Self { gpu: gpu.clone(), layouts: layouts.clone(), tier, format, built: RefCell::default() }
    }

    /// The first house must not wait for its shaders. Software compiles at the first draw whatever is done here.
    pub(crate) fn build_the_usual(&self) {
        if !self.gpu.is_software() {
            for layer in Layer::ALL {
                drop(self.get(Job::of_layer(layer, Visibility::USUAL)));
            }
        }
    }

    pub(crate) fn get(&self, job: Job) -> wgpu::RenderPipeline {
        let mut built = self.built.borrow_mut();
        let place = built.iter().position(|(known, _)| *known == job).unwrap_or_else(|| {
            built.push((job, self.build(job)));
            built.len() - 1
        });
        built[place].1.clone()
    }

    fn build(&self, job: Job) -> wgpu::RenderPipeline {
        let (gpu, recipe) = (&self.gpu, Recipe::of(job, self.tier, self.format));
        let (label, source) = (Some(recipe.entries.1), wgpu::ShaderSource::Wgsl(recipe.wgsl().into()));
        let module = &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
        let groups: Vec<_> = recipe.groups.iter().map(|&group| Some(self.layouts.of(group))).collect();
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &groups,
            immediate_size: 0,
        });
        let vertices = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Packed>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &ATTRIBUTES,
        })];
        let blend = recipe.blends.then_some(wgpu::BlendState { alpha: COVERED, ..wgpu::BlendState::ALPHA_BLENDING });
        let write_mask = if recipe.height == Height::Kept { wgpu::ColorWrites::COLOR } else { wgpu::ColorWrites::ALL };
        let targets: Vec<_> =
            recipe.colour.iter().map(|&format| Some(wgpu::ColorTargetState { format, blend, write_mask })).collect();
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(recipe.entries.0),
                compilation_options: Default::default(),
                buffers: if recipe.has_vertices { &vertices } else { &[] },
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(recipe.entries.1),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            primitive: wgpu::PrimitiveState { cull_mode: recipe.cull, ..Default::default() },
            depth_stencil: recipe.depth.map(|writes| wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(writes),
                depth_compare: Some(wgpu::CompareFunction::LessEqual),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: recipe.samples,
                alpha_to_coverage_enabled: recipe.cuts_out && recipe.samples > 1,
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On Windows this is where every shader meets FXC, and on macOS the Metal compiler.
    #[test]
    fn this_systems_own_compilers_take_every_shader() {
        for &backends in Gpu::NATIVE_BACKENDS {
            let gpu = pollster::block_on(Gpu::open_on(backends)).unwrap();
            for tier in Tier::ALL {
                let pipelines = Pipelines::new(&gpu, &Layouts::new(&gpu), tier, wgpu::TextureFormat::Bgra8Unorm);
                for job in Job::all() {
                    pipelines.get(job);
                    gpu.check().unwrap_or_else(|error| panic!("{job:?} at {tier:?} on {}: {error}", gpu.name()));
                }
            }
        }
    }
}
