//! What the page gives the game: a clock, and somewhere to put saves.

use std::rc::Rc;

use ivyholm_runtime::Clock;
use ivyholm_save::{Mishap, Occasion, Outcome, Packer, Snapshot, Storage};
use ivyholm_world::{Logbook, Reading};
use js_sys::{Map, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The page's side.
    pub type Host;

    #[wasm_bindgen(method, js_name = unixSeconds)]
    fn unix_seconds(this: &Host) -> f64;
    #[wasm_bindgen(method, js_name = offsetSeconds)]
    fn offset_seconds(this: &Host) -> i32;
    #[wasm_bindgen(method, js_name = steadySeconds)]
    fn steady_seconds(this: &Host) -> f64;
    #[wasm_bindgen(method, getter, js_name = takesOneFile)]
    fn takes_one_file(this: &Host) -> bool;
    #[wasm_bindgen(method)]
    fn save(this: &Host, save: Vec<u8>, pages: Map, stored_pages: Vec<String>);
    #[wasm_bindgen(method, js_name = keepBackup)]
    pub(crate) fn keep_backup(this: &Host, save: Vec<u8>, occasion: &str, day: u32, stored_pages: Vec<String>);
    /// Empty after a save that worked, and the cause after one that did not.
    #[wasm_bindgen(method, js_name = takeOutcome)]
    fn take_outcome(this: &Host) -> Option<String>;
    /// How many older pages the last save named, and did not find in the store.
    #[wasm_bindgen(method, js_name = lostPages)]
    fn lost_pages(this: &Host) -> usize;
}

pub(crate) struct PageClock(pub Rc<Host>);

impl Clock for PageClock {
    fn reading(&self) -> Reading {
        Reading { unix: self.0.unix_seconds() as i64, offset: self.0.offset_seconds() }
    }

    fn seconds(&self) -> f64 {
        self.0.steady_seconds()
    }
}

pub(crate) struct PageStorage {
    host: Rc<Host>,
    packer: Packer,
    day_backed_up: Option<u32>,
}

impl PageStorage {
    pub(crate) fn new(host: Rc<Host>) -> Self {
        Self { host, packer: Packer::default(), day_backed_up: None }
    }
}

impl Storage for PageStorage {
    fn save(&mut self, snapshot: Snapshot) {
        if self.host.takes_one_file() {
            return self.host.save(self.packer.pack_as_one(&snapshot), Map::new(), Vec::new());
        }
        let (parcel, pages) = (self.packer.pack_for_own_store(&snapshot), Map::new());
        for (name, contents) in parcel.pages {
            pages.set(&name.into(), &contents.map_or(JsValue::NULL, |bytes| Uint8Array::from(&bytes[..]).into()));
        }
        self.host.save(parcel.save, pages, snapshot.stored_pages());
        if self.day_backed_up.replace(snapshot.day()) != Some(snapshot.day()) {
            self.keep_backup(Occasion::Daily, snapshot);
        }
    }

    fn keep_backup(&mut self, occasion: Occasion, snapshot: Snapshot) {
        if occasion == Occasion::Replaced {
            // The sea that follows needs a daily backup of its own, and may bring pages that the store has lost.
            (self.day_backed_up, self.packer) = (None, Packer::default());
        }
        self.host.keep_backup(
            snapshot.encode_for_own_store(),
            occasion.name(),
            snapshot.day(),
            snapshot.stored_pages(),
        );
    }

    fn outcome(&mut self) -> Option<Outcome> {
        let cause = self.host.take_outcome()?;
        if cause.is_empty() {
            let lost = self.host.lost_pages() * Logbook::POSTS_TO_A_PAGE;
            return Some(Ok(Vec::from_iter((lost > 0).then_some(Mishap::LostPosts(lost)))));
        }
        self.packer = Packer::default();
        Some(Err(cause))
    }

    /// A page cannot wait. What was started goes on after it is hidden.
    fn flush(&mut self) {}
}
