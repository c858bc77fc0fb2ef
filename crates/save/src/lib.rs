//! Saves, and the folder that they are kept in. `docs/saves.md` describes the format.

mod encoding;
mod envelope;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod parcel;
mod schema;
mod storage;

pub use encoding::as_utf8;
pub use envelope::{LARGEST_SAVE, ReadError, Snapshot, decode, island_hash};
#[cfg(not(target_family = "wasm"))]
pub use folder::{BackgroundStorage, Backup, Home, HomeError, Opened, import, write_file};
pub use parcel::{Packer, Parcel, unpack};
pub use storage::{Mishap, Occasion, Outcome, Storage};
