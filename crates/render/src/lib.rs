//! Draws a scene into any texture with wgpu.
//!
//! It keeps to WebGL 2's limits: no compute, no storage buffers, no base vertex, and depth is read only by comparison.
//! All colour is sRGB from the palette to the target, so targets must not have an `Srgb` format.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

mod arena;
mod constants;
mod globals;
mod gpu;
mod indices;
mod layouts;
mod lens;
mod outline;
mod pipelines;
mod readback;
mod recording;
mod renderer;
mod resources;
mod screen;
mod sieve;
mod targets;
mod tier;

pub use gpu::{Gpu, GpuError};
pub use readback::{Canvas, PixelOrder};
pub use renderer::{Frame, Renderer, Stats};
pub use screen::{Presented, Screen};
pub use tier::Tier;
