//! The text that an editor shows, laid out a paragraph at a time, so that an edit costs what it touches.

use std::ops::Range;
use std::rc::Rc;

use glam::Vec2;

use crate::base::{Rect, Result};
use crate::text::{Style, Typesetter};
use crate::ui::marks::Words;

pub struct Paragraph {
    pub words: Rc<Words>,
    pub start: usize,
    pub top: f32,
}

#[derive(Default)]
pub struct Paragraphs {
    list: Vec<Paragraph>,
    pub size: Vec2,
    /// The text has changed since it was laid out.
    pub is_stale: bool,
    pub is_masked: bool,
    /// Where it starts in the widget.
    pub origin: Vec2,
}

impl Paragraphs {
    pub fn stale(self) -> Self {
        Self { is_stale: true, ..self }
    }

    pub fn has_style(&self, style: &Style) -> bool {
        self.list.first().is_some_and(|first| first.words.style == *style)
    }

    pub fn lay_out(&mut self, typesetter: &mut Typesetter, text: &str, style: &Style) -> Result {
        let old = if self.has_style(style) { &self.list[..] } else { &[] };
        let lines: Vec<_> = text.split('\n').collect();
        let is_same = |(line, old): &(&&str, &Paragraph)| **line == old.words.text;
        let head = lines.iter().zip(old).take_while(is_same).count();
        let tail = lines[head..].iter().rev().zip(old[head..].iter().rev()).take_while(is_same).count();
        let (mut list, mut start, mut size) = (Vec::with_capacity(lines.len()), 0, Vec2::ZERO);
        for (at, line) in lines.iter().enumerate() {
            let words = match lines.len() - at {
                _ if at < head => old[at].words.clone(),
                from_end if from_end <= tail => old[old.len() - from_end].words.clone(),
                _ => Words::new(typesetter, line, style, &[])?,
            };
            let top = size.y;
            size = Vec2::new(size.x.max(words.size.x), top + words.size.y);
            list.push(Paragraph { words, start, top });
            start += line.len() + 1;
        }
        Ok((self.list, self.size, self.is_stale) = (list, size, false))
    }

    /// Those that reach between two heights.
    pub fn between(&self, top: f32, bottom: f32) -> &[Paragraph] {
        let first = self.list.partition_point(|paragraph| paragraph.top <= top).saturating_sub(1);
        &self.list[first..self.list.partition_point(|paragraph| paragraph.top < bottom).max(first)]
    }

    pub fn caret(&self, byte: usize) -> Rect {
        let before = &self.list[..self.list.partition_point(|paragraph| paragraph.start <= byte)];
        before.last().map_or(Rect::default(), |paragraph| {
            let caret = paragraph.words.layout.borrow().caret(byte - paragraph.start);
            Rect { y: caret.y + paragraph.top, ..caret }
        })
    }

    pub fn hit(&self, point: Vec2) -> usize {
        self.between(point.y, f32::INFINITY).first().map_or(0, |Paragraph { words, start, top }| {
            start + words.layout.borrow().hit(&words.text, point - Vec2::Y * top)
        })
    }
}

impl Paragraph {
    /// The boxes that cover a part of the whole text, joined where they touch. A line break is a narrow one.
    pub fn boxes(&self, part: Range<usize>) -> Vec<Rect> {
        let (layout, end) = (self.words.layout.borrow(), self.start + self.words.text.len());
        let glyphs = layout.boxes(part.start.saturating_sub(self.start), part.end.saturating_sub(self.start));
        let line_break =
            part.contains(&end).then(|| layout.caret(end - self.start)).map(|at| Rect { width: at.height / 4.0, ..at });
        let mut boxes = Vec::<Rect>::new();
        for next in glyphs.chain(line_break).map(|rect| Rect { y: rect.y + self.top, ..rect }) {
            match boxes.last_mut().filter(|last| last.y == next.y && !last.grown(1.0).intersection(&next).is_empty()) {
                Some(last) => *last = last.union(&next),
                None => boxes.push(next),
            }
        }
        boxes
    }
}
