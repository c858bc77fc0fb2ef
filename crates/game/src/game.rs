//! One player at one sea.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_save::Snapshot;
use ivyholm_scene::{Highlight, Hit, View, pick};
use ivyholm_world::{Age, Island, Reading, Sea, Travel};

use crate::camera::Camera;
use crate::gestures::{Gesture, Gestures};
use crate::{Button, Card, Command, Event, Panel, Scroll, Settings, Tool, cards, text, tools};

/// A shorter absence gets no card.
const AWAY: Age = Age::minutes(10);
const ARRIVAL_SECONDS: f32 = 2.6;
const FLIGHT_SECONDS: f32 = 1.3;
/// From this span up, the view counts as one of the whole island.
const FAR: f32 = 35.0;

/// The state of play. The interface holds none of its own, and can be rebuilt from this at any moment.
pub struct Game {
    sea: Sea,
    settings: Settings,
    tool: Tool,
    camera: Camera,
    /// Whether the opening flight is still under way.
    is_arriving: bool,
    gestures: Gestures,
    /// What lay under the pointer when it went down: for the tool in hand, and for one that can take a structure.
    pressed: [Option<Hit>; 2],
    is_visible: bool,
    card: Option<Card>,
    warning: Option<String>,
    /// How many days the present catch-up began with.
    days_to_catch_up: u32,
    revision: u64,
    backup: Option<Snapshot>,
    events: Vec<Event>,
    panel_shown: Option<Panel>,
}

impl Game {
    /// Starts play. The sea catches up in [`Game::read_clock`] and [`Game::play_days`].
    pub fn new(sea: Sea) -> Self {
        let size = Vec2::new(1280.0, 800.0);
        let mut game = Self {
            camera: Camera::new(whole_island(0.0, size), size),
            sea,
            settings: Settings::default(),
            tool: Tool::default(),
            is_arriving: true,
            gestures: Gestures::default(),
            pressed: [None; 2],
            is_visible: true,
            card: None,
            warning: None,
            days_to_catch_up: 0,
            revision: 0,
            backup: None,
            events: Vec::new(),
            panel_shown: None,
        };
        game.begin_arrival();
        game
    }

    /// Goes on with another sea, and offers the present one as a backup.
    pub fn replace_sea(&mut self, sea: Sea) {
        self.backup = Some(Snapshot::of(&std::mem::replace(&mut self.sea, sea)));
        (self.card, self.is_arriving) = (None, true);
        self.revision += 1;
        self.begin_arrival();
    }

    /// The sea.
    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Goes up whenever the sea changes by more than the passing of seconds.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Where the camera is.
    pub fn view(&self) -> View {
        self.camera.view
    }

    /// Whether the camera is on its way somewhere.
    pub fn is_moving(&self) -> bool {
        self.camera.is_moving()
    }

    /// Whether the game can be seen.
    pub fn is_visible(&self) -> bool {
        self.is_visible
    }

    /// Carries out a command. `seconds` is a steady clock.
    pub fn command(&mut self, command: Command, seconds: f64) {
        match command {
            Command::Hello => {
                self.events.extend([Event::Labels(text::labels()), Event::Palette(tools::swatches())]);
                (self.panel_shown, self.gestures) = (None, Gestures::default());
            }
            Command::Resize(size) => {
                self.camera.size = Vec2::from(size).max(Vec2::ONE);
                if self.is_arriving {
                    self.begin_arrival();
                }
            }
            Command::Visible(is_visible) => {
                self.is_visible = is_visible;
                self.camera.release_keys();
            }
            Command::Pointer(pointer) => match self.gestures.pointer(pointer, seconds, &mut self.camera) {
                Some(Gesture::Press(at)) => self.press(at),
                Some(Gesture::Tap(Button::Main | Button::Finger)) => self.tap(self.tool),
                Some(Gesture::Tap(Button::Other)) => self.tap(Tool::Erase),
                Some(Gesture::Tap(Button::Middle)) | None => {}
            },
            Command::Scroll(Scroll { by, pans: true, .. }) => self.camera.pan(-Vec2::from(by)),
            Command::Scroll(Scroll { by: [x, y], .. }) if x.abs() > y.abs() => {
                self.camera.orbit(Vec2::new(-x * 0.5, 0.0))
            }
            Command::Scroll(Scroll { at, by: [_, y], .. }) => self.camera.zoom((-y * 0.0018).exp(), at.into()),
            Command::Pinch(factor) => self.camera.zoom(factor, self.gestures.hover().unwrap_or(self.camera.size / 2.0)),
            Command::Steer(steering, is_held) => self.camera.steer(steering, is_held),
            Command::Tool(tool) => self.tool = tool,
            Command::Settings(settings) => self.settings = settings,
            Command::Undo => self.travel(Island::undo),
            Command::Redo => self.travel(Island::redo),
            Command::FlyTo(number) => {
                self.sea.island().grid().cell(number.into()).into_iter().for_each(|cell| self.fly_to(cell))
            }
            Command::Overview => {
                let View { yaw, span, .. } = self.camera.goal();
                let goal = if span < FAR { whole_island(yaw, self.camera.size) } else { self.home_view() };
                self.camera.fly_to(goal, FLIGHT_SECONDS);
            }
            Command::CloseCard => self.card = None,
        }
    }

    /// Takes in the clock's reading. Starting, resuming and plain play all pass through here.
    pub fn read_clock(&mut self, reading: Reading) {
        if self.sea.clock.would_jump(reading) {
            self.backup.get_or_insert_with(|| Snapshot::of(&self.sea));
        }
        let passage = self.sea.clock.read(reading);
        if passage.days > 0 || passage.age >= AWAY {
            self.days_to_catch_up = self.sea.clock.days_due;
            self.revision += 1;
        }
    }

    /// Plays the days that are due for as long as `has_time` says so, and greets a player who has been away.
    pub fn play_days(&mut self, mut has_time: impl FnMut() -> bool) {
        while self.sea.clock.days_due > 0 {
            self.sea.play_days(1);
            self.revision += 1;
            if !has_time() {
                return;
            }
        }
        let now = self.sea.clock.now;
        if !self.is_visible {
            return;
        }
        let left = std::mem::replace(&mut self.sea.last_seen, now);
        if now.since(left) >= AWAY && self.card.is_none() {
            self.card = cards::away(self.sea.island(), left, now);
            let place = self.card.iter().flat_map(|card| &card.lines).find_map(|line| line.place);
            // The opening flight already ends over the town.
            if let Some(place) = place.filter(|_| !self.is_arriving) {
                self.command(Command::FlyTo(place), 0.0);
            }
        }
    }

    /// Moves the camera on by `elapsed` seconds, and notices a long press. `seconds` is the clock of [`Game::command`].
    pub fn advance(&mut self, elapsed: f32, seconds: f64) {
        self.camera.advance(elapsed);
        self.is_arriving &= self.camera.is_moving();
        if self.gestures.take_long_press(seconds) {
            self.tap(Tool::Inspect);
        }
    }

    /// What a tap would act on.
    pub fn highlight(&self) -> Option<Highlight> {
        let hit = if self.gestures.may_tap() {
            self.target(self.tool)
        } else {
            self.pick(self.gestures.hover()?, takes_structures(self.tool))
        }?;
        let island = self.sea.island();
        Some(tools::highlight(island, hit, tools::edit(self.tool, self.settings, island, hit)))
    }

    /// Opens a card.
    pub fn show(&mut self, card: Card) {
        self.card = Some(card);
    }

    /// Makes a passing remark.
    pub fn remark(&mut self, text: String) {
        self.events.push(Event::Notice(text));
    }

    /// Shows a lasting problem, or with `None` takes it away.
    pub fn warn(&mut self, warning: Option<String>) {
        self.warning = warning;
    }

    /// The sea as it was before a jump of the clock or an import. It must be kept before the next save is written.
    pub fn take_backup(&mut self) -> Option<Snapshot> {
        self.backup.take()
    }

    /// What the interface has yet to hear.
    pub fn take_events(&mut self) -> Vec<Event> {
        let panel = self.panel();
        if self.panel_shown.as_ref() != Some(&panel) {
            self.events.push(Event::Panel(panel.clone()));
            self.panel_shown = Some(panel);
        }
        std::mem::take(&mut self.events)
    }

    fn panel(&self) -> Panel {
        let (island, clock) = (self.sea.island(), &self.sea.clock);
        let hint = match island.history.done.len() {
            _ if self.card.is_some() || self.tool != Tool::Build => None,
            0 => Some("hint-first"),
            1..3 if clock.day == 0 => Some("hint-second"),
            5..8 if clock.day == 0 => Some("hint-third"),
            _ => None,
        };
        Panel {
            island: island.name.clone(),
            day: text::with("day", [("day", (clock.day + 1).into())]),
            tool: self.tool,
            settings: self.settings,
            can_undo: !island.history.done.is_empty(),
            can_redo: !island.history.undone.is_empty(),
            hint: hint.map(text::plain),
            card: self.card.clone(),
            progress: (clock.days_due > 0)
                .then(|| 1.0 - clock.days_due as f32 / self.days_to_catch_up.max(clock.days_due) as f32),
            warning: self.warning.clone(),
        }
    }

    fn pick(&self, at: Vec2, structures: bool) -> Option<Hit> {
        pick(self.sea.island(), self.camera.view.ray(at, self.camera.size), structures)
    }

    fn target(&self, tool: Tool) -> Option<Hit> {
        self.pressed[usize::from(takes_structures(tool))]
    }

    fn press(&mut self, at: Vec2) {
        // From high above, a first tap would land far from the clearing.
        if std::mem::take(&mut self.is_arriving) {
            self.camera.arrive();
        }
        self.pressed = [false, true].map(|structures| self.pick(at, structures));
    }

    fn tap(&mut self, tool: Tool) {
        // An edit in mid catch-up would land in the past.
        let Some(hit) = self.target(tool).filter(|_| self.sea.clock.days_due == 0) else { return };
        let (now, island) = (self.sea.clock.now, self.sea.island_mut());
        match tools::edit(tool, self.settings, island, hit).map(|edit| island.edit(hit.cell, edit, now)) {
            None => self.card = Some(cards::inspect(island, hit.cell, now)),
            Some(Err(refusal)) => self.remark(text::plain(refusal.key())),
            Some(Ok(())) => (self.card, self.revision) = (None, self.revision + 1),
        }
    }

    fn travel(&mut self, step: fn(&mut Island) -> Travel) {
        if self.sea.clock.days_due > 0 {
            return;
        }
        let Travel { cell, skipped } = step(self.sea.island_mut());
        self.revision += 1;
        if skipped > 0 {
            self.remark(text::with("steps-skipped", [("count", skipped.into())]));
        }
        // A change that cannot be seen would look like nothing having happened.
        let size = self.camera.size;
        let is_unseen = |&cell: &Cell| {
            let at = self.camera.goal().project(View::of_cell(self.sea.island(), cell).target, size);
            at != at.clamp(Vec2::ZERO, size)
        };
        if let Some(cell) = cell.filter(is_unseen) {
            self.fly_to(cell);
        }
    }

    fn fly_to(&mut self, cell: Cell) {
        let (near, from) = (View::of_cell(self.sea.island(), cell), self.camera.goal());
        self.camera
            .fly_to(View { yaw: from.yaw, span: from.span.clamp(near.span, near.span + 3.0), ..near }, FLIGHT_SECONDS);
    }

    /// The heart of the town, or the clearing while there is none.
    fn home_view(&self) -> View {
        let (island, size) = (self.sea.island(), self.camera.size);
        let houses: Vec<Cell> = island.houses().collect();
        let Some(heart) = cards::thickest(island, &houses) else {
            return View::from_the_sea(island, island.clearing(), size);
        };
        let close = View::from_the_sea(island, heart, size);
        let town = View::framing(
            island,
            island.grid().within(heart, 7).filter(|&cell| island.height(cell) > 0),
            close.yaw,
            size,
        );
        View { span: town.span.clamp(close.span * 1.15, close.span * 2.0), ..town }
    }

    fn begin_arrival(&mut self) {
        let home = self.home_view();
        self.camera.view = whole_island(home.yaw - 0.5, self.camera.size);
        self.camera.fly_to(home, ARRIVAL_SECONDS);
    }
}

fn takes_structures(tool: Tool) -> bool {
    matches!(tool, Tool::Erase | Tool::Inspect)
}

fn whole_island(yaw: f32, size: Vec2) -> View {
    View { target: Vec3::NEG_Z * 8.0, yaw, pitch: 0.45, span: (62.0 * size.min_element() / size.x).max(46.0) }
}
