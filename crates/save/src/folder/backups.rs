//! The names of backups, and how many of each kind are kept.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Occasion;

/// A numbered backup, which stands alone and can be imported.
#[derive(Debug)]
#[non_exhaustive]
pub struct Backup {
    /// Backups are ordered by this, because neither the clock nor a file's date can be trusted.
    pub serial: u64,
    /// Why it was kept.
    pub occasion: Occasion,
    /// How many days the player had had the sea.
    pub day: u32,
    /// Its file.
    pub path: PathBuf,
}

pub(super) struct Backups(PathBuf);

impl Backups {
    pub(super) fn in_home(home: &Path) -> Self {
        Self(home.join("backups"))
    }

    pub(super) fn folder(&self) -> &Path {
        &self.0
    }

    /// A second copy of the newest save.
    pub(super) fn twin(&self) -> PathBuf {
        self.0.join("latest.save")
    }

    pub(super) fn newest_first(&self) -> impl Iterator<Item = PathBuf> + use<> {
        [self.twin()].into_iter().chain(self.list().into_iter().map(|backup| backup.path))
    }

    /// After any other backup the sea may be another one, so that calls for a fresh daily too.
    pub(super) fn has_daily(&self, day: u32) -> bool {
        self.list().first().is_some_and(|newest| newest.occasion == Occasion::Daily && newest.day == day)
    }

    pub(super) fn next_path(&self, occasion: Occasion, day: u32) -> PathBuf {
        let serial = self.list().first().map_or(1, |newest| newest.serial.saturating_add(1));
        self.0.join(format!("{serial:05}-{}-day-{day}.save", occasion.name()))
    }

    /// The backups of a kind that are too old to keep.
    pub(super) fn surplus(&self, occasion: Occasion) -> impl Iterator<Item = PathBuf> + use<> {
        let limit = if occasion == Occasion::Daily { 7 } else { 20 };
        self.list().into_iter().filter(move |backup| backup.occasion == occasion).skip(limit).map(|backup| backup.path)
    }

    /// Newest first.
    pub(super) fn list(&self) -> Vec<Backup> {
        let parse = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let [serial, word, "day", day] = name.strip_suffix(".save")?.split('-').collect::<Vec<_>>()[..] else {
                return None;
            };
            let occasion = Occasion::from_name(word)?;
            Some(Backup { serial: serial.parse().ok()?, occasion, day: day.parse().ok()?, path: entry.path() })
        };
        let mut backups: Vec<_> = fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(parse).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse(backup.serial));
        backups
    }
}
