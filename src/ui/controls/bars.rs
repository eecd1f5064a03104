//! The kinds that show a value in a range: sliders, scroll bars and progress bars.

use glam::Vec2;

use super::scroll::{self, BAR};
use super::{Control, Request};
use crate::base::{Rect, Result};
use crate::input::codes::Key;
use crate::ui::brush::Brush;
use crate::ui::event::{UiEvent, UiEventKind};
use crate::ui::widget::{Range, Role, Widget, WidgetFlag, Zone};

const USUAL_LENGTH: f32 = 160.0;
const TRACK: f32 = 4.0;
/// How many presses of an arrow cross a range that has no step.
const KEY_STEPS: f64 = 20.0;

/// A length and a thickness, the right way round for a widget.
fn oriented(widget: &Widget, length: f32, thickness: f32) -> Vec2 {
    if widget.has(WidgetFlag::Vertical) { Vec2::new(thickness, length) } else { Vec2::new(length, thickness) }
}

/// The first `length` of a bar: from the left, or from the bottom.
fn filled(widget: &Widget, bar: Rect, length: f32) -> Rect {
    bar.holding(oriented(widget, length, bar.size()[1 - widget.axis()]), Vec2::Y)
}

pub struct Slider;

impl Slider {
    /// An upright slider grows upwards, and a scroll bar downwards.
    fn is_reversed(widget: &Widget) -> bool {
        widget.role == Role::Slider && widget.has(WidgetFlag::Vertical)
    }

    fn asked_value(widget: &mut Widget, event: &UiEvent) -> Option<f64> {
        let (Range { value, min, max, step, page }, axis) = (widget.range, widget.axis());
        let step = if step > 0.0 { step } else { (max - min) / KEY_STEPS };
        let (page, onward) =
            (if page > 0.0 { page } else { 5.0 * step }, if Self::is_reversed(widget) { -1.0 } else { 1.0 });
        if let Some(share) = scroll::drag(widget, event, axis) {
            let share = if Self::is_reversed(widget) { 1.0 - share } else { share };
            return Some(if share == 1.0 { max } else { min + (max - min) * share });
        }
        if event.kind == UiEventKind::Wheel && widget.role == Role::ScrollBar {
            return Some(value - f64::from(event.delta.y) * step);
        }
        Some(match (event.key()?, axis) {
            (Key::Left, 0) | (Key::Up, 1) => value - step * onward,
            (Key::Right, 0) | (Key::Down, 1) => value + step * onward,
            (Key::PageUp, _) => value + if widget.role == Role::Slider { page } else { -page },
            (Key::PageDown, _) => value - if widget.role == Role::Slider { page } else { -page },
            (Key::Home, _) => min,
            (Key::End, _) => max,
            _ => return None,
        })
    }
}

impl Control for Slider {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        Ok(oriented(widget, USUAL_LENGTH, if widget.role == Role::Slider { brush.mark_side() } else { BAR }))
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        brush.paint_body(widget, false);
        let (inner, axis, range) = (brush.inner(widget), widget.axis(), widget.range);
        if widget.role == Role::ScrollBar {
            let shown = range.page / (range.max - range.min + range.page).max(f64::MIN_POSITIVE);
            scroll::paint_bar(brush, inner, axis, range.share(), shown);
            return Ok(brush.ring(inner, brush.body.radius));
        }
        let (length, side, centre) = (inner.size()[axis], brush.mark_side(), Vec2::splat(0.5));
        let lane = inner.holding(oriented(widget, length, side), centre);
        let (track, travel) =
            (lane.holding(oriented(widget, length, TRACK), centre), (length - side) * range.share() as f32);
        let thumb = filled(widget, lane, travel + side).holding(Vec2::splat(side), Vec2::X);
        let (state, theme) = (brush.state(None, false), brush.theme("thumb"));
        brush.part(&brush.theme("track"), track, state);
        brush.part(&brush.theme("fill"), filled(widget, track, travel + side / 2.0), state);
        brush.part(&theme, thumb, state);
        brush.zones.extend([(Zone::Track(axis), inner), (Zone::Thumb(axis), thumb)]);
        Ok(brush.ring(thumb, theme.radius))
    }

    fn react(&self, widget: &mut Widget, event: &UiEvent, requests: &mut Vec<Request>) -> bool {
        let Some(value) = Self::asked_value(widget, event) else { return false };
        if let Ok(range) = (Range { value, ..widget.range }).settled()
            && std::mem::replace(&mut widget.range, range) != range
        {
            requests
                .push(Request::Send(UiEvent { value: range.value, ..event.causes(UiEventKind::SliderMoved, None) }));
        }
        true
    }
}

/// It shows its text, or without one its value in percent.
pub struct Progress;

impl Control for Progress {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        let thickness =
            if widget.has(WidgetFlag::Vertical) { brush.words("100%")?.size.x } else { brush.line_height()? };
        Ok(oriented(widget, USUAL_LENGTH, thickness))
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        let (beside, whole, share) =
            (brush.paint_body(widget, false), Rect::of_size(widget.size()), widget.range.share());
        let length = whole.size()[widget.axis()];
        let done = filled(widget, whole, (length * share as f32).round());
        let left = whole.holding(whole.size() - oriented(widget, done.size()[widget.axis()], 0.0), Vec2::X);
        let on_fill = brush.part(&brush.theme("fill"), done, brush.state(None, false));
        // Rounding down keeps 100% for when it is complete.
        let figure = format!("{}%", (100.0 * share + 1e-4).floor());
        let words = brush.words(if widget.text.is_empty() { &figure } else { &widget.text })?;
        for (part, color) in [(done, on_fill), (left, beside)].into_iter().filter(|(part, _)| !part.is_empty()) {
            brush.clip = Some(part);
            brush.write(&words, brush.inner(widget), brush.share(0.5), color);
        }
        Ok(())
    }
}
