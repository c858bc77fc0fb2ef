//! The runtime, as the page calls it. Commands and events cross as JSON.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use ivyholm_game::{Command, Game, Recovery, SettingsFile, text};
use ivyholm_render::Presented;
use ivyholm_runtime::{Clock, Runtime};
use ivyholm_save::internal::Unsealed;
use ivyholm_save::{LARGEST_SAVE, Occasion, Snapshot};
use ivyholm_world::{Founding, Sea};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::host::{Host, PageClock, PageStorage};
use crate::pages::FetchedPages;
use crate::{Device, SavedSea};

/// A game being played on a page.
#[wasm_bindgen]
pub struct Player {
    runtime: Runtime<PageClock>,
    device: Device,
    pages: Arc<FetchedPages>,
    settings: SettingsFile,
    frames_under_way: Arc<AtomicU32>,
}

#[wasm_bindgen]
impl Player {
    /// Without a sea, one is founded from `seed`. `settings` is the JSON that was stored of them.
    #[wasm_bindgen(constructor)]
    pub fn new(
        device: Device,
        host: Host,
        saved: Option<SavedSea>,
        settings: &str,
        seed: u32,
        address: Option<String>,
    ) -> Result<Player, JsError> {
        let host = Rc::new(host);
        let clock = PageClock(host.clone());
        let SavedSea { sea, pages, old_copy, .. } = saved.unwrap_or_default();
        let founding = Founding { seed: seed.into(), ..Founding::default() };
        let sea = sea.map_or_else(|| Sea::found(&founding, clock.reading()), Ok)?;
        if let Some(copy) = old_copy {
            host.keep_backup(copy, Occasion::Upgrade.name(), sea.clock.day, Vec::new());
        }
        let (mut game, settings) = (Game::new(sea), SettingsFile::read(settings.as_bytes()));
        game.command(Command::Settings(settings.settings()), 0.0);
        if let Some(address) = address {
            game.set_web_address(address);
        }
        let runtime =
            Runtime::new(device.gpu.clone(), device.screen.format(), game, Box::new(PageStorage::new(host)), clock);
        Ok(Self { runtime, device, pages, settings, frames_under_way: Arc::default() })
    }

    /// The JSON to store of the settings as they are now.
    #[wasm_bindgen(js_name = settingsToStore)]
    pub fn settings_to_store(&mut self) -> String {
        String::from_utf8(self.settings.with(self.runtime.game().settings())).unwrap_or_default()
    }

    /// The keys of the logbook's pages that the game has asked for since the last call.
    #[wasm_bindgen(js_name = wantedPages)]
    pub fn wanted_pages(&self) -> Vec<String> {
        self.pages.take_wanted()
    }

    /// Takes one of them, or word that the store does not have it.
    #[wasm_bindgen(js_name = receivePage)]
    pub fn receive_page(&mut self, key: String, page: Option<Vec<u8>>) {
        self.pages.receive(key, page);
        self.runtime.logbook_arrived();
    }

    /// Tells the player that their save could not be read.
    #[wasm_bindgen(js_name = tellOfRecovery)]
    pub fn tell_of_recovery(&mut self, from_backup: bool, set_aside_in: Option<String>) {
        self.runtime.tell_of(Recovery { from_backup, set_aside_in });
    }

    /// Goes on with another device, after one was lost.
    #[wasm_bindgen(js_name = replaceDevice)]
    pub fn replace_device(&mut self, device: Device) {
        self.runtime.replace_gpu(device.gpu.clone(), device.screen.format());
        self.device = device;
        self.frames_under_way = Arc::default();
    }

    /// Carries out a command. One that does not parse, as with a number that is not finite, is dropped.
    pub fn command(&mut self, json: &str) {
        if let Ok(command) = serde_json::from_slice(json.as_bytes()) {
            self.runtime.command(command);
        }
    }

    /// Lets time pass, and returns the events.
    pub fn tick(&mut self) -> String {
        serde_json::to_string(&self.runtime.tick()).unwrap_or_default()
    }

    /// Seconds until the next tick.
    #[wasm_bindgen(js_name = nextTickIn)]
    pub fn next_tick_in(&self) -> f64 {
        self.runtime.next_tick_in()
    }

    /// Seconds until the next frame, if one is wanted.
    #[wasm_bindgen(js_name = nextFrameIn)]
    pub fn next_frame_in(&self) -> Option<f64> {
        self.runtime.next_frame_in()
    }

    /// Draws a frame for a window of this size. Fails if the device is lost.
    pub fn frame(&mut self, width: u32, height: u32) -> Result<(), JsError> {
        let size = self.runtime.useful_size([width, height].into());
        if self.device.screen.draw(size, |target, size| self.runtime.frame(target, size))? == Presented::Lost {
            return Err(JsError::new("the canvas was lost"));
        }
        let count = self.frames_under_way.clone();
        count.fetch_add(1, Ordering::Relaxed);
        self.device.gpu.when_done(move || _ = count.fetch_sub(1, Ordering::Relaxed));
        Ok(())
    }

    /// How many frames the device has yet to finish. Fails if it is lost.
    #[wasm_bindgen(js_name = framesUnderWay)]
    pub fn frames_under_way(&self) -> Result<u32, JsError> {
        self.device.gpu.poll()?;
        Ok(self.frames_under_way.load(Ordering::Relaxed))
    }

    /// Notes how many seconds a frame took.
    #[wasm_bindgen(js_name = frameTook)]
    pub fn frame_took(&mut self, seconds: f64) {
        self.runtime.frame_took(seconds);
    }

    /// A finished file, as its name, its media type and its bytes.
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file(&mut self) -> Option<Array> {
        let file = self.runtime.take_file()?;
        Some(Array::of3(&file.name.into(), &file.media_type.into(), &Uint8Array::from(&file.bytes[..])))
    }

    /// Tells the player where their file went, or why it did not.
    #[wasm_bindgen(js_name = fileKept)]
    pub fn file_kept(&mut self, worked: bool, detail: String) {
        self.runtime.file_kept(if worked { Ok(detail) } else { Err(detail) });
    }

    /// Goes on with an exported sea.
    #[wasm_bindgen(js_name = importSea)]
    pub fn import_sea(&mut self, bytes: &[u8]) {
        self.runtime.import(ivyholm_save::decode(bytes).map_err(|cause| cause.to_string()));
    }

    /// Whether the sea has changed since its last save began.
    #[wasm_bindgen(js_name = hasChangeToSave)]
    pub fn has_change_to_save(&self) -> bool {
        self.runtime.has_change_to_save()
    }

    /// The sea now, as one save that names only the older pages.
    #[wasm_bindgen(js_name = saveForOwnStore)]
    pub fn save_for_own_store(&self) -> Vec<u8> {
        Snapshot::of(self.runtime.game().sea()).encode_for_own_store()
    }

    /// The same with its whole logbook, or nothing until the pages that it then asks for have come.
    #[wasm_bindgen(js_name = wholeSave)]
    pub fn whole_save(&self) -> Option<Vec<u8>> {
        Some(Snapshot::of(self.runtime.game().sea())).filter(Snapshot::is_at_hand).map(|whole| whole.encode())
    }

    /// Goes on with a backup, whose older pages are in the store, and says whether it could be read.
    #[wasm_bindgen(js_name = goBackTo)]
    pub fn go_back_to(&mut self, backup: &[u8]) -> bool {
        let sea = Unsealed::of(backup.into()).and_then(|backup| backup.open(self.pages.clone()));
        let is_whole = sea.is_ok();
        self.runtime.go_back_to(sea.map_err(|cause| cause.to_string()));
        is_whole
    }

    /// If a file is more than the module's memory could hold, tells the player so and returns true. It need not be read
    /// for that.
    #[wasm_bindgen(js_name = refuseIfTooLarge)]
    pub fn refuse_if_too_large(&mut self, bytes: f64) -> bool {
        let is_too_large = bytes as u64 > LARGEST_SAVE;
        if is_too_large {
            self.runtime.import(Err(text::with("import-too-large", [("most", (LARGEST_SAVE >> 20).into())])));
        }
        is_too_large
    }
}
