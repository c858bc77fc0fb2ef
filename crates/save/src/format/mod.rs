//! Each version of the saved types, and the steps from one to the next.
//!
//! The types stand apart from the world's, so that a refactoring cannot change a format. A new version is a module
//! that uses again what it does not change, with a `From` for what it does, and an arm in each `match` below. The arms
//! name their types, so the compiler asks for the step in each of them.

pub(crate) mod v1;
pub(crate) mod v2;

use serde::de::DeserializeOwned;
pub(crate) use v2 as current;

use crate::error::{ReadError, damaged};

/// The version that is written.
pub(crate) const VERSION: u32 = 2;

pub(crate) fn read_body(version: u32, json: &[u8]) -> Result<current::Body, ReadError> {
    match version {
        1 => parse::<v1::Body>(json).map(v2::Body::from),
        2 => parse::<v2::Body>(json),
        _ => Err(unknown(version)),
    }
}

/// An older page stays as it was written, so those of one logbook may differ in their versions.
pub(crate) fn read_page(json: &[u8]) -> Result<current::Page, ReadError> {
    match page_version(json) {
        1 => parse::<Vec<v1::Post>>(json).map(v2::Page::of_posts),
        2 => parse::<v2::Page>(json),
        version => Err(unknown(version)),
    }
}

fn page_version(json: &[u8]) -> u32 {
    let Some(rest) = json.strip_prefix(br#"{"version":"#) else { return 1 };
    let digits = rest.split(|&byte| byte == b',').next().unwrap_or_default();
    str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

pub(crate) fn unknown(version: u32) -> ReadError {
    if version > VERSION { ReadError::Newer(version) } else { damaged("its version is unreadable") }
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, ReadError> {
    serde_json::from_slice(json).map_err(damaged)
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("saved types have no maps and no floats")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_read_by_its_own_version() {
        let count = |page: &str| read_page(page.as_bytes()).map(|page| page.posts.len());
        assert_eq!([count("[]"), count(r#"{"version":2,"posts":[]}"#)], [Ok(0), Ok(0)]);
        assert_eq!(count(r#"{"version":40,"sealed":true}"#), Err(ReadError::Newer(40)));
        assert!(matches!(count(r#"{"version":two,"posts":[]}"#), Err(ReadError::Damaged(_))));
        assert_eq!(page_version(&to_json(&current::Page::of_posts(Vec::new()))), VERSION);
    }
}
