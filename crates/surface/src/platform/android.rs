//! Android. The Kotlin in `android/` puts a `SurfaceView` behind the webview, and calls the functions here.
//!
//! Tauri's own window handle is no native window on Android, and wgpu crashes on it.

#![allow(unsafe_code, reason = "Java finds these functions by their unmangled names")]

use jni::JNIEnv;
use jni::objects::{JClass, JObject};
use jni::sys::{jfloat, jint};
use ndk::native_window::NativeWindow;
use tauri::plugin::PluginApi;
use wgpu::Backends;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle};

use super::{Failure, send, send_and_wait};
use crate::{Layer, Signal};

pub(super) fn attach(api: &PluginApi<tauri::Wry, ()>) -> Result<(), Failure> {
    api.register_android_plugin("org.ivyholm.surface", "SurfacePlugin")?;
    Ok(())
}

/// A counted reference, which each surface holds for as long as it lives.
#[derive(Clone)]
struct Window(NativeWindow);

impl HasWindowHandle for Window {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        self.0.window_handle()
    }
}

impl HasDisplayHandle for Window {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::android())
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_ivyholm_surface_Signals_created(env: JNIEnv, _: JClass, surface: JObject) {
    // SAFETY: Java passes its own environment and an `android.view.Surface`.
    let window = unsafe { NativeWindow::from_surface(env.get_raw(), surface.as_raw()) };
    send(match window.map(Window) {
        Some(window) => Signal::Created(Layer::native(&[Backends::VULKAN, Backends::GL], move |instance| {
            instance.create_surface(window.clone())
        })),
        None => Signal::Failed("Android's surface has no native window".into()),
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_ivyholm_surface_Signals_resized(_: JNIEnv, _: JClass, width: jint, height: jint) {
    send(Signal::Resized([width, height].map(|side| side.max(0) as u32)));
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_ivyholm_surface_Signals_destroyed(_: JNIEnv, _: JClass) {
    send_and_wait(Signal::Destroyed);
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_ivyholm_surface_Signals_suspended(_: JNIEnv, _: JClass) {
    send_and_wait(Signal::Suspended);
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_ivyholm_surface_Signals_resumed(_: JNIEnv, _: JClass) {
    send(Signal::Resumed);
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_ivyholm_surface_Signals_insets(
    _: JNIEnv,
    _: JClass,
    top: jfloat,
    right: jfloat,
    bottom: jfloat,
    left: jfloat,
) {
    send(Signal::Insets([top, right, bottom, left]));
}
