//! Parents and children. A parent holds its children. They are drawn by z, and equals in the order of their adding.

use super::args::Text;
use super::entry::enter;
use super::object::NodeHandle;
use crate::base::error;
use crate::engine::Shell;

/// Adds `child` to `parent`, taking it from any other. A cycle is refused.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_add_child(hge: Option<&Shell>, parent: NodeHandle, child: NodeHandle) -> bool {
    enter(hge, |engine| engine.graph.add_child(parent, child))
}

/// Takes the node from its parent, if it has one. It is freed unless something else holds it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_remove_from_parent(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter(hge, |engine| engine.graph.remove_from_parent(node))
}

/// Removes every child.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_remove_children(hge: Option<&Shell>, parent: NodeHandle) -> bool {
    enter(hge, |engine| engine.graph.remove_children(parent))
}

/// The parent, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_parent(hge: Option<&Shell>, node: NodeHandle) -> NodeHandle {
    enter(hge, |engine| Ok(engine.graph.nodes.get(node)?.parent()))
}

/// How many children there are.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_child_count(hge: Option<&Shell>, parent: NodeHandle) -> u32 {
    enter(hge, |engine| Ok(engine.graph.nodes.get(parent)?.child_count() as u32))
}

/// The child at `index`, in drawing order.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_child(hge: Option<&Shell>, parent: NodeHandle, index: u32) -> NodeHandle {
    enter(hge, |engine| {
        let children = engine.graph.children(parent)?;
        children
            .get(index as usize)
            .copied()
            .ok_or_else(|| error!(InvalidArgument, "index {index} is past the {} children", children.len()))
    })
}

/// The first child with this tag, or 0, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_find_by_tag(hge: Option<&Shell>, parent: NodeHandle, tag: i32) -> NodeHandle {
    enter(hge, |engine| engine.graph.find_child(parent, |child| child.tag == tag))
}

/// The first child with this name, or 0, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_find_by_name(hge: Option<&Shell>, parent: NodeHandle, name: Text) -> NodeHandle {
    enter(hge, |engine| {
        name.required("name").and_then(|name| engine.graph.find_child(parent, |child| child.name() == name))
    })
}

/// Sets the order among siblings. A negative z is drawn behind the parent. It starts at 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_z(hge: Option<&Shell>, node: NodeHandle, z: i32) -> bool {
    enter(hge, |engine| engine.graph.set_z(node, z))
}

/// The z-order.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_z(hge: Option<&Shell>, node: NodeHandle) -> i32 {
    enter(hge, |engine| Ok(engine.graph.nodes.get(node)?.z()))
}
