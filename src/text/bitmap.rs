//! Fonts whose glyphs are pictures, and laying out text in them.

use foldhash::HashMap;
use glam::{UVec2, Vec2};
use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::layout::{Glyph, Layout, Line, Shape, Span, Style};
use crate::base::{Handle, Held, Rect, Result, ensure};
use crate::draw::Gfx;

const TAB_SPACES: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Picture {
    pub page: usize,
    pub source: Rect,
    /// From the pen, at the top of the line.
    pub offset: Vec2,
    pub advance: f32,
}

#[derive(Default)]
pub struct BitmapFont {
    pub(super) pages: Vec<Held>,
    pub(super) pictures: HashMap<u32, Picture>,
    pub(super) kerning: HashMap<(u32, u32), f32>,
    /// The size at which it is not scaled.
    pub(super) size: f32,
    pub(super) line_height: f32,
    /// From the top of a line.
    pub(super) baseline: f32,
    /// Stands in for a character that the font lacks.
    pub(super) missing: Option<Picture>,
}

impl BitmapFont {
    /// Cells of one size, row by row, for consecutive characters.
    pub fn of_grid(gfx: &mut Gfx, texture: Handle, cell: UVec2, first: u32) -> Result<Self> {
        let size = gfx.textures.get(texture)?.image_size();
        let fits = cell.min_element() > 0 && cell.cmple(size).all();
        ensure!(
            fits,
            InvalidArgument,
            "a cell of {}x{} does not fit in a texture of {}x{}",
            cell.x,
            cell.y,
            size.x,
            size.y
        );
        let (cells, side) = (size / cell, cell.as_vec2());
        let picture = |at: u32| {
            let source = Rect::new(UVec2::new(at % cells.x, at / cells.x).as_vec2() * side, side);
            Picture { page: 0, source, offset: Vec2::ZERO, advance: side.x }
        };
        let pictures = (first..=char::MAX as u32).zip((0..cells.x * cells.y).map(picture)).collect();
        let pages = vec![gfx.hold(texture)?];
        Ok(Self { pages, pictures, size: side.y, line_height: side.y, baseline: side.y, ..Self::default() })
    }

    /// A character's own picture, and its page.
    pub fn glyph(&self, character: u32) -> Option<(Handle, Picture)> {
        self.pictures.get(&character).map(|picture| (self.pages[picture.page].handle(), *picture))
    }

    pub fn kerning(&self, first: u32, second: u32) -> f32 {
        self.kerning.get(&(first, second)).copied().unwrap_or(0.0)
    }

    pub fn line_height(&self) -> f32 {
        self.line_height
    }

    fn picture(&self, letter: char) -> Option<Picture> {
        match letter {
            '\t' => self.picture(' ').map(|space| Picture { advance: space.advance * TAB_SPACES, ..space }),
            _ if letter.is_control() => None,
            _ => self.pictures.get(&letter.into()).copied().or(self.missing),
        }
    }

    pub(super) fn lay_out(&self, text: &str, style: &Style, spans: &[Span]) -> Layout {
        let stretches = style.stretches(spans, text.len(), self.size);
        let mut setter = Setter { font: self, text, style, stretches: &stretches, layout: Layout::default(), top: 0.0 };
        let width = if style.area.x > 0.0 { style.area.x } else { f32::INFINITY };
        let (mut start, mut fitted, mut pen) = (0, 0, 0.0);
        for (end, opportunity) in linebreaks(text) {
            let inked = fitted + text[fitted..end].trim_end().len();
            if start < fitted && pen + setter.width(fitted, inked) > width {
                setter.add_line(start, start + text[start..fitted].trim_end().len());
                (start, pen) = (fitted, 0.0);
            }
            // A word wider than the box is cut, with at least one character on each line.
            for (at, letter) in text[fitted..end].char_indices().map(|(at, letter)| (fitted + at, letter)) {
                let advance = setter.width(at, at + letter.len_utf8());
                if start < at && at < inked && pen + advance > width {
                    setter.add_line(start, at);
                    (start, pen) = (at, 0.0);
                }
                pen += advance;
            }
            fitted = end;
            if opportunity == BreakOpportunity::Mandatory {
                setter.add_line(start, end);
                (start, pen) = (end, 0.0);
            }
        }
        if text.is_empty() || text.ends_with(['\n', '\r']) {
            setter.add_line(text.len(), text.len());
        }
        setter.layout
    }
}

struct Setter<'a> {
    font: &'a BitmapFont,
    text: &'a str,
    style: &'a Style,
    stretches: &'a [Span],
    layout: Layout,
    top: f32,
}

impl<'a> Setter<'a> {
    fn stretch(&self, at: usize) -> &'a Span {
        &self.stretches[self.stretches.partition_point(|stretch| stretch.end <= at).min(self.stretches.len() - 1)]
    }

    /// The glyphs of part of the text, each with its scale, as if every one began a line and its baseline were at 0.
    fn glyphs(&self, start: usize, end: usize) -> impl Iterator<Item = (Glyph, f32)> {
        self.text[start..end].char_indices().filter_map(move |(at, letter)| {
            let (picture, bytes) = (self.font.picture(letter)?, start + at..start + at + letter.len_utf8());
            let stretch = self.stretch(bytes.start);
            let scale = stretch.size / self.font.size;
            let next = self.text[bytes.end..].chars().next();
            let kerning = next.and_then(|next| self.font.kerning.get(&(letter.into(), next.into()))).unwrap_or(&0.0);
            let (texture, source) = (self.font.pages[picture.page].handle(), picture.source);
            let glyph = Glyph {
                shape: Shape::Picture { texture, source, size: source.size() * scale },
                at: (picture.offset - Vec2::new(0.0, self.font.baseline)) * scale,
                color: stretch.color,
                bytes,
                left: 0.0,
                width: (picture.advance + kerning) * scale + self.style.letter_spacing,
                right_to_left: false,
            };
            Some((glyph, scale))
        })
    }

    fn width(&self, start: usize, end: usize) -> f32 {
        self.glyphs(start, end).map(|(glyph, _)| glyph.width).sum()
    }

    fn add_line(&mut self, start: usize, end: usize) {
        let mut glyphs = std::mem::take(&mut self.layout.glyphs);
        let (first, mut pen, mut largest) = (glyphs.len(), 0.0, None::<f32>);
        for (glyph, scale) in self.glyphs(start, end) {
            let left = pen;
            (pen, largest) = (pen + glyph.width, Some(largest.map_or(scale, |so_far| so_far.max(scale))));
            glyphs.push(Glyph { at: glyph.at + Vec2::new(left, 0.0), left, ..glyph });
        }
        let scale = largest.unwrap_or(self.stretch(start).size / self.font.size);
        glyphs[first..].iter_mut().for_each(|glyph| glyph.at.y += self.top + self.font.baseline * scale);
        let size = Vec2::new(pen, self.font.line_height * scale * self.style.line_spacing);
        let line = Line { glyphs: first..glyphs.len(), start, left: 0.0, top: self.top, size, right_to_left: false };
        self.layout.lines.push(line);
        (self.layout.glyphs, self.top) = (glyphs, self.top + size.y);
    }
}
