//! A save and the pages of its logbook as separate values, for a store that is not a folder.

use crate::Snapshot;
use crate::pages::{Namer, key};

/// What a store needs for one save.
#[non_exhaustive]
pub struct Parcel {
    /// The save, which names its pages.
    pub save: Vec<u8>,
    /// Each page's name, with its contents unless an earlier parcel had them. The store may drop all other pages.
    pub pages: Vec<(String, Option<Vec<u8>>)>,
}

/// Makes parcels, and remembers which pages it has handed over. After a store has failed, start with a new one.
#[derive(Default)]
pub struct Packer {
    namer: Namer,
    handed_over: Vec<u64>,
}

impl Packer {
    /// The parcel for a snapshot.
    pub fn pack(&mut self, snapshot: &Snapshot) -> Parcel {
        self.pack_from(snapshot, 0)
    }

    /// The same for the store that the sea was opened from. It must keep [`Snapshot::stored_pages`] besides.
    #[doc(hidden)]
    pub fn pack_for_own_store(&mut self, snapshot: &Snapshot) -> Parcel {
        self.pack_from(snapshot, snapshot.stored_names().len())
    }

    /// The same as one file, which holds the pages that the store lacks.
    #[doc(hidden)]
    pub fn pack_as_one(&mut self, snapshot: &Snapshot) -> Vec<u8> {
        let pages = self.namer.name(&snapshot.logbook);
        let is_new = |&index: &usize| self.handed_over.get(index) != Some(&pages.names[index]);
        let first_new = (pages.stored()..pages.names.len()).find(is_new).unwrap_or(pages.names.len());
        let (bytes, _) = snapshot.holding(&pages, first_new);
        self.handed_over = pages.names;
        bytes
    }

    fn pack_from(&mut self, snapshot: &Snapshot, first: usize) -> Parcel {
        let pages = self.namer.name(&snapshot.logbook);
        let page = |index: usize| {
            let is_new = self.handed_over.get(index) != Some(&pages.names[index]);
            (key(pages.names[index]), if is_new { pages.bytes(index) } else { None })
        };
        let parcel = Parcel { save: snapshot.naming(&pages), pages: (first..pages.names.len()).map(page).collect() };
        self.handed_over = pages.names;
        parcel
    }
}
