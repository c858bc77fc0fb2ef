//! The Ivyholm app: a window in which an HTML interface lies over the game's own picture.

#![cfg_attr(target_os = "ios", allow(missing_docs, reason = "Tauri writes the entry point, and no words for it"))]

mod bridge;
mod crashes;
mod device;
mod files;
#[cfg(desktop)]
mod handover;
mod jobs;
mod keeper;
mod launch;
mod links;
mod logging;
mod page;
#[cfg(mobile)]
mod phone;
mod settings;
mod shell;

use std::error::Error;
use std::time::Duration;

use ivyholm_surface::Receipt;
use jobs::{Job, Jobs};
use launch::Launch;
use shell::Shell;
use tauri::{RunEvent, WindowEvent};

/// `cargo xtask package` lays the web build beside the interface.
const FALLBACK_MODULE: &str = "webgl.pack";
/// How long the last save may take. It is bounded so that a driver that hangs cannot keep the app alive.
const PATIENCE_AT_EXIT: Duration = Duration::from_secs(30);

#[cfg(mobile)]
#[tauri::mobile_entry_point]
fn run_on_a_phone() {
    run(None).expect("the app could not start");
}

/// Runs the app, and opens `link` in it. If the app is running already, the link goes there.
pub fn run(link: Option<String>) -> Result<(), Box<dyn Error>> {
    #[cfg(desktop)]
    let launch = Launch::from_environment()?;
    #[cfg(desktop)]
    if link.as_ref().is_some_and(|link| handover::hand_over(&launch.folder, link)) {
        return Ok(());
    }
    #[cfg(target_os = "linux")]
    launch::check_display()?;
    #[cfg(desktop)]
    logging::start(&launch.folder);

    let (jobs, inbox) = Jobs::new();
    let (signals, links) = (jobs.clone(), jobs.clone());
    let builder = tauri::Builder::default()
        .plugin(ivyholm_surface::plugin(move |signal| signals.pass(Job::Signal(signal))))
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init());
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_fs::init()).plugin(tauri_plugin_haptics::init());
    let context = tauri::generate_context!();
    let has_fallback = context.assets().iter().any(|(name, _)| name.ends_with(FALLBACK_MODULE));
    let app = builder
        .manage(jobs.clone())
        .invoke_handler(bridge::handler())
        .setup(move |app| {
            links::listen(app.handle(), link, links);
            Ok(())
        })
        .build(context)?;
    #[cfg(mobile)]
    let launch = Launch::on_a_phone(app.handle())?;
    #[cfg(mobile)]
    logging::start(&launch.folder);

    tauri::Manager::manage(&app, bridge::HomeFolder(launch.folder.clone()));
    let keeper = keeper::Keeper::new(launch.folder.clone(), jobs.clone());
    tauri::Manager::manage(&app, keeper.clone());
    let shell = Shell::new(app.handle().clone(), launch, jobs.clone(), inbox, keeper, has_fallback);
    let minds_closing = shell.minds_closing();
    let mut unstarted = Some(shell);
    app.run(move |_, event| match event {
        // iOS may launch an app long before it shows it, and until then no wait or start of the game's must count.
        RunEvent::Ready => {
            if let Some(shell) = unstarted.take() {
                start_game(shell);
            }
        }
        RunEvent::WindowEvent { event: WindowEvent::CloseRequested { api, .. }, .. } if minds_closing() => {
            api.prevent_close();
            jobs.pass(Job::Close);
        }
        RunEvent::Exit if unstarted.is_none() => {
            Receipt::wait(PATIENCE_AT_EXIT, |receipt| jobs.pass(Job::Quit(receipt)))
        }
        _ => {}
    });
    Ok(())
}

/// Drawing on the main thread can keep the page from ever loading.
fn start_game(shell: Shell) {
    std::thread::Builder::new().name("game".into()).spawn(move || shell.run()).expect("a thread can be started");
}

#[cfg(not(target_os = "android"))]
fn window(app: &tauri::AppHandle) -> Option<tauri::WebviewWindow> {
    tauri::Manager::get_webview_window(app, "main")
}
