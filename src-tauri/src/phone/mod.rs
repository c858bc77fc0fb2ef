//! What only phones have: a share sheet, for which Tauri has no plugin, and haptics.

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
mod sheet;

#[cfg(target_os = "ios")]
pub(crate) use sheet::share_file;
pub(crate) use sheet::share_link;
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};

pub(crate) fn buzz(app: &tauri::AppHandle) {
    // A tablet may have no motor, and nobody need hear of that.
    let _ = app.haptics().impact_feedback(ImpactFeedbackStyle::Light);
}
