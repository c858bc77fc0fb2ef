//! The record of every turn on a sea.

use std::any::Any;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, OnceLock};

use crate::story::Story;
use crate::town::{Album, Tidings};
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

/// The older pages of a logbook, kept somewhere else. Each is full.
pub trait Archive: Any + Send + Sync + RefUnwindSafe + UnwindSafe {
    /// How many pages it has.
    fn count(&self) -> usize;
    /// A page, unless it cannot be had now.
    fn page(&self, index: usize) -> Option<Page>;
}

/// A run of posts. A copy shares them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The posts.
    pub posts: Arc<Vec<Post>>,
    /// What some of them tell of a player's town, each with its post's place on the page, in order.
    pub tidings: Arc<Vec<(usize, Tidings)>>,
}

impl Page {
    fn tidings_at(&self, place: usize) -> Option<&Tidings> {
        Some(&self.tidings[self.tidings.binary_search_by_key(&place, |&(place, _)| place).ok()?].1)
    }
}

struct Older {
    archive: Box<dyn Archive>,
    pages: Vec<OlderPage>,
}

/// Both are filled in when the page is read.
#[derive(Clone, Default)]
struct OlderPage {
    page: OnceLock<Page>,
    /// It stays when the page is let go, so that a search for a Round need not read that again.
    first_round: OnceLock<u32>,
}

/// Posts, oldest first. They lie in shared pages, so that a copy is cheap and a save can tell which pages are new.
///
/// In a sea that was opened from a file, an older page is read when it is first asked for. If no copy of it can be
/// read, its posts keep their numbers and are passed over.
#[derive(Clone, Default)]
pub struct Logbook {
    older: Option<Arc<Older>>,
    recent: Vec<Page>,
    deleted: Vec<(IslandId, String)>,
    /// For [`Logbook::pages`], which must lend them all as one slice.
    all: OnceLock<Vec<Arc<Vec<Post>>>>,
    #[doc(hidden)]
    pub album: Album,
}

impl Logbook {
    /// Every page but the last has so many posts.
    #[doc(hidden)]
    pub const POSTS_TO_A_PAGE: usize = 512;

    /// How many posts there are.
    pub fn len(&self) -> usize {
        let room_left = self.recent.last().map_or(0, |last| Self::POSTS_TO_A_PAGE - last.posts.len());
        self.page_count() * Self::POSTS_TO_A_PAGE - room_left
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.page_count() == 0
    }

    /// The post with this number, counted from 0.
    pub fn get(&self, number: usize) -> Option<&Post> {
        self.page(number / Self::POSTS_TO_A_PAGE)?.posts.get(number % Self::POSTS_TO_A_PAGE)
    }

    /// Every post with its number.
    pub fn posts(&self) -> impl DoubleEndedIterator<Item = (usize, &Post)> + Clone {
        self.posts_from(0)
    }

    /// The same from the post with this number on. No page before it is read.
    pub fn posts_from(&self, first: usize) -> impl DoubleEndedIterator<Item = (usize, &Post)> + Clone {
        let numbered = move |index: usize| {
            let posts = self.page(index).map_or(&[][..], |page| &page.posts).iter().enumerate();
            let start = index * Self::POSTS_TO_A_PAGE;
            posts.skip(first.saturating_sub(start)).map(move |(place, post)| (start + place, post))
        };
        (first / Self::POSTS_TO_A_PAGE..self.page_count()).flat_map(numbered)
    }

    /// An island's post for one Round.
    pub fn find(&self, island: IslandId, round: u32) -> Option<&Post> {
        self.of_round(round).find(|post| post.island == island)
    }

    /// Every island's post for one Round.
    pub fn of_round(&self, round: u32) -> impl Iterator<Item = &Post> {
        self.numbered_of_round(round).map(|(_, post)| post)
    }

    /// What one of its posts tells of a player's town, if anything.
    #[doc(hidden)]
    pub fn tidings(&self, post: &Post) -> Option<&Tidings> {
        let (number, _) = self.numbered_of_round(post.round).find(|(_, other)| other.island == post.island)?;
        self.page(number / Self::POSTS_TO_A_PAGE)?.tidings_at(number % Self::POSTS_TO_A_PAGE)
    }

    fn numbered_of_round(&self, round: u32) -> impl Iterator<Item = (usize, &Post)> {
        // The search is for the last page that starts before the Round. A recent Round needs no older page.
        // One that cannot be read sends it to the left, from where the scan passes over the gap.
        let starts_before = |index: usize| self.first_round(index).is_some_and(|first| first < round);
        let is_recent = !self.recent.is_empty() && starts_before(self.older_count());
        let mut pages = if is_recent { self.older_count()..self.page_count() } else { 0..self.older_count() };
        while pages.len() > 1 {
            let middle = pages.start.midpoint(pages.end);
            pages = if starts_before(middle) { middle..pages.end } else { pages.start..middle };
        }
        let earlier = self.page(pages.start).map_or(0, |page| page.posts.partition_point(|post| post.round < round));
        let posts = self.posts_from(pages.start * Self::POSTS_TO_A_PAGE + earlier);
        posts.skip_while(move |(_, post)| post.round < round).take_while(move |(_, post)| post.round == round)
    }

    /// The islands that its posts may name though they are gone, each with its last name.
    #[doc(hidden)]
    pub fn deleted_islands(&self) -> &[(IslandId, String)] {
        &self.deleted
    }

    /// Adds one of those.
    #[doc(hidden)]
    pub fn note_deleted(&mut self, id: IslandId, name: String) {
        self.deleted.push((id, name));
    }

    /// The pages. All but the last never change again. This reads every one of them.
    pub fn pages(&self) -> &[Arc<Vec<Post>>] {
        self.all.get_or_init(|| (0..self.page_count()).filter_map(|at| Some(self.page(at)?.posts.clone())).collect())
    }

    /// Adds a post at the end.
    pub fn push(&mut self, post: Post) {
        self.push_with(post, Tidings::default());
    }

    pub(crate) fn push_with(&mut self, post: Post, tidings: Tidings) {
        self.all.take();
        if self.recent.last().is_none_or(|last| last.posts.len() == Self::POSTS_TO_A_PAGE) {
            self.recent.push(Page::default());
        }
        let last = self.recent.last_mut().expect("there is a page with room");
        if tidings != Tidings::default() {
            Arc::make_mut(&mut last.tidings).push((last.posts.len(), tidings));
        }
        Arc::make_mut(&mut last.posts).push(post);
    }

    /// Adds a page's posts at the end.
    #[doc(hidden)]
    pub fn push_page(&mut self, page: &Page) {
        for (place, post) in page.posts.iter().enumerate() {
            self.push_with(post.clone(), page.tidings_at(place).cloned().unwrap_or_default());
        }
    }

    /// A logbook that begins with an archive's pages.
    #[doc(hidden)]
    pub fn after(archive: impl Archive) -> Self {
        let older = Older { pages: vec![OlderPage::default(); archive.count()], archive: Box::new(archive) };
        Self { older: Some(Arc::new(older)), ..Self::default() }
    }

    /// The archive that it began with.
    #[doc(hidden)]
    pub fn archive(&self) -> Option<&dyn Archive> {
        self.older.as_ref().map(|older| &*older.archive)
    }

    /// The pages that follow the archive's, which are always in memory.
    #[doc(hidden)]
    pub fn recent_pages(&self) -> &[Page] {
        &self.recent
    }

    /// The posts of those pages, with their numbers.
    #[doc(hidden)]
    pub fn recent_posts(&self) -> impl DoubleEndedIterator<Item = (usize, &Post)> {
        self.posts_from(self.older_count() * Self::POSTS_TO_A_PAGE)
    }

    /// Frees the older pages that end before the post with this number, unless a copy of the logbook shares them. They are
    /// read again when they are next asked for.
    #[doc(hidden)]
    pub fn let_go_before(&mut self, number: usize) {
        self.all.take();
        let pages = self.older.as_mut().and_then(Arc::get_mut).map_or(&mut [][..], |older| &mut older.pages);
        for older in pages.iter_mut().take(number / Self::POSTS_TO_A_PAGE) {
            older.page.take();
        }
    }

    fn first_round(&self, index: usize) -> Option<u32> {
        let known = self.older.as_ref().and_then(|older| older.pages.get(index)?.first_round.get().copied());
        known.or_else(|| Some(self.page(index)?.posts[0].round))
    }

    fn older_count(&self) -> usize {
        self.older.as_ref().map_or(0, |older| older.pages.len())
    }

    fn page_count(&self) -> usize {
        self.older_count() + self.recent.len()
    }

    fn page(&self, index: usize) -> Option<&Page> {
        let Some(older) = self.older.as_ref().filter(|older| index < older.pages.len()) else {
            return self.recent.get(index - self.older_count());
        };
        let kept = &older.pages[index];
        kept.page.get().or_else(|| {
            let page = older.archive.page(index).filter(|page| page.posts.len() == Self::POSTS_TO_A_PAGE)?;
            kept.first_round.get_or_init(|| page.posts[0].round);
            Some(kept.page.get_or_init(|| page))
        })
    }
}

impl Extend<Post> for Logbook {
    fn extend<Posts: IntoIterator<Item = Post>>(&mut self, posts: Posts) {
        for post in posts {
            self.push(post);
        }
    }
}

impl PartialEq for Logbook {
    fn eq(&self, other: &Self) -> bool {
        (self.len(), &self.deleted, &self.album) == (other.len(), &other.deleted, &other.album)
            && (0..self.page_count()).all(|index| self.page(index) == other.page(index))
    }
}

impl Eq for Logbook {}

impl fmt::Debug for Logbook {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Logbook")
            .field("older_pages", &self.older_count())
            .field("pages", &self.recent)
            .finish()
    }
}
