//! All else that a post records, besides the day's change.

use ivyholm_world::{Effect, Optional, Post, Sea};

use super::town;
use crate::text::with;

/// How a List's effects are spoken of.
#[derive(Clone, Copy)]
enum Wording {
    /// "Two pieces of new land".
    Plain,
    /// "Land+2".
    Notation,
}

/// What an effect brings, in plain words.
pub(crate) fn effect(effect: Effect) -> String {
    let (change, count) = effect.changes();
    with(&format!("effect-{}", change.name()), [("count", count.into())])
}

fn found_no_place(post: &Post) -> bool {
    post.placed == 0 && post.drew.changes().1 > 0
}

fn drawn(post: &Post, wording: Wording) -> Option<String> {
    let (change, wanted) = post.drew.changes();
    let key = match (wording, post.placed) {
        (Wording::Plain, 0) => return None,
        _ if found_no_place(post) => return None,
        (Wording::Plain, count) => return Some(with(&format!("came-{}", change.name()), [("count", count.into())])),
        (_, placed) if placed >= wanted => "post-drew",
        _ => "post-drew-part",
    };
    Some(with(key, [("effect", post.drew.name().into())]))
}

fn growth(post: &Post) -> impl Iterator<Item = String> {
    let counts = [
        ("post-meadow", post.overgrown[0]),
        ("post-trees", post.overgrown[1]),
        ("post-settlers", post.settled[0].into()),
        ("post-paths", post.settled[1].into()),
    ];
    counts.into_iter().filter(|&(_, count)| count > 0).map(|(key, count)| with(key, [("count", count.into())]))
}

fn optional(sea: &Sea, action: Optional, wording: Wording) -> String {
    match (action, wording) {
        (Optional::Rewrite { old, new, .. }, Wording::Plain) => {
            with("post-rewrite-plainly", [("old", effect(old).into()), ("new", effect(new).into())])
        }
        (Optional::Rewrite { old, new, .. }, Wording::Notation) => {
            with("post-rewrite", [("old", old.name().into()), ("new", new.name().into())])
        }
        (Optional::Sail { to, gift }, _) => {
            with("post-sail", [("island", sea.name_of(to).into()), ("gift", gift.name().into())])
        }
    }
}

/// What only the posts around this one can tell: gifts that came, and a clock that was set back.
fn from_other_posts(sea: &Sea, post: &Post) -> Vec<String> {
    let (logbook, mut sentences) = (sea.logbook(), Vec::new());
    // An island that has just joined can have a gift for up to two days before it has a post.
    for round in (post.round.saturating_sub(2)..=post.round).rev() {
        if let Some(last) = logbook.find(post.island, round).filter(|_| round < post.round) {
            let lost_days = last.date + i64::from(post.round - round) - post.date;
            sentences.extend((lost_days > 0).then(|| with("post-clock", [("count", lost_days.into())])));
            break;
        }
        for (sender, action) in
            logbook.of_round(round).flat_map(|other| other.optional.iter().map(|one| (other.island, one)))
        {
            if let Optional::Sail { to, gift } = *action
                && to == post.island
            {
                sentences
                    .push(with("post-gift", [("island", sea.name_of(sender).into()), ("gift", gift.name().into())]));
            }
        }
    }
    sentences
}

fn sentences(sea: &Sea, post: &Post, wording: Wording) -> Vec<String> {
    let optional = post.optional.iter().map(|&action| optional(sea, action, wording));
    let [_, mut all] = town::sentences(sea, post);
    all.extend(drawn(post, wording).into_iter().chain(growth(post)).chain(optional).chain(from_other_posts(sea, post)));
    all
}

/// All else that a turn did, with effects as a List writes them, and who goes next.
pub fn deeds(sea: &Sea, post: &Post) -> String {
    let next = with("post-next", [("island", sea.name_of(post.next).into())]);
    // On an old island it is so on most days, which makes it a footnote.
    let unplaced = found_no_place(post).then(|| with("post-drew-nothing", [("effect", post.drew.name().into())]));
    [sentences(sea, post, Wording::Notation), vec![next], Vec::from_iter(unplaced)].concat().join(" ")
}

pub(crate) fn plain_deeds(sea: &Sea, post: &Post) -> String {
    sentences(sea, post, Wording::Plain).join(" ")
}

/// Only the Optional Actions, plainly.
pub(crate) fn optional_deeds(sea: &Sea, post: &Post) -> String {
    post.optional.iter().map(|&action| optional(sea, action, Wording::Plain)).collect::<Vec<_>>().join(" ")
}

/// The Round and the effects, which plain words leave out and a search should find.
pub(crate) fn notation(post: &Post) -> String {
    let mut words =
        vec![with("round", [("round", post.round.into())]), with("post-drew", [("effect", post.drew.name().into())])];
    for action in &post.optional {
        if let Optional::Rewrite { old, new, .. } = action {
            words.extend([old.name().into(), new.name().into()]);
        }
    }
    words.join(" ")
}
