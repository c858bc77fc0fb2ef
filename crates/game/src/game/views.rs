//! Where the camera goes by itself.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_scene::{Panorama, View};

use super::Game;
use crate::camera::SPANS;
use crate::{PageName, cards};

const ARRIVAL_SECONDS: f32 = 2.6;
const FLIGHT_SECONDS: f32 = 1.3;
/// From this span up, the view counts as one of the whole island.
const FAR: f32 = 35.0;
/// In a window at least this wide an open page covers the right-hand side, and in a narrower one the foot.
const WIDE: f32 = 720.0;
/// So it does on a phone that lies on its side, which is at least this wide and at most this tall.
const LANDSCAPE: Vec2 = Vec2::new(560.0, 480.0);
const PAGE_WIDTH: f32 = 380.0;
const LARGEST_WINDOW: f32 = 32_768.0;
/// In a narrow window the controls take this many pixels at the top, and a page this share at the foot.
const NARROW_TOP: f32 = 125.0;
const NARROW_PAGE: f32 = 0.46;

pub(super) fn whole_island(yaw: f32, size: Vec2) -> View {
    View { target: Vec3::NEG_Z * 8.0, yaw, pitch: 0.45, span: (62.0 * size.min_element() / size.x).max(46.0) }
}

impl Game {
    pub(super) fn resize(&mut self, size: Vec2) {
        self.camera.size = size.max(Vec2::ONE).min(Vec2::splat(LARGEST_WINDOW));
        if self.is_arriving {
            self.begin_arrival();
        } else if self.page == Some(PageName::Sea) {
            self.frame_sea();
        }
    }

    pub(super) fn begin_arrival(&mut self) {
        let home = self.home_view();
        self.camera.view = whole_island(home.yaw - 0.5, self.camera.size);
        self.camera.fly_to(home, ARRIVAL_SECONDS);
    }

    pub(super) fn toggle_overview(&mut self) {
        if self.page == Some(PageName::Sea) {
            return self.open(None);
        }
        let View { yaw, span, .. } = self.camera.goal();
        self.camera
            .fly_to(if span < FAR { whole_island(yaw, self.camera.size) } else { self.home_view() }, FLIGHT_SECONDS);
    }

    pub(super) fn fly_to(&mut self, cell: Cell) {
        let (near, from) = (View::of_cell(self.shown_sea().island(), cell), self.camera.goal());
        let goal = View { yaw: from.yaw, pitch: 0.72, span: from.span.clamp(near.span, near.span + 3.0), ..near };
        let seconds = if std::mem::take(&mut self.is_arriving) { ARRIVAL_SECONDS } else { FLIGHT_SECONDS };
        self.camera.fly_to(self.beside_page(goal), seconds);
    }

    /// Whether the camera is headed for a view that holds a cell.
    pub(super) fn is_in_sight(&self, cell: Cell) -> bool {
        let at = self.on_screen(cell);
        at == at.clamp(Vec2::ZERO, self.camera.size)
    }

    pub(super) fn bring_into_sight(&mut self, cell: Cell) {
        if !self.is_in_sight(cell) {
            self.fly_to(cell);
        }
    }

    /// Slides the view just enough to keep a cell clear of the controls at the edges.
    pub(super) fn keep_in_sight(&mut self, cell: Cell) {
        self.bring_into_sight(cell);
        let (at, (middle, room)) = (self.on_screen(cell), self.room_beside_page());
        let inside = at.clamp(middle - room * 0.25, middle + room * 0.25);
        if inside != at && !self.camera.is_flying() {
            self.camera.pan(inside - at);
        }
    }

    fn on_screen(&self, cell: Cell) -> Vec2 {
        self.camera.goal().project(View::of_cell(self.shown_sea().island(), cell).target, self.camera.size)
    }

    /// Flies out to all of the island's land and houses.
    pub(super) fn frame_island(&mut self) {
        let (size, (_, room)) = (self.camera.size, self.room_beside_page());
        let view = View::of_island(self.shown_sea().island(), self.camera.goal().yaw, room);
        self.is_arriving = false;
        self.camera.fly_to(
            self.beside_page(View { span: view.span * size.min_element() / room.min_element(), ..view }),
            FLIGHT_SECONDS,
        );
    }

    /// From the island to the Great Sea. The view starts on the island's miniature just as it left the island.
    pub(super) fn ascend(&mut self) {
        let view = self.camera.view;
        self.camera.view = View {
            target: Panorama::berth(self.sea.current()) + view.target * Panorama::SCALE,
            span: view.span.max(FAR) * Panorama::SCALE,
            ..view
        };
        (self.is_arriving, self.revision) = (false, self.revision + 1);
        self.frame_sea();
    }

    pub(super) fn frame_sea(&mut self) {
        let (size, (_, room)) = (self.camera.size, self.room_beside_page());
        let view = Panorama::view(self.sea.islands().len(), 0.0, room);
        self.camera.cross_to(
            self.beside_page(View { span: view.span * size.min_element() / room.min_element(), ..view }),
            ARRIVAL_SECONDS * 0.7,
        );
    }

    /// Down to the current island, from wherever the view was.
    pub(super) fn descend(&mut self) {
        self.camera.view = whole_island(self.camera.view.yaw, self.camera.size);
        self.camera.cross_to(self.beside_page(self.home_view()), ARRIVAL_SECONDS * 0.7);
        self.revision += 1;
    }

    /// Zooming all the way out of an island leads to the Great Sea, and all the way in on the sea to an island.
    pub(super) fn cross_between_views(&mut self) {
        let View { span, target, .. } = self.camera.goal();
        match self.page {
            _ if self.camera.is_flying() || self.is_taking_photos => {}
            Some(PageName::Sea) if span <= 5.0 => {
                let distance = |&index: &usize| Panorama::berth(index).distance(target).to_bits();
                (0..self.sea.islands().len()).min_by_key(distance).into_iter().for_each(|index| self.visit(index));
            }
            None if span >= SPANS.1 && self.guest.is_none() => self.open(Some(PageName::Sea)),
            _ => {}
        }
    }

    /// The middle and the size of the part of the scene that an open page leaves in sight.
    fn room_beside_page(&self) -> (Vec2, Vec2) {
        let size = self.camera.size;
        let (start, end) = match self.page {
            None | Some(PageName::Timelapse) => (Vec2::ZERO, size),
            Some(_) if size.x >= WIDE || size.x >= LANDSCAPE.x && size.y <= LANDSCAPE.y => {
                (Vec2::ZERO, size - Vec2::X * PAGE_WIDTH)
            }
            Some(_) => (Vec2::Y * NARROW_TOP.min(size.y / 4.0), size * Vec2::new(1.0, 1.0 - NARROW_PAGE)),
        };
        (start.midpoint(end), end - start)
    }

    /// The view shifted so that its target lies in the middle of that part.
    fn beside_page(&self, view: View) -> View {
        let size = self.camera.size;
        let under_middle = view.ray(self.room_beside_page().0, size).on_plane(view.target.z);
        View {
            target: under_middle.map_or(view.target, |point| view.target * 2.0 - point.extend(view.target.z)),
            ..view
        }
    }

    /// The heart of the player's town, or else of the island's own, or the clearing while there is none.
    fn home_view(&self) -> View {
        let (island, size) = (self.shown_sea().island(), self.camera.size);
        let own: Vec<Cell> = island
            .houses()
            .filter(|&cell| island.plot(cell).column.as_ref().is_some_and(|column| column.round.is_none()))
            .collect();
        let houses = if own.is_empty() { island.houses().collect() } else { own };
        let Some(heart) = cards::thickest(island, &houses) else {
            return View::from_the_sea(island, island.clearing(), size);
        };
        let close = View::from_the_sea(island, heart, size);
        let town =
            View::framing(island, island.grid().within(heart, 6).filter(|cell| houses.contains(cell)), close.yaw, size);
        View { span: town.span.clamp(close.span * 1.15, close.span * 2.0), ..town }
    }
}
