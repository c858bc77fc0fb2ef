//! What the player is doing. Each mode has a file and a state of its own, and is lent the rest of the game.

use ivyholm_scene::{Marks, Scene};
use ivyholm_world::{Island, Moment};

use crate::gestures::Drag;
use crate::input::Press;
use crate::play::Play;
use crate::{Button, Command, Page};

/// Declares [`Mode`], and [`ModeName`] for the interface, from each mode's type.
macro_rules! modes {
    ($($(#[$about:meta])* $name:ident($state:ty),)+) => {
        pub(crate) enum Mode {
            $($name($state),)+
        }

        protocol! {
            /// What the player is doing.
            #[derive(Copy, Eq)]
            pub enum ModeName { $($(#[$about])* $name,)+ }
        }

        impl Mode {
            pub(crate) fn name(&self) -> ModeName {
                match self { $(Self::$name(_) => ModeName::$name,)+ }
            }

            pub(crate) fn get(&self) -> &dyn Behaviour {
                match self { $(Self::$name(state) => state,)+ }
            }

            pub(crate) fn get_mut(&mut self) -> &mut dyn Behaviour {
                match self { $(Self::$name(state) => state,)+ }
            }

            fn enter(name: ModeName, play: &mut Play) -> Option<Self> {
                match name { $(ModeName::$name => <$state>::enter(play).map(Self::$name),)+ }
            }
        }
    };
}

mod building;
mod great_sea;
mod importing;
mod photo;
mod placing;
mod timelapse;
mod walking;

pub(crate) use self::importing::Importing;
pub(crate) use self::placing::Placing;

modes! {
    /// Using the tools, or on a visit looking.
    Building(building::Building),
    /// Trying the day's change in place.
    Placing(placing::Placing),
    /// Looking at all the islands.
    GreatSea(great_sea::GreatSea),
    /// Looking back through the island's history.
    Timelapse(timelapse::Timelapse),
    /// Taking pictures.
    Photo(photo::Photo),
    /// Down in the street.
    Walking(walking::Walking),
    /// Bringing a town from Townscaper.
    Importing(importing::Importing),
}

/// What there is to draw.
pub enum Sight<'a> {
    /// One island, with the change in hand already made.
    Island(&'a Island),
    /// All of them, and the index of the one whose turn it is.
    Sea(Vec<&'a Island>, usize),
}

/// Where a mode leads.
#[must_use]
pub(crate) enum Next {
    Stay,
    /// If that is the present mode, it goes on as it is.
    Enter(ModeName),
    /// To a mode that needs more to begin with than its name.
    Become(Box<Mode>),
}

/// How a mode behaves. As it stands, this is one that shows the island, lets the camera move, and ends at Back.
pub(crate) trait Behaviour {
    /// Begins the mode, once the one before has been left and any page closed. `None` leads to building.
    fn enter(play: &mut Play) -> Option<Self>
    where
        Self: Sized;

    fn leave(&mut self, _: &mut Play) {}

    fn tap(&mut self, _: &mut Play, _: Press, _: Button) -> Next {
        Next::Stay
    }

    /// Says whether it did anything. If not, the press can still become a tap.
    fn long_press(&mut self, _: &mut Play, _: Press) -> bool {
        false
    }

    fn drag(&mut self, play: &mut Play, drag: Drag) {
        play.viewport.camera.follow_drag(drag);
    }

    /// Escape, a phone's back button, or the close button of a card. Each puts away one thing.
    fn back(&mut self, play: &mut Play) -> Next {
        if play.pages.close_card() { Next::Stay } else { Next::Enter(ModeName::Building) }
    }

    /// Any other command. `None` leaves it to [`commands`](crate::commands).
    fn command(&mut self, _: &mut Play, _: &Command) -> Option<Next> {
        None
    }

    /// Called for each frame, with the steady clock.
    fn advance(&mut self, _: &mut Play, _seconds: f64) -> Next {
        Next::Stay
    }

    /// Called for each frame of an island, once that is ready to be drawn. `elapsed` is the time since the last.
    fn see(&mut self, _: &mut Play, _: &Scene, _elapsed: f32) -> Next {
        Next::Stay
    }

    /// Whether it waits for [`Behaviour::advance`], and so needs frames even of a still picture.
    fn is_expectant(&self, _: &Play) -> bool {
        false
    }

    fn resized(&mut self, _: &mut Play) {}

    /// Midnight has come, and the sea is about to move on.
    fn day_ends(&mut self, _: &mut Play) -> Next {
        Next::Stay
    }

    fn sight<'a>(&'a self, play: &'a Play) -> Sight<'a> {
        Sight::Island(play.island())
    }

    /// The moment at which the island is shown.
    fn moment(&self, play: &Play) -> Moment {
        play.sea().clock.now
    }

    fn marks(&self, _: &Play) -> Marks {
        Marks::default()
    }

    fn page(&self, play: &mut Play) -> Option<Page> {
        play.side_page()
    }

    /// The key of a message that says what to try.
    fn hint(&self, _: &Play) -> Option<&'static str> {
        None
    }

    /// Where on the screen each island's name belongs.
    fn pins(&self, _: &Play) -> Vec<[f32; 2]> {
        Vec::new()
    }
}

impl Default for Mode {
    fn default() -> Self {
        Self::Building(building::Building::default())
    }
}

impl Mode {
    pub(crate) fn photo(&self) -> Option<&photo::Photo> {
        if let Self::Photo(photo) = self { Some(photo) } else { None }
    }

    pub(crate) fn is_placing_counsel(&self) -> bool {
        matches!(self, Self::Placing(placing) if placing.is_counsel)
    }

    /// The walk, which goes on in photo mode.
    pub(crate) fn walking(&self) -> Option<&walking::Walking> {
        match self {
            Self::Walking(walking) => Some(walking),
            Self::Photo(photo) => photo.walk.as_deref(),
            _ => None,
        }
    }

    pub(crate) fn go(&mut self, next: Next, play: &mut Play) {
        match next {
            Next::Stay => return,
            Next::Enter(name) if name == self.name() => return,
            Next::Enter(name) => {
                self.get_mut().leave(play);
                play.viewport.leave_street();
                if name != ModeName::Building {
                    play.pages.show_page(None);
                }
                *self = Self::enter(name, play).unwrap_or_default();
            }
            Next::Become(mode) => {
                self.get_mut().leave(play);
                *self = *mode;
                if self.walking().is_none() {
                    play.viewport.leave_street();
                }
            }
        }
        play.redraw();
    }
}
