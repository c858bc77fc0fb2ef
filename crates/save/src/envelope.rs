//! A save as bytes: a line with the version and a checksum, then a line of JSON.

use ivyholm_world::{Island, Sea};

use crate::schema;

const MAGIC: &str = "ivyholm-save";
const VERSION: u32 = 1;
/// Larger files are refused unread.
pub const LARGEST_SAVE: u64 = 256 << 20;

/// Why some bytes are not a sea.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It does not start as a save does.
    #[error("it is not an Ivyholm save")]
    NotASave,
    /// It is a save, but not a whole one.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// It is in this later version of the format.
    #[error("it was saved by a newer Ivyholm (format {0}; this one reads up to {VERSION}). Update the game to open it")]
    Newer(u32),
    /// It is over [`LARGEST_SAVE`].
    #[error("it is larger than {} MiB, which no save is", LARGEST_SAVE >> 20)]
    TooLarge,
}

/// What is saved of a sea. It is quick to take, and can be encoded on another thread.
pub struct Snapshot(schema::Sea);

impl Snapshot {
    /// The sea as it is now.
    pub fn of(sea: &Sea) -> Self {
        Self(schema::Sea::of(sea))
    }

    /// The bytes of a save file.
    pub fn encode(&self) -> Vec<u8> {
        let body = json(&self.0);
        format!("{MAGIC} {VERSION} {:08x}\n{body}\n", crc32fast::hash(body.as_bytes())).into_bytes()
    }

    pub(crate) fn day(&self) -> u32 {
        self.0.clock.day
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("saved types have no maps and no floats")
}

/// Reads a save. A byte order mark and other line ends, as an editor or a mail program leaves them, do no harm.
pub fn decode(bytes: &[u8]) -> Result<Sea, ReadError> {
    let damaged = |cause: &str| ReadError::Damaged(cause.to_owned());
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
    let (header, body) = bytes.split_at(bytes.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(bytes.len()));
    let mut words = str::from_utf8(header).unwrap_or_default().split_ascii_whitespace();
    if words.next() != Some(MAGIC) {
        return Err(ReadError::NotASave);
    }
    // The version is believed before the checksum is, since a later format may be checked in some other way.
    match words.next().and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(ReadError::Newer(version)),
        _ => return Err(damaged("its version is unreadable")),
    }
    let body = body.trim_ascii();
    if words.next().and_then(|checksum| u32::from_str_radix(checksum, 16).ok()) != Some(crc32fast::hash(body)) {
        return Err(damaged("its checksum does not match"));
    }
    let saved: schema::Sea = serde_json::from_slice(body).map_err(|error| damaged(&error.to_string()))?;
    saved.restore().map_err(damaged)
}

/// A fingerprint of all that an island stores, apart from its undo history.
pub fn island_hash(island: &Island) -> String {
    format!("{:016x}", json(&schema::IslandState::of(island)).bytes().map(u64::from).fold(0, ivyholm_grid::mix))
}
