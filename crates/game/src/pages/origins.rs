//! How a thing came to its island, as far as the logbook tells.

use ivyholm_grid::Cell;
use ivyholm_world::{Age, Change, Moment, Optional, Plot, Post, Sea};

use crate::text::{plain, with};
use crate::words;

/// The lore of the day whose change it was.
fn quoted(sea: &Sea, post: &Post) -> String {
    with("card-entry", [("when", words::day_and_date(sea, post).into()), ("entry", words::lore(sea, post).into())])
}

/// For something that `change` made in a Round. `is_it` says whether that Round's daily change was this very thing.
pub(super) fn of_thing(sea: &Sea, round: u32, change: Change, is_it: &dyn Fn(&Post) -> bool) -> Option<String> {
    let id = sea.island().id;
    let own = sea.logbook().find(id, round);
    if let Some(post) = own.filter(|post| post.change.is_some_and(|choice| choice.change == change) && is_it(post)) {
        return Some(quoted(sea, post));
    }
    let gift = Optional::Sail { to: id, gift: change };
    let boats = sea.logbook().of_round(round).filter(|post| post.optional.contains(&gift));
    let mut ways: Vec<_> =
        boats.map(|post| with("card-by-boat", [("island", sea.name_of(post.island).into())])).collect();
    ways.extend(own.filter(|post| post.placed > 0 && post.drew.changes().0 == change).map(|_| plain("card-by-itself")));
    ways.extend(match change {
        Change::Inhabitant => own.filter(|post| post.settled[0] > 0).map(|_| plain("card-settler")),
        Change::Path => own.filter(|post| post.settled[1] > 0).map(|_| plain("card-settlers-path")),
        _ => None,
    });
    // If two came on one day, the logbook does not say which is which.
    ways.pop().filter(|_| ways.is_empty())
}

/// Where to look for the making of a plot's ground, newest first, without reading a long logbook through: the recent posts,
/// that of the day on which it was cleared, and for ground that was there when the player came, the time before that.
fn posts_that_may_have_made<'a>(sea: &'a Sea, plot: &'a Plot) -> impl Iterator<Item = &'a Post> {
    let (logbook, today) = (sea.logbook(), sea.todays_round());
    let when_cleared =
        std::iter::once_with(move || logbook.find(sea.island().id, today.checked_sub(days_since(sea, plot.cleared))?));
    let before_arrival = std::iter::once_with(move || {
        let posts = logbook.posts().take_while(|(_, post)| post.round <= today.saturating_sub(sea.clock.day));
        if plot.cleared == Moment::default() && plot.ground.is_land() { posts.collect() } else { Vec::new() }
    });
    let recent = logbook.recent_posts().rev().map(|(_, post)| post);
    recent
        .chain(when_cleared.flatten())
        .chain(before_arrival.flat_map(|posts| posts.into_iter().rev().map(|(_, post)| post)))
}

pub(super) fn of_ground(sea: &Sea, cell: Cell) -> Option<String> {
    let (island, plot) = (sea.island(), sea.island().plot(cell));
    let made_it = |post: &&Post| {
        post.island == island.id
            && post.change.is_some_and(|choice| choice.cell == cell && choice.change.name() == plot.ground.name())
    };
    posts_that_may_have_made(sea, plot).find(made_it).map(|post| quoted(sea, post))
}

/// How many midnights have passed since a moment.
fn days_since(sea: &Sea, then: Moment) -> u32 {
    (sea.clock.dawn().since(then).0 as u64).div_ceil(Age::days(1).0 as u64) as u32
}

/// When something came, such as "yesterday". What the island makes dates from dawn, and so is given no hour.
pub(super) fn when(sea: &Sea, then: Moment) -> String {
    let age = sea.clock.now.since(then);
    let is_dawn = (then.0 - sea.clock.dawn().0) % Age::days(1).0 == 0;
    match days_since(sea, then) {
        days if is_dawn || days > 0 && age >= Age::hours(12) => words::days_ago(days),
        _ => with("ago", [("age", crate::text::duration(age).into())]),
    }
}
