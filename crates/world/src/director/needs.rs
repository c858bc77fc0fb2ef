//! How much an island wants each change. Most of it is a share of the land, so the island fills as it grows.

use super::{Brief, LAND_BEFORE_SEAFARING, MOST_LAND, hamlets, places};
use crate::cell_flags::*;
use crate::{Change, Island, Keeper};

/// Zero means that the director will not make it today. Landmarks come only by their omens.
pub(super) fn weight(island: &Island, change: Change, brief: Brief) -> usize {
    let (land, houses, life) = (island.land(), island.count(HOUSE), island.life());
    let short = |present: usize, wanted: usize, each: usize| wanted.saturating_sub(present).min(5) * each;
    let when = |holds: bool, weight: usize| usize::from(holds) * weight;
    let is_growing = land < MOST_LAND;
    if brief == Brief::Unsettled {
        let woods = island.count(TREE | FOREST);
        return match change {
            Change::Land => 10,
            Change::Meadow => 14,
            Change::Rock => short(island.count(ROCK), land / 24, 4),
            Change::Tree | Change::Forest => short(woods, land / 12, 3),
            _ => 0,
        };
    }
    // Once the land has all risen there is a last year of filling in.
    let more = |extra: usize| when(!is_growing, extra);
    // The player's houses count for half, so that the island goes on building beside a small town but not a large one.
    let own_houses = houses - island.count(PLAYERS_HOUSE) / 2;
    let people = life.inhabitants.len();
    match change {
        Change::Land => when(is_growing, if land < 40 { 30 } else { 1 }),
        Change::Meadow => when(is_growing, if island.count(PASTURE) * 6 < land { 20 } else { 2 }),
        Change::Rock => {
            let for_a_lighthouse =
                land >= LAND_BEFORE_SEAFARING && island.count(LIGHTHOUSE) == 0 && !places::has_sea_rock(island);
            short(island.count(ROCK), land / 26 + more(8), 1) + when(for_a_lighthouse, 25)
        }
        Change::Forest => short(island.count(FOREST), land / 12 + more(35), 1),
        Change::Tree => when(is_growing, 2),
        Change::House if !hamlets::may_build(island) => 0,
        Change::House => {
            short(own_houses, (land / 15 + 2).min(land / 8) + more(12), 5) + when(houses == 0 && land >= 12, 60)
        }
        Change::Path => when(houses >= 2, 18),
        Change::Field => short(island.count(FIELD), houses.min(70) * 2 / 3, 2),
        Change::Garden => short(island.count(GARDEN), houses.min(150) / 2 + more(10), 1),
        Change::Well => short(island.count(WELL), houses.min(150).saturating_sub(3).div_ceil(16), 6),
        Change::Jetty => short(island.count(JETTY), (land / LAND_BEFORE_SEAFARING).div_ceil(2), 30),
        Change::Boat => short(island.count(BOAT), island.count(JETTY | HARBOUR), 8),
        Change::Ruin => short(island.count(RUIN), land / 330, 3),
        Change::Inhabitant => short(island.count(LIVED_IN), houses, 14) + short(people, houses * 9 / 5 + more(12), 1),
        Change::Animal => short(life.animals.len(), land / 11 + more(20), 1),
        Change::Harbour | Change::Lighthouse | Change::Library | Change::Windmill | Change::Market => 0,
    }
}

/// Whether the village has grown into a landmark.
pub(super) fn is_ready_for(island: &Island, landmark: Change) -> bool {
    let people = island.life().inhabitants.len();
    match landmark {
        Change::Market => people >= 10,
        // A player's island has few cottages to house them in.
        Change::Library => people >= if island.keeper == Keeper::Player { 20 } else { 26 },
        Change::Windmill => island.count(FIELD) >= 4 + 22 * island.count(WINDMILL),
        _ => people >= 4,
    }
}
