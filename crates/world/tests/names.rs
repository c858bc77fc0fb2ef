//! The names of islands, as people really type them.

use ivyholm_world::*;

fn sea_with(name: &str) -> Sea {
    let founding = Founding { seed: 1, name: Some(name.into()), sandbank: true, neighbours: 0 };
    Sea::found(&founding, Reading { unix: 1_800_000_000, offset: 0 }).unwrap()
}

#[test]
fn a_name_is_found_however_it_is_typed_and_cannot_be_had_twice() {
    for (name, typed) in [
        ("Café", "cafe\u{301}"),
        ("Straße", "STRASSE"),
        ("İzmir", "izmir"),
        ("Işık", "IŞIK"),
        ("Ada’s Rock", "ada's rock"),
        ("New Isle", "New\u{a0}Isle"),
        ("Fern", "Fe\u{200b}rn"),
        ("Cove", "C\u{43e}ve"),
        ("한", "\u{1112}\u{1161}\u{11ab}"),
    ] {
        let mut sea = sea_with(name);
        assert_eq!(sea.find(typed), Some(0), "{typed}");
        assert_eq!(sea.found_island(Some(typed), Keeper::Wild), Err(FoundingError::NameTaken(name.into())));
    }
}

#[test]
fn names_that_a_person_tells_apart_are_different() {
    for (name, other) in [("Fern", "Fem"), ("Café", "Cafe"), ("Isle 1", "Isle l"), ("島", "鳥")] {
        assert_eq!(sea_with(name).found_island(Some(other), Keeper::Wild), Ok(1), "{other}");
    }
}

#[test]
fn a_name_must_show_and_its_length_is_what_is_seen() {
    let family = "👨\u{200d}👩\u{200d}👧\u{200d}👦";
    for name in [family.repeat(6), family.repeat(40), "e\u{301}".repeat(40)] {
        assert!(Island::is_good_name(&name), "{name}");
    }
    let invisible = ["\u{3164}", "\u{2800}\u{2800}", "\u{fe0f}", "\u{115f}\u{1160}", "\u{e0041}", "\u{301}"];
    let too_long = [family.repeat(41), format!("e{}", "\u{301}".repeat(2000))];
    for name in invisible.map(String::from).into_iter().chain(too_long) {
        assert!(!Island::is_good_name(&name), "{name:?}");
    }
}

#[test]
fn names_that_the_first_release_allowed_stay_valid_and_can_be_told_apart() {
    let mut sea = sea_with("Straße");
    for name in ["Strasse", "\u{3164}"] {
        let index = sea.found_island(None, Keeper::Wild).unwrap();
        sea.islands_mut()[index].name = name.into();
    }
    let sea = Sea::from_parts(sea.clock.clone(), sea.parts().clone()).unwrap();
    assert_eq!(["straße", "strasse", "\u{3164}"].map(|name| sea.find(name)), [Some(0), Some(1), Some(2)]);
}

#[test]
fn deleting_a_removed_island_frees_its_name_and_its_posts_keep_it() {
    let mut sea = sea_with("Home");
    let index = sea.found_island(Some("Gone"), Keeper::Wild).unwrap();
    let id = sea.islands()[index].id;
    sea.remove(index).unwrap();
    assert!(sea.found_island(Some("Gone"), Keeper::Wild).is_err());
    sea.delete(0);
    let index = sea.found_island(Some("gone"), Keeper::Wild).unwrap();
    assert!(sea.islands()[index].id != id && sea.name_of(id) == "Gone" && sea.parts().removed.is_empty());
}
