//! GTK. A wgpu surface on the window flickers under WebKitGTK, so frames are read back and painted with cairo.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{cairo, gdk, glib};
use tauri::Webview;
use tauri::webview::PlatformWebview;

use super::{Failure, send};
use crate::layer::Route;
use crate::mailbox::Mailbox;
use crate::{Layer, Signal};

/// Keeps the webview transparent, and its WebAssembly sound.
///
/// # Safety
///
/// It changes the environment, so no other thread may exist yet.
#[allow(unsafe_code, reason = "WebKitGTK takes these settings from the environment alone")]
pub unsafe fn prepare_environment() {
    // SAFETY: the caller is the only thread.
    unsafe {
        // Many people export these two, which would turn the scene black.
        std::env::remove_var("WEBKIT_DISABLE_DMABUF_RENDERER");
        std::env::remove_var("WEBKIT_DISABLE_COMPOSITING_MODE");
        std::env::set_var("WEBKIT_DMABUF_RENDERER_FORCE_SHM", "1");
        std::env::set_var("WEBKIT_FORCE_DMABUF_RENDERER", "1");
        if cfg!(target_arch = "x86_64") {
            // A signal from a compiler thread can overwrite a running function's locals, so the page waits for its
            // compiler instead. The optimising one would keep it waiting for seconds. See docs/platforms.md.
            std::env::set_var("JSC_useConcurrentJIT", "0");
            std::env::set_var("JSC_useOMGJIT", "0");
        }
    }
}

pub(super) fn attach(handle: &Webview, native: &PlatformWebview) -> Result<(), Failure> {
    let webview = &native.inner().upcast::<gtk::Widget>();
    reload_when_killed(webview, handle.clone());
    forward_pinches(webview);

    let parent =
        webview.parent().and_downcast::<gtk::Box>().ok_or("the webview is not in the box that Tauri gives it")?;
    let (overlay, area) = (gtk::Overlay::new(), gtk::DrawingArea::new());
    parent.remove(webview);
    overlay.add(&area);
    overlay.add_overlay(webview);
    parent.pack_start(&overlay, true, true, 0);
    parent.show_all();
    webview.grab_focus();

    let mailbox = Mailbox::default();
    send(Signal::Created(Layer(Route::Painted(mailbox.clone()))));
    show_frames(&area, mailbox);
    Ok(())
}

fn show_frames(area: &gtk::DrawingArea, mailbox: Mailbox) {
    let shown = Rc::new(RefCell::new(None::<cairo::ImageSurface>));
    let to_paint = shown.clone();
    area.connect_draw(move |area, context| {
        // The sky's colour, until the first frame comes.
        context.set_source_rgb(0.72, 0.84, 0.88);
        if let Some(frame) = &*to_paint.borrow() {
            let stretch = |allocated: i32, drawn: i32| f64::from(allocated) / f64::from(drawn);
            context.scale(
                stretch(area.allocated_width(), frame.width()),
                stretch(area.allocated_height(), frame.height()),
            );
            let _ = context.set_source_surface(frame, 0.0, 0.0);
            // A frame may be smaller than the window, and stretching it must not fade its edges.
            context.source().set_extend(cairo::Extend::Pad);
        }
        // A paint that fails is followed by the next frame's.
        let _ = context.paint();
        glib::Propagation::Stop
    });

    let last_size = Cell::new([0; 2]);
    area.add_tick_callback(move |area, _| {
        let size =
            [area.allocated_width(), area.allocated_height()].map(|side| (side * area.scale_factor()).max(1) as u32);
        // Until its first layout a widget is one pixel wide, and a first frame of that size would show nothing.
        if area.allocated_width() > 1 && last_size.replace(size) != size {
            send(Signal::Resized(size));
        }
        // A hidden window has no ticks, so its frame stays in the mailbox and no other is drawn.
        let frame = mailbox.contents().frame.take();
        if let Some((pixels, [width, height])) = frame {
            let (pixels, width) = (Recycled(pixels, mailbox.clone()), width as i32);
            shown.replace(
                cairo::ImageSurface::create_for_data(pixels, cairo::Format::Rgb24, width, height as i32, width * 4)
                    .ok(),
            );
            area.queue_draw();
            send(Signal::Room);
        }
        glib::ControlFlow::Continue
    });
}

/// Pixels that go back to the mailbox when cairo has done with them.
struct Recycled(Vec<u8>, Mailbox);

impl AsMut<[u8]> for Recycled {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl Drop for Recycled {
    fn drop(&mut self) {
        self.1.contents().spare = std::mem::take(&mut self.0);
    }
}

fn forward_pinches(webview: &gtk::Widget) {
    let last_scale = Cell::new(1.0);
    webview.connect_event(move |_, event| {
        let Some(pinch) = event.downcast_ref::<gdk::EventTouchpadPinch>() else { return glib::Propagation::Proceed };
        let scale = pinch.scale();
        let before = last_scale.replace(scale);
        // GDK gives the scale since the pinch began, and its first event is the only one whose phase is zero.
        if pinch.is_phase() {
            send(Signal::Pinch((scale / before) as f32));
        }
        glib::Propagation::Stop
    });
}

fn reload_when_killed(webview: &gtk::Widget, handle: Webview) {
    webview.connect_local("web-process-terminated", false, move |_| {
        let handle = handle.clone();
        // The pause keeps a page that dies as it loads from taking the whole processor.
        glib::timeout_add_seconds_local_once(1, move || drop(handle.reload()));
        None
    });
}
