//! A player's hands and eyes.
#![allow(dead_code, reason = "each test program uses its own part")]

pub(crate) mod stroller;

use glam::Vec2;
use ivyholm_game::*;
use ivyholm_grid::Cell;
use ivyholm_scene::Who;
use ivyholm_world::{Age, Founding, Island, Reading, Sea};

pub(crate) const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };
pub(crate) const PHONE: Vec2 = Vec2::new(360.0, 640.0);
pub(crate) const MIDDLE: Vec2 = Vec2::new(180.0, 320.0);

pub(crate) struct Player {
    pub game: Game,
    seconds: f64,
    panel: Option<Panel>,
    page: Option<Page>,
}

impl Player {
    pub(crate) fn new() -> Self {
        Self::at(Sea::found(&Founding { seed: 1, ..Founding::default() }, START).unwrap(), START)
    }

    pub(crate) fn at(sea: Sea, reading: Reading) -> Self {
        let mut player = Self { game: Game::new(sea), seconds: 0.0, panel: None, page: None };
        player.send(Command::Resize(PHONE.into()));
        player.clock_reads(reading);
        player.wait(4.0);
        player.clock_reads(reading);
        player
    }

    pub(crate) fn send(&mut self, command: Command) {
        self.game.command(command, self.seconds);
    }

    pub(crate) fn clock_reads(&mut self, reading: Reading) {
        self.game.read_clock(reading);
        self.game.play_days(|| true);
        // The replay of growth is watched to its end, unless the opening flight comes first.
        while self.game.is_regrowing() && self.seconds > 0.0 {
            self.wait(0.02);
        }
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 50.0) as usize {
            self.seconds += 0.02;
            self.game.advance(0.02, self.seconds);
        }
    }

    pub(crate) fn pointer(&mut self, phase: Phase, id: i32, button: Button, at: Vec2) {
        self.send(Command::Pointer(Pointer { phase, id, at: at.into(), button, time: self.seconds }));
    }

    pub(crate) fn stroke(&mut self, button: Button, path: &[Vec2]) {
        self.pointer(Phase::Down, 1, button, path[0]);
        for &at in path {
            self.wait(0.02);
            self.pointer(Phase::Move, 1, button, at);
        }
        self.pointer(Phase::Up, 1, button, path[path.len() - 1]);
    }

    pub(crate) fn tap(&mut self, at: Vec2) {
        self.stroke(Button::Finger, &[at]);
    }

    pub(crate) fn floors(&self) -> Vec<u8> {
        self.game.sea().island().plots().flat_map(|(_, plot)| plot.floors()).map(|colour| colour.number()).collect()
    }

    pub(crate) fn notices(&mut self) -> Vec<String> {
        let mut notices = Vec::new();
        for event in self.game.take_events() {
            match event {
                Event::Panel(panel) => self.panel = Some(panel),
                Event::Page(page) => self.page = page,
                Event::Notice(text) => notices.push(text),
                _ => {}
            }
        }
        notices
    }

    pub(crate) fn panel(&mut self) -> Panel {
        self.notices();
        self.panel.clone().unwrap()
    }

    pub(crate) fn page(&mut self) -> Option<Page> {
        self.notices();
        self.page.clone()
    }

    pub(crate) fn card(&mut self) -> String {
        let lines = self
            .panel()
            .card
            .into_iter()
            .flat_map(|card| [card.title].into_iter().chain(card.lines.into_iter().map(|line| line.text)));
        lines.collect::<Vec<_>>().join(" | ")
    }

    pub(crate) fn choose(&mut self, colour: u8, paint_whole_column: bool) {
        self.send(Command::Settings(Settings { colour: Some(colour), paint_whole_column, ..Settings::default() }));
    }
}

/// Pages, and where things are on the screen.
impl Player {
    /// A year after the first sitting.
    pub(crate) fn after_a_year() -> Self {
        Self::at(Self::new().game.sea().clone(), START.after(Age::days(365)))
    }

    pub(crate) fn plan(&mut self) -> PlanPage {
        let Some(Page::Plan(plan)) = self.page() else { panic!("the plan is not open") };
        *plan
    }

    pub(crate) fn take_up(&mut self, change: &str) {
        self.send(Command::Open(Some(PageName::Plan)));
        self.send(Command::Choose(Some(change.into())));
        self.wait(2.0);
        assert_eq!(self.panel().mode, ModeName::Placing);
    }

    pub(crate) fn search(&mut self, query: &str, all_islands: bool, page: u32) -> LogbookPage {
        self.send(Command::Search(Search { query: query.into(), all_islands, page }));
        let Some(Page::Logbook(page)) = self.page() else { panic!("the logbook is not open") };
        page
    }

    /// Where a point so high above the middle of a cell is seen.
    pub(crate) fn above(&self, cell: Cell, height: f32) -> Vec2 {
        self.game.view().project(Vec2::from(self.game.sea().island().grid().centre(cell)).extend(height), PHONE)
    }

    pub(crate) fn on_screen(&self, cell: Cell) -> Vec2 {
        self.above(cell, 0.15)
    }

    pub(crate) fn fly_to(&mut self, cell: Cell) {
        self.send(Command::FlyTo(cell.index() as u16));
        self.wait(3.0);
    }

    pub(crate) fn long_press(&mut self, at: Vec2) {
        self.pointer(Phase::Down, 1, Button::Finger, at);
        self.wait(1.0);
        self.pointer(Phase::Up, 1, Button::Finger, at);
    }

    /// The card of a figure that has walked into the middle of the view.
    pub(crate) fn meet(&mut self, who: Who) -> String {
        let view = self.game.view();
        self.game.see_figures([(who, view.target.lerp(view.eye(), 0.5))].into_iter());
        self.long_press(MIDDLE + 5.0);
        self.card()
    }
}

/// So many hours into a day, where the first sitting's is day 0.
pub(crate) fn at_hour(day: i64, hour: i64) -> Reading {
    START.after(Age(Age::days(day).0 + Age::hours(hour).0 - START.unix % Age::days(1).0))
}

/// The island as it is drawn.
pub(crate) fn shown(player: &Player) -> Island {
    let Sight::Island(island) = player.game.sight() else { panic!("no island is shown") };
    island.clone()
}
