//! What the player's pointers are doing, and what they are on.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_scene::{Hit, Who, pick};
use ivyholm_world::Island;

use crate::Tool;
use crate::camera::Camera;
use crate::gestures::Gestures;

/// A figure is small, so a press counts from this many pixels away, or from this far in cell widths if that is more.
const FIGURE_REACH: (f32, f32) = (14.0, 0.22);

/// What lay under a pointer when it went down.
#[derive(Clone, Copy, Default)]
pub(crate) struct Press {
    pub at: Vec2,
    /// For a tool that looks past structures.
    past_structures: Option<Hit>,
    /// For one that can take them.
    on_structures: Option<Hit>,
    pub figure: Option<Who>,
}

fn takes_structures(tool: Tool) -> bool {
    matches!(tool, Tool::Erase | Tool::Inspect)
}

fn hit_at(at: Vec2, tool: Tool, island: &Island, camera: &Camera) -> Option<Hit> {
    pick(island, camera.view.ray(at, camera.size), takes_structures(tool))
}

impl Press {
    pub(crate) fn on(hit: Hit) -> Self {
        Self { past_structures: Some(hit), on_structures: Some(hit), ..Self::default() }
    }

    pub(crate) fn on_nothing(at: Vec2) -> Self {
        Self { at, ..Self::default() }
    }

    /// What a tool would act on.
    pub(crate) fn target(&self, tool: Tool) -> Option<Hit> {
        if takes_structures(tool) { self.on_structures } else { self.past_structures }
    }
}

#[derive(Default)]
pub(crate) struct Input {
    pub gestures: Gestures,
    /// The latest press.
    pub press: Press,
    /// The cell that the arrow keys are on, until a pointer is used.
    pub cursor: Option<Cell>,
    /// Where the people and animals were in the last frame.
    pub figures: Vec<(Who, Vec3)>,
}

impl Input {
    pub(crate) fn hovered(&self, tool: Tool, island: &Island, camera: &Camera) -> Option<Hit> {
        hit_at(self.gestures.hover()?, tool, island, camera)
    }

    pub(crate) fn press_at(&self, at: Vec2, island: &Island, camera: &Camera) -> Press {
        let (view, size) = (camera.view, camera.size);
        let [past_structures, on_structures] =
            [Tool::Build, Tool::Inspect].map(|tool| hit_at(at, tool, island, camera));
        let depth = |point: Vec3| view.eye().distance(point);
        let wall = on_structures
            .filter(|hit| hit.floor.is_some())
            .map(|hit| depth(Vec2::from(island.grid().centre(hit.cell)).extend(0.3)));
        let reach = FIGURE_REACH.0.max(FIGURE_REACH.1 * size.min_element() / view.span);
        let in_front = self.figures.iter().filter(|&&(_, place)| wall.is_none_or(|wall| depth(place) < wall));
        let near = in_front
            .map(|&(who, place)| (view.project(place, size).distance(at), who))
            .filter(|&(distance, _)| distance < reach);
        let figure = near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, who)| who);
        Press { at, past_structures, on_structures, figure }
    }
}
