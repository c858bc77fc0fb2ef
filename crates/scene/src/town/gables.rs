//! Stepped gables, which stand over the ends of a ridge and break up a sea of roofs.

use super::plan::House;
use super::roof::{burnt, tiles};
use super::roof_shape::{OVERHANG, RISE};
use crate::builder::{Builder, Paint};
use crate::building_parts::{masonry, pier};
use crate::mesh::Layer;
use crate::site::level;

/// Each step's half width against the wall's length, and how far its top is over the eaves.
const STEPS: [(f32, f32); 3] = [(0.56, RISE[1] * 0.5), (0.36, RISE[1] * 0.95), (0.16, RISE[1] * 1.42)];
/// It stands out on a corbel, far enough to hide the end of the roof.
const DEPTH: [f32; 2] = [-0.06, OVERHANG + 0.015];
const CORBEL: f32 = 0.06;
const LIP: f32 = 0.014;

pub(super) fn build(house: &House, out: &mut Builder) {
    let top = house.height - 1;
    let brick = masonry(house.material(top), house.scheme(top).wall);
    let coping = Paint { layer: Layer::Roofs, ..Paint::plain(burnt(tiles(house), 0.4)) };
    for wall in house.stepped_gables().map(|side| house.footprint.edge(side)) {
        let base = |along, deep| wall.rectangle(along, deep, 0.0).map(|corner| corner.truncate());
        let mut foot = level(house.height) - CORBEL;
        for (step, (half, rise)) in STEPS.into_iter().enumerate() {
            let (reach, head) = (half * wall.length, level(house.height) + rise);
            pier(brick, base([-reach, reach], DEPTH), [foot, head], out);
            let treads = match STEPS.get(step + 1) {
                Some(&(next, _)) => &[[-reach - LIP, -next * wall.length], [next * wall.length, reach + LIP]][..],
                None => &[[-reach - LIP, reach + LIP]],
            };
            for &tread in treads {
                pier(coping, base(tread, [DEPTH[0] - LIP, DEPTH[1] + LIP]), [head, head + 0.035], out);
            }
            foot = head;
        }
    }
}
