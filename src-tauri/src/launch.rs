//! What the app was started with.

use std::path::PathBuf;

use ivyholm_runtime::{Clock, DeviceClock};
use ivyholm_world::Reading;

pub(crate) struct Launch {
    /// The home.
    pub folder: PathBuf,
    /// A clock that runs on from a given reading, in place of the device's.
    pretence: Option<DeviceClock>,
    /// For a sea that has yet to be founded.
    pub seed: Option<u64>,
}

impl Launch {
    /// The time, if it is not the device's.
    pub(crate) fn now(&self) -> Option<Reading> {
        self.pretence.as_ref().map(Clock::reading)
    }

    #[cfg(desktop)]
    pub(crate) fn from_environment() -> Result<Self, Box<dyn std::error::Error>> {
        let folder = variable("IVYHOLM_HOME").map(PathBuf::from).map_or_else(ivyholm_save::Home::default_folder, Ok)?;
        Ok(Self {
            // The settings store would take a relative path as lying in some other folder.
            folder: std::path::absolute(folder)?,
            pretence: parsed_variable("IVYHOLM_NOW")?.map(|now| DeviceClock::new(Some(now))),
            seed: parsed_variable("IVYHOLM_SEED")?,
        })
    }

    /// The webview keeps its own files in the data folder too, so the home is a folder inside it.
    #[cfg(mobile)]
    pub(crate) fn on_a_phone(app: &tauri::AppHandle) -> tauri::Result<Self> {
        Ok(Self { folder: tauri::Manager::path(app).app_data_dir()?.join("home"), pretence: None, seed: None })
    }
}

/// GTK would panic.
#[cfg(target_os = "linux")]
pub(crate) fn check_display() -> Result<(), &'static str> {
    let display = variable("DISPLAY").or(variable("WAYLAND_DISPLAY"));
    display.map(drop).ok_or("there is no display to open a window on. `ivyholm-cli` plays without one")
}

#[cfg(desktop)]
fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

#[cfg(desktop)]
fn parsed_variable<T: std::str::FromStr<Err: std::fmt::Display>>(name: &str) -> Result<Option<T>, String> {
    variable(name).map(|value| value.to_string_lossy().parse()).transpose().map_err(|error| format!("{name}: {error}"))
}
