//! Passes finished frames to a window that paints them itself.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Where a finished frame waits for the window. Clones share one.
#[derive(Clone, Default)]
pub(crate) struct Mailbox(Arc<Mutex<Contents>>);

#[derive(Default)]
pub(crate) struct Contents {
    /// BGRA pixels, row by row from the top, and their width and height.
    pub frame: Option<(Vec<u8>, [u32; 2])>,
    /// The buffer of an earlier frame, to be used again.
    pub spare: Vec<u8>,
}

impl Mailbox {
    pub(crate) fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
