//! What Unicode says of a character, from the tables that `build.rs` copies out.

include!(concat!(env!("OUT_DIR"), "/letters.rs"));

/// A line of text for each of some characters. Those are given by their gaps, which pack far smaller.
struct Table {
    gaps: &'static [u16],
    lines: &'static str,
}

impl Table {
    fn get(&self, letter: char) -> Option<&'static str> {
        let mut reached = 0;
        let index = self.gaps.iter().position(|&gap| {
            reached += u32::from(gap);
            reached >= letter.into()
        })?;
        (reached == letter.into()).then(|| self.lines.split('\n').nth(index))?
    }
}

/// Unicode's full case folding. For all but a few characters that is their lower case.
pub(crate) fn case_folded(text: &str) -> String {
    let mut folded = String::new();
    for letter in text.chars() {
        match FOLDINGS.get(letter) {
            Some(exception) => folded.push_str(exception),
            None => folded.extend(letter.to_lowercase()),
        }
    }
    folded
}

fn within(edges: &[char], letter: char) -> bool {
    edges.partition_point(|&edge| edge <= letter) % 2 == 1
}

/// Whether it is one of Unicode's default ignorable characters.
pub(crate) fn is_ignorable(letter: char) -> bool {
    within(IGNORABLE, letter)
}

/// Whether it is an accent or another mark that joins the letter before it.
pub(crate) fn is_mark(letter: char) -> bool {
    within(MARKS, letter)
}

#[derive(Clone, Copy)]
pub(crate) enum Form {
    /// NFD: accents apart from their letters.
    Canonical,
    /// NFKD: ligatures, wide letters and the like as plain ones too.
    Plain,
}

/// A character's decomposition is fixed for good, so the browser's is the library's.
#[cfg(all(feature = "browser", target_family = "wasm"))]
pub(crate) fn decomposed(text: &str, form: Form) -> String {
    let form = match form {
        Form::Canonical => "NFD",
        Form::Plain => "NFKD",
    };
    if text.is_ascii() { text.to_owned() } else { js_sys::JsString::from(text).normalize(form).into() }
}

#[cfg(not(all(feature = "browser", target_family = "wasm")))]
pub(crate) fn decomposed(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        Form::Canonical => text.nfd().collect(),
        Form::Plain => text.nfkd().collect(),
    }
}

/// The text with each letter replaced by the one that it can be taken for. In [`Form::Plain`], and without what
/// [`is_ignorable`], that is its skeleton by Unicode's standard 39.
pub(crate) fn prototypes(text: &str) -> String {
    let mut shape = String::new();
    for letter in decomposed(text, Form::Canonical).chars() {
        match LOOKALIKES.get(letter) {
            Some(prototype) => shape.push_str(prototype),
            None => shape.push(letter),
        }
    }
    shape
}

#[cfg(test)]
mod tests {
    use unicode_normalization::char::is_combining_mark;
    use unicode_security::skeleton;

    use super::*;

    #[test]
    fn the_tables_say_of_every_character_what_the_libraries_do() {
        for letter in '\0'..=char::MAX {
            let text = letter.to_string();
            let shape: String = skeleton(&text).collect();
            assert_eq!(case_folded(&text), caseless::default_case_fold_str(&text), "{letter:?}");
            assert_eq!(is_mark(letter), is_combining_mark(letter), "{letter:?}");
            assert_eq!(is_ignorable(letter), shape.is_empty(), "{letter:?}");
            if !shape.is_empty() && (shape != text || letter < '\u{3000}') {
                assert_eq!(decomposed(&prototypes(&text), Form::Plain), decomposed(&shape, Form::Plain), "{letter:?}");
            }
        }
    }
}
