//! What is stored about one cell, apart from its [`Shape`](crate::Shape).

use crate::Moment;

/// The most floors that a column holds.
pub const MAX_FLOORS: usize = 8;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    /// The sea. It stays water under a column's footing.
    #[default]
    Water,
    /// New land, and beaches.
    Sand,
    /// Grass, where woods come by themselves.
    Meadow,
    /// Bare stone.
    Rock,
    /// Old, close woodland.
    Forest,
}

impl Ground {
    /// Whether this is anything but water.
    pub fn is_land(self) -> bool {
        self != Self::Water
    }

    /// The name used in JSON and in message keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Water => "water",
            Self::Sand => "sand",
            Self::Meadow => "meadow",
            Self::Rock => "rock",
            Self::Forest => "forest",
        }
    }
}

/// One of the colour schemes that a floor can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(u8);

impl Colour {
    /// How many schemes there are.
    pub const COUNT: u8 = 16;
    pub(crate) const CREAM: Self = Self(14);

    /// The scheme with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (number < Self::COUNT).then_some(Self(number))
    }

    /// Every scheme, by number.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The scheme's number.
    pub fn number(self) -> u8 {
        self.0
    }
}

/// One to [`MAX_FLOORS`] storeys, each a floor or a gap. The top one is a floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    floors: Vec<Colour>,
    /// A bit for each storey that has one of those.
    filled: u8,
    laid: Moment,
    /// The Round in which the island built it, or `None` if the player did.
    pub round: Option<u32>,
}

impl Column {
    /// A player's column whose first brick was laid at `laid`, or `None` if there are no floors or too many.
    pub fn new(floors: Vec<Colour>, laid: Moment) -> Option<Self> {
        let filled = u8::MAX.checked_shr(MAX_FLOORS.checked_sub(floors.len())? as u32)?;
        Some(Self { floors, filled, laid, round: None })
    }

    /// The same from a colour or a gap for each storey, or `None` if there are too many or the top one is a gap.
    pub fn with_gaps(storeys: &[Option<Colour>], laid: Moment) -> Option<Self> {
        let filled = storeys.iter().rev().fold(0, |filled: u8, storey| filled << 1 | u8::from(storey.is_some()));
        (storeys.len() <= MAX_FLOORS && storeys.last()?.is_some()).then(|| Self {
            floors: storeys.iter().flatten().copied().collect(),
            filled,
            laid,
            round: None,
        })
    }

    /// The colour of each floor, from the ground up. Gaps are left out.
    pub fn floors(&self) -> &[Colour] {
        &self.floors
    }

    /// A bit for each storey that has a floor, with the ground floor's lowest.
    pub fn filled(&self) -> u8 {
        self.filled
    }

    /// How many storeys it has, gaps included.
    pub fn storey_count(&self) -> usize {
        (u8::BITS - self.filled.leading_zeros()) as usize
    }

    /// The colour of the floor on a storey, counted from 0, if there is one.
    pub fn floor(&self, storey: usize) -> Option<Colour> {
        let is_filled = storey < MAX_FLOORS && self.filled >> storey & 1 == 1;
        is_filled.then(|| self.floors[(self.filled & ((1 << storey) - 1)).count_ones() as usize])
    }

    /// A colour or a gap for each storey, from the ground up.
    pub fn storeys(&self) -> Vec<Option<Colour>> {
        (0..self.storey_count()).map(|storey| self.floor(storey)).collect()
    }

    /// The same house with other storeys, less any gaps on top. `None` if no floor is left.
    pub(crate) fn rebuilt(&self, storeys: &[Option<Colour>]) -> Option<Self> {
        let top = storeys.iter().rposition(Option::is_some)?;
        Some(Self { round: self.round, ..Self::with_gaps(&storeys[..=top], self.laid)? })
    }

    /// Whether it is one of the island's whitewashed cottages, which are thatched.
    #[doc(hidden)]
    pub fn is_thatched(&self) -> bool {
        self.round.is_some() && self.floors == [Colour::CREAM]
    }

    /// When the first brick was laid.
    pub fn laid(&self) -> Moment {
        self.laid
    }
}

named_enum! {
    /// The kinds of thing that the island puts on a cell. Each has the name of the change that makes it.
    pub enum StructureKind {
        Tree = "tree", Path = "path", Field = "field", Garden = "garden", Well = "well", Jetty = "jetty", Boat = "boat",
        Harbour = "harbour", Lighthouse = "lighthouse", Library = "library", Windmill = "windmill", Market = "market",
        Ruin = "ruin",
    }
}

impl StructureKind {
    /// Whether a player's column, paving or canal may take its place.
    pub fn gives_way(self) -> bool {
        matches!(self, Self::Tree | Self::Path | Self::Field | Self::Garden)
    }
}

/// Something that the island put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Structure {
    /// What it is.
    pub kind: StructureKind,
    /// When it came.
    pub since: Moment,
    /// The Round in which it came.
    pub round: u32,
}

/// One cell. It never holds both a column and a structure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plot {
    /// What the cell is made of.
    pub ground: Ground,
    /// The house on it.
    pub column: Option<Column>,
    /// What the island put on it.
    pub structure: Option<Structure>,
    /// When wild growth last started afresh here. Always zero on water, where nothing grows.
    pub cleared: Moment,
    /// The Round in which it rose from the sea. Always zero on water.
    pub raised: u32,
}

impl Plot {
    /// The colour of each floor, from the ground up; empty without a column.
    pub fn floors(&self) -> &[Colour] {
        self.column.as_ref().map_or(&[], Column::floors)
    }

    /// A colour or a gap for each storey; empty without a column.
    pub fn storeys(&self) -> Vec<Option<Colour>> {
        self.column.as_ref().map_or_else(Vec::new, Column::storeys)
    }

    /// The same plot, with its wild growth starting afresh.
    pub(crate) fn cleared_at(self, now: Moment) -> Self {
        Self { cleared: if self.ground.is_land() { now } else { Moment::default() }, ..self }
    }

    /// Whether it carries no column and no structure. [`Island::is_free`](crate::Island::is_free) knows of paving too.
    pub fn is_free(&self) -> bool {
        self.column.is_none() && self.structure.is_none()
    }

    /// When whatever grows here began to: the column's ivy, the structure, or else the wild.
    pub fn growing_since(&self) -> Moment {
        self.column
            .as_ref()
            .map(Column::laid)
            .or(self.structure.map(|structure| structure.since))
            .unwrap_or(self.cleared)
    }
}
