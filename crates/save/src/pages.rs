//! The pages of a logbook as bytes, each named after its contents, and the stores in which the older ones stay.

use std::any::Any;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use ivyholm_world::{Archive, LogPage, Logbook, Post};

use crate::error::{ReadError, damaged};
use crate::format::{self, current};

/// So many of a logbook's pages are read when it opens, and are held by each backup itself. The older ones are only named.
pub(crate) const NEWEST_PAGES: usize = 4;

pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let word = |chunk: &[u8]| chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    bytes.chunks(8).map(word).fold(bytes.len() as u64, ivyholm_grid::mix)
}

/// A page's name as a store has it.
pub(crate) fn key(name: u64) -> String {
    format!("{name:016x}")
}

/// The name that a key stands for, if it is one.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn name_of(key: &str) -> Option<u64> {
    u64::from_str_radix(key, 16).ok().filter(|&name| self::key(name) == key)
}

fn encode(page: &LogPage) -> Vec<u8> {
    format::to_json(&current::Page::of(page))
}

pub(crate) fn decode(page: &[u8]) -> Result<LogPage, ReadError> {
    format::read_page(page)?.restore().map_err(damaged)
}

/// Where a logbook's older pages stay until they are asked for.
pub trait PageStore: Send + Sync + RefUnwindSafe {
    /// A page's bytes, unless it is lost or not yet at hand.
    fn page(&self, key: &str) -> Option<Vec<u8>>;

    /// Whether [`PageStore::page`] would give its final answer. A store that cannot answer at once begins to fetch it.
    fn is_at_hand(&self, _key: &str) -> bool {
        true
    }
}

/// The older pages of one logbook.
pub(crate) struct Stored {
    pub names: Vec<u64>,
    pub store: Arc<dyn PageStore>,
}

impl Stored {
    pub(crate) fn of(logbook: &Logbook) -> Option<&Self> {
        (logbook.archive()? as &dyn Any).downcast_ref()
    }

    fn bytes(&self, index: usize) -> Option<Vec<u8>> {
        self.store.page(&key(self.names[index])).filter(|page| fingerprint(page) == self.names[index])
    }
}

impl Archive for Stored {
    fn count(&self) -> usize {
        self.names.len()
    }

    fn page(&self, index: usize) -> Option<LogPage> {
        decode(&self.bytes(index)?).ok()
    }
}

/// Every page of a logbook, oldest first.
pub(crate) struct NamedPages<'a> {
    logbook: &'a Logbook,
    pub names: Vec<u64>,
}

impl NamedPages<'_> {
    /// How many of them are in a store, and not in memory.
    pub(crate) fn stored(&self) -> usize {
        self.names.len() - self.logbook.recent_pages().len()
    }

    /// The index of the first of the [`NEWEST_PAGES`].
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn first_of_newest(&self) -> usize {
        self.names.len().saturating_sub(NEWEST_PAGES).max(self.stored())
    }

    /// `None` only for a stored page that cannot be read.
    pub(crate) fn bytes(&self, index: usize) -> Option<Vec<u8>> {
        match index.checked_sub(self.stored()) {
            Some(recent) => Some(encode(&self.logbook.recent_pages()[recent])),
            None => Stored::of(self.logbook)?.bytes(index),
        }
    }
}

/// Names pages, and remembers the names, since working one out is as dear as writing the page.
#[derive(Default)]
pub(crate) struct Namer(Vec<(Arc<Vec<Post>>, u64)>);

impl Namer {
    pub(crate) fn name<'a>(&mut self, logbook: &'a Logbook) -> NamedPages<'a> {
        let named = |(index, page): (usize, &LogPage)| match self.0.get(index) {
            Some((known, name)) if Arc::ptr_eq(known, &page.posts) => (page.posts.clone(), *name),
            _ => (page.posts.clone(), fingerprint(&encode(page))),
        };
        self.0 = logbook.recent_pages().iter().enumerate().map(named).collect();
        let stored = Stored::of(logbook).map_or(&[][..], |stored| &stored.names);
        NamedPages { logbook, names: stored.iter().copied().chain(self.0.iter().map(|&(_, name)| name)).collect() }
    }
}
