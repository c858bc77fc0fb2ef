//! The passes of a frame: shadows, reflections, the scene, and the lens.

use glam::UVec2;
use ivyholm_scene::mesh::Layer;
use ivyholm_scene::{Drawing, Light, View};

use crate::arena::Arena;
use crate::globals::Globals;
use crate::pipelines::{Layouts, Pipelines, Shells};
use crate::resources::Resources;
use crate::targets::{ShadowMap, Targets};
use crate::{Gpu, Tier};

/// All that a picture depends on, besides the scene.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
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
    indices: wgpu::Buffer,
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
            indices: quad_indices(gpu, 1 << 15),
            shadows: ShadowMap::new(gpu, &layouts, tier),
            targets: None,
            layouts,
        }
    }

    /// Lets go of the present drawing, and goes on with another.
    pub fn switch_to(&mut self, scene: &mut Drawing) {
        self.arenas = Layer::ALL.map(Arena::new);
        scene.change_all();
    }

    /// Changes the quality. This builds shaders, so it is slow.
    pub fn set_tier(&mut self, tier: Tier) {
        if tier != self.tier {
            self.tier = tier;
            self.pipelines = Pipelines::new(&self.gpu, &self.layouts, tier, self.format);
            self.shadows = ShadowMap::new(&self.gpu, &self.layouts, tier);
            self.targets = None;
        }
    }

    /// Queues what has changed in the scene for the device.
    pub fn upload(&mut self, scene: &mut Drawing) {
        let changes = scene.take_changes();
        self.resources.update(&self.gpu, scene, &changes);
        if changes.states || SHADOW_CASTERS.iter().any(|&layer| !changes.chunks[layer as usize].is_empty()) {
            self.shadows.drawn_with = None;
        }
        for (arena, chunks) in self.arenas.iter_mut().zip(changes.chunks) {
            arena.update(&self.gpu, scene, chunks);
        }
        let most = self.arenas.iter().map(Arena::capacity).max().unwrap_or(0);
        if (self.indices.size() as usize) < most * size_of::<[u32; 6]>() {
            self.indices = quad_indices(&self.gpu, most.next_power_of_two());
        }
    }

    /// Uploads what has changed, and draws a frame.
    pub fn draw(&mut self, scene: &mut Drawing, frame: &Frame, target: &wgpu::TextureView) -> Stats {
        self.upload(scene);
        let size = self.tier.scene_size(frame.size, frame.moving);
        let targets = self.targets.take().filter(|targets| targets.size == size);
        let targets = targets.unwrap_or_else(|| Targets::new(&self.gpu, &self.layouts, self.tier, size));
        let globals = Globals::for_eyes(frame, size.as_vec2(), scene.bounds(), self.shadows.size);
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
            self.draw_shells(&mut pass, &self.pipelines.shadow, &SHADOW_CASTERS);
        }
        let has_water = self.arenas[Layer::Water as usize].contents().is_some();
        if let Some(shells) = self.pipelines.mirror.as_ref().filter(|_| has_water) {
            let depth = Some((&targets.mirror_depth, wgpu::StoreOp::Discard));
            self.draw_shells(
                &mut recording.pass(Some((&targets.mirror.view, None)), depth, &[mirror]),
                shells,
                &REFLECTED,
            );
        }
        let before = recording.stats.triangles;
        let is_wet = frame.light.outdoors.rain > 0.0;
        self.draw_scene(&mut recording, &targets, camera, is_wet);
        recording.stats.main_triangles = recording.stats.triangles - before;
        let quads: usize = self.arenas.iter().map(Arena::capacity).sum();
        recording.stats.buffer_bytes = (quads * size_of::<ivyholm_scene::mesh::Quad>()) as u64 + self.indices.size();
        recording
            .pass(Some((&targets.blurred.view, None)), None, &[camera, &targets.scene.group])
            .cover(&self.pipelines.blur, 4);
        recording
            .pass(Some((target, None)), None, &[camera, &targets.scene.group, &targets.blurred.group])
            .cover(if is_wet { &self.pipelines.wet_finish } else { &self.pipelines.finish }, 1);

        self.gpu.queue.submit([recording.encoder.finish()]);
        self.targets = Some(targets);
        recording.stats
    }

    fn draw_shells(&self, pass: &mut Pass, shells: &Shells, layers: &[Layer]) {
        for &layer in layers {
            self.draw_layer(pass, if layer == Layer::Crowns { &shells.crown } else { &shells.solid }, layer);
        }
    }

    fn draw_scene(&self, recording: &mut Recording, targets: &Targets, camera: &wgpu::BindGroup, is_wet: bool) {
        let scene = &targets.scene.view;
        let colour = targets.multisampled.as_ref().map_or((scene, None), |samples| (samples, Some(scene)));
        let groups = [camera, &self.shadows.group, &targets.mirror.group];
        let mut pass = recording.pass(Some(colour), Some((&targets.depth, wgpu::StoreOp::Discard)), &groups);
        for layer in Layer::ALL {
            if layer == Layer::Veils {
                // After all that is solid, so that it is shaded only where it shows.
                pass.cover(&self.pipelines.sky, 1);
            }
            let pipelines = &self.pipelines;
            let pipeline =
                if is_wet && layer == Layer::Water { &pipelines.wet_water } else { &pipelines.layers[layer as usize] };
            self.draw_layer(&mut pass, pipeline, layer);
        }
    }

    fn draw_layer(&self, pass: &mut Pass, pipeline: &wgpu::RenderPipeline, layer: Layer) {
        let Some((vertices, quads)) = self.arenas[layer as usize].contents() else { return };
        pass.begin_draw(pipeline, quads as u32 * 2);
        pass.inner.set_vertex_buffer(0, vertices.slice(..));
        pass.inner.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.inner.draw_indexed(0..quads as u32 * 6, 0, 0..1);
    }
}

const SHADOW_CASTERS: [Layer; 4] = [Layer::Roofs, Layer::Walls, Layer::Trim, Layer::Crowns];
const REFLECTED: [Layer; 5] = [Layer::Walls, Layer::Roofs, Layer::Trim, Layer::Figures, Layer::Crowns];

fn quad_indices(gpu: &Gpu, quads: usize) -> wgpu::Buffer {
    let indices: Vec<[u32; 6]> =
        (0..quads as u32).map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner)).collect();
    let buffer = gpu.buffer("quad indices", size_of_val(&indices[..]), wgpu::BufferUsages::INDEX);
    gpu.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(&indices));
    buffer
}

struct Recording {
    encoder: wgpu::CommandEncoder,
    stats: Stats,
}

/// A render pass that counts what it draws.
struct Pass<'a> {
    inner: wgpu::RenderPass<'a>,
    stats: &'a mut Stats,
}

impl Recording {
    /// `colour` is a target, and the texture that its samples resolve to if it has several.
    fn pass(
        &mut self,
        colour: Option<(&wgpu::TextureView, Option<&wgpu::TextureView>)>,
        depth: Option<(&wgpu::TextureView, wgpu::StoreOp)>,
        groups: &[&wgpu::BindGroup],
    ) -> Pass<'_> {
        let colour = colour.map(|(view, resolve_target)| {
            let store = if resolve_target.is_some() { wgpu::StoreOp::Discard } else { wgpu::StoreOp::Store };
            let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT), store };
            Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops })
        });
        let mut inner = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: colour.as_slice(),
            depth_stencil_attachment: depth.map(|(view, store)| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        (0..).zip(groups).for_each(|(index, &group)| inner.set_bind_group(index, group, &[]));
        Pass { inner, stats: &mut self.stats }
    }
}

impl Pass<'_> {
    fn begin_draw(&mut self, pipeline: &wgpu::RenderPipeline, triangles: u32) {
        self.inner.set_pipeline(pipeline);
        self.stats.draw_calls += 1;
        self.stats.triangles += triangles;
    }

    /// Draws triangles that the vertex shader places by itself.
    fn cover(&mut self, pipeline: &wgpu::RenderPipeline, triangles: u32) {
        self.begin_draw(pipeline, triangles);
        self.inner.draw(0..triangles * 3, 0..1);
    }
}
