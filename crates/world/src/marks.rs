//! What a cell holds, as bits. Rules and the director search the whole map many times a turn, and read only these.

use std::ops::BitOr;

use crate::{Ground, Plot, StructureKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(u32);

pub(crate) const WATER: Marks = Marks::ground(Ground::Water);
pub(crate) const SAND: Marks = Marks::ground(Ground::Sand);
pub(crate) const MEADOW: Marks = Marks::ground(Ground::Meadow);
pub(crate) const ROCK: Marks = Marks::ground(Ground::Rock);
pub(crate) const FOREST: Marks = Marks::ground(Ground::Forest);
pub(crate) const TREE: Marks = Marks::structure(StructureKind::Tree);
pub(crate) const PATH: Marks = Marks::structure(StructureKind::Path);
pub(crate) const FIELD: Marks = Marks::structure(StructureKind::Field);
pub(crate) const GARDEN: Marks = Marks::structure(StructureKind::Garden);
pub(crate) const WELL: Marks = Marks::structure(StructureKind::Well);
pub(crate) const JETTY: Marks = Marks::structure(StructureKind::Jetty);
pub(crate) const BOAT: Marks = Marks::structure(StructureKind::Boat);
pub(crate) const HARBOUR: Marks = Marks::structure(StructureKind::Harbour);
pub(crate) const LIGHTHOUSE: Marks = Marks::structure(StructureKind::Lighthouse);
pub(crate) const LIBRARY: Marks = Marks::structure(StructureKind::Library);
pub(crate) const WINDMILL: Marks = Marks::structure(StructureKind::Windmill);
pub(crate) const MARKET: Marks = Marks::structure(StructureKind::Market);
pub(crate) const RUIN: Marks = Marks::structure(StructureKind::Ruin);
pub(crate) const LAND: Marks = Marks(1 << 20);
pub(crate) const HOUSE: Marks = Marks(1 << 21);
pub(crate) const PLAYERS_HOUSE: Marks = Marks(1 << 22);
pub(crate) const FREE: Marks = Marks(1 << 23);
/// Free water.
pub(crate) const OPEN_WATER: Marks = Marks(1 << 24);
/// Free meadow that no woods will take.
pub(crate) const PASTURE: Marks = Marks(1 << 25);
/// Free meadow that woods will take.
pub(crate) const SEEDBED: Marks = Marks(1 << 26);
pub(crate) const ANIMAL: Marks = Marks(1 << 27);
/// A house with at least one inhabitant.
pub(crate) const LIVED_IN: Marks = Marks(1 << 28);
/// A house with two.
pub(crate) const FULL: Marks = Marks(1 << 29);

/// The marks that follow from who lives where, and not from the plot.
pub(crate) const LIFE: Marks = Marks(ANIMAL.0 | LIVED_IN.0 | FULL.0);
/// All that a path may lead to.
pub(crate) const DESTINATION: Marks =
    Marks(HOUSE.0 | WELL.0 | JETTY.0 | HARBOUR.0 | LIGHTHOUSE.0 | LIBRARY.0 | WINDMILL.0 | MARKET.0);
/// All that must keep its way to the open sea.
pub(crate) const SEAFARING: Marks = Marks(JETTY.0 | BOAT.0 | HARBOUR.0 | LIGHTHOUSE.0);

impl Marks {
    pub(crate) const fn ground(ground: Ground) -> Self {
        Self(1 << ground as u32)
    }

    pub(crate) const fn structure(kind: StructureKind) -> Self {
        Self(1 << (5 + kind as u32))
    }

    pub(crate) fn of(plot: &Plot, is_wooded: bool) -> Self {
        let is_free = |ground| plot.is_free() && plot.ground == ground;
        Self::ground(plot.ground)
            | plot.structure.map_or(Self(0), |structure| Self::structure(structure.kind))
            | LAND.when(plot.ground.is_land())
            | HOUSE.when(plot.column.is_some())
            | PLAYERS_HOUSE.when(plot.column.as_ref().is_some_and(|column| column.round.is_none()))
            | FREE.when(plot.is_free())
            | OPEN_WATER.when(is_free(Ground::Water))
            | if is_wooded { SEEDBED } else { PASTURE }.when(is_free(Ground::Meadow))
    }

    /// `|`, for constants.
    pub(crate) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn when(self, holds: bool) -> Self {
        if holds { self } else { Self(0) }
    }

    pub(crate) fn any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    /// These marks, with those among `which` taken from `fresh`.
    pub(crate) fn replacing(self, which: Self, fresh: Self) -> Self {
        Self(self.0 & !which.0 | fresh.0 & which.0)
    }

    pub(crate) fn bits(self) -> impl Iterator<Item = usize> {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.or(other)
    }
}
