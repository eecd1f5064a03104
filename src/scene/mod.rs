//! The tree of nodes, in which any node can hold any other, and everything that moves it.
//!
//! Walking the tree never recurses, so depth is limited only by memory, and no chain of held nodes forms a cycle.
//! Code that may run the host's takes a `Stage`, and checks again whatever it knew before the call.

pub mod action;
pub mod archive;
pub mod camera;
pub mod curve;
pub mod director;
pub mod dressing;
pub mod effect;
pub mod family;
pub mod hooks;
pub mod lifecycle;
mod node;
pub mod particles;
pub mod scheduler;
pub mod sheet;
mod space;
mod sprite;
pub mod tilemap;
pub mod touch;
pub mod transition;
mod tree;
pub mod visit;
pub mod visual;
pub mod watch;

use std::collections::VecDeque;
use std::rc::Rc;

use foldhash::HashMap;
use glam::Vec2;
use oorandom::Rand32;

use crate::base::handle::EngineTag;
use crate::base::pool::Counts;
use crate::base::{Handle, Held, Host, Kind, Outbox, Pool, Result};
use crate::draw::Gfx;
use crate::text::Typesetter;
pub use node::{Content, Node};
pub use sprite::Sprite;

/// The engine as the scene sees it. Nothing that it has lent can be alive across `call`.
pub trait Stage {
    fn parts(&mut self) -> (&mut Graph, &mut Gfx, &mut Typesetter);
    fn call<T>(&mut self, call: impl FnOnce(&mut Host) -> T) -> Result<T>;
    /// Brings up to date whatever watches nodes. It comes before a tree is drawn.
    fn prepare(&mut self) -> Result;

    #[inline(always)]
    fn graph(&mut self) -> &mut Graph {
        self.parts().0
    }

    #[inline(always)]
    fn gfx(&mut self) -> &mut Gfx {
        self.parts().1
    }
}

pub struct Graph {
    /// Change a node through `edit`, so that no stale picture of it is drawn.
    nodes: Pool<Node>,
    /// The size of the screen in design units.
    pub screen: Vec2,
    pub director: director::Director,
    pub scheduler: scheduler::Scheduler,
    pub library: sheet::Library,
    pub actions: Pool<Rc<action::Action>>,
    pub presets: particles::Presets,
    /// Each makes a node of a kind that a layer above has added.
    pub kinds: HashMap<String, Box<dyn Fn() -> Node>>,
    /// Nodes that are drawn over everything, in their parents' spaces. Weak.
    floating: Vec<Handle>,
    /// The watched nodes that have changed.
    noted: VecDeque<Handle>,
    touches: touch::Touches,
    /// Apart from the game's, so that adding an effect does not change what else happens.
    random: Rand32,
    /// For each node that is some node's user object, those nodes.
    keepers: HashMap<Handle, Vec<Handle>>,
    /// Counts the times that a node has left its parent or been freed, so that a visit can tell whether a hook did so.
    removals: u64,
    /// A node that is known to be marked as changed, which saves looking for each of its children.
    last_marked: Handle,
    /// Room for sorting children in.
    sorting: Vec<(i64, Handle)>,
    visits: visit::Visits,
    outbox: Rc<Outbox>,
}

impl Graph {
    pub fn new(tag: &EngineTag, outbox: &Rc<Outbox>, seed: u64) -> Self {
        Self {
            nodes: Pool::new(Kind::Node, tag),
            screen: Vec2::ZERO,
            director: Default::default(),
            scheduler: scheduler::Scheduler::new(tag),
            library: sheet::Library::new(tag, outbox),
            actions: Pool::new(Kind::Action, tag),
            presets: Default::default(),
            kinds: HashMap::default(),
            floating: Vec::new(),
            noted: VecDeque::new(),
            touches: Default::default(),
            random: Rand32::new(!seed),
            keepers: HashMap::default(),
            removals: 0,
            last_marked: Handle::NONE,
            sorting: Vec::new(),
            visits: Default::default(),
            outbox: outbox.clone(),
        }
    }

    /// For counting references.
    #[inline]
    pub fn pool(&mut self) -> &mut Pool<Node> {
        &mut self.nodes
    }

    pub fn object_count(&self) -> usize {
        self.nodes.count() + self.actions.count() + self.scheduler.tasks.count() + self.library.object_count()
    }

    #[inline]
    pub fn create(&mut self, node: Node) -> Result<Handle> {
        self.nodes.insert(node)
    }

    #[inline]
    pub fn node(&self, node: Handle) -> Result<&Node> {
        self.nodes.get(node)
    }

    #[inline]
    pub fn find(&self, node: Handle) -> Option<&Node> {
        self.nodes.find(node)
    }

    /// A node that is about to look different.
    #[inline(always)]
    pub fn edit(&mut self, node: Handle) -> Result<&mut Node> {
        self.node(node)?;
        Ok(self.find_to_edit(node).expect("the node has just been found"))
    }

    #[inline(always)]
    fn find_to_edit(&mut self, handle: Handle) -> Option<&mut Node> {
        let node = self.nodes.find(handle)?;
        if node.family.is_some() || node.parent != self.last_marked && node.parent != Handle::NONE {
            self.mark_with_parent(handle);
        }
        self.nodes.find_mut(handle)
    }

    #[inline(never)]
    fn mark_with_parent(&mut self, handle: Handle) {
        let node = &mut self.nodes[handle];
        node.family.iter_mut().for_each(|family| family.changed = true);
        let parent = node.parent;
        self.note(handle, 0);
        self.mark_changed(parent);
    }

    /// Notes that something under `parent` looks different. Above a node that is already marked, all are.
    #[inline(always)]
    fn mark_changed(&mut self, mut parent: Handle) {
        if std::mem::replace(&mut self.last_marked, parent) == parent {
            return;
        }
        while let Some(Node { family: Some(family), parent: above, .. }) = self.nodes.find_mut(parent)
            && !family.changed
        {
            (family.changed, parent) = (true, *above);
        }
    }

    /// Adds a node that only the library holds so far.
    pub fn own(&mut self, node: Node) -> Result<Held> {
        let handle = self.create_visual(node)?;
        let held = self.hold(handle)?;
        self.nodes.take_over(handle)?;
        self.nodes.let_go(handle);
        Ok(held)
    }

    /// Hands a node over to the host.
    pub fn give(&mut self, node: Held) -> Result<Handle> {
        self.nodes.retain(node.handle()).map(|()| node.handle())
    }

    pub fn hold(&mut self, node: Handle) -> Result<Held> {
        Held::new(&mut self.nodes, node, &self.outbox)
    }

    #[inline(always)]
    pub fn let_go(&mut self, handle: Handle) {
        let empty = |place: &mut Option<Node>| {
            let left = place.as_mut().map(|node| (node.family.take(), node.has_tasks, node.user_object()));
            *place = None;
            left
        };
        let Some(Some((family, has_tasks, user_object))) = self.nodes.let_go_with(handle, empty) else { return };
        self.removals += 1;
        // The outbox frees the last first, and release notices should come in the children's order.
        for child in family.iter().flat_map(|family| family.children.iter().rev()).filter_map(|child| child.some()) {
            self.nodes[child].parent = Handle::NONE;
            self.outbox.let_go(child);
        }
        if has_tasks {
            self.stop_tasks(handle, |_, _| true);
        }
        if user_object != Handle::NONE {
            self.drop_user_object(handle, user_object);
        }
    }
}
