//! Playing Ivyholm: modes, tools, gestures, the camera and all texts. [`Command`]s go in and [`Event`]s come out.
//!
//! It knows no GPU, does no I/O and reads no clock.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

#[macro_use]
mod protocol;

mod camera;
mod commands;
mod cursor;
mod days;
mod document;
mod editing;
mod game;
mod gestures;
mod input;
mod islands;
mod modes;
mod outbox;
mod pages;
mod panel;
mod play;
mod recovery;
mod replay;
mod settings_file;
mod subject;
pub mod text;
mod tools;
mod turns;
mod viewport;
pub mod words;

pub use game::Game;
pub use modes::{ModeName, Sight};
pub use protocol::*;
pub use recovery::Recovery;
pub use settings_file::SettingsFile;
