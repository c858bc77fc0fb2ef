//! The layer under the webview, on which the scene is shown.
//!
//! Each platform's file puts a layer there and reports what becomes of it, as [`Signal`]s. A [`Presenter`] hears them on
//! the thread that draws, and one state machine decides what to make, drop and draw, the same on every platform.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

mod layer;
mod lifecycle;
mod mailbox;
mod platform;
mod presenter;
mod signal;

pub use layer::Layer;
pub use platform::plugin;
#[cfg(target_os = "linux")]
pub use platform::prepare_environment;
pub use presenter::{Duty, Presenter};
pub use signal::{Receipt, Signal};
