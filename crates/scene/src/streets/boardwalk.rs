//! Planks on posts, and the gear that fishers leave on them.

use glam::Vec3;

use super::edges::guard;
use crate::builder::{Builder, Paint};
use crate::luck::Luck;
use crate::palette::{DARK_WOOD, WOOD, rgb};
use crate::site::{STREET, Site, part_of};
use crate::structures::{barrel, lamp};

const PLANKS: usize = 8;
/// It keeps so far back from a side with only water over it.
const MARGIN: f32 = 0.12;

pub(super) fn build(site: Site, out: &mut Builder) {
    let (mut luck, outline) = (site.luck("boardwalk", 0), site.outline());
    let leads_on =
        [0, 1, 2, 3].map(|side| site.across(side).is_some_and(|other| other.has_footing() || other.height() > 0));
    let is_paved = |side: usize| usize::from(site.across(side).is_some_and(Site::has_footing));
    // Planks lie across the way that one walks.
    let side = usize::from(is_paved(1) + is_paved(3) > is_paved(0) + is_paved(2));
    let margin = |turn: usize| if leads_on[(side + turn) % 4] || site.base() > 0 { 0.0 } else { MARGIN };
    let (across, [near, far]) = ([margin(3), 1.0 - margin(1)], [margin(0), 1.0 - margin(2)]);
    for plank in 0..PLANKS {
        let [from, to] = [0.04, 0.96].map(|edge| near + (far - near) * (plank as f32 + edge) / PLANKS as f32);
        let shift = luck.range(-0.015, 0.015);
        let base = part_of(&outline, side, across.map(|end| end + shift), [from, to]);
        out.block(Paint::plain(WOOD * luck.range(0.86, 1.06)), base.map(|corner| corner.extend(STREET - 0.035)), 0.035);
    }
    let corners = part_of(&outline, side, [across[0] + 0.03, across[1] - 0.03], [near + 0.05, far - 0.05]);
    for (turn, corner) in corners.into_iter().enumerate() {
        let is_outer = margin(turn) + margin(turn + 3) > 0.0;
        let top = STREET + if is_outer { luck.range(0.08, 0.17) } else { -0.03 };
        out.lathe(DARK_WOOD, corner.extend(0.0), 5, &[(0.032, site.depth_to(0)), (0.03, top), (0.0, top + 0.01)]);
        out.rod(
            Paint::plain(DARK_WOOD),
            corner.extend(STREET - 0.06),
            corners[(turn + 1) % 4].extend(STREET - 0.06),
            0.028,
        );
    }
    for side in
        (0..4).filter(|&side| site.base() > 0 && site.across(side).is_some_and(|other| other.top() < site.base()))
    {
        guard(site, side, out);
    }
    let free_side = site.choose_side("gear", |side| !leads_on[side]);
    if let Some(side) = free_side.filter(|_| site.height() == 0 && site.flight_into().is_none()) {
        gear(&|along| site.point_from(side, along, MARGIN + 0.09).extend(STREET), &mut luck, out);
    }
}

/// `at` gives the points of a line along the water.
fn gear(at: &dyn Fn(f32) -> Vec3, luck: &mut Luck, out: &mut Builder) {
    let up = |along: f32, z: f32| at(along) + Vec3::Z * z;
    match luck.pick(&[0, 1, 2, 3, 4, 4]) {
        0 => lamp(at(0.3), out),
        1 => {
            barrel(at(0.32), out);
            barrel(at(0.46), out);
        }
        kind @ (2 | 3) => {
            for (from, to) in [(at(0.24), up(0.24, 0.44)), (at(0.76), up(0.76, 0.44)), (up(0.2, 0.41), up(0.8, 0.41))] {
                out.rod(Paint::plain(DARK_WOOD), from, to, 0.014);
            }
            for step in 0..5 {
                let along = 0.31 + step as f32 * 0.095;
                if kind == 2 {
                    out.egg(rgb(0xb9c8d2), up(along, 0.31), Vec3::new(0.024, 0.024, 0.085));
                } else {
                    // A net, with a float at the foot of each fold.
                    let hem = 0.1 + (step % 2) as f32 * 0.05;
                    let fold = [(-0.048, hem), (0.048, hem), (0.048, 0.4), (-0.048, 0.4)];
                    out.sheet(rgb(0x6f9f98), fold.map(|(aside, z)| up(along + aside, z)), 0b1111);
                    out.egg(rgb(0xf08f4a), up(along, hem), Vec3::splat(0.022));
                }
            }
        }
        _ => {}
    }
}
