//! Photo mode: nothing is marked, no tap acts, and no page opens.

use ivyholm_scene::{Outdoors, Scene, View};

use super::walking::Walking;
use super::{Behaviour, Mode, ModeName, Next};
use crate::camera::PITCHES;
use crate::gestures::Drag;
use crate::play::Play;
use crate::{CardLayout, Command, Lens, PhotoPanel};

pub(crate) struct Photo {
    /// Where the player held the sun before. It is moved here only for the picture's sake.
    hour: Option<f32>,
    pub lens: Lens,
    /// The walk that it was begun from. One can look about and step aside, but a tap does nothing.
    pub walk: Option<Box<Walking>>,
}

impl Photo {
    pub(crate) fn outdoors(&self, outdoors: Outdoors) -> Outdoors {
        Outdoors { season: self.lens.season.map_or(outdoors.season, |season| f32::from(season) / 4.0), ..outdoors }
    }

    pub(crate) fn panel(&self, play: &Play) -> PhotoPanel {
        let camera = &play.viewport.camera;
        let frame = CardLayout::new(1920, camera.size).share_of(camera.size).into();
        PhotoPanel { lens: self.lens, is_low: camera.goal().pitch < PITCHES.0 + 0.05, frame }
    }
}

impl Behaviour for Photo {
    fn enter(play: &mut Play) -> Option<Self> {
        Some(Self { hour: play.document.settings.hour, lens: Lens { season: None, blur: 1.0 }, walk: None })
    }

    fn leave(&mut self, play: &mut Play) {
        play.document.settings.hour = self.hour;
        play.redraw();
    }

    fn drag(&mut self, play: &mut Play, drag: Drag) {
        match &mut self.walk {
            Some(walk) => walk.drag(play, drag),
            None => play.viewport.camera.follow_drag(drag),
        }
    }

    fn see(&mut self, play: &mut Play, scene: &Scene, elapsed: f32) -> Next {
        self.walk.as_mut().map_or(Next::Stay, |walk| walk.see(play, scene, elapsed))
    }

    /// Cards are hidden here, so none is closed.
    fn back(&mut self, _: &mut Play) -> Next {
        self.walk.take().map_or(Next::Enter(ModeName::Building), |walk| Next::Become(Box::new(Mode::Walking(*walk))))
    }

    fn command(&mut self, play: &mut Play, command: &Command) -> Option<Next> {
        match *command {
            Command::Open(_) => {}
            Command::Lens(Lens { season, blur }) => {
                self.lens = Lens { season: season.filter(|&season| season < 4), blur: blur.clamp(0.0, 3.0) };
                play.redraw();
            }
            Command::LowAngle(is_low) => {
                let camera = &mut play.viewport.camera;
                camera.glide_to(View { pitch: if is_low { PITCHES.0 } else { View::PITCH }, ..camera.goal() });
            }
            Command::Cursor(_) | Command::Steer(..) => return self.walk.as_mut()?.command(play, command),
            _ => return None,
        }
        Some(Next::Stay)
    }
}
