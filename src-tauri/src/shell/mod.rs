//! The game's thread. It plays natively if it can, keeps the home for a game in the webview if not, and otherwise says
//! why it has stopped.

mod fallback;
mod native;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use ivyholm_game::{Card, Event, text};
use ivyholm_runtime::stopped_card;
use ivyholm_save::{Home, HomeError};
use ivyholm_surface::{Duty, Presenter, Receipt, Signal};
use tauri::AppHandle;

use crate::jobs::{Job, Jobs};
use crate::keeper::{Keeper, News};
use crate::launch::Launch;
use crate::page::{Page, Start};

/// How long a home may take to be let go, by a command or by the thread that has been saving to it.
const HOME_PATIENCE: Duration = Duration::from_secs(2);

enum Phase {
    Native,
    /// With the card that would have stopped the game, if it is not the player's choice.
    Fallback(Option<Card>),
    Stopped(Card),
    Ended,
}

pub(crate) struct Shell {
    app: AppHandle,
    launch: Launch,
    jobs: Jobs,
    inbox: Receiver<Job>,
    keeper: Keeper,
    presenter: Presenter,
    page: Page,
    has_fallback: bool,
    has_held_back_close: bool,
    minds_closing: Arc<AtomicBool>,
    /// Jobs that have come and are still to be done, in this phase or the next.
    waiting: VecDeque<Job>,
    /// This and the remarks wait until there is a game, and a page to show what comes of them.
    link: Option<String>,
    remarks: Vec<String>,
    /// It is last, so that the app goes on ending only when all else has been dropped.
    exit: Option<Receipt>,
}

impl Shell {
    pub(crate) fn new(
        app: AppHandle,
        launch: Launch,
        jobs: Jobs,
        inbox: Receiver<Job>,
        keeper: Keeper,
        has_fallback: bool,
    ) -> Self {
        Self {
            app,
            launch,
            jobs,
            inbox,
            keeper,
            presenter: Presenter::default(),
            page: Page::default(),
            has_fallback,
            has_held_back_close: false,
            minds_closing: Arc::default(),
            waiting: VecDeque::new(),
            link: None,
            remarks: Vec::new(),
            exit: None,
        }
    }

    /// Tells any thread whether a close must pass through here, because changes could be lost by it.
    pub(crate) fn minds_closing(&self) -> impl Fn() -> bool + use<> {
        let flag = self.minds_closing.clone();
        move || flag.load(Ordering::Relaxed)
    }

    pub(crate) fn run(mut self) {
        let mut phase = Phase::Native;
        while self.exit.is_none() {
            self.presenter.want(matches!(phase, Phase::Native));
            self.minds_closing.store(matches!(phase, Phase::Fallback(_)), Ordering::Relaxed);
            let next = match phase {
                // wgpu answers some faults of a driver with a panic.
                Phase::Native => catch_unwind(AssertUnwindSafe(|| native::play(&mut self))).unwrap_or_else(|panic| {
                    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                    Ok(self.without_a_picture(cause.unwrap_or("a fault in the program"), "stopped-unsaved"))
                }),
                Phase::Fallback(native_failure) => fallback::serve(&mut self, native_failure),
                Phase::Stopped(card) => Ok(self.stay_stopped(&card)),
                Phase::Ended => return self.app.exit(0),
            };
            phase =
                next.unwrap_or_else(|cause| Phase::Stopped(stopped_card("stopped-home", &cause, "stopped-untouched")));
        }
    }

    /// What follows when the native picture fails. `comfort` is a message key.
    fn without_a_picture(&mut self, cause: &str, comfort: &str) -> Phase {
        let card = stopped_card("stopped-picture", &cause, comfort);
        if !self.has_fallback {
            return Phase::Stopped(card);
        }
        log::warn!("the game goes on in the webview, because {cause}");
        self.remarks.extend((comfort == "stopped-unsaved").then(|| text::plain("save-lost")));
        Phase::Fallback(Some(card))
    }

    fn stay_stopped(&mut self, card: &Card) -> Phase {
        let lines: Vec<_> = card.lines.iter().map(|line| line.text.as_str()).collect();
        log::error!("{}. {}", card.title, lines.join(" "));
        let events = vec![Event::Labels(text::labels()), Event::Stopped(card.clone())];
        self.bring_page_to(false);
        self.page.tell(events.clone());
        while self.exit.is_none() {
            self.idle_presenter();
            self.wait(None);
            if self.waiting.drain(..).any(|job| matches!(job, Job::Close)) {
                break;
            }
            if self.bring_page_to(false) {
                self.page.tell(events.clone());
            }
        }
        Phase::Ended
    }

    /// Sleeps until a job comes or `seconds` pass. It does the jobs that are the same in every phase, and leaves the
    /// others in `waiting`.
    fn wait(&mut self, seconds: Option<f64>) {
        let first = match seconds {
            _ if self.exit.is_some() => None,
            Some(seconds) => self.inbox.recv_timeout(Duration::from_secs_f64(seconds)).ok(),
            None => self.inbox.recv().ok(),
        };
        for job in first.into_iter().chain(self.inbox.try_iter()) {
            match job {
                Job::Connect(channel) => self.page.connect(channel),
                Job::Link(link) => self.link = Some(link),
                Job::MindKeeper => {}
                Job::QueryKeeper(query) => self.keeper.queue(query),
                Job::Quit(receipt) => self.exit = Some(receipt),
                Job::Signal(Signal::Insets(insets)) => self.page.set_insets(insets),
                Job::Signal(Signal::Pinch(factor)) => {
                    self.waiting.push_back(Job::Commands(vec![ivyholm_game::Command::Pinch(factor)]));
                }
                Job::Signal(signal) => self.presenter.hear(signal),
                job => self.waiting.push_back(job),
            }
        }
    }

    /// A presenter that nobody draws on must still follow its layer, and let the system go on.
    fn idle_presenter(&mut self) {
        while let Some(duty) = self.presenter.next_duty() {
            if matches!(duty, Duty::Resume) {
                self.keeper.reopen();
            }
        }
    }

    /// Shows the keeper the sea, once there is a page to tell. Returns Claude's choice, if one has come.
    fn mind_keeper(&mut self, sea: &ivyholm_world::Sea) -> Option<ivyholm_game::Command> {
        match self.page.is_listening().then(|| self.keeper.mind(sea))?? {
            News::Proposal(proposal) => return Some(ivyholm_game::Command::Propose(proposal)),
            News::Remark(remark) => self.remarks.push(remark),
        }
        self.jobs.pass(Job::MindKeeper);
        None
    }

    /// One remark replaces another on the screen, so those that waited are made as one.
    fn take_remarks(&mut self) -> Option<String> {
        (!self.remarks.is_empty()).then(|| std::mem::take(&mut self.remarks).join(" "))
    }

    fn bring_page_to(&mut self, in_webview: bool) -> bool {
        self.page.bring_to(Start { in_webview, offers_webview: self.has_fallback, is_phone: cfg!(mobile) })
    }

    fn lock_home(&mut self) -> Result<Home, HomeError> {
        Home::lock_within(&self.launch.folder, HOME_PATIENCE)
    }

    /// Whether to stay open after a close, because changes would be lost. It does so once, and says why.
    fn holds_back_close(&mut self, is_unsaved: bool) -> bool {
        let holds = is_unsaved && !std::mem::replace(&mut self.has_held_back_close, true);
        self.remarks.extend(holds.then(|| text::plain("save-failed-at-close")));
        holds
    }

    /// Takes the links of later launches, for as long as the result is kept. The home must be held.
    fn take_links(&self) -> impl Sized + use<> {
        #[cfg(desktop)]
        {
            let (app, jobs) = (self.app.clone(), self.jobs.clone());
            crate::handover::watch(&self.launch.folder, move |link| {
                jobs.pass(Job::Link(link));
                let _ = crate::window(&app).map(|window| window.unminimize().and_then(|()| window.set_focus()));
            })
        }
        #[cfg(mobile)]
        std::marker::PhantomData::<Self>
    }
}
