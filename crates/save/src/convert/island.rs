//! An island, to its saved form and back.

use ivyholm_grid::Grid;
use ivyholm_world as world;

use super::{Fault, buildable, count, each, moment, named, plain};
use crate::format::current::{Column, Ground, Island, IslandState, Memory, Plot, Resident, Step, Structure};

/// Steps of undo, and of redo, that survive a restart.
const STEPS_KEPT: usize = 200;

impl Island {
    pub(super) fn of(island: &world::Island) -> Self {
        let newest =
            |steps: &[world::Step]| steps[steps.len().saturating_sub(STEPS_KEPT)..].iter().map(Step::of).collect();
        let dated = |&(change, round): &(world::Change, u32)| (change.name().to_owned(), round);
        let memory = &island.memory;
        Self {
            id: island.id.0,
            keeper: island.keeper.name().to_owned(),
            timer: island.timer,
            state: IslandState::of(island),
            memory: Memory {
                days: memory
                    .days
                    .iter()
                    .map(|day| (day.change.map(|change| change.name().to_owned()), day.is_notable, day.line))
                    .collect(),
                omen: memory.omen.as_ref().map(dated),
                firsts: memory.firsts.iter().map(dated).collect(),
            },
            done: newest(&island.history.done),
            undone: newest(&island.history.undone),
        }
    }

    pub(super) fn restore(self) -> Result<world::Island, Fault> {
        let mut island = self.state.restore()?;
        let change = |name: String| named(&name, world::Change::from_name);
        let dated = |(name, round)| Ok((change(name)?, count(round)?));
        let day = |(name, is_notable, line): (Option<String>, _, _)| {
            Ok(world::Remembered { change: name.map(change).transpose()?, is_notable, line })
        };
        island.id = world::IslandId(self.id);
        island.keeper = named(&self.keeper, world::Keeper::from_name)?;
        island.timer = self.timer;
        island.memory = world::Memory {
            days: each(self.memory.days, day)?,
            omen: self.memory.omen.map(dated).transpose()?,
            firsts: each(self.memory.firsts, dated)?,
        };
        island.history =
            world::History { done: each(self.done, Step::restore)?, undone: each(self.undone, Step::restore)? };
        if island.memory.omen.is_some_and(|(change, _)| !world::Change::LANDMARKS.contains(&change)) {
            return Err("an omen is not of a landmark");
        }
        Ok(island)
    }
}

impl IslandState {
    pub(crate) fn of(island: &world::Island) -> Self {
        let (used, life) = (island.plots().filter(|(_, plot)| **plot != world::Plot::default()), island.life());
        Self {
            name: island.name.clone(),
            seed: island.seed(),
            plots: used.map(|(cell, plot)| (cell.index(), Plot::of(plot))).collect(),
            inhabitants: Resident::all_of(&life.inhabitants, world::Trade::name),
            animals: Resident::all_of(&life.animals, world::Species::name),
            people_named: life.people_named,
            animals_named: life.animals_named,
            lists: island.lists.held.iter().map(world::List::to_string).collect(),
            list_limit: island.lists.limit,
            rewritten: island.lists.rewritten,
        }
    }

    fn restore(self) -> Result<world::Island, Fault> {
        let mut island = world::Island::empty(Grid::organic(), plain(self.name).trim().to_owned(), self.seed);
        for (number, plot) in self.plots {
            island.set_plot(buildable(number)?, plot.restore()?);
        }
        island.set_life(world::Life {
            inhabitants: Resident::restore_all(self.inhabitants, world::Trade::from_name)?,
            animals: Resident::restore_all(self.animals, world::Species::from_name)?,
            people_named: count(self.people_named)?,
            animals_named: count(self.animals_named)?,
        })?;
        let held = each(self.lists, |text| text.parse().map_err(|_| "a List does not parse"))?;
        island.lists = world::Lists { held, limit: self.list_limit, rewritten: self.rewritten.map(count).transpose()? };
        Ok(island)
    }
}

impl Step {
    fn of(step: &world::Step) -> Self {
        Self {
            cell: step.cell.index(),
            before: Plot::of(&step.before),
            after: Plot::of(&step.after),
            inhabitants: Resident::all_of(&step.displaced.inhabitants, world::Trade::name),
            animals: Resident::all_of(&step.displaced.animals, world::Species::name),
        }
    }

    fn restore(self) -> Result<world::Step, Fault> {
        let displaced = world::Displaced {
            inhabitants: Resident::restore_all(self.inhabitants, world::Trade::from_name)?,
            animals: Resident::restore_all(self.animals, world::Species::from_name)?,
        };
        Ok(world::Step {
            cell: buildable(self.cell)?,
            before: self.before.restore()?,
            after: self.after.restore()?,
            displaced,
        })
    }
}

impl Resident {
    fn all_of<Kind: Copy>(residents: &[world::Resident<Kind>], name_of: fn(Kind) -> &'static str) -> Vec<Self> {
        let of = |&world::Resident { name, kind, cell, since, round }: &world::Resident<Kind>| Self {
            name: name.0,
            kind: name_of(kind).to_owned(),
            cell: cell.index(),
            since: since.0,
            round,
        };
        residents.iter().map(of).collect()
    }

    fn restore_all<Kind>(
        saved: Vec<Self>,
        from_name: fn(&str) -> Option<Kind>,
    ) -> Result<Vec<world::Resident<Kind>>, Fault> {
        each(saved, |Self { name, kind, cell, since, round }| {
            Ok(world::Resident {
                name: world::Name(name),
                kind: named(&kind, from_name)?,
                cell: buildable(cell)?,
                since: moment(since)?,
                round,
            })
        })
    }
}

impl Plot {
    fn of(plot: &world::Plot) -> Self {
        let column = |column: &world::Column| Column {
            floors: column.floors().iter().map(|colour| colour.number()).collect(),
            laid: column.laid().0,
            round: column.round,
        };
        let structure =
            |world::Structure { kind, since, round }| Structure { kind: kind.name().to_owned(), since: since.0, round };
        let ground = match plot.ground {
            world::Ground::Water => Ground::Water,
            world::Ground::Sand => Ground::Sand,
            world::Ground::Meadow => Ground::Meadow,
            world::Ground::Rock => Ground::Rock,
            world::Ground::Forest => Ground::Forest,
        };
        Self {
            ground,
            cleared: plot.cleared.0,
            raised: plot.raised,
            column: plot.column.as_ref().map(column),
            structure: plot.structure.map(structure),
        }
    }

    fn restore(self) -> Result<world::Plot, Fault> {
        if self.column.is_some() && self.structure.is_some() {
            return Err("a cell holds both a column and a structure");
        }
        let column = |saved: Column| {
            let floors = each(saved.floors, |number| world::Colour::new(number).ok_or("a colour is unknown"))?;
            let mut column =
                world::Column::new(floors, moment(saved.laid)?).ok_or("a column has no floors, or too many")?;
            column.round = saved.round;
            Ok(column)
        };
        let structure = |Structure { kind, since, round }| {
            Ok(world::Structure { kind: named(&kind, world::StructureKind::from_name)?, since: moment(since)?, round })
        };
        let ground = match self.ground {
            Ground::Water => world::Ground::Water,
            Ground::Sand => world::Ground::Sand,
            Ground::Meadow => world::Ground::Meadow,
            Ground::Rock => world::Ground::Rock,
            Ground::Forest => world::Ground::Forest,
        };
        Ok(world::Plot {
            ground,
            cleared: moment(self.cleared)?,
            raised: count(self.raised)?,
            column: self.column.map(column).transpose()?,
            structure: self.structure.map(structure).transpose()?,
        })
    }
}
