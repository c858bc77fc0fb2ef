//! The passes of a frame: shadows, reflections, the scene, and the lens.

use glam::UVec2;
use ivyholm_scene::mesh::Layer;
use ivyholm_scene::{Drawing, Light, View};

use crate::arena::Arena;
use crate::culling::Culler;
use crate::globals::Globals;
use crate::indices::Indices;
use crate::layouts::Layouts;
use crate::pipelines::Pipelines;
use crate::recipes::{Job, Visibility};
use crate::recording::{Pass, Recording};
use crate::resources::Resources;
use crate::targets::{ShadowMap, Targets};
use crate::tier::AFAR;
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
    arenas: [Arena; Layer::ALL.len()],
    /// The same two triangles for each quad, shared by all layers.
    indices: Indices,
    /// On the tiers that cull.
    culler: Option<Culler>,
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
            arenas: Layer::ALL.map(Arena::new),
            indices: Indices::of(gpu, 0..1 << 15),
            culler: tier.culls().then(Culler::default),
            shadows: ShadowMap::new(gpu, &layouts, tier),
            targets: None,
            layouts,
        }
    }

    /// Lets go of the present drawing, and goes on with another.
    pub fn switch_to(&mut self, scene: &mut Drawing) {
        self.arenas = Layer::ALL.map(Arena::new);
        self.culler = self.tier.culls().then(Culler::default);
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
        if let Some(culler) = &mut self.culler {
            culler.follow(scene, &changes);
        }
        if changes.states || SHADOW_CASTERS.iter().any(|&layer| !changes.chunks[layer as usize].is_empty()) {
            self.shadows.drawn_with = None;
        }
        for (arena, chunks) in self.arenas.iter_mut().zip(changes.chunks) {
            arena.update(&self.gpu, scene, chunks);
        }
        let most = self.arenas.iter().map(Arena::capacity).max().unwrap_or(0);
        if self.indices.quads < most {
            self.indices = Indices::of(&self.gpu, 0..most.next_power_of_two() as u32);
        }
    }

    /// Uploads what has changed, and draws a frame.
    pub fn draw(&mut self, scene: &mut Drawing, frame: &Frame, target: &wgpu::TextureView) -> Stats {
        self.upload(scene);
        let size = self.tier.scene_size(frame.size, frame.moving);
        let targets = self.targets.take().filter(|targets| targets.size == size);
        let targets = targets.unwrap_or_else(|| Targets::new(&self.gpu, &self.layouts, self.tier, size));
        let is_afar = self.tier.is_frugal() && frame.view.span / size.min_element() as f32 > AFAR;
        if let Some(culler) = &mut self.culler {
            culler.cull(
                &self.gpu,
                &self.arenas,
                Viewpoint { view: frame.view, size: size.as_vec2(), is_afar, scale: scene.scale() },
            );
        }
        let globals = Globals::for_eyes(frame, size.as_vec2(), scene, self.shadows.size);
        for ((uniform, _), globals) in self.resources.eyes.iter().zip(&globals) {
            self.gpu.queue.write_buffer(uniform, 0, bytemuck::bytes_of(globals));
        }
        let projection = Some(globals[0].shadow_from_world);
        let shadows_are_stale = std::mem::replace(&mut self.shadows.drawn_with, projection) != projection;

        let encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut recording = Recording { encoder, stats: Stats::default() };
        let [camera, sun, mirror] = self.resources.eyes.each_ref().map(|(_, group)| group);
        if shadows_are_stale {
            let mut pass = recording.pass(None, Some((&self.shadows.view, wgpu::StoreOp::Store)), &[sun]);
            for layer in SHADOW_CASTERS {
                self.draw_layer(&mut pass, Job::Shadow { of_crowns: layer == Layer::Crowns }, layer, None);
            }
        }
        let has_water = self.arenas[Layer::Water as usize].contents().is_some();
        if self.tier.has_reflections() && has_water {
            let depth = Some((&targets.mirror_depth, wgpu::StoreOp::Discard));
            let mut pass = recording.pass(Some((&targets.mirror.view, None)), depth, &[mirror]);
            for layer in REFLECTED {
                self.draw_layer(&mut pass, Job::Reflection { of_crowns: layer == Layer::Crowns }, layer, None);
            }
        }
        let before = recording.stats.triangles;
        let is_wet = frame.light.outdoors.rain > 0.0;
        let visibility = Visibility { is_wet, is_afar, is_on_foot: frame.view.is_on_foot };
        self.draw_scene(&mut recording, &targets, camera, visibility);
        recording.stats.main_triangles = recording.stats.triangles - before;
        let quads: usize = self.arenas.iter().map(Arena::capacity).sum();
        recording.stats.buffer_bytes =
            (quads * size_of::<ivyholm_scene::mesh::Quad>()) as u64 + self.indices.buffer.size();
        if !self.tier.is_frugal() {
            recording
                .pass(Some((&targets.blurred.view, None)), None, &[camera, &targets.scene.group])
                .cover(&self.pipelines.get(Job::Blur), 4);
        }
        let scene_group = if size == frame.size { &targets.unfiltered_scene } else { &targets.scene.group };
        recording
            .pass(Some((target, None)), None, &[camera, scene_group, &targets.blurred.group])
            .cover(&self.pipelines.get(Job::Finish { is_wet }), 1);

        self.gpu.queue.submit([recording.encoder.finish()]);
        self.targets = Some(targets);
        recording.stats
    }

    fn draw_scene(
        &self,
        recording: &mut Recording,
        targets: &Targets,
        camera: &wgpu::BindGroup,
        visibility: Visibility,
    ) {
        let scene = &targets.scene.view;
        let colour = targets.multisampled.as_ref().map_or((scene, None), |samples| (samples, Some(scene)));
        let shadows = if visibility.is_afar { &self.shadows.unfiltered } else { &self.shadows.group };
        let groups = [camera, shadows, &targets.mirror.group];
        let mut pass = recording.pass(Some(colour), Some((&targets.depth, wgpu::StoreOp::Discard)), &groups);
        for mut layer in Layer::ALL {
            // Leaves keep the alpha of the ground that they stand on, so that is drawn first.
            layer = match layer {
                Layer::Leaves => Layer::Terrain,
                Layer::Terrain => Layer::Leaves,
                other => other,
            };
            if layer == Layer::Translucent {
                // After all that is solid, so that it is shaded only where it shows.
                pass.cover(&self.pipelines.get(Job::Sky { is_on_foot: visibility.is_on_foot }), 1);
            }
            let passed = self.culler.as_ref().and_then(|culler| culler.passed(layer));
            self.draw_layer(&mut pass, Job::of_layer(layer, visibility), layer, passed);
        }
    }

    fn draw_layer(&self, pass: &mut Pass, job: Job, layer: Layer, only: Option<&Indices>) {
        let Some((vertices, all)) = self.arenas[layer as usize].contents() else { return };
        let (indices, count @ 1..) = only.map_or((&self.indices, all), |some| (some, some.quads)) else { return };
        pass.quads(&self.pipelines.get(job), vertices, indices, count);
    }
}

const SHADOW_CASTERS: [Layer; 4] = [Layer::Roofs, Layer::Walls, Layer::Trim, Layer::Crowns];
const REFLECTED: [Layer; 5] = [Layer::Walls, Layer::Roofs, Layer::Trim, Layer::Figures, Layer::Crowns];
