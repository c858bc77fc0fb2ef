//! Words for a town's places, wishes, visitors and festivals.

use ivyholm_world::town::{Dweller, Exhibit, Festival, Happening, NamedPlace, Season, Visitor, WishKind};
use ivyholm_world::{Island, Name, Post, Sea};

use super::{listed, noun};
use crate::text::{plain, with};

/// A place's name as it stands inside a sentence. An island that was deleted has taken the player's names with it.
pub fn place_name(island: Option<&Island>, place: NamedPlace) -> String {
    let kept = island.and_then(|island| island.town.places.iter().find(|other| other.named.id == place.id));
    if let Some(own) = kept.and_then(|kept| kept.own_name.clone()) {
        return own;
    }
    let name = match (place.epithet.colour(), place.epithet.word()) {
        (Some(colour), _) => {
            let name = plain(&format!("colour-{}", colour.number()));
            with("epithet-colour", [("number", colour.number().into()), ("colour", name.into())])
        }
        (None, (word, false)) => plain(&format!("epithet-{word}")),
        (None, (word, true)) => with("epithet-again", [("word", plain(&format!("epithet-{word}")).into())]),
    };
    with(&format!("place-name-{}", place.kind.name()), [("name", name.into())])
}

pub(super) fn island_of<'a>(sea: &'a Sea, post: &Post) -> Option<&'a Island> {
    sea.islands().iter().chain(&sea.parts().removed).find(|island| island.id == post.island)
}

/// A place's name on the island that a post is of.
pub(super) fn place_in(sea: &Sea, post: &Post, place: NamedPlace) -> String {
    place_name(island_of(sea, post), place)
}

/// A person's, likewise.
pub(super) fn person_in(sea: &Sea, post: &Post, name: Name) -> String {
    Dweller::Person(name).called(island_of(sea, post))
}

/// Words that begin a line.
pub(crate) fn heading(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A wish in its owner's words.
pub fn wish(kind: WishKind) -> String {
    plain(&format!("wish-{}", kind.name()))
}

/// How to meet it.
pub fn way_to_meet(kind: WishKind) -> String {
    plain(&format!("wish-{}-how", kind.name()))
}

/// The name of something in the album.
pub fn exhibit(kind: Exhibit, name: &str) -> String {
    plain(&format!("{}-{name}", kind.name()))
}

/// All that draws a visitor.
pub(crate) fn visitors_riddle(visitor: Visitor) -> String {
    let seasons = visitor.seasons().iter().map(|season| plain(&format!("season-{}", season.name())));
    let seasons =
        (visitor.seasons() != Season::ALL).then(|| with("visitor-seasons", [("seasons", listed(seasons).into())]));
    let hour = visitor.is_nocturnal().then(|| plain("visitor-dusk"));
    let sentences = [plain(&format!("visitor-{}-riddle", visitor.name()))].into_iter().chain(seasons).chain(hour);
    sentences.collect::<Vec<_>>().join(" ")
}

pub(crate) fn festivals_riddle(festival: Festival) -> String {
    with(&format!("festival-{}-riddle", festival.name()), [("houses", Festival::LEAST_HOUSES.into())])
}

/// What the logbook says of a happening.
pub(crate) fn sentence(happening: Happening, island: Option<&Island>) -> Option<String> {
    let (place, person) = (|place| place_name(island, place), |name| Dweller::Person(name).called(island));
    let (key, argument) = match happening {
        Happening::Wish { kind, who } => (format!("wish-{}-told", kind.name()), Some(("who", person(who).into()))),
        Happening::WishMet { kind, who } => (format!("wish-{}-met", kind.name()), Some(("who", person(who).into()))),
        Happening::Visit { visitor, at, wording } => {
            (format!("visitor-{}-{wording}", visitor.name()), at.map(|at| ("place", place(at).into())))
        }
        Happening::Festival { festival, years } => {
            (format!("festival-{}-{}", festival.name(), years % 2), Some(("years", years.into())))
        }
        Happening::Place { place: named, wording } => {
            (format!("place-{}-{}", named.kind.name(), wording?), Some(("place", place(named).into())))
        }
        Happening::Scene { place: named, wording } => {
            (format!("scene-{}-{wording}", named.kind.name()), Some(("place", place(named).into())))
        }
        Happening::GrewUp { who, trade, wording } => {
            let trade = with("lore-trade", [("kind", noun(trade.name()).into())]);
            return Some(with(&format!("grew-up-{wording}"), [("who", person(who).into()), ("trade", trade.into())]));
        }
    };
    Some(with(&key, argument))
}

/// A post's happenings, the most telling first.
pub fn happenings(sea: &Sea, post: &Post) -> Vec<Happening> {
    let mut all = sea.logbook().tidings(post).map(|tidings| tidings.happenings.clone()).unwrap_or_default();
    ivyholm_grid::sort_by_number(&mut all, |happening| match happening {
        Happening::Festival { .. } => 0,
        Happening::WishMet { .. } => 1,
        Happening::Place { .. } => 2,
        Happening::Visit { .. } => 3,
        Happening::GrewUp { .. } => 4,
        Happening::Wish { .. } => 5,
        Happening::Scene { .. } => 6,
    });
    all
}

pub(super) fn title_of(sea: &Sea, post: &Post, happening: Happening) -> String {
    match happening {
        Happening::Wish { who, .. } => with("wish-title", [("who", person_in(sea, post, who).into())]),
        Happening::WishMet { .. } => plain("wish-met-title"),
        Happening::Visit { visitor, .. } => exhibit(Exhibit::Visitor, visitor.name()),
        Happening::Festival { festival, .. } => exhibit(Exhibit::Festival, festival.name()),
        Happening::Place { place, .. } | Happening::Scene { place, .. } => heading(&place_in(sea, post, place)),
        Happening::GrewUp { who, .. } => with("grew-up-title", [("who", person_in(sea, post, who).into())]),
    }
}

/// A post's lore tells of so many new places. It lists the rest with its deeds.
const PLACES_TOLD: usize = 2;

/// The sentences of a post's happenings: those for its lore, and those for its deeds.
pub(super) fn sentences(sea: &Sea, post: &Post) -> [Vec<String>; 2] {
    let (mut lore, mut deeds, mut named, mut places_told) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for happening in happenings(sea, post) {
        let told = sentence(happening, island_of(sea, post));
        match happening {
            Happening::Place { place, .. } if told.is_none() || places_told == PLACES_TOLD => {
                named.push(place_in(sea, post, place));
                continue;
            }
            Happening::Place { .. } => places_told += 1,
            Happening::WishMet { kind, who } => deeds.push(token_left(kind, person_in(sea, post, who))),
            _ => {}
        }
        lore.extend(told);
    }
    deeds.extend((!named.is_empty()).then(|| with("place-listed", [("places", listed(named.into_iter()).into())])));
    // Someone's own lore takes the place of the story, and not of the news.
    if post.own_lore.is_some() { [Vec::new(), [lore, deeds].concat()] } else { [lore, deeds] }
}

pub(crate) fn token_left(kind: WishKind, who: String) -> String {
    with("wish-token", [("token", exhibit(Exhibit::Token, kind.token().name()).into()), ("who", who.into())])
}

/// A post's happenings for other programs, each as its kind and its name.
pub fn events(sea: &Sea, post: &Post) -> Vec<(&'static str, String)> {
    let event = |happening| match happening {
        Happening::Wish { kind, .. } => Some(("wish", kind.name().to_owned())),
        Happening::WishMet { kind, .. } => Some(("wish-met", kind.name().to_owned())),
        Happening::Visit { visitor, .. } => Some(("visitor", visitor.name().to_owned())),
        Happening::Festival { festival, .. } => Some(("festival", festival.name().to_owned())),
        Happening::Place { place, .. } => Some(("place", place_in(sea, post, place))),
        Happening::GrewUp { .. } | Happening::Scene { .. } => None,
    };
    happenings(sea, post).into_iter().filter_map(event).collect()
}
