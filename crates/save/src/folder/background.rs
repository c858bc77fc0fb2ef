//! A home on disk, written off the frame loop.

use std::sync::mpsc::{Receiver, Sender, channel};

use crate::{Home, Occasion, Outcome, Snapshot, Storage};

enum Job {
    Save(Snapshot),
    KeepBackup(Occasion, Snapshot),
    Flush(Sender<()>),
}

/// A [`Home`] written by a thread of its own.
pub struct BackgroundStorage {
    jobs: Sender<Job>,
    outcomes: Receiver<Outcome>,
}

impl BackgroundStorage {
    /// Starts the thread. It ends, and lets go of the home, when this value is dropped.
    pub fn new(home: Home) -> Self {
        let (jobs, inbox) = channel();
        let (report, outcomes) = channel();
        std::thread::spawn(move || serve(home, &inbox, &report));
        Self { jobs, outcomes }
    }

    fn start(&self, job: Job) {
        self.jobs.send(job).expect("the saving thread lives as long as its sender");
    }
}

/// Of the saves that have queued up behind a slow disk only the newest is written, so none is ever long out of date.
fn serve(mut home: Home, inbox: &Receiver<Job>, report: &Sender<Outcome>) {
    let mut backups_owed = Vec::new();
    for first in inbox {
        let (mut newest, mut waiting) = (None, Vec::new());
        for job in [first].into_iter().chain(inbox.try_iter()) {
            match job {
                Job::Save(snapshot) => newest = Some(snapshot),
                Job::KeepBackup(occasion, snapshot) => backups_owed.push((occasion, snapshot)),
                Job::Flush(done) => waiting.push(done),
            }
        }
        let Some(snapshot) = newest else { continue };
        let mut attempt = || {
            while let Some((occasion, owed)) = backups_owed.first() {
                home.keep_backup(*occasion, owed)?;
                backups_owed.remove(0);
            }
            home.save(&snapshot)
        };
        let _ = report.send(attempt().map_err(|error| error.to_string()));
    }
}

impl Storage for BackgroundStorage {
    fn save(&mut self, snapshot: Snapshot) {
        self.start(Job::Save(snapshot));
    }

    fn keep_backup(&mut self, occasion: Occasion, snapshot: Snapshot) {
        self.start(Job::KeepBackup(occasion, snapshot));
    }

    fn outcome(&mut self) -> Option<Outcome> {
        self.outcomes.try_recv().ok()
    }

    fn flush(&mut self) {
        let (done, wait) = channel();
        self.start(Job::Flush(done));
        // The thread answers by dropping its end.
        let _ = wait.recv();
    }
}
