//! What stands in a square: benches in any, trees in a larger one, and a fountain at the heart of a wide one.

use glam::{Vec2, Vec3};

use super::Paving;
use crate::builder::{Builder, Paint};
use crate::edge::Edge;
use crate::luck::Luck;
use crate::nature::ornamental;
use crate::palette::{IRON, PALE_STONE, STONE, WOOD, rgb};
use crate::site::{STREET, Site};

impl Site<'_> {
    /// Whether it is empty paving with empty paving all round it.
    fn is_heart(self) -> bool {
        let is_empty = |other: Site| other.continues(self.base()) && other.island.plot(other.cell).is_free();
        is_empty(self) && self.near(1).all(is_empty)
    }

    /// The line of its bench, whose back is toward the outside.
    pub(crate) fn bench(self) -> Option<Edge> {
        match (self.paving() == Some(Paving::Square)).then(|| furniture(self))? {
            Some(Furniture::Bench(edge)) => Some(edge),
            _ => None,
        }
    }

    pub(crate) fn has_fountain(self) -> bool {
        let lot = |site: Site| site.luck("fountain", 0).unit();
        self.is_heart() && self.near(2).all(|other| lot(self) < lot(other) || !other.is_heart())
    }
}

enum Furniture {
    Fountain,
    Tree(Luck),
    Bench(Edge),
}

fn furniture(site: Site) -> Option<Furniture> {
    let mut luck = site.luck("square", 0);
    if !site.island.plot(site.cell).is_free() || site.flight_into().is_some() {
        return None;
    }
    if site.has_fountain() {
        return Some(Furniture::Fountain);
    }
    // Doors and steps keep their way clear.
    let is_quiet = |side| site.across(side).is_some_and(|other| !other.is_built()) && !site.has_flight(side);
    let is_roomy = site.near(1).filter(|other| other.continues(site.base())).count() >= 4;
    if is_roomy && luck.chance(0.26) {
        return Some(Furniture::Tree(luck));
    }
    luck.chance(0.3).then(|| match site.choose_side("bench", is_quiet) {
        Some(side) => Furniture::Bench(site.edge(side).moved(-0.27)),
        None => Furniture::Bench(site.edge(0).moved(-0.3)),
    })
}

pub(super) fn furnish(site: Site, out: &mut Builder) {
    match furniture(site) {
        Some(Furniture::Fountain) => fountain(site.centre().extend(STREET), out),
        Some(Furniture::Tree(mut luck)) => {
            let foot = site.point(Vec2::new(luck.pick(&[0.27, 0.73]), luck.pick(&[0.27, 0.73]))).extend(STREET);
            out.prism(Paint::plain(PALE_STONE), foot, Vec2::X, 8, &[(0.14, 0.0), (0.14, 0.05), (0.11, 0.05)]);
            out.lathe(rgb(0x9a8062), foot, 8, &[(0.115, 0.04), (0.0, 0.045)]);
            ornamental(foot, &mut luck, out);
        }
        Some(Furniture::Bench(edge)) => bench(edge, out),
        None => {}
    }
}

/// Its back is toward the outside of the edge.
fn bench(edge: Edge, out: &mut Builder) {
    for x in [-0.12, 0.12] {
        out.block(Paint::plain(IRON), edge.rectangle([x - 0.012, x + 0.012], [-0.04, 0.05], STREET), 0.07);
    }
    out.block(Paint::plain(WOOD), edge.rectangle([-0.16, 0.16], [-0.05, 0.04], STREET + 0.07), 0.02);
    out.block(Paint::plain(WOOD), edge.rectangle([-0.16, 0.16], [0.04, 0.06], STREET + 0.07), 0.11);
}

fn fountain(foot: Vec3, out: &mut Builder) {
    out.prism(Paint::plain(PALE_STONE), foot, Vec2::X, 8, &[(0.4, 0.0), (0.4, 0.12), (0.33, 0.12), (0.33, 0.05)]);
    out.lathe(rgb(0x7cc8d0), foot, 8, &[(0.35, 0.085), (0.0, 0.085)]);
    out.lathe(STONE, foot, 8, &[(0.08, 0.0), (0.045, 0.27), (0.19, 0.35), (0.17, 0.37)]);
    out.lathe(rgb(0x9fdade), foot, 8, &[(0.17, 0.365), (0.0, 0.365)]);
    out.lathe(STONE, foot, 6, &[(0.03, 0.36), (0.025, 0.5), (0.08, 0.55), (0.0, 0.55)]);
    out.lathe(rgb(0xe4f6f4), foot, 5, &[(0.015, 0.55), (0.05, 0.67), (0.0, 0.73)]);
}
