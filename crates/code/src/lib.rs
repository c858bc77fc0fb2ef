//! Share codes: an island, or just its town, as a short run of letters and digits. `docs/sharing.md` describes them.
//!
//! Released codes must open for ever. So nothing in `coder` or in a version's module may change what it computes: a
//! better model, or one that holds more, is a new version beside them.

mod coder;
mod envelope;
mod qr;
mod search;
mod v1;
mod v2;

use ivyholm_world::{Island, Moment};
pub use qr::Qr;

/// Each version, from 1.
const FORMATS: &[Format] = &[v1::FORMAT, v2::FORMAT];

/// One version of a code's payload, in digits.
struct Format {
    /// `None` if the island has something that this version cannot hold.
    write: fn(&Island, Contents) -> Option<Vec<u8>>,
    /// `None` if no island could have given the payload.
    read: fn(Vec<u8>, Moment) -> Option<Island>,
}

#[derive(Clone, Copy)]
enum Contents {
    Town,
    /// With its ages as they are at this moment.
    Island(Moment),
}

/// Longer texts are refused unread.
pub const LONGEST_TEXT: usize = 64 << 10;

/// Why a text did not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// Nothing in it looks like a code.
    #[error("there is no island code in this text. A code starts with `ivy`")]
    NoCode,
    /// Something does, but it is not whole.
    #[error("the code is cut short or mistyped. Ask for it again, and copy all of it")]
    Damaged,
    /// It is whole, and of a later version.
    #[error("the code was made by a newer version of Ivyholm. Update the game to open it")]
    Newer,
    /// It is over [`LONGEST_TEXT`].
    #[error("the text is longer than {} KiB. Give just the code or its link", LONGEST_TEXT >> 10)]
    TooLong,
}

/// The code of an island's columns and their colours, and of the ground that they stand on if that is shaped.
pub fn of_town(island: &Island) -> String {
    write(FORMATS, island, Contents::Town)
}

/// The code of a whole island, with its ages as they are at `now`. It says who the island is if that has an origin,
/// which [`Sea::to_share`](ivyholm_world::Sea::to_share) gives it.
pub fn of_island(island: &Island, now: Moment) -> String {
    write(FORMATS, island, Contents::Island(now))
}

/// Opens the first whole code in a text, however it has been wrapped or quoted. Its ages count back from `now`.
pub fn read(text: &str, now: Moment) -> Result<Island, CodeError> {
    read_with(FORMATS, text, now)
}

/// A code is in the oldest version that holds it, so that as many releases as can will open it.
fn write(formats: &[Format], island: &Island, contents: Contents) -> String {
    let code = |(format, version): (&Format, u8)| Some(envelope::seal(version, &(format.write)(island, contents)?));
    formats.iter().zip(1..).find_map(code).expect("the newest version holds every island")
}

fn read_with(formats: &[Format], text: &str, now: Moment) -> Result<Island, CodeError> {
    let (version, payload) = search::first_code(text, formats.len() as u8)?;
    (formats[usize::from(version) - 1].read)(payload, now).ok_or(CodeError::Damaged)
}

/// The web address at which this build's links open, if it names one.
pub fn web_address() -> Option<&'static str> {
    option_env!("IVYHOLM_WEB_ADDRESS").filter(|address| !address.is_empty())
}

/// A link that opens a code in a browser at `address`, or without one in the app.
pub fn link(code: &str, address: Option<&str>) -> String {
    address.map_or_else(|| format!("ivyholm://i/{code}"), |address| format!("{address}#{code}"))
}

/// A code with a good checksum around any bytes. The first says which version it is.
#[cfg(feature = "fuzzing")]
pub fn seal_for_fuzzing(bytes: &[u8]) -> String {
    let version = 1 + bytes.first().map_or(0, |first| first % FORMATS.len() as u8);
    let payload: Vec<u8> = bytes.iter().skip(1).take(20_000).map(|byte| byte % coder::BASE as u8).collect();
    envelope::seal(version, &payload)
}

#[cfg(test)]
mod tests {
    use ivyholm_grid::Grid;

    use super::*;

    #[test]
    fn a_later_version_is_used_only_for_what_an_earlier_one_cannot_hold() {
        let formats = [
            Format {
                write: |island, contents| (v1::FORMAT.write)(island, contents).filter(|_| island.seed() == 0),
                ..v1::FORMAT
            },
            Format {
                write: |island, _| Some(vec![island.seed() as u8]),
                read: |payload, _| Some(Island::empty(Grid::organic(), String::new(), payload[0].into())),
            },
        ];
        let [plain, novel] = [0, 7].map(|seed| Island::empty(Grid::organic(), String::new(), seed));
        assert_eq!(write(&formats, &plain, Contents::Town), of_town(&plain));
        let code = write(&formats, &novel, Contents::Town);
        assert!(code.starts_with("ivy2") && read_with(&formats, &code, Moment(0)).unwrap() == novel);
        assert_eq!(read_with(&formats[..1], &code, Moment(0)).unwrap_err(), CodeError::Newer);
    }
}
