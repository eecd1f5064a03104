//! The curves that actions and progress nodes follow, for a host's own. They need no engine. A point is an x and a y.

use glam::Vec2;

use super::args::{floats, put_pair, required, room};
use super::entry::enter_alone;
use crate::base::geometry::{finite, finite_vec2};
use crate::base::{Rect, Result};
use crate::scene::curve;

/// # Safety
/// As `floats`.
unsafe fn four(points: *const f32) -> Result<[Vec2; 4]> {
    // SAFETY: the caller's promise.
    required(unsafe { floats::<8>(points, "points") }?, "points").map(bytemuck::cast)
}

/// The place at `t`, from 0 to 1, on the cubic Bezier curve of four points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_curve_bezier(
    points: *const f32,
    t: f32,
    x: Option<&mut f32>,
    y: Option<&mut f32>,
) -> bool {
    // SAFETY: the caller's promise.
    enter_alone(|| Ok(put_pair([x, y], curve::bezier(unsafe { four(points) }?, finite([t])?[0]))))
}

/// The place at `t` on a cardinal spline through four points, from the second at 0 to the third at 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_curve_cardinal(
    points: *const f32,
    tension: f32,
    t: f32,
    x: Option<&mut f32>,
    y: Option<&mut f32>,
) -> bool {
    enter_alone(|| {
        finite([tension, t])?;
        // SAFETY: the caller's promise.
        Ok(put_pair([x, y], curve::cardinal(unsafe { four(points) }?, tension, t)))
    })
}

/// The height at `t` of so many hops, each of which rises to 1.
#[unsafe(no_mangle)]
pub extern "C" fn hge_curve_hops(jumps: u32, t: f32) -> f32 {
    enter_alone(|| Ok(curve::hops(jumps, finite([t])?[0])))
}

/// The part of the square from 0 to 1 that a clock's hand around (`x`, `y`) passes in `turns` from twelve o'clock, as
/// triangles. Negative turns are anticlockwise. Copies up to `capacity` of their points, and returns how many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_curve_sweep(x: f32, y: f32, turns: f32, coordinates: *mut f32, capacity: usize) -> usize {
    enter_alone(|| {
        let triangles = curve::sweep(finite_vec2(x, y)?, finite([turns])?[0], Rect::of_size(Vec2::ONE));
        // SAFETY: the caller's promise; a `Vec2` is two floats.
        let places = unsafe { room(coordinates.cast::<Vec2>(), capacity, "coordinates") }?;
        places.iter_mut().zip(triangles.as_flattened()).for_each(|(place, point)| *place = *point);
        Ok(3 * triangles.len())
    })
}
