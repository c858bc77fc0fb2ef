//! Files that a player can keep: a postcard, a timelapse and a 3D model.

mod model;
mod postcard;
mod timelapse;

use glam::UVec2;
use ivyholm_game::{FileOrder, Game};
use ivyholm_render::{Canvas, Frame, Gpu, GpuError, PixelOrder, Renderer, Tier};
use ivyholm_save::Snapshot;
use ivyholm_scene::{Light, Outdoors, Scene, View};
use ivyholm_world::{Island, Moment};
pub use model::glb;
pub use timelapse::timelapse_gif;

/// A finished file.
pub struct File {
    /// A name to offer for it, safe on every system.
    pub name: String,
    /// Its media type.
    pub media_type: &'static str,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// How many old posts an export had to go without.
    pub(crate) lost_posts: usize,
}

/// Takes one picture after another. A browser cannot wait for its device, so nothing here does.
struct OffscreenRenderer {
    gpu: Gpu,
    tier: Tier,
    canvas: Canvas,
    renderer: Option<Renderer>,
}

impl OffscreenRenderer {
    fn new(gpu: &Gpu, size: UVec2, tier: Tier) -> Self {
        Self { gpu: gpu.clone(), tier, canvas: Canvas::new(gpu, size, PixelOrder::Rgba), renderer: None }
    }

    fn draw(&mut self, island: &Island, now: Moment, view: View, outdoors: Outdoors) {
        let scene = &mut Scene::new(island, now);
        let renderer =
            self.renderer.get_or_insert_with(|| Renderer::new(&self.gpu, scene, PixelOrder::Rgba.format(), self.tier));
        renderer.switch_to(scene);
        let frame = Frame { view, light: Light::of(outdoors), seconds: 0.0, size: self.canvas.size(), moving: false };
        renderer.draw(scene, &frame, self.canvas.view());
        self.canvas.begin_read();
    }

    /// The RGBA pixels of the last picture, once the device has them.
    fn pixels(&self) -> Result<Option<Vec<u8>>, GpuError> {
        let mut pixels = Vec::new();
        Ok(self.canvas.try_read(&mut pixels)?.then_some(pixels))
    }
}

enum Work {
    Done(Vec<u8>),
    Export(Box<Snapshot>),
    Postcard(Box<postcard::PostcardJob>),
    Timelapse(Box<timelapse::TimelapseJob>),
}

/// A file that is being made, a step at a time.
pub(crate) struct FileJob {
    file: File,
    work: Work,
}

impl FileJob {
    pub(crate) fn start(gpu: &Gpu, game: &Game, order: FileOrder) -> Self {
        let sea = game.shown_sea();
        let (ending, media_type, work) = match order {
            FileOrder::Model => ("glb", "model/gltf-binary", Work::Done(glb(sea.island(), sea.clock.now))),
            FileOrder::Postcard(order) => {
                ("png", "image/png", Work::Postcard(postcard::PostcardJob::start(gpu, game, order).into()))
            }
            FileOrder::Timelapse => {
                ("gif", "image/gif", Work::Timelapse(timelapse::TimelapseJob::start(gpu, sea, sea.current()).into()))
            }
            _ => ("save", "application/octet-stream", Work::Export(Snapshot::of(game.sea()).into())),
        };
        let words: Vec<&str> =
            sea.island().name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem = if ending == "save" { vec![] } else { words };
        let name = format!("{}.{ending}", [vec!["ivyholm"], stem].concat().join("-"));
        Self { file: File { name, media_type, bytes: Vec::new(), lost_posts: 0 }, work }
    }

    pub(crate) fn progress(&self) -> f32 {
        if let Work::Timelapse(job) = &self.work { job.progress() } else { 0.5 }
    }

    /// Does what can be done now, and hands over the file if that finished it. The error is for people.
    pub(crate) fn step(&mut self) -> Result<Option<File>, String> {
        let bytes = match &mut self.work {
            Work::Done(bytes) => Some(std::mem::take(bytes)),
            Work::Export(snapshot) if !snapshot.is_at_hand() => None,
            Work::Export(snapshot) => {
                let export = snapshot.export().map_err(|cause| cause.to_string())?;
                self.file.lost_posts = export.lost_posts;
                Some(export.bytes)
            }
            Work::Postcard(job) => job.step().map_err(|cause| cause.to_string())?,
            Work::Timelapse(job) => job.step().map_err(|cause| cause.to_string())?,
        };
        Ok(bytes.map(|bytes| File { name: self.file.name.clone(), bytes, ..self.file }))
    }
}
