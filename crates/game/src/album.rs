//! What the album holds. The sea adds visitors, festivals and tokens by itself, but only the scene knows a discovery.

use ivyholm_grid::Cell;
use ivyholm_scene::Discovery;
use ivyholm_world::town::{Exhibit, Festival, Token, Visitor};
use ivyholm_world::{Island, Keeper, Sea};

/// No discovery depends on a cell further away than this.
const REACH: usize = 3;

/// Everything that can be seen, by kind and name, with the date on which it first was.
pub fn contents(sea: &Sea) -> Vec<(Exhibit, &'static str, Option<i64>)> {
    let mut all = Vec::new();
    let mut add = |kind, name| all.push((kind, name, sea.logbook().album.date(kind, name)));
    for visitor in Visitor::ALL {
        add(Exhibit::Visitor, visitor.name());
    }
    for festival in Festival::ALL {
        add(Exhibit::Festival, festival.name());
    }
    for token in Token::ALL {
        add(Exhibit::Token, token.name());
    }
    for discovery in Discovery::ALL {
        add(Exhibit::Discovery, discovery.name());
    }
    all
}

pub(crate) fn place_of(discovery: Discovery, island: &Island) -> Option<Cell> {
    island.grid().buildable().find(|&cell| discovery.is_on(island, cell))
}

fn missing(sea: &Sea) -> impl Iterator<Item = Discovery> {
    Discovery::ALL.iter().copied().filter(|one| sea.logbook().album.date(Exhibit::Discovery, one.name()).is_none())
}

/// A discovery, and a cell on which it stands.
pub type Find = (Discovery, Cell);

/// The discoveries that stand near some cells of an island, and are not in the album.
pub fn new_near(sea: &Sea, index: usize, cells: &[Cell]) -> Vec<Find> {
    let island = &sea.islands()[index];
    let mut near: Vec<Cell> = cells.iter().flat_map(|&cell| island.grid().within(cell, REACH)).collect();
    ivyholm_grid::sort_by_number(&mut near, |cell| cell.index() as i64);
    near.dedup();
    near.retain(|_| island.keeper == Keeper::Player);
    missing(sea).filter_map(|one| Some((one, *near.iter().find(|&&cell| one.is_on(island, cell))?))).collect()
}

/// The same anywhere on the player's islands.
pub fn new_anywhere(sea: &Sea) -> Vec<Find> {
    let own = || sea.islands().iter().filter(|island| island.keeper == Keeper::Player);
    missing(sea).filter_map(|one| Some((one, own().find_map(|island| place_of(one, island))?))).collect()
}

/// Puts discoveries in the album, as of today.
pub fn add(sea: &mut Sea, finds: &[Find]) {
    let today = sea.clock.today();
    for (discovery, _) in finds {
        sea.album_mut().record(Exhibit::Discovery, discovery.name(), today);
    }
}
