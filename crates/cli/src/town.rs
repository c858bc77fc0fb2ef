//! `wishes`, `album`, and the commands that answer an island: `turn-down`, `name-place`, `nickname` and `cottages`.

use anyhow::{Context, bail, ensure};
use ivyholm_game::{album, words};
use ivyholm_grid::Cell;
use ivyholm_world::town::{Dweller, Exhibit, Granted, Wish};
use ivyholm_world::{Edit, Island, Keeper, Work, folded};
use serde_json::{Value, json};

use crate::arguments::Options;
use crate::reports::{Report, iso_date};
use crate::session::Session;

/// The command lines that take these steps.
fn command_lines(steps: &[(Cell, Work)]) -> Vec<Vec<String>> {
    let mut lines: Vec<Vec<String>> = Vec::new();
    for &(cell, work) in steps {
        let (command, tap): (&[&str], _) = match work {
            Work::Edit(Edit::Build(colour)) => (&["build"], format!("{cell}:{}", colour.number())),
            Work::BuildFloor(floor, colour) => (&["build"], format!("{cell}@{floor}:{}", colour.number())),
            Work::Edit(Edit::PaintColumn(colour)) => (&["paint"], format!("{cell}:{}", colour.number())),
            Work::Edit(Edit::PaintFloor(floor, colour)) => (&["paint"], format!("{cell}@{floor}:{}", colour.number())),
            Work::EraseFloor(floor) => (&["erase"], format!("{cell}@{floor}")),
            Work::Shape(tool) => (&["shape", tool.name()], cell.to_string()),
            _ => (&["erase"], cell.to_string()),
        };
        match lines.last_mut().filter(|line| line.get(..command.len()).is_some_and(|start| start == command)) {
            Some(line) => line.push(tap),
            None => lines.push(command.iter().map(|word| word.to_string()).chain([tap]).collect()),
        }
    }
    lines
}

pub(crate) fn wishes(island: &Island) -> Report {
    let (mut lines, mut open) = (Vec::new(), Vec::new());
    for wish @ &Wish { id, kind, who, home, .. } in island.open_wishes() {
        let example = island.ways_to_meet(wish).first().map(|way| command_lines(&way.steps)).unwrap_or_default();
        lines.push(format!(
            "{id}. {}, at cell {home}: {}\n   {}",
            island.person_called(who),
            words::wish(kind),
            words::way_to_meet(kind)
        ));
        lines.extend(example.iter().map(|line| format!("   ivyholm-cli {}", line.join(" "))));
        open.push(json!({ "id": id, "kind": kind.name(), "who": island.person_called(who), "cell": home.index(), "text": words::wish(kind), "example": example }));
    }
    lines.extend(open.is_empty().then(|| "No wish is open.".to_owned()));
    let mut met = Vec::new();
    for &Granted { wish: Wish { id, kind, who, .. }, date, .. } in &island.town.granted {
        lines.push(format!("Met on {}: {}, for {}.", iso_date(date), kind.name(), island.person_called(who)));
        met.push(json!({ "id": id, "kind": kind.name(), "who": island.person_called(who), "date": iso_date(date), "token": kind.token().name() }));
    }
    Report { text: lines.join("\n"), json: json!({ "open": open, "met": met }) }
}

pub(crate) fn album(options: &Options) -> anyhow::Result<Report> {
    let session = Session::look_after(options, &|sea| album::add(sea, &album::new_anywhere(sea)))?;
    let contents = album::contents(&session.sea);
    let shelf = |&kind: &Exhibit| {
        let all = || contents.iter().filter(move |entry| entry.0 == kind);
        let seen = all()
            .filter_map(|&(_, name, date)| Some(format!("\n  {}  {}", iso_date(date?), words::exhibit(kind, name))));
        let seen: Vec<String> = seen.collect();
        format!("{}: {} of {}{}", kind.name(), seen.len(), all().count(), seen.concat())
    };
    let entry = |&(kind, name, date): &(Exhibit, &str, Option<i64>)| json!({ "kind": kind.name(), "name": name, "title": words::exhibit(kind, name), "date": date.map(iso_date) });
    let text = Exhibit::ALL.iter().map(shelf).collect::<Vec<_>>().join("\n");
    Ok(Report { text, json: contents.iter().map(entry).collect() })
}

pub(crate) fn places(island: &Island) -> Vec<Value> {
    let name = |place| words::place_name(Some(island), place);
    island
        .places()
        .map(|place| json!({ "name": name(place.named), "kind": place.named.kind.name(), "cell": place.cell.index() }))
        .collect()
}

pub(crate) fn turn_down(options: &Options, id: u32) -> anyhow::Result<Report> {
    let mut session = Session::open(options)?;
    ensure!(session.island_mut().turn_down(id), "no open wish has the id {id}. `wishes` lists them");
    session.save()?;
    Ok(wishes(session.island()))
}

/// A neighbour is replaced whole when it is brought up to date, and names given to it would be lost.
fn ensure_own_names(island: &Island) -> anyhow::Result<()> {
    ensure!(island.keeper == Keeper::Player, "{} is a wild island, and keeps its own names", island.name);
    Ok(())
}

pub(crate) fn nickname(options: &Options, old: &str, new: &str) -> anyhow::Result<Report> {
    let mut session = Session::open(options)?;
    let (island, life) = (session.island(), session.island().life());
    ensure_own_names(island)?;
    let people = life.inhabitants.iter().map(|one| Dweller::Person(one.name));
    let everyone: Vec<Dweller> = people.chain(life.animals.iter().map(|one| Dweller::Animal(one.name))).collect();
    // The names that the island gave tell apart any two whom the player has called the same.
    let called = |on: Option<&Island>| -> Vec<Dweller> {
        everyone.iter().copied().filter(|who| folded(&who.called(on)) == folded(old.trim())).collect()
    };
    let who = match (&called(Some(island))[..], &called(None)[..]) {
        (&[who], _) | (_, &[who]) => who,
        ([], _) => bail!("nobody on {} is called {old:?}. `show --json` lists who lives there", island.name),
        (several, _) => {
            let names: Vec<String> = several.iter().map(|who| who.called(None)).collect();
            bail!("more than one goes by {old:?}. Give the name that they came with: {names:?}")
        }
    };
    let was = who.called(Some(island));
    session.island_mut().nickname(who, new).ok().context(ivyholm_game::text::plain("place-bad-name"))?;
    session.save()?;
    let name = who.called(Some(session.island()));
    Ok(Report { text: format!("{was} is now called {name}."), json: json!({ "was": was, "name": name }) })
}

pub(crate) fn name_place(options: &Options, old: &str, new: &str) -> anyhow::Result<Report> {
    let mut session = Session::open(options)?;
    let island = session.island();
    ensure_own_names(island)?;
    let name = |place: &ivyholm_world::town::Place| words::place_name(Some(island), place.named);
    let bare = |name: &str| folded(name).trim_start_matches("the ").to_owned();
    let mut called =
        island.places().filter(|place| bare(&name(place)) == bare(old) || place.cell.to_string() == old.trim());
    let names = || island.places().map(name).collect::<Vec<_>>();
    let id =
        called.next().with_context(|| format!("no place is called {old:?}. This island has: {:?}", names()))?.named.id;
    if called.next().is_some() {
        bail!(
            "more than one place goes by {old:?}. Give its name or its cell, whichever is its own, as `show` has them"
        );
    }
    drop(called);
    session.island_mut().rename_place(id, new).ok().context(ivyholm_game::text::plain("place-bad-name"))?;
    session.save()?;
    let places = places(session.island());
    let text = places.iter().filter_map(|place| place["name"].as_str()).collect::<Vec<_>>().join("\n");
    Ok(Report { text, json: json!({ "places": places }) })
}

pub(crate) fn cottages(options: &Options, are_built: bool) -> anyhow::Result<Report> {
    let mut session = Session::open(options)?;
    ensure!(session.island().keeper == Keeper::Player, "a wild island builds as it likes");
    session.island_mut().town.bans_cottages = !are_built;
    session.save()?;
    let text = if are_built { "The island may build cottages." } else { "The island will build no more cottages." };
    Ok(Report { text: text.into(), json: json!({ "cottages": are_built }) })
}
