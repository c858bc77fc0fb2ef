//! Draws a scene into any texture with wgpu.
//!
//! It keeps to WebGL 2's limits: no compute, no storage buffers, no base vertex, and depth is read only by comparison.
//! No varying is `flat`: WebGL 2 on Apple's devices then waits for the device at every draw, and on some of them hangs.
//! All colour is sRGB from the palette to the target, so targets must not have an `Srgb` format.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

mod arena;
mod constants;
mod culling;
#[cfg(test)]
mod dialects;
mod globals;
mod gpu;
mod indices;
mod layouts;
mod outline;
mod packing;
mod pipelines;
mod readback;
mod recipes;
mod recording;
mod renderer;
mod resources;
mod room;
mod screen;
mod targets;
mod tier;
mod visibility;

pub use gpu::{Gpu, GpuError};
pub use readback::{Canvas, PixelOrder};
pub use renderer::{Frame, Renderer, Stats};
pub use screen::{Presented, Screen};
pub use tier::Tier;
