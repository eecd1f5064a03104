//! Between places in a text and places in its layout. A caret lies between whole graphemes.

use glam::Vec2;
use unicode_segmentation::UnicodeSegmentation;

use super::layout::{Glyph, Layout, Line};
use crate::base::Rect;

impl Glyph {
    /// Where a byte of its text is across it. A ligature is shared out evenly.
    fn edge(&self, byte: usize) -> f32 {
        let share = (byte - self.bytes.start) as f32 / self.bytes.len().max(1) as f32;
        self.left + self.width * if self.right_to_left { 1.0 - share } else { share }
    }
}

impl Layout {
    fn glyphs_of(&self, line: &Line) -> &[Glyph] {
        &self.glyphs[line.glyphs.clone()]
    }

    /// A box of no width before a byte of the text.
    pub fn caret(&self, byte: usize) -> Rect {
        let Some(line) = self.lines[..self.lines.partition_point(|line| line.start <= byte)].last() else {
            return Rect::default();
        };
        let before = self.glyphs_of(line).iter().filter(|glyph| glyph.bytes.start <= byte);
        let x = before
            .max_by_key(|glyph| glyph.bytes.start)
            .map_or(line.left, |glyph| glyph.edge(byte.min(glyph.bytes.end)));
        Rect { x, y: line.top, width: 0.0, height: line.size.y }
    }

    /// The byte of `text` whose caret is nearest to a point.
    pub fn hit(&self, text: &str, point: Vec2) -> usize {
        let row = self.lines.partition_point(|line| line.top <= point.y).saturating_sub(1);
        let Some(line) = self.lines.get(row) else { return 0 };
        // The place after a wrapped line's last character is on the next line.
        let next = self.lines.get(row + 1).map_or(usize::MAX, |next| next.start);
        let end = self.glyphs_of(line).iter().map(|glyph| glyph.bytes.end).max().unwrap_or(line.start);
        let mut stops = text[line.start..end].grapheme_indices(true).map(|(at, _)| line.start + at).collect::<Vec<_>>();
        stops.extend((end < next).then_some(end));
        let edges = self.glyphs_of(line).iter().flat_map(|glyph| {
            let within = stops.partition_point(|stop| *stop < glyph.bytes.start)
                ..stops.partition_point(|stop| *stop <= glyph.bytes.end);
            stops[within].iter().map(|stop| (*stop, (glyph.edge(*stop) - point.x).abs()))
        });
        edges.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(line.start, |(byte, _)| byte)
    }

    /// The boxes that cover a part of the text: one for each glyph.
    pub fn boxes(&self, start: usize, end: usize) -> impl Iterator<Item = Rect> {
        let first = self.lines.partition_point(|line| line.start <= start).saturating_sub(1);
        self.lines[first..].iter().take_while(move |line| line.start < end).flat_map(move |line| {
            let covered =
                self.glyphs_of(line).iter().filter(move |glyph| glyph.bytes.start < end && start < glyph.bytes.end);
            covered.map(move |glyph| {
                let [a, b] = [start.max(glyph.bytes.start), end.min(glyph.bytes.end)].map(|byte| glyph.edge(byte));
                Rect { x: a.min(b), y: line.top, width: (b - a).abs(), height: line.size.y }
            })
        })
    }
}
