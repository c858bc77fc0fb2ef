//! What a wall carries: its opening, and the sills, boxes, balconies and docks that go with it.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::plan::{Front, House};
use super::stairs::{Stair, ladder, landing_x};
use super::walls::{QUAY, cut_length};
use crate::atlas::Tile;
use crate::builder::{ALL_EDGES, Builder, Paint, Sprite};
use crate::building_parts::railing;
use crate::edge::Edge;
use crate::luck::Luck;
use crate::mesh::{Layer, Motion};
use crate::openings::{Filling, Opening};
use crate::palette::{BLOSSOMS, DARK_WOOD, IRON, PALE_STONE, STONE, WOOD};
use crate::site::{BASE, level};
use crate::streets::skiff;

/// The height of a window's sill above its floor.
const SILL: f32 = 0.27;
/// The height of a balcony above its floor.
pub(super) const BALCONY: f32 = 0.07;
/// The height of a dock's planks.
pub(crate) const DOCK_DECK: f32 = 0.13;

pub(super) fn build(house: &House, out: &mut Builder) {
    let footprint = &house.footprint;
    // One style for the whole house makes it read as one house.
    let mut style = footprint.luck("style", 0);
    let (round, shutters, paired) = (style.chance(0.3), style.chance(0.4), style.chance(0.25));

    for (side, floor, front) in house.fronts() {
        let out = &mut out.with(Motion::Detail(floor as u8), Stage(0.0));
        let (wall, z, scheme) = (footprint.edge(side), level(floor), house.scheme(floor));
        let room = wall.length - 2.0 * cut_length(house, side);
        let mut luck = footprint.luck("detail", side * 8 + floor);
        match front {
            Front::Arch => {
                let half_width = (room * 0.21).min(0.2);
                let filling = if house.dock == Some(side) || house.water_steps == Some(side) {
                    Filling::Door
                } else {
                    Filling::Darkness
                };
                Opening { filling, half_width, height: 0.5, round: true, shutters: false }.build(
                    wall,
                    0.0,
                    z,
                    scheme.trim,
                    out,
                );
            }
            Front::Door => {
                Opening::door(round || luck.chance(0.4)).build(wall, 0.0, z, scheme.trim, out);
                out.block(Paint::plain(STONE), wall.rectangle([-0.17, 0.17], [0.0, 0.15], z - BASE), BASE - 0.015);
                if luck.chance(0.22) && !house.has_awning && !house.is_castle {
                    porch_roof(wall, z + 0.57, scheme.roof, out);
                }
            }
            Front::Window { flowers } => {
                let is_pair = paired && !shutters && room > 0.8;
                let half_width = if is_pair { 0.075 } else { 0.1 };
                let shutters = shutters && !round && room > 0.55;
                let window = Opening { filling: Filling::Glass, half_width, height: 0.3, round, shutters };
                for &x in if is_pair { &[-0.115, 0.115][..] } else { &[0.0] } {
                    window.build(wall, x, z + SILL, scheme.trim, out);
                }
                let reach = if is_pair { 0.24 } else { 0.15 };
                sill(wall, reach, z + SILL - 0.02, out);
                if let Some(from) = flowers {
                    flower_box(wall, reach, z + SILL - 0.115, &mut luck, &mut out.with(out.motion, from));
                }
            }
            Front::Porthole => Opening::PORTHOLE.build(wall, 0.0, z + 0.56, scheme.trim, out),
            Front::Balcony => {
                let tall = Opening { filling: Filling::Glass, half_width: 0.11, height: 0.48, round, shutters: false };
                tall.build(wall, 0.0, z + 0.1, scheme.trim, out);
                balcony(wall, (room / 2.0).min(0.27), z + BALCONY, IRON, out);
            }
            Front::Slit => Opening::SLIT.build(wall, 0.0, z + 0.25, scheme.trim, out),
            Front::Ladder { is_afloat } => {
                Opening::door(false).build(wall, 0.0, z, scheme.trim, out);
                ladder(wall, is_afloat, out);
            }
            Front::Bell => {
                Opening {
                    filling: Filling::Bell,
                    half_width: (room * 0.27).min(0.19),
                    height: 0.5,
                    round: true,
                    shutters: false,
                }
                .build(wall, 0.0, z + 0.12, scheme.trim, out);
                sill(wall, 0.25, z + 0.11, out);
            }
            Front::Clock => {
                let radius = (room / 2.0 - 0.04).min(0.22);
                Opening {
                    filling: Filling::Clock,
                    half_width: radius,
                    height: radius * 2.0,
                    round: true,
                    shutters: false,
                }
                .build(wall, 0.0, z + 0.37 - radius, scheme.trim, out);
            }
            Front::BridgeDoor | Front::RoofDoor => Opening::door(true).build(wall, 0.0, z, scheme.trim, out),
            Front::StairDoor => {
                let Some(Stair { climbs, .. }) = house.stair else { continue };
                Opening::door(round).build(wall, landing_x(wall) * climbs, z, scheme.trim, out);
            }
            Front::Gateway { .. } | Front::Blank => {}
        }
    }

    let top = house.height - 1;
    for side in house.attic_windows() {
        let out = &mut out.with(Motion::Detail(top as u8), Stage(0.0));
        Opening::PORTHOLE.build(footprint.edge(side), 0.0, level(house.height) + 0.02, house.scheme(top).trim, out);
    }
    if let Some(side) = house.dock {
        dock(footprint.edge(side), &mut footprint.luck("planks", 0), &mut out.with(Motion::Detail(0), Stage(0.0)));
    }
}

fn sill(wall: Edge, reach: f32, z: f32, out: &mut Builder) {
    let top = wall.rectangle([-reach, reach], [0.0, 0.04], z);
    let [left, right] = [-reach, reach].map(|x| wall.at(x, 0.0, z - 0.05));
    out.face(Paint::plain(PALE_STONE), top, 0b1011);
    out.face(Paint::plain(PALE_STONE), [left, right, top[1], top[0]], ALL_EDGES);
}

fn porch_roof(wall: Edge, z: f32, colour: Vec3, out: &mut Builder) {
    let [front_left, front_right, back_right, back_left] = wall.rectangle([-0.21, 0.21], [0.0, 0.16], z);
    let [high_left, high_right] = [back_left, back_right].map(|point| point + Vec3::Z * 0.1);
    out.face(Paint::plain(colour), [front_left, front_right, high_right, high_left], ALL_EDGES);
    out.triangle(Paint::plain(DARK_WOOD), [back_left, front_left, high_left], 0);
    out.triangle(Paint::plain(DARK_WOOD), [front_right, back_right, high_right], 0);
}

fn flower_box(wall: Edge, reach: f32, z: f32, luck: &mut Luck, out: &mut Builder) {
    out.block_on_wall(Paint::plain(DARK_WOOD), wall.rectangle([-reach, reach], [0.0, 0.085], z), 0.07);
    let blossom = luck.pick(&BLOSSOMS);
    let out = &mut out.with(Motion::Ivy, Stage(out.appears.0 - 0.2));
    for x in [-0.62, 0.0, 0.62] {
        let root = wall.at(x * reach, 0.085, z + luck.range(0.085, 0.11));
        // It leans out a little, which also says what wall can hide it.
        let normal = (wall.out * 0.3).extend(1.0).normalize();
        out.sprite(Layer::Leaves, &Sprite { normal, ..Sprite::ball(root, Vec3::ZERO, 0.075, Tile::Posy, blossom) });
    }
}

fn balcony(wall: Edge, reach: f32, z: f32, colour: Vec3, out: &mut Builder) {
    let slab = wall.rectangle([-reach, reach], [0.0, 0.2], z - 0.04);
    out.block_on_wall(Paint::plain(PALE_STONE), slab, 0.04);
    out.tube(Paint::plain(STONE), &wall.rectangle([-reach * 0.6, reach * 0.6], [0.0, 0.01], z - 0.15), &slab);
    let [front_left, front_right, back_right, back_left] = wall.rectangle([0.02 - reach, reach - 0.02], [0.0, 0.18], z);
    railing(&[back_left, front_left, front_left.midpoint(front_right), front_right, back_right], colour, out);
}

fn dock(wall: Edge, luck: &mut Luck, out: &mut Builder) {
    const PLANK: f32 = 0.11;
    let (reach, planks) = luck.pick(&[(0.13, 6), (0.14, 5)]);
    let end = QUAY + planks as f32 * PLANK;
    for plank in 0..planks {
        let (from, shift) = (QUAY + plank as f32 * PLANK, luck.range(-0.015, 0.015));
        let base = wall.rectangle([shift - reach, shift + reach], [from, from + PLANK - 0.008], DOCK_DECK - 0.03);
        out.block(Paint::plain(WOOD * luck.range(0.9, 1.1)), base, 0.03);
    }
    for x in [-reach, reach] {
        let post = wall.rectangle([x - 0.024, x + 0.024], [end - 0.07, end - 0.022], -0.03);
        out.block(Paint::plain(DARK_WOOD), post, luck.range(0.24, 0.32));
    }
    let berth = wall.at(luck.pick(&[-1.0, 1.0]) * (reach + 0.16), QUAY + 0.42, 0.0).truncate();
    skiff(Edge::centred(berth, wall.along.rotate(Vec2::from_angle(luck.range(-0.1, 0.1)))), luck, out);
}
