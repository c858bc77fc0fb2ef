//! One player at one sea: a mode, and the parts that it is lent.

use glam::{Vec2, Vec3};
use ivyholm_save::{Occasion, Snapshot};
use ivyholm_scene::{Marks, Outdoors, Scene, View, Watcher, Who};
use ivyholm_world::{Moment, Reading, Sea};

use crate::modes::{Mode, ModeName};
use crate::pages::Topic;
use crate::panel::panel;
use crate::play::Play;
use crate::{
    Command, Event, FileOrder, Proposal, Recovery, Settings, Sight, Sitter, commands, days, errand, pages, words,
};

/// The state of play. The interface holds none of its own, and can be rebuilt from this at any moment.
pub struct Game {
    play: Play,
    mode: Mode,
    is_visible: bool,
    /// Claude's choices that came during a catch-up, or while the player had an earlier one in hand.
    proposals: Vec<Proposal>,
    /// The latest frame's time, until its scene is seen.
    unseen_seconds: f32,
}

impl Game {
    /// Starts play. The sea catches up in [`Game::read_clock`] and [`Game::play_days`].
    pub fn new(sea: Sea) -> Self {
        Self {
            play: Play::new(sea),
            mode: Mode::default(),
            is_visible: true,
            proposals: Vec::new(),
            unseen_seconds: 0.0,
        }
    }

    /// Goes on with another sea, and offers the present one as a backup.
    pub fn replace_sea(&mut self, sea: Sea) {
        self.play.replace_sea(sea);
        self.mode = Mode::default();
        self.proposals.clear();
    }

    /// Carries out a command. `seconds` is a steady clock.
    pub fn command(&mut self, command: Command, seconds: f64) {
        self.play.viewport.seconds = seconds;
        if let Command::Visible(is_visible) = command {
            self.is_visible = is_visible;
        }
        if let Command::Propose(proposal) = &command
            && (self.play.document.is_catching_up() || self.mode.is_placing_counsel())
        {
            return self.proposals.push(proposal.clone());
        }
        if commands::changes_the_sea(&command) && self.play.document.is_catching_up() {
            return;
        }
        match self.mode.get_mut().command(&mut self.play, &command) {
            Some(next) => self.mode.go(next, &mut self.play),
            None => commands::carry_out(command, &mut self.mode, &mut self.play),
        }
        self.play.refresh_card();
        errand::end_if_done(&mut self.play, self.mode.name());
        self.play.outbox.review_refusal(self.play.revision());
    }

    /// Moves the camera on by `elapsed` seconds, and notices a long press. `seconds` is the clock of [`Game::command`].
    pub fn advance(&mut self, elapsed: f32, seconds: f64) {
        self.unseen_seconds = elapsed;
        let play = &mut self.play;
        play.viewport.seconds = seconds;
        play.viewport.advance(elapsed);
        // It waits for the opening flight to land, since growth cannot be seen from high above.
        let is_watched = self.mode.name() == ModeName::Building && play.pages.has_card() && play.pages.open().is_none();
        let skips = !is_watched || play.viewport.has_reduced_motion;
        play.regrowth.take_if(|regrowth| skips || !play.viewport.is_arriving() && regrowth.advance(elapsed));
        if self.mode.name() != ModeName::GreatSea {
            play.look(|viewport, island| viewport.camera.follow_land(island));
        }
        if play.input.gestures.is_long_press(seconds) && self.mode.get_mut().long_press(play, play.input.press) {
            play.input.gestures.spend_long_press();
        }
        let next = self.mode.get_mut().advance(play, seconds);
        self.mode.go(next, play);
    }

    /// Takes in the clock's reading. Starting, resuming and plain play all pass through here.
    pub fn read_clock(&mut self, reading: Reading) {
        let clock = &self.play.sea().clock;
        if clock.would_correct(reading) {
            self.play.outbox.remark(words::clock_corrected(clock.date - reading.date()));
        }
        self.play.document.read_clock(reading);
    }

    /// Plays the days that are due for as long as `has_time` says so, and greets a player who has been away.
    pub fn play_days(&mut self, mut has_time: impl FnMut() -> bool) {
        while self.play.document.is_catching_up() {
            let next = self.mode.get_mut().day_ends(&mut self.play);
            self.mode.go(next, &mut self.play);
            days::play_one(&mut self.play);
            if !has_time() {
                return;
            }
        }
        self.play.keep_time();
        // The news waits until the player is home to see it.
        if self.is_visible && !self.play.is_visiting() {
            days::greet(&mut self.play, self.mode.name() == ModeName::Building);
        }
        for proposal in std::mem::take(&mut self.proposals) {
            self.command(Command::Propose(proposal), self.play.viewport.seconds);
        }
    }

    /// What the interface has yet to hear.
    pub fn take_events(&mut self) -> Vec<Event> {
        let (play, mode) = (&mut self.play, self.mode.get());
        play.refresh_card();
        play.outbox.show_panel(panel(play, &self.mode));
        if !play.document.is_catching_up() && play.outbox.is_page_due(play.revision()) {
            let page = mode.page(play);
            play.outbox.send(Event::Page(page));
        }
        play.outbox.show_pins(mode.pins(play));
        play.outbox.take_events()
    }

    /// The sea.
    pub fn sea(&self) -> &Sea {
        self.play.sea()
    }

    /// The sea whose current island is on show: the player's, or during a visit one that holds only the guest.
    pub fn shown_sea(&self) -> &Sea {
        self.play.shown_sea()
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.play.document.settings
    }

    /// Goes up whenever the sea has changed by more than the passing of seconds, and so should be saved.
    pub fn revision(&self) -> u64 {
        self.play.document.revision()
    }

    /// The sea as it was before each jump of the clock or import. They must be kept before the next save is written.
    pub fn take_backups(&mut self) -> Vec<(Occasion, Snapshot)> {
        self.play.document.take_backups()
    }

    /// What there is to draw.
    pub fn sight(&self) -> Sight<'_> {
        self.mode.get().sight(&self.play)
    }

    /// Goes up whenever the [`Sight`] changes by more than the passing of seconds.
    pub fn sight_revision(&self) -> u64 {
        self.play.sight_revision()
    }

    /// The moment at which the island is shown.
    pub fn shown_moment(&self) -> Moment {
        let moment = self.mode.get().moment(&self.play);
        self.play.regrowth.as_ref().map_or(moment, |regrowth| regrowth.moment(moment))
    }

    /// All that is laid over the island: what a tap would act on, and where the change in hand can go.
    pub fn marks(&self) -> Marks {
        self.mode.get().marks(&self.play)
    }

    /// The time of day and of year at which the island is shown, and its weather.
    pub fn outdoors(&self) -> Outdoors {
        let outdoors = self.play.document.outdoors();
        self.mode.photo().map_or(outdoors, |photo| photo.outdoors(outdoors))
    }

    /// How strongly the top and the bottom of the picture are blurred. The usual is 1.
    pub fn blur(&self) -> f32 {
        self.mode.photo().map_or(1.0, |photo| photo.lens.blur)
    }

    /// Where the camera is.
    pub fn view(&self) -> View {
        self.play.viewport.camera.view
    }

    /// Whether the camera is on its way somewhere.
    pub fn is_moving(&self) -> bool {
        self.play.viewport.camera.is_moving() || self.mode.walking().is_some_and(|walking| walking.is_under_way())
    }

    /// Whether the growth of an absence is being played again.
    pub fn is_regrowing(&self) -> bool {
        self.play.regrowth.is_some()
    }

    /// What the figures need to know of the player. Bubbles show only while they can be tapped.
    pub fn watcher(&self) -> Watcher {
        let shows_bubbles = self.mode.name() == ModeName::Building && self.play.is_at_home();
        Watcher {
            hour: self.outdoors().hour,
            time: self.play.document.time_of_day(),
            yaw: shows_bubbles.then_some(self.view().yaw),
        }
    }

    /// Whether nothing should move by itself.
    pub fn is_still(&self) -> bool {
        self.settings().still_picture || self.play.viewport.has_reduced_motion
    }

    /// Whether something will happen if only time passes: a long press, or the next neighbour's turn.
    pub fn is_expectant(&self) -> bool {
        self.play.input.gestures.may_tap() || self.is_regrowing() || self.mode.get().is_expectant(&self.play)
    }

    /// Whether the game can be seen.
    pub fn is_visible(&self) -> bool {
        self.is_visible
    }

    /// Tells the game where the people and animals are, so that they can be inspected.
    pub fn see_figures(&mut self, figures: impl Iterator<Item = (Who, Vec3)>) {
        self.play.input.figures.clear();
        self.play.input.figures.extend(figures);
    }

    /// Lends the game the scene of the island that is about to be drawn, after each [`Game::advance`]. It learns where
    /// everyone is, and someone on foot takes their next step.
    pub fn see(&mut self, scene: Option<&Scene>) {
        self.see_figures(scene.into_iter().flat_map(Scene::figures));
        let play = &mut self.play;
        play.pages.see_people(scene.into_iter().flat_map(Scene::people));
        if let Some(scene) = scene {
            let next = self.mode.get_mut().see(play, scene, std::mem::take(&mut self.unseen_seconds));
            self.mode.go(next, play);
        }
    }

    /// Older pages of the logbook have come, that could not be had when they were first asked for.
    pub fn logbook_arrived(&mut self) {
        self.play.pages.work_out_again();
    }

    /// Names the web address at which links open, in place of the build's own.
    pub fn set_web_address(&mut self, address: String) {
        self.play.pages.sharing.web_address = Some(address);
    }

    /// A link to the island on show, or to its town alone.
    pub fn link(&self, is_town: bool) -> String {
        self.play.pages.sharing.code_and_link(self.shown_sea(), self.play.is_visiting(), is_town).1
    }

    /// The window's width and height, in CSS pixels.
    pub fn window(&self) -> Vec2 {
        self.play.viewport.camera.size
    }

    /// The next small picture that the interface has asked for, once.
    pub fn take_sitter(&mut self) -> Option<Sitter> {
        while let Some(motif) = self.play.outbox.motifs.pop_front() {
            if let Some(sitter) = Sitter::of(self.play.shown_sea(), motif) {
                return Some(sitter);
            }
        }
        None
    }

    /// The next file that the player has asked for, once.
    pub fn take_file_order(&mut self) -> Option<FileOrder> {
        self.play.outbox.file_orders.pop_front()
    }

    /// Shows how far a file has come, or with `None` that none is being made.
    pub fn show_making(&mut self, progress: Option<f32>) {
        self.play.pages.making = progress;
    }

    /// Tells the player that their save could not be read.
    pub fn tell_of(&mut self, recovery: Recovery) {
        self.play.pages.recovery = Some(recovery);
    }

    /// Tells the player that an export went without so many old posts, if it did.
    pub fn tell_of_lost_posts(&mut self, count: usize) {
        if count > 0 {
            self.play.pages.show_card(Topic::LostPosts(count));
        }
    }

    /// Gives the interface the plan as a message for a chat.
    pub fn show_prompt(&mut self, prompt: String) {
        self.play.outbox.send(Event::Prompt(prompt));
    }

    /// Says on the plan why a chat's reply was of no use.
    pub fn refuse_answer(&mut self, why: String) {
        self.play.pages.drafts.bad_answer = Some((pages::occasion(self.sea()), why));
        self.play.pages.work_out_again();
    }

    /// Makes a passing remark.
    pub fn remark(&mut self, text: String) {
        self.play.outbox.remark(text);
    }

    /// Shows a lasting problem, or with `None` takes it away.
    pub fn warn(&mut self, warning: Option<String>) {
        self.play.pages.warning = warning;
    }

    /// Whether a lasting problem is on show.
    pub fn has_warning(&self) -> bool {
        self.play.pages.warning.is_some()
    }
}
