//! The Ivyholm app: a window in which an HTML interface lies over the game's own picture.

mod bridge;
mod play;
mod settings;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::channel;

use bridge::Bridge;
use ivyholm_save::Home;
use ivyholm_surface::Mailbox;
use ivyholm_world::Reading;
use play::{Job, Launch};
use tauri::{Manager, RunEvent};

#[cfg(not(target_os = "linux"))]
compile_error!("the app's window runs on Linux only so far; `ivyholm-cli` needs no window");

fn main() -> ExitCode {
    #[allow(unsafe_code, reason = "it must run before any thread starts, which only `main` can promise")]
    // SAFETY: this is the program's first act.
    unsafe {
        ivyholm_surface::prepare_environment();
    }
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("ivyholm: {error}");
            ExitCode::FAILURE
        }
    }
}

fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

fn parsed_variable<T: std::str::FromStr<Err: std::fmt::Display>>(name: &str) -> Result<Option<T>, String> {
    variable(name).map(|value| value.to_string_lossy().parse()).transpose().map_err(|error| format!("{name}: {error}"))
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    if variable("DISPLAY").or(variable("WAYLAND_DISPLAY")).is_none() {
        return Err("there is no display to open a window on. `ivyholm-cli` plays without one".into());
    }
    let folder = variable("IVYHOLM_HOME").map(PathBuf::from).map_or_else(Home::default_folder, Ok)?;
    let launch = Launch {
        // The settings store would take a relative path as lying in some other folder.
        folder: std::path::absolute(folder)?,
        now: parsed_variable::<Reading>("IVYHOLM_NOW")?,
        seed: parsed_variable("IVYHOLM_SEED")?,
    };
    let (jobs, inbox) = channel();
    let mailbox = Mailbox::default();

    let (to_game, frames) = (jobs.clone(), mailbox.clone());
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .manage(Bridge(jobs.clone()))
        .invoke_handler(tauri::generate_handler![bridge::connect, bridge::send, bridge::export_sea, bridge::import_sea])
        .setup(move |app| {
            let window = app.get_webview_window("main").ok_or("the window did not open")?;
            Ok(window.with_webview(move |webview| {
                let signals = to_game.clone();
                let forward = move |signal| drop(signals.send(Job::Signal(signal)));
                if let Err(cause) = ivyholm_surface::attach(&webview.inner(), frames, forward) {
                    let _ = to_game.send(Job::NoSurface(cause));
                }
            })?)
        })
        .build(tauri::generate_context!())?;

    // Drawing on the main thread can keep the page from ever loading.
    let handle = app.handle().clone();
    let mut game = Some(
        std::thread::Builder::new().name("game".into()).spawn(move || play::run(&handle, &launch, &inbox, &mailbox))?,
    );
    app.run(move |_, event| {
        if let RunEvent::Exit = event {
            let _ = jobs.send(Job::Quit);
            let _ = game.take().map(std::thread::JoinHandle::join);
        }
    });
    Ok(())
}
