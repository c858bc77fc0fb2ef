//! Generates Tauri's context and permissions.

fn main() {
    let manifest = tauri_build::AppManifest::new().commands(&["connect", "send", "export_sea", "import_sea"]);
    tauri_build::try_build(tauri_build::Attributes::new().app_manifest(manifest))
        .expect("the Tauri configuration is valid");
}
