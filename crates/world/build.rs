//! Copies out the few facts about Unicode that names are checked by. The libraries' whole tables would be a tenth of the web page.

use std::path::Path;
use std::{env, fs, io};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = env::var_os("OUT_DIR").expect("Cargo names a build script's folder");
    let shape = |letter: char| skeleton(letter.encode_utf8(&mut [0; 4])).collect::<String>();
    let ignorable = edges(|letter| shape(letter).is_empty());
    let marks = edges(is_combining_mark);
    // A text is decomposed before the table is used, and folded after, so what those steps do needs no line.
    // The letters pack far smaller apart from their shapes.
    let (letters, shapes): (String, String) = ('\0'..=char::MAX)
        .filter(|&letter| letter.nfd().eq([letter]))
        .map(|letter| (letter, shape(letter)))
        .filter(|(letter, shape)| !shape.is_empty() && shape.nfkd().ne(letter.nfkd()))
        .map(|(letter, shape)| (letter, shape + "\n"))
        .unzip();
    let tables = format!(
        "const IGNORABLE: &[char] = &{ignorable:?};\nconst MARKS: &[char] = &{marks:?};\nconst LOOKALIKES: &str = \"{}\";\nconst SHAPES: &str = \"{}\";\n",
        letters.escape_unicode(),
        shapes.escape_unicode()
    );
    fs::write(Path::new(&out).join("letters.rs"), tables)
}

/// The characters at which a property starts to hold and stops, by turns.
fn edges(holds: impl Fn(char) -> bool) -> Vec<char> {
    let mut held = false;
    ('\0'..=char::MAX).filter(|&letter| std::mem::replace(&mut held, holds(letter)) != held).collect()
}
