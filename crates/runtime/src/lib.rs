//! The one loop: the game, its renderer and its autosave.
//!
//! A shell gives it a thread, a [`Clock`], a storage and a target, and holds no game logic of its own.

mod autosave;
mod clock;
mod governor;
mod keepsakes;
#[cfg(not(target_family = "wasm"))]
mod opening;
mod picture;
mod runtime;
mod stage;
mod stopping;

pub use clock::{Clock, DeviceClock};
pub use keepsakes::{File, glb, timelapse_gif};
#[cfg(not(target_family = "wasm"))]
pub use opening::{fresh_seed, open_home, recovery_card};
pub use picture::{Picture, Shot};
pub use runtime::Runtime;
pub use stopping::stopped_card;
