//! The lines of a save, which every version shares: a header, a body, and the pages that the file holds itself.

use std::io::BufRead;

use crate::error::{Failure, damaged};
use crate::format::{self, VERSION};
use crate::{LARGEST_SAVE, ReadError};

const MAGIC: &str = "ivyholm-save";
const LONGEST_HEADER: u64 = 4096;

/// The first two lines of a save. `held` pages are to follow.
pub(crate) fn seal(version: u32, mut body: Vec<u8>, held: usize) -> Vec<u8> {
    let held = if held > 0 { format!(" {held}") } else { String::new() };
    let header = format!("{MAGIC} {version} {:08x}{held}\n", crc32fast::hash(&body));
    body.splice(..0, header.into_bytes());
    body.push(b'\n');
    body
}

/// Whether a save or a page is within the limit that its reader keeps.
pub(crate) fn fits(bytes: &[u8]) -> bool {
    // The header counts toward the size of a file that holds no pages.
    let is_short = |part: &[u8]| part.len() as u64 + LONGEST_HEADER <= LARGEST_SAVE;
    is_short(bytes) || bytes.split(|&byte| byte == b'\n').all(is_short)
}

/// UTF-8 text, read no further than is needed. Whatever follows a save, such as the signature of a mail, is no part of it.
pub(crate) struct Lines<'a>(Box<dyn BufRead + 'a>);

impl<'a> Lines<'a> {
    pub(crate) fn new(text: impl BufRead + 'a) -> Self {
        Self(Box::new(text))
    }

    /// The next line that is not blank, or an empty one at the end. A lone CR ends a line too.
    pub(crate) fn next(&mut self, longest: u64) -> Result<Vec<u8>, Failure> {
        let (mut line, mut length) = (Vec::new(), 0);
        loop {
            let buffer = self.0.fill_buf().map_err(|cause| Failure::Io(cause, None))?;
            let blank = if line.is_empty() { buffer.len() - buffer.trim_ascii_start().len() } else { 0 };
            let end = buffer[blank..].iter().position(|&byte| byte == b'\n' || byte == b'\r').map(|end| blank + end);
            let (taken, is_last) = (end.unwrap_or(buffer.len()), end.is_some() || buffer.is_empty());
            length += taken as u64;
            if length > longest {
                return Err(ReadError::TooLarge.into());
            }
            line.extend_from_slice(&buffer[blank..taken]);
            self.0.consume(taken);
            if is_last {
                line.truncate(line.trim_ascii_end().len());
                return Ok(line);
            }
        }
    }
}

/// A save whose first line has been read.
pub(crate) struct Envelope<'a> {
    pub version: u32,
    /// How many pages follow the body. They are the last of those that it names.
    pub held: usize,
    checksum: Option<u32>,
    pub lines: Lines<'a>,
}

impl<'a> Envelope<'a> {
    /// `size` is that of the whole file, by which most that is too large is refused unread.
    pub(crate) fn open(mut lines: Lines<'a>, size: u64) -> Result<Self, Failure> {
        let header = match lines.next(LONGEST_HEADER) {
            Err(Failure::Unreadable(_)) => Vec::new(),
            header => header?,
        };
        let mut words = str::from_utf8(&header).unwrap_or_default().split_ascii_whitespace();
        let is_large = size > LARGEST_SAVE;
        if words.next() != Some(MAGIC) {
            return Err(if is_large { ReadError::TooLarge } else { ReadError::NotASave }.into());
        }
        // The version is believed before the checksum is, since a later format may be checked in some other way.
        let version = words.next().and_then(|version| version.parse().ok()).unwrap_or(0);
        if !(1..=VERSION).contains(&version) {
            return Err(format::unknown(version).into());
        }
        let checksum = words.next().and_then(|checksum| u32::from_str_radix(checksum, 16).ok());
        let held = words.next().filter(|_| version > 1).and_then(|held| held.parse().ok()).unwrap_or(0);
        if is_large && held == 0 {
            return Err(ReadError::TooLarge.into());
        }
        Ok(Self { version, held, checksum, lines })
    }

    /// The second line, if the first vouches for it.
    pub(crate) fn body(&mut self) -> Result<Vec<u8>, Failure> {
        let body = self.lines.next(LARGEST_SAVE)?;
        if self.checksum != Some(crc32fast::hash(&body)) {
            return Err(damaged("its checksum does not match").into());
        }
        Ok(body)
    }
}
