//! From what a small picture should show to what has to be drawn for it.

use ivyholm_grid::Cell;
use ivyholm_scene::Who;
use ivyholm_world::town::Exhibit;
use ivyholm_world::{Change, Choice, Island, IslandId, Moment, Name, Sea};

use crate::Motif;

/// What a small picture is drawn from.
pub struct Sitter {
    /// What was asked for.
    pub motif: Motif,
    /// The island, with any change already made.
    pub island: Island,
    /// When it is seen.
    pub now: Moment,
    /// Where to look.
    pub cell: Cell,
    /// Someone who should be in the picture.
    pub who: Option<Who>,
    /// Whether the cell needs pointing out, since a change of ground is hard to see.
    pub is_marked: bool,
}

impl Motif {
    pub(crate) fn of_cell(sea: &Sea, round: u32, cell: Cell) -> Self {
        Self { island: sea.island().id.0, round, cell: cell.index() as u16, ..Self::default() }
    }

    pub(crate) fn of_exhibit(kind: Exhibit, name: &str) -> Self {
        Self { exhibit: Some((kind.name().to_owned(), name.to_owned())), ..Self::default() }
    }
}

impl Sitter {
    /// `None` if the sea has moved on since it was asked for.
    pub(crate) fn of(sea: &Sea, motif: Motif) -> Option<Self> {
        let (index, now) = (sea.index_of(IslandId(motif.island)).or(motif.exhibit.as_ref().map(|_| 0))?, sea.clock.now);
        let mut island = sea.islands()[index].clone();
        let (cell, change) =
            (island.grid().cell(motif.cell.into())?, motif.change.as_deref().and_then(Change::from_name));
        if let Some(change) = change {
            let day = ivyholm_world::Day { dawn: now, ..sea.coming_day(index) };
            island.make(Choice::new(change, cell), day).ok()?;
        }
        let is_wanted = |name| motif.person.map_or(change == Some(Change::Inhabitant), |wanted| Name(wanted) == name);
        let person = island.household(cell).filter(|person| is_wanted(person.name)).last();
        let animal = island.life().animals.iter().find(|animal| animal.cell == cell);
        let who =
            person.map(|one| Who::Person(one.name, one.kind)).or(animal.map(|one| Who::Animal(one.name, one.kind)));
        let is_marked = matches!(change, Some(Change::Land | Change::Meadow | Change::Path));
        Some(Self { motif, island, now, cell, who, is_marked })
    }
}
