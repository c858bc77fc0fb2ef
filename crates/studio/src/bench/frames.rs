//! What a frame costs.

use std::time::Instant;

use glam::UVec2;
use ivyholm_render::{Canvas, Frame, Gpu, PixelOrder, Renderer, Tier};
use ivyholm_scene::{Light, Marks, Scene, View};
use ivyholm_world::Island;

use super::{A_YEAR_ON, WINDOW, milliseconds};

const FRAMES: usize = 30;
/// Radians in a frame: a brisk drag.
const TURN: f32 = 0.04;

pub(super) fn run(gpu: &Gpu, islands: &[Island]) -> anyhow::Result<()> {
    println!(
        "{}, lowest tier, a window of {} × {}. Frames a second over {FRAMES}, with readback.\n",
        gpu.name(),
        WINDOW.x,
        WINDOW.y
    );
    println!(
        "| Island | Turning, as played | Turning, every pixel | At rest | The processor's part of a turning frame, ms |"
    );
    println!("|---|---|---|---|---|");
    for island in islands {
        let mut scene = Scene::new(island, A_YEAR_ON);
        let renderer = Renderer::new(gpu, &mut scene, PixelOrder::Bgra.format(), Tier::Lowest);
        let mut film = Film { gpu, island, scene, renderer, frames: FRAMES, widest: f32::MAX };
        let (played, own_part) = film.shoot(Tier::Lowest.scene_size(WINDOW, true), TURN)?;
        let ((sharp, _), (at_rest, _)) = (film.shoot(WINDOW, TURN)?, film.shoot(WINDOW, 0.0)?);
        println!("| {} | {played:.1} | {sharp:.1} | {at_rest:.1} | {own_part:.2} |", island.name);
    }
    Ok(())
}

pub(super) fn on_each_tier(gpu: &Gpu, islands: &[Island]) -> anyhow::Result<()> {
    println!("Milliseconds for a turning frame of every pixel, of the whole town / of its middle.\n");
    println!("| Island | Lowest | Low | Medium | High |\n|---|---|---|---|---|");
    for island in islands {
        let mut row = format!("| {} |", island.name);
        for tier in Tier::ALL {
            let mut scene = Scene::new(island, A_YEAR_ON);
            let renderer = Renderer::new(gpu, &mut scene, PixelOrder::Bgra.format(), tier);
            let mut film = Film { gpu, island, scene, renderer, frames: FRAMES / 6, widest: f32::MAX };
            let (whole, _) = film.shoot(WINDOW, TURN)?;
            film.widest = 8.0;
            row += &format!(" {:.0} / {:.0} |", 1e3 / whole, 1e3 / film.shoot(WINDOW, TURN)?.0);
        }
        println!("{row}");
    }
    Ok(())
}

struct Film<'a> {
    gpu: &'a Gpu,
    island: &'a Island,
    scene: Scene,
    renderer: Renderer,
    frames: usize,
    /// The camera comes closer than the whole town if that spans more.
    widest: f32,
}

impl Film<'_> {
    /// Frames a second, and the mean milliseconds until a frame is submitted. The first frames build shaders, and do not count.
    fn shoot(&mut self, size: UVec2, turn: f32) -> anyhow::Result<(f64, f64)> {
        const WARM_UP: usize = 2;
        let (canvas, mut pixels) = (Canvas::new(self.gpu, size, PixelOrder::Bgra), Vec::new());
        let first = View::framing(self.island, self.island.houses(), 0.3, WINDOW.as_vec2());
        let first = View { span: first.span.min(self.widest), ..first };
        let (mut whole, mut own_part) = (0.0, 0.0);
        for number in 0..WARM_UP + self.frames {
            let (view, seconds) = (View { yaw: first.yaw + turn * number as f32, ..first }, number as f64 / 30.0);
            let frame = Frame { blur: 1.0, view, light: Light::at(Light::USUAL_HOUR), seconds, size, moving: false };
            let start = Instant::now();
            self.scene.animate(self.island, &Marks::default(), seconds);
            self.renderer.draw(&mut self.scene, &frame, canvas.view());
            let submitted = milliseconds(start);
            canvas.read(&mut pixels)?;
            if number >= WARM_UP {
                whole += milliseconds(start);
                own_part += submitted;
            }
        }
        Ok((self.frames as f64 * 1e3 / whole, own_part / self.frames as f64))
    }
}
