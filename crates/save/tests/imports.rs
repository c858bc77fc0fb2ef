//! The limit on an import, and files that somebody has made up.

use std::fs;

use ivyholm_save::*;
use ivyholm_world::{Age, Founding, Orders, Reading, Sea};

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

fn resealed(save: &[u8], edit: impl Fn(&str) -> String) -> String {
    let lines: Vec<_> = str::from_utf8(save).unwrap().lines().collect();
    let (sea, posts) = (lines[1].split_once(",\"pages\"").unwrap().0, lines[2].split_once(",\"posts\"").unwrap().1);
    // In version 1 the posts are in the body, under its checksum alone.
    let body = edit(&format!("{sea},\"pages\":[],\"posts\"{posts}"));
    format!("ivyholm-save 1 {:08x}\n{body}\n", crc32fast::hash(body.as_bytes()))
}

fn one_day_old() -> Sea {
    let founding = Founding { name: Some("NAME".into()), sandbank: true, neighbours: 0, ..Founding::default() };
    let mut sea = Sea::found(&founding, START).unwrap();
    sea.take_turn(0, &Orders { title: Some("TITLE".into()), lore: Some("LORE".into()), ..Orders::default() }).unwrap();
    sea
}

#[test]
fn a_huge_file_is_refused_and_so_is_a_huge_page() {
    let folder = tempfile::tempdir().unwrap();
    Home::lock(folder.path()).unwrap().save(&Snapshot::of(&one_day_old())).unwrap();
    let page = fs::read_dir(folder.path().join("logbook")).unwrap().next().unwrap().unwrap().path();
    let save = folder.path().join("sea.save");
    for (file, start) in [(&page, ""), (&save, ""), (&save, "ivyholm-save 1 0\n"), (&save, "ivyholm-save 2 0\n")] {
        fs::write(file, start).unwrap();
        fs::File::options().write(true).open(file).unwrap().set_len(LARGEST_SAVE + 1).unwrap();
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
