//! The device that the page opens before play can start, and the words for a game that cannot.

use ivyholm_render::{Gpu, Screen};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// A graphics device that draws on a canvas.
#[wasm_bindgen]
pub struct Device {
    pub(crate) gpu: Gpu,
    pub(crate) screen: Screen,
}

#[wasm_bindgen]
impl Device {
    /// Fails if the browser has none of the kind that this module was built for.
    pub async fn open(canvas: HtmlCanvasElement) -> Result<Device, JsError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas))?;
        let gpu = Gpu::open_for(&instance, &surface).await?;
        Ok(Self { screen: Screen::new(&gpu, surface)?, gpu })
    }
}

/// The JSON of a card that says why the game cannot go on. `title` and `comfort` are message keys.
#[wasm_bindgen(js_name = stoppedCard)]
pub fn stopped_card(title: &str, cause: &str, comfort: &str) -> String {
    serde_json::to_string(&ivyholm_runtime::stopped_card(title, &cause, comfort)).unwrap_or_default()
}

/// Without this a panic is only a trap, with no word of its cause.
#[wasm_bindgen(start)]
fn show_panics() {
    console_error_panic_hook::set_once();
}
