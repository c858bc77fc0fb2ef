//! The Great Sea: all the islands at once, their table, and watching the neighbours take their turns.

use glam::Vec3;
use ivyholm_scene::{Panorama, View};
use ivyholm_world::{Island, Keeper, Post};

use super::{Behaviour, ModeName, Next, Sight};
use crate::input::Press;
use crate::pages::entry;
use crate::play::Play;
use crate::text::with;
use crate::viewport::Viewport;
use crate::{Button, Command, Page, SeaPage, SeaRow, words};

const SECONDS_TO_A_TURN: f64 = 3.0;
/// Zooming in to this span leads down to the nearest island.
const LANDING_SPAN: f32 = 5.0;
/// How far from its middle a tap finds an island.
const ISLAND_REACH: f32 = 4.0;

pub(crate) struct GreatSea {
    /// When the next neighbour's turn is shown.
    turn_due: Option<f64>,
}

fn posts_to_come(play: &Play) -> impl Iterator<Item = &Post> {
    let logbook = play.sea().logbook();
    logbook.posts_from(play.replay.as_ref().map_or(logbook.len(), |replay| replay.next)).map(|(_, post)| post)
}

fn is_to_come(play: &Play, island: &Island) -> bool {
    posts_to_come(play).any(|post| post.island == island.id)
}

fn islands_as_watched(play: &Play) -> Vec<&Island> {
    let watched = |(index, island)| match &play.replay {
        Some(replay) if is_to_come(play, island) => &replay.before[index],
        _ => island,
    };
    play.sea().islands().iter().enumerate().map(watched).collect()
}

fn turn_as_watched(play: &Play) -> usize {
    posts_to_come(play).next().and_then(|post| play.sea().index_of(post.island)).unwrap_or(play.sea().turn())
}

fn land_on(play: &mut Play, index: Option<usize>) -> Next {
    let Some(index) = index else { return Next::Stay };
    play.show_island(index);
    Next::Enter(ModeName::Building)
}

impl Behaviour for GreatSea {
    fn enter(play: &mut Play) -> Option<Self> {
        play.end_visit();
        let sea = play.document.sea();
        play.viewport.ascend(sea.islands(), sea.current());
        Some(Self { turn_due: None })
    }

    fn leave(&mut self, play: &mut Play) {
        play.look(Viewport::descend);
    }

    fn tap(&mut self, play: &mut Play, press: Press, _: Button) -> Next {
        let camera = &play.viewport.camera;
        let ray = camera.view.ray(press.at, camera.size);
        let is_under =
            |berth: Vec3| ray.on_plane(berth.z).is_some_and(|point| point.distance(berth.truncate()) < ISLAND_REACH);
        let tapped = (0..play.sea().islands().len()).find(|&index| is_under(Panorama::berth(index)));
        land_on(play, tapped)
    }

    fn command(&mut self, _: &mut Play, command: &Command) -> Option<Next> {
        matches!(command, Command::Overview).then_some(Next::Enter(ModeName::Building))
    }

    fn advance(&mut self, play: &mut Play, seconds: f64) -> Next {
        match &mut play.replay {
            Some(replay) if seconds >= *self.turn_due.get_or_insert(seconds + SECONDS_TO_A_TURN) => {
                replay.next += 1;
                play.replay.take_if(|replay| replay.next >= play.document.sea().logbook().len());
                play.redraw();
                self.turn_due = None;
            }
            _ => {}
        }
        let View { span, target, .. } = play.viewport.camera.goal();
        if span > LANDING_SPAN || play.viewport.camera.is_flying() {
            return Next::Stay;
        }
        let distance = |&index: &usize| Panorama::berth(index).distance(target).to_bits();
        let nearest = (0..play.sea().islands().len()).min_by_key(distance);
        land_on(play, nearest)
    }

    fn is_expectant(&self, play: &Play) -> bool {
        play.replay.is_some()
    }

    fn resized(&mut self, play: &mut Play) {
        play.viewport.frame_sea(play.document.sea().islands());
    }

    fn sight<'a>(&'a self, play: &'a Play) -> Sight<'a> {
        Sight::Sea(islands_as_watched(play), turn_as_watched(play))
    }

    fn page(&self, play: &mut Play) -> Option<Page> {
        let play = &*play;
        let (sea, turn, coming) = (play.sea(), turn_as_watched(play), posts_to_come(play).next());
        let round = coming.map_or(sea.parts().round, |post| post.round);
        let key = if coming.is_some() || sea.parts().is_open { "sea-status-today" } else { "sea-status-tomorrow" };
        let row = |(index, island): (usize, &Island)| SeaRow {
            id: island.id.0,
            name: island.name.clone(),
            is_yours: island.keeper == Keeper::Player,
            has_turn: index == turn,
            // The next Round's rolls are not shown while this one is still being watched.
            timer: island.timer.filter(|_| round == sea.parts().round || is_to_come(play, island)),
            land: island.land() as u32,
            lists: island.lists.held.iter().map(ToString::to_string).collect(),
        };
        let latest = (sea.logbook().len() - posts_to_come(play).count()).checked_sub(1);
        Some(Page::Sea(SeaPage {
            status: with(
                key,
                [
                    ("round", round.into()),
                    ("day", words::day_of(sea, round).into()),
                    ("island", sea.islands()[turn].name.as_str().into()),
                ],
            ),
            latest: latest.and_then(|number| Some(entry(sea, number, sea.logbook().get(number)?))),
            islands: islands_as_watched(play).into_iter().enumerate().map(row).collect(),
            removed: sea.parts().removed.iter().map(|island| (island.id.0, island.name.clone())).collect(),
        }))
    }

    fn pins(&self, play: &Play) -> Vec<[f32; 2]> {
        let (view, size) = (play.viewport.camera.view, play.viewport.camera.size);
        let pin = |index| {
            let place = Panorama::berth(index) + (view.right().perp() * 3.2).extend(0.6);
            let is_behind = (place - view.eye()).dot(view.target - view.eye()) <= 0.0;
            if is_behind { [-1e4; 2] } else { view.project(place, size).round().into() }
        };
        (0..play.sea().islands().len()).map(pin).collect()
    }
}
