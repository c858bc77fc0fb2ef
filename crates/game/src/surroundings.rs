//! What someone on foot can be told of where they are, and what they hear there.

use glam::{Vec2, Vec3};
use ivyholm_grid::{Cell, sort_by_number};
use ivyholm_scene::{Scene, Stance, Ways, Whereabouts};
use ivyholm_world::{Island, Sea, StructureKind};

use crate::pages::cell_title;
use crate::text::{plain, with};
use crate::words;

/// In cell widths.
const EARSHOT: f32 = 3.0;
const PEOPLE_TOLD: usize = 3;

fn centre(island: &Island, cell: Cell) -> Vec2 {
    island.grid().centre(cell).into()
}

/// Such as "Thimble Quay", or "A street by the Cream Tower".
pub(crate) fn place(sea: &Sea, cell: Cell) -> String {
    let island = sea.island();
    if let Some(named) = island.places_on(cell).first() {
        return words::heading(&words::place_name(Some(island), named.named));
    }
    let title = match island.structure(cell) {
        _ if island.height(cell) > 0 => plain("walk-under-a-house"),
        Some(StructureKind::Tree) => plain("walk-under-a-tree"),
        _ => cell_title(sea, cell),
    };
    let distance = |other: Cell| (centre(island, other).distance(centre(island, cell)) * 100.0) as u32;
    let near = island.places().filter(|place| distance(place.cell) < 350).min_by_key(|place| distance(place.cell));
    match near {
        Some(near) => {
            with("walk-by", [("title", title.into()), ("place", words::place_name(Some(island), near.named).into())])
        }
        None => title,
    }
}

/// The people who are out of doors within earshot, the nearest first.
pub(crate) fn people_near(scene: &Scene, here: Stance) -> Vec<Whereabouts> {
    let distance = |one: &Whereabouts| one.stance.at.distance(here.at);
    let is_out = |one: &Whereabouts| one.is_on_the_way || !one.doing.is_indoors();
    let mut near: Vec<_> = scene.people().filter(|one| is_out(one) && distance(one) < EARSHOT).collect();
    sort_by_number(&mut near, |one| (distance(one) * 100.0) as i64);
    near
}

/// How near the sea or a canal is, from 0 to 1 in tenths.
pub(crate) fn water_near(island: &Island, here: Stance) -> f32 {
    let is_water = |&cell: &Cell| {
        (!island.ground(cell).is_land() || island.shape(cell).is_canal()) && !island.shape(cell).is_paved()
    };
    let water = island.grid().within(here.cell, 3).filter(is_water);
    let nearest = water.map(|cell| centre(island, cell).extend(0.0).distance(here.at)).fold(f32::MAX, f32::min);
    (((EARSHOT - nearest) / (EARSHOT - 0.7)).clamp(0.0, 1.0) * 10.0).round() / 10.0
}

/// One of four words for where something lies from someone who faces a way.
fn side(facing: Vec2, offset: Vec2) -> String {
    let quarter = (facing.angle_to(offset) / std::f32::consts::FRAC_PI_2).round() as i32;
    plain(["walk-ahead", "walk-left", "walk-behind", "walk-right"][quarter.rem_euclid(4) as usize])
}

/// For a screen reader: where one is, where one can go, and who is near.
pub(crate) fn in_words(sea: &Sea, scene: &Scene, ways: &Ways, here: Stance, facing: Vec2) -> String {
    let island = sea.island();
    let way_on = |cell: Cell| {
        let rise = island.shape(cell).base().cmp(&island.shape(here.cell).base()) as i32;
        let side = side(facing, centre(island, cell) - centre(island, here.cell));
        with("walk-way-on", [("side", side.into()), ("rise", (rise + 1).into())])
    };
    let person = |one: &Whereabouts| {
        let trade = island.life().inhabitants.iter().find(|person| person.name == one.name)?.kind;
        Some(with(
            "walk-person",
            [
                ("name", island.person_called(one.name).into()),
                ("side", side(facing, one.stance.point() - here.point()).into()),
                ("doing", words::doing(trade, one.doing, one.is_on_the_way).into()),
            ],
        ))
    };
    let mut near = people_near(scene, here);
    near.retain(|one| ways.sees(island, here, one.stance.at + Vec3::Z * 0.3));
    let ways_on = words::listed(ways.exits(here.cell).map(way_on));
    let mut sentences = vec![
        with("walk-here", [("place", place(sea, here.cell).into())]),
        if ways_on.is_empty() { plain("walk-no-way-on") } else { with("walk-ways-on", [("ways", ways_on.into())]) },
    ];
    sentences.extend(near.iter().filter_map(person).take(PEOPLE_TOLD));
    let others = near.len().saturating_sub(PEOPLE_TOLD);
    sentences.extend((others > 0).then(|| with("walk-others", [("count", others.into())])));
    sentences.join(" ")
}
