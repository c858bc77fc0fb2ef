//! The layer under the webview, on which the scene is shown. There is one file for each platform; today that is Linux.

#[cfg(target_os = "linux")]
mod linux;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[cfg(target_os = "linux")]
pub use linux::{attach, prepare_environment};

/// What the layer tells whoever draws.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Signal {
    /// It has room for one more frame, of this many pixels. A hidden window sends none, so nothing is drawn for it.
    Ready([u32; 2]),
    /// Two fingers on a trackpad have spread by this factor. The webview would have zoomed the page.
    Pinch(f32),
}

/// Where finished frames wait for the window. Clones share one.
#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    frame: Option<(Vec<u8>, [u32; 2])>,
    spare: Vec<u8>,
}

impl Mailbox {
    /// A buffer to draw the next frame into, recycled from an earlier one.
    pub fn buffer(&self) -> Vec<u8> {
        std::mem::take(&mut self.contents().spare)
    }

    /// Hands over a frame of BGRA pixels, row by row from the top.
    pub fn present(&self, pixels: Vec<u8>, size: [u32; 2]) {
        self.contents().frame = Some((pixels, size));
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
