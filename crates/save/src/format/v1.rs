//! Version 1 of saves. It is released, so nothing here may change.
//!
//! A page of its logbook is a bare list of posts, and a save that stands alone has all its posts in its body. Its sea is
//! that of version 2 without the fields that have a default, so those types read both.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::v2::Sea;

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
pub(crate) struct Memory {
    /// Each day's change, whether it was notable, and the fingerprint of its lore.
    pub days: Vec<(Option<String>, bool, u32)>,
    pub omen: Option<(String, u32)>,
    pub firsts: Vec<(String, u32)>,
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
