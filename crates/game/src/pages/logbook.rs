//! Reading and searching the logbook.

use ivyholm_world::{Post, Sea, folded_loosely};

use super::query;
use crate::{Entry, LogbookPage, Search, text, words};

const ENTRIES_TO_A_PAGE: usize = 40;

/// The words of each post as a search sees them, by number. Each is put into words when a search first reaches it.
#[derive(Default)]
pub(super) struct Index(Vec<Option<String>>);

pub(crate) fn entry(sea: &Sea, number: usize, post: &Post) -> Entry {
    Entry {
        number: number as u32,
        when: words::day_and_date(sea, post),
        island: sea.name_of(post.island).to_owned(),
        by: text::plain(&format!("by-{}", post.by.name())),
        title: words::title(sea, post),
        lore: words::lore(sea, post),
        deeds: words::plain_deeds(sea, post),
    }
}

/// All that an entry shows, and what the command line would say in its place.
fn searchable(sea: &Sea, post: &Post) -> String {
    let Entry { when, by, title, lore, deeds, .. } = entry(sea, 0, post);
    let kinds =
        post.change.iter().flat_map(|choice| [Some(choice.change.name()), choice.variety.map(|kind| kind.name())]);
    let parts =
        [when, by, title, lore, deeds, words::notation(post)].into_iter().chain(kinds.flatten().map(words::noun));
    folded_loosely(&parts.collect::<Vec<_>>().join(" | "))
}

impl Index {
    pub(super) fn page(&mut self, sea: &Sea, search: &Search) -> LogbookPage {
        let (index, terms) = (&mut self.0, query::terms(&search.query));
        index.resize(sea.logbook().len(), None);
        let mut matches = |number: usize, post: &Post| {
            let text = index[number].take().unwrap_or_else(|| searchable(sea, post));
            let island = if search.all_islands { folded_loosely(sea.name_of(post.island)) } else { String::new() };
            let is_match = terms.iter().all(|term| term.is_in(&text, post.date) || term.is_in(&island, post.date));
            // Today's posts may yet come to tell of a gift.
            index[number] = Some(text).filter(|_| post.round < sea.todays_round());
            is_match
        };
        let posts =
            sea.logbook().posts().rev().filter(|(_, post)| search.all_islands || post.island == sea.island().id);
        let mut found = posts
            .filter(|&(number, post)| terms.is_empty() || matches(number, post))
            .skip(search.page as usize * ENTRIES_TO_A_PAGE);
        let entries = found.by_ref().take(ENTRIES_TO_A_PAGE).map(|(number, post)| entry(sea, number, post));
        LogbookPage { search: search.clone(), entries: entries.collect(), has_more: found.next().is_some() }
    }
}
