//! `new` and `import-sea`: the two ways in which a home gets a sea.

use std::path::Path;

use anyhow::ensure;
use ivyholm_runtime::fresh_seed;
use ivyholm_save::{Home, Occasion, Snapshot};
use ivyholm_world::{Founding, Sea};

use crate::arguments::{NewSea, Options};
use crate::reports::{self, Report};
use crate::session::{PATIENCE, save, tell};

pub(crate) fn found(options: &Options, new: NewSea) -> anyhow::Result<Report> {
    let NewSea { seed, name, sandbank, neighbours, southern } = new;
    let mut sea =
        Sea::found(&Founding { seed: seed.unwrap_or_else(fresh_seed), name, sandbank, neighbours }, options.reading())?;
    sea.is_southern = southern;
    let folder = options.folder()?;
    let mut home = Home::lock_within(&folder, PATIENCE)?;
    ensure!(
        tell(home.open_lazily()?)?.is_none(),
        "there is already a sea in {}. Give another folder with --home",
        folder.display()
    );
    save(&mut home, &sea)?;
    Ok(reports::arrival("Founded", &sea, &folder))
}

pub(crate) fn import(options: &Options, file: &Path, replace: bool) -> anyhow::Result<Report> {
    let sea = ivyholm_save::import(file)?;
    let folder = options.folder()?;
    let mut home = Home::lock_within(&folder, PATIENCE)?;
    let opened = home.open_lazily()?;
    if let Some(folder) = &opened.set_aside_in {
        eprintln!("ivyholm-cli: files that could not be read are kept in {}", folder.display());
    }
    if let Some(present) = opened.sea {
        ensure!(replace, "there is already a sea in {}. With --replace it is kept as a backup", folder.display());
        home.keep_backup(Occasion::Replaced, &Snapshot::of(&present))?;
    }
    save(&mut home, &sea)?;
    Ok(reports::arrival("Imported", &sea, &folder))
}
