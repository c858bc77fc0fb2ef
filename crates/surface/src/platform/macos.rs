//! macOS. A view backed by a `CAMetalLayer` goes below the webview, and AppKit keeps the two the same size.

#![allow(unsafe_code, reason = "it speaks Objective-C")]

use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{NSAutoresizingMaskOptions, NSColor, NSView, NSWindowOrderingMode, NSWindowStyleMask};
use objc2_foundation::NSSize;
use objc2_quartz_core::{CALayer, CAMetalLayer};
use tauri::Webview;
use tauri::webview::PlatformWebview;

use super::{Failure, metal};

define_class!(
    // SAFETY: `NSView` may be subclassed, and each method has the signature of the one that it overrides.
    #[unsafe(super(NSView))]
    #[thread_kind = MainThreadOnly]
    #[name = "IvyholmSceneView"]
    struct SceneView;

    impl SceneView {
        #[unsafe(method_id(makeBackingLayer))]
        fn make_backing_layer(&self) -> Retained<CALayer> {
            CAMetalLayer::new().into_super()
        }

        #[unsafe(method(setFrameSize:))]
        fn set_frame_size(&self, size: NSSize) {
            // SAFETY: the superclass has this same method.
            let () = unsafe { msg_send![super(self), setFrameSize: size] };
            self.send_size();
        }

        #[unsafe(method(viewDidChangeBackingProperties))]
        fn view_did_change_backing_properties(&self) {
            self.send_size();
        }
    }
);

impl SceneView {
    fn send_size(&self) {
        if let (Some(window), Some(layer)) = (self.window(), self.layer()) {
            layer.setContentsScale(window.backingScaleFactor());
            metal::send_size(self.bounds().size, window.backingScaleFactor());
        }
    }
}

pub(super) fn attach(_: &Webview, native: &PlatformWebview) -> Result<(), Failure> {
    let main_thread = MainThreadMarker::new().ok_or("views can be made only on the main thread")?;
    // SAFETY: Tauri gives a live `WKWebView`, which is an `NSView`.
    let webview = unsafe { native.inner().cast::<NSView>().as_ref() }.ok_or("there is no webview")?;
    let window = webview.window().ok_or("the webview has no window")?;
    // Tauri lets the content reach under the title bar, where the scene would begin and the page would not.
    window.setStyleMask(window.styleMask() - NSWindowStyleMask::FullSizeContentView);
    window.makeFirstResponder(Some(webview));
    // The clear colour that makes the webview transparent was given to the window too.
    window.setBackgroundColor(Some(&NSColor::windowBackgroundColor()));

    // SAFETY: the window holds the parent for as long as it is used here.
    let parent = unsafe { webview.superview() }.ok_or("the webview has no parent")?;
    // SAFETY: this is `NSView`'s designated initialiser.
    let view: Retained<SceneView> = unsafe { msg_send![SceneView::alloc(main_thread), initWithFrame: parent.bounds()] };
    view.setWantsLayer(true);
    view.setAutoresizingMask(
        NSAutoresizingMaskOptions::ViewWidthSizable | NSAutoresizingMaskOptions::ViewHeightSizable,
    );
    parent.addSubview_positioned_relativeTo(&view, NSWindowOrderingMode::Below, Some(webview));

    metal::send_layer(view.layer().and_then(|layer| layer.downcast().ok()).ok_or("the view has no Metal layer")?);
    view.send_size();
    Ok(())
}
