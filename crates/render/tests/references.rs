//! Compares pictures with the ones in `references/`, on each of this system's back ends.
//!
//! After a change to the look, run this with `IVYHOLM_WRITE_REFERENCES=1`, and look at what it wrote before committing.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use glam::{UVec2, Vec3};
use ivyholm_grid::Dice;
use ivyholm_render::{Canvas, Frame, Gpu, PixelOrder, Renderer, Tier};
use ivyholm_scene::{Light, Outdoors, Scene, View};
use ivyholm_world::{Age, Colour, Edit, Founding, Moment, Reading, Sea};

const SIZE: UVec2 = UVec2::new(256, 160);

fn write(path: &Path, pixels: &[u8]) {
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), SIZE.x, SIZE.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
}

fn read(path: &Path) -> Vec<u8> {
    let mut pixels = vec![0; SIZE.element_product() as usize * 4];
    png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap().next_frame(&mut pixels).unwrap();
    pixels
}

/// Rasterisers may move an edge by a pixel, which is forgiven, and differ on a few specks.
fn is_alike(a: &[u8], b: &[u8]) -> bool {
    let [a, b] = [a, b].map(|pixels| imgref::Img::new(bytemuck::cast_slice(pixels), SIZE.x as usize, SIZE.y as usize));
    rendiff::Threshold::new([(6, usize::MAX), (20, 1200), (255, 120)]).allows(rendiff::diff(a, b).histogram())
}

#[test]
fn every_back_end_draws_the_reference_pictures() {
    let mut island =
        Sea::found(&Founding { seed: 1, neighbours: 0, ..Founding::default() }, Reading { unix: 0, offset: 0 })
            .unwrap()
            .island()
            .clone();
    let (cells, mut dice): (Vec<_>, _) = (island.grid().within(island.clearing(), 3).collect(), Dice::new(3));
    for _ in 0..45 {
        let (cell, colour) = (cells[dice.below(cells.len())], [0, 2, 8, 14][dice.below(4)]);
        let _ = island.edit(cell, Edit::Build(Colour::new(colour).unwrap()), Moment(0));
    }
    let (town, noon) = (View::framing(&island, island.houses(), 0.3, SIZE.as_vec2()), Outdoors::fair(12.0));
    let cases = [
        ("noon", town, noon, Tier::High),
        ("close", View { span: 3.5, ..town }, Outdoors { season: 0.77, ..noon }, Tier::High),
        ("night", town, Outdoors::fair(23.0), Tier::Medium),
        ("snow", town, Outdoors { season: 0.0, rain: 1.0, ..noon }, Tier::Low),
        (
            "afar",
            View { target: Vec3::NEG_Z * 8.0, pitch: 0.42, span: 46.0, ..town },
            Outdoors::fair(19.0),
            Tier::Lowest,
        ),
    ];

    let folder = Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("tests/references");
    let mut unlike = Vec::new();
    for &backends in Gpu::NATIVE_BACKENDS {
        let gpu = pollster::block_on(Gpu::open_on(backends)).unwrap();
        let (mut scene, canvas) =
            (Scene::new(&island, Moment(Age::days(7).0)), Canvas::new(&gpu, SIZE, PixelOrder::Rgba));
        let mut renderer = Renderer::new(&gpu, &mut scene, PixelOrder::Rgba.format(), Tier::High);
        for (name, view, outdoors, tier) in cases {
            let (path, mut pixels) = (folder.join(format!("{name}.png")), Vec::new());
            renderer.set_tier(&mut scene, tier);
            renderer.draw(
                &mut scene,
                &Frame { blur: 1.0, view, light: Light::of(outdoors), seconds: 0.0, size: SIZE, moving: false },
                canvas.view(),
            );
            canvas.read(&mut pixels).unwrap();
            if backends == wgpu::Backends::VULKAN && std::env::var_os("IVYHOLM_WRITE_REFERENCES").is_some() {
                write(&path, &pixels);
            }
            if !is_alike(&pixels, &read(&path)) {
                let drawn =
                    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}.png", gpu.name().replace('/', " ")));
                write(&drawn, &pixels);
                unlike.push(drawn);
            }
        }
    }
    assert!(unlike.is_empty(), "these differ from their references: {unlike:?}");

    let reference = read(&folder.join("noon.png"));
    let dimmed: Vec<u8> = reference.iter().map(|&value| if value < 255 { value - value / 14 } else { value }).collect();
    assert!(!is_alike(&reference, &dimmed), "a picture 7% darker must not pass");
}
