//! The tree of nodes, in which any node can hold any other.
//!
//! Nothing here recurses, so depth is limited only by memory, and no chain of held nodes ever forms a cycle.

mod node;
mod space;
mod sprite;
mod tree;
mod visit;

use std::rc::Rc;

use foldhash::HashMap;
use glam::Vec2;

use crate::base::handle::EngineTag;
use crate::base::pool::Counts;
use crate::base::{Handle, Kind, Outbox, Pool, Result};
pub use node::{Content, Node, Sprite};
pub use visit::Visit;

pub struct Graph {
    pub nodes: Pool<Node>,
    /// The size of the screen in design units.
    pub screen: Vec2,
    /// The scene that the director runs. Held.
    running: Handle,
    /// For each node that is some node's user object, those nodes.
    keepers: HashMap<Handle, Vec<Handle>>,
    /// Counts the times that a node has left its parent or been freed, so that a visit can tell whether a hook did so.
    removals: u64,
    /// Finished visits, kept for their memory.
    spare_visits: Vec<Visit>,
    outbox: Rc<Outbox>,
}

impl Graph {
    pub fn new(tag: &EngineTag, outbox: &Rc<Outbox>) -> Self {
        Self {
            nodes: Pool::new(Kind::Node, tag),
            screen: Vec2::ZERO,
            running: Handle::NONE,
            keepers: HashMap::default(),
            removals: 0,
            spare_visits: Vec::new(),
            outbox: outbox.clone(),
        }
    }

    pub fn running_scene(&self) -> Handle {
        self.running
    }

    /// Makes `scene` the one that the director draws, or none.
    pub fn run(&mut self, scene: Handle) -> Result {
        if scene != Handle::NONE {
            self.nodes.hold(scene)?;
        }
        self.outbox.let_go(std::mem::replace(&mut self.running, scene));
        Ok(())
    }

    pub fn let_go(&mut self, handle: Handle) {
        let Some(node) = self.nodes.let_go(handle) else { return };
        self.removals += 1;
        if let Content::Sprite(sprite) = &node.content {
            self.outbox.let_go(sprite.texture);
        }
        // The outbox frees the last first, and release notices should come in the children's order.
        for child in node.children().rev() {
            self.nodes[child].parent = Handle::NONE;
            self.outbox.let_go(child);
        }
        self.drop_user_object(handle, node.user_object());
    }
}
