//! Where the director puts things.

use ivyholm_grid::{Cell, Dice, sort_by_number};

use super::hamlets::{self, Hamlets};
use super::{LAND_BEFORE_SEAFARING, MOST_LAND, coast, paths, seafront};
use crate::cell_flags::*;
use crate::{Change, Column, Day, Island, Species};

const DAYS_FOR_A_LANE: u32 = 90;

/// The best legal cell for a change, or `None` if the director would not make it anywhere.
pub(crate) fn place(island: &Island, change: Change, day: Day, dice: &mut Dice) -> Option<Cell> {
    place_except(island, change, day, dice, &[])
}

/// The same among the cells that are not `barred`.
pub(crate) fn place_except(
    island: &Island,
    change: Change,
    day: Day,
    dice: &mut Dice,
    barred: &[Cell],
) -> Option<Cell> {
    let is_seafaring = matches!(change, Change::Jetty | Change::Boat | Change::Harbour | Change::Lighthouse);
    if change == Change::Land && island.land() >= MOST_LAND
        || change == Change::House && !hamlets::may_build(island)
        || is_seafaring && island.land() < LAND_BEFORE_SEAFARING
    {
        return None;
    }
    let mut cells = change.rule().cells(island);
    cells.retain(|&cell| !barred.contains(&cell) && !crowds_the_player(island, change, cell));
    if let Some(kept) = (change == Change::Land).then(|| seafront::kept_water(island)).flatten() {
        cells.retain(|cell| !kept[cell.index()]);
    }
    if is_short_of_pasture(island, change) {
        cells.retain(|&cell| !island.is(cell, PASTURE));
    }
    if change == Change::Path {
        return paths::next_step(island, &cells, day);
    }
    let wanted_species = scarcest_species(island, change, day);
    let hamlets = (change == Change::House).then(|| Hamlets::of(island)).flatten();
    let sea_room = (change == Change::Land).then(|| coast::sea_room(island));
    let rank = |cell| {
        let in_hamlet = hamlets.as_ref().map_or(Some(0), |hamlets| hamlets.appeal(cell))?;
        let in_the_way = sea_room.as_ref().map_or(0, |worth| worth[cell.index()]);
        let appeal = appeal(island, change, cell, (wanted_species, day.round))? + in_hamlet - in_the_way;
        Some((appeal + dice.below(10) as i32, cell))
    };
    let mut ranked: Vec<(i32, Cell)> = cells.into_iter().filter_map(rank).collect();
    if change != Change::Land && !is_seafaring {
        return ranked.into_iter().max().map(|(_, cell)| cell);
    }
    sort_by_number(&mut ranked, |&(appeal, _)| -i64::from(appeal));
    let ranked = ranked.into_iter().map(|(_, cell)| cell);
    if is_seafaring { coast::berth(island, ranked) } else { coast::new_land(island, ranked) }
}

/// The player's town is left room to grow, and to be seen.
fn crowds_the_player(island: &Island, change: Change, cell: Cell) -> bool {
    match change {
        Change::House | Change::Field | Change::Rock => {
            island.is(cell, PLAYERS_WORK) || island.has_within(cell, 2, PLAYERS_WORK)
        }
        Change::Tree => island.has_within(cell, 1, PLAYERS_HOUSE),
        _ => false,
    }
}

/// A tenth of a grown island stays free meadow. Ordinary things stop sooner, which leaves room for landmarks.
fn is_short_of_pasture(island: &Island, change: Change) -> bool {
    let share = if super::LANDMARKS.contains(&change) { 10 } else { 9 };
    change != Change::Animal && island.land() >= 300 && island.count(PASTURE).saturating_sub(1) * share < island.land()
}

fn scarcest_species(island: &Island, change: Change, day: Day) -> Species {
    if change != Change::Animal {
        return Species::Sheep;
    }
    let weight = |&species: &Species| {
        let present = island.life().animals.iter().filter(|animal| animal.kind == species).count();
        (if species == Species::Sheep { 80_000 } else { 10_000 }) / (1 + present).pow(2) + 1
    };
    Species::ALL[super::draw(Species::ALL.iter().map(weight), &mut day.dice(island, "species")).unwrap_or(0)]
}

/// How long the water at or beside a cell will stay sea: its place in the queue to rise, up to the last that does.
fn staying_power(island: &Island, cell: Cell) -> i32 {
    let water = island.grid().beside(cell).filter(|&near| island.is(near, OPEN_WATER));
    water.map(|near| island.relief().rises[near.index()]).max().unwrap_or(0).min(MOST_LAND as i32 + 200)
}

/// A lighthouse here would look out to sea for a long while yet, and would not crowd the harbour.
fn is_lookout(island: &Island, cell: Cell) -> bool {
    // An island that has found no such rock by its seventh month settles for less.
    let margin = if island.land() < 240 { 200 } else { 60 };
    staying_power(island, cell) > island.land() as i32 + margin && !island.has_within(cell, 2, SEAFARING)
}

pub(super) fn has_sea_rock(island: &Island) -> bool {
    island.flagged(ROCK).any(|cell| island.is(cell, FREE) && is_lookout(island, cell))
}

/// Higher is better. `None` rules the cell out.
fn appeal(island: &Island, change: Change, cell: Cell, (species, round): (Species, u32)) -> Option<i32> {
    let beside = |flags| island.beside(cell, flags) as i32;
    let within = |steps, flags| island.count_within(cell, steps, flags) as i32;
    let has = |steps, flags| i32::from(island.has_within(cell, steps, flags));
    let is = |flags| i32::from(island.is(cell, flags));
    let homely = island.landscape.homely[cell.index()];
    // Nothing but a path should take the last way to a door.
    let walls_in = || {
        let has_one_way = |house| {
            !island.is_beside(house, WAY)
                && island.grid().beside(house).filter(|&way| island.is(way, FREE) && island.is(way, LAND)).count() == 1
        };
        i32::from(island.grid().beside(cell).any(|house| island.is(house, DESTINATION) && has_one_way(house)))
    };
    // Nor should it close in round a new cottage before its lane has come.
    let is_awaiting_a_path = || {
        let is_new = |column: &Column| column.round.is_some_and(|built| round.saturating_sub(built) < DAYS_FOR_A_LANE);
        let waits = |house| island.plot(house).column.as_ref().is_some_and(is_new) && !island.is_beside(house, WAY);
        island.grid().within(cell, 2).any(|near| island.is(near, HOUSE) && waits(near))
    };
    let wants_level_ground = change == Change::House || change.structure().is_some_and(|_| change != Change::Tree);
    let slope = if wants_level_ground && change != Change::Lighthouse { island.unevenness(cell) as i32 } else { 0 };
    let is_at_sea_level = |near| island.is(near, SAND) && island.shape(near).level() == 0;
    let worth = match change {
        Change::Jetty if !island.grid().beside(cell).any(is_at_sea_level) => return None,
        Change::Harbour if !is_at_sea_level(cell) => return None,
        Change::Land => {
            let crowds = has(2, PLAYERS_WORK) * 400 + has(4, PLAYERS_WORK) * 250;
            within(1, LAND) * 14 - island.relief().rises[cell.index()] - crowds
        }
        Change::Meadow => within(1, MEADOW) * 4,
        Change::Rock if island.has_within(cell, 1, DESTINATION | WAY) => return None,
        Change::Rock => {
            let is_wanted =
                island.count(LIGHTHOUSE) == 0 && island.land() >= LAND_BEFORE_SEAFARING && is_lookout(island, cell);
            let company = [0, 30, 24, -10, -40][within(1, ROCK).min(4) as usize];
            i32::from(is_wanted) * (60 + beside(WATER) * 10) + company + staying_power(island, cell) / 40 - homely / 12
        }
        Change::Forest if island.has_within(cell, 2, DESTINATION | FIELD | RUIN) => return None,
        Change::Forest => {
            within(1, FOREST) * 8 + within(1, TREE) * 2 - homely / 4 + i32::from(island.is_in_deep_woods(cell)) * 80
        }
        Change::Tree => {
            within(1, TREE | FOREST).min(2) * 10 + is(SEEDBED) * 12 - homely / 5 - has(1, DESTINATION | FIELD) * 60
                + i32::from(island.is_in_deep_woods(cell)) * 40
        }
        Change::House => {
            homely / 2 + beside(WAY).min(1) * 25 + within(2, HOUSE).min(3) * 6 + has(3, HARBOUR | MARKET | WELL) * 12
                - within(1, HOUSE) * 22
                - has(1, HARBOUR | MARKET | WELL | LIBRARY | WINDMILL | LIGHTHOUSE) * 60
                - has(1, FIELD) * 20
                - walls_in() * 200
        }
        Change::Field if is_awaiting_a_path() => return None,
        Change::Field => {
            beside(FIELD) * 40 + within(1, FIELD) * 8 + within(1, PASTURE) * 3
                - homely / 3
                - within(2, HOUSE) * 8
                - walls_in() * 200
        }
        Change::Garden if walls_in() > 0 || is_awaiting_a_path() => return None,
        Change::Garden => beside(HOUSE) * 8 - beside(PATH) * 8 - within(1, GARDEN) * 4,
        Change::Well => {
            within(2, HOUSE) * 8 - within(1, HOUSE | TREE) * 12 + beside(WAY).min(1) * 20 - walls_in() * 200
                + is(STREET) * 150
        }
        Change::Jetty => {
            let suits_a_harbour =
                |&near: &Cell| is_at_sea_level(near) && island.is(near, FREE) && island.is_coast(near);
            let room = island.grid().within(cell, 3).filter(suits_a_harbour).count().min(3) as i32;
            staying_power(island, cell) / 8 + within(1, OPEN_WATER) * 8 - has(2, SEAFARING) * 120
                + has(3, HOUSE) * 15
                + if island.count(HARBOUR) == 0 { room * 50 } else { 0 }
        }
        Change::Boat => within(1, OPEN_WATER) * 10,
        Change::Harbour => {
            staying_power(island, cell) / 10 + has(2, JETTY) * 15 - has(1, JETTY) * 25 + has(2, HOUSE | PATH) * 10
                - within(1, HOUSE) * 12
        }
        Change::Lighthouse if !is_lookout(island, cell) => return None,
        Change::Lighthouse => staying_power(island, cell) / 10 + within(2, WATER) * 4,
        Change::Library => within(3, HOUSE) * 3 - within(1, HOUSE | TREE) * 14 - has(2, MARKET) * 60 - walls_in() * 200,
        Change::Windmill => {
            within(2, FIELD) * 6 - within(1, HOUSE | TREE | FOREST) * 14 - has(4, WINDMILL) * 80 - walls_in() * 200
        }
        Change::Market => {
            within(3, HOUSE) * 4 + beside(WAY) * 8 + is(STREET) * 150
                - within(1, HOUSE | TREE) * 10
                - has(1, SEAFARING | LIBRARY) * 40
                - walls_in() * 200
        }
        Change::Ruin => -homely / 3 + is(ROCK) * 15 - within(2, TREE | FOREST) * 6 - has(6, RUIN) * 200,
        // The first to come is there to be seen, which takes a door.
        Change::Inhabitant if super::awaits_first_person(island) => {
            let has_door = island.grid().beside(cell).any(|way| island.is(way, FREE) && island.is(way, SAND | MEADOW));
            is(PLAYERS_HOUSE) * 100 + i32::from(has_door) * 50
        }
        Change::Inhabitant => 40 - is(LIVED_IN) * 40 + is(PLAYERS_HOUSE) * 6,
        Change::Animal if species == Species::Sheep => {
            is(PASTURE) * 100 + within(1, PASTURE) * 3 + within(1, ANIMAL).min(2) * 8 - has(1, HOUSE) * 30
        }
        Change::Animal => i32::from(species.likes(island, cell)) * 100 - is(SEEDBED) * 30 - has(1, ANIMAL) * 8,
        Change::Path => 0,
    };
    Some(worth - slope * 30)
}
