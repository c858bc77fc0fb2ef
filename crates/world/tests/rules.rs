//! Every rule has a case that passes, and for each of its conditions a case that fails on that one alone.

use std::collections::BTreeSet;
use std::sync::Arc;

use ivyholm_grid::{Cell, Grid};
use ivyholm_world::rules::Unmet;
use ivyholm_world::*;

/// An island of 13 × 13 cells, and its middle one. The first word is the ground of all. Each later word is
/// `x,y:thing` for a cell counted from the middle, or `count*thing` for so many cells along the far rows.
fn island(words: &str) -> (Island, Cell) {
    let grid = Arc::new(Grid::square(17));
    let mut island = Island::empty(grid.clone(), String::new(), 0);
    let mut life = Life::default();
    let at = |x: i32, y: i32| grid.cell(((y + 8) * 17 + x + 8) as usize).unwrap();
    for word in words.split_whitespace() {
        let (cells, thing): (Vec<Cell>, _) = if let Some((place, thing)) = word.split_once(':') {
            let (x, y) = place.split_once(',').unwrap();
            (vec![at(x.parse().unwrap(), y.parse().unwrap())], thing)
        } else if let Some((count, thing)) = word.split_once('*') {
            (grid.buildable().take(count.parse().unwrap()).collect(), thing)
        } else {
            (grid.buildable().collect(), word)
        };
        for cell in cells {
            let grounds = [Ground::Water, Ground::Sand, Ground::Meadow, Ground::Rock, Ground::Forest];
            let (name, since) = (Name(cell.index() as u32 * 9 + life.inhabitants.len() as u32), Moment(0));
            if let Some(shaping) = Shaping::from_name(thing) {
                island.stroke(shaping, &[cell], since).unwrap();
                continue;
            }
            let mut plot = island.plot(cell).clone();
            match (grounds.into_iter().find(|ground| ground.name() == thing), Variety::from_name(thing)) {
                (Some(ground), _) => plot = Plot { ground, ..Plot::default() },
                (_, Some(Variety::Trade(kind))) => {
                    life.inhabitants.push(Resident { name, kind, cell, since, round: 0 })
                }
                (_, Some(Variety::Species(kind))) => life.animals.push(Resident { name, kind, cell, since, round: 0 }),
                _ if thing == "house" => plot.column = Column::new(vec![Colour::default()], since),
                _ => {
                    plot.structure = Some(Structure { kind: StructureKind::from_name(thing).unwrap(), since, round: 0 })
                }
            }
            island.set_plot(cell, plot);
        }
    }
    island.set_life(life).unwrap();
    (island, at(0, 0))
}

/// A change, an island on which it is legal, and what breaks each condition. A word that starts with `-` takes that
/// word out of the island, and any other is added. Cases with an empty key must still pass.
type Case = (Change, &'static str, &'static [(&'static str, &'static str)]);

const CASES: [Case; 20] = [
    (
        Change::Land,
        "water 1,0:sand",
        &[
            ("water", "0,0:sand"),
            ("shore-beside", "-1,0:sand 1,1:sand"),
            ("free", "0,0:house"),
            ("", "-1,0:sand 1,0:house"),
        ],
    ),
    (
        Change::Meadow,
        "sand 1,0:meadow",
        &[
            ("sand", "0,0:rock"),
            ("free", "0,0:path"),
            ("inland", "0,1:water"),
            ("green-beside", "-1,0:meadow 1,1:meadow"),
            ("green-beside", "1,0:rock"),
            ("", "1,0:sand"),
            ("", "1,0:forest"),
        ],
    ),
    (
        Change::Rock,
        "sand 1,0:water",
        &[
            ("sand-or-meadow", "0,0:forest"),
            ("free", "0,0:well"),
            ("no-animal", "0,0:crab"),
            ("coast-or-rock", "1,0:sand 1,1:rock"),
            ("rock-share", "14*rock"),
            ("", "13*rock"),
            ("", "1,0:rock 0,0:meadow"),
        ],
    ),
    (
        Change::Forest,
        "meadow 1,1:tree 0,1:forest",
        &[
            ("meadow", "0,0:sand"),
            ("free", "0,0:tree"),
            ("woods-around", "-1,1:tree 2,0:tree"),
            ("forest-share", "41*forest"),
            ("", "40*forest"),
        ],
    ),
    (Change::Tree, "meadow", &[("meadow", "0,0:forest"), ("free", "0,0:house"), ("", "0,0:sheep")]),
    (
        Change::House,
        "sand 1,0:water 3,3:house",
        &[
            ("sand-or-meadow", "0,0:rock"),
            ("free", "0,0:field"),
            ("three-sides", "0,1:water"),
            ("no-house-beside", "0,1:house"),
            ("village-near", "-3,3:house 4,0:house"),
            ("", "-3,3:house"),
            ("", "-3,3:house 6,6:house 3,0:path"),
            ("", "1,1:house"),
        ],
    ),
    (
        Change::Path,
        "meadow 2*house 1,0:path 0,1:path",
        &[
            ("sand-or-meadow", "0,0:forest"),
            ("free", "0,0:path"),
            ("two-houses", "-2*house 1*house"),
            ("leads-somewhere", "-1,0:path -0,1:path 1,1:path 1,0:field 0,1:ruin"),
            ("no-square", "1,1:path"),
            ("", "-1,0:path -0,1:path 1,0:windmill"),
        ],
    ),
    (
        Change::Field,
        "meadow 3,0:house 3,0:baker 3,0:child 1*field",
        &[
            ("meadow", "0,0:sand"),
            ("free", "0,0:garden"),
            ("house-within-3", "-3,0:house -3,0:baker -3,0:child 4,0:house 4,0:baker 4,0:child"),
            ("two-inhabitants", "-3,0:child"),
            ("field-share", "2*field"),
        ],
    ),
    (
        Change::Garden,
        "meadow 1,0:house",
        &[
            ("meadow", "0,0:sand"),
            ("free", "0,0:tree"),
            ("gardenless-house", "2,0:garden"),
            ("gardenless-house", "-1,0:house 1,1:house"),
            ("", "2,1:garden"),
        ],
    ),
    (
        Change::Well,
        "sand 2,2:house 1*house 6,0:well",
        &[
            ("sand-or-meadow", "0,0:rock"),
            ("free", "0,0:path"),
            ("two-houses", "-1*house"),
            ("house-within-2", "-2,2:house 3,0:house"),
            ("no-well-near", "5,5:well"),
        ],
    ),
    (
        Change::Jetty,
        "water 1,0:sand 6,6:house 2*jetty",
        &[
            ("water", "0,0:sand"),
            ("sand-beside", "1,0:meadow"),
            ("free", "0,0:boat"),
            ("house-within-6", "-6,6:house"),
            ("at-most-three", "3*jetty"),
        ],
    ),
    (
        Change::Boat,
        "water 1,0:jetty 1*house 1*fisher",
        &[
            ("water", "0,0:sand"),
            ("a-sailor", "-1*fisher"),
            ("mooring-beside", "2,0:boat"),
            ("mooring-beside", "-1,0:jetty 1,1:jetty"),
            ("free", "0,0:house"),
            ("", "1,0:sand 1,0:harbour"),
        ],
    ),
    (
        Change::Harbour,
        "sand 1,0:water 3*house 3,3:jetty",
        &[
            ("sand", "0,0:meadow"),
            ("free", "0,0:path"),
            ("coast", "-1,0:water 1,1:water"),
            ("three-houses", "-3*house 2*house"),
            ("jetty-within-3", "-3,3:jetty 4,0:jetty"),
            ("only-one", "6,6:harbour"),
        ],
    ),
    (
        Change::Lighthouse,
        "rock 1,0:water 1*house",
        &[
            ("rock", "0,0:sand"),
            ("free", "0,0:ruin"),
            ("coast", "-1,0:water"),
            ("one-house", "-1*house"),
            ("only-one", "6,6:lighthouse"),
        ],
    ),
    (
        Change::Library,
        "meadow 1,0:path 3*house",
        &[
            ("meadow", "0,0:sand"),
            ("free", "0,0:tree"),
            ("path-beside", "-1,0:path 1,1:path"),
            ("three-houses", "-3*house 2*house"),
            ("only-one", "6,6:library"),
        ],
    ),
    (
        Change::Windmill,
        "meadow 3,3:field 0,1:field 1*windmill",
        &[
            ("meadow", "0,0:sand"),
            ("free", "0,0:tree"),
            ("two-fields", "-3,3:field 4,0:field"),
            ("at-most-two", "2*windmill"),
        ],
    ),
    (
        Change::Market,
        "sand 1,0:path 0,1:path 5*house",
        &[
            ("sand-or-meadow", "0,0:rock"),
            ("free", "0,0:well"),
            ("two-paths", "-0,1:path 1,1:path"),
            ("five-houses", "-5*house 4*house"),
            ("only-one", "6,6:market"),
        ],
    ),
    (
        Change::Ruin,
        "water 29*sand 0,0:rock 5,0:house 1*ruin",
        &[
            ("wild-ground", "0,0:sand"),
            ("free", "0,0:tree"),
            ("lonely", "4,4:house"),
            ("thirty-land", "-29*sand 28*sand"),
            ("at-most-two", "2*ruin"),
            ("", "0,0:forest"),
        ],
    ),
    (Change::Inhabitant, "water 0,0:house 0,0:baker", &[("house", "-0,0:house -0,0:baker"), ("room", "0,0:child")]),
    (
        Change::Animal,
        "meadow 20*rabbit 2,0:house",
        &[
            ("land", "0,0:water"),
            ("free", "0,0:path"),
            ("no-animal", "-20*rabbit 0,0:cat"),
            ("liked", "-2,0:house 0,0:sand"),
            ("animal-share", "6,6:sheep"),
        ],
    ),
];

#[test]
fn each_condition_fails_alone() {
    assert!(CASES.iter().map(|case| &case.0).eq(Change::ALL));
    for (change, base, variations) in CASES {
        for (key, edits) in [("", "")].iter().chain(variations) {
            let removed: Vec<_> = edits.split(' ').filter_map(|word| word.strip_prefix('-')).collect();
            let words = base
                .split(' ')
                .filter(|word| !removed.contains(word))
                .chain(edits.split(' ').filter(|word| !word.starts_with('-')));
            let (island, cell) = island(&words.collect::<Vec<_>>().join(" "));
            assert_eq!(change.rule().unmet(&island, cell).collect::<String>(), *key, "{change:?} with {edits:?}");
            assert_eq!(change.rule().cells(&island).contains(&cell), key.is_empty(), "{change:?} with {edits:?}");

            let mut changed = island.clone();
            let outcome = changed.make(Choice::new(change, cell), Day::default());
            assert_eq!(
                (outcome.err(), changed == island),
                ((!key.is_empty()).then_some(Unmet::Condition(key)), !key.is_empty())
            );
        }
        let tested: BTreeSet<_> = variations.iter().map(|(key, _)| *key).filter(|key| !key.is_empty()).collect();
        assert_eq!(tested, change.rule().conditions.iter().map(|condition| condition.key).collect());
    }
}

#[test]
fn paving_does_for_a_path_a_square_takes_a_well_and_levels_bind_nothing() {
    let square = "-1,-1:pave 0,-1:pave 1,-1:pave -1,0:pave 0,0:pave 1,0:pave -1,1:pave 0,1:pave";
    let (whole, at_its_edge) =
        (format!("sand 5*house 2,2:house {square} 1,1:pave"), format!("sand 5*house 2,2:house {square}"));
    for (change, words, unmet) in [
        (Change::Library, "meadow 3*house 1,0:pave", ""),
        (Change::Library, "meadow 3*house 1,0:pave 0,0:raise 0,0:raise", ""),
        (Change::Library, "meadow 3*house 1,0:pave 0,0:pave", "free"),
        (Change::Library, "meadow 3*house 1,0:pave 0,0:dig", "free"),
        (Change::Path, "meadow 2*house 1,0:pave", ""),
        (Change::Market, "sand 5*house 1,0:pave 0,1:path", ""),
        (Change::Market, &whole, ""),
        (Change::Well, &whole, ""),
        (Change::Well, &at_its_edge, "free"),
        (Change::Land, "water 1,0:sand 0,0:pave", "free"),
        (Change::Land, "water 1,0:pave", "shore-beside"),
        (Change::Land, "water 1,0:sand 1,0:dig", ""),
    ] {
        let (island, cell) = island(words);
        assert_eq!(change.rule().unmet(&island, cell).collect::<String>(), unmet, "{change:?} on {words}");
    }
}

#[test]
fn the_margin_stays_sea() {
    let (island, _) = island("sand");
    assert_eq!(Change::Land.rule().cells(&island), []);
}

#[test]
fn each_trade_and_species_waits_for_its_own_thing() {
    let cases = [
        ("keeper", "1*lighthouse", "1*lighthouse 0,0:keeper"),
        ("keeper", "1*lighthouse", ""),
        ("farmer", "1*field", "1*garden"),
        ("miller", "2*windmill 0,0:miller", "1*windmill 0,0:miller"),
        ("fisher", "1*jetty", ""),
        ("fisher", "1*boat", ""),
        ("fisher", "1*harbour", ""),
        ("fisher", "0,0:sand 0,0:house", "1,0:sand"),
        ("librarian", "1*library", "1*library 0,0:librarian"),
        ("merchant", "1*market", ""),
        ("boatbuilder", "1*jetty", "1*harbour"),
        ("gardener", "1*garden", "1*field"),
        ("shepherd", "1*sheep", "1*goat"),
        ("forester", "1*forest", "1*tree"),
        ("weaver", "1*house", ""),
        ("baker", "2*house", "1*house"),
        ("healer", "3*house", "2*house"),
        ("carpenter", "", "0,0:baker 0,0:baker"),
        ("storyteller", "", "0,0:baker 0,0:baker"),
        ("child", "0,0:baker", "0,0:child 1*house 1*baker"),
        ("sheep", "", "0,0:sand"),
        ("rabbit", "", "0,0:forest"),
        ("goat", "0,0:rock", "1,1:rock"),
        ("goat", "1,0:rock", ""),
        ("fox", "0,0:forest", "1,0:forest"),
        ("deer", "0,0:forest", ""),
        ("gull", "0,0:sand 1,0:water", "1,0:water"),
        ("crab", "0,0:sand 1,0:water", "0,0:sand 1*house 2,0:house"),
        ("cat", "2,2:house", "3,0:house"),
        ("dog", "2,2:house", "3,0:house"),
    ];
    assert_eq!(cases.iter().map(|case| case.0).collect::<BTreeSet<_>>().len(), 16 + 9);
    for (name, fitting, unfitting) in cases {
        let variety = Variety::from_name(name).unwrap();
        let (change, base) = if let Variety::Trade(_) = variety {
            (Change::Inhabitant, "meadow 0,0:house")
        } else {
            (Change::Animal, "meadow")
        };
        let check = |words| {
            let (island, cell) = island(&format!("{base} {words}"));
            change.rule().check(&island, cell, Some(variety))
        };
        assert_eq!((check(fitting), check(unfitting).is_err()), (Ok(()), true), "{name}");
    }
    let (meadow, cell) = island("meadow");
    let sheep = Variety::Species(Species::Sheep);
    assert_eq!(Change::Tree.rule().check(&meadow, cell, Some(sheep)), Err(Unmet::WrongVariety(sheep)));
}

#[test]
fn the_plan_says_what_each_change_waits_for() {
    let (island, _) = island("meadow 2*house");
    let plan = island.plan(Day::default());
    let waiting = |change| plan.waiting.iter().find(|(other, _)| *other == change).unwrap().1.clone();
    assert_eq!(waiting(Change::Library), Waiting::More("three-houses", 1));
    assert_eq!(waiting(Change::Forest), Waiting::Place(vec!["meadow", "free", "woods-around"]));
    assert_eq!((plan.changes.len() + plan.waiting.len(), plan.changes[0].0), (20, plan.suggestion.unwrap().change));
}

#[test]
fn those_in_the_way_of_an_edit_move_or_leave_and_undo_brings_them_back() {
    let build = Edit::Build(Colour::default());
    let cells = |island: &Island| {
        island
            .life()
            .inhabitants
            .iter()
            .map(|person| person.cell)
            .chain(island.life().animals.iter().map(|animal| animal.cell))
            .collect::<Vec<_>>()
    };
    for (words, edit, left) in [
        ("meadow 0,0:house 0,0:baker 0,0:child 2,0:house 2,0:healer", Edit::Erase, 2),
        ("meadow 0,0:sheep", build, 1),
        ("water 0,0:sand 0,0:crab", build, 0),
    ] {
        let (mut island, cell) = island(words);
        let sorted = |island: &Island| {
            let mut people = island.life().inhabitants.clone();
            people.sort_by_key(|person| person.name.0);
            (people, island.life().animals.clone())
        };
        let before = sorted(&island);
        island.edit(cell, edit, Moment(5)).unwrap();
        let after = sorted(&island);
        assert!(cells(&island).len() == left && !cells(&island).contains(&cell), "{words}");
        island.undo();
        assert_eq!(sorted(&island), before);
        island.redo();
        assert_eq!(sorted(&island), after);
    }
    for &kind in StructureKind::ALL {
        let (mut island, cell) = island(&format!("meadow 0,0:{}", kind.name()));
        let gives_way = ["tree", "path", "field", "garden"].contains(&kind.name());
        assert_eq!(island.edit(cell, build, Moment(0)), if gives_way { Ok(()) } else { Err(Refusal::Occupied) });
    }
}

#[test]
fn undo_does_not_bring_back_a_landmark_that_the_island_has_replaced() {
    let (mut island, cell) = island("rock 1,0:water 1*house 0,0:lighthouse");
    island.edit(cell, Edit::Erase, Moment(0)).unwrap();
    let elsewhere = Change::Lighthouse.rule().cells(&island).into_iter().find(|&other| other != cell).unwrap();
    island.make(Choice::new(Change::Lighthouse, elsewhere), Day::default()).unwrap();
    assert_eq!(island.undo(), Travel { cell: None, skipped: 1 });
    assert_eq!(island.structures(StructureKind::Lighthouse).count(), 1);
}
