//! A picture whose middle stretches to the node's size while its borders keep theirs.

use std::rc::Rc;

use glam::Vec2;

use super::{Paint, Visual};
use crate::base::{Rect, Result};
use crate::draw::{Gfx, slice_edges};
use crate::scene::archive::Archive;
use crate::scene::sheet::Frame;

#[derive(Clone, Default)]
pub struct NineSlice {
    pub frame: Option<Rc<Frame>>,
    /// Left, top, right and bottom.
    pub borders: [f32; 4],
}

impl NineSlice {
    fn edges(&self, over: Rect) -> Result<[[Vec2; 4]; 2]> {
        let [left, top, right, bottom] = self.borders;
        slice_edges(Rect::of_size(self.natural_size()), over, Vec2::new(left, top), Vec2::new(right, bottom))
    }

    pub fn check(self) -> Result<Self> {
        self.edges(Rect::default()).map(|_| self)
    }

    /// Draws it over a rectangle of the current space, in which y points down.
    pub fn draw_over(&self, gfx: &mut Gfx, over: Rect, color: u32) -> Result {
        let Some(frame) = self.frame.as_ref().filter(|_| over.size().min_element() > 0.0) else { return Ok(()) };
        let edges = self.edges(over)?;
        (0..9usize).try_for_each(|slice| {
            let corner =
                |edges: &[Vec2; 4], past: usize| Vec2::new(edges[slice % 3 + past].x, edges[slice / 3 + past].y);
            let [part, place] = edges.map(|edges| Rect::between(corner(&edges, 0), corner(&edges, 1)));
            frame.draw_part(gfx, part, place, color)
        })
    }
}

impl Visual for NineSlice {
    fn kind(&self) -> &str {
        "nine_slice"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.frame(&mut self.frame)?;
        archive.fields.value("borders", &mut self.borders)?;
        self.edges(Rect::default()).map(drop).map_err(|error| archive.blame(error))
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        paint.upright();
        self.draw_over(paint.gfx, Rect::of_size(paint.size), paint.color)
    }

    fn natural_size(&self) -> Vec2 {
        self.frame.as_ref().map_or(Vec2::ZERO, |frame| frame.size)
    }

    fn weight(&self) -> usize {
        9
    }
}
