//! What is done around a node and everything under it: drawing state, a clip, a stencil, an effect, a render texture.

use glam::{Affine2, Mat4, Vec2};

use super::effect::Effect;
use super::node::special;
use super::visit::{Step, draw_through, visit};
use super::visual::render_texture;
use super::{Content, Graph, Node, Stage, lifecycle};
use crate::base::{Handle, Held, Rect, Result, color};
use crate::draw::Factor;

#[derive(Clone, Copy, Default)]
pub struct Stencil {
    /// A child. Once it is no longer one, there is no stencil.
    pub node: Handle,
    pub inverted: bool,
    /// 0 keeps soft edges.
    pub threshold: f32,
}

#[derive(Default)]
pub struct Dressing {
    /// For the node's own drawing, in place of its blend mode.
    pub factors: Option<[Factor; 2]>,
    pub shader: Option<Held>,
    pub projection: Option<Mat4>,
    pub vertex_z: f32,
    pub clips: bool,
    /// The part of the node that its children show in.
    pub viewport: Option<Rect>,
    pub(super) stencil: Option<Stencil>,
    /// With how far it has got, from 0 to 1.
    pub effect: Option<(Effect, f32)>,
    /// The children are drawn on the node's texture.
    pub(super) renders: bool,
}

impl Dressing {
    pub(super) fn wraps(&self) -> bool {
        let sets_state = self.shader.is_some() || self.projection.is_some() || self.vertex_z != 0.0 || self.clips;
        sets_state || self.viewport.is_some() || self.stencil.is_some() || self.effect.is_some() || self.renders
    }
}

impl Node {
    #[inline]
    pub fn dressing(&self) -> Option<&Dressing> {
        if self.special & special::DRESSED == 0 { None } else { self.extras()?.dressing.as_deref() }
    }

    pub fn dressing_mut(&mut self) -> &mut Dressing {
        self.special |= special::DRESSED;
        self.extras_mut().dressing.get_or_insert_default()
    }
}

impl Graph {
    pub fn stencil_of(&self, node: Handle) -> Option<Stencil> {
        let is_its_stencil = |child: &Node| child.parent == node && child.special & special::STENCIL != 0;
        self.find(node)?.dressing()?.stencil.filter(|stencil| self.find(stencil.node).is_some_and(is_its_stencil))
    }

    /// Makes a child the stencil.
    pub(super) fn use_stencil(&mut self, node: Handle, stencil: Stencil) -> Result {
        self.edit(node)?.dressing_mut().stencil = Some(stencil);
        self.edit(stencil.node).map(|child| child.special |= special::STENCIL)
    }

    /// A box in its parent's space around all that a node draws, where that is cheap to tell.
    fn reach_of_leaf(&self, node: &Node, y_up: bool) -> Option<Rect> {
        let size = node.size_on(self.screen);
        let reach = match &node.content {
            _ if node.child_count() > 0 || node.special & !special::STENCIL != 0 => None,
            Content::Visual(visual) => visual.reach(size),
            _ => Some(Rect::of_size(size)),
        };
        Some(reach?.bounds_under(&node.to_parent(y_up, self.screen)))
    }
}

/// Makes `stencil.node` a child and the stencil of `node`, or with none removes the one that there is.
pub fn set_stencil(stage: &mut impl Stage, node: Handle, stencil: Stencil) -> Result {
    let _held = (stage.graph().hold(node)?, stencil.node.some().map(|child| stage.graph().hold(child)).transpose()?);
    let old = stage.graph().stencil_of(node).map(|old| old.node).filter(|old| *old != stencil.node);
    let is_child = |graph: &Graph| graph.find(stencil.node).is_some_and(|child| child.parent == node);
    if stencil.node != Handle::NONE && !is_child(stage.graph()) {
        lifecycle::add_child(stage, node, stencil.node)?;
    }
    if let Some(old) = old.filter(|old| stage.graph().find(*old).is_some_and(|old| old.parent == node)) {
        lifecycle::remove_from_parent(stage, old)?;
    }
    let graph = stage.graph();
    if is_child(graph) { graph.use_stencil(node, stencil) } else { Ok(graph.edit(node)?.dressing_mut().stencil = None) }
}

/// Runs `draw` on a capture, and then `finish` with it. The state is as it was for `finish`, and again afterwards.
pub(super) fn aside<S: Stage>(
    stage: &mut S,
    draw: impl FnOnce(&mut S) -> Result,
    finish: impl FnOnce(&mut S, &Held) -> Result,
) -> Result {
    let capture = stage.gfx().begin_capture()?;
    let drawn = draw(stage);
    stage.gfx().end_target()?;
    let finished = drawn.and_then(|()| scoped(stage, |stage| finish(stage, &capture)));
    stage.gfx().return_capture(capture);
    finished
}

pub(super) fn scoped<S: Stage>(stage: &mut S, draw: impl FnOnce(&mut S) -> Result) -> Result {
    let outer = stage.gfx().begin_scope();
    let drawn = draw(stage);
    stage.gfx().end_scope(outer);
    drawn
}

/// Draws a node that may have been freed by a hook since its dressing began.
fn draw_inside(stage: &mut impl Stage, node: Handle, from: Step) -> Result {
    if stage.graph().find(node).is_some() { visit(stage, node, from) } else { Ok(()) }
}

fn draw_body(stage: &mut impl Stage, node: Handle, space: (Affine2, bool)) -> Result {
    let Some(viewport) = stage.graph().find(node).and_then(|node| node.dressing()?.viewport) else {
        return draw_inside(stage, node, Step::Retaining);
    };
    scoped(stage, |stage| {
        stage.gfx().set_space(space.0, space.1);
        draw_through(stage, node, viewport)
    })
}

fn draw_masked<S: Stage>(stage: &mut S, node: Handle, space: (Affine2, bool)) -> Result {
    let (graph, gfx, _) = stage.parts();
    let Some(stencil) = graph.stencil_of(node) else { return draw_body(stage, node, space) };
    let reach = graph.reach_of_leaf(&graph.nodes[stencil.node], space.1);
    if let Some(reach) = reach.filter(|_| !stencil.inverted && gfx.culling_area().is_ok_and(|area| area.is_some())) {
        gfx.clip_in(reach.grown(1.0), &space.0)?;
    }
    let threshold = Some(stencil.threshold).filter(|threshold| *threshold > 0.0);
    let draw_stencil = |stage: &mut S| {
        stage.gfx().set_space(space.0, space.1);
        draw_inside(stage, stencil.node, Step::VisitHook)
    };
    let draw = |stage: &mut S| {
        draw_body(stage, node, space)?;
        aside(stage, draw_stencil, |stage, mask| stage.gfx().apply_mask(mask, stencil.inverted, threshold))
    };
    aside(stage, draw, |stage, masked| {
        stage.gfx().plain_state();
        stage.gfx().draw_capture(masked, color::WHITE)
    })
}

/// Draws a dressed node with the current space as its parent's. The caller restores the state.
pub(super) fn draw(stage: &mut impl Stage, handle: Handle) -> Result {
    let (graph, gfx, _) = stage.parts();
    let node = &graph.nodes[handle];
    let Some(dressing) = node.dressing() else { return Ok(()) };
    let space = (gfx.transform() * node.to_parent(gfx.is_y_up(), graph.screen), node.is_y_up_inside(gfx.is_y_up()));
    let own = Rect::of_size(node.size_on(graph.screen));
    if let Some(shader) = &dressing.shader {
        gfx.set_shader(shader.handle())?;
    }
    if dressing.projection.is_some() {
        gfx.set_projection(dressing.projection);
    }
    gfx.raise_z(dressing.vertex_z);
    if dressing.clips {
        gfx.clip_in(own, &space.0)?;
    }

    let (effect, renders) = (dressing.effect, dressing.renders);
    let covers_canvas = node.fills_screen || own.size().min_element() <= 0.0;
    let area = if covers_canvas { Rect::new(Vec2::ZERO, gfx.canvas_size()?) } else { own.bounds_under(&space.0) };
    if effect.is_some() || renders || graph.stencil_of(handle).is_some() {
        // A capture is not the same texture in every frame, so nothing around it can be kept.
        graph.mark_changed(node.parent);
    }
    if renders {
        render_texture::redraw(stage, handle, space.1)?;
    }
    let Some((effect, progress)) = effect else { return draw_masked(stage, handle, space) };
    aside(
        stage,
        |stage| draw_masked(stage, handle, space),
        |stage, capture| {
            stage.gfx().plain_state();
            effect.draw(stage.gfx(), capture, area, progress)
        },
    )
}
