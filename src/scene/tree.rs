//! Parents and children, their order, and the objects that nodes keep alive.

use foldhash::HashSet;

use super::Graph;
use super::node::special;
use crate::base::pool::Counts;
use crate::base::{Handle, Kind, Result, ensure};

impl Graph {
    #[inline]
    pub(super) fn check_adoption(&self, parent: Handle, child: Handle) -> Result {
        self.node(parent)?;
        ensure!(!self.node(child)?.is_root, InvalidArgument, "the director holds the node, so it cannot be a child");
        ensure!(
            !self.holds(child, parent),
            InvalidArgument,
            "the child is, or holds, the parent: that would be a cycle"
        );
        Ok(())
    }

    /// Gives a parent to a node that has none, and tells nobody.
    #[inline(always)]
    pub fn link(&mut self, parent: Handle, child: Handle) -> Result {
        self.nodes.hold(child).map(|()| self.append(parent, child))
    }

    #[inline]
    pub(super) fn unlink(&mut self, parent: Handle, child: Handle) {
        self.unlist(parent, child);
        self.orphan(child);
        self.outbox.let_go(child);
    }

    #[inline]
    pub(super) fn orphan(&mut self, child: Handle) {
        let node = &mut self.nodes[child];
        (node.parent, node.special) = (Handle::NONE, node.special & !(special::STENCIL | special::FLOATS));
        if node.adjustment().is_some() {
            node.adjustment_mut().shift = glam::Vec2::ZERO;
        }
        self.removals += 1;
    }

    #[inline(always)]
    fn append(&mut self, parent: Handle, child: Handle) {
        if self.enlist(parent, child) & special::WATCHED != 0 {
            self.note(child, 0);
            self.note(parent, special::REGROUPED);
        }
        self.mark_changed(parent);
    }

    #[inline]
    fn unlist(&mut self, parent: Handle, child: Handle) {
        self.mark_changed(parent);
        self.note(parent, special::REGROUPED);
        self.strike_off(parent, child);
    }

    /// Sets the z-order. A node whose z changes goes after the siblings that already have that z.
    pub fn set_z(&mut self, handle: Handle, z: i32) -> Result {
        let node = self.nodes.get_mut(handle)?;
        if let (true, Some(parent)) = (node.z != z, node.parent.some()) {
            self.unlist(parent, handle);
            self.nodes[handle].z = z;
            self.append(parent, handle);
        } else {
            node.z = z;
        }
        Ok(())
    }

    /// Puts a node after its siblings of the same z.
    pub fn raise(&mut self, handle: Handle) {
        if let Some(parent) = self.find(handle).and_then(|node| node.parent.some()) {
            self.unlist(parent, handle);
            self.append(parent, handle);
        }
    }

    /// The first node in drawing order that is called `name`, at or under `root`; or none.
    pub fn find_descendant(&mut self, root: Handle, name: &str) -> Result<Handle> {
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop() {
            if self.node(node)?.name() == name {
                return Ok(node);
            }
            waiting.extend(self.children(node)?.iter().rev());
        }
        Ok(Handle::NONE)
    }

    /// `node` and the nodes above it, nearest first.
    pub fn ancestors(&self, node: Handle) -> impl Iterator<Item = Handle> {
        std::iter::successors(node.some(), |node| self.nodes[*node].parent.some())
    }

    /// Whether `holder` is `node`, or keeps it alive through children and user objects.
    #[inline]
    fn holds(&self, holder: Handle, node: Handle) -> bool {
        let held_by_it = &self.nodes[holder];
        if holder == node || held_by_it.child_count() == 0 && held_by_it.user_object().kind() != Kind::Node {
            return holder == node;
        }
        if self.keepers.is_empty() {
            return self.ancestors(node).any(|ancestor| ancestor == holder);
        }
        let (mut seen, mut waiting) = (HashSet::default(), vec![node]);
        while let Some(start) = waiting.pop() {
            for ancestor in self.ancestors(start).take_while(|ancestor| seen.insert(*ancestor)) {
                waiting.extend(self.keepers.get(&ancestor).into_iter().flatten());
            }
        }
        seen.contains(&holder)
    }

    /// Makes `node` keep `object`, of any kind or none, which the caller has already held for it.
    pub fn set_user_object(&mut self, node: Handle, object: Handle) -> Result {
        self.nodes.get(node)?;
        if object.kind() == Kind::Node {
            ensure!(
                !self.holds(object, node),
                InvalidArgument,
                "the object is, or holds, the node: that would be a cycle"
            );
            self.keepers.entry(object).or_default().push(node);
        }
        let old = std::mem::replace(&mut self.nodes[node].extras_mut().user_object, object);
        self.drop_user_object(node, old);
        Ok(())
    }

    #[inline]
    pub(super) fn drop_user_object(&mut self, node: Handle, object: Handle) {
        if object.kind() == Kind::Node
            && let Some(keepers) = self.keepers.get_mut(&object)
        {
            keepers.iter().rposition(|keeper| *keeper == node).map(|at| keepers.swap_remove(at));
            if keepers.is_empty() {
                self.keepers.remove(&object);
            }
        }
        self.outbox.let_go(object);
    }
}
