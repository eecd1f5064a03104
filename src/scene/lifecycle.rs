//! Entering and leaving what is running, and the changes to the tree that cause it.
//!
//! Whatever hooks do meanwhile, a node's enters and exits alternate, and in the end it runs exactly if its parent does.

use super::hooks::{HookKind, notify};
use super::node::special;
use super::{Graph, Node, Stage};
use crate::base::{Handle, Held, Result, ensure};

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Out,
    Entered,
    Shown,
    Leaving,
}

impl Phase {
    /// The phase that an event leads to, unless it means nothing in this one.
    #[inline]
    fn after(self, event: HookKind) -> Option<Self> {
        match (event, self) {
            (HookKind::Enter, Self::Out) => Some(Self::Entered),
            (HookKind::Enter, _) | (_, Self::Out) => None,
            (HookKind::EnterDone, Self::Entered) => Some(Self::Shown),
            (HookKind::ExitBegin, Self::Entered | Self::Shown) => Some(Self::Leaving),
            (HookKind::EnterDone | HookKind::ExitBegin, _) => None,
            (HookKind::Exit, _) => Some(Self::Out),
            _ => Some(self),
        }
    }

    /// Whether the child of a parent in this phase should get an event.
    #[inline]
    fn passes_on(self, event: HookKind) -> bool {
        match event {
            HookKind::EnterDone => self == Self::Shown,
            HookKind::ExitBegin => self == Self::Leaving,
            HookKind::Exit => self == Self::Out,
            _ => self != Self::Out,
        }
    }
}

impl Node {
    /// Its phase can change without anyone's being told.
    #[inline]
    fn is_quiet_leaf(&self) -> bool {
        self.special & (HookKind::Background as u32 - 1) == 0 && self.child_count() == 0
    }
}

impl Graph {
    #[inline]
    fn set_phase(&mut self, node: Handle, phase: Phase) {
        let changed = &mut self.nodes[node];
        changed.phase = phase;
        if changed.special & special::WATCHED != 0 {
            self.note(node, if phase == Phase::Out { special::LEFT } else { 0 });
        }
        if phase == Phase::Out {
            self.touches.forget(node);
        }
    }

    /// Removes the last children for as long as nobody needs to be told.
    fn remove_quiet_children(&mut self, parent: Handle) -> Result {
        self.children(parent)?;
        self.note(parent, special::REGROUPED);
        let Some(mut family) = self.edit(parent)?.family.take() else { return Ok(()) };
        while let Some(child) = family.pop_if(|child| self.nodes[*child].is_quiet_leaf()) {
            self.set_phase(child, Phase::Out);
            self.orphan(child);
            self.let_go(child);
        }
        Ok(self.nodes[parent].family = Some(family))
    }

    /// Applies an event to one node, and lines its children up. Says whether the event meant anything to it.
    fn apply_event(&mut self, node: Handle, event: HookKind, waiting: &mut Vec<Held>) -> Result<bool> {
        let Some(phase) = self.node(node)?.phase.after(event) else { return Ok(false) };
        self.set_phase(node, phase);
        for at in (0..self.children(node)?.len()).rev() {
            waiting.push(self.hold(self.nodes[node].child_slots()[at])?);
        }
        Ok(true)
    }
}

/// Sends an event to `root`, which the caller holds, and down its tree: parents first, siblings in drawing order.
pub fn announce(stage: &mut impl Stage, root: Handle, event: HookKind) -> Result {
    let mut waiting = Vec::new();
    if !stage.graph().apply_event(root, event, &mut waiting)? {
        return Ok(());
    }
    // A hook that cannot be called does not keep the rest of the tree from following.
    let mut outcome = notify(stage, root, event.call());
    while let Some(held) = waiting.pop() {
        let (graph, node) = (stage.graph(), held.handle());
        let Node { parent, is_root, .. } = graph.nodes[node];
        let above = graph.find(parent).map_or(Phase::Out, |parent| parent.phase);
        if !is_root && above.passes_on(event) && graph.apply_event(node, event, &mut waiting)? {
            outcome = outcome.and(notify(stage, node, event.call()));
        }
    }
    outcome
}

/// Adds `child` after its siblings of the same z. A child that has a parent moves.
#[inline]
pub fn add_child(stage: &mut impl Stage, parent: Handle, child: Handle) -> Result {
    let graph = stage.graph();
    let (above, node) = (graph.node(parent)?, graph.node(child)?);
    // Such a node can be in no cycle.
    let holds_nothing = node.family.is_none() && node.extras.is_none() && !node.is_root && child != parent;
    if !holds_nothing {
        graph.check_adoption(parent, child)?;
    }
    if node.parent == Handle::NONE
        && !node.is_running()
        && node.is_quiet_leaf()
        && !above.has_hook(HookKind::ChildAdded)
    {
        graph.nodes[child].phase = above.phase;
        return graph.link(parent, child);
    }
    add_with_hooks(stage, parent, child)
}

fn add_with_hooks(stage: &mut impl Stage, parent: Handle, child: Handle) -> Result {
    let _held = (stage.graph().hold(parent)?, stage.graph().hold(child)?);
    remove_from_parent(stage, child)?;
    let graph = stage.graph();
    ensure!(graph.nodes[child].parent == Handle::NONE, InvalidState, "a hook has given the child another parent");
    graph.check_adoption(parent, child)?;
    graph.link(parent, child)?;
    let mut outcome = notify(stage, parent, HookKind::ChildAdded.with_other(child));
    for event in [HookKind::Enter, HookKind::EnterDone, HookKind::ExitBegin, HookKind::Exit] {
        let nodes = &stage.graph().nodes;
        if nodes[child].parent == parent && nodes[parent].phase.passes_on(event) {
            outcome = outcome.and(announce(stage, child, event));
        }
    }
    outcome
}

#[inline]
pub fn remove_from_parent(stage: &mut impl Stage, child: Handle) -> Result {
    let graph = stage.graph();
    let node = graph.node(child)?;
    let Some(parent) = node.parent.some() else { return Ok(()) };
    if node.is_quiet_leaf() && !graph.nodes[parent].has_hook(HookKind::ChildRemoved) {
        graph.set_phase(child, Phase::Out);
        graph.unlink(parent, child);
        return Ok(());
    }
    remove_with_hooks(stage, parent, child)
}

fn remove_with_hooks(stage: &mut impl Stage, parent: Handle, child: Handle) -> Result {
    let _held = (stage.graph().hold(parent)?, stage.graph().hold(child)?);
    let mut outcome = Ok(());
    for event in [HookKind::ExitBegin, HookKind::Exit] {
        if stage.graph().nodes[child].parent == parent {
            outcome = outcome.and(announce(stage, child, event));
        }
    }
    // A hook may have moved the node, or put it back.
    let graph = stage.graph();
    if graph.nodes[child].parent == parent && !graph.nodes[child].is_running() {
        graph.unlink(parent, child);
        outcome = outcome.and(notify(stage, parent, HookKind::ChildRemoved.with_other(child)));
    }
    outcome
}

/// Removes the children that there are now, the last first.
pub fn remove_children(stage: &mut impl Stage, parent: Handle) -> Result {
    let graph = stage.graph();
    if !graph.node(parent)?.has_hook(HookKind::ChildRemoved) {
        graph.remove_quiet_children(parent)?;
    }
    for child in graph.children(parent)?.to_vec().into_iter().rev() {
        if stage.graph().find(child).is_some_and(|child| child.parent == parent) {
            remove_from_parent(stage, child)?;
        }
    }
    Ok(())
}
