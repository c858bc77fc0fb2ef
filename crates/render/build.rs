//! Copies the shaders without their comments and spacing, which would cost the web page over 4 kB.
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
            let bare: String =
                fs::read_to_string(shader.path())?.lines().map(|line| tight(code(line)) + "\n").collect();
            fs::write(Path::new(&out).join(shader.file_name()), bare)?;
        }
    }
    Ok(())
}

/// WGSL has no strings, so two slashes always start a comment.
fn code(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code)
}

/// A space stays between two names, and between two operators, which would otherwise read as one.
fn tight(code: &str) -> String {
    let in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let in_operator = |letter: char| "+-*/%<>=!&|^".contains(letter);
    let mut tight = String::new();
    for word in code.split_whitespace() {
        if (tight.ends_with(in_name) && word.starts_with(in_name))
            || (tight.ends_with(in_operator) && word.starts_with(in_operator))
        {
            tight.push(' ');
        }
        tight.push_str(word);
    }
    tight
}
