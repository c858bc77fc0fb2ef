//! All that the game's thread is asked to do, by the page, the window and the system.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use ivyholm_game::{Command, Settings};
use ivyholm_save::Occasion;
use ivyholm_surface::{Receipt, Signal};
use tauri::ipc::Channel;

use crate::files::Picked;
use crate::keeper::Query;
use crate::page::Message;

pub(crate) enum Job {
    Connect(Channel<Message>),
    Signal(Signal),
    Link(String),
    Commands(Vec<Command>),
    Import(Picked),
    /// To the earlier sea in this file. The file goes once that sea is saved as the present one.
    GoBack(PathBuf),
    /// Where a file of the game's making was put, or why it was not.
    FileKept(Result<String, String>),
    /// From the game in the webview. The error is for people.
    Vault(VaultRequest, tauri::async_runtime::Sender<Result<Vec<u8>, String>>),
    /// The game in the webview cannot run, for this reason.
    FallbackFailed(String),
    /// The keeper has something to look at, or to pass on.
    MindKeeper,
    QueryKeeper(Query),
    /// The player has closed the window, and something has yet to be saved.
    Close,
    /// The app is ending, and waits for the receipt.
    Quit(Receipt),
}

/// A sea travels as a save that holds those of its pages that the other side may lack.
pub(crate) enum VaultRequest {
    /// Answered with a save, or with nothing if there is no sea yet.
    LoadSea,
    /// Answered with a page of the logbook, or with nothing if it is lost.
    LoadPage(String),
    /// Answered with JSON: the settings, any recovery, and the seed and the clock if the launch named them.
    LoadSetup,
    Save(Vec<u8>),
    KeepBackup(Occasion, Vec<u8>),
    StoreSettings(Settings),
}

#[derive(Clone)]
pub(crate) struct Jobs(Sender<Job>);

impl Jobs {
    pub(crate) fn new() -> (Self, Receiver<Job>) {
        let (jobs, inbox) = channel();
        (Self(jobs), inbox)
    }

    /// Once the game's thread has ended the app is closing, and there is nobody to tell.
    pub(crate) fn pass(&self, job: Job) {
        let _ = self.0.send(job);
    }
}
