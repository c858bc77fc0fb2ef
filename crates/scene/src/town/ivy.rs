//! Ivy: sprigs on a stem that climbs by one corner of each wall.
//!
//! A vine keeps to its own half of the wall, so the player's colour always shows on the other.

use glam::{Vec2, Vec3};
use ivyholm_world::growth::Stage;

use super::plan::{Front, House};
use super::walls::cut_length;
use crate::atlas::Tile;
use crate::builder::{Builder, SQUARE, Sprite};
use crate::edge::Edge;
use crate::luck::Luck;
use crate::mesh::{Layer, Motion};
use crate::palette::{DARK_WOOD, rgb};
use crate::site::{BASE, FLOOR, level};

const SPRIG: f32 = 0.115;
const ROWS_TO_A_FLOOR: usize = 7;
pub(crate) const OLD_LEAF: Vec3 = rgb(0x36704e);
pub(crate) const YOUNG_LEAF: Vec3 = rgb(0x5c9452);

pub(super) fn build(house: &House, out: &mut Builder) {
    // Ivy takes one wall first, so that a young town is not speckled all over. A house that stands free is seen from
    // every side, and has it on the opposite wall too.
    let from_the_ground = (0..4).filter(|&side| house.open_from(side) == 0);
    let stands_free = from_the_ground.clone().count() >= 3;
    let first = from_the_ground.min_by_key(|&side| house.footprint.luck("first vine", side).unit().to_bits());
    for side in (0..4).filter(|&side| house.open_from(side) < house.height) {
        let mut luck = house.footprint.luck("ivy", side);
        let wall = house.footprint.edge(side);
        let wall = if luck.chance(0.5) { wall } else { wall.mirrored() };
        let is_late = first.is_some_and(|first| first != side && !(stands_free && first == (side + 2) % 4));
        if house.open_from(side) == 0 || luck.chance(0.4) {
            vine(house, side, wall, is_late, &mut luck, out);
        }
    }
}

fn vine(house: &House, side: usize, wall: Edge, is_late: bool, luck: &mut Luck, out: &mut Builder) {
    let lowest = house.open_from(side);
    let floors = house.height - lowest;
    let corner = wall.length / 2.0 - cut_length(house, side) - SPRIG * 0.45;
    let (wander, vigour) = (luck.range(0.0, 6.0), luck.range(0.75, 1.0));
    let stem_x = |climbed: f32| (corner - 0.04 - 0.04 * (climbed * 5.0 + wander).sin()).max(SPRIG);

    for row in 0..floors * ROWS_TO_A_FLOOR {
        let climbed = row as f32 / ROWS_TO_A_FLOOR as f32;
        let z = level(lowest) + climbed * FLOOR + 0.04;
        // On a wall that starts above a roof, ivy has first to get there.
        let arrives = arrival(climbed, floors as f32).max(if lowest > 0 { 3.0 + climbed / floors as f32 } else { 0.0 });
        let arrives = if is_late { 3.7 + arrives * 0.24 } else { arrives };
        let front = house.front(side, lowest + row / ROWS_TO_A_FLOOR);
        if matches!(front, Front::Gateway { .. } | Front::Bell | Front::Clock) {
            continue;
        }
        let nearest = SPRIG + room_for(front, row % ROWS_TO_A_FLOOR);
        let lushness = vigour * (0.9 + 0.5 * (climbed * 7.0 + wander).cos()) * (1.0 - 0.05 * climbed);

        if row.is_multiple_of(2) {
            let step = 2.0 / ROWS_TO_A_FLOOR as f32;
            let from = wall.at(stem_x(climbed), 0.006, z - 0.05);
            let reach =
                wall.at(stem_x(climbed + step), 0.006, (z + step * FLOOR).min(level(house.height)) - 0.05) - from;
            let across = wall.along.extend(0.0) * 0.009;
            let stem =
                flat_sprite(wall, from, [-across, across, reach + across, reach - across], Tile::Stem, DARK_WOOD);
            out.with(Motion::Ivy, Stage(arrives + 0.2)).sprite(Layer::Leaves, &stem);
        }
        for shoot in 0..4 {
            let sideways = shoot as f32 * 0.115;
            let x = stem_x(climbed) - sideways + luck.range(-0.035, 0.05);
            if shoot > 0 && (x < nearest || sideways > lushness * 0.42) {
                break;
            }
            let root = wall.at(
                x.max(nearest).min(wall.length / 2.0),
                luck.range(0.015, 0.04),
                (z + luck.range(-0.04, 0.04)).max(BASE),
            );
            let turn = Vec2::from_angle(luck.range(-0.7, 0.7)) * SPRIG * luck.range(0.85, 1.1);
            let colour = OLD_LEAF.lerp(YOUNG_LEAF, luck.unit() * 0.6 + shoot as f32 * 0.13);
            let appears = (arrives + shoot as f32 * luck.range(0.15, 0.45)).min(5.6);
            out.with(Motion::Ivy, Stage(appears)).sprite(Layer::Leaves, &ivy_sprig(wall, root, turn, colour));
        }
    }
}

/// How far from the middle of a wall a row of leaves keeps, to leave its door or its window clear.
fn room_for(front: Front, row: usize) -> f32 {
    match (front, row) {
        (Front::Door | Front::Ladder { .. } | Front::BridgeDoor | Front::RoofDoor | Front::Arch, 0..=4) => 0.11,
        (Front::Blank, _) | (_, 0..=1 | 5..) => 0.0,
        _ => 0.09,
    }
}

/// The stage at which leaves start to open so many floors up: a little before each mark, so that they are there at it.
fn arrival(climbed: f32, floors: f32) -> f32 {
    let marks = [(0.0, 0.7), (0.4, 1.75), (1.6_f32.min(floors * 0.8), 3.7), (floors, 4.75)];
    let next = marks.iter().position(|&(height, _)| climbed < height).unwrap_or(3).max(1);
    let ((low, early), (high, late)) = (marks[next - 1], marks[next]);
    early + (late - early) * (climbed - low) / (high - low)
}

/// The length of `turn` is its half width.
pub(crate) fn ivy_sprig(wall: Edge, root: Vec3, turn: Vec2, colour: Vec3) -> Sprite {
    let offsets = SQUARE.map(|corner| {
        let at = turn.rotate(corner);
        // Leaves hang out from the wall, which gives the vine a ragged outline.
        (wall.along * at.x + wall.out * (0.02 - at.y * 0.16)).extend(at.y)
    });
    flat_sprite(wall, root, offsets, Tile::Ivy, colour)
}

pub(super) fn flat_sprite(wall: Edge, root: Vec3, offsets: [Vec3; 4], tile: Tile, colour: Vec3) -> Sprite {
    Sprite {
        root,
        offsets,
        spread: [Vec2::ZERO; 4],
        tile,
        colour,
        normal: wall.out.extend(0.55).normalize(),
        sky: 0.95,
    }
}
