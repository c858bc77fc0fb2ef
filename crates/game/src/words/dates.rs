//! When a post was made. The Great Sea counts Rounds, and everywhere else the player counts their own days.

use ivyholm_world::{Age, Post, Sea, calendar_date};

use crate::text::{duration, with};

/// A date that is counted in days since 1970.
pub(crate) fn date(date: i64) -> String {
    let (year, month, day) = calendar_date(date);
    with("date", [("year", year.into()), ("month", month.into()), ("day", day.into())])
}

/// A post's Round and date.
pub fn when(post: &Post) -> String {
    with("post-when", [("round", post.round.into()), ("date", date(post.date).into())])
}

/// The player's day on which a Round was played, from 1. It is less for a Round before they came.
pub(crate) fn day_of(sea: &Sea, round: u32) -> i64 {
    i64::from(round) - i64::from(sea.todays_round()) + i64::from(sea.clock.day) + 1
}

pub(crate) fn day_and_date(sea: &Sea, post: &Post) -> String {
    with("post-day", [("day", day_of(sea, post.round).max(0).into()), ("date", date(post.date).into())])
}

/// Such as "yesterday", or "3 weeks ago".
pub(crate) fn days_ago(days: u32) -> String {
    with("days-ago", [("count", days.into()), ("age", duration(Age::days(days.into())).into())])
}
