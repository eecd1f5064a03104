//! Text: fonts, layout, and glyphs that are rasterised as they are needed, at the size at which they are shown.

mod bitmap;
mod bitmap_files;
mod caret;
mod faces;
mod glyphs;
mod layout;
mod paint;
mod plain;
mod shaping;

use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::HashMap;
use glam::Vec2;

use crate::base::handle::EngineTag;
use crate::base::{Handle, Kind, Pool, Rect, Result, ensure, limits};
use crate::draw::Gfx;
use crate::resource::Search;
pub use bitmap::{BitmapFont, Picture};
use faces::{Faces, Family};
use glyphs::Glyphs;
pub use layout::{Align, Layout, Span, Style, VerticalAlign};

/// How a font was asked for, which is how a saved scene names it.
#[derive(Clone, PartialEq)]
pub enum FontSource {
    File(String),
    System(String),
    /// Bytes or a texture that the host supplied.
    Memory,
}

enum Glyphset {
    Outlines(Rc<Family>),
    Bitmap(BitmapFont),
}

pub struct Font {
    pub source: FontSource,
    glyphs: Glyphset,
}

impl Font {
    /// What a bitmap font has pictures of, in order.
    pub fn characters(&self) -> Option<Vec<char>> {
        let Glyphset::Bitmap(font) = &self.glyphs else { return None };
        let mut letters: Vec<_> = font.pictures.keys().copied().filter_map(char::from_u32).collect();
        letters.retain(|letter| !letter.is_control());
        letters.sort_unstable();
        Some(letters)
    }

    pub fn bitmap(&self) -> Result<&BitmapFont> {
        let Glyphset::Bitmap(font) = &self.glyphs else {
            crate::base::fail!(InvalidArgument, "it is not a bitmap font")
        };
        Ok(font)
    }

    pub fn of_bitmap(font: BitmapFont) -> Self {
        Self { source: FontSource::Memory, glyphs: Glyphset::Bitmap(font) }
    }
}

/// A text that an immediate call has laid out.
struct Remembered {
    text: String,
    style: Style,
    spans: Vec<Span>,
    layout: Layout,
    used: bool,
}

/// A program that runs no frames forgets its layouts once it has this many.
const MOST_REMEMBERED: usize = 8192;

pub struct Typesetter {
    pub fonts: Pool<Rc<Font>>,
    /// Made on first need.
    faces: Option<Box<Faces>>,
    glyphs: Glyphs,
    remembered: HashMap<u64, Remembered>,
}

impl Typesetter {
    pub fn new(tag: &EngineTag) -> Self {
        Self {
            fonts: Pool::new(Kind::Font, tag),
            faces: None,
            glyphs: Glyphs::default(),
            remembered: HashMap::default(),
        }
    }

    fn faces(&mut self) -> &mut Faces {
        self.faces.get_or_insert_with(|| Box::new(Faces::new()))
    }

    /// The font that a handle names, or for none the built-in one.
    pub fn font(&self, handle: Handle) -> Result<Option<Rc<Font>>> {
        handle.some().map(|handle| self.fonts.get(handle).cloned()).transpose()
    }

    /// Reads a font of any kind. Its pages are looked for beside `name`.
    pub fn parse_font(&mut self, gfx: &mut Gfx, search: &Search, name: &str, bytes: &[u8]) -> Result<Font> {
        let glyphs = match bitmap_files::read(gfx, &search.fenced(name), name, bytes)? {
            Some(font) => Glyphset::Bitmap(font),
            None => Glyphset::Outlines(self.faces().add(bytes)?),
        };
        Ok(Font { source: FontSource::Memory, glyphs })
    }

    pub fn load_font(&mut self, gfx: &mut Gfx, search: &Search, name: &str) -> Result<Font> {
        let font = search.parse(name, |bytes| self.parse_font(gfx, search, name, bytes))?;
        Ok(Font { source: FontSource::File(name.into()), ..font })
    }

    /// The first of a list of families, separated by commas, that is installed; or else the built-in one.
    pub fn system_font(&mut self, families: &str) -> Font {
        Font { source: FontSource::System(families.into()), glyphs: Glyphset::Outlines(self.faces().find(families)) }
    }

    /// Keeps an outline font for as long as the engine lives, so that its glyphs stand in for missing ones.
    pub fn add_fallback(&mut self, font: Handle) -> Result {
        match &self.fonts.get(font)?.clone().glyphs {
            Glyphset::Outlines(family) => self.faces().fallbacks.push(family.clone()),
            Glyphset::Bitmap(_) => crate::base::fail!(InvalidArgument, "a bitmap font cannot be a fallback"),
        }
        self.remembered.clear();
        self.faces().words.clear();
        Ok(())
    }

    pub fn lay_out(&mut self, text: &str, style: &Style, spans: &[Span]) -> Result<Layout> {
        ensure!(text.len() <= limits::TEXT_BYTES, Limit, "a text has at most {} bytes", limits::TEXT_BYTES);
        style.check(text, spans)?;
        let mut layout = match style.font.as_deref().map(|font| &font.glyphs) {
            Some(Glyphset::Bitmap(font)) => font.lay_out(text, style, spans),
            Some(Glyphset::Outlines(family)) => self.faces().lay_out(Some(family), text, style, spans),
            None => self.faces().lay_out(None, text, style, spans),
        };
        layout.align(style);
        Ok(layout)
    }

    /// Lays a text out, unless that was done in this frame or the last. Returns its key in `remembered`.
    fn remember(&mut self, text: &str, style: &Style, spans: &[Span]) -> Result<u64> {
        let looks = (style.size.to_bits(), style.color, style.area.x.to_bits(), style.align as u32, style.bold);
        let mut key = self.remembered.hasher().hash_one((text, looks, style.font.as_ref().map(Rc::as_ptr)));
        while let Some(known) = self.remembered.get_mut(&key) {
            if (&*known.text, &known.style, &*known.spans) == (text, style, spans) {
                known.used = true;
                return Ok(key);
            }
            key = key.wrapping_add(1);
        }
        if self.remembered.len() >= MOST_REMEMBERED {
            self.remembered.clear();
        }
        let layout = self.lay_out(text, style, spans)?;
        let new = Remembered { text: text.into(), style: style.clone(), spans: spans.into(), layout, used: true };
        self.remembered.insert(key, new);
        Ok(key)
    }

    pub fn measure(&mut self, text: &str, style: &Style, spans: &[Span]) -> Result<&Layout> {
        self.remember(text, style, spans).map(|key| &self.remembered[&key].layout)
    }

    /// Draws a text upright in the current space. Without an area, `at` is the point that it is aligned on.
    pub fn draw(&mut self, gfx: &mut Gfx, at: Vec2, text: &str, style: &Style, spans: &[Span], tint: u32) -> Result {
        let key = self.remember(text, style, spans)?;
        let layout = &mut self.remembered.get_mut(&key).expect("it has just been remembered").layout;
        let down = if gfx.is_y_up() { Vec2::new(1.0, -1.0) } else { Vec2::ONE };
        let before = Vec2::select(style.area.cmpgt(Vec2::ZERO), Vec2::ZERO, layout.size * style.shares());
        let upright = glam::Affine2::from_scale_angle_translation(down, 0.0, at - before * down);
        let space = (gfx.transform(), gfx.is_y_up());
        gfx.set_space(space.0 * upright, false);
        let drawn = paint::draw(gfx, self.faces.as_deref_mut(), &mut self.glyphs, layout, style, tint, None);
        gfx.set_space(space.0, space.1);
        drawn
    }

    /// Draws a layout from the origin of the current space, in which y points down. `clip` is in that
    /// space, and ends no batch.
    pub fn draw_layout(
        &mut self,
        gfx: &mut Gfx,
        layout: &mut Layout,
        style: &Style,
        tint: u32,
        clip: Option<Rect>,
    ) -> Result {
        paint::draw(gfx, self.faces.as_deref_mut(), &mut self.glyphs, layout, style, tint, clip)
    }

    pub fn end_frame(&mut self) {
        self.remembered.retain(|_, known| std::mem::take(&mut known.used));
        self.glyphs.trim();
        self.faces.iter_mut().for_each(|faces| faces.end_frame());
    }

    /// How many textures are glyphs.
    pub fn glyph_count(&self) -> usize {
        self.glyphs.texture_count()
    }
}
