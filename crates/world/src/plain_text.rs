//! What a name, a title or a line of lore may hold, and when two are the same. Such text can come from a stranger, and
//! reaches a terminal.

use unicode_segmentation::UnicodeSegmentation;

use crate::letters::{Form, case_folded, decomposed, is_ignorable, is_mark, prototypes};

/// The longest emoji takes 35 bytes. Without a limit, accents could be piled on one letter without end.
pub(crate) const BYTES_TO_A_LETTER: usize = 40;

/// Whether a character is a control, breaks a line, or overrides the direction of the text after it.
pub fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Braille's blank shows nothing either, though Unicode does not ignore it.
fn is_invisible(letter: char) -> bool {
    !letter.is_ascii() && (letter == '\u{2800}' || is_ignorable(letter))
}

/// Whether a character leaves a mark of its own. Joiners and accents are needed with letters, but are no name by themselves.
pub(crate) fn shows(letter: char) -> bool {
    !letter.is_whitespace() && !is_invisible(letter) && !is_mark(letter)
}

/// Whether a text has at most so many letters, as a person counts them.
pub(crate) fn has_at_most(letters: usize, text: &str) -> bool {
    text.len() <= letters * BYTES_TO_A_LETTER && text.graphemes(true).nth(letters).is_none()
}

/// The longest start of a text that [`has_at_most`] so many letters.
pub(crate) fn first_letters(letters: usize, text: &str) -> &str {
    let ends = text.grapheme_indices(true).map(|(start, letter)| start + letter.len()).take(letters);
    &text[..ends.take_while(|&end| end <= letters * BYTES_TO_A_LETTER).last().unwrap_or(0)]
}

/// The one form of all the ways to type a text: whatever its case, its kind of apostrophe, dash or space, and however
/// its accents are composed.
pub fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        '‘' | '’' | 'ʼ' | '`' | '´' | '′' => '\'',
        '“' | '”' => '"',
        '‐'..='―' | '−' => '-',
        'ı' => 'i',
        _ => letter,
    };
    let letters: String = text.chars().filter(|&letter| !is_invisible(letter)).map(plain).collect();
    // A search folds every post, and nearly all are spared Unicode's tables.
    let folded = if letters.is_ascii() {
        letters.to_ascii_lowercase()
    } else {
        let apart = decomposed(&letters, Form::Plain);
        // Turkish İ folds to an i with a second dot.
        decomposed(&case_folded(&apart), Form::Plain).replace("i\u{307}", "i")
    };
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The same without its accents, for a search.
pub fn folded_loosely(text: &str) -> String {
    folded(text).replace(|letter| ('\u{300}'..='\u{36f}').contains(&letter), "")
}

/// Whether two names could be taken for each other, as with a Cyrillic letter in place of a Latin one.
pub(crate) fn look_alike(a: &str, b: &str) -> bool {
    let shape = |text: &str| folded(&prototypes(text));
    // To Unicode, "Fern" looks like "Fem". Nobody who typed both would agree.
    folded(a) == folded(b) || !(a.is_ascii() && b.is_ascii()) && shape(a) == shape(b)
}

/// The text with a space in place of whatever [`steers`], unless nothing is left.
pub(crate) fn one_line(text: &str) -> Option<String> {
    let parts: Vec<_> = text.split(steers).map(str::trim).filter(|part| !part.is_empty()).collect();
    text.contains(|letter| shows(letter) && !steers(letter)).then(|| parts.join(" "))
}
