//! Builds the shaders from their parts, and a pipeline for each thing that is drawn.
//!
//! Each layer has a small shader of its own, because a software rasteriser runs every branch of a large one.
//! Rain has pipelines of its own for the same reason.

use ivyholm_scene::Field;
use ivyholm_scene::atlas::TILES_ACROSS;
use ivyholm_scene::mesh::{FIXED_POINT, Layer, Material, Motion, STAGE_STEPS, UNDER_EAVES, Vertex};
use wgpu::{BindingType, SamplerBindingType, TextureSampleType};

use crate::resources::STATES_ACROSS;
use crate::targets::{COLOUR, DEPTH};
use crate::{Gpu, Tier};

macro_rules! wgsl {
    ($($part:literal),+) => { concat!(include_str!("shaders/common.wgsl") $(, include_str!(concat!("shaders/", $part, ".wgsl")))+) };
}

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
            world: layout(&[uniform, sampler, exact, smooth, smooth, smooth, smooth]),
            shadow: layout(&[BindingType::Sampler(SamplerBindingType::Comparison), texture(TextureSampleType::Depth)]),
            picture: layout(&[sampler, smooth]),
        }
    }
}

/// A pass's pipeline for solids, and its pipeline for crowns.
pub(crate) struct Shells {
    pub solid: wgpu::RenderPipeline,
    pub crown: wgpu::RenderPipeline,
}

pub(crate) struct Pipelines {
    pub layers: [wgpu::RenderPipeline; Layer::ALL.len()],
    pub sky: wgpu::RenderPipeline,
    pub shadow: Shells,
    pub mirror: Option<Shells>,
    pub blur: wgpu::RenderPipeline,
    pub finish: wgpu::RenderPipeline,
    /// In place of the water's and the finish, while rain or snow falls.
    pub wet_water: wgpu::RenderPipeline,
    pub wet_finish: wgpu::RenderPipeline,
}

/// What sets one pipeline apart from another.
#[derive(Clone, Copy)]
struct Recipe<'a> {
    source: &'a str,
    entries: (&'a str, &'a str),
    groups: &'a [&'a wgpu::BindGroupLayout],
    has_vertices: bool,
    colour: Option<wgpu::TextureFormat>,
    /// Whether depth is written, if it is tested at all.
    depth: Option<bool>,
    samples: u32,
    blends: bool,
    /// Whether alpha cuts the shape out.
    cuts_out: bool,
    cull: Option<wgpu::Face>,
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu, layouts: &Layouts, tier: Tier, format: wgpu::TextureFormat) -> Self {
        let constants = tier.shader_constants() + &scene_constants();
        let build = |recipe: Recipe| recipe.build(gpu, &format!("{constants}const WET = false;"));
        let build_wet = |recipe: Recipe| recipe.build(gpu, &format!("{constants}const WET = true;"));
        let solid = Recipe {
            source: "",
            entries: ("solid_vertex", "fragment"),
            groups: &[&layouts.world, &layouts.shadow, &layouts.picture],
            has_vertices: true,
            colour: Some(COLOUR),
            depth: Some(true),
            samples: tier.samples(),
            blends: false,
            cuts_out: false,
            cull: Some(wgpu::Face::Back),
        };
        let foliage = Recipe { source: wgsl!("place", "paint", "foliage"), cuts_out: true, cull: None, ..solid };
        let see_through = Recipe { blends: true, depth: Some(false), ..solid };
        let water = Recipe { source: wgsl!("place", "paint", "water"), blends: true, ..solid };
        let layers = Layer::ALL.map(|layer| {
            build(match layer {
                Layer::Roofs => Recipe { source: wgsl!("place", "paint", "roofs"), ..solid },
                Layer::Walls => Recipe { source: wgsl!("place", "paint", "walls"), ..solid },
                Layer::Trim | Layer::Figures => Recipe { source: wgsl!("place", "paint", "trim"), ..solid },
                Layer::Crowns => Recipe { entries: ("vertex", "crown"), ..foliage },
                Layer::Leaves => Recipe { entries: ("vertex", "leaf"), ..foliage },
                Layer::Terrain => Recipe { source: wgsl!("place", "paint", "terrain"), ..solid },
                Layer::Water => water,
                Layer::Openings => Recipe { source: wgsl!("place", "paint", "openings"), ..see_through },
                Layer::Veils => Recipe {
                    source: wgsl!("place", "veils"),
                    entries: ("vertex", "fragment"),
                    cull: None,
                    ..see_through
                },
            })
        });
        let shell =
            Recipe { source: wgsl!("place", "shells"), groups: &[&layouts.world], samples: 1, cull: None, ..solid };
        let screen = Recipe { has_vertices: false, depth: None, source: wgsl!("post"), ..shell };
        let finish = Recipe {
            entries: ("whole", "finish"),
            groups: &[&layouts.world, &layouts.picture, &layouts.picture],
            colour: Some(format),
            ..screen
        };
        Self {
            layers,
            sky: build(Recipe {
                source: wgsl!("sky"),
                entries: ("vertex", "fragment"),
                has_vertices: false,
                depth: Some(false),
                ..solid
            }),
            shadow: Shells {
                solid: build(Recipe { entries: ("solid_shell", "solid_shadow"), colour: None, ..shell }),
                crown: build(Recipe { entries: ("crown_shell", "crown_shadow"), colour: None, ..shell }),
            },
            mirror: tier.has_reflections().then(|| Shells {
                solid: build(Recipe {
                    entries: ("solid_shell", "solid_image"),
                    cull: Some(wgpu::Face::Front),
                    ..shell
                }),
                crown: build(Recipe { entries: ("crown_shell", "crown_image"), ..shell }),
            }),
            blur: build(Recipe { entries: ("bands", "blur"), groups: &[&layouts.world, &layouts.picture], ..screen }),
            finish: build(finish),
            wet_water: build_wet(water),
            wet_finish: build_wet(finish),
        }
    }
}

impl Recipe<'_> {
    fn build(self, gpu: &Gpu, constants: &str) -> wgpu::RenderPipeline {
        const ATTRIBUTES: [wgpu::VertexAttribute; 6] = wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Unorm8x4, 3 => Sint16x2, 4 => Sint16x4, 5 => Uint8x4];
        let (label, source) =
            (Some(self.entries.1), wgpu::ShaderSource::Wgsl(format!("{constants}{}", self.source).into()));
        let module = &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
        let groups: Vec<_> = self.groups.iter().copied().map(Some).collect();
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &groups,
            immediate_size: 0,
        });
        let vertices = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &ATTRIBUTES,
        })];
        let blend = self.blends.then_some(wgpu::BlendState::ALPHA_BLENDING);
        let targets: Vec<_> =
            self.colour.iter().map(|&format| Some(wgpu::ColorTargetState { blend, ..format.into() })).collect();
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(self.entries.0),
                compilation_options: Default::default(),
                buffers: if self.has_vertices { &vertices } else { &[] },
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(self.entries.1),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            primitive: wgpu::PrimitiveState { cull_mode: self.cull, ..Default::default() },
            depth_stencil: self.depth.map(|writes| wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(writes),
                depth_compare: Some(wgpu::CompareFunction::LessEqual),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: self.samples,
                alpha_to_coverage_enabled: self.cuts_out && self.samples > 1,
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}

/// The numbers that the scene and the shaders must agree on, written from the scene's own.
fn scene_constants() -> String {
    use Material::*;
    let materials = [
        Plain, Brick, Planks, Stone, Tiles, Paving, Rock, Round, Lamp, Shade, Offer, Waterfall, Highlight, Splash,
        Smoke, Cloud, Timbered, Glow, Beam,
    ];
    let motions = [Motion::Shell, Motion::Sprout, Motion::Tree, Motion::Ivy, Motion::Figure];
    let named = materials.map(|material| (format!("{material:?}"), u32::from(material as u8))).into_iter();
    let named = named.chain(motions.map(|motion| (format!("{motion:?}"), motion.code().into())));
    let whole = [
        ("DETAIL", Motion::Detail(0).code().into()),
        ("UNDER_EAVES", UNDER_EAVES.into()),
        ("STATES_ACROSS", STATES_ACROSS),
        ("TILES_ACROSS", TILES_ACROSS as u32),
        ("NEEDLES_TILE", ivyholm_scene::atlas::Tile::Needles as u32),
        ("IVY_TILE", ivyholm_scene::atlas::Tile::Ivy as u32),
        ("GRASS_TILE", ivyholm_scene::atlas::Tile::Grass as u32),
        ("FLOWERS_TILE", ivyholm_scene::atlas::Tile::Flowers as u32),
        ("CLOUD_TILE", ivyholm_scene::atlas::Tile::Cloud as u32),
    ];
    let real = [
        ("FIXED_POINT", FIXED_POINT),
        ("STAGE_STEPS", STAGE_STEPS),
        ("FLOOR", ivyholm_scene::FLOOR),
        ("BASE", ivyholm_scene::BASE),
        ("FIELD_WIDTH", Field::WIDTH),
        ("SQUEEZE", Field::SQUEEZE),
        ("TOWN_REACH", Field::TOWN_REACH),
    ];
    let whole = named.chain(whole.map(|(name, value)| (name.to_owned(), value)));
    whole
        .map(|(name, value)| format!("const {} = {value}u;\n", name.to_uppercase()))
        .chain(real.map(|(name, value)| format!("const {name} = {value:?};\n")))
        .collect()
}
