//! What a pointer does to the island.

use glam::{Vec2, Vec3};
use ivyholm_scene::{Hit, Marks, Who, pick};
use ivyholm_world::{Edit, Island, Name, Travel};

use super::Game;
use crate::gestures::Gesture;
use crate::{Button, Cue, Event, PageName, Pointer, Scroll, Tool, cards, text, tools};

/// A figure is small, so a press counts from this many pixels away, or from this far in cell widths if that is more.
const FIGURE_REACH: (f32, f32) = (14.0, 0.22);

/// What lay under the pointer when it went down.
#[derive(Default)]
pub(super) struct Pressed {
    at: Vec2,
    /// For a tool that looks past structures, and for one that can take them.
    hits: [Option<Hit>; 2],
    figure: Option<Who>,
}

impl Pressed {
    pub(super) fn on(hit: Hit) -> Self {
        Self { hits: [Some(hit); 2], ..Self::default() }
    }
}

fn takes_structures(tool: Tool) -> bool {
    matches!(tool, Tool::Erase | Tool::Inspect)
}

impl Game {
    /// Tells the game where the people and animals are, so that they can be inspected.
    pub fn see_figures(&mut self, figures: impl Iterator<Item = (Who, Vec3)>) {
        self.figures.clear();
        self.figures.extend(figures);
    }

    /// All that is laid over the island: what a tap would act on, and where the change in hand can go.
    pub fn marks(&self) -> Marks {
        if let Some(placing) = &self.in_hand {
            return Marks { pointer: None, offered: placing.cells.clone(), chosen: Some(placing.choice.cell) };
        }
        let hovered = || self.pick(self.gestures.hover()?, takes_structures(self.tool));
        let hit = if self.gestures.may_tap() { self.target(self.tool) } else { self.cursor_hit().or_else(hovered) };
        let (island, tool) = (self.shown_sea().island(), self.usable(self.tool));
        let hit = hit.filter(|_| self.rewound.is_none() && !self.is_taking_photos);
        let pointer = hit.map(|hit| tools::highlight(island, hit, tools::edit(tool, self.settings, island, hit)));
        Marks { pointer, offered: Vec::new(), chosen: self.spotlight }
    }

    pub(super) fn pointer(&mut self, pointer: Pointer, seconds: f64) {
        self.cursor = None;
        match self.gestures.pointer(pointer, seconds, &mut self.camera) {
            Some(Gesture::Press(at)) => self.press(at),
            Some(Gesture::Tap(Button::Middle)) | None => {}
            Some(Gesture::Tap(_)) if self.page == Some(PageName::Sea) => self.tap_sea(self.pressed.at),
            Some(Gesture::Tap(_)) if self.in_hand.is_some() => {
                self.target(Tool::Build).into_iter().for_each(|hit| self.place(hit.cell))
            }
            Some(Gesture::Tap(Button::Other)) => self.tap(Tool::Erase),
            Some(Gesture::Tap(_)) => self.tap(self.tool),
        }
    }

    pub(super) fn scroll(&mut self, Scroll { at, by: [x, y], pans }: Scroll) {
        match pans {
            true => self.camera.pan(-Vec2::new(x, y)),
            false if x.abs() > y.abs() => self.camera.orbit(Vec2::new(-x * 0.5, 0.0)),
            false => self.camera.zoom((-y * 0.0018).exp(), at.into()),
        }
    }

    pub(super) fn inspect(&mut self) {
        let figure = self.pressed.figure.and_then(|who| cards::figure(self.shown_sea(), who));
        let card = figure.or_else(|| Some(cards::cell(self.shown_sea(), self.target(Tool::Inspect)?.cell)));
        self.events.extend(card.is_some().then_some(Event::Cue(Cue::Inspect)));
        self.card = card.or(self.card.take());
    }

    pub(super) fn meet(&mut self, name: u32) {
        let person = self.shown_sea().island().life().inhabitants.iter().find(|person| person.name == Name(name));
        self.card = person.and_then(|person| cards::figure(self.shown_sea(), Who::Person(person.name, person.kind)));
    }

    pub(super) fn travel(&mut self, step: fn(&mut Island) -> Travel) {
        if self.page == Some(PageName::Sea) || self.guest.is_some() || self.rewound.is_some() || self.is_taking_photos {
            return;
        }
        self.choose(None);
        let Travel { cell, skipped } = step(self.sea.island_mut());
        self.revision += 1;
        if skipped > 0 {
            self.remark(text::with("steps-skipped", [("count", skipped.into())]));
        }
        // A change that cannot be seen would look like nothing having happened.
        cell.into_iter().for_each(|cell| self.bring_into_sight(cell));
    }

    fn pick(&self, at: Vec2, structures: bool) -> Option<Hit> {
        pick(self.shown_sea().island(), self.camera.view.ray(at, self.camera.size), structures)
            .filter(|_| self.page != Some(PageName::Sea))
    }

    fn target(&self, tool: Tool) -> Option<Hit> {
        self.pressed.hits[usize::from(takes_structures(tool))]
    }

    fn press(&mut self, at: Vec2) {
        // From high above, a first tap would land far from the clearing.
        if std::mem::take(&mut self.is_arriving) {
            self.camera.arrive();
            // Whoever has a town is only cutting the flight short, and must not add to it unseen.
            if self.shown_sea().island().houses().next().is_some() {
                self.pressed = Pressed { at, ..Pressed::default() };
                return;
            }
        }
        let (view, size) = (self.camera.view, self.camera.size);
        let hits = [false, true].map(|structures| self.pick(at, structures));
        let depth = |point: Vec3| view.eye().distance(point);
        let wall = hits[1]
            .filter(|hit| hit.floor.is_some())
            .map(|hit| depth(Vec2::from(self.shown_sea().island().grid().centre(hit.cell)).extend(0.3)));
        let reach = FIGURE_REACH.0.max(FIGURE_REACH.1 * size.min_element() / view.span);
        let in_front = self.figures.iter().filter(|&&(_, place)| wall.is_none_or(|wall| depth(place) < wall));
        let near = in_front
            .map(|&(who, place)| (view.project(place, size).distance(at), who))
            .filter(|&(distance, _)| distance < reach);
        self.pressed = Pressed { at, hits, figure: near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, who)| who) };
    }

    /// A visit changes nothing, so there every tool only looks.
    fn usable(&self, tool: Tool) -> Tool {
        if self.guest.is_some() { Tool::Inspect } else { tool }
    }

    pub(super) fn tap(&mut self, tool: Tool) {
        if self.rewound.is_some() || self.is_taking_photos {
            return;
        }
        if self.usable(tool) == Tool::Inspect {
            return self.inspect();
        }
        // An edit in mid catch-up would land in the past.
        let Some(hit) = self.target(tool).filter(|_| self.sea.clock.days_due == 0) else { return };
        if self.found.is_none() {
            self.count_discoveries();
        }
        let (now, island) = (self.sea.clock.now, self.sea.island_mut());
        let Some(edit) = tools::edit(tool, self.settings, island, hit) else { return };
        let (height, is_afloat) = (island.height(hit.cell), !island.ground(hit.cell).is_land());
        let cue = match (island.edit(hit.cell, edit, now), edit) {
            (Err(refusal), _) => {
                self.remark(text::plain(refusal.key()));
                return self.events.push(Event::Cue(Cue::Refuse));
            }
            _ if is_afloat && height.min(island.height(hit.cell)) == 0 => Cue::Splash,
            (_, Edit::Build(_)) => Cue::Build(height as u8),
            (_, Edit::Erase) => Cue::Erase,
            (_, Edit::PaintFloor(..) | Edit::PaintColumn(_)) => Cue::Paint,
        };
        self.events.push(Event::Cue(cue));
        self.notice_discoveries(hit.cell);
        (self.card, self.spotlight, self.revision) = (None, None, self.revision + 1);
    }
}
