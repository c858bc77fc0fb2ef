//! What a name, a title or a line of lore may hold. Such text can come from a stranger, and reaches a terminal.

/// Whether a character is a control, breaks a line, or overrides the direction of the text after it.
pub fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a character leaves a mark. Joiners and the like are needed between letters, but are no name by themselves.
pub(crate) fn shows(letter: char) -> bool {
    !letter.is_whitespace()
        && !matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}')
}

/// The text with a space in place of whatever [`steers`], unless nothing is left.
pub(crate) fn one_line(text: &str) -> Option<String> {
    let parts: Vec<_> = text.split(steers).map(str::trim).filter(|part| !part.is_empty()).collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}
