//! Where things lie in a home.

use std::path::{Path, PathBuf};

pub(super) const SAVE: &str = "sea.save";
/// The folder of pages beside a save or its twin.
pub(super) const LOGBOOK: &str = "logbook";
/// The folder of older pages beside the numbered backups, which share them.
pub(super) const SHARED_PAGES: &str = "older-pages";

pub(super) fn backups(home: &Path) -> PathBuf {
    home.join("backups")
}

/// Whether the game keeps this file itself. Both paths must have their links resolved.
pub(super) fn is_kept_in(home: &Path, file: &Path) -> bool {
    let kept = [SAVE, LOGBOOK, "backups", "damaged", "settings.json", "claude.json", "logs", "lock"];
    let first = file.strip_prefix(home).ok().and_then(|inside| inside.iter().next());
    first.is_some_and(|first| kept.iter().any(|name| first.eq_ignore_ascii_case(name)))
}

/// The save, and a second copy of it. They share no file, so that damage to one leaves the other.
pub(super) fn save_and_twin(home: &Path) -> [PathBuf; 2] {
    [home.join(SAVE), backups(home).join("latest.save")]
}

/// Each of these has a copy of every older page.
pub(super) fn page_folders(home: &Path) -> [PathBuf; 3] {
    [home.join(LOGBOOK), backups(home).join(LOGBOOK), backups(home).join(SHARED_PAGES)]
}
