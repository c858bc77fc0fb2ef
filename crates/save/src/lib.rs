//! Saves, and the folder that they are kept in. `docs/saves.md` describes the format.

mod backups;
mod envelope;
mod home;
mod pages;
mod schema;
mod storage;

pub use envelope::{LARGEST_SAVE, ReadError, Snapshot, decode, island_hash};
pub use home::{Home, HomeError, Opened, export, import};
pub use storage::{BackgroundStorage, Storage};
