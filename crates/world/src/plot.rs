//! All that is stored about one cell.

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

/// One to [`MAX_FLOORS`] floors, without gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub(crate) floors: Vec<Colour>,
    laid: Moment,
    /// The Round in which the island built it, or `None` if the player did.
    pub round: Option<u32>,
}

impl Column {
    /// A player's column whose first brick was laid at `laid`, or `None` if there are no floors or too many.
    pub fn new(floors: Vec<Colour>, laid: Moment) -> Option<Self> {
        (1..=MAX_FLOORS).contains(&floors.len()).then_some(Self { floors, laid, round: None })
    }

    /// The colour of each floor, from the ground up.
    pub fn floors(&self) -> &[Colour] {
        &self.floors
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
    /// Whether a player's column may take its place.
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

    /// Whether it carries no column and no structure.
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
