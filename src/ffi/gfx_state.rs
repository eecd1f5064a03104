//! Drawing state. The transform and the clip are reset when a frame ends; the rest stays until it is changed.

use std::ffi::{c_char, c_void};
use std::path::Path;

use glam::{Affine2, Mat4, UVec2};

use super::args::{Flag, Growable, GrowableOut, Text, constant, finite_rect, floats, put_text, required, room};
use super::entry::enter;
use super::object::{ShaderHandle, TextureHandle};
use super::texture::copy_out;
use crate::base::geometry::{finite, finite_vec2};
use crate::base::{PixelRect, Result};
use crate::draw::{Blend, Blending, Depth, Factor, Stats};
use crate::engine::Shell;

// SAFETY: it holds only integers.
unsafe impl Growable for Stats {}

/// # Safety
/// `matrix` is null or points to 6 floats.
unsafe fn read_affine(matrix: *const f32) -> Result<Affine2> {
    // SAFETY: the caller's promise.
    Ok(Affine2::from_cols_array(&required(unsafe { floats(matrix, "matrix") }?, "matrix")?))
}

/// Sets one of `HGE_BLEND_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_set_blend(hge: Option<&Shell>, blend: u32) -> bool {
    enter(hge, |engine| Ok(engine.gfx.set_blending(Blending::Mode(constant(Blend::from_repr, blend, "HGE_BLEND")?))))
}

/// Blends by `HGE_FACTOR_*`, as `glBlendFuncSeparate` does, on the texture's own pixels times the colour.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_set_blend_factors(
    hge: Option<&Shell>,
    source: u32,
    destination: u32,
    source_alpha: u32,
    destination_alpha: u32,
) -> bool {
    enter(hge, |engine| {
        let factor = |number| constant(Factor::from_repr, number, "HGE_FACTOR");
        let (color, alpha) =
            ([factor(source)?, factor(destination)?], [factor(source_alpha)?, factor(destination_alpha)?]);
        Ok(engine.gfx.set_blending(Blending::Factors { color, alpha }))
    })
}

/// Makes a draw's red, green and blue be added to the texture's instead of multiplying them. Alpha still multiplies.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_set_color_add(hge: Option<&Shell>, on: Flag) -> bool {
    enter(hge, |engine| Ok(engine.gfx.set_color_add(on.is_set())))
}

/// Sets one of `HGE_DEPTH_*`. The screen or target needs a depth buffer.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_set_depth(hge: Option<&Shell>, depth: u32) -> bool {
    enter(hge, |engine| Ok(engine.gfx.set_depth(constant(Depth::from_repr, depth, "HGE_DEPTH")?)))
}

/// Sets the z of sprites and shapes, from 0 (near) to 1. It starts at 0.5.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_set_z(hge: Option<&Shell>, z: f32) -> bool {
    enter(hge, |engine| engine.gfx.set_z(z))
}

/// Draws with `shader`, which is held meanwhile, or with 0 with the built-in ones.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_set_shader(hge: Option<&Shell>, shader: ShaderHandle) -> bool {
    enter(hge, |engine| engine.gfx.set_shader(shader))
}

/// Saves the whole drawing state: transform, clip, blending, colour-add, depth, z, projection and shader.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_push(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.gfx.push())
}

/// Goes back to the state of the matching `hge_gfx_push`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_pop(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.gfx.pop())
}

/// Moves the origin of the current space to (`x`, `y`).
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_translate(hge: Option<&Shell>, x: f32, y: f32) -> bool {
    enter(hge, |engine| Ok(engine.gfx.concat(Affine2::from_translation(finite_vec2(x, y)?))))
}

/// Turns the current space around its origin, clockwise on screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_rotate(hge: Option<&Shell>, angle: f32) -> bool {
    enter(hge, |engine| finite([angle]).map(|_| engine.gfx.rotate(angle)))
}

/// Scales the current space around its origin.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_scale(hge: Option<&Shell>, x: f32, y: f32) -> bool {
    enter(hge, |engine| Ok(engine.gfx.concat(Affine2::from_scale(finite_vec2(x, y)?))))
}

/// Makes the 6 floats a, b, c, d, tx, ty apply before the current transform: x' = ax + cy + tx, y' = bx + dy + ty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_concat(hge: Option<&Shell>, matrix: *const f32) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| Ok(engine.gfx.concat(unsafe { read_affine(matrix) }?)))
}

/// Replaces the transform with 6 floats, as in `hge_gfx_concat`, or with NULL resets it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_set_transform(hge: Option<&Shell>, matrix: *const f32) -> bool {
    enter(hge, |engine| {
        match matrix.is_null() {
            true => engine.gfx.set_space(Affine2::IDENTITY, false),
            // SAFETY: the caller's promise.
            false => engine.gfx.set_transform(unsafe { read_affine(matrix) }?),
        }
        Ok(())
    })
}

/// Copies the transform into 6 floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_get_transform(hge: Option<&Shell>, matrix: *mut f32) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| Ok(engine.gfx.transform().write_cols_to_slice(unsafe { room(matrix, 6, "matrix") }?)))
}

/// Limits drawing and clearing to a rectangle of the current space; if that is turned, to the box around it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_set_clip(hge: Option<&Shell>, x: f32, y: f32, width: f32, height: f32) -> bool {
    enter(hge, |engine| engine.gfx.set_clip(finite_rect(x, y, width, height)?, false))
}

/// As `hge_gfx_set_clip`, within the current clip.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_intersect_clip(hge: Option<&Shell>, x: f32, y: f32, width: f32, height: f32) -> bool {
    enter(hge, |engine| engine.gfx.set_clip(finite_rect(x, y, width, height)?, true))
}

/// Removes the clip.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_reset_clip(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.gfx.reset_clip()))
}

/// Draws on `target`, in its texels and from the default state, until `hge_gfx_end_target`.
/// Targets nest, and work outside a frame too.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_begin_target(hge: Option<&Shell>, target: TextureHandle) -> bool {
    enter(hge, |engine| engine.gfx.begin_target(target))
}

/// Goes back to what was being drawn on, and to its state.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_end_target(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.gfx.end_target())
}

/// Draws what is waiting, and hands GL over: the framebuffer, viewport and scissor are set, blending and depth are
/// off, and no program, vertex array, buffer or texture is bound.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_begin_gl(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.gfx.begin_gl())
}

/// Takes GL back. The host need not restore any state.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_end_gl(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.gfx.end_gl())
}

/// Copies into 16 floats, column by column, the matrix from the current space to GL's clip space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_get_matrix(hge: Option<&Shell>, matrix: *mut f32) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| Ok(engine.gfx.matrix()?.write_cols_to_slice(unsafe { room(matrix, 16, "matrix") }?)))
}

/// The address of a GL function in the engine's context.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_get_gl_function(hge: Option<&Shell>, name: Text) -> *const c_void {
    enter(hge, |engine| engine.display.gl_function(required(name.raw(), "name")?))
}

/// Copies the GL renderer's name into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_get_renderer(hge: Option<&Shell>, buffer: *mut c_char, capacity: usize) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe { put_text(engine.gfx.renderer(), buffer, capacity) })
}

/// Fills in what the last finished frame cost, and what is in use now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_get_stats(hge: Option<&Shell>, stats: *mut Stats) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| Ok(unsafe { GrowableOut::new(stats, "stats") }?.put(engine.stats())))
}

/// During a frame, copies a region of what is on the screen so far into `pixels`, which has room for `capacity`.
/// The region is in the window's pixels; a width and height of 0 is all of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_read_pixels(
    hge: Option<&Shell>,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
    pixels: *mut u32,
    capacity: usize,
) -> bool {
    enter(hge, |engine| {
        let screen = engine.gfx.read_screen()?;
        let area = PixelRect::inside(UVec2::new(x, y), UVec2::new(width, height), screen.size, screen.size)?;
        // SAFETY: the caller's promise.
        copy_out(&screen, area, unsafe { room(pixels, capacity, "pixels") }?)
    })
}

/// During a frame, saves what is on the screen so far, as `hge_texture_save` does.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_save_screenshot(hge: Option<&Shell>, path: Text) -> bool {
    enter(hge, |engine| engine.gfx.read_screen()?.save(Path::new(path.required("path")?)))
}

/// Makes 16 floats, column by column, act after the transform, or with NULL makes none. They take (x, y, z, 1) to
/// the same units and a depth of 0 to 1, each times w. z then starts at 0 and has no limits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_set_projection(hge: Option<&Shell>, matrix: *const f32) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        Ok(engine.gfx.set_projection(unsafe { floats(matrix, "matrix") }?.as_ref().map(Mat4::from_cols_array)))
    })
}

/// Shows or hides the statistics that `HEDGEROW_STATS=1` draws over each frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_show_stats(hge: Option<&Shell>, shown: Flag) -> bool {
    enter(hge, |engine| Ok(engine.overlay = shown.is_set().then(|| engine.overlay.take().unwrap_or_default())))
}

/// Says that y points up in the current space, as it does in a y-up scene, so that pictures, text and nodes are drawn
/// upright in it. The transform stays as it is.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_set_y_up(hge: Option<&Shell>, y_up: Flag) -> bool {
    enter(hge, |engine| Ok(engine.gfx.set_space(engine.gfx.transform(), y_up.is_set())))
}
