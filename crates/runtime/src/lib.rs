//! The one loop: the game, its renderer and its autosave.
//!
//! A shell gives it a thread, a [`Clock`], a storage and a target, and holds no game logic of its own.

mod autosave;
mod clock;
mod governor;
mod opening;
mod picture;
mod runtime;
mod stage;

pub use clock::{Clock, DeviceClock};
pub use opening::{fresh_seed, open_home, recovery_card, stopped_card};
pub use picture::{Picture, Shot};
pub use runtime::Runtime;
