//! What the player's pointers are doing, and what they are on.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_scene::{BASE, FLOOR, Hit, Reach, Who, pick};
use ivyholm_world::Sea;

use crate::Tool;
use crate::camera::Camera;
use crate::gestures::Gestures;

/// A figure is small, so a press counts from this many pixels away, or from this far in cell widths if that is more.
const FIGURE_REACH: (f32, f32) = (14.0, 0.22);
/// A press within so many seconds and pixels of the one before is the second half of a double tap.
const DOUBLE_TAP: (f64, f32) = (0.5, 32.0);

/// What lay under a pointer when it went down.
#[derive(Clone, Copy, Default)]
pub(crate) struct Press {
    pub at: Vec2,
    /// When, on the interface's clock.
    pub time: f64,
    /// For a tool that looks past what would give way to a house.
    past_nature: Option<Hit>,
    /// For one that can act on that.
    on_anything: Option<Hit>,
    pub figure: Option<Who>,
    /// Whether a card or a page was there to be put away.
    pub was_covered: bool,
    /// Whether it has had its effect, and will not tap.
    pub is_spent: bool,
}

fn reaches_nature(tool: Tool) -> bool {
    matches!(tool, Tool::Erase | Tool::Inspect)
}

pub(crate) fn hit_at(at: Vec2, tool: Tool, sea: &Sea, camera: &Camera) -> Option<Hit> {
    let reach = if reaches_nature(tool) { Reach::Everything(sea.clock.now) } else { Reach::PastNature };
    pick(sea.island(), camera.view.ray(at, camera.size), reach)
}

impl Press {
    pub(crate) fn on(hit: Hit) -> Self {
        Self { past_nature: Some(hit), on_anything: Some(hit), ..Self::default() }
    }

    pub(crate) fn spent(at: Vec2) -> Self {
        Self { at, is_spent: true, ..Self::default() }
    }

    /// What a tool would act on.
    pub(crate) fn target(&self, tool: Tool) -> Option<Hit> {
        if reaches_nature(tool) { self.on_anything } else { self.past_nature }
    }
}

#[derive(Default)]
pub(crate) struct Input {
    pub gestures: Gestures,
    /// The latest press.
    pub press: Press,
    /// The latest that put something away.
    pub dismissal: Option<Press>,
    /// Whether the interface has something for a tap to put away.
    pub holds_taps: bool,
    /// The cell that the arrow keys are on, until a pointer is used.
    pub cursor: Option<Cell>,
    /// The floor there that they are on, unless that is the top one.
    pub cursor_floor: Option<usize>,
    /// Where the people and animals were in the last frame.
    pub figures: Vec<(Who, Vec3)>,
}

impl Input {
    pub(crate) fn hovered(&self, tool: Tool, sea: &Sea, camera: &Camera) -> Option<Hit> {
        hit_at(self.gestures.hover()?, tool, sea, camera)
    }

    /// Whether a press only repeats one that has put something away.
    pub(crate) fn repeats_dismissal(&self, at: Vec2, time: f64) -> bool {
        let (seconds, pixels) = DOUBLE_TAP;
        self.dismissal.is_some_and(|last| (0.0..seconds).contains(&(time - last.time)) && at.distance(last.at) < pixels)
    }

    pub(crate) fn press_at(&self, at: Vec2, sea: &Sea, camera: &Camera) -> Press {
        let (view, size, island) = (camera.view, camera.size, sea.island());
        let [past_nature, on_anything] = [Tool::Build, Tool::Inspect].map(|tool| hit_at(at, tool, sea, camera));
        let depth = |point: Vec3| view.eye().distance(point);
        let ground_floor = |cell| BASE + island.shape(cell).base() as f32 * FLOOR;
        let wall = on_anything
            .filter(|hit| hit.floor.is_some())
            .map(|hit| depth(Vec2::from(island.grid().centre(hit.cell)).extend(ground_floor(hit.cell))));
        let reach = |place| {
            FIGURE_REACH.0.max(FIGURE_REACH.1 * size.min_element() / view.span * view.distance() / depth(place))
        };
        // On foot, only those in plain sight are known of, and some of them are behind the eyes.
        let is_in_front = |place: Vec3| match view.is_on_foot {
            true => (place - view.eye()).dot(view.target - view.eye()) > 0.0,
            false => wall.is_none_or(|wall| depth(place) < wall),
        };
        let near = self.figures.iter().filter(|&&(_, place)| is_in_front(place)).filter_map(|&(who, place)| {
            Some((view.project(place, size).distance(at), who)).filter(|&(distance, _)| distance < reach(place))
        });
        let figure = near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, who)| who);
        Press { at, past_nature, on_anything, figure, ..Press::default() }
    }
}
