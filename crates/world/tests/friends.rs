//! Who an island is, and keeping up with a friend's.

use ivyholm_world::{Age, Colour, Edit, Founding, FoundingError, Island, Keeper, Kinship, News, Reading, Sea};

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

fn sea_of(name: &str) -> Sea {
    Sea::found(&Founding { seed: 1, name: Some(name.into()), sandbank: true, neighbours: 1 }, START).unwrap()
}

fn edit(sea: &mut Sea, cell: usize, edit: Edit) {
    let (cell, now) = (sea.island().grid().cell(cell).unwrap(), sea.clock.now);
    sea.island_mut().edit(cell, edit, now).unwrap();
}

fn build() -> Edit {
    Edit::Build(Colour::default())
}

fn kinship(sea: &Sea, guest: &Island) -> Option<(String, Kinship)> {
    sea.kin_of(guest).map(|(island, kinship)| (island.name.clone(), kinship))
}

#[test]
fn every_change_makes_a_newer_edition_of_the_same_island() {
    let mut friend = sea_of("Alder");
    let changes: [&dyn Fn(&mut Sea); 5] = [
        &|sea| edit(sea, 40, build()),
        &|sea| assert!(sea.island_mut().undo().cell.is_some()),
        &|sea| assert!(sea.island_mut().redo().cell.is_some()),
        &|sea| sea.rename(0, "Elder").unwrap(),
        &|sea| sea.catch_up(START.after(Age::days(1))),
    ];
    for change in changes {
        let before = friend.to_share(0).origin.unwrap();
        change(&mut friend);
        let after = friend.to_share(0).origin.unwrap();
        assert!(after.who == before.who && after.edition > before.edition);
    }
}

#[test]
fn an_update_keeps_the_neighbours_posts_and_turn_and_tells_what_changed() {
    let (mut friend, mut mine) = (sea_of("Alder"), sea_of("Birch"));
    for cell in [40, 41, 42] {
        edit(&mut friend, cell, build());
    }
    let first = friend.to_share(0);
    assert_eq!(kinship(&mine, &first), None, "the same seed is not the same island");
    let index = mine.adopt(first.clone(), Keeper::Wild).unwrap();
    mine.catch_up(START.after(Age::days(30)));
    for (cell, work) in [(40, build()), (41, Edit::Erase), (90, build())] {
        edit(&mut friend, cell, work);
    }
    friend.rename(0, "Elder").unwrap();
    let (second, before) = (friend.to_share(0), mine.clone());
    assert_eq!([&first, &second].map(|guest| kinship(&mine, guest).unwrap().1), [Kinship::Same, Kinship::Newer]);
    let news = News::between(&mine.islands()[index], &second);
    assert_eq!(news.cells().iter().map(|cell| cell.index()).collect::<Vec<_>>(), [90, 40, 41]);

    assert_eq!(mine.bring_up_to_date(second.clone()), Ok(index));
    let (old, new) = (&before.islands()[index], &mine.islands()[index]);
    assert_eq!((new.id, new.timer, new.keeper, &new.lists), (old.id, old.timer, Keeper::Wild, &old.lists));
    assert!(new.name == "Elder" && new.plots().all(|(cell, plot)| plot.storeys() == second.plot(cell).storeys()));
    assert!(
        mine.logbook() == before.logbook()
            && mine.turn() == before.turn()
            && mine.islands()[..index] == before.islands()[..index]
    );
    assert_eq!(kinship(&mine, &first), Some(("Elder".into(), Kinship::Older)));
    assert_eq!(mine.to_share(index).origin, second.origin, "it is passed on as the friend's");
}

#[test]
fn no_code_touches_an_island_of_the_players() {
    let (mut friend, mut mine) = (sea_of("Alder"), sea_of("Birch"));
    let copy = mine.adopt(friend.to_share(0), Keeper::Player).unwrap();
    edit(&mut friend, 40, build());
    let mut nameless = friend.to_share(0);
    nameless.origin = None;
    let (own, before) = (mine.to_share(0), mine.clone());
    assert_eq!(kinship(&mine, &own), Some(("Birch".into(), Kinship::Own)));
    for guest in [own, friend.to_share(0), nameless] {
        assert_eq!(mine.bring_up_to_date(guest), Err(FoundingError::NoSuchNeighbour));
    }
    assert!(mine == before && kinship(&friend, &mine.to_share(copy)).is_none());
}

#[test]
fn a_code_that_says_nobody_is_matched_by_name_but_never_to_an_island_of_the_seas_own() {
    let mut mine = sea_of("Birch");
    let wild = mine.islands()[1].name.clone();
    let friend =
        Sea::found(&Founding { seed: 2, name: Some(wild.clone()), sandbank: true, neighbours: 0 }, START).unwrap();
    assert_eq!(kinship(&mine, friend.island()), None);
    mine.adopt(friend.island().clone(), Keeper::Wild).unwrap();
    for guest in [friend.island().clone(), friend.to_share(0)] {
        assert_eq!(kinship(&mine, &guest), Some((format!("{wild} 2"), Kinship::Namesake)));
    }
    mine.bring_up_to_date(friend.to_share(0)).unwrap();
    assert_eq!(kinship(&mine, &friend.to_share(0)), Some((format!("{wild} 2"), Kinship::Same)));
}

#[test]
fn a_removed_neighbour_comes_back_under_the_name_that_the_player_gave_it() {
    let (mut friend, mut mine) = (sea_of("Alder"), sea_of("Birch"));
    let index = mine.adopt(friend.to_share(0), Keeper::Wild).unwrap();
    mine.rename(index, "Ann's").unwrap();
    mine.remove(index).unwrap();
    edit(&mut friend, 40, build());
    let index = mine.bring_up_to_date(friend.to_share(0)).unwrap();
    assert_eq!(
        (mine.islands()[index].name.as_str(), mine.islands()[index].houses().count(), mine.parts().removed.len()),
        ("Ann's", 1, 0)
    );
}
