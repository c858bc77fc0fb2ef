//! Keeps the picture in step with the game.

use ivyholm_game::{Game, Sight};
use ivyholm_render::{Frame, Gpu, Renderer, Tier};
use ivyholm_scene::{Drawing, Marks, Panorama, Scene};
use ivyholm_world::Moment;

use crate::Clock;

/// Seconds of each frame for the outer rings of an edit.
const MESHING_BUDGET: f64 = 0.004;
/// Growth is too slow to see in less than this many seconds.
const GROWTH_INTERVAL: u64 = 5;

enum Shown {
    /// The island with this seed, as it was on this day.
    Island(Box<Scene>, (u64, u32)),
    Sea(Box<Panorama>),
}

impl Shown {
    fn drawing(&mut self) -> &mut Drawing {
        match self {
            Self::Island(scene, _) => scene,
            Self::Sea(panorama) => panorama,
        }
    }
}

pub(crate) struct SceneSync {
    shown: Shown,
    renderer: Renderer,
    revision: Option<u64>,
    grown_to: Moment,
    marks: Marks,
    /// The first frame is a sketch.
    frames: u64,
}

impl SceneSync {
    /// Nothing is meshed before the first frame, by when the sea has most likely caught up.
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, game: &Game, tier: Tier) -> Self {
        let mut shown = Shown::Sea(Box::default());
        let renderer = Renderer::new(gpu, shown.drawing(), format, tier);
        Self { shown, renderer, revision: None, grown_to: game.sea().clock.now, marks: Marks::default(), frames: 0 }
    }

    /// Whether the next frame would differ by more than the life that is always moving.
    pub(crate) fn is_behind(&self, game: &Game) -> bool {
        self.frames < 2
            || self.revision != Some(game.sight_revision())
            || game.is_regrowing()
            || matches!(&self.shown, Shown::Island(scene, _) if scene.is_busy() || self.marks != game.marks())
    }

    pub(crate) fn follow(&mut self, game: &mut Game, seconds: f64, clock: &impl Clock) {
        let (now, day) = (game.shown_moment(), game.sea().clock.day);
        let has_changed = self.revision.replace(game.sight_revision()) != Some(game.sight_revision());
        match (game.sight(), &mut self.shown) {
            // One midnight is worth seeing happen. After more, it is quicker to start afresh.
            (Sight::Island(island), Shown::Island(scene, (seed, shown_day)))
                if *seed == island.seed() && day.abs_diff(*shown_day) <= 1 =>
            {
                *shown_day = day;
                if has_changed {
                    scene.follow(island, now, seconds);
                }
                let deadline = clock.seconds() + MESHING_BUDGET;
                scene.rebuild_queued(island, || clock.seconds() < deadline);
                if now.0.abs_diff(self.grown_to.0) >= GROWTH_INTERVAL {
                    scene.grow(island, now);
                    self.grown_to = now;
                }
                self.marks = game.marks();
                scene.watch(island, game.watcher(), seconds);
                scene.animate(island, &self.marks, seconds);
                game.see(Some(scene));
            }
            (Sight::Sea(islands, turn), Shown::Sea(panorama)) => {
                if has_changed {
                    panorama.follow(&islands, turn, now);
                }
                game.see(None);
            }
            (sight, _) => {
                self.shown = match sight {
                    Sight::Island(island) => Shown::Island(Box::new(Scene::new(island, now)), (island.seed(), day)),
                    Sight::Sea(..) => Shown::Sea(Box::default()),
                };
                self.renderer.switch_to(self.shown.drawing());
                self.revision = None;
                self.follow(game, seconds, clock);
            }
        }
    }

    pub(crate) fn draw(&mut self, frame: &Frame, tier: Tier, target: &wgpu::TextureView) {
        self.renderer.set_tier(self.shown.drawing(), tier);
        let draw = if self.frames == 0 { Renderer::sketch } else { Renderer::draw };
        draw(&mut self.renderer, self.shown.drawing(), frame, target);
        self.frames += 1;
    }
}
