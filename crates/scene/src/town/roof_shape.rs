//! The shape of a roof: a fan of eight triangles from the cell's centre to its corners and edge midpoints.
//!
//! Each point's level and place follow only from what the cells that share it can all see, so roofs close at every
//! junction without a table of cases.

use glam::Vec3;

use crate::site::{Site, level};

pub(super) const OVERHANG: f32 = 0.055;
pub(super) const THICKNESS: f32 = 0.045;
/// The height of each level above the top of the walls: the eaves, a ridge, and the top of a block.
pub(crate) const RISE: [f32; 3] = [0.04, 0.47, 0.82];

/// Levels index [`RISE`].
#[derive(PartialEq)]
pub(super) struct RoofShape {
    /// Sides with an equally tall column over them.
    pub joined: [bool; 4],
    pub corners: [usize; 4],
    pub mids: [usize; 4],
    pub centre: usize,
}

/// The points of a roof's upper surface.
#[derive(PartialEq)]
pub(super) struct Surface {
    pub corners: [Vec3; 4],
    pub mids: [Vec3; 4],
    pub centre: Vec3,
}

fn shares_roof(site: Site, other: Site) -> bool {
    site.is_as_tall_as(other) && !other.is_castle()
}

impl RoofShape {
    pub(super) fn of(site: Site) -> Self {
        Self::among(site, |other| shares_roof(site, other))
    }

    /// The same but for any battlements beside it, which take two more rings to tell.
    pub(super) fn by_tops(site: Site) -> Self {
        Self::among(site, |other| site.is_as_tall_as(other))
    }

    fn among(site: Site, is_joined: impl Fn(Site) -> bool) -> Self {
        let joined = [0, 1, 2, 3].map(|side| site.across(side).is_some_and(&is_joined));
        let inner = [0, 1, 2, 3].map(|corner| joined[corner] && site.at_corner(corner).all(&is_joined));
        let length = |side| site.edge(side).length + site.edge(side + 2).length;
        let mids = [0, 1, 2, 3].map(|side| match joined.iter().filter(|&&joined| joined).count() {
            _ if joined[side] => 1 + usize::from(inner[side] && inner[(side + 1) % 4]),
            0 => usize::from(side % 2 == usize::from(length(0) >= length(1))),
            1 => usize::from(joined[(side + 2) % 4]),
            _ => 0,
        });
        let corners = inner.map(|inner| 2 * usize::from(inner));
        Self { joined, corners, mids, centre: 1 + usize::from(inner == [true; 4]) }
    }

    /// Whether the ridge ends over this side, with the wall carried up to it.
    pub(super) fn is_gable(&self, side: usize) -> bool {
        !self.joined[side] && self.mids[side] == 1
    }

    /// A crease along a shared edge is capped by a cell that slopes down from it, the lower number if both do.
    pub(super) fn caps_shared_crease(&self, site: Site, side: usize) -> bool {
        let is_mine = |other: Site| site.cell < other.cell || Self::by_tops(other).centre == 2;
        self.mids[side] == 2 && self.centre == 1 && site.across(side).is_some_and(is_mine)
    }

    pub(super) fn surface(&self, site: Site) -> Surface {
        let (height, outline) = (site.height(), site.outline());
        let z = |rise: usize| level(height) + RISE[rise];
        let eaves = [0, 1, 2, 3].map(|i| {
            outline[i] + site.mitre(i, |other| other.cell == site.cell || shares_roof(site, other)) * OVERHANG
        });
        let mid = |side: usize| {
            let ends = if self.joined[side] { &outline } else { &eaves };
            ((ends[side] + ends[(side + 1) % 4]) / 2.0).extend(z(self.mids[side]))
        };
        Surface {
            corners: [0, 1, 2, 3].map(|i| eaves[i].extend(z(self.corners[i]))),
            mids: [0, 1, 2, 3].map(mid),
            centre: site.centre().extend(z(self.centre)),
        }
    }
}

impl Surface {
    /// Two triangles for each side, each starting at the centre.
    pub(super) fn triangles(&self) -> [[Vec3; 3]; 8] {
        let rim = |i: usize| if i.is_multiple_of(2) { self.corners[i / 2 % 4] } else { self.mids[i / 2] };
        std::array::from_fn(|i| [self.centre, rim(i), rim(i + 1)])
    }
}
