//! List boxes and combo boxes. Only the rows that show are laid out or asked for.

use std::ops::Range;

use glam::{DVec2, Vec2};

use super::{Control, Request, scroll};
use crate::base::{Rect, Result};
use crate::input::codes::Key;
use crate::ui::brush::Brush;
use crate::ui::event::{UiEvent, UiEventKind};
use crate::ui::stamps::Icon;
use crate::ui::widget::{Widget, Zone};

/// How many items have a say in the width.
const SAMPLED: usize = 32;
const NARROWEST: f32 = 100.0;
const MOST_ROWS: usize = 8;

fn widest(widget: &Widget, brush: &mut Brush) -> Result<f32> {
    let stored = if widget.items.has_source() { &[][..] } else { &widget.items.texts };
    stored
        .iter()
        .take(SAMPLED)
        .chain([&widget.placeholder])
        .try_fold(NARROWEST, |most, text| Ok(brush.words(text)?.size.x.max(most)))
}

fn row_height(brush: &mut Brush) -> Result<f32> {
    Ok(brush.line_height()? + 2.0 * brush.theme("row").padding.y)
}

impl Widget {
    /// A list then scrolls to the row.
    pub(in crate::ui) fn select_row(&mut self, row: Option<usize>) {
        (self.selected, self.worked.reveals) = (row, true);
    }
}

pub struct List;

impl Control for List {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        let rows = if widget.transient { widget.items.count().clamp(1, MOST_ROWS) } else { MOST_ROWS - 2 };
        Ok(Vec2::new(
            widest(widget, brush)? + 2.0 * brush.theme("row").padding.x + scroll::BAR,
            rows as f32 * row_height(brush)?,
        ))
    }

    fn rows_shown(&self, widget: &mut Widget, brush: &mut Brush) -> Result<Range<usize>> {
        let (height, count, inner) = (f64::from(row_height(brush)?), widget.items.count(), brush.inner(widget));
        let scroll = &mut widget.scroll;
        scroll.fit(inner, DVec2::Y * height * count as f64);
        if let Some(row) = widget.selected.filter(|_| !inner.is_empty() && std::mem::take(&mut widget.worked.reveals)) {
            scroll.reveal(DVec2::Y * height * row as f64, DVec2::Y * height);
        }
        let (top, bottom) = (scroll.offset.y.round(), scroll.offset.y.round() + f64::from(scroll.view.height));
        Ok((top / height) as usize..((bottom / height).ceil() as usize).min(count))
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        brush.paint_body(widget, false);
        let (rows, height, theme) = (self.rows_shown(widget, brush)?, row_height(brush)?, brush.theme("row"));
        let view = widget.scroll.view;
        brush.clip = Some(view);
        for row in rows {
            let rect = Rect {
                y: view.y + (row as f64 * f64::from(height) - widget.scroll.offset.y.round()) as f32,
                height,
                ..view
            };
            let color = brush.part(&theme, rect, brush.state(Some(Zone::Row(row)), widget.selected == Some(row)));
            let words = brush.words(widget.items.text(row).lines().next().unwrap_or(""))?;
            brush.write(&words, rect.inset([theme.padding.x, 0.0, theme.padding.x, 0.0]), brush.share(0.0), color);
            brush.zones.push((Zone::Row(row), rect.intersection(&view)));
        }
        brush.clip = None;
        widget.scroll.paint_bars(brush);
        Ok(brush.ring(Rect::of_size(widget.size()), brush.body.radius))
    }

    fn react(&self, widget: &mut Widget, event: &UiEvent, requests: &mut Vec<Request>) -> bool {
        let submit = |row| Request::Send(event.causes(UiEventKind::Submitted, Some(row)));
        if let (UiEventKind::Click, Zone::Row(row)) = (event.kind, widget.zone_at(event.at))
            && widget.usage.grip == Some(Zone::Row(row))
        {
            let submits = widget.transient || event.count > 1 && widget.selected == Some(row);
            requests.extend([Request::Select(row)].into_iter().chain(submits.then(|| submit(row))));
            return true;
        }
        let (Some(key), Some(last)) = (event.key(), widget.items.count().checked_sub(1)) else {
            return scroll::react(widget, event);
        };
        let page = ((f64::from(widget.scroll.view.height) * (last + 1) as f64 / widget.scroll.extent.y) as usize)
            .clamp(1, last + 1);
        let row = match (key, widget.selected) {
            (Key::Enter | Key::Space, Some(row)) => return (requests.push(submit(row)), true).1,
            (Key::Home, _) | (Key::Up | Key::Down | Key::PageUp | Key::PageDown, None) => 0,
            (Key::End, _) => last,
            (Key::Up, Some(row)) => row.saturating_sub(1),
            (Key::Down, Some(row)) => (row + 1).min(last),
            (Key::PageUp, Some(row)) => row.saturating_sub(page),
            (Key::PageDown, Some(row)) => (row + page).min(last),
            _ => return false,
        };
        requests.push(Request::Select(row));
        // Past either end, a fresh press of an arrow moves the focus on.
        widget.selected != Some(row) || event.count > 0 || !matches!(key, Key::Up | Key::Down)
    }
}

pub struct Combo;

impl Control for Combo {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        Ok(Vec2::new(widest(widget, brush)? + brush.mark_side() + scroll::BAR, brush.line_height()?))
    }

    fn rows_shown(&self, widget: &mut Widget, _: &mut Brush) -> Result<Range<usize>> {
        Ok(widget.selected.map_or(0..0, |row| row..row + 1))
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        let (color, inner, side) =
            (brush.paint_body(widget, widget.usage.open), brush.inner(widget), brush.mark_side() - 2.0);
        brush.icon(Icon::Down, inner.holding(Vec2::splat(side), Vec2::new(1.0, 0.5)), side, color);
        let (text, color) = match widget.selected {
            Some(row) => (widget.items.text(row), color),
            None => (&*widget.placeholder, brush.text_color(&brush.theme("placeholder"), brush.state(None, false))),
        };
        let words = brush.words(text.lines().next().unwrap_or(""))?;
        brush.write(&words, inner.inset([0.0, 0.0, side + 2.0, 0.0]), brush.share(0.0), color);
        Ok(brush.ring(Rect::of_size(widget.size()), brush.body.radius))
    }
}
