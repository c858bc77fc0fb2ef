//! The organic grid that all islands share, and who neighbours whom on it.
//!
//! Saves and share codes name cells by number, so [`Grid::organic`] is the same on every processor and never changes.

mod dice;
mod organic;
mod topology;

pub use dice::{Dice, mix};
pub use topology::{Cell, Corner, Grid, MeshError};
