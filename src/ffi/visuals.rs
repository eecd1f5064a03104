//! More kinds of node. The node's colour and opacity apply to each, and each holds its picture.

use glam::{UVec2, Vec2};

use super::args::{Flag, constant, finite_rect, fraction, not_negative, points};
use super::entry::enter;
use super::object::{NodeHandle, PictureHandle, TextureHandle};
use crate::base::geometry::{finite, finite_vec2};
use crate::base::{Handle, Held, Result, ensure};
use crate::engine::{Engine, Shell};
use crate::scene::visual::gradient::Gradient;
use crate::scene::visual::mesh::Mesh;
use crate::scene::visual::nine_slice::NineSlice;
use crate::scene::visual::progress::{Progress, ProgressKind};
use crate::scene::visual::render_texture::RenderTexture;
use crate::scene::visual::shapes::{Shape, Shapes};
use crate::scene::visual::streak::Streak;
use crate::scene::{Content, Node};

/// Makes a rectangle whose colour is the node's. It is as large as the screen until its size is set.
#[unsafe(no_mangle)]
pub extern "C" fn hge_color_layer_create(hge: Option<&Shell>, color: u32) -> NodeHandle {
    let mut node = Node::filling_screen(Content::Visual(Box::new(Gradient::default())));
    node.color = color;
    enter(hge, |engine| engine.graph.create(node))
}

/// Makes a colour layer blend from one colour to another along `angle`, which is clockwise from pointing right.
/// The node's colour multiplies both.
#[unsafe(no_mangle)]
pub extern "C" fn hge_color_layer_set_gradient(
    hge: Option<&Shell>,
    layer: NodeHandle,
    from: u32,
    to: u32,
    angle: f32,
) -> bool {
    enter(hge, |engine| {
        Ok(*engine.graph.edit_visual(layer)? = Gradient { colors: [from, to], angle: finite([angle])?[0] })
    })
}

/// Makes a picture that stretches to the node's size and keeps borders that are so many texels wide.
/// It is anchored at its centre.
#[unsafe(no_mangle)]
pub extern "C" fn hge_nine_slice_create(
    hge: Option<&Shell>,
    picture: PictureHandle,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
) -> NodeHandle {
    enter(hge, |engine| {
        let frame = Some(engine.graph.library.picture(&mut engine.gfx, picture)?);
        let slices = NineSlice { frame, borders: [left, top, right, bottom] }.check()?;
        engine.graph.create(Node::showing(slices).anchored_at_centre())
    })
}

/// Makes a picture of which a share, at first none, is shown. `kind` is one of `HGE_PROGRESS_*`.
/// It is anchored at its centre.
#[unsafe(no_mangle)]
pub extern "C" fn hge_progress_create(hge: Option<&Shell>, picture: PictureHandle, kind: u32) -> NodeHandle {
    enter(hge, |engine| {
        let frame = Some(engine.graph.library.picture(&mut engine.gfx, picture)?);
        let progress =
            Progress { frame, shape: constant(ProgressKind::from_repr, kind, "HGE_PROGRESS")?, ..Progress::default() };
        engine.graph.create(Node::showing(progress).anchored_at_centre())
    })
}

/// Sets the share that is shown. A value outside 0 to 1 is brought into that range.
#[unsafe(no_mangle)]
pub extern "C" fn hge_progress_set_value(hge: Option<&Shell>, progress: NodeHandle, value: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit_visual::<Progress>(progress)?.value = finite([value])?[0].clamp(0.0, 1.0)))
}

/// The share that is shown.
#[unsafe(no_mangle)]
pub extern "C" fn hge_progress_get_value(hge: Option<&Shell>, progress: NodeHandle) -> f32 {
    enter(hge, |engine| Ok(engine.graph.visual::<Progress>(progress)?.value))
}

/// Sets the point that it grows from or sweeps around, in fractions of the picture from its top left.
/// It starts at the left of a horizontal bar, the bottom of a vertical one, and otherwise the middle.
#[unsafe(no_mangle)]
pub extern "C" fn hge_progress_set_midpoint(hge: Option<&Shell>, progress: NodeHandle, x: f32, y: f32) -> bool {
    enter(hge, |engine| {
        Ok(engine.graph.edit_visual::<Progress>(progress)?.midpoint =
            Some(Vec2::new(fraction(x, "x")?, fraction(y, "y")?)))
    })
}

/// Makes a node that draws its children on a texture of its own size in each frame, and shows that.
#[unsafe(no_mangle)]
pub extern "C" fn hge_render_texture_create(hge: Option<&Shell>, width: u32, height: u32) -> NodeHandle {
    enter(hge, |engine| {
        engine.graph.create(RenderTexture::new(&mut engine.gfx, UVec2::new(width, height))?.into_node())
    })
}

/// The texture: a target, which the host can also draw on, read and save.
#[unsafe(no_mangle)]
pub extern "C" fn hge_render_texture_get_texture(hge: Option<&Shell>, node: NodeHandle) -> TextureHandle {
    enter(hge, |engine| {
        Ok(engine.graph.visual::<RenderTexture>(node)?.target.as_ref().map_or(Handle::NONE, Held::handle))
    })
}

/// Sets whether the texture is cleared before the children are drawn, and to what. At first it is, to transparent.
#[unsafe(no_mangle)]
pub extern "C" fn hge_render_texture_set_clear(
    hge: Option<&Shell>,
    node: NodeHandle,
    clears: Flag,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let visual = engine.graph.edit_visual::<RenderTexture>(node)?;
        Ok((visual.accumulates, visual.clear_color) = (!clears.is_set(), color))
    })
}

/// Stops or resumes drawing the children. A frozen texture keeps what it has.
#[unsafe(no_mangle)]
pub extern "C" fn hge_render_texture_set_frozen(hge: Option<&Shell>, node: NodeHandle, frozen: Flag) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit_visual::<RenderTexture>(node)?.frozen = frozen.is_set()))
}

/// Makes a node that keeps shapes, and draws them in its own space in the order of their adding. A `stroke` is
/// `thickness` wide and centred on the edge. A colour of 0 is not drawn.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shapes_create(hge: Option<&Shell>) -> NodeHandle {
    enter(hge, |engine| engine.graph.create(Node::showing(Shapes::default())))
}

fn add_shape(engine: &mut Engine, shapes: Handle, shape: Shape) -> Result {
    finite([shape.radius, shape.thickness])?;
    engine.graph.edit_visual::<Shapes>(shapes)?.add(shape)
}

/// Adds a circle.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shapes_add_circle(
    hge: Option<&Shell>,
    shapes: NodeHandle,
    x: f32,
    y: f32,
    radius: f32,
    fill: u32,
    thickness: f32,
    stroke: u32,
) -> bool {
    enter(hge, |engine| {
        add_shape(
            engine,
            shapes,
            Shape { points: vec![finite_vec2(x, y)?], closed: false, radius, fill, thickness, stroke },
        )
    })
}

/// Adds a rectangle.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shapes_add_rect(
    hge: Option<&Shell>,
    shapes: NodeHandle,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    fill: u32,
    thickness: f32,
    stroke: u32,
) -> bool {
    enter(hge, |engine| {
        let points = finite_rect(x, y, width, height)?.corners().into();
        add_shape(engine, shapes, Shape { points, closed: true, radius: 0.0, fill, thickness, stroke })
    })
}

/// Adds a polygon of `count` points, each an x and a y, whose edges do not cross.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_shapes_add_polygon(
    hge: Option<&Shell>,
    shapes: NodeHandle,
    coordinates: *const f32,
    count: usize,
    fill: u32,
    thickness: f32,
    stroke: u32,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let points = unsafe { points(coordinates, count) }?.into();
        add_shape(engine, shapes, Shape { points, closed: true, radius: 0.0, fill, thickness, stroke })
    })
}

/// Adds a line through `count` points, each an x and a y.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_shapes_add_line(
    hge: Option<&Shell>,
    shapes: NodeHandle,
    coordinates: *const f32,
    count: usize,
    thickness: f32,
    stroke: u32,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let points = unsafe { points(coordinates, count) }?.into();
        add_shape(engine, shapes, Shape { points, thickness, stroke, ..Shape::default() })
    })
}

/// Removes every shape.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shapes_clear(hge: Option<&Shell>, shapes: NodeHandle) -> bool {
    enter(hge, |engine| Ok(*engine.graph.edit_visual(shapes)? = Shapes::default()))
}

/// Makes a node that leaves a ribbon, which fades over `seconds`, wherever it or its parents move it.
/// `picture` runs from the head, at its top, to the tail; 0 is plain.
#[unsafe(no_mangle)]
pub extern "C" fn hge_streak_create(
    hge: Option<&Shell>,
    picture: PictureHandle,
    seconds: f32,
    width: f32,
) -> NodeHandle {
    enter(hge, |engine| {
        ensure!(not_negative(seconds, "seconds")? > 0.0, InvalidArgument, "seconds is 0");
        let frame = picture.some().map(|picture| engine.graph.library.picture(&mut engine.gfx, picture)).transpose()?;
        engine.graph.create_visual(Node::showing(Streak::new(frame, seconds, not_negative(width, "width")?)))
    })
}

/// Removes the ribbon, as before a jump to another place.
#[unsafe(no_mangle)]
pub extern "C" fn hge_streak_clear(hge: Option<&Shell>, streak: NodeHandle) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit_visual::<Streak>(streak)?.trail.clear()))
}

/// Makes a picture over a grid of `columns` by `rows` points, counted from its top left.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mesh_create(hge: Option<&Shell>, picture: PictureHandle, columns: u32, rows: u32) -> NodeHandle {
    enter(hge, |engine| {
        let frame = engine.graph.library.picture(&mut engine.gfx, picture)?;
        engine.graph.create(Node::showing(Mesh::new(Some(frame), UVec2::new(columns, rows))?))
    })
}

/// Moves a point by (`dx`, `dy`) from its place in the grid, and tints it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mesh_set_point(
    hge: Option<&Shell>,
    mesh: NodeHandle,
    column: u32,
    row: u32,
    dx: f32,
    dy: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let mesh = engine.graph.edit_visual::<Mesh>(mesh)?;
        let index = mesh.index(UVec2::new(column, row))?;
        Ok((mesh.offsets[index], mesh.colors[index]) = (finite_vec2(dx, dy)?, color))
    })
}
