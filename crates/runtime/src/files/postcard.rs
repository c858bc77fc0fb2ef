//! A postcard: the player's view on a sheet of paper, with a caption under it and a QR code for a stamp.

use glam::{UVec2, Vec3};
use ivyholm_code::Qr;
use ivyholm_game::{CardLayout, Game, Postcard, text};
use ivyholm_render::{Gpu, GpuError, Stats, Tier};
use ivyholm_scene::Scene;

use crate::Picture;
use crate::offscreen::OffscreenRenderer;

const LENGTHS: (u32, u32) = (1280, 3840);
const PAPER: Vec3 = Vec3::new(251.0, 244.0, 228.0);
const INK: Vec3 = Vec3::new(60.0, 50.0, 70.0);

pub(super) struct PostcardJob {
    renderer: OffscreenRenderer,
    order: Postcard,
    qr: Option<Qr>,
    layout: CardLayout,
}

/// How many pixels of the card a QR code's side may take.
fn room_for_stamp(size: UVec2) -> u32 {
    size.min_element() / 3
}

impl PostcardJob {
    /// It adds what the card will lack to `caveats`.
    pub(super) fn start(gpu: &Gpu, game: &Game, order: Postcard, caveats: &mut Vec<String>) -> Self {
        let (length, window) = (order.length.clamp(LENGTHS.0, LENGTHS.1).min(gpu.largest_texture()), game.window());
        let layout = CardLayout::new(length, window);
        // The whole window is drawn and its frame cut out, so that the perspective and the blur are those on the screen.
        let whole = (layout.picture().as_vec2() / layout.share_of(window)).round().as_uvec2();
        let (size, whole) = (layout.size, whole.min(UVec2::splat(gpu.largest_texture().min(2 * length))));
        let mut renderer = OffscreenRenderer::new(gpu, whole, Tier::High);
        renderer.blur = game.blur();
        let scene = &mut Scene::new(game.shown_sea().island(), game.sea().clock.now);
        scene.keep_hour(game.shown_sea().island(), game.watcher().time);
        renderer.draw(scene, game.view(), game.outdoors());

        let fits = |qr: &Qr| (qr.side + 2 * Qr::BORDER) as u32 * 2 <= room_for_stamp(size);
        let stamp = |is_town| Qr::of(&game.link(is_town)).filter(fits);
        let qr = stamp(false).or_else(|| {
            let of_town = stamp(true);
            caveats.push(text::plain(if of_town.is_some() { "postcard-town-code" } else { "postcard-no-code" }));
            of_town
        });
        caveats.extend(order.caption.is_empty().then(|| text::plain("postcard-no-caption")));
        Self { renderer, order, qr, layout }
    }

    pub(super) fn step(&mut self) -> Result<Option<Vec<u8>>, GpuError> {
        let Some(view) = self.renderer.pixels()? else { return Ok(None) };
        let CardLayout { size, side, foot } = self.layout;
        let mut card = Picture { size, pixels: vec![0; size.element_product() as usize * 4], stats: Stats::default() };
        fill(&mut card, UVec2::ZERO, size, |_| PAPER);
        let (inner, whole) = (self.layout.picture(), self.renderer.size());
        fill(&mut card, UVec2::splat(side), inner, |at| {
            let at = at + (whole - inner) / 2;
            Vec3::from([0, 1, 2].map(|channel| f32::from(view[(at.y * whole.x + at.x) as usize * 4 + channel])))
        });

        let Postcard { caption, caption_width, .. } = &self.order;
        let drawn = UVec2::new(*caption_width, (caption.len() as u32).checked_div(*caption_width).unwrap_or(0));
        let caption_size = drawn.min(UVec2::new(inner.x, foot));
        fill(&mut card, UVec2::new(side * 2, size.y - (foot + caption_size.y) / 2), caption_size, |at| {
            PAPER.lerp(INK, f32::from(caption[(at.y * drawn.x + at.x) as usize]) / 255.0)
        });

        if let Some(qr) = &self.qr {
            let modules = (qr.side + 2 * Qr::BORDER) as u32;
            let scale = (size.min_element() / 4 / modules).max(if modules * 3 <= room_for_stamp(size) { 3 } else { 2 });
            let module =
                |pixel: u32| ((pixel / scale) as usize).checked_sub(Qr::BORDER).filter(|&module| module < qr.side);
            let is_dark = |at: UVec2| module(at.x).zip(module(at.y)).is_some_and(|(x, y)| qr.dark[y * qr.side + x]);
            let stamp = UVec2::splat(modules * scale);
            fill(&mut card, size - stamp - side / 2, stamp, |at| if is_dark(at) { INK } else { PAPER });
        }
        Ok(Some(card.to_png()))
    }
}

/// Paints a rectangle. `colour` is asked for each pixel, counted from the rectangle's corner.
fn fill(card: &mut Picture, corner: UVec2, size: UVec2, colour: impl Fn(UVec2) -> Vec3) {
    for at in (0..size.y).flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y))) {
        let first = ((corner.y + at.y) * card.size.x + corner.x + at.x) as usize * 4;
        card.pixels[first..first + 3].copy_from_slice(&colour(at).as_u8vec3().to_array());
    }
}
