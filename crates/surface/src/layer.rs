//! The two ways in which frames reach the screen.

use crate::mailbox::Mailbox;

/// Something under the webview that can show frames.
pub struct Layer(pub(crate) Route);

pub(crate) enum Route {
    /// wgpu presents to it.
    Native(NativeLayer),
    /// Frames are read back, and the window paints them.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only GTK needs it"))]
    Painted(Mailbox),
}

type Made = Result<wgpu::Surface<'static>, wgpu::CreateSurfaceError>;

pub(crate) struct NativeLayer {
    /// The back ends that can present to it, best first.
    pub backends: &'static [wgpu::Backends],
    pub make_surface: Box<dyn Fn(&wgpu::Instance) -> Made + Send>,
}

impl Layer {
    /// A layer that wgpu presents to, by the first of `backends` that works. `make_surface` is called on the thread
    /// that draws, and never while an earlier surface of its making lives.
    pub fn native(
        backends: &'static [wgpu::Backends],
        make_surface: impl Fn(&wgpu::Instance) -> Made + Send + 'static,
    ) -> Self {
        Self(Route::Native(NativeLayer { backends, make_surface: Box::new(make_surface) }))
    }
}
