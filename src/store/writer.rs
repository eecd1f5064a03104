//! The thread that replaces files. It runs while there is work, and a newer job for a file takes an older one's place.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::recovery;
use crate::base::{Error, Result, file};

/// Says whether the bytes of a file that is about to be replaced are sound.
pub type Guard = fn(&[u8]) -> Result;

/// Lines for one engine's log, each with whether data may have been lost.
#[derive(Clone, Default)]
pub struct Reports(Arc<Mutex<Vec<(bool, String)>>>);

impl Reports {
    pub fn add(&self, is_loss: bool, line: String) {
        self.0.lock().unwrap().push((is_loss, line));
    }

    pub fn take(&self) -> Vec<(bool, String)> {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

pub struct Job {
    pub path: PathBuf,
    /// None removes the file.
    pub bytes: Option<Vec<u8>>,
    /// For a file of our own, which has a backup and is never overwritten when it is damaged.
    pub guard: Option<Guard>,
    pub reports: Reports,
}

struct Queue {
    waiting: VecDeque<Job>,
    /// Kept until a flush or a newer job writes the file.
    failed: Vec<(Job, Error)>,
    is_busy: bool,
}

static QUEUE: Mutex<Queue> = Mutex::new(Queue { waiting: VecDeque::new(), failed: Vec::new(), is_busy: false });
static IDLE: Condvar = Condvar::new();

fn queue() -> MutexGuard<'static, Queue> {
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    fn run(&self) -> Result {
        let Some(bytes) = &self.bytes else {
            return recovery::remove(&self.path).map_err(|error| error.in_file(self.path.display()));
        };
        let prepare = || -> Result {
            self.path.parent().map(std::fs::create_dir_all).transpose()?;
            self.guard.map_or(Ok(()), |guard| recovery::keep_old(&self.path, guard, &self.reports))
        };
        prepare().map_err(|error| error.in_file(self.path.display()))?;
        file::replace(&self.path, bytes)
    }
}

fn work() {
    let mut locked = queue();
    while let Some(job) = locked.waiting.pop_front() {
        drop(locked);
        let outcome = Error::catching(|| job.run());
        locked = queue();
        locked.failed.retain(|(failed, _)| failed.path != job.path);
        if let Err(error) = outcome {
            job.reports.add(true, format!("saving: {error}; the file is as it was"));
            locked.failed.push((job, error));
        }
    }
    locked.is_busy = false;
    IDLE.notify_all();
}

fn wake(mut locked: MutexGuard<Queue>) {
    let is_needed = !locked.waiting.is_empty() && !std::mem::replace(&mut locked.is_busy, true);
    drop(locked);
    // Where no thread can be started, waiting is better than losing the data.
    if is_needed && std::thread::Builder::new().name("hedgerow saver".into()).spawn(work).is_err() {
        work();
    }
}

pub fn submit(job: Job) {
    let mut locked = queue();
    locked.waiting.retain(|older| older.path != job.path);
    locked.waiting.push_back(job);
    wake(locked);
}

fn idle() -> MutexGuard<'static, Queue> {
    IDLE.wait_while(queue(), |queue| queue.is_busy).unwrap_or_else(PoisonError::into_inner)
}

pub fn wait() {
    drop(idle());
}

/// Gives the failed jobs of one engine another try, and returns the first error that is left.
pub fn retry_and_wait(reports: &Reports) -> Result {
    let is_ours = |(job, _): &(Job, Error)| Arc::ptr_eq(&job.reports.0, &reports.0);
    let mut locked = idle();
    locked.waiting = locked.failed.extract_if(.., |failed| is_ours(failed)).map(|(job, _)| job).collect();
    wake(locked);
    let outcome = idle().failed.iter().find(|failed| is_ours(failed)).map_or(Ok(()), |(_, error)| Err(error.clone()));
    // The caller gets the error, or there is none any more.
    reports.0.lock().unwrap().retain(|(is_loss, _)| !is_loss);
    outcome
}
