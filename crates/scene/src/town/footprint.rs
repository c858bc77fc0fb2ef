//! A cell without its neighbours.

use glam::Vec2;
use ivyholm_grid::Cell;

use crate::edge::Edge;
use crate::luck::Luck;
use crate::site::Site;

/// The shape and the variation of a [`Site`], with no way to the island. What is built from it cannot go out of date.
#[derive(PartialEq)]
pub(super) struct Footprint {
    cell: Cell,
    pub centre: Vec2,
    edges: [Edge; 4],
}

impl Footprint {
    pub(super) fn of(site: Site) -> Self {
        Self { cell: site.cell, centre: site.centre(), edges: [0, 1, 2, 3].map(|side| site.edge(side)) }
    }

    pub(super) fn outline(&self) -> [Vec2; 4] {
        self.edges.each_ref().map(|edge| edge.start)
    }

    pub(super) fn edge(&self, side: usize) -> Edge {
        self.edges[side % 4]
    }

    pub(super) fn luck(&self, topic: &str, number: usize) -> Luck {
        Luck::of_cell(self.cell, topic, number)
    }
}
