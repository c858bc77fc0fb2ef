//! The limit on an import, and files that somebody has made up.

use std::fs;

use ivyholm_save::*;
use ivyholm_world::{Age, Colour, Edit, Founding, Logbook, Orders, Post, Reading, Sea, SeaParts};

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

fn resealed(save: &[u8], edit: impl Fn(&str) -> String) -> String {
    let body = edit(str::from_utf8(save).unwrap().lines().nth(1).unwrap());
    format!("ivyholm-save 1 {:08x}\n{body}\n", crc32fast::hash(body.as_bytes()))
}

fn one_day_old() -> Sea {
    let founding = Founding { name: Some("NAME".into()), sandbank: true, neighbours: 0, ..Founding::default() };
    let mut sea = Sea::found(&founding, START).unwrap();
    sea.take_turn(0, &Orders { title: Some("TITLE".into()), lore: Some("LORE".into()), ..Orders::default() }).unwrap();
    sea
}

#[test]
fn ten_years_of_19_islands_are_far_below_the_limit() {
    let mut sea = Sea::found(&Founding { neighbours: 18, ..Founding::default() }, START).unwrap();
    sea.catch_up(START.after(Age::days(3653)));
    let played = Snapshot::of(&sea).encode();
    assert!(decode(&played).unwrap() == sea);

    let now = sea.clock.now;
    for island in sea.islands_mut() {
        for cell in island.grid().cells().flat_map(|cell| [cell; 8]) {
            let _ = island.edit(cell, Edit::Build(Colour::new(15).unwrap()), now);
        }
    }
    let mut logbook = Logbook::default();
    let (own_title, own_lore) = (Some("a".repeat(Orders::LONGEST_TITLE)), Some("a".repeat(Orders::LONGEST_LORE)));
    for (_, post) in sea.logbook().posts() {
        logbook.push(Post { own_title: own_title.clone(), own_lore: own_lore.clone(), ..post.clone() });
    }
    let crammed = Sea::from_parts(sea.clock.clone(), SeaParts { logbook, ..sea.parts().clone() }).unwrap();
    let sizes = [played.len(), Snapshot::of(&crammed).encode().len()];
    println!("As played, and crammed: {:.1?} MiB.", sizes.map(|size| size as f64 / f64::from(1 << 20)));
    assert!(sizes[0] as u64 * 10 < LARGEST_SAVE && sizes[1] as u64 * 3 < LARGEST_SAVE);
}

#[test]
fn a_huge_file_is_refused_and_so_is_a_huge_page() {
    let folder = tempfile::tempdir().unwrap();
    Home::lock(folder.path()).unwrap().save(&Snapshot::of(&one_day_old())).unwrap();
    let page = fs::read_dir(folder.path().join("logbook")).unwrap().next().unwrap().unwrap().path();
    let save = folder.path().join("sea.save");
    for (file, size) in [(&page, LARGEST_SAVE), (&save, LARGEST_SAVE + 1)] {
        fs::File::create(file).unwrap().set_len(size).unwrap();
        assert!(matches!(import(&save), Err(HomeError::Unreadable { cause: ReadError::TooLarge, .. })));
    }
    assert_eq!(decode(&vec![0; LARGEST_SAVE as usize + 1]).err(), Some(ReadError::TooLarge));
}

#[test]
fn imported_text_cannot_steer_a_terminal() {
    let steer = |body: &str| {
        ["NAME", "TITLE", "LORE"].iter().fold(body.to_owned(), |body, word| body.replace(word, "a\\u001b[2J"))
    };
    let sea = decode(resealed(&Snapshot::of(&one_day_old()).encode(), steer).as_bytes()).unwrap();
    let post = sea.logbook().get(0).unwrap();
    assert_eq!([&sea.island().name, post.own_title.as_ref().unwrap(), post.own_lore.as_ref().unwrap()], ["a [2J"; 3]);
}

#[test]
fn a_sea_at_the_edge_of_what_is_read_can_be_played_and_read_again() {
    let sea = one_day_old();
    let edge = |body: &str| {
        let body = body.replacen("\"now\":0", &format!("\"now\":{}", (1_i64 << 49) - 1), 1);
        body.replacen("\"day\":0", &format!("\"day\":{}", (1 << 30) - 1), 1)
    };
    let mut sea = decode(resealed(&Snapshot::of(&sea).encode(), edge).as_bytes()).unwrap();
    sea.catch_up(START.after(Age::days(3)));
    let again = decode(&Snapshot::of(&sea).encode()).unwrap();
    assert_eq!((again.clock.now.0, again.clock.day, again.logbook().len()), (1 << 48, 1 << 29, 3));
}
