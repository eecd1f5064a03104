//! Cameras: nodes whose children are a world, of which they show a screenful. A camera's scale is its zoom, its
//! rotation turns the view, and moving it shakes the view.

use glam::Vec2;

use super::args::{not_negative, optional_rect, put_pair};
use super::entry::enter;
use super::object::NodeHandle;
use crate::base::geometry::finite_vec2;
use crate::base::{Rect, ensure};
use crate::engine::Shell;
use crate::scene::camera::Camera;

/// Makes a camera, which at first shows its children where a plain node would.
#[unsafe(no_mangle)]
pub extern "C" fn hge_camera_create(hge: Option<&Shell>) -> NodeHandle {
    enter(hge, |engine| engine.graph.create_camera())
}

/// Puts a point of the world in the middle of the view, as far as the bounds allow.
#[unsafe(no_mangle)]
pub extern "C" fn hge_camera_look_at(hge: Option<&Shell>, camera: NodeHandle, x: f32, y: f32) -> bool {
    enter(hge, |engine| engine.graph.look_at(camera, finite_vec2(x, y)?))
}

/// The point of the world that is in the middle of the view.
#[unsafe(no_mangle)]
pub extern "C" fn hge_camera_get_center(
    hge: Option<&Shell>,
    camera: NodeHandle,
    x: Option<&mut f32>,
    y: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([x, y], engine.graph.camera_center(camera)?)))
}

/// Follows the position of `target`, without holding it, or with 0 nothing. In `lag` seconds the camera covers 63%
/// of the way; with 0 it is always there.
#[unsafe(no_mangle)]
pub extern "C" fn hge_camera_follow(hge: Option<&Shell>, camera: NodeHandle, target: NodeHandle, lag: f32) -> bool {
    enter(hge, |engine| {
        target.some().map(|target| engine.graph.node(target)).transpose()?;
        let camera = engine.graph.edit_visual::<Camera>(camera)?;
        Ok((camera.lag, camera.target) = (not_negative(lag, "lag")?, target))
    })
}

/// Keeps the view inside a rectangle of the world, and centres one that is smaller than the view. NULL frees it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_camera_set_bounds(hge: Option<&Shell>, camera: NodeHandle, bounds: Option<&Rect>) -> bool {
    enter(hge, |engine| {
        let bounds = optional_rect(bounds)?;
        ensure!(
            bounds.is_none_or(|bounds| bounds.size().cmpge(Vec2::ZERO).all()),
            InvalidArgument,
            "the size is negative"
        );
        engine.graph.edit_visual::<Camera>(camera)?.bounds = bounds;
        engine.graph.look_at(camera, engine.graph.camera_center(camera)?)
    })
}
