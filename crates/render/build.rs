//! Copies the shaders without their comments and indentation, which would cost the web page 4 kB.
//! Every line keeps its number, so that a shader's error still points at its source.

use std::path::Path;
use std::{env, fs, io};

const SHADERS: &str = "src/shaders";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={SHADERS}");
    let out = env::var_os("OUT_DIR").expect("Cargo names a build script's folder");
    for shader in fs::read_dir(SHADERS)? {
        let shader = shader?;
        if shader.path().extension().is_some_and(|extension| extension == "wgsl") {
            let bare: String = fs::read_to_string(shader.path())?.lines().flat_map(|line| [code(line), "\n"]).collect();
            fs::write(Path::new(&out).join(shader.file_name()), bare)?;
        }
    }
    Ok(())
}

/// WGSL has no strings, so two slashes always start a comment.
fn code(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code).trim()
}
