//! Copies out the few facts about Unicode that names are checked by. The libraries' whole tables would be a tenth of the web page.

use std::path::Path;
use std::{env, fs, io};

use caseless::Caseless;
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
    let lookalikes = table(|letter| {
        let shape = Some(shape(letter)).filter(|_| letter.nfd().eq([letter]))?;
        (!shape.is_empty() && shape.nfkd().ne(letter.nfkd())).then_some(shape)
    });
    let foldings = table(|letter| {
        let folded: String = [letter].into_iter().default_case_fold().collect();
        folded.chars().ne(letter.to_lowercase()).then_some(folded)
    });
    let tables = format!(
        "const IGNORABLE: &[char] = &{ignorable:?};\nconst MARKS: &[char] = &{marks:?};\nconst LOOKALIKES: Table = {lookalikes};\nconst FOLDINGS: Table = {foldings};\n"
    );
    fs::write(Path::new(&out).join("letters.rs"), tables)
}

/// The characters at which a property starts to hold and stops, by turns.
fn edges(holds: impl Fn(char) -> bool) -> Vec<char> {
    let mut held = false;
    ('\0'..=char::MAX).filter(|&letter| std::mem::replace(&mut held, holds(letter)) != held).collect()
}

/// A `Table` of what a function gives, as source text.
fn table(entry: impl Fn(char) -> Option<String>) -> String {
    let (mut gaps, mut lines, mut last) = (Vec::new(), String::new(), 0);
    for (letter, line) in ('\0'..=char::MAX).filter_map(|letter| Some((u32::from(letter), entry(letter)?))) {
        gaps.push(u16::try_from(letter - std::mem::replace(&mut last, letter)).expect("no gap is a whole plane"));
        lines.extend([&line, "\n"]);
    }
    format!("Table {{ gaps: &{gaps:?}, lines: \"{}\" }}", lines.escape_unicode())
}
