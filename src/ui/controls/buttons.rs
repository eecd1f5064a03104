//! The kinds that are clicked. What a click does to them and their neighbours is in `behave`.

use glam::Vec2;

use super::Control;
use super::plain::paint_image;
use crate::base::{Rect, Result};
use crate::ui::brush::Brush;
use crate::ui::stamps::Icon;
use crate::ui::widget::{Role, Widget, WidgetFlag};

/// Between a text and the box or picture before it.
const GAP: f32 = 8.0;

/// The size of something with a text after it.
fn before_text(first: Vec2, text: Vec2) -> Vec2 {
    let gap = if first.x > 0.0 && text.x > 0.0 { GAP } else { 0.0 };
    Vec2::new(first.x + gap + text.x, first.y.max(text.y))
}

pub struct Button;

impl Button {
    /// Beside a text, a picture is no taller than a line.
    fn image_size(widget: &Widget, line: f32) -> Vec2 {
        let size = widget.image.as_ref().map_or(Vec2::ZERO, |frame| frame.size);
        if widget.text.is_empty() || size.y <= line { size } else { size * line / size.y }
    }
}

impl Control for Button {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        let text = brush.words(&widget.text)?.size;
        Ok(before_text(Self::image_size(widget, text.y), text))
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        let color = brush.paint_body(widget, widget.has(WidgetFlag::Checked) || widget.usage.open);
        let (words, whole) = (brush.words(&widget.text)?, Rect::of_size(widget.size()));
        let image = Self::image_size(widget, words.size.y);
        let (size, inner) = (before_text(image, words.size), brush.inner(widget));
        // A button that is too small gives up its padding before any of its text.
        let room = if size.x > inner.width { whole.inset([2.0; 4]) } else { inner };
        let content = room.holding(size.min(room.size()), Vec2::new(brush.share(0.5), 0.5));
        paint_image(widget, brush, Rect { width: image.x.min(content.width), ..content });
        brush.write(&words, content.inset([size.x - words.size.x, 0.0, 0.0, 0.0]), 0.0, color);
        Ok(brush.ring(whole, brush.body.radius))
    }
}

pub struct Check;

impl Check {
    fn box_size(widget: &Widget, brush: &Brush) -> Vec2 {
        let side = brush.mark_side();
        if widget.role == Role::Switch { Vec2::new(2.0 * side - 2.0, side + 2.0) } else { Vec2::splat(side) }
    }
}

impl Control for Check {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        Ok(before_text(Self::box_size(widget, brush), brush.words(&widget.text)?.size))
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        let (color, inner, checked) =
            (brush.paint_body(widget, false), brush.inner(widget), widget.has(WidgetFlag::Checked));
        let (mark, theme) = (inner.holding(Self::box_size(widget, brush), Vec2::new(0.0, 0.5)), brush.theme("box"));
        let (mark, state) = (Rect { y: mark.y.floor(), ..mark }, brush.state(None, checked));
        let on_mark = brush.part(&theme, mark, state);
        match widget.role {
            Role::Switch => {
                let thumb = mark.holding(Vec2::splat(mark.height), Vec2::X * f32::from(checked)).inset([4.0; 4]);
                brush.part(&brush.theme("thumb"), thumb, state);
            }
            Role::RadioButton if checked => {
                brush.part(&brush.theme("thumb"), mark.inset([(mark.width * 0.28).round(); 4]), state);
            }
            _ if checked => brush.icon(Icon::Check, mark, mark.width, on_mark),
            _ => {}
        }
        brush.ring(mark, theme.radius);
        let words = brush.words(&widget.text)?;
        Ok(brush.write(&words, inner.inset([mark.width + GAP, 0.0, 0.0, 0.0]), brush.share(0.0), color))
    }
}

/// Its placeholder is shown on the right, as a reminder of a key.
pub struct MenuItem;

impl Control for MenuItem {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        let (text, hint) = (brush.words(&widget.text)?.size, brush.words(&widget.placeholder)?.size);
        let margins = if widget.worked.is_in_menu { 2.0 * brush.mark_side() + 3.0 * GAP } else { 0.0 };
        Ok(text + Vec2::X * (hint.x + margins))
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        let (color, mut room, side) =
            (brush.paint_body(widget, widget.usage.open), brush.inner(widget), brush.mark_side());
        if widget.worked.is_in_menu {
            let [before, after] =
                [0.0, 1.0].map(|share| room.grown(4.0).holding(Vec2::splat(side), Vec2::new(share, 0.5)));
            match widget.has(WidgetFlag::Checked) {
                true => brush.icon(Icon::Check, before, side, color),
                false => paint_image(widget, brush, before),
            }
            if widget.worked.has_menu {
                brush.icon(Icon::Right, after, side - 2.0, color);
            }
            room = room.inset([side, 0.0, 0.0, 0.0]);
        }
        let (words, hint) = (brush.words(&widget.text)?, brush.words(&widget.placeholder)?);
        brush.write(&hint, room, 1.0, brush.text_color(&brush.theme("placeholder"), brush.state(None, false)));
        Ok(brush.write(&words, room, 0.0, color))
    }
}
