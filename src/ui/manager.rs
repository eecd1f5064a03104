//! Taking input: which widget it goes to, and whether the UI has used it.

use glam::Vec2;

use super::behave::dispatch;
use super::event::{UiEvent, UiEventKind};
use super::widget::{Role, Use, WidgetFlag, Zone};
use super::{Desk, Ui, focus, popup, update, window};
use crate::base::{Handle, Rect, Result, ensure};
use crate::input::codes::{ControllerAxis, ControllerButton, Key, MOD_SHIFT, MouseButton};
use crate::input::{Event, EventKind};
use crate::scene::Graph;

const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// How far the pointer may move within a double click, and a finger before it scrolls.
const SLOP: f32 = 8.0;
/// When a held direction of a controller first repeats, and how often.
const REPEAT_DELAY: f64 = 0.4;
const REPEAT_INTERVAL: f64 = 0.08;
/// A stick counts as pushed past the first, and as back within the second.
const STICK: [f32; 2] = [0.6, 0.4];
const LEFT: u32 = MouseButton::Left as u32;

#[derive(Clone, Copy, Default)]
struct Press {
    widget: Handle,
    button: u32,
    at: Vec2,
    time: f64,
    count: u32,
}

#[derive(Default)]
pub struct Devices {
    pub(super) time: f64,
    /// On the screen, while it is over the window.
    pub(super) pointer: Option<Vec2>,
    /// The pointer is over something of the UI's.
    is_covered: bool,
    /// The last thing that the player did was with the pointer.
    pub(super) is_pointing: bool,
    finger: Option<u32>,
    /// What the finger is scrolling.
    panned: Handle,
    press: Press,
    /// The buttons and keys whose presses were used, and whose releases therefore are.
    used_buttons: u32,
    used_keys: Vec<u32>,
    sticks: [Option<Key>; 2],
    repeat: Option<(Key, f64)>,
}

impl Graph {
    /// Changes what the player is doing to a widget, if it is still there.
    pub(super) fn change_use(&mut self, node: Handle, change: impl FnOnce(&mut Use)) {
        let Some(mut usage) = self.find_widget(node).map(|widget| widget.usage) else { return };
        let before = usage;
        change(&mut usage);
        if usage != before {
            self.repaint(node).into_iter().for_each(|widget| widget.usage = usage);
        }
    }
}

impl Ui {
    pub(super) fn release_capture(&mut self, graph: &mut Graph) {
        graph.change_use(std::mem::take(&mut self.active), |usage| usage.grip = None);
    }

    /// Whether a click or a move now would be the UI's.
    pub fn wants_mouse(&self) -> bool {
        self.devices.is_covered || self.devices.used_buttons != 0 || self.is_blocking()
    }

    /// Whether typing now would be the UI's.
    pub fn wants_keyboard(&self, graph: &Graph) -> bool {
        self.is_blocking() || self.caret(graph).is_some()
    }

    /// Where on the screen text is being taken.
    pub fn caret(&self, graph: &Graph) -> Option<Rect> {
        let widget = graph
            .find_widget(self.focused)
            .filter(|widget| widget.has(WidgetFlag::TakesText) && graph.is_on_stage(self.focused))?;
        graph.widget_to_screen(self.focused, widget.worked.caret.unwrap_or(Rect::of_size(widget.size()))).ok()
    }

    pub fn is_over_text(&self, graph: &Graph) -> bool {
        graph.find_widget(self.hovered).is_some_and(|widget| widget.usage.hot == Some(Zone::Text))
    }

    #[inline]
    pub fn is_idle(&self, graph: &Graph) -> bool {
        self.tops.is_empty() && self.unpainted.is_empty() && !graph.has_changes() && !self.wants_mouse()
    }
}

/// Works out what the pointer is over, and returns that even if it can take no input.
fn follow(desk: &mut impl Desk) -> Result<Handle> {
    let (ui, graph, _) = desk.desk();
    let hit = ui.devices.pointer.map_or(Handle::NONE, |point| ui.solid_at(graph, point));
    ui.devices.is_covered = graph.widgets_from(hit).any(|(_, widget)| !widget.is_passive());
    ui.stirred = false;
    let is_open =
        ui.admits(graph, hit) && [Handle::NONE, hit].contains(&ui.active) && ui.devices.panned == Handle::NONE;
    let (old, new) = (ui.hovered, if is_open { hit } else { Handle::NONE });
    let zone = graph
        .find_widget(new)
        .zip(ui.devices.pointer)
        .map(|(widget, point)| widget.zone_at(graph.to_widget(new, point)));
    graph.change_use(new, |usage| usage.hot = zone);
    if old != new {
        ui.hovered = new;
        graph.change_use(old, |usage| usage.hot = None);
        popup::hide_tip(desk)?;
        dispatch(desk, &UiEvent::new(UiEventKind::MouseExited, old))?;
        if desk.ui().hovered == new {
            dispatch(desk, &UiEvent::new(UiEventKind::MouseEntered, new))?;
        }
    }
    Ok(hit)
}

fn pointer_event(desk: &mut impl Desk, kind: UiEventKind, widget: Handle, event: &Event) -> UiEvent {
    let (ui, graph, _) = desk.desk();
    let at = graph.to_widget(widget, ui.devices.pointer.unwrap_or_default());
    let (code, count) = (event.code, ui.devices.press.count);
    let (code, count) =
        if matches!(kind, UiEventKind::MouseMove | UiEventKind::Wheel) { (0, 0) } else { (code, count) };
    UiEvent { at, code, count, modifiers: event.modifiers, ..UiEvent::new(kind, widget) }
}

/// Lets a finger that has moved far enough scroll what it went down in, and says whether it does.
fn pan(ui: &mut Ui, graph: &mut Graph, from: Vec2, to: Vec2) -> bool {
    let is_loose = |zone| matches!(zone, Zone::Body | Zone::Row(_));
    let is_free = graph
        .find_widget(ui.active)
        .is_some_and(|widget| widget.host.is_none() && widget.usage.grip.is_some_and(is_loose));
    if ui.devices.finger.is_some() && is_free && to.distance(ui.devices.press.at) > SLOP {
        let scrolls = graph.widgets_from(ui.active).find(|(_, widget)| widget.scroll.room().max_element() > 0.0);
        if let Some((scrolls, _)) = scrolls {
            ui.devices.panned = scrolls;
            ui.release_capture(graph);
        }
    }
    let panned = ui.devices.panned;
    let by = (graph.to_widget(panned, from) - graph.to_widget(panned, to)).as_dvec2();
    panned != Handle::NONE
        && by.is_finite()
        && graph.repaint(panned).map(|widget| widget.scroll.go_to(widget.scroll.offset + by)).is_ok()
}

fn move_pointer(desk: &mut impl Desk, event: &Event) -> Result<bool> {
    let (ui, graph, _) = desk.desk();
    let from = ui.devices.pointer.replace(event.position).unwrap_or(event.position);
    if pan(ui, graph, from, event.position) {
        return Ok(true);
    }
    follow(desk)?;
    let target = desk.ui().active.some().unwrap_or(desk.ui().hovered);
    let moved = pointer_event(desk, UiEventKind::MouseMove, target, event);
    let delta = moved.at - desk.graph().to_widget(target, from);
    Ok(dispatch(desk, &UiEvent { delta, ..moved })? | desk.ui().wants_mouse())
}

fn press(desk: &mut impl Desk, event: &Event) -> Result<bool> {
    (desk.ui().devices.pointer, desk.ui().devices.is_pointing) = (Some(event.position), true);
    let (hit, was_wanted) = (follow(desk)?, desk.ui().wants_mouse());
    popup::hide_tip(desk)?;
    if popup::dismiss(desk, hit)? {
        return Ok(true);
    }
    let (ui, graph, _) = desk.desk();
    let (target, last) = (ui.active.some().unwrap_or(ui.hovered), ui.devices.press);
    if ui.active == Handle::NONE {
        let is_soon = ui.devices.time - last.time < DOUBLE_CLICK_SECONDS && last.at.distance(event.position) < SLOP;
        let count = match event.count {
            _ if (last.widget, last.button) != (target, event.code) => 1,
            0 if is_soon => last.count + 1,
            count => count.max(1),
        };
        ui.devices.press =
            Press { widget: target, button: event.code, at: event.position, time: ui.devices.time, count };
        ui.active = target;
        graph.change_use(target, |usage| usage.grip = usage.hot.filter(|_| event.code == LEFT));
        window::bring_forward(graph, target);
        if target != Handle::NONE || !was_wanted {
            focus::follow_press(desk, target)?;
        }
    }
    let pressed = pointer_event(desk, UiEventKind::MouseDown, target, event);
    Ok(dispatch(desk, &pressed)? | was_wanted)
}

fn release(desk: &mut impl Desk, event: &Event) -> Result {
    desk.ui().devices.pointer = Some(event.position);
    follow(desk)?;
    let (target, ends) = (desk.ui().active, desk.ui().devices.press.button == event.code);
    let released = pointer_event(desk, UiEventKind::MouseUp, target, event);
    let mut outcome = dispatch(desk, &released).map(drop);
    if event.code == LEFT && ends && [desk.ui().active, desk.ui().hovered] == [target; 2] {
        outcome = outcome.and(dispatch(desk, &UiEvent { kind: UiEventKind::Click, ..released }).map(drop));
    }
    if ends {
        let (ui, graph, _) = desk.desk();
        ui.devices.panned = Handle::NONE;
        ui.release_capture(graph);
    }
    outcome.and(follow(desk).map(drop))
}

fn take_pointer(desk: &mut impl Desk, event: &Event) -> Result<bool> {
    let bit = 1 << (event.code % 32);
    match event.kind {
        EventKind::MouseDown => {
            press(desk, event).inspect(|used| desk.ui().devices.used_buttons |= u32::from(*used) * bit)
        }
        EventKind::MouseUp => {
            let devices = &mut desk.ui().devices;
            let was_used = devices.used_buttons & bit != 0;
            devices.used_buttons &= !bit;
            release(desk, event).map(|()| was_used)
        }
        EventKind::Wheel => {
            follow(desk)?;
            let target = desk.ui().hovered;
            let turned = UiEvent { delta: event.delta, ..pointer_event(desk, UiEventKind::Wheel, target, event) };
            // What is under a popup stays where it is.
            let (ui, graph, _) = desk.desk();
            let is_under = ui.popups.first().is_some_and(|popup| !graph.is_inside(target, popup.widget));
            Ok(is_under || dispatch(desk, &turned)? | desk.ui().wants_mouse())
        }
        _ => move_pointer(desk, event),
    }
}

/// The first finger is the mouse, and there is no pointer once it lifts.
fn take_finger(desk: &mut impl Desk, event: &Event) -> Result<bool> {
    let devices = &mut desk.ui().devices;
    let kind = match event.kind {
        EventKind::TouchDown if devices.finger.is_none() => {
            (devices.finger = Some(event.device), EventKind::MouseDown).1
        }
        _ if devices.finger != Some(event.device) => return Ok(false),
        EventKind::TouchUp => EventKind::MouseUp,
        _ => EventKind::MouseMove,
    };
    let used = take_pointer(desk, &Event { kind, code: LEFT, ..event.clone() });
    if kind == EventKind::MouseUp {
        (desk.ui().devices.finger, desk.ui().devices.pointer) = (None, None);
        follow(desk)?;
    }
    used
}

fn keyboard_event(desk: &mut impl Desk, kind: UiEventKind, event: &Event) -> UiEvent {
    let (ui, graph, _) = desk.desk();
    let target = Some(ui.focused).filter(|focused| graph.is_on_stage(*focused)).unwrap_or_default();
    let Event { code, symbol, count, modifiers, .. } = *event;
    UiEvent { code, symbol, count, modifiers, text: event.text.clone(), ..UiEvent::new(kind, target) }
}

fn take_key(desk: &mut impl Desk, event: &Event) -> Result<bool> {
    let used_keys = &mut desk.ui().devices.used_keys;
    let was_used = used_keys.iter().position(|key| *key == event.code).map(|at| used_keys.swap_remove(at)).is_some();
    if event.kind == EventKind::KeyUp {
        let released = keyboard_event(desk, UiEventKind::KeyRelease, event);
        return Ok(dispatch(desk, &released)? | was_used);
    }
    desk.ui().devices.is_pointing = false;
    popup::hide_tip(desk)?;
    let pressed = keyboard_event(desk, UiEventKind::KeyPress, event);
    // While the input method composes, the keys are its own.
    let used = desk.graph().find_widget(pressed.widget).is_some_and(|widget| widget.is_composing())
        || desk.ui().is_blocking() | (dispatch(desk, &pressed)? || focus::navigate(desk, &pressed)?);
    desk.ui().devices.used_keys.extend((used || was_used).then_some(event.code));
    Ok(used)
}

fn take_text(desk: &mut impl Desk, event: &Event) -> Result<bool> {
    let typed = keyboard_event(desk, UiEventKind::Character, event);
    let graph = desk.graph();
    let Some(widget) = graph.find_widget(typed.widget) else { return Ok(desk.ui().is_blocking()) };
    let (takes_text, is_open) = (widget.has(WidgetFlag::TakesText), !widget.has(WidgetFlag::ReadOnly));
    let composition = if event.kind == EventKind::Composition && is_open { &*event.text } else { "" };
    if let Some(selection) = widget.editor.as_ref().map(|editor| editor.selection()) {
        let widget = graph.repaint(typed.widget)?;
        let has_replaced = !composition.is_empty() && widget.replace_text(selection, "", false);
        widget.compose(composition, event.code as usize);
        if has_replaced {
            dispatch(desk, &typed.causes(UiEventKind::Edited, None))?;
        }
    }
    Ok((event.kind == EventKind::Text && dispatch(desk, &typed)?) | takes_text | desk.ui().is_blocking())
}

fn press_for_controller(desk: &mut impl Desk, key: Key, modifiers: u32, is_down: bool) -> Result<bool> {
    let devices = &mut desk.ui().devices;
    if matches!(key, Key::Left | Key::Right | Key::Up | Key::Down) {
        devices.repeat = if is_down {
            Some((key, devices.time + REPEAT_DELAY))
        } else {
            devices.repeat.filter(|(held, _)| *held != key)
        };
    }
    take_key(
        desk,
        &Event {
            code: key as u32,
            modifiers,
            ..Event::new(if is_down { EventKind::KeyDown } else { EventKind::KeyUp })
        },
    )
}

fn take_controller(desk: &mut impl Desk, event: &Event) -> Result<bool> {
    use ControllerButton::*;
    if event.kind == EventKind::ControllerAxis {
        let axis = event.code as usize;
        if axis > ControllerAxis::LeftY as usize {
            return Ok(false);
        }
        let stick = &mut desk.ui().devices.sticks[axis];
        let key = [[Key::Left, Key::Right], [Key::Up, Key::Down]][axis][usize::from(event.value > 0.0)];
        let pushed = Some(key).filter(|key| event.value.abs() > STICK[usize::from(*stick == Some(*key))]);
        let old = std::mem::replace(stick, pushed);
        let changes = [(old, false), (pushed, true)].into_iter().filter(|_| old != pushed);
        return changes
            .filter_map(|(key, is_down)| Some((key?, is_down)))
            .try_fold(false, |used, (key, is_down)| Ok(press_for_controller(desk, key, 0, is_down)? | used));
    }
    let (key, modifiers) = match ControllerButton::from_repr(event.code) {
        Some(A) => (Key::Enter, 0),
        Some(B) => (Key::Escape, 0),
        Some(LeftShoulder) => (Key::Tab, MOD_SHIFT),
        Some(RightShoulder) => (Key::Tab, 0),
        Some(Left) => (Key::Left, 0),
        Some(Right) => (Key::Right, 0),
        Some(Up) => (Key::Up, 0),
        Some(Down) => (Key::Down, 0),
        _ => return Ok(false),
    };
    press_for_controller(desk, key, modifiers, event.kind == EventKind::ControllerDown)
}

/// Hands one event to the UI, and says whether it was used.
pub fn take(desk: &mut impl Desk, event: &Event) -> Result<bool> {
    use EventKind::*;
    ensure!(!desk.ui().updating, InvalidState, "the UI takes no input while it is being laid out or painted");
    update(desk)?;
    match event.kind {
        MouseMove | MouseDown | MouseUp | Wheel => take_pointer(desk, event),
        TouchDown | TouchMove | TouchUp => take_finger(desk, event),
        KeyDown | KeyUp => take_key(desk, event),
        Text | Composition => take_text(desk, event),
        ControllerDown | ControllerUp | ControllerAxis => take_controller(desk, event),
        MouseLeave => (desk.ui().devices.pointer = None, follow(desk).map(|_| false)).1,
        FocusLost => {
            let (ui, graph, _) = desk.desk();
            ui.release_capture(graph);
            popup::close_from(desk, 0).map(|()| false)
        }
        _ => Ok(false),
    }
}

/// Starts a frame: time passes for the caret, tooltips and held directions.
pub fn step(desk: &mut impl Desk, seconds: f32) -> Result {
    let (ui, graph, _) = desk.desk();
    ui.queue.begin_frame();
    ui.devices.time += f64::from(seconds);
    ui.tops.retain(|top| graph.find(*top).is_some());
    if graph
        .widget_unseen(ui.focused)
        .and_then(|widget| widget.editor.as_mut())
        .is_some_and(|editor| editor.wait(seconds))
    {
        graph.repaint(ui.focused)?;
    }
    update(desk)?;
    let devices = &mut desk.ui().devices;
    if let Some((key, due)) = devices.repeat.as_mut().filter(|(_, due)| *due <= devices.time) {
        let repeated = Event { code: *key as u32, count: 1, ..Event::new(EventKind::KeyDown) };
        *due = devices.time + REPEAT_INTERVAL;
        take_key(desk, &repeated)?;
    }
    let (ui, graph, _) = desk.desk();
    // A widget can come under a still pointer, and so can another row of a list.
    if ui.stirred || graph.role_of(ui.hovered) == Some(Role::ListBox) || ui.devices.is_covered && ui.tops.is_empty() {
        follow(desk)?;
    }
    popup::show_tip(desk)
}
