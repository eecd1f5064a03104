//! Scrolling and its bars, which lists and text areas share with the scroll view.

use glam::{DVec2, Vec2};

use super::{Control, Request};
use crate::base::{Rect, Result};
use crate::input::codes::Key;
use crate::ui::brush::Brush;
use crate::ui::event::{UiEvent, UiEventKind};
use crate::ui::widget::{Scroll, Widget, Zone};

pub(super) const BAR: f32 = 12.0;
const SHORTEST_THUMB: f32 = 28.0;
/// How far a notch of the wheel scrolls, and a press of an arrow.
const NOTCH: f64 = 64.0;
const LINE: f64 = 32.0;

/// The size that a scroll view asks for, given its content's.
pub fn view_size(content: Vec2) -> Vec2 {
    let size = content.clamp(Vec2::splat(2.0 * BAR), Vec2::new(400.0, 200.0));
    size + Vec2::select(content.cmpgt(size), Vec2::splat(BAR), Vec2::ZERO).perp().abs()
}

impl Scroll {
    /// Makes room in `frame` for the bars that the content needs.
    pub fn fit(&mut self, frame: Rect, extent: DVec2) {
        let mut size = frame.size();
        // Either bar can make the other necessary.
        for _ in 0..2 {
            let needs = |axis: usize| f32::from(extent[axis] > f64::from(size[axis]) + 0.5);
            size = (frame.size() - BAR * Vec2::new(needs(1), needs(0))).max(Vec2::ZERO);
        }
        (self.frame, self.view, self.extent) = (frame, Rect::new(frame.origin(), size), extent);
        self.go_to(self.offset);
    }

    pub fn room(&self) -> DVec2 {
        (self.extent - self.view.size().as_dvec2()).max(DVec2::ZERO)
    }

    /// Says whether that has moved it.
    pub fn go_to(&mut self, offset: DVec2) -> bool {
        let offset = offset.clamp(DVec2::ZERO, self.room());
        std::mem::replace(&mut self.offset, offset) != offset
    }

    /// Scrolls as little as shows a box of the content, or failing that its start.
    pub fn reveal(&mut self, start: DVec2, size: DVec2) -> bool {
        self.go_to(self.offset.max(start + size - self.view.size().as_dvec2()).min(start))
    }

    pub(super) fn paint_bars(&self, brush: &mut Brush) {
        let (view, spare) = (self.view, self.frame.size() - self.view.size());
        let tracks =
            [Rect { y: view.end().y, height: spare.y, ..view }, Rect { x: view.end().x, width: spare.x, ..view }];
        for (axis, track) in tracks.into_iter().enumerate().filter(|(_, track)| !track.is_empty()) {
            let shown = f64::from(view.size()[axis]) / self.extent[axis];
            paint_bar(brush, track, axis, self.offset[axis] / self.room()[axis].max(1.0), shown);
        }
    }
}

/// `share` is how far along the thumb is, and `shown` how much of the track it covers.
pub(super) fn paint_bar(brush: &mut Brush, track: Rect, axis: usize, share: f64, shown: f64) {
    let mut size = track.size();
    size[axis] = (size[axis] * shown as f32).max(SHORTEST_THUMB).min(size[axis]);
    let thumb = track.holding(size, Vec2::splat(share as f32));
    brush.part(&brush.theme("bar"), track, brush.state(Some(Zone::Track(axis)), false));
    brush.part(&brush.theme("bar_thumb"), thumb.inset([3.0; 4]), brush.state(Some(Zone::Thumb(axis)), false));
    brush.zones.extend([(Zone::Track(axis), track), (Zone::Thumb(axis), thumb)]);
}

/// How far along its track the pointer has put a thumb. A press beside the thumb brings it there.
pub(super) fn drag(widget: &mut Widget, event: &UiEvent, axis: usize) -> Option<f64> {
    let (track, thumb) = (widget.zone(Zone::Track(axis))?, widget.zone(Zone::Thumb(axis))?);
    let usage = &mut widget.usage;
    match usage.grip? {
        zone if event.is_press() && zone == Zone::Thumb(axis) => usage.grab = event.at - thumb.origin(),
        zone if event.is_press() && zone == Zone::Track(axis) => {
            (usage.grab, usage.grip) = (thumb.size() / 2.0, Some(Zone::Thumb(axis)))
        }
        zone if event.kind == UiEventKind::MouseMove && zone == Zone::Thumb(axis) => {}
        _ => return None,
    }
    let (along, travel) = ((event.at - usage.grab - track.origin())[axis], (track.size() - thumb.size())[axis]);
    Some((f64::from(along) / f64::from(travel.max(1.0))).clamp(0.0, 1.0))
}

/// Follows the wheel and the bars. At its end it leaves the wheel to whatever scrolls around it.
pub(super) fn react(widget: &mut Widget, event: &UiEvent) -> bool {
    if event.kind == UiEventKind::Wheel {
        let notches = (event.delta * Vec2::new(1.0, -1.0)).as_dvec2();
        let is_sideways = event.modifiers & crate::input::codes::MOD_SHIFT != 0;
        return widget
            .scroll
            .go_to(widget.scroll.offset + NOTCH * if is_sideways { DVec2::X * notches.y } else { notches });
    }
    (0..2).any(|axis| {
        let Some(share) = drag(widget, event, axis) else { return false };
        widget.scroll.offset[axis] = share * widget.scroll.room()[axis];
        true
    })
}

pub struct View;

impl Control for View {
    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        brush.paint_body(widget, false);
        widget.scroll.go_to(widget.scroll.offset);
        widget.scroll.paint_bars(brush);
        Ok(brush.ring(Rect::of_size(widget.size()), brush.body.radius))
    }

    fn react(&self, widget: &mut Widget, event: &UiEvent, _: &mut Vec<Request>) -> bool {
        let page = f64::from(widget.scroll.view.height);
        let by = match event.key() {
            Some(Key::Left) => DVec2::NEG_X * LINE,
            Some(Key::Right) => DVec2::X * LINE,
            Some(Key::Up) => DVec2::NEG_Y * LINE,
            Some(Key::Down) => DVec2::Y * LINE,
            Some(Key::PageUp) => DVec2::NEG_Y * page,
            Some(Key::PageDown) => DVec2::Y * page,
            _ => return react(widget, event),
        };
        widget.scroll.go_to(widget.scroll.offset + by)
    }
}
