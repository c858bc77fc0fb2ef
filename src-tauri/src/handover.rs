//! Linux and Windows start a new program for each link. That one leaves the link in the home, for the app that has it.
//!
//! Tauri's single-instance plugin knows nothing of homes, and would let only one of them be open at a time.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use ivyholm_save::{Home, HomeError, write_file};

const NOTE: &str = "link-to-open";
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A home may also be held by `ivyholm-cli`, which takes no links.
const PATIENCE: Duration = Duration::from_secs(5);

/// Whether an app that has the home took the link.
pub(crate) fn hand_over(home: &Path, link: &str) -> bool {
    let is_held = || matches!(Home::lock(home), Err(HomeError::Busy(_)));
    let note = home.join(NOTE);
    if !is_held() || write_file(&note, link.as_bytes()).is_err() {
        return false;
    }
    let deadline = Instant::now() + PATIENCE;
    while note.exists() && is_held() && Instant::now() < deadline {
        std::thread::sleep(LOOK_EVERY / 5);
    }
    // Whoever removes the note has the link.
    fs::remove_file(note).is_err()
}

/// Takes the links that are left in a home, until it is dropped.
pub(crate) struct Watch {
    _alive: Sender<()>,
}

pub(crate) fn watch(home: &Path, deliver: impl Fn(String) + Send + 'static) -> Watch {
    let (note, (alive, ended)) = (home.join(NOTE), channel());
    std::thread::spawn(move || {
        while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
            if let Ok(link) = fs::read(&note)
                && fs::remove_file(&note).is_ok()
            {
                deliver(String::from_utf8_lossy(&link).into_owned());
            }
        }
    });
    Watch { _alive: alive }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_goes_to_whoever_has_that_home_and_watches_it() {
        let (held, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let _home = Home::lock(held.path()).unwrap();
        let (deliver, links) = channel();
        let _watch = watch(held.path(), move |link| deliver.send(link).unwrap());
        assert!(!hand_over(other.path(), "ivyholm://i/elsewhere"));
        assert!(hand_over(held.path(), "ivyholm://i/здесь"));
        assert_eq!(links.recv().unwrap(), "ivyholm://i/здесь");
    }

    #[test]
    fn a_link_that_nobody_takes_is_not_left_behind() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::lock(folder.path()).unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(LOOK_EVERY);
            drop(home);
        });
        assert!(!hand_over(folder.path(), "ivyholm://i/late"));
        assert!(!folder.path().join(NOTE).exists());
    }
}
