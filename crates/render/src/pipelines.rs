//! Builds the shaders from their parts, and a pipeline for each thing that is drawn.
//!
//! Each job has a small shader of its own, because a software rasteriser runs every branch of a large one. Most pipelines
//! are built when they are first drawn with, so the first picture does not wait for rain's.

use std::cell::RefCell;

use ivyholm_scene::mesh::{Layer, Vertex};

use crate::constants::scene_constants;
use crate::layouts::Layouts;
use crate::targets::{COLOUR, DEPTH};
use crate::{Gpu, Tier};

/// The common part and these, from `shaders/` by way of the build script.
macro_rules! wgsl {
    (@read $part:literal) => { include_str!(concat!(env!("OUT_DIR"), "/", $part, ".wgsl")) };
    ($($part:literal),+) => { concat!(wgsl!(@read "common") $(, wgsl!(@read $part))+) };
}

/// What a pipeline draws.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Job {
    Layer(Layer),
    /// The plainer way of a frugal tier. Trim stands for all solids.
    Afar(Layer),
    WetWater,
    Sky,
    Shadow {
        of_crowns: bool,
    },
    Reflection {
        of_crowns: bool,
    },
    Blur,
    Finish {
        is_wet: bool,
    },
}

/// What, besides the tier, chooses among a layer's pipelines.
#[derive(Clone, Copy)]
pub(crate) struct Visibility {
    pub is_wet: bool,
    pub is_afar: bool,
}

impl Job {
    pub(crate) fn of_layer(layer: Layer, Visibility { is_wet, is_afar }: Visibility) -> Self {
        match layer {
            Layer::Water if is_wet => Self::WetWater,
            Layer::Roofs | Layer::Walls | Layer::Trim if is_afar => Self::Afar(Layer::Trim),
            Layer::Crowns | Layer::Leaves | Layer::Terrain | Layer::Openings if is_afar => Self::Afar(layer),
            _ => Self::Layer(layer),
        }
    }
}

pub(crate) struct Pipelines {
    gpu: Gpu,
    layouts: Layouts,
    tier: Tier,
    /// Of the target that the finish draws into.
    format: wgpu::TextureFormat,
    built: RefCell<Vec<(Job, wgpu::RenderPipeline)>>,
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
        let pipelines = Self { gpu: gpu.clone(), layouts: layouts.clone(), tier, format, built: RefCell::default() };
        // The first house must not wait for its shaders. Software compiles at the first draw whatever is done here.
        if !gpu.is_software() {
            Layer::ALL.into_iter().for_each(|layer| drop(pipelines.get(Job::Layer(layer))));
        }
        pipelines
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
        let Layouts { world, shadow, picture } = &self.layouts;
        let (for_blur, for_finish) = ([world, picture], [world, picture, picture]);
        let solid = Recipe {
            source: "",
            entries: ("solid_vertex", "fragment"),
            groups: &[world, shadow, picture],
            has_vertices: true,
            colour: Some(COLOUR),
            depth: Some(true),
            samples: self.tier.samples(),
            blends: false,
            cuts_out: false,
            cull: Some(wgpu::Face::Back),
        };
        let see_through = Recipe { blends: true, depth: Some(false), ..solid };
        let plain = Recipe { entries: ("vertex", "fragment"), cull: None, ..solid };
        let foliage = Recipe { source: wgsl!("place", "paint", "foliage", "sprigs"), cuts_out: true, ..plain };
        let trim = Recipe { source: wgsl!("place", "paint", "trim"), ..solid };
        let land = Recipe { source: wgsl!("place", "paint", "terrain", "afar"), ..solid };
        let openings = Recipe { source: wgsl!("place", "paint", "openings", "afar_openings"), ..see_through };
        let shell = Recipe { source: wgsl!("place", "shells"), groups: &[world], samples: 1, ..plain };
        let screen = Recipe { source: wgsl!("post"), has_vertices: false, depth: None, ..shell };
        let recipe = match job {
            Job::Layer(Layer::Roofs) => Recipe { source: wgsl!("place", "paint", "roofs"), ..solid },
            Job::Layer(Layer::Walls) => Recipe { source: wgsl!("place", "paint", "walls"), ..solid },
            Job::Layer(Layer::Trim) => trim,
            Job::Layer(Layer::Figures) => trim.entering("figure_vertex", "fragment"),
            Job::Layer(Layer::Crowns) => foliage.entering("vertex", "crown"),
            Job::Layer(Layer::Leaves) if self.tier.is_frugal() => foliage.entering("flat_sprig", "cut_sprig"),
            Job::Layer(Layer::Leaves) => foliage.entering("vertex", "leaf"),
            Job::Layer(Layer::Terrain) => land,
            Job::Layer(Layer::Water) | Job::WetWater => {
                Recipe { source: wgsl!("place", "paint", "water"), blends: true, ..solid }
            }
            Job::Layer(Layer::Openings) => openings,
            Job::Layer(Layer::Veils) => {
                Recipe { source: wgsl!("place", "veils"), blends: true, depth: Some(false), ..plain }
            }
            Job::Afar(Layer::Crowns) => foliage.entering("round_sprig", "far_crown"),
            Job::Afar(Layer::Leaves) => foliage.entering("flat_sprig", "far_leaf"),
            Job::Afar(Layer::Terrain) => land.entering("land", "face"),
            Job::Afar(Layer::Openings) => openings.entering("opening", "framed"),
            Job::Afar(_) => land.entering("masonry", "face"),
            Job::Sky => Recipe { source: wgsl!("sky"), has_vertices: false, depth: Some(false), ..plain },
            Job::Shadow { of_crowns: false } => {
                Recipe { colour: None, ..shell.entering("solid_shell", "solid_shadow") }
            }
            Job::Shadow { of_crowns: true } => Recipe { colour: None, ..shell.entering("crown_shell", "crown_shadow") },
            Job::Reflection { of_crowns: false } => {
                Recipe { cull: Some(wgpu::Face::Front), ..shell.entering("solid_shell", "solid_image") }
            }
            Job::Reflection { of_crowns: true } => shell.entering("crown_shell", "crown_image"),
            Job::Blur => Recipe { groups: &for_blur, ..screen.entering("bands", "blur") },
            Job::Finish { .. } => {
                Recipe { groups: &for_finish, colour: Some(self.format), ..screen.entering("whole", "finish") }
            }
        };
        let is_wet = matches!(job, Job::WetWater | Job::Finish { is_wet: true });
        recipe.build(&self.gpu, &format!("{}{}const WET = {is_wet};", self.tier.shader_constants(), scene_constants()))
    }
}

impl Recipe<'_> {
    fn entering(self, vertex: &'static str, fragment: &'static str) -> Self {
        Self { entries: (vertex, fragment), ..self }
    }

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
