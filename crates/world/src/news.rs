//! What has changed on a friend's island since an earlier copy of it.

use ivyholm_grid::Cell;

use crate::{Change, Island, Name, StructureKind};

/// The earlier copy has had days of its own since, so of what an island does by itself only the new is told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct News {
    /// Cells with a new house.
    pub built: Vec<Cell>,
    /// Those whose house has other floors or colours.
    pub altered: Vec<Cell>,
    /// Those where a house of its player's has gone.
    pub razed: Vec<Cell>,
    /// Those that have been paved, raised or dug, or no longer are.
    pub shaped: Vec<Cell>,
    /// Landmarks that are new.
    pub landmarks: Vec<(Cell, StructureKind)>,
    /// People who are new.
    pub newcomers: Vec<Name>,
}

impl News {
    /// What `new` has that `old` had not.
    pub fn between(old: &Island, new: &Island) -> Self {
        let mut news = Self::default();
        for (cell, plot) in new.plots() {
            let before = old.plot(cell);
            match (&before.column, &plot.column) {
                (None, Some(_)) => news.built.push(cell),
                (Some(was), Some(is)) if was.storeys() != is.storeys() => news.altered.push(cell),
                (Some(was), None) if was.round.is_none() => news.razed.push(cell),
                _ => {}
            }
            let [was, is] = [old, new].map(|island| island.shape(cell));
            if was.since().or(is.since()).is_some() && (was.level(), was.is_paved()) != (is.level(), is.is_paved()) {
                news.shaped.push(cell);
            }
            let is_landmark =
                |kind: &StructureKind| Change::LANDMARKS.iter().any(|change| change.name() == kind.name());
            let landmark = new.structure(cell).filter(|kind| is_landmark(kind) && old.structure(cell) != Some(*kind));
            news.landmarks.extend(landmark.map(|kind| (cell, kind)));
        }
        let is_new = |name: &Name| old.life().inhabitants.iter().all(|person| person.name != *name);
        news.newcomers = new.life().inhabitants.iter().map(|person| person.name).filter(is_new).collect();
        news
    }

    /// Every cell where something has changed.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = [&self.built[..], &self.altered, &self.razed, &self.shaped].concat();
        cells.extend(self.landmarks.iter().map(|&(cell, _)| cell));
        cells
    }
}
