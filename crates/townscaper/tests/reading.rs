//! Strings and files, as Townscaper writes them and as people pass them on.

use ivyholm_grid::Dice;
use ivyholm_townscaper::writing::{Sample, file, made_up, string};
use ivyholm_townscaper::{Fitting, Frame, LONGEST_FILE, LONGEST_STRING, Town, TownError};
use ivyholm_world::{Founding, Moment, Reading, Sea};
use proptest::prelude::*;

const LINK: &str = "https://oskarstalberg.com/Townscaper/#";

fn wrapped(text: &str, width: usize, between: &str) -> String {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(between)
}

fn two_houses() -> Vec<Sample> {
    vec![
        Sample { place: [-9, 9], has_quay: true, blocks: vec![Some(0)] },
        Sample { place: [0, 0], has_quay: false, blocks: vec![Some(0); 2] },
    ]
}

#[test]
fn a_known_string_is_two_red_houses() {
    assert_eq!(string(&two_houses()), "FC5ADI3TQN");
    let town = Town::read("FC5ADI3TQN").unwrap();
    let fitted = Fitting::new(&town, Frame::best_for(&town)).finish(Moment(0));
    let of = |place| {
        let cell = fitted.sources.iter().find(|source| source.1 == place).unwrap().0;
        (
            fitted.island.shape(cell).is_paved(),
            fitted.island.plot(cell).floors().iter().map(|colour| colour.number()).collect::<Vec<_>>(),
        )
    };
    assert_eq!([of([-9, 9]), of([0, 0])], [(true, vec![0]), (false, vec![0, 0])]);
}

#[test]
fn a_string_opens_however_it_was_passed_on() {
    let mut missed = Vec::new();
    for columns in [two_houses()].into_iter().chain((2..30).map(|side| made_up(side, side as u64))) {
        let (plain, town) = (string(&columns), Town::read(&file(&columns)));
        let link = format!("{LINK}{plain}");
        let escaped = link.replace(':', "%3A").replace('/', "%2F").replace('#', "%23");
        let mut texts = vec![
            format!("\u{feff} {plain}\r\n"),
            format!("{plain}AA"),
            format!("“{plain}”"),
            format!("`{plain}`"),
            format!("<{link}>"),
            format!("[my town]({link})."),
            format!("<a href=\"{link}\">My town</a>"),
            format!("Look at my town {plain} and tell me what you think"),
            format!("Made on my iPhone15, see YouTube:\n{plain}\nThanks\nAnn"),
            format!("Ivy made this for Ivyholm: {plain}"),
            format!(
                "https://example.org/out?id=AOvVaw0Zx9Qm3kLp7RtY2uWv8NbC4dEfGh5JiK6&to={}&x=1",
                escaped.replace('%', "%25")
            ),
            escaped,
            plain.replace('_', "\\_"),
            wrapped(&plain, 20, "\u{200b}"),
        ];
        for (width, between) in
            [(76, "\r\n"), (72, "\n> "), (64, " "), (40, "\n    "), (75, "=\r\n"), (60, "%0A"), (16, "\n")]
        {
            texts.push(wrapped(&plain, width, between));
            texts.push(format!("Here it is:\n\n{}\n\nSee you", wrapped(&plain, width, between)));
            texts.extend((width > LINK.len()).then(|| wrapped(&link, width, between)));
        }
        missed.extend(
            texts
                .into_iter()
                .filter(|text| Town::read(text) != town)
                .map(|text| (Town::read(&text).err(), text.len(), text.chars().take(130).collect::<String>())),
        );
    }
    assert!(missed.is_empty(), "{} missed: {:#?}", missed.len(), &missed[..missed.len().min(12)]);
}

#[test]
fn a_string_that_ends_in_a_column_is_cut_short() {
    let whole = string(&made_up(14, 1));
    let mut at_a_columns_end = 0;
    for length in 24..whole.len() {
        for text in
            [whole[..length].to_owned(), format!("{LINK}{}", &whole[..length]), wrapped(&whole[..length], 76, "\n")]
        {
            match Town::read(&text) {
                Ok(town) => at_a_columns_end += usize::from(town.column_count() < made_up(14, 1).len()),
                Err(error) => assert_eq!(error, TownError::CutShort, "{text}"),
            }
        }
    }
    // A column is about three letters, and few end where a letter does.
    assert!(at_a_columns_end < 3 * whole.len() / 6, "{at_a_columns_end} of {}", 3 * whole.len());
}

#[test]
fn words_are_not_a_town() {
    let prose =
        [include_str!("../../game/locales/en/lore.ftl"), include_str!("../../game/locales/en/rules.ftl")].concat();
    let words = prose.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
    let words = words.flat_map(|word| [word.to_owned(), word.to_uppercase(), word.to_lowercase()]);
    let others = ["", "1234567890", "2026-12-29", "PlayStation5", "Donaudampfschifffahrt", "<b>hello</b>", LINK]
        .map(String::from);
    for text in words.chain(prose.lines().map(String::from)).chain(others).chain([prose.clone()]) {
        assert_eq!(Town::read(&text), Err(TownError::NoTown), "{text}");
    }
}

#[test]
fn a_damaged_ivyholm_code_is_never_tried_as_a_town() {
    let sea =
        Sea::found(&Founding { neighbours: 0, ..Founding::default() }, Reading { unix: 1_800_000_000, offset: 0 })
            .unwrap();
    let code = ivyholm_code::of_island(&sea.to_share(0), sea.clock.now);
    for cut in (5..code.len()).map(|length| &code[..length]) {
        for text in [cut.to_owned(), format!("See ivyholm://i/{}", wrapped(cut, 30, "\n")), cut.replacen('i', "I", 1)] {
            assert_eq!(Town::read(&text), Err(TownError::IvyholmCode), "{text}");
        }
    }
}

#[test]
fn a_file_opens_however_it_was_saved() {
    let (text, town) = (file(&made_up(6, 2)), Town::read(&string(&made_up(6, 2))));
    let bare = text.split_once('\n').unwrap().1;
    for text in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace('\n', ""),
        bare.replace("<SaveData>", "<!-- mine --><SaveData xmlns:xsd=\"x\"><cam><x>1.5</x></cam><saveString />"),
        text.replace("<x>", "<x>\n "),
        format!("<SaveData><saveString>{}</saveString></SaveData>", string(&made_up(6, 2))),
    ] {
        assert!(town.is_ok() && Town::read(&text) == town, "{text}");
    }
}

#[test]
fn a_columns_heights_come_in_any_order_and_twice() {
    let blocks: String =
        [(3, 3), (5, 1), (15, 0), (4, 3)].map(|(t, h)| format!("<V><t>{t}</t><h>{h}</h></V>")).concat();
    let text = format!(
        "<SaveData><corners><C><x>9</x><y>0</y><count>4</count></C></corners><voxels>{blocks}</voxels></SaveData>"
    );
    let same = [Sample { place: [9, 0], has_quay: true, blocks: vec![Some(5), None, Some(4)] }];
    assert_eq!(Town::read(&text).unwrap(), Town::read(&string(&same)).unwrap());
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = file(&two_houses());
    for length in 5..text.len() - "SaveData>\n".len() {
        assert_eq!(Town::read(&text[..length]), Err(TownError::FileCutShort), "{length}");
    }
    for (old, new, error) in [
        ("<x>-9", "<x>nine", TownError::FileDamaged(4)),
        ("<x>-9", "<x>-9999999999", TownError::FileDamaged(4)),
        ("<t>15", "<t>16", TownError::FileDamaged(8)),
        ("<h>2", "<h>256", TownError::FileDamaged(11)),
        ("</corners>", "</voxels>", TownError::FileDamaged(6)),
        ("<count>2", "<count>4000000000", TownError::FileMiscounted),
        ("<count>2", "<count>1", TownError::FileMiscounted),
    ] {
        assert_eq!(Town::read(&text.replacen(old, new, 1)), Err(error), "{new}");
    }
    assert_eq!(Town::read(&file(&[])), Err(TownError::Empty));
    assert_eq!(Town::read(&format!("<SaveData>{}</SaveData>", "<a>".repeat(100_000))), Err(TownError::FileDamaged(1)));
}

#[test]
fn the_limits_are_exact() {
    let padded = |text: String, length: usize| Town::read(&(text.clone() + &" ".repeat(length - text.len()))).err();
    assert_eq!(
        [0, 1].map(|over| padded(string(&two_houses()), LONGEST_STRING + over)),
        [None, Some(TownError::TooLong)]
    );
    assert_eq!(
        [0, 1].map(|over| padded(file(&two_houses()), LONGEST_FILE + over)),
        [None, Some(TownError::FileTooLarge)]
    );
}

#[test]
fn a_column_of_255_has_no_end_mark() {
    let columns = [0, 9].map(|x| Sample { place: [x, 0], has_quay: true, blocks: vec![Some(2); 255] });
    assert_eq!(Town::read(&string(&columns)).unwrap(), Town::read(&file(&columns)).unwrap());
}

#[test]
fn noise_is_seldom_a_town() {
    let mut dice = Dice::new(3);
    let letters = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
    let mut noise = || (0..12 + dice.below(60)).map(|_| char::from(letters[dice.below(64)])).collect::<String>();
    let towns = (0..5000).filter(|_| Town::read(&format!("my key is {}", noise())).is_ok()).count();
    assert!(towns < 25, "{towns}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn a_string_and_a_file_of_any_town_agree(
        columns in prop::collection::btree_map([-900..900, -900..900], (any::<bool>(), prop::collection::vec(prop::option::of(0..15_u8), 0..20), 0..15_u8), 1..40),
    ) {
        let columns: Vec<Sample> = columns.into_iter().map(|(place, (has_quay, blocks, top))| Sample { place, has_quay, blocks: [blocks, vec![Some(top)]].concat() }).collect();
        let town = Town::read(&string(&columns));
        prop_assert_eq!(town.as_ref().map(Town::column_count), Ok(columns.len()));
        prop_assert_eq!(town, Town::read(&file(&columns)));
    }
}
