//! The textures that a frame is drawn into on its way to the screen.

use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::TextureUsages;

use crate::gpu::TextureShape;
use crate::layouts::Layouts;
use crate::{Gpu, Tier};

pub(crate) const COLOUR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub(crate) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// The underpainting has about this many pixels on its shorter side, and at most half as many as the scene.
const UNDERPAINT_SIDE: u32 = 170;

fn target(gpu: &Gpu, label: &str, shape: TextureShape, is_read: bool) -> wgpu::TextureView {
    let read = if is_read { TextureUsages::TEXTURE_BINDING } else { TextureUsages::empty() };
    gpu.texture(label, shape, TextureUsages::RENDER_ATTACHMENT | read).create_view(&Default::default())
}

fn smooth_sampler(gpu: &Gpu, compare: Option<wgpu::CompareFunction>) -> wgpu::Sampler {
    let filter = wgpu::FilterMode::Linear;
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: filter,
        min_filter: filter,
        compare,
        lod_max_clamp: 0.0,
        ..Default::default()
    })
}

/// The sun's view. It is drawn again only when the scene or the sun has changed.
pub(crate) struct ShadowMap {
    pub view: wgpu::TextureView,
    pub group: wgpu::BindGroup,
    /// For a remote view, in which a texel is no larger than about a pixel.
    pub unfiltered: wgpu::BindGroup,
    pub size: u32,
    /// The projection with which it was last drawn, while that drawing holds.
    pub drawn_with: Option<glam::Mat4>,
}

impl ShadowMap {
    pub(crate) fn new(gpu: &Gpu, layouts: &Layouts, tier: Tier) -> Self {
        let size = tier.shadow_size().min(gpu.largest_texture());
        let view = target(gpu, "shadows", TextureShape::new(UVec2::splat(size), DEPTH), true);
        let compare = Some(wgpu::CompareFunction::LessEqual);
        let sampler = smooth_sampler(gpu, compare);
        let nearest =
            gpu.device.create_sampler(&wgpu::SamplerDescriptor { compare, lod_max_clamp: 0.0, ..Default::default() });
        Self {
            group: gpu.bind(&layouts.shadow, &[Sampler(&sampler), TextureView(&view)]),
            unfiltered: gpu.bind(&layouts.shadow, &[Sampler(&nearest), TextureView(&view)]),
            view,
            size,
            drawn_with: None,
        }
    }
}

/// A texture that one pass draws and a later one reads.
pub(crate) struct Picture {
    pub view: wgpu::TextureView,
    pub group: wgpu::BindGroup,
}

pub(crate) struct Targets {
    pub size: UVec2,
    pub scene: Picture,
    /// For reading the scene pixel for pixel, which software does in a quarter of the time.
    pub unfiltered_scene: wgpu::BindGroup,
    pub multisampled: Option<wgpu::TextureView>,
    pub depth: wgpu::TextureView,
    /// What the sea is given: the reflection, or on a frugal tier its own underpainting.
    pub mirror: Picture,
    pub mirror_depth: wgpu::TextureView,
    pub blurred: Picture,
}

impl Targets {
    pub(crate) fn new(gpu: &Gpu, layouts: &Layouts, tier: Tier, size: UVec2) -> Self {
        let sampler = smooth_sampler(gpu, None);
        let picture = |label, size| {
            let view = target(gpu, label, TextureShape::new(size, COLOUR), true);
            Picture { group: gpu.bind(&layouts.picture, &[Sampler(&sampler), TextureView(&view)]), view }
        };
        let sampled = |format| TextureShape { samples: tier.samples(), ..TextureShape::new(size, format) };
        let half = (size + 1) / 2;
        let mirror_size = match tier {
            Tier::High => size,
            _ if tier.has_reflections() => half,
            Tier::Lowest => (size * UNDERPAINT_SIDE / size.min_element()).min(half),
            _ => UVec2::ONE,
        };
        let (scene, nearest) = (
            picture("scene", size),
            gpu.device.create_sampler(&wgpu::SamplerDescriptor { lod_max_clamp: 0.0, ..Default::default() }),
        );
        Self {
            size,
            unfiltered_scene: gpu.bind(&layouts.picture, &[Sampler(&nearest), TextureView(&scene.view)]),
            scene,
            multisampled: (tier.samples() > 1).then(|| target(gpu, "samples", sampled(COLOUR), false)),
            depth: target(gpu, "depth", sampled(DEPTH), false),
            mirror: picture("mirror", mirror_size),
            mirror_depth: target(gpu, "mirror depth", TextureShape::new(mirror_size, DEPTH), false),
            blurred: picture("blurred", if tier.is_frugal() { UVec2::ONE } else { half }),
        }
    }
}
