//! Hooks: the host's functions on a node. A hook may change or free anything. The drawing state is restored after one.

use std::ffi::c_void;

use super::args::{ObjectFn, callback};
use super::entry::{enter, enter_session};
use super::object::NodeHandle;
use crate::base::Result;
use crate::base::outbox::ReleaseFn;
use crate::engine::{Engine, Shell};
use crate::scene::hooks::{HookCall, HookKind, check_mask};
use crate::scene::visit::{self, Step};

/// A node's hook. `call` lasts until it returns.
pub type HookFn = Option<extern "C" fn(hge: *const Shell, node: NodeHandle, call: *const HookCall, user: *mut c_void)>;

fn set_plain_hook(
    hge: Option<&Shell>,
    engine: &mut Engine,
    node: NodeHandle,
    kind: HookKind,
    function: (ObjectFn, *mut c_void, ReleaseFn),
) -> Result {
    engine.graph.node(node)?;
    let hook = callback(hge, engine, function, |function, shell, (node, _), user| function(shell, node, user));
    Ok(engine.graph.edit(node)?.set_hook(kind as u32, hook))
}

/// Makes `hook` the node's for each kind in `mask`, a sum of `HGE_HOOK_*`, or with NULL removes those.
/// The `hge_node_set_*` calls never run a hook, so one that stands in for an action's setting can use them.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_hook(
    hge: Option<&Shell>,
    node: NodeHandle,
    mask: u32,
    hook: HookFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        engine.graph.node(node).and(check_mask(mask))?;
        let hook = callback(hge, engine, (hook, user, release), |hook, shell, (node, call), user| {
            hook(shell, node, &call, user)
        });
        Ok(engine.graph.edit(node)?.set_hook(mask, hook))
    })
}

/// Makes `draw` run in place of the node's own drawing, in the node's space, after its children of negative z and
/// before the rest. NULL removes the hook.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_draw_hook(
    hge: Option<&Shell>,
    node: NodeHandle,
    draw: ObjectFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| set_plain_hook(hge, engine, node, HookKind::Draw, (draw, user, release)))
}

/// Makes `visit` run in place of drawing the node and everything under it, in the parent's space.
/// NULL removes the hook.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_visit_hook(
    hge: Option<&Shell>,
    node: NodeHandle,
    visit: ObjectFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| set_plain_hook(hge, engine, node, HookKind::Visit, (visit, user, release)))
}

/// Draws the node and everything under it, with the current space as its parent's.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_visit(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter_session(hge, |session| visit::visit(session, node, Step::VisitHook))
}

/// As `hge_node_visit`, without the node's own visit hook. For calling from that hook.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_visit_default(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter_session(hge, |session| visit::visit(session, node, Step::TransformHook))
}

/// Draws what the node itself shows, in the current space. For calling from its draw hook.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_draw_default(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter_session(hge, |session| visit::draw_content(session, node))
}
