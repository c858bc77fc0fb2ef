//! The folder for files that cannot be read. They are moved here, and never overwritten or removed.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::disk;
use super::error::failed;
use crate::HomeError;
use crate::error::Failure;

pub(super) struct Damaged {
    pub folder: PathBuf,
    /// Where files have gone since the player was last told.
    pub untold: Vec<PathBuf>,
}

impl Damaged {
    pub(super) fn in_home(home: &Path) -> Self {
        Self { folder: home.join("damaged"), untold: Vec::new() }
    }

    pub(super) fn set_aside(&mut self, path: &Path) -> Result<(), HomeError> {
        disk::make_folder(&self.folder)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut places = (1..).map(|serial| self.folder.join(format!("{serial}-{name}")));
        let place = places.find(|place| !place.exists()).expect("serials do not run out");
        disk::rename(path, &place).map_err(failed("set aside", path))?;
        self.untold.push(place);
        Ok(())
    }

    /// To be called before a save is overwritten: it may have been harmed since it was last read.
    pub(super) fn rescue(&mut self, save: &Path) -> Result<(), HomeError> {
        match disk::envelope(save).and_then(|mut envelope| envelope.body()) {
            Ok(_) => Ok(()),
            Err(Failure::Io(error, _)) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(_) => self.set_aside(save),
        }
    }
}
