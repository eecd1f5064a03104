//! Fonts. An outline font serves every size. A character that it lacks comes from another font, or from the system's.

use std::ffi::c_void;
use std::rc::Rc;

use glam::UVec2;

use super::args::{Text, array, put};
use super::entry::enter;
use super::object::{FontHandle, TextureHandle};
use crate::base::{Rect, Result};
use crate::engine::{Engine, Shell};
use crate::text::{BitmapFont, Font};

fn add(hge: &mut Engine, make: impl FnOnce(&mut Engine) -> Result<Font>) -> Result<FontHandle> {
    make(hge).and_then(|font| hge.text.fonts.insert(Rc::new(font)))
}

/// Loads a TrueType or OpenType file, a BMFont (text, XML or binary), an HGE font or a cocos2d character map.
/// The content decides the format. Pages are looked for beside the file.
#[unsafe(no_mangle)]
pub extern "C" fn hge_font_load(hge: Option<&Shell>, name: Text) -> FontHandle {
    enter(hge, |engine| {
        add(engine, |engine| {
            engine.text.load_font(&mut engine.gfx, &engine.resources.snapshot(), name.required("name")?)
        })
    })
}

/// As `hge_font_load`, for the `size` bytes at `bytes`. Pages are looked for by their own names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_font_load_memory(hge: Option<&Shell>, bytes: *const c_void, size: usize) -> FontHandle {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let bytes = unsafe { array(bytes.cast(), size, "bytes") }?;
        add(engine, |engine| engine.text.parse_font(&mut engine.gfx, &engine.resources.snapshot(), "", bytes))
    })
}

/// Makes a font of the first installed family in a list such as "Arial, Helvetica-Bold, serif".
/// If there is none, it is the built-in one.
#[unsafe(no_mangle)]
pub extern "C" fn hge_font_create_system(hge: Option<&Shell>, families: Text) -> FontHandle {
    enter(hge, |engine| add(engine, |engine| Ok(engine.text.system_font(families.required("families")?))))
}

/// Makes a font of a texture's cells, row by row, which are the characters from `first` on.
#[unsafe(no_mangle)]
pub extern "C" fn hge_font_create_grid(
    hge: Option<&Shell>,
    texture: TextureHandle,
    cell_width: u32,
    cell_height: u32,
    first: u32,
) -> FontHandle {
    let cell = UVec2::new(cell_width, cell_height);
    enter(hge, |engine| {
        add(engine, |engine| BitmapFont::of_grid(&mut engine.gfx, texture, cell, first).map(Font::of_bitmap))
    })
}

/// Keeps an outline font for as long as the engine lives, for the characters that other fonts lack.
#[unsafe(no_mangle)]
pub extern "C" fn hge_font_add_fallback(hge: Option<&Shell>, font: FontHandle) -> bool {
    enter(hge, |engine| engine.text.add_fallback(font))
}

/// Where a bitmap font has a character's picture, and how it is placed.
#[repr(C)]
pub struct GlyphRecord {
    /// The font holds it.
    pub texture: TextureHandle,
    pub source: Rect,
    /// From the pen, which is at the top of the line.
    pub offset_x: f32,
    pub offset_y: f32,
    pub advance: f32,
    pub line_height: f32,
}

/// Fills in a glyph of a bitmap font, for setting text by hand. False, which is no failure, if the font lacks it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_font_get_glyph(
    hge: Option<&Shell>,
    font: FontHandle,
    character: u32,
    glyph: Option<&mut GlyphRecord>,
) -> bool {
    enter(hge, |engine| {
        let font = engine.text.fonts.get(font)?.bitmap()?;
        let record = |(texture, picture): (TextureHandle, crate::text::Picture)| GlyphRecord {
            texture,
            source: picture.source,
            offset_x: picture.offset.x,
            offset_y: picture.offset.y,
            advance: picture.advance,
            line_height: font.line_height(),
        };
        Ok(font.glyph(character).map(|found| put(glyph, record(found))).is_some())
    })
}

/// What a bitmap font adds to the advance between two characters.
#[unsafe(no_mangle)]
pub extern "C" fn hge_font_get_kerning(hge: Option<&Shell>, font: FontHandle, first: u32, second: u32) -> f32 {
    enter(hge, |engine| Ok(engine.text.fonts.get(font)?.bitmap()?.kerning(first, second)))
}
