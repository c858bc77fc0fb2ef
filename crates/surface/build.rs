//! Has Tauri add the Kotlin in `android/` to the Gradle project that it generates.

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        let folder = std::env::var("CARGO_MANIFEST_DIR").expect("cargo names the package's folder");
        println!("cargo:android_library_path={}", std::path::Path::new(&folder).join("android").display());
    }
}
