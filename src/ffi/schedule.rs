//! Updates and timers. Each belongs to a node, runs while that does, and ends with it; with a node of 0 it always
//! runs. `hge_frame_begin` steps actions, then updates, then timers. The returned handle carries no reference.

use std::ffi::c_void;

use super::args::{Flag, callback, not_negative, required};
use super::entry::{enter, enter_session};
use super::object::{NodeHandle, TaskHandle};
use crate::base::outbox::ReleaseFn;
use crate::base::{Handle, Result, ensure};
use crate::engine::{Engine, Shell};
use crate::scene::scheduler::{self, Job, Queue, Tick, Timer};

/// Gets the seconds that have passed: the step for an update, and the wait for a timer.
pub type TickFn = Option<extern "C" fn(hge: *const Shell, node: NodeHandle, seconds: f32, user: *mut c_void)>;

fn checked_tick(
    hge: Option<&Shell>,
    engine: &Engine,
    node: Handle,
    tick: (TickFn, *mut c_void, ReleaseFn),
) -> Result<Tick> {
    node.some().map(|node| engine.graph.node(node)).transpose()?;
    required(tick.0, "tick")?;
    required(callback(hge, engine, tick, |tick, shell, (node, seconds), user| tick(shell, node, seconds, user)), "tick")
}

/// Calls `tick` in every step: lower priorities first, and equals in the order of their adding.
/// Particles move at priority 1.
#[unsafe(no_mangle)]
pub extern "C" fn hge_schedule_update(
    hge: Option<&Shell>,
    node: NodeHandle,
    priority: i32,
    tick: TickFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> TaskHandle {
    enter(hge, |engine| {
        let tick = checked_tick(hge, engine, node, (tick, user, release))?;
        engine.graph.start_task(node, priority, 0.0, Job::Update(tick))
    })
}

/// Calls `tick` after `delay` and then every `interval`, `count` times or with 0 for ever. It does not drift: a long
/// step makes several calls. A delay of 0 is one interval, and an interval of 0 one step.
#[unsafe(no_mangle)]
pub extern "C" fn hge_schedule_timer(
    hge: Option<&Shell>,
    node: NodeHandle,
    delay: f32,
    interval: f32,
    count: u32,
    tick: TickFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> TaskHandle {
    enter(hge, |engine| {
        let (delay, interval) = (not_negative(delay, "delay")?, not_negative(interval, "interval")?);
        let tick = checked_tick(hge, engine, node, (tick, user, release))?;
        let timer = Timer::new(tick, (delay > 0.0).then_some(delay), (count > 0).then_some(count));
        engine.graph.start_task(node, 0, interval, Job::Timer(timer))
    })
}

/// Calls `tick` once, after `delay`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_schedule_once(
    hge: Option<&Shell>,
    node: NodeHandle,
    delay: f32,
    tick: TickFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> TaskHandle {
    enter(hge, |engine| {
        let (delay, tick) = (not_negative(delay, "delay")?, checked_tick(hge, engine, node, (tick, user, release))?);
        engine.graph.start_task(node, 0, delay, Job::Timer(Timer::new(tick, None, Some(1))))
    })
}

/// Changes a timer's interval. The time that it has waited so far still counts.
#[unsafe(no_mangle)]
pub extern "C" fn hge_task_set_interval(hge: Option<&Shell>, timer: TaskHandle, interval: f32) -> bool {
    enter(hge, |engine| {
        let task = engine.graph.scheduler.tasks.get(timer)?;
        ensure!(task.queue == Queue::Timers, InvalidArgument, "the task is not a timer");
        Ok(task.interval.set(not_negative(interval, "interval")?))
    })
}

/// Ends an update, a timer or a touch listener. It is not called again, even in this step.
#[unsafe(no_mangle)]
pub extern "C" fn hge_task_cancel(hge: Option<&Shell>, task: TaskHandle) -> bool {
    enter(hge, |engine| {
        let task = engine.graph.scheduler.tasks.get(task)?.clone();
        Ok(engine.graph.stop(&task))
    })
}

/// Ends the node's updates and timers.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_unschedule(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter(hge, |engine| {
        engine.graph.node(node)?;
        let is_hosts = |task: &scheduler::Task| task.handle.get() != Handle::NONE;
        Ok(engine
            .graph
            .stop_tasks(node, |_, task| matches!(task.queue, Queue::Updates | Queue::Timers) && is_hosts(task)))
    })
}

/// Makes the node's own actions, updates, timers and touch listeners wait, or go on. Its children's are not affected.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_paused(hge: Option<&Shell>, node: NodeHandle, paused: Flag) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.paused = paused.is_set()))
}

/// Whether the node has been paused.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_is_paused(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter(hge, |engine| Ok(engine.graph.node(node)?.paused))
}

/// Leaves stepping to `hge_scheduler_step`, as for a fixed time step, or gives it back to `hge_frame_begin`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scheduler_set_manual(hge: Option<&Shell>, manual: Flag) -> bool {
    enter(hge, |engine| Ok(engine.graph.scheduler.manual = manual.is_set()))
}

/// Moves actions, updates and timers on by `seconds`, whatever the director's pause and time scale.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scheduler_step(hge: Option<&Shell>, seconds: f32) -> bool {
    enter_session(hge, |session| scheduler::step(session, not_negative(seconds, "seconds")?))
}
