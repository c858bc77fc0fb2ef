//! A player who can go down to the street.

use super::{Player, START};
use glam::Vec2;
use ivyholm_game::*;
use ivyholm_scene::{Marks, Scene, View};
use ivyholm_world::{Founding, Sea};

const FRAME: f64 = 0.04;

/// A player whose frames have a scene, as the loop's do.
pub(crate) struct Stroller {
    pub(crate) player: Player,
    pub(crate) scene: Scene,
    seconds: f64,
    pub(crate) said: Vec<String>,
    pub(crate) notices: Vec<String>,
    panel: Option<Panel>,
}

impl Stroller {
    pub(crate) fn on(sea: Sea) -> Self {
        Self::of(Player::at(sea, START))
    }

    pub(crate) fn of(player: Player) -> Self {
        let scene = Scene::new(player.game.shown_sea().island(), player.game.shown_moment());
        let mut stroller = Self { player, scene, seconds: 0.0, said: Vec::new(), notices: Vec::new(), panel: None };
        stroller.send(Command::Hello);
        stroller
    }

    pub(crate) fn frame(&mut self) {
        let game = &mut self.player.game;
        self.seconds += FRAME;
        game.read_clock(START.after(ivyholm_world::Age(self.seconds as i64)));
        game.advance(FRAME as f32, 100.0 + self.seconds);
        let island = game.shown_sea().island();
        self.scene.watch(island, game.watcher(), self.seconds);
        self.scene.animate(island, &Marks::default(), self.seconds);
        game.see(Some(&self.scene));
        for event in game.take_events() {
            match event {
                Event::Said(said) => self.said.push(said),
                Event::Notice(notice) => self.notices.push(notice),
                Event::Panel(panel) => self.panel = Some(panel),
                _ => {}
            }
        }
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME) as usize {
            self.frame();
        }
    }

    pub(crate) fn send(&mut self, command: Command) {
        self.player.send(command);
        self.frame();
    }

    pub(crate) fn touch(&mut self, path: &[Vec2]) {
        self.player.pointer(Phase::Down, 1, Button::Finger, path[0]);
        self.player.pointer(Phase::Up, 1, Button::Finger, path[path.len() - 1]);
        self.frame();
    }

    pub(crate) fn view(&self) -> View {
        self.player.game.view()
    }

    pub(crate) fn panel(&self) -> &Panel {
        self.panel.as_ref().unwrap()
    }
}

pub(crate) fn new_sea(seed: u64) -> Sea {
    Sea::found(&Founding { seed, neighbours: 0, ..Founding::default() }, START).unwrap()
}
