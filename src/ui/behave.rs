//! What widgets do with an event that no listener has consumed, where that reaches other widgets.

use super::controls::Request;
use super::event::{UiEvent, UiEventKind, send};
use super::widget::{Role, WidgetFlag};
use super::{Desk, popup, update, window};
use crate::base::{Handle, Result};
use crate::input::codes::{Key, MouseButton};

/// Takes an event to the listeners and then to its widget, and says whether either has used it.
pub fn dispatch(desk: &mut impl Desk, event: &UiEvent) -> Result<bool> {
    let role = desk.graph().role_of(event.widget);
    if send(desk, event)? {
        // A listener that has dealt with a choice from a menu does not mean to keep the menu open.
        let is_choice = (event.kind, role) == (UiEventKind::Click, Some(Role::MenuItem))
            && desk.graph().menu_of(event.widget).is_none();
        return if is_choice { popup::close_from(desk, 0).map(|()| true) } else { Ok(true) };
    }
    if role.is_none() {
        return Ok(false);
    }
    update(desk)?;
    let graph = desk.graph();
    if !graph.is_usable(event.widget) {
        return Ok(false);
    }
    // What scrolls around a widget gets the wheel and the page keys that it has no use for.
    let rises = event.kind == UiEventKind::Wheel || matches!(event.key(), Some(Key::PageUp | Key::PageDown));
    let mut is_last = false;
    let within = graph
        .widgets_from(event.widget)
        .take_while(|(node, _)| !std::mem::replace(&mut is_last, graph.find(*node).is_some_and(|node| node.floats())));
    let around = within.skip(1).filter(|(_, widget)| rises && widget.role == Role::ScrollView);
    for widget in [event.widget].into_iter().chain(around.map(|(node, _)| node)).collect::<Vec<_>>() {
        if react(desk, &UiEvent { widget, ..event.clone() })? {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn react(desk: &mut impl Desk, event: &UiEvent) -> Result<bool> {
    let (graph, mut requests) = (desk.graph(), Vec::new());
    let Some(widget) = graph.widget_unseen(event.widget) else { return Ok(false) };
    let role = widget.role;
    if !role.control().react(widget, event, &mut requests) {
        return act(desk, role, event);
    }
    graph.repaint(event.widget)?;
    requests.into_iter().try_for_each(|request| grant(desk, event, request)).map(|()| true)
}

fn grant(desk: &mut impl Desk, cause: &UiEvent, request: Request) -> Result {
    let Some(is_drop_down) = desk.graph().find_widget(cause.widget).map(|widget| widget.transient) else {
        return Ok(());
    };
    match request {
        Request::Send(UiEvent { kind: UiEventKind::Submitted, index: Some(row), .. }) if is_drop_down => {
            let combo = desk.graph().parent_of(cause.widget);
            popup::close_from(desk, 0)?;
            select(desk, &UiEvent { widget: combo, ..cause.clone() }, row)
        }
        Request::Send(event) => send(desk, &event).map(drop),
        Request::Select(index) => select(desk, cause, index),
        Request::Copy(text) => desk.set_clipboard(&text),
        Request::Paste => {
            let pasted = UiEvent { text: desk.clipboard(), ..cause.causes(UiEventKind::Character, None) };
            if pasted.text.is_empty() { Ok(()) } else { dispatch(desk, &pasted).map(drop) }
        }
    }
}

fn select(desk: &mut impl Desk, cause: &UiEvent, index: usize) -> Result {
    let graph = desk.graph();
    let Ok((old, count)) = graph.selection(cause.widget).and_then(|old| Ok((old, graph.item_count(cause.widget)?)))
    else {
        return Ok(());
    };
    if index >= count || old == Some(index) {
        return Ok(());
    }
    graph.select(cause.widget, Some(index))?;
    old.map(|old| send(desk, &cause.causes(UiEventKind::Deselected, Some(old)))).transpose()?;
    send(desk, &cause.causes(UiEventKind::Selected, Some(index))).map(drop)
}

fn check(desk: &mut impl Desk, cause: &UiEvent, on: bool) -> Result {
    let (graph, node) = (desk.graph(), cause.widget);
    let rivals = graph.set_widget_flags(node, WidgetFlag::Checked as u32, on)?;
    let group = graph.parent_of(node).some().filter(|_| graph.role_of(node) == Some(Role::RadioButton));
    let group = group.map(|group| graph.choices(group)).transpose()?.unwrap_or_default();
    for (widget, is_on) in rivals.into_iter().map(|rival| (rival, false)).chain([(node, on)]) {
        let kind = if is_on { UiEventKind::Selected } else { UiEventKind::Deselected };
        send(desk, &UiEvent { widget, ..cause.causes(kind, group.iter().position(|button| *button == widget)) })?;
    }
    Ok(())
}

fn click(desk: &mut impl Desk, role: Role, event: &UiEvent) -> Result {
    let (graph, node) = (desk.graph(), event.widget);
    let widget = graph.widget(node)?;
    let (is_checked, is_checkable, closes) =
        (widget.has(WidgetFlag::Checked), widget.has(WidgetFlag::Checkable), widget.has(WidgetFlag::Closes));
    match (role, graph.menu_of(node)) {
        (Role::Button | Role::MenuItem, Some(menu)) => popup::open_from(desk, node, menu, event.code == 0),
        (Role::Button, None) if closes => {
            let (window, tag) = (window::around(graph, node), graph.node(node)?.tag);
            window.map_or(Ok(()), |window| window::close(desk, window, tag))
        }
        (Role::MenuItem, None) => {
            if is_checkable { check(desk, event, !is_checked) } else { Ok(()) }.and(popup::close_from(desk, 0))
        }
        (Role::Toggle | Role::CheckBox | Role::Switch, _) => check(desk, event, !is_checked),
        (Role::RadioButton, _) if !is_checked => check(desk, event, true),
        (Role::ComboBox, _) => popup::drop_down(desk, node),
        _ => Ok(()),
    }
}

fn act(desk: &mut impl Desk, role: Role, event: &UiEvent) -> Result<bool> {
    use Role::*;
    let (ui, graph, _) = desk.desk();
    let (node, widget) = (event.widget, graph.widget(event.widget)?);
    let is_clickable = matches!(role, Button | Toggle | CheckBox | Switch | RadioButton | ComboBox | MenuItem);
    let drop_down = ui.popups.last().filter(|popup| role == ComboBox && popup.owner == node).map(|popup| popup.widget);
    match (event.kind, event.key(), drop_down) {
        (_, Some(Key::Escape | Key::Tab), Some(_)) => {
            return popup::close_from(desk, 0).map(|()| event.key() == Some(Key::Escape));
        }
        (_, Some(_), Some(list)) => react(desk, &UiEvent { widget: list, ..event.clone() }).map(drop)?,
        (_, Some(Key::Enter | Key::Space), _) if is_clickable && event.count > 0 => {}
        (_, Some(Key::Enter | Key::Space), _) if is_clickable => {
            dispatch(desk, &UiEvent { count: 1, ..event.causes(UiEventKind::Click, None) }).map(drop)?
        }
        (_, Some(key), _) if role == MenuItem => return popup::steer(desk, node, key),
        (UiEventKind::MouseEntered, ..) if role == MenuItem => popup::browse(desk, node)?,
        (UiEventKind::Click, ..) if is_clickable => click(desk, role, event)?,
        (UiEventKind::MouseUp, ..) if event.code == MouseButton::Right as u32 && widget.usage.hot.is_some() => {
            return context_menu(desk, node);
        }
        _ if role == Window => return window::react(desk, event),
        _ => return Ok(false),
    }
    Ok(true)
}

/// Opens the menu of the nearest widget that has one and does not open it with a click.
fn context_menu(desk: &mut impl Desk, node: Handle) -> Result<bool> {
    let (ui, graph, _) = desk.desk();
    let owners = graph.widgets_from(node).take_while(|(_, widget)| !matches!(widget.role, Role::Menu | Role::MenuItem));
    let is_owner =
        |(owner, widget): &(Handle, &super::widget::Widget)| widget.role != Role::Button && !ui.is_root(*owner);
    let menu = owners.filter(is_owner).find_map(|(owner, _)| graph.menu_of(owner));
    let opening = menu.zip(ui.devices.pointer);
    Ok(opening.map(|(menu, point)| popup::open_at(desk, menu, point)).transpose()?.is_some())
}
