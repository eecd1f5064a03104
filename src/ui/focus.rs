//! Which widgets can take input at all, which has the focus, and moving that with keys.

use foldhash::HashSet;
use glam::Vec2;

use super::behave::dispatch;
use super::event::{UiEvent, UiEventKind};
use super::widget::{Role, WidgetFlag};
use super::{Desk, Ui, popup, window};
use crate::base::{Handle, Rect, Result, ensure};
use crate::input::codes::{Key, MOD_SHIFT};
use crate::scene::Graph;

#[derive(Default)]
pub struct Modality {
    /// Every widget that is marked as modal.
    pub(super) candidates: HashSet<Handle>,
    /// Those that are shown, the latest last, each with what had the focus before it.
    stack: Vec<(Handle, Handle)>,
}

impl Ui {
    pub fn modal(&self) -> Handle {
        self.modality.stack.last().map_or(Handle::NONE, |(modal, _)| *modal)
    }

    /// Whether something is showing that takes all input.
    pub(super) fn is_blocking(&self) -> bool {
        self.modal() != Handle::NONE || !self.popups.is_empty()
    }

    pub fn is_root(&self, node: Handle) -> bool {
        self.root.as_ref().is_some_and(|root| root.handle() == node)
    }

    /// Whether a widget is shown, enabled, and not behind a modal one.
    pub(super) fn admits(&self, graph: &Graph, node: Handle) -> bool {
        let mut scopes = self.popups.iter().map(|popup| popup.widget).chain([self.modal()]);
        graph.is_usable(node) && (self.modal() == Handle::NONE || scopes.any(|scope| graph.is_inside(node, scope)))
    }

    /// The widgets that can take the focus, in drawing order: under `scope`, or with none everywhere.
    pub(super) fn focus_order(&self, graph: &mut Graph, scope: Handle) -> Vec<Handle> {
        let mut waiting: Vec<_> = scope.some().map_or_else(|| self.tops.iter().copied().collect(), |scope| vec![scope]);
        waiting.retain(|top| graph.is_usable(*top) && graph.is_on_stage(*top));
        waiting.sort_by_cached_key(|top| std::cmp::Reverse(graph.drawing_key(*top)));
        let mut order = Vec::new();
        while let Some(node) = waiting.pop() {
            let widget = graph.find_widget(node);
            let is_off = widget.is_some_and(|widget| !widget.has(WidgetFlag::Enabled) || widget.transient);
            if is_off || graph.find(node).is_none_or(|found| !found.visible || found.floats() && node != scope) {
                continue;
            }
            // A scroll view is a stop only if it has something to scroll, and nothing in it to scroll to.
            if widget.is_some_and(|widget| {
                widget.has(WidgetFlag::Focusable)
                    && (widget.role != Role::ScrollView || widget.scroll.room().max_element() > 0.0)
            }) {
                order.pop_if(|last| graph.role_of(*last) == Some(Role::ScrollView) && graph.is_inside(node, *last));
                order.push(node);
            }
            waiting.extend(graph.children(node).unwrap_or_default().iter().rev());
        }
        order
    }
}

fn unfocus(ui: &mut Ui, graph: &mut Graph) -> Handle {
    let old = std::mem::take(&mut ui.focused);
    graph.repaint(old).into_iter().for_each(|widget| (widget.usage.focused, ()) = (false, widget.compose("", 0)));
    old
}

/// Makes a widget that has stopped running lose the pointer and the focus, without a word.
pub(super) fn forget(ui: &mut Ui, graph: &mut Graph, node: Handle) {
    if ui.active == node {
        ui.release_capture(graph);
    }
    if ui.hovered == node {
        graph.change_use(std::mem::take(&mut ui.hovered), |usage| usage.hot = None);
    }
    if ui.focused == node {
        unfocus(ui, graph);
    }
}

/// Scrolls whatever a widget is in until it shows.
fn reveal(graph: &mut Graph, node: Handle) -> Result {
    let around =
        graph.widgets_from(node).take_while(|(above, _)| graph.find(*above).is_some_and(|above| !above.floats()));
    let views: Vec<_> =
        around.skip(1).filter(|(_, widget)| widget.role == Role::ScrollView).map(|(view, _)| view).collect();
    let mut moved = Vec2::ZERO;
    for view in views {
        let bounds = graph.bounds(node, view)?.grown(6.0);
        let widget = graph.repaint(view)?;
        let (corner, before) =
            (widget.flip(bounds.origin()).min(widget.flip(bounds.end())) - moved, widget.scroll.offset);
        widget.scroll.reveal(before + corner.as_dvec2(), bounds.size().as_dvec2());
        moved += (widget.scroll.offset - before).as_vec2();
    }
    Ok(())
}

/// Moves the focus to a widget, or with none takes it away. A listener that moves it meanwhile has the last word.
pub(super) fn give(desk: &mut impl Desk, node: Handle) -> Result {
    let (ui, graph, _) = desk.desk();
    let ringed = !ui.devices.is_pointing;
    if ui.focused == node {
        return Ok(graph.change_use(node, |usage| usage.ringed = ringed));
    }
    let old = unfocus(ui, graph);
    dispatch(desk, &UiEvent::new(UiEventKind::FocusLost, old))?;
    let (ui, graph, _) = desk.desk();
    if ui.focused != Handle::NONE || !ui.admits(graph, node) {
        return Ok(());
    }
    ui.focused = node;
    graph.change_use(node, |usage| (usage.focused, usage.ringed) = (true, ringed));
    if ringed {
        reveal(graph, node)?;
    }
    dispatch(desk, &UiEvent::new(UiEventKind::FocusGained, node)).map(drop)
}

/// For the host. The widget need not be running yet.
pub fn set(desk: &mut impl Desk, node: Handle) -> Result {
    super::update(desk)?;
    let (ui, graph, _) = desk.desk();
    if node != Handle::NONE {
        graph.widget(node)?;
        ensure!(ui.admits(graph, node), InvalidState, "the widget is hidden, disabled or behind a modal window");
    }
    give(desk, node)
}

/// A press gives the focus to the nearest widget that takes it. A menu leaves it where its command will act.
pub(super) fn follow_press(desk: &mut impl Desk, pressed: Handle) -> Result {
    let (ui, graph, _) = desk.desk();
    let keeps = |(_, widget): (Handle, &super::widget::Widget)| {
        widget.transient || matches!(widget.role, Role::MenuBar | Role::Menu)
    };
    if graph.widgets_from(pressed).any(keeps)
        || graph.role_of(pressed) == Some(Role::Window) && graph.is_inside(ui.focused, pressed)
    {
        return Ok(());
    }
    let takes = |(_, widget): &(Handle, &super::widget::Widget)| {
        widget.has(WidgetFlag::Focusable)
            && (widget.role != Role::Tabs || widget.usage.grip.is_some_and(|zone| zone != super::widget::Zone::Body))
    };
    let taker = graph.widgets_from(pressed).find(takes).map_or(Handle::NONE, |(taker, _)| taker);
    give(desk, taker)
}

/// Follows modal widgets as they come and go, and lets go of whatever can no longer take input.
pub(super) fn review(desk: &mut impl Desk) -> Result {
    popup::close_orphans(desk)?;
    let (ui, graph, _) = desk.desk();
    let Modality { candidates, stack } = &mut ui.modality;
    candidates.retain(|modal| graph.find_widget(*modal).is_some_and(|widget| widget.has(WidgetFlag::Modal)));
    let is_up = |modal: &Handle| candidates.contains(modal) && graph.is_usable(*modal) && graph.is_on_stage(*modal);
    let mut back_to = None;
    while let Some((_, before)) = stack.pop_if(|(modal, _)| !is_up(modal)) {
        back_to = Some(before);
    }
    let is_new = |modal: &&Handle| is_up(modal) && stack.iter().all(|(known, _)| known != *modal);
    if let Some(&modal) = candidates.iter().filter(is_new).min_by_key(|modal| graph.drawing_key(**modal)) {
        popup::close_from(desk, 0)?;
        let (ui, graph, _) = desk.desk();
        ui.modality.stack.push((modal, back_to.unwrap_or(ui.focused)));
        window::bring_forward(graph, modal);
        back_to = (!graph.is_inside(ui.focused, modal))
            .then(|| ui.focus_order(graph, modal).first().copied().unwrap_or_default());
    }
    let (ui, graph, _) = desk.desk();
    for node in [ui.hovered, ui.active].into_iter().filter_map(Handle::some) {
        if node == ui.active && !(ui.admits(graph, node) && graph.is_on_stage(node)) {
            ui.release_capture(graph);
        }
        ui.stirred |= !ui.admits(graph, node);
    }
    let is_lost = ui.focused != Handle::NONE && !ui.admits(graph, ui.focused);
    back_to.or(is_lost.then_some(Handle::NONE)).map_or(Ok(()), |node| give(desk, node))
}

/// The nearest of `others` that lies in a direction from a box. Those in line with it come first.
fn nearest(graph: &Graph, from: Rect, direction: Vec2, others: impl Iterator<Item = Handle>) -> Option<Handle> {
    let (along, across) = if direction.x != 0.0 { (0, 1) } else { (1, 0) };
    let cost = |other: Handle| {
        let to = graph.focus_box(other)?;
        let gaps = (to.origin() - from.end()).max(from.origin() - to.end());
        let aside = gaps[across].max(0.0) * 4.0 + (to.origin() - from.origin())[across].abs() / 100.0;
        let is_ahead = (to.centre() - from.centre()).dot(direction) > 0.0 && gaps[along] > -1.0;
        is_ahead.then_some((gaps[along] + aside + if gaps[across] >= 0.0 { 100.0 } else { 0.0 }, other))
    };
    others.filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
}

impl Graph {
    /// Where a widget is on the screen, for arrows. Tabs count as their row of titles.
    fn focus_box(&self, node: Handle) -> Option<Rect> {
        let widget = self.find_widget(node)?;
        let titles = widget.worked.zones.iter().map(|(_, rect)| *rect).reduce(|all, next| all.union(&next));
        self.widget_to_screen(
            node,
            titles.filter(|_| widget.role == Role::Tabs).unwrap_or(Rect::of_size(widget.size())),
        )
        .ok()
    }
}

/// Gives the focus to the next or the last widget in order, going round. Says whether there is one.
pub(super) fn advance(desk: &mut impl Desk, scope: Handle, backwards: bool) -> Result<bool> {
    let (ui, graph, _) = desk.desk();
    let mut order = ui.focus_order(graph, scope);
    if backwards {
        order.reverse();
    }
    let after = order.iter().position(|node| *node == ui.focused).map_or(0, |at| at + 1);
    let next = order.get(after).or(order.first()).copied();
    Ok(next.map(|next| give(desk, next)).transpose()?.is_some())
}

/// Does what a key means when the focused widget has no use for it, and says whether it means anything.
pub(super) fn navigate(desk: &mut impl Desk, event: &UiEvent) -> Result<bool> {
    let (ui, graph, _) = desk.desk();
    let scope = ui.popups.last().map_or(ui.modal(), |popup| popup.widget);
    let direction = match event.key() {
        Some(Key::Escape) if !ui.popups.is_empty() => {
            let top = ui.popups.len() - 1;
            return popup::close_from(desk, top).map(|()| true);
        }
        Some(Key::Escape) => {
            let window = window::around(graph, event.widget.some().unwrap_or(scope));
            let closable = window
                .filter(|window| graph.find_widget(*window).is_some_and(|window| window.has(WidgetFlag::Closable)));
            return Ok(closable.map(|window| window::close(desk, window, -1)).transpose()?.is_some());
        }
        Some(Key::Tab) if event.modifiers & (crate::input::codes::MOD_ALT | crate::input::codes::MOD_SUPER) == 0 => {
            return advance(desk, scope, event.modifiers & MOD_SHIFT != 0);
        }
        Some(Key::Left) => Vec2::NEG_X,
        Some(Key::Right) => Vec2::X,
        Some(Key::Up) => Vec2::NEG_Y,
        Some(Key::Down) => Vec2::Y,
        _ => return Ok(false),
    };
    let from = graph.focus_box(event.widget).filter(|_| scope == Handle::NONE || graph.is_inside(event.widget, scope));
    let others = ui.focus_order(graph, scope).into_iter().filter(|other| *other != event.widget);
    match from.and_then(|from| nearest(graph, from, direction, others)) {
        Some(next) => give(desk, next).map(|()| true),
        None => advance(desk, scope, direction.element_sum() < 0.0),
    }
}
