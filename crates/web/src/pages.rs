//! The logbook's pages, which a browser hands over only some time after they are asked for.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ivyholm_save::internal::PageStore;

enum Page {
    Wanted,
    Asked,
    /// With nothing, if the store does not have it.
    Answered(Option<Vec<u8>>),
}

#[derive(Default)]
pub(crate) struct FetchedPages(Mutex<BTreeMap<String, Page>>);

impl FetchedPages {
    /// The keys of the pages that were wanted since the last call.
    pub(crate) fn take_wanted(&self) -> Vec<String> {
        let mut wanted = Vec::new();
        for (key, page) in self.pages().iter_mut().filter(|(_, page)| matches!(page, Page::Wanted)) {
            *page = Page::Asked;
            wanted.push(key.clone());
        }
        wanted
    }

    pub(crate) fn receive(&self, key: String, page: Option<Vec<u8>>) {
        self.pages().insert(key, Page::Answered(page));
    }

    fn pages(&self) -> MutexGuard<'_, BTreeMap<String, Page>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PageStore for FetchedPages {
    fn page(&self, key: &str) -> Option<Vec<u8>> {
        match self.pages().entry(key.to_owned()).or_insert(Page::Wanted) {
            Page::Answered(page) => page.clone(),
            Page::Wanted | Page::Asked => None,
        }
    }

    fn is_at_hand(&self, key: &str) -> bool {
        matches!(self.pages().entry(key.to_owned()).or_insert(Page::Wanted), Page::Answered(_))
    }
}
