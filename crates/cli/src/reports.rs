//! What is printed. The JSON fields are a promise to other programs: add to them, and never rename or remove one.

use std::collections::BTreeMap;
use std::path::Path;

use ivyholm_grid::{Cell, Grid};
use ivyholm_scene::{Doing, Piece, Scene, TimeOfDay, Whereabouts, pieces};
use ivyholm_world::growth::{Stage, Wild};
use ivyholm_world::{Animal, Colour, Inhabitant, Island, Moment, Reading, Sea, calendar_date};
use serde_json::{Value, json};

/// One answer, for people and for programs.
pub(crate) struct Report {
    pub text: String,
    pub json: Value,
}

/// A date that is counted in days since 1970.
pub(crate) fn iso_date(date: i64) -> String {
    let (year, month, day) = calendar_date(date);
    format!("{year:04}-{month:02}-{day:02}")
}

pub(crate) fn grid() -> Report {
    let grid = Grid::organic();
    let cells: Vec<_> = grid.cells().map(|cell| grid.corners(cell).map(|corner| corner.index())).collect();
    let buildable: Vec<_> = grid.buildable().map(Cell::index).collect();
    Report {
        text: format!(
            "{} cells, numbered outward from 0 in the middle, with {} corners. {} lie inside the margin and can be built on.",
            cells.len(),
            grid.positions().len(),
            buildable.len()
        ),
        json: json!({ "vertices": grid.positions(), "cells": cells, "buildable": buildable }),
    }
}

pub(crate) fn arrival(verb: &str, sea: &Sea, folder: &Path) -> Report {
    let (name, land) = (&sea.island().name, sea.island().land());
    Report {
        text: format!("{verb} {name}, with {land} cells of land, in {} (seed {}).", folder.display(), sea.parts().seed),
        json: json!({ "name": name, "land": land, "seed": sea.parts().seed }),
    }
}

/// `reading` tells the hour, which people keep.
pub(crate) fn island(island: &Island, now: Moment, reading: Reading) -> Report {
    let used = island.grid().cells().filter(|&cell| !island.is_bare_water(cell));
    let cells: Vec<Value> = used.map(|cell| describe(island, cell, now)).collect();
    let mut lines =
        vec![format!("{}: {} cells of land, {} houses.", island.name, island.land(), island.houses().count())];
    for (label, field) in
        [("Ground", "ground"), ("Structures", "structure"), ("Growing wild", "wild"), ("Pieces", "pieces")]
    {
        lines.extend(tally(&cells, field).map(|counts| format!("{label}: {counts}.")));
    }
    let life = island.life();
    let people = whereabouts(island, now, reading);
    let person = |person: &Inhabitant| {
        let found = people.iter().find(|one| one.name == person.name);
        let (at, doing) = found.map_or((person.cell, Doing::AtHome), |one| (one.stance.cell, one.doing));
        json!({
            "name": island.person_called(person.name),
            "trade": person.kind.name(),
            "cell": person.cell.index(),
            "at": at.index(),
            "doing": doing.name(),
            "on_the_way": found.is_some_and(|one| one.is_on_the_way),
        })
    };
    let animal = |animal: &Animal| json!({ "name": island.animal_called(animal.name), "species": animal.kind.name(), "cell": animal.cell.index() });
    let (inhabitants, animals): (Vec<_>, Vec<_>) =
        (life.inhabitants.iter().map(person).collect(), life.animals.iter().map(animal).collect());
    lines.extend(tally(&inhabitants, "trade").map(|counts| format!("Inhabitants: {counts}.")));
    lines.extend(tally(&animals, "species").map(|counts| format!("Animals: {counts}.")));
    let places = crate::town::places(island);
    let named =
        places.iter().map(|place| format!("{} ({})", place["name"].as_str().unwrap_or_default(), place["cell"]));
    lines.extend((!places.is_empty()).then(|| format!("Places: {}.", named.collect::<Vec<_>>().join(", "))));
    let (visit, festival) = (island.town.visit, island.town.festival);
    lines.extend(visit.map(|(visitor, cell)| format!("Visiting today: {}, at cell {cell}.", visitor.name())));
    lines.extend(festival.map(|(festival, cell)| format!("Festival today: {}, at cell {cell}.", festival.name())));
    let clearing = island.clearing();
    lines.push(format!("There is open ground by the shore around cell {clearing}."));
    let json = json!({
        "name": island.name,
        "land": island.land(),
        "hash": ivyholm_save::island_hash(island),
        "clearing": clearing.index(),
        "cells": cells,
        "inhabitants": inhabitants,
        "animals": animals,
        "places": places,
        "visitors": Vec::from_iter(visit.map(|(visitor, cell)| json!({ "name": visitor.name(), "cell": cell.index() }))),
        "festival": festival.map(|(festival, cell)| json!({ "name": festival.name(), "cell": cell.index() })),
        "cottages": !island.town.bans_cottages,
    });
    Report { text: lines.join("\n"), json }
}

fn whereabouts(island: &Island, now: Moment, reading: Reading) -> Vec<Whereabouts> {
    if island.life().inhabitants.is_empty() {
        return Vec::new();
    }
    let mut scene = Scene::new(island, now);
    scene.keep_hour(island, TimeOfDay::at(reading));
    scene.people().collect()
}

fn describe(island: &Island, cell: Cell, now: Moment) -> Value {
    let plot = island.plot(cell);
    let stage = if plot.column.is_some() { island.stage(cell, now) } else { Stage(0.0) };
    let rounded = |share: f32| (f64::from(share) * 1e4).round() / 1e4;
    json!({
        "cell": cell.index(),
        "ground": plot.ground.name(),
        "structure": plot.structure.map(|structure| structure.kind.name()),
        "floors": plot.floors().iter().map(|colour| colour.number()).collect::<Vec<_>>(),
        "storeys": plot.storeys().into_iter().map(|storey| storey.map(Colour::number)).collect::<Vec<_>>(),
        "builder": plot.column.as_ref().map(|column| if column.round.is_some() { "island" } else { "player" }),
        "level": island.shape(cell).level(),
        "paved": island.shape(cell).is_paved(),
        "pieces": pieces(island, cell, now).into_iter().map(Piece::name).collect::<Vec<_>>(),
        "ivy": rounded(stage.ivy()),
        "moss": rounded(stage.moss()),
        "wild": island.wild(cell, now).map(Wild::name),
    })
}

/// How many cells have each name in a field, which holds a name, a list of names or nothing.
fn tally(cells: &[Value], field: &str) -> Option<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    let values = cells
        .iter()
        .map(|cell| &cell[field])
        .flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    for name in values.filter_map(Value::as_str) {
        *counts.entry(name).or_default() += 1;
    }
    let counts: Vec<_> = counts.iter().map(|(name, count)| format!("{name} {count}")).collect();
    (!counts.is_empty()).then(|| counts.join(", "))
}
