//! The settings' file. It is written in place and unflushed, since a slider changes it many times a second, so nothing
//! precious goes here.

use std::path::{Path, PathBuf};

use ivyholm_game::{Settings, SettingsFile};

pub(crate) struct SettingsStore {
    path: PathBuf,
    file: SettingsFile,
    pub current: Settings,
}

impl SettingsStore {
    pub(crate) fn open(home: &Path) -> Self {
        let path = home.join("settings.json");
        let file = SettingsFile::read(&std::fs::read(&path).unwrap_or_default());
        Self { path, current: file.settings(), file }
    }

    pub(crate) fn keep(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.current, settings) != settings
            && let Err(error) = std::fs::write(&self.path, self.file.with(settings))
        {
            log::warn!("the settings were not kept: {error}");
        }
    }
}
