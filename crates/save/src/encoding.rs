//! Text as editors and shells leave it.
//!
//! `encoding_rs` would do most of this in one call, but its tables add 104 kB to the web page, and it does not know UTF-16
//! without a mark, which this function has promised to.

use std::borrow::Cow;

/// Text as UTF-8 without byte order marks. Notepad and PowerShell may have made it UTF-16, which is known by its mark or
/// by a first letter of ASCII. Anything else passes unchanged.
pub fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    let unit_of: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => u16::from_be_bytes,
        _ => {
            return std::iter::successors(Some(bytes), |rest| rest.strip_prefix("\u{feff}".as_bytes()))
                .last()
                .unwrap_or(bytes)
                .into();
        }
    };
    let letters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit_of));
    let letters = letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER));
    letters.skip_while(|&letter| letter == '\u{feff}').collect::<String>().into_bytes().into()
}
