//! Actions: descriptions of change over time. One never changes as it runs, so many nodes can run it at once.

mod ease;
mod glide;
mod path;
mod property;
mod reverse;
mod run;

use std::cell::Cell;
use std::rc::Rc;

use glam::Vec4;

use super::Graph;
use super::effect::Effect;
use super::scheduler::{Job, Queue, Task};
use super::sheet::Animation;
use crate::base::{Callback, Handle, Held, Hook, Rect, Result, ensure, limits};
pub use ease::Ease;
pub use glide::Glide;
pub use path::Path;
pub use property::Property;
pub use run::Run;

/// What a host's own action is called for.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionPhase {
    /// Before its first update, each time that it runs.
    Start = 1,
    Update = 2,
    /// After the update that takes it to its end. An action that is stopped does not get this.
    Finish = 3,
}

/// How an action's value relates to the one that the node starts with.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    To,
    /// Adds, so that several can act at once.
    By,
    Times,
    /// An angle, by the shorter way round.
    Nearest,
}

/// Something that is done from 0 to 1.
#[derive(Clone)]
pub enum Deed {
    Wait,
    Change(Property, Aim, Vec4),
    /// Aimed `To` or `By`.
    Travel(Path, Aim),
    Blink(u32),
    /// None toggles.
    Show(Option<bool>),
    Flip([bool; 2]),
    Remove,
    Animate(Rc<Animation>),
    /// The node is weak.
    Follow(Handle, Option<Rect>),
    /// With whether it stays when the action is over.
    Effect(Effect, bool),
    Call(Hook),
    Custom(Callback<(Handle, ActionPhase, f32)>),
}

#[derive(Clone)]
pub enum Op {
    /// With whether it runs from 1 to 0.
    Do(Deed, bool),
    Sequence(Vec<Rc<Action>>),
    Spawn(Vec<Rc<Action>>),
    /// None is for ever.
    Repeat(Rc<Action>, Option<u32>),
    Ease(Rc<Action>, Ease, f32),
    Speed(Rc<Action>, f64),
    /// The node is weak.
    Target(Rc<Action>, Handle),
}

#[derive(Clone)]
pub struct Action {
    op: Op,
    /// Infinite for one that never ends.
    pub duration: f64,
    /// How many slots of state a run of it needs.
    slots: u32,
    depth: u32,
    parts: u32,
    pub tag: Cell<i32>,
    /// Counts only where the action is run by itself, and can change while it runs.
    speed: Cell<f32>,
}

impl Action {
    pub fn doing(deed: Deed, duration: f64) -> Self {
        Self {
            op: Op::Do(deed, false),
            duration,
            slots: 1,
            depth: 1,
            parts: 1,
            tag: Cell::new(0),
            speed: Cell::new(1.0),
        }
    }

    fn children(op: &Op) -> &[Rc<Self>] {
        match op {
            Op::Do(..) => &[],
            Op::Sequence(children) | Op::Spawn(children) => children,
            Op::Repeat(child, _) | Op::Ease(child, ..) | Op::Speed(child, _) | Op::Target(child, _) => {
                std::slice::from_ref(child)
            }
        }
    }

    /// An action that is made of others.
    pub fn of(op: Op) -> Result<Self> {
        let children = Self::children(&op);
        let depth = 1 + children.iter().map(|child| child.depth).max().unwrap_or(0);
        let parts = children.iter().fold(1u32, |sum, child| sum.saturating_add(child.parts));
        ensure!(depth <= limits::ACTION_DEPTH, Limit, "actions nest at most {} deep", limits::ACTION_DEPTH);
        ensure!(parts <= limits::ACTION_PARTS, Limit, "an action is made of at most {} others", limits::ACTION_PARTS);
        let (durations, slots) =
            (children.iter().map(|child| child.duration), children.iter().map(|child| child.slots));
        let (duration, slots) = match &op {
            Op::Spawn(_) => (durations.fold(0.0, f64::max), 1 + slots.sum::<u32>()),
            Op::Sequence(_) | Op::Do(..) => (durations.sum(), 1 + slots.max().unwrap_or(0)),
            Op::Repeat(child, Some(0)) => (0.0, 1 + child.slots),
            Op::Repeat(child, Some(count)) => (child.duration * f64::from(*count), 1 + child.slots),
            Op::Repeat(child, None) => (f64::INFINITY, 1 + child.slots),
            Op::Speed(child, factor) => (child.duration / factor, child.slots),
            Op::Ease(child, ..) | Op::Target(child, _) => (child.duration, child.slots),
        };
        let is_eased = matches!(op, Op::Ease(..));
        ensure!(duration.is_finite() || !is_eased, InvalidArgument, "an action that never ends cannot be eased");
        Ok(Self { op, slots, depth, parts, ..Self::doing(Deed::Wait, duration) })
    }
}

impl Graph {
    pub fn run_action(&mut self, node: Handle, action: Handle) -> Result {
        self.node(node)?;
        let run = Run::new(self.actions.get(action)?.clone());
        let held = Held::new(&mut self.actions, action, &self.outbox)?;
        self.start(node, 0, Job::Action(run), Some(held)).map(drop)
    }

    pub fn set_action_speed(&mut self, action: Handle, speed: f32) -> Result {
        self.scheduler.speeds_changed |= self.actions.get(action)?.speed.replace(speed) != speed;
        Ok(())
    }

    /// The tag of the action that a task runs, if it runs one.
    pub fn action_tag(&self, task: &Task) -> Option<i32> {
        self.actions.find(task.handle.get()).map(|action| action.tag.get())
    }

    pub fn actions_of(&self, node: Handle) -> Result<impl Iterator<Item = &Task>> {
        self.node(node)?;
        Ok(self.scheduler.tasks_of(node).iter().map(|task| &**task).filter(|task| task.queue == Queue::Actions))
    }
}
