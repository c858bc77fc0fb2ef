//! Reading and searching the logbook.

use ivyholm_world::{Post, Sea};

use super::Game;
use crate::{Entry, LogbookPage, text, words};

const ENTRIES_TO_A_PAGE: usize = 40;

/// The words of each post in lower case, by number. Each is put into words once, when a search first reaches it.
#[derive(Default)]
pub(super) struct Index(Vec<Option<String>>);

pub(super) fn entry(sea: &Sea, number: usize, post: &Post) -> Entry {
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

impl Game {
    pub(super) fn logbook_page(&mut self) -> LogbookPage {
        let (sea, search, index) = (&self.sea, &self.search, &mut self.search_index.0);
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

    /// Flies to where a post's change was made, or on a quiet day to the house of the person whom it is about.
    pub(super) fn show_post(&mut self, number: usize) {
        let Some(post) = self.sea.logbook().get(number).cloned() else { return };
        let Some(index) = self.sea.index_of(post.island) else { return self.remark(text::plain("post-island-gone")) };
        if self.page == Some(crate::PageName::Sea) || self.guest.is_some() {
            self.visit(index);
        } else if index != self.sea.current() {
            self.sea.visit(index);
            self.descend();
        }
        let house = self
            .sea
            .island()
            .life()
            .inhabitants
            .iter()
            .find(|person| Some(person.name) == post.story.who)
            .map(|person| person.cell);
        self.spotlight = post.change.map(|choice| choice.cell).or(house);
        self.spotlight.into_iter().for_each(|cell| self.fly_to(cell));
    }
}
