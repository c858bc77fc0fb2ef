//! The passes of a frame: shadows, reflections, the scene, and the lens.

use glam::{Mat4, UVec2};
use ivyholm_scene::mesh::Layer;
use ivyholm_scene::{Drawing, Light, View};

use crate::arena::Arena;
use crate::culling::{Batch, Culler};
use crate::globals::Globals;
use crate::layouts::Layouts;
use crate::pipelines::Pipelines;
use crate::recipes::{Job, Visibility};
use crate::recording::{Pass, Recording};
use crate::resources::Resources;
use crate::targets::{ShadowMap, Targets};
use crate::tier::Remoteness;
use crate::visibility::Viewpoint;
use crate::{Gpu, Tier};

/// All that a picture depends on, besides the scene.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// How strongly the top and the bottom are blurred. The usual is 1.
    pub blur: f32,
    /// The camera.
    pub view: View,
    /// The light.
    pub light: Light,
    /// The animation clock.
    pub seconds: f64,
    /// The size of the target in pixels.
    pub size: UVec2,
    /// Whether the picture is on the move, so that a low tier may trade sharpness for speed.
    pub moving: bool,
}

/// What a frame took, all passes counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Draw calls.
    pub draw_calls: u32,
    /// Triangles sent to the device.
    pub triangles: u32,
    /// Those of them that are in the main pass.
    pub main_triangles: u32,
    /// Bytes of vertex and index buffers on the device.
    pub buffer_bytes: u64,
}

/// Draws one [`Drawing`], and keeps a copy of it on the device.
pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    tier: Tier,
    layouts: Layouts,
    pipelines: Pipelines,
    resources: Resources,
    arena: Arena,
    culler: Culler,
    shadows: ShadowMap,
    targets: Option<Targets>,
}

impl Renderer {
    /// A renderer for a drawing, and for targets of this format.
    pub fn new(gpu: &Gpu, scene: &mut Drawing, format: wgpu::TextureFormat, tier: Tier) -> Self {
        scene.change_all();
        let layouts = Layouts::new(gpu);
        Self {
            gpu: gpu.clone(),
            format,
            tier,
            pipelines: Pipelines::new(gpu, &layouts, tier, format),
            resources: Resources::new(gpu, &layouts),
            arena: Arena::default(),
            culler: Culler::default(),
            shadows: ShadowMap::new(gpu, &layouts, tier),
            targets: None,
            layouts,
        }
    }

    /// Lets go of the present drawing, and goes on with another.
    pub fn switch_to(&mut self, scene: &mut Drawing) {
        self.arena = Arena::default();
        self.culler = Culler::default();
        scene.change_all();
    }

    /// Changes the quality. The next frame builds shaders, so it is slow.
    pub fn set_tier(&mut self, scene: &mut Drawing, tier: Tier) {
        if tier != self.tier {
            self.tier = tier;
            self.pipelines = Pipelines::new(&self.gpu, &self.layouts, tier, self.format);
            self.shadows = ShadowMap::new(&self.gpu, &self.layouts, tier);
            self.targets = None;
            self.switch_to(scene);
        }
    }

    /// Queues what has changed in the scene for the device.
    pub fn upload(&mut self, scene: &mut Drawing) {
        let changes = scene.take_changes();
        self.resources.update(&self.gpu, scene, &changes);
        self.culler.follow(scene, &changes);
        self.arena.update(&self.gpu, scene, &changes);
        if changes.states || SHADOW_CASTERS.iter().any(|&layer| !changes.chunks[layer as usize].is_empty()) {
            self.shadows.drawn_with = None;
        }
    }

    /// Uploads what has changed, and draws a frame.
    pub fn draw(&mut self, scene: &mut Drawing, frame: &Frame, target: &wgpu::TextureView) -> Stats {
        self.pipelines.build_the_usual();
        let (targets, visibility, projection) = self.prepare(scene, frame);
        let shadows_are_stale = self.shadows.drawn_with.replace(projection) != Some(projection);
        let mut recording = Recording::new(&self.gpu);
        let [camera, sun, mirror] = self.resources.eyes.each_ref().map(|(_, group)| group);
        if shadows_are_stale {
            let mut pass = recording.pass(None, Some((&self.shadows.view, wgpu::StoreOp::Store)), &[sun]);
            for (batch, of_crowns) in SHELLS {
                self.draw_first(&mut pass, Job::Shadow { of_crowns }, batch, self.culler.casters(batch));
            }
        }
        let has_water = self.culler.batch(Batch::Of(Layer::Water)).is_some();
        if self.tier.has_reflections() && has_water {
            let depth = Some((&targets.mirror_depth, wgpu::StoreOp::Discard));
            let mut pass = recording.pass(Some((&targets.mirror.view, None)), depth, &[mirror]);
            for (batch, of_crowns) in SHELLS {
                self.draw_batch(&mut pass, Job::Reflection { of_crowns }, batch);
            }
        }
        if self.tier.is_frugal() && has_water && !frame.view.is_on_foot {
            let groups = [camera, &self.shadows.group, &targets.blurred.group];
            let mut pass = recording.pass(Some((&targets.mirror.view, None)), None, &groups);
            // The sky is there so that the rim has its own colour to blend with.
            pass.cover(&self.pipelines.get(Job::Underpaint { of_sea: false }), 1);
            self.draw_batch(&mut pass, Job::Underpaint { of_sea: true }, Batch::Of(Layer::Water));
        }
        let before = recording.stats.triangles;
        self.draw_scene(&mut self.scene_pass(&mut recording, &targets, visibility), visibility);
        recording.stats.main_triangles = recording.stats.triangles - before;
        if !self.tier.is_frugal() {
            recording
                .pass(Some((&targets.blurred.view, None)), None, &[camera, &targets.scene.group])
                .cover(&self.pipelines.get(Job::Blur), 4);
        }
        self.finish(recording, targets, frame, target)
    }

    /// Draws the sky, the sea, the land and the houses, plainly and without shadows. That takes a third of the shaders,
    /// so it can be shown while a first start compiles the rest.
    pub fn sketch(&mut self, scene: &mut Drawing, frame: &Frame, target: &wgpu::TextureView) -> Stats {
        let frame = &Frame { blur: 0.0, ..*frame };
        let (targets, visibility, _) = self.prepare(scene, frame);
        let mut recording = Recording::new(&self.gpu);
        self.shadows.drawn_with = None;
        drop(recording.pass(None, Some((&self.shadows.view, wgpu::StoreOp::Store)), &[]));
        let mut pass = self.scene_pass(&mut recording, &targets, visibility);
        let solids = [Layer::Roofs, Layer::Walls, Layer::Trim, Layer::Water].map(Batch::Of);
        for batch in solids.into_iter().chain([Batch::Slivers]) {
            self.draw_batch(&mut pass, Job::Afar(Layer::Trim), batch);
        }
        self.draw_batch(&mut pass, Job::Afar(Layer::Terrain), Batch::Of(Layer::Terrain));
        pass.cover(&self.pipelines.get(Job::Sky { is_on_foot: visibility.is_on_foot }), 1);
        drop(pass);
        self.finish(recording, targets, frame, target)
    }

    /// Brings the device up to date for a frame. The matrix is the sun's projection.
    fn prepare(&mut self, scene: &mut Drawing, frame: &Frame) -> (Targets, Visibility, Mat4) {
        self.upload(scene);
        let size = self.tier.scene_size(frame.size, frame.moving);
        let targets = self.targets.take().filter(|targets| targets.size == size);
        let targets = targets.unwrap_or_else(|| Targets::new(&self.gpu, &self.layouts, self.tier, size));
        let viewpoint = Viewpoint { view: frame.view, size: size.as_vec2(), tier: self.tier, scale: scene.scale() };
        self.culler.cull(&self.gpu, &self.arena, viewpoint);
        let globals = Globals::for_eyes(frame, size.as_vec2(), scene, self.shadows.size);
        for ((uniform, _), globals) in self.resources.eyes.iter().zip(&globals) {
            self.gpu.queue.write_buffer(uniform, 0, bytemuck::bytes_of(globals));
        }
        let (is_wet, is_on_foot) = (frame.light.outdoors.rain > 0.0, frame.view.is_on_foot);
        (targets, Visibility { is_wet, remoteness: viewpoint.remoteness(), is_on_foot }, globals[0].shadow_from_world)
    }

    fn scene_pass<'a>(&self, recording: &'a mut Recording, targets: &Targets, visibility: Visibility) -> Pass<'a> {
        let scene = &targets.scene.view;
        let colour = targets.multisampled.as_ref().map_or((scene, None), |samples| (samples, Some(scene)));
        let is_remote = visibility.remoteness > Remoteness::Near;
        let shadows = if is_remote { &self.shadows.unfiltered } else { &self.shadows.group };
        let groups = [&self.resources.eyes[0].1, shadows, &targets.mirror.group];
        recording.pass(Some(colour), Some((&targets.depth, wgpu::StoreOp::Discard)), &groups)
    }

    fn draw_scene(&self, pass: &mut Pass, visibility: Visibility) {
        use Layer::*;
        // From above, roofs hide the most.
        self.draw_batch(pass, Job::of_layer(Roofs, visibility), Batch::Of(Roofs));
        self.draw_batch(pass, Job::Afar(Trim), Batch::Slivers);
        // Leaves keep the alpha of what they stand on, so they follow it.
        for layer in [Walls, Trim, Crowns, Terrain, Leaves, Water, Openings] {
            self.draw_batch(pass, Job::of_layer(layer, visibility), Batch::Of(layer));
        }
        // After all that is solid, so that it is shaded only where it shows.
        pass.cover(&self.pipelines.get(Job::Sky { is_on_foot: visibility.is_on_foot }), 1);
        self.draw_batch(pass, Job::Layer(Translucent), Batch::Of(Translucent));
    }

    /// Takes the scene through the lens to the target, and sends the frame off.
    fn finish(
        &mut self,
        mut recording: Recording,
        targets: Targets,
        frame: &Frame,
        target: &wgpu::TextureView,
    ) -> Stats {
        let scene = if targets.size == frame.size { &targets.unfiltered_scene } else { &targets.scene.group };
        recording
            .pass(Some((target, None)), None, &[&self.resources.eyes[0].1, scene, &targets.blurred.group])
            .cover(&self.pipelines.get(Job::Finish { is_wet: frame.light.outdoors.rain > 0.0 }), 1);
        self.gpu.queue.submit([recording.encoder.finish()]);
        self.targets = Some(targets);
        Stats { buffer_bytes: self.arena.bytes() + self.culler.bytes(), ..recording.stats }
    }

    fn draw_batch(&self, pass: &mut Pass, job: Job, batch: Batch) {
        self.draw_first(pass, job, batch, usize::MAX);
    }

    fn draw_first(&self, pass: &mut Pass, job: Job, batch: Batch, most_quads: usize) {
        if let (Some(vertices), Some(indices), 1..) = (self.arena.buffer(), self.culler.batch(batch), most_quads) {
            pass.quads(&self.pipelines.get(job), vertices, indices, indices.quads.min(most_quads));
        }
    }
}

const SHADOW_CASTERS: [Layer; 4] = [Layer::Roofs, Layer::Walls, Layer::Trim, Layer::Crowns];
/// What shadows and reflections are drawn from, and whether it is crowns.
const SHELLS: [(Batch, bool); 2] = [(Batch::SolidShells, false), (Batch::CrownShells, true)];
