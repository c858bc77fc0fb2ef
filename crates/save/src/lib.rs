//! Saves, and the folder that they are kept in. `docs/saves.md` describes the format.

mod convert;
mod encoding;
mod envelope;
mod error;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format;
mod pages;
mod parcel;
mod reading;
mod retention;
mod snapshot;
mod storage;

pub use encoding::as_utf8;
pub use error::{LARGEST_SAVE, ReadError};
#[cfg(not(target_family = "wasm"))]
pub use folder::{BackgroundStorage, Backup, Home, HomeError, Opened, import, write_file};
pub use parcel::{Packer, Parcel};
pub use reading::{decode, unpack};
pub use retention::Occasion;
pub use snapshot::{Snapshot, island_hash};
pub use storage::{Mishap, Outcome, Storage};

/// What the game's own shells need besides. It may change in any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(not(target_family = "wasm"))]
    pub use crate::folder::{check_destination, import_open_file};
    pub use crate::pages::PageStore;
    pub use crate::reading::Unsealed;
    pub use crate::retention::{is_daily_due, surplus_backups};
    pub use crate::snapshot::{Export, TooLargeToWrite};
}
