//! The album's page.

use ivyholm_scene::Discovery;
use ivyholm_world::town::{Exhibit, Festival, Visitor};
use ivyholm_world::{Island, Sea};

use crate::album::{contents, place_of};
use crate::text::{plain, with};
use crate::{Card, Command, Line, Motif, Shelf, words};

/// What brings a thing. A token has no riddle of its own.
fn riddle(kind: Exhibit, name: &str) -> Option<String> {
    match kind {
        Exhibit::Visitor => Visitor::from_name(name).map(words::visitors_riddle),
        Exhibit::Festival => Festival::from_name(name).map(words::festivals_riddle),
        Exhibit::Discovery => Some(plain(&format!("discovery-{name}-hint"))),
        Exhibit::Token => None,
    }
}

fn card(kind: Exhibit, name: &str, date: i64, shown: &Island) -> Card {
    let discovery = Discovery::ALL.iter().find(|discovery| kind == Exhibit::Discovery && discovery.name() == name);
    let about = if discovery.is_some() { Some(plain(&format!("discovery-{name}-about"))) } else { riddle(kind, name) };
    let seen = with("album-date", [("date", words::date(date).into())]);
    let mut card = Card::of_text(words::exhibit(kind, name), about.into_iter().chain([seen]));
    card.picture = Some(Motif::of_exhibit(kind, name));
    let token = shown.town.granted.iter().rfind(|met| kind == Exhibit::Token && met.wish.kind.token().name() == name);
    let way_there = match (discovery, token) {
        (Some(&discovery), _) => place_of(discovery, shown).map(|_| Command::See(name.to_owned())),
        (_, Some(met)) => (shown.height(met.wish.home) > 0).then(|| Command::FlyTo(met.wish.home.index() as u16)),
        _ => super::town::guest(shown).filter(|guest| (guest.0, guest.1) == (kind, name)).map(|_| Command::ShowGuest),
    };
    card.lines.extend(way_there.map(|command| Line::doing(plain("album-see"), command)));
    card
}

pub(super) fn page(sea: &Sea, shown: &Island) -> Vec<Shelf> {
    let all = contents(sea);
    let shelf = |&kind: &Exhibit| {
        let (mut found, mut riddles, mut count) = (Vec::new(), Vec::new(), 0);
        for &(_, name, date) in all.iter().filter(|entry| entry.0 == kind) {
            count += 1;
            match date {
                Some(date) => found.push(card(kind, name, date, shown)),
                None => riddles.extend(riddle(kind, name)),
            }
        }
        if kind == Exhibit::Token && found.len() < count {
            riddles.push(with("token-riddle", [("count", (count - found.len()).into())]));
        }
        let name = plain(&format!("album-{}", kind.name()));
        let title = with("album-shelf", [("name", name.into()), ("found", found.len().into()), ("all", count.into())]);
        Shelf { title, found, riddles }
    };
    Exhibit::ALL.iter().map(shelf).collect()
}
