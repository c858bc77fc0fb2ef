//! The shader and the state for each thing that is drawn. Nothing here needs a device.
//!
//! Each job has a small shader of its own, because a software rasteriser runs every branch of a large one.

use ivyholm_scene::mesh::Layer;

use crate::Tier;
use crate::constants::scene_constants;
use crate::layouts::Group;
use crate::targets::COLOUR;
use crate::tier::Remoteness;

/// The common part and these, from `shaders/` by way of the build script.
macro_rules! wgsl {
    (@read $part:literal) => { include_str!(concat!(env!("OUT_DIR"), "/", $part, ".wgsl")) };
    ($($part:literal),+) => { &[wgsl!(@read "common") $(, wgsl!(@read $part))+] };
}

/// What a pipeline draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Job {
    Layer(Layer),
    /// The plainer way of a frugal tier. Trim stands for all solids.
    Afar(Layer),
    Water {
        is_wet: bool,
        is_on_foot: bool,
    },
    Sky {
        is_on_foot: bool,
    },
    /// The sky or the sea, small and without its fine marks.
    Underpaint {
        of_sea: bool,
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
    pub remoteness: Remoteness,
    pub is_on_foot: bool,
}

impl Visibility {
    pub(crate) const USUAL: Self = Self { is_wet: false, remoteness: Remoteness::Near, is_on_foot: false };
}

impl Job {
    /// Every job that a frame can ask for.
    #[cfg(test)]
    pub(crate) fn all() -> Vec<Self> {
        let mut jobs = vec![Self::Blur, Self::Afar(Layer::Trim)];
        for (flag, remoteness) in [(false, Remoteness::Near), (true, Remoteness::Afar)] {
            jobs.extend([
                Self::Sky { is_on_foot: flag },
                Self::Water { is_wet: flag, is_on_foot: true },
                Self::Underpaint { of_sea: flag },
                Self::Shadow { of_crowns: flag },
                Self::Reflection { of_crowns: flag },
                Self::Finish { is_wet: flag },
            ]);
            for layer in Layer::ALL {
                let job = Self::of_layer(layer, Visibility { is_wet: flag, remoteness, is_on_foot: false });
                jobs.extend((!jobs.contains(&job)).then_some(job));
            }
        }
        jobs
    }

    pub(crate) fn of_layer(layer: Layer, Visibility { is_wet, remoteness, is_on_foot }: Visibility) -> Self {
        match layer {
            Layer::Water => Self::Water { is_wet, is_on_foot },
            Layer::Figures => Self::Layer(Layer::Trim),
            Layer::Roofs | Layer::Leaves | Layer::Openings if remoteness > Remoteness::Near => Self::Afar(layer),
            Layer::Crowns | Layer::Terrain if remoteness == Remoteness::Afar => Self::Afar(layer),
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
    parts: &'static [&'static str],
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
            parts: &[],
            tier,
            is_wet: matches!(job, Job::Water { is_wet: true, .. } | Job::Finish { is_wet: true }),
            is_on_foot: matches!(job, Job::Water { is_on_foot: true, .. } | Job::Sky { is_on_foot: true }),
            entries: ("solid_vertex", "fragment"),
            groups: &[World, Shadow, Picture],
            has_vertices: true,
            colour: Some(COLOUR),
            depth: Some(true),
            samples: tier.samples(),
            blends: false,
            cuts_out: false,
            height: match job {
                Job::Water { .. } => Height::Covered,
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
            Recipe { parts: wgsl!("place", "paint", "seasons", "foliage", "sprigs"), cuts_out: true, ..plain };
        let trim = Recipe { parts: wgsl!("place", "paint", "surface", "trim"), ..solid };
        let land = Recipe { parts: wgsl!("place", "paint", "surface", "terrain", "afar"), ..solid };
        let openings = Recipe { parts: wgsl!("place", "paint", "surface", "openings", "afar_openings"), ..see_through };
        let sea = Recipe { parts: wgsl!("place", "paint", "surface", "air", "water", "foam"), blends: true, ..solid };
        let sky = Recipe { parts: wgsl!("air", "sky"), has_vertices: false, depth: Some(false), ..plain };
        let shell = Recipe { parts: wgsl!("place", "seasons", "shells"), groups: &[World], samples: 1, ..plain };
        let screen = Recipe { parts: wgsl!("outline", "post"), has_vertices: false, depth: None, ..shell };
        match job {
            Job::Layer(Layer::Roofs) => Recipe { parts: wgsl!("place", "paint", "surface", "roofs"), ..solid },
            Job::Layer(Layer::Walls) => Recipe { parts: wgsl!("place", "paint", "surface", "walls"), ..solid },
            Job::Layer(Layer::Trim | Layer::Figures) => trim.entering("trim_vertex", "fragment"),
            Job::Layer(Layer::Crowns) if tier.is_frugal() => foliage.entering("clump_vertex", "clump"),
            Job::Layer(Layer::Crowns) => foliage.entering("crown_vertex", "crown"),
            Job::Layer(Layer::Leaves) if tier <= Tier::Low => foliage.entering("flat_sprig", "cut_sprig"),
            Job::Layer(Layer::Leaves) => foliage.entering("leaf_vertex", "leaf"),
            Job::Layer(Layer::Terrain) => land.entering("terrain_vertex", "fragment"),
            Job::Water { is_on_foot: false, .. } if tier.is_frugal() => sea.entering("foam_vertex", "foam"),
            Job::Layer(Layer::Water) | Job::Water { .. } => sea.entering("sea_vertex", "fragment"),
            Job::Underpaint { of_sea: true } => {
                Recipe { blends: false, depth: None, ..sea.entering("sea_vertex", "underpaint") }
            }
            Job::Underpaint { of_sea: false } => Recipe { depth: None, ..sky },
            Job::Layer(Layer::Openings) => openings,
            Job::Layer(Layer::Translucent) => {
                Recipe { parts: wgsl!("place", "translucent"), blends: true, depth: Some(false), ..plain }
            }
            Job::Afar(Layer::Crowns) => foliage.entering("round_sprig", "far_crown"),
            Job::Afar(Layer::Leaves) => foliage.entering("flat_sprig", "far_leaf"),
            Job::Afar(Layer::Roofs) => land.entering("tiles_vertex", "tiles"),
            Job::Afar(Layer::Terrain) => land.entering("land", "face"),
            Job::Afar(Layer::Openings) => openings.entering("opening", "framed"),
            Job::Afar(_) => land.entering("masonry", "face"),
            Job::Sky { .. } => sky,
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
        self.with_constants(&self.parts.concat())
    }

    fn with_constants(&self, source: &str) -> String {
        let Self { is_wet, is_on_foot, .. } = self;
        format!(
            "{}{}const WET = {is_wet};const ON_FOOT = {is_on_foot};{source}",
            self.tier.shader_constants(),
            scene_constants()
        )
    }
}
