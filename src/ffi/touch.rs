//! Touch listeners, for fingers and the mouse's left button. `hge_frame_begin` calls them before it steps the scene.

use std::ffi::c_void;

use super::args::{Flag, callback, required};
use super::entry::enter;
use super::object::{NodeHandle, TaskHandle};
use crate::base::ensure;
use crate::base::outbox::ReleaseFn;
use crate::engine::Shell;
use crate::scene::scheduler::Job;
use crate::scene::touch::{ListenFlag, Listener, Touch};

/// Returns true from `HGE_TOUCH_BEGAN` to claim the touch. `touch` lasts until it returns.
pub type TouchFn =
    Option<extern "C" fn(hge: *const Shell, node: NodeHandle, touch: *const Touch, user: *mut c_void) -> Flag>;

/// Offers `listener` the touches that begin in the rectangle of `node`, or with 0 anywhere. They are offered by
/// priority, lowest first; then to the node drawn on top; then to the latest listener. One that claims a touch gets
/// the rest of it, and hides it from the others. `flags` is a sum of `HGE_LISTEN_*`. `hge_task_cancel` ends it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_touch_listen(
    hge: Option<&Shell>,
    node: NodeHandle,
    priority: i32,
    flags: u32,
    listener: TouchFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> TaskHandle {
    enter(hge, |engine| {
        node.some().map(|node| engine.graph.node(node)).transpose()?;
        ensure!(flags < 2 * ListenFlag::Hover as u32, InvalidArgument, "{flags} is not a sum of HGE_LISTEN_*");
        required(listener, "listener")?;
        let callback = callback(hge, engine, (listener, user, release), |listener, shell, (node, touch), user| {
            listener(shell, node, &touch, user).is_set()
        });
        engine.graph.start_task(
            node,
            priority,
            0.0,
            Job::Touch(Listener { flags, callback: required(callback, "listener")? }),
        )
    })
}
