//! The record of every turn on a sea.

use std::sync::Arc;

use crate::story::Story;
use crate::{Choice, Effect, IslandId, Optional};

named_enum! {
    /// Who chose a day's change.
    pub enum Author { Auto = "auto", Player = "player", Routine = "routine" }
}

/// What one island did in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    /// The Round.
    pub round: u32,
    /// The date, in days since 1970.
    pub date: i64,
    /// Whose turn it was.
    pub island: IslandId,
    /// The roll that it had.
    pub timer: u8,
    /// The daily change, or `None` on a quiet day.
    pub change: Option<Choice>,
    /// Who chose it.
    pub by: Author,
    /// The effect drawn from a List.
    pub drew: Effect,
    /// How many of that effect's changes found a place.
    pub placed: u8,
    /// Cells of sand that became meadow, and saplings that became trees.
    pub overgrown: [u16; 2],
    /// Inhabitants and paths that Settlers brought.
    pub settled: [u8; 2],
    /// The Optional Actions taken.
    pub optional: Vec<Optional>,
    /// What its title and lore are made from.
    pub story: Story,
    /// A title that someone wrote, shown in place of the story's.
    pub own_title: Option<String>,
    /// Lore that someone wrote, shown in place of the story's.
    pub own_lore: Option<String>,
    /// The island that goes next.
    pub next: IslandId,
}

/// Posts, oldest first. They lie in shared pages, so that a copy is cheap and a save can tell which pages are new.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Logbook {
    pages: Vec<Arc<Vec<Post>>>,
}

impl Logbook {
    const PAGE: usize = 512;

    /// How many posts there are.
    pub fn len(&self) -> usize {
        self.pages.last().map_or(0, |last| (self.pages.len() - 1) * Self::PAGE + last.len())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// The post with this number, counted from 0.
    pub fn get(&self, number: usize) -> Option<&Post> {
        self.pages.get(number / Self::PAGE)?.get(number % Self::PAGE)
    }

    /// Every post with its number.
    pub fn posts(&self) -> impl DoubleEndedIterator<Item = (usize, &Post)> + Clone {
        (0..self.len()).map(|number| (number, &self.pages[number / Self::PAGE][number % Self::PAGE]))
    }

    /// An island's post for one Round.
    pub fn find(&self, island: IslandId, round: u32) -> Option<&Post> {
        let first_page = self.pages.partition_point(|page| page[page.len() - 1].round < round);
        let posts = self.pages[first_page..].iter().flat_map(|page| page.iter());
        posts.take_while(|post| post.round <= round).find(|post| (post.island, post.round) == (island, round))
    }

    /// The pages. All but the last never change again.
    pub fn pages(&self) -> &[Arc<Vec<Post>>] {
        &self.pages
    }

    /// Adds a post at the end.
    pub fn push(&mut self, post: Post) {
        match self.pages.last_mut().filter(|last| last.len() < Self::PAGE) {
            Some(last) => Arc::make_mut(last).push(post),
            None => self.pages.push(Arc::new(vec![post])),
        }
    }
}
