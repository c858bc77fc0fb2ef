//! x
mod picture;
pub use picture::{Picture, Shot};
