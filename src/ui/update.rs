//! Bringing widgets up to date: taking in what has changed, laying out, telling the host, and painting.

use std::rc::Rc;

use glam::Vec2;

use super::arrange::{arrange_top, with_brush};
use super::brush::{Brush, Canvas, Stroke};
use super::event::{UiEvent, UiEventKind, send};
use super::kinds::Question;
use super::layout::LayoutKind;
use super::marks::Mark;
use super::widget::{Context, Role, Seen, Widget, WidgetFlag};
use super::{Desk, Ui, focus, items};
use crate::base::{Handle, Host, Rect, Result};
use crate::scene::Graph;
use crate::scene::watch::Change;

/// Listeners that keep changing the layout get this many turns, and the rest waits for the next update.
const MOST_ROUNDS: usize = 32;

/// Forgets the measures of a widget and of those that lay it out, and lines the topmost up for layout.
fn unsettle(ui: &mut Ui, graph: &mut Graph, mut node: Handle) {
    let mut top = Handle::NONE;
    while let Some(widget) = graph.widget_unseen(node) {
        (widget.worked.measured, widget.worked.unlaid) = ([None; 2], true);
        (top, node) = (node, graph.parent_of(node));
    }
    ui.unlaid.extend(top.some().filter(|top| ui.unlaid.last() != Some(top)));
}

fn context_of(ui: &mut Ui, graph: &Graph, node: Handle, widget: &Widget) -> Context {
    let parent = graph.parent_of(node);
    let above = graph.widgets_from(parent).next();
    match above.is_none() && graph.find(node).is_some_and(|node| node.is_running()) {
        true => ui.tops.insert(node),
        false => ui.tops.remove(&node),
    };
    let inherited = above.and_then(|(_, above)| above.worked.context.as_ref());
    let own = widget.scheme.as_ref().map(|scheme| scheme.borrow().clone());
    Context {
        disabled: !widget.has(WidgetFlag::Enabled) || inherited.is_some_and(|above| above.disabled),
        y_up: graph.find_widget(parent).map_or_else(|| graph.is_y_up(parent), Widget::is_y_up),
        scheme: own.or(inherited.map(|above| above.scheme.clone())).unwrap_or_else(|| ui.scheme().borrow().clone()),
        stamps: ui.stamps.clone(),
    }
}

fn absorb_one(ui: &mut Ui, graph: &mut Graph, Change { node, regrouped, left }: Change) -> Option<()> {
    let (found, widget) = (graph.find(node)?, graph.find_widget(node)?);
    let size = found.size_on(graph.screen);
    let seen =
        Seen { position: found.position, size, wanted: widget.wanted, anchor: found.anchor, visible: found.visible };
    let (context, parent) = (context_of(ui, graph, node, widget), found.parent());
    // A parent without a layout is as large as its children reach.
    let follows = |parent: &Widget| parent.arrangement.kind == LayoutKind::None && !parent.has(WidgetFlag::Fill);
    let sizes_parent = !widget.has(WidgetFlag::Free) && graph.find_widget(parent).is_some_and(follows);
    let in_menus =
        (graph.role_of(parent) == Some(Role::Menu), widget.role == Role::MenuItem && graph.menu_of(node).is_some());
    if widget.has(WidgetFlag::Modal) {
        ui.modality.candidates.insert(node);
    }
    if left {
        focus::forget(ui, graph, node);
    }

    let widget = graph.widget_unseen(node)?;
    let is_hosts = widget.host.is_some();
    let worked = &mut widget.worked;
    let is_alike = |old: &Context| {
        (old.disabled, old.y_up) == (context.disabled, context.y_up) && Rc::ptr_eq(&old.scheme, &context.scheme)
    };
    let (is_new, inherits_anew) = (worked.context.is_none(), !worked.context.as_ref().is_some_and(is_alike));
    worked.context = Some(context);
    worked.reshaped |= worked.is_in_menu != in_menus.0;
    (worked.is_in_menu, worked.has_menu) = in_menus;
    let was = std::mem::replace(&mut worked.seen, seen);
    let notices = [
        (std::mem::take(&mut worked.retitled), UiEventKind::TextChanged, Vec2::ZERO),
        (seen.size != was.size, UiEventKind::Resized, seen.size),
        (seen.position != was.position, UiEventKind::Moved, seen.position),
        (seen.visible != was.visible, if seen.visible { UiEventKind::Shown } else { UiEventKind::Hidden }, Vec2::ZERO),
    ];
    let is_reshaped = std::mem::take(&mut worked.reshaped)
        | regrouped
        | inherits_anew
        | ((seen.wanted, seen.anchor, seen.visible) != (was.wanted, was.anchor, was.visible))
        | (seen.size != was.size && seen.size == seen.wanted);
    worked.unpainted |= is_reshaped || seen.size != was.size;
    if worked.unpainted && !std::mem::replace(&mut worked.awaits_paint, true) {
        ui.unpainted.push(node);
    }
    ui.stirred |= seen != was || regrouped || inherits_anew;
    if is_new {
        ui.newborn.extend(is_hosts.then_some(node));
    } else if is_hosts || !graph.scheduler.tasks_of(node).is_empty() {
        let happened = notices.into_iter().filter(|(happened, ..)| *happened);
        ui.notices.extend(happened.map(|(_, kind, at)| UiEvent { at, ..UiEvent::new(kind, node) }));
    }
    if inherits_anew {
        graph.note_under(node);
    }
    if is_reshaped {
        unsettle(ui, graph, node);
    } else if sizes_parent && seen.position != was.position {
        unsettle(ui, graph, parent);
    }
    Some(())
}

/// Takes in what has been done to widgets. It never runs the host's code.
pub(super) fn absorb(ui: &mut Ui, graph: &mut Graph) {
    if std::mem::replace(&mut ui.screen, graph.screen) != graph.screen {
        ui.tops.clone().into_iter().for_each(|top| unsettle(ui, graph, top));
    }
    while let Some(change) = graph.next_change() {
        absorb_one(ui, graph, change);
    }
}

/// Tells the host's kinds of their new widgets.
fn greet(desk: &mut impl Desk) -> Result {
    while let Some(node) = desk.ui().newborn.pop_front() {
        if let Some(kind) = desk.graph().find_widget(node).and_then(|widget| widget.host.clone()) {
            desk.call(|host| (kind.ask)(host, (node, Question::Created)))?;
        }
    }
    Ok(())
}

/// Gives a new widget, or a new tree of them, its size.
pub fn introduce(desk: &mut impl Desk, node: Handle) -> Result {
    for is_last in [false, true] {
        let (ui, graph, _) = desk.desk();
        absorb(ui, graph);
        if is_last { arrange_top(desk, node) } else { greet(desk) }?;
    }
    let (ui, graph, _) = desk.desk();
    Ok(absorb(ui, graph))
}

/// Runs the host's code with a canvas, and returns what it has painted.
fn by_host(desk: &mut impl Desk, canvas: Canvas, paint: impl FnOnce(&mut Host)) -> Result<Vec<Mark>> {
    desk.ui().canvas = Some(canvas);
    let called = desk.call(paint);
    let marks = desk.ui().canvas.take().map(|canvas| canvas.marks);
    called.map(|()| marks.unwrap_or_default())
}

fn paint(desk: &mut impl Desk, node: Handle) -> Result {
    let Some(widget) = desk.graph().widget_unseen(node) else { return Ok(()) };
    (widget.worked.unpainted, widget.worked.awaits_paint) = (false, false);
    if widget.items.has_source() {
        let rows = with_brush(desk, node, |widget, brush| widget.role.control().rows_shown(widget, brush))?;
        items::fetch(desk, node, rows)?;
    }
    let (_, graph, typesetter) = desk.desk();

    let Some(widget) = graph.widget_unseen(node) else { return Ok(()) };

    let mut brush = Brush::new(typesetter, widget)?;
    let painted = widget.role.control().paint(widget, &mut brush);
    let style =
        crate::text::Style { color: brush.text_color(&brush.body, brush.state(None, false)), ..brush.style.clone() };
    let (strokes, size, kind) = (brush.put_down(widget, true), widget.size(), widget.host.clone());
    painted?;
    if widget.role == Role::ScrollView {
        scroll_children(graph, node)?;
    }

    let mut marks = Vec::with_capacity(strokes.len());
    for stroke in strokes {
        match stroke {
            Stroke::Mark(mark) => marks.push(mark),
            Stroke::Host(painter, rect, state) => {
                marks =
                    by_host(desk, Canvas { marks, style: style.clone() }, |host| painter(host, (node, rect, state)))?;
            }
        }
    }
    if let Some(kind) = kind.filter(|_| desk.graph().find(node).is_some()) {
        marks = by_host(desk, Canvas { marks, style }, |host| {
            (kind.ask)(host, (node, Question::Draw(size)));
        })?;
    }
    let graph = desk.graph();
    graph
        .widget_unseen(node)
        .into_iter()
        .for_each(|widget| widget.worked.picture.replace(std::mem::take(&mut marks), size));
    Ok(graph.redraw(node))
}

/// Shifts a scroll view's children, and clips them inside its border and bars.
fn scroll_children(graph: &mut Graph, node: Handle) -> Result {
    let widget = graph.widget(node)?;
    let (offset, view) = (widget.scroll.offset.as_vec2().round(), widget.scroll.view.inset([1.0; 4]));
    let shift = match widget.is_y_up() {
        true => Vec2::new(
            -offset.x,
            offset.y + widget.size().y - (widget.scroll.extent.y as f32).max(widget.scroll.view.height),
        ),
        false => -offset,
    };
    let viewport = Rect::around([view.origin(), view.end()].map(|corner| widget.flip(corner)));
    graph.unseen(node).into_iter().for_each(|view| view.dressing_mut().viewport = viewport);
    for child in graph.children(node)?.to_vec() {
        if graph.node(child)?.adjustment().map_or(Vec2::ZERO, |adjustment| adjustment.shift) != shift {
            graph.edit(child)?.adjustment_mut().shift = shift;
        }
    }
    Ok(())
}

/// Does the most urgent thing that is waiting, and says whether there was any.
fn round(desk: &mut impl Desk) -> Result<bool> {
    let (ui, graph, _) = desk.desk();
    absorb(ui, graph);
    if !ui.newborn.is_empty() {
        return greet(desk).map(|()| true);
    }
    if !ui.unlaid.is_empty() {
        let mut outcome = Ok(true);
        for top in std::mem::take(&mut ui.unlaid) {
            let graph = desk.graph();
            if graph.find_widget(graph.parent_of(top)).is_none() {
                outcome = arrange_top(desk, top).and(outcome);
            }
        }
        return outcome;
    }
    let notices = std::mem::take(&mut ui.notices);
    notices.iter().try_for_each(|notice| send(desk, notice).map(drop))?;
    focus::review(desk)?;
    Ok(desk.graph().has_changes())
}

/// It does nothing from inside another update. One widget's failure does not keep the rest from being painted.
pub fn update(desk: &mut impl Desk) -> Result {
    if std::mem::replace(&mut desk.ui().updating, true) {
        return Ok(());
    }
    let mut outcome = Ok(());
    for _ in 0..MOST_ROUNDS {
        match round(desk) {
            Ok(false) => break,
            done => outcome = outcome.and(done.map(drop)),
        }
    }
    for node in std::mem::take(&mut desk.ui().unpainted) {
        outcome = outcome.and(paint(desk, node));
    }
    desk.ui().updating = false;
    outcome
}
