//! The names of backups, and how many of each kind are kept.

use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The first save of each day played.
    Daily,
    /// The sea before a jump of the clock or an import.
    Kept,
}

impl Kind {
    fn word(self) -> &'static str {
        ["daily", "kept"][self as usize]
    }

    fn limit(self) -> usize {
        [7, 20][self as usize]
    }
}

/// Backups are ordered by the serial in their names, because neither the clock nor a file's date can be trusted.
struct Backup {
    serial: u64,
    kind: Kind,
    day: u32,
    path: PathBuf,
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

    /// After a kept backup the sea may be another one, so that calls for a fresh daily too.
    pub(super) fn has_daily(&self, day: u32) -> bool {
        self.list().first().is_some_and(|newest| newest.kind == Kind::Daily && newest.day == day)
    }

    pub(super) fn next_path(&self, kind: Kind, day: u32) -> PathBuf {
        let serial = self.list().first().map_or(1, |newest| newest.serial.saturating_add(1));
        self.0.join(format!("{serial:05}-{}-day-{day}.save", kind.word()))
    }

    /// The backups of a kind that are too old to keep.
    pub(super) fn surplus(&self, kind: Kind) -> impl Iterator<Item = PathBuf> + use<> {
        self.list().into_iter().filter(move |backup| backup.kind == kind).skip(kind.limit()).map(|backup| backup.path)
    }

    fn list(&self) -> Vec<Backup> {
        let parse = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let [serial, word, "day", day] = name.strip_suffix(".save")?.split('-').collect::<Vec<_>>()[..] else {
                return None;
            };
            let kind = [Kind::Daily, Kind::Kept].into_iter().find(|kind| kind.word() == word)?;
            Some(Backup { serial: serial.parse().ok()?, kind, day: day.parse().ok()?, path: entry.path() })
        };
        let mut backups: Vec<_> = fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(parse).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse(backup.serial));
        backups
    }
}
