//! Why backups are kept, and which of them stay. A folder and a browser's storage both go by this.

/// Why a backup is kept. Each occasion has room of its own, so that no number of absences can push out a replaced sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    /// It is the first save of a day. A home keeps these by itself.
    Daily,
    /// The clock is about to jump far ahead.
    Jump,
    /// An import or a new sea is about to take its place. It is kept until the player goes back to it or deletes it.
    Replaced,
    /// It is about to be saved in a newer format. A home keeps these by itself, in the old format, and for good.
    Upgrade,
}

impl Occasion {
    const ALL: [Self; 4] = [Self::Daily, Self::Jump, Self::Replaced, Self::Upgrade];

    /// The word for it in a backup's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Jump => "jump",
            Self::Replaced => "replaced",
            Self::Upgrade => "upgrade",
        }
    }

    /// The occasion with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|occasion| occasion.name() == name)
    }

    fn most_kept(self) -> usize {
        match self {
            Self::Daily => 7,
            Self::Jump => 20,
            Self::Replaced | Self::Upgrade => usize::MAX,
        }
    }
}

/// Whether a save on `day` calls for a daily backup, given the occasion and the day of the newest backup. After one of
/// any other kind the sea may be another sea, so that calls for one too.
pub fn is_daily_due(newest: Option<(Occasion, u32)>, day: u32) -> bool {
    newest != Some((Occasion::Daily, day))
}

/// Which of the backups go once the newest is safe. Their occasions are given newest first, with `None` for one that only
/// a later release knows.
pub fn surplus_backups(occasions: &[Option<Occasion>]) -> Vec<usize> {
    let Some(&Some(newest)) = occasions.first() else { return Vec::new() };
    (0..occasions.len()).filter(|&index| occasions[index] == Some(newest)).skip(newest.most_kept()).collect()
}
