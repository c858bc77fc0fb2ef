//! The twenty changes, and what each does to a cell. [`crate::rules`] says when each is legal.

use ivyholm_grid::{Cell, Dice, mix};

use crate::rules::Unmet;
use crate::{Colour, Column, Ground, Island, Keeper, Moment, Plot, Species, Structure, StructureKind, Trade, director};

named_enum! {
    /// Something that an island does to one cell.
    pub enum Change {
        Land = "land", Meadow = "meadow", Rock = "rock", Forest = "forest", Tree = "tree", House = "house", Path = "path",
        Field = "field", Garden = "garden", Well = "well", Jetty = "jetty", Boat = "boat", Harbour = "harbour",
        Lighthouse = "lighthouse", Library = "library", Windmill = "windmill", Market = "market", Ruin = "ruin",
        Inhabitant = "inhabitant", Animal = "animal",
    }
}

impl Change {
    /// The structure that it makes.
    pub fn structure(self) -> Option<StructureKind> {
        Some(match self {
            Self::Tree => StructureKind::Tree,
            Self::Path => StructureKind::Path,
            Self::Field => StructureKind::Field,
            Self::Garden => StructureKind::Garden,
            Self::Well => StructureKind::Well,
            Self::Jetty => StructureKind::Jetty,
            Self::Boat => StructureKind::Boat,
            Self::Harbour => StructureKind::Harbour,
            Self::Lighthouse => StructureKind::Lighthouse,
            Self::Library => StructureKind::Library,
            Self::Windmill => StructureKind::Windmill,
            Self::Market => StructureKind::Market,
            Self::Ruin => StructureKind::Ruin,
            Self::Land | Self::Meadow | Self::Rock | Self::Forest | Self::House | Self::Inhabitant | Self::Animal => {
                return None;
            }
        })
    }

    /// The trades or species that it can bring. Other changes have none.
    pub fn varieties(self) -> Vec<Variety> {
        match self {
            Self::Inhabitant => Trade::ALL.iter().copied().map(Variety::Trade).collect(),
            Self::Animal => Species::ALL.iter().copied().map(Variety::Species).collect(),
            _ => Vec::new(),
        }
    }
}

/// What an inhabitant or an animal comes as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variety {
    /// An inhabitant's.
    Trade(Trade),
    /// An animal's.
    Species(Species),
}

impl Variety {
    /// The trade's or the species' name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Trade(trade) => trade.name(),
            Self::Species(species) => species.name(),
        }
    }

    /// The trade or species with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Trade::from_name(name).map(Self::Trade).or(Species::from_name(name).map(Self::Species))
    }
}

/// A change in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What.
    pub change: Change,
    /// Where.
    pub cell: Cell,
    /// For an inhabitant or an animal. Without one, the director picks.
    pub variety: Option<Variety>,
}

impl Choice {
    /// A change whose variety, if it needs one, is left to the director.
    pub fn new(change: Change, cell: Cell) -> Self {
        Self { change, cell, variety: None }
    }
}

/// The day on which a turn is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day {
    /// The sea's seed.
    pub seed: u64,
    /// The Round.
    pub round: u32,
    /// When the day began.
    pub dawn: Moment,
}

impl Day {
    /// The draws for one purpose. They follow from the seed, the Round and the island, so restarting never rerolls.
    pub(crate) fn dice(self, island: &Island, purpose: &str) -> Dice {
        Dice::new(purpose.bytes().map(u64::from).fold(self.lot(island), mix))
    }

    /// It goes by the island's id and not by its seed, which a copy shares with its original.
    pub(crate) fn lot(self, island: &Island) -> u64 {
        mix(mix(self.seed, self.round.into()), mix(self.seed, island.id.0.into()))
    }
}

impl Island {
    /// Makes a change if it is legal, and returns it with its variety settled.
    pub fn make(&mut self, choice: Choice, day: Day) -> Result<Choice, Unmet> {
        let Choice { change, cell, variety } = choice;
        change.rule().check(self, cell, variety)?;
        let variety = variety.or_else(|| director::variety(self, change, cell, day));
        let plot = self.plot(cell).clone();
        let ground = |ground| Plot { ground, cleared: day.dawn, ..plot.clone() };
        let plot = match (change, variety) {
            (_, Some(Variety::Trade(trade))) => {
                self.add_inhabitant(cell, trade, day);
                plot
            }
            (_, Some(Variety::Species(species))) => {
                self.add_animal(cell, species, day);
                plot
            }
            (Change::Land, _) => Plot { raised: day.round, ..ground(Ground::Sand) },
            (Change::Meadow, _) => ground(Ground::Meadow),
            (Change::Rock, _) => ground(Ground::Rock),
            (Change::Forest, _) => ground(Ground::Forest),
            (Change::House, _) => Plot { column: self.cottage(cell, day), ..plot },
            _ => Plot {
                structure: change.structure().map(|kind| Structure { kind, since: day.dawn, round: day.round }),
                ..plot
            },
        };
        self.set_plot(cell, plot);
        self.make_way(cell);
        Ok(Choice { change, cell, variety })
    }

    /// A wild island builds in a few colours of its own. A player's builds low and white, so that their town stands out.
    fn cottage(&self, cell: Cell, day: Day) -> Option<Column> {
        const CUSTOMS: [[u8; 6]; 6] = [
            [14, 14, 0, 1, 2, 8],
            [14, 14, 14, 8, 9, 7],
            [12, 12, 2, 14, 3, 13],
            [11, 14, 6, 2, 10, 8],
            [1, 2, 13, 0, 14, 4],
            [14, 4, 5, 2, 13, 0],
        ];
        let lot = mix(self.seed(), cell.index() as u64 + 100);
        let colour = Colour::new(CUSTOMS[(mix(self.seed(), 7) % 6) as usize][(lot % 6) as usize])?;
        let floors = match self.keeper {
            Keeper::Player => vec![Colour::CREAM],
            Keeper::Wild => vec![colour; 1 + (lot >> 32) as usize % 3 / 2],
        };
        let mut column = Column::new(floors, day.dawn)?;
        column.round = Some(day.round);
        Some(column)
    }
}
