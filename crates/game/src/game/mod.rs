//! One player at one sea. Each file beside this one adds one part of play to [`Game`].

mod commands;
mod cursor;
mod days;
mod discoveries;
mod great_sea;
mod hands;
mod logbook;
mod outdoors;
mod planning;
mod sharing;
mod telling;
mod timelapse;
mod views;

use glam::{Vec2, Vec3};
use ivyholm_save::{Occasion, Snapshot};
use ivyholm_scene::{View, Who};
use ivyholm_world::{Island, Reading, Sea};

use crate::camera::Camera;
use crate::gestures::Gestures;
use crate::{Card, Event, Keepsake, PageName, Recovery, Search, Settings, Tool};

/// The state of play. The interface holds none of its own, and can be rebuilt from this at any moment.
pub struct Game {
    sea: Sea,
    settings: Settings,
    tool: Tool,
    camera: Camera,
    /// Whether the opening flight is still under way.
    is_arriving: bool,
    gestures: Gestures,
    pressed: hands::Pressed,
    /// Where the people and animals were in the last frame.
    figures: Vec<(Who, Vec3)>,
    is_visible: bool,
    card: Option<Card>,
    /// It lies under any other card, until the player has closed it.
    recovery: Option<Recovery>,
    warning: Option<String>,
    page: Option<PageName>,
    in_hand: Option<planning::Placing>,
    /// The cell that a post was about.
    spotlight: Option<ivyholm_grid::Cell>,
    search: Search,
    search_index: logbook::Index,
    replay: Option<great_sea::Replay>,
    /// During a visit, a sea that holds only the visited island.
    guest: Option<Sea>,
    shares_town: bool,
    web_address: Option<String>,
    rewound: Option<timelapse::Rewound>,
    /// How often the timelapse has moved. It changes the sight, and gives nothing to save.
    rewinds: u64,
    keepsake: Option<Keepsake>,
    making: Option<f32>,
    cursor: Option<ivyholm_grid::Cell>,
    /// The discoveries that the player has made, once they have been counted.
    found: Option<Vec<ivyholm_scene::Discovery>>,
    has_reduced_motion: bool,
    is_taking_photos: bool,
    reading: Option<Reading>,
    /// How many days the present catch-up began with.
    days_to_catch_up: u32,
    revision: u64,
    backups: Vec<(Occasion, Snapshot)>,
    events: Vec<Event>,
    heard: telling::Heard,
}

/// What there is to draw.
pub enum Sight<'a> {
    /// One island, with the change in hand already made.
    Island(&'a Island),
    /// All of them, and the index of the one whose turn it is.
    Sea(Vec<&'a Island>, usize),
}

impl Game {
    /// Starts play. The sea catches up in [`Game::read_clock`] and [`Game::play_days`].
    pub fn new(mut sea: Sea) -> Self {
        sea.visit(sea.home());
        let size = Vec2::new(1280.0, 800.0);
        let mut game = Self {
            camera: Camera::new(views::whole_island(0.0, size), size),
            sea,
            settings: Settings::default(),
            tool: Tool::default(),
            is_arriving: true,
            gestures: Gestures::default(),
            pressed: hands::Pressed::default(),
            figures: Vec::new(),
            is_visible: true,
            card: None,
            recovery: None,
            warning: None,
            page: None,
            in_hand: None,
            spotlight: None,
            search: Search::default(),
            search_index: logbook::Index::default(),
            replay: None,
            guest: None,
            shares_town: false,
            web_address: ivyholm_code::web_address().map(str::to_owned),
            rewound: None,
            rewinds: 0,
            keepsake: None,
            making: None,
            cursor: None,
            found: None,
            has_reduced_motion: false,
            is_taking_photos: false,
            reading: None,
            days_to_catch_up: 0,
            revision: 0,
            backups: Vec::new(),
            events: Vec::new(),
            heard: telling::Heard::default(),
        };
        game.begin_arrival();
        game
    }

    /// Goes on with another sea, and offers the present one as a backup.
    pub fn replace_sea(&mut self, sea: Sea) {
        let old = std::mem::replace(self, Self::new(sea));
        (self.settings, self.events, self.camera.size, self.reading) =
            (old.settings, old.events, old.camera.size, old.reading);
        (self.backups, self.revision) = (old.backups, old.revision + 1);
        self.backups.push((Occasion::Replaced, Snapshot::of(&old.sea)));
        (self.is_visible, self.warning) = (old.is_visible, old.warning);
        (self.web_address, self.has_reduced_motion, self.rewinds) =
            (old.web_address, old.has_reduced_motion, old.rewinds);
        self.events.push(Event::Pins(Vec::new()));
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

    /// Goes up whenever the [`Sight`] changes by more than the passing of seconds.
    pub fn sight_revision(&self) -> u64 {
        self.revision + self.rewinds
    }

    /// Whether nothing should move by itself.
    pub fn is_still(&self) -> bool {
        self.settings.still_picture || self.has_reduced_motion
    }

    /// Whether something will happen if only time passes: a long press, or the next neighbour's turn.
    pub fn is_expectant(&self) -> bool {
        self.gestures.may_tap() || self.replay.is_some() && self.page == Some(PageName::Sea)
    }

    /// Goes up whenever the sea, or what is shown of it, may have changed by more than the passing of seconds.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What there is to draw.
    pub fn sight(&self) -> Sight<'_> {
        match self.page {
            Some(PageName::Sea) => Sight::Sea(self.islands_as_watched(), self.turn_as_watched()),
            _ => {
                let preview = self.in_hand.as_ref().map(|placing| &placing.preview);
                Sight::Island(
                    preview.or(self.rewound.as_ref().map(|past| &past.island)).unwrap_or(self.shown_sea().island()),
                )
            }
        }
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

    /// Moves the camera on by `elapsed` seconds, and notices a long press. `seconds` is the clock of [`Game::command`].
    pub fn advance(&mut self, elapsed: f32, seconds: f64) {
        if self.has_reduced_motion && self.camera.is_flying() {
            self.camera.arrive();
        }
        self.camera.advance(elapsed);
        self.is_arriving &= self.camera.is_moving();
        if !self.is_taking_photos && self.page != Some(PageName::Sea) && self.gestures.take_long_press(seconds) {
            self.inspect();
        }
        self.cross_between_views();
        self.watch_neighbours(seconds);
    }

    /// Tells the player that their save could not be read.
    pub fn tell_of(&mut self, recovery: Recovery) {
        self.recovery = Some(recovery);
    }

    /// Makes a passing remark.
    pub fn remark(&mut self, text: String) {
        self.events.push(Event::Notice(text));
    }

    /// Shows a lasting problem, or with `None` takes it away.
    pub fn warn(&mut self, warning: Option<String>) {
        self.warning = warning;
    }

    /// Whether a lasting problem is on show.
    pub fn has_warning(&self) -> bool {
        self.warning.is_some()
    }

    /// The sea as it was before each jump of the clock or import. They must be kept before the next save is written.
    pub fn take_backups(&mut self) -> Vec<(Occasion, Snapshot)> {
        std::mem::take(&mut self.backups)
    }

    fn open(&mut self, page: Option<PageName>) {
        self.choose(None);
        let was_at_sea = std::mem::replace(&mut self.page, page) == Some(PageName::Sea);
        (self.card, self.spotlight, self.heard.page) = (None, None, None);
        self.rewinds += u64::from(self.rewound.take().is_some());
        // These pages are about the player's own sea.
        if matches!(page, Some(PageName::Plan | PageName::Logbook | PageName::Sea)) && self.guest.take().is_some() {
            self.descend();
        }
        if page == Some(PageName::Timelapse) {
            self.rewind(1.0);
            self.frame_island();
        }
        if page == Some(PageName::Plan) {
            // A player with several islands is led to the one whose turn it is.
            let index = self.waiting_island().unwrap_or(self.sea.home());
            if index != self.sea.current() {
                self.sea.visit(index);
                self.descend();
            }
        }
        match (was_at_sea, page == Some(PageName::Sea)) {
            (false, true) => self.ascend(),
            (true, false) => self.descend(),
            _ => {}
        }
    }

    /// The player's island that holds the turn.
    fn waiting_island(&self) -> Option<usize> {
        Some(self.sea.turn()).filter(|&index| self.sea.may_take_turn(index).is_ok())
    }
}
