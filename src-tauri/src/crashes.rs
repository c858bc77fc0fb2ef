//! Counts the starts that crashed. A graphics driver can end the program without a word, so the count is raised before
//! the device is touched, and cleared once frames have been coming for a while.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// By then every shader of the tier has been compiled and run.
const PROVEN_AFTER: Duration = Duration::from_secs(3);

/// A start that has yet to prove itself. Dropping it clears the count, since a crash drops nothing.
pub(crate) struct UnprovenStart {
    file: PathBuf,
    first_frame: Option<Instant>,
    /// How many starts in a row crashed before this one.
    pub crashes: u32,
}

impl UnprovenStart {
    /// The home must be held, or another window's start would be taken for a crash.
    pub(crate) fn begin(home: &Path) -> Self {
        let file = home.join("unproven-starts");
        // A crash of the whole system may have cut the file short.
        let crashes: u32 = fs::read_to_string(&file).map_or(0, |count| count.trim().parse().unwrap_or(1));
        // A home that cannot be written is reported by the first save.
        let _ = fs::write(&file, crashes.saturating_add(1).to_string());
        Self { file, first_frame: None, crashes }
    }

    pub(crate) fn note_frame(&mut self) {
        self.first_frame.get_or_insert_with(Instant::now);
    }

    pub(crate) fn is_over(&self) -> bool {
        self.first_frame.is_some_and(|then| then.elapsed() >= PROVEN_AFTER)
    }
}

impl Drop for UnprovenStart {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.file);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_starts_that_end_without_a_word_are_counted() {
        let home = tempfile::tempdir().unwrap();
        for crashes in 0..3 {
            let start = UnprovenStart::begin(home.path());
            assert_eq!(start.crashes, crashes);
            std::mem::forget(start);
        }
        drop(UnprovenStart::begin(home.path()));
        assert_eq!(UnprovenStart::begin(home.path()).crashes, 0);
    }
}
