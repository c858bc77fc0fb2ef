//! Lets the player say where a file goes, or which one comes in. Nothing is reported of a dialog that is cancelled.

use std::path::PathBuf;

use ivyholm_save::import;
use ivyholm_world::Sea;
use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

/// A file to import.
pub(crate) enum Picked {
    /// A save in a home has its logbook in files beside it, so a path is worth more than the file.
    Path(PathBuf),
    /// Phones give no paths.
    #[cfg(mobile)]
    File(Result<std::fs::File, String>),
}

impl Picked {
    /// The error is for people.
    pub(crate) fn read(self) -> Result<Sea, String> {
        match self {
            Self::Path(path) => import(&path).map_err(|cause| cause.to_string()),
            #[cfg(mobile)]
            Self::File(file) => ivyholm_save::internal::import_open_file(file?).map_err(|cause| cause.to_string()),
        }
    }
}

fn dialog(app: &AppHandle) -> FileDialogBuilder<Wry> {
    #[cfg(desktop)]
    if let Some(window) = crate::window(app) {
        return app.dialog().file().set_parent(&window);
    }
    app.dialog().file()
}

pub(crate) fn pick(app: &AppHandle, deliver: impl FnOnce(Picked) + Send + 'static) {
    let (dialog, app) = (dialog(app), app.clone());
    dialog.pick_file(move |file| file.and_then(|file| read(&app, file)).map_or((), deliver));
}

/// Reports where the file was put, or why it was not.
#[cfg(not(target_os = "ios"))]
pub(crate) fn keep(
    app: &AppHandle,
    name: &str,
    bytes: Vec<u8>,
    report: impl FnOnce(Result<String, String>) + Send + 'static,
) {
    let (app, name) = (app.clone(), name.to_owned());
    // Making a dialog waits for the main thread, which may be waiting for the game's.
    std::thread::spawn(move || {
        let dialog = dialog(&app).set_file_name(&name);
        let filter = filter_for(&name, std::env::consts::OS);
        let dialog = filter.into_iter().fold(dialog, |dialog, filter| dialog.add_filter(filter, &[filter]));
        let Some(place) = dialog.blocking_save_file() else { return };
        // Android's content URIs mean nothing to people.
        let shown = place.as_path().map_or(name, |path| path.display().to_string());
        report(write(&app, place, &bytes).map(|()| shown).map_err(|cause| cause.to_string()));
    });
}

/// What a system's save dialog must be told of the kind of file.
#[cfg(not(target_os = "ios"))]
fn filter_for<'a>(name: &'a str, system: &str) -> Option<&'a str> {
    let ending = name.rsplit_once('.').map(|(_, ending)| ending);
    match (system, ending) {
        // Android's picker is otherwise asked for an empty list of types. It adds an ending of its own to a name that
        // does not suit the type, and only the last type here suits every name.
        ("android", Some("png")) => Some("image/png"),
        ("android", Some("gif")) => Some("image/gif"),
        ("android", Some("txt")) => Some("text/plain"),
        ("android", _) => Some("application/octet-stream"),
        // Otherwise a name that the player types gets no ending.
        ("windows", _) => ending,
        _ => None,
    }
}

/// iOS has no dialog that names a place to write to. The share sheet takes a finished file, and gives its own answer.
#[cfg(target_os = "ios")]
pub(crate) fn keep(app: &AppHandle, name: &str, bytes: Vec<u8>, report: impl FnOnce(Result<String, String>)) {
    let path = std::env::temp_dir().join(name.replace('/', "-"));
    let share = || {
        std::fs::write(&path, bytes)?;
        crate::phone::share_file(&crate::window(app).ok_or(tauri::Error::WindowNotFound)?, path.clone())
    };
    if let Err(cause) = share() {
        report(Err(format!("cannot share {name}: {cause}")));
    }
}

#[cfg(desktop)]
fn read(_: &AppHandle, file: FilePath) -> Option<Picked> {
    file.into_path().ok().map(Picked::Path)
}

#[cfg(mobile)]
fn read(app: &AppHandle, file: FilePath) -> Option<Picked> {
    use tauri_plugin_fs::{FsExt, OpenOptions};

    let file = app.fs().open(file, OpenOptions::new().read(true).clone());
    Some(Picked::File(file.map_err(|cause| cause.to_string())))
}

#[cfg(desktop)]
fn write(app: &AppHandle, place: FilePath, bytes: &[u8]) -> Result<(), Box<dyn std::error::Error>> {
    use tauri::Manager;

    let path = place.into_path()?;
    ivyholm_save::internal::check_destination(&app.state::<crate::bridge::HomeFolder>().0, &path)?;
    Ok(ivyholm_save::write_file(&path, bytes)?)
}

#[cfg(target_os = "android")]
fn write(app: &AppHandle, place: FilePath, bytes: &[u8]) -> std::io::Result<()> {
    use tauri_plugin_fs::{FsExt, OpenOptions};

    let mut file = app.fs().open(place, OpenOptions::new().write(true).truncate(true).clone())?;
    std::io::Write::write_all(&mut file, bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn android_is_always_told_a_media_type_and_windows_the_ending() {
        let names = ["St. Ives.png", "a.gif", "a.txt", "a.glb", "no ending"];
        let any = "application/octet-stream";
        let types = ["image/png", "image/gif", "text/plain", any, any];
        assert_eq!(names.map(|name| filter_for(name, "android")), types.map(Some));
        assert_eq!([names[0], names[4]].map(|name| filter_for(name, "windows")), [Some("png"), None]);
    }
}
