//! Tells taps from drags, pinches and long presses.

use glam::Vec2;

use crate::camera::Camera;
use crate::{Button, Phase, Pointer};

/// A press that strays further than this many pixels is a drag.
const SLOP: f32 = 8.0;
const LONG_PRESS_SECONDS: f64 = 0.6;
/// A drag that has rested this long before it ends does not coast.
const REST_SECONDS: f64 = 0.08;

/// What the game should do about a pointer. Camera gestures are applied at once and need nothing.
pub(crate) enum Gesture {
    /// A press began here, and may become a tap.
    Press(Vec2),
    /// It did.
    Tap(Button),
}

struct Contact {
    id: i32,
    button: Button,
    origin: Vec2,
    at: Vec2,
    time: f64,
    speed: Vec2,
}

impl Contact {
    fn is_main(&self) -> bool {
        matches!(self.button, Button::Main | Button::Finger)
    }

    fn camera_move(&self) -> fn(&mut Camera, Vec2) {
        if self.is_main() { Camera::orbit } else { Camera::pan }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    /// One contact, down since this time, that can still become a tap.
    Pressed(f64),
    /// A long press has come of it. It will not tap, but can still become a drag.
    Held,
    Dragging,
    /// A pinch has used up the gesture. Nothing taps or orbits until every contact has lifted.
    Spent,
}

#[derive(Default)]
pub(crate) struct Gestures {
    contacts: Vec<Contact>,
    state: State,
    hover: Option<Vec2>,
}

impl Gestures {
    /// Where a pointer rests over the scene with nothing down.
    pub(crate) fn hover(&self) -> Option<Vec2> {
        self.hover.filter(|_| self.state == State::Idle)
    }

    pub(crate) fn may_tap(&self) -> bool {
        matches!(self.state, State::Pressed(_))
    }

    /// True once for each press that is held still for long enough.
    pub(crate) fn take_long_press(&mut self, seconds: f64) -> bool {
        let is_long = matches!(self.state, State::Pressed(since) if seconds - since >= LONG_PRESS_SECONDS)
            && self.contacts.iter().all(Contact::is_main);
        if is_long {
            self.state = State::Held;
        }
        is_long
    }

    pub(crate) fn pointer(&mut self, pointer: Pointer, seconds: f64, camera: &mut Camera) -> Option<Gesture> {
        let at = Vec2::from(pointer.at);
        self.hover = (pointer.button != Button::Finger && pointer.phase != Phase::Leave).then_some(at);
        if pointer.phase == Phase::Down {
            self.contacts.retain(|contact| contact.id != pointer.id);
            self.contacts.push(Contact {
                id: pointer.id,
                button: pointer.button,
                origin: at,
                at,
                time: pointer.time,
                speed: Vec2::ZERO,
            });
            self.state = if self.contacts.len() == 1 { State::Pressed(seconds) } else { State::Spent };
            return self.may_tap().then_some(Gesture::Press(at));
        }
        let index = self.contacts.iter().position(|contact| contact.id == pointer.id)?;
        // A pointer may come up far from where it was last reported, and that too is a drag.
        if pointer.phase != Phase::Leave && at != self.contacts[index].at {
            self.moved(index, at, pointer.time, camera);
        }
        if pointer.phase == Phase::Move {
            return None;
        }
        let (contact, state) = (self.contacts.remove(index), self.state);
        if self.contacts.is_empty() {
            self.state = State::Idle;
        }
        if state == State::Dragging && pointer.time - contact.time < REST_SECONDS {
            camera.coast(contact.speed, contact.camera_move());
        }
        (pointer.phase == Phase::Up && matches!(state, State::Pressed(_))).then_some(Gesture::Tap(contact.button))
    }

    fn moved(&mut self, index: usize, at: Vec2, time: f64, camera: &mut Camera) {
        let contact = &mut self.contacts[index];
        let mut from = std::mem::replace(&mut contact.at, at);
        let elapsed = (time - std::mem::replace(&mut contact.time, time)).max(0.004) as f32;
        contact.speed = contact.speed.lerp((at - from) / elapsed, (elapsed * 20.0).min(1.0));
        if matches!(self.state, State::Pressed(_) | State::Held) && at.distance(contact.origin) > SLOP {
            (self.state, from) = (State::Dragging, contact.origin);
        }
        if self.state == State::Dragging {
            contact.camera_move()(camera, at - from);
        } else if let [_, _] = self.contacts[..] {
            let other = self.contacts[1 - index].at;
            let (before, after) = (from - other, at - other);
            camera.pan((at - from) / 2.0);
            if before.length().min(after.length()) > SLOP {
                camera.zoom(after.length() / before.length(), at.midpoint(other));
                camera.twist(before.angle_to(after));
            }
        }
    }
}
