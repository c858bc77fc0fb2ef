//! The organic grid that all islands share, and who neighbours whom on it.
//!
//! Saves and share codes name cells by number, so [`Grid::organic`] is the same on every processor and never changes.

mod dice;
mod organic;
mod sorting;
mod topology;

pub use dice::{Dice, mix};
// This is for the crates beside it, and may change in any release.
#[doc(hidden)]
pub use sorting::sort_by_number;
pub use topology::{Cell, Corner, Grid, MeshError};
