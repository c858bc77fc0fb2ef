//! The islands that are drawn and measured.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use glam::Vec2;
use ivyholm_grid::{Cell, Dice, Grid};
use ivyholm_scene::View;
use ivyholm_world::*;

pub(crate) const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

fn alone(seed: u64, sandbank: bool) -> Sea {
    Sea::found(&Founding { seed, name: None, sandbank, neighbours: 0 }, START).expect("the founding is valid")
}

/// The island that a new player finds.
pub(crate) fn bare(seed: u64) -> Island {
    alone(seed, false).island().clone()
}

/// A sea of one island, five cells of sand.
pub(crate) fn sandbank(seed: u64) -> Sea {
    alone(seed, true)
}

/// A sandbank left to its director.
pub(crate) fn left_alone(seed: u64, days: i64) -> Sea {
    let mut sea = sandbank(seed);
    sea.catch_up(START.after(Age::days(days)));
    sea
}

/// Taps a cell so many times. A refused tap does nothing, as in the game.
pub(crate) fn tap(island: &mut Island, cell: Cell, times: usize, colour: Option<Colour>) {
    for _ in 0..times {
        let _ = island.edit(cell, Edit::Build(colour.unwrap_or(island.natural_colour(cell))), Moment(0));
    }
}

/// Careless taps within `rings` of the clearing.
pub(crate) fn village(seed: u64, taps: usize, rings: usize) -> Island {
    let mut island = bare(seed);
    let cells: Vec<_> = island.grid().within(island.clearing(), rings).collect();
    let mut dice = Dice::new(seed);
    let mut cell = cells[0];
    for _ in 0..taps {
        let beside: Vec<_> = island.grid().beside(cell).filter(|near| cells.contains(near)).collect();
        cell = match dice.below(10) {
            0..3 if island.height(cell) < 4 => cell,
            0..6 if !beside.is_empty() => beside[dice.below(beside.len())],
            _ => cells[dice.below(cells.len())],
        };
        tap(&mut island, cell, 1, None);
    }
    island
}

/// A column of random height on every cell inside the margin.
pub(crate) fn full() -> Island {
    let mut island = dense(1);
    island.name = "full island".into();
    island
}

/// The same on only the innermost of so many parts of those cells.
pub(crate) fn dense(parts: usize) -> Island {
    let (mut island, mut dice, grid) = (bare(1), Dice::new(1), Grid::organic());
    for cell in grid.buildable().take(grid.buildable().count() / parts) {
        let colour = Colour::new(dice.below(Colour::COUNT.into()) as u8);
        tap(&mut island, cell, 1 + dice.below(MAX_FLOORS), colour);
    }
    island
}

#[derive(serde::Deserialize)]
struct TownFile {
    columns: Vec<TownColumn>,
}

#[derive(serde::Deserialize)]
struct TownColumn {
    x: f32,
    y: f32,
    floors: Vec<u8>,
}

/// Every town in a folder, each on an island named after its file.
pub(crate) fn read_towns(folder: &Path) -> anyhow::Result<Vec<Island>> {
    let entries = std::fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    paths.iter().map(|path| read_town(path).with_context(|| format!("cannot read {}", path.display()))).collect()
}

/// Gives each column a cell of its own, and moves the columns as little as possible to do so.
fn read_town(path: &Path) -> anyhow::Result<Island> {
    let town: TownFile = serde_json::from_slice(&std::fs::read(path)?)?;
    let mut island = bare(1);
    island.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let grid = island.grid().clone();
    let cells: Vec<Cell> = grid.buildable().collect();
    ensure!(town.columns.len() <= cells.len(), "it has more columns than an island has cells");
    let cost = |column: &TownColumn, cell| Vec2::new(column.x, column.y).distance_squared(grid.centre(cell).into());
    let costs = town.columns.iter().flat_map(|column| cells.iter().map(move |&cell| f64::from(cost(column, cell))));
    let (columns, places) = lsap::solve(town.columns.len(), cells.len(), &costs.collect(), false)
        .map_err(|error| anyhow!("its columns cannot be placed: {error}"))?;
    for (column, place) in columns.into_iter().zip(places) {
        for &colour in &town.columns[column].floors {
            tap(&mut island, cells[place], 1, Some(Colour::new(colour).context("a colour is above 15")?));
        }
    }
    Ok(island)
}

/// Every species on a row of cells, and behind them every trade outside its own door.
pub(crate) fn parade() -> (Island, View) {
    let mut island = Island::empty(Grid::square(20).into(), String::new(), 1);
    let grid = island.grid().clone();
    let at = |x: usize, y: usize| grid.cell(y * 20 + x + 6).expect("it lies on the grid");
    let mut life = Life::default();
    let put = |island: &mut Island, cell, column| {
        island.set_plot(cell, Plot { ground: Ground::Sand, column, ..Plot::default() })
    };
    for (x, &kind) in Species::ALL.iter().enumerate() {
        for y in 8..10 {
            put(&mut island, at(x, y), None);
        }
        life.animals.push(Resident { name: Name(x as u32), kind, cell: at(x, 8), since: Moment(0), round: 0 });
    }
    for (index, &kind) in Trade::ALL.iter().enumerate() {
        let cell = at(index / 2, 10);
        put(&mut island, cell, Column::new(vec![Colour::default()], Moment(0)));
        life.inhabitants.push(Resident { name: Name(index as u32), kind, cell, since: Moment(0), round: 0 });
    }
    island.set_life(life).expect("everyone has a place");
    let view = View { span: 5.6, ..View::of_cell(&island, at(4, 9)) };
    (island, view)
}

/// The fullest frame of a town from Townscaper, named after its file.
pub(crate) fn fitted(path: &Path) -> anyhow::Result<Island> {
    use ivyholm_townscaper::{Fitting, Frame, Town};
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let town = Town::read(&text).with_context(|| path.display().to_string())?;
    let mut island = Fitting::new(&town, Frame::best_for(&town)).finish(Moment(0)).island;
    island.name = path.file_stem().unwrap_or_default().display().to_string();
    Ok(island)
}

/// A sea whose player built 40 houses on their first day, and has met a wish every ninth day since.
pub(crate) fn answered(seed: u64, days: i64) -> Sea {
    let mut sea =
        Sea::found(&Founding { seed, neighbours: 0, ..Founding::default() }, START).expect("the founding is valid");
    let island = sea.island_mut();
    let lots: Vec<_> = island.grid().within(island.clearing(), 5).filter(|cell| cell.index() % 5 < 3).collect();
    for cell in lots.into_iter().take(40) {
        tap(island, cell, 1 + cell.index() % 3, None);
    }
    for day in 1..=days {
        sea.catch_up(START.after(Age::days(day)));
        let (now, island) = (sea.clock.now, sea.island_mut());
        let way =
            island.town.wishes.first().filter(|_| day % 9 == 0).map(|wish| island.ways_to_meet(wish).swap_remove(0));
        for (cell, work) in way.into_iter().flat_map(|way| way.steps) {
            island.work(cell, work, now).expect("a way has been tried");
        }
        sea.take_notice(0);
    }
    sea
}

/// The same island with so many people, of every trade in turn, spread evenly over its houses.
pub(crate) fn peopled(mut island: Island, count: usize) -> Island {
    let houses: Vec<Cell> = island.houses().collect();
    let person = |number: usize| Resident {
        name: Name::of_person(island.seed(), number as u32),
        kind: Trade::ALL[number % Trade::ALL.len()],
        cell: houses[number * houses.len() / count],
        since: Moment(0),
        round: 0,
    };
    let life =
        Life { inhabitants: (0..count).map(person).collect(), people_named: count as u32, ..island.life().clone() };
    island.set_life(life).expect("there is a house for every two");
    island
}

/// The full island has no streets. This has a house on two cells in five, and paving on all the rest.
pub(crate) fn full_of_streets() -> Island {
    let (mut island, mut dice) = (bare(1), Dice::new(1));
    for cell in Grid::organic().buildable() {
        match dice.below(5) {
            0 | 1 => tap(&mut island, cell, 1 + dice.below(4), None),
            _ => drop(island.work(cell, Work::Shape(Shaping::Pave), Moment(0))),
        }
    }
    island
}
