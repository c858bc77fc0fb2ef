//! A town that answers: room for it, its places, wishes, visitors and festivals, over years.

use std::collections::BTreeSet;

use ivyholm_grid::{Cell, Dice};
use ivyholm_world::town::*;
use ivyholm_world::*;

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

fn pass(sea: &mut Sea, days: u32) {
    sea.catch_up(START.after(Age::days((sea.clock.day + days).into())));
}

fn work(sea: &mut Sea, steps: &[(Cell, Work)]) -> Vec<Happening> {
    let now = sea.clock.now;
    for &(cell, work) in steps {
        sea.island_mut().work(cell, work, now).unwrap();
    }
    sea.take_notice(0)
}

fn floors(cell: Cell, count: usize, colour: u8) -> Vec<(Cell, Work)> {
    vec![(cell, Work::Edit(Edit::Build(Colour::new(colour).unwrap()))); count]
}

/// A new sea whose player has built so many low houses round the clearing, some of them in the water.
fn with_town(seed: u64, houses: usize) -> Sea {
    let mut sea = Sea::found(&Founding { seed, neighbours: 0, ..Founding::default() }, START).unwrap();
    let (island, mut dice) = (sea.island().clone(), Dice::new(seed));
    let lots = island.grid().within(island.clearing(), 5).filter(|&cell| island.is_free(cell) && dice.below(5) < 3);
    let steps: Vec<_> = lots.take(houses).flat_map(|cell| floors(cell, 1 + cell.index() % 2, 0)).collect();
    work(&mut sea, &steps);
    assert_eq!(sea.island().houses().count(), houses);
    sea
}

fn is_players(island: &Island, cell: Cell) -> bool {
    island.plot(cell).column.as_ref().is_some_and(|column| column.round.is_none())
}

fn is_near_work(island: &Island, cell: Cell, steps: usize) -> bool {
    island.grid().within(cell, steps).any(|near| is_players(island, near) || island.shape(near).since().is_some())
}

/// The groups of cells that join up by steps of at most so many rings, or with 0 by their sides.
fn groups(island: &Island, mut cells: Vec<Cell>, rings: usize) -> Vec<Vec<Cell>> {
    let (grid, mut groups) = (island.grid(), Vec::new());
    let joins = |a, b| if rings == 0 { grid.beside(a).any(|near| near == b) } else { grid.near(a, rings).contains(&b) };
    while let Some(first) = cells.pop() {
        let mut group = vec![first];
        while let Some(index) = cells.iter().position(|&cell| group.iter().any(|&member| joins(member, cell))) {
            group.push(cells.swap_remove(index));
        }
        groups.push(group);
    }
    groups
}

/// Whether water three cells wide leads from the margin to within four cells of one of these.
fn has_fairway(island: &Island, front: &[Cell]) -> bool {
    let grid = island.grid();
    let is_clear = |near| !island.ground(near).is_land() && island.height(near) == 0 && !island.shape(near).is_paved();
    let deep = grid.cells().filter(|&cell| grid.within(cell, 1).all(is_clear)).collect();
    let sea = groups(island, deep, 0).into_iter().find(|group| group.iter().any(|&cell| grid.in_margin(cell))).unwrap();
    front.iter().any(|&cell| grid.within(cell, 4).any(|near| sea.contains(&near)))
}

fn days(sea: &Sea) -> Vec<Vec<Happening>> {
    let posts = sea.logbook().posts().skip(180);
    posts.map(|(_, post)| sea.logbook().tidings(post).map(|news| news.happenings.clone()).unwrap_or_default()).collect()
}

#[test]
fn three_years_leave_a_town_its_seafront_and_its_room() {
    for seed in 0..6 {
        let mut sea = with_town(seed, 40);
        let (before, grid) = (sea.island().clone(), sea.island().grid().clone());
        let is_wet = |cell| !before.ground(cell).is_land();
        let front: Vec<Cell> = before.houses().filter(|&cell| is_wet(cell) || grid.beside(cell).any(is_wet)).collect();
        pass(&mut sea, 1100);
        let island = sea.island();
        assert!(front.len() >= 8 && island.land() >= 850, "{seed}: {} cells of land", island.land());
        let seafront = front.iter().flat_map(|&cell| grid.within(cell, 4));
        assert!(seafront.filter(|&cell| is_wet(cell)).all(|cell| !island.ground(cell).is_land()), "{seed}");
        assert!(has_fairway(island, &front), "{seed}");

        let cottages: Vec<Cell> = island.houses().filter(|&cell| !is_players(island, cell)).collect();
        let new_rock =
            grid.cells().filter(|&cell| island.ground(cell) == Ground::Rock && before.ground(cell) != Ground::Rock);
        let mut made = cottages.iter().copied().chain(island.structures(StructureKind::Field)).chain(new_rock);
        assert!(made.all(|cell| !is_near_work(island, cell, 2)), "{seed}");
        let mut new_trees = island.structures(StructureKind::Tree).filter(|&cell| before.structure(cell).is_none());
        assert!(new_trees.all(|cell| !grid.beside(cell).any(|near| is_players(island, near))), "{seed}");

        let hamlets = groups(island, cottages.clone(), 4);
        let sizes: Vec<usize> = hamlets.iter().map(Vec::len).collect();
        assert!((12..=24).contains(&cottages.len()) && (2..=4).contains(&sizes.len()), "{seed}: {sizes:?}");
        assert!(cottages.iter().all(|&cell| island.plot(cell).column.as_ref().unwrap().is_thatched()));
        let paths = groups(island, island.structures(StructureKind::Path).collect(), 0);
        let lengths: Vec<usize> = paths.iter().map(Vec::len).collect();
        // Straits, cliffs and woods part some for good.
        assert!(paths.len() <= 8, "{seed}: {lengths:?}");
        assert!(
            Change::LANDMARKS.iter().all(|&change| island.memory.firsts.iter().any(|first| first.0 == change)),
            "{seed}"
        );
    }
}

#[test]
fn a_cottage_that_is_painted_or_built_on_is_the_players_and_the_switch_stops_them() {
    let mut sea = with_town(1, 10);
    pass(&mut sea, 300);
    let cottages =
        |sea: &Sea| sea.island().houses().filter(|&cell| !is_players(sea.island(), cell)).collect::<Vec<_>>();
    let (all, colour) = (cottages(&sea), Colour::default());
    work(&mut sea, &[(all[0], Work::Edit(Edit::PaintColumn(colour))), (all[1], Work::Edit(Edit::Build(colour)))]);
    assert_eq!(cottages(&sea), all[2..]);
    sea.island_mut().undo();
    assert_eq!(cottages(&sea), all[1..]);
    sea.island_mut().town.bans_cottages = true;
    pass(&mut sea, 400);
    assert_eq!(cottages(&sea), all[1..]);
}

#[test]
fn a_player_who_meets_a_wish_now_and_then_has_four_lively_years() {
    for seed in 0..4 {
        let mut sea = with_town(seed, 40);
        sea.take_turn(0, &Orders::default()).unwrap();
        assert_eq!(sea.island().open_wishes().count(), 1, "{seed}: the first comes with the first people");
        for day in 1..=1460 {
            let before = sea.island().town.wishes_made;
            pass(&mut sea, 1);
            let wishes: Vec<Wish> = sea.island().open_wishes().copied().collect();
            assert!(wishes.len() <= 3 && sea.island().town.wishes_made <= before + 1);
            if let Some(wish) = wishes.first().filter(|_| day % if day < 183 { 5 } else { 30 } == 0) {
                let (last, first) =
                    sea.island().ways_to_meet(wish)[0].steps.split_last().map(|(a, b)| (*a, b.to_vec())).unwrap();
                let news = [work(&mut sea, &first), work(&mut sea, &[last])].concat();
                assert!(news.contains(&Happening::WishMet { kind: wish.kind, who: wish.who }), "{seed}: {wish:?}");
            }
            if day == 182 {
                let kinds: BTreeSet<_> = sea.island().town.granted.iter().map(|granted| granted.wish.kind).collect();
                assert!(kinds.len() >= 20, "{seed}: {kinds:?}");
            }
        }
        let is_lively = |news: &Vec<Happening>| {
            news.iter()
                .any(|one| matches!(one, Happening::Wish { .. } | Happening::Visit { .. } | Happening::Festival { .. }))
        };
        let days = days(&sea);
        assert!(days[30..].windows(2).all(|pair| pair.iter().any(is_lively)), "{seed}");
        let seen = |kind| sea.logbook().album.0.iter().filter(|entry| entry.0 == kind).count();
        assert!(seen(Exhibit::Visitor) >= 24 && seen(Exhibit::Token) >= 12, "{seed}");
        assert_eq!(seen(Exhibit::Festival), Festival::ALL.len(), "{seed}");
    }
}

#[test]
fn a_plain_town_whose_player_never_comes_back_has_something_on_one_day_in_two() {
    for seed in 0..3 {
        let mut sea = with_town(seed, 40);
        pass(&mut sea, 1460);
        let is_guest = |one: &Happening| matches!(one, Happening::Visit { .. } | Happening::Festival { .. });
        let lively = days(&sea)[1095..].iter().filter(|news| news.iter().any(is_guest)).count();
        assert!(lively * 2 >= 365, "{seed}: {lively}");
        assert_eq!(sea.island().open_wishes().count(), 3, "no wish expires");
    }
}

#[test]
fn every_kind_of_wish_is_made_and_can_be_met_and_every_visitor_comes() {
    let (mut kinds, mut visitors) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..8 {
        let mut sea = with_town(seed, 6 + 6 * seed as usize);
        let shore = sea.island().houses().find(|&cell| !sea.island().ground(cell).is_land());
        work(
            &mut sea,
            &Vec::from_iter(shore.map(|cell| (cell, Work::Edit(Edit::PaintColumn(Colour::new(11).unwrap()))))),
        );
        let grid = sea.island().grid().clone();
        let is_offshore = |&cell: &Cell| {
            sea.island().is_bare_water(cell) && grid.beside(cell).any(|near| sea.island().height(near) > 0)
        };
        let quay: Vec<_> = grid.cells().filter(is_offshore).map(|cell| (cell, Work::Shape(Shaping::Pave))).collect();
        work(&mut sea, if seed == 7 { &quay } else { &[] });
        for _ in 0..900 {
            pass(&mut sea, 1);
            visitors.extend(sea.island().town.visit.map(|(visitor, _)| visitor));
            if let Some(wish) = sea.island().town.wishes.first().copied() {
                assert!(sea.island().town.granted.iter().all(|granted| granted.wish.id != wish.id));
                let steps = sea.island().ways_to_meet(&wish).swap_remove(0).steps;
                assert!(work(&mut sea, &steps).contains(&Happening::WishMet { kind: wish.kind, who: wish.who }));
                kinds.insert(wish.kind);
            }
        }
    }
    let never: Vec<_> = WishKind::ALL.iter().filter(|kind| !kinds.contains(kind)).collect();
    let absent: Vec<_> = Visitor::ALL.iter().filter(|visitor| !visitors.contains(visitor)).collect();
    assert!(never.is_empty() && absent.is_empty(), "{never:?} {absent:?}");
}

#[test]
fn a_wish_that_is_turned_down_or_becomes_impossible_goes_and_a_token_follows_its_owner() {
    let mut sea = with_town(2, 12);
    pass(&mut sea, 40);
    let wishes: Vec<Wish> = sea.island().open_wishes().copied().collect();
    assert!(sea.island_mut().turn_down(wishes[0].id) && !sea.island_mut().turn_down(wishes[0].id));
    let steps = sea.island().ways_to_meet(&wishes[1]).swap_remove(0).steps;
    work(&mut sea, &steps);
    for wish in &wishes[1..] {
        let erasing = vec![(wish.home, Work::Edit(Edit::Erase)); sea.island().height(wish.home)];
        work(&mut sea, &erasing);
    }
    let owner = sea.island().life().inhabitants.iter().find(|person| person.name == wishes[1].who).unwrap();
    assert_eq!(sea.island().town.granted[0].wish.home, owner.cell);
    assert_eq!(sea.island().open_wishes().count(), 0);
}

#[test]
fn many_days_at_once_give_what_single_days_give() {
    let (mut at_once, mut singly) = (with_town(3, 40), with_town(3, 40));
    pass(&mut at_once, 400);
    for _ in 0..400 {
        pass(&mut singly, 1);
        singly.take_notice(0);
    }
    assert!(at_once == singly);
}

#[test]
fn festivals_and_seasonal_visitors_turn_with_the_hemisphere_and_children_grow_up() {
    for (is_southern, midsummer, winter) in [(false, 6, [12, 1, 2]), (true, 12, [6, 7, 8])] {
        let mut sea = with_town(4, 40);
        sea.is_southern = is_southern;
        pass(&mut sea, 800);
        let months = |is_it: &dyn Fn(&Happening) -> bool| -> Vec<i8> {
            let has_it =
                |post: &&Post| sea.logbook().tidings(post).is_some_and(|news| news.happenings.iter().any(is_it));
            sea.logbook().posts().map(|(_, post)| post).filter(has_it).map(|post| calendar_date(post.date).1).collect()
        };
        assert_eq!(
            months(&|one| matches!(one, Happening::Festival { festival: Festival::Bonfire, .. })),
            [midsummer; 2]
        );
        assert_eq!(months(&|one| matches!(one, Happening::Festival { festival: Festival::Anniversary, .. })), [1; 2]);
        let reindeer = months(&|one| matches!(one, Happening::Visit { visitor: Visitor::Reindeer, .. }));
        assert!(!reindeer.is_empty() && reindeer.iter().all(|month| winter.contains(month)), "{reindeer:?}");
        assert!(!months(&|one| matches!(one, Happening::GrewUp { .. })).is_empty());
        let mut children = sea.island().life().inhabitants.iter().filter(|person| person.kind == Trade::Child);
        assert!(children.all(|child| sea.clock.now.since(child.since) < Age::days(365 + 60)));
    }
}

/// Places from rows of letters: a digit for floors, `p` paving, `c` a canal, `b` a paved one, `~` water, `q` a quay, `^` a hill, `g` a gate.
fn places_in(rows: &[&str]) -> Vec<(PlaceKind, usize)> {
    let grid = std::sync::Arc::new(ivyholm_grid::Grid::square(15));
    let mut island = Island::empty(grid.clone(), String::new(), 0);
    let mut steps = Vec::new();
    for cell in grid.buildable() {
        let (x, y) = ((cell.index() % 15).wrapping_sub(4), (cell.index() / 15).wrapping_sub(4));
        let letter = rows.get(y).and_then(|row| row.chars().nth(x)).unwrap_or('.');
        island.set_plot(
            cell,
            Plot { ground: if "~q".contains(letter) { Ground::Water } else { Ground::Meadow }, ..Plot::default() },
        );
        let [pave, raise, dig] = [Shaping::Pave, Shaping::Raise, Shaping::Dig].map(|tool| (cell, Work::Shape(tool)));
        steps.extend(match letter {
            'p' | 'q' => vec![pave],
            'c' => vec![dig],
            'b' => vec![dig, pave],
            '^' => vec![raise; 2],
            'g' => vec![(cell, Work::BuildFloor(1, Colour::default()))],
            _ => floors(cell, letter.to_digit(10).unwrap_or(0) as usize, 0),
        });
    }
    let mut sea = with_town(0, 0).of_guest(island);
    work(&mut sea, &steps);
    let mut places: Vec<_> = sea.island().places().map(|place| (place.named.kind, place.size)).collect();
    places.sort();
    places
}

#[test]
fn each_kind_of_place_is_recognised_and_near_misses_are_not() {
    use PlaceKind::*;
    type Case = (&'static [&'static str], &'static [(PlaceKind, usize)]);
    let cases: [Case; 16] = [
        (&["3"], &[(Tower, 1)]),
        (&["32"], &[]),
        (&["42.3"], &[(Tower, 1), (Tower, 1)]),
        (&["pp", "pp"], &[(Square, 4)]),
        (&["pp", "ppppp"], &[(Square, 4), (Lane, 3)]),
        (&["pp"], &[]),
        (&["ccc"], &[(Canal, 3)]),
        (&["cbc"], &[(Bridge, 1), (Canal, 3)]),
        (&["33.33"], &[(Bridge, 1)]),
        (&["~~~~~", "~qqq~"], &[(Quay, 3)]),
        (&["~~~", "~q~", "~q~", "~q~"], &[(Quay, 3)]),
        (&["~q~", "~q~"], &[(Bridge, 2)]),
        (&["2g2"], &[(Gate, 1)]),
        (&[".1.", "1.1", ".1."], &[(Courtyard, 1)]),
        (&[".1.", "1.1"], &[]),
        (&["^^"], &[(Hilltop, 2)]),
    ];
    for (rows, places) in cases {
        assert_eq!(places_in(rows), places, "{rows:?}");
    }
}

#[test]
fn a_place_is_told_of_once_keeps_its_name_and_is_the_scene_of_later_days() {
    let mut sea = with_town(5, 0);
    let cell = sea.island().clearing();
    work(&mut sea, &floors(cell, 4, 14));
    let named = sea.island().places().next().unwrap().named;
    assert_eq!(named.epithet.colour(), Colour::new(14));
    assert_eq!(sea.island_mut().rename_place(named.id, "\u{202e}"), Err(FoundingError::BadName));
    sea.island_mut().rename_place(named.id, " Old Tom ").unwrap();
    pass(&mut sea, 1);
    work(&mut sea, &[(cell, Work::Edit(Edit::Erase)); 4]);
    assert_eq!(sea.island().places().count(), 0);
    work(&mut sea, &floors(cell, 5, 14));
    assert_eq!(sea.island().places().next().unwrap().own_name.as_deref(), Some("Old Tom"));

    pass(&mut sea, 400);
    let is_told = |news: &&Vec<Happening>| news.iter().any(|one| matches!(one, Happening::Place { .. }));
    assert!(is_told(&&days(&sea)[0]) && days(&sea).iter().filter(is_told).count() == 1);
    let is_scene = |one: &Happening| matches!(*one, Happening::Scene { place, .. } if place == named);
    let is_set_there = |post| {
        sea.logbook()
            .tidings(post)
            .is_some_and(|news| news.setting == Some(named) || news.happenings.iter().any(is_scene))
    };
    assert!(sea.logbook().posts().filter(|&(_, post)| is_set_there(post)).count() >= 30);
}
