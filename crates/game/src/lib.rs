//! Playing Ivyholm: tools, gestures, the camera and all texts. [`Command`]s go in and [`Event`]s come out.
//!
//! It knows no GPU, does no I/O and reads no clock.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

mod camera;
mod cards;
mod game;
mod gestures;
mod protocol;
mod recovery;
pub mod text;
mod tools;
pub mod words;

pub use game::{Game, Sight};
pub use protocol::*;
pub use recovery::Recovery;
