//! What shows over everything else for a while: menus, a combo box's list, and tooltips.
//!
//! A popup stays a child of its owner and only floats, so it has its owner's scale and scheme, and its events reach
//! its owner's listeners.

use glam::Vec2;

use super::arrange::{arrange, measure};
use super::update::absorb;
use super::widget::{Role, Widget, WidgetFlag};
use super::{Desk, focus};
use crate::base::{Handle, Rect, Result, ensure};
use crate::input::codes::Key;
use crate::scene::{Graph, lifecycle};

const TIP_DELAY: f64 = 0.5;
/// The room that the pointer takes, which a tooltip keeps clear of.
const POINTER_SIZE: Vec2 = Vec2::new(0.0, 20.0);

#[derive(Clone, Copy)]
pub struct Popup {
    pub widget: Handle,
    /// What shows itself as open meanwhile, if anything.
    pub owner: Handle,
    focus_before: Handle,
}

#[derive(Default)]
pub struct Tip {
    widget: Handle,
    /// When the pointer came to rest on something.
    since: f64,
}

impl Graph {
    pub(super) fn menu_of(&self, node: Handle) -> Option<Handle> {
        self.child_widgets(node).find(|(_, child)| child.role == Role::Menu).map(|(menu, _)| menu)
    }
}

/// Floats a widget after a box of the screen along an axis, or before it where there is no room.
fn float(desk: &mut impl Desk, node: Handle, beside: Rect, axis: usize) -> Result {
    let (ui, graph, _) = desk.desk();
    graph.edit(node)?.visible = true;
    graph.set_floating(node, true);
    absorb(ui, graph);
    let size = measure(desk, node, None)?;
    arrange(desk, node, size)?;
    let graph = desk.graph();
    let (parent, on_screen) = (graph.node(node)?.parent(), graph.bounds(node, Handle::NONE)?);
    let (mut corner, room) = (beside.origin(), graph.screen - on_screen.size());
    let (after, before) = (beside.end()[axis], corner[axis] - on_screen.size()[axis]);
    corner[axis] = if after > room[axis] && before >= 0.0 { before } else { after };
    let by = graph.to_local(parent, corner.min(room).max(Vec2::ZERO)) - graph.to_local(parent, on_screen.origin());
    graph.edit(node).map(|node| node.position += if by.is_finite() { by } else { Vec2::ZERO })
}

fn open(desk: &mut impl Desk, widget: Handle, owner: Handle, beside: Rect, axis: usize) -> Result {
    let (ui, graph, _) = desk.desk();
    let kept = ui.popups.iter().take_while(|popup| graph.is_inside(graph.parent_of(widget), popup.widget)).count();
    close_from(desk, kept)?;
    let (ui, graph, _) = desk.desk();
    if graph.is_on_stage(widget) {
        ui.popups.push(Popup { widget, owner, focus_before: ui.focused });
        graph.change_use(owner, |usage| usage.open = true);
        float(desk, widget, beside, axis)?;
    }
    Ok(())
}

/// Opens the menu of a button or a menu item, unless it is open. With `enters`, its first item gets the focus.
pub(super) fn open_from(desk: &mut impl Desk, owner: Handle, menu: Handle, enters: bool) -> Result {
    let (ui, graph, _) = desk.desk();
    if ui.popups.iter().all(|popup| popup.widget != menu) {
        let (bounds, is_nested) =
            (graph.bounds(owner, Handle::NONE)?, graph.role_of(graph.parent_of(owner)) == Some(Role::Menu));
        let beside =
            if is_nested { bounds.inset([-2.0, -4.0, -2.0, 0.0]) } else { bounds.inset([0.0, -2.0, 0.0, -2.0]) };
        open(desk, menu, owner, beside, usize::from(!is_nested))?;
    }
    if enters { focus::advance(desk, menu, false).map(drop) } else { Ok(()) }
}

/// Opens a menu at a point of the screen. One that has no parent is added to the root.
pub fn open_at(desk: &mut impl Desk, menu: Handle, point: Vec2) -> Result {
    let graph = desk.graph();
    ensure!(graph.widget(menu)?.role == Role::Menu, InvalidHandle, "node {:#x} is not a menu", menu.0);
    if graph.parent_of(menu) == Handle::NONE {
        let root = super::root(desk)?;
        lifecycle::add_child(desk, root, menu)?;
    }
    let graph = desk.graph();
    ensure!(
        graph.is_usable(graph.parent_of(menu)) && graph.is_on_stage(menu),
        InvalidState,
        "the menu's parent is not showing"
    );
    open(desk, menu, Handle::NONE, Rect::new(point, Vec2::ZERO), 1)?;
    // The menu takes the keys, though none of its items has the focus yet.
    focus::give(desk, Handle::NONE)
}

pub(super) fn drop_down(desk: &mut impl Desk, combo: Handle) -> Result {
    let graph = desk.graph();
    let (owner, mut list) = (graph.widget(combo)?, Widget::new(Role::ListBox).with(WidgetFlag::Free));
    (list.transient, list.theme, list.style, list.items) =
        (true, "drop_down".into(), owner.style.clone(), owner.items.clone());
    list.select_row(owner.selected.or((owner.items.count() > 0).then_some(0)));
    list.wanted.x = owner.size().x;
    let (list, beside) =
        (graph.own(list.into_node())?, graph.bounds(combo, Handle::NONE)?.inset([0.0, -3.0, 0.0, -3.0]));
    lifecycle::add_child(desk, combo, list.handle())?;
    open(desk, list.handle(), combo, beside, 1)
}

/// Closes the popups from `level` up, and puts the focus back where it was.
pub fn close_from(desk: &mut impl Desk, level: usize) -> Result {
    while let Some(Popup { widget, owner, focus_before }) = {
        let popups = &mut desk.ui().popups;
        (popups.len() > level).then(|| popups.pop()).flatten()
    } {
        let (ui, graph, _) = desk.desk();
        let has_focus = ui.focused == Handle::NONE || graph.is_inside(ui.focused, widget);
        graph.change_use(owner, |usage| usage.open = false);
        graph.set_floating(widget, false);
        match graph.find_widget(widget).map(|widget| widget.transient) {
            Some(true) => lifecycle::remove_from_parent(desk, widget)?,
            Some(false) => graph.edit(widget)?.visible = false,
            None => {}
        }
        if has_focus {
            focus::give(desk, focus_before)?;
        }
    }
    Ok(())
}

/// Closes a popup that, or whose owner, has been hidden, disabled or removed.
pub(super) fn close_orphans(desk: &mut impl Desk) -> Result {
    let (ui, graph, _) = desk.desk();
    let is_sound = |popup: &&Popup| {
        graph.is_usable(popup.widget)
            && graph.is_on_stage(popup.widget)
            && graph.find(popup.widget).is_some_and(|node| node.floats())
    };
    let kept = ui.popups.iter().take_while(is_sound).count();
    close_from(desk, kept)
}

/// Closes the popups that a press is outside of, and says whether that is all that the press does.
pub(super) fn dismiss(desk: &mut impl Desk, pressed: Handle) -> Result<bool> {
    let (ui, graph, _) = desk.desk();
    let inside = ui.popups.iter().rposition(|popup| graph.is_inside(pressed, popup.widget));
    let is_outside = inside.is_none() && !ui.popups.is_empty();
    let kept = inside
        .map_or(0, |level| level + 1 + usize::from(ui.popups.get(level + 1).is_some_and(|next| next.owner == pressed)));
    close_from(desk, kept).map(|()| is_outside)
}

/// The pointer has come to a menu item. While a menu is open, that opens the item's own.
pub(super) fn browse(desk: &mut impl Desk, item: Handle) -> Result {
    let (ui, graph, _) = desk.desk();
    let (holder, menu) = (graph.parent_of(item), graph.menu_of(item));
    let level = ui.popups.iter().position(|popup| popup.widget == holder);
    let is_bar_open = ui.popups.first().is_some_and(|popup| graph.parent_of(popup.owner) == holder);
    if let Some(level) = level {
        if ui.popups.get(level + 1).is_some_and(|next| next.owner != item) {
            close_from(desk, level + 1)?;
        }
        focus::give(desk, item)?;
    }
    let still_there = menu.filter(|menu| (level.is_some() || is_bar_open) && desk.graph().parent_of(*menu) == item);
    still_there.map_or(Ok(()), |menu| open_from(desk, item, menu, false))
}

/// Left and right go into and out of menus, and along the bar. Says whether the key meant anything.
pub(super) fn steer(desk: &mut impl Desk, item: Handle, key: Key) -> Result<bool> {
    let (ui, graph, _) = desk.desk();
    let Some(level) = ui.popups.iter().position(|popup| popup.widget == graph.parent_of(item)) else {
        return Ok(false);
    };
    let (title, menu) = (ui.popups[0].owner, graph.menu_of(item));
    match (key, menu) {
        (Key::Up | Key::Down, _) => {
            let holder = graph.parent_of(item);
            close_from(desk, level + 1)?;
            focus::advance(desk, holder, key == Key::Up)?;
        }
        (Key::Right, Some(menu)) => open_from(desk, item, menu, true)?,
        (Key::Left, _) if level > 0 => close_from(desk, level)?,
        (Key::Left | Key::Right, _) if graph.role_of(graph.parent_of(title)) == Some(Role::MenuBar) => {
            let titles = ui.focus_order(graph, graph.parent_of(title));
            let at = titles.iter().position(|other| *other == title).unwrap_or(0)
                + if key == Key::Left { titles.len().saturating_sub(1) } else { 1 };
            if let Some((&next, menu)) =
                titles.get(at % titles.len().max(1)).and_then(|next| Some((next, graph.menu_of(*next)?)))
            {
                open_from(desk, next, menu, true)?;
            }
        }
        (Key::Left | Key::Right, _) => {}
        _ => return Ok(false),
    }
    Ok(true)
}

/// Also starts the wait for the next.
pub(super) fn hide_tip(desk: &mut impl Desk) -> Result {
    let (ui, graph, _) = desk.desk();
    let old = std::mem::replace(&mut ui.tip, Tip { widget: Handle::NONE, since: ui.devices.time }).widget;
    if graph.find(old).is_some() { lifecycle::remove_from_parent(desk, old) } else { Ok(()) }
}

/// Shows the hovered widget's tooltip, once the pointer has been there long enough.
pub(super) fn show_tip(desk: &mut impl Desk) -> Result {
    let (ui, graph, _) = desk.desk();
    let Some((widget, point)) =
        graph.find_widget(ui.hovered).filter(|widget| !widget.tooltip.is_empty()).zip(ui.devices.pointer)
    else {
        return hide_tip(desk);
    };
    if ui.tip.widget != Handle::NONE
        || ui.active != Handle::NONE
        || widget.usage.open
        || ui.devices.time - ui.tip.since < TIP_DELAY
    {
        return Ok(());
    }
    let mut tip = Widget::new(Role::Tooltip);
    (tip.transient, tip.text) = (true, widget.tooltip.clone());
    tip.scheme = widget.worked.context.as_ref().map(|context| std::rc::Rc::new(context.scheme.clone().into()));
    let tip = graph.own(tip.into_node())?;
    ui.tip.widget = tip.handle();
    let root = super::root(desk)?;
    lifecycle::add_child(desk, root, tip.handle())?;
    float(desk, tip.handle(), Rect::new(point, POINTER_SIZE), 1)
}
