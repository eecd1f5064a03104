//! Rasterised glyphs. Each is a small texture, so text shares the atlas, and its batches, with everything else.

use cosmic_text::{CacheKey, CacheKeyFlags};
use foldhash::HashMap;
use glam::{UVec2, Vec2};
use swash::scale::image::Content;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::zeno::{Angle, Format, Join, Stroke, Transform, Vector};

use super::faces::Faces;
use crate::base::{Handle, Held, PixelRect, Rect, Result, color, limits};
use crate::draw::{Gfx, Texture, TextureSettings};
use crate::image::Image;

/// Past this many texels, all glyphs are dropped when the frame ends, and those still in use are made again.
const BUDGET: usize = 8 << 20;
/// How much of an em a face without a bold one grows by.
const EMBOLDENING: f32 = 1.0 / 40.0;
const SLANT_DEGREES: f32 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    /// Its size is in pixels.
    pub glyph: CacheKey,
    pub embolden: bool,
    /// For the glyph's outline: its width in quarters of a pixel.
    pub outline: u32,
}

#[derive(Clone, Copy)]
pub struct Raster {
    pub texture: Handle,
    /// In pixels, from the glyph's origin.
    pub area: Rect,
    /// It has colours of its own.
    pub colored: bool,
}

#[derive(Default)]
pub struct Glyphs {
    known: HashMap<Key, Option<Raster>>,
    textures: Vec<Held>,
    texels: usize,
    /// Counts the times that all were dropped.
    pub generation: u64,
    context: Option<ScaleContext>,
}

impl Glyphs {
    pub fn texture_count(&self) -> usize {
        self.textures.len()
    }

    pub fn trim(&mut self) {
        if self.texels > BUDGET {
            *self = Self { generation: self.generation + 1, ..Self::default() };
        }
    }

    /// Nothing for a glyph without ink.
    pub fn get(&mut self, gfx: &mut Gfx, faces: &mut Faces, key: Key) -> Result<Option<Raster>> {
        if let Some(known) = self.known.get(&key) {
            return Ok(*known);
        }
        let raster = self.render(faces, &key).map(|mask| self.upload(gfx, &mask)).transpose()?;
        self.known.insert(key, raster);
        Ok(raster)
    }

    fn render(&mut self, faces: &mut Faces, key: &Key) -> Option<swash::scale::image::Image> {
        let (font, size) = (faces.system.get_font(key.glyph.font_id, key.glyph.font_weight)?, key.glyph.font_size_bits);
        let (size, weight) = (f32::from_bits(size), [("wght", f32::from(key.glyph.font_weight.0))]);
        let builder = self.context.get_or_insert_default().builder(font.as_swash());
        let mut scaler = builder.size(size).hint(true).variations(weight).build();
        let sources = [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
        let mut render = Render::new(if key.outline > 0 { &sources[2..] } else { &sources });
        render.format(Format::Alpha).offset(Vector::new(key.glyph.x_bin.as_float(), 0.0));
        render.embolden(if key.embolden { size * EMBOLDENING } else { 0.0 });
        let slanted = key.glyph.flags.contains(CacheKeyFlags::FAKE_ITALIC);
        render.transform(slanted.then(|| Transform::skew(Angle::from_degrees(SLANT_DEGREES), Angle::ZERO)));
        if key.outline > 0 {
            render.style(*Stroke::new(key.outline as f32 / 2.0).join(Join::Round));
        }
        let sides = |mask: &swash::scale::image::Image| [mask.placement.width, mask.placement.height];
        let mask = render.render(&mut scaler, key.glyph.glyph_id)?;
        sides(&mask).iter().all(|side| (1..limits::IMAGE_SIDE - 2).contains(side)).then_some(mask)
    }

    /// A transparent border keeps the edge of a scaled glyph smooth.
    fn upload(&mut self, gfx: &mut Gfx, mask: &swash::scale::image::Image) -> Result<Raster> {
        let (size, colored) = (UVec2::new(mask.placement.width, mask.placement.height), mask.content != Content::Mask);
        let pixels: Vec<u32> = match colored {
            true => mask.data.as_chunks().0.iter().map(|&[r, g, b, a]| color::argb(a, r, g, b)).collect(),
            false => mask.data.iter().map(|alpha| color::argb(*alpha, 255, 255, 255)).collect(),
        };
        let mut image = Image::blank(size + 2)?;
        image.pixels.fill(color::RGB);
        image.write(PixelRect { min: UVec2::ONE, max: size + 1 }, &pixels);
        self.texels += image.pixels.len();
        let area =
            Rect::new(Vec2::new(mask.placement.left as f32, -mask.placement.top as f32) - 1.0, image.size.as_vec2());
        let held = gfx.own(Texture::new(image, &TextureSettings::default())?)?;
        let texture = held.handle();
        self.textures.push(held);
        Ok(Raster { texture, area, colored })
    }
}
