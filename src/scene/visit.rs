//! Drawing a tree. The walk runs until a node needs the host or drawing aside, and then goes on where it was.
//!
//! Before the host runs, the walk copies the lists of children that it is in, so a hook can change the tree in any
//! way. A node that has been removed is not drawn, and one added to a parent that is being drawn waits for next time.

use glam::{Affine2, Vec2};

use super::hooks::{HookKind, notify};
use super::node::special;
use super::visual::Paint;
use super::{Content, Graph, Node, Stage, dressing};
use crate::base::{Handle, Rect, Result, color, ensure, limits};
use crate::draw::{Blending, Corners, Gfx, Reuse};
use crate::text::Typesetter;

/// A still tree that is less work than this is not worth a draw call of its own.
const WORTH_RETAINING: usize = 256;
/// What keeps a node off the shortest way through the walk.
const NOT_PLAIN: u32 = HookKind::Draw as u32 | HookKind::Visit as u32 | HookKind::Transform as u32 | 0xFF00_0000;

/// The steps of drawing one node, in their order. A visit can start at any of them.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Step {
    VisitHook,
    TransformHook,
    Dressing,
    Retaining,
    Body,
    /// The children alone, with the current space as the node's own.
    Children,
}

#[derive(Clone, Copy)]
struct Tint {
    color: u32,
    opacity: f32,
}

impl Tint {
    #[inline(always)]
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

    #[inline(always)]
    fn packed(self) -> u32 {
        color::faded(self.color, self.opacity)
    }
}

/// The space inside a node, and what its children inherit.
#[derive(Clone, Copy)]
struct Inside {
    transform: Affine2,
    y_up: bool,
    tint: Tint,
}

/// A node whose children are being drawn.
struct Level {
    node: Handle,
    inside: Inside,
    color: u32,
    next: usize,
    count: usize,
    /// How many children come before the node's own drawing, until that is done.
    draws_at: Option<usize>,
    /// Where the copy of its children starts.
    copy: Option<usize>,
    weight_before: usize,
}

/// Something that the walk cannot do itself, in the space that is given.
struct Detour {
    node: Handle,
    /// None for the draw hook.
    step: Option<Step>,
    space: Inside,
}

#[derive(Default)]
struct Walk {
    levels: Vec<Level>,
    copies: Vec<Handle>,
    weight: usize,
}

#[derive(Default)]
pub struct Visits {
    /// Finished walks, kept for their memory.
    spare: Vec<Walk>,
    depth: u32,
}

struct Painter<'a> {
    graph: &'a mut Graph,
    gfx: &'a mut Gfx,
    text: &'a mut Typesetter,
    /// The corners of what can be seen.
    seen: [Vec2; 2],
}

#[inline(always)]
fn use_blend(gfx: &mut Gfx, node: &Node) {
    if gfx.blending() != Blending::Mode(node.blend) {
        gfx.set_blending(Blending::Mode(node.blend));
    }
}

impl<'a> Painter<'a> {
    fn new((graph, gfx, text): (&'a mut Graph, &'a mut Gfx, &'a mut Typesetter)) -> Result<Self> {
        let seen = gfx.culling_area()?.map_or([Vec2::NEG_INFINITY, Vec2::INFINITY], |area| [area.origin(), area.end()]);
        Ok(Self { graph, gfx, text, seen })
    }

    /// Draws what a node itself shows, and returns the weight of that.
    fn content(&mut self, handle: Handle, transform: &Affine2, y_up: bool, color: u32) -> Result<usize> {
        let node = &mut self.graph.nodes[handle];
        let size = node.size_on(self.graph.screen);
        match node.dressing().and_then(|dressing| dressing.factors) {
            Some([source, destination]) => {
                self.gfx.set_blending(Blending::Factors { color: [source, destination], alpha: [source, destination] });
            }
            None => use_blend(self.gfx, node),
        }
        match &mut node.content {
            Content::Sprite(sprite) => {
                let corners = sprite.corners(size, y_up).transformed(transform);
                if !corners.is_outside(self.seen[0], self.seen[1]) {
                    sprite.frame.draw(self.gfx, corners, color)?;
                }
            }
            Content::Visual(visual) => {
                let is_unseen =
                    |reach: Rect| Corners::of(reach).transformed(transform).is_outside(self.seen[0], self.seen[1]);
                if !visual.reach(size).is_some_and(is_unseen) {
                    let outer = (self.gfx.transform(), self.gfx.is_y_up());
                    self.gfx.set_space(*transform, y_up);
                    let drawn = visual.draw(&mut Paint { gfx: self.gfx, text: self.text, size, color });
                    self.gfx.set_space(outer.0, outer.1);
                    return drawn.map(|()| visual.weight());
                }
            }
            Content::Empty | Content::Scene { .. } => {}
        }
        Ok(1)
    }

    /// Draws the childless, unhooked sprites that a list starts with, and returns how many nodes that passed.
    /// This is where a large scene spends its time.
    fn plain_sprites(
        graph: &Graph,
        gfx: &mut Gfx,
        seen: [Vec2; 2],
        children: &[Handle],
        level: &Level,
    ) -> Result<usize> {
        match level.inside.y_up {
            true => Self::plain_sprites_facing::<true>(graph, gfx, seen, children, level),
            false => Self::plain_sprites_facing::<false>(graph, gfx, seen, children, level),
        }
    }

    #[inline(never)]
    fn plain_sprites_facing<const Y_UP: bool>(
        graph: &Graph,
        gfx: &mut Gfx,
        seen: [Vec2; 2],
        children: &[Handle],
        level: &Level,
    ) -> Result<usize> {
        let (Inside { transform, tint, .. }, y_up) = (level.inside, Y_UP);
        let is_transformed = transform != Affine2::IDENTITY;
        for (passed, child) in children.iter().enumerate() {
            let Some(node) = graph.find(*child).filter(|node| node.visible && node.parent == level.node) else {
                continue;
            };
            let (Content::Sprite(sprite), None, 0) = (&node.content, &node.family, node.special & NOT_PLAIN) else {
                return Ok(passed);
            };
            let mut corners = node.place_plainly(sprite.corners(node.size, y_up), y_up);
            if is_transformed {
                corners = corners.transformed(&transform);
            }
            if !corners.is_outside(seen[0], seen[1]) {
                use_blend(gfx, node);
                sprite.frame.draw(gfx, corners, tint.with(node).packed())?;
            }
        }
        Ok(children.len())
    }
}

impl Walk {
    /// Takes a node through its steps from `from` on, up to the first that needs a detour.
    fn enter(&mut self, painter: &mut Painter, handle: Handle, from: Step, outer: Inside) -> Result<Option<Detour>> {
        let Some(node) = painter.graph.find(handle).filter(|node| node.visible) else { return Ok(None) };
        if node.special & special::FOLLOWS != 0 {
            painter.graph.follow(handle, 0.0)?;
        }
        let node = &painter.graph.nodes[handle];
        let is_still = node.family.as_ref().is_some_and(|family| !family.changed);
        let is_heavy = node.family.as_ref().is_some_and(|family| family.weight >= WORTH_RETAINING);
        let needed = [
            (Step::VisitHook, node.has_hook(HookKind::Visit)),
            (Step::TransformHook, node.has_hook(HookKind::Transform)),
            (Step::Dressing, node.dressing().is_some_and(|dressing| dressing.wraps())),
            (Step::Retaining, is_still && is_heavy),
        ];
        if let Some((step, _)) = needed.into_iter().find(|(step, needed)| *needed && *step >= from) {
            return Ok(Some(Detour { node: handle, step: Some(step), space: outer }));
        }
        if is_heavy && !is_still {
            painter.gfx.forget_recording(handle);
        }

        let tint = outer.tint.with(node);
        let mut inside = Inside { tint: tint.passed_on(node), ..outer };
        if from != Step::Children {
            inside.transform *= node.to_parent(outer.y_up, painter.graph.screen);
            inside.y_up = node.is_y_up_inside(outer.y_up);
        }
        let hides_children = from != Step::Children && node.dressing().is_some_and(|dressing| dressing.renders);
        let count = if hides_children { 0 } else { painter.graph.children(handle)?.len() };
        let nodes = &mut painter.graph.nodes;
        let behind = nodes[handle].child_slots()[..count].partition_point(|child| nodes[*child].z < 0);
        nodes[handle].family.iter_mut().for_each(|family| family.changed = false);
        painter.graph.last_marked = Handle::NONE;
        self.levels.push(Level {
            node: handle,
            inside,
            color: tint.packed(),
            next: 0,
            count,
            draws_at: (from != Step::Children).then_some(behind),
            copy: None,
            weight_before: self.weight,
        });
        Ok(None)
    }

    /// Draws up to the next detour, or to the end.
    fn run(&mut self, painter: &mut Painter) -> Result<Option<Detour>> {
        while let Some(level) = self.levels.last_mut() {
            let (handle, inside) = (level.node, level.inside);
            let node = &painter.graph.nodes[handle];
            if level.draws_at.take_if(|at| *at == level.next).is_some() {
                if node.has_hook(HookKind::Draw) {
                    return Ok(Some(Detour { node: handle, step: None, space: inside }));
                }
                self.weight += painter.content(handle, &inside.transform, inside.y_up, level.color)?;
                continue;
            }
            let children = level.copy.map_or(node.child_slots(), |start| &self.copies[start..]);
            let children = &children[level.next..level.draws_at.unwrap_or(level.count)];
            let passed = Painter::plain_sprites(painter.graph, painter.gfx, painter.seen, children, level)?;
            (level.next, self.weight) = (level.next + passed, self.weight + passed);
            if let Some(&child) = children.get(passed) {
                level.next += 1;
                if painter.graph.nodes[child].special & (special::STENCIL | special::FLOATS) == 0
                    && let Some(detour) = self.enter(painter, child, Step::VisitHook, inside)?
                {
                    return Ok(Some(detour));
                }
            } else if level.draws_at.is_none() {
                let weight = self.weight - level.weight_before;
                painter.graph.nodes[handle].family.iter_mut().for_each(|family| family.weight = weight);
                self.leave(self.levels.len() - 1);
            }
        }
        Ok(None)
    }

    /// Drops the levels from `depth` on.
    fn leave(&mut self, depth: usize) {
        self.copies.truncate(self.levels.get(depth).and_then(|level| level.copy).unwrap_or(self.copies.len()));
        self.levels.truncate(depth);
    }

    fn copy_children(&mut self, graph: &Graph) {
        let copied = self.levels.iter().rposition(|level| level.copy.is_some()).map_or(0, |last| last + 1);
        for level in &mut self.levels[copied..] {
            level.copy = Some(self.copies.len());
            self.copies.extend(&graph.nodes[level.node].child_slots()[..level.count]);
        }
    }

    /// Leaves everything under a node that a hook has freed or taken from its parent.
    fn abandon_removed(&mut self, graph: &Graph) {
        let is_gone = |at: &usize| {
            graph.find(self.levels[*at].node).is_none_or(|node| *at > 0 && node.parent != self.levels[at - 1].node)
        };
        self.leave((0..self.levels.len()).find(is_gone).unwrap_or(self.levels.len()));
    }

    fn draw(&mut self, stage: &mut impl Stage, root: Handle, from: Step) -> Result {
        let (graph, gfx, _) = stage.parts();
        let tint = graph.inherited_tint(graph.node(root)?);
        let mut entering = Some((root, from, Inside { transform: gfx.transform(), y_up: gfx.is_y_up(), tint }));
        loop {
            let painter = &mut Painter::new(stage.parts())?;
            let blending = painter.gfx.blending();
            let entered =
                entering.take().map_or(Ok(None), |(node, from, outer)| self.enter(painter, node, from, outer));
            let reached =
                entered.and_then(|detour| detour.map_or_else(|| self.run(painter), |detour| Ok(Some(detour))));
            painter.gfx.set_blending(blending);
            let Some(Detour { node, step, space }) = reached? else { return Ok(()) };

            let Painter { graph, gfx, .. } = painter;
            let (removals, parent) = (graph.removals, graph.nodes[node].parent);
            if step != Some(Step::Retaining) {
                self.copy_children(graph);
            }
            self.weight += graph.nodes[node].family.as_ref().map_or(1, |family| family.weight);
            let outer = gfx.begin_scope();
            gfx.set_space(space.transform, space.y_up);
            let outcome = detour(stage, node, step, space.tint);
            let (graph, gfx, _) = stage.parts();
            gfx.end_scope(outer);
            outcome?;
            let depth = self.levels.len();
            if graph.removals != removals {
                self.abandon_removed(graph);
            }
            let is_in_place = self.levels.len() == depth && graph.find(node).is_some_and(|node| node.parent == parent);
            entering = (step == Some(Step::TransformHook) && is_in_place).then_some((node, Step::Dressing, space));
        }
    }
}

/// Draws a node, and then its children inside `viewport`. The current space is the node's own.
pub(super) fn draw_through(stage: &mut impl Stage, node: Handle, viewport: Rect) -> Result {
    let graph = stage.graph();
    match graph.node(node)?.has_hook(HookKind::Draw) {
        true => dressing::scoped(stage, |stage| notify(stage, node, HookKind::Draw.call()))?,
        false => draw_content(stage, node)?,
    }
    let (graph, gfx, _) = stage.parts();
    let Some(is_hooked) = graph.find(node).map(|node| node.has_hook(HookKind::Draw)) else { return Ok(()) };
    gfx.set_clip(viewport, true)?;
    visit(stage, node, Step::Children)?;
    Ok(if is_hooked {
        stage.graph().redraw(node)
    })
}

fn detour(stage: &mut impl Stage, node: Handle, step: Option<Step>, tint: Tint) -> Result {
    let (graph, gfx, _) = stage.parts();
    let hook = match step {
        None => HookKind::Draw,
        Some(Step::VisitHook) => HookKind::Visit,
        Some(Step::TransformHook) => HookKind::Transform,
        Some(Step::Dressing) => return dressing::draw(stage, node),
        Some(_) => {
            let plan = gfx.reuse(node, u64::from(tint.color) << 32 | u64::from(tint.opacity.to_bits()))?;
            let drawn = if plan == Reuse::Replayed { Ok(()) } else { visit(stage, node, Step::Body) };
            if plan == Reuse::Recording {
                stage.gfx().end_recording(node, drawn.is_ok());
            }
            return drawn;
        }
    };
    // A hook can draw something else each time, so nothing that includes it is still.
    match hook {
        HookKind::Draw => drop(graph.edit(node)?),
        _ => graph.mark_changed(graph.nodes[node].parent),
    }
    notify(stage, node, hook.call())
}

/// Draws `root` and everything under it, with the current space as its parent's.
pub fn visit(stage: &mut impl Stage, root: Handle, from: Step) -> Result {
    if stage.graph().visits.depth == 0 {
        stage.prepare()?;
    }
    let (visits, limit) = (&mut stage.graph().visits, limits::VISIT_DEPTH);
    ensure!(visits.depth < limit, Limit, "hooks, clips and effects are nested {limit} deep, which is the limit");
    visits.depth += 1;
    let mut walk = visits.spare.pop().unwrap_or_default();
    let drawn = walk.draw(stage, root, from);
    let graph = stage.graph();
    // What was left half drawn has not shown all that it may do.
    walk.levels.iter().rev().take(1).for_each(|level| graph.mark_changed(level.node));
    walk.leave(0);
    graph.visits.depth -= 1;
    graph.visits.spare.push(walk);
    drawn
}

/// Draws the floating nodes, with the current space as the screen's.
pub fn draw_floating(stage: &mut impl Stage) -> Result {
    for node in stage.graph().floating.clone() {
        let (graph, gfx, _) = stage.parts();
        let Some(parent) = graph.find(node).filter(|node| node.floats()).map(Node::parent) else { continue };
        let space = (gfx.transform() * graph.between(parent, Handle::NONE)?, graph.is_y_up(parent));
        dressing::scoped(stage, |stage| {
            stage.gfx().set_space(space.0, space.1);
            visit(stage, node, Step::VisitHook)
        })?;
    }
    Ok(())
}

/// Draws what a node itself shows, in the current space.
pub fn draw_content(stage: &mut impl Stage, node: Handle) -> Result {
    let mut painter = Painter::new(stage.parts())?;
    let (color, blending) = (painter.graph.displayed_color(node)?, painter.gfx.blending());
    let drawn = painter.content(node, &painter.gfx.transform(), painter.gfx.is_y_up(), color);
    painter.gfx.set_blending(blending);
    drawn.map(drop)
}

impl Graph {
    fn inherited_tint(&self, node: &Node) -> Tint {
        let above = || self.ancestors(node.parent).map(|ancestor| &self.nodes[ancestor]);
        let coloring = above().take_while(|node| node.cascades_color);
        Tint {
            color: coloring.fold(color::WHITE, |tint, node| color::modulate(tint, node.color)),
            opacity: above().take_while(|node| node.cascades_opacity).map(|node| node.opacity).product(),
        }
    }

    /// The colour that a node is drawn in, with its opacity and what cascades down to it.
    pub fn displayed_color(&self, node: Handle) -> Result<u32> {
        let node = self.node(node)?;
        Ok(self.inherited_tint(node).with(node).packed())
    }
}
