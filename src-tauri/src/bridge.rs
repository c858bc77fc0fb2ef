//! The commands that the interface may call. Each only passes a job to the game's thread.

use std::path::PathBuf;
use std::sync::mpsc::Sender;

use ivyholm_game::{Command, Event};
use tauri::ipc::Channel;
use tauri::{State, WebviewWindow};
use tauri_plugin_dialog::{DialogExt, FilePath};

use crate::play::Job;

#[derive(Clone)]
pub(crate) struct Bridge(pub Sender<Job>);

impl Bridge {
    /// Once the game's thread has ended the app is closing, and there is nobody to tell.
    fn pass(&self, job: Job) {
        let _ = self.0.send(job);
    }

    fn with_chosen_file(&self, job: fn(PathBuf) -> Job) -> impl FnOnce(Option<FilePath>) + use<> {
        let bridge = self.clone();
        move |file| file.and_then(|file| file.into_path().ok()).into_iter().for_each(|path| bridge.pass(job(path)))
    }
}

#[tauri::command]
pub(crate) fn connect(events: Channel<Vec<Event>>, bridge: State<Bridge>) {
    bridge.pass(Job::Connect(events));
}

#[tauri::command]
pub(crate) fn send(commands: Vec<Command>, bridge: State<Bridge>) {
    bridge.pass(Job::Commands(commands));
}

#[tauri::command]
pub(crate) fn export_sea(window: WebviewWindow, bridge: State<Bridge>) {
    window
        .dialog()
        .file()
        .set_parent(&window)
        .set_file_name("ivyholm.save")
        .save_file(bridge.with_chosen_file(Job::Export));
}

#[tauri::command]
pub(crate) fn import_sea(window: WebviewWindow, bridge: State<Bridge>) {
    window.dialog().file().set_parent(&window).pick_file(bridge.with_chosen_file(Job::Import));
}
