//! Draws a town for real, on each of this system's back ends. Every device here has WebGL 2's limits.

use glam::{UVec2, Vec2, Vec3};
use ivyholm_grid::Dice;
use ivyholm_render::{Canvas, Frame, Gpu, PixelOrder, Renderer, Stats, Tier};
use ivyholm_scene::{BASE, FLOOR, Light, Marks, Outdoors, Panorama, Scene, View, palette};
use ivyholm_world::{Age, Colour, Edit, Founding, Island, Moment, Reading, Sea};

const SIZE: UVec2 = UVec2::new(321, 243);
const WEEK: Moment = Moment(Age::days(7).0);
/// Vulkan and GL on Linux. Where a system has one back end, they are the same.
const FIRST: wgpu::Backends = Gpu::NATIVE_BACKENDS[0];
const LAST: wgpu::Backends = Gpu::NATIVE_BACKENDS[Gpu::NATIVE_BACKENDS.len() - 1];

fn open(backends: wgpu::Backends) -> Gpu {
    pollster::block_on(Gpu::open_on(backends)).unwrap()
}

fn town(cells: usize, taps: usize) -> Island {
    let mut island = Sea::found(&Founding::default(), Reading { unix: 0, offset: 0 }).unwrap().island().clone();
    let mut dice = Dice::new(1);
    for _ in 0..taps {
        let cell = island.grid().cell(dice.below(cells)).unwrap();
        let _ = island.edit(cell, Edit::Build(island.natural_colour(cell)), Moment(0));
    }
    island
}

fn draw(
    gpu: &Gpu,
    renderer: &mut Renderer,
    scene: &mut ivyholm_scene::Drawing,
    view: View,
    size: UVec2,
) -> (Vec<u8>, Stats) {
    let canvas = Canvas::new(gpu, size, PixelOrder::Rgba);
    let frame = Frame { blur: 1.0, view, light: Light::at(12.0), seconds: 0.0, size: canvas.size(), moving: false };
    let stats = renderer.draw(scene, &frame, canvas.view());
    let mut pixels = Vec::new();
    canvas.read(&mut pixels).unwrap();
    (pixels, stats)
}

fn picture(gpu: &Gpu, island: &Island, now: Moment, view: View, tier: Tier) -> (Vec<u8>, Stats) {
    let mut scene = Scene::new(island, now);
    draw(gpu, &mut Renderer::new(gpu, &mut scene, PixelOrder::Rgba.format(), tier), &mut scene, view, SIZE)
}

/// The share of pixels that a player could tell apart.
fn difference(a: &[u8], b: &[u8]) -> f32 {
    let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 32);
    a.chunks(4).zip(b.chunks(4)).filter(differs).count() as f32 / (a.len() / 4) as f32
}

fn colour_at(pixels: &[u8], at: Vec2) -> Vec3 {
    let pixel = &pixels[(at.y as usize * SIZE.x as usize + at.x as usize) * 4..];
    Vec3::new(pixel[0].into(), pixel[1].into(), pixel[2].into()) / 255.0
}

fn quads_in(scene: &Scene) -> u32 {
    let slots = (0..scene.chunk_count()).flat_map(|chunk| ivyholm_scene::mesh::Layer::ALL.map(|layer| (chunk, layer)));
    slots.flat_map(|(chunk, layer)| scene.chunk(chunk, layer)).map(|run| run.len() as u32).sum()
}

fn town_view(island: &Island) -> View {
    View::framing(island, island.houses(), 0.3, SIZE.as_vec2())
}

#[test]
#[cfg(target_os = "linux")]
fn vulkan_and_gl_draw_the_same_town_on_every_tier() {
    let island = town(90, 120);
    let gpus = [FIRST, LAST].map(open);
    let (empty, _) = picture(&gpus[0], &town(1, 0), WEEK, town_view(&island), Tier::High);
    for tier in Tier::ALL {
        let [(vulkan, _), (gl, _)] = gpus.each_ref().map(|gpu| picture(gpu, &island, WEEK, town_view(&island), tier));
        assert!(difference(&vulkan, &gl) < 0.02, "{tier:?}: {}", difference(&vulkan, &gl));
        assert!(difference(&gl, &empty) > 0.2, "{tier:?}");
    }
}

#[test]
fn a_roof_in_the_sun_has_its_own_colour_and_the_sky_is_above() {
    let gpu = open(FIRST);
    let mut island = town(1, 0);
    let (cell, colour) = (island.clearing(), Colour::new(8).unwrap());
    island.edit(cell, Edit::Build(colour), Moment(0)).unwrap();
    let view = View { pitch: 1.4, span: 2.0, ..View::of_cell(&island, cell) };
    let (pixels, _) = picture(&gpu, &island, Moment(0), view, Tier::High);
    let roof = Vec2::from(island.grid().centre(cell)).extend(BASE + FLOOR + 0.3);
    let samples = (0..81)
        .map(|i| view.project(roof + Vec3::new((i % 9 - 4) as f32, (i / 9 - 4) as f32, 0.0) * 0.06, SIZE.as_vec2()));
    let seen = samples.map(|at| colour_at(&pixels, at)).sum::<Vec3>() / 81.0;
    // Gamma applied twice, or not at all, would move this by more than 0.2.
    assert!((seen - palette::scheme(colour).roof).abs().max_element() < 0.1, "{seen}");

    let (pixels, _) = picture(&gpu, &island, Moment(0), View { pitch: 0.4, span: 70.0, ..view }, Tier::High);
    let (sky, sea) = (colour_at(&pixels, Vec2::new(160.0, 5.0)), colour_at(&pixels, Vec2::new(95.0, 125.0)));
    assert!(sky.z > sky.y && sky.y > sky.x && sky.x > 0.5, "{sky}");
    assert!(sea.y > sea.x + 0.2 && (sea.y - sea.z).abs() < 0.1, "{sea}");
}

#[test]
fn every_tier_inks_a_tower_from_foot_to_eaves() {
    let (gpu, mut island) = (open(FIRST), town(1, 0));
    let in_open_sea = |&cell: &_| island.grid().within(cell, 4).all(|near| island.is_bare_water(near));
    let cell = island.grid().buildable().find(in_open_sea).unwrap();
    let view =
        View { target: Vec2::from(island.grid().centre(cell)).extend(1.5), span: 8.0, ..View::of_cell(&island, cell) };
    let bare = island.clone();
    for _ in 0..4 {
        island.edit(cell, Edit::Build(Colour::new(14).unwrap()), Moment(0)).unwrap();
    }
    let [foot, eaves] = [0.9, 3.0].map(|z| view.project(view.target.with_z(z), SIZE.as_vec2()));
    for tier in Tier::ALL {
        let [with, without] = [&island, &bare].map(|island| picture(&gpu, island, Moment(0), view, tier).0);
        for y in eaves.y as i32..foot.y as i32 {
            for side in [-1, 1] {
                // The wall is white, so the darkest pixel from beside its windows to the open sea is its line.
                let row =
                    |pixels| (7..26).map(move |x| colour_at(pixels, Vec2::new(foot.x + (x * side) as f32, y as f32)).y);
                let [line, sea] = [&with, &without].map(|pixels| row(pixels).fold(1.0, f32::min));
                assert!(line < sea * 0.85, "{tier:?}, row {y}: {line} on a sea of {sea}");
            }
        }
    }
}

#[test]
fn a_sketch_shows_the_town_in_its_place_and_leaves_no_trace_in_the_next_frame() {
    let (gpu, island) = (open(LAST), town(60, 90));
    let (view, canvas) = (town_view(&island), Canvas::new(&gpu, SIZE, PixelOrder::Rgba));
    for tier in [Tier::Lowest, Tier::High] {
        let (mut scene, mut sketch) = (Scene::new(&island, WEEK), Vec::new());
        let mut renderer = Renderer::new(&gpu, &mut scene, PixelOrder::Rgba.format(), tier);
        let frame = Frame { blur: 1.0, view, light: Light::at(12.0), seconds: 0.0, size: SIZE, moving: false };
        renderer.sketch(&mut scene, &frame, canvas.view());
        canvas.read(&mut sketch).unwrap();
        let (whole, _) = picture(&gpu, &island, WEEK, view, tier);
        let is_roof = |pixel: &[u8]| pixel[0] > pixel[2].saturating_add(90) && pixel[0] > pixel[1].saturating_add(40);
        let roofs: Vec<_> = whole.chunks(4).zip(sketch.chunks(4)).filter(|(whole, _)| is_roof(whole)).collect();
        let sketched = roofs.iter().filter(|(_, sketch)| is_roof(sketch)).count();
        assert!(roofs.len() > 500 && sketched * 4 > roofs.len() * 3, "{tier:?}: {sketched} of {}", roofs.len());
        assert!(draw(&gpu, &mut renderer, &mut scene, view, SIZE).0 == whole, "{tier:?}");
    }
}

#[test]
fn growth_shows_without_new_meshes() {
    let gpu = open(FIRST);
    let island = town(90, 12);
    let mut scene = Scene::new(&island, Moment(0));
    let mut renderer = Renderer::new(&gpu, &mut scene, PixelOrder::Rgba.format(), Tier::Low);
    let (young, _) = draw(&gpu, &mut renderer, &mut scene, town_view(&island), SIZE);
    scene.grow(&island, WEEK);
    let (old, _) = draw(&gpu, &mut renderer, &mut scene, town_view(&island), SIZE);
    assert!(difference(&young, &old) > 0.05);
    assert_eq!(old, picture(&gpu, &island, WEEK, town_view(&island), Tier::Low).0);
}

#[test]
fn the_device_holds_what_a_fresh_upload_would_after_many_edits() {
    for &backends in Gpu::NATIVE_BACKENDS {
        let gpu = open(backends);
        let mut island = town(1, 0);
        let mut scene = Scene::new(&island, WEEK);
        let mut renderer = Renderer::new(&gpu, &mut scene, PixelOrder::Rgba.format(), Tier::Low);
        let mut dice = Dice::new(2);
        for step in 0..1500 {
            let cell = island.grid().cell(dice.below(300)).unwrap();
            let edit = if step < 700 { Edit::Build(island.natural_colour(cell)) } else { Edit::Erase };
            let _ = island.edit(cell, edit, Moment(0));
            scene.follow(&island, WEEK, 0.0);
            renderer.upload(&mut scene);
        }
        scene.rebuild_queued(&island, || true);
        scene.animate(&island, &Marks::default(), 9.0);
        let (edited, _) = draw(&gpu, &mut renderer, &mut scene, town_view(&island), SIZE);
        // Chunks lie in another order, so only see-through things that overlap may blend differently.
        assert!(difference(&edited, &picture(&gpu, &island, WEEK, town_view(&island), Tier::Low).0) < 1e-4);
    }
}

#[test]
fn culling_leaves_out_many_quads_and_none_that_a_moving_camera_comes_to_see() {
    let (gpu, island) = (open(FIRST), town(400, 900));
    let [mut scene, mut its_scene] = [(); 2].map(|()| Scene::new(&island, WEEK));
    let [mut renderer, mut jumping] =
        [&mut scene, &mut its_scene].map(|scene| Renderer::new(&gpu, scene, PixelOrder::Rgba.format(), Tier::Low));
    let mut view = View { span: 7.0, ..town_view(&island) };
    let all = quads_in(&scene) * 2;
    for step in 0..24 {
        match step / 6 {
            0 => view.yaw += 0.045,
            1 => view.target.x += 0.7,
            2 => view.span *= 1.045,
            _ => view.pitch += 0.045,
        }
        let (kept, stats) = draw(&gpu, &mut renderer, &mut scene, view, SIZE);
        assert!(stats.main_triangles * 3 < all * 2, "step {step}: {stats:?} of {all}");
        // A turn about makes the next culling a fresh one.
        draw(&gpu, &mut jumping, &mut its_scene, View { yaw: view.yaw + 3.0, ..view }, SIZE);
        let (fresh, _) = draw(&gpu, &mut jumping, &mut its_scene, view, SIZE);
        assert!(difference(&kept, &fresh) < 1e-3, "step {step}: {}", difference(&kept, &fresh));
    }
}

#[test]
fn the_lowest_tier_shows_the_same_town_at_any_distance_by_day_by_night_and_in_snow() {
    let (gpu, island) = (open(LAST), town(400, 900));
    let (mut scene, canvas) = (Scene::new(&island, WEEK), Canvas::new(&gpu, SIZE, PixelOrder::Rgba));
    let mut renderers =
        [Tier::Lowest, Tier::Low].map(|tier| Renderer::new(&gpu, &mut scene, PixelOrder::Rgba.format(), tier));
    let weathers = [Outdoors::fair(12.0), Outdoors::fair(23.0), Outdoors { season: 0.0, ..Outdoors::fair(12.0) }];
    // The tier has three ways of drawing, by how many cells wide a pixel is.
    let spans = [town_view(&island).span, 0.033 * SIZE.y as f32, 0.02 * SIZE.y as f32];
    for (span, outdoors) in spans.into_iter().flat_map(|span| weathers.map(|outdoors| (span, outdoors))) {
        let frame = Frame {
            blur: 1.0,
            view: View { span, ..town_view(&island) },
            light: Light::of(outdoors),
            seconds: 0.0,
            size: SIZE,
            moving: true,
        };
        let [plain, fine] = renderers.each_mut().map(|renderer| {
            let mut pixels = Vec::new();
            renderer.switch_to(&mut scene);
            renderer.draw(&mut scene, &frame, canvas.view());
            canvas.read(&mut pixels).unwrap();
            pixels
        });
        let mean = |pixels: &[u8]| pixels.iter().map(|&value| f32::from(value)).sum::<f32>() / pixels.len() as f32;
        // The two draw their lines differently, so they are compared as an eye would blend them.
        let halved = |pixels: &[u8]| -> Vec<u8> {
            let row = SIZE.x as usize * 4;
            let blend =
                |first: usize| [0, 4, row, row + 4].map(|step| u16::from(pixels[first + step])).iter().sum::<u16>();
            (0..pixels.len() - row - 4)
                .filter(|first| (first / row).is_multiple_of(2) && first % row % 8 < 4)
                .map(|first| (blend(first) / 4) as u8)
                .collect()
        };
        let (unlike, brighter) = (difference(&halved(&plain), &halved(&fine)), mean(&plain) - mean(&fine));
        // The lines show most against snow.
        let limit = if outdoors.season == 0.0 { 0.18 } else { 0.15 };
        assert!(unlike < limit && brighter.abs() < 3.0, "{span}, {outdoors:?}: {unlike}, {brighter}");
    }
}

#[test]
fn every_tier_shows_a_miniatures_land_and_rings_the_island_whose_turn_it_is() {
    let (gpu, island) = (open(LAST), town(1, 0));
    let mut panorama = Panorama::default();
    panorama.follow(&[&island], 0, WEEK);
    for span in [9.0, 24.0] {
        let view = View { target: Panorama::berth(0), yaw: 0.0, pitch: 0.9, span, is_on_foot: false };
        for tier in Tier::ALL {
            let mut renderer = Renderer::new(&gpu, &mut panorama, PixelOrder::Rgba.format(), tier);
            let (pixels, _) = draw(&gpu, &mut renderer, &mut panorama, view, SIZE);
            let at = |offset: Vec2| colour_at(&pixels, view.project(view.target + offset.extend(0.0), SIZE.as_vec2()));
            let (land, ring) = (at(Vec2::ZERO), at(Vec2::from_angle(0.065) * 4.49));
            assert!(land.x > land.z - 0.05 && ring.x > ring.z + 0.15, "{tier:?}, {span}: {land}, {ring}");
            // However near a miniature is, it floats in pale sky, and not in the haze of a close sea.
            let sky = colour_at(&pixels, Vec2::new(2.0, SIZE.y as f32 - 2.0));
            assert!(sky.x > 0.6, "{tier:?}, {span}: {sky}");
        }
    }
}

#[test]
fn a_full_island_takes_at_most_16_draw_calls_and_35_megabytes() {
    let island = town(1842, 8000);
    let (_, stats) = picture(&open(FIRST), &island, WEEK, town_view(&island), Tier::High);
    assert!((10..=16).contains(&stats.draw_calls) && stats.triangles > 300_000, "{stats:?}");
    assert!((10_000_000..=35_000_000).contains(&stats.buffer_bytes), "{stats:?}");
}

#[test]
fn a_lived_in_island_and_a_full_sea_keep_to_their_budgets() {
    let gpu = open(LAST);
    let start = Reading { unix: 1_800_000_000, offset: 0 };
    let mut sea = Sea::found(&Founding { neighbours: 18, ..Founding::default() }, start).unwrap();
    sea.catch_up(start.after(Age::days(1100)));
    let mut scene = Scene::new(sea.island(), sea.clock.now);
    let mut renderer = Renderer::new(&gpu, &mut scene, PixelOrder::Rgba.format(), Tier::High);
    let view = town_view(sea.island());
    let (first, stats) = draw(&gpu, &mut renderer, &mut scene, view, SIZE);
    assert!(stats.draw_calls <= 16, "{stats:?}");

    let mut panorama = Panorama::default();
    panorama.follow(&sea.islands().iter().collect::<Vec<_>>(), 0, sea.clock.now);
    renderer.switch_to(&mut panorama);
    let (_, stats) = draw(&gpu, &mut renderer, &mut panorama, Panorama::view(19, 0.0, SIZE.as_vec2()), SIZE);
    assert!(stats.draw_calls <= 16 && (150_000..=600_000).contains(&stats.triangles), "{stats:?}");
    renderer.switch_to(&mut scene);
    assert!(draw(&gpu, &mut renderer, &mut scene, view, SIZE).0 == first);
}

#[test]
fn any_size_and_any_change_of_tier_can_be_drawn() {
    let gpu = open(LAST);
    let island = town(20, 5);
    let mut scene = Scene::new(&island, WEEK);
    let mut renderer = Renderer::new(&gpu, &mut scene, PixelOrder::Rgba.format(), Tier::High);
    for (tier, size) in
        [(Tier::High, [0, 0]), (Tier::High, [1, 333]), (Tier::Lowest, [1, 333]), (Tier::Lowest, [1601, 901])]
    {
        renderer.set_tier(&mut scene, tier);
        let (pixels, _) = draw(&gpu, &mut renderer, &mut scene, town_view(&island), size.into());
        assert_eq!(pixels.len() as u32, size[0].max(1) * size[1].max(1) * 4);
        assert!(pixels.chunks(4).all(|pixel| pixel[3] == 255));
    }
}
