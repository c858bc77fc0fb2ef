//! The loop's body. A shell calls [`Runtime::tick`] whenever it wakes, and [`Runtime::frame`] when one is due.

use std::collections::VecDeque;

use glam::UVec2;
use ivyholm_game::{Command, Event, FileOrder, Game, Quality, Recovery, Settings, text};
use ivyholm_render::{Frame, Gpu};
use ivyholm_save::Storage;
use ivyholm_scene::{Light, Outdoors, View};
use ivyholm_world::Sea;

use crate::autosave::Autosave;
use crate::checkup::Checkup;
use crate::files::{File, FileJob};
use crate::governor::Governor;
use crate::pace::{AMBIENT_INTERVAL, Pace};
use crate::scene_sync::SceneSync;
use crate::vignettes::Vignettes;
use crate::{Clock, import_failed};

/// Seconds of catching up between two chances of a frame.
const CATCH_UP_BUDGET: f64 = 0.025;
/// A start's first picture waits so many seconds for a catch-up, since most are over by then.
const CATCH_UP_GRACE: f64 = 0.25;
/// The longest sleep, so that midnight and a change of the clock are noticed.
const HEARTBEAT: f64 = 0.5;
/// The same while nobody is looking.
const HIDDEN_HEARTBEAT: f64 = 60.0;
/// Seconds between two looks at whether the device has done its part of a file or a check.
const MAKING_INTERVAL: f64 = 0.01;

/// A change to any of these calls for a frame, even of a still picture.
#[derive(PartialEq)]
struct Conditions {
    settings: Settings,
    view: View,
    /// The hour, the rain and the mist, each in quarters.
    outdoors: [u8; 3],
}

impl Conditions {
    fn of(game: &Game) -> Self {
        let Outdoors { hour, rain, mist, .. } = game.outdoors();
        Self {
            settings: game.settings(),
            view: game.view(),
            outdoors: [hour, rain, mist].map(|value| (value * 4.0) as u8),
        }
    }
}

/// A game being played, drawn and saved.
pub struct Runtime<C> {
    clock: C,
    game: Game,
    autosave: Autosave,
    governor: Governor,
    gpu: Gpu,
    scene: SceneSync,
    /// They are made side by side, so that an export never waits for a film.
    making: Vec<FileJob>,
    files: VecDeque<File>,
    /// What the newest file lacks, to be said again with where it went.
    caveats: Vec<String>,
    vignettes: Vignettes,
    checkup: Option<Checkup>,
    /// What the interface has yet to hear, besides what the game has for it.
    events: Vec<Event>,
    /// What the last frame was drawn with, besides the game's sight.
    drawn_with: Option<Conditions>,
    /// When the last frame began, and whether it was drawn as one that moves.
    last_frame: Option<(f64, bool)>,
    pace: Pace,
    started: f64,
}

impl<C: Clock> Runtime<C> {
    /// A loop that draws into targets of `format`.
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat, game: Game, storage: Box<dyn Storage>, clock: C) -> Self {
        let governor = Governor::new(gpu.is_software());
        let scene = SceneSync::new(&gpu, format, &game, governor.tier(game.settings().quality));
        let started = clock.seconds();
        Self {
            clock,
            game,
            autosave: Autosave::new(storage),
            governor,
            gpu,
            scene,
            making: Vec::new(),
            files: VecDeque::new(),
            caveats: Vec::new(),
            vignettes: Vignettes::default(),
            checkup: None,
            events: Vec::new(),
            drawn_with: None,
            last_frame: None,
            pace: Pace::new(started),
            started,
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Goes on with another device, after one was lost.
    pub fn replace_gpu(&mut self, gpu: Gpu, format: wgpu::TextureFormat) {
        self.scene = SceneSync::new(&gpu, format, &self.game, self.governor.tier(self.game.settings().quality));
        self.gpu = gpu;
        self.last_frame = None;
        self.vignettes = Vignettes::default();
        if !std::mem::take(&mut self.making).is_empty() {
            self.file_kept(Err(text::plain("file-interrupted")));
        }
        let found = self.checkup.take().map(|checkup| checkup.cut_short(text::plain("check-interrupted")));
        self.events.extend(found.map(Event::Checked));
    }

    /// Tells the player that their save could not be read.
    pub fn tell_of(&mut self, recovery: Recovery) {
        self.game.tell_of(recovery);
    }

    /// Makes a passing remark to the player.
    pub fn remark(&mut self, text: String) {
        self.game.remark(text);
    }

    /// Carries out what the player did.
    pub fn command(&mut self, command: Command) {
        self.pace.note_touch(self.clock.seconds());
        let is_leaving = matches!(command, Command::Visible(false) | Command::StartOver(_));
        if matches!(command, Command::Resize(_) | Command::Visible(true) | Command::Hello) {
            self.drawn_with = None;
        }
        // A code's ages count back from now, and a link can come before the first tick has read the clock.
        if matches!(command, Command::OpenCode(_) | Command::OpenFile(_)) {
            self.game.read_clock(self.clock.reading());
        }
        if command == Command::CheckDevice && self.checkup.is_none() {
            let tier = self.governor.tier(self.game.settings().quality);
            self.checkup = Some(Checkup::start(&self.gpu, tier, &self.clock));
        }
        let command = crate::chat::mediate(command, &mut self.game);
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
        self.make_files();
        self.draw_vignettes();
        self.check_device();
        [self.game.take_events(), std::mem::take(&mut self.events)].into_iter().flatten().collect()
    }

    /// Seconds until [`Runtime::tick`] should next be called, if nothing happens first.
    pub fn next_tick_in(&self) -> f64 {
        let longest = match self.game.is_visible() {
            _ if self.is_catching_up() => 0.0,
            _ if !self.files.is_empty() => 0.0,
            true if self.is_using_device() || self.checkup.is_some() => MAKING_INTERVAL,
            true => HEARTBEAT,
            false => HIDDEN_HEARTBEAT,
        };
        (self.autosave.due - self.clock.seconds()).clamp(0.0, longest)
    }

    /// Seconds until a frame is wanted, or `None` while none is.
    pub fn next_frame_in(&self) -> Option<f64> {
        let game = &self.game;
        let is_lively = self.last_frame.is_none_or(|(_, moving)| moving)
            || game.is_moving()
            || !self.is_catching_up() && (self.drawn_with != Some(Conditions::of(game)) || self.scene.is_behind(game));
        let is_wanted = is_lively || !game.is_still() || game.is_expectant();
        let due = match self.last_frame {
            None if self.is_catching_up() => self.started + CATCH_UP_GRACE,
            Some((began, _)) if !is_lively => self.pace.frame_after(began),
            _ => 0.0,
        };
        // A check has the device to itself, or it would time the game's frames too.
        (is_wanted && game.is_visible() && self.checkup.is_none()).then(|| (due - self.clock.seconds()).max(0.0))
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

        // Meshing each day of a catch-up would take longer than playing it, so the island stays as it was last drawn.
        let follows = !self.is_catching_up() || self.last_frame.is_none();
        let game = &mut self.game;
        if follows {
            self.scene.follow(game, seconds, &self.clock);
        }
        let frame = Frame {
            blur: game.blur(),
            view: game.view(),
            light: Light::of(game.outdoors()),
            seconds,
            size,
            moving: game.is_moving(),
        };
        self.scene.draw(&frame, self.governor.tier(game.settings().quality), target);
        self.pace.note_frame();
        self.last_frame = Some((seconds, frame.moving));
        self.drawn_with = Some(Conditions::of(&self.game));
    }

    /// Notes what the frame cost.
    pub fn frame_done(&mut self) {
        if let Some((began, _)) = self.last_frame {
            self.frame_took(self.clock.seconds() - began);
        }
    }

    /// The same, for a shell that starts a frame before the last is done, and so times them itself.
    pub fn frame_took(&mut self, cost: f64) {
        if self.last_frame.is_none() {
            return;
        }
        if self.game.settings().quality == Quality::Auto && !self.is_using_device() {
            self.governor.record(cost);
        }
        self.pace.note_cost(cost);
    }

    /// A file that the player asked for, once it is made. The shell lets them keep it, and calls [`Runtime::file_kept`].
    pub fn take_file(&mut self) -> Option<File> {
        self.files.pop_front()
    }

    /// Tells the player where their file went, or why it did not.
    pub fn file_kept(&mut self, outcome: Result<String, String>) {
        let caveats = std::mem::take(&mut self.caveats);
        self.game.remark(match outcome {
            Ok(place) => [caveats, vec![text::with("file-kept", [("file", place.into())])]].concat().join(" "),
            Err(cause) => text::with("file-failed", [("cause", cause.into())]),
        });
    }

    /// Goes on with a sea that was read from a file, or tells the player why it was not. The present sea is kept as a backup.
    pub fn import(&mut self, sea: Result<Sea, String>) {
        self.replace_sea(sea, "imported");
    }

    /// The same for one of the earlier seas.
    pub fn go_back_to(&mut self, sea: Result<Sea, String>) {
        self.replace_sea(sea, "gone-back");
    }

    /// Whether the sea has changed since its last save began.
    pub fn has_change_to_save(&self) -> bool {
        self.autosave.is_behind(&self.game)
    }

    fn replace_sea(&mut self, sea: Result<Sea, String>, remark: &str) {
        match sea {
            Ok(sea) => {
                self.game.replace_sea(sea);
                self.autosave.start(&mut self.game);
                self.game.remark(text::plain(remark));
            }
            Err(cause) => self.game.remark(import_failed(&cause)),
        }
    }

    /// Older pages of the logbook have come, that could not be had when they were first asked for.
    pub fn logbook_arrived(&mut self) {
        self.game.logbook_arrived();
    }

    /// A hidden app may not use the device, so the work waits.
    fn make_files(&mut self) {
        if !self.game.is_visible() {
            return;
        }
        while let Some(order) = self.game.take_file_order() {
            if order != FileOrder::Timelapse || !self.making.iter().any(FileJob::is_filming) {
                self.making.push(FileJob::start(&self.gpu, &self.game, order, self.clock.reading()));
            }
        }
        for mut job in std::mem::take(&mut self.making) {
            match job.step() {
                Ok(None) => self.making.push(job),
                Ok(Some(file)) => {
                    self.game.tell_of_lost_posts(file.lost_posts);
                    if !file.caveats.is_empty() {
                        self.game.remark(file.caveats.join(" "));
                    }
                    self.caveats.clone_from(&file.caveats);
                    self.files.push_back(file);
                }
                Err(cause) => self.file_kept(Err(cause)),
            }
        }
        self.game.show_making(self.making.first().map(FileJob::progress));
    }

    fn draw_vignettes(&mut self) {
        if self.game.is_visible() && !self.is_catching_up() {
            let tier = self.governor.tier(self.game.settings().quality);
            self.events.extend(self.vignettes.step(&self.gpu, tier, &mut self.game, self.clock.seconds()));
        }
    }

    fn check_device(&mut self) {
        let checkup = self.checkup.as_mut().filter(|_| self.game.is_visible());
        if let Some(found) = checkup.and_then(|checkup| checkup.step(&self.clock)) {
            self.checkup = None;
            self.events.push(Event::Checked(found));
        }
    }

    /// Saves, and waits until that is done. The error is for people.
    pub fn save_now(&mut self) -> Result<(), String> {
        self.autosave.finish(&mut self.game)
    }

    fn is_using_device(&self) -> bool {
        !self.making.is_empty() || self.vignettes.is_busy()
    }

    fn is_catching_up(&self) -> bool {
        self.game.sea().clock.days_due > 0
    }
}
