//! How a text should look, and where its glyphs and lines have come to lie.

use std::ops::Range;
use std::rc::Rc;

use cosmic_text::CacheKey;
use glam::Vec2;

use super::Font;
use super::paint::Quads;
use crate::base::{Handle, Rect, Result, color, ensure, limits};

/// The size of an outline font when a style names none.
pub(super) const USUAL_SIZE: f32 = 18.0;

/// Where lines lie across their box.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Align {
    /// On the left, or for a right-to-left paragraph on the right.
    Start = 0,
    Left = 1,
    Center = 2,
    Right = 3,
}

/// Where a text lies down its box.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum VerticalAlign {
    Top = 0,
    Middle = 1,
    Bottom = 2,
}

crate::markup::named_value!(Align, VerticalAlign);

#[derive(Clone)]
pub struct Style {
    /// None is the built-in one.
    pub font: Option<Rc<Font>>,
    /// Units to the em; 0 is the font's own.
    pub size: f32,
    pub color: u32,
    pub bold: bool,
    pub italic: bool,
    pub align: Align,
    pub vertical_align: VerticalAlign,
    /// The box. A side of 0 follows the text; lines wrap at a width.
    pub area: Vec2,
    pub line_spacing: f32,
    pub letter_spacing: f32,
    pub outline: f32,
    pub outline_color: u32,
    pub shadow: Vec2,
    pub shadow_color: u32,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            font: None,
            size: 0.0,
            color: color::WHITE,
            bold: false,
            italic: false,
            align: Align::Start,
            vertical_align: VerticalAlign::Top,
            area: Vec2::ZERO,
            line_spacing: 1.0,
            letter_spacing: 0.0,
            outline: 0.0,
            outline_color: color::BLACK,
            shadow: Vec2::ZERO,
            shadow_color: 0x8000_0000,
        }
    }
}

impl PartialEq for Style {
    fn eq(&self, other: &Self) -> bool {
        let fields = |of: &Self| {
            let measures = (of.size, of.area, of.line_spacing, of.letter_spacing, of.outline, of.shadow);
            let looks = (of.color, of.outline_color, of.shadow_color, of.bold, of.italic, of.align, of.vertical_align);
            (of.font.as_ref().map(Rc::as_ptr), measures, looks)
        };
        fields(self) == fields(other)
    }
}

/// A stretch of a text that looks different. Spans follow each other from the start; what is left has the style.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    /// The byte after its last.
    pub end: usize,
    /// 0 is the style's, for this and for the size.
    pub color: u32,
    pub size: f32,
    pub bold: bool,
    pub italic: bool,
}

impl Style {
    pub fn check(&self, text: &str, spans: &[Span]) -> Result {
        for size in spans.iter().map(|span| span.size).chain([self.size, self.outline]) {
            let limit = limits::FONT_SIZE;
            ensure!((0.0..=limit).contains(&size), InvalidArgument, "a size of {size} is not from 0 to {limit}");
        }
        let sound = self.area.cmpge(Vec2::ZERO).all() && self.line_spacing > 0.0;
        ensure!(sound, InvalidArgument, "the width, the height or the line spacing is negative");
        let in_order =
            spans.is_sorted_by_key(|span| span.end) && spans.iter().all(|span| text.is_char_boundary(span.end));
        ensure!(in_order, InvalidArgument, "the spans do not divide the text");
        Ok(())
    }

    /// How much of the spare room lies before the text, across and down.
    pub fn shares(&self) -> Vec2 {
        Vec2::new([0.0, 0.0, 0.5, 1.0][self.align as usize], self.vertical_align as u32 as f32 / 2.0)
    }

    /// The whole text as stretches with nothing left open. `own_size` is the font's.
    pub(super) fn stretches(&self, spans: &[Span], length: usize, own_size: f32) -> Vec<Span> {
        let first_set = |sizes: [f32; 3]| sizes.into_iter().find(|size| *size > 0.0).unwrap_or(1.0);
        let settled = |span: &Span| Span {
            end: span.end,
            color: if span.color == 0 { self.color } else { span.color },
            size: first_set([span.size, self.size, own_size]),
            bold: span.bold | self.bold,
            italic: span.italic | self.italic,
        };
        spans.iter().chain(&[Span { end: length, ..Span::default() }]).map(settled).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// The key's size is in units, and its offset is not set. `at` is on the baseline.
    Outline { key: CacheKey, embolden: bool },
    /// The font holds the texture. `at` is the top left.
    Picture { texture: Handle, source: Rect, size: Vec2 },
}

#[derive(Clone)]
pub struct Glyph {
    pub(super) shape: Shape,
    pub(super) at: Vec2,
    pub(super) color: u32,
    /// The part of the text that it stands for.
    pub bytes: Range<usize>,
    /// The room that it takes on its line.
    pub left: f32,
    pub width: f32,
    pub right_to_left: bool,
}

#[derive(Clone)]
pub struct Line {
    pub glyphs: Range<usize>,
    /// The first byte of the text that is on it.
    pub start: usize,
    pub left: f32,
    pub top: f32,
    pub size: Vec2,
    pub right_to_left: bool,
}

#[derive(Default)]
pub struct Layout {
    pub glyphs: Vec<Glyph>,
    pub lines: Vec<Line>,
    /// The box: the style's area, with the text's own size for a side of 0.
    pub size: Vec2,
    /// The size of the text itself.
    pub extent: Vec2,
    pub(super) quads: Quads,
}

impl Layout {
    /// Moves lines, which all start at 0, to their places in the box.
    pub(super) fn align(&mut self, style: &Style) {
        let ends = self.lines.iter().map(|line| line.size + Vec2::new(0.0, line.top));
        self.extent = ends.fold(Vec2::ZERO, Vec2::max);
        self.size = Vec2::select(style.area.cmpgt(Vec2::ZERO), style.area, self.extent);
        for line in &mut self.lines {
            let mut shares = style.shares();
            if style.align == Align::Start && line.right_to_left {
                shares.x = 1.0;
            }
            let shift = (self.size - self.extent.with_x(line.size.x)) * shares;
            (line.left, line.top) = (shift.x, line.top + shift.y);
            for glyph in &mut self.glyphs[line.glyphs.clone()] {
                (glyph.at, glyph.left) = (glyph.at + shift, glyph.left + shift.x);
            }
        }
    }

    /// A box around everything that drawing it can touch.
    pub fn reach(&self, style: &Style) -> Rect {
        let tallest = self.lines.iter().map(|line| line.size.y).fold(0.0, f32::max) / style.line_spacing.min(1.0);
        let overflow = (self.extent - self.size).max_element().max(0.0);
        Rect::of_size(self.size).grown(overflow + tallest + style.outline + style.shadow.abs().max_element())
    }
}
