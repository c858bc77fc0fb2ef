//! Small towns that each show one thing.

use ivyholm_grid::{Cell, Grid};
use ivyholm_scene::Discovery;
use ivyholm_world::{Age, Colour, Ground, Island, Moment, Plot, Structure, StructureKind};

use crate::islands;

/// A small town that shows a discovery, and the cell on which it does.
pub(crate) fn showing(discovery: Discovery) -> (Island, Cell) {
    let (ground, rows): (Ground, &[&str]) = match discovery {
        Discovery::Lamp => (Ground::Meadow, &["1.1"]),
        Discovery::Washing | Discovery::Bunting => (Ground::Meadow, &["2.2"]),
        Discovery::Courtyard => (Ground::Meadow, &["1111", "1..1", "1..1", "2222"]),
        Discovery::Pond => (Ground::Water, &["1111", "1..1", "1..1", "2222"]),
        Discovery::Terrace => (Ground::Meadow, &["222", "222", "222"]),
        Discovery::Dormer | Discovery::Gateway => (Ground::Meadow, &["22222"]),
        Discovery::Buttress | Discovery::Belfry => (Ground::Meadow, &["522"]),
        Discovery::Clock | Discovery::Kite => (Ground::Meadow, &["5"]),
        Discovery::Beacon => (Ground::Water, &["4"]),
        Discovery::Nest => (Ground::Water, &["2"]),
        _ => (Ground::Sand, &["22"]),
    };
    let grid = std::sync::Arc::new(Grid::square(24));
    let mut island = Island::empty(grid.clone(), String::new(), 0);
    let at = |x: usize, y: usize| grid.cell((y + 10) * 24 + x + 10).expect("it lies on the grid");
    let is_land = |&cell: &Cell| discovery != Discovery::WaterSteps || cell >= at(0, 0) && cell.index() % 24 < 12;
    for cell in grid.buildable().filter(is_land) {
        island.set_plot(cell, Plot { ground, cleared: Moment(Age::hours(1).0), ..Plot::default() });
    }
    for (y, x, height) in
        rows.iter().enumerate().flat_map(|(y, row)| row.chars().enumerate().map(move |(x, digit)| (y, x, digit)))
    {
        for floor in 0..height.to_digit(10).unwrap_or(0) as u8 {
            let colour = match discovery {
                Discovery::Washing => x as u8 * 4,
                Discovery::Timbers => 14 * floor,
                Discovery::Beacon => 14 * (floor % 2),
                Discovery::Kite => floor * 2,
                _ => 2,
            };
            islands::tap(&mut island, at(x, y), 1, Colour::new(colour));
        }
    }
    if discovery == Discovery::Awning {
        let structure = Some(Structure { kind: StructureKind::Market, since: Moment(0), round: 0 });
        island.set_plot(at(3, 0), Plot { ground, structure, ..Plot::default() });
    }
    let cell = grid.cells().find(|&cell| discovery.is_on(&island, cell)).expect("each discovery has its town");
    (island, cell)
}

/// An island with these rows of heights, and the first cell of the front row.
pub(crate) fn row_of_houses(on_water: bool, rows: &[&[usize]]) -> (Island, Cell) {
    let mut island = islands::bare(1);
    let grid = island.grid().clone();
    let first = grid.cell_at(if on_water { [3.0, -16.0] } else { [0.0, -3.0] }).expect("it lies on the grid");
    // A cell, and the side by which to leave it.
    let step = |&(cell, side): &(Cell, usize)| {
        let next = grid.across(cell, side)?;
        Some((next, grid.side_toward(next, cell)? + 2))
    };
    for ((start, back), heights) in std::iter::successors(Some((first, 2)), step).zip(rows) {
        for ((cell, _), &height) in std::iter::successors(Some((start, back + 3)), step).zip(*heights) {
            islands::tap(&mut island, cell, height, None);
        }
    }
    (island, first)
}

/// A pair of houses in each scheme.
pub(crate) fn colour_chart() -> Island {
    let mut island = islands::bare(1);
    let grid = island.grid().clone();
    for colour in Colour::all() {
        let place = [f32::from(colour.number() % 4) * 3.0 - 4.5, f32::from(colour.number() / 4) * 3.0 - 4.5];
        let cells = grid.cell_at(place).into_iter().flat_map(|cell: Cell| [Some(cell), grid.across(cell, 0)]).flatten();
        for cell in cells {
            islands::tap(&mut island, cell, 2, Some(colour));
        }
    }
    island
}
