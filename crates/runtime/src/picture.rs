//! Still pictures, by the game's own renderer.

use glam::UVec2;
use ivyholm_render::{Canvas, Frame, Gpu, GpuError, PixelOrder, Renderer, Stats, Tier};
use ivyholm_scene::{Drawing, Light, Outdoors, Scene, TimeOfDay, View};
use ivyholm_world::{Island, Moment};

/// A finished picture.
pub struct Picture {
    /// Its size in pixels.
    pub size: UVec2,
    /// RGBA, row by row from the top.
    pub pixels: Vec<u8>,
    /// What it took to draw.
    pub stats: Stats,
}

/// How a picture is taken.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// The camera.
    pub view: View,
    /// The hour, the season and the weather.
    pub outdoors: Outdoors,
    /// The size in pixels.
    pub size: UVec2,
    /// The quality.
    pub tier: Tier,
}

impl Picture {
    /// Draws an island as it is at a moment.
    pub fn take(gpu: &Gpu, island: &Island, now: Moment, shot: Shot) -> Result<Self, GpuError> {
        let mut scene = Scene::new(island, now);
        scene.keep_hour(island, TimeOfDay::held_at(shot.outdoors.hour));
        Self::of(gpu, &mut scene, shot)
    }

    /// Draws anything.
    pub fn of(gpu: &Gpu, scene: &mut Drawing, shot: Shot) -> Result<Self, GpuError> {
        let canvas = Canvas::new(gpu, shot.size, PixelOrder::Rgba);
        let frame = Frame {
            blur: 1.0,
            view: shot.view,
            light: Light::of(shot.outdoors),
            seconds: 0.0,
            size: canvas.size(),
            moving: false,
        };
        let stats = Renderer::new(gpu, scene, PixelOrder::Rgba.format(), shot.tier).draw(scene, &frame, canvas.view());
        let mut pixels = Vec::new();
        canvas.read(&mut pixels)?;
        Ok(Self { size: canvas.size(), pixels, stats })
    }

    /// The picture as a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        let opaque: Vec<u8> = self.pixels.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&opaque))
            .expect("the pixels fit the size");
        file
    }
}
