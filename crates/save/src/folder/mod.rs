//! All that needs a file system, which a browser does not have.

mod background;
mod backups;
mod damaged;
mod disk;
mod error;
#[cfg(test)]
mod faults;
mod files;
mod home;
mod layout;
#[cfg(test)]
mod limits;
mod lock;
mod pages;

pub use background::BackgroundStorage;
pub use backups::Backup;
pub use error::HomeError;
pub use files::{check_destination, import, import_open_file, write_file};
pub use home::{Home, Opened};
