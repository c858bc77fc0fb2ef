//! The loop's body. A shell calls [`Runtime::tick`] whenever it wakes, and [`Runtime::frame`] when one is due.

use std::path::Path;

use glam::UVec2;
use ivyholm_game::{Command, Event, Game, Quality, text};
use ivyholm_render::{Frame, Gpu};
use ivyholm_save::Storage;
use ivyholm_scene::Light;

use crate::Clock;
use crate::autosave::Autosave;
use crate::governor::Governor;
use crate::stage::Stage;

/// Seconds of catching up between two reports of progress.
const CATCH_UP_BUDGET: f64 = 0.05;
/// Seconds between frames while only water, smoke and leaves move.
const AMBIENT_INTERVAL: f64 = 1.0 / 30.0;
/// The longest sleep, so that midnight and a change of the clock are noticed.
const HEARTBEAT: f64 = 0.5;

/// A game being played, drawn and saved.
pub struct Runtime<C> {
    clock: C,
    game: Game,
    autosave: Autosave,
    governor: Governor,
    stage: Stage,
    /// When the last frame began, and whether it was drawn as one that moves.
    last_frame: Option<(f64, bool)>,
    next_ambient_frame: f64,
}

impl<C: Clock> Runtime<C> {
    /// A loop that draws into targets of `format`.
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat, game: Game, storage: Box<dyn Storage>, clock: C) -> Self {
        let governor = Governor::new(gpu.is_software());
        let stage = Stage::new(&gpu, format, &game, governor.tier(game.settings().quality));
        Self {
            clock,
            game,
            autosave: Autosave::new(storage),
            governor,
            stage,
            last_frame: None,
            next_ambient_frame: 0.0,
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Carries out what the player did.
    pub fn command(&mut self, command: Command) {
        // A new sea is saved at once, so that the backup of the old one cannot be displaced by another.
        let is_leaving = matches!(command, Command::Visible(false) | Command::StartOver(_));
        self.game.command(command, self.clock.seconds());
        if is_leaving {
            self.autosave.start(&mut self.game);
        }
    }

    /// Lets time pass, saves if that is due, and returns what the interface has yet to hear.
    pub fn tick(&mut self) -> Vec<Event> {
        let deadline = self.clock.seconds() + CATCH_UP_BUDGET;
        self.game.read_clock(self.clock.reading());
        self.game.play_days(|| self.clock.seconds() < deadline);
        self.autosave.tick(&mut self.game, self.clock.seconds());
        self.game.take_events()
    }

    /// Seconds until [`Runtime::tick`] should next be called, if nothing happens first.
    pub fn next_tick_in(&self) -> f64 {
        let longest = if self.is_catching_up() { 0.0 } else { HEARTBEAT };
        (self.autosave.due - self.clock.seconds()).clamp(0.0, longest)
    }

    /// Seconds until a frame is wanted, or `None` while none is.
    pub fn next_frame_in(&self) -> Option<f64> {
        let game = &self.game;
        let is_lively =
            self.last_frame.is_none_or(|(_, moving)| moving) || game.is_moving() || self.stage.is_behind(game);
        let wait = if is_lively { 0.0 } else { (self.next_ambient_frame - self.clock.seconds()).max(0.0) };
        (game.is_visible() && !self.is_catching_up()).then_some(wait)
    }

    /// The size at which the next frame is worth drawing for a window of `size`. A shell that can stretch a frame more
    /// cheaply than the renderer does should make its target this large.
    pub fn useful_size(&self, size: UVec2) -> UVec2 {
        self.governor.tier(self.game.settings().quality).scene_size(size, self.game.is_moving())
    }

    /// Draws a frame. Call [`Runtime::frame_done`] once the device has finished it.
    pub fn frame(&mut self, target: &wgpu::TextureView, size: UVec2) {
        let seconds = self.clock.seconds();
        // After a rest or a stall the camera must not leap.
        let longest_step = if self.last_frame.is_some_and(|(_, moving)| moving) { 0.2 } else { AMBIENT_INTERVAL };
        self.game.advance(self.last_frame.map_or(0.0, |(then, _)| seconds - then).min(longest_step) as f32, seconds);

        let game = &mut self.game;
        self.stage.follow(game, seconds, &self.clock);
        let frame =
            Frame { view: game.view(), light: Light::at(Light::USUAL_HOUR), seconds, size, moving: game.is_moving() };
        self.stage.draw(&frame, self.governor.tier(game.settings().quality), target);
        self.last_frame = Some((seconds, frame.moving));
    }

    /// Notes what the frame cost.
    pub fn frame_done(&mut self) {
        let Some((began, _)) = self.last_frame else { return };
        let cost = self.clock.seconds() - began;
        if self.game.settings().quality == Quality::Auto {
            self.governor.record(cost);
        }
        // A slow device rests for as long as it worked, which leaves it free to answer the next tap.
        self.next_ambient_frame = began + AMBIENT_INTERVAL.max(cost + cost.min(0.15));
    }

    /// Writes the whole sea to a file, and tells the player how that went.
    pub fn export(&mut self, path: &Path) {
        self.game.remark(match ivyholm_save::export(self.game.sea(), path) {
            Ok(()) => text::with("exported", [("file", path.to_string_lossy().into())]),
            Err(cause) => text::with("export-failed", [("cause", cause.to_string().into())]),
        });
    }

    /// Goes on with the sea in a file, and tells the player how that went. The present sea is kept as a backup.
    pub fn import(&mut self, path: &Path) {
        match ivyholm_save::import(path) {
            Ok(sea) => {
                self.game.replace_sea(sea);
                self.autosave.start(&mut self.game);
                self.game.remark(text::plain("imported"));
            }
            Err(cause) => self.game.remark(text::with("import-failed", [("cause", cause.to_string().into())])),
        }
    }

    /// Saves, and waits until that is done. The error is for people.
    pub fn save_now(&mut self) -> Result<(), String> {
        self.autosave.finish(&mut self.game)
    }

    fn is_catching_up(&self) -> bool {
        self.game.sea().clock.days_due > 0
    }
}
