//! What comes to a house after its ivy: wisteria, roses, swallows' nests, and a tree in the gutter.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::crown::Crown;
use super::ivy::{YOUNG_LEAF, flat_sprite};
use super::plan::House;
use crate::atlas::Tile;
use crate::builder::{Builder, SQUARE, Sprite};
use crate::edge::Edge;
use crate::luck::Luck;
use crate::mesh::{Layer, Motion};
use crate::palette::{DARK_WOOD, IRON, rgb};
use crate::site::level;

/// A sprite takes longer than this to swell, so it starts so many stages before its mark.
const HEAD_START: f32 = 0.23;

pub(super) fn build(house: &House, out: &mut Builder) {
    let mut luck = house.footprint.luck("ageing", 0);
    let lots = [(); 4].map(|()| luck.unit());
    // Each takes the wall that it likes best, with the sunny ones first.
    let wall = |topic: &str, fits: &dyn Fn(usize) -> bool| {
        let appeal = |&side: &usize| {
            ((house.footprint.luck(topic, side).unit() + house.footprint.edge(side).out.y * 0.6) * 1e3) as i32
        };
        (0..4).filter(|&side| fits(side)).min_by_key(appeal).map(|side| (side, house.footprint.edge(side)))
    };
    let is_open = |side| house.open_from(side) < house.height;
    if let Some((side, wall)) = wall("wisteria", &is_open).filter(|_| lots[0] < 0.4 && !house.is_castle) {
        wisteria(wall, level(house.height.min(house.open_from(side) + 2)), &mut luck, out);
    }
    if let Some((side, wall)) = wall("roses", &is_open).filter(|_| lots[0] >= 0.4 && lots[1] < 0.85 && !house.is_castle)
    {
        let floors = house.open_from(side)..house.height.min(house.open_from(side) + 3);
        let reaches_the_roof = floors.end == house.height && !house.crown.is_pointed();
        let wall = if luck.chance(0.5) { wall } else { wall.mirrored() };
        roses(wall, [floors.start, floors.end].map(level), reaches_the_roof, &mut luck, out);
    }
    if let Some((_, wall)) = wall("nests", &is_open).filter(|_| lots[2] < 0.3) {
        let out = &mut out.with(Motion::Shell, Stage::HALF_A_YEAR);
        for x in [0.2, 0.31] {
            let nest = wall.at(x * wall.length, 0.015, level(house.height) - 0.14);
            out.egg(rgb(0x9a7a5c), nest, Vec3::splat(0.039));
            out.egg(IRON, nest + (wall.out * 0.025).extend(0.025), Vec3::splat(0.018));
        }
    }
    if let Some((side, _)) = wall("gutter", &is_open).filter(|_| lots[3] < 0.3 && house.crown == Crown::Pitched) {
        gutter_tree(house.surface.corners[side].lerp(house.surface.centre, 0.15), &mut luck, out);
    }
}

fn spray(wall: Edge, root: Vec3, size: Vec2, colour: Vec3, mark: Stage, out: &mut Builder) {
    let offsets = SQUARE.map(|corner| (wall.along * corner.x * size.x + wall.out * 0.02).extend(corner.y * size.y));
    out.with(Motion::Ivy, Stage(mark.0 - HEAD_START))
        .sprite(Layer::Leaves, &flat_sprite(wall, root, offsets, Tile::Posy, colour));
}

/// It hangs in tassels along the top of one floor.
fn wisteria(wall: Edge, top: f32, luck: &mut Luck, out: &mut Builder) {
    for tassel in 0..6 {
        let (x, length) = ((tassel as f32 - 2.5) * 0.14 * wall.length, luck.range(0.13, 0.25));
        let colour = rgb(0x8a62e8).lerp(rgb(0xb994f8), luck.unit());
        spray(
            wall,
            wall.at(x, luck.range(0.05, 0.09), top - 0.04 - length * 0.8),
            Vec2::new(0.12, length),
            colour,
            Stage::ONE_MONTH,
            out,
        );
    }
}

/// They climb by one corner between two heights, spread along the top, and if that is the eaves, heap up on them.
fn roses(wall: Edge, [foot, top]: [f32; 2], reaches_the_roof: bool, luck: &mut Luck, out: &mut Builder) {
    let colour = rgb(luck.pick(&[0xff4f90, 0xffb4d4, 0xe82850, 0xff78b0]));
    for x in [0.36, 0.2, 0.04, -0.12].into_iter().filter(|_| reaches_the_roof) {
        let root = wall.at(x * wall.length, 0.1, top + 0.06 + (0.4 - x) * luck.range(0.0, 0.3));
        let heap = Sprite::ball(root, Vec3::ZERO, luck.range(0.15, 0.21), Tile::Posy, colour);
        out.with(Motion::Sprout, Stage(Stage::ONE_SEASON.0 - HEAD_START)).sprite(Layer::Crowns, &heap);
    }
    for (x, up) in
        [(0.3, 0.12), (0.24, 0.3), (0.33, 0.45), (0.26, 0.62), (0.31, 0.8), (0.12, 0.86), (-0.06, 0.88), (-0.22, 0.86)]
    {
        let root = wall.at(x * wall.length + luck.range(-0.03, 0.03), luck.range(0.06, 0.09), foot + (top - foot) * up);
        spray(wall, root, Vec2::splat(luck.range(0.13, 0.17)), colour, Stage::ONE_SEASON, out);
    }
}

/// Growth ends before it has swelled to more than half, so it is built twice its size.
fn gutter_tree(root: Vec3, luck: &mut Luck, out: &mut Builder) {
    let out = &mut out.with(Motion::Sprout, Stage(Stage::ONE_YEAR.0 - 0.15));
    let top = (luck.direction() * 0.12).extend(1.2);
    out.sprite(Layer::Crowns, &Sprite::standing(root, top, 0.2, Tile::Trunk, DARK_WOOD));
    for rise in [0.85, 1.0, 1.25] {
        let offset = top * rise + (luck.direction() * 0.24).extend(0.0);
        out.sprite(Layer::Crowns, &Sprite::ball(root, offset, 0.44, Tile::Leafy, YOUNG_LEAF * 1.3));
    }
}
