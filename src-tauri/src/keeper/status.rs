//! What the page may ask of the keeper, and what it is told. `ui/src/tauri/keeper.ts` is the other end.

use std::collections::BTreeMap;

use ivyholm_game::text;
use ivyholm_keeper::{Cause, Failure};
use serde::{Deserialize, Serialize};

/// It has no `Debug`, since one of them holds the key.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Wanted {
    /// The player has read what is sent, and entered a key.
    Agree(String),
    ForgetKey,
    About(Query),
    Stop,
    /// Whether Claude keeps the island with this id.
    Keep(u32, bool),
}

/// What needs the sea.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Query {
    /// About the turn with this island's id and this Round.
    Ask((u32, u32)),
    /// What would be sent about the island with this id.
    ShowRequest(u32),
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum KeyPlace {
    Kept,
    ThisRun,
}

/// Nothing in it holds the key.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status {
    pub labels: BTreeMap<String, String>,
    pub has_agreed: bool,
    pub key: Option<KeyPlace>,
    /// The ids of the present sea's islands that Claude keeps.
    pub kept: Vec<u32>,
    pub is_asking: bool,
    /// What went wrong with the open turn.
    pub trouble: Option<Trouble>,
    pub recipient: String,
    pub count: String,
    pub request: Option<String>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Trouble {
    text: String,
    /// Whether another key would help.
    is_the_key: bool,
}

impl Trouble {
    /// `key` is a message's.
    pub(super) fn new(key: &str, detail: &str) -> Self {
        let text = format!("{} {}", text::with(key, [("detail", detail.into())]), text::plain("answer-still-open"));
        Self {
            text,
            is_the_key: matches!(key, "keeper-key-rejected" | "keeper-no-key" | "keeper-locked" | "keeper-payment"),
        }
    }

    pub(super) fn of(failure: &Failure) -> Self {
        let key = match failure.cause {
            Cause::Useless => "keeper-useless",
            Cause::Illegal => "keeper-illegal",
            Cause::RateLimit => "keeper-rate-limit",
            Cause::Outage => "keeper-outage",
            Cause::Timeout => "keeper-timeout",
            Cause::Offline => "keeper-offline",
            Cause::Key => "keeper-key-rejected",
            Cause::Payment => "keeper-payment",
            Cause::Model => "keeper-model",
            Cause::Redirect => "keeper-redirect",
            Cause::Request => "keeper-request",
        };
        Self::new(key, &failure.detail)
    }
}
