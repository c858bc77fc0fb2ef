//! Where a house has its ways in: its front door, its ladder and its dock.

use crate::site::Site;

/// The floor on which a side could have a door: the one that is level with open footing over that side.
pub(super) fn door_floor(site: Site, side: usize) -> Option<usize> {
    let outside = site.across(side).filter(|other| other.height() == 0 && other.has_footing())?;
    site.has_floor(outside.base()).then(|| outside.base() - site.base())
}

/// The front door opens on paving or a path if there is one, or else on free ground, or else on any land. It is on an upper
/// floor only if that is the way to a street, or the only way.
fn front_door(site: Site) -> Option<usize> {
    let floors = [0, 1, 2, 3].map(|side| door_floor(site, side));
    let worth = |side: usize| {
        let other = site.across(side)?;
        Some((other.is_way(), floors[side]? == 0, other.island.is_free(other.cell)))
    };
    let best = (0..4).filter_map(worth).max()?;
    site.choose_side("door", |side| worth(side) == Some(best))
}

/// The side of the front door, if that is on the ground floor.
pub(crate) fn door_side(site: Site) -> Option<usize> {
    front_door(site).filter(|&side| door_floor(site, side) == Some(0))
}

/// A house on low stilts that has no front door has one on its first floor, with a ladder. It prefers footing to water.
pub(super) fn ladder_side(site: Site) -> Option<usize> {
    if !site.has_floor(site.base() + 1) || !site.stands_on_stilts() || front_door(site).is_some() {
        return None;
    }
    let is_clear = |side| {
        site.across(side).is_some_and(|other| other.island.plot(other.cell).is_free() && other.base() == site.base())
    };
    let has_footing = |side| is_clear(side) && site.across(side).is_some_and(Site::has_footing);
    site.choose_side("ladder", has_footing).or_else(|| site.choose_side("ladder", is_clear))
}

/// The side and the floor by which people leave on foot.
pub(crate) fn way_out(site: Site) -> Option<(usize, usize)> {
    let door = front_door(site).and_then(|side| Some((side, door_floor(site, side)?)));
    door.or_else(|| Some((ladder_side(site)?, 1)))
}

/// One house in four asks for a cell of the sea, and each of those takes one of the houses that ask.
pub(crate) fn dock_side(site: Site) -> Option<usize> {
    let wish = |site: Site| {
        let is_open_sea = |other: Site| other.island.is_bare_water(other.cell) && !other.grid().in_margin(other.cell);
        let may_ask = site.has_floor(0) && !site.has_slate_top() && site.luck("boat", 0).chance(0.25);
        site.choose_side("dock", |side| may_ask && site.across(side).is_some_and(is_open_sea))
    };
    let side = wish(site)?;
    let (water, shared) = site.facing(side)?;
    let asks = |side| water.facing(side).is_some_and(|(other, back)| wish(other) == Some(back));
    (water.choose_side("mooring", asks) == Some(shared)).then_some(side)
}
