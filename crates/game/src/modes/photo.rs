//! Photo mode: nothing is marked, no tap acts, and no page opens.

use ivyholm_scene::{Outdoors, View};

use super::{Behaviour, ModeName, Next};
use crate::camera::PITCHES;
use crate::play::Play;
use crate::{CardLayout, Command, Lens, PhotoPanel};

pub(crate) struct Photo {
    /// Where the player held the sun before. It is moved here only for the picture's sake.
    hour: Option<f32>,
    pub lens: Lens,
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
        Some(Self { hour: play.document.settings.hour, lens: Lens { season: None, blur: 1.0 } })
    }

    fn leave(&mut self, play: &mut Play) {
        play.document.settings.hour = self.hour;
        play.redraw();
    }

    /// Cards are hidden here, so none is closed.
    fn back(&mut self, _: &mut Play) -> Next {
        Next::Enter(ModeName::Building)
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
            _ => return None,
        }
        Some(Next::Stay)
    }
}
