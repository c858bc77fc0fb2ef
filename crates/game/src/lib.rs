//! Playing Ivyholm: modes, tools, gestures, the camera and all texts. [`Command`]s go in and [`Event`]s come out.
//!
//! It knows no GPU, does no I/O and reads no clock.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

#[macro_use]
mod protocol;

pub mod album;
mod camera;
mod commands;
mod counsel;
mod cursor;
mod days;
mod document;
mod earlier_sea;
mod editing;
mod errand;
mod framing;
mod game;
mod gestures;
mod guests;
mod guide;
mod input;
mod islands;
mod modes;
mod motif;
mod noticing;
mod outbox;
mod outdoors;
mod pages;
mod panel;
mod play;
mod postcard;
mod recovery;
mod regrowth;
mod replay;
mod settings_file;
mod stroke;
mod subject;
mod surroundings;
pub mod text;
mod tools;
mod turns;
mod viewport;
mod walker;
pub mod words;

pub use game::Game;
pub use modes::{ModeName, Sight};
pub use motif::Sitter;
pub use postcard::CardLayout;
pub use protocol::*;
pub use recovery::Recovery;
pub use settings_file::SettingsFile;
