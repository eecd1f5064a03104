//! A text that is laid out when it changes, and is as large as its box.

use glam::Vec2;

use super::{Paint, Visual};
use crate::base::geometry::mirror;
use crate::base::{Handle, Rect, Result};
use crate::scene::Graph;
use crate::scene::archive::Archive;
use crate::text::{Layout, Span, Style, Typesetter};

#[derive(Default)]
pub struct Label {
    pub text: String,
    pub style: Style,
    pub spans: Vec<Span>,
    layout: Layout,
}

impl Label {
    pub fn new(typesetter: &mut Typesetter, text: &str, style: Style, spans: Vec<Span>) -> Result<Self> {
        Ok(Self { layout: typesetter.lay_out(text, &style, &spans)?, text: text.into(), style, spans })
    }
}

impl Graph {
    /// Does nothing if the label is already like that.
    pub fn set_label(
        &mut self,
        typesetter: &mut Typesetter,
        node: Handle,
        text: &str,
        style: Style,
        spans: Vec<Span>,
    ) -> Result {
        let old = self.visual::<Label>(node)?;
        if (&*old.text, &old.style, &old.spans) != (text, &style, &spans) {
            let label = Label::new(typesetter, text, style, spans)?;
            self.edit(node)?.set_size(label.natural_size());
            *self.edit_visual(node)? = label;
        }
        Ok(())
    }
}

impl Visual for Label {
    fn kind(&self) -> &str {
        "label"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.fields.value("text", &mut self.text)?;
        archive.style(&mut self.style)?;
        archive.spans(&mut self.spans)?;
        if archive.fields.is_reading() {
            self.layout =
                archive.text.lay_out(&self.text, &self.style, &self.spans).map_err(|error| archive.blame(error))?;
        }
        Ok(())
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        paint.upright();
        paint.text.draw_layout(paint.gfx, &mut self.layout, &self.style, paint.color, None)
    }

    fn reach(&self, size: Vec2) -> Option<Rect> {
        let reach = self.layout.reach(&self.style);
        Some(reach.union(&reach.bounds_under(&mirror(size.y))))
    }

    fn natural_size(&self) -> Vec2 {
        self.layout.size
    }

    fn weight(&self) -> usize {
        self.layout.glyphs.len()
    }
}
