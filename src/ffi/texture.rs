//! Textures. They need no window, and keep their exact pixels. Pixels are `0xAARRGGBB`, top row first.
//! A region of width and height 0 is the whole image. `options` may always be NULL.

use std::ffi::c_void;
use std::path::Path;

use glam::UVec2;

use super::args::{Flag, Growable, Text, array, constant, put, put_pair, read_growable, room};
use super::entry::enter;
use super::object::TextureHandle;
use crate::base::{PixelRect, Result, ensure};
use crate::draw::backend::Sampler;
use crate::draw::{Filter, Texture, TextureSettings, Wrap};
use crate::engine::{Engine, Shell};
use crate::image::{Image, Layout, checked_area};

/// How a texture starts. Set `size`; every other field has a default at 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TextureOptions {
    /// Set this to `sizeof(hge_texture_options)`.
    pub size: u32,
    /// One of `HGE_FILTER_*`.
    pub filter: u32,
    /// One of `HGE_WRAP_*`.
    pub wrap_x: u32,
    pub wrap_y: u32,
    pub mipmaps: Flag,
    /// The colours are already multiplied by their alpha. Targets, and files that say so, always are.
    pub premultiplied: Flag,
    /// Grows each side to a power of two, with the image at the top left and the rest transparent.
    pub pad_to_power_of_two: Flag,
    /// Gives a target a depth buffer.
    pub depth_buffer: Flag,
    /// Multiplies the colours by their alpha as they are loaded, for blend factors and shaders that expect that.
    pub premultiply: Flag,
}

// SAFETY: it holds only integers.
unsafe impl Growable for TextureOptions {}

fn wraps(across: u32, down: u32) -> Result<[Wrap; 2]> {
    Ok([constant(Wrap::from_repr, across, "HGE_WRAP")?, constant(Wrap::from_repr, down, "HGE_WRAP")?])
}

/// # Safety
/// As `read_growable`.
pub(super) unsafe fn read_settings(options: *const TextureOptions) -> Result<TextureSettings> {
    // SAFETY: the caller's promise.
    let options = unsafe { read_growable(options, "options") }?;
    let filter = constant(Filter::from_repr, options.filter, "HGE_FILTER")?;
    Ok(TextureSettings {
        sampler: Sampler { filter, wrap: wraps(options.wrap_x, options.wrap_y)?, mipmaps: options.mipmaps.is_set() },
        premultiplied: options.premultiplied.is_set(),
        premultiply: options.premultiply.is_set(),
        pad_to_power_of_two: options.pad_to_power_of_two.is_set(),
        depth_buffer: options.depth_buffer.is_set(),
    })
}

fn region(engine: &Engine, texture: TextureHandle, [x, y, width, height]: [u32; 4]) -> Result<PixelRect> {
    engine.gfx.textures.get(texture)?.region(UVec2::new(x, y), UVec2::new(width, height))
}

/// Loads a PNG, JPEG, BMP, TGA, GIF, WebP, TIFF, DDS or PVR file, which may be wrapped in CCZ or gzip.
/// The content decides the format, not the name.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_load(hge: Option<&Shell>, name: Text) -> TextureHandle {
    enter(hge, |engine| {
        engine.gfx.add_texture(Texture::load(
            &engine.resources.snapshot(),
            name.required("name")?,
            &TextureSettings::default(),
        )?)
    })
}

/// As `hge_texture_load`, with options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_texture_load_with(
    hge: Option<&Shell>,
    name: Text,
    options: *const TextureOptions,
) -> TextureHandle {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let settings = unsafe { read_settings(options) }?;
        engine.gfx.add_texture(Texture::load(&engine.resources.snapshot(), name.required("name")?, &settings)?)
    })
}

/// Decodes the image file in the `size` bytes at `bytes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_texture_load_memory(
    hge: Option<&Shell>,
    bytes: *const c_void,
    size: usize,
    options: *const TextureOptions,
) -> TextureHandle {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let (bytes, settings) = unsafe { (array(bytes.cast(), size, "bytes")?, read_settings(options)?) };
        engine.gfx.add_texture(Texture::new(Image::decode_any(&engine.resources.snapshot(), bytes)?, &settings)?)
    })
}

/// Makes a texture from `width` times `height` pixels, or a transparent one from NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_texture_create(
    hge: Option<&Shell>,
    width: u32,
    height: u32,
    pixels: *const u32,
    options: *const TextureOptions,
) -> TextureHandle {
    enter(hge, |engine| {
        let size = UVec2::new(width, height);
        let count = if pixels.is_null() { 0 } else { checked_area(size)? };
        // SAFETY: the caller's promise.
        let (pixels, settings) = unsafe { (array(pixels, count, "pixels")?, read_settings(options)?) };
        let image =
            if count == 0 { Image::blank(size)? } else { Image { size, pixels: pixels.into(), premultiplied: false } };
        engine.gfx.add_texture(Texture::new(image, &settings)?)
    })
}

/// As `hge_texture_create`, from `size` bytes of pixels in another layout: little-endian words of `pixel_size` bytes,
/// with a mask for each channel. A mask of 0 makes its channel full.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_texture_create_masked(
    hge: Option<&Shell>,
    width: u32,
    height: u32,
    bytes: *const c_void,
    size: usize,
    pixel_size: u32,
    red: u32,
    green: u32,
    blue: u32,
    alpha: u32,
    options: *const TextureOptions,
) -> TextureHandle {
    enter(hge, |engine| {
        ensure!((1..=4).contains(&pixel_size), InvalidArgument, "a pixel has 1 to 4 bytes, not {pixel_size}");
        // SAFETY: the caller's promise.
        let (bytes, settings) = unsafe { (array(bytes.cast(), size, "bytes")?, read_settings(options)?) };
        let image =
            Layout::masked(pixel_size as usize, [red, green, blue, alpha]).decode(UVec2::new(width, height), bytes)?;
        engine.gfx.add_texture(Texture::new(image, &settings)?)
    })
}

/// Makes a transparent texture that `hge_gfx_begin_target` can draw on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_texture_create_target(
    hge: Option<&Shell>,
    width: u32,
    height: u32,
    options: *const TextureOptions,
) -> TextureHandle {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        engine.gfx.add_texture(Texture::target(UVec2::new(width, height), &unsafe { read_settings(options) }?)?)
    })
}

/// The image's size in texels.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_get_size(
    hge: Option<&Shell>,
    texture: TextureHandle,
    width: Option<&mut u32>,
    height: Option<&mut u32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([width, height], engine.gfx.textures.get(texture)?.image_size())))
}

/// The size with any padding, which is what a vertex's `u` and `v` run across.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_get_padded_size(
    hge: Option<&Shell>,
    texture: TextureHandle,
    width: Option<&mut u32>,
    height: Option<&mut u32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([width, height], engine.gfx.textures.get(texture)?.padded_size())))
}

/// Whether the pixels that are read, locked and updated have their colours multiplied by their alpha.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_is_premultiplied(hge: Option<&Shell>, texture: TextureHandle) -> bool {
    enter(hge, |engine| Ok(engine.gfx.textures.get(texture)?.is_premultiplied()))
}

/// Sets one of `HGE_FILTER_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_set_filter(hge: Option<&Shell>, texture: TextureHandle, filter: u32) -> bool {
    enter(hge, |engine| {
        let filter = constant(Filter::from_repr, filter, "HGE_FILTER")?;
        engine.gfx.change_sampler(texture, |sampler| sampler.filter = filter)
    })
}

/// Sets one of `HGE_WRAP_*` for each direction.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_set_wrap(hge: Option<&Shell>, texture: TextureHandle, wrap_x: u32, wrap_y: u32) -> bool {
    enter(hge, |engine| {
        wraps(wrap_x, wrap_y).and_then(|wrap| engine.gfx.change_sampler(texture, |sampler| sampler.wrap = wrap))
    })
}

/// Sets whether the texture has mipmaps, which keep it smooth when it is drawn small. They follow every change.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_set_mipmaps(hge: Option<&Shell>, texture: TextureHandle, mipmaps: Flag) -> bool {
    enter(hge, |engine| engine.gfx.change_sampler(texture, |sampler| sampler.mipmaps = mipmaps.is_set()))
}

/// Replaces a region with `pixels`, which has no gap between its rows. Earlier draws keep the old pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_texture_update(
    hge: Option<&Shell>,
    texture: TextureHandle,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
    pixels: *const u32,
) -> bool {
    enter(hge, |engine| {
        let area = region(engine, texture, [x, y, width, height])?;
        // SAFETY: the caller's promise.
        engine.gfx.update_texture(texture, area, unsafe { array(pixels, checked_area(area.size())?, "pixels") }?)
    })
}

/// Copies a region into `pixels`, which has room for `capacity` of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_texture_read(
    hge: Option<&Shell>,
    texture: TextureHandle,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
    pixels: *mut u32,
    capacity: usize,
) -> bool {
    enter(hge, |engine| {
        let area = region(engine, texture, [x, y, width, height])?;
        // SAFETY: the caller's promise.
        copy_out(engine.gfx.pixels(texture)?, area, unsafe { room(pixels, capacity, "pixels") }?)
    })
}

pub(super) fn copy_out(image: &Image, area: PixelRect, pixels: &mut [u32]) -> Result {
    let (needed, capacity) = (checked_area(area.size())?, pixels.len());
    ensure!(capacity >= needed, InvalidArgument, "the region has {needed} pixels and there is room for {capacity}");
    pixels.chunks_mut(area.size().x as usize).zip(image.rows(area)).for_each(|(out, row)| out.copy_from_slice(row));
    Ok(())
}

/// Lends the pixels of a region until `hge_texture_unlock`. Rows are `pitch` pixels apart.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_lock(
    hge: Option<&Shell>,
    texture: TextureHandle,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
    read_only: Flag,
    pitch: Option<&mut u32>,
) -> *mut u32 {
    enter(hge, |engine| {
        let area = region(engine, texture, [x, y, width, height])?;
        put(pitch, engine.gfx.textures[texture].padded_size().x);
        Ok(engine.gfx.lock_texture(texture, area, !read_only.is_set())?.as_mut_ptr())
    })
}

/// Takes the pixels back, and shows what was written to the locked region.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_unlock(hge: Option<&Shell>, texture: TextureHandle) -> bool {
    enter(hge, |engine| engine.gfx.unlock_texture(texture))
}

/// Saves the image as the .png, .bmp, .tga or .jpg file at `path`, which is relative to the working folder.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_save(hge: Option<&Shell>, texture: TextureHandle, path: Text) -> bool {
    enter(hge, |engine| engine.gfx.image_of(texture)?.save(Path::new(path.required("path")?)))
}

/// The name of a GL texture with the source pixels, top row first. It lasts until the texture is freed or the
/// window closes, and follows updates; ask again after changing the filter, the wrap or a mipmapped image.
#[unsafe(no_mangle)]
pub extern "C" fn hge_texture_get_gl_name(hge: Option<&Shell>, texture: TextureHandle) -> u32 {
    enter(hge, |engine| engine.gfx.gl_name(texture))
}
