//! What iOS and macOS share. On both, Tauri itself reloads a page whose process has been killed.

#![allow(unsafe_code, reason = "wgpu takes a Core Animation layer as a bare pointer")]

use objc2::rc::Retained;
use objc2_foundation::NSSize;
use objc2_quartz_core::CAMetalLayer;

use super::send;
use crate::{Layer, Signal};

struct MetalLayer(Retained<CAMetalLayer>);

// SAFETY: a `CAMetalLayer` may be drawn to from any thread, unlike the view that holds it.
unsafe impl Send for MetalLayer {}

impl MetalLayer {
    fn make_surface(&self, instance: &wgpu::Instance) -> Result<wgpu::Surface<'static>, wgpu::CreateSurfaceError> {
        let target = wgpu::SurfaceTargetUnsafe::CoreAnimationLayer(Retained::as_ptr(&self.0).cast_mut().cast());
        // SAFETY: the layer is alive, and wgpu retains it.
        unsafe { instance.create_surface_unsafe(target) }
    }
}

pub(super) fn send_layer(layer: Retained<CAMetalLayer>) {
    let layer = MetalLayer(layer);
    send(Signal::Created(Layer::native(&[wgpu::Backends::METAL], move |instance| layer.make_surface(instance))));
}

pub(super) fn send_size(points: NSSize, scale: f64) {
    send(Signal::Resized([points.width, points.height].map(|side| (side * scale).round() as u32)));
}
