//! The names of what a column shows.

use ivyholm_grid::{Cell, sort_by_number};
use ivyholm_world::{Island, Moment};

use super::plan::{Front, House};
use crate::site::Site;

/// Something that a column shows. Pieces are worked out, never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Piece {
    /// A stone arch toward the sea.
    Arch,
    /// A front door on open land.
    Door,
    /// A wooden landing in the water beside it.
    Dock,
    /// A window.
    Window,
    /// A balcony.
    Balcony,
    /// Flowers under a window.
    FlowerBox,
    /// A roof of any shape.
    Roof,
    /// A chimney stack or a flue.
    Chimney,
    /// A roof joined to a neighbour's.
    Ridge,
    /// One end of a bridge.
    Bridge,
    /// An outside stair by a neighbour one floor lower.
    Stair,
    /// A tower's pointed roof.
    Spire,
}

impl Piece {
    /// The name used in JSON and in message keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arch => "arch",
            Self::Door => "door",
            Self::Dock => "dock",
            Self::Window => "window",
            Self::Balcony => "balcony",
            Self::FlowerBox => "flower-box",
            Self::Roof => "roof",
            Self::Chimney => "chimney",
            Self::Ridge => "ridge",
            Self::Bridge => "bridge",
            Self::Stair => "stair",
            Self::Spire => "spire",
        }
    }
}

/// The kinds of piece that a cell's column shows at a moment, read from the plan that is drawn.
pub fn pieces(island: &Island, cell: Cell, now: Moment) -> Vec<Piece> {
    let Some(house) = House::on(Site { island, cell }) else { return Vec::new() };
    let stage = island.stage(cell, now);
    let mut found = vec![Piece::Roof, Piece::Chimney];
    for (_, _, front) in house.fronts() {
        found.extend_from_slice(match front {
            Front::Arch => &[Piece::Arch],
            Front::Door | Front::Gateway { is_afloat: false } => &[Piece::Door],
            Front::Gateway { is_afloat: true } => &[Piece::Arch],
            Front::Window { flowers: Some(from) } if stage >= from => &[Piece::Window, Piece::FlowerBox],
            Front::Window { .. } | Front::Porthole | Front::Bell | Front::Clock => &[Piece::Window],
            Front::Balcony => &[Piece::Balcony],
            Front::BridgeDoor => &[Piece::Bridge],
            Front::StairDoor | Front::Blank => &[],
        });
    }
    let others = [
        (Piece::Window, house.attic_windows().next().is_some()),
        (Piece::Dock, house.dock.is_some()),
        (Piece::Ridge, house.roof.joined.contains(&true)),
        (Piece::Stair, house.stair.is_some()),
        (Piece::Spire, house.is_tower),
    ];
    found.extend(others.into_iter().filter(|&(_, present)| present).map(|(piece, _)| piece));
    sort_by_number(&mut found, |&piece| piece as i64);
    found.dedup();
    found
}
