//! Playing Ivyholm: tools, gestures, the camera and all texts. [`Command`]s go in and [`Event`]s come out.
//!
//! It knows no GPU, does no I/O and reads no clock.

mod camera;
mod cards;
mod game;
mod gestures;
mod protocol;
pub mod text;
mod tools;
pub mod words;

pub use game::{Game, Sight};
pub use protocol::*;
