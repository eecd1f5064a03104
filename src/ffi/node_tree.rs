//! Parents and children. A parent holds its children. They are drawn by z, and equals in the order of their adding.

use std::ffi::c_char;

use super::args::{Text, put_text};
use super::entry::{enter, enter_session};
use super::object::NodeHandle;
use crate::base::error;
use crate::base::geometry::finite_vec2;
use crate::engine::Shell;
use crate::scene::family::Key;
use crate::scene::{Node, lifecycle};

/// Adds `child` to `parent`, taking it from any other. A cycle is refused.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_add_child(hge: Option<&Shell>, parent: NodeHandle, child: NodeHandle) -> bool {
    enter_session(hge, |session| lifecycle::add_child(session, parent, child))
}

/// Takes the node from its parent, if it has one. It is freed unless something else holds it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_remove_from_parent(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter_session(hge, |session| lifecycle::remove_from_parent(session, node))
}

/// Removes every child.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_remove_children(hge: Option<&Shell>, parent: NodeHandle) -> bool {
    enter_session(hge, |session| lifecycle::remove_children(session, parent))
}

/// The parent, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_parent(hge: Option<&Shell>, node: NodeHandle) -> NodeHandle {
    enter(hge, |engine| Ok(engine.graph.node(node)?.parent()))
}

/// How many children there are.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_child_count(hge: Option<&Shell>, parent: NodeHandle) -> u32 {
    enter(hge, |engine| Ok(engine.graph.node(parent)?.child_count() as u32))
}

/// The child at `index`, in drawing order.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_child(hge: Option<&Shell>, parent: NodeHandle, index: u32) -> NodeHandle {
    enter(hge, |engine| {
        let count = engine.graph.node(parent)?.child_count();
        let child = engine.graph.child_at(parent, index as usize)?;
        child.ok_or_else(|| error!(InvalidArgument, "index {index} is past the {count} children"))
    })
}

/// The first child with this tag, or 0, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_find_by_tag(hge: Option<&Shell>, parent: NodeHandle, tag: i32) -> NodeHandle {
    enter(hge, |engine| engine.graph.find_child(parent, Key::Tag(tag)))
}

/// The first child with this name, or 0, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_find_by_name(hge: Option<&Shell>, parent: NodeHandle, name: Text) -> NodeHandle {
    enter(hge, |engine| name.required("name").and_then(|name| engine.graph.find_child(parent, Key::Name(name))))
}

/// Sets the order among siblings. A negative z is drawn behind the parent. It starts at 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_z(hge: Option<&Shell>, node: NodeHandle, z: i32) -> bool {
    enter(hge, |engine| engine.graph.set_z(node, z))
}

/// The z-order.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_z(hge: Option<&Shell>, node: NodeHandle) -> i32 {
    enter(hge, |engine| Ok(engine.graph.node(node)?.z()))
}

/// The node drawn last at a point of the screen, of `root` and those under it; or 0, which is no failure.
/// It counts by rectangles, and leaves out what is hidden or clipped away, and plain nodes, layers and scenes.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_pick(hge: Option<&Shell>, root: NodeHandle, x: f32, y: f32) -> NodeHandle {
    let shows = |node: &Node| !matches!(node.kind(), "node" | "layer" | "scene" | "camera");
    enter(hge, |engine| engine.graph.pick(root, finite_vec2(x, y)?, shows))
}

/// Copies the node's kind, as a saved tree names it, into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_node_get_kind(
    hge: Option<&Shell>,
    node: NodeHandle,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe { put_text(engine.graph.node(node)?.kind(), buffer, capacity) })
}
