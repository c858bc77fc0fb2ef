//! Codes, as a player's friend receives them.

use ivyholm_code::*;
use ivyholm_grid::{Cell, Dice, Grid};
use ivyholm_world::*;
use proptest::prelude::*;

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

fn aged(seed: u64, days: i64) -> Sea {
    let mut sea =
        Sea::found(&Founding { seed, neighbours: 0, name: Some("Ærø 島".into()), sandbank: false }, START).unwrap();
    sea.catch_up(START.after(Age::days(days)));
    sea
}

/// Taps of random colours within so many rings of a random cell.
fn tapped(seed: u64, taps: usize, rings: usize) -> Island {
    let (grid, mut dice) = (Grid::organic(), Dice::new(seed));
    let mut island = Island::empty(grid.clone(), "Taps".into(), seed);
    let middle = grid.buildable().nth(dice.below(1500)).unwrap();
    let cells: Vec<Cell> = grid.within(middle, rings).filter(|&cell| !grid.in_margin(cell)).collect();
    for _ in 0..taps {
        let _ = island.edit(
            cells[dice.below(cells.len())],
            Edit::Build(Colour::new(dice.below(16) as u8).unwrap()),
            Moment(0),
        );
    }
    island
}

fn floors(island: &Island) -> Vec<Vec<Colour>> {
    island.plots().map(|(_, plot)| plot.floors().to_vec()).collect()
}

#[test]
fn ten_taps_near_one_another_fit_in_32_characters() {
    for seed in 0..200 {
        let island = tapped(seed, 10, 1 + seed as usize % 4);
        let code = of_town(&island);
        assert!(code.len() <= 32, "{code}");
        assert_eq!(floors(&read(&code, Moment(0)).unwrap()), floors(&island));
    }
}

#[test]
fn a_town_opens_on_land_whatever_its_size() {
    let mut full = tapped(0, 0, 1);
    let mut dice = Dice::new(1);
    for cell in Grid::organic().buildable() {
        for _ in 0..=dice.below(8) {
            full.edit(cell, Edit::Build(Colour::new(dice.below(16) as u8).unwrap()), Moment(0)).unwrap();
        }
    }
    for town in [tapped(0, 0, 1), tapped(1, 1, 1), tapped(2, 300, 6), full] {
        let opened = read(&of_town(&town), Moment(77)).unwrap();
        assert_eq!(floors(&opened), floors(&town));
        let grid = opened.grid();
        let mut under_and_around =
            opened.houses().flat_map(|cell| grid.within(cell, 1)).filter(|&cell| !grid.in_margin(cell));
        assert!(opened.land() > 0 && under_and_around.all(|cell| opened.ground(cell).is_land()));
    }
}

#[test]
fn a_year_old_island_fits_in_1000_characters_and_comes_back_whole() {
    for seed in 0..6 {
        let mut sea = aged(seed, 365);
        let (now, clearing) = (sea.clock.now, sea.island().clearing());
        let lived_in = sea.island().life().inhabitants[3].cell;
        while sea.island_mut().edit(lived_in, Edit::Erase, now).is_ok() {}
        sea.island_mut().edit(clearing, Edit::Build(Colour::default()), now).unwrap();
        let (island, later) = (sea.island(), Moment(5000));
        let code = of_island(island, now);
        assert!(
            code.len() <= 1000 && code.starts_with("ivy") && code.bytes().all(|letter| letter.is_ascii_alphanumeric()),
            "{code}"
        );

        let copy = read(&code, later).unwrap();
        assert_eq!((&copy.name, floors(&copy)), (&island.name, floors(island)));
        for cell in island.grid().cells().filter(|&cell| *island.plot(cell) != Plot::default()) {
            let seen = |island: &Island, now| {
                (
                    island.ground(cell),
                    island.structure(cell),
                    island.wild(cell, now),
                    island.stage(cell, now).0.min(5.0) as u8,
                )
            };
            assert_eq!(seen(&copy, later), seen(island, now));
        }
        let who = |island: &Island| {
            let people = island.life().inhabitants.iter().map(|one| (one.name.person(), one.kind.name(), one.cell));
            let animals = island.life().animals.iter().map(|one| (one.name.animal(), one.kind.name(), one.cell));
            people.chain(animals).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(who(&copy), who(island));
        assert_eq!(of_island(&copy, later), code);
    }
}

#[test]
fn mangled_codes_open_like_clean_ones() {
    let town = tapped(3, 80, 4);
    let code = of_town(&town);
    let cut = |every: usize, with: &str| {
        code.as_bytes().chunks(every).map(|part| str::from_utf8(part).unwrap()).collect::<Vec<_>>().join(with)
    };
    let forms = [
        cut(1, " "),
        cut(20, "\r\n"),
        format!("> {}", cut(30, "\n> > ")),
        cut(7, "\u{200b}"),
        cut(2, "\u{ad}"),
        cut(9, "\u{a0}"),
        format!("\u{feff}{code}\n"),
        format!("“{code}”"),
        format!("(<[`{code}`]>)."),
        format!("I{}", &code[1..]),
        link(&code, None),
        link(&code, Some("https://example.org/ivy/")),
        format!("ivyholm%3A%2F%2Fi%2F{}", cut(10, "%20")),
        format!("https://example.org/?u=https%253A%252F%252Fexample.org%2523{}&utm_source=ivy2", cut(25, "%250A")),
        format!("ivyholm://i/{code}?fbclid=IwAR0"),
        format!("%69vy{}", &code[3..]),
        format!("Ivy 2 said: try Ivyholm, 100% lovely! ivy1broken {code} and tell me what you think 🌿"),
    ];
    for form in forms {
        assert_eq!(read(&form, Moment(0)).map(|island| floors(&island)), Ok(floors(&town)), "{form}");
    }
}

#[test]
fn bad_texts_each_get_their_own_error() {
    let error = |text: &str| read(text, Moment(0)).map(drop).unwrap_err();
    for text in
        ["", "ivy", "hello", "The ivy on Ivyholm grew for 2 days", "ivy 2 days later", "ivyholm://i/", "IVYHOLMISLAND"]
    {
        assert_eq!(error(text), CodeError::NoCode, "{text}");
    }
    let code = of_town(&tapped(4, 40, 3));
    for end in 4..code.len() {
        assert_eq!(error(&format!("look {} at this", &code[..end])), CodeError::Damaged);
        assert_eq!(error(&format!("{}{}", &code[..end - 1], &code[end..])), CodeError::Damaged);
    }
    for (at, letter) in
        (3..code.len()).flat_map(|at| ('0'..='z').filter(char::is_ascii_alphanumeric).map(move |letter| (at, letter)))
    {
        let mistyped = format!("{}{letter}{}", &code[..at], &code[at + 1..]);
        assert!(mistyped == code || error(&mistyped) == CodeError::Damaged, "{mistyped}");
    }
    let padded = " ".repeat(LONGEST_TEXT - code.len()) + &code;
    assert!(read(&padded, Moment(0)).is_ok());
    assert_eq!(error(&(padded + " ")), CodeError::TooLong);
    assert_eq!(error(&"ivy1q00".repeat(9000)), CodeError::Damaged);
}

#[test]
fn a_camera_reads_the_link_from_its_qr_code() {
    let sea = aged(1, 365);
    let link = link(&of_island(sea.island(), sea.clock.now), Some("https://example.org/"));
    let qr = Qr::of(&link).unwrap();
    let side = (qr.side + 2 * Qr::BORDER) * 3;
    let module = |pixel: usize| (pixel / 3).checked_sub(Qr::BORDER).filter(|&module| module < qr.side);
    let is_dark = |x, y| module(x).zip(module(y)).is_some_and(|(x, y)| qr.dark[y * qr.side + x]);
    let mut picture = rqrr::PreparedImage::prepare_from_bitmap(side, side, is_dark);
    assert_eq!(picture.detect_grids()[0].decode().unwrap().1, link);
    assert_eq!(Qr::of(&"x".repeat(3000)), None);
}

/// The browser's tests read and write the same two.
#[test]
fn frozen_codes_read_and_write_as_they_always_have() {
    let vectors: serde_json::Value = serde_json::from_str(include_str!("vectors.json")).unwrap();
    let [town_code, island_code] = ["town", "island"].map(|kind| vectors[kind].as_str().unwrap());
    let [town, island] = [town_code, island_code].map(|code| read(code, Moment(0)).unwrap());
    assert_eq!([of_town(&town), of_town(&island), of_island(&island, Moment(0))], [town_code, town_code, island_code]);

    let colours = |cell: usize| floors(&town)[cell].iter().map(|colour| colour.number()).collect::<Vec<_>>();
    assert_eq!([5, 31, 900].map(colours), [vec![3, 4, 4], vec![1, 1], vec![15]]);
    assert_eq!((island.name.as_str(), island.land(), island.houses().count()), ("Ærø 島", 527, 41));
    let (people, rabbit) = (&island.life().inhabitants, island.life().animals.last().unwrap());
    assert_eq!((people.len(), people[0].name.person(), people[0].kind), (46, "Gideon".into(), Trade::Storyteller));
    assert_eq!((rabbit.name.animal(), rabbit.cell.index()), ("Clover".into(), 693));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn no_other_text_opens(text in "(\\PC{0,9}(ivy|Ivy1|%|%6|/i/)[0-9a-zA-Z ]{0,30}){0,9}") {
        prop_assert!(matches!(read(&text, Moment(0)), Err(CodeError::NoCode | CodeError::Damaged)));
    }
}

#[test]
fn only_a_name_that_the_first_version_cannot_hold_takes_the_second() {
    let family = "👨\u{200d}👩\u{200d}👧\u{200d}👦";
    for (name, version) in [(family.repeat(5), "ivy1"), (family.repeat(6), "ivy2"), (family.repeat(40), "ivy2")] {
        let mut island = read(&of_town(&tapped(1, 5, 2)), Moment(0)).unwrap();
        island.name = name.clone();
        let code = of_island(&island, Moment(0));
        assert!(code.starts_with(version) && of_town(&island).starts_with("ivy1"));
        assert_eq!(read(&code, Moment(0)).unwrap().name, name);
    }
}
