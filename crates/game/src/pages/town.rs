//! The cards of an island, and of its wishes, places and guests.

use ivyholm_grid::Cell;
use ivyholm_world::town::{Exhibit, Happening, Place, Wish};
use ivyholm_world::{Island, Sea};

use crate::text::{plain, with};
use crate::{Card, Command, Line, Motif, Nameable, words};

pub(super) fn wish_line(island: &Island, wish: &Wish) -> Line {
    Line::doing(with("wish-line", [("who", island.person_called(wish.who).into())]), Command::ShowWish(wish.id))
}

/// The day's festival, or else its visitor: its kind in the album, its name, and where it is.
pub(crate) fn guest(island: &Island) -> Option<(Exhibit, &'static str, Cell)> {
    let festival = island.town.festival.map(|(festival, cell)| (Exhibit::Festival, festival.name(), cell));
    festival.or(island.town.visit.map(|(visitor, cell)| (Exhibit::Visitor, visitor.name(), cell)))
}

pub(super) fn guest_line(island: &Island) -> Option<Line> {
    let (kind, name, _) = guest(island)?;
    let text = with(&format!("{}-today", kind.name()), [("name", words::exhibit(kind, name).into())]);
    Some(Line::doing(text, Command::ShowGuest))
}

fn name_of(island: &Island, place: &Place) -> String {
    words::place_name(Some(island), place.named)
}

/// What a cell's card says of its places, tokens and wishes.
pub(super) fn on_cell(island: &Island, cell: Cell) -> Vec<Line> {
    let mut lines: Vec<Line> =
        island.open_wishes().filter(|wish| wish.home == cell).map(|wish| wish_line(island, wish)).collect();
    for place in island.places_on(cell) {
        let text = with("place-card-link", [("place", name_of(island, place).into())]);
        lines.push(Line::doing(text, Command::ShowPlace(place.named.id)));
    }
    for granted in island.town.granted.iter().filter(|granted| granted.wish.home == cell && island.height(cell) > 0) {
        let token = words::exhibit(Exhibit::Token, granted.wish.kind.token().name());
        let line = Line::plain(with("wish-token-card", [("token", token.into())]));
        lines.extend((!lines.contains(&line)).then_some(line));
    }
    lines
}

pub(super) fn island(sea: &Sea, is_own: bool) -> Card {
    let island = sea.island();
    let counts =
        [("houses", island.houses().count()), ("people", island.life().inhabitants.len()), ("land", island.land())];
    let mut card = Card::of_text(
        island.name.clone(),
        [with("island-card-size", counts.map(|(name, count)| (name, count.into())))],
    );
    card.lines.extend(guest_line(island).into_iter().chain(island.open_wishes().map(|wish| wish_line(island, wish))));
    if is_own {
        card.lines.push(Line::doing(plain("island-card-cottages"), Command::Cottages(island.town.bans_cottages)));
        card.lines.extend(island.places().next().is_none().then(|| Line::plain(plain("island-card-no-places"))));
    }
    for place in island.places() {
        card.lines.push(Line::doing(words::heading(&name_of(island, place)), Command::ShowPlace(place.named.id)));
    }
    card
}

pub(super) fn place(sea: &Sea, id: u32) -> Option<Card> {
    let island = sea.island();
    let place = island.places().find(|place| place.named.id == id)?;
    let (name, when) = (name_of(island, place), words::days_ago(sea.todays_round().saturating_sub(place.round)));
    let kind = plain(&format!("place-kind-{}", place.named.kind.name()));
    let mut card =
        Card::of_text(words::heading(&name), [with("place-card-kind", [("kind", kind.into()), ("when", when.into())])]);
    card.renames = Some((Nameable::Place(id), name));
    Some(card)
}

fn portrait(sea: &Sea, wish: &Wish) -> Option<Motif> {
    Some(Motif { person: Some(wish.who.0), ..Motif::of_cell(sea, wish.round, wish.home) })
}

pub(super) fn wish(sea: &Sea, id: u32) -> Option<Card> {
    let wish = sea.island().open_wishes().find(|wish| wish.id == id)?;
    let person = sea.island().household(wish.home).find(|person| person.name == wish.who)?;
    let title = with(
        "wish-card-title",
        [("name", sea.island().person_called(wish.who).into()), ("kind", words::noun(person.kind.name()).into())],
    );
    let mut card = Card::of_text(title, [with("wish-quote", [("words", words::wish(wish.kind).into())])]);
    card.picture = portrait(sea, wish);
    card.lines.push(Line::doing(plain("wish-show"), Command::LightWish(id)));
    card.lines.push(Line::doing(plain("wish-turn-down"), Command::TurnDown(id)));
    Some(card)
}

/// For the last so many wishes that were met, which one edit met together.
pub(super) fn granted(sea: &Sea, count: usize) -> Option<Card> {
    let all = &sea.island().town.granted;
    let met = all.get(all.len().checked_sub(count)?..)?;
    let mut card = Card::of_text(plain("wish-met-title"), []);
    card.picture = portrait(sea, &met.first()?.wish);
    for &Wish { kind, who, home, .. } in met.iter().map(|granted| &granted.wish) {
        card.lines.extend(words::sentence(Happening::WishMet { kind, who }, Some(sea.island())).map(Line::plain));
        card.lines.push(Line::at(words::token_left(kind, sea.island().person_called(who)), home));
    }
    Some(card)
}

pub(super) fn todays_guest(sea: &Sea) -> Option<Card> {
    let island = sea.island();
    let (kind, name, _) = guest(island)?;
    let posted = sea.logbook().find(island.id, sea.todays_round()).map(|post| words::happenings(sea, post));
    let is_guest = |happening: &Happening| matches!(happening, Happening::Visit { .. } | Happening::Festival { .. });
    let news = posted.unwrap_or_else(|| island.town.untold.clone()).into_iter().find(is_guest);
    let told = news.and_then(|news| words::sentence(news, Some(island)));
    let is_nocturnal = island.town.visit.is_some_and(|(visitor, _)| visitor.is_nocturnal());
    let stay = plain(if is_nocturnal { "visitor-dusk" } else { "visitor-card" });
    let mut card =
        Card::of_text(words::exhibit(kind, name), told.into_iter().chain((kind == Exhibit::Visitor).then_some(stay)));
    card.picture = Some(Motif::of_exhibit(kind, name));
    Some(card)
}
