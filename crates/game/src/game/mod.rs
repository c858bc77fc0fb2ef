//! One player at one sea. Each file beside this one adds one part of play to [`Game`].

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
mod views;

use glam::{Vec2, Vec3};
use ivyholm_save::Snapshot;
use ivyholm_scene::{View, Who};
use ivyholm_world::{Island, IslandId, Keeper, Reading, Sea};

use crate::camera::Camera;
use crate::gestures::Gestures;
use crate::{Card, Command, Event, Keepsake, PageName, Search, Settings, Tool, text, tools};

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
    rewound: Option<sharing::Rewound>,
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
    backup: Option<Snapshot>,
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
            backup: None,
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
        (self.backup, self.revision) = (Some(Snapshot::of(&old.sea)), old.revision + 1);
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

    /// Goes up whenever the sea may have changed by more than the passing of seconds.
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

    /// Carries out a command. `seconds` is a steady clock.
    pub fn command(&mut self, command: Command, seconds: f64) {
        let island = |id| self.sea.index_of(IslandId(id));
        match command {
            Command::Hello => {
                self.events.extend([Event::Labels(text::labels()), Event::Palette(tools::swatches())]);
                (self.heard, self.gestures, self.is_taking_photos) = Default::default();
            }
            Command::Languages(wanted) => {
                if text::choose_language(&wanted) {
                    self.search_index = logbook::Index::default();
                    self.command(Command::Hello, seconds);
                }
            }
            Command::Resize(size) => self.resize(size.into()),
            Command::Visible(is_visible) => {
                self.is_visible = is_visible;
                self.camera.release_keys();
            }
            Command::Pointer(pointer) => self.pointer(pointer, seconds),
            Command::Scroll(scroll) => self.scroll(scroll),
            Command::Pinch(factor) => self.camera.zoom(factor, self.gestures.hover().unwrap_or(self.camera.size / 2.0)),
            Command::Steer(steering, is_held) => self.camera.steer(steering, is_held),
            Command::Tool(tool) => {
                self.tool = tool;
                self.choose(None);
            }
            Command::Settings(settings) => self.settings = settings,
            Command::FlyTo(number) => {
                self.sea.island().grid().cell(number.into()).into_iter().for_each(|cell| self.fly_to(cell))
            }
            Command::Overview => self.toggle_overview(),
            Command::CloseCard if self.card.is_some() => self.card = None,
            Command::CloseCard if self.in_hand.is_some() => self.choose(None),
            Command::CloseCard if self.page.is_some() => self.open(None),
            Command::CloseCard => self.cursor = None,
            Command::ReducedMotion(is_asked) => self.has_reduced_motion = is_asked,
            Command::PhotoMode(is_on) => self.is_taking_photos = is_on,
            Command::Cursor(direction) => self.move_cursor(direction.into()),
            Command::Press(tool) => self.press_cursor(tool),
            Command::OpenCode(text) => self.open_code(&text),
            Command::GoHome => self.go_home(),
            Command::Share(is_town) => {
                self.shares_town = is_town;
                self.open(Some(PageName::Share));
            }
            Command::Rewind(share) => self.rewind(share),
            Command::Make(keepsake) => self.keepsake = Some(keepsake),
            Command::Meet(name) => self.meet(name),
            Command::Open(Some(_)) if self.is_taking_photos => {}
            Command::Open(page) => {
                self.search = Search::default();
                self.open(page);
            }
            Command::Search(search) => {
                self.search = search;
                self.open(Some(PageName::Logbook));
            }
            Command::ShowPost(number) => self.show_post(number as usize),
            Command::Visit(id) => island(id).into_iter().for_each(|index| self.visit(index)),
            // Anything that changes the sea in mid catch-up would land in the past.
            _ if self.sea.clock.days_due > 0 => {}
            Command::Adopt(is_wild) => self.adopt(is_wild),
            Command::Undo => self.travel(Island::undo),
            Command::Redo => self.travel(Island::redo),
            Command::Choose(change) => self.choose(change.as_deref()),
            Command::ChooseVariety(variety) => self.choose_variety(variety.as_deref()),
            Command::TakeTurn(turn) => self.take_turn(turn),
            Command::Found(name, is_wild) => {
                let (name, keeper) = (
                    Some(name.trim()).filter(|name| !name.is_empty()),
                    if is_wild { Keeper::Wild } else { Keeper::Player },
                );
                self.reshape_sea(|sea| sea.found_island(name, keeper).map(drop));
            }
            Command::Rename(id, name) => {
                island(id).into_iter().for_each(|index| self.reshape_sea(|sea| sea.rename(index, &name)))
            }
            Command::Remove(id) => island(id).into_iter().for_each(|index| self.reshape_sea(|sea| sea.remove(index))),
            Command::BringBack(id) => {
                let index = self.sea.parts().removed.iter().position(|island| island.id == IslandId(id));
                index.into_iter().for_each(|index| self.reshape_sea(|sea| sea.bring_back(index).map(drop)));
            }
            Command::StartOver(sandbank) => self.start_over(sandbank),
        }
    }

    /// Moves the camera on by `elapsed` seconds, and notices a long press. `seconds` is the clock of [`Game::command`].
    pub fn advance(&mut self, elapsed: f32, seconds: f64) {
        if self.has_reduced_motion && self.camera.is_flying() {
            self.camera.arrive();
        }
        self.camera.advance(elapsed);
        self.is_arriving &= self.camera.is_moving();
        if self.gestures.take_long_press(seconds) && !self.is_taking_photos {
            self.inspect();
        }
        self.cross_between_views();
        self.watch_neighbours(seconds);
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
