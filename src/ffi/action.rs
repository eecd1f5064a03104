//! Actions. The calls that make one return it autoreleased, so that they can be nested; retain one to keep it past
//! the frame. An action never changes as it runs, so any number of nodes can run it at once. A `_by` action adds to
//! whatever else moves the node, and can be reversed.

use std::ffi::c_void;
use std::rc::Rc;

use glam::{Vec2, Vec4};

use super::args::{Flag, ObjectFn, callback, hook, not_negative, optional_rect, points, required};
use super::entry::enter;
use super::object::{ActionHandle, AnimationHandle, NodeHandle};
use crate::base::geometry::{finite, finite_vec2};
use crate::base::outbox::ReleaseFn;
use crate::base::{Handle, Rect, Result, color, ensure};
use crate::engine::{Engine, Shell};
use crate::scene::action::{Action, ActionPhase, Aim, Deed, Path, Property};
use crate::scene::scheduler::Queue;

/// A host's own action. `phase` is one of `HGE_ACTION_*`, and `t` runs from 0 to 1, or past them under an ease.
pub type ActionFn = Option<extern "C" fn(hge: *const Shell, node: NodeHandle, phase: u32, t: f32, user: *mut c_void)>;

pub(super) fn lend(engine: &mut Engine, action: Action) -> Result<Handle> {
    let handle = engine.graph.actions.insert(Rc::new(action))?;
    engine.autorelease(handle).map(|()| handle)
}

pub(super) fn timed(engine: &mut Engine, seconds: f32, deed: Deed) -> Result<Handle> {
    lend(engine, Action::doing(deed, not_negative(seconds, "seconds")?.into()))
}

fn change(engine: &mut Engine, seconds: f32, property: Property, aim: Aim, [x, y]: [f32; 2]) -> Result<Handle> {
    timed(engine, seconds, Deed::Change(property, aim, Vec4::from((finite_vec2(x, y)?, Vec2::ZERO))))
}

fn jump(engine: &mut Engine, seconds: f32, aim: Aim, [x, y, height]: [f32; 3], jumps: u32) -> Result<Handle> {
    finite([x, y, height])?;
    timed(engine, seconds, Deed::Travel(Path::Jump { end: Vec2::new(x, y), height, jumps }, aim))
}

fn bezier(engine: &mut Engine, seconds: f32, aim: Aim, coordinates: [f32; 6]) -> Result<Handle> {
    timed(engine, seconds, Deed::Travel(Path::Bezier(bytemuck::cast(finite(coordinates)?)), aim))
}

fn spline(engine: &mut Engine, seconds: f32, aim: Aim, points: &[Vec2], tension: f32) -> Result<Handle> {
    ensure!(points.len() >= 2, InvalidArgument, "a spline needs 2 points, not {}", points.len());
    timed(engine, seconds, Deed::Travel(Path::Spline { points: points.into(), tension: finite([tension])?[0] }, aim))
}

/// Starts an action on a node, which holds it until it is over. It takes its first step in the next frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_run_action(hge: Option<&Shell>, node: NodeHandle, action: ActionHandle) -> bool {
    enter(hge, |engine| engine.graph.run_action(node, action))
}

/// Stops the node's runs of `action`, or with 0 all its actions. None takes a further step, even in this frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_stop_action(hge: Option<&Shell>, node: NodeHandle, action: ActionHandle) -> bool {
    enter(hge, |engine| {
        engine.graph.node(node)?;
        let is_meant = |running| action == Handle::NONE || running == action;
        Ok(engine.graph.stop_tasks(node, |_, task| task.queue == Queue::Actions && is_meant(task.handle.get())))
    })
}

/// Stops the node's actions that have this tag.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_stop_actions_by_tag(hge: Option<&Shell>, node: NodeHandle, tag: i32) -> bool {
    enter(hge, |engine| {
        engine.graph.node(node)?;
        Ok(engine.graph.stop_tasks(node, |graph, task| graph.action_tag(task) == Some(tag)))
    })
}

/// One of the node's actions that has this tag; or 0, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_find_action(hge: Option<&Shell>, node: NodeHandle, tag: i32) -> ActionHandle {
    enter(hge, |engine| {
        let found = engine.graph.actions_of(node)?.find(|task| engine.graph.action_tag(task) == Some(tag));
        Ok(found.map_or(Handle::NONE, |task| task.handle.get()))
    })
}

/// How many actions the node is running.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_action_count(hge: Option<&Shell>, node: NodeHandle) -> u32 {
    enter(hge, |engine| Ok(engine.graph.actions_of(node)?.count() as u32))
}

/// Moves to a position. In 0 seconds, it places the node.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_move_to(hge: Option<&Shell>, seconds: f32, x: f32, y: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Position, Aim::To, [x, y]))
}

/// Moves by an offset.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_move_by(hge: Option<&Shell>, seconds: f32, x: f32, y: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Position, Aim::By, [x, y]))
}

/// Places the node at once.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_place(hge: Option<&Shell>, x: f32, y: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, 0.0, Property::Position, Aim::To, [x, y]))
}

/// Turns until the rotation is `angle`, however many turns that is.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_rotate_to(hge: Option<&Shell>, seconds: f32, angle: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Rotation, Aim::To, [angle; 2]))
}

/// Turns to face `angle`, by the shorter way round.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_turn_to(hge: Option<&Shell>, seconds: f32, angle: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Rotation, Aim::Nearest, [angle; 2]))
}

/// Turns by an angle.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_rotate_by(hge: Option<&Shell>, seconds: f32, angle: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Rotation, Aim::By, [angle; 2]))
}

/// Turns the x axis and the y axis by different angles.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_rotate_axes_by(hge: Option<&Shell>, seconds: f32, x: f32, y: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Rotation, Aim::By, [x, y]))
}

/// Scales to a scale.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_scale_to(hge: Option<&Shell>, seconds: f32, x: f32, y: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Scale, Aim::To, [x, y]))
}

/// Multiplies the scale.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_scale_by(hge: Option<&Shell>, seconds: f32, x: f32, y: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Scale, Aim::Times, [x, y]))
}

/// Skews to two angles.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_skew_to(hge: Option<&Shell>, seconds: f32, x: f32, y: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Skew, Aim::To, [x, y]))
}

/// Skews by two angles.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_skew_by(hge: Option<&Shell>, seconds: f32, x: f32, y: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Skew, Aim::By, [x, y]))
}

/// Hops to a position, `jumps` times, rising `height` on screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_jump_to(
    hge: Option<&Shell>,
    seconds: f32,
    x: f32,
    y: f32,
    height: f32,
    jumps: u32,
) -> ActionHandle {
    enter(hge, |engine| jump(engine, seconds, Aim::To, [x, y, height], jumps))
}

/// Hops by an offset, `jumps` times, rising `height` on screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_jump_by(
    hge: Option<&Shell>,
    seconds: f32,
    x: f32,
    y: f32,
    height: f32,
    jumps: u32,
) -> ActionHandle {
    enter(hge, |engine| jump(engine, seconds, Aim::By, [x, y, height], jumps))
}

/// Moves to (`x`, `y`) along a cubic Bezier curve with two control points.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_bezier_to(
    hge: Option<&Shell>,
    seconds: f32,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
    x: f32,
    y: f32,
) -> ActionHandle {
    enter(hge, |engine| bezier(engine, seconds, Aim::To, [x1, y1, x2, y2, x, y]))
}

/// As `hge_action_bezier_to`, with every point given from where the node starts.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_bezier_by(
    hge: Option<&Shell>,
    seconds: f32,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
    x: f32,
    y: f32,
) -> ActionHandle {
    enter(hge, |engine| bezier(engine, seconds, Aim::By, [x1, y1, x2, y2, x, y]))
}

/// Moves through `count` points, each an x and a y, from the first. A `tension` of 0 is a Catmull-Rom spline, and 1
/// goes straight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_action_spline_to(
    hge: Option<&Shell>,
    seconds: f32,
    coordinates: *const f32,
    count: usize,
    tension: f32,
) -> ActionHandle {
    // SAFETY: the caller's promise.
    enter(hge, |engine| spline(engine, seconds, Aim::To, unsafe { points(coordinates, count) }?, tension))
}

/// As `hge_action_spline_to`, with every point given from where the node starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_action_spline_by(
    hge: Option<&Shell>,
    seconds: f32,
    coordinates: *const f32,
    count: usize,
    tension: f32,
) -> ActionHandle {
    // SAFETY: the caller's promise.
    enter(hge, |engine| spline(engine, seconds, Aim::By, unsafe { points(coordinates, count) }?, tension))
}

/// Fades to an opacity. A fade to 0 and a fade to 1 are each other's reverse.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_fade_to(hge: Option<&Shell>, seconds: f32, opacity: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Opacity, Aim::To, [opacity; 2]))
}

/// Blends to a colour.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_tint_to(hge: Option<&Shell>, seconds: f32, color: u32) -> ActionHandle {
    enter(hge, |engine| timed(engine, seconds, Deed::Change(Property::Color, Aim::To, color::to_lanes(color))))
}

/// Adds to the colour's channels, each of which runs from 0 to 255.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_tint_by(
    hge: Option<&Shell>,
    seconds: f32,
    red: f32,
    green: f32,
    blue: f32,
) -> ActionHandle {
    enter(hge, |engine| {
        timed(engine, seconds, Deed::Change(Property::Color, Aim::By, finite([blue, green, red, 0.0])?.into()))
    })
}

/// Takes a progress node to a value.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_progress_to(hge: Option<&Shell>, seconds: f32, value: f32) -> ActionHandle {
    enter(hge, |engine| change(engine, seconds, Property::Progress, Aim::To, [value; 2]))
}

/// Hides and shows the node `count` times, and leaves it as it was, even when it is stopped.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_blink(hge: Option<&Shell>, seconds: f32, count: u32) -> ActionHandle {
    enter(hge, |engine| timed(engine, seconds, Deed::Blink(count)))
}

/// Shows the node.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_show(hge: Option<&Shell>) -> ActionHandle {
    enter(hge, |engine| timed(engine, 0.0, Deed::Show(Some(true))))
}

/// Hides the node.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_hide(hge: Option<&Shell>) -> ActionHandle {
    enter(hge, |engine| timed(engine, 0.0, Deed::Show(Some(false))))
}

/// Hides a node that is shown, and shows one that is hidden.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_toggle_visible(hge: Option<&Shell>) -> ActionHandle {
    enter(hge, |engine| timed(engine, 0.0, Deed::Show(None)))
}

/// Sets a sprite's flips.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_flip(hge: Option<&Shell>, x: Flag, y: Flag) -> ActionHandle {
    enter(hge, |engine| timed(engine, 0.0, Deed::Flip([x.is_set(), y.is_set()])))
}

/// Takes the node from its parent.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_remove(hge: Option<&Shell>) -> ActionHandle {
    enter(hge, |engine| timed(engine, 0.0, Deed::Remove))
}

/// Does nothing for a time.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_delay(hge: Option<&Shell>, seconds: f32) -> ActionHandle {
    enter(hge, |engine| timed(engine, seconds, Deed::Wait))
}

/// Plays an animation on a sprite.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_animate(hge: Option<&Shell>, animation: AnimationHandle) -> ActionHandle {
    enter(hge, |engine| {
        let animation = engine.graph.library.animations.get(animation)?.clone();
        lend(engine, Action::doing(Deed::Animate(animation.clone()), animation.duration()))
    })
}

/// Moves a layer, for ever, so that `target` is in the middle of the screen, as far as `bounds` in the layer's space
/// allow. `bounds` may be NULL. It does not hold the target.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_follow(hge: Option<&Shell>, target: NodeHandle, bounds: Option<&Rect>) -> ActionHandle {
    enter(hge, |engine| {
        engine.graph.node(target)?;
        lend(engine, Action::doing(Deed::Follow(target, optional_rect(bounds)?), f64::INFINITY))
    })
}

/// Calls `call` with the node.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_call(
    hge: Option<&Shell>,
    call: ObjectFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> ActionHandle {
    enter(hge, |engine| {
        required(call, "call")?;
        let call = required(hook(hge, engine, call, user, release), "call")?;
        timed(engine, 0.0, Deed::Call(call))
    })
}

/// An action of the host's own, which can be part of any other. `seconds` may be infinite.
#[unsafe(no_mangle)]
pub extern "C" fn hge_action_custom(
    hge: Option<&Shell>,
    seconds: f32,
    step: ActionFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> ActionHandle {
    enter(hge, |engine| {
        required(step, "step").and(not_negative(seconds.clamp(f32::MIN, f32::MAX), "seconds"))?;
        let step =
            callback(hge, engine, (step, user, release), |step, shell, (node, phase, t): (_, ActionPhase, _), user| {
                step(shell, node, phase as u32, t, user)
            });
        lend(engine, Action::doing(Deed::Custom(required(step, "step")?), seconds.into()))
    })
}
