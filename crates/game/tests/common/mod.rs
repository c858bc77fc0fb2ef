//! A player's hands and eyes.
#![allow(dead_code, reason = "each test program uses its own part")]

use glam::Vec2;
use ivyholm_game::*;
use ivyholm_world::{Founding, Reading, Sea};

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
        player
    }

    pub(crate) fn send(&mut self, command: Command) {
        self.game.command(command, self.seconds);
    }

    pub(crate) fn clock_reads(&mut self, reading: Reading) {
        self.game.read_clock(reading);
        self.game.play_days(|| true);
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
