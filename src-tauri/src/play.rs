//! The game's thread: it feeds the runtime with jobs, and the window with frames.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use glam::UVec2;
use ivyholm_game::{Card, Command, Event};
use ivyholm_render::{Canvas, Gpu, PixelOrder};
use ivyholm_runtime::{Clock, DeviceClock, Runtime, fresh_seed, open_home, stopped_card};
use ivyholm_save::BackgroundStorage;
use ivyholm_surface::{Mailbox, Signal};
use ivyholm_world::Reading;
use tauri::AppHandle;
use tauri::ipc::Channel;

use crate::settings::SettingsStore;

pub(crate) struct Launch {
    pub folder: PathBuf,
    pub now: Option<Reading>,
    /// For a sea that has yet to be founded.
    pub seed: Option<u64>,
}

pub(crate) enum Job {
    Connect(Channel<Vec<Event>>),
    Commands(Vec<Command>),
    Signal(Signal),
    NoSurface(&'static str),
    Export(PathBuf),
    Import(PathBuf),
    Quit,
}

/// The way to the page, once it has loaded.
#[derive(Default)]
struct Page(Option<Channel<Vec<Event>>>);

impl Page {
    /// A page that is not listening is told everything again when it connects.
    fn tell(&self, events: Vec<Event>) {
        if let Some(channel) = self.0.as_ref().filter(|_| !events.is_empty()) {
            let _ = channel.send(events);
        }
    }
}

pub(crate) fn run(app: &AppHandle, launch: &Launch, inbox: &Receiver<Job>, mailbox: &Mailbox) {
    let mut page = Page::default();
    let Err(card) = play(app, launch, inbox, mailbox, &mut page) else { return };
    eprintln!("ivyholm: {}.", card.title);
    card.lines.iter().for_each(|line| eprintln!("{}", line.text));
    page.tell(vec![Event::Stopped(card.clone())]);
    for job in inbox {
        match job {
            Job::Connect(channel) => Page(Some(channel)).tell(vec![Event::Stopped(card.clone())]),
            Job::Quit => return,
            _ => {}
        }
    }
}

/// Plays until the app quits, or until something stops the game, which the card then explains.
fn play(
    app: &AppHandle,
    launch: &Launch,
    inbox: &Receiver<Job>,
    mailbox: &Mailbox,
    page: &mut Page,
) -> Result<(), Card> {
    // The device comes first, so that without one the home is not touched.
    let gpu = pollster::block_on(Gpu::open())
        .map_err(|cause| stopped_card("stopped-picture", &cause, "stopped-untouched"))?;
    let clock = DeviceClock::new(launch.now);
    let (mut game, home) = open_home(&launch.folder, launch.seed.unwrap_or_else(fresh_seed), clock.reading())
        .map_err(|cause| stopped_card("stopped-home", &cause, "stopped-untouched"))?;
    let mut settings = SettingsStore::open(app, &launch.folder);
    game.command(Command::Settings(settings.current), 0.0);
    let mut runtime =
        Runtime::new(gpu.clone(), PixelOrder::Bgra.format(), game, Box::new(BackgroundStorage::new(home)), clock);
    let mut canvas = Canvas::new(&gpu, UVec2::ONE, PixelOrder::Bgra);
    let mut room: Option<UVec2> = None;

    let failure = 'playing: loop {
        let frame_in = room.and(runtime.next_frame_in()).unwrap_or(f64::MAX);
        let first = inbox.recv_timeout(Duration::from_secs_f64(runtime.next_tick_in().min(frame_in))).ok();
        for job in first.into_iter().chain(inbox.try_iter()) {
            match job {
                Job::Connect(channel) => {
                    *page = Page(Some(channel));
                    runtime.command(Command::Hello);
                }
                Job::Commands(commands) => commands.into_iter().for_each(|command| runtime.command(command)),
                Job::Signal(Signal::Ready(size)) => room = Some(size.into()),
                Job::Signal(Signal::Pinch(factor)) => runtime.command(Command::Pinch(factor)),
                Job::Signal(_) => {}
                Job::Export(path) => runtime.export(&path),
                Job::Import(path) => runtime.import(&path),
                Job::NoSurface(cause) => break 'playing Some(cause.to_owned()),
                Job::Quit => break 'playing None,
            }
        }
        page.tell(runtime.tick());
        settings.keep(runtime.game().settings());

        if let Some(size) = room.take_if(|_| runtime.next_frame_in() == Some(0.0)) {
            let size = runtime.useful_size(size);
            if canvas.size() != size {
                canvas = Canvas::new(&gpu, size, PixelOrder::Bgra);
            }
            runtime.frame(canvas.view(), canvas.size());
            let mut pixels = mailbox.buffer();
            if let Err(cause) = canvas.read(&mut pixels) {
                break Some(cause.to_string());
            }
            runtime.frame_done();
            mailbox.present(pixels, canvas.size().into());
        }
    };

    let saved = runtime.save_now().inspect_err(|cause| eprintln!("ivyholm: the last changes were not saved: {cause}"));
    let comfort = if saved.is_ok() { "stopped-saved" } else { "stopped-unsaved" };
    failure.map_or(Ok(()), |cause| Err(stopped_card("stopped-picture", &cause, comfort)))
}
