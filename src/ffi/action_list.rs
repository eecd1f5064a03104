//! Actions that are made of others, which they hold. No time is lost between parts, and none is skipped.

use std::rc::Rc;

use super::action::lend;
use super::args::{array, constant, not_negative};
use super::entry::enter;
use super::object::{ActionHandle, NodeHandle};
use crate::base::geometry::finite;
use crate::base::{Handle, Result, ensure};
use crate::engine::{Engine, Shell};
use crate::scene::action::{Action, Ease, Op};

fn around(engine: &mut Engine, action: Handle, wrap: impl FnOnce(Rc<Action>) -> Op) -> Result<Handle> {
    let action = Action::of(wrap(engine.graph.actions.get(action)?.clone()))?;
    lend(engine, action)
}

fn list(engine: &mut Engine, actions: &[Handle], join: fn(Vec<Rc<Action>>) -> Op) -> Result<Handle> {
    let parts = actions.iter().map(|action| engine.graph.actions.get(*action).cloned()).collect::<Result<_>>()?;
    lend(engine, Action::of(join(parts))?)
}

/// Runs `count` actions one after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_action_sequence(
    hge: Option<&Shell>,
    actions: *const ActionHandle,
    count: usize,
) -> ActionHandle {
    // SAFETY: the caller's promise.
    enter(hge, |engine| list(engine, unsafe { array(actions, count, "actions") }?, Op::Sequence))
}

/// A sequence of two.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_then(hge: Option<&Shell>, first: ActionHandle, second: ActionHandle) -> ActionHandle {
    enter(hge, |engine| list(engine, &[first, second], Op::Sequence))
}

/// Runs `count` actions at once, until the longest is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_action_spawn(
    hge: Option<&Shell>,
    actions: *const ActionHandle,
    count: usize,
) -> ActionHandle {
    // SAFETY: the caller's promise.
    enter(hge, |engine| list(engine, unsafe { array(actions, count, "actions") }?, Op::Spawn))
}

/// A spawn of two.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_with(hge: Option<&Shell>, first: ActionHandle, second: ActionHandle) -> ActionHandle {
    enter(hge, |engine| list(engine, &[first, second], Op::Spawn))
}

/// Runs an action `count` times.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_repeat(hge: Option<&Shell>, action: ActionHandle, count: u32) -> ActionHandle {
    enter(hge, |engine| around(engine, action, |action| Op::Repeat(action, Some(count))))
}

/// Runs an action again and again. One that takes no time runs once a step.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_forever(hge: Option<&Shell>, action: ActionHandle) -> ActionHandle {
    enter(hge, |engine| around(engine, action, |action| Op::Repeat(action, None)))
}

/// Bends an action's time by one of `HGE_EASE_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_ease(
    hge: Option<&Shell>,
    action: ActionHandle,
    ease: u32,
    parameter: f32,
) -> ActionHandle {
    enter(hge, |engine| {
        let (ease, parameter) = (constant(Ease::from_repr, ease, "HGE_EASE")?, not_negative(parameter, "parameter")?);
        around(engine, action, |action| Op::Ease(action, ease, parameter))
    })
}

/// Runs an action `factor` times as fast.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_speed(hge: Option<&Shell>, action: ActionHandle, factor: f32) -> ActionHandle {
    enter(hge, |engine| {
        ensure!(not_negative(factor, "factor")? > 0.0, InvalidArgument, "factor is 0");
        around(engine, action, |action| Op::Speed(action, factor.into()))
    })
}

/// Runs an action on another node, which it does not hold. Once that is gone, it only takes its time.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_targeted(hge: Option<&Shell>, target: NodeHandle, action: ActionHandle) -> ActionHandle {
    enter(hge, |engine| {
        engine.graph.node(target)?;
        around(engine, action, |action| Op::Target(action, target))
    })
}

/// The action that undoes this one. One that goes to a value has none.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_reverse(hge: Option<&Shell>, action: ActionHandle) -> ActionHandle {
    enter(hge, |engine| engine.graph.actions.get(action)?.reversed().and_then(|reversed| lend(engine, reversed)))
}

/// The same action, with a tag and a speed of its own.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_copy(hge: Option<&Shell>, action: ActionHandle) -> ActionHandle {
    enter(hge, |engine| lend(engine, Action::clone(engine.graph.actions.get(action)?)))
}

/// Sets a number to find and stop the action by, and returns the action. It starts at 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_set_tag(hge: Option<&Shell>, action: ActionHandle, tag: i32) -> ActionHandle {
    enter(hge, |engine| engine.graph.actions.get(action).map(|found| found.tag.set(tag)).map(|()| action))
}

/// The tag.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_get_tag(hge: Option<&Shell>, action: ActionHandle) -> i32 {
    enter(hge, |engine| Ok(engine.graph.actions.get(action)?.tag.get()))
}

/// Sets how fast an action goes on wherever a node runs it, as it runs. It does not count for a part of another.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_set_speed(hge: Option<&Shell>, action: ActionHandle, speed: f32) -> bool {
    enter(hge, |engine| engine.graph.set_action_speed(action, not_negative(speed, "speed")?))
}

/// How many seconds it takes: infinity if it never ends.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_get_duration(hge: Option<&Shell>, action: ActionHandle) -> f64 {
    enter(hge, |engine| Ok(engine.graph.actions.get(action)?.duration))
}

/// The value of one of `HGE_EASE_*` at `t`, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ease_apply(hge: Option<&Shell>, ease: u32, parameter: f32, t: f32) -> f32 {
    enter(hge, |_| {
        Ok(constant(Ease::from_repr, ease, "HGE_EASE")?.at(finite([t])?[0], not_negative(parameter, "parameter")?))
    })
}
