//! The cards that come with a visit: why it did not begin, what a town left behind, and how a friend's island has changed.

use ivyholm_code::CodeError;
use ivyholm_townscaper::{LeftOut, TownError};
use ivyholm_world::{Island, Kinship, News, Sea};

use crate::text::{plain, with};
use crate::{Card, Command, Line, words};

/// Why a text or a file did not open.
#[derive(Clone, Copy)]
pub(crate) enum Unopened {
    Code(CodeError),
    Town(TownError),
    /// A file with neither in it.
    OtherFile,
}

pub(super) fn unopened(why: Unopened) -> Card {
    let key = match why {
        Unopened::Town(TownError::FileDamaged(line)) => {
            return Card::of_text(plain("code-refused"), [with("town-file-damaged", [("line", line.into())])]);
        }
        Unopened::Code(CodeError::NoCode) => "code-none",
        Unopened::Code(CodeError::Newer) => "code-newer",
        Unopened::Code(CodeError::TooLong) | Unopened::Town(TownError::TooLong) => "code-too-long",
        Unopened::Code(_) => "code-damaged",
        Unopened::Town(TownError::CutShort) => "town-cut-short",
        Unopened::Town(TownError::FileTooLarge) => "town-file-too-large",
        Unopened::Town(TownError::FileCutShort) => "town-file-cut-short",
        Unopened::Town(TownError::FileMiscounted) => "town-file-miscounted",
        Unopened::Town(TownError::Empty) => "town-empty",
        Unopened::Town(_) => "town-damaged",
        Unopened::OtherFile => "town-other-file",
    };
    Card::of_text(plain("code-refused"), [plain(key)])
}

pub(super) fn brought(count: usize, LeftOut { columns, floors }: LeftOut) -> Card {
    let told = |key, count: usize| (count > 0).then(|| with(key, [("count", count.into())]));
    let came = told(if columns == 0 { "town-all-came" } else { "town-some-came" }, count);
    let lines = [came, told("town-columns-left", columns), told("town-floors-left", floors), Some(plain("town-next"))];
    Card::of_text(plain("town-brought"), lines.into_iter().flatten())
}

pub(super) fn kin(sea: &Sea, guest: &Island) -> Option<Card> {
    let (known, kinship) = sea.kin_of(guest)?;
    let about = |key: &str| with(key, [("island", known.name.clone().into())]);
    let key = match kinship {
        Kinship::Own => "kin-own",
        Kinship::Newer => "kin-newer",
        Kinship::Same => "kin-same",
        Kinship::Older => "kin-older",
        _ => "kin-namesake",
    };
    let mut card = Card::of_text(about(key), [about(&format!("{key}-about"))]);
    let changes = changes(&News::between(known, guest), guest);
    match kinship {
        Kinship::Own => {}
        Kinship::Same if changes.is_empty() => {
            card.lines.push(Line::doing(about("kin-go"), Command::Visit(known.id.0)))
        }
        Kinship::Newer if changes.is_empty() => card.lines.push(Line::plain(plain("kin-only-days"))),
        Kinship::Newer => card.lines.extend(changes),
        Kinship::Namesake => {
            card.lines.push(Line::doing(about("kin-is-it"), Command::BringUpToDate));
            card.lines.push(Line::doing(plain("kin-is-another"), Command::Adopt(true)));
            card.lines.extend(changes);
        }
        _ => {
            card.lines.push(Line::doing(about("kin-keep"), Command::GoHome));
            card.lines.push(Line::doing(about("kin-replace"), Command::BringUpToDate));
        }
    }
    Some(card)
}

/// Each line leads to the first place that it tells of.
fn changes(news: &News, guest: &Island) -> Vec<Line> {
    let counted = [
        ("kin-built", &news.built),
        ("kin-altered", &news.altered),
        ("kin-razed", &news.razed),
        ("kin-shaped", &news.shaped),
    ];
    let counted = counted
        .into_iter()
        .filter_map(|(key, cells)| Some(Line::at(with(key, [("count", cells.len().into())]), *cells.first()?)));
    let landmarks = news
        .landmarks
        .iter()
        .map(|&(cell, kind)| Line::at(with("kin-landmark", [("kind", words::noun(kind.name()).into())]), cell));
    let newcomer = guest.life().inhabitants.iter().find(|person| Some(&person.name) == news.newcomers.first());
    let newcomers = newcomer.map(|person| {
        Line::at(
            with(
                "kin-newcomers",
                [("name", guest.person_called(person.name).into()), ("others", (news.newcomers.len() - 1).into())],
            ),
            person.cell,
        )
    });
    counted.chain(landmarks).chain(newcomers).collect()
}
