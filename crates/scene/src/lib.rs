//! What an island looks like: from the world to pieces, triangles and textures. It knows no graphics API.
//!
//! Space is right-handed with z up. The sea lies at z = 0, and x and y are the grid's. Meshes depend on an island's
//! shape alone: each vertex carries the growth stage at which it appears, so passing time rebuilds nothing.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

pub mod atlas;
mod builder;
mod building_parts;
mod cells;
mod discoveries;
mod drawing;
mod lanes;
mod life;
mod light;
mod marks;
pub mod mesh;
mod model;
mod nature;
mod openings;
mod outdoors;
pub mod palette;
mod panorama;
mod pick;
mod scene;
mod shading_map;
mod shapes;
mod site;
mod structures;
mod town;
mod view;
mod wear;

pub use cells::CellState;
pub use discoveries::Discovery;
pub use drawing::{Changes, Drawing};
pub use life::Who;
pub use light::Light;
pub use marks::{Highlight, Marks};
pub use model::Model;
pub use outdoors::Outdoors;
pub use panorama::Panorama;
pub use pick::{Hit, Ray, pick};
pub use scene::Scene;
pub use shading_map::{Patch, ShadingMap};
pub use site::{BASE, FLOOR};
pub use town::{Piece, pieces};
pub use view::View;
