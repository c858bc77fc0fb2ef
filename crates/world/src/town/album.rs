//! When each thing was first seen on the player's islands.

use super::Happening;

named_enum! {
    /// What an album holds.
    pub enum Exhibit { Visitor = "visitor", Festival = "festival", Token = "token", Discovery = "discovery" }
}

/// Each thing by its kind and name, with its date in days since 1970. A visitor counts on the day that it first came,
/// whether or not the player was there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Album(pub Vec<(Exhibit, String, i64)>);

impl Album {
    /// When a thing was first seen.
    pub fn date(&self, kind: Exhibit, name: &str) -> Option<i64> {
        self.0.iter().find(|entry| entry.0 == kind && entry.1 == name).map(|entry| entry.2)
    }

    /// Adds a thing, unless it is there.
    pub fn record(&mut self, kind: Exhibit, name: &str, date: i64) {
        if self.date(kind, name).is_none() {
            self.0.push((kind, name.to_owned(), date));
        }
    }

    pub(crate) fn record_all(&mut self, happenings: &[Happening], date: i64) {
        for happening in happenings {
            match *happening {
                Happening::Visit { visitor, .. } => self.record(Exhibit::Visitor, visitor.name(), date),
                Happening::Festival { festival, .. } => self.record(Exhibit::Festival, festival.name(), date),
                Happening::WishMet { kind, .. } => self.record(Exhibit::Token, kind.token().name(), date),
                _ => {}
            }
        }
    }
}
