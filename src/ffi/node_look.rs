//! How a node is drawn. Except for blending, each of these holds for everything under the node too.

use glam::{Affine2, Mat4};

use super::args::{Flag, constant, floats, fraction};
use super::entry::{enter, enter_session};
use super::object::{NodeHandle, ShaderHandle};
use crate::base::Held;
use crate::base::geometry::{finite, finite_vec2};
use crate::draw::{Blend, Factor};
use crate::engine::Shell;
use crate::scene::dressing::{self, Stencil};

/// Sets one of `HGE_BLEND_*`. A node is drawn with its own, whatever `hge_gfx_set_blend` has set.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_blend(hge: Option<&Shell>, node: NodeHandle, blend: u32) -> bool {
    enter(hge, |engine| {
        let (blend, node) = (constant(Blend::from_repr, blend, "HGE_BLEND")?, engine.graph.edit(node)?);
        if node.dressing().is_some() {
            node.dressing_mut().factors = None;
        }
        Ok(node.blend = blend)
    })
}

/// Blends by two of `HGE_FACTOR_*`, as `glBlendFunc` does, until `hge_node_set_blend` is called.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_blend_factors(
    hge: Option<&Shell>,
    node: NodeHandle,
    source: u32,
    destination: u32,
) -> bool {
    let factor = |number| constant(Factor::from_repr, number, "HGE_FACTOR");
    enter(hge, |engine| {
        Ok(engine.graph.edit(node)?.dressing_mut().factors = Some([factor(source)?, factor(destination)?]))
    })
}

/// Draws with a shader, which the node holds, or with 0 with none of its own.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_shader(hge: Option<&Shell>, node: NodeHandle, shader: ShaderHandle) -> bool {
    enter(hge, |engine| {
        let shader =
            shader.some().map(|shader| Held::new(&mut engine.gfx.shaders, shader, &engine.outbox)).transpose()?;
        Ok(engine.graph.edit(node)?.dressing_mut().shader = shader)
    })
}

/// Draws under 16 floats, as `hge_gfx_set_projection` takes them, or with NULL under none of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_node_set_projection(hge: Option<&Shell>, node: NodeHandle, matrix: *const f32) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let matrix = unsafe { floats(matrix, "matrix") }?;
        Ok(engine.graph.edit(node)?.dressing_mut().projection = matrix.as_ref().map(Mat4::from_cols_array))
    })
}

/// Adds to the z of the node's vertices, for depth testing or a projection. It has no effect on the order of drawing.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_vertex_z(hge: Option<&Shell>, node: NodeHandle, z: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.dressing_mut().vertex_z = finite([z])?[0]))
}

/// Places the node by 6 floats, as `hge_gfx_concat` takes them, instead of by its own properties. NULL goes back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_node_set_transform(hge: Option<&Shell>, node: NodeHandle, matrix: *const f32) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let matrix = unsafe { floats(matrix, "matrix") }?;
        Ok(engine.graph.edit(node)?.adjustment_mut().transform = matrix.as_ref().map(Affine2::from_cols_array))
    })
}

/// Makes the node follow only a share of its parent's scrolling: 1 is all, 0.5 seems far, and 0 stays on screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_parallax(hge: Option<&Shell>, node: NodeHandle, x: f32, y: f32) -> bool {
    enter(hge, |engine| engine.graph.set_parallax(node, finite_vec2(x, y)?))
}

/// Clips to the node's rectangle, or if that is turned to the box around it. This costs almost nothing.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_clip(hge: Option<&Shell>, node: NodeHandle, clip: Flag) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.dressing_mut().clips = clip.is_set()))
}

/// Shows the node only where `stencil` draws, or with `inverted` where it does not. The stencil becomes a child
/// that is not drawn; 0 removes it. With a `threshold` of 0 its alpha is a soft mask; otherwise what is above counts.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_stencil(
    hge: Option<&Shell>,
    node: NodeHandle,
    stencil: NodeHandle,
    inverted: Flag,
    threshold: f32,
) -> bool {
    enter_session(hge, |session| {
        let stencil =
            Stencil { node: stencil, inverted: inverted.is_set(), threshold: fraction(threshold, "threshold")? };
        dressing::set_stencil(session, node, stencil)
    })
}
