//! The small pictures on cards and in the plan, drawn one at a time.

use glam::{UVec2, Vec3};
use ivyholm_game::{Event, Game, Motif, Sitter};
use ivyholm_render::{Gpu, Stats, Tier};
use ivyholm_scene::{Highlight, Light, Marks, Scene, Showing, View};
use ivyholm_world::town::Exhibit;
use ivyholm_world::{Island, Plot};

use crate::Picture;
use crate::offscreen::OffscreenRenderer;

const SIZE: UVec2 = UVec2::splat(288);
/// What lies more cells away than this is left out of the picture, and is not meshed.
const SURROUNDINGS: usize = 6;
/// The renderer is kept for so many seconds, since a turn's card follows its plan and shaders are slow to build.
const KEPT_FOR: f64 = 120.0;

#[derive(Default)]
pub(crate) struct Vignettes {
    renderer: Option<OffscreenRenderer>,
    last_used: f64,
    under_way: Option<Motif>,
}

impl Vignettes {
    pub(crate) fn is_busy(&self) -> bool {
        self.under_way.is_some()
    }

    /// Hands over a picture that the device has finished, and starts the next. One that fails is simply not shown.
    pub(crate) fn step(&mut self, gpu: &Gpu, tier: Tier, game: &mut Game, seconds: f64) -> Option<Event> {
        let pixels = match self.renderer.as_ref().filter(|_| self.is_busy()).map(OffscreenRenderer::pixels) {
            Some(Ok(None)) => return None,
            Some(outcome) => outcome.ok().flatten(),
            None => None,
        };
        let png = pixels.map(|pixels| Picture { size: SIZE, pixels, stats: Stats::default() }.to_png());
        let drawn = self.under_way.take().zip(png).map(Event::Drawn);
        if let Some(sitter) = game.take_sitter() {
            let exhibit =
                sitter.motif.exhibit.as_ref().and_then(|(kind, name)| Showing::of(Exhibit::from_name(kind)?, name));
            let Showing { mut scene, view, outdoors } = exhibit.unwrap_or_else(|| {
                let (scene, view) = pose(&sitter);
                Showing { scene, view, outdoors: game.outdoors().cleared_at(Light::USUAL_HOUR) }
            });
            self.renderer
                .get_or_insert_with(|| OffscreenRenderer::new(gpu, SIZE, tier))
                .draw(&mut scene, view, outdoors);
            (self.under_way, self.last_used) = (Some(sitter.motif), seconds);
        } else if seconds - self.last_used > KEPT_FOR {
            self.renderer = None;
        }
        drawn
    }
}

fn surroundings(sitter: &Sitter) -> Island {
    let (mut island, grid) = (sitter.island.clone(), sitter.island.grid());
    let mut is_near = vec![false; grid.cell_count()];
    for cell in grid.within(sitter.cell, SURROUNDINGS) {
        is_near[cell.index()] = true;
    }
    for cell in grid.cells().filter(|cell| !is_near[cell.index()]) {
        island.set_plot(cell, Plot::default());
    }
    island.town.visit.take_if(|(_, cell)| !is_near[cell.index()]);
    island.town.festival.take_if(|(_, cell)| !is_near[cell.index()]);
    let mut life = island.life().clone();
    life.inhabitants.retain(|person| is_near[person.cell.index()]);
    life.animals.retain(|animal| is_near[animal.cell.index()]);
    island.set_life(life).expect("all who are left have their homes");
    island
}

fn pose(sitter: &Sitter) -> (Scene, View) {
    let (island, cell, now) = (&surroundings(sitter), sitter.cell, sitter.now);
    let mut scene = Scene::new(island, now);
    scene.let_the_sky_in();
    let pointer = sitter.is_marked.then_some(Highlight { cell, floors: 0..0, colour: Vec3::new(0.9, 0.35, 0.25) });
    scene.animate(island, &Marks { pointer, ..Marks::default() }, 0.0);
    let portrait = sitter.who.and_then(|who| scene.pose_for_portrait(island, who, cell, now));
    (scene, portrait.unwrap_or_else(|| View::of_subject(island, cell, now)))
}
