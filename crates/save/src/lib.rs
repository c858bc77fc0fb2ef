//! Saves, and the folder that they are kept in. `docs/saves.md` describes the format.

#[cfg(not(target_family = "wasm"))]
mod background;
#[cfg(not(target_family = "wasm"))]
mod backups;
mod envelope;
#[cfg(not(target_family = "wasm"))]
mod home;
#[cfg(not(target_family = "wasm"))]
mod pages;
mod parcel;
mod schema;
mod storage;

#[cfg(not(target_family = "wasm"))]
pub use background::BackgroundStorage;
pub use envelope::{LARGEST_SAVE, ReadError, Snapshot, decode, island_hash};
#[cfg(not(target_family = "wasm"))]
pub use home::{Home, HomeError, Opened, export, import};
pub use parcel::{Packer, Parcel, unpack};
pub use storage::Storage;
