//! Claude as an island's keeper: what it is told, and how its choice is read. `docs/routine.md` is the manual.
//!
//! This crate is internal: what it exports is for the crates beside it, and may change in any release.

mod briefing;
pub mod chat;
mod choice;
#[cfg(feature = "service")]
mod consulting;
mod excerpt;
#[cfg(feature = "service")]
mod failure;
mod json;
#[cfg(feature = "service")]
mod reply;
#[cfg(feature = "service")]
mod service;
#[cfg(feature = "service")]
mod tool;

pub use choice::{check, proposal};
#[cfg(feature = "service")]
pub use consulting::{consult, first_request};
#[cfg(feature = "service")]
pub use failure::{Cause, Failure};
#[cfg(feature = "service")]
pub use service::{Address, Key, Service, Tries, USUAL_MODEL, USUAL_TIMEOUT};
