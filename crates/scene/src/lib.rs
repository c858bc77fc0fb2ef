//! What an island looks like: from the world to pieces, triangles and textures. It knows no graphics API.
//!
//! Space is right-handed with z up. The sea lies at z = 0, and x and y are the grid's. Meshes depend on an island's
//! shape alone: each vertex carries the growth stage at which it appears, so passing time rebuilds nothing.

pub mod atlas;
mod cells;
mod field;
mod light;
mod marks;
pub mod mesh;
mod nature;
pub mod palette;
mod pick;
mod scene;
mod site;
mod town;
mod view;

pub use cells::CellState;
pub use field::{Field, Patch};
pub use light::Light;
pub use marks::Highlight;
pub use pick::{Hit, Ray, pick};
pub use scene::{Changes, Scene};
pub use site::{BASE, FLOOR};
pub use town::{Piece, pieces};
pub use view::View;
