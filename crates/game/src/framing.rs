//! Views that hold a thing in the part of the screen that the interface leaves clear.

use glam::{Vec2, Vec3};
use ivyholm_scene::View;

use crate::camera::on_ground;

/// Less room than this share of the window is not worth aiming at.
const LEAST_ROOM: f32 = 0.1;
/// Pixels between a thing and the edge of the room.
const MARGIN: f32 = 10.0;

/// The clear part of a window, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    window: Vec2,
    start: Vec2,
    end: Vec2,
}

impl Room {
    pub(crate) fn new(window: Vec2, clear: Option<[Vec2; 2]>) -> Self {
        let clear = clear.map(|corners| corners.map(|corner| corner.clamp(Vec2::ZERO, window)));
        let is_roomy = |[start, end]: &[Vec2; 2]| (*end - *start).cmpge(window * LEAST_ROOM).all();
        let [start, end] = clear.filter(is_roomy).unwrap_or([Vec2::ZERO, window]);
        Self { window, start, end }
    }

    pub(crate) fn middle(self) -> Vec2 {
        self.start.midpoint(self.end)
    }

    pub(crate) fn size(self) -> Vec2 {
        self.end - self.start
    }

    pub(crate) fn holds(self, view: View, point: Vec3) -> bool {
        let at = view.project(point, self.window);
        at == at.clamp(self.start, self.end)
    }

    /// A view that was framed for a window as large as this room, for the real window.
    pub(crate) fn fitted(self, view: View) -> View {
        self.centred(View { span: view.span * self.window.min_element() / self.size().min_element(), ..view })
    }

    /// The view with its target in the middle of the room.
    pub(crate) fn centred(self, view: View) -> View {
        let under_middle = view.ray(self.middle(), self.window).on_plane(view.target.z);
        let target = under_middle.map_or(view.target, |point| view.target * 2.0 - point.extend(view.target.z));
        View { target, ..view }
    }

    /// The view, slid and drawn back no more than it takes to hold these points.
    pub(crate) fn holding(self, mut view: View, points: &[Vec3]) -> View {
        let margin = (self.size() / 4.0).min(Vec2::splat(MARGIN));
        let (start, end) = (self.start + margin, self.end - margin);
        // Perspective makes each step change the size of what is held, so the fit is found by successive approximation.
        for _ in 0..12 {
            let [low, high] = self.bounds(view, points);
            let slide = (start - low).max(Vec2::ZERO) + (end - high).min(Vec2::ZERO);
            view.target -= on_ground(&view, slide, self.window);
            view.span *= ((high - low) / (end - start)).max_element().clamp(1.0, 1.3);
        }
        view
    }

    /// The view, slid and brought as near as it can be while it holds these points.
    pub(crate) fn filled_with(self, mut view: View, points: &[Vec3]) -> View {
        for _ in 0..16 {
            let [low, high] = self.bounds(view, points);
            view.target -= on_ground(&view, self.middle() - low.midpoint(high), self.window);
            view.span *= ((high - low) / self.size() * 1.06).max_element().clamp(0.8, 1.3);
        }
        view
    }

    /// [`Room::holding`], if they have grown out of the top of the room. They do not move sideways, from under a finger.
    pub(crate) fn holding_top(self, view: View, points: &[Vec3]) -> View {
        let [low, high] = self.bounds(view, points);
        let (start, end) = (self.start.with_x(low.x - 2.0 * MARGIN), self.end.with_x(high.x + 2.0 * MARGIN));
        if low.y < self.start.y { Self { start, end, ..self }.holding(view, points) } else { view }
    }

    fn bounds(self, view: View, points: &[Vec3]) -> [Vec2; 2] {
        let placed = points.iter().map(|&point| view.project(point, self.window));
        placed.fold([Vec2::MAX, Vec2::MIN], |[low, high], at| [low.min(at), high.max(at)])
    }
}
