//! The share sheet of iOS.

#![allow(unsafe_code, reason = "it speaks Objective-C")]

use std::path::PathBuf;

use objc2::MainThreadOnly;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSArray, NSPoint, NSRect, NSSize, NSString, NSURL};
use objc2_ui_kit::{UIActivityViewController, UIPopoverArrowDirection, UIViewController};
use tauri::WebviewWindow;

pub(crate) fn share_link(window: &WebviewWindow, link: String) -> tauri::Result<()> {
    present(window, move || NSString::from_str(&link).into())
}

/// The sheet offers to put it in Files or in Photos too.
pub(crate) fn share_file(window: &WebviewWindow, path: PathBuf) -> tauri::Result<()> {
    present(window, move || NSURL::fileURLWithPath(&NSString::from_str(&path.to_string_lossy())).into())
}

fn present(window: &WebviewWindow, item: impl FnOnce() -> Retained<AnyObject> + Send + 'static) -> tauri::Result<()> {
    window.with_webview(move |webview| {
        // SAFETY: Tauri gives its live view controller, on the main thread.
        let Some(host) = (unsafe { webview.view_controller().cast::<UIViewController>().as_ref() }) else { return };
        let (sheet, items) = (UIActivityViewController::alloc(host.mtm()), NSArray::from_retained_slice(&[item()]));
        // SAFETY: strings and URLs are items that the sheet takes.
        let sheet =
            unsafe { UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None) };
        // On an iPad the sheet is a popover, and UIKit throws unless it is told where that belongs.
        if let (Some(popover), Some(view)) = (sheet.popoverPresentationController(), host.view()) {
            let size = view.bounds().size;
            popover.setSourceView(Some(&view));
            popover.setSourceRect(NSRect::new(NSPoint::new(size.width / 2.0, size.height / 2.0), NSSize::ZERO));
            popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
        }
        host.presentViewController_animated_completion(&sheet, true, None);
    })
}
