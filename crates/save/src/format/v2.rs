//! Version 2 of saves. Every post is in a page, and every page says which version it is in.

use serde::{Deserialize, Serialize};

use super::v1;
pub(crate) use super::v1::{
    Aside, Clock, Column, Ground, Island, IslandState, Memory, Optional, Place, Plot, Post, Resident, Sea, Step,
    Structure,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Body<S = Sea> {
    pub sea: S,
    /// The names of the logbook's pages, oldest first.
    pub pages: Vec<u64>,
    /// Posts that follow those pages. Only version 1 stores any.
    #[serde(skip)]
    pub loose_posts: Vec<Post>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Page {
    /// It comes first, so that it can be read before the rest.
    pub version: u32,
    pub posts: Vec<Post>,
}

impl From<v1::Body> for Body {
    fn from(v1::Body { sea, pages, posts }: v1::Body) -> Self {
        Self { sea, pages, loose_posts: posts }
    }
}
