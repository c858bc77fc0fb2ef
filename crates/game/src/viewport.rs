//! Where the camera goes by itself, and how it keeps things in the part of the screen that the interface leaves clear.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_scene::{Panorama, View};
use ivyholm_world::Island;

use crate::camera::Camera;

const ARRIVAL_SECONDS: f32 = 2.6;
const CROSSING_SECONDS: f32 = ARRIVAL_SECONDS * 0.7;
const FLIGHT_SECONDS: f32 = 1.3;
/// The interface answers a page that opens with the room that it leaves. A flight that skipped its journey waits so many
/// seconds for that.
const REPORT_SECONDS: f64 = 0.5;
/// From this span up, the view counts as one of the whole island.
const FAR: f32 = 35.0;
const LARGEST_WINDOW: f32 = 32_768.0;
/// Less room than this share of the window is not worth aiming at.
const LEAST_ROOM: f32 = 0.15;

/// What a flight is meant to show.
#[derive(Clone, Copy)]
enum Aim {
    View(View),
    /// All of the island's land and houses.
    Island,
    /// So many islands of the Great Sea.
    Sea(usize),
}

pub(crate) struct Viewport {
    pub camera: Camera,
    /// Whether the opening flight is still under way.
    is_arriving: bool,
    /// The corners of the part of the scene that is not covered, if any is.
    clear: Option<[Vec2; 2]>,
    /// The aim of the latest flight, the goal that it gave, and when.
    aim: Option<(Aim, View, f64)>,
    /// The steady clock.
    pub seconds: f64,
    pub has_reduced_motion: bool,
}

fn from_afar(yaw: f32, size: Vec2) -> View {
    View { target: Vec3::NEG_Z * 8.0, yaw, pitch: 0.45, span: (62.0 * size.min_element() / size.x).max(46.0) }
}

/// The one of `cells`, which are sorted, with the most of the others near it.
pub(crate) fn thickest(island: &Island, cells: &[Cell]) -> Option<Cell> {
    let crowd = |&cell: &Cell| island.grid().within(cell, 2).filter(|near| cells.binary_search(near).is_ok()).count();
    cells.iter().copied().max_by_key(crowd)
}

/// The heart of the player's town, or else of the island's own, or the clearing while there is none.
fn home_view(island: &Island, size: Vec2) -> View {
    let is_own = |&cell: &Cell| island.plot(cell).column.as_ref().is_some_and(|column| column.round.is_none());
    let own: Vec<Cell> = island.houses().filter(is_own).collect();
    let houses = if own.is_empty() { island.houses().collect() } else { own };
    let Some(heart) = thickest(island, &houses) else {
        return View::from_the_sea(island, island.clearing(), size);
    };
    let close = View::from_the_sea(island, heart, size);
    let town =
        View::framing(island, island.grid().within(heart, 6).filter(|cell| houses.contains(cell)), close.yaw, size);
    View { span: town.span.clamp(close.span * 1.15, close.span * 2.0), ..town }
}

impl Viewport {
    pub(crate) fn new() -> Self {
        let size = Vec2::new(1280.0, 800.0);
        let camera = Camera::new(from_afar(0.0, size), size);
        Self { camera, is_arriving: false, clear: None, aim: None, seconds: 0.0, has_reduced_motion: false }
    }

    pub(crate) fn is_arriving(&self) -> bool {
        self.is_arriving
    }

    pub(crate) fn resize(&mut self, size: Vec2, island: &Island) {
        self.camera.size = size.max(Vec2::ONE).min(Vec2::splat(LARGEST_WINDOW));
        if self.is_arriving {
            self.begin_arrival(island);
        }
    }

    /// A flight that has just been asked for is aimed anew, unless the player has taken the camera over.
    pub(crate) fn set_clear(&mut self, clear: Option<[Vec2; 2]>, island: &Island) {
        self.clear = clear.filter(|corners| corners.iter().all(|corner| corner.is_finite()));
        if let Some((aim, goal, since)) = self.aim
            && goal == self.camera.goal()
            && (self.camera.is_flying() || self.seconds - since < REPORT_SECONDS)
        {
            self.camera.redirect(self.goal_for(aim, island), FLIGHT_SECONDS);
            self.aim = Some((aim, self.camera.goal(), since));
        }
    }

    pub(crate) fn advance(&mut self, elapsed: f32) {
        if self.has_reduced_motion && self.camera.is_flying() {
            self.camera.arrive();
        }
        self.camera.advance(elapsed);
        self.is_arriving &= self.camera.is_moving();
    }

    /// The opening flight, from afar to the town.
    pub(crate) fn begin_arrival(&mut self, island: &Island) {
        let home = home_view(island, self.camera.size);
        self.camera.view = from_afar(home.yaw - 0.5, self.camera.size);
        self.camera.fly_to(home, ARRIVAL_SECONDS);
        self.is_arriving = true;
        self.aim = None;
    }

    /// Ends the opening flight at once, and says whether it was under way.
    pub(crate) fn cut_arrival_short(&mut self) -> bool {
        if self.is_arriving {
            self.camera.arrive();
        }
        std::mem::take(&mut self.is_arriving)
    }

    pub(crate) fn toggle_overview(&mut self, island: &Island) {
        let (View { yaw, span, .. }, size) = (self.camera.goal(), self.camera.size);
        self.camera.fly_to(if span < FAR { from_afar(yaw, size) } else { home_view(island, size) }, FLIGHT_SECONDS);
    }

    pub(crate) fn fly_to(&mut self, island: &Island, cell: Cell) {
        let (near, from) = (View::of_cell(island, cell), self.camera.goal());
        let view = View { yaw: from.yaw, pitch: 0.72, span: from.span.clamp(near.span, near.span + 3.0), ..near };
        let seconds = if self.is_arriving { ARRIVAL_SECONDS } else { FLIGHT_SECONDS };
        self.fly(Aim::View(view), island, seconds, Camera::fly_to);
    }

    /// Flies out to all of the island's land and houses.
    pub(crate) fn frame_island(&mut self, island: &Island) {
        self.fly(Aim::Island, island, FLIGHT_SECONDS, Camera::fly_to);
    }

    /// From an island up to the Great Sea. The view starts on the miniature at `index` just as it left the island.
    pub(crate) fn ascend(&mut self, islands: &[Island], index: usize) {
        let view = self.camera.view;
        self.camera.view = View {
            target: Panorama::berth(index) + view.target * Panorama::SCALE,
            span: view.span.max(FAR) * Panorama::SCALE,
            ..view
        };
        self.frame_sea(islands);
    }

    pub(crate) fn frame_sea(&mut self, islands: &[Island]) {
        self.fly(Aim::Sea(islands.len()), &islands[0], CROSSING_SECONDS, Camera::cross_to);
    }

    /// Down to an island, from wherever the view was.
    pub(crate) fn descend(&mut self, island: &Island) {
        self.camera.view = from_afar(self.camera.view.yaw, self.camera.size);
        self.fly(Aim::View(home_view(island, self.camera.size)), island, CROSSING_SECONDS, Camera::cross_to);
    }

    /// Whether the camera is headed for a view that holds a cell.
    pub(crate) fn is_in_sight(&self, island: &Island, cell: Cell) -> bool {
        let at = self.on_screen(island, cell);
        at == at.clamp(Vec2::ZERO, self.camera.size)
    }

    pub(crate) fn bring_into_sight(&mut self, island: &Island, cell: Cell) {
        if !self.is_in_sight(island, cell) {
            self.fly_to(island, cell);
        }
    }

    /// Slides the view just enough to keep a cell clear of the controls at the edges.
    pub(crate) fn keep_in_sight(&mut self, island: &Island, cell: Cell) {
        self.bring_into_sight(island, cell);
        let (at, (middle, room)) = (self.on_screen(island, cell), self.room());
        let inside = at.clamp(middle - room * 0.25, middle + room * 0.25);
        if inside != at && !self.camera.is_flying() {
            self.camera.pan(inside - at);
        }
    }

    /// The way over the ground that a direction on the screen, right and down, points.
    pub(crate) fn on_ground(&self, direction: Vec2) -> Vec2 {
        let right = self.camera.goal().right();
        right * direction.x - right.perp() * direction.y
    }

    fn on_screen(&self, island: &Island, cell: Cell) -> Vec2 {
        self.camera.goal().project(View::of_cell(island, cell).target, self.camera.size)
    }

    fn fly(&mut self, aim: Aim, island: &Island, seconds: f32, start: fn(&mut Camera, View, f32)) {
        let goal = self.goal_for(aim, island);
        start(&mut self.camera, goal, seconds);
        self.is_arriving = false;
        self.aim = Some((aim, self.camera.goal(), self.seconds));
    }

    /// The view that shows something in the middle of the clear part of the scene.
    fn goal_for(&self, aim: Aim, island: &Island) -> View {
        let (size, (middle, room)) = (self.camera.size, self.room());
        let fitted = |view: View| View { span: view.span * size.min_element() / room.min_element(), ..view };
        let view = match aim {
            Aim::View(view) => view,
            Aim::Island => fitted(View::of_island(island, self.camera.goal().yaw, room)),
            Aim::Sea(count) => fitted(Panorama::view(count, 0.0, room)),
        };
        let under_middle = view.ray(middle, size).on_plane(view.target.z);
        View {
            target: under_middle.map_or(view.target, |point| view.target * 2.0 - point.extend(view.target.z)),
            ..view
        }
    }

    /// The middle and the size of the clear part.
    fn room(&self) -> (Vec2, Vec2) {
        let size = self.camera.size;
        let clear = self.clear.map(|corners| corners.map(|corner| corner.clamp(Vec2::ZERO, size)));
        let is_roomy = |[start, end]: &[Vec2; 2]| (*end - *start).cmpge(size * LEAST_ROOM).all();
        let [start, end] = clear.filter(is_roomy).unwrap_or([Vec2::ZERO, size]);
        (start.midpoint(end), end - start)
    }
}
