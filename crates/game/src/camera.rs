//! A camera that glides: the hand moves a goal, and the view follows it.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};
use ivyholm_scene::View;
use ivyholm_world::Island;

use crate::gestures::{Drag, DragMotion, Pinch};
use crate::{Steering, Sticks};

pub(crate) const PITCHES: (f32, f32) = (0.16, 1.4);
pub(crate) const SPANS: (f32, f32) = (2.5, 80.0);
/// How far from the middle of the sea the target may go.
const ROAM: f32 = 25.0;
const RADIANS_PER_PIXEL: f32 = 0.006;
/// How fast the view closes on its goal, per second, while it is led and while it coasts.
const LED: f32 = 20.0;
const COASTING: f32 = 5.0;

struct Flight {
    from: View,
    elapsed: f32,
    seconds: f32,
    /// The scroll that led from one view to the other usually runs on, and must not carry the camera off.
    ignores_zoom: bool,
}

pub(crate) struct Camera {
    pub view: View,
    /// The scene's size in CSS pixels.
    pub size: Vec2,
    goal: View,
    rate: f32,
    flight: Option<Flight>,
    held: Vec<Steering>,
    /// Keys that went down on foot, where they count for a frame even if they are up again before it.
    pressed: Vec<Steering>,
    sticks: Sticks,
    /// Where the goal was over the ground before the hand moved it.
    led_from: Option<Vec2>,
}

impl Camera {
    pub(crate) fn new(view: View, size: Vec2) -> Self {
        Self {
            view,
            size,
            goal: view,
            rate: LED,
            flight: None,
            held: Vec::new(),
            pressed: Vec::new(),
            sticks: Sticks::default(),
            led_from: None,
        }
    }

    pub(crate) fn goal(&self) -> View {
        self.goal
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.view != self.goal || !self.held.is_empty() || !self.pressed.is_empty() || self.sticks != Sticks::default()
    }

    pub(crate) fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    pub(crate) fn fly_to(&mut self, goal: View, seconds: f32) {
        // A view framed for a window of no real size is nowhere.
        if !goal.eye().is_finite() || self.view.is_on_foot {
            return;
        }
        let turn = (goal.yaw - self.view.yaw + PI).rem_euclid(TAU) - PI;
        self.goal = limited(View { yaw: self.view.yaw + turn, ..goal });
        self.led_from = None;
        self.flight = Some(Flight { from: self.view, elapsed: 0.0, seconds, ignores_zoom: false });
    }

    /// A flight between an island and the Great Sea.
    pub(crate) fn cross_to(&mut self, goal: View, seconds: f32) {
        self.fly_to(goal, seconds);
        if let Some(flight) = &mut self.flight {
            flight.ignores_zoom = true;
        }
    }

    /// Sends a flight that is under way to another goal, or else starts one.
    pub(crate) fn redirect(&mut self, goal: View, seconds: f32) {
        let under_way = self.flight.take();
        self.fly_to(goal, seconds);
        self.flight = under_way.or(self.flight.take());
    }

    pub(crate) fn arrive(&mut self) {
        self.view = self.goal;
        self.flight = None;
    }

    /// Goes to a view that is near, as quickly as it follows a hand.
    pub(crate) fn glide_to(&mut self, view: View) {
        self.lead(|goal, _| *goal = view);
    }

    /// Follows a drag of so many pixels.
    pub(crate) fn orbit(&mut self, by: Vec2) {
        self.lead(|goal, _| {
            goal.yaw -= by.x * RADIANS_PER_PIXEL;
            goal.pitch += by.y * RADIANS_PER_PIXEL * 0.7;
        });
    }

    /// Moves the ground with a drag of so many pixels.
    pub(crate) fn pan(&mut self, by: Vec2) {
        self.note_start();
        self.lead(|goal, size| goal.target -= on_ground(goal, by, size));
    }

    /// Magnifies, and keeps the ground under `at` where it is.
    pub(crate) fn zoom(&mut self, factor: f32, at: Vec2) {
        if self.flight.as_ref().is_some_and(|flight| flight.ignores_zoom) {
            return;
        }
        self.note_start();
        self.lead(|goal, size| {
            let span = (goal.span / factor).clamp(SPANS.0, SPANS.1);
            goal.target += on_ground(goal, at - size / 2.0, size) * (1.0 - span / goal.span);
            goal.span = span;
        });
    }

    /// A finger or the main button orbits, and any other pans. One that is let go in motion runs on.
    pub(crate) fn follow_drag(&mut self, Drag { is_main, motion, .. }: Drag) {
        let follow = if is_main { Self::orbit } else { Self::pan };
        match motion {
            DragMotion::By(by) => follow(self, by),
            DragMotion::Flung(speed) => {
                follow(self, speed.clamp_length_max(1500.0) / COASTING * 0.6);
                self.rate = COASTING;
            }
            DragMotion::Dropped | DragMotion::Cancelled => {}
        }
    }

    pub(crate) fn follow_pinch(&mut self, Pinch { shift, spread }: Pinch) {
        self.pan(shift);
        if let Some((middle, factor, radians)) = spread {
            self.zoom(factor, middle);
            self.lead(|goal, _| goal.yaw += radians);
        }
    }

    pub(crate) fn steer(&mut self, steering: Steering, is_held: bool) {
        let was_held = self.held.contains(&steering);
        self.held.retain(|&other| other != steering);
        if is_held {
            self.held.push(steering);
            self.pressed.extend((self.view.is_on_foot && !self.pressed.contains(&steering)).then_some(steering));
            // A key may be up again before the next frame, and must still count.
            self.push(steering, if was_held { 0.0 } else { 0.08 });
        }
    }

    pub(crate) fn hold(&mut self, Sticks { go, look, zoom }: Sticks) {
        let sound = |axis: f32| if axis.is_finite() { axis.clamp(-1.0, 1.0) } else { 0.0 };
        self.sticks = Sticks { go: go.map(sound), look: look.map(sound), zoom: sound(zoom) };
    }

    pub(crate) fn is_slid_by_stick(&self) -> bool {
        self.sticks.go != [0.0; 2]
    }

    /// The keys and the sticks together, as someone on foot takes them.
    pub(crate) fn take_wishes(&mut self) -> Sticks {
        let pressed = std::mem::take(&mut self.pressed);
        let is_down = |key| i8::from(self.held.contains(&key) || pressed.contains(&key));
        let axis = |less, more| f32::from(is_down(more) - is_down(less));
        let Sticks { go, look, zoom } = self.sticks;
        Sticks {
            go: [go[0] + axis(Steering::Left, Steering::Right), go[1] + axis(Steering::Forward, Steering::Back)],
            look: [
                look[0] + axis(Steering::TurnLeft, Steering::TurnRight),
                look[1] + axis(Steering::TiltUp, Steering::TiltDown),
            ],
            zoom,
        }
    }

    pub(crate) fn release_keys(&mut self) {
        self.held.clear();
        self.sticks = Sticks::default();
    }

    /// Cuts to a view. While that is from the street, it is for the walker alone to move the camera.
    pub(crate) fn cut_to(&mut self, view: View) {
        (self.view, self.goal, self.flight, self.led_from) = (view, view, None, None);
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        if self.view.is_on_foot {
            return;
        }
        self.pressed.clear();
        if self.sticks != Sticks::default() {
            let Sticks { go, look, zoom } = self.sticks;
            self.pan(Vec2::from(go) * self.size.min_element() * -0.8 * seconds);
            self.orbit(Vec2::from(look) * Vec2::new(-300.0, 180.0) * seconds);
            self.zoom((1.4 * zoom * seconds).exp(), self.size / 2.0);
        }
        for steering in self.held.clone() {
            self.push(steering, seconds);
        }
        if let Some(flight) = &mut self.flight {
            flight.elapsed += seconds;
            let t = (flight.elapsed / flight.seconds).min(1.0);
            self.view = View::between(flight.from, self.goal, t * t * t * (t * (t * 6.0 - 15.0) + 10.0));
            if t == 1.0 {
                self.arrive();
            }
            return;
        }
        self.view = View::between(self.view, self.goal, 1.0 - (-self.rate * seconds).exp());
        if self.view.eye().distance(self.goal.eye()) + self.view.target.distance(self.goal.target)
            < self.view.span * 0.002
        {
            self.arrive();
        }
    }

    /// Rises and falls with the land that the hand has moved it over, and keeps out of hills.
    pub(crate) fn follow_land(&mut self, island: &Island) {
        if self.view.is_on_foot {
            return;
        }
        if let Some(from) = self.led_from.take() {
            let rise = View::height_of_land(island, self.goal.target.truncate()) - View::height_of_land(island, from);
            self.goal = limited(View { target: self.goal.target + Vec3::Z * rise, ..self.goal });
        }
        (self.goal, self.view) = (self.goal.clear_of_hills(island), self.view.clear_of_hills(island));
    }

    fn note_start(&mut self) {
        self.led_from.get_or_insert(if self.is_flying() { self.view } else { self.goal }.target.truncate());
    }

    fn push(&mut self, steering: Steering, seconds: f32) {
        let (stride, turn) = (self.size.min_element() * 0.8 * seconds, 260.0 * seconds);
        match steering {
            Steering::Left => self.pan(Vec2::X * stride),
            Steering::Right => self.pan(Vec2::NEG_X * stride),
            Steering::Forward => self.pan(Vec2::Y * stride * 0.7),
            Steering::Back => self.pan(Vec2::NEG_Y * stride * 0.7),
            Steering::TurnLeft => self.orbit(Vec2::X * turn),
            Steering::TurnRight => self.orbit(Vec2::NEG_X * turn),
            Steering::TiltUp => self.orbit(Vec2::Y * turn * 0.7),
            Steering::TiltDown => self.orbit(Vec2::NEG_Y * turn * 0.7),
            Steering::ZoomIn => self.zoom((1.4 * seconds).exp(), self.size / 2.0),
            Steering::ZoomOut => self.zoom((-1.4 * seconds).exp(), self.size / 2.0),
        }
    }

    /// The hand takes over from a flight wherever that has got to.
    fn lead(&mut self, change: impl FnOnce(&mut View, Vec2)) {
        if self.view.is_on_foot {
            return;
        }
        if self.flight.take().is_some() {
            self.goal = self.view;
        }
        let mut goal = self.goal;
        change(&mut goal, self.size);
        if goal.eye().is_finite() && (goal.yaw - self.goal.yaw).abs() < 10.0 * TAU {
            self.goal = limited(goal);
            self.rate = LED;
        }
    }
}

/// The stretch of ground that so many pixels cover at the target.
pub(crate) fn on_ground(view: &View, pixels: Vec2, size: Vec2) -> Vec3 {
    let units = pixels * view.span / size.min_element();
    (view.right() * units.x - view.right().perp() * units.y / view.pitch.sin().max(0.45)).extend(0.0)
}

fn limited(view: View) -> View {
    let span = view.span.clamp(SPANS.0, SPANS.1);
    // A far view looks below the sea to show the underside. A near one must not, or the eye would go under.
    let lowest = 0.4 - (span - 20.0).max(0.0) * 0.25;
    let target = view.target.truncate().clamp_length_max(ROAM).extend(view.target.z.max(lowest));
    View { target, span, pitch: view.pitch.clamp(PITCHES.0, PITCHES.1), ..view }
}
