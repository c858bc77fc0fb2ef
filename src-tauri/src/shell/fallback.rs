//! Keeps the home for the web build, which plays and draws in the webview.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ivyholm_game::{Card, Command, Event, Recovery, Settings, text};
use ivyholm_runtime::{Mishaps, import_failed, recovery_of};
use ivyholm_save::internal::Unsealed;
use ivyholm_save::{Home, HomeError, Occasion, ReadError, Snapshot};
use ivyholm_world::Sea;
use serde_json::json;

use super::{Phase, Shell};
use crate::files::Picked;
use crate::jobs::{Job, VaultRequest};
use crate::page::Message;
use crate::settings::SettingsStore;

/// How long the page is given for its last save, and after each save for one more that may be queued behind it.
const LAST_CALL: Duration = Duration::from_secs(10);
const AFTER_A_SAVE: Duration = Duration::from_millis(500);

/// `native_failure` says why the game is here, unless that was the player's choice.
pub(super) fn serve(shell: &mut Shell, native_failure: Option<Card>) -> Result<Phase, HomeError> {
    let mut home = shell.lock_home()?;
    let _links = shell.take_links();
    let opened = home.open_lazily()?;
    log::info!("the game draws in the webview");
    shell.remarks.extend(native_failure.as_ref().map(|_| text::plain("fell-back")));
    let recovery = recovery_of(&opened);
    let sea = opened.sea.map(|sea| Snapshot::of(&sea).encode_for_own_store()).unwrap_or_default();
    let settings = SettingsStore::open(&shell.launch.folder);
    Ok(Serving {
        shell,
        home,
        mishaps: Mishaps::default(),
        sea,
        played: None,
        recovery,
        is_unsaved: false,
        has_failed: false,
        settings,
        native_failure,
        leaving: None,
        going_back: None,
        gone_back: None,
    }
    .run())
}

struct Serving<'a> {
    shell: &'a mut Shell,
    home: Home,
    mishaps: Mishaps,
    /// The newest save, for a page that loads. It is empty until there is a sea.
    sea: Vec<u8>,
    /// The same as a sea, once the game in the page has caught up and saved.
    played: Option<Sea>,
    /// Until a page has taken it.
    recovery: Option<Recovery>,
    /// Whether the newest save failed.
    is_unsaved: bool,
    /// Whether the game in the page has given up.
    has_failed: bool,
    settings: SettingsStore,
    native_failure: Option<Card>,
    /// The file of an earlier sea that the page has been given, until it has handed over the sea that it leaves.
    going_back: Option<PathBuf>,
    /// The same from then until its next save, which is of that earlier sea.
    gone_back: Option<PathBuf>,
    /// When to go on, and to what.
    leaving: Option<(Instant, Phase)>,
}

impl Serving<'_> {
    fn run(mut self) -> Phase {
        loop {
            self.shell.idle_presenter();
            self.shell.bring_page_to(true);
            while let Some(job) = self.shell.waiting.pop_front() {
                self.do_job(job);
            }
            let shell = &mut *self.shell;
            if shell.page.is_listening() && self.leaving.is_none() {
                if let Some(choice) = self.played.as_ref().and_then(|sea| shell.mind_keeper(sea)) {
                    shell.page.send(Message::Command(choice));
                }
                if let Some(remark) = shell.take_remarks() {
                    shell.page.tell(vec![Event::Notice(remark)]);
                }
                if let Some(link) = shell.link.take() {
                    shell.page.send(Message::Command(Command::OpenCode(link)));
                }
            }
            let now = Instant::now();
            if let Some((_, next)) = self.leaving.take_if(|(then, _)| *then <= now) {
                if !self.is_unsaved || self.has_failed || matches!(next, Phase::Ended) {
                    return next;
                }
                // The native game would go on from an older save. The autosave tells the player what is wrong.
                let settings = Settings { in_webview: true, ..self.settings.current };
                for command in [Command::Settings(settings), Command::Visible(true)] {
                    shell.page.send(Message::Command(command));
                }
            }
            if shell.exit.is_some() {
                return Phase::Ended;
            }
            shell.wait(self.leaving.as_ref().map(|(then, _)| (*then - now).as_secs_f64()));
        }
    }

    fn do_job(&mut self, job: Job) {
        match job {
            Job::Vault(request, reply) => drop(reply.try_send(self.answer(request).map_err(|cause| cause.to_string()))),
            Job::Commands(commands) => {
                for command in commands {
                    self.shell.page.send(Message::Command(command));
                }
            }
            Job::Import(picked) => match picked.read() {
                Ok(sea) => self.shell.page.send(Message::Import(Snapshot::of(&sea).encode())),
                Err(cause) => self.shell.remarks.push(import_failed(&cause)),
            },
            Job::GoBack(backup) => match Picked::Path(backup.clone()).read() {
                Ok(sea) => {
                    self.going_back = Some(backup);
                    self.shell.page.send(Message::GoBack(Snapshot::of(&sea).encode()));
                }
                Err(cause) => self.shell.remarks.push(import_failed(&cause)),
            },
            Job::Close if !self.shell.holds_back_close(self.is_unsaved) => {
                #[cfg(desktop)]
                let _ = crate::window(&self.shell.app).map(|window| window.hide());
                self.leave_for(Phase::Ended);
            }
            Job::FallbackFailed(cause) => {
                // Without a game there is no menu in which to undo the choice.
                self.settings.keep(Settings { in_webview: false, ..self.settings.current });
                let remark = text::with("fallback-failed", [("cause", cause.into())]);
                log::error!("{remark}");
                self.shell.remarks = vec![remark];
                self.has_failed = true;
                self.leave_for(self.native_failure.clone().map_or(Phase::Native, Phase::Stopped));
                self.leave_soon();
            }
            _ => {}
        }
    }

    fn answer(&mut self, request: VaultRequest) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        let stored = self.settings.current;
        match request {
            VaultRequest::LoadSea => return Ok(self.sea.clone()),
            VaultRequest::LoadPage(key) => return Ok(self.home.page_store().page(&key).unwrap_or_default()),
            VaultRequest::LoadSetup => {
                let (settings, launch) = (Settings { in_webview: true, ..stored }, &self.shell.launch);
                let now = launch.now().map(|now| [now.unix, now.offset.into()]);
                return Ok(serde_json::to_vec(
                    &json!({ "settings": settings, "recovery": self.recovery.take(), "seed": launch.seed, "now": now }),
                )?);
            }
            VaultRequest::Save(sea) => {
                let played = self.opened(&sea)?;
                let outcome = self.home.save(&Snapshot::of(self.played.insert(played)));
                self.is_unsaved = outcome.is_err();
                self.shell.has_held_back_close &= self.is_unsaved;
                self.leave_soon();
                let mishaps = outcome?;
                self.shell.remarks.extend(self.mishaps.remark_on(mishaps));
                self.sea = sea;
                let _ = self.gone_back.take().map(std::fs::remove_file);
            }
            VaultRequest::KeepBackup(occasion, sea) => {
                self.home.keep_backup(occasion, &Snapshot::of(&self.opened(&sea)?))?;
                if occasion == Occasion::Replaced {
                    self.gone_back = self.going_back.take();
                }
            }
            VaultRequest::StoreSettings(settings) => {
                // A fallback that the player did not choose lasts for this run only.
                self.settings.keep(Settings { in_webview: settings.in_webview && stored.in_webview, ..settings });
                if !settings.in_webview {
                    self.leave_for(Phase::Native);
                }
            }
        }
        Ok(Vec::new())
    }

    fn opened(&self, save: &[u8]) -> Result<Sea, ReadError> {
        Unsealed::of(save.into())?.open(self.home.page_store())
    }

    fn leave_soon(&mut self) {
        if let Some((then, _)) = &mut self.leaving {
            *then = Instant::now() + AFTER_A_SAVE;
        }
    }

    fn leave_for(&mut self, next: Phase) {
        // A game that is hidden saves at once.
        self.shell.page.send(Message::Command(Command::Visible(false)));
        if !matches!(self.leaving, Some((_, Phase::Ended))) {
            self.leaving = Some((Instant::now() + LAST_CALL, next));
        }
    }
}
