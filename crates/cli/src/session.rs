//! Opens the sea, catches it up, and writes it back.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use ivyholm_game::words;
use ivyholm_runtime::{Clock, DeviceClock, Mishaps, recovery_of};
use ivyholm_save::{Home, HomeError, Occasion, Opened, Snapshot};
use ivyholm_world::{Island, Moment, Reading, Sea};

use crate::arguments::Options;

/// How long a command that changes the sea waits for another command to finish.
pub(crate) const PATIENCE: Duration = Duration::from_secs(2);

impl Options {
    pub(crate) fn folder(&self) -> Result<PathBuf, HomeError> {
        self.home.clone().map_or_else(Home::default_folder, Ok)
    }

    pub(crate) fn reading(&self) -> Reading {
        self.now.unwrap_or_else(|| DeviceClock::new(None).reading())
    }
}

/// A sea that has caught up to now. Nothing reaches the disk before [`Session::save`].
pub(crate) struct Session {
    pub sea: Sea,
    pub island: usize,
    /// What the clock read then.
    pub reading: Reading,
    /// `None` when the sea is only being looked at and its home is not this program's.
    home: Option<Home>,
    folder: PathBuf,
    backup: Option<Snapshot>,
}

impl Session {
    /// Opens the sea to change it.
    pub(crate) fn open(options: &Options) -> anyhow::Result<Self> {
        Self::open_within(options, PATIENCE)
    }

    pub(crate) fn open_within(options: &Options, patience: Duration) -> anyhow::Result<Self> {
        let folder = options.folder()?;
        ensure!(folder.exists(), no_sea(&folder));
        let mut home = Home::lock_within(&folder, patience)?;
        let sea = tell(home.open_lazily()?)?.with_context(|| no_sea(&folder))?;
        Self::catch_up(sea, Some(home), options)
    }

    /// Opens the sea to look at it, which works while the app is running too, and where nothing can be written. The
    /// catch-up is saved if it can be.
    pub(crate) fn look(options: &Options) -> anyhow::Result<Self> {
        Self::look_after(options, &|_| {})
    }

    /// The same, with a change that is saved likewise.
    pub(crate) fn look_after(options: &Options, change: &dyn Fn(&mut Sea)) -> anyhow::Result<Self> {
        let mut session = match Self::open_within(options, Duration::ZERO) {
            Err(error) if matches!(error.downcast_ref(), Some(HomeError::Busy(_) | HomeError::Io { .. })) => {
                let folder = options.folder()?;
                let sea = tell(Home::peek_lazily(&folder)?)?.with_context(|| no_sea(&folder))?;
                Self::catch_up(sea, None, options)?
            }
            other => other?,
        };
        change(&mut session.sea);
        // A full disk must not keep anyone from exporting their sea.
        if let Err(error) = session.save() {
            eprintln!("ivyholm-cli: the time that has passed was not saved: {error}");
        }
        session.home = None;
        Ok(session)
    }

    fn catch_up(mut sea: Sea, home: Option<Home>, options: &Options) -> anyhow::Result<Self> {
        let island = options.island.as_ref().map_or(Ok(sea.home()), |name| find(&sea, name))?;
        let reading = options.reading();
        let backup = sea.clock.would_jump(reading).then(|| Snapshot::of(&sea));
        if sea.clock.would_correct(reading) {
            eprintln!("ivyholm-cli: {}", words::clock_corrected(sea.clock.date - reading.date()));
        }
        sea.clock.read(reading);
        play_days(&mut sea);
        // A town from an older save, or from a code, has had no notice taken of it.
        sea.take_notice(island);
        Ok(Self { sea, island, reading, home, folder: options.folder()?, backup })
    }

    /// Frees the home without saving, and returns the sea and the index of the island to act on.
    pub(crate) fn let_go(self) -> (Sea, usize) {
        (self.sea, self.island)
    }

    pub(crate) fn now(&self) -> Moment {
        self.sea.clock.now
    }

    pub(crate) fn island(&self) -> &Island {
        &self.sea.islands()[self.island]
    }

    pub(crate) fn island_mut(&mut self) -> &mut Island {
        &mut self.sea.islands_mut()[self.island]
    }

    pub(crate) fn save(&mut self) -> Result<(), HomeError> {
        let Some(home) = &mut self.home else { return Ok(()) };
        if let Some(backup) = self.backup.take() {
            home.keep_backup(Occasion::Jump, &backup)?;
            tell_of_jump(&self.folder, self.sea.clock.day - backup.day());
        }
        save(home, &self.sea)
    }
}

pub(crate) fn save(home: &mut Home, sea: &Sea) -> Result<(), HomeError> {
    if let Some(remark) = Mishaps::default().remark_on(home.save(&Snapshot::of(sea))?) {
        eprintln!("ivyholm-cli: {remark}");
    }
    Ok(())
}

/// A mistyped year ages a sea for good, so the way back is given at once.
fn tell_of_jump(folder: &Path, days: u32) {
    if let Some(backup) = Home::backups(folder).into_iter().find(|backup| backup.occasion == Occasion::Jump) {
        eprintln!(
            "ivyholm-cli: {days} days have passed since this sea was last opened, so a backup was kept first. If the time is \
             wrong, go back with: ivyholm-cli import-sea --replace --home \"{}\" \"{}\"",
            folder.display(),
            backup.path.display()
        );
    }
}

fn no_sea(folder: &Path) -> String {
    format!("there is no sea in {}. Found one with `ivyholm-cli new`", folder.display())
}

/// Shows progress on a terminal when there is more than a moment's work.
fn play_days(sea: &mut Sea) {
    const STRIDE: u32 = 60;
    let days = sea.clock.days_due;
    let shows_progress = days > STRIDE && std::io::stderr().is_terminal();
    while sea.clock.days_due > 0 {
        sea.play_days(STRIDE);
        if shows_progress {
            let end = if sea.clock.days_due == 0 { "\n" } else { "" };
            eprint!("\rCatching up: day {} of {days}{end}", days - sea.clock.days_due);
        }
    }
}

pub(crate) fn find(sea: &Sea, name: &str) -> anyhow::Result<usize> {
    sea.find(name).with_context(|| {
        let names: Vec<_> = sea.islands().iter().map(|island| island.name.as_str()).collect();
        format!("no island is called {name:?}. This sea has: {}", names.join(", "))
    })
}

/// Says so if the sea did not come from its own save.
pub(crate) fn tell(opened: Opened) -> anyhow::Result<Option<Sea>> {
    if let (None, Some(folder)) = (&opened.sea, &opened.set_aside_in) {
        bail!(
            "neither the save nor any backup could be read. They are kept in {}. Go on with `import-sea` or `new`",
            folder.display()
        );
    }
    for line in recovery_of(&opened).into_iter().flat_map(|recovery| recovery.card().lines) {
        eprintln!("ivyholm-cli: {}", line.text);
    }
    Ok(opened.sea)
}

pub(crate) fn tell_of_lost_posts(count: usize) {
    if count > 0 {
        eprintln!("ivyholm-cli: {}", words::lost_posts(count));
    }
}
