//! The three kinds of bind group.

use wgpu::{BindingType, SamplerBindingType, TextureSampleType};

use crate::Gpu;

#[derive(Clone, Copy)]
pub(crate) enum Group {
    World,
    Shadow,
    Picture,
}

#[derive(Clone)]
pub(crate) struct Layouts {
    pub world: wgpu::BindGroupLayout,
    pub shadow: wgpu::BindGroupLayout,
    pub picture: wgpu::BindGroupLayout,
}

impl Layouts {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let layout = |types: &[BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entries: Vec<_> = (0..)
                .zip(types)
                .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
                .collect();
            gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let texture = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let [exact, smooth] = [false, true].map(|filterable| texture(TextureSampleType::Float { filterable }));
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let sampler = BindingType::Sampler(SamplerBindingType::Filtering);
        Self {
            world: layout(&[uniform, sampler, exact, smooth, smooth, smooth, smooth, smooth]),
            shadow: layout(&[BindingType::Sampler(SamplerBindingType::Comparison), texture(TextureSampleType::Depth)]),
            picture: layout(&[sampler, smooth]),
        }
    }

    pub(crate) fn of(&self, group: Group) -> &wgpu::BindGroupLayout {
        match group {
            Group::World => &self.world,
            Group::Shadow => &self.shadow,
            Group::Picture => &self.picture,
        }
    }
}
