//! Reading and searching the logbook.

use ivyholm_world::{Post, Sea};

use crate::{Entry, LogbookPage, Search, text, words};

const ENTRIES_TO_A_PAGE: usize = 40;

/// The words of each post in lower case, by number. Each is put into words once, when a search first reaches it.
#[derive(Default)]
pub(super) struct Index(Vec<Option<String>>);

pub(crate) fn entry(sea: &Sea, number: usize, post: &Post) -> Entry {
    Entry {
        number: number as u32,
        when: words::when(post),
        island: sea.name_of(post.island).to_owned(),
        by: text::plain(&format!("by-{}", post.by.name())),
        title: words::title(post),
        lore: words::lore(post),
        deeds: words::deeds(sea, post),
    }
}

/// Keyboards type a straight apostrophe, and the lore has curly ones.
fn folded(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

impl Index {
    pub(super) fn page(&mut self, sea: &Sea, search: &Search) -> LogbookPage {
        let index = &mut self.0;
        index.resize(sea.logbook().len(), None);
        let query = folded(&search.query);
        let mut matches = |number: usize, post: &Post| {
            let text = index[number].get_or_insert_with(|| {
                let choice = post.change.iter().flat_map(|choice| {
                    [choice.change.name()].into_iter().chain(choice.variety.map(|variety| variety.name()))
                });
                let parts = [
                    words::when(post),
                    words::title(post),
                    words::lore(post),
                    text::plain(&format!("by-{}", post.by.name())),
                ];
                folded(&parts.into_iter().chain(choice.map(words::noun)).collect::<Vec<_>>().join(" "))
            });
            // An island can be renamed, so its name is not in the index.
            query.split_whitespace().all(|word| {
                text.contains(word) || search.all_islands && folded(sea.name_of(post.island)).contains(word)
            })
        };
        let posts =
            sea.logbook().posts().rev().filter(|(_, post)| search.all_islands || post.island == sea.island().id);
        let mut found = posts
            .filter(|&(number, post)| query.trim().is_empty() || matches(number, post))
            .skip(search.page as usize * ENTRIES_TO_A_PAGE);
        let entries = found.by_ref().take(ENTRIES_TO_A_PAGE).map(|(number, post)| entry(sea, number, post)).collect();
        LogbookPage { search: search.clone(), entries, has_more: found.next().is_some() }
    }
}
