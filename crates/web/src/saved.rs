//! A stored sea on its way to being played, and the rules by which the page keeps its backups.

use std::sync::Arc;

use ivyholm_game::EarlierSea;
use ivyholm_save::internal::{Unsealed, is_daily_due, surplus_backups};
use ivyholm_save::{Occasion, ReadError, Snapshot};
use ivyholm_world::Sea;
use wasm_bindgen::prelude::*;

use crate::pages::FetchedPages;

/// A save that is being opened. The page gives it the pages that it asks for, and then calls `open`.
#[wasm_bindgen]
#[derive(Default)]
pub struct SavedSea {
    unsealed: Option<Unsealed<'static>>,
    /// The save itself, if it is in an older format.
    old_save: Option<Vec<u8>>,
    pub(crate) pages: Arc<FetchedPages>,
    pub(crate) sea: Option<Sea>,
    /// What must be kept before the sea is saved in the current format.
    pub(crate) old_copy: Option<Vec<u8>>,
}

/// Damage gives nothing. A newer version's save is an error, since it must be left alone.
fn unless_damaged<T>(read: Result<T, ReadError>) -> Result<Option<T>, JsError> {
    match read {
        Err(newer @ ReadError::Newer(_)) => Err(newer.into()),
        read => Ok(read.ok()),
    }
}

#[wasm_bindgen]
impl SavedSea {
    /// Reads all but the logbook.
    #[wasm_bindgen(constructor)]
    pub fn new(save: Vec<u8>) -> Result<SavedSea, JsError> {
        let unsealed = unless_damaged(Unsealed::of(save.clone().into()))?;
        let old_save = unsealed.as_ref().is_some_and(Unsealed::is_old).then_some(save);
        Ok(Self { unsealed, old_save, ..Self::default() })
    }

    /// The keys of the pages that it cannot open without.
    #[wasm_bindgen(js_name = wantedPages)]
    pub fn wanted_pages(&self) -> Vec<String> {
        self.unsealed.as_ref().map(Unsealed::pages_to_open).unwrap_or_default()
    }

    /// Takes a page, or word that the store does not have it.
    #[wasm_bindgen(js_name = receivePage)]
    pub fn receive_page(&self, key: String, page: Option<Vec<u8>>) {
        self.pages.receive(key, page);
    }

    /// Says whether the sea is whole.
    pub fn open(&mut self) -> Result<bool, JsError> {
        let Some(unsealed) = self.unsealed.take() else { return Ok(false) };
        self.sea = unless_damaged(unsealed.open(self.pages.clone()))?;
        if let Some(save) = self.old_save.take().filter(|_| self.sea.is_some()) {
            self.old_copy = Some(Unsealed::of(save.into())?.into_old_copy(&*self.pages)?);
        }
        Ok(self.sea.is_some())
    }
}

/// Whether a save on `day` calls for a daily backup, given the newest backup there is.
#[wasm_bindgen(js_name = isDailyDue)]
pub fn daily_is_due(newest_occasion: &str, newest_day: u32, day: u32) -> bool {
    is_daily_due(Occasion::from_name(newest_occasion).map(|occasion| (occasion, newest_day)), day)
}

/// Which of the backups with these occasions, newest first, are no longer kept.
#[wasm_bindgen(js_name = surplusBackups)]
pub fn surplus_of(occasions: Vec<String>) -> Vec<usize> {
    surplus_backups(&Vec::from_iter(occasions.iter().map(|name| Occasion::from_name(name))))
}

/// The JSON that the menu shows of a backup, or nothing if it cannot be read.
#[wasm_bindgen]
pub fn glimpse(backup: &[u8]) -> Option<String> {
    let sea = Unsealed::of(backup.into()).and_then(Unsealed::without_logbook).ok()?;
    serde_json::to_string(&EarlierSea::of(&sea)).ok()
}

/// A whole save, for trying a store with.
#[wasm_bindgen(js_name = sampleSave)]
pub fn sample_save() -> Vec<u8> {
    Snapshot::of(&ivyholm_runtime::sample_sea()).encode()
}
