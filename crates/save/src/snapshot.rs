//! From a sea to the bytes of a save.

use ivyholm_world::{Island, Logbook, Sea};

use crate::envelope;
use crate::format::{self, VERSION, current};
use crate::pages::{NamedPages, Namer, Stored, fingerprint, key};

/// What is saved of a sea. It is quick to take, and can be encoded on another thread.
pub struct Snapshot {
    sea: current::Sea,
    pub(crate) logbook: Logbook,
}

/// A save that holds its whole logbook, and that the game can read again.
pub struct Export {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many old posts were left out, because no copy of them could be read.
    pub lost_posts: usize,
}

/// A sea is past [`LARGEST_SAVE`](crate::LARGEST_SAVE), so what would be written of it could not be read.
#[derive(Debug, thiserror::Error)]
#[error("the islands, or one page of the logbook, would take more than {} MiB", crate::LARGEST_SAVE >> 20)]
pub struct TooLargeToWrite;

impl Snapshot {
    /// The sea as it is now.
    pub fn of(sea: &Sea) -> Self {
        Self { sea: current::Sea::of(sea), logbook: sea.logbook().clone() }
    }

    /// The bytes of a save that holds its whole logbook, less any old page of which no copy can be read.
    pub fn encode(&self) -> Vec<u8> {
        self.whole().bytes
    }

    /// How many days the player has had this sea.
    pub fn day(&self) -> u32 {
        self.sea.clock.day
    }

    /// [`Snapshot::encode`], for a file that the player will rely on.
    #[doc(hidden)]
    pub fn export(&self) -> Result<Export, TooLargeToWrite> {
        Some(self.whole()).filter(|export| envelope::fits(&export.bytes)).ok_or(TooLargeToWrite)
    }

    /// Whether the whole logbook can be had now. If not, its store has begun to fetch the rest.
    #[doc(hidden)]
    pub fn is_at_hand(&self) -> bool {
        let Some(Stored { names, store }) = Stored::of(&self.logbook) else { return true };
        // Every page is asked for, so that all are fetched together.
        names.iter().filter(|&&name| !store.is_at_hand(&key(name))).count() == 0
    }

    /// The keys of the older pages, which were left in the store that the sea was opened from.
    #[doc(hidden)]
    pub fn stored_pages(&self) -> Vec<String> {
        self.stored_names().iter().copied().map(key).collect()
    }

    /// The bytes of a save that names those pages, and holds all the others.
    #[doc(hidden)]
    pub fn encode_for_own_store(&self) -> Vec<u8> {
        self.holding(&Namer::default().name(&self.logbook), self.stored_names().len()).0
    }

    pub(crate) fn stored_names(&self) -> &[u64] {
        Stored::of(&self.logbook).map_or(&[], |stored| &stored.names)
    }

    fn whole(&self) -> Export {
        let pages = Namer::default().name(&self.logbook);
        let (bytes, lost_pages) = self.holding(&pages, 0);
        Export { bytes, lost_posts: lost_pages * Logbook::POSTS_TO_A_PAGE }
    }

    /// The bytes of a save that names all its pages, and holds none.
    pub(crate) fn naming(&self, pages: &NamedPages) -> Vec<u8> {
        self.holding(pages, pages.names.len()).0
    }

    /// The bytes of a save that holds its pages from the one at `first` on, and how many of those were lost.
    pub(crate) fn holding(&self, pages: &NamedPages, first: usize) -> (Vec<u8>, usize) {
        let (mut names, mut bytes) = (pages.names[..first].to_vec(), Vec::new());
        for index in first..pages.names.len() {
            if let Some(page) = pages.bytes(index) {
                names.push(pages.names[index]);
                bytes.extend_from_slice(&page);
                bytes.push(b'\n');
            }
        }
        let (held, lost) = (names.len() - first, pages.names.len() - names.len());
        let deleted = self.logbook.deleted_islands().iter().map(|(id, name)| (id.0, name.clone())).collect();
        let album = self.logbook.album.0.iter().map(|(kind, name, date)| (kind.name().into(), name.clone(), *date));
        let (album, loose_posts) = (album.collect(), Vec::new());
        let body = format::to_json(&current::Body { sea: &self.sea, pages: names, deleted, album, loose_posts });
        let mut sealed = envelope::seal(VERSION, body, held);
        // Either part may be many megabytes, so the shorter is the one that is copied.
        if sealed.len() > bytes.len() {
            sealed.append(&mut bytes);
            return (sealed, lost);
        }
        bytes.splice(..0, sealed);
        (bytes, lost)
    }
}

/// A fingerprint of what an island is: its name, ground, buildings, life and Lists.
pub fn island_hash(island: &Island) -> String {
    // Programs keep these, so a new version must give the same JSON for an island that uses nothing new.
    key(fingerprint(&format::to_json(&current::IslandState::of(island))))
}
