//! What a cell holds, as bits. Rules and the director search the whole map many times a turn, and read only these.

use crate::{Ground, Plot, Shape, StructureKind};

/// Gives each flag the next bit, so that no two can share one and too many do not compile. The rules read best with
/// the bare names, so each is a constant of the module too.
macro_rules! cell_flags {
    ($($(#[doc = $about:literal])* $name:ident,)+) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "they only number the constants")]
        enum Bit { $($name,)+ }

        bitflags::bitflags! {
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub(crate) struct CellFlags: u32 { $(const $name = 1 << Bit::$name as u32;)+ }
        }

        $($(#[doc = $about])* pub(crate) const $name: CellFlags = CellFlags::$name;)+
    };
}

cell_flags! {
    WATER, SAND, MEADOW, ROCK, FOREST,
    TREE, PATH, FIELD, GARDEN, WELL, JETTY, BOAT, HARBOUR, LIGHTHOUSE, LIBRARY, WINDMILL, MARKET, RUIN,
    LAND, HOUSE, PLAYERS_HOUSE, FREE, PAVED,
    /// Paving on dry land.
    STREET,
    /// A house of the player's, or ground that they shaped.
    PLAYERS_WORK,
    /// Free water.
    OPEN_WATER,
    /// Free meadow that no woods will take.
    PASTURE,
    /// Free meadow that woods will take.
    SEEDBED,
    ANIMAL,
    /// A house with at least one inhabitant.
    LIVED_IN,
    /// A house with two.
    FULL,
}

/// The flags that follow from who lives where, and not from the plot.
pub(crate) const LIFE: CellFlags = ANIMAL.union(LIVED_IN).union(FULL);
/// All that a path may lead to.
pub(crate) const DESTINATION: CellFlags =
    HOUSE.union(WELL).union(JETTY).union(HARBOUR).union(LIGHTHOUSE).union(LIBRARY).union(WINDMILL).union(MARKET);
/// Where a rule asks for a path, paving will do.
pub(crate) const WAY: CellFlags = PATH.union(PAVED);
/// All that must keep its way to the open sea.
pub(crate) const SEAFARING: CellFlags = JETTY.union(BOAT).union(HARBOUR).union(LIGHTHOUSE);

impl CellFlags {
    pub(crate) fn ground(ground: Ground) -> Self {
        match ground {
            Ground::Water => WATER,
            Ground::Sand => SAND,
            Ground::Meadow => MEADOW,
            Ground::Rock => ROCK,
            Ground::Forest => FOREST,
        }
    }

    pub(crate) fn structure(kind: StructureKind) -> Self {
        match kind {
            StructureKind::Tree => TREE,
            StructureKind::Path => PATH,
            StructureKind::Field => FIELD,
            StructureKind::Garden => GARDEN,
            StructureKind::Well => WELL,
            StructureKind::Jetty => JETTY,
            StructureKind::Boat => BOAT,
            StructureKind::Harbour => HARBOUR,
            StructureKind::Lighthouse => LIGHTHOUSE,
            StructureKind::Library => LIBRARY,
            StructureKind::Windmill => WINDMILL,
            StructureKind::Market => MARKET,
            StructureKind::Ruin => RUIN,
        }
    }

    pub(crate) fn of(plot: &Plot, shape: Shape, is_wooded: bool) -> Self {
        let is_vacant = plot.is_free() && shape.is_open();
        let is_free = |ground| is_vacant && plot.ground == ground;
        let is_players = plot.column.as_ref().is_some_and(|column| column.round.is_none());
        Self::ground(plot.ground)
            | plot.structure.map_or(Self::empty(), |structure| Self::structure(structure.kind))
            | LAND.when(plot.ground.is_land())
            | HOUSE.when(plot.column.is_some())
            | PLAYERS_HOUSE.when(is_players)
            | PLAYERS_WORK.when(is_players || shape.since().is_some())
            | PAVED.when(shape.is_paved())
            | STREET.when(shape.is_paved() && !shape.is_canal() && plot.ground.is_land())
            | FREE.when(is_vacant)
            | OPEN_WATER.when(is_free(Ground::Water))
            | if is_wooded { SEEDBED } else { PASTURE }.when(is_free(Ground::Meadow))
    }

    pub(crate) fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::empty() }
    }

    /// These flags, with those among `which` taken from `fresh`.
    pub(crate) fn replacing(self, which: Self, fresh: Self) -> Self {
        (self - which) | (fresh & which)
    }

    /// The number of each flag's bit. Unlike `iter`, it does not try the flags that are not set.
    pub(crate) fn places(self) -> impl Iterator<Item = usize> {
        let rest = std::iter::successors(Some(self.bits()), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }
}
