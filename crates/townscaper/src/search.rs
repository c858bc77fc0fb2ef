//! Finds a string in whatever text it came in.
//!
//! A string says neither where it starts nor how long it is, and its letters are those of words. So the text is cut into
//! runs of those letters, the runs that are no words are joined up, and the words on either side are tried as its ends.

use std::ops::Range;

use ivyholm_grid::sort_by_number;

use crate::string::{self, Reading};
use crate::{LONGEST_STRING, Town, TownError};

/// Each try reads its part of the text again, so their number is bounded.
const MOST_JUMBLES: usize = 8;
const LONGEST_WORD: usize = 24;
/// A shorter jumble may well be a name or a smiley. No town with a block in it has a shorter string, but for a lone quay.
const SHORTEST_JUMBLE: usize = 6;
/// So long a jumble does not read to its end by chance.
const TELLING_LENGTH: usize = 24;

struct Run {
    letters: Range<usize>,
    /// Whether only what wrapping and quoting leave lies between it and the run before.
    is_joined: bool,
    /// Whether that is more than plain spaces.
    is_wrapped: bool,
    /// Whether it is no word.
    is_jumble: bool,
}

struct Text<'a> {
    bytes: &'a [u8],
    runs: Vec<Run>,
}

pub(crate) fn town_in(text: &str) -> Result<Town, TownError> {
    if text.len() > LONGEST_STRING {
        return Err(TownError::TooLong);
    }
    // A link inside a redirecting link is escaped twice.
    let once: Vec<u8> = percent_encoding::percent_decode_str(text).collect();
    let twice: Vec<u8> = percent_encoding::percent_decode(&once).collect();
    let text = Text::of(&twice);
    if (0..text.runs.len()).any(|index| text.begins_ivyholm_code(index)) {
        return Err(TownError::IvyholmCode);
    }
    let mut jumbles = text.jumbles();
    sort_by_number(
        &mut jumbles,
        |runs| if text.is_linked(runs) { i64::MIN } else { -(text.letters(runs).len() as i64) },
    );
    let mut readings = jumbles.iter().take(MOST_JUMBLES).map(|runs| text.read(runs));
    match readings.next().ok_or(TownError::NoTown)? {
        Ok(reading) => Ok(reading.town),
        // Beside a longer jumble that does not read, only an exact string is more than chance.
        Err(error) => readings.flatten().find(|reading| reading.is_exact).map(|reading| reading.town).ok_or(error),
    }
}

fn is_letter(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')
}

/// Such as `town`, `Town`, `TOWN`, `2nd`, `mp3`, `iPhone15`, `YouTube` and `well-known`.
fn is_word(letters: &[u8]) -> bool {
    let is_plain = |part: &[u8]| {
        let digits =
            |letters: &mut dyn Iterator<Item = &u8>| letters.take_while(|letter| letter.is_ascii_digit()).count();
        let part = &part[digits(&mut part.iter())..];
        let part = &part[..part.len() - digits(&mut part.iter().rev())];
        let mut humps = part.split(u8::is_ascii_uppercase).skip(1);
        part.iter().all(u8::is_ascii_alphabetic)
            && (part.iter().all(u8::is_ascii_uppercase) || humps.all(|hump| !hump.is_empty()))
    };
    let capitals = letters.iter().filter(|letter| letter.is_ascii_uppercase()).count();
    let is_choppy = capitals > 2 && capitals * 4 > letters.len() && letters.iter().any(u8::is_ascii_lowercase);
    !is_choppy
        && letters
            .split(|letter| matches!(letter, b'_' | b'-'))
            .all(|part| part.len() <= LONGEST_WORD && is_plain(part))
}

impl<'a> Text<'a> {
    fn of(bytes: &'a [u8]) -> Self {
        let (mut runs, mut end) = (Vec::<Run>::new(), 0);
        while let Some(skipped) = bytes[end..].iter().position(is_letter) {
            let (between, start) = (String::from_utf8_lossy(&bytes[end..end + skipped]), end + skipped);
            end = start + bytes[start..].iter().take_while(|byte| is_letter(byte)).count();
            let is_unseen = |letter| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
            let is_wrapping = |letter: char| letter.is_whitespace() || is_unseen(letter) || "\\>|=".contains(letter);
            runs.push(Run {
                letters: start..end,
                is_joined: !runs.is_empty() && between != "=" && between.chars().all(is_wrapping),
                is_wrapped: between.contains(|letter| letter != ' '),
                is_jumble: !is_word(&bytes[start..end]),
            });
        }
        Self { bytes, runs }
    }

    fn length(&self, run: usize) -> usize {
        self.runs[run].letters.len()
    }

    fn letters(&self, runs: &Range<usize>) -> &[u8] {
        &self.bytes[self.runs[runs.start].letters.start..self.runs[runs.end - 1].letters.end]
    }

    fn is_joined(&self, run: usize) -> bool {
        self.runs.get(run).is_some_and(|run| run.is_joined)
    }

    /// Whether this run and the one before it are as long as each other, as the lines of a wrapped string are.
    fn is_next_line(&self, run: usize) -> bool {
        self.is_joined(run) && self.length(run) == self.length(run - 1)
    }

    fn is_linked(&self, runs: &Range<usize>) -> bool {
        let before = &self.bytes[..self.runs[runs.start].letters.start];
        let after_name = before.strip_suffix(b"#").map(|address| address.strip_suffix(b"/").unwrap_or(address));
        after_name.and_then(<[u8]>::last_chunk::<10>).is_some_and(|name| name.eq_ignore_ascii_case(b"townscaper"))
    }

    /// Three letters of a long string spell `ivy` often enough, but hardly ever the first three.
    fn begins_ivyholm_code(&self, run: usize) -> bool {
        let letters = self.bytes[self.runs[run].letters.start..].iter().filter(|byte| is_letter(byte));
        let start: Vec<u8> = letters.take(4).map(u8::to_ascii_lowercase).collect();
        let goes_on_a_jumble =
            self.is_joined(run) && self.runs[run - 1].is_jumble && self.length(run - 1) >= SHORTEST_JUMBLE;
        let is_code = matches!(start[..], [b'i', b'v', b'y', next] if next.is_ascii_digit() && self.length(run) != 3 || self.runs[run].is_jumble);
        is_code && !goes_on_a_jumble
    }

    /// Each stretch of runs that may be all of a string but its first and last line.
    fn jumbles(&self) -> Vec<Range<usize>> {
        let mut jumbles = Vec::<Range<usize>>::new();
        for (index, run) in self.runs.iter().enumerate() {
            let is_line = self.is_next_line(index) || self.is_next_line(index + 1);
            let is_telling = run.is_jumble && (self.length(index) >= SHORTEST_JUMBLE || is_line);
            if !is_telling && self.runs.len() > 1 && !self.is_linked(&(index..index + 1)) {
                continue;
            }
            // A short line may look like a word by chance, and an escaped underscore leaves short pieces.
            let bridges = |last: &Range<usize>| {
                (last.end..=index).all(|next| {
                    self.is_joined(next) && (next == index || self.is_next_line(next) || self.runs[next].is_wrapped)
                })
            };
            match jumbles.last_mut().filter(|last| bridges(last)) {
                Some(last) => last.end = index + 1,
                None => jumbles.push(index..index + 1),
            }
        }
        jumbles
    }

    /// Where the string may start and end, the likeliest first.
    fn extents(&self, runs: &Range<usize>) -> Vec<Range<usize>> {
        const MOST_LINES: usize = 4;
        let is_prose =
            |run: usize| self.length(run) > 1 && self.letters(&(run..run + 1))[1..].iter().all(u8::is_ascii_lowercase);
        // One unbroken jumble with a space and a word after it was not wrapped there.
        let may_wrap = |joint: usize, word: usize| {
            self.is_joined(joint) && (self.runs[joint].is_wrapped || runs.len() > 1 || !is_prose(word))
        };
        let starts = (0..runs.start).rev().take_while(|&run| may_wrap(run + 1, run)).take(MOST_LINES);
        let ends = (runs.end..).take_while(|&run| may_wrap(run, run)).take(MOST_LINES);
        // What follows a full line is more likely its last line than the message going on.
        let is_last_line =
            |&run: &usize| self.length(run) <= self.length(run - 1) && (self.is_next_line(run - 1) || !is_prose(run));
        let likely = runs.end + ends.clone().take_while(is_last_line).count();
        let ends: Vec<usize> =
            (runs.end..=likely).rev().chain(ends.map(|run| run + 1).filter(|&end| end > likely)).collect();
        [runs.start].into_iter().chain(starts).flat_map(|start| ends.iter().map(move |&end| start..end)).collect()
    }

    fn read(&self, runs: &Range<usize>) -> Result<Reading, TownError> {
        let is_word = !self.runs[runs.start].is_jumble;
        let is_alone = runs.len() == self.runs.len() && !is_word;
        let is_meant = is_alone || self.is_linked(runs) || !is_word && self.letters(runs).len() >= TELLING_LENGTH;
        let (mut inexact, mut fault) = (None, TownError::NoTown);
        for extent in self.extents(runs) {
            match string::read(self.letters(&extent)) {
                Ok(reading) if reading.is_exact && (is_meant || self.letters(&extent).len() >= SHORTEST_JUMBLE) => {
                    return Ok(reading);
                }
                Ok(reading)
                    if is_meant && (extent.start == runs.start || reading.town.column_count() > TELLING_LENGTH) =>
                {
                    inexact = inexact.or(Some(reading));
                }
                Err(error)
                    if is_meant
                        && (extent == *runs
                            || fault == TownError::NoTown
                                && error == TownError::CutShort
                                && extent.end == runs.end
                                && self.runs[runs.start].is_wrapped) =>
                {
                    fault = error
                }
                _ => {}
            }
        }
        inexact.ok_or(if fault == TownError::NoTown && self.is_linked(runs) { TownError::Damaged } else { fault })
    }
}
