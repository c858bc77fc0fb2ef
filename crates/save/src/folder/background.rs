//! A home on disk, written off the frame loop.

use std::sync::mpsc::{Receiver, Sender, channel};

use crate::{Home, Snapshot, Storage};

enum Job {
    Save(Snapshot),
    KeepBackup(Snapshot),
    Flush(Sender<()>),
}

/// A [`Home`] written by a thread of its own.
pub struct BackgroundStorage {
    jobs: Sender<Job>,
    outcomes: Receiver<Result<(), String>>,
}

impl BackgroundStorage {
    /// Starts the thread. It ends, and lets go of the home, when this value is dropped.
    pub fn new(mut home: Home) -> Self {
        let (jobs, inbox) = channel();
        let (report, outcomes) = channel();
        std::thread::spawn(move || {
            let mut backups_owed = Vec::new();
            for job in inbox {
                match job {
                    Job::KeepBackup(snapshot) => backups_owed.push(snapshot),
                    Job::Flush(done) => drop(done),
                    Job::Save(snapshot) => {
                        let mut attempt = || {
                            while let Some(owed) = backups_owed.first() {
                                home.keep_backup(owed)?;
                                backups_owed.remove(0);
                            }
                            home.save(&snapshot).map(drop)
                        };
                        let _ = report.send(attempt().map_err(|error| error.to_string()));
                    }
                }
            }
        });
        Self { jobs, outcomes }
    }

    fn start(&self, job: Job) {
        self.jobs.send(job).expect("the saving thread lives as long as its sender");
    }
}

impl Storage for BackgroundStorage {
    fn save(&mut self, snapshot: Snapshot) {
        self.start(Job::Save(snapshot));
    }

    fn keep_backup(&mut self, snapshot: Snapshot) {
        self.start(Job::KeepBackup(snapshot));
    }

    fn outcome(&mut self) -> Option<Result<(), String>> {
        self.outcomes.try_iter().last()
    }

    fn flush(&mut self) {
        let (done, wait) = channel();
        self.start(Job::Flush(done));
        // The thread answers by dropping its end.
        let _ = wait.recv();
    }
}
