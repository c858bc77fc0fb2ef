//! A postcard: the player's view on a sheet of paper, with a caption under it and a QR code for a stamp.

use glam::{UVec2, Vec3};
use ivyholm_code::Qr;
use ivyholm_game::{Game, Postcard};
use ivyholm_render::{Gpu, GpuError, Stats, Tier};

use super::OffscreenRenderer;
use crate::Picture;

const WIDTHS: (u32, u32) = (1280, 3840);
const PAPER: Vec3 = Vec3::new(251.0, 244.0, 228.0);
const INK: Vec3 = Vec3::new(60.0, 50.0, 70.0);

pub(super) struct PostcardJob {
    renderer: OffscreenRenderer,
    order: Postcard,
    qr: Option<Qr>,
    size: UVec2,
}

/// The paper at the top and sides of the picture, and at its foot.
fn borders(size: UVec2) -> (u32, u32) {
    (size.x / 64, size.x / 13)
}

impl PostcardJob {
    pub(super) fn start(gpu: &Gpu, game: &Game, order: Postcard) -> Self {
        let width = order.width.clamp(WIDTHS.0, WIDTHS.1).min(gpu.largest_texture());
        let size = UVec2::new(width, width * 9 / 16);
        let (side, foot) = borders(size);
        let mut renderer = OffscreenRenderer::new(gpu, size - UVec2::new(2 * side, side + foot), Tier::High);
        renderer.draw(game.shown_sea().island(), game.sea().clock.now, game.view(), game.outdoors());
        // A very large island has a code too long for a stamp, and then its town goes in its place.
        let fits = |qr: &Qr| (qr.side + 2 * Qr::BORDER) as u32 * 2 <= size.y / 3;
        let qr = [false, true].into_iter().find_map(|is_town| Qr::of(&game.link(is_town)).filter(fits));
        Self { renderer, order, qr, size }
    }

    pub(super) fn step(&mut self) -> Result<Option<Vec<u8>>, GpuError> {
        let Some(view) = self.renderer.pixels()? else { return Ok(None) };
        let (size, (side, foot)) = (self.size, borders(self.size));
        let mut card = Picture { size, pixels: vec![0; size.element_product() as usize * 4], stats: Stats::default() };
        fill(&mut card, UVec2::ZERO, size, |_| PAPER);
        let inner = self.renderer.canvas.size();
        fill(&mut card, UVec2::splat(side), inner, |at| {
            Vec3::from([0, 1, 2].map(|channel| f32::from(view[(at.y * inner.x + at.x) as usize * 4 + channel])))
        });

        let Postcard { caption, caption_width, .. } = &self.order;
        let drawn = UVec2::new(*caption_width, (caption.len() as u32).checked_div(*caption_width).unwrap_or(0));
        let caption_size = drawn.min(UVec2::new(inner.x, foot));
        fill(&mut card, UVec2::new(side * 2, size.y - (foot + caption_size.y) / 2), caption_size, |at| {
            PAPER.lerp(INK, f32::from(caption[(at.y * drawn.x + at.x) as usize]) / 255.0)
        });

        if let Some(qr) = &self.qr {
            let modules = (qr.side + 2 * Qr::BORDER) as u32;
            let scale = (size.y / 4 / modules).max(if modules * 3 <= size.y / 3 { 3 } else { 2 });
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
