//! The names of what a cell shows.

use ivyholm_grid::{Cell, sort_by_number};
use ivyholm_world::{Island, Moment};

use crate::site::Site;
use crate::streets::Paving;
use crate::town::House;

named_enum! {
    /// Something that a cell shows. Pieces are worked out, never stored.
    #[non_exhaustive]
    pub enum Piece {
        /// A stone arch toward the sea.
        Arch = "arch",
        /// A front door on open land.
        Door = "door",
        /// A wooden landing in the water beside it.
        Dock = "dock",
        /// A window.
        Window = "window",
        /// A balcony.
        Balcony = "balcony",
        /// Flowers under a window.
        FlowerBox = "flower-box",
        /// A roof of any shape.
        Roof = "roof",
        /// A chimney stack or a flue.
        Chimney = "chimney",
        /// A roof joined to a neighbour's.
        Ridge = "ridge",
        /// One end of a bridge.
        Bridge = "bridge",
        /// An outside stair by a neighbour one floor lower.
        Stair = "stair",
        /// A tower's pointed roof.
        Spire = "spire",
        /// The pointed cap of a column that rises from others.
        Turret = "turret",
        /// A castle's top.
        Battlements = "battlements",
        /// A roof of one slope.
        LeanTo = "lean-to",
        /// A flat, planted top against a taller wall.
        Terrace = "terrace",
        /// A way through a gap between two walls.
        Vault = "vault",
        /// A gap on pillars.
        Arcade = "arcade",
        /// A gap on posts.
        Stilts = "stilts",
        /// A floor on brackets.
        Overhang = "overhang",
        /// A step down to wild ground.
        Cliff = "cliff",
        /// A step down at a house or at paving.
        RetainingWall = "retaining-wall",
        /// Paving on land.
        Street = "street",
        /// Paving that is wide both ways.
        Square = "square",
        /// Paving on water.
        Quay = "quay",
        /// Paving over water.
        Footbridge = "footbridge",
        /// Timber paving among houses on stilts.
        Boardwalk = "boardwalk",
        /// A flight down to the level below.
        Steps = "steps",
        /// Land dug below the sea.
        Canal = "canal",
    }
}

/// The kinds of piece that a cell shows at a moment. A step in level belongs to the higher cell.
pub fn pieces(island: &Island, cell: Cell, now: Moment) -> Vec<Piece> {
    let site = Site { island, cell };
    let mut found = House::on(site).map_or_else(Vec::new, |house| house.pieces(island.stage(cell, now)));
    let paving = site.paving().filter(|_| site.is_paved());
    found.extend_from_slice(match paving {
        Some(Paving::Street) => &[Piece::Street],
        Some(Paving::Square) if site.is_land() => &[Piece::Square],
        Some(Paving::Square) => &[Piece::Square, Piece::Quay],
        Some(Paving::Quay) => &[Piece::Quay],
        Some(Paving::Footbridge(_)) => &[Piece::Footbridge],
        Some(Paving::Boardwalk) => &[Piece::Boardwalk],
        None => &[],
    });
    let is_solid = !matches!(paving, Some(Paving::Footbridge(_) | Paving::Boardwalk));
    let step = |below: Site| if site.is_built() || below.is_built() { Piece::RetainingWall } else { Piece::Cliff };
    found.extend(site.beside().filter(|other| is_solid && other.base() < site.base()).map(step));
    found.extend((0..4).any(|side| site.has_flight(side)).then_some(Piece::Steps));
    found.extend(site.is_canal().then_some(Piece::Canal));
    sort_by_number(&mut found, |&piece| piece as i64);
    found.dedup();
    found
}
