//! Share codes: an island, or just its town, as a short run of letters and digits. `docs/sharing.md` describes them.
//!
//! Released codes must open for ever. So nothing in `coder`, `predictor`, `town` or `island` may change what it
//! computes: a better model is a new version beside them.

mod coder;
mod envelope;
mod island;
mod predictor;
mod qr;
mod search;
mod town;

use coder::{Coder, Decoder, Encoder};
use ivyholm_world::{Island, Moment};
pub use qr::Qr;
use town::Town;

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

/// The code of an island's columns and their colours.
pub fn of_town(island: &Island) -> String {
    shortest(Town::of(island), |coder, town| {
        coder.flag(false);
        town.code(coder, None);
    })
}

/// The code of a whole island, with its ages as they are at `now`.
pub fn of_island(island: &Island, now: Moment) -> String {
    let sheet = island::Sheet::of(island, now);
    shortest(Town::of(island), |coder, town| {
        coder.flag(true);
        sheet.clone().code(coder, town);
    })
}

/// A town's footprint can be written in two ways, and only trying tells which is shorter.
fn shortest(town: Town, write: impl Fn(&mut Encoder, &mut Town)) -> String {
    let digits = |mut town: Town| {
        let mut coder = Encoder::default();
        write(&mut coder, &mut town);
        coder.finish()
    };
    let shortest = town.as_hamlet().map(digits).into_iter().chain([digits(town)]).min_by_key(Vec::len);
    envelope::seal(&shortest.unwrap_or_default())
}

/// Opens the first whole code in a text, however it has been wrapped or quoted. Its ages count back from `now`.
pub fn read(text: &str, now: Moment) -> Result<Island, CodeError> {
    let mut coder = Decoder::new(search::payload(text)?);
    let mut town = Town::empty();
    if coder.flag(false) {
        let mut sheet = island::Sheet::empty();
        sheet.code(&mut coder, &mut town);
        sheet.into_island(&town, now).ok_or(CodeError::Damaged)
    } else {
        town.code(&mut coder, None);
        Ok(town.on_plain_island(now))
    }
}

/// The web address at which this build's links open, if it names one.
pub fn web_address() -> Option<&'static str> {
    option_env!("IVYHOLM_WEB_ADDRESS").filter(|address| !address.is_empty())
}

/// A link that opens a code in a browser at `address`, or without one in the app.
pub fn link(code: &str, address: Option<&str>) -> String {
    address.map_or_else(|| format!("ivyholm://i/{code}"), |address| format!("{address}#{code}"))
}

/// A code with a good checksum around any bytes.
#[cfg(feature = "fuzzing")]
pub fn seal_for_fuzzing(bytes: &[u8]) -> String {
    envelope::seal(&bytes.iter().take(20_000).map(|byte| byte % coder::BASE as u8).collect::<Vec<_>>())
}
