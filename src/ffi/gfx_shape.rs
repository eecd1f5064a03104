//! Shapes of one colour. They share batches with sprites. An outline lies inside its shape; a line is centred
//! on its points. `points` holds `count` pairs of x and y.

use glam::Vec2;

use super::args::{self, Flag, finite_rect, not_negative};
use super::entry::enter;
use crate::base::Result;
use crate::base::geometry::{finite, finite_vec2};
use crate::engine::Shell;

fn radii(x: f32, y: f32) -> Result<Vec2> {
    Ok(Vec2::new(not_negative(x, "radius")?, not_negative(y, "radius")?))
}

fn outline(thickness: f32) -> Result<Option<f32>> {
    not_negative(thickness, "thickness").map(Some)
}

/// Fills a rectangle.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_rect(hge: Option<&Shell>, x: f32, y: f32, width: f32, height: f32, color: u32) -> bool {
    enter(hge, |engine| engine.gfx.rect(finite_rect(x, y, width, height)?, 0.0, None, color))
}

/// Outlines a rectangle.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_rect_outline(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    thickness: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| engine.gfx.rect(finite_rect(x, y, width, height)?, 0.0, outline(thickness)?, color))
}

/// Fills a rectangle with round corners.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_round_rect(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    radius: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        engine.gfx.rect(finite_rect(x, y, width, height)?, not_negative(radius, "radius")?, None, color)
    })
}

/// Outlines a rectangle with round corners.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_round_rect_outline(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    radius: f32,
    thickness: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        engine.gfx.rect(finite_rect(x, y, width, height)?, not_negative(radius, "radius")?, outline(thickness)?, color)
    })
}

/// Fills a circle.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_circle(hge: Option<&Shell>, x: f32, y: f32, radius: f32, color: u32) -> bool {
    enter(hge, |engine| engine.gfx.ellipse(finite_vec2(x, y)?, radii(radius, radius)?, None, color))
}

/// Outlines a circle.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_circle_outline(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    radius: f32,
    thickness: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| engine.gfx.ellipse(finite_vec2(x, y)?, radii(radius, radius)?, outline(thickness)?, color))
}

/// Fills an ellipse.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_ellipse(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    radius_x: f32,
    radius_y: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| engine.gfx.ellipse(finite_vec2(x, y)?, radii(radius_x, radius_y)?, None, color))
}

/// Outlines an ellipse.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_ellipse_outline(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    radius_x: f32,
    radius_y: f32,
    thickness: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| engine.gfx.ellipse(finite_vec2(x, y)?, radii(radius_x, radius_y)?, outline(thickness)?, color))
}

/// Fills a slice of a circle, from the angle `start` on through `sweep`. 0 points right, and angles run clockwise.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_pie(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    radius: f32,
    start: f32,
    sweep: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        engine.gfx.arc(finite_vec2(x, y)?, radii(radius, radius)?, finite([start, sweep])?, None, color)
    })
}

/// Draws the part of a circle's outline that `hge_gfx_pie` would reach.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_arc(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    radius: f32,
    start: f32,
    sweep: f32,
    thickness: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        engine.gfx.arc(finite_vec2(x, y)?, radii(radius, radius)?, finite([start, sweep])?, outline(thickness)?, color)
    })
}

/// Fills a polygon, concave or not, whose edges do not cross.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_polygon(hge: Option<&Shell>, points: *const f32, count: usize, color: u32) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| engine.gfx.polygon(unsafe { args::points(points, count) }?, color))
}

/// Draws a straight line.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_line(
    hge: Option<&Shell>,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
    thickness: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let ends = [finite_vec2(x1, y1)?, finite_vec2(x2, y2)?];
        engine.gfx.polyline(ends.into_iter(), false, not_negative(thickness, "thickness")?, color)
    })
}

/// Draws a line through points, with mitred corners; if it is `closed`, back to the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_polyline(
    hge: Option<&Shell>,
    points: *const f32,
    count: usize,
    closed: Flag,
    thickness: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let points = unsafe { args::points(points, count) }?.iter().copied();
        engine.gfx.polyline(points, closed.is_set(), not_negative(thickness, "thickness")?, color)
    })
}

/// Draws the cubic Bezier curve of 4 points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_bezier(hge: Option<&Shell>, points: *const f32, thickness: f32, color: u32) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let points = unsafe { args::points(points, 4) }?.as_chunks().0[0];
        engine.gfx.bezier(points, not_negative(thickness, "thickness")?, color)
    })
}
