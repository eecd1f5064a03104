//! Laying out text in an outline font: shaping, direction, fallback and line breaking.

use std::borrow::Cow;

use cosmic_text::{Align, Attrs, CacheKey, Metrics, Shaping, Wrap};
use glam::Vec2;

use super::faces::{Faces, Family};
use super::layout::{Glyph, Layout, Line, Shape, Span, Style, USUAL_SIZE};

/// The glyph that a font shows for a character that it lacks.
const MISSING: u16 = 0;

/// The library panics on a line of two paragraphs of opposite directions, so every end of one becomes a line feed.
/// Each stands for as many bytes as it replaces.
fn with_plain_breaks(text: &str) -> Cow<'_, str> {
    let breaks = [('\u{1C}', "\n"), ('\u{1D}', "\n"), ('\u{1E}', "\n"), ('\u{85}', "\r\n"), ('\u{2029}', " \r\n")];
    breaks
        .into_iter()
        .fold(text.into(), |text, (from, to)| if text.contains(from) { text.replace(from, to).into() } else { text })
}

impl Faces {
    pub fn lay_out(&mut self, family: Option<&Family>, text: &str, style: &Style, spans: &[Span]) -> Layout {
        let built_in = self.built_in();
        let family = family.unwrap_or(&built_in);
        let quick = spans.is_empty().then(|| self.plain_line(family, text, style)).flatten();
        quick.unwrap_or_else(|| self.shaped(family, text, style, spans))
    }

    pub(super) fn shaped(&mut self, family: &Family, text: &str, style: &Style, spans: &[Span]) -> Layout {
        let (text, stretches) = (&*with_plain_breaks(text), style.stretches(spans, text.len(), USUAL_SIZE));
        loop {
            self.shape(family, text, style, &stretches);
            let lacks = self.buffer.layout_runs().any(|run| run.glyphs.iter().any(|glyph| glyph.glyph_id == MISSING));
            if !(lacks && self.list_system()) {
                return self.collect(&stretches);
            }
        }
    }

    /// A line's height in ems.
    fn line_height(&mut self, family: &Family) -> f32 {
        let (face, weight, _) = self.choose(family, false, false);
        let metrics = face.and_then(|face| self.system.get_font(face, weight)).map(|font| *font.metrics());
        let height = metrics.map(|of| (of.ascent - of.descent + of.leading) / f32::from(of.units_per_em));
        height.filter(|height| height.is_normal() && *height > 0.0).unwrap_or(1.2)
    }

    fn shape(&mut self, family: &Family, text: &str, style: &Style, stretches: &[Span]) {
        let line_height = self.line_height(family) * style.line_spacing;
        // The library cannot lay out lines of no height.
        let metrics = |size: f32| Metrics::new(size, (size * line_height).max(f32::EPSILON));
        let looks = |(number, stretch): (usize, &Span)| {
            let (_, weight, slant) = self.choose(family, stretch.bold, stretch.italic);
            let attributes = Attrs::new().family(cosmic_text::Family::Name(&family.name)).weight(weight).style(slant);
            attributes
                .metadata(number)
                .metrics(metrics(stretch.size))
                .letter_spacing(style.letter_spacing / stretch.size)
        };
        let looks: Vec<_> = stretches.iter().enumerate().map(looks).collect();
        let starts = [0].into_iter().chain(stretches.iter().map(|stretch| stretch.end));
        let pieces = starts.zip(stretches).map(|(start, stretch)| &text[start..stretch.end]).zip(looks.iter().cloned());
        let last = stretches.len() - 1;
        let width = Some(style.area.x).filter(|width| *width > 0.0);
        self.buffer.set_metrics_and_size(metrics(stretches[last].size), width, None);
        self.buffer.set_wrap(Wrap::WordOrGlyph);
        self.buffer.set_tab_width(4);
        match stretches {
            [_] => self.buffer.set_text(text, &looks[0], Shaping::Advanced, Some(Align::Left)),
            _ => self.buffer.set_rich_text(pieces, &looks[last], Shaping::Advanced, Some(Align::Left)),
        }
        self.buffer.shape_until_scroll(&mut self.system, false);
    }

    fn collect(&self, stretches: &[Span]) -> Layout {
        let mut layout = Layout::default();
        let (mut paragraph, mut paragraph_start) = (0, 0);
        for run in self.buffer.layout_runs() {
            for line in &self.buffer.lines[std::mem::replace(&mut paragraph, run.line_i)..run.line_i] {
                paragraph_start += line.text().len() + line.ending().as_str().len();
            }
            // The box's width plays no part here: each line is aligned afterwards.
            let edge = run.glyphs.iter().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0);
            let first = layout.glyphs.len();
            layout.glyphs.extend(run.glyphs.iter().map(|glyph| {
                let (stretch, size) = (&stretches[glyph.metadata], glyph.font_size);
                let (key, ..) = CacheKey::new(
                    glyph.font_id,
                    glyph.glyph_id,
                    size,
                    (0.0, 0.0),
                    glyph.font_weight,
                    glyph.cache_key_flags,
                );
                Glyph {
                    shape: Shape::Outline { key, embolden: stretch.bold && !self.is_bold(glyph.font_id) },
                    at: Vec2::new(glyph.x - edge + glyph.x_offset * size, run.line_y + glyph.y - glyph.y_offset * size),
                    color: stretch.color,
                    bytes: paragraph_start + glyph.start..paragraph_start + glyph.end,
                    left: glyph.x - edge,
                    width: glyph.w,
                    right_to_left: glyph.level.is_rtl(),
                }
            }));
            layout.lines.push(Line {
                glyphs: first..layout.glyphs.len(),
                start: paragraph_start + run.glyphs.iter().map(|glyph| glyph.start).min().unwrap_or(0),
                left: 0.0,
                top: run.line_top,
                size: Vec2::new(run.line_w, run.line_height),
                right_to_left: run.rtl,
            });
        }
        layout
    }
}
