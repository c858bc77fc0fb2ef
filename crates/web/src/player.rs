//! The runtime, as the page calls it. Commands and events cross as JSON.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use ivyholm_game::{Command, Game, Recovery};
use ivyholm_render::Presented;
use ivyholm_runtime::{Clock, Runtime};
use ivyholm_save::{LARGEST_SAVE, ReadError};
use ivyholm_world::{Founding, Sea};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::host::{Host, PageClock, PageStorage};
use crate::{Device, SavedSea};

/// A game being played on a page.
#[wasm_bindgen]
pub struct Player {
    runtime: Runtime<PageClock>,
    device: Device,
    frames_under_way: Arc<AtomicU32>,
}

#[wasm_bindgen]
impl Player {
    /// Without a sea, one is founded from `seed`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        device: Device,
        host: Host,
        sea: Option<SavedSea>,
        seed: u32,
        address: Option<String>,
    ) -> Result<Player, JsError> {
        let host = Rc::new(host);
        let clock = PageClock(host.clone());
        let founding = Founding { seed: seed.into(), ..Founding::default() };
        let mut game = Game::new(sea.map_or_else(|| Sea::found(&founding, clock.reading()), |saved| Ok(saved.0))?);
        address.into_iter().for_each(|address| game.set_web_address(address));
        let runtime =
            Runtime::new(device.gpu.clone(), device.screen.format(), game, Box::new(PageStorage::new(host)), clock);
        Ok(Self { runtime, device, frames_under_way: Arc::default() })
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
        (self.device, self.frames_under_way) = (device, Arc::default());
    }

    /// Carries out a command, and says whether it was one.
    pub fn command(&mut self, json: &str) -> bool {
        serde_json::from_str::<Command>(json).map(|command| self.runtime.command(command)).is_ok()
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
        self.runtime.import_bytes(bytes);
    }

    /// If a file is larger than any save, tells the player so and returns true. It need not be read for that.
    #[wasm_bindgen(js_name = refuseIfTooLarge)]
    pub fn refuse_if_too_large(&mut self, bytes: f64) -> bool {
        let is_too_large = bytes as u64 > LARGEST_SAVE;
        if is_too_large {
            self.runtime.refuse_import(&ReadError::TooLarge.to_string());
        }
        is_too_large
    }
}
