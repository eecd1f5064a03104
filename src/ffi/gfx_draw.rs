//! Drawing pictures and vertices, in the order of the calls, inside a frame or a target.
//! A colour multiplies the texture's. A `source` is in texels; NULL is the whole image, and a negative width or
//! height mirrors. Coordinates are not checked here: a quad with a NaN in it draws nothing.

use glam::Vec2;

use super::args::{array, not_negative, optional_rect, required};
use super::entry::enter;
use super::object::TextureHandle;
use crate::base::{Rect, Result, ensure};
use crate::draw::{Picture, PivotItem, SpriteItem, Vertex};
use crate::engine::{Engine, Shell};

#[inline(always)]
fn source_or_whole(engine: &Engine, texture: TextureHandle, source: Option<&Rect>) -> Result<Rect> {
    match source {
        Some(source) => Ok(*source),
        None => Ok(Rect::new(Vec2::ZERO, engine.gfx.textures.get(texture)?.image_size().as_vec2())),
    }
}

/// Groups of `N` values, of which there must be no part left over.
///
/// # Safety
/// As `array`.
unsafe fn groups<'a, T, const N: usize>(start: *const T, count: usize, what: &str) -> Result<&'a [[T; N]]> {
    ensure!(count.is_multiple_of(N), InvalidArgument, "the count of {what}, {count}, is not a multiple of {N}");
    // SAFETY: the caller's promise.
    Ok(unsafe { array(start, count, what) }?.as_chunks().0)
}

/// Fills the screen or target, within the clip, with `color`, and resets its depth. The screen ignores the alpha.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_clear(hge: Option<&Shell>, color: u32) -> bool {
    enter(hge, |engine| engine.gfx.clear(color))
}

/// Draws a whole texture centred on (`x`, `y`), turned clockwise by `angle`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_sprite(
    hge: Option<&Shell>,
    texture: TextureHandle,
    x: f32,
    y: f32,
    angle: f32,
    scale: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| engine.gfx.sprite(texture, Vec2::new(x, y), angle, Vec2::splat(scale), color))
}

/// As `hge_gfx_sprite`, for part of a texture.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_sprite_region(
    hge: Option<&Shell>,
    texture: TextureHandle,
    source: Option<&Rect>,
    x: f32,
    y: f32,
    angle: f32,
    scale: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let source = source_or_whole(engine, texture, source)?;
        let size = source.size().abs();
        let picture = Picture { texture, source, destination: Rect::new(size * -0.5, size), color };
        engine.gfx.sprite_region(&picture, Vec2::new(x, y), angle, Vec2::splat(scale))
    })
}

/// As `hge_gfx_sprite_region`, scaled apart in x and y, with the texel (`pivot_x`, `pivot_y`) of the region,
/// counted from its top left, at (`x`, `y`).
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_sprite_pivot(
    hge: Option<&Shell>,
    texture: TextureHandle,
    source: Option<&Rect>,
    x: f32,
    y: f32,
    pivot_x: f32,
    pivot_y: f32,
    angle: f32,
    scale_x: f32,
    scale_y: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let source = source_or_whole(engine, texture, source)?;
        let picture = Picture {
            texture,
            source,
            destination: Rect::new(-Vec2::new(pivot_x, pivot_y), source.size().abs()),
            color,
        };
        engine.gfx.sprite_region(&picture, Vec2::new(x, y), angle, Vec2::new(scale_x, scale_y))
    })
}

/// Draws `count` sprites of any textures. Neighbours that differ only in place and colour cost least.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_sprites_pivot(hge: Option<&Shell>, items: *const PivotItem, count: usize) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| engine.gfx.pivoted_sprites(unsafe { array(items, count, "items") }?))
}

/// Draws `count` sprites of one texture. This is the fastest way to draw many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_sprites(
    hge: Option<&Shell>,
    texture: TextureHandle,
    items: *const SpriteItem,
    count: usize,
) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| engine.gfx.sprites(texture, unsafe { array(items, count, "items") }?))
}

/// Stretches part of a texture over a rectangle. A source larger than a repeating texture tiles it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_image(
    hge: Option<&Shell>,
    texture: TextureHandle,
    source: Option<&Rect>,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let source = source_or_whole(engine, texture, source)?;
        engine.gfx.picture(&Picture { texture, source, destination: Rect { x, y, width, height }, color })
    })
}

/// Stretches part of a texture over `destination`, keeping the size of borders that are so many texels wide.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_nine_slice(
    hge: Option<&Shell>,
    texture: TextureHandle,
    source: Option<&Rect>,
    destination: Option<&Rect>,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let (source, destination) =
            (source_or_whole(engine, texture, source)?, required(optional_rect(destination)?, "destination")?);
        engine.gfx.nine_slice(
            &Picture { texture, source, destination, color },
            Vec2::new(left, top),
            Vec2::new(right, bottom),
        )
    })
}

/// Draws `count` vertices, four to a quad, split 0-1-2 and 2-3-0. With a texture of 0, only their colours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_quads(
    hge: Option<&Shell>,
    texture: TextureHandle,
    vertices: *const Vertex,
    count: usize,
) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| engine.gfx.quads(texture, unsafe { groups(vertices, count, "vertices") }?))
}

/// Draws `count` vertices, three to a triangle. With a texture of 0, only their colours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_triangles(
    hge: Option<&Shell>,
    texture: TextureHandle,
    vertices: *const Vertex,
    count: usize,
) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| engine.gfx.triangles(texture, unsafe { groups(vertices, count, "vertices") }?))
}

/// Draws triangles from `index_count` indices, three to each, into `count` vertices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_mesh(
    hge: Option<&Shell>,
    texture: TextureHandle,
    vertices: *const Vertex,
    count: usize,
    indices: *const u32,
    index_count: usize,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let (vertices, triangles) =
            unsafe { (array(vertices, count, "vertices")?, groups(indices, index_count, "indices")?) };
        engine.gfx.indexed_triangles(texture, vertices, triangles)
    })
}

/// Draws `count` vertices, two to a line, in their colours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_gfx_lines(
    hge: Option<&Shell>,
    vertices: *const Vertex,
    count: usize,
    thickness: f32,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        engine.gfx.lines(unsafe { groups(vertices, count, "vertices") }?, not_negative(thickness, "thickness")?)
    })
}
