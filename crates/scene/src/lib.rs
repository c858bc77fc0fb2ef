//! What an island looks like: from the world to pieces, triangles and textures. It knows no graphics API.
//!
//! Space is right-handed with z up. The sea lies at z = 0, and x and y are the grid's. Meshes depend on an island's
//! shape alone: each vertex carries the growth stage at which it appears, so passing time rebuilds nothing.
//!
//! What stands on a cell is meshed as if the cell lay at sea level, and a builder raises it to the cell's own.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

#[macro_use]
mod named;

pub mod atlas;
mod backlog;
mod builder;
mod building_parts;
mod cells;
mod discoveries;
mod drawing;
mod edge;
mod exhibits;
mod framing;
mod ground;
mod keepsakes;
mod lanes;
mod life;
mod light;
mod luck;
mod marks;
pub mod mesh;
mod model;
mod models;
mod nature;
mod openings;
mod outdoors;
pub mod palette;
mod panorama;
mod pick;
mod pieces;
mod portraits;
mod scene;
mod shading_map;
mod shapes;
mod site;
mod skyline;
mod streets;
mod structures;
mod town;
mod view;
mod ways;
mod wear;

pub use cells::CellState;
pub use discoveries::Discovery;
pub use drawing::{Changes, Drawing};
pub use exhibits::{Showing, town_with};
pub use life::{Doing, Guest, TimeOfDay, Watcher, Whereabouts, Who};
pub use light::Light;
pub use marks::{Highlight, Marks};
pub use model::Model;
pub use outdoors::Outdoors;
pub use panorama::Panorama;
pub use pick::{Hit, Ray, Reach, pick};
pub use pieces::{Piece, pieces};
pub use scene::Scene;
pub use shading_map::{Patch, ShadingMap};
pub use site::{BASE, FLOOR};
pub use skyline::Skyline;
pub use view::View;
pub use ways::{Route, Stance, Ways};
