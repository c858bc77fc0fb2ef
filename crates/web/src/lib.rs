//! The game as a wasm module. `ui/src/web/module.ts` describes it from the page's side.
#![cfg(target_family = "wasm")]

mod host;
mod opening;
mod pages;
mod player;
mod saved;

pub use opening::{Device, stopped_card};
pub use player::Player;
pub use saved::{SavedSea, daily_is_due, glimpse, sample_save, surplus_of};
