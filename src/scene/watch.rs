//! What a layer above needs in order to arrange nodes: a list of those that have changed, and ways to place them.

use glam::Vec2;

use super::node::special;
use super::{Graph, Node};
use crate::base::Handle;

/// A watched node that has been edited, added, or started or stopped running.
pub struct Change {
    pub node: Handle,
    /// Its children or their order have changed.
    pub regrouped: bool,
    /// It has stopped running, if only for a moment.
    pub left: bool,
}

impl Node {
    pub fn watched(mut self) -> Self {
        // A node with a family never takes the short way through `Graph::edit`.
        self.family.get_or_insert_default();
        self.special |= special::WATCHED;
        self
    }

    pub fn floats(&self) -> bool {
        self.special & special::FLOATS != 0
    }

    /// Sets the size that was worked out, and not the one that is wanted.
    pub fn set_arranged_size(&mut self, size: Vec2) {
        self.size = size;
    }
}

impl Graph {
    #[inline(always)]
    pub(super) fn note(&mut self, handle: Handle, why: u32) {
        if let Some(node) = self.nodes.find_mut(handle).filter(|node| node.special & special::WATCHED != 0) {
            self.noted.extend((node.special & special::NOTED == 0).then_some(handle));
            node.special |= special::NOTED | why;
        }
    }

    pub fn note_all(&mut self) {
        self.nodes.handles().collect::<Vec<_>>().into_iter().for_each(|node| self.note(node, 0));
    }

    /// Lists the nearest watched nodes under `root`.
    pub fn note_under(&mut self, root: Handle) {
        let mut waiting: Vec<_> = self.find(root).into_iter().flat_map(Node::children).collect();
        while let Some(handle) = waiting.pop() {
            match &self.nodes[handle] {
                node if node.special & special::WATCHED == 0 => waiting.extend(node.children()),
                _ => self.note(handle, 0),
            }
        }
    }

    #[inline]
    pub fn has_changes(&self) -> bool {
        !self.noted.is_empty()
    }

    pub fn next_change(&mut self) -> Option<Change> {
        loop {
            let handle = self.noted.pop_front()?;
            if let Some(node) = self.nodes.find_mut(handle) {
                let why = node.special;
                node.special &= !(special::NOTED | special::REGROUPED | special::LEFT);
                return Some(Change {
                    node: handle,
                    regrouped: why & special::REGROUPED != 0,
                    left: why & special::LEFT != 0,
                });
            }
        }
    }

    /// A node, for a change that neither shows nor is listed.
    #[inline]
    pub fn unseen(&mut self, node: Handle) -> Option<&mut Node> {
        self.nodes.find_mut(node)
    }

    /// Has a node drawn afresh, without listing it.
    pub fn redraw(&mut self, node: Handle) {
        self.mark_changed(node);
    }

    /// Makes a node that has a parent be drawn over everything else, the latest on top; or as a child again.
    pub fn set_floating(&mut self, handle: Handle, floats: bool) {
        self.floating.retain(|other| *other != handle && self.nodes.find(*other).is_some_and(Node::floats));
        if let Some(node) = self.find_to_edit(handle) {
            node.special = node.special & !special::FLOATS | if floats { special::FLOATS } else { 0 };
            self.floating.extend(floats.then_some(handle));
        }
    }
}
