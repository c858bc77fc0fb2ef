//! Opens the sea, catches it up, and writes it back.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use ivyholm_runtime::{Clock, DeviceClock, fresh_seed, recovery_card};
use ivyholm_save::{Home, HomeError, Opened, Snapshot};
use ivyholm_world::{Founding, Island, Moment, Reading, Sea};

use crate::arguments::{NewSea, Options};
use crate::reports::{self, Report};

impl Options {
    fn folder(&self) -> Result<PathBuf, HomeError> {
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
    /// `None` when the sea is only being looked at and its home is not this program's.
    home: Option<Home>,
    backup: Option<Snapshot>,
}

impl Session {
    /// Opens the sea to change it.
    pub(crate) fn open(options: &Options) -> anyhow::Result<Self> {
        let folder = options.folder()?;
        ensure!(folder.exists(), no_sea(&folder));
        let mut home = Home::lock(&folder)?;
        let sea = tell(home.open()?)?.with_context(|| no_sea(&folder))?;
        Self::catch_up(sea, Some(home), options)
    }

    /// Opens the sea to look at it, which works while the app is running too, and where nothing can be written. The
    /// catch-up is saved if it can be.
    pub(crate) fn look(options: &Options) -> anyhow::Result<Self> {
        let mut session = match Self::open(options) {
            Err(error) if matches!(error.downcast_ref(), Some(HomeError::Busy(_) | HomeError::Io { .. })) => {
                let folder = options.folder()?;
                let sea = tell(Home::peek(&folder)?)?.with_context(|| no_sea(&folder))?;
                Self::catch_up(sea, None, options)?
            }
            other => other?,
        };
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
        sea.clock.read(reading);
        play_days(&mut sea);
        Ok(Self { sea, island, home, backup })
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
            home.keep_backup(&backup)?;
        }
        save(home, &self.sea)
    }
}

fn save(home: &mut Home, sea: &Sea) -> Result<(), HomeError> {
    let saved = home.save(&Snapshot::of(sea))?;
    for file in saved.set_aside {
        eprintln!("ivyholm-cli: a damaged file was set aside as {}. Your sea is whole", file.display());
    }
    if let Some(error) = saved.backup_failure {
        eprintln!("ivyholm-cli: the sea is saved, but a backup of it is not: {error}");
    }
    Ok(())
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
fn tell(opened: Opened) -> anyhow::Result<Option<Sea>> {
    if let (None, Some(folder)) = (&opened.sea, &opened.set_aside_in) {
        bail!(
            "neither the save nor any backup could be read. They are kept in {}. Go on with `import-sea` or `new`",
            folder.display()
        );
    }
    for line in recovery_card(&opened).into_iter().flat_map(|card| card.lines) {
        eprintln!("ivyholm-cli: {}", line.text);
    }
    Ok(opened.sea)
}

pub(crate) fn found(options: &Options, new: NewSea) -> anyhow::Result<Report> {
    let NewSea { seed, name, sandbank, neighbours } = new;
    let sea =
        Sea::found(&Founding { seed: seed.unwrap_or_else(fresh_seed), name, sandbank, neighbours }, options.reading())?;
    let folder = options.folder()?;
    let mut home = Home::lock(&folder)?;
    ensure!(
        tell(home.open()?)?.is_none(),
        "there is already a sea in {}. Give another folder with --home",
        folder.display()
    );
    save(&mut home, &sea)?;
    Ok(reports::arrival("Founded", &sea, &folder))
}

pub(crate) fn import(options: &Options, file: &Path, replace: bool) -> anyhow::Result<Report> {
    let sea = ivyholm_save::import(file)?;
    let folder = options.folder()?;
    let mut home = Home::lock(&folder)?;
    let opened = home.open()?;
    if let Some(folder) = &opened.set_aside_in {
        eprintln!("ivyholm-cli: files that could not be read are kept in {}", folder.display());
    }
    if let Some(present) = opened.sea {
        ensure!(replace, "there is already a sea in {}. With --replace it is kept as a backup", folder.display());
        home.keep_backup(&Snapshot::of(&present))?;
    }
    save(&mut home, &sea)?;
    Ok(reports::arrival("Imported", &sea, &folder))
}
