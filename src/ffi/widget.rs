//! Widgets. Each is a node, anchored at its origin, so `hge_node_*` place, show, name, save and animate it. A side
//! that `hge_node_set_size` leaves at 0 follows the content. Setting a property sends no event but `HGE_UI_TEXT_CHANGED`.

use std::ffi::c_char;

use super::args::{Flag, Text, put_pair, put_text};
use super::entry::{enter, enter_session};
use super::object::{NodeHandle, PictureHandle};
use super::text::{TextSpan, TextStyle, read_spans, read_style_over};
use crate::base::{Handle, Result, ensure, limits};
use crate::engine::Shell;
use crate::scene::{Stage, lifecycle};
use crate::text::Style;
use crate::ui::widget::{Range, WidgetFlag};
use crate::ui::{self, window};

fn short_text(text: Text, what: &str) -> Result<String> {
    let text = text.optional(what)?.unwrap_or("");
    ensure!(text.len() <= limits::TEXT_BYTES, Limit, "a text has at most {} bytes", limits::TEXT_BYTES);
    Ok(text.into())
}

/// Makes a widget of a registered kind, or of a built-in one: `box`, `panel`, `window`, `text_label`, `image`,
/// `separator`, `button`, `toggle`, `check_box`, `switch`, `radio_button`, `radio_group`, `slider`, `progress_bar`,
/// `edit_box`, `text_area`, `list_box`, `combo_box`, `scroll_view`, `scroll_bar`, `tabs`, `menu_bar`, `menu` or
/// `menu_item`. `text` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_create(hge: Option<&Shell>, kind: Text, text: Text) -> NodeHandle {
    enter_session(hge, |session| {
        let widget = session.graph().create_widget(kind.required("kind")?, text.optional("text")?.unwrap_or(""))?;
        ui::introduce(session, widget.handle())?;
        session.graph().give(widget)
    })
}

/// Makes a widget and adds it to `parent`, or with 0 to the UI root. Only the parent holds it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_add(hge: Option<&Shell>, parent: NodeHandle, kind: Text, text: Text) -> NodeHandle {
    enter_session(hge, |session| {
        let widget = session.graph().create_widget(kind.required("kind")?, text.optional("text")?.unwrap_or(""))?;
        let parent = parent.some().map_or_else(|| ui::root(session), Ok)?;
        ui::introduce(session, widget.handle())?;
        lifecycle::add_child(session, parent, widget.handle()).map(|()| widget.handle())
    })
}

/// Whether a node is a widget.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_is_widget(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter(hge, |engine| engine.graph.node(node).map(|_| engine.graph.find_widget(node).is_some()))
}

/// Sets the text, which is never parsed as markup. An edit box forgets what it could undo.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_text(hge: Option<&Shell>, widget: NodeHandle, text: Text) -> bool {
    enter(hge, |engine| engine.graph.set_widget_text(widget, text.required("text")?, Vec::new()))
}

/// Gives a label a rich text of `count` spans.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_widget_set_spans(
    hge: Option<&Shell>,
    widget: NodeHandle,
    spans: *const TextSpan,
    count: usize,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let (text, spans) = unsafe { read_spans(spans, count) }?;
        engine.graph.set_widget_text(widget, &text, spans)
    })
}

/// Copies the text into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_widget_get_text(
    hge: Option<&Shell>,
    widget: NodeHandle,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe { put_text(&engine.graph.widget(widget)?.text, buffer, capacity) })
}

/// Sets how the widget's text looks. A font, a size or a colour of 0 is the scheme's, and the box is the widget's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_widget_set_style(
    hge: Option<&Shell>,
    widget: NodeHandle,
    style: *const TextStyle,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let style = unsafe { read_style_over(engine, style, Style { color: 0, ..Style::default() }) }?;
        style.check("", &[])?;
        Ok(engine.graph.reshape(widget)?.style = style)
    })
}

/// Sets what shows when the pointer rests on the widget. NULL is nothing.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_tooltip(hge: Option<&Shell>, widget: NodeHandle, text: Text) -> bool {
    enter(hge, |engine| Ok(engine.graph.repaint(widget)?.tooltip = short_text(text, "text")?))
}

/// Sets what an empty edit box or combo box shows, or a menu item on its right. NULL is nothing.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_placeholder(hge: Option<&Shell>, widget: NodeHandle, text: Text) -> bool {
    enter(hge, |engine| Ok(engine.graph.reshape(widget)?.placeholder = short_text(text, "text")?))
}

/// Sets the picture of an image, a button or a menu item, which holds it. 0 is none.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_picture(hge: Option<&Shell>, widget: NodeHandle, picture: PictureHandle) -> bool {
    enter(hge, |engine| {
        let frame = picture.some().map(|picture| engine.graph.library.picture(&mut engine.gfx, picture)).transpose()?;
        Ok(engine.graph.reshape(widget)?.image = frame)
    })
}

/// Turns on or off each flag in `flags`, a sum of `HGE_WIDGET_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_flags(hge: Option<&Shell>, widget: NodeHandle, flags: u32, on: Flag) -> bool {
    enter(hge, |engine| engine.graph.set_widget_flags(widget, flags, on.is_set()).map(drop))
}

/// The sum of the `HGE_WIDGET_*` that are on.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_get_flags(hge: Option<&Shell>, widget: NodeHandle) -> u32 {
    enter(hge, |engine| Ok(engine.graph.widget(widget)?.flags))
}

/// Turns `HGE_WIDGET_ENABLED` on or off.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_enabled(hge: Option<&Shell>, widget: NodeHandle, enabled: Flag) -> bool {
    enter(hge, |engine| engine.graph.set_widget_flags(widget, WidgetFlag::Enabled as u32, enabled.is_set()).map(drop))
}

/// Whether the widget and every widget above it are enabled.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_is_enabled(hge: Option<&Shell>, widget: NodeHandle) -> bool {
    enter(hge, |engine| {
        engine.graph.widget(widget)?;
        Ok(engine.graph.widgets_from(widget).all(|(_, above)| above.has(WidgetFlag::Enabled)))
    })
}

/// Turns `HGE_WIDGET_CHECKED` on or off. Checking a radio button unchecks the others of its parent.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_checked(hge: Option<&Shell>, widget: NodeHandle, checked: Flag) -> bool {
    enter(hge, |engine| engine.graph.set_widget_flags(widget, WidgetFlag::Checked as u32, checked.is_set()).map(drop))
}

/// Whether it is checked.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_is_checked(hge: Option<&Shell>, widget: NodeHandle) -> bool {
    enter(hge, |engine| Ok(engine.graph.widget(widget)?.has(WidgetFlag::Checked)))
}

fn change_range(engine: &mut crate::engine::Engine, widget: Handle, change: impl FnOnce(Range) -> Range) -> Result {
    let old = engine.graph.widget(widget)?.range;
    let new = change(old).settled()?;
    Ok(if new != old {
        engine.graph.repaint(widget)?.range = new
    })
}

/// Sets the range of a slider, a scroll bar or a progress bar, which starts as 0 to 1. A `step` of 0 is smooth.
/// `page` is how far Page Up goes and how much a scroll bar's thumb stands for; it may be 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_range(
    hge: Option<&Shell>,
    widget: NodeHandle,
    min: f64,
    max: f64,
    step: f64,
    page: f64,
) -> bool {
    enter(hge, |engine| change_range(engine, widget, |old| Range { min, max, step, page, ..old }))
}

/// Sets the value, which is put on the nearest step within the range.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_value(hge: Option<&Shell>, widget: NodeHandle, value: f64) -> bool {
    enter(hge, |engine| change_range(engine, widget, |old| Range { value, ..old }))
}

/// The value.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_get_value(hge: Option<&Shell>, widget: NodeHandle) -> f64 {
    enter(hge, |engine| Ok(engine.graph.widget(widget)?.range.value))
}

/// Keeps a text of the host's under a name, or with NULL removes it. Unlike user data, it is saved and loaded.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_property(hge: Option<&Shell>, widget: NodeHandle, name: Text, value: Text) -> bool {
    enter(hge, |engine| {
        let (name, value) = (name.required("name")?, value.optional("value")?);
        let properties = &mut engine.graph.reshape(widget)?.properties;
        properties.retain(|(known, _)| known != name);
        Ok(properties.extend(value.map(|value| (name.into(), value.into()))))
    })
}

/// Copies a property into `buffer`, and returns the size needed; or 0, which is no failure, if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_widget_get_property(
    hge: Option<&Shell>,
    widget: NodeHandle,
    name: Text,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    enter(hge, |engine| {
        let name = name.required("name")?;
        let found = engine.graph.widget(widget)?.properties.iter().find(|(known, _)| known == name);
        // SAFETY: the caller's promise.
        found.map_or(Ok(0), |(_, value)| unsafe { put_text(value, buffer, capacity) })
    })
}

/// The size that the content needs, at the width that is set, if one is.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_get_recommended_size(
    hge: Option<&Shell>,
    widget: NodeHandle,
    width: Option<&mut f32>,
    height: Option<&mut f32>,
) -> bool {
    enter_session(hge, |session| ui::recommended_size(session, widget).map(|size| put_pair([width, height], size)))
}

/// The nearest widget above this one, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_get_parent(hge: Option<&Shell>, widget: NodeHandle) -> NodeHandle {
    enter(hge, |engine| {
        engine
            .graph
            .widget(widget)
            .map(|_| engine.graph.widgets_from(widget).nth(1).map_or(Handle::NONE, |above| above.0))
    })
}

/// The highest widget at or above this one, short of the UI root.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_get_top(hge: Option<&Shell>, widget: NodeHandle) -> NodeHandle {
    enter(hge, |engine| {
        engine.graph.widget(widget)?;
        Ok(engine
            .graph
            .widgets_from(widget)
            .map(|above| above.0)
            .filter(|above| !engine.ui.is_root(*above))
            .last()
            .unwrap_or(widget))
    })
}

/// Whether `node` is `ancestor`, or anywhere under it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_is_inside(hge: Option<&Shell>, node: NodeHandle, ancestor: NodeHandle) -> bool {
    enter(hge, |engine| {
        engine.graph.node(node).and(engine.graph.node(ancestor)).map(|_| engine.graph.is_inside(node, ancestor))
    })
}

/// The first node called `name` at or anywhere under `root`, or with 0 the UI root; or 0, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_find(hge: Option<&Shell>, root: NodeHandle, name: Text) -> NodeHandle {
    enter_session(hge, |session| {
        let root = root.some().map_or_else(|| ui::root(session), Ok)?;
        session.graph().find_descendant(root, name.required("name")?)
    })
}

/// Hides a widget that is shown and sends `HGE_UI_CLOSED` with `result`, as a window's close button does.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_close(hge: Option<&Shell>, widget: NodeHandle, result: i32) -> bool {
    enter_session(hge, |session| window::close(session, widget, result))
}
