//! A save as bytes: a line with the version and a checksum, then a line of JSON.

use ivyholm_world::{Island, Logbook, Post, Sea};

use crate::{as_utf8, schema};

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
    /// It is a save from a home, without the pages that it names.
    #[error("the `logbook` folder that belongs beside it is missing. Copy that too, or use an exported sea")]
    NoLogbook,
    /// It is in this later version of the format.
    #[error("it was saved by a newer Ivyholm (format {0}; this one reads up to {VERSION}). Update the game to open it")]
    Newer(u32),
    /// It is over [`LARGEST_SAVE`].
    #[error("it is larger than {} MiB, which no save is", LARGEST_SAVE >> 20)]
    TooLarge,
}

/// The second line of a save. Its logbook is the pages that it names, then the posts that it holds itself.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Body<S = schema::Sea> {
    sea: S,
    pub pages: Vec<u64>,
    posts: Vec<schema::Post>,
}

/// What is saved of a sea. It is quick to take, and can be encoded on another thread.
pub struct Snapshot {
    sea: schema::Sea,
    pub(crate) logbook: Logbook,
}

impl Snapshot {
    /// The sea as it is now.
    pub fn of(sea: &Sea) -> Self {
        Self { sea: schema::Sea::of(sea), logbook: sea.logbook().clone() }
    }

    /// The bytes of a save that holds its whole logbook.
    pub fn encode(&self) -> Vec<u8> {
        self.seal(Vec::new(), self.logbook.posts().map(|(_, post)| schema::Post::of(post)).collect())
    }

    /// The bytes of a save whose logbook is in these pages.
    pub(crate) fn encode_with_pages(&self, pages: Vec<u64>) -> Vec<u8> {
        self.seal(pages, Vec::new())
    }

    fn seal(&self, pages: Vec<u64>, posts: Vec<schema::Post>) -> Vec<u8> {
        let body = json(&Body { sea: &self.sea, pages, posts });
        format!("{MAGIC} {VERSION} {:08x}\n{body}\n", crc32fast::hash(body.as_bytes())).into_bytes()
    }

    /// How many days the player has had this sea.
    pub fn day(&self) -> u32 {
        self.sea.clock.day
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("saved types have no maps and no floats")
}

pub(crate) fn page_text(posts: &[Post]) -> String {
    json(&posts.iter().map(schema::Post::of).collect::<Vec<_>>())
}

pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let word = |chunk: &[u8]| chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    bytes.chunks(8).map(word).fold(bytes.len() as u64, ivyholm_grid::mix)
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::Damaged(cause.to_string())
}

/// Reads a save that holds its whole logbook. A byte order mark, other line ends and UTF-16, as an editor or a mail
/// program leaves them, do no harm.
pub fn decode(bytes: &[u8]) -> Result<Sea, ReadError> {
    unseal(bytes)?.restore(&[])
}

pub(crate) fn unseal(bytes: &[u8]) -> Result<Body, ReadError> {
    if bytes.len() as u64 > LARGEST_SAVE {
        return Err(ReadError::TooLarge);
    }
    serde_json::from_slice(checked_body(&as_utf8(bytes))?).map_err(damaged)
}

/// The second line of a save in UTF-8, if the first vouches for it.
pub(crate) fn checked_body(bytes: &[u8]) -> Result<&[u8], ReadError> {
    let bytes = bytes.trim_ascii();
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
    Ok(body)
}

impl Body {
    /// `pages` are the contents of the pages that it names.
    pub(crate) fn restore(self, pages: &[Vec<u8>]) -> Result<Sea, ReadError> {
        if pages.len() != self.pages.len() {
            return Err(ReadError::NoLogbook);
        }
        let mut logbook = Logbook::default();
        for posts in pages.iter().map(|page| serde_json::from_slice(page)).chain([Ok(self.posts)]) {
            for post in posts.map_err(damaged)? {
                logbook.push(schema::Post::restore(post).map_err(damaged)?);
            }
        }
        self.sea.restore(logbook).map_err(damaged)
    }
}

/// A fingerprint of what an island is: its name, ground, buildings, life and Lists.
pub fn island_hash(island: &Island) -> String {
    format!("{:016x}", fingerprint(json(&schema::IslandState::of(island)).as_bytes()))
}
