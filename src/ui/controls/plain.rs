//! The kinds that only hold or show something.

use std::rc::Rc;

use glam::Vec2;

use super::Control;
use crate::base::{Rect, Result, color};
use crate::scene::visual::nine_slice::NineSlice;
use crate::text::{Style, VerticalAlign};
use crate::ui::brush::Brush;
use crate::ui::marks::{Mark, Shape, Words};
use crate::ui::stamps::Icon;
use crate::ui::widget::{Widget, WidgetFlag, Zone};

/// How many ems wide a text that wraps may grow when nothing else limits it.
const WIDEST_PARAGRAPH: f32 = 24.0;
const CORNER_SIDE: f32 = 16.0;

pub struct Container;

impl Control for Container {
    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        brush.paint_body(widget, false);
        Ok(brush.ring(Rect::of_size(widget.size()), brush.body.radius))
    }
}

pub struct Window;

impl Control for Window {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        Ok(Vec2::new(brush.words(&widget.text)?.size.x + self.heading(brush)?, 0.0))
    }

    fn heading(&self, brush: &mut Brush) -> Result<f32> {
        Ok(brush.line_height()? + 2.0 * brush.theme("title").padding.y)
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        brush.paint_body(widget, false);
        let (whole, theme, edge) = (Rect::of_size(widget.size()), brush.theme("title"), brush.body.border);
        let title = Rect { height: self.heading(brush)?, ..whole }.inset([edge, edge, edge, 0.0]);
        let state = brush.state(Some(Zone::Title), false);
        let color = brush.part(&theme, title, state);
        if theme.radius > 0.0 && theme.painter.is_none() {
            // Only the upper corners are round.
            let square = crate::ui::theme::Theme { radius: 0.0, ..(*theme).clone() };
            brush.part(&square, title.inset([0.0, title.height - theme.radius, 0.0, 0.0]), state);
        }
        brush.zones.push((Zone::Title, title));
        let mut room = title.inset([theme.padding.x, 0.0, theme.padding.x, 0.0]);
        if widget.has(WidgetFlag::Closable) {
            let button = title.holding(Vec2::splat(title.height), Vec2::X).inset([5.0; 4]);
            let color = brush.part(&brush.theme("close"), button, brush.state(Some(Zone::Close), false));
            brush.icon(Icon::Cross, button, brush.mark_side() - 2.0, color);
            brush.zones.push((Zone::Close, button));
            room.width = (button.x - room.x).max(0.0);
        }
        if widget.has(WidgetFlag::Resizable) {
            let corner = whole.holding(Vec2::splat(CORNER_SIDE), Vec2::ONE);
            let color = brush.text_color(&brush.theme("corner"), brush.state(Some(Zone::Corner), false));
            brush.icon(Icon::Corner, corner, CORNER_SIDE, color);
            brush.zones.push((Zone::Corner, corner));
        }
        let words = brush.words(&widget.text)?;
        Ok(brush.write(&words, room, brush.share(0.0), color))
    }
}

pub struct Label;

impl Label {
    fn words(widget: &Widget, brush: &mut Brush, width: Option<f32>) -> Result<Rc<Words>> {
        // A tint would change the spans' own colours, so a rich text is laid out in its colour.
        let plain = brush.text_color(&brush.body, brush.state(None, false));
        let mut style =
            Style { color: if widget.spans.is_empty() { color::WHITE } else { plain }, ..brush.style.clone() };
        let unwrapped = brush.styled(&widget.text, &style, &widget.spans)?;
        style.area.x = width.unwrap_or(WIDEST_PARAGRAPH * style.size);
        match widget.has(WidgetFlag::Wrap) && unwrapped.size.x > style.area.x {
            true => brush.styled(&widget.text, &style, &widget.spans),
            false => Ok(unwrapped),
        }
    }
}

impl Control for Label {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, width: Option<f32>) -> Result<Vec2> {
        Ok(Self::words(widget, brush, width)?.size)
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        let (color, mut inner) = (brush.paint_body(widget, false), brush.inner(widget));
        let words = Self::words(widget, brush, Some(inner.width.max(1.0)))?;
        if widget.style.vertical_align == VerticalAlign::Bottom || words.layout.borrow().lines.len() > 1 {
            inner = inner.holding(Vec2::new(inner.width, words.size.y), Vec2::Y * widget.style.shares().y);
        }
        Ok(brush.write(&words, inner, brush.share(0.0), if widget.spans.is_empty() { color } else { color::WHITE }))
    }
}

/// Paints a widget's picture in the middle of a rectangle, as large as fits with its shape kept.
pub fn paint_image(widget: &Widget, brush: &mut Brush, within: Rect) {
    let Some(frame) = widget.image.clone().filter(|frame| frame.size.min_element() > 0.0) else { return };
    let over = within.holding(frame.size * (within.size() / frame.size).min_element(), Vec2::splat(0.5));
    let is_disabled = widget.worked.context.as_ref().is_some_and(|context| context.disabled);
    let color = color::faded(color::WHITE, if is_disabled { 0.4 } else { 1.0 });
    brush.add(Mark::Image(NineSlice { frame: Some(frame), borders: [0.0; 4] }, over, color));
}

pub struct Image;

impl Control for Image {
    fn measure(&self, widget: &mut Widget, _: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        Ok(widget.image.as_ref().map_or(Vec2::ZERO, |frame| frame.size))
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        brush.paint_body(widget, false);
        Ok(paint_image(widget, brush, brush.inner(widget)))
    }
}

pub struct Separator;

impl Control for Separator {
    fn measure(&self, _: &mut Widget, _: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        Ok(Vec2::ONE)
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        let (fill, inner) = (brush.paint_body(widget, false), brush.inner(widget));
        let size = if inner.width >= inner.height { inner.size().with_y(1.0) } else { inner.size().with_x(1.0) };
        Ok(brush.add(Mark::Shape(Shape { rect: inner.holding(size, Vec2::splat(0.5)), fill, ..Shape::default() })))
    }
}
