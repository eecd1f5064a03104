//! Edit boxes and text areas: how they look, and what keys and the pointer do in them.

use std::borrow::Cow;

use glam::{DVec2, Vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::editor::{Editor, next, previous};
use super::{Control, Request, scroll};
use crate::base::{Rect, Result};
use crate::input::codes::{Key, MOD_ALT, MOD_CTRL, MOD_SHIFT, MOD_SUPER, us_symbol};
use crate::text::Style;
use crate::ui::brush::Brush;
use crate::ui::event::{UiEvent, UiEventKind};
use crate::ui::marks::{Mark, Shape};
use crate::ui::widget::{Role, Scroll, Widget, WidgetFlag, Zone};

const DOT: &str = "\u{2022}";
const CARET_WIDTH: f32 = 1.0;

/// What is shown is the text with any composition in it, and for a password a dot for each grapheme.
impl Editor {
    fn mask<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.shown.is_masked { DOT.repeat(text.graphemes(true).count()).into() } else { text.into() }
    }

    fn shown_caret(&self, text: &str) -> usize {
        self.mask(&text[..self.caret]).len() + self.mask(&self.composition[..self.composition_caret]).len()
    }

    /// The place in the text that is nearest to a point of what is shown.
    fn hit(&self, text: &str, point: Vec2) -> usize {
        match self.shown.hit(point) {
            byte if self.shown.is_masked => {
                text.grapheme_indices(true).nth(byte / DOT.len()).map_or(text.len(), |(at, _)| at)
            }
            byte if byte > self.caret => byte.saturating_sub(self.composition.len()).max(self.caret),
            byte => byte,
        }
    }
}

pub struct Edit;

impl Edit {
    /// Lays the text out and scrolls it. Returns the caret, in the widget.
    fn place(widget: &mut Widget, editor: &mut Editor, brush: &mut Brush) -> Result<Rect> {
        let (is_area, is_masked, mut frame) =
            (widget.role == Role::TextArea, widget.has(WidgetFlag::Password), brush.inner(widget));
        let mut style = brush.style.clone();
        if is_area {
            // The bar's room is always kept, so that its coming does not wrap every line anew.
            frame.width = (widget.size().x - frame.x - 2.0).max(0.0);
            style.area.x =
                if widget.has(WidgetFlag::Wrap) { (frame.width - scroll::BAR - CARET_WIDTH).max(1.0) } else { 0.0 };
        }
        if editor.shown.is_stale
            | (std::mem::replace(&mut editor.shown.is_masked, is_masked) != is_masked)
            | !editor.shown.has_style(&style)
        {
            let (before, after) = widget.text.split_at(editor.caret);
            let text = [before, &editor.composition, after].map(|piece| editor.mask(piece)).concat();
            editor.shown.lay_out(brush.typesetter, &text, &style)?;
        }
        let caret = Rect { width: CARET_WIDTH, ..editor.shown.caret(editor.shown_caret(&widget.text)) };
        let (size, scroll) = (editor.shown.size + Vec2::X * CARET_WIDTH, &mut widget.scroll);
        match is_area {
            true => scroll.fit(frame, size.as_dvec2()),
            false => *scroll = Scroll { frame, view: frame, extent: size.with_y(0.0).as_dvec2(), ..*scroll },
        }
        if std::mem::take(&mut widget.worked.reveals) {
            scroll.reveal(caret.origin().as_dvec2(), caret.size().as_dvec2());
        }
        scroll.go_to(if is_area || widget.usage.focused { scroll.offset } else { DVec2::ZERO });
        let line = frame.holding(size.with_x(size.x.min(frame.width)), Vec2::new(brush.share(0.0), 0.5));
        editor.shown.origin = (if is_area { frame } else { line }.origin() - scroll.offset.as_vec2()).round();
        Ok(Rect::new(editor.shown.origin + caret.origin(), caret.size()))
    }

    fn paint_text(widget: &mut Widget, editor: &mut Editor, brush: &mut Brush) -> Result {
        let (color, caret) = (brush.paint_body(widget, false), Self::place(widget, editor, brush)?);
        let (origin, state, theme) = (editor.shown.origin, brush.state(None, false), brush.theme("selection"));
        // The text runs on into the padding above and below it.
        let clip = Rect {
            y: 2.0,
            height: widget.size().y - 4.0 - widget.scroll.frame.height + widget.scroll.view.height,
            ..widget.scroll.view
        };
        let clip = if widget.scroll.view.height < widget.scroll.frame.height { widget.scroll.view } else { clip };
        let solid = |rect: Rect| Mark::Shape(Shape { rect: rect.intersection(&clip), fill: color, ..Shape::default() });
        let shown_at = |byte| editor.mask(&widget.text[..byte]).len();
        let selection = if widget.usage.focused {
            shown_at(editor.selection().start)..shown_at(editor.selection().end)
        } else {
            0..0
        };
        let composed = shown_at(editor.caret)..shown_at(editor.caret) + editor.mask(&editor.composition).len();
        brush.clip = Some(clip);
        for paragraph in editor.shown.between(clip.y - origin.y, clip.end().y - origin.y) {
            let placed = |rect: Rect| Rect::new(origin + rect.origin(), rect.size());
            for rect in paragraph.boxes(selection.clone()).into_iter().filter(|_| !selection.is_empty()) {
                brush.part(&theme, placed(rect), state);
            }
            for rect in paragraph.boxes(composed.clone()).into_iter().filter(|_| !composed.is_empty()) {
                brush.add(solid(placed(Rect { y: rect.end().y - 2.0, height: 1.0, ..rect })));
            }
            brush.add(Mark::Text {
                words: paragraph.words.clone(),
                at: origin + Vec2::Y * paragraph.top,
                color,
                clip: Some(clip),
            });
        }
        if widget.text.is_empty() && editor.composition.is_empty() {
            let words = brush.styled(&widget.placeholder, &Style { ..brush.style.clone() }, &[])?;
            let line = Rect { y: origin.y, height: words.size.y, ..clip };
            brush.write(&words, line, brush.share(0.0), brush.text_color(&brush.theme("placeholder"), state));
        }
        if widget.usage.focused && editor.is_caret_lit() {
            brush.add(solid(caret.inset([0.0, 1.0, 0.0, 1.0])));
        }
        brush.clip = None;
        widget.worked.caret = Some(caret);
        brush.zones.push((Zone::Text, Rect::of_size(widget.size())));
        Ok(widget.scroll.paint_bars(brush))
    }

    /// Where a key takes the caret, and the column to keep.
    fn destination(widget: &Widget, editor: &Editor, key: Key, event: &UiEvent) -> Option<(usize, Option<f32>)> {
        let (text, selection, is_far) = (&widget.text, editor.selection(), event.modifiers & (MOD_CTRL | MOD_ALT) != 0);
        let (caret, is_area) = (editor.shown.caret(editor.shown_caret(text)), widget.role == Role::TextArea);
        let collapses = !selection.is_empty() && event.modifiers & MOD_SHIFT == 0;
        let column = editor.column.unwrap_or(caret.x);
        let lines_down = |by: f32| match caret.centre().y + by {
            y if y < 0.0 => (0, None),
            y if y >= editor.shown.size.y => (text.len(), None),
            y => (editor.hit(text, Vec2::new(column, y)), Some(column)),
        };
        let place = match key {
            Key::Left | Key::Right if is_far => widget.past_word(editor.caret, key == Key::Right),
            Key::Left if collapses => selection.start,
            Key::Right if collapses => selection.end,
            Key::Left => previous(text, editor.caret),
            Key::Right => next(text, editor.caret),
            Key::Home | Key::End if is_far || !is_area => usize::from(key == Key::End) * text.len(),
            Key::Home | Key::End => editor.hit(text, caret.centre().with_x(if key == Key::End { 1e6 } else { -1e6 })),
            Key::Up if is_area => return Some(lines_down(-caret.height)),
            Key::Down if is_area => return Some(lines_down(caret.height)),
            Key::PageUp if is_area => return Some(lines_down(-widget.scroll.view.height)),
            Key::PageDown if is_area => return Some(lines_down(widget.scroll.view.height)),
            _ => return None,
        };
        Some((place, None))
    }

    /// Says whether the key was used, and whether it changed the text.
    fn press_key(widget: &mut Widget, key: Key, event: &UiEvent, requests: &mut Vec<Request>) -> Option<bool> {
        let editor = widget.editor.as_deref()?;
        let (selection, anchor, caret) = (editor.selection(), editor.anchor, editor.caret);
        let (is_shifted, is_open) = (event.modifiers & MOD_SHIFT != 0, !widget.has(WidgetFlag::ReadOnly));
        if let Some((place, column)) = Self::destination(widget, editor, key, event) {
            // Past the first or the last line, a fresh press moves the focus on.
            (place != caret || event.count > 0 || is_shifted || !matches!(key, Key::Up | Key::Down)).then_some(())?;
            widget.select_text(if is_shifted { anchor } else { place }, place);
            widget.editor.as_mut()?.column = column;
            return Some(false);
        }
        // AltGr arrives as Ctrl and Alt, and types a character. On a layout without Latin letters, the place counts.
        let is_command = event.modifiers & (MOD_CTRL | MOD_SUPER) != 0 && event.modifiers & MOD_ALT == 0;
        let letter =
            char::from_u32(if (1..128).contains(&event.symbol) { event.symbol } else { us_symbol(event.code) });
        Some(match (key, letter.filter(|_| is_command)) {
            (Key::Backspace | Key::Delete, _) if is_open => {
                let reach = match (key == Key::Delete, event.modifiers & (MOD_CTRL | MOD_ALT) != 0) {
                    _ if !selection.is_empty() => anchor,
                    (forward, true) => widget.past_word(caret, forward),
                    (true, false) => next(&widget.text, caret),
                    (false, false) => previous(&widget.text, caret),
                };
                widget.replace_text(reach.min(caret)..reach.max(caret), "", false)
            }
            (Key::Enter, _) if widget.role == Role::TextArea && !is_command => {
                is_open && widget.replace_text(selection, "\n", false)
            }
            (Key::Enter, _) => (requests.push(Request::Send(event.causes(UiEventKind::Submitted, None))), false).1,
            (_, Some('a')) => (widget.select_text(0, usize::MAX), false).1,
            (_, Some(letter @ ('c' | 'x'))) if !selection.is_empty() && !widget.has(WidgetFlag::Password) => {
                requests.push(Request::Copy(widget.text[selection.clone()].into()));
                letter == 'x' && is_open && widget.replace_text(selection, "", false)
            }
            (_, Some('v')) => (requests.push(Request::Paste), false).1,
            (_, Some(letter @ ('z' | 'y'))) => is_open && widget.undo(letter == 'y' || is_shifted),
            // A key that types is not for the game.
            (Key::Backspace | Key::Delete, _) => false,
            _ => return (letter? >= ' ' && !is_command).then_some(false),
        })
    }

    fn point(widget: &mut Widget, event: &UiEvent) -> Option<bool> {
        let editor = widget.editor.as_deref().filter(|_| widget.usage.grip == Some(Zone::Text))?;
        let (place, anchor) = (editor.hit(&widget.text, event.at - editor.shown.origin), editor.anchor);
        let place = widget.text.floor_char_boundary(place);
        let range = match event.count {
            _ if event.kind == UiEventKind::MouseMove => {
                (event.at.distance(widget.usage.grab) > 2.0).then_some(anchor..place)?
            }
            _ if !event.is_press() => return None,
            _ if event.modifiers & MOD_SHIFT != 0 => anchor..place,
            0 | 1 => place..place,
            2 => widget.word_at(place),
            _ => widget.paragraph_at(place),
        };
        widget.usage.grab = if event.is_press() { event.at } else { Vec2::INFINITY };
        widget.select_text(range.start, range.end);
        Some(false)
    }
}

impl Control for Edit {
    fn measure(&self, widget: &mut Widget, brush: &mut Brush, _: Option<f32>) -> Result<Vec2> {
        let (ems, lines) = if widget.role == Role::TextArea { (16.0, 5.0) } else { (11.0, 1.0) };
        Ok(Vec2::new(ems * brush.style.size, lines * brush.line_height()?))
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result {
        let Some(mut editor) = widget.editor.take() else { return Ok(()) };
        let painted = Self::paint_text(widget, &mut editor, brush);
        widget.editor = Some(editor);
        painted
    }

    fn react(&self, widget: &mut Widget, event: &UiEvent, requests: &mut Vec<Request>) -> bool {
        let selection = widget.editor.as_deref().map_or(0..0, Editor::selection);
        let changed = match (event.kind, event.key()) {
            (_, Some(key)) => Self::press_key(widget, key, event, requests),
            (UiEventKind::Character, _) => {
                let is_typed = event.text.graphemes(true).nth(1).is_none();
                widget.compose("", 0);
                Some(!widget.has(WidgetFlag::ReadOnly) && widget.replace_text(selection, &event.text, is_typed))
            }
            (UiEventKind::FocusGained, _) if widget.usage.ringed && widget.role == Role::EditBox => {
                (widget.select_text(0, usize::MAX), Some(false)).1
            }
            _ => Self::point(widget, event).or_else(|| scroll::react(widget, event).then_some(false)),
        };
        requests.extend((changed == Some(true)).then(|| Request::Send(event.causes(UiEventKind::Edited, None))));
        changed.is_some()
    }
}
