//! Decides when a device and a surface are made, dropped and drawn with. It knows no platform, no GPU and no clock.

#[cfg(test)]
mod tests;

use glam::UVec2;

/// Seconds to rest after each of a run of failures, since a driver that is being reset needs a moment. One failure
/// more ends the attempt.
const RESTS: [f64; 3] = [0.0, 1.0, 2.0];
/// Failures further apart than this are not a run.
const FORGIVEN_AFTER: f64 = 60.0;
/// Seconds between tries at a window that is covered.
const REST_WHEN_COVERED: f64 = 0.25;
/// Seconds on screen after which a layer that has not come is taken never to come.
const LONGEST_WAIT_FOR_A_LAYER: f64 = 10.0;

/// Something that has happened.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// Whether the game wants to draw here at all.
    Wanted(bool),
    Created,
    Resized(UVec2),
    Destroyed,
    Suspended,
    Resumed,
    Drawn,
    /// The system took no frame, and nothing is wrong.
    Covered,
    /// The surface failed, or could not be made.
    SurfaceLost(String),
    /// The device failed, or could not be opened.
    DeviceLost(String),
    /// The platform cannot give a layer.
    Unusable(String),
}

/// Something to be done. It is taken to have worked, unless a [`Change`] says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    DropSurface,
    DropDevice,
    /// Save, and stop the game.
    Pause,
    Resume,
    /// Open a device that suits the layer, with a surface.
    OpenDevice,
    /// Make a surface for the device that is open.
    MakeSurface,
    /// Tell the game that it cannot draw here, and why.
    GiveUp(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Held {
    #[default]
    Nothing,
    Good,
    /// It has yet to be dropped.
    Spoilt,
}

impl Held {
    fn spoil(&mut self) {
        if *self == Self::Good {
            *self = Self::Spoilt;
        }
    }
}

/// All times are seconds on one clock.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lifecycle {
    is_wanted: bool,
    has_layer: bool,
    size: UVec2,
    is_suspended: bool,
    /// What the game was last told.
    is_paused: bool,
    device: Held,
    surface: Held,
    has_drawn: bool,
    /// Whether the layer has lost the last frame, or shows it at the wrong size.
    is_blank: bool,
    failures: usize,
    last_failure: f64,
    rest_until: f64,
    layer_due: Option<f64>,
    verdict: Option<String>,
}

impl Lifecycle {
    pub(crate) fn hear(&mut self, change: Change, now: f64) {
        match change {
            Change::Wanted(is_wanted) => self.start_afresh(is_wanted),
            Change::Created | Change::Destroyed => {
                self.has_layer = change == Change::Created;
                self.size = UVec2::ZERO;
                self.surface.spoil();
                // A surface is often reported lost just before its layer goes, which is nobody's fault.
                self.failures = 0;
            }
            Change::Resized(size) => self.is_blank |= std::mem::replace(&mut self.size, size) != size,
            Change::Suspended => self.is_suspended = true,
            Change::Resumed => self.is_blank |= std::mem::take(&mut self.is_suspended),
            Change::Drawn => {
                self.has_drawn = true;
                self.is_blank = false;
            }
            Change::Covered => {
                self.rest_until = now + REST_WHEN_COVERED;
                self.is_blank = true;
            }
            Change::SurfaceLost(cause) => {
                self.surface.spoil();
                // If a new surface did not help, a new device may.
                if self.count_failure(cause, now) > 1 {
                    self.device.spoil();
                }
            }
            Change::DeviceLost(cause) => {
                self.surface.spoil();
                self.device.spoil();
                self.count_failure(cause, now);
            }
            Change::Unusable(cause) => self.verdict = Some(cause),
        }
        if !self.is_wanted || self.is_suspended || self.has_layer {
            self.layer_due = None;
        } else {
            self.layer_due.get_or_insert(now + LONGEST_WAIT_FOR_A_LAYER);
        }
    }

    /// The next thing to do. Ask until there is none.
    pub(crate) fn next_step(&mut self, now: f64) -> Option<Step> {
        if self.surface == Held::Spoilt {
            self.surface = Held::Nothing;
            self.is_blank = true;
            return Some(Step::DropSurface);
        }
        if self.device == Held::Spoilt {
            self.device = Held::Nothing;
            return Some(Step::DropDevice);
        }
        if std::mem::replace(&mut self.is_paused, self.is_suspended) != self.is_suspended {
            return Some(if self.is_paused { Step::Pause } else { Step::Resume });
        }
        if self.layer_due.take_if(|due| *due <= now).is_some() {
            self.verdict.get_or_insert_with(|| "the system gave no surface to draw on".into());
        }
        if let Some(cause) = self.verdict.take_if(|_| self.is_wanted) {
            self.hear(Change::Wanted(false), now);
            return Some(Step::GiveUp(cause));
        }
        if !self.is_on_screen() || self.surface == Held::Good || now < self.rest_until {
            return None;
        }
        self.surface = Held::Good;
        let had_device = std::mem::replace(&mut self.device, Held::Good) == Held::Good;
        Some(if had_device { Step::MakeSurface } else { Step::OpenDevice })
    }

    /// When there will be a step to take, if nothing changes first.
    pub(crate) fn next_step_at(&self) -> Option<f64> {
        self.layer_due.or((self.is_on_screen() && self.surface != Held::Good).then_some(self.rest_until))
    }

    /// From when a frame may be drawn, and at what size.
    pub(crate) fn next_frame(&self) -> Option<(f64, UVec2)> {
        (self.is_on_screen() && self.surface == Held::Good).then_some((self.rest_until, self.size))
    }

    /// Whether a frame is owed even if nothing in the scene has changed.
    pub(crate) fn needs_redraw(&self) -> bool {
        self.has_drawn && self.is_blank
    }

    pub(crate) fn is_suspended(&self) -> bool {
        self.is_suspended
    }

    fn is_on_screen(&self) -> bool {
        self.is_wanted && self.has_layer && !self.is_suspended && self.size.min_element() > 0
    }

    fn start_afresh(&mut self, is_wanted: bool) {
        self.surface.spoil();
        self.device.spoil();
        self.is_wanted = is_wanted;
        self.has_drawn = false;
        self.failures = 0;
        self.rest_until = 0.0;
    }

    /// Returns the length of the run.
    fn count_failure(&mut self, cause: String, now: f64) -> usize {
        if now - std::mem::replace(&mut self.last_failure, now) > FORGIVEN_AFTER {
            self.failures = 0;
        }
        // What has never worked is tried once more, by another back end if there is one, and nobody is kept waiting.
        let rests = if self.has_drawn { &RESTS[..] } else { &RESTS[..1] };
        match rests.get(self.failures) {
            Some(rest) => self.rest_until = now + rest,
            None => self.verdict = Some(cause),
        }
        self.failures += 1;
        self.failures
    }
}
