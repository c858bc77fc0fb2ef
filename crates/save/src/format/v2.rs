//! Version 2 of saves. Every post is in a page, and every page says which version it is in. Cells have levels
//! and paving, columns have gaps, and islands keep what they make of their towns.

use serde::{Deserialize, Serialize};

use super::v1;
pub(crate) use super::v1::{Aside, Clock, Ground, Memory, Optional, Place, Post, Resident, Structure};

#[derive(Serialize, Deserialize)]
pub(crate) struct Body<S = Sea> {
    pub sea: S,
    /// The names of the logbook's pages, oldest first.
    pub pages: Vec<u64>,
    /// The id and the last name of each island that was deleted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deleted: Vec<(u32, String)>,
    /// The kind, the name and the date of each thing in the album.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub album: Vec<(String, String, i64)>,
    /// Posts that follow those pages. Only version 1 stores any.
    #[serde(skip)]
    pub loose_posts: Vec<Post>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Page {
    /// It comes first, so that it can be read before the rest.
    pub version: u32,
    pub posts: Vec<Post>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tidings: Vec<Tidings>,
}

/// A sea without its logbook.
#[derive(Serialize, Deserialize)]
pub(crate) struct Sea {
    pub seed: u64,
    pub clock: Clock,
    pub last_seen: i64,
    pub posts_seen: usize,
    pub round: u32,
    pub is_open: bool,
    pub current: usize,
    pub islands: Vec<Island>,
    pub removed: Vec<Island>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_southern: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Island {
    pub id: u32,
    pub keeper: String,
    pub timer: Option<u8>,
    pub state: IslandState,
    pub memory: Memory,
    pub done: Vec<Step>,
    pub undone: Vec<Step>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former: Vec<Former>,
    /// Who a friend's island is, and its edition.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<(u32, u32)>,
    /// Its own birthmark, and how often it has been changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub identity: (u32, u32),
    /// The keys of each remembered day's opening and aside, one after the other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub heard: Vec<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub town: Town,
}

/// What an island is, apart from its place on its sea and its past.
#[derive(Serialize, Deserialize)]
pub(crate) struct IslandState {
    pub name: String,
    pub seed: u64,
    /// Bare water is left out.
    pub plots: Vec<(usize, Plot)>,
    pub inhabitants: Vec<Resident>,
    pub animals: Vec<Resident>,
    pub people_named: u32,
    pub animals_named: u32,
    pub lists: Vec<String>,
    pub list_limit: usize,
    pub rewritten: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Step {
    pub cell: usize,
    pub before: Plot,
    pub after: Plot,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: i64,
    /// Whether it is of one stroke with the step before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub joins: bool,
    pub inhabitants: Vec<Resident>,
    pub animals: Vec<Resident>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Plot {
    pub ground: Ground,
    pub cleared: i64,
    pub raised: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<Column>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub structure: Option<Structure>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paved: bool,
    /// When the player last shaped it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shaped: Option<i64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Column {
    pub floors: Vec<u8>,
    /// The storeys that are empty, from the ground up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gaps: Vec<usize>,
    pub laid: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Former {
    pub cell: usize,
    pub held: Plot,
    pub until: i64,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Town {
    pub bans_cottages: bool,
    pub founded: Option<u32>,
    pub places: Vec<TownPlace>,
    pub places_named: u32,
    /// Those that were met, and then the open ones.
    pub wishes: Vec<Wish>,
    pub wishes_made: u32,
    pub last_wished: Vec<(String, u32)>,
    /// Today's visitor and festival, each with its cell.
    pub visit: Option<(String, u32)>,
    pub festival: Option<(String, u32)>,
    /// Each visitor, the Round of its last visit, and how many it has made.
    pub last_visits: Vec<(String, u32, u32)>,
    pub last_lively: u32,
    pub untold: Vec<Happening>,
    /// Whether each is an animal, the number of its name, and what the player calls it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nicknames: Vec<(bool, u32, String)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing_wish: Option<String>,
}

/// A place's kind, its id and its epithet.
pub(crate) type NamedPlace = (String, u32, u32);

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct TownPlace {
    pub named: NamedPlace,
    pub own_name: Option<String>,
    pub cell: usize,
    pub size: usize,
    pub round: u32,
    pub is_told: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Wish {
    pub id: u32,
    pub kind: String,
    pub who: u32,
    pub home: usize,
    pub round: u32,
    /// The cell that met it, and the date.
    pub met: Option<(u32, i64)>,
}

/// A post's place on its page, its happenings, and its setting.
pub(crate) type Tidings = (usize, Vec<Happening>, Option<NamedPlace>);

/// Its kind; the wish, visitor, festival or trade; a person's name or a count of years; its wording; and its place.
pub(crate) type Happening = (String, String, u32, Option<u32>, Option<NamedPlace>);

/// A field that has its default is left out, so an island that uses none of them is written as version 1 wrote it.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<v1::Body> for Body {
    fn from(v1::Body { sea, pages, posts }: v1::Body) -> Self {
        Self { sea, pages, deleted: Vec::new(), album: Vec::new(), loose_posts: posts }
    }
}

impl Page {
    pub(crate) fn of_posts(posts: Vec<Post>) -> Self {
        Self { version: 2, posts, tidings: Vec::new() }
    }
}
