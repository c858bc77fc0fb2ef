//! Version 1 of saves. It is released, so nothing here may change.
//!
//! A page of its logbook is a bare list of posts, and a save that stands alone has all its posts in its body.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Its logbook is the pages that it names, then the posts that it holds itself.
#[derive(Deserialize)]
pub(crate) struct Body {
    pub sea: Sea,
    pub pages: Vec<u64>,
    pub posts: Vec<Post>,
}

/// The same body with the posts of its pages moved into it, and all else byte for byte as it was.
pub(crate) fn with_pages_inside(body: &[u8], pages: &[Vec<u8>]) -> serde_json::Result<Vec<u8>> {
    #[derive(Deserialize)]
    struct Parts<'a> {
        #[serde(borrow)]
        sea: &'a RawValue,
        #[serde(borrow)]
        posts: &'a RawValue,
    }
    let Parts { sea, posts } = serde_json::from_slice(body)?;
    let mut whole = format!(r#"{{"sea":{},"pages":[],"posts":["#, sea.get()).into_bytes();
    for list in pages.iter().map(Vec::as_slice).chain([posts.get().as_bytes()]) {
        if let [b'[', items @ .., b']'] = list.trim_ascii()
            && !items.trim_ascii().is_empty()
        {
            whole.extend_from_slice(items);
            whole.push(b',');
        }
    }
    whole.pop_if(|last| *last == b',');
    whole.extend_from_slice(b"]}");
    Ok(whole)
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
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Clock {
    pub now: i64,
    pub next_dawn: i64,
    pub day: u32,
    pub days_due: u32,
    pub date: i64,
    pub last_reading: Option<i64>,
    pub furthest_reading: i64,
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
pub(crate) struct Memory {
    /// Each day's change, whether it was notable, and the fingerprint of its lore.
    pub days: Vec<(Option<String>, bool, u32)>,
    pub omen: Option<(String, u32)>,
    pub firsts: Vec<(String, u32)>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Step {
    pub cell: usize,
    pub before: Plot,
    pub after: Plot,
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
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ground {
    Water,
    Sand,
    Meadow,
    Rock,
    Forest,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Column {
    pub floors: Vec<u8>,
    pub laid: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Structure {
    pub kind: String,
    pub since: i64,
    pub round: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Resident {
    pub name: u32,
    pub kind: String,
    pub cell: usize,
    pub since: i64,
    pub round: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Post {
    pub round: u32,
    pub date: i64,
    pub island: u32,
    pub timer: u8,
    /// The change, its cell, and its trade or species.
    pub change: Option<(String, usize, Option<String>)>,
    pub by: String,
    pub drew: String,
    pub placed: u8,
    pub overgrown: [u16; 2],
    pub settled: [u8; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub optional: Vec<Optional>,
    /// The opening's wording, the place, the person, the aside and its wording.
    pub story: (u8, Place, Option<u32>, Aside, u8),
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lore: Option<String>,
    pub next: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Optional {
    Rewrite(usize, String, String),
    Sail(u32, String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Place {
    Country(String, String),
    House(u32),
    Structure(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Aside {
    Weather,
    Work(u32, String),
    Remark(u32),
    Creature(u32, String),
    Recall(String, u32),
    Omen(String),
    Marvel,
}
