//! Nodes: where they are and how they look. A node's own space has its origin at the top left of its rectangle,
//! or in a y-up scene at the bottom left. It is skewed, scaled and turned around its anchor, which lies at its position.

use std::ffi::{c_char, c_void};

use glam::Vec2;

use super::args::{Flag, Text, fraction, put, put_pair, put_text, room};
use super::entry::enter;
use super::object::NodeHandle;
use crate::base::geometry::{finite, finite_vec2};
use crate::base::outbox::ReleaseFn;
use crate::base::{Handle, Rect, UserData};
use crate::engine::Shell;
use crate::scene::{Content, Node};

/// Makes a node of no size that draws nothing: a group, or something for a hook to draw.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_create(hge: Option<&Shell>) -> NodeHandle {
    enter(hge, |engine| engine.graph.create(Node::new(Content::Empty)))
}

/// Makes a node that is as large as the screen until its size is set.
#[unsafe(no_mangle)]
pub extern "C" fn hge_layer_create(hge: Option<&Shell>) -> NodeHandle {
    enter(hge, |engine| engine.graph.create(Node::filling_screen(Content::Empty)))
}

/// Moves `node` to (`x`, `y`) in its parent's space.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_position(hge: Option<&Shell>, node: NodeHandle, x: f32, y: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.position = finite_vec2(x, y)?))
}

/// The position in the parent's space.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_position(
    hge: Option<&Shell>,
    node: NodeHandle,
    x: Option<&mut f32>,
    y: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([x, y], engine.graph.node(node)?.position)))
}

/// Sets the anchor, as a fraction of the size. A sprite's starts at (0.5, 0.5), and any other node's at (0, 0).
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_anchor(hge: Option<&Shell>, node: NodeHandle, x: f32, y: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.anchor = finite_vec2(x, y)?))
}

/// The anchor, as a fraction of the size.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_anchor(
    hge: Option<&Shell>,
    node: NodeHandle,
    x: Option<&mut f32>,
    y: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([x, y], engine.graph.node(node)?.anchor)))
}

/// Makes the position place the node's origin instead of its anchor, which is then only what it turns and scales on.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_ignore_anchor(hge: Option<&Shell>, node: NodeHandle, ignore: Flag) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.ignores_anchor = ignore.is_set()))
}

/// Sets the size of the node's rectangle, before scaling. A sprite's picture is stretched over it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_size(hge: Option<&Shell>, node: NodeHandle, width: f32, height: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.set_size(finite_vec2(width, height)?)))
}

/// The size before scaling.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_size(
    hge: Option<&Shell>,
    node: NodeHandle,
    width: Option<&mut f32>,
    height: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([width, height], engine.graph.node(node)?.size_on(engine.graph.screen))))
}

/// Sets the scale of the node and its children. A negative one mirrors.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_scale(hge: Option<&Shell>, node: NodeHandle, x: f32, y: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.set_scale(finite_vec2(x, y)?)))
}

/// The scale.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_scale(
    hge: Option<&Shell>,
    node: NodeHandle,
    x: Option<&mut f32>,
    y: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([x, y], engine.graph.node(node)?.scale())))
}

/// Sets the rotation in radians, clockwise on screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_rotation(hge: Option<&Shell>, node: NodeHandle, angle: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.set_rotation(finite_vec2(angle, angle)?)))
}

/// The rotation of the x axis.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_rotation(hge: Option<&Shell>, node: NodeHandle) -> f32 {
    enter(hge, |engine| Ok(engine.graph.node(node)?.rotation().x))
}

/// Turns the x axis and the y axis by different angles.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_axis_rotation(hge: Option<&Shell>, node: NodeHandle, x_axis: f32, y_axis: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.set_rotation(finite_vec2(x_axis, y_axis)?)))
}

/// The rotation of each axis.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_axis_rotation(
    hge: Option<&Shell>,
    node: NodeHandle,
    x_axis: Option<&mut f32>,
    y_axis: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([x_axis, y_axis], engine.graph.node(node)?.rotation())))
}

/// Sets the skew in radians: `x` pushes lower points to the right, and `y` pushes points on the right down the screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_skew(hge: Option<&Shell>, node: NodeHandle, x: f32, y: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.set_skew(finite_vec2(x, y)?)))
}

/// The skew.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_skew(
    hge: Option<&Shell>,
    node: NodeHandle,
    x: Option<&mut f32>,
    y: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([x, y], engine.graph.node(node)?.skew())))
}

/// Shows or hides the node and everything under it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_visible(hge: Option<&Shell>, node: NodeHandle, visible: Flag) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.visible = visible.is_set()))
}

/// Whether the node itself is set to be visible.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_is_visible(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter(hge, |engine| Ok(engine.graph.node(node)?.visible))
}

/// Sets the colour that multiplies what the node draws, alpha included.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_color(hge: Option<&Shell>, node: NodeHandle, color: u32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.color = color))
}

/// The node's own colour.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_color(hge: Option<&Shell>, node: NodeHandle) -> u32 {
    enter(hge, |engine| Ok(engine.graph.node(node)?.color))
}

/// Sets the opacity, which multiplies the colour's alpha. A value outside 0 to 1 is brought into that range.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_opacity(hge: Option<&Shell>, node: NodeHandle, opacity: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.opacity = fraction(opacity.clamp(0.0, 1.0), "opacity")?))
}

/// The node's own opacity.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_opacity(hge: Option<&Shell>, node: NodeHandle) -> f32 {
    enter(hge, |engine| Ok(engine.graph.node(node)?.opacity))
}

/// Sets whether the colour and the opacity that the node is drawn with also multiply its children's. Both start off.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_cascade(hge: Option<&Shell>, node: NodeHandle, color: Flag, opacity: Flag) -> bool {
    enter(hge, |engine| {
        let node = engine.graph.edit(node)?;
        Ok((node.cascades_color, node.cascades_opacity) = (color.is_set(), opacity.is_set()))
    })
}

/// The colour that the node is drawn in: its own, with its opacity and whatever cascades down to it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_displayed_color(hge: Option<&Shell>, node: NodeHandle) -> u32 {
    enter(hge, |engine| engine.graph.displayed_color(node))
}

/// Sets a number to find the node by. It starts at 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_tag(hge: Option<&Shell>, node: NodeHandle, tag: i32) -> bool {
    enter(hge, |engine| {
        engine.graph.edit(node)?.tag = tag;
        Ok(engine.graph.index_child(node))
    })
}

/// The tag.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_tag(hge: Option<&Shell>, node: NodeHandle) -> i32 {
    enter(hge, |engine| Ok(engine.graph.node(node)?.tag))
}

/// Sets a name to find the node by.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_name(hge: Option<&Shell>, node: NodeHandle, name: Text) -> bool {
    enter(hge, |engine| {
        engine.graph.edit(node)?.extras_mut().name = name.required("name")?.into();
        Ok(engine.graph.index_child(node))
    })
}

/// Copies the name into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_node_get_name(
    hge: Option<&Shell>,
    node: NodeHandle,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe { put_text(engine.graph.node(node)?.name(), buffer, capacity) })
}

/// Attaches a pointer of the host's. `release`, which may be NULL, gets it when it is replaced or the node is freed.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_user_data(
    hge: Option<&Shell>,
    node: NodeHandle,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        let extras = engine.graph.edit(node)?.extras_mut();
        Ok(extras.user_data = Some(UserData::new(user, release, 0, &engine.outbox)))
    })
}

/// The host's pointer, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_user_data(hge: Option<&Shell>, node: NodeHandle) -> *mut c_void {
    enter(hge, |engine| {
        let user = engine.graph.node(node)?.extras().and_then(|extras| extras.user_data.as_ref());
        Ok(user.and_then(UserData::pointer).unwrap_or_default())
    })
}

/// Makes the node hold an object of any kind, or with 0 none. One that holds the node is refused.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_set_user_object(hge: Option<&Shell>, node: NodeHandle, object: Handle) -> bool {
    enter(hge, |engine| engine.set_user_object(node, object))
}

/// The object that the node holds, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_user_object(hge: Option<&Shell>, node: NodeHandle) -> Handle {
    enter(hge, |engine| Ok(engine.graph.node(node)?.user_object()))
}

/// Converts a point from the space of the node `from` to that of `to`. 0 stands for the screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_convert_point(
    hge: Option<&Shell>,
    from: NodeHandle,
    to: NodeHandle,
    x: f32,
    y: f32,
    out_x: Option<&mut f32>,
    out_y: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| {
        Ok(put_pair([out_x, out_y], engine.graph.between(from, to)?.transform_point2(Vec2::from(finite([x, y])?))))
    })
}

/// Copies into 6 floats, as `hge_gfx_concat` takes them, the transform from one node's space to another's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_node_get_transform(
    hge: Option<&Shell>,
    from: NodeHandle,
    to: NodeHandle,
    matrix: *mut f32,
) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| Ok(engine.graph.between(from, to)?.write_cols_to_slice(unsafe { room(matrix, 6, "matrix") }?)))
}

/// The upright box around the node's own rectangle, in the space of the node `within`, or with 0 on the screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_get_bounds(
    hge: Option<&Shell>,
    node: NodeHandle,
    within: NodeHandle,
    bounds: Option<&mut Rect>,
) -> bool {
    enter(hge, |engine| Ok(put(bounds, engine.graph.bounds(node, within)?)))
}

/// Whether a point of the screen lies in the node's own rectangle, however that is turned.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_contains_point(hge: Option<&Shell>, node: NodeHandle, x: f32, y: f32) -> bool {
    enter(hge, |engine| engine.graph.contains(node, finite_vec2(x, y)?))
}
