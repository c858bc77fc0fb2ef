//! The spots that a cell is cut into, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use glam::Vec2;

/// It is odd, so that the narrowest steps and jetties have a row of spots down their middle.
pub(super) const ACROSS: usize = 7;
pub(super) const COUNT: usize = ACROSS * ACROSS;

/// The spot so many along a side of its cell, and so many in from there.
pub(super) fn from_side(side: usize, along: usize, inward: usize) -> usize {
    const LAST: usize = ACROSS - 1;
    let (x, y) =
        [(along, inward), (LAST - inward, along), (LAST - along, LAST - inward), (inward, LAST - along)][side % 4];
    y * ACROSS + x
}

/// The middle of a spot, counted in spots from the cell's first corner.
pub(super) fn middle(spot: usize) -> Vec2 {
    Vec2::new((spot % ACROSS) as f32, (spot / ACROSS) as f32) + 0.5
}

/// The spot that holds a place which is counted in that way, or the nearest to one outside.
pub(super) fn holding(place: Vec2) -> usize {
    (place.y as usize).min(ACROSS - 1) * ACROSS + (place.x as usize).min(ACROSS - 1)
}

/// Some of a cell's spots.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Spots(u64);

impl Spots {
    pub(crate) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << COUNT) - 1);
    const FIRST_COLUMN: u64 = Self::ALL.0 / ((1 << ACROSS) - 1);
    const LAST_COLUMN: u64 = Self::FIRST_COLUMN << (ACROSS - 1);
    pub(super) const BORDER: Self = Self(Self::FIRST_COLUMN | Self::LAST_COLUMN | 0x7f | 0x7f << (COUNT - ACROSS));

    pub(super) fn one(spot: usize) -> Self {
        Self(1 << spot)
    }

    pub(super) fn has(self, spot: usize) -> bool {
        self.0 >> spot & 1 == 1
    }

    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn each(self) -> impl Iterator<Item = usize> {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }

    pub(super) fn nearest(self, place: Vec2) -> Option<usize> {
        self.each().min_by_key(|&spot| middle(spot).distance_squared(place).to_bits())
    }

    fn widened(self) -> Self {
        Self(self.0 | (self.0 & !Self::LAST_COLUMN) << 1 | (self.0 & !Self::FIRST_COLUMN) >> 1)
    }

    fn deepened(self) -> Self {
        Self(self.0 | self.0 << ACROSS | self.0 >> ACROSS) & Self::ALL
    }

    /// With those that share a side with one of them.
    pub(super) fn spread(self) -> Self {
        self.widened() | self.deepened()
    }

    /// With those that touch one of them at all.
    pub(super) fn swollen(self) -> Self {
        self.widened().deepened()
    }

    /// Those that hang together with one.
    pub(super) fn joined_to(self, spot: usize) -> Self {
        let mut joined = Self::one(spot);
        while joined.spread() & self != joined {
            joined = joined.spread() & self;
        }
        joined
    }
}

impl BitAnd for Spots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Spots {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Spots {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Between points of the world and places in one cell, which are counted in spots.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Patchwork {
    origin: Vec2,
    across: Vec2,
    up: Vec2,
    /// How far the cell is from being a parallelogram.
    twist: Vec2,
}

impl Patchwork {
    pub(super) fn of([a, b, c, d]: [Vec2; 4]) -> Self {
        let spots = ACROSS as f32;
        Self { origin: a, across: (b - a) / spots, up: (d - a) / spots, twist: (a - b + c - d) / (spots * spots) }
    }

    pub(super) fn outward(&self, place: Vec2) -> Vec2 {
        self.origin + self.across * place.x + (self.up + self.twist * place.x) * place.y
    }

    /// A step of one spot each way from a place.
    fn axes(&self, place: Vec2) -> [Vec2; 2] {
        [self.across + self.twist * place.y, self.up + self.twist * place.x]
    }

    /// By Newton's method. It is exact enough in and near the cell, and further off still on the right side of it.
    pub(super) fn inward(&self, point: Vec2) -> Vec2 {
        let mut place = Vec2::splat(ACROSS as f32 / 2.0);
        for _ in 0..2 {
            place = place.clamp(Vec2::NEG_ONE, Vec2::splat(ACROSS as f32 + 1.0));
            let ([across, up], miss) = (self.axes(place), point - self.outward(place));
            place += Vec2::new(miss.perp_dot(up), across.perp_dot(miss)) / across.perp_dot(up);
        }
        place
    }

    /// The spots that come within a distance of a point.
    pub(super) fn around(&self, point: Vec2, distance: f32) -> Spots {
        let place = self.inward(point);
        // Outside a cell that tapers, its axes soon shrink to nothing.
        let [across, up] = self.axes(place.clamp(Vec2::ZERO, Vec2::splat(ACROSS as f32)));
        let reach = Vec2::new(up.length(), across.length()) * (distance / across.perp_dot(up).abs());
        let (low, high) = (place - reach, place + reach);
        if high.min_element() < 0.0 || low.max_element() >= ACROSS as f32 {
            return Spots::NONE;
        }
        let (first, last) = (holding(low), holding(high));
        let row = (2 << (last % ACROSS)) - (1 << (first % ACROSS));
        Spots((first / ACROSS..=last / ACROSS).fold(0, |spots, y| spots | row << (y * ACROSS)))
    }
}
