//! Moving, resizing and closing windows, and making message dialogs.

use glam::Vec2;

use super::Desk;
use super::arrange::needed_size;
use super::event::{UiEvent, UiEventKind, send};
use super::layout::{LayoutKind, Place};
use super::widget::{Role, Widget, WidgetFlag, Zone};
use crate::base::{Handle, Result, ensure, limits};
use crate::scene::{Graph, lifecycle};

const DIALOG_BUTTON_WIDTH: f32 = 88.0;

/// The nearest window at or above a node.
pub(super) fn around(graph: &Graph, node: Handle) -> Option<Handle> {
    graph.widgets_from(node).find(|(_, widget)| widget.role == Role::Window).map(|(window, _)| window)
}

/// Raises the windows that a node is in over their siblings.
pub(super) fn bring_forward(graph: &mut Graph, node: Handle) {
    let is_loose = |widget: &Widget| {
        widget.has(WidgetFlag::Free) && (widget.role == Role::Window || widget.has(WidgetFlag::Modal))
    };
    let windows: Vec<_> =
        graph.widgets_from(node).filter(|(_, widget)| is_loose(widget)).map(|(window, _)| window).collect();
    for window in windows {
        if graph.children(graph.parent_of(window)).is_ok_and(|siblings| siblings.last() != Some(&window)) {
            graph.raise(window);
        }
    }
}

/// Hides a widget and tells its listeners. Closing one that is hidden does nothing.
pub fn close(desk: &mut impl Desk, node: Handle, result: i32) -> Result {
    let graph = desk.graph();
    let (removes, _held) = (graph.widget(node)?.has(WidgetFlag::RemoveOnClose), graph.hold(node)?);
    if !std::mem::take(&mut graph.edit(node)?.visible) {
        return Ok(());
    }
    let told = send(desk, &UiEvent { result: Some(result), ..UiEvent::new(UiEventKind::Closed, node) });
    // A listener may have shown it again.
    if removes && !desk.graph().node(node)?.visible {
        lifecycle::remove_from_parent(desk, node)?;
    }
    told.map(drop)
}

/// Keeps the point that was grabbed under the pointer, as far as that is on the screen.
fn drag(graph: &mut Graph, node: Handle, pointer: Vec2) -> Result {
    let (widget, parent) = (graph.widget(node)?, graph.parent_of(node));
    let grabbed = graph.between(node, parent)?.transform_point2(widget.flip(widget.usage.grab));
    let by = graph.to_local(parent, pointer.min(graph.screen - 1.0).max(Vec2::ZERO)) - grabbed;
    graph.edit(node)?.position += if by.is_finite() { by } else { Vec2::ZERO };
    Ok(())
}

/// The top left corner stays, and the content is never squeezed further than it is.
fn resize(desk: &mut impl Desk, node: Handle, asked: Vec2) -> Result {
    let old = desk.graph().widget(node)?.size();
    let width = asked.x.max(needed_size(desk, node, None)?.x.min(old.x));
    let size = Vec2::new(width, asked.y.max(needed_size(desk, node, Some(width))?.y.min(old.y))).round();
    let graph = desk.graph();
    let y_up = graph.widget(node)?.is_y_up();
    let window = graph.edit(node)?;
    let pivot = if window.ignores_anchor { Vec2::ZERO } else { window.anchor };
    window.position += (size - old) * window.scale() * (pivot - Vec2::Y * f32::from(y_up));
    Ok(window.set_size(size))
}

pub(super) fn react(desk: &mut impl Desk, event: &UiEvent) -> Result<bool> {
    let (ui, graph, _) = desk.desk();
    let Some(widget) = graph.widget_unseen(event.widget).filter(|_| event.at.is_finite()) else { return Ok(false) };
    match (event.kind, widget.usage.grip) {
        (UiEventKind::MouseDown, Some(Zone::Corner)) => widget.usage.grab = widget.size() - event.at,
        (UiEventKind::MouseDown, Some(Zone::Title)) => widget.usage.grab = event.at,
        (UiEventKind::MouseMove, Some(Zone::Title)) if widget.has(WidgetFlag::Movable) => {
            widget.set(WidgetFlag::Centered, false);
            drag(graph, event.widget, ui.devices.pointer.unwrap_or_default())?;
        }
        (UiEventKind::MouseMove, Some(Zone::Corner)) => {
            widget.set(WidgetFlag::Centered, false);
            let asked = event.at + widget.usage.grab;
            resize(desk, event.widget, asked)?;
        }
        (UiEventKind::Click, Some(Zone::Close)) if widget.usage.hot == Some(Zone::Close) => {
            close(desk, event.widget, -1)?
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn add(graph: &mut Graph, parent: Handle, widget: Widget, text: &str) -> Result<Handle> {
    let child = graph.own(widget.into_node())?;
    graph.set_widget_text(child.handle(), text, Vec::new())?;
    graph.link(parent, child.handle()).map(|()| child.handle())
}

/// Shows a modal window in the middle of the root. `buttons` are separated by `|`, and the first is the default.
pub fn show_dialog(desk: &mut impl Desk, title: &str, message: &str, buttons: &str) -> Result<Handle> {
    ensure!(buttons.len() <= limits::TEXT_BYTES, Limit, "a text has at most {} bytes", limits::TEXT_BYTES);
    let (graph, mut window) = (desk.graph(), Widget::new(Role::Window));
    window = window.with(WidgetFlag::Modal).with(WidgetFlag::Centered).with(WidgetFlag::RemoveOnClose);
    (window.arrangement.kind, window.arrangement.spacing, window.arrangement.padding) =
        (LayoutKind::Vertical, Some(16.0), Some([16.0; 4]));
    let window = graph.own(window.into_node())?;
    graph.set_widget_text(window.handle(), title, Vec::new())?;
    add(graph, window.handle(), Widget::new(Role::TextLabel).with(WidgetFlag::Wrap), message)?;
    let mut row = Widget::new(Role::Box);
    (row.arrangement.kind, row.slot.place[0]) = (LayoutKind::Horizontal, Place::End);
    let row = add(graph, window.handle(), row, "")?;
    for (text, tag) in buttons.split('|').zip(0..) {
        let mut button = Widget::new(Role::Button).with(WidgetFlag::Closes);
        button.theme = if tag == 0 { "primary" } else { "" }.into();
        button.wanted.x = if text.len() < 8 { DIALOG_BUTTON_WIDTH } else { 0.0 };
        let button = add(graph, row, button, text)?;
        graph.edit(button)?.tag = tag;
        graph.index_child(button);
    }
    let root = super::root(desk)?;
    lifecycle::add_child(desk, root, window.handle())?;
    super::update(desk).map(|()| window.handle())
}
