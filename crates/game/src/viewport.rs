//! Where the camera goes by itself.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_scene::{Discovery, Panorama, View};
use ivyholm_world::{Island, Moment};

use crate::camera::Camera;
use crate::framing::Room;

const ARRIVAL_SECONDS: f32 = 2.6;
const CROSSING_SECONDS: f32 = ARRIVAL_SECONDS * 0.7;
const FLIGHT_SECONDS: f32 = 1.3;
/// The interface answers a page that opens with the room that it leaves. A flight that skipped its journey waits so many
/// seconds for that.
const REPORT_SECONDS: f64 = 0.5;
/// From this span up, the view counts as one of the whole island.
const FAR: f32 = 35.0;
const LARGEST_WINDOW: f32 = 32_768.0;

/// What a flight is meant to show.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    /// Whatever is clear.
    Exactly(View),
    /// A view's target, in the middle of what is clear.
    Close(View),
    /// All that stands on a cell, from a view that has it in the middle.
    Cell(Cell, View),
    /// The same, from as near as may be to where the camera was.
    Keep(Cell, View),
    /// The town, unless a cell that should be seen is not in sight from there.
    Home(Option<Cell>),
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
    View {
        target: Vec3::NEG_Z * 8.0,
        yaw,
        pitch: 0.45,
        span: (62.0 * size.min_element() / size.x).max(46.0),
        is_on_foot: false,
    }
}

/// The one of `cells`, which are sorted, with the most of the others near it.
pub(crate) fn thickest(island: &Island, cells: &[Cell]) -> Option<Cell> {
    let crowd = |&cell: &Cell| island.grid().within(cell, 2).filter(|near| cells.binary_search(near).is_ok()).count();
    cells.iter().copied().max_by_key(crowd)
}

/// Those that the player built.
pub(crate) fn own_houses(island: &Island) -> impl Iterator<Item = Cell> {
    island.houses().filter(|&cell| island.plot(cell).column.as_ref().is_some_and(|column| column.round.is_none()))
}

/// The heart of the player's town, or else of the island's own, or the clearing while there is none.
fn home_view(island: &Island, size: Vec2) -> View {
    let own: Vec<Cell> = own_houses(island).collect();
    let houses = if own.is_empty() { island.houses().collect() } else { own };
    let Some(heart) = thickest(island, &houses) else {
        return View::from_the_sea(island, island.clearing(), size);
    };
    let close = View::from_the_sea(island, heart, size);
    let town =
        View::framing(island, island.grid().within(heart, 6).filter(|cell| houses.contains(cell)), close.yaw, size);
    View { span: town.span.clamp(close.span * 1.15, close.span * 2.0), ..town }
}

fn close_to(island: &Island, cell: Cell, from: View) -> Aim {
    let near = View::of_cell(island, cell);
    let view = View { yaw: from.yaw, pitch: 0.72, span: from.span.clamp(near.span, near.span + 3.0), ..near };
    Aim::Cell(cell, view.clear_of_neighbours(island, cell))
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

    /// Whether the player has left the camera alone since its latest flight.
    pub(crate) fn is_where_it_was_sent(&self) -> bool {
        self.aim.is_some_and(|(_, goal, _)| goal == self.camera.goal())
    }

    pub(crate) fn resize(&mut self, size: Vec2, island: &Island) {
        self.camera.size = size.max(Vec2::ONE).min(Vec2::splat(LARGEST_WINDOW));
        if let Some((aim, ..)) = self.aim.filter(|_| self.is_arriving) {
            self.arrive_at(aim, island);
        } else if let Some((aim @ Aim::Cell(..), ..)) = self.aim.filter(|_| self.is_where_it_was_sent()) {
            self.fly_back(aim, island);
        }
    }

    /// Comes back up from a walk, to look down on where it ended.
    pub(crate) fn leave_street(&mut self) {
        let street = self.camera.view;
        if street.is_on_foot {
            let above = View { target: street.eye(), yaw: street.yaw, pitch: 0.9, span: 6.0, is_on_foot: false };
            self.camera.cut_to(above);
            self.camera.fly_to(View { pitch: 0.72, span: 8.0, ..above }, FLIGHT_SECONDS);
            self.aim = None;
        }
    }

    /// How far right of the view's middle, and below it, that of the clear part lies, in radians.
    pub(crate) fn bearing_of_clear_part(&self) -> Vec2 {
        let Camera { view, size, .. } = self.camera;
        ((self.room().middle() - size / 2.0) / size.min_element() * view.span / view.distance()).map(f32::atan)
    }

    /// Whether cells are too small to be aimed at.
    pub(crate) fn is_far(&self) -> bool {
        self.camera.view.span.min(self.camera.goal().span) >= FAR
    }

    /// A flight that has just been asked for is aimed anew, and a cell that was flown to stays in sight, unless the
    /// player has taken the camera over.
    pub(crate) fn set_clear(&mut self, clear: Option<[Vec2; 2]>, island: &Island) {
        self.clear = clear.filter(|corners| corners.iter().all(|corner| corner.is_finite()));
        let Some((aim, goal, since)) = self.aim.filter(|_| self.is_where_it_was_sent()) else { return };
        let is_fresh = self.is_arriving || self.camera.is_flying() || self.seconds - since < REPORT_SECONDS;
        let view = match aim {
            _ if is_fresh => self.goal_for(aim, island),
            Aim::Cell(cell, _) | Aim::Keep(cell, _) | Aim::Home(Some(cell)) => {
                self.goal_for(Aim::Keep(cell, goal), island)
            }
            _ => goal,
        };
        if view != goal {
            self.camera.redirect(view, FLIGHT_SECONDS / 2.0);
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
        self.arrive_at(Aim::Home(None), island);
    }

    pub(crate) fn arrive_at(&mut self, aim: Aim, island: &Island) {
        self.camera.view = from_afar(home_view(island, self.camera.size).yaw - 0.5, self.camera.size);
        self.fly(aim, island, ARRIVAL_SECONDS, Camera::fly_to);
        self.is_arriving = true;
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
        self.fly_back(if span < FAR { Aim::Exactly(from_afar(yaw, size)) } else { Aim::Home(None) }, island);
    }

    pub(crate) fn fly_back(&mut self, aim: Aim, island: &Island) {
        self.fly(aim, island, FLIGHT_SECONDS, Camera::fly_to);
    }

    pub(crate) fn fly_to(&mut self, island: &Island, cell: Cell) {
        let seconds = if self.is_arriving { ARRIVAL_SECONDS } else { FLIGHT_SECONDS };
        self.fly(close_to(island, cell, self.camera.goal()), island, seconds, Camera::fly_to);
    }

    pub(crate) fn fly_to_see(&mut self, island: &Island, cell: Cell, discovery: Discovery, now: Moment) {
        let view = View::of_discovery(island, cell, discovery, now);
        self.fly(Aim::Close(View { span: view.span * 1.5, ..view }), island, FLIGHT_SECONDS, Camera::fly_to);
    }

    /// A card about a cell is opening. The camera moves only if that would cover the cell.
    pub(crate) fn keep_uncovered(&mut self, cell: Cell) {
        self.aim = Some((Aim::Keep(cell, self.camera.goal()), self.camera.goal(), self.seconds));
    }

    /// Makes room above a house that has just grown.
    pub(crate) fn follow_growth(&mut self, island: &Island, cell: Cell) {
        let view = self.room().holding_top(self.camera.goal(), &View::box_around(island, cell));
        if view != self.camera.goal() {
            self.camera.glide_to(view);
        }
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
        self.descend_to(Aim::Home(None), island);
    }

    pub(crate) fn descend_to(&mut self, aim: Aim, island: &Island) {
        self.camera.view = from_afar(self.camera.view.yaw, self.camera.size);
        self.fly(aim, island, CROSSING_SECONDS, Camera::cross_to);
    }

    /// Whether the camera is headed for a view that holds a cell.
    pub(crate) fn is_in_sight(&self, island: &Island, cell: Cell) -> bool {
        self.room().holds(self.camera.goal(), View::of_cell(island, cell).target)
    }

    /// The same, and no house or hill hides it there.
    pub(crate) fn shows(&self, island: &Island, cell: Cell) -> bool {
        self.is_in_sight(island, cell) && !self.camera.goal().hides(island, cell)
    }

    pub(crate) fn bring_into_sight(&mut self, island: &Island, cell: Cell) {
        if !self.is_in_sight(island, cell) {
            self.fly_to(island, cell);
        }
    }

    /// Slides the view just enough to keep a cell clear of the controls at the edges.
    pub(crate) fn keep_in_sight(&mut self, island: &Island, cell: Cell) {
        self.bring_into_sight(island, cell);
        let at = self.camera.goal().project(View::of_cell(island, cell).target, self.camera.size);
        let (middle, room) = (self.room().middle(), self.room().size());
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

    fn fly(&mut self, aim: Aim, island: &Island, seconds: f32, start: fn(&mut Camera, View, f32)) {
        let goal = self.goal_for(aim, island);
        start(&mut self.camera, goal, seconds);
        self.is_arriving = false;
        self.aim = Some((aim, self.camera.goal(), self.seconds));
    }

    fn goal_for(&self, aim: Aim, island: &Island) -> View {
        let room = self.room();
        match aim {
            Aim::Exactly(view) => view,
            Aim::Close(view) => room.centred(view),
            Aim::Cell(cell, view) => room.holding(room.centred(view), &View::box_around(island, cell)),
            Aim::Keep(cell, view) => room.holding(view, &View::box_around(island, cell)),
            Aim::Home(wanted) => {
                let home = room.centred(home_view(island, self.camera.size));
                match wanted {
                    Some(cell) if room.holds(home, View::of_cell(island, cell).target) => {
                        self.goal_for(Aim::Keep(cell, home), island)
                    }
                    Some(cell) => self.goal_for(close_to(island, cell, home), island),
                    None => home,
                }
            }
            Aim::Island => room.fitted(View::of_island(island, self.camera.goal().yaw, room.size())),
            Aim::Sea(count) => {
                // It is turned to suit the room's shape, so that on a phone the islands are as large as may be.
                let points = Panorama::outline(count);
                let from = |yaw| View { pitch: 0.75, ..Panorama::view(count, yaw, room.size()) };
                let views = [0.0, -0.5, 0.5, -1.0, 1.0].map(|yaw| room.filled_with(from(yaw), &points));
                views.into_iter().min_by_key(|view| (view.span + view.yaw.abs()).to_bits()).unwrap_or(views[0])
            }
        }
    }

    fn room(&self) -> Room {
        Room::new(self.camera.size, self.clear)
    }
}
