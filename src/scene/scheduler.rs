//! Everything that a node has going: its actions, updates, timers and touch listeners. Each is a task.
//!
//! A task runs while its node is running and not paused, and ends with it. One that is stopped is never run again;
//! one that is started during a step waits for the next.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;

use super::action::{Glide, Run};
use super::touch::Listener;
use super::{Graph, Stage, particles};
use crate::base::handle::EngineTag;
use crate::base::{Callback, Handle, Held, Kind, Pool, Result, ensure, limits};

/// Sums of steps are this much short of round times, which should still count as reached.
pub(super) const SLACK: f64 = 1e-6;

/// Gets the node and the seconds that have passed.
pub type Tick = Callback<(Handle, f32)>;

pub struct Timer {
    tick: Tick,
    /// Before the first call, in place of the interval.
    delay: Option<f32>,
    /// None is endless.
    calls_left: Option<u32>,
    elapsed: f64,
}

pub enum Job {
    Action(Run),
    Update(Tick),
    Timer(Timer),
    Touch(Listener),
    Tick(fn(&mut Graph, Handle, f32) -> Result),
    Particles,
    /// A listener of the layer above, which calls it.
    Listen(Rc<dyn Any>),
}

/// The lists of tasks. A step runs the first three, in this order.
#[derive(Clone, Copy, PartialEq)]
pub enum Queue {
    Actions,
    Updates,
    Timers,
    Touches,
    Listeners,
}

pub struct Task {
    /// Weak; none for a task that always runs.
    pub(super) owner: Handle,
    /// The action's handle or the task's own, or none for a task of the library's.
    pub handle: Cell<Handle>,
    pub queue: Queue,
    pub(super) priority: i32,
    /// For a timer.
    pub interval: Cell<f32>,
    stopped: Cell<bool>,
    place_with_owner: Cell<u32>,
    /// Borrowed while it runs, and gone once it has stopped.
    pub(super) job: RefCell<Option<(Job, Option<Held>)>>,
}

impl Task {
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stopped.get()
    }

    /// What a `Job::Listen` was started with, until it stops.
    pub fn listener<T: Any>(&self) -> Option<Rc<T>> {
        let job = self.job.try_borrow().ok()?;
        if let Some((Job::Listen(listener), _)) = &*job { listener.clone().downcast().ok() } else { None }
    }
}

pub struct Scheduler {
    pub tasks: Pool<Rc<Task>>,
    /// The host steps it.
    pub manual: bool,
    queues: [Vec<(Rc<Task>, Glide)>; 5],
    by_owner: HashMap<Handle, Vec<Rc<Task>>>,
    /// How many tasks in each queue have stopped.
    stale: [usize; 5],
    pub(super) speeds_changed: bool,
    unsorted: bool,
    stepping: bool,
}

impl Scheduler {
    pub fn new(tag: &EngineTag) -> Self {
        Self {
            tasks: Pool::new(Kind::Task, tag),
            manual: false,
            queues: Default::default(),
            by_owner: HashMap::default(),
            stale: [0; 5],
            speeds_changed: false,
            unsorted: false,
            stepping: false,
        }
    }

    /// In no particular order.
    pub fn tasks_of(&self, node: Handle) -> &[Rc<Task>] {
        self.by_owner.get(&node).map_or(&[], |tasks| tasks)
    }

    /// In the order in which they were started, with some that have stopped.
    pub(super) fn queue(&self, queue: Queue) -> impl DoubleEndedIterator<Item = &Rc<Task>> + ExactSizeIterator {
        self.queues[queue as usize].iter().map(|(task, _)| task)
    }

    fn sweep(&mut self, queue: Queue) {
        if std::mem::take(&mut self.stale[queue as usize]) > 0 {
            self.queues[queue as usize].retain(|(task, _)| !task.is_stopped());
        }
    }
}

impl Graph {
    /// `held` is the object that the task stands for, if it has one.
    pub(super) fn start(&mut self, owner: Handle, priority: i32, job: Job, held: Option<Held>) -> Result<Rc<Task>> {
        if owner != Handle::NONE {
            self.nodes.get_mut(owner)?.has_tasks = true;
        }
        let queue = match job {
            Job::Action(_) => Queue::Actions,
            Job::Timer(_) => Queue::Timers,
            Job::Touch(_) => Queue::Touches,
            Job::Listen(_) => Queue::Listeners,
            Job::Update(_) | Job::Tick(_) | Job::Particles => Queue::Updates,
        };
        let scheduler = &mut self.scheduler;
        let siblings = scheduler.by_owner.entry(owner).or_insert_with(|| Vec::with_capacity(1));
        let task = Rc::new(Task {
            owner,
            handle: Cell::new(held.as_ref().map_or(Handle::NONE, Held::handle)),
            queue,
            priority,
            interval: Cell::new(0.0),
            stopped: Cell::new(false),
            place_with_owner: Cell::new(siblings.len() as u32),
            job: RefCell::new(Some((job, held))),
        });
        siblings.push(task.clone());
        scheduler.unsorted |= queue == Queue::Updates;
        if scheduler.stale[queue as usize] > scheduler.queue(queue).len() / 2 && !scheduler.stepping {
            scheduler.sweep(queue);
        }
        scheduler.queues[queue as usize].push((task.clone(), Glide::default()));
        Ok(task)
    }

    /// Starts a task of the host's, whose handle lives until it stops.
    pub fn start_task(&mut self, owner: Handle, priority: i32, interval: f32, job: Job) -> Result<Handle> {
        let task = self.start(owner, priority, job, None)?;
        let held =
            Held::insert(&mut self.scheduler.tasks, task.clone(), &self.outbox).inspect_err(|_| self.stop(&task))?;
        task.handle.set(held.handle());
        task.interval.set(interval);
        self.outbox.lenders.tie(held.handle());
        task.job.borrow_mut().iter_mut().zip([held]).for_each(|((_, own), held)| *own = Some(held));
        Ok(task.handle.get())
    }

    pub fn stop(&mut self, task: &Task) {
        if task.stopped.replace(true) {
            return;
        }
        self.scheduler.stale[task.queue as usize] += 1;
        if let Some(siblings) = self.scheduler.by_owner.get_mut(&task.owner) {
            let place = task.place_with_owner.get();
            siblings.swap_remove(place as usize);
            siblings.get(place as usize).inspect(|moved| moved.place_with_owner.set(place));
            if siblings.is_empty() {
                self.scheduler.by_owner.remove(&task.owner);
            }
        }
        self.end_job(task);
    }

    /// Drops a stopped task's job, unless that is running; then whoever runs it calls this again.
    pub(super) fn end_job(&mut self, task: &Task) {
        if let Ok(Some((Job::Action(run), _))) = task.job.try_borrow_mut().map(|mut job| job.take()) {
            run.abort(self, task.owner);
        }
    }

    pub fn stop_tasks(&mut self, owner: Handle, matches: impl Fn(&Self, &Task) -> bool) {
        // Stopping one moves the last into its place, and that has been seen already.
        for at in (0..self.scheduler.tasks_of(owner).len()).rev() {
            let task = self.scheduler.tasks_of(owner)[at].clone();
            if matches(self, &task) {
                self.stop(&task);
            }
        }
    }

    #[inline]
    pub(super) fn is_due(&self, task: &Task) -> bool {
        let is_active = |node: &super::Node| node.is_running() && !node.paused;
        !task.is_stopped() && self.find(task.owner).map_or(task.owner == Handle::NONE, is_active)
    }
}

impl Timer {
    pub fn new(tick: Tick, delay: Option<f32>, calls_left: Option<u32>) -> Self {
        Self { tick, delay, calls_left, elapsed: 0.0 }
    }

    /// Says whether the timer has finished.
    fn step(&mut self, stage: &mut impl Stage, task: &Task, seconds: f32) -> Result<bool> {
        self.elapsed += f64::from(seconds);
        for _ in 0..limits::CATCH_UP {
            let wait = f64::from(self.delay.unwrap_or(task.interval.get()));
            if self.elapsed + SLACK < wait || !stage.graph().is_due(task) {
                return Ok(false);
            }
            let once_a_step = wait == 0.0;
            let passed = if once_a_step { self.elapsed } else { wait };
            self.elapsed -= if self.delay.take().is_some() { wait } else { passed };
            self.calls_left.iter_mut().for_each(|left| *left -= 1);
            stage.call(|host| (self.tick)(host, (task.owner, passed as f32)))?;
            if self.calls_left == Some(0) || once_a_step {
                return Ok(self.calls_left == Some(0));
            }
        }
        self.elapsed = 0.0;
        Ok(false)
    }
}

/// Says whether the task has finished.
#[inline(never)]
fn run(stage: &mut impl Stage, task: &Task, glide: &mut Glide, seconds: f32) -> Result<bool> {
    match &mut *task.job.borrow_mut() {
        Some((Job::Action(run), _)) => {
            if glide.is_on() {
                run.land(glide);
            }
            let is_over = run.step(stage, task, seconds)?;
            if let Some(next) = (!is_over).then(|| run.glide(task.owner)).flatten() {
                *glide = next;
            }
            Ok(is_over)
        }
        Some((Job::Timer(timer), _)) => timer.step(stage, task, seconds),
        Some((Job::Update(tick), _)) => stage.call(|host| tick(host, (task.owner, seconds))).map(|()| false),
        Some((Job::Tick(tick), _)) => tick(stage.graph(), task.owner, seconds).map(|()| false),
        Some((Job::Particles, _)) => particles::step(stage, task.owner, seconds).map(|()| false),
        Some((Job::Touch(_) | Job::Listen(_), _)) | None => Ok(false),
    }
}

/// Out of line, so that the task is not read ahead of the test that guards this.
#[inline(never)]
fn has_been_stopped(task: &Task) -> bool {
    task.is_stopped()
}

#[cold]
#[inline(never)]
fn refresh_speed(task: &Task, glide: &mut Glide) {
    if let Some((Job::Action(run), _)) = &*task.job.borrow() {
        glide.speed = run.speed();
    }
}

/// Moves everything on. A task that fails is stopped, and the rest still run.
pub fn step(stage: &mut impl Stage, seconds: f32) -> Result {
    let scheduler = &mut stage.graph().scheduler;
    ensure!(!scheduler.stepping, InvalidState, "the scheduler cannot be stepped from inside its own step");
    if std::mem::take(&mut scheduler.unsorted) {
        scheduler.queues[Queue::Updates as usize].sort_by_key(|(task, _)| task.priority);
    }
    scheduler.stepping = true;
    let order = [Queue::Actions, Queue::Updates, Queue::Timers];
    let mut queues = order.map(|queue| std::mem::take(&mut scheduler.queues[queue as usize]));
    let (mut outcome, mut finished) = (Ok(()), 0);
    let speeds_had_changed = std::mem::take(&mut scheduler.speeds_changed);
    for (task, glide) in queues.iter_mut().flatten() {
        // A gliding run's task is looked at only if something may have happened to it.
        let graph = stage.graph();
        if speeds_had_changed || graph.scheduler.speeds_changed {
            refresh_speed(task, glide);
        }
        let has_stopped = graph.scheduler.stale[Queue::Actions as usize] > finished && has_been_stopped(task);
        if has_stopped || glide.is_on() && glide.step(graph, seconds) || !graph.is_due(task) {
            continue;
        }
        match run(stage, task, glide, seconds) {
            Ok(false) if !task.is_stopped() => continue,
            Ok(_) => {}
            Err(error) => outcome = outcome.and(Err(error)),
        }
        finished += usize::from(task.queue == Queue::Actions && !task.is_stopped());
        stage.graph().stop(task);
        stage.graph().end_job(task);
    }
    let scheduler = &mut stage.graph().scheduler;
    for (queue, older) in order.into_iter().zip(queues) {
        let newer = std::mem::replace(&mut scheduler.queues[queue as usize], older);
        scheduler.queues[queue as usize].extend(newer);
        scheduler.sweep(queue);
    }
    scheduler.stepping = false;
    outcome
}
