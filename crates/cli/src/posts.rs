//! Posts as they are printed, and `log`.

use std::io::{self, Write};

use ivyholm_game::words;
use ivyholm_world::{Choice, IslandId, Logbook, Post, Sea};
use serde_json::{Value, json};

use crate::reports::{Report, iso_date};

pub(crate) fn report(sea: &Sea, post: &Post) -> Report {
    Report { text: post_text(sea, post), json: post_json(sea, post) }
}

/// Writes the posts of one island, or of all, and returns how many of the sea's could not be read. A logbook has no
/// limit, so each post is written as it is worded, and the pages behind it are let go.
pub(crate) fn log(mut sea: Sea, only: Option<IslandId>, as_json: bool, out: &mut dyn Write) -> io::Result<usize> {
    let (mut written, mut lost) = (0, 0);
    let [before, between] = if as_json { ["[", ","] } else { ["", "\n\n"] };
    write!(out, "{before}")?;
    for start in (0..sea.logbook().len()).step_by(Logbook::POSTS_TO_A_PAGE) {
        // A post's words look back to those of the days before.
        sea.let_go_of_posts_before(start.saturating_sub(Logbook::POSTS_TO_A_PAGE));
        let posts = (start..start + Logbook::POSTS_TO_A_PAGE).map_while(|number| sea.logbook().get(number));
        let posts: Vec<&Post> = posts.collect();
        lost += if posts.is_empty() { Logbook::POSTS_TO_A_PAGE } else { 0 };
        for post in posts.into_iter().filter(|post| only.is_none_or(|island| post.island == island)) {
            let words = if as_json { post_json(&sea, post).to_string() } else { post_text(&sea, post) };
            write!(out, "{}{words}", if written > 0 { between } else { "" })?;
            written += 1;
        }
    }
    match (as_json, written) {
        (true, _) => write!(out, "]")?,
        (false, 0) => write!(out, "The logbook is empty.")?,
        (false, _) => {}
    }
    Ok(lost)
}

fn post_text(sea: &Sea, post: &Post) -> String {
    let (island, by) = (sea.name_of(post.island), post.by.name());
    format!(
        "{} · {island} · {by}\n{}\n{}\n{}",
        words::when(post),
        words::title(sea, post),
        words::lore(sea, post),
        words::deeds(sea, post)
    )
}

fn post_json(sea: &Sea, post: &Post) -> Value {
    let choice = choice_json(post.change);
    let events = words::events(sea, post).into_iter().map(|(kind, name)| json!({ "kind": kind, "name": name }));
    json!({
        "round": post.round,
        "date": iso_date(post.date),
        "island": sea.name_of(post.island),
        "timer": post.timer,
        "drew": post.drew.name(),
        "placed": post.placed,
        "change": choice["change"],
        "cell": choice["cell"],
        "as": choice["as"],
        "by": post.by.name(),
        "title": words::title(sea, post),
        "lore": words::lore(sea, post),
        "deeds": words::deeds(sea, post),
        "events": events.collect::<Vec<_>>(),
        "next": sea.name_of(post.next),
    })
}

pub(crate) fn choice_json(choice: Option<Choice>) -> Value {
    json!({
        "change": choice.map(|choice| choice.change.name()),
        "cell": choice.map(|choice| choice.cell.index()),
        "as": choice.and_then(|choice| choice.variety).map(|variety| variety.name()),
    })
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, LazyLock, Mutex, Weak};

    use ivyholm_world::{Age, Archive, Founding, LogPage, Reading, SeaParts};

    use super::*;

    const OLDER_PAGES: usize = 14;

    static SEA: LazyLock<Sea> = LazyLock::new(|| {
        let start = Reading { unix: 1_800_000_000, offset: 0 };
        let mut sea = Sea::found(&Founding::default(), start).unwrap();
        sea.catch_up(start.after(Age::days(2000)));
        sea
    });

    /// Each copy of a page that has been lent.
    type Lent = Arc<Mutex<Vec<Weak<Vec<Post>>>>>;

    struct Lender {
        lent: Lent,
        lost: Option<usize>,
    }

    impl Archive for Lender {
        fn count(&self) -> usize {
            OLDER_PAGES
        }

        fn page(&self, index: usize) -> Option<LogPage> {
            let page = SEA.logbook().recent_pages().get(index).filter(|_| self.lost != Some(index))?;
            let posts = Arc::new(page.posts.to_vec());
            self.lent.lock().unwrap().push(Arc::downgrade(&posts));
            Some(LogPage { posts, tidings: page.tidings.clone() })
        }
    }

    /// [`SEA`] as it is when it has been opened from a home.
    fn opened(lent: &Lent, lost: Option<usize>) -> Sea {
        let mut logbook = Logbook::after(Lender { lent: lent.clone(), lost });
        for page in &SEA.logbook().recent_pages()[OLDER_PAGES..] {
            logbook.push_page(page);
        }
        Sea::from_parts(SEA.clock.clone(), SeaParts { logbook, ..SEA.parts().clone() }).unwrap()
    }

    #[derive(Default)]
    struct Watcher {
        lent: Lent,
        bytes: Vec<u8>,
        most_pages_held: usize,
        longest_write: usize,
    }

    impl Write for Watcher {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let held = self.lent.lock().unwrap().iter().filter(|page| page.strong_count() > 0).count();
            self.most_pages_held = self.most_pages_held.max(held);
            self.longest_write = self.longest_write.max(bytes.len());
            self.bytes.write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_long_logbook_is_written_post_by_post_with_few_pages_in_memory_and_each_read_once() {
        let (texts, values): (Vec<_>, Vec<_>) =
            SEA.logbook().posts().map(|(_, post)| (post_text(&SEA, post), post_json(&SEA, post))).unzip();
        for (as_json, whole) in [(false, texts.join("\n\n")), (true, Value::from(values).to_string())] {
            let mut out = Watcher::default();
            assert_eq!(log(opened(&out.lent, None), None, as_json, &mut out).unwrap(), 0);
            assert!(out.bytes == whole.as_bytes());
            // Besides the page in hand and the one before it, a search for a Round holds one for each halving.
            assert!(out.most_pages_held <= 2 + OLDER_PAGES.ilog2() as usize, "{}", out.most_pages_held);
            assert!(out.longest_write < 2000, "{}", out.longest_write);
            assert_eq!(out.lent.lock().unwrap().len(), OLDER_PAGES);
        }
    }

    #[test]
    fn a_lost_page_is_counted_and_passed_over() {
        let (sea, island, mut out) = (opened(&Lent::default(), Some(3)), SEA.island().id, Vec::new());
        let count = sea.logbook().posts().filter(|(_, post)| post.island == island).count();
        assert_eq!(log(sea, Some(island), true, &mut out).unwrap(), Logbook::POSTS_TO_A_PAGE);
        assert_eq!(serde_json::from_slice::<Vec<Value>>(&out).unwrap().len(), count);
    }

    #[test]
    fn the_plan_for_a_new_island_reads_no_older_page() {
        let lent = Lent::default();
        let mut sea = opened(&lent, None);
        let index = sea.found_island(None, ivyholm_world::Keeper::Player).unwrap();
        assert!(ivyholm_keeper::chat::prompt(&sea, index).contains(r#""logbook_newest_first":[]"#));
        assert_eq!(lent.lock().unwrap().len(), 0);
    }
}
