//! Finds a code in whatever text it came in.

use crate::envelope::{PREFIX, digit, unseal};
use crate::{CodeError, LONGEST_TEXT};

/// Each try may sum the rest of the text, so their number is bounded.
const MOST_TRIES: usize = 2000;

/// The version and the payload of the first whole code that is of no later version than `newest`.
///
/// A code knows its length and has a checksum, so it is safe to drop everything but letters and digits first. That
/// undoes wrapping, quoting and invisible characters alike.
pub(crate) fn first_code(text: &str, newest: u8) -> Result<(u8, Vec<u8>), CodeError> {
    if text.len() > LONGEST_TEXT {
        return Err(CodeError::TooLong);
    }
    // A link inside a redirecting link is escaped twice. A stray % before a code must not eat its first letters, though.
    let once: Vec<u8> = percent_encoding::percent_decode_str(text).collect();
    let twice: Vec<u8> = percent_encoding::percent_decode(&once).collect();
    let mut error = CodeError::NoCode;
    for text in [text.as_bytes(), &once, &twice] {
        let (places, digits): (Vec<usize>, Vec<u8>) =
            text.iter().enumerate().filter_map(|(place, &letter)| Some((place, digit(letter)?))).unzip();
        let is_prefix =
            |three: &[usize]| three.iter().map(|&place| text[place].to_ascii_lowercase()).eq(PREFIX.bytes());
        let starts = places.windows(PREFIX.len()).enumerate().filter(|(_, three)| is_prefix(three));
        for (index, three) in starts.take(MOST_TRIES) {
            match unseal(&digits[index + PREFIX.len()..], newest) {
                Ok((version, payload)) => return Ok((version, payload.to_vec())),
                Err(CodeError::Newer) => error = CodeError::Newer,
                Err(_) if error == CodeError::NoCode && looks_like_a_code(text, three[2] + 1) => {
                    error = CodeError::Damaged
                }
                Err(_) => {}
            }
        }
    }
    Err(error)
}

/// Tells the remains of a code from words such as "ivy" and "Ivyholm". `start` is just after the prefix.
fn looks_like_a_code(text: &[u8], start: usize) -> bool {
    let word = &text[start..start + text[start..].iter().take_while(|letter| letter.is_ascii_alphanumeric()).count()];
    let is_jumbled =
        word.len() >= 8 && word.iter().any(u8::is_ascii_uppercase) && word.iter().any(u8::is_ascii_lowercase);
    word.first().is_some_and(u8::is_ascii_digit) || is_jumbled || text[..start].ends_with(b"/i/ivy")
}
