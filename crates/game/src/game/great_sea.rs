//! The Great Sea page: its table, its islands coming and going, and watching the neighbours take their turns.

use glam::{Vec2, Vec3};
use ivyholm_grid::mix;
use ivyholm_scene::Panorama;
use ivyholm_world::{Founding, FoundingError, Island, Keeper, Post, Sea};

use super::Game;
use super::logbook::entry;
use crate::text::{plain, with};
use crate::{PageName, SeaPage, SeaRow};

const SECONDS_TO_A_TURN: f64 = 3.0;

/// Wild islands take their turns at once. This shows them again one by one, when the player comes to look.
pub(super) struct Replay {
    /// The islands before the player's turn.
    before: Vec<Island>,
    /// The number of the next post to show.
    next: usize,
    /// When it is due.
    due: Option<f64>,
}

impl Replay {
    pub(super) fn new(before: Vec<Island>, next: usize) -> Self {
        Self { before, next, due: None }
    }
}

impl Game {
    fn posts_to_come(&self) -> impl Iterator<Item = &Post> {
        let logbook = self.sea.logbook();
        (self.replay.as_ref().map_or(logbook.len(), |replay| replay.next)..logbook.len())
            .filter_map(|number| logbook.get(number))
    }

    pub(super) fn islands_as_watched(&self) -> Vec<&Island> {
        let watched = |(index, island): (usize, _)| {
            let is_to_come = self.posts_to_come().any(|post| post.island == self.sea.islands()[index].id);
            self.replay.as_ref().filter(|_| is_to_come).map_or(island, |replay| &replay.before[index])
        };
        self.sea.islands().iter().enumerate().map(watched).collect()
    }

    pub(super) fn turn_as_watched(&self) -> usize {
        self.posts_to_come().next().and_then(|post| self.sea.index_of(post.island)).unwrap_or(self.sea.turn())
    }

    pub(super) fn watch_neighbours(&mut self, seconds: f64) {
        let Some(replay) = self.replay.as_mut().filter(|_| self.page == Some(PageName::Sea)) else { return };
        if seconds >= *replay.due.get_or_insert(seconds + SECONDS_TO_A_TURN) {
            (replay.next, replay.due) = (replay.next + 1, None);
            self.replay.take_if(|replay| replay.next >= self.sea.logbook().len());
            self.revision += 1;
        }
    }

    pub(super) fn sea_page(&self) -> SeaPage {
        let (sea, turn, coming) = (&self.sea, self.turn_as_watched(), self.posts_to_come().next());
        let round = coming.map_or(sea.parts().round, |post| post.round);
        let key = if coming.is_some() || sea.parts().is_open { "sea-status-today" } else { "sea-status-tomorrow" };
        let row = |(index, island): (usize, &Island)| SeaRow {
            id: island.id.0,
            name: island.name.clone(),
            is_yours: island.keeper == Keeper::Player,
            has_turn: index == turn,
            // The next Round's rolls are not shown while this one is still being watched.
            timer: island
                .timer
                .filter(|_| round == sea.parts().round || self.posts_to_come().any(|post| post.island == island.id)),
            land: island.land() as u32,
            lists: island.lists.held.iter().map(ToString::to_string).collect(),
        };
        let latest = (sea.logbook().len() - self.posts_to_come().count()).checked_sub(1);
        SeaPage {
            status: with(key, [("round", round.into()), ("island", sea.islands()[turn].name.as_str().into())]),
            latest: latest.and_then(|number| Some(entry(sea, number, sea.logbook().get(number)?))),
            islands: self.islands_as_watched().into_iter().enumerate().map(row).collect(),
            removed: sea.parts().removed.iter().map(|island| (island.id.0, island.name.clone())).collect(),
        }
    }

    pub(super) fn pins(&self) -> Vec<[f32; 2]> {
        let count = if self.page == Some(PageName::Sea) { self.sea.islands().len() } else { 0 };
        let (view, size) = (self.camera.view, self.camera.size);
        let pin = |index| {
            let place = Panorama::berth(index) + (view.right().perp() * 3.2).extend(0.6);
            let is_behind = (place - view.eye()).dot(view.target - view.eye()) <= 0.0;
            if is_behind { [-1e4; 2] } else { view.project(place, size).round().into() }
        };
        (0..count).map(pin).collect()
    }

    pub(super) fn tap_sea(&mut self, at: Vec2) {
        let ray = self.camera.view.ray(at, self.camera.size);
        let is_under = |berth: &Vec3| ray.on_plane(berth.z).is_some_and(|point| point.distance(berth.truncate()) < 4.0);
        (0..self.sea.islands().len())
            .find(|&index| is_under(&Panorama::berth(index)))
            .into_iter()
            .for_each(|index| self.visit(index));
    }

    pub(super) fn visit(&mut self, index: usize) {
        self.choose(None);
        self.sea.visit(index);
        (self.page, self.card, self.spotlight, self.guest, self.rewound) = (None, None, None, None, None);
        self.descend();
    }

    pub(super) fn reshape_sea(&mut self, change: impl FnOnce(&mut Sea) -> Result<(), FoundingError>) {
        self.open(Some(PageName::Sea));
        match change(&mut self.sea) {
            Ok(()) => {
                (self.replay, self.revision) = (None, self.revision + 1);
                self.frame_sea();
            }
            Err(error) => self.refuse_founding(error),
        }
    }

    pub(super) fn refuse_founding(&mut self, error: FoundingError) {
        match error {
            FoundingError::NameTaken(name) => self.remark(with("founding-name-taken", [("island", name.into())])),
            FoundingError::TooManyIslands => {
                self.remark(with("founding-too-many", [("most", Sea::MOST_ISLANDS.into())]))
            }
            FoundingError::NoMoreIslands => self.remark(plain("founding-no-more")),
            FoundingError::LastIsland => self.remark(plain("founding-last-island")),
            _ => self.remark(plain("founding-bad-name")),
        }
    }

    pub(super) fn start_over(&mut self, sandbank: bool) {
        let founding = Founding {
            seed: mix(self.sea.parts().seed, self.sea.clock.now.0 as u64) >> 32,
            sandbank,
            ..Founding::default()
        };
        if let Some(sea) = self.reading.and_then(|reading| Sea::found(&founding, reading).ok()) {
            self.replace_sea(sea);
        }
    }
}
