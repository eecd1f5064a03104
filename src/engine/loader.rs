//! Loading in the background. Workers read and decode; the engine's thread uploads a little in each frame.
//!
//! Jobs finish in the order in which they were asked for, so that a replay can repeat when each did.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use super::workers::Workers;
use super::{Engine, Session};
use crate::base::handle::EngineTag;
use crate::base::pool::Counts;
use crate::base::{Error, Handle, Hook, Kind, LogLevel, Pool, Result, error};
use crate::draw::{Texture, TextureSettings};
use crate::input::{Event, EventKind};

/// How many texels are uploaded in one frame: 4 MB, which takes about a millisecond.
const FRAME_BUDGET: usize = 1 << 20;

/// How far a background job has got.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobState {
    Loading = 1,
    Done = 2,
    Failed = 3,
    Cancelled = 4,
}

enum Loaded {
    Bytes(Vec<u8>),
    Texture(Box<Texture>),
}

pub enum Product {
    /// Followed by a 0 byte.
    Bytes(Vec<u8>),
    /// Held.
    Texture(Handle),
}

struct Progress {
    from_worker: Receiver<Result<Loaded>>,
    arrived: Option<Result<Loaded>>,
    callback: Option<Hook>,
    /// The worker skips a job for which this has been dropped.
    _wanted: Arc<()>,
}

pub struct Job(Stage);

enum Stage {
    Loading(Progress),
    Over(Result<Product>),
}

impl Job {
    pub fn state(&self) -> JobState {
        match &self.0 {
            Stage::Loading(_) => JobState::Loading,
            Stage::Over(Ok(_)) => JobState::Done,
            Stage::Over(Err(error)) if error.code() == crate::base::ErrorCode::Cancelled => JobState::Cancelled,
            Stage::Over(Err(_)) => JobState::Failed,
        }
    }

    pub fn product(&self) -> Result<&Product> {
        match &self.0 {
            Stage::Loading(_) => Err(error!(InvalidState, "the job has not finished; see hge_job_wait")),
            Stage::Over(outcome) => outcome.as_ref().map_err(Clone::clone),
        }
    }

    fn staged_texture(&mut self) -> Option<&mut Texture> {
        match &mut self.0 {
            Stage::Loading(Progress { arrived: Some(Ok(Loaded::Texture(texture))), .. }) => Some(texture),
            _ => None,
        }
    }
}

pub struct Loader {
    pub jobs: Pool<Job>,
    /// The jobs in the order asked for. Each is held while it is loading.
    queue: VecDeque<Handle>,
    unfinished: usize,
    /// How many have been asked for since nothing was loading.
    batch: usize,
    /// Declared after the jobs: dropping those first tells the workers to skip what is left.
    workers: Workers,
}

impl Loader {
    pub fn new(tag: &EngineTag) -> Self {
        Self {
            jobs: Pool::new(Kind::Job, tag),
            queue: VecDeque::new(),
            unfinished: 0,
            batch: 0,
            workers: Workers::default(),
        }
    }

    pub fn unfinished(&self) -> usize {
        self.unfinished
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.unfinished == 0 { 1.0 } else { 1.0 - self.unfinished as f32 / self.batch as f32 }
    }

    /// For when the window closes in the middle of an upload.
    pub fn forget_uploads(&mut self) {
        self.jobs.values_mut().filter_map(Job::staged_texture).for_each(Texture::forget_copies);
    }

    fn next(&mut self) -> Option<Handle> {
        let is_over = |job: &mut Handle| self.jobs.find(*job).is_none_or(|job| job.state() != JobState::Loading);
        while self.queue.pop_front_if(is_over).is_some() {}
        self.queue.front().copied()
    }
}

impl Engine {
    /// Starts loading a texture, or with no settings a file's bytes, from the mounts as they are now.
    pub fn start_job(&mut self, name: &str, texture: Option<TextureSettings>) -> Result<Handle> {
        let (search, name, wanted) = (self.resources.snapshot(), name.to_owned(), Arc::new(()));
        let (to_engine, from_worker) = channel();
        let still_wanted = Arc::downgrade(&wanted);
        let load = move || match texture {
            Some(settings) => {
                Texture::load(&search, &name, &settings).map(|texture| Loaded::Texture(Box::new(texture)))
            }
            None => search.read(&name).map(Loaded::Bytes),
        };
        let loader = &mut self.loader;
        loader.workers.run(move || {
            if still_wanted.strong_count() > 0 {
                to_engine.send(Error::catching(load)).ok();
            }
        })?;
        let job = loader.jobs.insert(Job(Stage::Loading(Progress {
            from_worker,
            arrived: None,
            callback: None,
            _wanted: wanted,
        })))?;
        loader.jobs.hold(job)?;
        loader.queue.push_back(job);
        loader.batch = if loader.unfinished == 0 { 1 } else { loader.batch + 1 };
        loader.unfinished += 1;
        Ok(job)
    }

    pub fn set_job_callback(&mut self, job: Handle, callback: Option<Hook>) {
        if let Stage::Loading(progress) = &mut self.loader.jobs[job].0 {
            progress.callback = callback;
        }
    }

    pub fn cancel_job(&mut self, handle: Handle) -> Result {
        let job = self.loader.jobs.get_mut(handle)?;
        if job.state() == JobState::Loading {
            job.staged_texture().into_iter().for_each(|texture| self.gfx.abandon(texture));
            job.0 = Stage::Over(Err(error!(Cancelled, "the job was cancelled")));
            self.loader.unfinished -= 1;
            self.outbox.let_go(handle);
        }
        Ok(())
    }

    pub fn let_go_of_job(&mut self, handle: Handle) {
        if let Some(Job(Stage::Over(Ok(Product::Texture(texture))))) = self.loader.jobs.let_go(handle) {
            self.outbox.let_go(texture);
        }
    }

    /// Takes a loading job as far as `budget` texels allow, or with none to its end. Returns what is left of a
    /// job that is over.
    fn advance_job(&mut self, handle: Handle, mut budget: Option<&mut usize>) -> Option<Progress> {
        let Stage::Loading(progress) = &mut self.loader.jobs[handle].0 else { return None };
        let mut arrived = match (progress.arrived.take(), &budget) {
            (Some(arrived), _) => arrived,
            (None, Some(_)) => progress.from_worker.try_recv().ok()?,
            (None, None) => progress.from_worker.recv().expect("a worker answers every job that is still wanted"),
        };
        if let Ok(Loaded::Texture(texture)) = &mut arrived {
            let mut unlimited = usize::MAX;
            match self.gfx.upload_ahead(texture, budget.take().unwrap_or(&mut unlimited)) {
                Ok(true) => {}
                Ok(false) => return progress.arrived.replace(arrived).and(None),
                Err(error) => arrived = Err(error),
            }
        }
        let outcome = arrived.and_then(|loaded| match loaded {
            Loaded::Bytes(mut bytes) => {
                bytes.push(0);
                Ok(Product::Bytes(bytes))
            }
            Loaded::Texture(texture) => {
                let texture = self.gfx.add_texture(*texture)?;
                self.gfx.textures.take_over(texture).map(|()| Product::Texture(texture))
            }
        });
        if let Err(error) = &outcome {
            self.outbox.log(LogLevel::Error, format!("a background job failed: {error}"));
        }
        self.loader.unfinished -= 1;
        self.input.apply(Event { object: handle, ..Event::new(EventKind::JobDone) });
        match std::mem::replace(&mut self.loader.jobs[handle].0, Stage::Over(outcome)) {
            Stage::Loading(progress) => Some(progress),
            Stage::Over(_) => None,
        }
    }
}

impl Session<'_> {
    /// Says whether the job is over.
    fn finish_job(&mut self, job: Handle, budget: Option<&mut usize>) -> Result<bool> {
        let engine = self.engine();
        let Some(Progress { callback, .. }) = engine.advance_job(job, budget) else { return Ok(false) };
        // The job outlives the frame, so that its event names something.
        engine.autoreleased.push(job);
        callback.map(|callback| self.call_host(|host| callback(host, job))).transpose()?;
        Ok(true)
    }

    /// Finishes the jobs that are ready, within one frame's budget.
    pub fn finish_ready_jobs(&mut self) -> Result {
        let mut budget = FRAME_BUDGET;
        // A callback that starts another job cannot keep the frame waiting.
        for _ in 0..self.engine().loader.unfinished {
            let Some(job) = self.engine().loader.next().filter(|_| budget > 0) else { break };
            if !self.finish_job(job, Some(&mut budget))? {
                break;
            }
        }
        Ok(())
    }

    /// Blocks until no more than `count` jobs are unfinished.
    pub fn wait_for_jobs(&mut self, count: usize) -> Result {
        while self.engine().loader.unfinished > count
            && !self.is_doomed()
            && let Some(job) = self.engine().loader.next()
        {
            self.finish_job(job, None)?;
        }
        Ok(())
    }

    pub fn wait_for_job(&mut self, job: Handle) -> Result {
        self.engine().loader.jobs.get(job)?;
        self.finish_job(job, None)?;
        self.engine().loader.jobs.get(job)?.product().map(drop)
    }
}
