//! Tops that one can walk on: battlements, and a planted terrace.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::crown::Crown;
use super::plan::House;
use crate::atlas::Tile;
use crate::builder::{ALL_EDGES, Builder, Paint, Sprite};
use crate::building_parts::{masonry, pier};
use crate::discoveries::pot;
use crate::mesh::{Layer, Material, Motion};
use crate::palette::{BLOSSOMS, PALE_STONE, STONE, TERRACOTTA, rgb};
use crate::site::{Site, level, part_of, point_from};

/// The low wall round a flat top.
#[derive(Default, PartialEq)]
pub(super) struct Parapet {
    /// The sides that have it.
    sides: [bool; 4],
    /// How each corner moves as the wall is pushed out.
    mitres: [Vec2; 4],
}

impl Parapet {
    pub(super) fn of(site: Site, crown: Crown) -> Self {
        if !matches!(crown, Crown::Battlements | Crown::Terrace(_)) {
            return Self::default();
        }
        // Slate beside a castle is castle too.
        let walks_on = |other: Site| crown == Crown::Battlements && site.is_as_tall_as(other) && other.has_slate_top();
        let is_open = |other: Site| !walks_on(other) && !other.has_floor(site.top());
        Self {
            sides: [0, 1, 2, 3].map(|side| site.across(side).is_none_or(is_open)),
            mitres: [0, 1, 2, 3].map(|corner| site.mitre(corner, walks_on)),
        }
    }
}

pub(super) fn build(house: &House, out: &mut Builder) {
    let (outline, top, wall) = (house.footprint.outline(), level(house.height), house.scheme(house.height - 1).wall);
    let is_castle = house.crown == Crown::Battlements;
    let colour = if is_castle { STONE.lerp(wall, 0.3) } else { STONE.lerp(TERRACOTTA, 0.4) };
    out.face(
        Paint { layer: Layer::Roofs, material: Material::Paving, colour },
        outline.map(|corner| corner.extend(top)),
        0,
    )
    .uv([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| corner * 4.0));

    let Parapet { sides, mitres } = &house.parapet;
    let pushed = |corner: usize, out: f32| outline[corner % 4] + mitres[corner % 4] * out;
    for side in (0..4).filter(|&side| sides[side]) {
        let reach = if is_castle { 0.055 } else { 0.02 };
        let base = [pushed(side, reach), pushed(side + 1, reach), pushed(side + 1, -0.07), pushed(side, -0.07)];
        if !is_castle {
            pier(masonry(Material::Plain, wall.lerp(PALE_STONE, 0.6)), base, [top - 0.04, top + 0.14], out);
            continue;
        }
        let stone = masonry(Material::Stone, wall.lerp(PALE_STONE, 0.15));
        pier(stone, base, [top - 0.1, top + 0.1], out);
        for merlon in 0..3 {
            let along = [0.07, 0.26].map(|edge| edge + merlon as f32 / 3.0);
            pier(stone, part_of(&base, 0, along, [0.0, 1.0]), [top + 0.1, top + 0.27], out);
        }
    }
    if let Crown::Terrace(side) = house.crown {
        plants(house, side, &mut out.with(Motion::Detail(house.height as u8 - 1), Stage(0.0)));
    }
}

/// They keep to the far end, clear of the door.
fn plants(house: &House, side: usize, out: &mut Builder) {
    let (outline, top, mut luck) = (house.footprint.outline(), level(house.height), house.footprint.luck("plants", 0));
    let trough = part_of(&outline, side, [0.16, 0.84], [0.72, 0.87]).map(|corner| corner.extend(top));
    out.tube(Paint::plain(TERRACOTTA), &trough, &trough.map(|corner| corner + Vec3::Z * 0.1));
    out.face(Paint::plain(rgb(0x8a6f56)), trough.map(|corner| corner + Vec3::Z * 0.09), ALL_EDGES);
    // A clipped bush stands at one end, and flowers fill the rest.
    let (end, blossom) = (luck.pick(&[0.26, 0.74]), luck.pick(&BLOSSOMS));
    let root = |along: f32| point_from(&outline, side, along, 0.79).extend(top + 0.1);
    let green = rgb(0x4f8e58).lerp(rgb(0x86b460), luck.unit());
    for (rise, radius) in [(0.1, 0.17), (0.27, 0.12)] {
        out.sprite(Layer::Crowns, &Sprite::ball(root(end), Vec3::Z * rise, radius, Tile::Leafy, green));
    }
    for share in [0.4, 0.7, 1.0] {
        let (at, radius) = (root(end + (1.0 - 2.0 * end) * share), luck.range(0.09, 0.12));
        out.sprite(Layer::Leaves, &Sprite::ball(at, Vec3::Z * 0.07, radius, Tile::Posy, blossom));
    }
    pot(point_from(&outline, side, luck.pick(&[0.2, 0.8]), 0.35).extend(top), luck.pick(&BLOSSOMS), out);
}
