//! The one loop: the game, its renderer and its autosave.
//!
//! A shell gives it a thread, a [`Clock`], a storage and a target, and holds no game logic of its own.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

mod autosave;
mod chat;
mod checkup;
mod clock;
mod files;
mod governor;
mod mishaps;
mod offscreen;
#[cfg(not(target_family = "wasm"))]
mod opening;
mod pace;
mod picture;
mod runtime;
mod scene_sync;
mod stopping;
mod vignettes;

pub use checkup::sample_sea;
pub use clock::{Clock, DeviceClock};
pub use files::{File, glb, timelapse_gif};
pub use mishaps::{Mishaps, import_failed};
#[cfg(not(target_family = "wasm"))]
pub use opening::{fresh_seed, open_home, recovery_of};
pub use picture::{Picture, Shot};
pub use runtime::Runtime;
pub use stopping::stopped_card;
