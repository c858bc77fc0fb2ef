//! What a platform says about its layer.

use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use crate::Layer;

/// What a platform tells the thread that draws. All of it goes to [`Presenter::hear`](crate::Presenter::hear), and the last
/// two are for the shell to act on as well.
#[non_exhaustive]
pub enum Signal {
    /// There is a layer to draw on. It replaces any earlier one, and its size follows.
    Created(Layer),
    /// The layer has this many pixels, after a resize, a rotation or a change of scale. Zero hides it.
    Resized([u32; 2]),
    /// The layer is about to go.
    Destroyed(Receipt),
    /// There will be no layer, for this reason.
    Failed(String),
    /// The app is leaving the screen, and may be ended without another word.
    Suspended(Receipt),
    /// The app is on the screen.
    Resumed,
    /// The window has taken the last frame, and has room for another.
    Room,
    /// Two fingers on a trackpad have spread by this factor. The webview would have zoomed the page.
    Pinch(f32),
    /// The system's bars, cut-outs and keyboard cover so many CSS pixels at the top, right, bottom and left.
    Insets([f32; 4]),
}

/// Holds up whoever sent it, until it is dropped.
pub struct Receipt {
    _open: Sender<()>,
}

impl Receipt {
    /// Sends off a receipt, and waits until it is dropped, though no longer than `patience`.
    pub fn wait(patience: Duration, send: impl FnOnce(Self)) {
        let (open, closed) = channel();
        send(Self { _open: open });
        let _ = closed.recv_timeout(patience);
    }
}
