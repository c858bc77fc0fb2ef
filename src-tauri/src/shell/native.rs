//! Plays the game here, and draws it under the webview.

use std::sync::atomic::Ordering;

use ivyholm_game::{Command, Quality, Settings, text};
use ivyholm_runtime::{Clock, DeviceClock, Runtime, fresh_seed, open_home};
use ivyholm_save::{BackgroundStorage, HomeError};
use ivyholm_surface::Duty;

use super::{Phase, Shell};
use crate::crashes::UnprovenStart;
use crate::files::{self, Picked};
use crate::jobs::Job;
use crate::settings::SettingsStore;

pub(super) fn play(shell: &mut Shell) -> Result<Phase, HomeError> {
    let mut home = shell.lock_home()?;
    let _links = shell.take_links();
    let mut settings = SettingsStore::open(&shell.launch.folder);
    let unproven = UnprovenStart::begin(&shell.launch.folder);
    let (crashes, mut unproven) = (unproven.crashes, Some(unproven));
    if let Some((safer, remark)) = after_crashes(crashes, settings.current, shell.has_fallback) {
        log::warn!("the last {crashes} starts ended without a word");
        settings.keep(safer);
        shell.remarks.push(text::plain(remark));
    }
    if settings.current.in_webview && shell.has_fallback {
        return Ok(Phase::Fallback(None));
    }

    // The device comes first, so that without one the save is not touched.
    let (gpu, format) = loop {
        match shell.presenter.next_duty() {
            Some(Duty::UseDevice(gpu, format)) => break (gpu, format),
            Some(Duty::GiveUp(cause)) => return Ok(shell.without_a_picture(&cause, "stopped-untouched")),
            Some(Duty::Pause) => unproven = None,
            Some(Duty::Resume) => {}
            None if shell.exit.is_some() => return Ok(Phase::Ended),
            None => shell.wait(shell.presenter.next_duty_in()),
        }
    };
    let clock = DeviceClock::new(shell.launch.now());
    let mut game = open_home(&mut home, shell.launch.seed.unwrap_or_else(fresh_seed), clock.reading())?;
    game.command(Command::Settings(settings.current), 0.0);
    let runtime = Runtime::new(gpu, format, game, Box::new(BackgroundStorage::new(home)), clock);
    Ok(Playing { shell, runtime, settings, unproven, frames: 0 }.run())
}

/// Safer settings for a start that follows so many crashed ones, and the key of a remark that says so.
fn after_crashes(crashes: u32, settings: Settings, has_fallback: bool) -> Option<(Settings, &'static str)> {
    let plainest = Settings { quality: Quality::Lowest, ..settings };
    match crashes {
        0 => None,
        2.. if has_fallback => Some((Settings { in_webview: true, ..plainest }, "crashed-again")),
        _ => Some((plainest, "crashed")),
    }
}

struct Playing<'a> {
    shell: &'a mut Shell,
    runtime: Runtime<DeviceClock>,
    settings: SettingsStore,
    unproven: Option<UnprovenStart>,
    frames: u64,
}

impl Playing<'_> {
    fn run(mut self) -> Phase {
        loop {
            self.do_jobs();
            if let Err(cause) = self.do_duties() {
                let comfort = if self.save() { "stopped-saved" } else { "stopped-unsaved" };
                return self.shell.without_a_picture(&cause, comfort);
            }
            if !self.shell.presenter.is_suspended() {
                self.shell.page.tell(self.runtime.tick());
                // It comes after the tick, so that the keeper never sees a day that has already ended.
                if let Some(choice) = self.shell.mind_keeper(self.runtime.game().sea()) {
                    self.runtime.command(choice);
                    self.shell.page.tell(self.runtime.tick());
                }
            }
            self.settings.keep(self.runtime.game().settings());
            self.shell.minds_closing.store(self.runtime.game().has_warning(), Ordering::Relaxed);
            self.shell.has_held_back_close &= self.runtime.game().has_warning();
            self.offer_file();
            self.unproven.take_if(|unproven| unproven.is_over());

            if self.shell.exit.is_some() {
                self.save();
                return Phase::Ended;
            }
            if self.settings.current.in_webview && self.shell.has_fallback {
                if self.save() {
                    return Phase::Fallback(None);
                }
                // The webview would go on from an older save. The autosave tells the player what is wrong.
                self.runtime.command(Command::Settings(Settings { in_webview: false, ..self.settings.current }));
            }
            if self.next_frame_in() == Some(0.0) {
                self.draw();
            }
            let tick_in = (!self.shell.presenter.is_suspended()).then(|| self.runtime.next_tick_in());
            let due_in = [tick_in, self.next_frame_in(), self.shell.presenter.next_duty_in()];
            self.shell.wait(due_in.into_iter().flatten().reduce(f64::min));
        }
    }

    fn do_jobs(&mut self) {
        let (shell, runtime) = (&mut *self.shell, &mut self.runtime);
        if shell.bring_page_to(false) {
            runtime.command(Command::Hello);
            // The page before this one may have hidden the game as it went.
            runtime.command(Command::Visible(!shell.presenter.is_suspended()));
        }
        while let Some(job) = shell.waiting.pop_front() {
            match job {
                Job::Commands(commands) => {
                    for command in commands {
                        runtime.command(command);
                    }
                }
                Job::Import(picked) => runtime.import(picked.read()),
                Job::GoBack(backup) => {
                    let sea = Picked::Path(backup.clone()).read();
                    let is_whole = sea.is_ok();
                    runtime.go_back_to(sea);
                    if is_whole && runtime.save_now().is_ok() {
                        let _ = std::fs::remove_file(backup);
                    }
                }
                Job::FileKept(outcome) => runtime.file_kept(outcome),
                Job::Close if !shell.holds_back_close(runtime.save_now().is_err()) => shell.app.exit(0),
                _ => {}
            }
        }
        if shell.page.is_listening() && !shell.presenter.is_suspended() {
            if let Some(remark) = shell.take_remarks() {
                runtime.remark(remark);
            }
            if let Some(link) = shell.link.take() {
                runtime.command(Command::OpenCode(link));
            }
        }
    }

    /// Fails if nothing can be drawn any more.
    fn do_duties(&mut self) -> Result<(), String> {
        while let Some(duty) = self.shell.presenter.next_duty() {
            match duty {
                Duty::UseDevice(gpu, format) => self.runtime.replace_gpu(gpu, format),
                Duty::Pause => {
                    // A phone ends apps in the background without a word, and that is no crash.
                    self.unproven = None;
                    self.runtime.command(Command::Visible(false));
                    self.save();
                }
                Duty::Resume => {
                    self.shell.keeper.reopen();
                    self.runtime.command(Command::Visible(true));
                }
                Duty::GiveUp(cause) => return Err(cause),
            }
        }
        Ok(())
    }

    fn offer_file(&mut self) {
        if let Some(file) = self.runtime.take_file() {
            let jobs = self.shell.jobs.clone();
            files::keep(&self.shell.app, &file.name, file.bytes, move |outcome| jobs.pass(Job::FileKept(outcome)));
        }
    }

    fn next_frame_in(&self) -> Option<f64> {
        self.shell.presenter.next_frame_in(self.runtime.next_frame_in())
    }

    fn draw(&mut self) {
        let smaller = self.shell.presenter.stretches_to().map(|size| self.runtime.useful_size(size));
        if self.shell.presenter.draw(smaller, |view, size| self.runtime.frame(view, size)) {
            self.runtime.frame_done();
            self.frames += 1;
            match self.frames {
                1 => log::info!("the first frame is drawn"),
                2 => log::info!("the whole picture is drawn"),
                _ => {}
            }
            // The first frame is a sketch, and proves few of the shaders.
            if let Some(unproven) = self.unproven.as_mut().filter(|_| self.frames > 1) {
                unproven.note_frame();
            }
        }
    }

    /// Saves, waits for that, and returns whether it worked.
    fn save(&mut self) -> bool {
        self.settings.keep(self.runtime.game().settings());
        self.runtime.save_now().inspect_err(|cause| log::error!("the last changes were not saved: {cause}")).is_ok()
    }
}
