//! A save as bytes: a line with the version and a checksum, then a line of JSON.

use std::sync::Arc;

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
pub(crate) struct Body<S = schema::Sea, P = Vec<schema::Post>> {
    sea: S,
    pub pages: Vec<u64>,
    posts: P,
}

/// Turns posts into their saved form one at a time, so that a long logbook is never in memory twice.
struct PostsOf<'a>(&'a [Arc<Vec<Post>>]);

impl serde::Serialize for PostsOf<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().flat_map(|page| page.iter()).map(schema::Post::of))
    }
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
        self.seal(Vec::new(), PostsOf(self.logbook.pages()))
    }

    /// The bytes of a save whose logbook is in these pages.
    pub(crate) fn encode_with_pages(&self, pages: Vec<u64>) -> Vec<u8> {
        self.seal(pages, PostsOf(&[]))
    }

    fn seal(&self, pages: Vec<u64>, posts: PostsOf) -> Vec<u8> {
        let header = |checksum: u32| format!("{MAGIC} {VERSION} {checksum:08x}\n").into_bytes();
        let mut bytes = json(header(0), &Body { sea: &self.sea, pages, posts });
        let (first_line, body) = bytes.split_at_mut(header(0).len());
        first_line.copy_from_slice(&header(crc32fast::hash(body)));
        bytes.push(b'\n');
        bytes
    }

    /// How many days the player has had this sea.
    pub fn day(&self) -> u32 {
        self.sea.clock.day
    }
}

fn json(mut after: Vec<u8>, value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_writer(&mut after, value).expect("saved types have no maps and no floats");
    after
}

pub(crate) fn encode_page(page: &Arc<Vec<Post>>) -> Vec<u8> {
    json(Vec::new(), &PostsOf(std::slice::from_ref(page)))
}

/// Adds a page's posts to a logbook.
pub(crate) fn decode_page(page: &[u8], logbook: &mut Logbook) -> Result<(), ReadError> {
    restore_posts(serde_json::from_slice(page).map_err(damaged)?, logbook)
}

fn restore_posts(posts: Vec<schema::Post>, logbook: &mut Logbook) -> Result<(), ReadError> {
    posts.into_iter().try_for_each(|post| post.restore().map(|post| logbook.push(post))).map_err(damaged)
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
    let body = unseal(bytes)?;
    if body.pages.is_empty() { body.restore(Logbook::default()) } else { Err(ReadError::NoLogbook) }
}

pub(crate) fn unseal(bytes: &[u8]) -> Result<Body, ReadError> {
    if bytes.len() as u64 > LARGEST_SAVE {
        return Err(ReadError::TooLarge);
    }
    serde_json::from_slice(checked_body(&as_utf8(bytes))?).map_err(damaged)
}

/// The first line that is not blank, and all that follows it.
fn first_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    let bytes = bytes.trim_ascii_start();
    let (line, rest) =
        bytes.split_at(bytes.iter().position(|&byte| byte == b'\n' || byte == b'\r').unwrap_or(bytes.len()));
    (line.trim_ascii_end(), rest)
}

/// The second line of a save in UTF-8, if the first vouches for it.
pub(crate) fn checked_body(bytes: &[u8]) -> Result<&[u8], ReadError> {
    let (header, rest) = first_line(bytes);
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
    // Whatever follows, such as the signature of a mail, is no part of it.
    let (body, _) = first_line(rest);
    if words.next().and_then(|checksum| u32::from_str_radix(checksum, 16).ok()) != Some(crc32fast::hash(body)) {
        return Err(damaged("its checksum does not match"));
    }
    Ok(body)
}

impl Body {
    /// `logbook` holds the posts of the pages that it names.
    pub(crate) fn restore(self, mut logbook: Logbook) -> Result<Sea, ReadError> {
        restore_posts(self.posts, &mut logbook)?;
        self.sea.restore(logbook).map_err(damaged)
    }
}

/// A fingerprint of what an island is: its name, ground, buildings, life and Lists.
pub fn island_hash(island: &Island) -> String {
    format!("{:016x}", fingerprint(&json(Vec::new(), &schema::IslandState::of(island))))
}
