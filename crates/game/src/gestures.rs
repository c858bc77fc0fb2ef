//! Tells taps from drags, pinches and long presses.

use glam::Vec2;

use crate::{Button, Phase, Pointer};

/// A press that strays further than this many pixels is a drag.
const SLOP: f32 = 8.0;
const LONG_PRESS_SECONDS: f64 = 0.6;
/// A drag that has rested this long before it ends does not coast.
const REST_SECONDS: f64 = 0.08;

/// What a pointer's report comes to.
pub(crate) enum Gesture {
    /// A press began here, and may become a tap.
    Press(Vec2),
    /// It did.
    Tap(Button),
    Drag(Drag),
    Pinch(Pinch),
}

/// One step of a single pointer's drag, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Drag {
    /// Whether it is a finger or the main button.
    pub is_main: bool,
    /// Where the pointer is now.
    pub at: Vec2,
    pub motion: DragMotion,
}

#[derive(Clone, Copy)]
pub(crate) enum DragMotion {
    By(Vec2),
    /// It was let go, at so many pixels a second.
    Flung(Vec2),
    /// It was let go at rest.
    Dropped,
    /// A second finger came down, or the system took the pointer.
    Cancelled,
}

/// One of two fingers has moved.
#[derive(Clone, Copy)]
pub(crate) struct Pinch {
    /// How far the point between them went.
    pub shift: Vec2,
    /// Where that point is, by what factor they spread, and by how many radians they turned, unless they are too close
    /// together to tell.
    pub spread: Option<(Vec2, f32, f32)>,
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

    fn drag(&self, motion: DragMotion) -> Gesture {
        Gesture::Drag(Drag { is_main: self.is_main(), at: self.at, motion })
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

    /// Whether a press has been held still for long enough.
    pub(crate) fn is_long_press(&self, seconds: f64) -> bool {
        matches!(self.state, State::Pressed(since) if seconds - since >= LONG_PRESS_SECONDS)
            && self.contacts.iter().all(Contact::is_main)
    }

    /// Something has come of that press, so it will not tap.
    pub(crate) fn spend_long_press(&mut self) {
        self.state = State::Held;
    }

    pub(crate) fn pointer(&mut self, pointer: Pointer, seconds: f64) -> Vec<Gesture> {
        let (at, mut gestures) = (Vec2::from(pointer.at), Vec::new());
        self.hover = (pointer.button != Button::Finger && pointer.phase != Phase::Leave).then_some(at);
        if pointer.phase == Phase::Down {
            let dragging = self.contacts.first().filter(|_| self.state == State::Dragging);
            gestures.extend(dragging.map(|contact| contact.drag(DragMotion::Cancelled)));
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
            gestures.extend(self.may_tap().then_some(Gesture::Press(at)));
            return gestures;
        }
        let Some(index) = self.contacts.iter().position(|contact| contact.id == pointer.id) else { return gestures };
        // A pointer may come up far from where it was last reported, and that too is a drag.
        if pointer.phase != Phase::Leave && at != self.contacts[index].at {
            gestures.extend(self.moved(index, at, pointer.time));
        }
        if pointer.phase != Phase::Move {
            gestures.extend(self.lifted(index, pointer));
        }
        gestures
    }

    fn moved(&mut self, index: usize, at: Vec2, time: f64) -> Option<Gesture> {
        let contact = &mut self.contacts[index];
        let mut from = std::mem::replace(&mut contact.at, at);
        let elapsed = (time - std::mem::replace(&mut contact.time, time)).max(0.004) as f32;
        contact.speed = contact.speed.lerp((at - from) / elapsed, (elapsed * 20.0).min(1.0));
        if matches!(self.state, State::Pressed(_) | State::Held) && at.distance(contact.origin) > SLOP {
            self.state = State::Dragging;
            from = contact.origin;
        }
        if self.state == State::Dragging {
            return Some(contact.drag(DragMotion::By(at - from)));
        }
        let [_, _] = self.contacts[..] else { return None };
        let other = self.contacts[1 - index].at;
        let (before, after) = (from - other, at - other);
        let spread = (before.length().min(after.length()) > SLOP)
            .then(|| (at.midpoint(other), after.length() / before.length(), before.angle_to(after)));
        Some(Gesture::Pinch(Pinch { shift: (at - from) / 2.0, spread }))
    }

    fn lifted(&mut self, index: usize, pointer: Pointer) -> Option<Gesture> {
        let (contact, state) = (self.contacts.remove(index), self.state);
        if self.contacts.is_empty() {
            self.state = State::Idle;
        }
        match state {
            State::Dragging => Some(contact.drag(match pointer.phase {
                Phase::Leave => DragMotion::Cancelled,
                _ if pointer.time - contact.time < REST_SECONDS => DragMotion::Flung(contact.speed),
                _ => DragMotion::Dropped,
            })),
            State::Pressed(_) if pointer.phase == Phase::Up => Some(Gesture::Tap(contact.button)),
            _ => None,
        }
    }
}
