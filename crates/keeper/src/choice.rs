//! The orders in Claude's choice, whichever way that came.

use ivyholm_game::{Proposal, words};
use ivyholm_grid::Grid;
use ivyholm_world::{Author, Change, Choice, Island, Orders, Sea, Variety};

use crate::excerpt::{quoted, shortened};
use crate::json::Fields;

/// What Claude chose.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// The orders for the turn.
    pub orders: Orders,
    /// Whether the title or the lore was too long, and lacks its end.
    pub is_cut: bool,
}

/// The error is worded for Claude. A legal choice is not thrown away for its words: long ones are shortened, and the
/// game supplies any that are missing.
pub(crate) fn read(fields: &Fields) -> Result<Answer, String> {
    let text = |field: &str| serde_json::from_slice::<String>(fields.get(field)?.get().as_bytes()).ok();
    let name = |field: &str| text(field).map(|name| name.trim().to_ascii_lowercase()).filter(|name| !name.is_empty());
    let change = name("change").ok_or("`change` must be the name of a change.")?;
    let change = Change::from_name(&change).ok_or_else(|| format!("No change is called {}.", quoted(&change)))?;
    let number = fields.get("cell").and_then(|cell| cell.get().trim_matches(['"', ' ']).parse().ok());
    let (number, grid) = (number.ok_or("`cell` must be a cell's number.")?, Grid::organic());
    let cell = grid.cell(number).ok_or_else(|| {
        format!("The choice is off the map: there is no cell {number}; cells run from 0 to {}.", grid.cell_count() - 1)
    })?;
    let variety = name("as").map(|name| {
        Variety::from_name(&name).ok_or_else(|| format!("No trade or species is called {}.", quoted(&name)))
    });
    let mut is_cut = false;
    let mut words = |field: &str, most| {
        let whole = text(field)?;
        Some(shortened(&whole, most)).inspect(|kept| is_cut |= kept != whole.trim())
    };
    let orders = Orders {
        choice: Some(Choice { change, cell, variety: variety.transpose()? }),
        by: Author::Routine,
        title: words("title", Orders::LONGEST_TITLE),
        lore: words("lore", Orders::LONGEST_LORE),
        ..Orders::default()
    };
    Ok(Answer { orders, is_cut })
}

/// The rule's objection to the choice in these orders, if it has one.
pub fn check(island: &Island, orders: &Orders) -> Result<(), String> {
    let Some(Choice { change, cell, variety }) = orders.choice else { return Ok(()) };
    change.rule().check(island, cell, variety).map(drop).map_err(|unmet| words::illegal(change, unmet))
}

/// Orders for an island's coming turn, as the game takes them.
pub fn proposal(sea: &Sea, index: usize, orders: Orders) -> Option<Proposal> {
    let Choice { change, cell, variety } = orders.choice?;
    Some(Proposal {
        occasion: (sea.islands()[index].id.0, sea.coming_day(index).round),
        change: change.name().into(),
        cell: cell.index() as u16,
        variety: variety.map(|variety| variety.name().into()),
        title: orders.title.unwrap_or_default(),
        lore: orders.lore.unwrap_or_default(),
        takes_turn: false,
    })
}

/// The trades or species of a change that fit any of these cells.
pub(crate) fn fitting(island: &Island, change: Change, cells: &[ivyholm_grid::Cell]) -> Vec<&'static str> {
    let fits = |variety: &Variety| cells.iter().any(|&cell| variety.fits(island, cell));
    change.varieties().into_iter().filter(fits).map(Variety::name).collect()
}
