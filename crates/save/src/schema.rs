//! Version 1 of the saved types. They stand apart from the world's, so that a refactoring cannot change the format.

use ivyholm_grid::{Cell, Grid};
use ivyholm_world as world;
use ivyholm_world::Moment;
use serde::{Deserialize, Serialize};

/// Steps of undo, and of redo, that survive a restart.
const STEPS_KEPT: usize = 200;
/// No true time is further from zero. Holding to it keeps the world's sums from overflowing.
const TIME_LIMIT: u64 = 1 << 48;
const DAY_LIMIT: u32 = 1 << 30;

/// What is wrong with a save that parsed.
pub(crate) type Fault = &'static str;

#[derive(Serialize, Deserialize)]
pub(crate) struct Sea {
    seed: u64,
    pub clock: Clock,
    last_seen: i64,
    current: usize,
    islands: Vec<Island>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Clock {
    now: i64,
    pub day: u32,
    days_due: u32,
    date: i64,
    last_reading: Option<i64>,
    furthest_reading: i64,
}

#[derive(Serialize, Deserialize)]
struct Island {
    #[serde(flatten)]
    state: IslandState,
    done: Vec<Step>,
    undone: Vec<Step>,
}

/// An island without its undo history.
#[derive(Serialize, Deserialize)]
pub(crate) struct IslandState {
    name: String,
    seed: u64,
    /// Bare water is left out.
    plots: Vec<(usize, Plot)>,
}

#[derive(Serialize, Deserialize)]
struct Step {
    cell: usize,
    before: Plot,
    after: Plot,
}

#[derive(Serialize, Deserialize)]
struct Plot {
    ground: Ground,
    cleared: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<Column>,
    #[serde(skip_serializing_if = "Option::is_none")]
    structure: Option<Structure>,
}

#[derive(Serialize, Deserialize)]
struct Column {
    floors: Vec<u8>,
    laid: i64,
}

#[derive(Serialize, Deserialize)]
struct Structure {
    kind: StructureKind,
    since: i64,
}

/// Declares the saved twin of one of the world's plain enums. The names in it are the format.
macro_rules! saved_enum {
    ($name:ident: $($variant:ident),+) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        enum $name { $($variant),+ }

        impl From<ivyholm_world::$name> for $name {
            fn from(live: ivyholm_world::$name) -> Self {
                match live { $(ivyholm_world::$name::$variant => Self::$variant),+ }
            }
        }

        impl From<$name> for ivyholm_world::$name {
            fn from(saved: $name) -> Self {
                match saved { $($name::$variant => Self::$variant),+ }
            }
        }
    };
}

saved_enum!(Ground: Water, Sand, Meadow, Rock, Forest);
saved_enum!(StructureKind: Tree);

fn time(value: i64) -> Result<i64, Fault> {
    if value.unsigned_abs() < TIME_LIMIT { Ok(value) } else { Err("a time is out of range") }
}

fn moment(value: i64) -> Result<Moment, Fault> {
    time(value).map(Moment)
}

fn buildable(number: usize) -> Result<Cell, Fault> {
    let grid = Grid::organic();
    grid.cell(number).filter(|&cell| !grid.in_margin(cell)).ok_or("a cell lies outside the island")
}

impl Sea {
    pub(crate) fn of(sea: &world::Sea) -> Self {
        let world::Clock { now, day, days_due, date, last_reading, furthest_reading } = sea.clock;
        Self {
            seed: sea.seed,
            clock: Clock { now: now.0, day, days_due, date, last_reading, furthest_reading },
            last_seen: sea.last_seen.0,
            current: sea.current(),
            islands: sea.islands().iter().map(Island::of).collect(),
        }
    }

    pub(crate) fn restore(self) -> Result<world::Sea, Fault> {
        let Clock { now, day, days_due, date, last_reading, furthest_reading } = self.clock;
        if day.max(days_due) > DAY_LIMIT {
            return Err("a count of days is out of range");
        }
        let clock = world::Clock {
            now: moment(now)?,
            day,
            days_due,
            date: time(date)?,
            last_reading: last_reading.map(time).transpose()?,
            furthest_reading: time(furthest_reading)?,
        };
        if self.islands.len() > world::Sea::MOST_ISLANDS {
            return Err("it holds too many islands");
        }
        let islands = self.islands.into_iter().map(Island::restore).collect::<Result<_, _>>()?;
        world::Sea::from_parts(self.seed, clock, moment(self.last_seen)?, islands, self.current)
            .ok_or("the player's island is missing")
    }
}

impl Island {
    fn of(island: &world::Island) -> Self {
        let newest =
            |steps: &[world::Step]| steps[steps.len().saturating_sub(STEPS_KEPT)..].iter().map(Step::of).collect();
        Self {
            state: IslandState::of(island),
            done: newest(&island.history.done),
            undone: newest(&island.history.undone),
        }
    }

    fn restore(self) -> Result<world::Island, Fault> {
        let mut island = world::Island::empty(Grid::organic(), self.state.name, self.state.seed);
        for (number, plot) in self.state.plots {
            island.set_plot(buildable(number)?, plot.restore()?);
        }
        let restore = |steps: Vec<Step>| steps.into_iter().map(Step::restore).collect::<Result<_, _>>();
        island.history = world::History { done: restore(self.done)?, undone: restore(self.undone)? };
        Ok(island)
    }
}

impl IslandState {
    pub(crate) fn of(island: &world::Island) -> Self {
        let used = island.plots().filter(|(_, plot)| **plot != world::Plot::default());
        Self {
            name: island.name.clone(),
            seed: island.seed(),
            plots: used.map(|(cell, plot)| (cell.index(), Plot::of(plot))).collect(),
        }
    }
}

impl Step {
    fn of(step: &world::Step) -> Self {
        Self { cell: step.cell.index(), before: Plot::of(&step.before), after: Plot::of(&step.after) }
    }

    fn restore(self) -> Result<world::Step, Fault> {
        Ok(world::Step { cell: buildable(self.cell)?, before: self.before.restore()?, after: self.after.restore()? })
    }
}

impl Plot {
    fn of(plot: &world::Plot) -> Self {
        let column = |column: &world::Column| Column {
            floors: column.floors().iter().map(|colour| colour.number()).collect(),
            laid: column.laid().0,
        };
        Self {
            ground: plot.ground.into(),
            cleared: plot.cleared.0,
            column: plot.column.as_ref().map(column),
            structure: plot
                .structure
                .map(|structure| Structure { kind: structure.kind.into(), since: structure.since.0 }),
        }
    }

    fn restore(self) -> Result<world::Plot, Fault> {
        if self.column.is_some() && self.structure.is_some() {
            return Err("a cell holds both a column and a structure");
        }
        let column = |column: Column| {
            let floors = column
                .floors
                .into_iter()
                .map(world::Colour::new)
                .collect::<Option<_>>()
                .ok_or("a colour is unknown")?;
            world::Column::new(floors, moment(column.laid)?).ok_or("a column has no floors, or too many")
        };
        let structure =
            |saved: Structure| Ok(world::Structure { kind: saved.kind.into(), since: moment(saved.since)? });
        Ok(world::Plot {
            ground: self.ground.into(),
            cleared: moment(self.cleared)?,
            column: self.column.map(column).transpose()?,
            structure: self.structure.map(structure).transpose()?,
        })
    }
}
