//! An island, to its saved form and back.

use ivyholm_grid::Grid;
use ivyholm_world as world;

use super::{Fault, buildable, count, each, moment, named, plain};
use crate::format::current::{
    Column, Former, Ground, Island, IslandState, Memory, Plot, Resident, Step, Structure, Town,
};

/// Steps of undo, and of redo, that survive a restart.
const STEPS_KEPT: usize = 200;
/// Long strokes make them fewer: none is begun once so many cells are kept.
const CELLS_KEPT: usize = 1500;

/// A director remembers the wordings of so many days.
const MOST_HEARD: usize = 365;

/// The newest steps of a list, with no stroke cut in two.
fn newest(steps: &[world::Step]) -> Vec<Step> {
    let mut first = steps.len();
    for start in (0..steps.len()).rev().filter(|&index| !steps[index].joins).take(STEPS_KEPT) {
        if steps.len() - first < CELLS_KEPT {
            first = start;
        }
    }
    steps[first..].iter().map(Step::of).collect()
}

impl Island {
    pub(super) fn of(island: &world::Island) -> Self {
        let former = |world::Former { cell, held, until }: &world::Former| Former {
            cell: cell.index(),
            held: Plot::of(&held.0, held.1),
            until: until.0,
        };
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
            former: island.history.former.iter().map(former).collect(),
            origin: island.origin.map(|origin| (origin.who, origin.edition)),
            identity: (island.identity.birthmark, island.identity.changes),
            heard: memory.heard.iter().flatten().copied().collect(),
            town: Town::of(&island.town),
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
        island.origin = self.origin.map(|(who, edition)| world::Origin { who, edition });
        island.identity = world::Identity { birthmark: self.identity.0, changes: self.identity.1 };
        island.memory = world::Memory {
            days: each(self.memory.days, day)?,
            omen: self.memory.omen.map(dated).transpose()?,
            firsts: each(self.memory.firsts, dated)?,
            heard: self.heard.as_chunks().0.iter().rev().take(MOST_HEARD).rev().copied().collect(),
        };
        island.town = self.town.restore()?;
        let former = |Former { cell, held, until }| {
            Ok(world::Former { cell: buildable(cell)?, held: held.restore()?, until: moment(until)? })
        };
        island.history = world::History {
            done: each(self.done, Step::restore)?,
            undone: each(self.undone, Step::restore)?,
            former: each(self.former, former)?,
        };
        if island.memory.omen.is_some_and(|(change, _)| !world::Change::LANDMARKS.contains(&change)) {
            return Err("an omen is not of a landmark");
        }
        Ok(island)
    }
}

impl IslandState {
    pub(crate) fn of(island: &world::Island) -> Self {
        let used =
            island.plots().filter(|&(cell, plot)| *plot != world::Plot::default() || !island.is_bare_water(cell));
        let life = island.life();
        Self {
            name: island.name.clone(),
            seed: island.seed(),
            plots: used.map(|(cell, plot)| (cell.index(), Plot::of(plot, island.shape(cell)))).collect(),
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
            let (cell, (plot, shape)) = (buildable(number)?, plot.restore()?);
            island.set_plot(cell, plot);
            island.set_shape(cell, shape)?;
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
            before: Plot::of(&step.before.0, step.before.1),
            after: Plot::of(&step.after.0, step.after.1),
            at: step.at.0,
            joins: step.joins,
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
            at: moment(self.at)?,
            joins: self.joins,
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
    fn of(plot: &world::Plot, shape: world::Shape) -> Self {
        let column = |column: &world::Column| Column {
            floors: column.floors().iter().map(|colour| colour.number()).collect(),
            gaps: (0..column.storey_count()).filter(|&storey| column.floor(storey).is_none()).collect(),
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
            level: shape.level().into(),
            paved: shape.is_paved(),
            shaped: shape.since().map(|since| since.0),
        }
    }

    fn restore(self) -> Result<(world::Plot, world::Shape), Fault> {
        if self.column.is_some() && self.structure.is_some() {
            return Err("a cell holds both a column and a structure");
        }
        let column = |saved: Column| {
            let mut storeys: Vec<_> =
                each(saved.floors, |number| world::Colour::new(number).map(Some).ok_or("a colour is unknown"))?;
            if !(1..=world::MAX_FLOORS.saturating_sub(saved.gaps.len())).contains(&storeys.len()) {
                return Err("a column has no floors, or too many");
            }
            let mut lowest = 0;
            for gap in saved.gaps {
                if !(lowest..storeys.len()).contains(&gap) {
                    return Err("a gap is out of order, or has no floor above it");
                }
                storeys.insert(gap, None);
                lowest = gap + 1;
            }
            let mut column = world::Column::with_gaps(&storeys, moment(saved.laid)?).expect("its storeys were checked");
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
        let level = i8::try_from(self.level).ok();
        let shape = match self.shaped.map(moment).transpose()? {
            Some(since) => level.and_then(|level| world::Shape::worked(level, self.paved, since)),
            None if self.paved || self.level == -1 => return Err("paving or a canal has no date"),
            None => level.and_then(world::Shape::natural),
        };
        let shape = shape.ok_or("a level is not from -1 to 5")?;
        let plot = world::Plot {
            ground,
            cleared: moment(self.cleared)?,
            raised: count(self.raised)?,
            column: self.column.map(column).transpose()?,
            structure: self.structure.map(structure).transpose()?,
        };
        shape.check(&plot).map(|()| (plot, shape))
    }
}
