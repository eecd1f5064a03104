//! Drawing a tree. A visit runs until it reaches a hook, hands that to its caller, and is resumed.
//!
//! It works from a snapshot of each node's children, so a hook can change the tree in any way. A node that has been
//! removed is not drawn, and one added to a parent that is already being drawn waits for the next visit.

use glam::Affine2;

use super::{Content, Graph, Node};
use crate::base::{Handle, Hook, Result, color};
use crate::draw::Gfx;

/// What a node's children inherit.
#[derive(Clone, Copy)]
struct Level {
    transform: Affine2,
    y_up: bool,
    tint: Tint,
    /// None for the level above the root.
    node: Handle,
}

#[derive(Clone, Copy)]
struct Tint {
    color: u32,
    opacity: f32,
}

impl Tint {
    #[inline]
    fn with(self, node: &Node) -> Self {
        Self { color: color::modulate(node.color, self.color), opacity: node.opacity * self.opacity }
    }

    /// The part of a node's own tint that it passes down.
    fn passed_on(self, node: &Node) -> Self {
        Self {
            color: if node.cascades_color { self.color } else { color::WHITE },
            opacity: if node.cascades_opacity { self.opacity } else { 1.0 },
        }
    }

    #[inline]
    fn packed(self) -> u32 {
        let alpha = ((self.color >> 24) as f32 * self.opacity + 0.5) as u32;
        alpha << 24 | self.color & color::RGB
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Visit,
    VisitWithoutHook,
    /// The node's own drawing, which comes between its children of negative z and the rest.
    Draw,
}

#[derive(Clone, Copy)]
struct Step {
    node: Handle,
    /// The parent's level, or for `Draw` the node's own.
    level: u32,
    action: Action,
}

#[derive(Default)]
pub struct Visit {
    levels: Vec<Level>,
    /// The next step is last.
    steps: Vec<Step>,
    removals: u64,
}

/// A hook that the caller must run, in the space that is given, before it resumes the visit.
pub struct HookCall {
    pub hook: Hook,
    pub node: Handle,
    pub transform: Affine2,
    pub y_up: bool,
}

fn draw_content(graph: &Graph, gfx: &mut Gfx, node: &Node, transform: &Affine2, y_up: bool, tint: Tint) -> Result {
    match &node.content {
        Content::Sprite(sprite) => sprite.draw(gfx, node.size_on(graph.screen), transform, y_up, tint.packed()),
        Content::Empty | Content::Scene { .. } => Ok(()),
    }
}

impl Graph {
    /// Starts drawing `root` and everything under it, in the current space.
    pub fn begin_visit(&mut self, gfx: &Gfx, root: Handle, with_hook: bool) -> Result<Visit> {
        let tint = self.inherited_tint(self.nodes.get(root)?);
        let mut visit = self.spare_visits.pop().unwrap_or_default();
        visit.levels.push(Level { transform: gfx.transform(), y_up: gfx.is_y_up(), tint, node: Handle::NONE });
        visit.steps.push(Step {
            node: root,
            level: 0,
            action: if with_hook { Action::Visit } else { Action::VisitWithoutHook },
        });
        visit.removals = self.removals;
        Ok(visit)
    }

    pub fn end_visit(&mut self, mut visit: Visit) {
        visit.levels.clear();
        visit.steps.clear();
        self.spare_visits.push(visit);
    }

    fn inherited_tint(&self, node: &Node) -> Tint {
        let above = || self.ancestors(node.parent).map(|ancestor| &self.nodes[ancestor]);
        Tint {
            color: above()
                .take_while(|node| node.cascades_color)
                .fold(color::WHITE, |tint, node| color::modulate(tint, node.color)),
            opacity: above().take_while(|node| node.cascades_opacity).map(|node| node.opacity).product(),
        }
    }

    /// The colour that a node is drawn in, with its opacity and what cascades down to it.
    pub fn displayed_color(&self, node: Handle) -> Result<u32> {
        let node = self.nodes.get(node)?;
        Ok(self.inherited_tint(node).with(node).packed())
    }

    /// Draws what a node itself shows, in the current space.
    pub fn draw_default(&self, gfx: &mut Gfx, node: Handle) -> Result {
        let (node, blending) = (self.nodes.get(node)?, gfx.blending());
        let drawn =
            draw_content(self, gfx, node, &gfx.transform(), gfx.is_y_up(), self.inherited_tint(node).with(node));
        gfx.set_blending(blending);
        drawn
    }
}

impl Visit {
    /// Draws up to the next hook, or to the end.
    pub fn resume(&mut self, graph: &mut Graph, gfx: &mut Gfx) -> Result<Option<HookCall>> {
        if std::mem::replace(&mut self.removals, graph.removals) != graph.removals {
            self.abandon_removed_levels(graph);
        }
        let blending = gfx.blending();
        let reached = self.run(graph, gfx);
        gfx.set_blending(blending);
        reached
    }

    /// Drops the steps under a node that a hook has freed or taken from its parent.
    fn abandon_removed_levels(&mut self, graph: &Graph) {
        let is_gone = |at: &usize| {
            let parent = self.levels[at - 1].node;
            graph.nodes.find(self.levels[*at].node).is_none_or(|node| parent != Handle::NONE && node.parent != parent)
        };
        if let Some(gone) = (1..self.levels.len()).find(is_gone) {
            while self.steps.pop_if(|step| step.level as usize >= gone).is_some() {}
        }
    }

    fn run(&mut self, graph: &mut Graph, gfx: &mut Gfx) -> Result<Option<HookCall>> {
        while let Some(step) = self.steps.pop() {
            self.levels.truncate(step.level as usize + 1);
            let level = &self.levels[step.level as usize];
            let Some(node) = graph.nodes.find(step.node) else { continue };
            let call = |hook: &Hook| HookCall {
                hook: hook.clone(),
                node: step.node,
                transform: level.transform,
                y_up: level.y_up,
            };
            if step.action == Action::Draw {
                if let Some(hook) = node.extras().and_then(|extras| extras.draw_hook.as_ref()) {
                    return Ok(Some(call(hook)));
                }
                let tint = self.levels[step.level as usize - 1].tint.with(node);
                draw_content(graph, gfx, node, &level.transform, level.y_up, tint)?;
                continue;
            }
            if !node.visible || node.parent != level.node && level.node != Handle::NONE {
                continue;
            }
            if let Some(hook) =
                node.extras().and_then(|extras| extras.visit_hook.as_ref()).filter(|_| step.action == Action::Visit)
            {
                return Ok(Some(call(hook)));
            }
            let transform = level.transform * node.to_parent(level.y_up, graph.screen);
            let (y_up, tint) = (node.is_y_up_inside(level.y_up), level.tint.with(node));
            if node.extras().is_none() {
                draw_content(graph, gfx, node, &transform, y_up, tint)?;
            } else {
                self.levels.push(Level { transform, y_up, tint: tint.passed_on(node), node: step.node });
                self.plan(graph, step.node, step.level + 1)?;
            }
        }
        Ok(None)
    }

    fn plan(&mut self, graph: &mut Graph, node: Handle, level: u32) -> Result {
        graph.children(node)?;
        let children = graph.nodes[node].extras().map_or(&[][..], |extras| &extras.children);
        let (behind, in_front) = children.split_at(children.partition_point(|child| graph.nodes[*child].z < 0));
        let visit = |child: &Handle| Step { node: *child, level, action: Action::Visit };
        self.steps.extend(in_front.iter().rev().map(visit));
        self.steps.push(Step { node, level, action: Action::Draw });
        self.steps.extend(behind.iter().rev().map(visit));
        Ok(())
    }
}
