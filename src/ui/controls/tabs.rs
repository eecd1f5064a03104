//! A row of titles over the one page that shows. Its pages are its child widgets, and their texts the titles.

use glam::Vec2;

use super::{Control, Request};
use crate::base::{Rect, Result};
use crate::input::codes::Key;
use crate::ui::brush::Brush;
use crate::ui::event::UiEvent;
use crate::ui::widget::{Widget, Zone};

pub struct Tabs;

fn widths(widget: &Widget, brush: &mut Brush) -> Result<Vec<f32>> {
    let padding = 2.0 * brush.theme("tab").padding.x;
    widget.items.texts.iter().map(|title| Ok(brush.words(title)?.size.x.ceil() + padding)).collect()
}

impl Control for Tabs {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        Ok(Vec2::X * widths(widget, brush)?.iter().sum::<f32>())
    }

    fn heading(&self, brush: &mut Brush) -> Result<f32> {
        Ok(brush.line_height()? + 2.0 * brush.theme("tab").padding.y + 2.0)
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        brush.paint_body(widget, false);
        let (widths, theme, rule) = (widths(widget, brush)?, brush.theme("tab"), brush.theme("rule"));
        let row = Rect::of_size(widget.size().with_y(self.heading(brush)?));
        let under = |rect: Rect, thickness| rect.holding(rect.size().with_y(thickness), Vec2::Y);
        brush.part(&rule, under(row, 1.0), brush.state(Some(Zone::Title), false));
        let (squeeze, mut x) = ((row.width / widths.iter().sum::<f32>()).min(1.0), 0.0);
        for (at, (title, width)) in widget.items.texts.iter().zip(widths).enumerate() {
            let tab = Rect { x, width: (width * squeeze).floor(), ..row };
            let (state, face) =
                (brush.state(Some(Zone::Row(at)), widget.selected == Some(at)), tab.inset([0.0, 0.0, 0.0, 4.0]));
            let (color, words) = (brush.part(&theme, face, state), brush.words(title)?);
            brush.write(&words, face.inset([2.0; 4]), 0.5, color);
            if widget.selected == Some(at) {
                brush.part(&rule, under(tab, 2.0), state);
                brush.ring(face.inset([3.0; 4]), theme.radius / 2.0);
            }
            brush.zones.push((Zone::Row(at), tab));
            x += tab.width;
        }
        Ok(())
    }

    fn react(&self, widget: &mut Widget, event: &UiEvent, requests: &mut Vec<Request>) -> bool {
        let shown = widget.selected.unwrap_or(0);
        let page = match (event.key(), widget.usage.grip) {
            (Some(Key::Left), _) => shown.checked_sub(1),
            (Some(Key::Right), _) => Some(shown + 1),
            (_, Some(Zone::Row(page))) if event.is_press() => Some(page),
            _ => None,
        };
        page.filter(|page| *page < widget.items.count()).map(|page| requests.push(Request::Select(page))).is_some()
    }
}
