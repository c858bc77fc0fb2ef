//! The commands that the interface may call. Most only pass a job to the game's thread.

use std::path::PathBuf;

use ivyholm_game::{Command, EarlierSea, Settings};
use ivyholm_save::{Backup, Home, Occasion};
use tauri::ipc::{Channel, Invoke, InvokeBody, Request, Response};
use tauri::{AppHandle, State};
use tauri_plugin_clipboard_manager::ClipboardExt;

use crate::files;
use crate::jobs::{Job, Jobs, VaultRequest};
use crate::keeper::{Keeper, Status, Wanted};
use crate::page::Message;
use crate::{device, logging};

/// Characters of a fault in the page that go into the log.
const LONGEST_FAULT: usize = 2000;

pub(crate) struct HomeFolder(pub PathBuf);

impl HomeFolder {
    fn replaced_seas(&self) -> impl Iterator<Item = Backup> {
        Home::backups(&self.0).into_iter().filter(|backup| backup.occasion == Occasion::Replaced)
    }

    fn replaced_sea(&self, serial: u64) -> Result<PathBuf, &'static str> {
        let backup = self.replaced_seas().find(|backup| backup.serial == serial);
        backup.map(|backup| backup.path).ok_or("that sea is no longer kept")
    }
}

/// `build.rs` lists these too, and `capabilities/` says which builds grant each.
pub(crate) fn handler() -> impl Fn(Invoke) -> bool + Send + Sync {
    tauri::generate_handler![
        connect,
        send,
        import_sea,
        earlier_seas,
        go_back_to_sea,
        delete_earlier_sea,
        copy,
        describe_system,
        try_saving,
        save_log,
        log_fault,
        watch_keeper,
        tell_keeper,
        #[cfg(mobile)]
        share,
        #[cfg(mobile)]
        buzz,
        load_sea,
        load_page,
        load_setup,
        save_sea,
        keep_backup,
        store_settings,
        keep_file,
        fallback_failed,
    ]
}

#[tauri::command]
fn connect(messages: Channel<Message>, jobs: State<Jobs>) {
    jobs.pass(Job::Connect(messages));
}

#[tauri::command]
fn send(commands: Vec<Command>, jobs: State<Jobs>) {
    jobs.pass(Job::Commands(commands));
}

#[tauri::command]
fn import_sea(app: AppHandle, jobs: State<Jobs>) {
    let jobs = jobs.inner().clone();
    files::pick(&app, move |picked| jobs.pass(Job::Import(picked)));
}

/// The serial and the day of each sea that an import or a new sea replaced, newest first, and its looks if it can be read.
#[tauri::command(async)]
fn earlier_seas(home: State<HomeFolder>) -> Vec<(u64, u32, Option<EarlierSea>)> {
    let looks = |backup: &Backup| backup.glimpse().ok().map(|sea| EarlierSea::of(&sea));
    home.replaced_seas().map(|backup| (backup.serial, backup.day, looks(&backup))).collect()
}

#[tauri::command]
fn go_back_to_sea(serial: u64, home: State<HomeFolder>, jobs: State<Jobs>) -> Result<(), String> {
    jobs.pass(Job::GoBack(home.replaced_sea(serial)?));
    Ok(())
}

#[tauri::command(async)]
fn delete_earlier_sea(serial: u64, home: State<HomeFolder>) -> Result<(), String> {
    std::fs::remove_file(home.replaced_sea(serial)?).map_err(|cause| cause.to_string())
}

#[tauri::command]
fn log_fault(fault: String) {
    log::error!(target: "page", "{}", String::from_iter(fault.chars().take(LONGEST_FAULT)));
}

#[tauri::command]
fn watch_keeper(statuses: Channel<Status>, keeper: State<Keeper>) {
    keeper.connect(statuses);
}

#[tauri::command]
async fn tell_keeper(wanted: Wanted, keeper: State<'_, Keeper>) -> Result<(), String> {
    keeper.hear(wanted).await
}

/// Answers as `keep_file` does.
#[tauri::command]
async fn save_log(home: State<'_, HomeFolder>, app: AppHandle) -> Result<Option<String>, String> {
    let log = logging::read(&home.0).map_err(|cause| cause.to_string())?;
    keep(&app, "ivyholm-log.txt", [format!("{}\n", device::system()).into_bytes(), log].concat()).await
}

/// This and the next four wait for the system, which they must not do on the main thread.
#[tauri::command(async)]
fn copy(text: String, app: AppHandle) -> Result<(), String> {
    app.clipboard().write_text(text).map_err(|cause| cause.to_string())
}

#[tauri::command(async)]
fn describe_system() -> String {
    device::system()
}

#[tauri::command(async)]
fn try_saving(home: State<HomeFolder>) -> Result<(), String> {
    device::try_saving(&home.0)
}

#[cfg(mobile)]
#[tauri::command(async)]
fn share(link: String, window: tauri::WebviewWindow) -> tauri::Result<()> {
    crate::phone::share_link(&window, link)
}

#[cfg(mobile)]
#[tauri::command(async)]
fn buzz(app: AppHandle) {
    crate::phone::buzz(&app);
}

#[tauri::command]
async fn load_sea(jobs: State<'_, Jobs>) -> Result<Response, String> {
    ask_vault(&jobs, VaultRequest::LoadSea).await
}

#[tauri::command]
async fn load_page(key: String, jobs: State<'_, Jobs>) -> Result<Response, String> {
    ask_vault(&jobs, VaultRequest::LoadPage(key)).await
}

#[tauri::command]
async fn load_setup(jobs: State<'_, Jobs>) -> Result<Response, String> {
    ask_vault(&jobs, VaultRequest::LoadSetup).await
}

#[tauri::command]
async fn save_sea(request: Request<'_>, jobs: State<'_, Jobs>) -> Result<Response, String> {
    ask_vault(&jobs, VaultRequest::Save(bytes_of(&request)?)).await
}

#[tauri::command]
async fn keep_backup(request: Request<'_>, jobs: State<'_, Jobs>) -> Result<Response, String> {
    let occasion = request.headers().get("occasion").and_then(|name| Occasion::from_name(name.to_str().ok()?));
    ask_vault(&jobs, VaultRequest::KeepBackup(occasion.ok_or("the backup has no occasion")?, bytes_of(&request)?)).await
}

#[tauri::command]
async fn store_settings(settings: Settings, jobs: State<'_, Jobs>) -> Result<Response, String> {
    ask_vault(&jobs, VaultRequest::StoreSettings(settings)).await
}

/// Answers with where the file went, or with nothing if there is nothing to say.
#[tauri::command]
async fn keep_file(request: Request<'_>, app: AppHandle) -> Result<Option<String>, String> {
    let name = request.headers().get("file-name").ok_or("the file has no name")?;
    let name = percent_encoding::percent_decode(name.as_bytes()).decode_utf8_lossy().into_owned();
    keep(&app, &name, bytes_of(&request)?).await
}

#[tauri::command]
fn fallback_failed(cause: String, jobs: State<Jobs>) {
    jobs.pass(Job::FallbackFailed(cause));
}

async fn keep(app: &AppHandle, name: &str, bytes: Vec<u8>) -> Result<Option<String>, String> {
    let (reply, mut answer) = tauri::async_runtime::channel(1);
    files::keep(app, name, bytes, move |outcome| drop(reply.try_send(outcome)));
    answer.recv().await.transpose()
}

async fn ask_vault(jobs: &Jobs, request: VaultRequest) -> Result<Response, String> {
    let (reply, mut answer) = tauri::async_runtime::channel(1);
    jobs.pass(Job::Vault(request, reply));
    answer.recv().await.ok_or("the game has left the webview")?.map(Response::new)
}

fn bytes_of(request: &Request) -> Result<Vec<u8>, String> {
    match request.body() {
        InvokeBody::Raw(bytes) => Ok(bytes.clone()),
        // Android's webview cannot send bytes as they are.
        InvokeBody::Json(numbers) => serde::Deserialize::deserialize(numbers).map_err(|cause| cause.to_string()),
    }
}
