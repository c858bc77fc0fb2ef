//! The pieces of a house, read from the plan that is drawn.

use ivyholm_world::growth::Stage;

use super::crown::Crown;
use super::gaps::Support;
use super::plan::{Front, House};
use crate::Piece;

impl House {
    /// A piece may be named twice.
    pub(crate) fn pieces(&self, stage: Stage) -> Vec<Piece> {
        let mut found = Vec::from(match self.crown {
            Crown::Pitched => &[Piece::Roof, Piece::Chimney][..],
            Crown::Spire => &[Piece::Roof, Piece::Chimney, Piece::Spire],
            Crown::Turret if self.is_castle => &[Piece::Roof, Piece::Turret],
            Crown::Turret => &[Piece::Roof, Piece::Chimney, Piece::Turret],
            Crown::Battlements => &[Piece::Roof, Piece::Battlements],
            Crown::LeanTo(_) => &[Piece::Roof, Piece::Chimney, Piece::LeanTo],
            Crown::Terrace(_) => &[Piece::Roof, Piece::Terrace],
        });
        for (_, _, front) in self.fronts() {
            found.extend_from_slice(match front {
                Front::Arch => &[Piece::Arch],
                Front::Door | Front::Ladder { .. } | Front::Gateway { is_afloat: false } => &[Piece::Door],
                Front::Gateway { is_afloat: true } => &[Piece::Arch],
                Front::Window { flowers: Some(from) } if stage >= from => &[Piece::Window, Piece::FlowerBox],
                Front::Window { .. } | Front::Porthole | Front::Slit | Front::Bell | Front::Clock => &[Piece::Window],
                Front::Balcony => &[Piece::Balcony],
                Front::BridgeDoor => &[Piece::Bridge],
                Front::RoofDoor | Front::StairDoor | Front::Blank => &[],
            });
        }
        found.extend(self.gaps.iter().map(|gap| match gap.support {
            Support::Vault(_) => Piece::Vault,
            Support::Overhang(_) => Piece::Overhang,
            Support::Arcade(_) => Piece::Arcade,
            Support::Stilts => Piece::Stilts,
        }));
        let others = [
            (Piece::Window, self.attic_windows().next().is_some()),
            (Piece::Dock, self.dock.is_some()),
            (Piece::Ridge, self.crown == Crown::Pitched && self.roof.joined.contains(&true)),
            (Piece::Stair, self.stair.is_some()),
        ];
        found.extend(others.into_iter().filter(|&(_, present)| present).map(|(piece, _)| piece));
        found
    }
}
