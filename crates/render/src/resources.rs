//! The textures and uniforms that do not depend on the size of the picture.

use glam::UVec2;
use ivyholm_scene::atlas::{self, Image};
use ivyholm_scene::{Changes, Drawing, ShadingMap, Skyline};
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::TextureFormat::{Rgba8Unorm, Rgba32Float};

use crate::Gpu;
use crate::globals::Globals;
use crate::gpu::TextureShape;
use crate::layouts::Layouts;

/// Cell states in a row of their texture, two texels each. There are as many rows, which is room for any drawing.
pub(crate) const STATES_ACROSS: u32 = 64;

pub(crate) struct Resources {
    /// For the camera, the sun and the mirror.
    pub eyes: [(wgpu::Buffer, wgpu::BindGroup); 3],
    states: wgpu::Texture,
    ground: wgpu::Texture,
    town: wgpu::Texture,
    skyline: wgpu::Texture,
}

impl Resources {
    pub(crate) fn new(gpu: &Gpu, layouts: &Layouts) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let picture = |label, mut image: Image, mips| {
            let shape = TextureShape { mips, ..TextureShape::new(UVec2::splat(image.size as u32), Rgba8Unorm) };
            let texture = gpu.texture(label, shape, usage);
            for mip in 0..mips {
                let size = image.size as u32;
                write(gpu, &texture, mip, (UVec2::ZERO, UVec2::splat(size)), image.texels.as_flattened(), size * 4);
                image = image.halved();
            }
            texture
        };

        let states = gpu.texture(
            "cell states",
            TextureShape::new(UVec2::new(STATES_ACROSS * 2, STATES_ACROSS), Rgba32Float),
            usage,
        );
        let map = |label, size| gpu.texture(label, TextureShape::new(UVec2::splat(size), Rgba8Unorm), usage);
        let [ground, town] = ["ground", "town"].map(|label| map(label, ShadingMap::SIZE));
        let skyline = map("skyline", Skyline::SIZE);
        let (sheet, noise) = (picture("sheet", atlas::sheet(), 6), picture("noise", atlas::noise(), 1));
        let views =
            [&states, &sheet, &noise, &ground, &town, &skyline].map(|texture| texture.create_view(&Default::default()));
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let eyes = [(); 3].map(|()| {
            let uniform = gpu.buffer("globals", size_of::<Globals>(), wgpu::BufferUsages::UNIFORM);
            let mut resources = vec![uniform.as_entire_binding(), Sampler(&sampler)];
            resources.extend(views.iter().map(TextureView));
            let group = gpu.bind(&layouts.world, &resources);
            (uniform, group)
        });
        Self { eyes, states, ground, town, skyline }
    }

    pub(crate) fn update(&self, gpu: &Gpu, scene: &Drawing, changes: &Changes) {
        let maps = [
            (changes.ground, &self.ground, scene.ground_map().bytes()),
            (changes.town, &self.town, scene.town_map().bytes()),
            (changes.skyline, &self.skyline, scene.skyline().bytes()),
        ];
        for (patch, texture, bytes) in maps {
            let (Some(patch), row) = (patch, texture.width() * 4) else { continue };
            let first = (patch.start.y * row + patch.start.x * 4) as usize;
            write(gpu, texture, 0, (patch.start, patch.end - patch.start), &bytes[first..], row);
        }
        if changes.states || changes.poses {
            let size = UVec2::new(self.states.width(), (scene.states().len() as u32).div_ceil(STATES_ACROSS));
            let mut bytes = bytemuck::cast_slice::<_, u8>(scene.states()).to_vec();
            bytes.resize(size.element_product() as usize * 16, 0);
            write(gpu, &self.states, 0, (UVec2::ZERO, size), &bytes, size.x * 16);
        }
    }
}

fn write(gpu: &Gpu, texture: &wgpu::Texture, mip_level: u32, (start, size): (UVec2, UVec2), bytes: &[u8], row: u32) {
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo {
            mip_level,
            origin: wgpu::Origin3d { x: start.x, y: start.y, z: 0 },
            ..texture.as_image_copy()
        },
        bytes,
        wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row), rows_per_image: None },
        wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
    );
}
