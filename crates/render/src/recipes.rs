//! The shader and the state for each thing that is drawn. Nothing here needs a device.
//!
//! Each job has a small shader of its own, because a software rasteriser runs every branch of a large one.

use ivyholm_scene::mesh::Layer;

use crate::Tier;
use crate::constants::scene_constants;
use crate::layouts::Group;
use crate::targets::COLOUR;

/// The common part and these, from `shaders/` by way of the build script.
macro_rules! wgsl {
    (@read $part:literal) => { include_str!(concat!(env!("OUT_DIR"), "/", $part, ".wgsl")) };
    ($($part:literal),+) => { concat!(wgsl!(@read "common") $(, wgsl!(@read $part))+) };
}

/// What a pipeline draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Job {
    Layer(Layer),
    /// The plainer way of a frugal tier. Trim stands for all solids.
    Afar(Layer),
    /// The sea in the rain, or as it is seen from the street.
    Water(Visibility),
    Sky {
        is_on_foot: bool,
    },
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Visibility {
    pub is_wet: bool,
    pub is_afar: bool,
    pub is_on_foot: bool,
}

impl Job {
    /// Every job that a frame can ask for.
    #[cfg(test)]
    pub(crate) fn all() -> Vec<Self> {
        let mut jobs = vec![Self::Blur];
        for flag in [false, true] {
            jobs.extend([
                Self::Sky { is_on_foot: flag },
                Self::Water(Visibility { is_wet: flag, is_afar: false, is_on_foot: true }),
                Self::Shadow { of_crowns: flag },
                Self::Reflection { of_crowns: flag },
                Self::Finish { is_wet: flag },
            ]);
            for job in Layer::ALL
                .map(|layer| Self::of_layer(layer, Visibility { is_wet: flag, is_afar: flag, is_on_foot: false }))
            {
                jobs.extend((!jobs.contains(&job)).then_some(job));
            }
        }
        jobs
    }

    pub(crate) fn of_layer(layer: Layer, Visibility { is_wet, is_afar, is_on_foot }: Visibility) -> Self {
        match layer {
            Layer::Water if is_wet || is_on_foot => Self::Water(Visibility { is_wet, is_afar: false, is_on_foot }),
            Layer::Roofs | Layer::Walls | Layer::Trim if is_afar => Self::Afar(Layer::Trim),
            Layer::Crowns | Layer::Leaves | Layer::Terrain | Layer::Openings if is_afar => Self::Afar(layer),
            _ => Self::Layer(layer),
        }
    }
}

/// What a job does to the scene's alpha, which holds each pixel's height.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Height {
    Written,
    /// It has no outline of its own, and is blurred with what is behind it.
    Kept,
    /// It goes back to sea level, so that nothing under the sea is outlined.
    Covered,
}

/// What sets one pipeline apart from another.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    source: &'static str,
    tier: Tier,
    is_wet: bool,
    is_on_foot: bool,
    /// The vertex shader and the fragment shader.
    pub entries: (&'static str, &'static str),
    pub groups: &'static [Group],
    pub has_vertices: bool,
    pub colour: Option<wgpu::TextureFormat>,
    /// Whether depth is written, if it is tested at all.
    pub depth: Option<bool>,
    pub samples: u32,
    pub blends: bool,
    /// Whether alpha cuts the shape out.
    pub cuts_out: bool,
    pub height: Height,
    pub cull: Option<wgpu::Face>,
}

impl Recipe {
    /// `format` is that of the target which the finish draws into.
    pub(crate) fn of(job: Job, tier: Tier, format: wgpu::TextureFormat) -> Self {
        use Group::{Picture, Shadow, World};
        let solid = Recipe {
            source: "",
            tier,
            is_wet: matches!(job, Job::Water(Visibility { is_wet: true, .. }) | Job::Finish { is_wet: true }),
            is_on_foot: matches!(job, Job::Water(Visibility { is_on_foot: true, .. }) | Job::Sky { is_on_foot: true }),
            entries: ("solid_vertex", "fragment"),
            groups: &[World, Shadow, Picture],
            has_vertices: true,
            colour: Some(COLOUR),
            depth: Some(true),
            samples: tier.samples(),
            blends: false,
            cuts_out: false,
            height: match job {
                Job::Layer(Layer::Water) | Job::Water(_) => Height::Covered,
                Job::Layer(layer) | Job::Afar(layer)
                    if matches!(layer, Layer::Leaves | Layer::Openings | Layer::Translucent) =>
                {
                    Height::Kept
                }
                _ => Height::Written,
            },
            cull: Some(wgpu::Face::Back),
        };
        let see_through = Recipe { blends: true, depth: Some(false), ..solid };
        let plain = Recipe { entries: ("vertex", "fragment"), cull: None, ..solid };
        let foliage =
            Recipe { source: wgsl!("place", "paint", "seasons", "foliage", "sprigs"), cuts_out: true, ..plain };
        let trim = Recipe { source: wgsl!("place", "paint", "trim"), ..solid };
        let land = Recipe { source: wgsl!("place", "paint", "terrain", "afar"), ..solid };
        let openings = Recipe { source: wgsl!("place", "paint", "openings", "afar_openings"), ..see_through };
        let shell = Recipe { source: wgsl!("place", "seasons", "shells"), groups: &[World], samples: 1, ..plain };
        let screen = Recipe { source: wgsl!("outline", "post"), has_vertices: false, depth: None, ..shell };
        match job {
            Job::Layer(Layer::Roofs) => Recipe { source: wgsl!("place", "paint", "roofs"), ..solid },
            Job::Layer(Layer::Walls) => Recipe { source: wgsl!("place", "paint", "walls"), ..solid },
            Job::Layer(Layer::Trim) => trim,
            Job::Layer(Layer::Figures) => trim.entering("figure_vertex", "fragment"),
            Job::Layer(Layer::Crowns) => foliage.entering("crown_vertex", "crown"),
            Job::Layer(Layer::Leaves) if tier <= Tier::Low => foliage.entering("flat_sprig", "cut_sprig"),
            Job::Layer(Layer::Leaves) => foliage.entering("vertex", "leaf"),
            Job::Layer(Layer::Terrain) => land,
            Job::Layer(Layer::Water) | Job::Water(_) => {
                Recipe { source: wgsl!("place", "paint", "air", "water"), blends: true, ..solid }
            }
            Job::Layer(Layer::Openings) => openings,
            Job::Layer(Layer::Translucent) => {
                Recipe { source: wgsl!("place", "translucent"), blends: true, depth: Some(false), ..plain }
            }
            Job::Afar(Layer::Crowns) => foliage.entering("round_sprig", "far_crown"),
            Job::Afar(Layer::Leaves) => foliage.entering("flat_sprig", "far_leaf"),
            Job::Afar(Layer::Terrain) => land.entering("land", "face"),
            Job::Afar(Layer::Openings) => openings.entering("opening", "framed"),
            Job::Afar(_) => land.entering("masonry", "face"),
            Job::Sky { .. } => Recipe { source: wgsl!("air", "sky"), has_vertices: false, depth: Some(false), ..plain },
            Job::Shadow { of_crowns: false } => {
                Recipe { colour: None, ..shell.entering("solid_shell", "solid_shadow") }
            }
            Job::Shadow { of_crowns: true } => Recipe { colour: None, ..shell.entering("crown_shell", "crown_shadow") },
            Job::Reflection { of_crowns: false } => {
                Recipe { cull: Some(wgpu::Face::Front), ..shell.entering("solid_shell", "solid_image") }
            }
            Job::Reflection { of_crowns: true } => shell.entering("crown_shell", "crown_image"),
            Job::Blur => Recipe { groups: &[World, Picture], ..screen.entering("bands", "blur") },
            Job::Finish { .. } => Recipe {
                groups: &[World, Picture, Picture],
                colour: Some(format),
                ..screen.entering("whole", "finish")
            },
        }
    }

    fn entering(self, vertex: &'static str, fragment: &'static str) -> Self {
        Self { entries: (vertex, fragment), ..self }
    }

    /// The whole shader, with its constants.
    pub(crate) fn wgsl(&self) -> String {
        let Self { is_wet, is_on_foot, source, .. } = self;
        format!(
            "{}{}const WET = {is_wet};const ON_FOOT = {is_on_foot};{source}",
            self.tier.shader_constants(),
            scene_constants()
        )
    }
}
