//! Trees of nodes as XML. What nodes are and look like is kept; actions, timers, hooks, shaders and user data are not.

use std::path::Path;

use super::args::Text;
use super::entry::enter;
use super::object::NodeHandle;
use crate::engine::Shell;

/// Saves a node and everything under it at `path`, which is relative to the working folder.
/// A failure leaves the file that was there.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_save(hge: Option<&Shell>, node: NodeHandle, path: Text) -> bool {
    enter(hge, |engine| {
        engine.with_archive("", |graph, archive| graph.save(archive, node, Path::new(path.required("path")?)))
    })
}

/// Loads a saved tree, and the files that it names.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_load(hge: Option<&Shell>, name: Text) -> NodeHandle {
    enter(hge, |engine| {
        let name = name.required("name")?;
        engine.with_archive(name, |graph, archive| graph.load(archive, name, None))
    })
}

/// As `hge_node_load`, for only the first node called `part` and what is under it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_load_part(hge: Option<&Shell>, name: Text, part: Text) -> NodeHandle {
    enter(hge, |engine| {
        let (name, part) = (name.required("name")?, part.required("part")?);
        engine.with_archive(name, |graph, archive| graph.load(archive, name, Some(part)))
    })
}
